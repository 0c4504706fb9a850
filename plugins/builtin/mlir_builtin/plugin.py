"""The hooks of the builtin plugin."""

from collections.abc import Callable

from mlir_core import Register, hookimpl, hookspec


class BuiltinHooks:
    @hookspec
    def register_former_spellings(self, register: Register) -> None:
        """`register(prefix, table)`: advice for IR that was written for an older version of a dialect."""


@hookimpl
def register_hookspecs(register: Callable[..., None]) -> None:
    register(BuiltinHooks, keywords=(), per_dialect=True)


@hookimpl
def register_flags(register: Register) -> None:
    register("allow-outdated-ir", "With --allow-unregistered-dialect, keep what a newly bundled dialect refuses")


@hookimpl
def register_core_syntax(register: Callable[[str], None]) -> None:
    register("mlir_builtin.syntax:builtin_syntax")


@hookimpl
def register_dialects(register: Register) -> None:
    register("builtin", "mlir_builtin.ops:builtin")
