# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_spirv.attributes.cases import ScopeAttr
from mlir_builtin import IntegerOfWidth, VectorOf, i1
from mlir_core import AnyOf, Operand, OptionalOperand, Property, Result
from mlir_spirv.attributes import GroupOperationAttr
from mlir_spirv.constraints import Integer, IOrUIVec4, ScalarOrVector, SignlessOrUnsignedInt, SPIRVType
from mlir_spirv.enums import GroupOperation, Scope
from mlir_spirv.ops.group import GroupOp
from mlir_spirv.ops.signatures import Booleans, Floats, Integers
_Plain = AnyOf(Floats, Integers, Booleans)
class _SubgroupOp(GroupOp):
    scopes = (Scope.Subgroup,)
class _VoteOp(_SubgroupOp):
    predicate = Operand(i1)
    result = Result(i1)
    __match_args__ = ('execution_scope', 'predicate')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, predicate: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _FindBitOp(GroupOp):
    value = Operand(IOrUIVec4)
    result = Result(SignlessOrUnsignedInt)
    __match_args__ = ('execution_scope', 'value')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, value: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformAllOp(_VoteOp): ...
class GroupNonUniformAnyOp(_VoteOp): ...
class GroupNonUniformAllEqualOp(_SubgroupOp):
    value = Operand(_Plain)
    result = Result(i1)
    __match_args__ = ('execution_scope', 'value')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, value: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformElectOp(GroupOp):
    result = Result(i1)
    __match_args__ = ('execution_scope',)
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformBallotOp(GroupOp):
    predicate = Operand(i1)
    result = Result(IOrUIVec4)
    __match_args__ = ('execution_scope', 'predicate')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, predicate: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformBallotFindLSBOp(_FindBitOp): ...
class GroupNonUniformBallotFindMSBOp(_FindBitOp): ...
class GroupNonUniformBallotBitCountOp(_SubgroupOp):
    group_operation = Property(GroupOperationAttr)
    value = Operand(VectorOf(SignlessOrUnsignedInt & IntegerOfWidth(32), length=4))
    result = Result(SignlessOrUnsignedInt)
    __match_args__ = ('execution_scope', 'group_operation', 'value')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, group_operation: GroupOperationAttr | GroupOperation | int | str, value: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _ReductionOp(GroupOp):
    group_operation = Property(GroupOperationAttr)
class _FloatReductionOp(_ReductionOp):
    value = Operand(Floats)
    cluster_size = OptionalOperand(Integer)
    result = Result(Floats)
    __match_args__ = ('execution_scope', 'group_operation', 'value', 'cluster_size')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, group_operation: GroupOperationAttr | GroupOperation | int | str, value: ValueLike, cluster_size: ValueLike | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _IntegerReductionOp(_ReductionOp):
    value = Operand(Integers)
    cluster_size = OptionalOperand(Integer)
    result = Result(Integers)
    __match_args__ = ('execution_scope', 'group_operation', 'value', 'cluster_size')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, group_operation: GroupOperationAttr | GroupOperation | int | str, value: ValueLike, cluster_size: ValueLike | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _BooleanReductionOp(_ReductionOp):
    value = Operand(Booleans)
    cluster_size = OptionalOperand(Integer)
    result = Result(Booleans)
    __match_args__ = ('execution_scope', 'group_operation', 'value', 'cluster_size')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, group_operation: GroupOperationAttr | GroupOperation | int | str, value: ValueLike, cluster_size: ValueLike | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformFAddOp(_FloatReductionOp): ...
class GroupNonUniformFMulOp(_FloatReductionOp): ...
class GroupNonUniformFMaxOp(_FloatReductionOp): ...
class GroupNonUniformFMinOp(_FloatReductionOp): ...
class GroupNonUniformIAddOp(_IntegerReductionOp): ...
class GroupNonUniformIMulOp(_IntegerReductionOp): ...
class GroupNonUniformSMaxOp(_IntegerReductionOp): ...
class GroupNonUniformSMinOp(_IntegerReductionOp): ...
class GroupNonUniformUMaxOp(_IntegerReductionOp): ...
class GroupNonUniformUMinOp(_IntegerReductionOp): ...
class GroupNonUniformBitwiseAndOp(_IntegerReductionOp): ...
class GroupNonUniformBitwiseOrOp(_IntegerReductionOp): ...
class GroupNonUniformBitwiseXorOp(_IntegerReductionOp): ...
class GroupNonUniformLogicalAndOp(_BooleanReductionOp): ...
class GroupNonUniformLogicalOrOp(_BooleanReductionOp): ...
class GroupNonUniformLogicalXorOp(_BooleanReductionOp): ...
class GroupNonUniformBroadcastOp(GroupOp):
    value = Operand(SPIRVType)
    id = Operand(Integer)
    result = Result()
    __match_args__ = ('execution_scope', 'value', 'id')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, value: ValueLike, id: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _ShuffleOp(GroupOp):
    value = Operand(ScalarOrVector)
    result = Result()
class GroupNonUniformShuffleOp(_ShuffleOp):
    id = Operand(SignlessOrUnsignedInt)
    __match_args__ = ('execution_scope', 'value', 'id')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, value: ValueLike, id: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformShuffleDownOp(_ShuffleOp):
    delta = Operand(SignlessOrUnsignedInt)
    __match_args__ = ('execution_scope', 'value', 'delta')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, value: ValueLike, delta: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformShuffleUpOp(_ShuffleOp):
    delta = Operand(SignlessOrUnsignedInt)
    __match_args__ = ('execution_scope', 'value', 'delta')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, value: ValueLike, delta: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformShuffleXorOp(_ShuffleOp):
    mask = Operand(SignlessOrUnsignedInt)
    __match_args__ = ('execution_scope', 'value', 'mask')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, value: ValueLike, mask: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformRotateKHROp(GroupOp):
    value = Operand(_Plain)
    delta = Operand(SignlessOrUnsignedInt)
    cluster_size = OptionalOperand(SignlessOrUnsignedInt)
    result = Result()
    __match_args__ = ('execution_scope', 'value', 'delta', 'cluster_size')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, value: ValueLike, delta: ValueLike, cluster_size: ValueLike | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GroupNonUniformQuadSwapOp(_SubgroupOp):
    value = Operand(_Plain)
    direction = Operand(SignlessOrUnsignedInt)
    result = Result()
    __match_args__ = ('execution_scope', 'value', 'direction')
    def __init__(self, execution_scope: ScopeAttr | Scope | int | str, value: ValueLike, direction: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
