"""Statements on numbers. Each operand that could make a result undefined is first forced into the safe range."""

import re

from random_programs.writer import FLOATS, INTEGERS, WIDTHS, Statement, Type, Value, Writer, element_of, like, listed

TOTAL = ["addi", "subi", "muli"] * 2 + ["andi", "ori", "xori", "maxsi", "maxui", "minsi", "minui"]
_DIVISIONS = ["divui", "remui", "ceildivui", "divsi", "remsi", "ceildivsi", "floordivsi"]
_FLOAT_OPS = ["addf", "subf", "mulf", "divf", "remf", "maximumf", "minimumf", "maxnumf", "minnumf"]
_ORDERS = ["lt", "le", "gt", "ge"]
_INTEGER_TESTS = ["eq", "ne", *(sign + order for sign in "su" for order in _ORDERS)]
_FLOAT_TESTS = ["false", "true", "ord", "uno", *(kind + order for kind in "ou" for order in ["eq", "ne", *_ORDERS])]
_MATH = """absf ceil floor round roundeven trunc sqrt rsqrt cbrt exp exp2 expm1 log log2 log10 log1p sin cos tan tanh
    sinh cosh asin acos atan asinh acosh atanh erf erfc"""
_UNREPEATABLE = "alloc|clone|index_switch|reshape|%v\\d+_"
_INDEX_OPS = ["add", "add", "sub", "mul", "mul", "and", "or", "xor", "maxs", "maxu", "mins", "minu"]
_INDEX_DIVISIONS = ["divs", "divu", "rems", "remu", "ceildivs", "ceildivu", "floordivs", "shl", "shrs", "shru"]


def _scalar_type(w: Writer) -> str:
    return w.rng.choice(w.integers + w.floats)


def binary(w: Writer, name: str, lhs: Value, rhs: Value, flags: str = "") -> Value:
    return w.emit(f"arith.{name} {lhs}, {rhs} {flags} : {lhs.type}", lhs.type)


def cast(w: Writer, name: str, value: Value, type: str) -> Value:
    return w.emit(f"arith.{name} {value} : {value.type} to {type}", type)


def compare(w: Writer, test: str, lhs: Value, rhs: Value) -> Value:
    name = "cmpf" if element_of(lhs.type) in FLOATS else "cmpi"
    return w.emit(f"arith.{name} {test}, {lhs}, {rhs} : {lhs.type}", like(lhs.type, "i1"))


def select(w: Writer, condition: Value, yes: Value, no: Value) -> Value:
    return w.emit(f"arith.select {condition}, {yes}, {no} : {yes.type}", yes.type)


def below(w: Writer, limit: int, type: str) -> Value:
    if limit == 1 or w.rng.random() < 0.6:
        return w.constant(type, w.rng.choice([0, w.rng.randrange(limit), w.rng.randrange(limit)]))
    return binary(w, "remui", w.pick(type), w.constant(type, limit))


def without_nan(w: Writer, value: Value) -> Value:
    return select(w, compare(w, "ord", value, value), value, w.constant(value.type, 3))


def arithmetic(w: Writer) -> list[Value]:
    type = w.rng.choice(w.integers)
    shared = w.pick(type)
    values = [binary(w, w.rng.choice(TOTAL), shared, w.pick(type))]
    while w.rng.random() < 0.5:
        operands = w.rng.sample([values.pop(), w.rng.choice([shared, w.pick(type)])], 2)
        values.append(binary(w, w.rng.choice(TOTAL), *operands))
    return values


def flagged_arithmetic(w: Writer) -> list[Value]:
    extend, flag = w.rng.choice([("extsi", "overflow<nsw>"), ("extui", "overflow<nsw, nuw>")])
    lhs, rhs = (cast(w, extend, w.pick("i8"), "i32") for _ in range(2))
    return [binary(w, w.rng.choice(["addi", "muli"]), lhs, rhs, flag)]


def division(w: Writer) -> list[Value]:
    type = w.rng.choice([type for type in w.integers if type != "i1"])
    if w.rng.random() < 0.7:
        divisor = w.constant(type, w.rng.choice([1, 1, 2, 3, -2, -7, 1 << WIDTHS[type] - 1]))
    else:
        divisor, one = w.pick(type), w.constant(type, 1)
        is_safe = compare(w, "ugt", binary(w, "addi", divisor, one), one)
        divisor = select(w, is_safe, divisor, one)
    return [binary(w, w.rng.choice(_DIVISIONS), w.pick(type), divisor)]


