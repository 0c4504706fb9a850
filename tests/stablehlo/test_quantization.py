import subprocess
import sys

import pytest

from mlir_core import Block, Context, MLIRError
from mlir_stablehlo import stablehlo

ALIASES = """
!a = !quant.uniform<i8:f32, 0.5>
!b = !quant.uniform<i8:f32, 2.0:3>
!unsigned = !quant.uniform<u8:f32, 0.5>
!wide = !quant.uniform<i16:f32, 0.5>
!half = !quant.uniform<i8:f16, 0.5>
!rows = !quant.uniform<i8:f32:0, {0.5, 2.0}>
!columns = !quant.uniform<i8:f32:1, {0.5, 2.0}>
!others = !quant.uniform<i8:f32:1, {0.5, 4.0}>
"""
DOT = "dot_general %0, %1, contracting_dims = [1] x [0]"
CONVOLUTION = (
    "convolution(%0, %1) dim_numbers = [b, f]x[i, o]->[b, f], window = {}"
    " {feature_group_count = 1 : i64, batch_group_count = 1 : i64}"
)
context = Context(allow_unregistered=True)


def parse(op, types):
    """One op, from the types of its operands and its result. A lone element type stands for a 2x2 tensor."""
    *inputs, result = (f"tensor<{type}>" if type[0].isdigit() else f"tensor<2x2x{type}>" for type in types.split())
    arguments = ", ".join(f"%{index}: {type}" for index, type in enumerate(inputs))
    line = f"%result = stablehlo.{op} : ({', '.join(inputs)}) -> {result}"
    return context.parse(f"{ALIASES} func.func @f({arguments}) {{ {line}\n return }}")


@pytest.mark.parametrize(
    ("op", "types"),
    [
        ("multiply %0, %1", "!a !b !a"),
        ("add %0, %1", "!a !rows !rows"),
        (DOT, "!b !columns !columns"),
        (DOT, "f32 !a f32"),
        (CONVOLUTION, "!a !columns !wide"),
        ("transpose %0, dims = [1, 0]", "!rows !columns"),
        ("reshape %0", "2x3x!rows 1x2x3x!columns"),
        ("broadcast_in_dim %0, dims = [1]", "2x!rows 3x2x!columns"),
        ("bitcast_convert %0", "2x!wide i8"),
        ("multiply %0, %1", "!other.type !other.kind !other.type"),
        ("constant() <{value = dense<1> : tensor<2x2xi8>}>", "!other.type"),
        ("bitcast_convert %0", "!other.type i8"),
        ("uniform_quantize %0", "!a !rows"),
        ("uniform_dequantize %0", "!half f16"),
        ("constant() <{value = dense<200> : tensor<2x2xui8>}>", "!unsigned"),
    ],
)
def test_valid(op, types):
    module = parse(op, types)
    assert context.parse(str(module)).is_equivalent(module)
    assert context.read(context.serialize(module, "bytecode")).is_equivalent(module)


@pytest.mark.parametrize(
    ("op", "types", "message"),
    [
        ("multiply %0, %1", "!a !other.type !a", "one element type"),
        ("negate %0", "!rows !rows", "per tensor"),
        ("negate %0", "!quant.uniform<i8:f32,1.0:200> !a", "zero points in its storage range"),
        ("multiply %0, %1", "!a !wide !a", "one element type"),
        ("add %0, %1", "3x!rows 3x!rows 3x!rows", "a scale for each slice"),
        ("add %0, %1", "!a f32 !a", "one element type"),
        ("add %0, %1", "!a !a !unsigned", "one storage type"),
        ("add %0, %1", "!a !half !a", "one expressed type"),
        ("add %0, %1", "!a !rows !columns", "along the same"),
        (DOT, "!a f32 !a", "needs 'rhs' quantized"),
        (DOT, "!a !b !a", "zero points of 0"),
        (DOT, "!a !rows !a", "along dimension 0"),
        (DOT, "!wide !a !a", "one storage type"),
        (DOT, "!a !a !rows", "only if 'rhs' is"),
        (DOT, "f16 !a f16", "one expressed type"),
        (CONVOLUTION, "!a !rows !a", "along dimension 0"),
        (CONVOLUTION, "!a !columns !rows", "only along dimension 1"),
        ("transpose %0, dims = [1, 0]", "!rows !rows", "along dimension 1"),
        ("transpose %0, dims = [1, 0]", "!rows !others", "scales and zero points of its operand"),
        ("reshape %0", "!a 4x!b", "scales and zero points of its operand"),
        ("reshape %0", "!rows !columns", "as many slices before"),
        ("broadcast_in_dim %0, dims = [1]", "2x!rows !rows", "along dimension 1"),
        ("bitcast_convert %0", "!wide i8", "cannot read the bits"),
        ("uniform_quantize %0", "f16 !a", "one expressed type"),
        ("uniform_dequantize %0", "!half f32", "must have the result types"),
        ("constant() <{value = dense<1> : tensor<2x2xui8>}>", "!a", "must have the result types"),
    ],
)
def test_invalid(op, types, message):
    with pytest.raises(MLIRError, match=message):
        parse(op, types)


def test_inference_follows_the_quantized_dimension():
    [x] = Block([context.parse_type("tensor<2x3x4x!quant.uniform<i8:f16:0, {0.5, 2.0}>>")]).arguments
    moved = stablehlo.TransposeOp(x, [1, 2, 0])
    moved.verify()
    assert moved.result.type.element_type.quantized_dimension == 2
    assert str(stablehlo.UniformDequantizeOp(moved).result.type) == "tensor<3x4x2xf16>"


def test_a_program_without_quantized_types_does_not_import_quant():
    text = "func.func @f(%x: tensor<f32>) { %0 = stablehlo.add %x, %x : tensor<f32>  return }"
    script = f"import sys, mlir_core; mlir_core.Context().parse({text!r}); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert "mlir_stablehlo.stablehlo" in modules
    assert "mlir_dialects.quant" not in modules
