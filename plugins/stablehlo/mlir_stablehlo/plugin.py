"""Registers the dialects that JAX prints."""

from mlir_core import Register, hookimpl


@hookimpl
def register_dialects(register: Register) -> None:
    for name in ("stablehlo", "chlo", "sdy", "mhlo"):
        register(name, f"mlir_stablehlo.{name}:{name}")


@hookimpl(optionalhook=True)
def register_evaluators(register: Register) -> None:
    for name in ("stablehlo", "chlo", "sdy"):
        register(name, "mlir_stablehlo.evaluation:EVALUATORS")
