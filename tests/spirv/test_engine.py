"""The Vulkan engine against the NumPy engine."""

import io
import sys

import numpy as np
import pytest

from mlir_builtin import dtype_of
from mlir_core import Context
from mlir_runner import CannotRun, LimitExceeded, Program, UndefinedBehavior, run
from mlir_spirv.engine import device

pytestmark = pytest.mark.usefixtures("vulkan_device")


def compiled(text, **options):
    return Program(Context().parse(text), engine="vulkan", **options)


def check(text, *calls):
    """Both engines give the same results, and leave the same in their arguments."""
    programs = compiled(text), Program(Context().parse(text))
    for arguments in calls:
        outcomes = []
        for program in programs:
            own = [each.copy() if isinstance(each, np.ndarray) else each for each in arguments]
            outcomes.append([*program(*own), *own])
        for found, expected in zip(*outcomes, strict=True):
            assert not np.ma.is_masked(found)
            np.testing.assert_array_equal(found, expected, strict=True)


def elementwise(op, type, result=None):
    result = result or type
    return f"""
    func.func @main(%a: tensor<?x{type}>, %b: tensor<?x{type}>) -> tensor<?x{result}> {{
      %r = {op} : tensor<?x{type}> {f"to tensor<?x{result}>" if "%b" not in op else ""}
      return %r : tensor<?x{result}>
    }}"""


def loop(body, arguments="", type="i32"):
    return f"""
    func.func @main(%m: memref<?x{type}>, %n: index{arguments}) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      scf.parallel (%i) = (%c0) to (%n) step (%c1) {{
        {body}
      }}
      return
    }}"""


@pytest.fixture
def traffic(monkeypatch):
    """The sizes of the buffers that are read back, and the workgroups of each dispatch."""
    seen = {"read": [], "dispatch": []}
    read, dispatch = device.Device.read, device.Device.dispatch
    monkeypatch.setattr(device.Device, "read", lambda *a: seen["read"].append(a[1].size) or read(*a))
    monkeypatch.setattr(device.Device, "dispatch", lambda *a: seen["dispatch"].append(a[3]) or dispatch(*a))
    return seen


MATMUL = """
func.func @main(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %p = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  %q = linalg.matmul ins(%p, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %q : tensor<?x?xf32>
}"""


def matrices(*shapes):
    return [np.random.default_rng(1).integers(-4, 5, shape).astype(np.float32) for shape in shapes]


def test_one_program_takes_any_sizes():
    check(MATMUL, *(matrices((m, n), (n, n), (m, n)) for m, n in [(3, 5), (70, 9), (0, 2), (2, 0)]))


def test_buffers_stay_on_the_device_between_kernels(traffic):
    compiled(MATMUL)(*matrices((4, 4), (4, 4), (4, 4)))
    assert len(traffic["dispatch"]) >= 2
    assert traffic["read"] == [8, 64]  # The fault word, and the result.


def test_sizes_that_disagree_are_reported():
    with pytest.raises(UndefinedBehavior, match=r"'linalg\.matmul' must agree"):
        compiled(MATMUL)(*matrices((2, 2), (3, 2), (2, 2)))


def test_a_grid_beyond_the_limit_of_the_device(traffic):
    count = 65535 * 64 + 70
    body = "%x = arith.index_cast %i : index to i32\n memref.store %x, %m[%i] : memref<?xi32>"
    compiled(loop(body))(found := np.zeros(count, np.int32), count)
    assert (found == np.arange(count)).all() and len(traffic["dispatch"]) == 2


@pytest.mark.parametrize(("type", "dtype"), [("i8", np.int8), ("i16", np.int16), ("index", np.int64)])
@pytest.mark.parametrize("op", ["addi", "muli", "divui", "remsi", "maxsi"])
def test_integers(op, type, dtype):
    limits = np.iinfo(dtype)
    a, b = np.array([[limits.min, limits.max, -1, 100, -7], [3, limits.max, -2, 100, limits.min]], dtype)
    check(elementwise(f"arith.{op} %a, %b", type), [a, b])


