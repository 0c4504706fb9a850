"""VHLO in bytecode. Its ops, types and attributes are turned into plain ones as they are read."""

from __future__ import annotations

from functools import cache

from mlir_builtin import UnrealizedConversionCastOp
from mlir_bytecode import EntryWriter, StoredOp
from mlir_core import Attribute, Operation, Type
from mlir_dialects import func
from mlir_stablehlo.files.encodings import drop_empty_dictionaries
from mlir_stablehlo.files.fields import TableEncoding
from mlir_stablehlo.files.vhlo.entries import ATTRIBUTE_FIELDS, TYPE_FIELDS, VersionedAttr, VersionedType, code_of
from mlir_stablehlo.files.vhlo.properties import Attributes, read_properties, stored_keys
from mlir_stablehlo.files.vhlo.versions import NEWEST, REVISIONS
from mlir_stablehlo.stablehlo import ReturnOp, stablehlo

OPS: dict[str, type[Operation]] = {**stablehlo.ops, "func": func.FuncOp, "call": func.CallOp}
"""By their names in VHLO, without the suffix."""


@cache
def _stored_op(name: str) -> StoredOp:
    mnemonic, _, number = name.removeprefix("vhlo.").rpartition("_v")
    revision = REVISIONS.get(mnemonic)
    if mnemonic not in OPS or number not in (("1", "2") if revision else ("1",)):
        raise ValueError(f"'{name}' is not an op of StableHLO {NEWEST} or before")
    cls = OPS[mnemonic]
    implied, removed = (revision.added, revision.removed) if revision and number == "1" else ({}, None)
    keys = sorted({*stored_keys(cls), *filter(None, [removed])} - implied.keys())

    def convert(attributes: Attributes) -> Attributes:
        if missing := [key for key in keys if key not in attributes]:
            raise ValueError(f"it needs the attribute '{missing[0]}'")
        stored = {key: attributes.pop(key) for key in keys}
        return attributes | read_properties(cls, {**implied, **stored})

    return StoredOp(cls.name, keys, convert)


class _VhloEncoding(TableEncoding):
    def stored_op(self, name: str) -> StoredOp:
        return _stored_op(name)

    def adopt(self, op: Operation) -> None:
        """VHLO has one op for both returns, and casts between its own types and the builtin ones."""
        drop_empty_dictionaries(op)
        for each in list(op.walk()):
            if isinstance(each, ReturnOp) and isinstance(each.parent_op, func.FuncOp) and not each.regions:
                replace(each, func.ReturnOp.create(each.operands, each.result_types, attributes=each.attributes))
            elif isinstance(each, UnrealizedConversionCastOp) and _is_identity(each):
                each.results[0].replace_uses(each.operands[0])
                each.erase()

    def write_attribute(self, attribute: Attribute, writer: EntryWriter) -> bool:
        if not isinstance(attribute, VersionedAttr) or (code := code_of(attribute.plain)) is None:
            return False
        writer.write_varint(code)
        ATTRIBUTE_FIELDS[code].write(writer, attribute.plain)
        return True

    def write_type(self, type: Type, writer: EntryWriter) -> bool:
        if not isinstance(type, VersionedType) or (code := code_of(type.plain)) is None:
            return False
        writer.write_varint(code)
        TYPE_FIELDS[code].write(writer, type.plain)
        return True


def _is_identity(cast: Operation) -> bool:
    if len(cast.operands) != 1 or len(cast.results) != 1 or cast.regions:
        return False
    return cast.operands[0].type is cast.results[0].type and cast.operands[0] is not cast.results[0]


def replace(old: Operation, new: Operation) -> None:
    """Put `new` in the place of `old`, with its location and its regions' blocks."""
    assert old.block is not None
    new.location = old.location
    old.block.insert(new, old)
    for source, target in zip(old.regions, new.regions, strict=True):
        target.take_blocks(source)
    for result, replacement in zip(old.results, new.results, strict=True):
        result.replace_uses(replacement)
    old.erase()


encoding = _VhloEncoding(ATTRIBUTE_FIELDS, TYPE_FIELDS)
