"""Shaders of every stage come back valid and with nothing dropped, mostly by way of the carriers."""

import subprocess
from pathlib import Path

import pytest

from mlir_core import Context, MLIRError

FOLDER = Path(__file__).parent / "stages"
PASSES = "spirv-update-vce,sccp,cse,symbol-dce,canonicalize{region-simplify=aggressive}"
CASES = [(path.name, "") for path in sorted(FOLDER.iterdir())]
CASES += [("exits.frag", "-g"), ("exits.frag", "-Os"), ("feedback.vert", "-gVS"), ("streams.geom", "-gV")]


@pytest.fixture
def build(tool, tmp_path):
    def build(name, flag="", target="vulkan1.3"):
        command = [tool("glslangValidator"), "--quiet", *flag.split()]
        if name.endswith(".hlsl"):
            command += ["-D", "-e", "main", "-S", "frag", "-fhlsl_functionality1"]
        elif name.endswith(".spvasm"):
            command = [tool("spirv-as")]
        target = "vulkan1.1" if name.endswith(".hlsl") else target
        subprocess.run([*command, "--target-env", target, FOLDER / name, "-o", tmp_path / "a.spv"], check=True)
        return (tmp_path / "a.spv").read_bytes()

    return build


@pytest.mark.parametrize(("name", "flag"), CASES)
def test_a_shader_survives_text_bytecode_and_passes(name, flag, build, tool, dropped):
    original, context = build(name, flag), Context()
    module = context.read(context.serialize(context.parse(str(Context().read(original))), "bytecode"))
    written = context.serialize(module, "spirv")
    assert dropped(original, written) == []
    context.run(PASSES, module)
    for binary in (original, written, context.serialize(module, "spirv")):
        subprocess.run([tool("spirv-val"), "-"], input=binary, check=True)


@pytest.mark.parametrize("name", ["amd_ballot.comp", "narrow_buffer.comp"])
def test_a_shader_need_declare_no_more_than_the_validator_asks(name, build, tool):
    context = Context()
    written = context.serialize(context.read(build(name, target="vulkan1.0")), "spirv")
    subprocess.run([tool("spirv-val"), "-"], input=written, check=True)


def test_retained_names_survive_too(build, dropped):
    original, context = build("exits.frag"), Context(options={"retain-names": True})
    assert dropped(original, context.serialize(context.parse(str(context.read(original))), "spirv")) == []


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("xfb_stride = 32", "xfb_stride = 48", "OpDecorate"),
        ('"skipped"', '"other"', "OpMemberName"),
        ("spirv.FNegate", "spirv.GL.FAbs", "OpFNegate"),
    ],
)
def test_the_comparison_notices_a_change(old, new, lost, build, dropped):
    original, context = build("feedback.vert"), Context()
    changed = context.parse(str(context.read(original)).replace(old, new))
    assert lost in [fact[0] for fact in dropped(original, context.serialize(changed, "spirv"))]


def test_lines_of_the_source_are_written_back(build):
    def lines(module):
        return {op.location.position for op in module.walk() if op.name == "spirv.Store"}

    context = Context()
    module = context.read(build("feedback.vert", "-g"))
    assert lines(context.read(context.serialize(module, "spirv"))) == lines(module) != {None}


def test_bytecode_with_the_carriers_of_the_first_release_opens():
    text = str(Context().load(Path(__file__).with_name("carriers-0.1.0.mlirbc")))
    assert 'spirv.mlir.declaration @n = "OpSpecConstantOp OpIMul" [2 : i32, 3 : i32] : i32' in text
    assert 'spirv.mlir.instruction "OpArrayLength"(%arg0) literals [0 : i32]' in text


def test_passes_leave_carried_instructions_alone():
    line = 'spirv.mlir.instruction "OpDPdx"(%x) : (f32) -> f32'
    context = Context()
    module = context.parse(f'spirv.func @f(%x: f32) "None" {{\n%0 = {line}\n%1 = {line}\nspirv.Return\n}}')
    context.run("cse,canonicalize", module)
    assert str(module).count("OpDPdx") == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('spirv.mlir.directive "OpExtension" [] literals [1 : i32]', "in place of a string"),
        ('spirv.mlir.directive "OpTypeBool" []', "which has a result"),
        ('spirv.mlir.directive "OpExecutionModeId" [@f] literals [38 : i32]', "too few inputs"),
        ('spirv.mlir.directive "OpName" [@f] literals ["f"]', "no such symbol"),
        ('spirv.func @f() "None" { spirv.mlir.terminator "OpNop" }', "ends no block"),
        ('spirv.GlobalVariable @g : !spirv.ptr<!spirv.instruction<"OpNop">, Private>', "declares no type"),
        ('spirv.GlobalVariable @g : !spirv.ptr<!spirv.instruction<"OpTypePipe">, Private>', "too few literals"),
    ],
)
def test_a_carrier_is_held_to_the_grammar(text, message):
    with pytest.raises(MLIRError, match=message):
        Context().parse(f"spirv.module Logical GLSL450 {{ {text} }}")
