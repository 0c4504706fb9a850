"""The files of `jax.export`. The module opens, and the rest waits in its document until it is saved."""

from __future__ import annotations

from typing import NamedTuple

from mlir_builtin import StringAttr
from mlir_core import Attribute, Document, Operation, Serializer, Severity
from mlir_dialects.func import FuncOp
from mlir_stablehlo.files import artifact
from mlir_stablehlo.files.container import Container


class _Origin(NamedTuple):
    container: Container
    signature: Attribute | None
    """That of `@main`, which the container describes in JAX's terms."""


def _main(module: Operation) -> Operation | None:
    functions = (op for region in module.regions for op in region.ops() if isinstance(op, FuncOp))
    return next((op for op in functions if op.properties.get("sym_name") is StringAttr("main")), None)


def _signature(module: Operation) -> Attribute | None:
    main = _main(module)
    return None if main is None else main.properties.get("function_type")


class ExportSerializer(Serializer):
    def read(self, data: memoryview, document: Document, name: str) -> Operation:
        container = Container(bytes(data), name)
        module = artifact.serializer.read(container.module, document, f"{name} (its module)")
        document.tables[_Origin] = _Origin(container, _signature(module))
        return module

    def write(self, op: Operation) -> bytes:
        origin: _Origin | None = op.document.tables.get(_Origin) if op.document else None
        if origin is None:
            raise op.error("was not read from a file of jax.export, so its calling convention is not known")
        if (main := _main(op)) is None or not main.regions[0]:
            raise op.error("needs the function @main, which JAX calls")
        if (signature := _signature(op)) is not origin.signature:
            raise main.error(f"has the type {signature}, but the exported file describes {origin.signature}")
        data = origin.container.with_module(artifact.serializer.write(op))
        if origin.container.has_vjp:
            original = artifact.serializer.read(origin.container.module, Document(op.context), "")
            if not op.is_equivalent(original):
                message = "has changed, but the VJP in its file has not: gradients are those of the original"
                op.context.diagnostics.emit(op.diagnostic(message, Severity.WARNING))
        return data


serializer = ExportSerializer()
