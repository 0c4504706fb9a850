"""Fusion, tiling and vectorization give the same bits, in the shape that they promise."""

import numpy as np
import pytest

from mlir_core import Context, MLIRError
from mlir_dialects import linalg
from mlir_runner import run


def function(arguments, body, result=None):
    returns = f"return %r : {result}" if result else "return"
    return f"func.func @main({arguments}) -> ({result or ''}) {{\n{body}\n{returns}\n}}"


def named(name, a, b, c, kind="tensor", attributes=""):
    a, b, c = (f"{kind}<{shape}xf32>" for shape in (a, b, c))
    op = f"linalg.{name} {attributes} ins(%a, %b : {a}, {b}) outs(%c : {c})"
    return function(f"%a: {a}, %b: {b}, %c: {c}", *((f"%r = {op} -> {c}", c) if kind == "tensor" else (op,)))


def generic(result, inputs, output, maps, payload, loops="pp"):
    names, types = (", ".join(column) for column in zip(*(each.split(":") for each in inputs), strict=True))
    counters = ", ".join("ijk"[: len(loops)])
    maps = ", ".join(f"affine_map<({counters}) -> ({each})>" for each in maps.split(";"))
    kinds = ", ".join({"p": '"parallel"', "r": '"reduction"'}[each] for each in loops)
    arguments = ", ".join(f"%{name}: f32" for name in [*"xyz"[: len(inputs)], "o"])
    return f"""{result} = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
      ins({names} : {types}) outs({output}) {{ ^bb0({arguments}):
      {payload}
      linalg.yield %v : f32 }} -> {output.split(":")[1]}\n"""


def results(module, shapes):
    random = np.random.default_rng(0)
    arguments = [random.standard_normal(shape, np.float32) for shape in shapes]
    return [array.tobytes() for array in (*run(module, "main", *arguments), *arguments)]


@pytest.fixture
def transformed(mlir_opt):
    def transform(text, pipeline, *shapes):
        context = Context()
        module, plain = context.parse(text), context.parse(text)
        context.run(pipeline, module)
        # Tiles of one element run in the order of the loops, which NumPy's sums do not.
        context.run("linalg-tile{tile-sizes=1,1,1,1,1,1,1}", plain)
        ordered = module.clone()
        context.run("linalg-tile{tile-sizes=1,1,1,1,1,1,1}", ordered)
        assert results(ordered, shapes) == results(plain, shapes)
        for got, wanted in zip(results(module, shapes), results(context.parse(text), shapes), strict=True):
            np.testing.assert_allclose(np.frombuffer(got, np.float32), np.frombuffer(wanted, np.float32), 1e-4, 1e-5)
        mlir_opt(str(module))
        return module

    return transform


def count(module, name="linalg.generic"):
    return sum(op.name == name for op in module.walk())


PIPELINES = ["linalg-tile{tile-sizes=2,3,2}", "linalg-tile-for-registers{rows=2 row-bytes=12},linalg-vectorize"]
STRIDED = "{strides = dense<2> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}"
M = "tensor<4x4xf32>"
INDEX = """%i = linalg.index 0 : index  %j = linalg.index 1 : index  %c = arith.constant 9 : index
  %m = arith.muli %i, %c : index  %s = arith.addi %m, %j : index  %n = arith.index_cast %s : index to i32
  %f = arith.sitofp %n : i32 to f32  %v = arith.addf %x, %f : f32"""
ADD, EXP = "%v = arith.addf %x, %y : f32", "%v = math.exp %x : f32"


@pytest.mark.parametrize("pipeline", PIPELINES)
@pytest.mark.parametrize("kind", ["tensor", "memref"])
@pytest.mark.parametrize("shapes", [("5x3", "3x8", "5x8"), ("?x?", "?x?", "?x?"), ("5x?", "3x?", "?x8")])
def test_matmul(transformed, pipeline, kind, shapes):
    module = transformed(named("matmul", *shapes, kind), pipeline, (5, 3), (3, 8), (5, 8))
    assert count(module, "scf.for") >= 2
    assert ("vector<3xf32>" in str(module)) == ("vectorize" in pipeline)


@pytest.mark.parametrize("pipeline", [*PIPELINES, "linalg-tile{tile-sizes=0,2,0,0,2}"])
def test_convolution_keeps_the_order_of_its_sums(transformed, pipeline):
    text = named("conv_1d_nwc_wcf", "1x10x3", "3x3x4", "1x3x4", attributes=STRIDED)
    assert count(transformed(text, pipeline, (1, 10, 3), (3, 3, 4), (1, 3, 4)), "scf.for")


@pytest.mark.parametrize("pipeline", ["linalg-tile{tile-sizes=3,2}", "linalg-tile{tile-sizes=2},linalg-vectorize"])
def test_counters_count_from_the_start(transformed, pipeline):
    text = function(f"%a: {M}", generic("%r", [f"%a:{M}"], f"%a:{M}", "i,j;i,j", INDEX), M)
    assert bool(count(transformed(text, pipeline, (4, 4)))) != ("vectorize" in pipeline)


