"""What ops that load from a buffer or store to one have in common."""

from collections.abc import Sized

from mlir_builtin import I64Attr, MemRefType, ShapedType
from mlir_core import Operation
from mlir_core.support import counted

__all__ = ["Alignment", "check_indices", "has_contiguous_rows", "is_power_of_two"]

Alignment = I64Attr.where(lambda number: is_power_of_two(number.value), "a power of two, as an i64")


def is_power_of_two(number: int) -> bool:
    """Whether `number` is 1, 2, 4 and so on, as an alignment must be."""
    return number > 0 and number.bit_count() == 1


def has_contiguous_rows(type: MemRefType) -> bool:
    """Whether the last dimension is known to have a stride of 1."""
    strided = type.strides_and_offset()
    return strided is not None and strided[0][-1:] in ((), (1,))


def check_indices(op: Operation, type: ShapedType, indices: Sized) -> None:
    """Raise an error at `op` unless there is an index for each dimension."""
    if len(indices) != type.rank:
        raise op.error(f"needs {counted(type.rank, 'subscript')} for {type}, but has {len(indices)}")
