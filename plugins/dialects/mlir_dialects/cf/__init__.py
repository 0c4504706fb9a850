"""The `cf` dialect: branches between the blocks of a region."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from mlir_builtin import (
    AnyInteger,
    DenseElementsAttr,
    DenseElementsOf,
    DenseI32Array,
    IntegerAttr,
    ShapedOf,
    StrAttr,
    i1,
)
from mlir_builtin.switches import SwitchLike
from mlir_core import (
    Attribute,
    BranchLike,
    Dialect,
    Effects,
    Operand,
    OperandGroups,
    Operation,
    OptionalProperty,
    Property,
    Pure,
    Successor,
    Terminator,
    Value,
    VariadicOperand,
    VariadicSuccessor,
)

__all__ = ["AssertOp", "BranchOp", "CondBranchOp", "SwitchOp", "cf"]

cf = Dialect("cf", pure=True)


@cf.op("assert")
class AssertOp(Operation):
    """Abort with a message unless the condition holds."""

    condition = Operand(i1)
    message = Property(StrAttr, name="msg")
    traits = (Effects(writes=True),)
    syntax = "$condition `,` $message attr-dict"


@cf.op("br")
class BranchOp(BranchLike, Operation):
    """Continue in another block."""

    target = Successor()
    arguments = VariadicOperand()
    traits = (Pure, Terminator)
    syntax = "$target (`(` $arguments^ `:` type($arguments) `)`)? attr-dict"

    def successor_operands(self, index: int) -> Sequence[Value]:
        return self.arguments

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        self.arguments = values


@cf.op("cond_br")
class CondBranchOp(BranchLike, Operation):
    """Continue in one of two blocks. The weights say how likely each is."""

    condition = Operand(i1)
    true_target = Successor()
    true_arguments = VariadicOperand()
    false_target = Successor()
    false_arguments = VariadicOperand()
    weights = OptionalProperty(DenseI32Array, name="branch_weights")
    traits = (Pure, Terminator)
    syntax = """
        $condition (`weights` `(` $weights^ `)`)? `,`
        $true_target (`(` $true_arguments^ `:` type($true_arguments) `)`)? `,`
        $false_target (`(` $false_arguments^ `:` type($false_arguments) `)`)? attr-dict
    """

    def successor_operands(self, index: int) -> Sequence[Value]:
        return self.false_arguments if index else self.true_arguments

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        if index:
            self.false_arguments = values
        else:
            self.true_arguments = values

    def taken_successor(self, known: Mapping[Value, Attribute]) -> int | None:
        condition = known.get(self.condition)
        return int(not condition.value) if isinstance(condition, IntegerAttr) else None

    def check(self) -> None:
        weights = () if self.weights is None else self.weights.elements
        if weights and (len(weights) != 2 or not any(weights)):
            raise self.error(f"needs two weights that are not both zero, but has {list(weights)}")


@cf.op("switch")
class SwitchOp(SwitchLike, Operation):
    """Continue in the block of the case whose value the flag has, or else in the default block."""

    flag = Operand(AnyInteger)
    default_target = Successor()
    default_arguments = VariadicOperand()
    case_values = OptionalProperty(DenseElementsOf(ShapedOf(AnyInteger)))
    case_targets = VariadicSuccessor()
    case_arguments = OperandGroups(sizes="case_operand_segments")
    traits = (Pure, Terminator)

    def successor_operands(self, index: int) -> Sequence[Value]:
        return SwitchOp.case_arguments.group(self, index - 1) if index else self.default_arguments

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        if index:
            self.case_arguments = [*self.case_arguments[: index - 1], values, *self.case_arguments[index:]]
        else:
            self.default_arguments = values

    def update_successor_operands(self, passed: Mapping[int, Sequence[Value]]) -> None:
        self.case_arguments = [passed.get(index, values) for index, values in enumerate(self.case_arguments, 1)]
        self.default_arguments = passed.get(0, self.default_arguments)

    @property
    def switch_cases(self) -> tuple[DenseElementsAttr | None, Sequence[Sequence[Value]]]:
        return self.case_values, self.case_arguments
