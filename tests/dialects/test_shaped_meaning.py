"""`canonicalize`, `cse` and code motion keep what tensor, memref and gpu ops mean, and keep valid IR valid."""

import re

import pytest

from mlir_core import Context, MLIRError

ARGUMENTS = """
    %n: index, %x: f32, %p: i1, %lane: i32, %t: tensor<4xf32>, %d: tensor<?xf32>, %b: BOUNDED, %at: tensor<1x1xindex>,
    %sizes: tensor<1xindex>, %m: memref<4xf32>, %md: memref<?xf32>, %shape: memref<?xindex>, %token: !gpu.async.token
"""
CONSTANTS = {"c0": 0, "c1": 1, "c2": 2, "c4": 4, "minus": -1, "huge": 2**62, "least": -(2**63)}


def parsed(body, arguments=""):
    """`keep %a : type` stands for a use that no pass can remove."""
    constants = "".join(f"%{name} = arith.constant {value} : index\n" for name, value in CONSTANTS.items())
    body = re.sub(r"keep (%\w+) : (.*)", r'"demo.keep"(\1) : (\2) -> ()', body)
    text = f"func.func @f({ARGUMENTS}{arguments and ', '}{arguments}) {{\n{constants}{body}\nreturn\n}}"
    return Context(allow_unregistered=True).parse(text.replace("BOUNDED", "tensor<?xf32, #stablehlo.bounds<8>>"))


def after(pipeline, body, arguments=""):
    module = parsed(body, arguments)
    module.context.run(pipeline, module)
    module.verify()
    return module


def named(module, name):
    return [op for op in module.walk() if op.name == name]


def kept(module):
    return named(module, "demo.keep")[-1].operands[0]


def pad(result, source, amounts, types, body=""):
    return f"%{result} = tensor.pad %{source} {amounts} {{ ^b(%i: index): {body} tensor.yield %x : f32 }} : {types}\n"


@pytest.mark.parametrize(
    "element, bits",
    [
        ("f32", "0x7F800001"),
        ("f16", "0xFC01"),
        ("bf16", "0x7F81"),
        ("f80", "0x3FFF8000000000000001"),
        ("complex<f32>", "(0x7F800001,-0.0)"),
        ("ui8", "255"),
    ],
)
@pytest.mark.parametrize(
    "op, shape",
    [
        ("tensor.expand_shape %c [[0, 1]] output_shape [2, 2] : tensor<4xE> into tensor<2x2xE>", "2x2"),
        ("tensor.extract_slice %c[1] [2] [1] : tensor<4xE> to tensor<2xE>", "2"),
        ("tensor.reshape %c(%sizes) : (tensor<4xE>, tensor<1xindex>) -> tensor<4xE>", "4"),
        ("tensor.gather %c[%at] gather_dims([0]) : (tensor<4xE>, tensor<1x1xindex>) -> tensor<1xE>", "1"),
    ],
)
def test_moving_a_splat_keeps_its_bits(element, bits, op, shape):
    body = f"%c = arith.constant dense<{bits}> : tensor<4xE>\n%r = {op}\nkeep %r : tensor<{shape}xE>"
    module = after("canonicalize", body.replace("xE>", f"x{element}>"))
    wanted = module.context.parse_attribute(f"dense<{bits}> : tensor<{shape}x{element}>")
    assert kept(module).defining_op.value is wanted


@pytest.mark.parametrize("contents", ["dense<[1.0, 0xFF800001]>", "sparse<[[1]], [0xFF800001]>"])
def test_taking_an_element_out_and_putting_it_in_keeps_its_bits(contents):
    body = f"""
        %c = arith.constant {contents} : tensor<2xf32>
        %e = tensor.extract %c[%c1] : tensor<2xf32>
        %s = tensor.splat %e : tensor<3xf32>
        %f = tensor.extract %s[%c2] : tensor<3xf32>
        %r = tensor.from_elements %e, %f : tensor<2xf32>
        keep %r : tensor<2xf32>
    """
    assert kept(after("canonicalize", body)).defining_op.value.element_bits == (0xFF800001,) * 2


