"""Arguments, results, errors and limits of `run`."""

import io
import math
import subprocess
import sys
import tracemalloc
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest

from mlir_core import Context, Dialect, Model, Operand, Operation, Result, hookimpl
from mlir_core.cli import main
from mlir_core.interfaces import Evaluable
from mlir_runner import CannotRun, LimitExceeded, Program, UndefinedBehavior, WrongArgument, run

CONSTANTS = "%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n%one = arith.constant 1.0 : f32\n"


def function(body, signature="()", before="", context=None):
    end = "" if "return" in body.splitlines()[-1] else "\nreturn"
    text = f"{before}\nfunc.func @main{signature} {{\n{CONSTANTS}{body}{end}\n}}"
    return (context or Context(allow_unregistered=True)).parse(text)


def identity(type):
    return Program(function(f"return %x : {type}", f"(%x: {type}) -> {type}"))


ALLOC = "%m = memref.alloc() : memref<1xf32>\n"
FREE = "memref.dealloc %m : memref<1xf32>\n"
STACK = "%m = memref.alloca() : memref<1xf32>\n"
LOAD = "memref.load %m[%c0] : memref<1xf32>"
ESCAPE = f"%s = memref.alloca_scope -> memref<1xf32> {{ {STACK} memref.alloca_scope.return %m : memref<1xf32> }}\n"
WIDEN = "%v = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [1] : memref<1xf32> to memref<2xf32>\n"
TENSOR = "%t = tensor.splat %one[%c1] : tensor<?xf32>\n"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (ALLOC + "memref.store %one, %m[%c1] : memref<1xf32>", r"the index is \[1\], but the shape is \[1\]"),
        (ALLOC + "affine.load %m[%c0 - 1] : memref<1xf32>", r"the index is \[-1\]"),
        (ALLOC + FREE + LOAD, "uses a freed buffer"),
        (ALLOC + FREE + FREE, "frees a buffer twice"),
        (STACK + FREE, "frees a stack buffer"),
        (ESCAPE + "memref.load %s[%c0] : memref<1xf32>", "after the end of its scope"),
        (ALLOC + WIDEN + "memref.load %v[%c1] : memref<2xf32>", "outside its buffer"),
        (ALLOC + f"%x = {LOAD}\n%c = arith.cmpf oeq, %x, %one : f32\nscf.if %c {{}}", "operand that is poison"),
        ("%p = ub.poison : i1\ncf.cond_br %p, ^a, ^a\n^a:", "operand that is poison"),
        ("arith.divui %c1, %c0 : index", "divides by zero"),
        ("scf.for %i = %c0 to %c1 step %c0 {}", "not positive"),
        (TENSOR + "tensor.cast %t : tensor<?xf32> to tensor<2xf32>", r"gives the shape \[1\]"),
        (TENSOR + "tensor.extract_slice %t[%c1] [1] [1] : tensor<?xf32> to tensor<1xf32>", "out of bounds"),
        (TENSOR + "%u = tensor.empty(%c0) : tensor<?xf32>\narith.addf %t, %u : tensor<?xf32>", "different shapes"),
        ('%no = arith.constant false\ncf.assert %no, "{0} \\22 told you"', 'fails: .0. " told you'),
    ],
)
def test_undefined_behaviour_is_an_error(body, message):
    with pytest.raises(UndefinedBehavior, match=message):
        run(function(body))


def test_an_error_has_the_op_its_operands_and_the_calls():
    callee = "func.func @f(%a: index, %b: index) {\n  arith.divsi %a, %b : index\n  return\n}"
    with pytest.raises(UndefinedBehavior) as caught:
        run(function("call @f(%c1, %c0) : (index, index) -> ()", before=callee))
    (diagnostic,) = caught.value.diagnostics
    assert (caught.value.op.name, diagnostic.position[1]) == ("arith.divsi", 2)
    notes = [(note.message, note.position[1]) for note in diagnostic.notes]
    assert notes == [("its operands are 1, 0", 2), ("called from here", 9)]


