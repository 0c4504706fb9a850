"""Terminators that stay inside a function."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Self

from mlir_builtin import (
    AnyInteger,
    DenseArrayAttr,
    DenseElementsAttr,
    DenseElementsOf,
    DenseI32Array,
    IntegerType,
    ShapedOf,
    SignlessInteger,
    VectorType,
    i1,
)
from mlir_builtin.switches import SwitchLike
from mlir_core import (
    Block,
    BranchLike,
    Operand,
    OperandGroups,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Pure,
    Successor,
    Terminator,
    Value,
    VariadicOperand,
    VariadicSuccessor,
)
from mlir_dialects.common.branches import BranchesOnCondition, PassesFields
from mlir_dialects.common.interfaces import UnreachableLike
from mlir_dialects.common.numbers import integers
from mlir_llvm.llvm.constraints import AnyLLVM, Pointer
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.metadata import LoopAnnotationAttr
from mlir_llvm.llvm.types import PointerType


def check_weights(op: Operation, weights: DenseArrayAttr | None, counts: Collection[int]) -> None:
    """Weights say how likely each successor is."""
    numbers = () if weights is None else weights.elements
    if numbers and (len(numbers) not in counts or not any(numbers)):
        raise op.error(f"needs a weight for each successor, not all of them zero, but has {list(numbers)}")


@llvm.op("br")
class BrOp(PassesFields, LosslessOp):
    """Continue in another block."""

    target = Successor()
    arguments = VariadicOperand(AnyLLVM)
    loop_annotation = OptionalProperty(LoopAnnotationAttr)
    passed_fields = ("arguments",)
    traits = (Pure, Terminator)
    syntax = "$target (`(` $arguments^ `:` type($arguments) `)`)? attr-dict"


@llvm.op("cond_br")
class CondBrOp(BranchesOnCondition, LosslessOp):
    """Continue in one of two blocks."""

    condition = Operand(i1)
    true_target = Successor()
    true_arguments = VariadicOperand(AnyLLVM)
    false_target = Successor()
    false_arguments = VariadicOperand(AnyLLVM)
    weights = OptionalProperty(DenseI32Array, name="branch_weights")
    loop_annotation = OptionalProperty(LoopAnnotationAttr)
    passed_fields = ("true_arguments", "false_arguments")
    traits = (Pure, Terminator)
    syntax = """
        $condition (`weights` `(` $weights^ `)`)? `,`
        $true_target (`(` $true_arguments^ `:` type($true_arguments) `)`)? `,`
        $false_target (`(` $false_arguments^ `:` type($false_arguments) `)`)? attr-dict
    """

    def check(self) -> None:
        check_weights(self, self.weights, [2])


@llvm.op("switch")
class SwitchOp(SwitchLike, Operation):
    """Continue in the block of the case whose value the flag has, or else in the default block."""

    flag = Operand(SignlessInteger)
    default_target = Successor()
    default_arguments = VariadicOperand()
    case_values = OptionalProperty(DenseElementsOf(ShapedOf(AnyInteger)))
    case_targets = VariadicSuccessor()
    case_arguments = OperandGroups(sizes="case_operand_segments")
    weights = OptionalProperty(DenseI32Array, name="branch_weights")
    traits = (Pure, Terminator)

    def check(self) -> None:
        check_weights(self, self.weights, [len(self.successors)])

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        def parse_case() -> tuple[int, Block, list[Value]]:
            start, value = parser.position, parser.parse_integer()
            if not -modulus // 2 <= value < modulus:
                raise parser.error(f"this case value does not fit in {type}", start)
            parser.expect(":")
            return value % modulus, *parser.parse_successor_and_operands()

        name = parser.parse_operand()
        parser.expect(":")
        type = parser.parse_type_of(IntegerType)
        modulus = 1 << type.width
        parser.expect(",")
        default, cases = parser.parse_successor_and_operands(), parser.parse_list(parse_case, "[")
        bits, targets, arguments = zip(*cases, strict=True) if cases else ((), (), ())
        values = DenseElementsAttr.from_bits(bits, VectorType([len(bits)], type)) if bits else None
        flag = parser.resolve(name, type)
        return cls(flag, *default, values, targets, arguments, attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.flag, " : ", self.flag.type, ", ")
        printer.print_successor_and_operands(self.default_target, self.default_arguments)
        printer.write(" [")
        for index, bits in enumerate(() if self.case_values is None else self.case_values.element_bits, 1):
            printer.write("," if index > 1 else "")
            printer.newline()
            printer.write("  ", integers.signed(bits, self.flag.type.width), ": ")
            printer.print_successor_and_operands(self.successors[index], self.successor_operands(index))
        printer.newline()
        printer.write("]")
        shown = ("case_values", "case_operand_segments", "operandSegmentSizes")
        printer.print_optional_attr_dict(self.all_attributes, shown)


@llvm.op("indirectbr")
class IndirectBrOp(BranchLike, Operation):
    """Continue in the block with this address, which is one of those listed."""

    address = Operand(Pointer)
    targets = VariadicSuccessor()
    arguments = OperandGroups(sizes="indbr_operand_segments")
    traits = (Pure, Terminator)

    def successor_operands(self, index: int) -> Sequence[Value]:
        return IndirectBrOp.arguments.group(self, index) if index < len(self.arguments) else ()

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        self.update_successor_operands({index: values})

    def update_successor_operands(self, passed: Mapping[int, Sequence[Value]]) -> None:
        self.arguments = [passed.get(index, values) for index, values in enumerate(self.arguments)]

    def check(self) -> None:
        if len(self.arguments) != len(self.targets):
            raise self.error(f"has {len(self.arguments)} groups of operands for {len(self.targets)} successors")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name = parser.parse_operand()
        parser.expect(":")
        address = parser.resolve(name, parser.parse_stripped(PointerType))
        parser.expect(",")
        edges: list[Any] = parser.parse_list(parser.parse_successor_and_operands, "[")
        return cls(address, *zip(*edges, strict=True), attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.address, " : ")
        printer.print_stripped(self.address.type)
        printer.write(", [")
        for index, (target, values) in enumerate(zip(self.targets, self.arguments, strict=True)):
            printer.write("," if index else "")
            printer.newline()
            printer.print_successor_and_operands(target, values)
        if self.targets:
            printer.newline()
        printer.write("]")
        printer.print_optional_attr_dict(self.attributes)


@llvm.op("unreachable")
class UnreachableOp(UnreachableLike, LosslessOp):
    """Control never gets here."""

    traits = (Terminator,)
    syntax = "attr-dict"