STAYS = {
    "a bounded empty tensor": "%r = tensor.empty(%c2) : BOUNDED\nkeep %r : BOUNDED",
    "a bounded generated tensor": """
        %r = tensor.generate %c2 { ^b(%i: index): tensor.yield %x : f32 } : BOUNDED
        keep %r : BOUNDED""",
    "a bounded slice": "%r = tensor.extract_slice %b[1] [%c2] [1] : BOUNDED to BOUNDED\nkeep %r : BOUNDED",
    "a bounded insertion": """
        %r = tensor.insert_slice %b into %t[1] [%c2] [1] : BOUNDED into tensor<4xf32>
        keep %r : tensor<4xf32>""",
    "a bounded pad": pad("r", "t", "low[%c1] high[1]", "tensor<4xf32> to BOUNDED") + "keep %r : BOUNDED",
    "a bounded concatenation": """
        %r = tensor.concat dim(0) %t, %t : (tensor<4xf32>, tensor<4xf32>) -> BOUNDED
        keep %r : BOUNDED""",
    "a cast through a bound": """
        %a = tensor.cast %d : tensor<?xf32> to BOUNDED
        %r = tensor.cast %a : BOUNDED to tensor<?xf32>
        keep %r : tensor<?xf32>""",
    "the least stride": """
        %r = tensor.extract_slice %d[0] [1] [%least] : tensor<?xf32> to tensor<1xf32>
        keep %r : tensor<1xf32>""",
    "a pad past 64 bits": pad("r", "t", "low[%huge] high[%huge]", "tensor<4xf32> to tensor<?xf32>")
    + "keep %r : tensor<?xf32>",
    "a pad that shifts": pad("r", "t", "low[1] high[-1]", "tensor<4xf32> to tensor<4xf32>") + "keep %r : tensor<4xf32>",
    "a pad that cannot give its type": pad("r", "t", "low[%c0] high[0]", "tensor<4xf32> to tensor<5xf32>")
    + "keep %r : tensor<5xf32>",
    "a pad after a cut": pad("a", "t", "low[-1] high[0]", "tensor<4xf32> to tensor<3xf32>")
    + pad("r", "a", "low[1] high[0]", "tensor<3xf32> to tensor<4xf32>")
    + "keep %r : tensor<4xf32>",
    "an unused pad that writes": pad(
        "r", "t", "low[1] high[0]", "tensor<4xf32> to tensor<5xf32>", "memref.store %x, %md[%i] : memref<?xf32>"
    ),
    "a size asserted under a condition": pad("a", "d", "low[1] high[0]", "tensor<?xf32> to tensor<?xf32>")
    + """scf.if %p {
        %r = tensor.cast %a : tensor<?xf32> to tensor<4xf32>
        keep %r : tensor<4xf32>
    }""",
    "reshapes that cannot both hold": """
        %a = tensor.reshape %t(%sizes) : (tensor<4xf32>, tensor<1xindex>) -> tensor<?xf32>
        %r = tensor.reshape %a(%sizes) : (tensor<?xf32>, tensor<1xindex>) -> tensor<6xf32>
        keep %r : tensor<6xf32>""",
    "a size beside a size of 0": """
        %e = "demo.make"() : () -> tensor<?x0xf32>
        %a = tensor.collapse_shape %e [[0, 1]] : tensor<?x0xf32> into tensor<?xf32>
        %r = tensor.expand_shape %a [[0, 1]] output_shape [%n, 0] : tensor<?xf32> into tensor<?x0xf32>
        keep %r : tensor<?x0xf32>""",
    "no elements of a foreign type": "%r = tensor.from_elements : tensor<0x!demo.t>\nkeep %r : tensor<0x!demo.t>",
    "a quantized constant": """
        %c = stablehlo.constant() <{value = dense<3> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 0.5>>
        %r = tensor.extract %c[%c0] : tensor<4x!quant.uniform<i8:f32, 0.5>>
        keep %r : !quant.uniform<i8:f32, 0.5>""",
    "a size that bounds an affine loop": """
        %a = tensor.reshape %t(%sizes) : (tensor<4xf32>, tensor<1xindex>) -> tensor<?xf32>
        affine.for %i = 0 to %n {
            %size = tensor.dim %a, %c0 : tensor<?xf32>
            affine.for %j = 0 to %size {
                keep %j : index
            }
        }""",
    "casts that cannot both hold": """
        %a = memref.cast %m : memref<4xf32> to memref<?xf32>
        %r = memref.cast %a : memref<?xf32> to memref<5xf32>
        keep %r : memref<5xf32>""",
    "a copy between sizes that differ": """
        %five = "demo.make"() : () -> memref<5xf32>
        %a = memref.cast %m : memref<4xf32> to memref<?xf32>
        memref.copy %a, %five : memref<?xf32> to memref<5xf32>""",
    "a view of a buffer with a layout": """
        %bytes = memref.alloc()[%n] : memref<16xi8, strided<[?]>>
        %a = memref.cast %bytes : memref<16xi8, strided<[?]>> to memref<16xi8>
        %r = memref.view %a[%n][] : memref<16xi8> to memref<2xf32>
        keep %r : memref<2xf32>""",
    "a collapse over gaps": """
        %gaps = "demo.make"() : () -> memref<2x2xf32, strided<[8, 1]>>
        %a = memref.cast %gaps : memref<2x2xf32, strided<[8, 1]>> to memref<2x2xf32, strided<[?, 1]>>
        %r = memref.collapse_shape %a [[0, 1]] : memref<2x2xf32, strided<[?, 1]>> into memref<4xf32, strided<[1]>>
        keep %r : memref<4xf32, strided<[1]>>""",
    "a size read under a condition": """
        %a = memref.reshape %md(%shape) : (memref<?xf32>, memref<?xindex>) -> memref<*xf32>
        scf.if %p {
            %r = memref.dim %a, %c4 : memref<*xf32>
            keep %r : index
        }""",
    "a size read behind an assertion": """
        %a = memref.reshape %md(%shape) : (memref<?xf32>, memref<?xindex>) -> memref<*xf32>
        cf.assert %p, "the rank is above 4"
        %r = memref.dim %a, %c4 : memref<*xf32>
        keep %r : index""",
    "a stack scope that ends a loop's body": """
        scf.for %i = %c0 to %n step %c1 {
            memref.alloca_scope {
                %r = memref.alloca() : memref<4xf32>
                keep %r : memref<4xf32>
            }
        }""",
    "a stack scope around an unknown op": """
        memref.alloca_scope { "demo.anything"() ({}) : () -> () }
        keep %n : index""",
    "a copy that a reallocation carries on": """
        %a = memref.alloc() : memref<4xf32>
        gpu.memcpy %a, %m : memref<4xf32>, memref<4xf32>
        %r = memref.realloc %a : memref<4xf32> to memref<8xf32>
        keep %r : memref<8xf32>""",
    "an unused allocation that waits": "%r = gpu.alloc [%token] () : memref<4xf32>",
    "an empty launch that waits": """
        gpu.launch [%token] blocks(%0, %1, %2) in (%3 = %n, %4 = %n, %5 = %n)
            threads(%6, %7, %8) in (%9 = %n, %10 = %n, %11 = %n) { gpu.terminator }""",
    "a broadcast among fewer lanes": """
        %all = gpu.subgroup_broadcast %x, first_active_lane : f32
        scf.if %p {
            %some = gpu.subgroup_broadcast %x, first_active_lane : f32
            keep %some : f32
        }
        keep %all : f32""",
    "a broadcast behind a loop of branches": """
        cf.br ^loop
    ^loop:
        %first = gpu.subgroup_broadcast %x, first_active_lane : f32
        cf.cond_br %p, ^loop, ^end
    ^end:
        %r = gpu.subgroup_broadcast %first, first_active_lane : f32
        keep %r : f32""",
}