def test_a_reversed_index_is_not_tiled():
    text = function(f"%a: {M}", generic("%r", [f"%a:{M}"], f"%a:{M}", "3-i,j;i,j", EXP), M)
    module = Context().parse(text)
    with pytest.raises(MLIRError, match=r"'linalg\.generic' op cannot be tiled along the index -d0 \+ 3"):
        Context().run("linalg-tile{tile-sizes=2}", module)
    assert not count(module, "scf.for")


def test_a_transposed_read_is_not_vectorized(transformed):
    text = function(f"%a: {M}", generic("%r", [f"%a:{M}"], f"%a:{M}", "j,i;i,j", EXP), M)
    assert count(transformed(text, "linalg-vectorize", (4, 4))) == 1


V, D = "tensor<4xf32>", "tensor<?x?xf32>"
FUSIONS = {
    "a diamond, a transpose and counters": (
        generic("%p", [f"%a:{M}"], f"%a:{M}", "i,j;j,i", INDEX)
        + generic("%q", [f"%p:{M}"], f"%p:{M}", "i,j;i,j", EXP)
        + generic("%r", [f"%p:{M}", f"%q:{M}"], f"%q:{M}", "i,j;i,j;i,j", ADD),
        1,
    ),
    "a broadcast and a splat": (
        f"%k = arith.constant dense<2.0> : {M}\n"
        f"%p = linalg.broadcast ins(%b : {V}) outs(%a : {M}) dimensions = [1]\n"
        + generic("%r", [f"%p:{M}", f"%k:{M}"], f"%a:{M}", "j,i;i,j;i,j", ADD),
        1,
    ),
    "a producer that reads its output": (
        generic("%p", [f"%b:{V}"], f"%a:{M}", "i;i,j", "%v = arith.mulf %x, %o : f32")
        + generic("%r", [f"%p:{M}"], f"%a:{M}", "i,j;i,j", EXP),
        1,
    ),
    "work is not repeated for a broadcast": (
        generic("%p", [f"%b:{V}"], f"%b:{V}", "i;i", EXP, "p")
        + generic("%r", [f"%p:{V}", f"%a:{M}"], f"%a:{M}", "i;i,j;i,j", ADD),
        2,
    ),
    "nor for two maps": (
        generic("%p", [f"%a:{M}"], f"%a:{M}", "i,j;i,j", EXP)
        + generic("%r", [f"%p:{M}", f"%p:{M}"], f"%a:{M}", "j,i;i,j;i,j", ADD),
        2,
    ),
    "a loop keeps its range": (
        "%z = arith.constant 1.0 : f32\n%e = tensor.empty() : tensor<4x4x3xf32>\n"
        "%p = linalg.fill ins(%z : f32) outs(%e : tensor<4x4x3xf32>) -> tensor<4x4x3xf32>\n"
        + generic("%r", ["%p:tensor<4x4x3xf32>"], f"%a:{M}", "i,j,k;i,j", "%v = arith.addf %x, %o : f32", "ppr"),
        2,
    ),
}


@pytest.mark.parametrize("case", FUSIONS)
def test_fusion(transformed, case):
    body, remaining = FUSIONS[case]
    module = transformed(function(f"%a: {M}, %b: {V}", body, M), "linalg-fuse-elementwise-ops", (4, 4), (4,))
    assert len(list(module.walk(linalg.StructuredLike))) == remaining
    assert count(module, "math.exp") <= 1
    assert "dense<" not in str(module)


def test_fusion_of_dynamic_sizes(transformed):
    body = generic("%p", [f"%a:{D}"], f"%a:{D}", "i,j;i,j", EXP) + generic("%r", [f"%p:{D}"], f"%p:{D}", "i,j;i,j", EXP)
    assert count(transformed(function(f"%a: {D}", body, D), "linalg-fuse-elementwise-ops", (2, 3))) == 1


@pytest.mark.parametrize("shapes", [("19x5", "5x37", "19x37"), ("?x?", "?x?", "?x?")])
def test_the_native_engine_adds_up_register_tiles_in_order(shapes):
    pytest.importorskip("llvmlite")
    random = np.random.default_rng(0)
    a, b, c = (random.standard_normal(shape, np.float32) for shape in [(19, 5), (5, 37), (19, 37)])
    [product] = run(Context().parse(named("matmul", *shapes)), "main", a, b, c, engine="llvm")
    np.testing.assert_array_equal(product, sum((np.outer(*pair) for pair in zip(a.T, b, strict=True)), c))


@pytest.mark.parametrize(
    "pipeline",
    ["linalg-tile{tile-sizes=%d}", "linalg-tile-for-registers{rows=%d}", "linalg-tile-for-registers{row-bytes=%d}"],
)
@pytest.mark.parametrize("size", [-1, 2**31, 10**20])
def test_a_tile_size_that_no_index_holds_is_refused(pipeline, size):
    context = Context()
    module = context.parse("""func.func @f(%a: memref<?x?xf32>) {
      linalg.matmul ins(%a, %a : memref<?x?xf32>, memref<?x?xf32>) outs(%a : memref<?x?xf32>)
      return
    }""")
    with pytest.raises(MLIRError, match="cannot be tiled"):
        context.run(pipeline % size, module)
