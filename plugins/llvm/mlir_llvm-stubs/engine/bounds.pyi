# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import UnitAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Any, NamedTuple
from mlir_builtin import BaseMemRefType, Flag, i1
from mlir_core import Operand, Operation, OptionalProperty, Result, Value
class UsableOp(Operation):
    buffer = Operand(BaseMemRefType)
    writes = OptionalProperty(Flag)
    result = Result(i1)
    __match_args__ = ('buffer', 'writes')
    def __init__(self, buffer: ValueLike, writes: UnitAttr | bool | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Access(NamedTuple):
    op: Any
    buffer: Value[Any]
    extents: dict[int, int]
    def needs_usable_check(self, may_dangle: bool) -> bool: ...
class Proved(NamedTuple):
    inside: set[Operation]
    usable: set[Operation]
def proved_accesses(module: Operation, *, may_dangle: bool) -> Proved: ...
class _Versioning:
    def __init__(self, loop: Any, may_dangle: bool) -> None: ...
    def run(self, accesses: list[_Access], proved: Proved) -> None: ...
    def _is_invariant(self, value: Value) -> bool: ...
    def _slope(self, value: Value, depth: int) -> int | None: ...
    def _all_safe(self, accesses: list[_Access]) -> Any: ...