def test_what_cannot_run_is_found_before_anything_runs():
    printing, output = "call @printNewline() : () -> ()\n", io.StringIO()
    before = "func.func private @printNewline()\nfunc.func private @system()"
    with pytest.raises(CannotRun, match=r"'demo\.op' op has no evaluator"):
        run(function(printing + '"demo.op"() : () -> ()', before=before), output=output)
    with pytest.raises(CannotRun, match="declares @system"):
        run(function(printing + "call @system() : () -> ()", before=before), output=output)
    assert not output.getvalue()


@pytest.mark.parametrize(
    ("type", "arguments", "message"),
    [
        ("f32", (), "has 1 argument, but got 0"),
        ("tensor<2xf32>", (np.zeros(2),), "dtype float64, and not float32"),
        ("tensor<2x?xf32>", (np.zeros(2, np.float32),), r"the shape \[2\]"),
        ("i8", (256,), "does not fit"),
        ("tensor<1xi4>", (np.int8([99]),), "does not fit"),
        ("i32", (1.5,), "Python float"),
        ("memref<1xf32>", ([1.0],), "no NumPy array"),
    ],
)
def test_wrong_arguments(type, arguments, message):
    with pytest.raises(WrongArgument, match=message):
        identity(type)(*arguments)


@pytest.mark.parametrize(
    ("type", "given", "expected"),
    [
        ("i8", 255, np.int8(-1)),
        ("i1", True, np.True_),
        ("i200", -(1 << 150), -(1 << 150)),
        ("complex<f32>", 1 + 2j, np.complex64(1 + 2j)),
        ("tensor<2xi4>", np.array([7, -8], ml_dtypes.int4), np.int8([7, -8])),
        ("vector<1xbf16>", [1.5], np.array([1.5], ml_dtypes.bfloat16)),
        ("tensor<*xi32>", np.uint32([[2**32 - 1]]), np.int32([[-1]])),
        ("memref<?xvector<2xf16>>", np.float16([[1, 2]]), np.float16([[1, 2]])),
        ("memref<2xi100>", np.array([1 << 90, -1], object), np.array([1 << 90, -1], object)),
    ],
)
def test_values_come_back_in_the_dtype_of_their_type(type, given, expected):
    (result,) = identity(type)(given)
    np.testing.assert_array_equal(result, expected, strict=True)


def test_a_memref_argument_is_changed_and_a_tensor_is_not():
    body = """memref.store %one, %m[%c0, %c1] : memref<2x2xf32>
        %r = tensor.insert %one into %t[%c0] : tensor<2xf32>
        return %r, %t : tensor<2xf32>, tensor<2xf32>"""
    program = Program(function(body, "(%m: memref<2x2xf32>, %t: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>)"))
    tensor = np.zeros(2, np.float32)
    for buffer in (np.zeros((2, 2), np.float32), np.zeros((2, 2), np.float32).T):
        changed, same = program(buffer, tensor)
        same[1] = 5
        assert (buffer.tolist(), changed.tolist(), tensor.tolist()) == ([[0, 1], [0, 0]], [1, 0], [0, 0])
    assert tensor.flags.writeable


def test_poison_shows_as_masked_elements():
    body = """%e = tensor.empty() : tensor<2xf32>
        %t = tensor.insert %one into %e[%c1] : tensor<2xf32>
        %sum = arith.addf %t, %t : tensor<2xf32>
        %x = tensor.extract %sum[%c0] : tensor<2xf32>
        memref.store %x, %m[%c1] : memref<2xf32>
        return %sum, %x : tensor<2xf32>, f32"""
    buffer = np.ma.array(np.float32([3, 4]))
    total, first = run(function(body, "(%m: memref<2xf32>) -> (tensor<2xf32>, f32)"), "main", buffer)
    assert (total.tolist(), first.tolist(), buffer.tolist()) == ([None, 2], None, [3, None])


