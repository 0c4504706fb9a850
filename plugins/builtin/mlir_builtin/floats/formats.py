"""How each float format lays out its bits, and rounding into and between the formats."""

from __future__ import annotations

from math import copysign, inf, ldexp, nan
from numbers import Rational
from struct import Struct
from typing import TYPE_CHECKING, Literal, SupportsFloat

from mlir_builtin.floats.decimals import long_decimal, short_decimal

if TYPE_CHECKING:
    from collections.abc import Callable
    from fractions import Fraction

_DOUBLE = Struct("<d")
_DOUBLE_BITS = Struct("<Q")
# Six decimal digits identify any significand of this many bits, even when the last digit is off by one.
_SHORT_DECIMAL_PRECISION = 15


class FloatFormat:
    """One binary float format. Methods take and return values as bit patterns in ``range(2**width)``."""

    __slots__ = (
        "_fraction_bits",
        "_has_zero",
        "_infinity",
        "_largest",
        "_min_exponent",
        "_nan",
        "_sign",
        "name",
        "precision",
        "width",
    )

    def __init__(
        self,
        name: str,
        exponent_bits: int,
        precision: int,
        *,
        nan: Literal["ieee", "all ones", "negative zero", "none"] = "ieee",
        bias: int | None = None,
        signed: bool = True,
    ) -> None:
        self.name = name
        self.precision = precision
        self._fraction_bits = fraction_bits = precision - 1
        self.width = signed + exponent_bits + fraction_bits
        magnitudes = 1 << exponent_bits + fraction_bits
        self._sign = magnitudes if signed else 0
        self._has_zero = fraction_bits > 0
        if bias is None:
            bias = (1 << exponent_bits - 1) - 1
        # The power of two of the smallest value above zero.
        self._min_exponent = self._has_zero - bias - fraction_bits
        self._infinity: int | None = None
        self._nan: int | None = None
        self._largest = magnitudes - 1
        if nan == "ieee":
            self._infinity = magnitudes - (1 << fraction_bits)
            self._nan = self._infinity | 1 << fraction_bits - 1
            self._largest = self._infinity - 1
        elif nan == "all ones":
            self._nan = magnitudes - 1
            self._largest -= 1
        elif nan == "negative zero":
            self._nan = self._sign

    def __repr__(self) -> str:
        return f"FLOAT_FORMATS[{self.name!r}]"

    def __reduce__(self) -> tuple[Callable[[str], FloatFormat], tuple[str]]:
        return _format_named, (self.name,)

    @property
    def largest(self) -> int:
        """The bits of the greatest finite number."""
        return self._join(False, self._largest)

    def is_nan(self, bits: int) -> bool:
        """Tell whether `bits` is any of the format's NaNs."""
        magnitude = bits & ~self._sign
        return bits == self._nan or (magnitude > self._largest and magnitude != self._infinity)

    def is_infinite(self, bits: int) -> bool:
        """Tell whether `bits` is an infinity of either sign."""
        return bits & ~self._sign == self._infinity

    def is_zero(self, bits: int) -> bool:
        """Tell whether `bits` is a zero of either sign."""
        return self._has_zero and not bits & ~self._sign and bits != self._nan

    def is_normal(self, bits: int) -> bool:
        """Tell whether `bits` is finite, and neither zero nor subnormal."""
        parts = self._split(bits)
        return parts is not None and parts[0].bit_length() == self.precision

    def is_negative(self, bits: int) -> bool:
        """Tell whether the sign bit is set, also for zeros and NaNs."""
        return bits & self._sign != 0

    def includes(self, other: FloatFormat) -> bool:
        """Tell whether this format has every value of `other`: also its zeros, its infinities and a NaN."""
        if self.precision < other.precision or self._min_exponent > other._min_exponent:
            return False
        extremes = (other._join(True, each) for each in (0, other._largest, other._infinity or 0))
        keeps = all(self.convert(other.convert(bits, self), other) == bits for bits in extremes)
        return keeps and (self._nan is not None or other._nan is None)

    def from_float(self, value: float) -> int:
        """Round to the nearest value, ties to even.

        Overflow gives an infinity, failing that a NaN, failing that the largest value. A format without a sign or a
        zero takes the magnitude or its smallest value. One with only finite values turns an infinity or a NaN into
        zero, as LLVM does.
        """
        return _F64.convert(_DOUBLE_BITS.unpack(_DOUBLE.pack(value))[0], self)

    def from_number(self, value: SupportsFloat) -> int:
        """Round a real number of any Python or NumPy type. An integer or a fraction is not made a float first."""
        if isinstance(value, float) or not isinstance(value, Rational):
            return self.from_float(float(value))
        return self.from_fraction(value)

    def to_float(self, bits: int) -> float:
        """Return the value as a Python float. Only f80 and f128 round, and a NaN keeps just its sign."""
        if self.width > 64:
            return _F64.to_float(self.convert(bits, _F64))
        parts = self._split(bits)
        magnitude = ldexp(*parts) if parts else inf if self.is_infinite(bits) else nan
        return copysign(magnitude, -1.0 if bits & self._sign else 1.0)

    def from_fraction(self, value: Rational | int, negative_zero: bool = False) -> int:
        """Round an exact number once, as `from_float` does. `negative_zero` gives the sign when `value` is 0."""
        if not value.numerator:
            return self._round(negative_zero, 0, 0)
        return self._from_ratio(int(value.numerator), int(value.denominator))

    def _from_ratio(self, numerator: int, denominator: int) -> int:
        # Two spare bits and one that marks a remainder are all that rounding looks at.
        shift = max(0, self.precision + 2 + denominator.bit_length() - numerator.bit_length())
        quotient, remainder = divmod(abs(numerator) << shift, denominator)
        return self._round(numerator < 0, quotient << 1 | (remainder != 0), -shift - 1)

    def to_fraction(self, bits: int) -> Fraction:
        """Return the exact value. Raises ValueError for an infinity or a NaN."""
        from fractions import Fraction

        parts = self._split(bits)
        if parts is None:
            raise ValueError(f"{self.spell(bits)} is not a finite {self.name} value")
        significand, exponent = parts
        if bits & self._sign:
            significand = -significand
        return Fraction(significand << exponent) if exponent >= 0 else Fraction(significand, 1 << -exponent)

    def convert(self, bits: int, target: FloatFormat) -> int:
        """Round into `target`, as `from_float` does. A NaN turns quiet and keeps what fits of its payload."""
        if target is self:
            return bits
        negative = bits & self._sign != 0
        if parts := self._split(bits):
            return target._round(negative, *parts)
        if target._nan is None:
            return target._join(negative, 0)
        if self.is_infinite(bits):
            return target._overflow(negative)
        payload = 0
        if target._infinity is not None:
            fraction = bits & (1 << self._fraction_bits) - 1
            payload = fraction << target._fraction_bits >> self._fraction_bits
        # A NaN that sits in the place of -0 has no sign to pass on.
        return target._join(negative and bits != self._sign, target._nan | payload)

    def parse(self, spelling: str) -> int:
        """Read a decimal literal. As in LLVM it is rounded to f64 first, also for the wider formats."""
        return self.from_float(float(spelling))

    def spell(self, bits: int) -> str:
        """Write a value as MLIR does: in six digits if they identify it, else in full, else as its bits in hex.

        A decimal is read through f64, so a wider value that f64 lacks is in hex too. There LLVM loses bits.
        """
        if (parts := self._split(bits)) and (self.width <= 64 or self.from_float(self.to_float(bits)) == bits):
            significand, exponent = parts
            sign = "-" if bits & self._sign else ""
            if not significand:
                return sign + "0.000000e+00"
            short = sign + short_decimal(significand, exponent)
            if self.precision <= _SHORT_DECIMAL_PRECISION or self._reads_back(short, bits):
                return short
            if long := long_decimal(significand, exponent, self.precision):
                return sign + long
        return f"0x{bits:X}"

    def _reads_back(self, short: str, bits: int) -> bool:
        """Tell whether a six-digit spelling, rounded straight into this format, gives `bits`."""
        digits, _, exponent = short.partition("e")
        number, power = int(digits.replace(".", "")), int(exponent) - len(digits.partition(".")[2])
        return self._from_ratio(number * 10 ** max(power, 0), 10 ** max(-power, 0)) == bits

    def _split(self, bits: int) -> tuple[int, int] | None:
        """Return the magnitude as a significand and a power of two, or None if it is not finite."""
        magnitude = bits & ~self._sign
        if magnitude > self._largest or bits == self._nan:
            return None
        binade = (magnitude >> self._fraction_bits) - self._has_zero
        if binade < 0:
            return magnitude, self._min_exponent
        return (magnitude & (1 << self._fraction_bits) - 1) | 1 << self._fraction_bits, self._min_exponent + binade

    def _round(self, negative: bool, significand: int, exponent: int) -> int:
        """Return the value nearest to ``significand * 2**exponent``."""
        if not significand:
            return self._join(negative, 0)
        last_place = max(exponent + significand.bit_length() - self.precision, self._min_exponent)
        dropped = last_place - exponent
        if dropped <= 0:
            significand <<= -dropped
        else:
            significand = significand + (1 << dropped - 1) - 1 + (significand >> dropped & 1) >> dropped
        # The leading bit, and any carry from rounding, add into the exponent field.
        magnitude = (last_place - self._min_exponent << self._fraction_bits) + significand
        if magnitude and not self._has_zero:
            magnitude -= 1
        return self._overflow(negative) if magnitude > self._largest else self._join(negative, magnitude)

    def _overflow(self, negative: bool) -> int:
        return self._join(negative, self._infinity or self._nan or self._largest)

    def _join(self, negative: bool, magnitude: int) -> int:
        """Attach a sign, except to the zero of a format whose NaN has taken the place of -0."""
        return magnitude | self._sign if negative and (magnitude or self._nan != self._sign) else magnitude


