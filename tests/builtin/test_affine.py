"""Affine expressions, maps and integer sets."""

import gc
import pickle
import random
import re

import pytest

from mlir_builtin import (
    AffineAddExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineMap,
    AffineMapAttr,
    AffineSymbolExpr,
    IntegerSet,
)
from mlir_builtin.affine import parse_affine_expr, spell_affine_expr
from mlir_core import Attribute, Context, Dialect, LimitError, MLIRError, Parameter, hookimpl

d0, d1, d2 = map(AffineDimExpr, range(3))
s0, s1 = map(AffineSymbolExpr, range(2))
DYNAMIC = -(2**63)
SMALL = [0, 1, -1, 2, -2, 3, 4, -4, 8, 12]
HUGE = [2**63 - 1, 1 - 2**63, 2**62, 2**32]


def parse(text):
    return Context().parse_attribute(text)


def parse_map(text):
    return parse(f"affine_map<{text}>").value


def random_text(rng, depth, constants, divisors, symbolic=False):
    if depth == 0:
        return rng.choice([str(rng.choice(constants)), "s0", "s1", *([] if symbolic else ["d0", "d1", "d0"])])
    x, y = (random_text(rng, rng.randrange(depth), constants, divisors, symbolic) for _ in range(2))
    c, q = rng.choice(constants), rng.choice([*divisors, "s0"])
    forms = [f"{x} + {y}", f"{x} - {y}", f"{x} * {c} + {y}", f"s1 * {x}", f"-{x}", f"{x} - ({x} floordiv {q}) * {q}"]
    return f"({rng.choice([*forms, f'{x} floordiv {q}', f'{x} ceildiv {q}', f'{x} mod {q}'])})"


