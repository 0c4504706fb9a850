"""Group ops that work while only some invocations of the group are active."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import IntegerAttr, IntegerOfWidth, VectorOf, i1
from mlir_core import AnyOf, Operand, Operation, OptionalOperand, Property, Result, Traits, Value
from mlir_dialects.common.accesses import is_power_of_two
from mlir_spirv.attributes import GroupOperationAttr, TargetEnvAttr
from mlir_spirv.constraints import (
    Integer,
    IOrUIVec4,
    ScalarOrVector,
    SignlessOrUnsignedInt,
    SPIRVType,
)
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import GroupOperation, Scope, Version
from mlir_spirv.ops.constants import ConstantOp
from mlir_spirv.ops.group import Convergent, GroupOp
from mlir_spirv.ops.module import ModuleOp
from mlir_spirv.ops.signatures import Booleans, Floats, Integers
from mlir_spirv.ops.spec_constants import ReferenceOfOp

_Plain = AnyOf(Floats, Integers, Booleans)


def _check_cluster_size(op: Operation, size: Value | None) -> None:
    if size is None:
        return
    source = size.defining_op
    constant = source.value if isinstance(source, ConstantOp) else None
    if not isinstance(constant, IntegerAttr):
        raise op.error("needs a cluster size that is a 'spirv.Constant'")
    if not is_power_of_two(constant.unsigned_value):
        raise op.error(f"needs a cluster size that is a power of two, but has {constant.value}")


def _target_version(op: Operation) -> Version:
    """The version in the nearest `spirv.target_env` on or around the op's `spirv.module`."""
    scope: Operation | None = op.enclosing(ModuleOp)
    while scope is not None:
        if isinstance(target := scope.attributes.get("spirv.target_env"), TargetEnvAttr):
            return target.vce.version
        scope = scope.parent_op
    return Version.V_1_0


class _SubgroupOp(GroupOp):
    scopes = (Scope.Subgroup,)


# Votes and ballots


class _VoteOp(_SubgroupOp):
    predicate = Operand(i1)
    result = Result(i1)
    syntax = "$execution_scope $predicate attr-dict `:` type($result)"


class _FindBitOp(GroupOp):
    value = Operand(IOrUIVec4)
    result = Result(SignlessOrUnsignedInt)
    syntax = "$execution_scope $value attr-dict `:` type($value) `,` type($result)"


@spirv.op("GroupNonUniformAll")
class GroupNonUniformAllOp(_VoteOp):
    """Whether `predicate` holds in every active invocation."""


@spirv.op("GroupNonUniformAny")
class GroupNonUniformAnyOp(_VoteOp):
    """Whether `predicate` holds in some active invocation."""


@spirv.op("GroupNonUniformAllEqual")
class GroupNonUniformAllEqualOp(_SubgroupOp):
    """Whether all active invocations have the same `value`."""

    value = Operand(_Plain)
    result = Result(i1)
    syntax = "$execution_scope $value attr-dict `:` type($value) `,` type($result)"


@spirv.op("GroupNonUniformElect")
class GroupNonUniformElectOp(GroupOp):
    """Whether this is the first active invocation."""

    result = Result(i1)
    syntax = "$execution_scope attr-dict `:` type($result)"


@spirv.op("GroupNonUniformBallot")
class GroupNonUniformBallotOp(GroupOp):
    """Gather the `predicate` of each active invocation into a bit mask."""

    predicate = Operand(i1)
    result = Result(IOrUIVec4)
    syntax = "$execution_scope $predicate attr-dict `:` type($result)"


@spirv.op("GroupNonUniformBallotFindLSB")
class GroupNonUniformBallotFindLSBOp(_FindBitOp):
    """The position of a ballot's lowest set bit."""


@spirv.op("GroupNonUniformBallotFindMSB")
class GroupNonUniformBallotFindMSBOp(_FindBitOp):
    """The position of a ballot's highest set bit."""


