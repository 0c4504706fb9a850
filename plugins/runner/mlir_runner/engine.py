"""The NumPy engine."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any

import numpy as np

from mlir_builtin import BaseMemRefType, TensorType, VectorType
from mlir_core import CallableLike, Operation
from mlir_core.interfaces import symbol_name_of
from mlir_runner.arguments import all_checked
from mlir_runner.compiler import compile_function
from mlir_runner.errors import CannotRun, WrongArgument, error_at
from mlir_runner.exchange import Exchange, given, unmasked
from mlir_runner.library import library_function
from mlir_runner.machine import Machine
from mlir_runner.options import Options
from mlir_runner.tracebacks import raise_located


class _CallersFault(Exception):
    """Carries an exception of the caller's own function back to the caller, past the blame for evaluators."""


class NumPyEngine:
    """A function and all that it may call, compiled to Python. Calls from several threads take turns."""

    def __init__(self, function: Operation, options: Options) -> None:
        self._function, self._machine = function, Machine(options)
        self._signature = _callable(function)
        self._lock = threading.RLock()
        self._call = self._machine.function(function)
        with np.errstate(all="ignore"):
            while self._machine.uncompiled:
                callee, at_once, code = self._machine.uncompiled.pop()
                region = _callable(callee).callable_region
                try:
                    if region is None:
                        code.append(self._external(callee))
                    else:
                        code.append(compile_function(region, self._machine, at_once))
                except Exception as fault:
                    raise_located(fault, callee)

    def __call__(self, *arguments: Any) -> tuple[Any, ...]:
        exchange = Exchange(self._machine)
        with self._lock, np.errstate(all="ignore"):
            self._machine.start()
            try:
                results = self._call(*exchange.take(arguments, self._signature.argument_types))
                return tuple(map(given, results, self._signature.return_types))
            except _CallersFault as carrier:
                raise carrier.__cause__ or carrier from None
            except Exception as fault:
                raise_located(fault, self._function)
            finally:
                exchange.write_back()

    def _external(self, declaration: Operation) -> Callable[..., tuple[Any, ...]]:
        name, signature = symbol_name_of(declaration) or "", _callable(declaration)
        if (function := (self._machine.options.externals or {}).get(name)) is not None:
            return self._callers_function(function, declaration)
        if found := library_function(name, signature.argument_types, signature.return_types, self._machine):
            return found
        message = f"declares @{name}, which the library lacks with this signature; pass it in `externals`"
        raise error_at(declaration, CannotRun, message)

    def _callers_function(self, function: Callable[..., Any], declaration: Operation) -> Callable[..., tuple[Any, ...]]:
        inputs, outputs = _callable(declaration).argument_types, _callable(declaration).return_types

        def call(*values: Any) -> tuple[Any, ...]:
            arguments = [*map(given, values, inputs)]
            try:
                results = function(*arguments)
            except Exception as fault:
                raise _CallersFault from fault
            for value, array, type in zip(values, arguments, inputs, strict=True):
                # A buffer with poison was passed as a copy.
                if isinstance(type, BaseMemRefType) and value.allocation.poison is not None:
                    value.write(unmasked(array))
            try:
                listed = () if results is None else results if len(outputs) != 1 else (results,)
                arrays = all_checked(listed, outputs, "result")
            except ValueError as problem:
                raise error_at(declaration, WrongArgument, str(problem)) from None
            # The function may keep a tensor that it returned, and change it later.
            copies = [
                a.copy() if isinstance(t, TensorType | VectorType) else a for a, t in zip(arrays, outputs, strict=True)
            ]
            return Exchange(self._machine).take(copies, outputs)

        return call


def _callable(op: Operation) -> CallableLike:
    if (found := CallableLike.of(op)) is None:
        raise error_at(op, CannotRun, "is not a function")
    return found
