"""Each op on scalars and vectors, run on the edge cases of each type."""

import itertools
import math
import operator
from fractions import Fraction

import numpy as np
import pytest

from mlir_builtin import f16, f32, f64

DTYPES = {"i1": "?", "i8": "i1", "i16": "i2", "i32": "i4", "i64": "i8", "index": "i4"}
DTYPES |= {"f16": "f2", "f32": "f4", "f64": "f8"}
WIDTHS = {"i1": 1, "i8": 8, "i16": 16, "i32": 32, "i64": 64, "index": 32}
RELATIONS = {name: getattr(operator, name) for name in ("lt", "le", "gt", "ge", "eq", "ne")}


@pytest.fixture
def evaluate(run_kernel):
    """Runs statements on `%a` and `%b` in one kernel, and gives the last result of each, by its text."""

    def run(type, a, b, statements, lanes=1):
        def shaped(element):
            return f"vector<{lanes}x{element}>" if lanes > 1 else element

        kinds = sorted(set(statements.values()))
        rows = {kind: [text for text in statements if statements[text] == kind] for kind in kinds}
        count, source = len(a) // lanes, f"memref<?x{shaped(type)}>"
        arguments, body = (
            [f"%as: {source}", f"%bs: {source}"],
            [f"%{x} = memref.load %{x}s[%i] : {source}" for x in "ab"],
        )
        for kind in kinds:
            target = f"memref<{len(rows[kind])}x{count}x{shaped(kind)}>"
            arguments.append(f"%{kind}s: {target}")
            for row, text in enumerate(rows[kind]):
                name, pair = f"%{kind}_{row}", "extended" in text or "sincos" in text
                body.append(f"{name}{':2' * pair} = {text.replace('T', shaped(type)).replace('R', shaped(kind))}")
                body.append(f"{name}_row = arith.constant {row} : index")
                body.append(f"memref.store {name}{'#1' * pair}, %{kind}s[{name}_row, %i] : {target}")
        outputs = [np.zeros((len(rows[kind]), len(a)), DTYPES[kind]) for kind in kinds]
        found = run_kernel(", ".join(arguments), "\n".join(body), [a, b, *outputs], groups=count)[2:]
        return {
            text: array[row] for kind, array in zip(kinds, found, strict=True) for row, text in enumerate(rows[kind])
        }

    return run