def test_gather_and_scatter():
    body = """%rows = tensor.gather %t[%i] gather_dims([0]) : (tensor<3x2xi8>, tensor<2x1xindex>) -> tensor<2x1x2xi8>
        %flipped = arith.constant dense<[[0], [1]]> : tensor<2x1xindex>
        %r = tensor.scatter %rows into %t[%flipped] scatter_dims([0]) unique
            : (tensor<2x1x2xi8>, tensor<3x2xi8>, tensor<2x1xindex>) -> tensor<3x2xi8>
        return %r : tensor<3x2xi8>"""
    program = Program(function(body, "(%t: tensor<3x2xi8>, %i: tensor<2x1xindex>) -> tensor<3x2xi8>"))
    assert program([[1, 2], [3, 4], [5, 6]], [[2], [0]])[0].tolist() == [[5, 6], [1, 2], [5, 6]]
    with pytest.raises(UndefinedBehavior, match="out of bounds"):
        program([[1, 2], [3, 4], [5, 6]], [[-1], [0]])


def test_dead_tensors_are_freed_and_changed_in_place():
    body = """%a = arith.addf %t, %t : tensor<?xf32>
        %b = arith.addf %a, %a : tensor<?xf32>
        %c = arith.addf %b, %b : tensor<?xf32>
        %d = arith.addf %c, %c : tensor<?xf32>
        return %d : tensor<?xf32>"""
    inserting = """%a = arith.addf %t, %t : tensor<?xf32>
        %r = scf.for %i = %c0 to %c1 step %c1 iter_args(%b = %a) -> tensor<?xf32> {
          %x = tensor.extract %b[%i] : tensor<?xf32>
          %positive = arith.cmpf ogt, %x, %one : f32
          %d = scf.if %positive -> tensor<?xf32> {
            %c = tensor.insert %one into %b[%i] : tensor<?xf32>
            scf.yield %c : tensor<?xf32>
          } else {
            scf.yield %b : tensor<?xf32>
          }
          scf.yield %d : tensor<?xf32>
        }
        return %r : tensor<?xf32>"""
    given = np.ones(1 << 18, np.float32)
    for text, first, copies in ((body, 16, 2), (inserting, 1, 1)):
        program = Program(function(text, "(%t: tensor<?xf32>) -> tensor<?xf32>"))
        program(given[:1])  # The first call imports parts of NumPy.
        tracemalloc.start()
        try:
            assert program(given)[0][0] == first
            assert tracemalloc.get_traced_memory()[1] < (copies + 0.5) * given.nbytes
        finally:
            tracemalloc.stop()


@pytest.mark.parametrize(
    "alias",
    [
        "%b = tensor.cast %a : tensor<2xf32> to tensor<2xf32>",
        "%b = arith.bitcast %a : tensor<2xf32> to tensor<2xf32>",
        "%b = scf.execute_region -> tensor<2xf32> { scf.yield %a : tensor<2xf32> }",
        "%b = scf.for %i = %c0 to %c0 step %c1 iter_args(%x = %a) -> tensor<2xf32> { scf.yield %x : tensor<2xf32> }",
        "cf.br ^next(%a : tensor<2xf32>)\n^next(%b: tensor<2xf32>):",
    ],
)
def test_an_insertion_never_shows_in_another_value(alias):
    body = f"""%a = arith.addf %t, %t : tensor<2xf32>\n{alias}
        %c = tensor.insert %one into %b[%c0] : tensor<2xf32>
        return %a, %c : tensor<2xf32>, tensor<2xf32>"""
    results = run(function(body, "(%t: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>)"), "main", [2, 3])
    assert [result.tolist() for result in results] == [[4, 6], [1, 6]]