@pytest.mark.parametrize(
    ("op", "type", "result", "values"),
    [
        ("arith.cmpi ult, %a, %b", "i8", "i1", np.int8([-1, 3, 5])),
        ("arith.xori %a, %b", "i1", "i1", np.bool_([1, 0, 0, 1, 1])),
        ("arith.extui %a", "i8", "i32", np.int8([-1, 3])),
        ("arith.extsi %a", "i1", "i8", np.bool_([1, 0])),
        ("arith.trunci %a", "i32", "i8", np.int32([255, 258])),
        ("arith.sitofp %a", "i32", "f32", np.int32([-1, 3])),
        ("arith.extsi %a", "i32", "i64", np.int32([-1, 3])),
        ("arith.fptosi %a", "f32", "i8", np.float32([-1.5, 3])),
        ("arith.remf %a, %b", "f32", "f32", np.float32([-7.5, np.inf, 2])),
        ("arith.uitofp %a", "i8", "f32", np.int8([-1, 3])),
        ("arith.mulf %a, %b", "f64", "f64", np.float64([0.1, 1e100, 3])),
        ("arith.addf %a, %b", "f16", "f16", np.float16([0.1, 100, 3])),
        ("arith.maximumf %a, %b", "f16", "f16", np.float16([-0.0, np.nan, 3])),
        ("arith.maximumf %a, %b", "f32", "f32", np.float32([-0.0, np.nan, 3])),
    ],
)
def test_element_types(op, type, result, values):
    check(elementwise(op, type, result), [values, values[::-1].copy()])


@pytest.mark.parametrize("dtype", [np.uint8, np.uint32, np.uint64])
def test_unsigned_tensors(dtype):
    limits = np.iinfo(dtype)
    a, b = np.array([[limits.max, 7, limits.max - 1], [2, limits.max, 1]], dtype)
    check(elementwise("stablehlo.divide %a, %b", f"ui{limits.bits}"), [a, b])


def test_narrow_unsigned_tensors():
    check(elementwise("stablehlo.add %a, %b", "ui4"), [np.uint8([5, 9]), np.uint8([5, 9])])


def mapped(body, type, result=None):
    """A function that computes `%r` from each `%a` and `%b`, of the type `T`."""
    source, target = f"tensor<?x{type}>", f"tensor<?x{result or type}>"
    return f"""
    func.func @main(%x: {source}, %y: {source}, %z: {target}) -> {target} {{
      %all = linalg.map ins(%x, %y : {source}, {source}) outs(%z : {target}) (%a: T, %b: T, %c: {result or type}) {{
        {body}
        linalg.yield %r : {result or type}
      }}
      return %all : {target}
    }}""".replace("T", type)


def check_pairs(body, type, values, result=None):
    dtype, target = (dtype_of(Context().parse_type(each)) for each in (type, result or type))
    a, b = (grid.ravel() for grid in np.meshgrid(*[np.array(values).astype(dtype)] * 2))
    module = Context().parse(mapped(body, type, result))
    [found], [expected] = (run(module, "main", a, b, np.zeros(a.size, target), engine=e) for e in ("vulkan", "numpy"))
    assert [*map(repr, found.tolist())] == [*map(repr, expected.tolist())]


FLOATS = [0.0, -0.0, 1, -2.5, 100, 0.3, 1e-6, 3e4, np.inf, np.nan]


@pytest.mark.parametrize("type", ["bf16", "f16", "f32", "f64"])
@pytest.mark.parametrize(
    "body",
    [
        "%s = arith.addf %a, %b : T\n%r = arith.subf %s, %a : T",
        "%s = arith.mulf %a, %b : T\n%r = arith.subf %s, %a : T",
        "%s = arith.constant 0.0 : T\n%r = arith.mulf %a, %s : T",
        "%r = arith.subf %a, %a : T",
    ],
)
def test_the_driver_does_not_simplify_float_arithmetic(body, type):
    check_pairs(body, type, FLOATS)


@pytest.mark.parametrize(
    "blend",
    [
        "%s# = math.copysign P, %a : T",
        """%size# = arith.constant 0x7fffffff : i32
        %sign# = arith.constant 0x80000000 : i32
        %p# = arith.bitcast P : T to i32
        %a# = arith.bitcast %a : T to i32
        %low# = arith.andi %p#, %size# : i32
        %high# = arith.andi %a#, %sign# : i32
        %both# = arith.ori %low#, %high# : i32
        %s# = arith.bitcast %both# : i32 to T""",
    ],
)
def test_a_choice_between_a_number_and_itself_with_another_sign(blend):
    body = f"""
    %one = arith.constant 1.0 : T
    %above = arith.cmpf ogt, %a, %b : T
    %small = arith.cmpf olt, %b, %one : T
    %both = arith.andi %above, %small : i1
    {blend.replace("#", "0").replace("P", "%b")}
    %v = arith.select %both, %s0, %b : T
    {blend.replace("#", "1").replace("P", "%v")}
    %r = arith.select %small, %s1, %v : T"""
    check_pairs(body, "f32", FLOATS)


