"""No pass makes a valid module invalid, or moves an op to where it means something else."""

import pytest

from mlir_core import Context, MLIRError


def after(pipeline, text):
    context = Context()
    context.run(pipeline, module := context.parse(text))
    module.verify()
    return str(module)


IMAGE = "!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>"
ARRAY = "!spirv.ptr<!spirv.array<4 x f32>, Private>"
ARGUMENTS = f"%n: index, %x: i32, %f: f32, %v: vector<4xf32>, %a: {ARRAY}, %image: {IMAGE}"
COLLECTIVE = [
    "spirv.GroupIAdd <Workgroup> <Reduce> %x : i32",
    "spirv.GroupBroadcast <Workgroup> %x, %x : i32, i32",
    "spirv.GroupNonUniformShuffle <Subgroup> %x, %x : i32, i32",
    "spirv.GroupNonUniformBroadcast <Subgroup> %x, %two : i32, i32",
    "spirv.GroupNonUniformRotateKHR <Subgroup> %x, %x : i32, i32 -> i32",
]
UNDEFINED_SOMETIMES = [
    *(f"spirv.{name} %x, {by} : i32" for name in ("SDiv", "UDiv", "SRem", "SMod", "UMod") for by in ("%x", "%minus")),
    "spirv.ConvertFToS %f : f32 to i32",
    "spirv.VectorExtractDynamic %v[%x] : vector<4xf32>, i32",
    "spirv.VectorInsertDynamic %f, %v[%x] : vector<4xf32>, i32",
    f"spirv.AccessChain %a[%x] : {ARRAY}, i32 -> !spirv.ptr<f32, Private>",
    f"spirv.ImageQuerySize %image : {IMAGE} -> vector<2xi32>",
]


def function(body):
    return f"""func.func @f({ARGUMENTS}) {{
      %two = spirv.Constant 2 : i32
      %minus = spirv.Constant -1 : i32
      {body}
      return }}"""


@pytest.mark.parametrize("op", [*COLLECTIVE, *UNDEFINED_SOMETIMES, "spirv.SDiv %x, %two : i32"])
def test_only_a_harmless_op_leaves_a_loop(op):
    text = after("loop-invariant-code-motion", function(f"scf.for %i = %n to %n step %n {{ %r = {op} }}"))
    assert (text.index(op.split()[0]) < text.index("scf.for")) == (op == "spirv.SDiv %x, %two : i32")


@pytest.mark.parametrize("op", COLLECTIVE)
def test_fewer_invocations_do_not_reuse_what_all_computed(op):
    use = "spirv.GroupNonUniformAllEqual <Subgroup> {} : i32, i1".format
    body = f"%all = {op}\n%c = {use('%all')}\nscf.if %c {{ %some = {op}\n%d = {use('%some')} }}"
    assert after("cse,canonicalize", function(body)).count(op.split()[0]) == 2


def test_a_specialized_op_is_not_merged_with_a_plain_one():
    text = """spirv.func @f() -> i32 "None" {
      %c = spirv.Constant 2 : i32
      %plain = spirv.ISub %c, %c : i32
      %early = spirv.SpecConstantOperation wraps "spirv.ISub"(%c, %c) : (i32, i32) -> i32
      %sum = spirv.IAdd %plain, %early : i32
      spirv.ReturnValue %sum : i32 }"""
    assert after("cse,canonicalize,sccp", text).count("spirv.ISub") == 2


def test_graph_constants_stay_apart():
    tensor = "!spirv.arm.tensor<2xi8>"
    text = f"""spirv.ARM.Graph @g(%x: {tensor}) -> ({tensor}, {tensor}) {{
      %a = spirv.ARM.GraphConstant {{graph_constant_id = 1 : i32}} : {tensor}
      %b = spirv.ARM.GraphConstant {{graph_constant_id = 2 : i32}} : {tensor}
      spirv.ARM.GraphOutputs %a, %b : {tensor}, {tensor} }}"""
    assert after("canonicalize,sccp,cse", text).count("GraphConstant") == 2


def test_a_size_inside_a_recursive_struct_stays_alive():
    node = "!spirv.struct<Node, (!spirv.spec_array<@n, f32>, !spirv.ptr<!spirv.struct<Node>, Private>)>"
    text = f"""spirv.module Logical GLSL450 {{
      "spirv.SpecConstant"() <{{default_value = 4 : i32, sym_name = "n"}}> {{sym_visibility = "private"}} : () -> ()
      spirv.GlobalVariable @g : !spirv.ptr<{node}, Private> }}"""
    assert "spirv.SpecConstant" in after("symbol-dce", text)


def shader(vce, body="", interface=""):
    return f"""spirv.module Logical GLSL450 requires #spirv.vce<{vce}> {{
      spirv.GlobalVariable @g : !spirv.ptr<f32, Private>
      spirv.func @touch() "None" {{ %p = spirv.mlir.addressof @g : !spirv.ptr<f32, Private> spirv.Return }}
      spirv.func @main() "None" {{ spirv.FunctionCall @touch() : () -> ()
        {body}
        spirv.Return }}
      spirv.EntryPoint "GLCompute" @main{interface} }}"""


SPREAD = "%c = spirv.Undef : i1 %v = spirv.Undef : vector<2xi32> %r = spirv.Select %c, %v, %v : i1, vector<2xi32>"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (shader("v1.6, [Shader, Int64, Linkage], [SPV_KHR_8bit_storage]"), "v1.0, [Shader], []"),
        (shader("v1.5, [Shader], []", interface=", @g"), "v1.4, [Shader], []"),
        (shader("v1.3, [Shader, VariablePointers], []"), "v1.3, [VariablePointers], []"),
        (shader("v1.0, [Shader], []", SPREAD), '"GLCompute" @main, @g'),
        ("spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {}", "[Shader, Linkage]"),
    ],
)
def test_updated_requirements_keep_what_may_matter(text, wanted):
    assert wanted in after("spirv-update-vce", text)


def test_a_version_is_not_raised_past_what_the_module_uses():
    buffer = "%b = spirv.Undef : !spirv.ptr<!spirv.struct<(f32 [0]), BufferBlock>, Uniform>"
    with pytest.raises(MLIRError, match=r"gone after SPIR-V v1\.3"):
        after("spirv-update-vce", shader("v1.0, [Shader], []", f"{buffer}\n{SPREAD}"))