def test_limits():
    with pytest.raises(LimitExceeded, match="limit of 100 steps"):
        run(function("cf.br ^a\n^a:\ncf.br ^a\n^b:"), max_steps=100)
    for making in ("memref.alloc(%n) : memref<?xf32>", "tensor.splat %one[%n] : tensor<?xf32>"):
        program = Program(function(f"scf.for %i = %c0 to %n step %c1 {{ {making} }}", "(%n: index)"), max_memory=1000)
        assert program(250) == ()
        with pytest.raises(LimitExceeded, match="limit of 1000 bytes"):
            program(251)
    huge = "%a = arith.constant dense<1> : tensor<99999999999xi8>\narith.addi %a, %a : tensor<99999999999xi8>"
    with pytest.raises(LimitExceeded, match="needs 99999999999 bytes"):
        run(function(huge), max_memory=1000)
    with pytest.raises(LimitExceeded):
        run(function("memref.alloc(%n, %n) : memref<?x?xf32>", "(%n: index)"), "main", 1 << 40)


def test_deep_recursion_runs_and_endless_recursion_is_an_error():
    body = """%done = arith.cmpi eq, %n, %c0 : index
        %r = scf.if %done -> index { scf.yield %c0 : index } else {
          %less = arith.subi %n, %c1 : index
          %inner = func.call @main(%less) : (index) -> index
          %sum = arith.addi %inner, %n : index
          scf.yield %sum : index
        }
        return %r : index"""
    program = Program(function(body, "(%n: index) -> index"))
    with pytest.raises(LimitExceeded, match="nested calls"):
        program(-1)
    assert program(10_000) == (50_005_000,)


def test_deeply_nested_regions():
    opening = "scf.for %i{} = %c0 to %c1 step %c1 {{\n"
    body = "".join(map(opening.format, range(600))) + "memref.store %one, %m[] : memref<f32>" + "}" * 600
    run(function(body, "(%m: memref<f32>)"), "main", cell := np.zeros((), np.float32))
    assert cell == 1