@pytest.mark.parametrize(
    ("body", "type", "result", "values"),
    [
        ("%r = math.isnormal %a : T", "f16", "i1", FLOATS),
        ("%r = arith.truncf %a : T to bf16", "f32", "bf16", [*FLOATS, 1 + 2**-8, 1 + 3 * 2**-8, 3.4e38]),
        ("%r = arith.truncf %a : T to bf16", "f64", "bf16", [*FLOATS, 1 + 2**-8 + 2**-40, 1 + 3 * 2**-8 - 2**-40]),
        ("%r = arith.sitofp %a : T to bf16", "i32", "bf16", [0, -3, 2**30 + 2**22 + 1, -(2**30) - 2**22 - 1]),
        ("%r = arith.bitcast %a : T to i16", "bf16", "i16", FLOATS),
        ("%r = arith.bitcast %a : T to bf16", "i16", "bf16", [0, -1000, 16000]),
        ("%r = math.ctlz %a : T", "i8", "i8", [0, -1, 5]),
        ("%r = math.cttz %a : T", "i8", "i8", [0, -128, 6]),
        ("%l, %r = arith.addui_extended %a, %b : T, i1", "i8", "i1", [0, -1, 127, -128]),
        ("%l, %r = arith.mulsi_extended %a, %b : T", "i33", "i33", [3, -1, 2**32 - 1, -(2**32)]),
        ("%l, %r = arith.mului_extended %a, %b : T", "i16", "i16", [3, -1, 30000]),
    ],
)
def test_ops_that_depend_on_a_type_that_is_widened(body, type, result, values):
    check_pairs(body, type, values, result)


UNSIGNED_LOOP = """
%step = arith.constant 9 : T
%r = scf.for unsigned %i = %a to %b step %step iter_args(%s = %a) -> T : T {
  %most = arith.maxsi %s, %i : T
  %t = arith.addi %most, %i : T
  scf.yield %t : T
}"""


def test_unsigned_loops():
    check_pairs(UNSIGNED_LOOP, "i8", [0, 120, -56, -1])
    text = f"func.func @main(%a: T, %b: T) -> T {{ {UNSIGNED_LOOP}\nreturn %r : T }}"
    check(text.replace("T", "i8"), [120, 200], [200, 120])
    check(text.replace("T", "index"), [2**63 - 20, 2**63 + 20])


@pytest.mark.parametrize(
    ("kind", "type", "value"),
    [
        ("addi", "i32", np.int32(3)),
        ("addf", "f32", np.float32(0.1)),
        ("muli", "i8", np.int8(3)),
        ("ori", "i1", np.True_),
    ],
)
def test_atomic_updates(kind, type, value):
    body = f"%old = memref.atomic_rmw {kind} %x, %m[%c1] : ({type}, memref<?x{type}>) -> {type}"
    check(loop(body, f", %x: {type}", type), [np.array([0, type != "i1"], value.dtype), 101, value])


def test_a_generic_atomic_update():
    body = """%old = memref.generic_atomic_rmw %m[%c0] : memref<?xi32> {
    ^bb0(%x: i32):
      %y = arith.addi %x, %x : i32
      memref.atomic_yield %y : i32
    }"""
    check(loop(body), [np.int32([7]), 20])


def test_more_tensors_than_one_kernel_binds():
    type, count = "tensor<2xi32>", 40
    sums = "".join(f"%s{i + 1} = arith.addi %s{i}, %t{i} : {type}\n" for i in range(count))
    arguments = "".join(f", %t{i}: {type}" for i in range(count))
    text = f"func.func @main(%s0: {type}{arguments}) -> {type} {{ {sums} return %s{count} : {type} }}"
    check(text, [np.int32([i, -i * i]) for i in range(count + 1)])


def test_odd_powers_keep_their_sign():
    [found] = compiled(elementwise("math.powf %a, %b", "f32"))([-1.5, 2, -2], [3, -1, 2])
    np.testing.assert_allclose(found, [-3.375, 0.5, 4], rtol=1e-5)


