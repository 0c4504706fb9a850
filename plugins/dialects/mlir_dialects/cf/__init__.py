"""The `cf` dialect: branches between the blocks of a region."""

from __future__ import annotations

from mlir_builtin import (
    AnyInteger,
    DenseElementsOf,
    DenseI32Array,
    ShapedOf,
    StrAttr,
    i1,
)
from mlir_builtin.switches import SwitchLike
from mlir_core import (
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
    VariadicOperand,
    VariadicSuccessor,
)
from mlir_dialects.common.branches import BranchesOnCondition, PassesFields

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
class BranchOp(PassesFields, Operation):
    """Continue in another block."""

    target = Successor()
    arguments = VariadicOperand()
    passed_fields = ("arguments",)
    traits = (Pure, Terminator)
    syntax = "$target (`(` $arguments^ `:` type($arguments) `)`)? attr-dict"


@cf.op("cond_br")
class CondBranchOp(BranchesOnCondition, Operation):
    """Continue in one of two blocks. The weights say how likely each is."""

    condition = Operand(i1)
    true_target = Successor()
    true_arguments = VariadicOperand()
    false_target = Successor()
    false_arguments = VariadicOperand()
    weights = OptionalProperty(DenseI32Array, name="branch_weights")
    passed_fields = ("true_arguments", "false_arguments")
    traits = (Pure, Terminator)
    syntax = """
        $condition (`weights` `(` $weights^ `)`)? `,`
        $true_target (`(` $true_arguments^ `:` type($true_arguments) `)`)? `,`
        $false_target (`(` $false_arguments^ `:` type($false_arguments) `)`)? attr-dict
    """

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
