"""`convert-to-llvm`, LLVM IR and the native engine. The NumPy engine is the oracle."""

import io
import subprocess

import ml_dtypes
import numpy as np
import pytest

from mlir_core import Context, MLIRError
from mlir_runner import CannotRun, LimitExceeded, Program, UndefinedBehavior, run

pytest.importorskip("llvmlite")

STRIDED = "memref<?xf32, strided<[?], offset: ?>>"
FILL = f"""func.func @main(%m: {STRIDED}, %n: index, %x: f32) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {{ memref.store %x, %m[%i] : {STRIDED} }}
  return
}}"""


def native(source, **options):
    return Program(Context().parse(source), engine="llvm", **options)


def one_op(op, inputs, output):
    arguments = ", ".join(f"%{name}: {type}" for name, type in zip("abc", inputs, strict=False))
    return f"func.func @main({arguments}) -> {output} {{\n%r = {op}\nreturn %r : {output}\n}}"


V, GRID = "vector<2x3xi32>", np.int32([[7, -7, 1], [-9, 4, 2]])
CASES = [
    (f"arith.floordivsi %a, %b : {V}", [V, V], V, [GRID, GRID[::-1]]),
    (f"math.ipowi %a, %b : {V}", [V, V], V, [GRID, GRID[::-1]]),
    (
        f"vector.multi_reduction <maxsi>, %a, %b [1] : {V} to vector<2xi32>",
        [V, "vector<2xi32>"],
        "vector<2xi32>",
        [GRID, [0, 5]],
    ),
    (f"vector.extract %a[%b, %b] : i32 from {V}", [V, "index"], "i32", [GRID, 1]),
    ("arith.truncf %a : f64 to bf16", ["f64"], "bf16", [1 + 2**-8 + 2**-40]),
    ("arith.mulf %a, %a : bf16", ["bf16"], "bf16", [ml_dtypes.bfloat16(1e-20)]),
    ("arith.remsi %a, %b : i8", ["i8", "i8"], "i8", [-7, 2]),
    ("math.isnormal %a : f16", ["f16"], "i1", [1e-6]),
    ("complex.div %a, %b : complex<f32>", ["complex<f32>"] * 2, "complex<f32>", [1 + 2j, 3 - 4j]),
    ("memref.atomic_rmw muli %a, %b[] : (i8, memref<i8>) -> i8", ["i8", "memref<i8>"], "i8", [0, np.zeros((), "i1")]),
]


@pytest.mark.parametrize(("op", "inputs", "output", "arguments"), CASES, ids=[case[0].split()[0] for case in CASES])
def test_agrees_with_numpy_and_llvm_accepts_it(op, inputs, output, arguments, mlir_opt, tool):
    module = Context().parse(one_op(op, inputs, output))
    np.testing.assert_array_equal(run(module, "main", *arguments, engine="llvm"), run(module, "main", *arguments))
    module.context.run("convert-to-llvm", module)
    assert "llvm.func @main" in mlir_opt(str(module))
    text = module.context.serialize(module, "llvmir")
    subprocess.run([tool("llvm-as-22"), "--disable-output"], input=text, check=True)


def test_strided_array_is_written_in_place_up_to_a_bad_index():
    fill, array = native(FILL), np.zeros(6, np.float32)
    fill(array[::-2], 2, 1.0)
    assert array.tolist() == [0, 0, 0, 1, 0, 1]
    with pytest.raises(UndefinedBehavior, match=r"4:\d+: .*the index is \[3\], but the shape is \[3\]"):
        fill(array[:3], 4, 2.0)
    assert array.tolist() == [2, 2, 2, 1, 0, 1]
    array.flags.writeable = False
    with pytest.raises(UndefinedBehavior, match="writes to a constant"):
        fill(array, 1, 3.0)


@pytest.mark.parametrize(("a", "b", "message"), [(1, 0, "divides by zero"), (-128, -1, "overflows")])
def test_division_that_traps(a, b, message):
    with pytest.raises(UndefinedBehavior, match=message):
        native(one_op("arith.divsi %a, %b : i8", ["i8", "i8"], "i8"))(a, b)


FREED = "%m = memref.alloc() : memref<i8>\nmemref.dealloc %m : memref<i8>\n"


@pytest.mark.parametrize(
    ("body", "kind", "message"),
    [
        ("call @main() : () -> ()", LimitExceeded, "stack"),
        ('%no = arith.constant false\ncf.assert %no, "{0}"', UndefinedBehavior, r"fails: \{0\}"),
        (FREED + "memref.dealloc %m : memref<i8>", UndefinedBehavior, "twice"),
        (FREED + "%x = memref.load %m[] : memref<i8>\nvector.print %x : i8", UndefinedBehavior, "freed"),
        ("%m = memref.alloc() : memref<999xi8>", LimitExceeded, "limit of 100"),
    ],
)
def test_fault_is_an_error(body, kind, message):
    with pytest.raises(kind, match=message):
        native(f"func.func @main() {{\n{body}\nreturn\n}}", max_memory=100, output=io.StringIO())()


def test_tensor_argument_is_not_changed():
    type, x = "tensor<2xf32>", np.float32([1, 2])
    (y,) = native(one_op(f"tensor.insert %b into %a[%c] : {type}", [type, "f32", "index"], type))(x, 5.0, 1)
    assert (x.tolist(), y.tolist()) == ([1, 2], [1, 5])


def test_external_functions():
    def calling(name):
        return f"func.func private @{name}(f32) -> f32\n" + one_op(f"call @{name}(%a) : (f32) -> f32", ["f32"], "f32")

    assert native(calling("sqrtf"))(9.0) == (3,)
    assert native(calling("twice"), externals={"twice": lambda x: x + x})(4.0) == (8,)
    with pytest.raises(ZeroDivisionError):
        native(calling("bad"), externals={"bad": lambda x: 1 // 0})(4.0)
    with pytest.raises(CannotRun, match="@tgammaf"):
        native(calling("tgammaf"))
    with pytest.raises(CannotRun, match="max_steps"):
        native(FILL, max_steps=9)


def test_llvm_ir_escapes_names_and_refuses_what_it_cannot_write():
    context = Context()
    text = context.serialize(context.parse(r'llvm.mlir.global @"a\22\0Ab"("\22")'), "llvmir")
    assert rb'@"a\22\0Ab" = global [1 x i8] c"\22"' in text
    with pytest.raises(MLIRError, match=r"'llvm\.odd'"):
        context.serialize(context.parse("llvm.func @f() attributes {llvm.odd}"), "llvmir")