class _NativeFormat(FloatFormat):
    """An IEEE format whose finite values `struct` converts for us."""

    __slots__ = ("_as_bits", "_as_float")

    def __init__(self, name: str, exponent_bits: int, precision: int, float_code: str, bits_code: str) -> None:
        super().__init__(name, exponent_bits, precision)
        self._as_float = Struct("<" + float_code)
        self._as_bits = Struct("<" + bits_code)

    def from_float(self, value: float) -> int:
        if value != value:  # What struct does to a NaN's payload depends on the Python version.
            return super().from_float(value)
        try:
            bits: int = self._as_bits.unpack(self._as_float.pack(value))[0]
        except OverflowError:
            return self._overflow(value < 0)
        return bits

    def to_float(self, bits: int) -> float:
        value: float = self._as_float.unpack(self._as_bits.pack(bits))[0]
        return value

    def _reads_back(self, short: str, bits: int) -> bool:
        # No six-digit decimal is near enough to an f32 tie for the detour through f64 to matter.
        return self.from_float(float(short)) == bits


class _BrainFormat(FloatFormat):
    """bf16, which is the upper half of an f32."""

    __slots__ = ()

    def from_float(self, value: float) -> int:
        single = _F32.from_float(value)
        # Rounding twice only goes wrong when the first step lands on a tie.
        if single & 0xFFFF == 0x8000 or value != value:
            return super().from_float(value)
        return single + 0x8000 >> 16

    def to_float(self, bits: int) -> float:
        return _F32.to_float(bits << 16)