@pytest.mark.parametrize(
    ("expr", "text"),
    [
        (2 + d0 + 3, "d0 + 5"),
        (s0 + d1 + d0, "d1 + s0 + d0"),
        (d1 + d0, "d0 + d1"),
        (d0 + 2 + d1, "d0 + d1 + 2"),
        (d0 * 3 - d0, "d0 * 2"),
        (1 - d0, "-d0 + 1"),
        (d0 - (d1 + s0), "d0 - (d1 + s0)"),
        (2 * d0 * s0, "(d0 * s0) * 2"),
        ((d0 * 8 + d1) // 4, "d0 * 2 + d1 floordiv 4"),
        ((d0 * 8 + d1) % 8 % 4, "d1 mod 4"),
        ((d0 * 6).ceildiv(3), "d0 * 2"),
        (d0 - d0 // 4 * 4, "d0 mod 4"),
        (d0 - d0 // s0 * s0, "d0 mod s0"),
        (7 // s0 + 7 % s0, "7 floordiv s0 + 7 mod s0"),
        (AffineConstantExpr(7) // 0, "7 floordiv 0"),
        (AffineConstantExpr(2**63 - 1) + 1, "9223372036854775807 + 1"),
        (d0 * 2**62 * 4, "(d0 * 4611686018427387904) * 4"),
        (d0 + (2**63 - 1) + 1, "d0 + 9223372036854775807 + 1"),
        (d0 + -(2**63), "d0 + (-9223372036854775807 - 1)"),
        (d0 + (d0 // s0 * s0 - 1), "d0 + (d0 floordiv s0) * s0 - 1"),
        (AffineAddExpr(0, d0), "d0"),
    ],
)
def test_expressions_simplify_as_they_are_built(expr, text):
    assert str(expr) == text


def test_random_maps_and_sets_print_as_in_llvm(mlir_opt):
    rng = random.Random(1)
    texts = ["affine_set<() : ()>", "affine_map<(mod, i32)[] -> (mod mod 0x10, --i32)>"]
    for constants in [SMALL, SMALL + HUGE] * 200:
        x, y = (random_text(rng, 4, constants, [c for c in constants if c != -1]) for _ in range(2))
        texts.append(f"affine_map<(d0, d1)[s0, s1] -> ({x}, {y})>")
        texts.append(f"affine_set<(d0, d1)[s0, s1] : ({x} {rng.choice(['>=', '<=', '=='])} {y})>")
    ops = "\n".join(f'"t.op"() {{a = {text}}} : () -> ()' for text in texts)
    printed = mlir_opt(ops, "--allow-unregistered-dialect", "--mlir-print-local-scope")
    context = Context()
    assert [str(context.parse_attribute(text)) for text in texts] == re.findall(r"\{a = (.*)\}", printed)


def test_simplification_keeps_the_value():
    rng = random.Random(2)
    for _ in range(300):
        text = random_text(rng, 4, SMALL, [1, 2, 3, 4, 8])
        point = {name: rng.randint(1 if name == "s0" else -20, 20) for name in ("d0", "d1", "s0", "s1")}
        python = re.sub(r"ceildiv (\w+)", r"* -1 // \1 * -1", text).replace("floordiv", "//").replace("mod", "%")
        values = list(point.values())
        assert parse_map(f"(d0, d1)[s0, s1] -> ({text})").evaluate(values[:2], values[2:]) == (eval(python, point),)


def test_huge_coefficients_keep_the_value():
    rng = random.Random(3)
    for _ in range(100):
        text = random_text(rng, 4, [2, -1, *HUGE], [2, 3, 2**62])
        point = {name: rng.randint(1 if name == "s0" else -2, 2) for name in ("d0", "d1", "s0", "s1")}
        python = re.sub(r"ceildiv (\w+)", r"* -1 // \1 * -1", text).replace("floordiv", "//").replace("mod", "%")
        values, parsed = list(point.values()), parse_map(f"(d0, d1)[s0, s1] -> ({text})")
        for map in (parsed, parsed.simplified(), parse_map(str(parsed))):
            assert map.evaluate(values[:2], values[2:]) == (eval(python, point),), text


def test_the_least_integer_is_read_back_here_and_by_llvm(mlir_opt):
    least = -(2**63)
    attribute = AffineMapAttr(AffineMap(2, 0, [least, d0 + least, d0 * least, d0 + d1 * least]))
    assert parse(str(attribute)) is attribute
    printed = mlir_opt(f"module attributes {{a.b = {attribute}}} {{}}", "--mlir-print-local-scope")
    assert printed.count(str(least)) == 4
    assert parse_map(f"(d0) -> ({least}, d0 * {least})").results == (AffineConstantExpr(least), d0 * least)


@pytest.mark.parametrize("grow", [lambda e: e // 3 + 1, lambda e: d1 - e.ceildiv(s0 + 1)])
def test_the_deepest_expression_works_and_a_deeper_one_is_refused(grow):
    expr = d0
    with pytest.raises(LimitError, match="nests deeper"):
        for _ in range(2000):
            expr = grow(expr)
    assert expr.nesting >= 998
    attribute = AffineMapAttr(AffineMap(2, 1, [expr]))
    assert parse(f"{'[' * 900}{attribute}{']' * 900}") is not None
    assert parse(str(attribute)) is attribute
    assert pickle.loads(pickle.dumps(attribute)) is attribute
    assert expr.simplified().evaluate([7, 5], [3]) == expr.evaluate([7, 5], [3])


def test_a_long_sum_needs_no_deep_stack():
    count = 3000
    terms = " + ".join(f"d{i % 3} * 4" for i in range(count))
    attribute = parse(f"affine_map<(d0, d1, d2) -> ({terms})>")
    (total,) = attribute.value.results
    assert str(total) == terms
    assert (total // 4).evaluate([1, 1, 1]) == count
    assert (d1 + total) % 4 is d1 % 4
    assert total.replace({d0: 1, d1: 0, d2: 0}) is AffineConstantExpr(4 * count // 3)
    assert attribute.value.strides_and_offset([1, 1, 1]) == ((4 * count // 3,) * 3, 0)
    assert pickle.loads(pickle.dumps(attribute)) is attribute
    assert attribute.substitute(lambda part: None) is attribute
    del attribute, total
    gc.collect()


def test_queries_on_expressions():
    assert (d2 * 6 + s0 * 4).known_divisor == 2
    assert ((d2 + s0).dim_count, (d2 + s0).symbol_count) == (3, 1)
    assert (s0 * s1).is_symbolic
    assert (d0 // 2 + s0).is_pure_affine
    assert not (d0 * s0 + 1).is_pure_affine
    assert (d0 - d1).replace({d0: d1, d1: d0}) is d1 - d0


def test_composition_puts_the_outer_symbols_first():
    outer, inner = AffineMap(2, 1, [d0 + s0, d1 * 2]), AffineMap(1, 1, [d0 * 3, d0 + s0])
    assert outer.compose(inner) is AffineMap(1, 2, [d0 * 3 + s0, (d0 + s1) * 2])


def test_permutations():
    rotation = AffineMap.permutation([1, 2, 0])
    assert rotation.is_permutation
    assert not rotation.is_identity
    assert rotation.dim_positions == (1, 2, 0)
    assert rotation.inverse_permutation().compose(rotation) is AffineMap.identity(3)
    assert AffineMap(3, 0, [d1, d2]).is_minor_identity
    assert not AffineMap(3, 0, [d0, d1]).is_minor_identity
    assert AffineMap(3, 0, [d2, d0]).is_projected_permutation()
    assert AffineMap(3, 0, [d2, d0]).inverse_permutation() is None
    assert not AffineMap(2, 0, [d0, d0]).is_projected_permutation()
    assert not AffineMap(2, 0, [0, d0]).is_projected_permutation()
    assert AffineMap(2, 0, [0, d0]).is_projected_permutation(allow_zeros=True)
    assert AffineMap(0, 0, [4, 5]).constant_results == (4, 5)


@pytest.mark.parametrize(
    ("results", "shape", "expected"),
    [
        ("d0, d1", [3, 5], ((5, 1), 0)),
        ("d0, d1", [3, DYNAMIC], ((None, 1), 0)),
        ("d1, d0", [3, 5], None),
        ("(d0 + 1) * 8 + d1", [3, 5], ((8, 1), 8)),
        ("d0 * s0 + d1 + s0", [3, 5], ((None, 1), None)),
        ("d1 * 2", [3, 5], ((0, 2), 0)),
        ("d0 floordiv 2 + d1", [3, 5], None),
        ("(d0 floordiv 4) * 4 + d1 + d0 mod 4", [3, 5], ((1, 1), 0)),
    ],
)
def test_strides_and_offset(results, shape, expected):
    assert parse_map(f"(d0, d1)[s0] -> ({results})").strides_and_offset(shape) == expected


def test_integer_sets():
    bounded = parse("affine_set<(i)[n] : (i <= n, i mod 2 == 0)>").value
    assert bounded is IntegerSet(1, 1, [s0 - d0, d0 % 2], [False, True])
    assert [i for i in range(6) if bounded.contains([i], [3])] == [0, 2]
    assert str(bounded.replace({s0: 3}, symbol_count=0)) == "(d0) : (-d0 + 3 >= 0, d0 mod 2 == 0)"


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: d0 + 2**63, ValueError),
        (lambda: d0 * 1.5, TypeError),
        (lambda: d0 * d1, ValueError),
        (lambda: s0 % d0, ValueError),
        (lambda: (d0 // s0).replace({s0: d1}), ValueError),
        (lambda: AffineDimExpr(-1), ValueError),
        (lambda: AffineMap(1, 0, [d1]), ValueError),
        (lambda: AffineMap.permutation([0, 0]), ValueError),
        (lambda: AffineMap.identity(2).compose(AffineMap.identity(1)), ValueError),
        (lambda: AffineMap.identity(2).evaluate([1]), ValueError),
        (lambda: IntegerSet(1, 0, [d0], []), ValueError),
        (lambda: AffineMapAttr(d0), (TypeError, ValueError)),
        (lambda: (d0 // s0).evaluate([1], [0]), ArithmeticError),
        (lambda: (d0 % s0).evaluate([1], [-2]), ArithmeticError),
    ],
)
def test_bad_arguments_are_refused(make, error):
    with pytest.raises(error):
        make()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("affine_map<(i, i) -> ()>", "declared twice"),
        ("affine_map<(i) -> (j)>", "declared dimension or symbol, but found .j."),
        ("affine_map<(i) -> (i * i)>", "only one side"),
        ("affine_map<(i) -> (4 mod i)>", "right side of 'mod'"),
        ("affine_map<(i) -> (i +)>", "expected a dimension"),
        ("affine_map<() -> (9223372036854775808)>", "64-bit"),
        ("affine_set<(i) : (i > 0)>", "expected '>='"),
        pytest.param(f"affine_map<(i) -> ({'(' * 2000}i{')' * 2000})>", "nests deeper", id="deep"),
    ],
)
def test_bad_text_is_refused(text, message):
    with pytest.raises(MLIRError, match=message):
        parse(text)


def test_a_dialect_can_name_the_variables():
    toy = Dialect("toy")

    @toy.attribute("index")
    class IndexAttr(Attribute):
        expr = Parameter(AffineAddExpr)

        @classmethod
        def parse(cls, parser):
            def parse_variable():
                return {"row": d0, "width": s0}[parser.parse_keyword()] if parser.accept("%") else None

            parser.expect("<")
            expr = parse_affine_expr(parser, parse_variable)
            parser.expect(">")
            return cls(expr)

        def print(self, printer):
            printer.write("<", spell_affine_expr(self.expr, {d0: "%row", s0: "%width"}.get), ">")

    class Plugin:
        @hookimpl
        def register_dialects(self, register):
            register("toy", toy)

    attribute = Context(plugins=[Plugin()]).parse_attribute("#toy.index<1 + %width * %row>")
    assert attribute.expr is d0 * s0 + 1
    assert str(attribute) == "#toy.index<%row * %width + 1>"
