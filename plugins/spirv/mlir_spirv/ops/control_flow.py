"""Branches, and the selections and loops that give them structure."""

from __future__ import annotations

from typing import Any, ClassVar, Self, cast

from mlir_builtin import (
    AnyInteger,
    ArrayAttrOf,
    DenseElementsOf,
    I32Attr,
    IntegerAttr,
    ShapedOf,
    i1,
    i32,
)
from mlir_builtin.switches import SwitchLike
from mlir_core import (
    BitEnum,
    Block,
    Body,
    HasParent,
    Operand,
    OperandGroups,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    ReturnLike,
    StructuralBlocks,
    Successor,
    Terminator,
    VariadicOperand,
    VariadicResult,
    VariadicSuccessor,
)
from mlir_dialects.common.branches import BranchesOnCondition, PassesFields
from mlir_spirv.attributes import LoopControlAttr, SelectionControlAttr
from mlir_spirv.constraints import Integer, SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import LoopControl, SelectionControl
from mlir_spirv.ops.placement import InFunctionScope


@spirv.op("Branch")
class BranchOp(PassesFields, Operation):
    """Continue in another block."""

    target = Successor()
    target_operands = VariadicOperand(SPIRVType)
    passed_fields = ("target_operands",)
    traits = (InFunctionScope, Pure, Terminator)
    syntax = "$target (`(` $target_operands^ `:` type($target_operands) `)`)? attr-dict"


@spirv.op("BranchConditional")
class BranchConditionalOp(BranchesOnCondition, Operation):
    """Continue in one of two blocks. The weights say how likely each is."""

    condition = Operand(i1)
    true_target = Successor()
    true_target_operands = VariadicOperand(SPIRVType)
    false_target = Successor()
    false_target_operands = VariadicOperand(SPIRVType)
    branch_weights = OptionalProperty(ArrayAttrOf(I32Attr))
    passed_fields = ("true_target_operands", "false_target_operands")
    traits = (InFunctionScope, Pure, Terminator)

    def check_signature(self) -> None:
        if self.branch_weights is not None and (len(self._weights) != 2 or not any(self._weights)):
            raise self.error(f"needs two weights that are not both zero, but has {self._weights}")

    @property
    def _weights(self) -> list[int]:
        return [cast("IntegerAttr", weight).value for weight in self.branch_weights or ()]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        condition = parser.resolve(parser.parse_operand(), i1)
        weights = parser.parse_optional_list(lambda: parser.parse_attribute(i32), "[")
        parser.expect(",")
        if_true = parser.parse_successor_and_operands()
        parser.expect(",")
        return cls(condition, *if_true, *parser.parse_successor_and_operands(), weights)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.condition)
        if self.branch_weights is not None:
            printer.write(" [", self._weights, "]")
        for index, target in enumerate(self.successors):
            printer.write(", ")
            printer.print_successor_and_operands(target, self.successor_operands(index))


@spirv.op("Switch")
class SwitchOp(SwitchLike, Operation):
    """Continue in the block of the case whose literal the selector equals, or else in the default block."""

    selector = Operand(Integer)
    default_target = Successor()
    default_operands = VariadicOperand()
    literals = OptionalProperty(DenseElementsOf(ShapedOf(AnyInteger)))
    targets = VariadicSuccessor()
    target_operands = OperandGroups(sizes="case_operand_segments")
    case_values_field = "literals"
    traits = (InFunctionScope, Pure, Terminator)


@spirv.op("Kill")
class KillOp(Operation):
    """End this invocation of a fragment shader, and discard its outputs."""

    traits = (Terminator,)
    syntax = "attr-dict"


@spirv.op("Unreachable")
class UnreachableOp(Operation):
    """End a block that is never run."""

    traits = (InFunctionScope, Terminator)
    syntax = "attr-dict"

    def check(self) -> None:
        if self.block is not None and self.block.is_entry:
            raise self.error("cannot end an entry block, which is always reached")


@spirv.op("mlir.merge")
class MergeOp(Operation):
    """Leave a selection or a loop with these values as its results."""

    inputs = VariadicOperand()
    traits = (Pure, HasParent("spirv.mlir.selection", "spirv.mlir.loop"), ReturnLike)
    syntax = "attr-dict ($inputs^ `:` type($inputs))?"


class _Construct(Operation):
    """Blocks whose control flow comes together again in the last, which holds just a `spirv.mlir.merge`."""

    outputs = VariadicResult()
    body = Body()
    traits = (InFunctionScope, StructuralBlocks)
    _control: ClassVar[tuple[str, type[BitEnum]]]
    """The name of the property with the hints for the driver, and their enumeration."""

    def check_regions(self) -> None:
        if not self.body:
            return
        *blocks, merge = self.body
        if not isinstance(merge.first_op, MergeOp):
            raise self.error("must end with a block that holds just a 'spirv.mlir.merge'")
        if any(isinstance(block.last_op, MergeOp) for block in blocks):
            raise self.error("may have a 'spirv.mlir.merge' only in its last block")
        self._check_blocks(blocks)

    def _check_blocks(self, blocks: list[Block]) -> None:
        """Check the blocks before the merge block."""
        raise NotImplementedError

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name, enumeration = cls._control
        control = enumeration(0)
        if parser.accept("control"):
            parser.expect("(")
            control = parser.parse_enum(enumeration)
            parser.expect(")")
        types = parser.parse_types() if parser.accept("->") else []
        return cls.create((), types, properties={name: control}, regions=[parser.parse_region()])

    def fits_custom_form(self) -> bool:
        return not (self.attributes or self.body.arguments)

    def print(self, printer: Printer) -> None:
        control: Any = self.properties[self._control[0]]
        if control.value:
            printer.write(f" control({control.value.keyword})")
        if self.results:
            printer.write(" -> ", self.result_types)
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False)


@spirv.op("mlir.selection")
class SelectionOp(_Construct):
    """A structured choice: a header block that branches, the blocks of the cases, and the merge block."""

    selection_control = Property(SelectionControlAttr)
    _control = "selection_control", SelectionControl

    def _check_blocks(self, blocks: list[Block]) -> None:
        if not blocks:
            raise self.error("needs a header block before its merge block")


@spirv.op("mlir.loop")
class LoopOp(_Construct):
    """A structured loop: an entry block, the header, the body, the block that branches back, and the merge block."""

    loop_control = Property(LoopControlAttr)
    _control = "loop_control", LoopControl

    def _check_blocks(self, blocks: list[Block]) -> None:
        if len(blocks) < 3:
            raise self.error("needs an entry block, a header block and a continue block before its merge block")
        entry, header, *inner, latch = blocks
        if not isinstance(entry.first_op, BranchOp) or entry.first_op.target is not header:
            raise self.error("must start with a block that holds just a 'spirv.Branch' to the next, the header")
        if header not in latch.successors:
            raise self.error("must branch back to its header from the block before the merge block")
        if any(header in block.successors for block in inner):
            raise self.error("may branch back to its header only from the block before the merge block")
