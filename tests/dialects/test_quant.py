import pickle
import subprocess
from pathlib import Path

import pytest

from mlir_builtin import IntegerType, RankedTensorType, Signedness, f16, f32, i8
from mlir_core import Block, Context, MLIRError
from mlir_dialects import quant

EVERY_TYPE = Path(__file__).with_name("quant.mlir").read_text()
context = Context()


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(EVERY_TYPE)


@pytest.mark.parametrize("sample", ["quant", "ml_program", "tosa"])
def test_llvm_and_we_read_each_others_bytecode(sample, tool):
    def opt(data, *flags):
        return subprocess.run([tool("mlir-opt-22"), *flags], input=data, capture_output=True, check=True).stdout

    text = Path(__file__).with_name(f"{sample}.mlir").read_bytes()
    module = context.read(text)
    assert opt(context.serialize(module, "bytecode")) == opt(text)
    assert context.read(opt(text, "--emit-bytecode")).is_equivalent(module)


def test_a_script_reads_scales_and_zero_points():
    whole = context.parse_type("!quant.uniform<u8<1:255>:f32, 0.5:128>")
    assert (whole.scale, whole.zero_point, whole.is_signed, whole.storage_min) == (0.5, 128, False, 1)
    assert whole is quant.UniformQuantizedType(IntegerType(8, Signedness.UNSIGNED), f32, 0.5, 128, storage_min=1)
    axis = context.parse_type("!quant.uniform<i8:f32:1, {0.5:-3, 2.0}>")
    assert (axis.scales, axis.zero_points, axis.quantized_dimension) == ((0.5, 2.0), (-3, 0), 1)
    blocks = context.parse_type("!quant.uniform<u8:f16:{1:2}, {{0.1:200, 2.0:-56}}>")
    assert (blocks.scales, blocks.zero_points) == ((0.0999755859375, 2.0), (200, 200))
    assert (blocks.shape, blocks.quantized_dimensions, blocks.block_sizes) == ((1, 2), (1,), (2,))
    for type in whole, axis, blocks:
        assert pickle.loads(pickle.dumps(type)) is type
        assert type.substitute(lambda part: f16 if part is f32 else None).expressed_type is f16


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("uniform<f32:f32, 1.0>", "expected a storage type"),
        ("uniform<i64:f32, 1.0>", "1 to 32 bits"),
        ("any<u0>", "1 to 32 bits"),
        ("any<u8<-1:3>>", "within 0:255"),
        ("any<i8<3:3>>", "must rise"),
        ("uniform<i8:f32, 0.0>", "positive number"),
        ("uniform<i8:f16, 1.0e5>", "that f16 holds"),
        ("uniform<i8:f16:{0:1}, {1.0e5}>", "that f16 holds"),
        ("uniform<i8:f32, 1.0:9223372036854775808>", "64 bits"),
        ("uniform<i8:f32:-1, {1.0}>", "-1 cannot be a quantized dimension"),
        ("uniform<i8:f32:{0:0}, {1.0}>", "0 cannot be a block size"),
        ("uniform<i8:f32:{0:1}, {{1.0}, {1.0, 2.0}}>", "differ in length"),
        ("uniform<i8:f32:{0:1}, {1.0:300}>", "300 does not fit"),
        ("calibrated<f32<1.0:1.0>>", "must rise"),
    ],
)
def test_invalid_types(body, message):
    with pytest.raises(MLIRError, match=message):
        context.parse_type(f"!quant.{body}")


@pytest.mark.parametrize(
    ("op", "source", "target", "message"),
    [
        ("qcast", "tensor<2xf32>", "tensor<?x!quant.uniform<i8:f32, 1.0>>", "must keep the shape"),
        ("qcast", "f16", "!quant.uniform<i8:f32, 1.0>", "f16 as the expressed type"),
        ("qcast", "f32", "!quant.uniform<i8:f32:0, {1.0}>", "scalar cannot"),
        ("dcast", "tensor<2x!quant.uniform<i8:f32:0, {1.0}>>", "tensor<2xf32>", "1 scale for a dimension of size 2"),
        ("dcast", "tensor<2x!quant.uniform<i8:f32:1, {1.0}>>", "tensor<2xf32>", "not below the rank"),
        ("dcast", "tensor<3x!quant.uniform<i8:f32:{0:2}, {1.0}>>", "tensor<3xf32>", "do not divide"),
        ("dcast", "tensor<4x!quant.uniform<i8:f32:{0:2}, {1.0}>>", "tensor<4xf32>", "not one for each block"),
        ("scast", "i8", "i8", "a quantized type on one side"),
        ("scast", "i16", "!quant.any<i8>", "i16 as the storage type"),
    ],
)
def test_invalid_casts(op, source, target, message):
    with pytest.raises(MLIRError, match=message):
        context.parse(f"func.func @f(%x: {source}) {{ quant.{op} %x : {source} to {target}  return }}")


def test_dequantizing_infers_the_expressed_type():
    (x,) = Block([RankedTensorType([3], quant.UniformQuantizedType(i8, f16, 0.5))]).arguments
    assert quant.DequantizeCastOp(x).result.type is RankedTensorType([3], f16)


def test_only_storage_casts_cancel():
    module = context.parse("""
    !q = !quant.uniform<i8:f32, 2.0>
    func.func @f(%x: f32, %n: i8) -> (f32, i8) {
      %0 = quant.qcast %x : f32 to !q
      %rounded = quant.dcast %0 : !q to f32
      %1 = quant.scast %n : i8 to !q
      %same = quant.scast %1 : !q to i8
      return %rounded, %same : f32, i8
    }""")
    context.run("canonicalize", module)
    assert [op.name for op in module.walk() if op.dialect is quant.quant] == ["quant.qcast", "quant.dcast"]


def test_a_scale_needs_its_point():
    with pytest.raises(MLIRError, match=r"add a '\.'"):
        Context().parse_type("!quant.uniform<i8:f32, 1>")


@pytest.mark.parametrize(
    "number", ["0.998", "0.1", "0.123456789", "1.0e-300", "16777217.0", "4.9e-324", "0x7FF0000000000000"]
)
def test_a_python_float_prints_as_in_llvm(mlir_opt, number):
    text = f"func.func private @f(!quant.calibrated<f32<-0.0:{number}>>)"
    assert str(Context().parse(text)).strip() == mlir_opt(text).strip()
