"""Lists of sizes in which each entry is a number, or a value that is known only at run time."""

from collections.abc import Iterable

from mlir_builtin import DYNAMIC, ShapedType
from mlir_core import Operation, Value, counted

Mixed = Value | int


def static_entries(entries: Iterable[Mixed]) -> list[int]:
    return [DYNAMIC if isinstance(entry, Value) else entry for entry in entries]


def dynamic_entries(entries: Iterable[Mixed]) -> list[Value]:
    return [entry for entry in entries if isinstance(entry, Value)]


def mixed_shape(type: ShapedType, dynamic_sizes: Iterable[Value]) -> list[Mixed]:
    remaining = iter(dynamic_sizes)
    return [next(remaining) if size == DYNAMIC else size for size in type.shape]


def check_dynamic_sizes(op: Operation, type: ShapedType, count: int) -> None:
    """Raise an error at `op` unless `count` operands are one for each dynamic dimension."""
    if count != (needed := type.shape.count(DYNAMIC)):
        raise op.error(f"needs {counted(needed, 'dynamic size')} for {type}, but has {count}")
