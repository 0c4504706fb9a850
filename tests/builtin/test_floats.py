import math
import pickle
import random
import re
from fractions import Fraction

import numpy as np
import pytest

from mlir_builtin import (
    ArrayAttr,
    ComplexType,
    DenseArrayAttr,
    DenseElementsAttr,
    FloatAttr,
    FloatType,
    RankedTensorType,
    SparseElementsAttr,
    f32,
    i64,
)
from mlir_builtin.floats import FLOAT_FORMATS, FloatFormat
from mlir_core import Context
from mlir_dialects import complex

every_format = pytest.mark.parametrize("form", FLOAT_FORMATS.values(), ids=FLOAT_FORMATS)


def sample_bits(form):
    """Every pattern of a narrow format; of a wide one, the edges, random patterns and short decimals."""
    if form.width <= 8:
        return list(range(1 << form.width))
    rng = random.Random(form.name)
    edges = [0, (1 << form.width) - 1, form.from_float(math.inf), *(1 << bit for bit in range(form.width))]
    decimals = [rng.randrange(10 ** rng.randint(1, 9)) * Fraction(10) ** rng.randint(-12, 8) for _ in range(200)]
    return edges + [rng.getrandbits(form.width) for _ in range(100)] + [form.from_fraction(x) for x in decimals]


def sample_floats(form):
    """The ties between neighbouring values, and the doubles on both sides of them."""
    ties = [(form.to_float(bits) + form.to_float(bits ^ 1)) / 2 for bits in sample_bits(form)]
    near = [x for tie in ties for x in (math.nextafter(tie, 0), tie, math.nextafter(tie, 2 * tie))]
    return [x for x in near if math.isfinite(x)] + [0.0, 1e-320, 65519.9, 65520.0, 3.4028235e38, 3.4028236e38, 1e300]


@every_format
def test_parsing_and_spelling_agree_with_llvm(form, mlir_opt):
    cases = [(f"0x{bits:X}", bits) for bits in sample_bits(form)]
    cases += [(text, form.parse(text)) for text in (f"{value:.17e}" for value in sample_floats(form))]
    values = ", ".join(f"{text} : {form.name}" for text, _ in cases)
    printed = re.search(r"\[(.*)\]", mlir_opt(f"module attributes {{test.values = [{values}]}} {{}}"))[1]
    for (_, bits), each in zip(cases, printed.split(", "), strict=True):
        theirs = each.split()[0]
        reads_back = (form.parse(theirs) if "." in theirs else int(theirs, 16)) == bits
        assert reads_back or form.width > 64
        assert form.spell(bits) == (theirs if reads_back else f"0x{bits:X}")


@every_format
def test_every_attribute_reads_back_to_the_same_bits(form):
    type, context = FloatType(form.name), Context()
    patterns = sample_bits(form)[:400]
    numbers = [FloatAttr.from_bits(bits, type) for bits in patterns]
    attributes = [ArrayAttr(numbers), *map(complex.NumberAttr, numbers[::2], numbers[1::2])]
    attributes += [DenseElementsAttr.splat(number, RankedTensorType((2,), type)) for number in numbers[::8]]
    # More than a hundred elements print as one string of hex.
    for chunk in [patterns, *(patterns[start : start + 100] for start in range(0, len(patterns), 100))]:
        count, pairs = len(chunk), [*zip(chunk, reversed(chunk), strict=True)]
        dense = DenseElementsAttr.from_bits(chunk, RankedTensorType((count,), type))
        indices = DenseElementsAttr(range(count), RankedTensorType((count, 1), i64))
        attributes += [dense, SparseElementsAttr(indices, dense, RankedTensorType((500,), type))]
        attributes.append(DenseElementsAttr.from_bits(pairs, RankedTensorType((count,), ComplexType(type))))
        if form.width % 8 == 0:
            attributes.append(DenseArrayAttr.from_bits(chunk, type))
    for attribute in attributes:
        assert context.parse_attribute(str(attribute)) is attribute


@pytest.mark.parametrize("form", [form for form in FLOAT_FORMATS.values() if form.width <= 8], ids=repr)
def test_a_format_includes_another_if_it_has_all_its_values(form):
    values = [*map(form.to_float, range(1 << form.width))]
    for other in FLOAT_FORMATS.values():
        assert other.includes(form) == all(repr(other.to_float(other.from_float(x))) == repr(x) for x in values)