def test_the_callers_functions():
    def fill(buffer, x):
        buffer[:] = x * 2
        return 7

    body = ALLOC + f"%n = call @fill(%m, %one) : (memref<1xf32>, f32) -> i8\n%x = {LOAD}\nreturn %x, %n : f32, i8"
    module = function(body, "() -> (f32, i8)", "func.func private @fill(memref<1xf32>, f32) -> i8")
    assert run(module, externals={"fill": fill}) == (2, 7)
    with pytest.raises(WrongArgument, match="needs i8 as result #0"):
        run(module, externals={"fill": lambda buffer, x: "seven"})
    with pytest.raises(ZeroDivisionError):
        run(module, externals={"fill": lambda buffer, x: 1 // 0})


def test_a_plugin_attaches_an_evaluator_and_adds_an_engine():
    toy = Dialect("toy")

    @toy.op("next")
    class NextOp(Operation):
        number = Operand()
        result = Result()

    class Next(Model, Evaluable):
        def evaluator(self, target):
            return lambda number: number + 1

    class Toy:
        @hookimpl
        def register_dialects(self, register):
            register("toy", toy)

        @hookimpl
        def register_interfaces(self, register):
            register("toy.next", Next)

        @hookimpl
        def register_engines(self, register):
            register("echo", lambda function, options: lambda x: [x.dtype, options.max_steps])

    body = '%r = "toy.next"(%n) : (i8) -> i8\nreturn %r : i8'
    module = function(body, "(%n: i8) -> i8", context=Context(plugins=[Toy()]))
    assert run(module, "main", 4) == (5,)
    assert run(module, "main", 4, engine="echo", max_steps=3) == (np.int8, 3)


def test_the_command(tmp_path, capsys):
    source, data = tmp_path / "in.mlir", tmp_path / "x.npy"
    source.write_text(str(function("return %x : tensor<2xf32>", "(%x: tensor<2xf32>) -> tensor<2xf32>")))
    np.save(data, np.float32([1.5, 2]))
    assert main(["run", str(source), "--input", str(data)]) == 0
    assert capsys.readouterr().out == "[1.5 2. ]\n"
    for flags, message in (
        (["--input", str(source)], "as a .npy file"),
        (["--entry", "mian"], "did you mean 'main'"),
        (["--engine", "none"], "not among the engines"),
    ):
        assert main(["run", str(source), *flags]) == 1
        assert message in capsys.readouterr().err


def test_the_command_does_not_show_what_numpy_thinks_of_an_old_header(tmp_path, capsys, recwarn):
    source, data = tmp_path / "in.mlir", tmp_path / "x.npy"
    source.write_text(str(function("return %x : tensor<2xf32>", "(%x: tensor<2xf32>) -> tensor<2xf32>")))
    np.save(data, np.float32([1.5, 2]))
    data.write_bytes(data.read_bytes().replace(b"(2,), } ", b"(2L,), }"))  # As Python 2 wrote it.
    assert main(["run", str(source), "--input", str(data)]) == 0
    assert (*capsys.readouterr(), recwarn.list) == ("[1.5 2. ]\n", "", [])
    with pytest.warns(UserWarning, match="Python 2"):
        np.load(data)


def test_a_global_is_found_in_an_outer_module_as_the_verifier_finds_it():
    module = Context().parse("""
        ml_program.global private mutable @count(20 : i32) : i32
        module {
          func.func private @count()
          func.func @main() -> i32 {
            %old = ml_program.global_load @count : i32
            %new = arith.addi %old, %old : i32
            ml_program.global_store @count = %new : i32
            return %new : i32
          }
        }""")
    double = Program(module.regions[0].entry[1])
    assert (double(), double()) == ((40,), (80,))


def test_parsing_imports_no_evaluator_for_arrays():
    script = """import sys, mlir_core
mlir_core.Context().parse("func.func @f() { tensor.empty() : tensor<1xf32> return }")
assert not {"numpy", "mlir_runner.machine", "mlir_dialects.tensor.evaluation"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_fused_multiply_add_of_doubles_is_rounded_once():
    type = "tensor<?xf64>"
    body = f"%r = math.fma %a, %b, %c : {type}\nreturn %r : {type}"
    a, b, c = np.random.default_rng(1).normal(size=(3, 400))
    c[:200] = -(a * b)[:200] * (1 + np.arange(200) * 2.0**-52)
    (result,) = run(function(body, f"(%a: {type}, %b: {type}, %c: {type}) -> {type}"), "main", a, b, c)
    exact = [Fraction(x) * Fraction(y) + Fraction(z) for x, y, z in zip(a, b, c, strict=True)]
    assert result.tolist() == [*map(float, exact)]


def test_a_buffer_may_hold_buffers():
    body = f"""{ALLOC}%outer = memref.alloca() : memref<memref<1xf32>>
        memref.store %m, %outer[] : memref<memref<1xf32>>
        %same = memref.load %outer[] : memref<memref<1xf32>>
        memref.store %one, %same[%c0] : memref<1xf32>
        %x = {LOAD}
        return %x : f32"""
    assert run(function(body, "() -> f32")) == (1,)


@pytest.mark.parametrize(("shape", "message"), [("1x" * 65, "65 dimensions"), (f"{2**62}x4x", "can be addressed")])
def test_a_constant_that_no_array_can_hold(shape, message):
    with pytest.raises(LimitExceeded, match=message):
        run(function(f"%c = arith.constant dense<1> : tensor<{shape}i32>\nreturn"))


def test_a_token_is_passed_as_it_is():
    token = object()
    assert identity("!gpu.async.token")(token) == (token,)


@pytest.mark.parametrize(("type", "dtype"), [("f16", np.float16), ("f32", np.float32), ("f64", np.float64)])
def test_erf_on_a_tensor_has_the_bits_of_the_c_library(type, dtype):
    sizes = [0, np.inf, np.nan, *np.linspace(0, 7, 5000), *np.geomspace(1e-44, 1, 500)]
    x = np.array([sizes, np.negative(sizes)], dtype)
    tensor = f"tensor<2x?x{type}>"
    module = function(f"%y = math.erf %x : {tensor}\nreturn %y : {tensor}", f"(%x: {tensor}) -> {tensor}")
    expected = np.vectorize(math.erf)(x.astype(float)).astype(dtype)
    assert repr(run(module, "main", x)[0].tolist()) == repr(expected.tolist())