@pytest.mark.parametrize("case", STAYS)
def test_what_no_rewrite_would_keep_right_stays(case):
    def outline(module):
        return [(op.name, [*map(str, op.result_types)]) for op in module.walk() if op.name != "arith.constant"]

    assert outline(after("canonicalize,cse", STAYS[case])) == outline(parsed(STAYS[case]))


def test_a_collapse_before_a_cast_keeps_the_encoding_of_its_result():
    body = """
        %a = tensor.cast %wide : tensor<2x2xf32, "in"> to tensor<?x2xf32, "in">
        %r = tensor.collapse_shape %a [[0, 1]] : tensor<?x2xf32, "in"> into tensor<?xf32, "out">
        keep %r : tensor<?xf32, "out">
    """
    [collapse] = named(after("canonicalize", body, '%wide: tensor<2x2xf32, "in">'), "tensor.collapse_shape")
    assert str(collapse.result.type) == 'tensor<4xf32, "out">'


def test_pads_by_a_loop_variable_merge():
    pads = pad("a", "d", "low[%k] high[0]", "tensor<?xf32> to tensor<?xf32>")
    pads += pad("r", "a", "low[1] high[0]", "tensor<?xf32> to tensor<?xf32>")
    module = after("canonicalize", f"affine.for %k = 0 to %n {{\n{pads}keep %r : tensor<?xf32>\n}}")
    [merged] = named(module, "tensor.pad")
    assert merged.low[0].defining_op.name == "arith.addi"


