"""What errors say about missing dialects, older spellings and custom forms."""

import re

import pytest

from mlir_core import Context, MLIRError

FUNCTION = """func.func @f(%v: vector<4xf32>, %x: f32, %t: tensor<4xf32>, %m: memref<4xf32>, %i: index) {{
  {}
  return
}}"""
UNARY = ": (tensor<4xf32>) -> tensor<4xf32>"


def message(line, **keywords):
    with pytest.raises(MLIRError) as caught:
        Context(**keywords).parse(FUNCTION.format(line))
    return caught.value.diagnostics[0].message


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("builtin.module { func @g() { return } }", "no op 'func' here; it is now 'func.func'"),
        ('"std.br"() : () -> ()', "no op 'std.br'; it is now 'cf.br'"),
        ("%0 = constant 1 : i32", "'arith.constant'"),
        ("%0 = linalg.init_tensor [4] : tensor<4xf32>", "'linalg.init_tensor'; it is now 'tensor.empty'"),
        ("%0 = vector.splat %x : vector<4xf32>", "it is now 'vector.broadcast'; in generic form it is kept"),
        ("%0 = vector.extract %v[0] : vector<4xf32>", "RESULT from SOURCE"),
        ("%0 = bufferization.to_memref %t : memref<4xf32>", "it is now 'bufferization.to_buffer'"),
        ("%0 = bufferization.to_tensor %m : memref<4xf32>", "FROM to TO"),
        ("%0 = ub.poison : !llvm.ptr<i8>", "pointers no longer have an element type"),
        ("%0 = ub.poison : memref<4xf32, offset: ?, strides: [1]>", "strided<"),
        (f'%0 = "tosa.reshape"(%t) <{{new_shape = array<i64: 4>}}> {UNARY}', "its shape as an operand"),
        (f"%0 = tosa.tile %t {{multiples = array<i64: 1>}} {UNARY}", "'multiples' as an operand"),
        (f'%0 = "tosa.negate"(%t) {UNARY}', "zero points as operands"),
        (f"%0 = tosa.negate %t {UNARY}", "zero points as operands"),
        ('%0 = "tosa.const"() {value = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>', "'value' is now 'values'"),
        ('%0 = "memref.alloc"() {operand_segment_sizes = dense<0> : vector<2xi32>} : () -> memref<f32>', "array<i32"),
    ],
)
def test_an_older_spelling_gets_advice(line, advice):
    assert advice in message(line)


def test_advice_names_only_ops_that_exist_in_place_of_ops_that_do_not():
    context = Context()
    for entry in context.plugins.entries("former_spellings"):
        for old, advice in entry.load().items():
            assert not isinstance(old, str) or (old.startswith(f"{entry.name}.") and context.op_class(old) is None)
            assert all(map(context.op_class, re.findall(r"'([a-z_]+\.[\w.]+)'", advice))), advice


@pytest.mark.parametrize("form", ["{%s}", "<{%s}>"])
def test_the_former_name_of_segment_sizes_is_read(form):
    sizes = form % "operand_segment_sizes = array<i32: 1, 0>"
    module = Context().parse(FUNCTION.format(f'%0 = "memref.alloc"(%i) {sizes} : (index) -> memref<?xf32>'))
    assert "= memref.alloc(%arg4) : memref<?xf32>" in str(module)


def test_a_missing_dialect_names_the_op_and_the_ways_on():
    text = message("torch.relu %t")
    assert all(part in text for part in ("'torch.relu'", "import-ods", "--allow-unregistered-dialect", "generic form"))
    assert "--allow-unregistered-dialect" not in message("torch.relu %t", allow_unregistered=True)


def test_an_error_in_a_custom_form_names_the_innermost_op():
    loop = "scf.for %j = %i to %i step %i {{ {} }}"
    assert message(loop.format("%0 = arith.addf %x %x : f32")) == "expected ',', but found '%x' (in 'arith.addf')"
    assert message(loop.format("").replace("step", "by")).endswith("(in 'scf.for')")
    assert "(in '" not in message(loop.format('"arith.addf"(%x %x)'))