@pytest.mark.parametrize(("type", "value"), [("i1", True), ("i8", np.int8(-3)), ("f16", np.float16(1.5)), ("f64", 0.1)])
def test_scalar_arguments(type, value):
    text = loop(f"memref.store %x, %m[%i] : memref<?x{type}>", f", %x: {type}", type)
    check(text, [np.zeros(5, np.asarray(value).dtype), 3, value])


def test_long_reductions_and_sequential_loops():
    program = compiled("""
    func.func @main(%x: tensor<?xi64>, %n: index) -> (tensor<i64>, index) {
      %zero = arith.constant dense<0> : tensor<i64>
      %sum = linalg.reduce { arith.addi } ins(%x : tensor<?xi64>) outs(%zero : tensor<i64>) dimensions = [0]
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %total = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%c1) -> index {
        scf.reduce(%i : index) {
        ^bb0(%a: index, %b: index):
          %c = arith.addi %a, %b : index
          scf.reduce.return %c : index
        }
      }
      return %sum, %total : tensor<i64>, index
    }""")
    for n in (0, 200_000):
        assert program(np.arange(n), n) == (n * (n - 1) // 2, n * (n - 1) // 2 + 1)


def test_a_long_loop_with_a_narrow_counter():
    program = compiled("""
    func.func @main(%from: i32, %to: i32, %step: i32) -> i32 {
      %sum = scf.for %i = %from to %to step %step iter_args(%s = %from) -> i32 : i32 {
        %t = arith.addi %s, %i : i32
        scf.yield %t : i32
      }
      return %sum : i32
    }""")
    assert program(-100_000, 100_010, 2) == (sum(range(-100_000, 100_010, 2)) - 100_000,)
    with pytest.raises(UndefinedBehavior, match=r"'scf\.for' op has a step that is not positive"):
        program(0, 5, 0)


def test_a_loop_that_the_driver_cuts_short_gives_no_wrong_value():
    body = """
    %x = memref.load %m[%i] : memref<?xindex>
    %sum = scf.for %j = %c0 to %x step %c1 iter_args(%s = %c0) -> index {
      %t = arith.addi %s, %j : index
      scf.yield %t : index
    }
    memref.store %sum, %m[%i] : memref<?xindex>"""
    program = compiled(loop(body, type="index"))
    program(found := np.int64([1000]), 1)
    assert found == 499_500
    try:
        program(found := np.int64([100_000]), 1)
    except LimitExceeded as error:
        assert "more iterations in one thread" in str(error)
    else:
        assert found == 4_999_950_000


def test_the_host_and_kernels_see_each_others_writes():
    text = """
    memref.global "private" @calls : memref<2xi32> = dense<[10, 20]>
    func.func private @show(memref<2xi32, strided<[2], offset: 1>>)
    func.func @main(%m: memref<4xi32>) -> i32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c3 = arith.constant 3 : index
      %calls = memref.get_global @calls : memref<2xi32>
      %odd = memref.subview %m[1] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2], offset: 1>>
      scf.for %i = %c0 to %c3 step %c1 {
        linalg.add ins(%odd, %calls : memref<2xi32, strided<[2], offset: 1>>, memref<2xi32>)
          outs(%calls : memref<2xi32>)
        %x = memref.load %calls[%c0] : memref<2xi32>
        vector.print %x : i32
        memref.store %x, %m[%c3] : memref<4xi32>
      }
      memref.copy %calls, %odd : memref<2xi32> to memref<2xi32, strided<[2], offset: 1>>
      func.call @show(%odd) : (memref<2xi32, strided<[2], offset: 1>>) -> ()
      %last = memref.load %calls[%c1] : memref<2xi32>
      return %last : i32
    }"""
    outcomes = []
    for engine in ("numpy", "vulkan"):
        output, data = io.StringIO(), np.int32([1, 2, 3, 4])
        externals = {"show": lambda odd, output=output: print(odd, file=output)}
        program = Program(Context().parse(text), engine=engine, output=output, externals=externals)
        outcomes.append([program(data), program(data), data.tolist(), output.getvalue()])
    assert outcomes[0] == outcomes[1]


def test_one_buffer_for_two_arguments():
    body = """
    %x = arith.index_cast %i : index to i32
    memref.store %x, %m[%i] : memref<?xi32>
    %y = memref.load %other[%i] : memref<?xi32>
    %z = arith.addi %y, %y : i32
    memref.store %z, %other[%i] : memref<?xi32>"""
    program, data = compiled(loop(body, ", %other: memref<?xi32>")), np.int32([7, 7, 7])
    program(data, 3, data)
    assert data.tolist() == [0, 2, 4]
    with pytest.raises(CannotRun, match="overlap"):
        program(data[1:], 2, data[:2])


@pytest.mark.parametrize(
    ("body", "bad", "message"),
    [
        ("%y = memref.load %m[%k] : memref<?xindex>", 2, r"'memref\.load' op is out of bounds"),
        ("%y = memref.load %m[%k] : memref<?xindex>", 1 << 32, r"'memref\.load' op is out of bounds"),
        ("%y = memref.load %m[%k] : memref<?xindex>", -1, r"'memref\.load' op is out of bounds"),
        ("%j = arith.subi %k, %c1 : index\n%y = memref.dim %m, %j : memref<?xindex>", 2, r"'memref\.dim' op asks"),
        ("%y = arith.remui %i, %k : index", 0, r"'arith\.remui' op divides by zero"),
        ("%c = arith.constant -9223372036854775808 : index\n%y = arith.divsi %c, %k : index", -1, "overflows"),
        ('%y = arith.addi %k, %c0 : index\n%c = arith.cmpi eq, %k, %c1 : index\ncf.assert %c, "one"', 2, "failed: one"),
        (
            "%v = memref.subview %m[0] [%k] [1] : memref<?xindex> to memref<?xindex, strided<[1]>>\n"
            "%w = memref.cast %v : memref<?xindex, strided<[1]>> to memref<1xindex>\n"
            "%y = memref.load %w[%c0] : memref<1xindex>",
            2,
            r"'memref\.cast' op gives a shape",
        ),
        (
            "%v = memref.subview %m[%k] [1] [1] : memref<?xindex> to memref<index, strided<[], offset: ?>>\n"
            "%y = memref.load %v[] : memref<index, strided<[], offset: ?>>",
            2,
            r"'memref\.subview' op is out of bounds",
        ),
    ],
)
def test_undefined_behavior_is_reported_at_its_op(body, bad, message):
    text = loop(f"{body}\nmemref.store %y, %m[%i] : memref<?xindex>", ", %k: index", "index")
    program = compiled(text)
    with pytest.raises(UndefinedBehavior, match=message):
        program(np.int64([5, 6]), 1, bad)
    program(found := np.int64([5, 6]), 1, 1)
    run(Context().parse(text), "main", expected := np.int64([5, 6]), 1, 1)
    assert found.tolist() == expected.tolist()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (elementwise("math.powf %a, %b", "f64"), r"'math\.powf' op has no counterpart for f64"),
        (elementwise("stablehlo.add %a, %b", "complex<f32>"), "complex<f32>"),
        ("func.func private @f()\nfunc.func @main() {\nfunc.call @f() : () -> ()\nreturn\n}", "@f"),
    ],
)
def test_what_cannot_run_is_named(text, message):
    with pytest.raises(CannotRun, match=message):
        compiled(text)


