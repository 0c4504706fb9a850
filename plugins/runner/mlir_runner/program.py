"""`run` and `Program`: what all engines have in common."""

from __future__ import annotations

from typing import Any

from mlir_core import CallableLike, Operation
from mlir_core.interfaces import symbol_name_of
from mlir_core.support import suggestion
from mlir_runner.arguments import all_checked
from mlir_runner.errors import WrongArgument, error_at
from mlir_runner.options import Options
from mlir_runner.values import fixed_length


class Program:
    """A function of a module, verified and compiled once, to be called many times. The keywords are `Options`."""

    def __init__(self, module: Operation, entry: str = "main", *, engine: str = "numpy", **options: Any) -> None:
        settings = Options(**options)
        compile = module.context.plugins.require("engines", engine).load_function()
        module.verify()
        self.function, signature = _find_function(module, entry)
        self.argument_types, self.result_types = tuple(signature.argument_types), tuple(signature.return_types)
        if settings.vscale < 1:
            raise error_at(self.function, WrongArgument, f"cannot run with a vscale of {settings.vscale}")
        self._passed_types = [fixed_length(type, settings.vscale) for type in self.argument_types]
        self._call = compile(self.function, settings)

    def __call__(self, *arguments: Any) -> tuple[Any, ...]:
        """The results for NumPy arrays and scalars. An array that is passed for a memref may be changed."""
        try:
            arrays = all_checked(arguments, self._passed_types, "argument")
        except ValueError as problem:
            raise error_at(self.function, WrongArgument, str(problem)) from None
        return tuple(self._call(*arrays))


def run(
    module: Operation, entry: str = "main", *arguments: Any, engine: str = "numpy", **options: Any
) -> tuple[Any, ...]:
    """Compile the function `entry` and call it once."""
    return Program(module, entry, engine=engine, **options)(*arguments)


def _find_function(module: Operation, name: str) -> tuple[Operation, CallableLike]:
    candidates = [module, *(op for region in module.regions for op in region.ops())]
    functions = {symbol_name_of(op): (op, found) for op in candidates if (found := CallableLike.of(op)) is not None}
    if name not in functions:
        names = [known for known in functions if known is not None]
        hint = suggestion(name, names) or (f"; it has @{', @'.join(names[:10])}" if names else "")
        raise WrongArgument(module.diagnostic(f"the module has no function @{name}{hint}"))
    return functions[name]
