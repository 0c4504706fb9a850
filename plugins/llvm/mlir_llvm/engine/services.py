"""What Python does for the machine code: printing, the library, and the caller's own functions."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlir_builtin import BaseMemRefType, TensorType, VectorType, f32, f64
from mlir_core import SymbolTable, Type
from mlir_llvm.engine.heap import Header, Heap, address_of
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
    find_form,
    library_function,
)

Service = Callable[..., Sequence[Any]]
_BYTE = np.dtype(np.uint8)


class Services:
    def __init__(self, function: Any, options: Options, finish: Service) -> None:
        self.entry_name, self.finish = SYMBOL_PREFIX + function.sym_name.value, finish
        self.math_functions: dict[str, str] = {}
        """The declarations that stand for a function of the C library, with its name."""
        self._options, self._symbols = options, SymbolTable(function.parent_op)
        self._machine = Machine(options)

    def printer(self, op: Any) -> Service:
        """The NumPy engine's own evaluator of a `vector.print`."""
        form, types = find_form(op, "op"), op.operand_types
        assert form is not None
        evaluate = form.make(op, self._machine)

        def write(heap: Heap, *values: Any) -> Sequence[Any]:
            evaluate(*map(_engine_value, values, types)) if values else evaluate(None)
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
            results = library(*map(_engine_value, values, inputs))
            return [data_of(element_of(type).lifted(result)) for result, type in zip(results, outputs, strict=True)]

        return call

    def _callers_function(self, declaration: Any) -> Service:
        """The NumPy engine finds the function, refuses an unknown one, and checks its results."""
        run = declaration.context.plugins.require("engines", "numpy").load_function()(declaration, self._options)
        inputs, outputs = declaration.argument_types, declaration.return_types

        def call(heap: Heap, *values: Any) -> Sequence[Any]:
            def argument(value: Any, type: Type) -> Any:
                if isinstance(type, BaseMemRefType) and Header.of(value.owner).frame:
                    return stand_ins.array(value)
                return handed_over(heap, value, type, may_take=False)

            stand_ins = _StandIns()
            try:
                results = run(*map(argument, values, inputs))
            finally:
                stand_ins.write_back()
            if any(map(np.ma.is_masked, results)):
                raise Unsupported("gives poison, which machine code cannot hold")
            return [
                _on_heap(heap, it) if isinstance(type, TensorType) else stand_ins.original(np.asarray(it))
                for it, type in zip(results, outputs, strict=True)
            ]

        return call


class _StandIns:
    """Copies of the stack buffers that go to one call of the caller's function, which may keep them."""

    def __init__(self) -> None:
        self._copies: dict[int, NDArray[Any]] = {}
        """The bytes of each buffer, by its start."""

    def array(self, value: Buffer) -> NDArray[Any]:
        header = Header.of(value.owner)
        if header.start not in self._copies:
            self._copies[header.start] = array_at(header.start, _BYTE, [header.size]).copy()
        copy = self._copies[header.start]
        return replace(value, aligned=value.aligned - header.start + address_of(copy)).array(copy)

    def write_back(self) -> None:
        for start, copy in self._copies.items():
            array_at(start, _BYTE, copy.shape)[...] = copy

    def original(self, array: NDArray[Any]) -> NDArray[Any]:
        """A result, on the memory of the program if it is a view of a copy."""
        for start, copy in self._copies.items():
            if np.may_share_memory(array, copy):
                return array_at(start + address_of(array) - address_of(copy), array.dtype, array.shape, array.strides)
        return array


def _on_heap(heap: Heap, array: Any) -> Any:
    """A tensor that Python returns becomes a buffer that the program frees."""
    return heap.adopt(np.array(array, order="C"))


def handed_over(heap: Heap, value: Any, type: Type, *, may_take: bool = True) -> Any:
    """The array that Python sees for a value of `type`, which is a tensor where the machine code has a buffer."""
    if not isinstance(value, Buffer):
        return value
    header, (keeper, is_own) = Header.of(value.owner), heap.keeper(value.owner)
    array = value.array(keeper)
    if isinstance(type, BaseMemRefType):
        array.flags.writeable = bool(header.is_writable)
        return array
    return array if is_own and may_take else array.copy()


def _engine_value(value: Any, type: Type) -> Any:
    """A value as the NumPy engine's library takes it."""
    element = element_of(type)
    if not isinstance(value, Buffer):
        return value if isinstance(type, VectorType) else element.at(value)
    header = Header.of(value.owner)
    lead = value.aligned - header.start
    if lead < 0 or lead % element.dtype.itemsize:  # The library takes a view that starts at an element of its buffer.
        return MemRef(Allocation(value.array().copy(), "argument"), value.type.element_type, value.shape)
    memory = array_at(header.start, element.dtype, [header.size // element.dtype.itemsize])
    return MemRef(
        Allocation(memory, "argument"), value.type.element_type, value.shape, value.strides, value.offset, lead
    )
