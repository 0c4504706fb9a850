"""`convert-vector-to-scf` keeps values, and leaves only simple transfers and prints."""

import io

import numpy as np
import pytest

from mlir_builtin import VectorType
from mlir_core import Context, MLIRError
from mlir_dialects import vector
from mlir_runner import run

TRANSFERS = [
    # The vector's shape, the results of its map, the mask's shape.
    ("2x3", "b, c", "2x3"),
    ("3x2", "c, a", "2x3"),
    ("2x3x4", "c, a, b", "3x4x2"),
    ("4", "b", "4"),
    ("4", "c", "4"),
    ("2x3", "0, c", "3"),
    ("3x2x4", "c, a, 0", "2x3"),
    ("2x2", "0, 0", "1"),
]


def lowered(text):
    module = Context().parse(text)
    module.context.run("convert-vector-to-scf", module)
    module.verify()
    return module


@pytest.mark.parametrize("masking", ["none", "operand", "region"])
@pytest.mark.parametrize("kind", ["tensor", "memref"])
@pytest.mark.parametrize(("shape", "results", "mask_shape"), TRANSFERS)
def test_transfers_keep_their_values(shape, results, mask_shape, kind, masking):
    base, type, mask = f"{kind}<?x?x?xf32>", f"vector<{shape}xf32>", f"vector<{mask_shape}xi1>"
    map = f"{{permutation_map = affine_map<(a, b, c) -> ({results})>}}"
    operand = ", %mask" if masking == "operand" else ""
    read = f"vector.transfer_read %from[%i, %i, %i], %pad{operand} {map} : {base}, {type}"
    write = f"vector.transfer_write %v, %to[%i, %i, %i]{operand} {map} : {type}, {base}"
    if masking == "region":
        read = f"vector.mask %mask, %others {{ {read} }} : {mask} -> {type}"
        write = f"vector.mask %mask {{ {write} }} : {mask}" + f" -> {base}" * (kind == "tensor")
    is_written = "0" not in results
    text = f"""
    func.func @main(%from: {base}, %to: {base}, %i: index, %mask: {mask}) -> ({type}, {base}) {{
      %pad = arith.constant -1.0 : f32
      %others = arith.constant dense<-2.0> : {type}
      %v = {read}
      {("%new = " * (kind == "tensor") + write) * is_written}
      return %v, {"%new" if kind == "tensor" and is_written else "%to"} : {type}, {base}
    }}"""
    module = lowered(text)
    for op in module.walk():
        if isinstance(op, vector.TransferReadOp | vector.TransferWriteOp):
            assert op.vector_type.rank == 1 and op.permutation_map.value.is_minor_identity and not op.masking_op
    source = np.arange(36, dtype=np.float32).reshape(3, 4, 3)
    lanes = np.random.default_rng(1).random([int(size) for size in mask_shape.split("x")]) < 0.7
    for start in (0, 2):
        found, expected = (
            run(each, "main", source, np.zeros_like(source), start, lanes) for each in (module, Context().parse(text))
        )
        for pair in zip(found, expected, strict=True):
            np.testing.assert_array_equal(*pair)


def test_elements_that_are_vectors():
    module = lowered("""
    func.func @main(%m: memref<3xvector<2xf32>>, %i: index, %pad: vector<2xf32>) -> vector<2x2xf32> {
      %v = vector.transfer_read %m[%i], %pad : memref<3xvector<2xf32>>, vector<2x2xf32>
      return %v : vector<2x2xf32>
    }""")
    assert run(module, "main", np.float32([[1, 2], [3, 4], [5, 6]]), 2, [8, 9])[0].tolist() == [[5, 6], [8, 9]]


@pytest.mark.parametrize(
    ("type", "value", "printed"),
    [("2x2xi32", [[1, -2], [3, 4]], "( ( 1, -2 ), ( 3, 4 ) )"), ("f32", 1.5, "( 1.5 )"), ("2xi1", [1, 0], "( 1, 0 )")],
)
def test_prints(type, value, printed):
    module = lowered(f"func.func @main(%v: vector<{type}>) {{ vector.print %v : vector<{type}>\n return }}")
    assert not any(isinstance(type, VectorType) for op in module.walk(vector.PrintOp) for type in op.operand_types)
    run(module, "main", value, output=(output := io.StringIO()))
    assert output.getvalue() == printed + "\n"


def test_a_scalable_number_of_rows_is_refused():
    with pytest.raises(MLIRError, match=r"'vector\.print' op cannot be split into rows"):
        lowered("func.func @f(%v: vector<[2]x2xf32>) { vector.print %v : vector<[2]x2xf32>\n return }")


def test_llvm_accepts_the_result(mlir_opt):
    module = lowered("""
    func.func @f(%m: memref<?x?xf32>, %i: index, %pad: f32, %mask: vector<[4]x2xi1>) {
      %v = vector.transfer_read %m[%i, %i], %pad, %mask {permutation_map = affine_map<(a, b) -> (b, 0, a)>}
        : memref<?x?xf32>, vector<2x3x[4]xf32>
      vector.print %v : vector<2x3x[4]xf32>
      return
    }""")
    assert "vector.vscale" in mlir_opt(str(module))
