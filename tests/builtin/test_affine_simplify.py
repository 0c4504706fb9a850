"""Simplifying affine expressions, maps and sets keeps their meaning, and gives what mlir-opt gives."""

import itertools
import random
import re

import pytest

from mlir_builtin import AffineDimExpr, AffineMap, AffineSymbolExpr, IntegerSet
from mlir_core import Context

d0, d1 = map(AffineDimExpr, range(2))
s0, s1 = map(AffineSymbolExpr, range(2))
POINTS = list(itertools.product(itertools.product([-7, 0, 1, 4], [-2, 3, 8]), [(1, 2), (3, 5)]))


def parse(text):
    return Context().parse_attribute(text).value


def random_expr(rng, depth, symbolic_factors=()):
    if not depth:
        return rng.choice([d0, d1, s0, s1]) * rng.choice([1, 1, 1, -1, 2, 4]) + rng.choice([0, 0, 0, 1, -4])
    lhs, factor = random_expr(rng, depth - 1, symbolic_factors), rng.choice([2, 3, 4, *symbolic_factors])
    rhs = random_expr(rng, rng.randrange(depth), symbolic_factors)
    return rng.choice([lhs + rhs, lhs + rhs, lhs - rhs, lhs * factor, lhs // factor, lhs % factor, lhs.ceildiv(factor)])


def random_maps(count, symbolic_factors=()):
    rng = random.Random(1)
    return [AffineMap(2, 2, [random_expr(rng, rng.randint(1, 4), symbolic_factors)]) for _ in range(count)]


def random_sets(count, depth):
    rng = random.Random(2)
    sizes = [rng.randint(1, 5) for _ in range(count)]
    return [
        IntegerSet(2, 2, [random_expr(rng, depth) for _ in range(size)], [rng.random() < 0.2 for _ in range(size)])
        for size in sizes
    ]


def simplified_by_llvm(mlir_opt, kind, structures):
    ops = "".join(f'"demo.op"() {{a = {kind}<{structure}>}} : () -> ()\n' for structure in structures)
    flags = "--allow-unregistered-dialect", "--affine-simplify-structures", "--mlir-print-local-scope"
    return re.findall(rf"{kind}<(.*)>}}", mlir_opt(f"func.func @f() {{\n{ops}return\n}}", *flags))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(d0 + 1) * 2 - d0", "d0 + 2"),
        ("s0 + d1 + d0 - d1", "d0 + s0"),
        ("(d0 * 2 + 4) floordiv 8", "(d0 + 2) floordiv 4"),
        ("(d0 floordiv 4) * 4 + d1 + d0 mod 4", "d0 + d1"),
        ("(d0 * s0) floordiv s0", "d0"),
        ("(d0 * s0 + s0 * s1) mod s0", "0"),
        ("((d0 * s0) ceildiv 2) ceildiv s0", "d0 ceildiv 2"),
        ("(d0 - d0 mod s0) mod s0", "0"),
        ("d1 + d0 * s0 + s0 + d0", "d0 + d0 * s0 + s0 + d1"),
        ("(d1 + d0 - d1) floordiv 0", "(d0 + d1 - d1) floordiv 0"),
        # LLVM gives 0 for this one, which is another value.
        ("(d0 - d0 mod s0) floordiv s0", "(d0 - d0 mod s0) floordiv s0"),
    ],
)
def test_expressions(text, expected):
    (expr,) = parse(f"affine_map<(d0, d1)[s0, s1] -> ({text})>").results
    assert str(expr.simplified()) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d0 * 2 - 3 >= 0, d0 >= 0, 3 >= 0", "d0 - 2 >= 0"),
        ("d0 >= 0, d1 * 4 - s0 * 2 == 0", "d1 * 2 - s0 == 0, d0 >= 0"),
        ("3 >= 0", "0 == 0"),
        ("d0 * 2 - 1 == 0", "1 == 0"),
        ("d0 - d1 >= 0, d1 - s0 >= 0, s0 - d0 - 1 >= 0", "1 == 0"),
        ("d0 mod 4 - 4 >= 0", "1 == 0"),
        ("(d0 * s0) floordiv s0 >= 0", "d0 >= 0"),
    ],
)
def test_sets(text, expected):
    assert str(parse(f"affine_set<(d0, d1)[s0] : ({text})>").simplified()) == f"(d0, d1)[s0] : ({expected})"


def test_maps_keep_their_values():
    for map in random_maps(150, (s0, s0, s1)):
        simplified = map.simplified()
        assert all(simplified.evaluate(*point) == map.evaluate(*point) for point in POINTS), map


def test_sets_keep_their_points():
    for set in random_sets(60, depth=2):
        simplified = set.simplified()
        assert all(simplified.contains(*point) == set.contains(*point) for point in POINTS), set


@pytest.mark.parametrize("symbolic_factors", [(), (s0, s1)])
def test_maps_agree_with_llvm(mlir_opt, symbolic_factors):
    maps = random_maps(200, symbolic_factors)
    ours = [str(parse(f"affine_map<{map}>").simplified()) for map in maps]
    assert ours == simplified_by_llvm(mlir_opt, "affine_map", maps)


def test_sets_agree_with_llvm(mlir_opt):
    sets = random_sets(200, depth=0)
    assert [str(set.simplified()) for set in sets] == simplified_by_llvm(mlir_opt, "affine_set", sets)


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ((d0 * s0) // s0, ((1, 0), 0)),
        ((d0 * s0 * 4 + d1 * s0 + s0) // s0, ((4, 1), 1)),
        (d0 + (d1 * s0) % s0, ((1, 0), 0)),
        ((d0 + d1) * s0 - d1 * s0, ((None, 0), 0)),
        (d0 // s0, None),
    ],
)
def test_strides_are_read_off_the_simplified_address(address, expected):
    assert AffineMap(2, 1, [address]).strides_and_offset([3, 5]) == expected
