"""Keeps large globals, such as a model's weights, in Python's memory and out of the text that LLVM compiles."""

from __future__ import annotations

from typing import Any

from mlir_builtin import ElementsAttr
from mlir_core import Operation
from mlir_dialects import memref
from mlir_llvm.engine.heap import Heap, OutOfMemory
from mlir_llvm.engine.slots import array_at
from mlir_llvm.lowering.types import Unlowerable, size_of, stored_type
from mlir_runner import LimitExceeded, element_of, error_at
from mlir_transforms import TypeConverter

_MOST_COMPILED_BYTES = 1 << 12
_MOST_SPELLED_BYTES = 1 << 26
"""For a global whose elements NumPy holds in another form, and which so has to go through LLVM's text."""


def move_large_globals(module: Operation, converter: TypeConverter, heap: Heap) -> dict[str, int]:
    """Turn each into a declaration. Gives their addresses on `heap`, by name."""
    addresses = {}
    for op in module.walk(memref.GlobalOp):
        try:
            if (address := _moved(op, converter, heap)) is not None:
                addresses[op.sym_name.value] = address
                op.initial_value = None
        except OutOfMemory as problem:
            raise error_at(op, LimitExceeded, str(problem)) from None
        except Unlowerable as problem:
            raise op.error(str(problem)) from None
    return addresses


def _moved(op: Any, converter: TypeConverter, heap: Heap) -> int | None:
    type, elements = op.memref_type.value, ElementsAttr.of(op.initial_value)
    step = size_of(stored_type(converter.convert(type.element_type)))
    if (size := step * type.element_count) <= _MOST_COMPILED_BYTES:
        return None
    alignment = max(op.alignment.value if op.alignment else 1, 64)
    if elements is None:
        return int(heap.allocate(size, alignment).start)
    dtype = element_of(type).dtype
    if dtype.hasobject or dtype.itemsize != step:
        if size > _MOST_SPELLED_BYTES:
            raise OutOfMemory(f"has {size} bytes, but one of {type.element_type} may have only {_MOST_SPELLED_BYTES}")
        return None
    address = int(heap.allocate(size, alignment).start)
    if (values := elements.try_values(dtype)) is None:
        raise Unlowerable("has a value whose elements are not at hand")
    array_at(address, dtype, type.shape)[...] = values
    return address