def test_a_missing_extra_or_device_is_named(monkeypatch):
    monkeypatch.setattr(device, "_best_device", device._best_device.__wrapped__)
    monkeypatch.setattr("wgpu.gpu.enumerate_adapters_sync", list)
    with pytest.raises(CannotRun, match="no Vulkan device"):
        compiled(MATMUL)
    monkeypatch.setitem(sys.modules, "wgpu", None)
    with pytest.raises(CannotRun, match=r"mlir-core\[vulkan\]"):
        compiled(MATMUL)


def test_a_device_without_doubles_adds_up_singles_and_refuses_doubles(monkeypatch):
    monkeypatch.setattr(device._best_device(), "missing_floats", [Context().parse_type("f64")])
    text = """
    func.func @main(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<f32> {
      %r = stablehlo.dot %a, %b : (tensor<?xf32>, tensor<?xf32>) -> tensor<f32>
      return %r : tensor<f32>
    }"""
    tenths, ones = np.full(100_000, 0.1, np.float32), np.ones(100_000, np.float32)
    assert compiled(text)(tenths, ones)[0] == pytest.approx(10_000, rel=1e-6)
    with pytest.raises(CannotRun, match="computes in f64, which the device does not have"):
        compiled(text.replace("f32", "f64"))(np.ones(2), np.ones(2))
