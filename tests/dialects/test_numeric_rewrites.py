"""`canonicalize` keeps the value of random chains of numeric ops, as an interpreter of their definitions finds it."""

import itertools
import math
import operator
import random
from fractions import Fraction

import numpy as np
import pytest

from mlir_builtin import FloatAttr, IntegerAttr, index
from mlir_builtin.floats import FLOAT_FORMATS
from mlir_core import Context
from mlir_dialects import arith

POISON = object()
RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
INTEGER_PREDICATES = [each.name for each in arith.CmpIPredicate]


class Trap(Exception):
    pass


def signed(bits, width):
    return bits - (1 << width) if bits >> width - 1 else bits


def quotient(rounding):
    def divide(a, b, width):
        if not b or (a, b) == (-(1 << width - 1), -1):
            raise Trap
        return rounding(Fraction(a, b))

    return divide


def plain(function):
    return lambda a, b, width: function(a, b)


def shift(function):
    return lambda a, b, width: function(a, b) if 0 <= b < width else POISON


def remainder(a, b, width):
    return a - b * quotient(math.trunc)(a, b, width)


# Each row has the op's names in `arith` and `index`, whether it reads its operands as signed, and its function.
INTEGER_ROWS = [
    ("addi", "add", False, plain(operator.add)),
    ("subi", "sub", False, plain(operator.sub)),
    ("muli", "mul", False, plain(operator.mul)),
    ("andi", "and", False, plain(operator.and_)),
    ("ori", "or", False, plain(operator.or_)),
    ("xori", "xor", False, plain(operator.xor)),
    ("maxui", "maxu", False, plain(max)),
    ("minui", "minu", False, plain(min)),
    ("maxsi", "maxs", True, plain(max)),
    ("minsi", "mins", True, plain(min)),
    ("shli", "shl", False, shift(operator.lshift)),
    ("shrui", "shru", False, shift(operator.rshift)),
    ("shrsi", "shrs", True, shift(operator.rshift)),
    ("divui", "divu", False, quotient(math.trunc)),
    ("divsi", "divs", True, quotient(math.trunc)),
    ("ceildivui", "ceildivu", False, quotient(math.ceil)),
    ("ceildivsi", "ceildivs", True, quotient(math.ceil)),
    ("floordivsi", "floordivs", True, quotient(math.floor)),
    ("remui", "remu", False, remainder),
    ("remsi", "rems", True, remainder),
]
INTEGER_OPS = {name: row[2:] for row in INTEGER_ROWS for name in row[:2]}
EXTENSIONS = {"extsi": True, "index_cast": True, "casts": True, "extui": False, "index_castui": False, "castu": False}


def extremum(choose, skips_nan):
    def compute(a, b):
        if math.isnan(a) or math.isnan(b):
            return (b if math.isnan(a) else a) if skips_nan else math.nan
        return choose(a, b, key=lambda x: (x, math.copysign(1, x)))

    return compute


FLOAT_OPS = {
    "addf": np.add,
    "subf": np.subtract,
    "mulf": np.multiply,
    "divf": np.divide,
    "remf": np.fmod,
    "negf": np.negative,
    "maximumf": extremum(max, False),
    "minimumf": extremum(min, False),
    "maxnumf": extremum(max, True),
    "minnumf": extremum(min, True),
    "extf": float,
    "truncf": float,
}


class Interpreter:
    """Integers are unsigned bit patterns, and floats are Python's."""

    def __init__(self, index_width):
        self.index_width = index_width

    def width(self, value):
        return self.index_width if value.type is index else value.type.width

    def call(self, function, arguments):
        (block,) = function.body
        values = {value: self.fit(number, value) for value, number in zip(block.arguments, arguments, strict=True)}
        *ops, end = block
        for op in ops:
            values[op.result] = self.fit(self.compute(op, *map(values.get, op.operands)), op.result)
        return values[end.operands[0]]

    def fit(self, number, value):
        if number is POISON:
            return POISON
        if (form := getattr(value.type, "format", None)) is None:
            return number % (1 << self.width(value))
        return form.to_float(form.from_fraction(number) if isinstance(number, int) else form.from_float(float(number)))

    def compute(self, op, *operands):
        name = op.name.rpartition(".")[2]
        if name == "constant":
            assert isinstance(op.value, IntegerAttr | FloatAttr)
            return op.value.value
        if name == "select" and operands[0] is not POISON:
            return operands[1 if operands[0] else 2]
        if POISON in operands:
            if name in INTEGER_OPS and ("div" in name or "rem" in name):
                raise Trap  # The poison might be a zero divisor, or the least integer.
            return POISON
        if name in FLOAT_OPS:
            return FLOAT_OPS[name](*operands)
        if name == "cmpf":
            predicate = arith.CmpFPredicate(op.predicate.value).name
            return predicate[0] == "u" if any(map(math.isnan, operands)) else RELATIONS[predicate[1:]](*operands)
        width = self.width(op.operands[0])
        as_signed = [signed(bits, width) for bits in operands]
        if name in ("cmpi", "cmp"):
            predicate = arith.CmpIPredicate(op.predicate.value).name
            return RELATIONS[predicate[-2:]](*(as_signed if predicate[0] == "s" else operands))
        if name in (*EXTENSIONS, "sitofp", "uitofp"):
            return as_signed[0] if EXTENSIONS.get(name, name == "sitofp") else operands[0]
        is_signed, function = (False, lambda a, width: a) if name == "trunci" else INTEGER_OPS[name]
        result = function(*(as_signed if is_signed else operands), width)
        flags = op.overflow.value if hasattr(op, "overflow") else arith.OverflowFlags.none
        limit = 1 << self.width(op.result)
        if arith.OverflowFlags.nuw in flags and not 0 <= result < limit:
            return POISON
        if arith.OverflowFlags.nsw in flags and not -limit <= 2 * function(*as_signed, width) < limit:
            return POISON
        return result


