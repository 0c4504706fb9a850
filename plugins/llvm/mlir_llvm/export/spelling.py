"""How LLVM IR spells names, strings, types and the constants that attributes hold."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from mlir_builtin import (
    ArrayAttr,
    DenseElementsAttr,
    ElementsAttr,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    StringAttr,
    SymbolRefAttr,
    VectorType,
)
from mlir_core import Attribute, Operation, OptionalProperty, Property, Severity, Type
from mlir_core.support import encode_text, spell_decimal
from mlir_llvm import llvm

_PLAIN_NAME = re.compile(r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")
_ESCAPED = [chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\' else f"\\{byte:02X}" for byte in range(256)]
_FLOATS = {"bf16": "bfloat", "f16": "half", "f32": "float", "f64": "double", "f80": "x86_fp80", "f128": "fp128"}
_TRANSLATED_DIALECTS = ("llvm.", "nvvm.", "rocdl.", "omp.", "acc.", "xevm.", "spirv.")
"""The discardable attributes of these mean something in LLVM IR. Those of other dialects do not."""


class Unwritable(Exception):
    """What LLVM IR cannot hold, or the writer cannot put there. The message follows the name of the op."""


def quoted(text: str | bytes) -> str:
    return '"' + "".join([_ESCAPED[byte] for byte in (encode_text(text) if isinstance(text, str) else text)]) + '"'


def name(sigil: str, text: str) -> str:
    if not text or "\0" in text:
        raise Unwritable(f"has the name {quoted(text)}, but a name in LLVM IR is not empty and holds no zero byte")
    return sigil + (text if _PLAIN_NAME.fullmatch(text) else quoted(text))


def words(*parts: object) -> str:
    """The parts that are present, with spaces between them."""
    return " ".join([str(part) for part in parts if part])


def commas(parts: Iterable[object]) -> str:
    return ", ".join([str(part) for part in parts if part])


class Reading:
    """An op, of which it remembers what was asked. Whatever else the op says is then an error, and never dropped."""

    def __init__(self, op: Operation) -> None:
        self.op, self._read = op, set[str]()

    def __getattr__(self, field: str) -> Any:
        self._read.add(field)
        return getattr(self.op, field, None)

    def attribute(self, key: str) -> Any:
        self._read.add(key)
        return self.op.attributes.get(key)

    def warn(self, message: str) -> None:
        """Report that a hint is lost, which does not change what the program does."""
        self.op.context.diagnostics.emit(self.op.diagnostic(f"'{self.op.name}' op {message}", Severity.WARNING))

    def skip(self, message: str) -> None:
        """Leave the whole op out, with a warning."""
        self.warn(message)
        self._read.update(field for field, _ in properties_of(type(self.op)))

    def finish(self) -> None:
        for field, key in properties_of(type(self.op)):
            if field not in self._read and self.op.properties.get(key) is not None:
                raise Unwritable(f"has the property '{key}', which cannot be written as LLVM IR")
        for key in self.op.attributes:
            if key not in self._read and key.startswith(_TRANSLATED_DIALECTS):
                raise Unwritable(f"has the attribute '{key}', which cannot be written as LLVM IR")


@cache
def fields_of(kind: type[Operation]) -> dict[str, Any]:
    return {
        key: it
        for base in reversed(kind.__mro__)
        for key, it in vars(base).items()
        if hasattr(it, "kind") and not isinstance(it, type)
    }


@cache
def properties_of(kind: type[Operation]) -> list[tuple[str, str]]:
    return [(field, it.key) for field, it in fields_of(kind).items() if isinstance(it, Property | OptionalProperty)]


class Speller:
    """Spells types and constants, and collects the named structs that they mention."""

    def __init__(self) -> None:
        self.structs: dict[str, str] = {}
        self._types: dict[Type, str] = {}

    def type(self, type: Any) -> str:
        if type not in self._types:
            self._types[type] = self._spell_type(type)
        return self._types[type]

    def _spell_type(self, type: Any) -> str:
        match type:
            case IntegerType() if type.width:
                return f"i{type.width}"
            case FloatType() if type.name in _FLOATS:
                return _FLOATS[type.name]
            case llvm.PointerType():
                return words("ptr", type.address_space and f"addrspace({type.address_space})")
            case VectorType() if type.rank == 1:
                return f"<{'vscale x ' * type.is_scalable}{type.shape[0]} x {self.type(type.element_type)}>"
            case llvm.ArrayType():
                return f"[{type.count} x {self.type(type.element_type)}]"
            case llvm.StructType() if type.identifier is not None:
                self._types[type] = spelled = name("%", type.identifier)
                self.structs[spelled] = _braced(type, map(self.type, type.fields)) if type.has_body else "opaque"
                return spelled
            case llvm.StructType():
                return _braced(type, map(self.type, type.fields))
            case llvm.FunctionType():
                return f"{self.type(type.result)} ({commas([*map(self.type, type.inputs), type.is_variadic * '...'])})"
            case llvm.TargetExtType():
                parameters = [*map(self.type, type.type_parameters), *map(str, type.integer_parameters)]
                return f"target({commas([quoted(type.name), *parameters])})"
        if type.dialect is llvm.llvm:
            return str(type.mnemonic)
        raise Unwritable(f"uses the type {type}, which LLVM IR lacks")

    def aggregate(self, type: Any, members: Sequence[str]) -> str:
        """A constant array, vector or struct, of members that are spelled without their types."""
        typed = (f"{self.type(part)} {member}" for part, member in zip(member_types(type), members, strict=True))
        if isinstance(type, llvm.StructType):
            return _braced(type, typed)
        return f"[{commas(typed)}]" if isinstance(type, llvm.ArrayType) else f"<{commas(typed)}>"

    def constant(self, value: Attribute, type: Any) -> str:
        match value:
            case llvm.ZeroAttr():
                return "null" if isinstance(type, llvm.PointerType) else "zeroinitializer"
            case llvm.UndefAttr() | llvm.PoisonAttr():
                return str(value.mnemonic)
            case IntegerAttr() if isinstance(type, IntegerType):
                return number(value.unsigned_value if value.type.width == 1 else value.value, type)
            case FloatAttr() if getattr(type, "width", None) == value.type.width:
                return number(value.bits, type)
            case StringAttr():
                return "c" + quoted(value.value)
            case SymbolRefAttr() if isinstance(type, llvm.PointerType):
                return name("@", value.leaf)
            case ArrayAttr() if len(parts := member_types(type)) == len(value):
                return self.aggregate(type, [*map(self.constant, value, parts)])
        if (elements := ElementsAttr.of(value)) is None:
            raise Unwritable(f"has a constant that cannot be written as a {type}: {value}")
        return self._elements(elements, type)

    def _elements(self, elements: Any, type: Any) -> str:
        if not isinstance(elements, DenseElementsAttr):
            if (array := elements.try_values()) is None:
                raise Unwritable("has a value whose elements are not at hand")
            elements = DenseElementsAttr.from_numpy(array, elements.shaped_type)
        given = elements.shaped_type.element_type
        if elements.is_splat and isinstance(splat := elements.splat_attribute, IntegerAttr | FloatAttr):
            return self._splat(splat, type)
        bits = elements.element_bits
        scalars = [part for pair in bits for part in pair] if bits and isinstance(bits[0], tuple) else bits
        if isinstance(given, IntegerType) and not given.is_unsigned and given.width > 1:
            scalars = [it - (it >> given.width - 1 << given.width) for it in scalars]
        rest = iter(scalars)
        spelled = self._nested(rest, type)
        if next(rest, None) is not None:
            raise Unwritable(f"has more elements than a {type} holds")
        return spelled

    def _splat(self, value: Attribute, type: Any) -> str:
        if isinstance(type, VectorType):
            return f"splat ({self.type(type.element_type)} {self.constant(value, type.element_type)})"
        if not isinstance(type, llvm.ArrayType):
            return self.constant(value, type)
        if not (value.bits if isinstance(value, FloatAttr) else value.value):  # type: ignore[attr-defined]
            return "zeroinitializer"
        return self.aggregate(type, [self._splat(value, type.element_type)] * type.count)

    def _nested(self, scalars: Iterator[int], type: Any) -> str:
        if isinstance(type, IntegerType | FloatType):
            if (bits := next(scalars, None)) is None:
                raise Unwritable("has fewer elements than its type holds")
            return number(bits, type)
        return self.aggregate(type, [self._nested(scalars, part) for part in member_types(type)])


def member_types(type: Any) -> Sequence[Type]:
    if isinstance(type, llvm.StructType):
        return type.fields
    if not isinstance(type, llvm.ArrayType | VectorType):
        raise Unwritable(f"has a constant with several elements, but the type {type}")
    return [type.element_type] * (type.count if isinstance(type, llvm.ArrayType) else type.shape[0])


def _braced(type: llvm.StructType, members: Iterable[str]) -> str:
    inner = words("{", commas(members), "}")
    return f"<{inner}>" if type.is_packed else inner


def number(bits: int, type: Any) -> str:
    """An integer, or the float with these bits. Floats are hexadecimal, so that each bit is kept."""
    bits %= 1 << type.width
    if isinstance(type, IntegerType):
        return (
            ("false", "true")[bits] if type.width == 1 else spell_decimal(bits - (bits >> type.width - 1 << type.width))
        )
    if type.name == "f32":  # It is spelled as the double of the same value, and a NaN keeps its payload.
        if bits >> 23 & 0xFF == 0xFF:
            bits = bits >> 31 << 63 | 0x7FF << 52 | (bits & 0x7FFFFF) << 29
        else:
            (bits,) = struct.unpack("Q", struct.pack("d", *struct.unpack("f", struct.pack("I", bits))))
    if type.name == "f128":
        return f"0xL{bits & (1 << 64) - 1:016X}{bits >> 64:016X}"
    prefix, digits = {"f16": ("H", 4), "bf16": ("R", 4), "f80": ("K", 20)}.get(type.name, ("", 16))
    return f"0x{prefix}{bits:0{digits}X}"
