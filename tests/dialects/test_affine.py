import subprocess
import sys
from pathlib import Path

import pytest

from mlir_builtin import AffineDimExpr, AffineMap, IntegerSet, MemRefType, VectorType, f32, index
from mlir_core import Context, Effect, EffectKind, MLIRError, effects_of, is_speculatable
from mlir_dialects import affine

EVERY_OP = Path(__file__).with_name("affine.mlir").read_text()
D0 = AffineDimExpr(0)


def in_function(body):
    return f"func.func @f(%m: memref<9x9xf32>, %n: index, %x: f32) {{\n{body}\nreturn\n}}"


def parse(body):
    module = Context(allow_unregistered=True).parse(in_function(body))
    module.verify()
    return module


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(EVERY_OP)


def test_the_sample_has_every_op():
    assert {op.name for op in Context().parse(EVERY_OP).walk()} >= {f"affine.{name}" for name in affine.affine.ops}


@pytest.mark.parametrize(
    ("subscripts", "results", "map"),
    [
        ("%at#1, %at#0", [1, 0], "(d0, d1) -> (d0, d1)"),
        ("%at#0, %at#1", [0, 1], "(d0, d1) -> (d0, d1)"),
        ("%at#1, %at#1", [1], "(d0) -> (d0, d0)"),
        ("%at, %at#0", [0], "(d0) -> (d0, d0)"),
        ("symbol(%at#1), %at#0", [0, 1], "(d0)[s0] -> (s0, d0)"),
    ],
)
def test_results_of_one_op_stay_apart_as_subscripts(subscripts, results, map):
    # Three equal lines, so that the parser's memory of lines has its say too.
    loads = f"affine.load %m[{subscripts}] : memref<9x9xf32>\n" * 3
    module = parse(f"%at:2 = affine.delinearize_index %n into (9, 9) : index, index\n{loads}")
    for read in (module, Context().parse(str(module))):
        found = [([value.index for value in op.indices], str(op.map.value)) for op in read.walk(affine.LoadOp)]
        assert found == [(results, map)] * 3


def test_a_repeated_subscript_is_merged_on_a_line_like_earlier_ones():
    lines = [f"affine.load %m[%n, {second}] : memref<9x9xf32>" for second in ("%k", "%n", "%k", "%k")]
    module = parse("\n".join(["%k = arith.constant 0 : index", *lines]))
    assert [len(op.indices) for op in module.walk(affine.LoadOp)] == [2, 1, 2, 2]


@pytest.mark.parametrize(("start", "is_symbol"), [("%n", True), ("%i", False)])
def test_validity_follows_a_long_chain_with_shared_links(start, is_symbol):
    link = "affine.apply affine_map<(d0, d1) -> (d0 + d1)>"
    names = [start, *[f"%v{step}" for step in range(3000)]]
    chain = "\n".join(f"%v{step} = {link}({name}, {name})" for step, name in enumerate(names[:-1]))
    last = list(parse(f"affine.for %i = 0 to 4 {{\n{chain}\n}}").walk(affine.ApplyOp))[-1]
    assert affine.is_valid_dimension(last.result, last)
    assert affine.is_valid_symbol(last.result, last) == is_symbol


@pytest.mark.parametrize(
    ("around", "valid"),
    [
        ('"demo.kernel"() ({ ^bb0(%s: index): USE }) : () -> ()', True),
        ('"kernel"() ({ ^bb0(%s: index): USE }) : () -> ()', False),
        ('affine.for %i = 0 to 4 { %s = "demo.id"(%n) : (index) -> index USE }', True),
        ('affine.for %i = 0 to 4 { %s = "demo.id"(%i) : (index) -> index USE }', False),
        ("scf.for %s = %n to %n step %n { USE }", False),
    ],
)
def test_an_op_of_an_unknown_dialect_may_be_a_scope_or_pure(around, valid):
    body = around.replace("USE", "affine.for %j = 0 to %s {}")
    if valid:
        use = list(parse(body).walk(affine.ForOp))[-1]
        assert affine.is_valid_symbol(use.upper.single, use)
    else:
        with pytest.raises(MLIRError, match="as a symbol"):
            parse(body)


def test_constructors_build_valid_ops(mlir_opt):
    module = parse("affine.for %i = 0 to 4 {}")
    anchor = next(module.walk(affine.ForOp))
    m, n, x = anchor.block.arguments
    diagonal, pair = AffineMap(1, 0, [D0, D0]), AffineMap(1, 0, [D0, 4])
    element = affine.Element(m, [n], diagonal)
    vector = affine.VectorLoadOp(m, [n, n], result=VectorType([2], f32))
    loop = affine.ForOp(n, affine.AppliedMap(pair, [n]), 2, [x])
    grid = affine.ParallelOp([0, n], [n, 8], reductions=["addf"], result_types=[f32])
    for op in (loop, grid):
        op.body.entry.append(affine.YieldOp([x]))
    copy = affine.DmaStartOp(element, affine.Element(m, [n, n]), element, n, (n, n))
    for op in [
        affine.ApplyOp(AffineMap(1, 0, [D0 + 1]), [n]),
        affine.MinOp(pair, [n]),
        affine.DelinearizeIndexOp(n, [n, 2], has_outer_bound=False),
        affine.LinearizeIndexOp([n, n], [3], disjoint=True),
        affine.LoadOp(m, [n], diagonal),
        affine.StoreOp(x, m, [n, n]),
        vector,
        affine.VectorStoreOp(vector.result, m, [n, n]),
        affine.PrefetchOp(m, [n, n], is_write=False, locality=1, is_data=True),
        affine.IfOp(IntegerSet(1, 0, [D0], [False]), [n], has_else=True),
        affine.DmaWaitOp(element, n),
        copy,
        loop,
        grid,
    ]:
        anchor.block.insert(op, anchor)
    module.verify()
    assert str(module).strip() == mlir_opt(module.to_text(generic=True)).strip()
    assert (copy.source.memref.type, copy.element_count.type, copy.stride) == (MemRefType([9, 9], f32), index, (n, n))
    assert [counter[1:] for counter in (*loop.loop_ranges, *grid.loop_ranges)] == [(n, None, 2), (0, n, 1), (n, 8, 1)]
    assert loop.carried_values == [(x, loop.iter_args[0], x, loop.result)]


def test_effects_and_speculation():
    module = Context().parse(EVERY_OP)
    copy, store = next(module.walk(affine.DmaStartOp)), next(module.walk(affine.StoreOp))
    assert Effect(EffectKind.WRITE, copy.target.memref) in effects_of(copy)
    assert effects_of(store) == [Effect(EffectKind.WRITE, store.memref)]
    assert [is_speculatable(loop) for loop in module.walk(affine.ForOp)] == [False, True, False]


def test_loads_no_other_dialect():
    code = "import sys, mlir_dialects.affine; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"mlir_dialects.arith", "mlir_dialects.memref", "mlir_dialects.scf"} & set(loaded)


def test_groups_of_bounds_may_be_held_in_a_vector():
    text = Context().parse("affine.parallel (%i) = (0) to (4) {}").to_text(generic=True)
    assert "affine.parallel (%arg0) = (0) to (4)" in str(
        Context().parse(text.replace("tensor<1xi32>", "vector<1xi32>"))
    )
