"""The native engine and the lowering behind it. The NumPy engine is the oracle."""

import gc
import importlib
import io
import re
import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

from mlir_builtin import i32
from mlir_core import Context, Dialect, Operand, Operation, Pattern, Result, hookimpl
from mlir_dialects import arith
from mlir_runner import CannotRun, Program, UndefinedBehavior, run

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
SHIFTED = "memref<2xi8, affine_map<(i) -> (i + 5)>>"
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
    ("complex.pow %a, %b : complex<f32>", ["complex<f32>"] * 2, "complex<f32>", [0j, -1 + 0j]),
    ("memref.load %a[] : memref<i8, 257>", ["memref<i8, 257>"], "i8", [np.ones((), "i1")]),
    (f"memref.load %a[%b] : {SHIFTED}", [SHIFTED, "index"], "i8", [np.int8([3, 4]), 1]),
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


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "llvmlite.binding", None)
    monkeypatch.delitem(sys.modules, "mlir_llvm.engine.jit", raising=False)
    monkeypatch.delattr("mlir_llvm.engine.jit", raising=False)
    with pytest.raises(CannotRun, match=r"needs llvmlite .*mlir-core\[llvm\]"):
        native(FILL)


def test_arguments_are_used_where_they_lie_if_their_layout_allows():
    address = native(
        one_op("memref.extract_aligned_pointer_as_index %a : memref<?xf32> -> index", ["memref<?xf32>"], "index")
    )
    array = np.zeros(4, np.float32)
    assert address(array) == (array.ctypes.data,)
    fill = native(FILL.replace(STRIDED, "memref<?xf32>"))
    for other in (array[::2], np.zeros(9, np.uint8)[1:].view(np.float32)):
        fill(other, 2, 1.0)
        assert other.tolist() == [1, 1]


def test_an_external_function_may_keep_change_and_return_a_stack_buffer():
    def keep(array):
        kept.append(array)
        array += 1
        return array

    kept = []
    program = native(
        """func.func private @keep(memref<f32>) -> memref<f32>
func.func @main(%x: f32) -> f32 {
  %m = memref.alloca() : memref<f32>
  memref.store %x, %m[] : memref<f32>
  %same = call @keep(%m) : (memref<f32>) -> memref<f32>
  %y = memref.atomic_rmw mulf %x, %same[] : (f32, memref<f32>) -> f32
  %z = memref.load %m[] : memref<f32>
  return %z : f32
}""",
        externals={"keep": keep},
    )
    assert [program(2.0), program(3.0)] == [(6,), (12,)]
    assert kept == [3, 4]


def test_a_large_global_is_not_compiled_and_outlives_its_program():
    type = "memref<2000xi32>"
    source = f"memref.global @g : {type} = dense<{[*range(2000)]}>\n" + one_op(
        f"memref.get_global @g : {type}", [], type
    )
    program = native(source)
    assert "1999" not in program._call.llvm_ir
    (numbers,) = program()
    del program
    gc.collect()
    assert numbers.tolist() == [*range(2000)]


@pytest.mark.parametrize("size", ["?", "4096"])
def test_no_check_keeps_an_elementwise_loop_from_being_vectorized(size):
    from mlir_llvm.engine import jit

    type = f"tensor<{size}xf32>"
    program = native(one_op(f"arith.mulf %a, %b : {type}", [type, type], type))
    assert "fmul <" in str(jit.optimized(program._call.llvm_ir))


@pytest.mark.parametrize("name", ["f8E4M3FN", "f8E5M2FNUZ", "f4E2M1FN"])
def test_tiny_floats_round_as_on_numpy(name):
    small, wide, flags = (f"tensor<?x{element}>" for element in (name, "f64", "i1"))
    module = Context().parse(f"""func.func @main(%x: {wide}) -> ({wide}, {flags}) {{
  %near = arith.truncf %x : {wide} to {small}
  %square = arith.mulf %near, %near : {small}
  %back = arith.extf %square : {small} to {wide}
  %normal = math.isnormal %near : {small}
  return %back, %normal : {wide}, {flags}
}}""")
    ties = np.outer(np.arange(-32, 33) / 32, 2.0 ** np.arange(-18, 17)).ravel()
    numbers = np.concatenate([ties, ties * (1 + 2**-40), ties * (1 - 2**-40)])
    np.testing.assert_equal(run(module, "main", numbers, engine="llvm"), run(module, "main", numbers))


def test_complex_rsqrt_keeps_the_side_of_the_real_axis():
    rsqrt = native(one_op("complex.rsqrt %a : complex<f32>", ["complex<f32>"], "complex<f32>"))
    assert [str(rsqrt(complex(4, zero))[0]) for zero in (0.0, -0.0)] == ["(0.5-0j)", "(0.5+0j)"]


