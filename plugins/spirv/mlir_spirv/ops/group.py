"""Ops that all invocations of a workgroup or subgroup run together."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import VectorType, i1
from mlir_core import Effects, Operand, Operation, Property, Result, Traits
from mlir_spirv.attributes import GroupOperationAttr, ScopeAttr
from mlir_spirv.constraints import Float, Int32Vec4, Integer, ScalarOrVectorOf, SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import Scope

Convergent = Effects(reads=True)
"""The op depends on which invocations run it together. As a read, it may be erased, but never moved."""


class GroupOp(Operation):
    """An op across the invocations in `execution_scope`, which must be one of `scopes`."""

    scopes: ClassVar[tuple[Scope, ...]] = (Scope.Workgroup, Scope.Subgroup)
    execution_scope = Property(ScopeAttr)

    def check(self) -> None:
        if (scope := self.execution_scope.value) not in self.scopes:
            allowed = " or ".join(each.name for each in self.scopes)
            raise self.error(f"needs the execution scope {allowed}, but has {scope.name}")


class _ReductionOp(GroupOp):
    group_operation = Property(GroupOperationAttr)
    traits: ClassVar[Traits] = (Convergent,)
    syntax = "$execution_scope $group_operation operands attr-dict `:` type($x)"


class _FloatReductionOp(_ReductionOp):
    x = Operand(ScalarOrVectorOf(Float))
    result = Result(same_as=x)


class _IntegerReductionOp(_ReductionOp):
    x = Operand(ScalarOrVectorOf(Integer))
    result = Result(same_as=x)


@spirv.op("GroupFAdd")
class GroupFAddOp(_FloatReductionOp):
    """Reduce or scan floats by adding."""


@spirv.op("KHR.GroupFMul")
class GroupFMulKHROp(_FloatReductionOp):
    """Reduce or scan floats by multiplying."""


@spirv.op("GroupFMax")
class GroupFMaxOp(_FloatReductionOp):
    """Reduce or scan floats to the largest."""


@spirv.op("GroupFMin")
class GroupFMinOp(_FloatReductionOp):
    """Reduce or scan floats to the smallest."""


@spirv.op("GroupIAdd")
class GroupIAddOp(_IntegerReductionOp):
    """Reduce or scan integers by adding."""


@spirv.op("KHR.GroupIMul")
class GroupIMulKHROp(_IntegerReductionOp):
    """Reduce or scan integers by multiplying."""


@spirv.op("GroupSMax")
class GroupSMaxOp(_IntegerReductionOp):
    """Reduce or scan signed integers to the largest."""


@spirv.op("GroupSMin")
class GroupSMinOp(_IntegerReductionOp):
    """Reduce or scan signed integers to the smallest."""


@spirv.op("GroupUMax")
class GroupUMaxOp(_IntegerReductionOp):
    """Reduce or scan unsigned integers to the largest."""


@spirv.op("GroupUMin")
class GroupUMinOp(_IntegerReductionOp):
    """Reduce or scan unsigned integers to the smallest."""


@spirv.op("GroupBroadcast")
class GroupBroadcastOp(GroupOp):
    """Give every invocation the `value` of the one at `localid`."""

    value = Operand(SPIRVType)
    localid = Operand(ScalarOrVectorOf(Integer))
    result = Result(same_as=value)
    traits = (Convergent,)
    syntax = "$execution_scope operands attr-dict `:` type($value) `,` type($localid)"

    def check(self) -> None:
        super().check()
        type = self.localid.type
        if isinstance(type, VectorType) and type.shape not in ((2,), (3,)):
            raise self.error(f"needs a local id of at most 3 coordinates, but has {type}")


@spirv.op("KHR.SubgroupBallot")
class KHRSubgroupBallotOp(Operation):
    """Gather the `predicate` of each invocation in the subgroup into a bit mask."""

    predicate = Operand(i1)
    result = Result(Int32Vec4)
    syntax = "$predicate attr-dict `:` type($result)"
