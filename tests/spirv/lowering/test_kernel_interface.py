"""What the lowering works out about a kernel, and what it refuses."""

import numpy as np
import pytest

from mlir_core import Context, MLIRError


def kernel(body="", arguments="", attributes="", beside="", name="k"):
    return f"""gpu.module @{name}s {{ gpu.func @{name}({arguments}) kernel attributes {{{attributes}}} {{
        {body}
        gpu.return }} {beside} }}"""


def launched(size, **parts):
    return f"""module attributes {{gpu.container_module}} {{ {kernel(**parts)}
      func.func @main(%n: index) {{ %one = index.constant 1 %two = index.constant 2
        gpu.launch_func @ks::@k blocks in (%n, %n, %n) threads in ({size})
        return }} }}"""


def targeted(vce, text):
    target = f"#spirv.target_env<#spirv.vce<{vce}>, #spirv.resource_limits<>>"
    return f"module attributes {{spirv.target_env = {target}}} {{ {text} }}"


def doubling(type, flags=""):
    body = f"%y = arith.add{type[0]} %x, %x {flags} : {type}\nmemref.store %y, %m[] : memref<{type}>"
    return kernel(body, f"%x: {type}, %m: memref<{type}>")


def doubling_calls(depth):
    calls = "func.func @f{0}() {{ call @f{1}() : () -> () call @f{1}() : () -> () return }}"
    return " ".join(calls.format(level, level + 1) for level in range(depth)) + f" func.func @f{depth}() {{ return }}"


def lowered(text, pipeline="gpu-to-spirv"):
    context = Context()
    context.run(pipeline, module := context.parse(text))
    return str(module)


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        (kernel(), "v1.0, [Shader], []"),
        (doubling("f32"), "v1.0, [Shader], [SPV_KHR_storage_buffer_storage_class]"),
        (doubling("f64"), "v1.0, [Shader, Float64], [SPV_KHR_storage_buffer_storage_class]"),
        (targeted("v1.5, [Shader, Int64], []", doubling("f32")), "v1.3, [Shader], []"),
        (
            targeted("v1.3, [Shader, Int8, StorageBuffer8BitAccess], [SPV_KHR_8bit_storage]", doubling("i8")),
            "v1.3, [Shader, Int8, StorageBuffer8BitAccess], [SPV_KHR_8bit_storage]",
        ),
    ],
)
def test_a_module_requires_just_what_it_needs(text, needs):
    assert f"requires #spirv.vce<{needs}>" in lowered(text)


def test_each_kernel_is_held_to_its_own_target():
    def pair(first, second):
        plain = doubling("f32").replace("@k", "@plain")
        return targeted(f"v1.3, [Shader{first}], []", plain) + targeted(f"v1.3, [Shader{second}], []", doubling("f64"))

    assert "requires #spirv.vce<v1.3, [Shader, Float64], []>" in lowered(pair("", ", Float64"))
    with pytest.raises(MLIRError, match="capability Float64"):
        lowered(pair(", Float64", ""))


@pytest.mark.parametrize("cast", ["arith.index_cast", "arith.index_castui", "index.casts"])
def test_a_known_number_is_not_cut_to_an_index(cast):
    body = f"%x = arith.constant 0x100000000 : i64 %y = {cast} %x : i64 to index memref.store %y, %m[] : memref<index>"
    with pytest.raises(MLIRError, match="index-bits=64"):
        lowered(kernel(body, "%m: memref<index>"), "convert-gpu-to-spirv")


def test_two_memrefs_may_be_one_buffer():
    assert lowered(kernel(arguments="%a: memref<f32>, %n: i32, %b: memref<f32>")).count("aliased") == 2
    assert "aliased" not in lowered(doubling("f32"))


def test_the_needs_of_a_written_module_are_worked_out():
    text = 'spirv.module Logical GLSL450 { spirv.func @f(%x: i64) "None" { spirv.Return } }'
    assert "vce<v1.0, [Shader, Int64], []>" in lowered(text, "spirv-update-vce")


@pytest.mark.parametrize(
    ("text", "options", "size"),
    [
        (kernel(), "", "1, 1, 1"),
        (kernel("%i = gpu.thread_id x"), "", "64, 1, 1"),
        (kernel(), "workgroup-size=4,2", "4, 2, 1"),
        (
            kernel(attributes="spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [3, 2, 1]>"),
            "",
            "3, 2, 1",
        ),
        (launched("%two, %one, %two"), "workgroup-size=9", "2, 1, 2"),
        (launched("%n, %one, %one"), "workgroup-size=9", "9, 1, 1"),
    ],
)
def test_the_workgroup_size(text, options, size):
    assert f'"LocalSize", {size}' in lowered(text, f"gpu-to-spirv{{{options}}}")


def test_an_argument_may_choose_its_binding():
    assert "bind(2, 5)" in lowered(
        kernel(arguments="%x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(2, 5)>}")
    )


def test_only_fast_math_lets_the_driver_fuse():
    assert "no_contraction" in lowered(doubling("f32"))
    assert "no_contraction" not in lowered(doubling("f32", "fastmath<contract>"))


def test_all_kernels_share_one_binary_unless_one_is_chosen(compile_kernel):
    text = kernel(name="first") + kernel(name="second")
    assert [name in compile_kernel(text) for name in (b"first", b"second")] == [True, True]
    assert b"first" not in compile_kernel(text, "kernel=second")