def test_routines_of_the_compiler_are_linked():
    source = """func.func @main(%a: i64, %b: i64) -> i64 {
  %x = arith.extsi %a : i64 to i128
  %y = arith.extsi %b : i64 to i128
  %square = arith.muli %x, %x : i128
  %quotient = arith.divsi %square, %y : i128
  %r = arith.trunci %quotient : i128 to i64
  return %r : i64
}"""
    assert native(source)(1 << 60, 1 << 59) == (1 << 61,)


def test_stores_of_a_shuffle_of_three_lanes():
    """LLVM's x86 back end aborts on them if it may merge them for AVX-512."""
    source = """func.func @main(%a: vector<3xi32>) -> vector<4x4xi32> {
  %row = vector.shuffle %a, %a [1, 0, 2, 1] : vector<3xi32>, vector<3xi32>
  %r = vector.broadcast %row : vector<4xi32> to vector<4x4xi32>
  return %r : vector<4x4xi32>
}"""
    assert native(source)([5, 6, 7])[0].tolist() == [[6, 5, 7, 6]] * 4


M, ROW, MASK = "memref<3x4xi32>", "vector<4xi32>", "vector<4xi1>"
TURNED = "{permutation_map = affine_map<(i, j) -> (j, i)>}"


@pytest.mark.parametrize(
    "body",
    [
        f"%r = vector.transfer_read %m[%i, %c0], %pad {{in_bounds = [true]}} : {M}, {ROW}",
        f"%r = vector.load %m[%c0, %c0] : {M}, {ROW}",
        f"%r = vector.maskedload %m[%i, %i], %mask, %v : {M}, {MASK}, {ROW} into {ROW}",
        f"%r = vector.expandload %m[%i, %c0], %mask, %v : {M}, {MASK}, {ROW} into {ROW}",
        f"%r = vector.gather %m[%c0, %i] [%v], %mask, %v : {M}, {ROW}, {MASK}, {ROW} into {ROW}",
        f"%r = vector.transfer_read %m[%c0, %i], %pad, %mask : {M}, {ROW}",
        f"vector.store %v, %m[%i, %c0] : {M}, {ROW}",
        f"vector.maskedstore %m[%i, %i], %mask, %v : {M}, {MASK}, {ROW}",
        f"vector.compressstore %m[%i, %c0], %mask, %v : {M}, {MASK}, {ROW}",
        f"vector.scatter %m[%c0, %i] [%v], %mask, %v : {M}, {ROW}, {MASK}, {ROW}",
        f"%t = vector.transfer_read %m[%i, %c0], %pad {TURNED} : {M}, vector<2x4xi32>  "
        f"vector.transfer_write %t, %m[%c0, %i] : vector<2x4xi32>, {M}",
    ],
    ids=lambda body: re.search(r"vector\.\w+", body)[0],
)
def test_vector_memory_op_agrees_with_numpy(body):
    module = Context().parse(f"""func.func @main(%m: {M}, %i: index, %mask: {MASK}, %v: {ROW}) {{
  %c0 = arith.constant 0 : index
  %pad = arith.constant -1 : i32
  {body}
  {f"vector.print %r : {ROW}" * body.startswith("%r")}
  return
}}""")
    outcomes = {"numpy": [], "llvm": []}
    for engine, outcome in outcomes.items():
        program = Program(module, engine=engine, output=(output := io.StringIO()))
        for index in (1, -1, 1 << 40):
            array = np.arange(12, dtype=np.int32).reshape(3, 4)
            try:
                program(array, index, [True, False, True, False], [3, 99, 1, 7])
            except UndefinedBehavior:
                assert index != 1
                outcome.append("undefined")
            else:
                outcome.append((array.tolist(), output.getvalue()))
    assert outcomes["llvm"] == outcomes["numpy"]


def test_a_plugin_brings_its_own_lowering(mlir_opt):
    toy = Dialect("toy")

    @toy.op("halve")
    class HalveOp(Operation):
        input = Operand(i32)
        result = Result(i32)

    def lower_halve(op, rewriter):
        two = rewriter.insert(arith.ConstantOp(2, result=i32))
        return arith.DivSIOp(rewriter.converted(op.input), two)

    class Plugin:
        @hookimpl
        def register_dialects(self, register):
            register("toy", toy)

        @hookimpl(optionalhook=True)
        def register_llvm_lowerings(self, register):
            register("toy", lambda patterns, converter: patterns.add(Pattern(lower_halve, root=HalveOp)))

    module = Context(plugins=[Plugin()]).parse(one_op('"toy.halve"(%a) : (i32) -> i32', ["i32"], "i32"))
    assert run(module, "main", -9, engine="llvm") == (-4,)
    module.context.run("convert-to-llvm", module)
    assert "llvm.sdiv" in mlir_opt(str(module))


@pytest.mark.parametrize("theme", ["scalars", "control-flow", "affine", "tensor", "memref", "vector", "linalg"])
def test_random_program_agrees_with_numpy(theme, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    survey = importlib.import_module("check_engine").Survey(theme)
    assert [*survey.faults(1)] == []
    assert survey.compared