def assert_values_are_kept(functions, inputs, index_widths=(64,)):
    """Each function is an argument list, a body that defines `%r`, and the type of that."""
    sources = [
        f"func.func @f{number}({arguments}) -> {type} {{\n{body}\nreturn %r : {type}\n}}"
        for number, (arguments, body, type) in enumerate(functions)
    ]
    context = Context()
    before, after = context.parse("\n".join(sources)), context.parse("\n".join(sources))
    context.run("canonicalize", after)
    assert str(before) != str(after)
    for source, old, new in zip(sources, before.body.ops(), after.body.ops(), strict=True):
        for interpreter, arguments in itertools.product(map(Interpreter, index_widths), inputs):
            with np.errstate(all="ignore"):
                try:
                    wanted = interpreter.call(old, arguments)
                except Trap:
                    continue
                got = interpreter.call(new, arguments)
            assert wanted is POISON or repr(got) == repr(wanted), (source, str(new), arguments, interpreter.index_width)


def special_integers(width):
    edges = (31, 32, 63) if width == 64 else (width - 1,)
    near = [(1 << edge) + step for edge in edges for step in (-1, 0)] + [1 << max(edges[0] - 1, 0)]
    return sorted({signed(number % (1 << width), width) for number in (0, 1, -1, 2, -2, 3, *near)})


def integer_chain(rng, type, width):
    """A few ops of related kinds, each of which uses the one before, and perhaps a comparison at the end."""
    lines = [f"%c{i} = arith.constant {rng.choice(special_integers(width))} : {type}" for i in range(2)]
    leaves, last = ["%x", "%y", "%c0", "%c1"], rng.choice(["%x", "%x", "%c0"])
    rows = rng.choice(
        [INTEGER_ROWS[:2], INTEGER_ROWS[:3], INTEGER_ROWS[3:6], rng.sample(INTEGER_ROWS, 1), INTEGER_ROWS]
    )
    in_index = type == "index" and rng.random() < 0.3
    flags = rng.choice(["", "overflow<nsw>", "overflow<nuw>"])
    for step in range(rng.randint(1, 3)):
        row, operands = rng.choice(rows), ", ".join(rng.sample([last, rng.choice(leaves)], 2))
        wrapping = flags if row in INTEGER_ROWS[:3] else ""
        op = f"index.{row[1]} {operands}" if in_index else f"arith.{row[0]} {operands} {wrapping} : {type}"
        lines.append(f"{(last := f'%v{step}')} = {op}")
    result = type
    if rng.random() < 0.3:
        predicate, other = rng.choice(INTEGER_PREDICATES), rng.choice(leaves)
        test = f"index.cmp {predicate}({last}, {other})"
        lines.append(f"%t = {test}" if in_index else f"%t = arith.cmpi {predicate}, {last}, {other} : {type}")
        choices = ", ".join(rng.sample([last, other, "%c1"], 2))
        if rng.random() < 0.5:
            lines.append(f"{(last := '%s')} = arith.select %t, {choices} : {type}")
        else:
            last, result = "%t", "i1"
    return f"%x: {type}, %y: {type}", "\n".join(lines).replace(last, "%r"), result


@pytest.mark.parametrize(("type", "width"), [("i1", 1), ("i4", 4), ("index", 64)])
def test_integer_arithmetic(type, width):
    rng = random.Random(type)
    inputs = [(x, rng.choice(special_integers(width))) for x in special_integers(width)]
    functions = [integer_chain(rng, type, width) for _ in range(400)]
    assert_values_are_kept(functions, inputs, (32, 64) if type == "index" else (64,))


