"""The folds of `affine`, `memref` and `tensor`, which `sccp` sees, and the evaluators of the ops on indices."""

from itertools import product

import pytest

from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Context, MLIRError, constant_of
from mlir_core.interfaces import POISON, Evaluable, Poison, Target, Trap

ARGUMENTS = "%n: index, %x: f32, %p: i1, %t: tensor<4x?xf32>, %m: memref<4x?xf32>, %gaps: memref<8xf32, strided<[2]>>"
PRELUDE = """
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %one = arith.select %p, %c1, %c1 : index
"""


def after(pipeline, body, type="index"):
    """What `%r` has become."""
    module = Context().parse(f"func.func @f({ARGUMENTS}) -> {type} {{ {PRELUDE} {body}\n return %r : {type} }}")
    module.context.run(pipeline, module)
    module.verify()
    return next(module.walk("func.return")).operands[0]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("%r = affine.apply affine_map<(d0, d1) -> (d0 * -7 floordiv 2)>(%one, %n)", -4),
        ("%r = affine.min affine_map<(d0) -> (d0 - 3, 5)>(%one)", -2),
        ("%r = affine.max affine_map<(d0) -> (d0 - 3, 5)>(%one)", 5),
        ("%r = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%one, %c0]", None),
        ("%r = affine.linearize_index [%one, %one] by (8) : index", 9),
        ("%r = affine.linearize_index [%one, %c0, %c0] by (4611686018427387904, 2) : index", None),
        ("%q, %r = affine.delinearize_index %one into (4, 8) : index, index", 1),
        ("%q, %r = affine.delinearize_index %one into (4, %c0) : index, index", None),
        ("%r = tensor.rank %t : tensor<4x?xf32>", 2),
        ("%r = memref.rank %m : memref<4x?xf32>", 2),
        ("%r = memref.dim %m, %c0 : memref<4x?xf32>", 4),
        ("%r = memref.dim %m, %one : memref<4x?xf32>", None),
        (
            """%a = tensor.cast %t : tensor<4x?xf32> to tensor<?x?xf32>
            %b = tensor.insert %x into %a[%n, %n] : tensor<?x?xf32>
            %r = tensor.dim %b, %c0 : tensor<?x?xf32>""",
            4,
        ),
        ("%a = arith.constant dense<[5, 6]> : tensor<2xindex>\n%r = tensor.extract %a[%one] : tensor<2xindex>", 6),
        ("%a = arith.constant dense<[5]> : tensor<1xindex>\n%r = tensor.extract %a[%c0] : tensor<1xindex>", 5),
        ("%a = tensor.from_elements %n, %c0 : tensor<2xindex>\n%r = tensor.extract %a[%one] : tensor<2xindex>", 0),
        ("%a = tensor.from_elements %c0 : tensor<1xindex>\n%r = tensor.extract %a[%c0] : tensor<1xindex>", 0),
        ("%a = tensor.from_elements %n : tensor<1xindex>\n%r = tensor.extract %a[%one] : tensor<1xindex>", None),
        ("%a = tensor.splat %c1[%n] : tensor<?xindex>\n%r = tensor.extract %a[%n] : tensor<?xindex>", 1),
    ],
)
def test_sccp_sees_through(body, expected):
    assert constant_integer(after("sccp", body)) == expected


def test_complex_elements_keep_their_bits():
    body = """%a = arith.constant dense<(0x7F800001, -0.0)> : tensor<complex<f32>>
        %z = tensor.extract %a[] : tensor<complex<f32>>
        %r = tensor.from_elements %z, %z : tensor<2xcomplex<f32>>"""
    folded = constant_of(after("canonicalize", body, "tensor<2xcomplex<f32>>"))
    assert list(folded.element_bits) == [(0x7F800001, 0x80000000)] * 2


def test_vector_accesses_are_lowered():
    body = """%r = affine.vector_load %m[1, symbol(%n) + 2] : memref<4x?xf32>, vector<2xf32>
        affine.vector_store %r, %m[0, symbol(%n)] : memref<4x?xf32>, vector<2xf32>"""
    load = after("lower-affine", body, "vector<2xf32>").defining_op
    assert (load.name, constant_integer(load.indices[0])) == ("vector.load", 1)
    assert load.indices[1].defining_op.name == "arith.addi"
    assert {user.name for user in load.result.users} == {"vector.store", "func.return"}
    with pytest.raises(MLIRError, match="cannot be lowered"):
        after(
            "lower-affine",
            "%r = affine.vector_load %gaps[0] : memref<8xf32, strided<[2]>>, vector<2xf32>",
            "vector<2xf32>",
        )


def function_of(line):
    return Context().parse(f"func.func @f(%a: index, %b: index, %c: index) {{\n{line}\n return }}")


def evaluator(line, width=64):
    return Evaluable.of(function_of(line).body.entry[0].body.entry[0]).evaluator(Target(width))


@pytest.mark.parametrize("width", [32, 64])
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("%0 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0 - 1)>(%a)[%b]", lambda a, b: a // b - 1),
        ("%0 = affine.min affine_map<(d0)[s0] -> (d0 ceildiv s0, 2)>(%a)[%b]", lambda a, b: min(-(-a // b), 2)),
        ("%0 = affine.max affine_map<(d0)[s0] -> (d0 mod s0, d0 * 3)>(%a)[%b]", lambda a, b: max(a % b, a * 3)),
        ("%0 = affine.linearize_index [%a, %b] by (2, 5) : index", lambda a, b: a * 5 + b),
        (
            "%0:3 = affine.delinearize_index %a into (%b, 2) : index, index, index",
            lambda a, b: (a // (2 * b), a // 2 % b, a % 2),
        ),
    ],
)
def test_evaluators(line, expected, width):
    evaluate, size = evaluator(line, width), 1 << width
    for a, b in product([-9, -1, 0, 1, 8], [1, 2, 7]):
        wanted = expected(a, b)
        assert evaluate(a % size, b) == (
            tuple(n % size for n in wanted) if isinstance(wanted, tuple) else wanted % size
        )
    outcome = evaluate(POISON, 1)
    assert set(outcome if isinstance(outcome, tuple) else [outcome]) == {POISON}


@pytest.mark.parametrize("divisor", [0, 2**64 - 1, POISON])
def test_a_divisor_must_be_positive(divisor):
    for line in (
        "%0 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%a)[%b]",
        "%0:2 = affine.delinearize_index %a into (%b) : index, index",
    ):
        with pytest.raises(Trap, match="not positive"):
            evaluator(line)(5, divisor)


def test_a_term_of_a_map_may_overflow_but_no_result():
    assert evaluator("%0 = affine.min affine_map<(d0) -> (d0 + 1, 0)>(%a)", 32)(2**31 - 1) is POISON
    assert evaluator("%0 = affine.apply affine_map<(d0) -> (d0 * 3 - 2147483647)>(%a)", 32)(2**30) == 2**30 + 1
    assert evaluator("%0 = affine.apply affine_map<(d0) -> (d0 * 3 floordiv 4)>(%a)", 32)(2**30) is POISON
    join = evaluator("%0 = affine.linearize_index disjoint [%a, %b] by (4) : index", 32)
    assert join(1, 3) == 7
    assert isinstance(join(1, 4), Poison)
    assert join(2**30, 0) is POISON
