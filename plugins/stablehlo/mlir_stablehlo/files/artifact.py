"""StableHLO's portable artifacts: bytecode in the VHLO of one version, which the header names."""

from __future__ import annotations

import re
from typing import Any

from mlir_core import Context, Document, MLIRError, Operation, Serializer
from mlir_stablehlo.files.vhlo.versions import BYTECODE_VERSIONS, NEWEST, OLDEST, Version

_PRODUCER = "StableHLO_v"
_HEADER = re.compile(rb"ML\xefR.%b([0-9.]{1,40})\0" % _PRODUCER.encode(), re.DOTALL)
_DEFAULT_TARGET = Version(1, 16)
"""What JAX 0.10 writes."""


def _bytecode(context: Context) -> Any:
    return context.plugins.require("serializers", "bytecode").load()


def _is_known(version: Version) -> bool:
    return OLDEST <= version._replace(patch=0) <= NEWEST


def _target(op: Operation) -> Version:
    """The version that the user chose, or else that of the file which `op` came from."""
    if not (chosen := op.context.options["stablehlo-target-version"]):
        found: Version = op.document.tables.get(Version, _DEFAULT_TARGET) if op.document else _DEFAULT_TARGET
        return found if _is_known(found) else NEWEST
    if (version := Version.parse(str(chosen))) is None or not _is_known(version):
        raise MLIRError(f"--stablehlo-target-version must be from {OLDEST} to {NEWEST}, but is '{chosen}'")
    return version


class ArtifactSerializer(Serializer):
    def read(self, data: memoryview, document: Document, name: str) -> Operation:
        header = _HEADER.match(data)
        version = Version.parse(header[1].decode()) if header else None
        if version is not None:
            document.tables[Version] = version
        try:
            op: Operation = _bytecode(document.context).read(data, document, name)
        except MLIRError as error:
            if version is not None and not _is_known(version):
                error.diagnostics[
                    0
                ].message += f" (the file is for StableHLO {version}; {OLDEST} to {NEWEST} are known)"
            raise
        return op

    def write(self, op: Operation) -> bytes:
        from mlir_stablehlo.files.vhlo.writer import versioned_copy

        target = _target(op)
        bytecode_version = max(number for since, number in BYTECODE_VERSIONS.items() if since <= target)
        data: bytes = _bytecode(op.context).write(versioned_copy(op, target), bytecode_version, f"{_PRODUCER}{target}")
        return data


serializer = ArtifactSerializer()
