"""From elementwise ops to linalg, and from linalg to loops."""

import numpy as np
import pytest

from mlir_core import Context, MLIRError
from mlir_runner import ValueChecker

OPS = {
    "matmul": ("linalg.matmul ins(%0, %1 : A, B) outs(%2 : C)", "?x3", "3x4", "?x4"),
    "convolution": (
        "linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%0, %1 : A, B) outs(%2 : C)",
        *("1x5x2", "3x2x2", "1x2x2"),
    ),
    "pooling": ("linalg.pooling_nwc_max ins(%0, %1 : A, B) outs(%2 : C)", "1x4x2", "2", "1x3x2"),
    "dot": ("linalg.dot ins(%0, %1 : A, B) outs(%2 : C)", "3", "3", ""),
    "no loops": ("linalg.add ins(%0, %1 : A, B) outs(%2 : C)", "", "", ""),
    "transpose": ("linalg.transpose ins(%0 : A) outs(%2 : C) permutation = [1, 2, 0]", "2x3x4", "1", "3x4x2"),
    "reduce": ("linalg.reduce { arith.addf } ins(%0 : A) outs(%2 : C) dimensions = [0]", "2x3", "1", "3"),
    "softmax": ("linalg.softmax dimension(1) ins(%0 : A) outs(%2 : C)", "2x3", "1", "2x3"),
    "index": (
        """linalg.generic {indexing_maps = [affine_map<(i, j) -> (i floordiv 2 + j)>, affine_map<(i, j) -> (j, i)>],
        iterator_types = ["parallel", "parallel"]} ins(%0 : A) outs(%2 : C) { ^bb0(%x: f32, %old: f32):
        %i = linalg.index 0 : index  %n = arith.index_cast %i : index to i32  %f = arith.sitofp %n : i32 to f32
        %y = arith.addf %x, %f : f32  linalg.yield %y : f32 }""",
        *("3", "1", "2x4"),
    ),
}


def function(op, *shapes):
    types = [f"memref<{shape}{'x' * bool(shape)}f32>" for shape in shapes]
    for letter, type in zip("ABC", types, strict=True):
        op = op.replace(letter, type)
    return f"func.func @main(%0: {types[0]}, %1: {types[1]}, %2: {types[2]}) {{ {op} return }}"


@pytest.mark.parametrize("lowering", ["convert-linalg-to-loops", "convert-linalg-to-parallel-loops"])
@pytest.mark.parametrize("case", OPS.values(), ids=OPS)
def test_loops_compute_the_same(outcome, case, lowering):
    sizes = [[int(size) for size in shape.replace("?", "2").split("x") if size] for shape in case[1:]]
    random = np.random.default_rng(0)
    arrays = [np.array(random.integers(-4, 5, shape), np.float32) for shape in sizes]
    module = (context := Context()).parse(function(*case))
    expected = outcome(module, *arrays)
    context.run(lowering, module)
    found = outcome(module, *arrays)
    assert "linalg" not in str(module)
    assert found.arguments[2] != arrays[2].tolist() or not sizes[2]
    np.testing.assert_allclose(found.arguments[2], expected.arguments[2], rtol=1e-6)
    assert found.leaks == 0


def test_reductions_stay_sequential_inside_one_parallel_loop():
    module = (context := Context()).parse(function(*OPS["reduce"]))
    context.run("convert-linalg-to-parallel-loops", module)
    [inner] = module.walk("scf.for")
    assert inner.parent_op.name == "scf.parallel"


ELEMENTWISE = """func.func @main(%x: tensor<?x3xi32>, %c: i1) -> (tensor<?x3xi32>, tensor<?x3xi1>) {
  %sum, %carry = arith.addui_extended %x, %x : tensor<?x3xi32>, tensor<?x3xi1>
  %y = arith.select %c, %sum, %x : tensor<?x3xi32>
  return %y, %carry : tensor<?x3xi32>, tensor<?x3xi1>
}"""


def test_elementwise_ops_become_generic_ops():
    module = (context := Context()).parse(ELEMENTWISE)
    context.run("convert-elementwise-to-linalg", module, listeners=[ValueChecker()])
    assert [op.payload[0].name for op in module.walk("linalg.generic")] == ["arith.addui_extended", "arith.select"]


def test_ops_on_tensors_are_refused():
    module = (context := Context()).parse(ELEMENTWISE)
    with pytest.raises(MLIRError, match=r"'linalg\.generic' op cannot become loops while it works on tensors"):
        context.run("convert-elementwise-to-linalg,convert-linalg-to-loops", module)