def test_a_subview_drops_the_unit_dimension_that_its_sizes_show():
    whole, part = "memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>", "memref<1x?xf32, strided<[?, ?], offset: ?>>"
    body = f"""
        %r = memref.subview %cube[%c0, 0, 0] [1, %n, 1] [1, 1, 1] : {whole} to {part}
        keep %r : {part}
        %size = memref.dim %r, %c1 : {part}
        keep %size : index
    """
    module = after("canonicalize", body, f"%cube: {whole}")
    [view] = named(module, "memref.subview")
    assert (view.dropped_dimensions, str(view.result.type)) == ([2], part)
    assert kept(module) is view.sizes[0]


def test_an_unread_reallocation_still_frees_its_source():
    body = "%r = memref.realloc %m : memref<4xf32> to memref<8xf32>\nmemref.dealloc %r : memref<8xf32>"
    module = after("canonicalize", body)
    assert [str(op.memref.type) for op in named(module, "memref.dealloc")] == ["memref<4xf32>"]
    assert not named(module, "memref.realloc")


SAFE = [
    "tensor.empty(%c2) : tensor<?xf32>",
    "tensor.extract %t[%c2] : tensor<4xf32>",
    "tensor.insert %x into %t[%c2] : tensor<4xf32>",
    "tensor.extract_slice %t[%c1] [2] [2] : tensor<4xf32> to tensor<2xf32>",
    "tensor.insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>",
    "tensor.cast %t : tensor<4xf32> to tensor<*xf32>",
    "tensor.concat dim(0) %t, %d : (tensor<4xf32>, tensor<?xf32>) -> tensor<?xf32>",
    "tensor.expand_shape %t [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>",
    pad("r", "d", "low[%c1] high[1]", "tensor<?xf32> to tensor<?xf32>"),
    "memref.cast %m : memref<4xf32> to memref<?xf32>",
    "memref.subview %m[0] [2] [1] : memref<4xf32> to memref<2xf32>",
    "memref.collapse_shape %grid [[0], [1]] : memref<?x2xf32, strided<[?, 1]>> into memref<?x2xf32, strided<[?, 1]>>",
]
MAY_TRAP = [
    "tensor.empty(%n) : tensor<?xf32>",
    "tensor.splat %x[%minus] : tensor<?xf32>",
    "tensor.extract %t[%n] : tensor<4xf32>",
    "tensor.extract %t[%c4] : tensor<4xf32>",
    "tensor.extract %d[%c0] : tensor<?xf32>",
    "tensor.insert %x into %t[%minus] : tensor<4xf32>",
    "tensor.extract_slice %t[1] [3] [-1] : tensor<4xf32> to tensor<3xf32>",
    "tensor.extract_slice %d[0] [2] [1] : tensor<?xf32> to tensor<2xf32>",
    "tensor.insert_slice %d into %t[0] [%c2] [1] : tensor<?xf32> into tensor<4xf32>",
    "tensor.gather %t[%at] gather_dims([0]) : (tensor<4xf32>, tensor<1x1xindex>) -> tensor<1xf32>",
    "tensor.cast %d : tensor<?xf32> to tensor<4xf32>",
    "tensor.cast %d : tensor<?xf32> to BOUNDED",
    "tensor.bitcast %d : tensor<?xf32> to tensor<4xi32>",
    "tensor.reshape %d(%sizes) : (tensor<?xf32>, tensor<1xindex>) -> tensor<?xf32>",
    "tensor.concat dim(0) %t, %d : (tensor<4xf32>, tensor<?xf32>) -> tensor<6xf32>",
    "tensor.expand_shape %d [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>",
    pad("r", "d", "low[1] high[1]", "tensor<?xf32> to tensor<4xf32>"),
    pad("r", "d", "low[1] high[1]", "tensor<?xf32> to tensor<?xf32>", "arith.divui %n, %i : index"),
    "memref.cast %md : memref<?xf32> to memref<4xf32>",
    "memref.cast %grid : memref<?x2xf32, strided<[?, 1]>> to memref<?x?xf32>",
    "memref.subview %md[0] [2] [1] : memref<?xf32> to memref<2xf32>",
    "memref.expand_shape %md [[0, 1]] output_shape [%n, 2] : memref<?xf32> into memref<?x2xf32>",
    "memref.collapse_shape %grid [[0, 1]] : memref<?x2xf32, strided<[?, 1]>> into memref<?xf32, strided<[1]>>",
    "gpu.shuffle xor %x, %lane, %lane : f32",
    "gpu.rotate %x, 1, 4 : f32",
    "gpu.subgroup_broadcast %x, specific_lane %lane : f32",
]