def shift(w: Writer) -> list[Value]:
    type = w.rng.choice(w.integers)
    return [binary(w, w.rng.choice(["shli", "shrsi", "shrui"]), w.pick(type), below(w, WIDTHS[type], type))]


def extended(w: Writer) -> list[Value]:
    type = w.rng.choice([type for type in w.integers if type != "index"])
    name = w.rng.choice(["addui", "mulsi", "mului"])
    text = f"arith.{name}_extended {w.pick(type)}, {w.pick(type)} : {type}"
    return w.emit_all(f"{text}, i1", [type, "i1"]) if name == "addui" else w.emit_all(text, [type, type])


def float_arithmetic(w: Writer) -> list[Value]:
    type, name = w.floats[0], w.rng.choice([*_FLOAT_OPS, "negf", "negf"])
    if name == "negf":
        return [w.emit(f"arith.negf {w.pick(type)} : {type}", type)]
    value = binary(w, name, w.pick(type), w.pick(type))
    # Of two zeros, maxnumf and minnumf may give either; adding 0.0 makes both positive.
    return [binary(w, "addf", value, w.constant(type, 0)) if name.endswith("numf") else value]


def comparison(w: Writer) -> list[Value]:
    type = _scalar_type(w)
    tests = _FLOAT_TESTS if type in FLOATS else _INTEGER_TESTS
    return [compare(w, w.rng.choice(tests), w.pick(type), w.pick(type))]


def selection(w: Writer) -> list[Value]:
    type = w.some_type()
    return [select(w, w.pick("i1"), w.pick(type), w.pick(type))]


def conversions(w: Writer) -> list[Value]:
    value = w.pick(_scalar_type(w))
    for _ in range(w.rng.randint(1, 2)):
        value = converted(w, value, w.rng.choice([_scalar_type(w), w.rng.choice(list(WIDTHS))]))
    return [value]


def converted(w: Writer, value: Value, type: str) -> Value:
    rng, source = w.rng, value.type
    if source == type:
        return value
    if "index" in (source, type):
        if source in FLOATS or type in FLOATS:
            return converted(w, converted(w, value, "i64"), type)
        return cast(w, rng.choice(["index_cast", "index_castui"]), value, type)
    widens = WIDTHS[type] > WIDTHS[source]
    if source in FLOATS and type in FLOATS:
        return cast(w, "extf" if widens else "truncf", value, type)
    if source in INTEGERS and type in INTEGERS:
        return cast(w, rng.choice(["extsi", "extui"]) if widens else "trunci", value, type)
    # The bits of a NaN are not defined, and neither is what some ops make of a signalling one.
    if WIDTHS[source] == WIDTHS[type] and rng.random() < 0.5:
        if source in FLOATS:
            return cast(w, "bitcast", without_nan(w, value), type)
        return without_nan(w, cast(w, "bitcast", value, type))
    if type in FLOATS:
        return cast(w, rng.choice(["sitofp", "uitofp"]), value, type)
    name, limit = rng.choice(["fptosi", "fptoui"]), 1 << min(WIDTHS[type] - 1, 15)
    low = compare(w, "oge", value, w.constant(source, -limit if name == "fptosi" else 0))
    fits = binary(w, "andi", low, compare(w, "olt", value, w.constant(source, limit)))
    return cast(w, name, select(w, fits, value, w.constant(source, 0)), type)


def cancelling_casts(w: Writer) -> list[Value]:
    value = w.pick("index")
    for type in ("i64", "index"):
        value = w.cast("builtin.unrealized_conversion_cast", value, type)
    return [value]


def repetition(w: Writer) -> list[Value]:
    if w.visible:
        value = w.rng.choice(w.visible)
        for line in w.lines:
            if line.startswith(f"{value} = ") and not line.endswith("{") and not re.search(_UNREPEATABLE, line):
                return [w.emit(line.partition(" = ")[2], value.type)]
    return []


def combined(w: Writer, lhs: Value, rhs: Value) -> Value:
    """Some op that is defined for all numbers, or arrays of them."""
    return binary(w, w.rng.choice(_FLOAT_OPS[:3] if element_of(lhs.type) in FLOATS else TOTAL), lhs, rhs)


def elementwise(w: Writer) -> list[Value]:
    type: Type = w.some_type()
    lhs, rhs = w.pick(type), w.pick(type)
    if w.chance(0.7):
        return [combined(w, lhs, rhs)]
    mask = compare(w, w.rng.choice(_FLOAT_TESTS if element_of(type) in FLOATS else _INTEGER_TESTS), lhs, rhs)
    return [w.emit(f"arith.select {mask}, {lhs}, {rhs} : {mask.type}, {type}", type)]


