"""Registers `run`, the NumPy engine and `--check-values`, and declares the hooks for engines and evaluators."""

from collections.abc import Callable

from mlir_core import Register, hookimpl, hookspec


class EngineHooks:
    @hookspec
    def register_engines(self, register: Register) -> None:
        """`register(name, engine)`: `engine(function, options)` compiles a function op, and gives a callable."""


class EvaluatorHooks:
    @hookspec
    def register_evaluators(self, register: Register) -> None:
        """`register(prefix, evaluators)`: `Evaluators` for a dialect's ops, loaded when one of them is to run."""


@hookimpl
def register_hookspecs(register: Callable[..., None]) -> None:
    register(EngineHooks, keywords=())
    register(EvaluatorHooks, keywords=(), shared=True, per_dialect=True)


@hookimpl
def register_engines(register: Register) -> None:
    register("numpy", "mlir_runner.engine:NumPyEngine")


@hookimpl
def register_commands(register: Register) -> None:
    register("run", "mlir_runner.command:command", help="run a function, and print its results")


@hookimpl
def register_flags(register: Register) -> None:
    register("check-values", "run each function before and after each pass, and fail if what it does changes")


@hookimpl
def register_pass_listeners(register: Register) -> None:
    register("values", "mlir_runner.checking.checker:ValueChecker", flag="check-values")