@pytest.mark.parametrize("op", SAFE + MAY_TRAP)
def test_only_what_cannot_trap_leaves_a_loop(op):
    module = after(
        "loop-invariant-code-motion",
        f"scf.for %k = %c0 to %n step %c1 {{\n{op}\n}}",
        "%grid: memref<?x2xf32, strided<[?, 1]>>",
    )
    [loop] = named(module, "scf.for")
    assert len(loop.body.entry) == (1 if op in SAFE else 2)


@pytest.mark.parametrize(
    "inner",
    [
        "%r = tensor.extract %at[%j, %j] : tensor<1x1xindex>",
        "%r = scf.if %p -> index { %q = arith.remsi %n, %j : index scf.yield %q : index }"
        " else { scf.yield %n : index }",
        "%v, %ok = gpu.shuffle xor %lane, %lane, %lane : i32\n%r = arith.index_cast %v : i32 to index",
        "%v = spirv.GroupIAdd <Subgroup> <Reduce> %lane : i32\n%r = arith.index_cast %v : i32 to index",
    ],
)
def test_an_op_that_must_stay_in_place_may_still_compute_an_affine_symbol(inner):
    body = """affine.for %i = 0 to 4 {{
        %s = scf.for %j = %c0 to %n step %c1 iter_args(%z = %n) -> index {{ {} scf.yield %r : index }}
        affine.for %k = 0 to %s {{}} }}"""
    parsed(body.format(inner)).verify()
    with pytest.raises(MLIRError, match="as a symbol"):
        parsed(body.format("%r = memref.load %shape[%j] : memref<?xindex>")).verify()


def test_a_load_follows_edits_to_the_globals():
    module = Context().parse("""
        memref.global constant @a : memref<i32> = dense<1>
        memref.global constant @b : memref<i32> = dense<2>
        func.func @f() -> i32 { %m = memref.get_global @a : memref<i32> %x = affine.load %m[] : memref<i32>
          return %x : i32 }""")
    a, b, function = module.body.entry
    untouched = function.clone()
    module.context.run("canonicalize", module)
    assert "arith.constant 1 :" in str(function)
    function.erase()
    module.body.entry.append(untouched)
    a.sym_name, b.sym_name = b.sym_name, a.sym_name
    module.context.run("canonicalize", module)
    assert "arith.constant 2 :" in str(untouched)


@pytest.mark.parametrize(
    "cycle",
    [
        "%a = tensor.cast %a : tensor<?xf32> to tensor<?xf32>\n%r = tensor.dim %a, %n : tensor<?xf32>",
        "%a = tensor.cast %a : tensor<?xindex> to tensor<?xindex>\n%r = tensor.extract %a[%n] : tensor<?xindex>",
        "%a = tensor.insert %n into %a[%one] : tensor<?xindex>\n%r = tensor.dim %a, %n : tensor<?xindex>",
        "%a = memref.cast %a : memref<?xindex> to memref<?xindex>\n%r = memref.load %a[%n] : memref<?xindex>",
        "%a = memref.cast %b : memref<4xf32> to memref<?xf32>\n%b = memref.cast %a : memref<?xf32> to memref<4xf32>\n"
        "%r = memref.dim %a, %n : memref<?xf32>",
        "%a = arith.addi %r, %one : index\n%r = arith.addi %a, %one : index",
        "%a = arith.muli %a, %two : index\n%r = arith.muli %a, %two : index",
        "%a = index.add %r, %one\n%r = index.add %a, %one",
    ],
)
def test_a_cycle_in_a_graph_region_comes_to_rest(cycle):
    module = Context(allow_unregistered=True).parse(f"""
        %n = "demo.source"() : () -> index
        %one = arith.constant 1 : index
        %two = arith.constant 2 : index
        {cycle}
        "demo.keep"(%r) : (index) -> ()""")
    module.context.run("canonicalize{test-convergence=true}", module)
    module.verify()
    assert any(result in op.operands for op in module.walk() for result in op.results)