@pytest.mark.parametrize(
    ("text", "options", "line", "message"),
    [
        (kernel("%y = math.exp %x : f64", "%x: f64"), "", 2, "no counterpart for f64"),
        (kernel("%y = arith.constant 1 : i7"), "", 2, "uses i7"),
        (kernel("%y = arith.constant dense<1> : vector<8xi32>"), "", 2, "vectors of 2 to 4"),
        (kernel("%y = arith.constant 0x100000000 : index"), "", 2, "index-bits=64"),
        (kernel("%y = arith.constant 0x80000000 : index"), "", 2, "index-bits=64"),
        (kernel(arguments="%m: memref<?xf32, strided<[4294967297]>>"), "", 1, "index-bits=64"),
        (kernel(arguments="%m: memref<?x65536x65536xf32>"), "", 1, "index-bits=64"),
        (kernel(arguments="%m: memref<?x0xf32>"), "", 1, "does not follow from the length"),
        (
            kernel(
                "%v = memref.subview %m[4294967296][1][1] : memref<?xf32>"
                " to memref<1xf32, strided<[1], offset: 4294967296>>",
                "%m: memref<?xf32>",
            ),
            "",
            2,
            "index-bits=64",
        ),
        (
            launched("%two, %one, %one) gpu.launch_func @ks::@k blocks in (%n, %n, %n) threads in (%n, %one, %one"),
            "",
            5,
            "workgroup-size",
        ),
        (kernel("%y = arith.truncf %x upward : f32 to f16", "%x: f32"), "", 2, "rounding mode"),
        (kernel('cf.assert %x, "no"', "%x: i1"), "", 2, "no way to abort"),
        (kernel('gpu.printf "hello"'), "", 2, "has no lowering"),
        (kernel("%y = complex.create %x, %x : complex<f32>", "%x: f32"), "", 2, "has no lowering"),
        (kernel("%m = memref.alloca(%n) : memref<?xf32>", "%n: index"), "", 2, "static shape"),
        (kernel("%m = memref.alloca() : memref<f32, 9>"), "", 2, "memory space"),
        (kernel("%m = arith.select %c, %a, %a : memref<f32>", "%c: i1, %a: memref<f32>"), "", 2, "at run time"),
        (kernel("cf.br ^b(%a : memref<f32>) ^b(%m: memref<f32>):", "%a: memref<f32>"), "", 2, "at run time"),
        (
            kernel("memref.atomic_rmw addi %x, %m[] : (i8, memref<i8>) -> i8", "%x: i8, %m: memref<i8>"),
            "",
            2,
            "32 or 64",
        ),
        (kernel("%m = memref.get_global @g : memref<f32>", beside="memref.global @g : memref<f32>"), "", 2, "constant"),
        (kernel("func.call @f() : () -> ()", beside="func.func private @f()"), "", 2, "no body"),
        (
            kernel("func.call @f() : () -> ()", beside="func.func @f() { call @f() : () -> () return }"),
            "",
            3,
            "recursively",
        ),
        (kernel("func.call @f0() : () -> ()", beside=doubling_calls(60)), "", 2, "limit of 250,000 ops"),
        (kernel(arguments="%m: memref<*xf32>"), "", 1, "ranked memrefs"),
        (kernel(arguments="%m: memref<4xf32, 3>"), "", 1, "global memory"),
        (targeted("v1.3, [Shader], []", doubling("f64")), "", 1, "capability Float64"),
        (targeted("v1.0, [Shader], []", doubling("f32")), "", 1, "extension SPV_KHR_storage_buffer"),
        (launched("%n, %one, %one"), "", 5, "workgroup-size"),
        (launched("%two, %one, %one", attributes="known_block_size = array<i32: 4, 1, 1>"), "", 5, "only one"),
        (f"module {{ {kernel()} }}", "kernel=other", 1, "no kernel 'other'; it has k"),
        (f"module {{ {kernel()} }}", "workgroup-size=0", 1, "positive"),
        ("module {}", "", 1, "no kernel to lower"),
    ],
)
def test_a_refusal_is_located_and_changes_nothing(text, options, line, message):
    context = Context()
    module = context.parse(text)
    before = str(module)
    with pytest.raises(MLIRError, match=message) as raised:
        context.run(f"gpu-to-spirv{{{options}}}", module)
    assert raised.value.diagnostics[0].position[1] == line
    assert str(module) == before


def test_a_workgroup_buffer_is_shared_even_without_a_memory_space():
    text = "gpu.module @m { gpu.func @k() workgroup(%shared: memref<4xf32>) kernel { gpu.return } }"
    assert "!spirv.ptr<!spirv.array<4 x f32>, Workgroup>" in lowered(text)


def test_only_an_approximate_fma_is_left_to_the_device():
    body = "%y = math.fma %x, %x, %x {} : f32\nmemref.store %y, %m[] : memref<f32>"
    assert "spirv.GL.Fma" in lowered(kernel(body.format("fastmath<afn>"), "%x: f32, %m: memref<f32>"))
    assert "spirv.GL.Fma" not in lowered(kernel(body.format(""), "%x: f32, %m: memref<f32>"))


@pytest.mark.parametrize(("options", "entry_point", "stored"), [("", "k", 1), ("", "k_0", 2), ("kernel=k_0", "k_0", 2)])
def test_kernels_that_share_a_name_take_that_of_their_module(
    options, entry_point, stored, compile_kernel, run_on_driver
):
    text = "\n".join(
        f"""gpu.module @{name} {{ gpu.func @k(%m: memref<i32>) kernel {{
          %n = arith.constant {number} : i32  memref.store %n, %m[] : memref<i32>  gpu.return }} }}"""
        for number, name in enumerate(["k", "k_0"], 1)
    )
    [after] = run_on_driver(compile_kernel(text, options), entry_point, [np.zeros(1, np.int32)], 1)
    assert after[0] == stored