def test_merged_index_constants_promise_nothing_that_a_narrow_index_breaks():
    body = (
        "%c = arith.constant {1} : index\n%a = {0} %x, %c overflow<nsw> : index\n%r = {0} %a, %c overflow<nsw> : index"
    )
    functions = [("%x: index", body.format(*case), "index") for case in [("arith.addi", 2**30), ("arith.muli", 2**16)]]
    assert_values_are_kept(functions, [(-(2**31),), (-1,), (0,)], (32, 64))


def integer_casts(source, target):
    if "index" in (source, target):
        return [] if source == target else ["arith.index_cast {}", "arith.index_castui {}", "index.casts {}"]
    if int(source[1:]) < int(target[1:]):
        return ["arith.extsi {}", "arith.extui {}"]
    flags = ("", "overflow<nsw>", "overflow<nuw>") if source != target else ()
    return [f"arith.trunci {{}} {each}" for each in flags]


def two_casts(types, first, second, operand="%x"):
    source, middle, target = types
    return f"%m = {first.format(operand)} : {source} to {middle}\n%r = {second.format('%m')} : {middle} to {target}"


def test_integer_casts():
    numbers = special_integers(64)
    rng, functions = random.Random(0), []
    for types in itertools.product(["i1", "i32", "i64", "index"], repeat=3):
        for casts in itertools.product(integer_casts(*types[:2]), integer_casts(*types[1:])):
            number = rng.choice(special_integers(64 if types[0] == "index" else int(types[0][1:])))
            constant = f"%c = arith.constant {number} : {types[0]}\n"
            for body in (two_casts(types, *casts), constant + two_casts(types, *casts, "%c")):
                functions.append((f"%x: {types[0]}", body, types[2]))
    assert_values_are_kept(functions, [(number,) for number in numbers], (32, 64))


SPECIAL_FLOATS = [0.0, -0.0, 1.0, -1.0, 0.1, 6e-8, 65504.0, math.inf, -math.inf, math.nan]


def float_constant(name, value, type):
    return f"{name} = arith.constant {FLOAT_FORMATS[type].from_float(value):#x} : {type}"


@pytest.mark.parametrize("type", ["f16", "f8E4M3FN", "f8E5M2FNUZ"])
def test_float_arithmetic(type):
    functions = []
    for name, value in itertools.product(sorted(FLOAT_OPS.keys() - {"negf", "extf", "truncf"}), SPECIAL_FLOATS):
        constant = float_constant("%c", value, type)
        for operands in ("%x, %c", "%c, %x"):
            functions.append((f"%x: {type}", f"{constant}\n%r = arith.{name} {operands} : {type}", type))
    assert_values_are_kept(functions, [(value,) for value in SPECIAL_FLOATS])


def test_widening_and_narrowing_a_float():
    names = [name for name, form in FLOAT_FORMATS.items() if form.width <= 32]
    functions = [
        (f"%x: {source}", two_casts((source, middle, target), "arith.extf {}", "arith.truncf {}"), target)
        for source, middle in itertools.product(names, repeat=2)
        for target in {source, "f4E2M1FN"}
        if FLOAT_FORMATS[source].width < FLOAT_FORMATS[middle].width
    ]
    assert_values_are_kept(functions, [(value,) for value in SPECIAL_FLOATS])


def uses_of_converted_integers(type):
    form, rng, functions = FLOAT_FORMATS[type], random.Random(type), []
    largest = max(filter(math.isfinite, map(form.to_float, range(1 << form.width))))
    for cast, integer in itertools.product(["arith.sitofp", "arith.uitofp"], ["i1", "i4", "i5", "i10"]):
        for bound, relation in itertools.product([0.0, -0.5, 2.5, largest, math.inf], ["eq", "lt", "ge"]):
            body = f"{float_constant('%c', bound, type)}\n%f = {cast} %x : {integer} to {type}\n"
            test = f"%r = arith.cmpf {rng.choice('ou')}{relation}, %f, %c : {type}"
            functions.append((f"%x: {integer}", body + test, "i1"))
        if form.width > 4:
            body = two_casts((integer, type, "f4E2M1FN"), cast + " {}", "arith.truncf {}")
            functions.append((f"%x: {integer}", body, "f4E2M1FN"))
    return functions


def test_a_converted_integer_in_a_float_of_small_range():
    types = ["f4E2M1FN", "f6E2M3FN", "f8E3M4", "f8E4M3FN", "f8E5M2", "f8E8M0FNU"]
    functions = [function for type in types for function in uses_of_converted_integers(type)]
    assert_values_are_kept(functions, [(number,) for number in (0, 1, 2, 3, 7, 8, 15, 16, 511, 512, -1)])
