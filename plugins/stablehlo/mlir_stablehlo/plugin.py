"""Registers the dialects that JAX prints, and the formats that it saves."""

from mlir_core import Register, hookimpl


@hookimpl
def register_dialects(register: Register) -> None:
    for name in ("stablehlo", "chlo", "sdy", "mhlo"):
        register(name, f"mlir_stablehlo.{name}:{name}")


@hookimpl(optionalhook=True)
def register_evaluators(register: Register) -> None:
    for name in ("stablehlo", "chlo", "sdy"):
        register(name, "mlir_stablehlo.evaluation:EVALUATORS")


@hookimpl
def register_dialect_encodings(register: Register) -> None:
    register("stablehlo", "mlir_stablehlo.files.encodings:stablehlo_encoding")
    register("chlo", "mlir_stablehlo.files.encodings:chlo_encoding")
    register("sdy", "mlir_stablehlo.files.shardings:encoding")
    register("vhlo", "mlir_stablehlo.files.vhlo.encoding:encoding")


@hookimpl
def register_serializers(register: Register) -> None:
    register(
        "stablehlo-artifact",
        "mlir_stablehlo.files.artifact:serializer",
        magic=[b"ML\xefR%cStableHLO_v" % (bytecode_version << 1 | 1) for bytecode_version in range(7)],
        help="a StableHLO portable artifact",
        opt_flag="emit-stablehlo-artifact",
        suffix=".vhlo",
    )
    register(
        "jax-export",
        "mlir_stablehlo.files.exported:serializer",
        # The format has no mark. It starts with the offset of its root, which follows at most the root's own index.
        magic=[offset.to_bytes(4, "little") for offset in range(4, 128, 4)],
        help="the file of jax.export that was read, around the new module",
        opt_flag="emit-jax-export",
        suffix=".jaxexport",
    )


@hookimpl
def register_flags(register: Register) -> None:
    register("stablehlo-target-version", "the version of StableHLO that a portable artifact is written for", default="")


@hookimpl
def register_passes(register: Register) -> None:
    legalize = "mlir_stablehlo.lowering:legalize_to_linalg"
    register("stablehlo-legalize-to-linalg", legalize, help="Turn stablehlo and chlo into linalg, tensor and scf")
