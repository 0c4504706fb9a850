# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import UnitAttr
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import AnyAttr, BaseMemRefOf, Flag, TensorOf, index
from mlir_core import Constraint, Effect, HasEffects, Interface, Operand, Operation, OptionalOperand, OptionalProperty, OptionalResult, Result, Type, Value, VariadicOperand
from mlir_dialects.common.interfaces import DestinationStyleLike
class TensorLike(Interface):
    __slots__ = ()
    def fits_buffer(self, buffer: Type) -> bool: ...
class BufferLike(Interface):
    __slots__ = ()
_AnyTensor: Constraint[Any] = ...
_AnyBuffer: Constraint[Any] = ...
class ToTensorOp(Operation):
    buffer = Operand(_AnyBuffer)
    restrict = OptionalProperty(Flag)
    writable = OptionalProperty(Flag)
    result = Result(_AnyTensor)
    __match_args__ = ('buffer', 'restrict', 'writable')
    def __init__(self, buffer: ValueLike, restrict: UnitAttr | bool | None=..., writable: UnitAttr | bool | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ToBufferOp(Operation):
    tensor = Operand(_AnyTensor)
    read_only = OptionalProperty(Flag)
    buffer = Result(_AnyBuffer)
    __match_args__ = ('tensor', 'read_only')
    def __init__(self, tensor: ValueLike, read_only: UnitAttr | bool | None=..., *, buffer: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AllocTensorOp(Operation):
    dynamic_sizes = VariadicOperand(index)
    copy = OptionalOperand(TensorOf())
    size_hint = OptionalOperand(index)
    memory_space = OptionalProperty(AnyAttr)
    result = Result(TensorOf())
    __match_args__ = ('dynamic_sizes', 'copy', 'size_hint', 'memory_space')
    def __init__(self, dynamic_sizes: Iterable[ValueLike]=..., copy: ValueLike | None=..., size_hint: ValueLike | None=..., memory_space: object | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DeallocTensorOp(Operation):
    tensor = Operand(TensorOf())
    __match_args__ = ('tensor',)
    def __init__(self, tensor: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaterializeInDestinationOp(Operation, DestinationStyleLike, HasEffects):
    source = Operand(TensorOf())
    dest = Operand(TensorOf() | BaseMemRefOf())
    restrict = OptionalProperty(Flag)
    writable = OptionalProperty(Flag)
    updated = OptionalResult(TensorOf())
    def effects(self) -> list[Effect]: ...
    @property
    def destinations(self) -> Sequence[Value]: ...
    __match_args__ = ('source', 'dest', 'restrict', 'writable')
    def __init__(self, source: ValueLike, dest: ValueLike, restrict: UnitAttr | bool | None=..., writable: UnitAttr | bool | None=..., *, updated: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