def poison(w: Writer) -> list[Value]:
    """Shown at once, since a branch on it would be undefined."""
    type = w.rng.choice([type for type in w.integers if type != "i1"])
    value = w.emit(f"ub.poison : {type}", type) if w.chance(0.3) else w.pick(type)
    for _ in range(2):
        flags = w.rng.choice(["", "overflow<nsw>", "overflow<nuw>"])
        value = binary(
            w, w.rng.choice(["addi", "subi", "muli", "shli"]), *w.rng.sample([value, w.pick(type)], 2), flags
        )
    w.show(select(w, w.pick("i1"), value, w.pick(type)))
    return []


def math(w: Writer) -> list[Value]:
    if w.chance(0.25):
        type = w.rng.choice(w.integers)
        return [w.emit(f"math.{w.rng.choice(['absi', 'ctlz', 'cttz', 'ctpop'])} {w.pick(type)} : {type}", type)]
    type = w.floats[0]
    if w.chance(0.15):
        return [
            w.emit(f"math.{w.rng.choice(['isnan', 'isinf', 'isfinite', 'isnormal'])} {w.pick(type)} : {type}", "i1")
        ]
    return [_function(w, type) for _ in range(3)]


def _function(w: Writer, type: str) -> Value:
    name, count = w.rng.choice([("powf", 2), ("atan2", 2), ("copysign", 2), ("fma", 3)])
    if w.chance(0.7):
        name, count = w.rng.choice(_MATH.split()), 1
    operands = [w.constant(type) for _ in range(count)] if w.chance(0.6) else w.picks([type] * count)
    if name == "copysign":  # The sign of a NaN is not defined.
        operands[1] = without_nan(w, operands[1])
    return w.emit(f"math.{name} {listed(operands)} : {type}", type)


def index(w: Writer) -> list[Value]:
    def operand() -> Value:
        return w.pick("index") if w.chance(0.7) else w.emit(f"index.constant {w.literal('index')}", "index")

    if w.chance(0.2):
        return [w.emit(f"index.cmp {w.rng.choice(_INTEGER_TESTS)}({operand()}, {operand()})", "i1")]
    if w.chance(0.2):
        narrow = w.cast(f"index.cast{w.rng.choice('su')}", operand(), w.rng.choice(["i8", "i32", "i64"]))
        return [w.cast(f"index.cast{w.rng.choice('su')}", narrow, "index")]
    if w.chance(0.3):
        divisor = w.constant("index", w.rng.choice([1, 2, 7, 31, 33]))
        return [w.emit(f"index.{w.rng.choice(_INDEX_DIVISIONS)} {operand()}, {divisor}", "index")]
    name, value = w.rng.choice(_INDEX_OPS), operand()
    for _ in range(w.rng.randint(1, 2)):
        value = w.emit(f"index.{name} {value}, {operand()}", "index")
    return [value, w.emit(f"index.cmp eq({value}, {w.constant('index', 0)})", "i1")]


def complex_numbers(w: Writer) -> list[Value]:
    part = w.rng.choice(["f32", "f64"]) if w.floats[0] == "f16" else w.floats[0]
    type = f"complex<{part}>"

    def operand() -> Value:
        if w.chance(0.4):
            parts = listed(f"{w.literal(part, w.rng.choice([0.0, 0.0, -0.0, 1.0, 1.0, 2.5]))} : {part}" for _ in "ri")
            return w.emit(f"complex.constant [{parts}] : {type}", type)
        return w.emit(f"complex.create {w.pick(part)}, {w.pick(part)} : {type}", type)

    value, other = operand(), operand()
    for _ in range(w.rng.randint(0, 3)):
        if w.chance(0.5):
            name = w.again("complex", lambda: w.rng.choice(["neg", "neg", "conj", "conj", "exp", "log", "sqrt"]))
            value = w.emit(f"complex.{name} {value} : {type}", type)
        else:
            value = w.emit(f"complex.{w.rng.choice(['add', 'sub', 'mul', 'div'])} {value}, {other} : {type}", type)
    parts = [w.emit(f"complex.{name} {value} : {type}", part) for name in ("re", "im")]
    w.show(w.emit(f"complex.create {listed(parts)} : {type}", type))
    return parts


STATEMENTS: list[Statement] = [
    *[arithmetic, float_arithmetic, comparison] * 3,
    *[division, conversions, selection, repetition] * 2,
    *[shift, extended, flagged_arithmetic, cancelling_casts, poison, math, math, index, index, *[complex_numbers] * 3],
]
