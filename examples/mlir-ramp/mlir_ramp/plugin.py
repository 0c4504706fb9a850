"""The hooks. They register strings, so each module loads only when it is used."""

from mlir_core import Register, hookimpl


@hookimpl
def register_dialects(register: Register) -> None:
    register("ramp", "mlir_ramp.dialect:ramp")


@hookimpl
def register_printers(register: Register) -> None:
    register("dot", "mlir_ramp.dot:print_dot", help="the data flow, for Graphviz")


@hookimpl
def register_serializers(register: Register) -> None:
    register("gzip", "mlir_ramp.compressed:serializer", magic=[b"\x1f\x8b"], help="text compressed with gzip")


@hookimpl
def register_passes(register: Register) -> None:
    register("ramp-expand", "mlir_ramp.passes:expand", help="spell out small constants", anchor="func.func")
