"""What ops that load from a buffer or store to one have in common."""

from collections.abc import Sized

from mlir_builtin import I64Attr, ShapedType
from mlir_core import Operation
from mlir_core.support import counted

__all__ = ["Alignment", "check_indices", "is_power_of_two"]

Alignment = I64Attr.where(lambda number: is_power_of_two(number.value), "a power of two, as an i64")


def is_power_of_two(number: int) -> bool:
    """Whether `number` is 1, 2, 4 and so on, as an alignment must be."""
    return number > 0 and number.bit_count() == 1


def check_indices(op: Operation, type: ShapedType, indices: Sized) -> None:
    """Raise an error at `op` unless there is an index for each dimension."""
    if len(indices) != type.rank:
        raise op.error(f"needs {counted(type.rank, 'subscript')} for {type}, but has {len(indices)}")
