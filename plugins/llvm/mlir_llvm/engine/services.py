"""What Python does for the machine code: printing, the library, and the caller's own functions."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlir_builtin import BaseMemRefType, IndexType, IntegerType, TensorType, VectorType, f32, f64
from mlir_core import SymbolTable, Type
from mlir_dialects.vector import PrintPunctuation
from mlir_llvm.engine.heap import Header, Heap
from mlir_llvm.engine.pipeline import SYMBOL_PREFIX
from mlir_llvm.engine.slots import Buffer, array_at
from mlir_runner import (
    Allocation,
    Machine,
    MemRef,
    Options,
    Unsupported,
    data_of,
    element_of,
    format_number,
    library_function,
)

Service = Callable[..., Sequence[Any]]
_PUNCTUATION = {
    PrintPunctuation.no_punctuation: "",
    PrintPunctuation.newline: "\n",
    PrintPunctuation.comma: ", ",
    PrintPunctuation.open: "( ",
    PrintPunctuation.close: " )",
}


class Services:
    def __init__(self, function: Any, options: Options, finish: Service) -> None:
        self.entry_name, self.finish = SYMBOL_PREFIX + function.sym_name.value, finish
        self.math_functions: dict[str, str] = {}
        """The declarations that stand for a function of the C library, with its name."""
        self._options, self._symbols = options, SymbolTable(function.parent_op)
        self._machine = Machine(options)

    def printer(self, op: Any) -> Service:
        end = _PUNCTUATION[op.punctuation.value] if op.string_literal is None else op.string_literal.value
        types = op.operand_types

        def write(heap: Heap, *values: Any) -> Sequence[Any]:
            (self._options.output or sys.stdout).write("".join(map(_spelled, values, types)) + end)
            return ()

        return write

    def external(self, declaration: Any) -> Service | None:
        """What runs for a function without a body; `None` if the C library has it."""
        name = declaration.sym_name.value.removeprefix(SYMBOL_PREFIX)
        inputs, outputs = declaration.argument_types, declaration.return_types
        library = library_function(name, inputs, outputs, self._machine)
        if name in (self._options.externals or {}) or library is None:
            return self._callers_function(self._symbols.lookup(name))
        if inputs and outputs and outputs[0] in (f32, f64) and hasattr(ctypes.CDLL(None), name):
            self.math_functions[declaration.sym_name.value] = name
            return None

        def call(heap: Heap, *values: Any) -> Sequence[Any]:
            results = library(*(_engine_value(heap, *pair) for pair in zip(values, inputs, strict=True)))
            return [data_of(element_of(type).lifted(result)) for result, type in zip(results, outputs, strict=True)]

        return call

    def _callers_function(self, declaration: Any) -> Service:
        """The NumPy engine finds the function, refuses an unknown one, and checks its results."""
        run = declaration.context.plugins.require("engines", "numpy").load_function()(declaration, self._options)
        inputs, outputs = declaration.argument_types, declaration.return_types

        def call(heap: Heap, *values: Any) -> Sequence[Any]:
            results = run(
                *(handed_over(heap, value, type, may_take=False) for value, type in zip(values, inputs, strict=True))
            )
            if any(map(np.ma.is_masked, results)):
                raise Unsupported("gives poison, which machine code cannot hold")
            return [
                _on_heap(heap, it) if isinstance(type, TensorType) else np.asarray(it)
                for it, type in zip(results, outputs, strict=True)
            ]

        return call


def _on_heap(heap: Heap, array: Any) -> Any:
    """A tensor that Python returns becomes a buffer that the program frees."""
    return heap.adopt(np.array(array, order="C"))


def handed_over(heap: Heap, value: Any, type: Type, *, may_take: bool = True) -> Any:
    """The array that Python sees for a value of `type`, which is a tensor where the machine code has a buffer."""
    if not isinstance(value, Buffer):
        return value
    keeper, is_own = heap.keeper(value.owner)
    array = value.array(keeper)
    if isinstance(type, BaseMemRefType):
        if keeper is None and may_take:  # A global, which must not outlive the code.
            return array.copy()
        array.flags.writeable = bool(Header.from_address(value.owner).is_writable)
        return array
    return array if is_own and may_take else array.copy()


def _engine_value(heap: Heap, value: Any, type: Type) -> Any:
    """A value as the NumPy engine's library takes it."""
    element = element_of(type)
    if not isinstance(value, Buffer):
        return value if isinstance(type, VectorType) else element.at(value)
    heap.keeper(value.owner)
    header = Header.from_address(value.owner)
    lead = value.aligned - header.start
    if lead < 0 or lead % element.dtype.itemsize:  # The library takes a view that starts at an element of its buffer.
        return MemRef(Allocation(value.array().copy(), "argument"), value.type.element_type, value.shape)
    memory = array_at(header.start, element.dtype, [header.size // element.dtype.itemsize])
    return MemRef(
        Allocation(memory, "argument"), value.type.element_type, value.shape, value.strides, value.offset, lead
    )


def _spelled(array: Any, type: Type) -> str:
    """As LLVM's runner prints: an `index` or a single bit has no sign."""
    element = element_of(type)
    is_unsigned = isinstance(element.type, IndexType) or getattr(element.type, "width", 0) == 1
    shown = IntegerType(65) if is_unsigned else element.type
    texts = np.array([format_number(scalar, shown) for scalar in element.scalars(array)], object)

    def nested(part: Any) -> str:
        return part if isinstance(part, str) else f"( {', '.join(map(nested, part))} )"

    return nested(texts.reshape(array.shape or -1)) if isinstance(type, VectorType) else str(texts[0])