@spirv.op("GroupNonUniformBallotBitCount")
class GroupNonUniformBallotBitCountOp(_SubgroupOp):
    """Count a ballot's set bits."""

    group_operation = Property(GroupOperationAttr)
    value = Operand(VectorOf(SignlessOrUnsignedInt & IntegerOfWidth(32), length=4))
    result = Result(SignlessOrUnsignedInt)
    syntax = "$execution_scope $group_operation $value attr-dict `:` type($value) `->` type($result)"


# Reductions and scans


class _ReductionOp(GroupOp):
    group_operation = Property(GroupOperationAttr)
    syntax = (
        "$execution_scope $group_operation $value (`cluster_size` `(` $cluster_size^ `)`)? attr-dict"
        " `:` type($value) (`,` type($cluster_size)^)? `->` type(results)"
    )

    def check(self) -> None:
        super().check()
        size = self.operands[1] if len(self.operands) > 1 else None
        if size is None and self.group_operation.value is GroupOperation.ClusteredReduce:
            raise self.error("needs a cluster size for a ClusteredReduce")
        _check_cluster_size(self, size)


class _FloatReductionOp(_ReductionOp):
    value = Operand(Floats)
    cluster_size = OptionalOperand(Integer)
    result = Result(Floats)


class _IntegerReductionOp(_ReductionOp):
    value = Operand(Integers)
    cluster_size = OptionalOperand(Integer)
    result = Result(Integers)


class _BooleanReductionOp(_ReductionOp):
    value = Operand(Booleans)
    cluster_size = OptionalOperand(Integer)
    result = Result(Booleans)


@spirv.op("GroupNonUniformFAdd")
class GroupNonUniformFAddOp(_FloatReductionOp):
    """Reduce or scan floats by adding."""


@spirv.op("GroupNonUniformFMul")
class GroupNonUniformFMulOp(_FloatReductionOp):
    """Reduce or scan floats by multiplying."""


@spirv.op("GroupNonUniformFMax")
class GroupNonUniformFMaxOp(_FloatReductionOp):
    """Reduce or scan floats to the largest."""


@spirv.op("GroupNonUniformFMin")
class GroupNonUniformFMinOp(_FloatReductionOp):
    """Reduce or scan floats to the smallest."""


@spirv.op("GroupNonUniformIAdd")
class GroupNonUniformIAddOp(_IntegerReductionOp):
    """Reduce or scan integers by adding."""


@spirv.op("GroupNonUniformIMul")
class GroupNonUniformIMulOp(_IntegerReductionOp):
    """Reduce or scan integers by multiplying."""


@spirv.op("GroupNonUniformSMax")
class GroupNonUniformSMaxOp(_IntegerReductionOp):
    """Reduce or scan signed integers to the largest."""


@spirv.op("GroupNonUniformSMin")
class GroupNonUniformSMinOp(_IntegerReductionOp):
    """Reduce or scan signed integers to the smallest."""


@spirv.op("GroupNonUniformUMax")
class GroupNonUniformUMaxOp(_IntegerReductionOp):
    """Reduce or scan unsigned integers to the largest."""


@spirv.op("GroupNonUniformUMin")
class GroupNonUniformUMinOp(_IntegerReductionOp):
    """Reduce or scan unsigned integers to the smallest."""


@spirv.op("GroupNonUniformBitwiseAnd")
class GroupNonUniformBitwiseAndOp(_IntegerReductionOp):
    """Reduce or scan integers with a bitwise and."""


@spirv.op("GroupNonUniformBitwiseOr")
class GroupNonUniformBitwiseOrOp(_IntegerReductionOp):
    """Reduce or scan integers with a bitwise or."""


@spirv.op("GroupNonUniformBitwiseXor")
class GroupNonUniformBitwiseXorOp(_IntegerReductionOp):
    """Reduce or scan integers with a bitwise exclusive or."""