def integer_rules(type):
    """For each statement, its result's type and its value from Python integers; `None` where that is undefined."""
    width = WIDTHS[type]
    least = -(1 << width - 1)

    def u(n):
        return n % (1 << width)

    def dividing(rule):
        return lambda a, b: rule(a, b) if b and (a, b) != (least, -1) else None

    def shifting(rule):
        return lambda a, b: rule(a, b) if u(b) < width else None

    def truncated(a, b):
        return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)

    binary = {
        "addi add": operator.add, "subi sub": operator.sub, "muli mul": operator.mul,
        "andi and": operator.and_, "ori or": operator.or_, "xori xor": operator.xor,
        "divsi divs": dividing(truncated), "remsi rems": lambda a, b: a - truncated(a, b) * b if b else None,
        "floordivsi floordivs": dividing(operator.floordiv), "ceildivsi ceildivs": dividing(lambda a, b: -(-a // b)),
        "divui divu": dividing(lambda a, b: u(a) // u(b)), "remui remu": dividing(lambda a, b: u(a) % u(b)),
        "ceildivui ceildivu": dividing(lambda a, b: -(-u(a) // u(b))),
        "maxsi maxs": max, "minsi mins": min,
        "maxui maxu": lambda a, b: max(u(a), u(b)), "minui minu": lambda a, b: min(u(a), u(b)),
        "shli shl": shifting(operator.lshift), "shrsi shrs": shifting(operator.rshift),
        "shrui shru": shifting(lambda a, b: u(a) >> b),
    }  # fmt: skip
    rules = {f"arith.{names.split()[0]} %a, %b : T": (type, rule) for names, rule in binary.items()}
    for name, relation in RELATIONS.items():
        for sign, read in [("", int)] if name in ("eq", "ne") else [("s", int), ("u", u)]:
            rule = "i1", lambda a, b, relation=relation, read=read: relation(read(a), read(b))
            rules[f"arith.cmpi {sign}{name}, %a, %b : T"] = rule
            if type == "index":
                rules[f"index.cmp {sign}{name}(%a, %b)"] = rule
    rules |= {
        "arith.mulsi_extended %a, %b : T": (type, lambda a, b: a * b >> width),
        "arith.mului_extended %a, %b : T": (type, lambda a, b: u(a) * u(b) >> width),
        "math.absi %a : T": (type, lambda a, b: abs(a)),
        "math.ctpop %a : T": (type, lambda a, b: u(a).bit_count()),
        "math.ctlz %a : T": (type, lambda a, b: width - u(a).bit_length()),
        "math.cttz %a : T": (type, lambda a, b: (a & -a).bit_length() - 1 if a else width),
    }
    if type == "index":
        rules |= {f"index.{names.split()[1]} %a, %b": (type, rule) for names, rule in binary.items()}
        rules["index.sizeof"] = (type, lambda a, b: 32)
        rules["index.constant -7"] = (type, lambda a, b: -7)
        rules["index.bool.constant true"] = ("i1", lambda a, b: 1)
        for cast, read in {"index.casts": int, "index.castu": u}.items():
            rules[f"{cast} %a : T to R"] = ("i64", lambda a, b, read=read: read(a))
        return rules
    rules["arith.addui_extended %a, %b : T, R"] = ("i1", lambda a, b: u(a) + u(b) >> width)
    rules["math.ipowi %a, %b : T"] = (
        type,
        lambda a, b: pow(a, abs(b), 1 << width) if b >= 0 or abs(a) == 1 else 0 if a else None,
    )
    rules["arith.index_cast %a : T to R"] = ("index", lambda a, b: a)
    rules["arith.index_castui %a : T to R"] = ("index", lambda a, b: u(a))
    rules["arith.sitofp %a : T to R"] = ("f64", lambda a, b: float(a))
    rules["arith.uitofp %a : T to R"] = ("f64", lambda a, b: float(u(a)))
    if width < 64:
        rules["arith.extsi %a : T to R"] = ("i64", lambda a, b: a)
        rules["arith.extui %a : T to R"] = ("i64", lambda a, b: u(a))
    if width > 1:
        rules["arith.trunci %a : T to R"] = ("i8" if width > 8 else "i1", lambda a, b: a)
    else:
        rules["arith.select %a, %b, %a : T, T"] = (type, lambda a, b: b if a else a)
    return rules


@pytest.mark.parametrize(("type", "lanes"), [*((type, 1) for type in WIDTHS), ("i32", 4), ("i1", 2)])
def test_integer_ops(type, lanes, evaluate):
    width = WIDTHS[type]
    half = 1 << width - 1
    edges = {
        (n + half) % (2 * half) - half for n in (0, 1, -1, 2, 3, -7, 7, half, half - 1, 0x5A3C_96E1_D2B4_7F68, 100, -6)
    }
    pairs = list(itertools.product(sorted(edges), repeat=2))
    pairs = pairs[: len(pairs) // lanes * lanes]
    rules = integer_rules(type)
    found = evaluate(type, *np.array(pairs).astype(DTYPES[type]).T, {text: rules[text][0] for text in rules}, lanes)
    wrong = {}
    for text, (kind, rule) in rules.items():
        for (a, b), got in zip(pairs, found[text].tolist(), strict=True):
            wanted = rule(a, b)
            if wanted is not None and ((got - wanted) % (1 << WIDTHS[kind]) if kind in WIDTHS else got != wanted):
                wrong[text] = (a, b, got, wanted)
    assert not wrong


def float_pairs(type, finite):
    values = [0.0, -0.0, np.inf, -np.inf, np.nan, *finite]
    return np.array(list(itertools.product(values, repeat=2)), DTYPES[type]).T


def signed_extreme(function, a, b, *, largest):
    negative = (np.logical_and if largest else np.logical_or)(np.signbit(a), np.signbit(b))
    return np.where((a == 0) & (b == 0), np.where(negative, -0.0, 0.0), function(a, b))


@pytest.mark.parametrize(("type", "lanes"), [("f16", 1), ("f32", 1), ("f64", 1), ("f32", 2)])
@np.errstate(all="ignore")
def test_exact_float_ops(type, lanes, evaluate):
    a, b = float_pairs(type, [1, -1, 0.5, -0.5, 2.5, -3.5, 0.1, 7, 1001.7, -60000, 0.49999997])
    unordered = np.isnan(a) | np.isnan(b)
    wanted = {
        "arith.addf %a, %b": a + b, "arith.subf %a, %b": a - b, "arith.mulf %a, %b": a * b, "arith.divf %a, %b": a / b,
        "arith.negf %a": -a, "arith.remf %a, %b": np.fmod(a, b), "math.absf %a": abs(a),
        "arith.maximumf %a, %b": signed_extreme(np.maximum, a, b, largest=True),
        "arith.minimumf %a, %b": signed_extreme(np.minimum, a, b, largest=False),
        "arith.maxnumf %a, %b": signed_extreme(np.fmax, a, b, largest=True),
        "arith.minnumf %a, %b": signed_extreme(np.fmin, a, b, largest=False),
        "math.clampf %a to [%b, %b]": np.where(unordered, np.nan, b),
        "math.copysign %a, %b": np.copysign(a, b), "math.sqrt %a": np.sqrt(a), "math.trunc %a": np.trunc(a),
        "math.floor %a": np.floor(a), "math.ceil %a": np.ceil(a), "math.roundeven %a": np.rint(a),
        "math.round %a": np.copysign(np.floor(abs(a.astype(float)) + 0.5), a),
        "math.isnan %a": np.isnan(a), "math.isinf %a": np.isinf(a), "math.isfinite %a": np.isfinite(a),
        "math.isnormal %a": np.isfinite(a) & (a != 0),
        "arith.cmpf ord, %a, %b": ~unordered, "arith.cmpf uno, %a, %b": unordered,
        "arith.cmpf true, %a, %b": np.ones(len(a), bool), "arith.cmpf false, %a, %b": np.zeros(len(a), bool),
    }  # fmt: skip
    for name, relation in RELATIONS.items():
        wanted[f"arith.cmpf o{name}, %a, %b"] = relation(a, b) & ~unordered
        wanted[f"arith.cmpf u{name}, %a, %b"] = relation(a, b) | unordered
    statements = {f"{text} : T": "i1" if values.dtype == bool else type for text, values in wanted.items()}
    found = evaluate(type, a, b, statements, lanes)
    for text, values in wanted.items():
        got = found[f"{text} : T"]
        np.testing.assert_array_equal(got, values, text)
        np.testing.assert_array_equal(np.signbit(got[got == 0]), np.signbit(values[got == 0]), text)


@pytest.mark.parametrize("lanes", [1, 4])
@pytest.mark.parametrize("type", ["f16", "f32", "f64"])
@np.errstate(all="ignore")
def test_rounding_to_whole_numbers_at_every_magnitude(type, lanes, evaluate):
    facts = np.finfo(DTYPES[type])
    sizes = [2.0**n + rest for n in range(facts.nmant + 3) for rest in (-1.5, -1, -0.5, 0, 0.25, 0.5)]
    a = np.array([*sizes, facts.smallest_subnormal, facts.max, np.inf, np.nan], facts.dtype)
    a = np.concatenate([a, np.nextafter(a, 0), np.nextafter(a, np.inf), a])
    a = np.concatenate([a, -a])
    wanted = {"trunc": np.trunc(a), "floor": np.floor(a), "ceil": np.ceil(a), "roundeven": np.rint(a)}
    wanted["round"] = np.where(abs(a - np.trunc(a)) >= 0.5, np.trunc(a) + np.sign(a), np.trunc(a))
    found = evaluate(type, a, a, {f"math.{name} %a : T": type for name in wanted}, lanes)
    for (name, values), got in zip(wanted.items(), found.values(), strict=True):
        np.testing.assert_array_equal(got, values, name)
        np.testing.assert_array_equal(np.signbit(got[got == 0]), np.signbit(values[got == 0]), name)


@pytest.mark.parametrize(("type", "narrow"), [("f32", "f16"), ("f64", "f32"), ("f64", "f16")])
@np.errstate(all="ignore")
def test_narrowing_rounds_to_the_nearest(type, narrow, evaluate):
    facts = np.finfo(DTYPES[narrow])
    least, last = float(facts.smallest_subnormal), 2.0 ** (facts.maxexp - facts.nmant - 1)
    ties = [least / 2, least * 1.5, least * 2.5, 1 + float(facts.eps) / 2, 1 + float(facts.eps) * 1.5]
    a = np.array([*ties, float(facts.max) + last / 2, 0, 0.1, np.inf, np.nan], DTYPES[type])
    a = np.concatenate([a, np.nextafter(a, 0), np.nextafter(a, np.inf)])
    a = np.concatenate([a, -a])
    [got], wanted = evaluate(type, a, a, {"arith.truncf %a : T to R": narrow}).values(), a.astype(facts.dtype)
    np.testing.assert_array_equal(got, wanted)
    np.testing.assert_array_equal(np.signbit(got[got == 0]), np.signbit(wanted[got == 0]))


def test_float_casts(evaluate):
    a = np.float32([0, 1.75, -2.5, 100.5, -0.25])
    wanted = {
        "arith.fptosi %a : T to R": a.astype("i1"),
        "arith.fptoui %b : T to R": abs(a).astype("i8"),
        "arith.bitcast %a : T to R": a.view("i4"),
        "arith.extf %a : T to R": a.astype("f8"),
        "arith.truncf %a : T to R": a.astype("f2"),
        "math.fma %a, %b, %a : T": a * abs(a) + a,
    }
    found = evaluate("f32", a, abs(a), dict(zip(wanted, ["i8", "i64", "i32", "f64", "f16", "f32"], strict=True)))
    np.testing.assert_equal(found, wanted)


@pytest.mark.parametrize(("type", "tolerance"), [("f32", 5e-5), ("f16", 2e-3)])
@np.errstate(all="ignore")
def test_functions_with_their_special_cases(type, tolerance, evaluate):
    inputs = float_pairs(type, [1, -1, 1e-4, -0.3, 0.49, 0.51, 0.99, 2, -3, 3.5, 8])
    a, b = inputs.astype(float)
    names = ("exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "cbrt", "tanh")
    wanted = {f"math.{name} %a : T": getattr(np, name)(a) for name in names}
    wanted |= {f"math.{name} %a : T": np.vectorize(getattr(math, name))(a) for name in ("erf", "erfc")}
    wanted |= {"math.powf %a, %b : T": a**b, "math.atan2 %a, %b : T": np.arctan2(a, b)}
    for text, got in evaluate(type, *inputs, dict.fromkeys(wanted, type)).items():
        np.testing.assert_allclose(got, wanted[text].astype(got.dtype), rtol=tolerance, atol=1e-37, err_msg=text)


@np.errstate(all="ignore")
def test_trigonometry_and_logarithms_at_every_magnitude(evaluate):
    sizes = [0, 1, np.pi / 2, np.pi, 89, np.inf, np.nan, *np.linspace(0.01, 7, 100), *np.geomspace(1e-37, 3e38, 600)]
    a = np.float32([*sizes, *np.negative(sizes)])
    exact = a.astype(float)
    names = ("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "asinh", "acosh", "atanh", "log1p")
    wanted = {f"math.{name} %a : T": getattr(np, name.replace("a", "arc", name[0] == "a"))(exact) for name in names}
    wanted |= {"math.sincos %a : T": np.cos(exact), "math.rsqrt %a : T": 1 / np.sqrt(exact)}
    wanted["math.log %b : T"] = np.log((a * np.float32(1e-6)).astype(float))
    for text, got in evaluate("f32", a, a * np.float32(1e-6), dict.fromkeys(wanted, "f32")).items():
        np.testing.assert_allclose(got, wanted[text].astype("f4"), rtol=1e-5, err_msg=text)


def test_approximate_trigonometry(evaluate):
    a = np.linspace(-0.9, 0.9, 20, dtype="f4")
    wanted = {f"math.{name} %a fastmath<afn> : T": getattr(np, name)(a) for name in ("sin", "cos", "tan")}
    for text, got in evaluate("f32", a, a, dict.fromkeys(wanted, "f32")).items():
        np.testing.assert_allclose(got, wanted[text], atol=2**-11, err_msg=text)


def test_a_float_to_an_integer_power_and_a_choice_of_vectors(run_kernel):
    body = """
      %x = memref.load %xs[%i] : memref<?xvector<2xf64>>
      %n = arith.constant dense<[3, -2]> : vector<2xi8>
      %power = math.fpowi %x, %n : vector<2xf64>, vector<2xi8>
      %first = arith.cmpi eq, %i, %c0 : index
      %chosen = arith.select %first, %x, %power : vector<2xf64>
      memref.store %chosen, %xs[%i] : memref<?xvector<2xf64>>"""
    [found] = run_kernel("%xs: memref<?xvector<2xf64>>", body, [np.float64([[5, 6], [-3, 4]])], threads=2)
    assert found.tolist() == [[5, 6], [-27, 1 / 16]]


def rounded_once(x, y, z, format):
    if not (math.isfinite(x) and math.isfinite(y) and x and y):
        return x * y + z
    if not math.isfinite(z):
        return z
    return format.to_float(format.from_fraction(Fraction(x) * Fraction(y) + Fraction(z)))


@pytest.mark.parametrize(("type", "lanes"), [(f16, 1), (f32, 1), (f64, 1), (f32, 2)], ids=str)
@np.errstate(all="ignore")
def test_fma_rounds_once(type, lanes, run_kernel):
    dtype, random = np.dtype(DTYPES[str(type)]), np.random.default_rng(0)
    limits = np.finfo(dtype)
    edges = [0, 1, 1 + limits.eps, 1 - limits.epsneg, 1.5, limits.epsneg, limits.max, limits.smallest_subnormal, np.inf]
    edges = np.array([*edges, *(-float(edge) for edge in edges), limits.tiny, np.nan], dtype)
    anything = np.frombuffer(random.bytes(3 * 2000 * dtype.itemsize), dtype).reshape(3, -1)
    x, y = anything[:2]
    # These cancel the product, or are a few bits away from it.
    near = [np.stack([x, y, (x * y * 2.0**shift * sign).astype(dtype)]) for shift in (-9, 0, 1, 12) for sign in (1, -1)]
    inputs = np.concatenate([np.array(list(itertools.product(edges, repeat=3))).T, anything, *near], axis=1)
    shaped = f"vector<{lanes}x{type}>" if lanes > 1 else type
    buffer = f"memref<?x{shaped}>"
    body = [f"%{name} = memref.load %{name}s[%i] : {buffer}" for name in "xyz"]
    body += [f"%r = math.fma %x, %y, %z : {shaped}", f"memref.store %r, %zs[%i] : {buffer}"]
    arguments = ", ".join(f"%{name}s: {buffer}" for name in "xyz")
    got = run_kernel(arguments, "\n".join(body), [row.copy() for row in inputs], groups=inputs.shape[1] // lanes)[2]
    wanted = np.array([rounded_once(*row, type.format) for row in inputs.T.tolist()], dtype)
    np.testing.assert_array_equal(got, wanted)
    np.testing.assert_array_equal(np.signbit(got[got == 0]), np.signbit(wanted[got == 0]))
