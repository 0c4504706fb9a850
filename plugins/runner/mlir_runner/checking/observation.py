"""Runs a function, and records all that can be seen of it from outside."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from mlir_builtin import BaseMemRefType
from mlir_core import CallableLike, Operation, Type
from mlir_core.interfaces import symbol_name_of
from mlir_core.ir import structural_key
from mlir_runner.arguments import all_checked
from mlir_runner.checking.inputs import Draw
from mlir_runner.engine import NumPyEngine
from mlir_runner.exchange import given
from mlir_runner.library import library_function
from mlir_runner.memory import MemRef
from mlir_runner.options import Options

_VARIES_BETWEEN_RUNS = re.compile(r"(_mlir_ciface_)?(rtclock|printFlops)")


class Datum(NamedTuple):
    """What a caller sees of a value, in memory of its own."""

    value: Any
    type: Type


class ExternalCall(NamedTuple):
    name: str
    arguments: list[Datum]


class Outcome(NamedTuple):
    """What one call did."""

    results: list[Datum]
    buffers: dict[int, Datum]
    """The contents of each memref argument afterwards, by its number."""
    globals: dict[Operation, Datum]
    events: list[str | ExternalCall]
    """What was printed, and the calls of external functions, in their order."""


class Observer(NumPyEngine):
    """A compiled function, each of whose calls starts from the initial globals. Unknown externals are made up.

    `written` says which arguments each made-up function overwrites. It is filled at first sight and shared between
    observers, so that a function does the same after its tensors have become memrefs.
    """

    def __init__(self, function: Operation, options: Options, written: dict[str, list[int]]) -> None:
        self._written = written
        self._events: list[Any] = []
        self._calls = 0
        super().__init__(function, options._replace(output=self))  # type: ignore[arg-type]
        self.argument_types = tuple(self._signature.argument_types)
        self.result_types = tuple(self._signature.return_types)
        self.ops = list(dict.fromkeys([function, *self._machine.symbols_used]))
        """The function, and the functions and globals that it reaches."""
        self._key = self._current_key()
        self._buffers = {op: value for op, value in self._machine.globals.items() if isinstance(value, MemRef)}
        self._mutable = {op: memref for op, memref in self._buffers.items() if memref.allocation.kind != "constant"}
        self._others = {op: value for op, value in self._machine.globals.items() if op not in self._buffers}
        self._initial = {op: memref.read() for op, memref in self._mutable.items()}
        self.initial_globals = self._globals()

    def is_current(self) -> bool:
        """Whether nothing has changed in what was compiled."""
        return not any(op.is_erased for op in self.ops) and self._key == self._current_key()

    def _current_key(self) -> list[Hashable]:
        return [structural_key(op) for op in self.ops]

    def write(self, text: str) -> None:
        self._events.append(text)

    def observe(self, arguments: Sequence[Any], max_steps: int) -> Outcome:
        """Call the function on copies of the buffers among `arguments`. Raises `RunError`."""
        machine, types = self._machine, self.argument_types
        machine.options = machine.options._replace(max_steps=max_steps)
        machine.globals.clear()
        machine.globals.update(self._buffers | self._others)
        for op, memref in self._mutable.items():
            memref.write(self._initial[op])
        self._events, self._calls = [], 0
        places = [place for place, type in enumerate(types) if isinstance(type, BaseMemRefType)]
        copies = {id(arguments[place]): np.ma.array(arguments[place], copy=True) for place in places}
        passed = [copies[id(value)] if place in places else value for place, value in enumerate(arguments)]
        results = self(*all_checked(passed, types, "argument"))
        buffers = {place: Datum(passed[place], types[place]) for place in places}
        return Outcome([*map(_datum, results, self.result_types)], buffers, self._globals(), self._events)

    def _globals(self) -> dict[Operation, Datum]:
        return {
            op: _datum(given(memref, memref.element_type), memref.element_type) for op, memref in self._mutable.items()
        }

    def _external(self, declaration: Operation) -> Callable[..., tuple[Any, ...]]:
        name, signature = symbol_name_of(declaration) or "", CallableLike.of(declaration)
        assert signature is not None
        inputs, outputs = signature.argument_types, signature.return_types
        is_given = name in (self._machine.options.externals or {})
        is_known = library_function(name, inputs, outputs, self._machine) and not _VARIES_BETWEEN_RUNS.fullmatch(name)
        if is_known and not is_given:
            return super()._external(declaration)
        buffers = [place for place, type in enumerate(inputs) if isinstance(type, BaseMemRefType)]
        written = self._written.setdefault(name, buffers)

        def call(*arguments: Any) -> Any:
            self._events.append(ExternalCall(name, [*map(_datum, arguments, inputs)]))
            if is_given:
                return (self._machine.options.externals or {})[name](*arguments)
            self._calls += 1
            draw = Draw([zlib.crc32(name.encode()), self._calls])
            for place in set(written).intersection(buffers):
                arguments[place][...] = draw.value(inputs[place], arguments[place].shape)
            results = [*map(draw.value, outputs)]
            return results[0] if len(results) == 1 else results

        return self._callers_function(call, declaration)


def _datum(value: Any, type: Type) -> Datum:
    return Datum(value.copy() if isinstance(value, np.ndarray) else value, type)