@spirv.op("GroupNonUniformLogicalAnd")
class GroupNonUniformLogicalAndOp(_BooleanReductionOp):
    """Reduce or scan booleans with and."""


@spirv.op("GroupNonUniformLogicalOr")
class GroupNonUniformLogicalOrOp(_BooleanReductionOp):
    """Reduce or scan booleans with or."""


@spirv.op("GroupNonUniformLogicalXor")
class GroupNonUniformLogicalXorOp(_BooleanReductionOp):
    """Reduce or scan booleans with exclusive or."""


# Reading another invocation's value


@spirv.op("GroupNonUniformBroadcast")
class GroupNonUniformBroadcastOp(GroupOp):
    """Give every active invocation the `value` of the one numbered `id`."""

    value = Operand(SPIRVType)
    id = Operand(Integer)
    result = Result(same_as=value)
    traits = (Convergent,)
    syntax = "$execution_scope operands attr-dict `:` type($value) `,` type($id)"

    def check(self) -> None:
        super().check()
        constant = isinstance(self.id.defining_op, ConstantOp | ReferenceOfOp)
        if not constant and _target_version(self).value < Version.V_1_5.value:
            raise self.error("needs a constant id, unless the target has SPIR-V 1.5 or later")


class _ShuffleOp(GroupOp):
    value = Operand(ScalarOrVector)
    result = Result(same_as=value)
    traits: ClassVar[Traits] = (Convergent,)


@spirv.op("GroupNonUniformShuffle")
class GroupNonUniformShuffleOp(_ShuffleOp):
    """The `value` of the invocation numbered `id`."""

    id = Operand(SignlessOrUnsignedInt)
    syntax = "$execution_scope operands attr-dict `:` type($value) `,` type($id)"


@spirv.op("GroupNonUniformShuffleDown")
class GroupNonUniformShuffleDownOp(_ShuffleOp):
    """The `value` of the invocation whose number is higher by `delta`."""

    delta = Operand(SignlessOrUnsignedInt)
    syntax = "$execution_scope operands attr-dict `:` type($value) `,` type($delta)"


@spirv.op("GroupNonUniformShuffleUp")
class GroupNonUniformShuffleUpOp(_ShuffleOp):
    """The `value` of the invocation whose number is lower by `delta`."""

    delta = Operand(SignlessOrUnsignedInt)
    syntax = "$execution_scope operands attr-dict `:` type($value) `,` type($delta)"


@spirv.op("GroupNonUniformShuffleXor")
class GroupNonUniformShuffleXorOp(_ShuffleOp):
    """The `value` of the invocation whose number differs in the bits of `mask`."""

    mask = Operand(SignlessOrUnsignedInt)
    syntax = "$execution_scope operands attr-dict `:` type($value) `,` type($mask)"


@spirv.op("GroupNonUniformRotateKHR")
class GroupNonUniformRotateKHROp(GroupOp):
    """The `value` of the invocation `delta` further on, wrapping around the group or cluster."""

    value = Operand(_Plain)
    delta = Operand(SignlessOrUnsignedInt)
    cluster_size = OptionalOperand(SignlessOrUnsignedInt)
    result = Result(same_as=value)
    traits = (Convergent,)
    syntax = (
        "$execution_scope $value `,` $delta (`,` `cluster_size` `(` $cluster_size^ `)`)? attr-dict"
        " `:` type($value) `,` type($delta) (`,` type($cluster_size)^)? `->` type(results)"
    )

    def check(self) -> None:
        super().check()
        _check_cluster_size(self, self.cluster_size)


@spirv.op("GroupNonUniformQuadSwap")
class GroupNonUniformQuadSwapOp(_SubgroupOp):
    """The `value` of the horizontal, vertical or diagonal neighbour in a quad."""

    value = Operand(_Plain)
    direction = Operand(SignlessOrUnsignedInt)
    result = Result(same_as=value)
    syntax = "$execution_scope $value $direction attr-dict `:` type($value) `,` type($direction)"
