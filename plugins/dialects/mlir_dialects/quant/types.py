"""The base of the quantized types, and those that have no scale yet."""

from __future__ import annotations

import re
from typing import Any, Self

from mlir_builtin import FloatType, IntegerType
from mlir_core import AttributeParser, AttributePrinter, OptionalParameter, Parameter, Type
from mlir_dialects.common.quantization import QuantizedLike
from mlir_dialects.quant.dialect import quant

MAX_STORAGE_WIDTH = 32
_UNSIGNED = re.compile(r"u([0-9]{1,4})\b")


class QuantizedType(Type):
    """The base of all types of the dialect."""

    def check_container(self, container: Type) -> None:
        """Hook: raise `ValueError` unless this type suits `container`, a tensor of it or else itself."""


def storage_range(storage_type: IntegerType, is_signed: bool) -> tuple[int, int]:
    """The least and the greatest integer that `storage_type` holds."""
    count = 1 << min(storage_type.width, MAX_STORAGE_WIDTH)
    return (-(count // 2), count // 2 - 1) if is_signed else (0, count - 1)


class StoredQuantizedType(QuantizedType, QuantizedLike):
    """A quantized type that says how it is stored, as in `u8<1:255>`."""

    storage_type = Parameter(IntegerType)
    is_signed = Parameter(bool)
    storage_min = Parameter(int)
    storage_max = Parameter(int)

    @classmethod
    def _intern_with_storage(
        cls,
        storage_type: IntegerType,
        *parameters: Any,
        is_signed: bool | None = None,
        storage_min: int | None = None,
        storage_max: int | None = None,
    ) -> Self:
        if not isinstance(storage_type, IntegerType):
            raise ValueError(f"a quantized type is stored as an integer, not as {storage_type}")
        signed = not storage_type.is_unsigned if is_signed is None else bool(is_signed)
        least, greatest = storage_range(storage_type, signed)
        bounds = (least if storage_min is None else storage_min, greatest if storage_max is None else storage_max)
        # `ui8` prints as `u8` and `si8` as `i8`, which both read back signless.
        return cls.intern(IntegerType(storage_type.width), signed, *map(int, bounds), *parameters)

    def verify(self) -> None:
        if not 0 < self.storage_type.width <= MAX_STORAGE_WIDTH:
            raise ValueError(f"a storage type has 1 to {MAX_STORAGE_WIDTH} bits, not {self.storage_type.width}")
        least, greatest = storage_range(self.storage_type, self.is_signed)
        if not least <= self.storage_min < self.storage_max <= greatest:
            given = f"{self.storage_min}:{self.storage_max}"
            raise ValueError(f"the storage range must rise and lie within {least}:{greatest}, but is {given}")

    def _print_storage(self, printer: AttributePrinter) -> None:
        printer.write("i" if self.is_signed else "u", self.storage_type.width)
        if (self.storage_min, self.storage_max) != storage_range(self.storage_type, self.is_signed):
            printer.write("<", self.storage_min, ":", self.storage_max, ">")


def parse_storage(parser: AttributeParser) -> dict[str, Any]:
    """`i8` or `u8<1:255>`, as keyword arguments for a constructor."""
    storage: dict[str, Any]
    if unsigned := parser.match(_UNSIGNED):
        storage = {"storage_type": IntegerType(int(unsigned[1])), "is_signed": False}
    else:
        at, type = parser.position, parser.parse_optional_type()
        if not isinstance(type, IntegerType):
            raise parser.error("expected a storage type such as 'i8' or 'u8'", at)
        storage = {"storage_type": type}
    if parser.accept("<"):
        storage["storage_min"] = parser.parse_integer()
        parser.expect(":")
        storage["storage_max"] = parser.parse_integer()
        parser.expect(">")
    return storage


@quant.type("any")
class AnyQuantizedType(StoredQuantizedType):
    """`!quant.any<i8:f32>`: quantized in a way that is not yet chosen."""

    expressed_type = OptionalParameter(FloatType)

    def __new__(cls, storage_type: IntegerType, expressed_type: FloatType | None = None, **storage: Any) -> Self:
        return cls._intern_with_storage(storage_type, expressed_type, **storage)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        storage = parse_storage(parser)
        expressed_type = parser.parse_type_of(FloatType) if parser.accept(":") else None
        parser.expect(">")
        return cls(expressed_type=expressed_type, **storage)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<")
        self._print_storage(printer)
        if self.expressed_type is not None:
            printer.write(":", self.expressed_type)
        printer.write(">")


@quant.type("calibrated")
class CalibratedQuantizedType(QuantizedType):
    """`!quant.calibrated<f32<-1.0:1.0>>`: floats whose range was measured, so that a scale can be chosen."""

    expressed_type = Parameter(FloatType)
    min = Parameter(float)
    max = Parameter(float)

    def verify(self) -> None:
        if self.max <= self.min:
            raise ValueError(f"a calibrated range must rise, but is {self.min}:{self.max}")

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        expressed_type = parser.parse_type_of(FloatType)
        parser.expect("<")
        least = parser.parse_float()
        parser.expect(":")
        greatest = parser.parse_float()
        parser.expect(">", ">")
        return cls(expressed_type, least, greatest)

    def print(self, printer: AttributePrinter) -> None:
        # By name, since an alias would take the range for its body.
        printer.write(f"<{self.expressed_type.name}<", self.min, ":", self.max, ">>")
