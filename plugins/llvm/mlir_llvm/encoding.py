"""LLVM's bytecode for the `llvm` dialect: most debug info and loop annotations have encodings, the rest is text."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from mlir_builtin import IntegerAttr, StringAttr, false, true
from mlir_bytecode import DialectEncoding, EntryReader, EntryWriter
from mlir_core import Attribute, OptionalParameter, Parameter, TupleOf
from mlir_llvm.llvm import debug_info as di
from mlir_llvm.llvm.dwarf import DwarfName
from mlir_llvm.llvm.metadata import LoopAnnotationAttr

_CLASSES: tuple[type[Attribute], ...] = (
    di.DIBasicTypeAttr, di.DICompileUnitAttr, di.DICompositeTypeAttr, di.DIDerivedTypeAttr, di.DIExpressionElemAttr,
    di.DIExpressionAttr, di.DIFileAttr, di.DIGlobalVariableAttr, di.DIGlobalVariableExpressionAttr,
    di.DIImportedEntityAttr, di.DILabelAttr, di.DILexicalBlockAttr, di.DILexicalBlockFileAttr, di.DILocalVariableAttr,
    di.DINamespaceAttr, di.DISubprogramAttr, di.DISubrangeAttr, di.DISubroutineTypeAttr, LoopAnnotationAttr,
)  # fmt: skip
"""By their codes. Each stores its parameters in order, in a form that follows from their declarations."""
_CODES = {cls: code for code, cls in enumerate(_CLASSES)}
_LEFT_OUT = "split_debug_filename"
"""The one parameter that LLVM's encodings have no room for."""


class _Codec(NamedTuple):
    read: Callable[[EntryReader], Any]
    write: Callable[[EntryWriter, Any], object]


def _converted(codec: _Codec, decode: Callable[[Any], Any], encode: Callable[[Any], Any]) -> _Codec:
    return _Codec(lambda reader: decode(codec.read(reader)), lambda writer, value: codec.write(writer, encode(value)))


def _plain(kind: str) -> _Codec:
    read, write = f"read_{kind}", f"write_{kind}"
    return _Codec(lambda reader: getattr(reader, read)(), lambda writer, value: getattr(writer, write)(value))


_NUMBER, _OPTIONAL_ATTRIBUTE = _plain("varint"), _plain("optional_attribute")


def _boxed(cls: type[StringAttr | IntegerAttr], box: Callable[[Any], Attribute], unbox: type[Any]) -> _Codec:
    """An optional string or boolean, which is stored as an attribute."""

    def decode(attribute: Any) -> Any:
        if attribute is not None and not isinstance(attribute, cls):
            raise ValueError(f"expected {cls.__name__}, but got {attribute!r}")
        return None if attribute is None else unbox(attribute.value)

    return _converted(_OPTIONAL_ATTRIBUTE, decode, lambda value: None if value is None else box(value))


_OPTIONAL = {
    str: _boxed(StringAttr, StringAttr, str),
    bool: _boxed(IntegerAttr, lambda value: true if value else false, bool),
    int: _converted(_NUMBER, lambda n: n >> 1 if n & 1 else None, lambda n: 0 if n is None else n << 1 | 1),
}
_REQUIRED = {str: _plain("string"), bool: _plain("bool")}


def _dwarf(kind: DwarfName) -> _Codec:
    def decode(code: int) -> str | None:
        if code and code not in kind.names:
            raise ValueError(f"{code:#x} is not the code of {kind.description}")
        return kind.names[code] if code else None

    return _converted(_NUMBER, decode, lambda name: kind.codes.get(name, 0))


def _list(element: _Codec) -> _Codec:
    def read(reader: EntryReader) -> list[Any]:
        return reader.read_list(lambda: element.read(reader)) if reader.read_bool() else []

    def write(writer: EntryWriter, items: tuple[Any, ...]) -> None:
        writer.write_bool(bool(items))
        if items:
            writer.write_list(items, lambda item: element.write(writer, item))

    return _Codec(read, write)


def _codec(parameter: Parameter[Any]) -> _Codec:
    constraint = parameter.constraint
    if isinstance(constraint, DwarfName):
        return _dwarf(constraint)
    if isinstance(constraint, TupleOf):
        return _list(_NUMBER if constraint.element.storage is int else _OPTIONAL_ATTRIBUTE)
    if isinstance(parameter, OptionalParameter):
        return _OPTIONAL.get(constraint.storage, _OPTIONAL_ATTRIBUTE)
    if issubclass(constraint.storage, Attribute):
        return _plain("attribute")
    return _REQUIRED.get(constraint.storage) or _converted(_NUMBER, int, int)


@cache
def _codecs(cls: Any) -> dict[str, _Codec]:
    return {it.name: _codec(it) for it in cls.declared_parameters if it.name != _LEFT_OUT}


class _LLVMEncoding(DialectEncoding):
    def read_attribute(self, reader: EntryReader) -> Attribute:
        if (code := reader.read_varint()) >= len(_CLASSES):
            raise ValueError(f"the llvm dialect has no attribute with the code {code}")
        cls = _CLASSES[code]
        return cls(**{name: codec.read(reader) for name, codec in _codecs(cls).items()})

    def write_attribute(self, attribute: Attribute, writer: EntryWriter) -> bool:
        if type(attribute) not in _CODES or getattr(attribute, _LEFT_OUT, None) is not None:
            return False
        writer.write_varint(_CODES[type(attribute)])
        for name, codec in _codecs(type(attribute)).items():
            codec.write(writer, getattr(attribute, name))
        return True


encoding = _LLVMEncoding()