class _ExtendedFormat(FloatFormat):
    """The x87 format, which stores its leading bit. `_split` takes that bit out and `_join` puts it in."""

    __slots__ = ()
    _LEADING = 1 << 63
    _EXPONENT = 0x7FFF << 64

    def __init__(self) -> None:
        super().__init__("f80", 15, 64)
        self.width += 1
        self._sign <<= 1

    def is_nan(self, bits: int) -> bool:
        return self._split(bits) is None and not self.is_infinite(bits)

    def is_infinite(self, bits: int) -> bool:
        return bits & ~self._sign == self._EXPONENT | self._LEADING

    def _split(self, bits: int) -> tuple[int, int] | None:
        field = bits & self._EXPONENT
        if field == self._EXPONENT or (field and not bits & self._LEADING):
            return None
        return bits & (1 << 64) - 1, self._min_exponent + max((field >> 64) - 1, 0)

    def _join(self, negative: bool, magnitude: int) -> int:
        field, fraction = divmod(magnitude, self._LEADING)
        return super()._join(negative, field << 64 | (self._LEADING if field else 0) | fraction)


def _format_named(name: str) -> FloatFormat:
    return FLOAT_FORMATS[name]


_F32 = _NativeFormat("f32", 8, 24, "f", "I")
_F64 = _NativeFormat("f64", 11, 53, "d", "Q")

FLOAT_FORMATS: dict[str, FloatFormat] = {
    each.name: each
    for each in (
        FloatFormat("f4E2M1FN", 2, 2, nan="none"),
        FloatFormat("f6E2M3FN", 2, 4, nan="none"),
        FloatFormat("f6E3M2FN", 3, 3, nan="none"),
        FloatFormat("f8E5M2", 5, 3),
        FloatFormat("f8E4M3", 4, 4),
        FloatFormat("f8E4M3FN", 4, 4, nan="all ones"),
        FloatFormat("f8E5M2FNUZ", 5, 3, nan="negative zero", bias=16),
        FloatFormat("f8E4M3FNUZ", 4, 4, nan="negative zero", bias=8),
        FloatFormat("f8E4M3B11FNUZ", 4, 4, nan="negative zero", bias=11),
        FloatFormat("f8E3M4", 3, 5),
        FloatFormat("f8E8M0FNU", 8, 1, nan="all ones", signed=False),
        _BrainFormat("bf16", 8, 8),
        _NativeFormat("f16", 5, 11, "e", "H"),
        FloatFormat("tf32", 8, 11),
        _F32,
        _F64,
        _ExtendedFormat(),
        FloatFormat("f128", 15, 113),
    )
}