@pytest.mark.parametrize(("name", "exponent_bits"), [("f16", 5), ("bf16", 8), ("f32", 8), ("f64", 11)])
def test_fast_paths_agree_with_the_general_one(name, exponent_bits):
    fast = FLOAT_FORMATS[name]
    general = FloatFormat(name, exponent_bits, fast.precision)
    for value in [*sample_floats(fast), math.inf, math.nan]:
        assert fast.from_float(value) == general.from_float(value)
        assert fast.from_float(-value) == general.from_float(-value)
    for bits in sample_bits(fast):
        assert fast.spell(bits) == general.spell(bits)
        assert fast.to_float(bits).hex() == general.to_float(bits).hex()


@every_format
def test_finite_values_survive_exact_conversions(form):
    widest = FLOAT_FORMATS["f128"]
    for bits in sample_bits(form):
        if form.is_nan(bits) or form.is_infinite(bits):
            assert not math.isfinite(form.to_float(bits))
            assert form.is_nan(bits) == math.isnan(form.to_float(bits))
            with pytest.raises(ValueError, match="not a finite"):
                form.to_fraction(bits)
            continue
        exact = form.to_fraction(bits)
        assert form.is_zero(bits) == (exact == 0)
        assert widest.to_fraction(form.convert(bits, widest)) == exact
        again = form.from_fraction(exact, negative_zero=form.is_negative(bits))
        assert (form.to_fraction(again), form.is_negative(again)) == (exact, form.is_negative(bits))


@pytest.mark.parametrize(
    ("name", "literal", "spelling"),
    [
        ("f32", "1.0", "1.000000e+00"),
        ("f32", "-0.0", "-0.000000e+00"),
        ("f32", "3.14159265", "3.14159274"),
        ("f32", "1.0e-4", "9.99999974E-5"),
        ("f32", "16777216.0", "0x4B800000"),
        ("f32", "-1.0e39", "0xFF800000"),
        ("f64", "0.7", "0.69999999999999996"),
        ("f64", "1.0e99999999999999999999", "0x7FF0000000000000"),
        pytest.param("f64", "1." + "0" * 100_000 + "1", "1.000000e+00", id="very long"),
        ("f80", "0.1", "0.100000000000000005551"),
        ("f8E4M3FN", "-1000.0", "0xFF"),
        ("f8E4M3FNUZ", "1000.0", "0x80"),
        ("f8E4M3FNUZ", "-0.0", "0.000000e+00"),
        ("f4E2M1FN", "1000.0", "6.000000e+00"),
    ],
)
def test_known_spellings(name, literal, spelling):
    form = FLOAT_FORMATS[name]
    assert form.spell(form.parse(literal)) == spelling


@pytest.mark.parametrize(
    ("source", "bits", "target", "expected"),
    [
        ("f16", 0xFC01, "f32", 0xFFC02000),
        ("f8E4M3FN", 0xFF, "f32", 0xFFF00000),
        ("f8E5M2FNUZ", 0x80, "f32", 0x7FC00000),
        ("f32", 0x7F800001, "bf16", 0x7FC0),
        ("f32", 0x7FC00000, "f80", 0x7FFF_C000_0000_0000_0000),
        ("f32", 0x7F800000, "f8E4M3FN", 0x7F),
        ("f32", 0x7FC00000, "f8E5M2FNUZ", 0x80),
        ("f32", 0xFF800000, "f4E2M1FN", 0x8),
    ],
)
def test_converting_nans_and_infinities(source, bits, target, expected):
    assert FLOAT_FORMATS[source].convert(bits, FLOAT_FORMATS[target]) == expected


def test_a_fraction_is_rounded_only_once():
    just_above_a_tie = 1 + Fraction(1, 2**24) + Fraction(1, 3**100)
    assert FLOAT_FORMATS["f32"].from_fraction(just_above_a_tie) == 0x3F800001
    assert FloatAttr(just_above_a_tie, f32).bits == 0x3F800001


def test_a_numpy_integer_is_rounded_only_once():
    just_above_a_tie = np.int64(2**60 + 2**36 + 1)
    assert FloatAttr(just_above_a_tie, f32).value == 2**60 + 2**37
    assert DenseArrayAttr([just_above_a_tie], f32).elements == (2**60 + 2**37,)


@every_format
def test_pickling_keeps_identity(form):
    assert pickle.loads(pickle.dumps(form)) is form
