"""What glslang makes of the shaders in glsl/ is read, printed, parsed and written back with the same meaning."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from mlir_core import Context, MLIRError

FOLDER = Path(__file__).parent / "glsl"
SHADERS = sorted(path.stem for path in FOLDER.glob("*.comp"))
# These update one buffer of unsigned integers. So does `switches`, but wgpu cannot run even its original.
RUNNABLE = ["do_while", "early_returns", "loop_exits", "out_parameters", "short_circuit", "signedness", "switch_exits"]
both_forms = pytest.mark.parametrize("optimized", [False, True], ids=["plain", "optimized"])


@pytest.fixture
def compile_shader(tool, tmp_path):
    def compile_shader(name, optimized=False, target=None):
        """Optimizing turns variables into phis, and lets values flow out of constructs."""
        path, target = tmp_path / "shader.spv", target or ("vulkan1.1" if name == "subgroups" else "vulkan1.0")
        command = [tool("glslangValidator"), "--quiet", "--target-env", target, FOLDER / f"{name}.comp", "-o", path]
        subprocess.run(command, check=True)
        if optimized:
            subprocess.run([tool("spirv-opt"), "-O", path, "-o", path], check=True)
        return path.read_bytes()

    return compile_shader


def through_text(binary):
    context = Context()
    return context.serialize(context.parse(str(Context().read(binary))), "spirv")


@both_forms
@pytest.mark.parametrize("name", SHADERS)
def test_a_shader_comes_back_valid_and_whole(name, optimized, compile_shader, tool, dropped):
    original = compile_shader(name, optimized)
    written = through_text(original)
    subprocess.run([tool("spirv-val"), "--target-env", "vulkan1.1", "-"], input=written, check=True)
    assert dropped(original, written) == []


@both_forms
@pytest.mark.parametrize("name", RUNNABLE)
def test_a_shader_computes_what_it_did_before(name, optimized, compile_shader, run_on_vulkan):
    numbers = np.random.default_rng(0).integers(0, 60, 64, dtype=np.uint32)
    [before] = run_on_vulkan(compile_shader(name), "main", [numbers], 8)
    [after] = run_on_vulkan(through_text(compile_shader(name, optimized)), "main", [numbers], 8)
    assert (before != numbers).any()
    np.testing.assert_array_equal(after, before)


@pytest.mark.parametrize("name", SHADERS)
def test_passes_keep_a_shader_valid(name, compile_shader, tool):
    for target in ("vulkan1.1", "vulkan1.3"):
        context = Context()
        module = context.read(compile_shader(name, target != "vulkan1.1", target))
        for passes in ("spirv-update-vce", "inline,sccp,cse,symbol-dce,canonicalize{region-simplify=aggressive}"):
            context.run(passes, module)
            binary = context.serialize(module, "spirv")
            subprocess.run([tool("spirv-val"), "--target-env", target, "-"], input=binary, check=True)


def test_sizes_stay_specializable(compile_shader):
    text = str(Context().read(through_text(compile_shader("spec_arrays"))))
    assert "spirv.SpecConstant @TAPS spec_id(1) = 5 : si32" in text
    assert "!spirv.spec_array<@TAPS, f32, stride=4>" in text
    assert re.search(r'@\w+ = "OpSpecConstantComposite".*built_in = "WorkgroupSize"', text)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('%0 = spirv.mlir.instruction "OpGuess"(%x) : (f32) -> f32', "cannot stand for 'OpGuess'"),
        ('spirv.mlir.instruction "OpCopyObject"(%x) : (f32) -> ()', "must have a result"),
        ('%0 = spirv.mlir.instruction "OpCopyObject"(%x) literals [1 : i32] : (f32) -> f32', "too many literals"),
    ],
)
def test_a_carried_instruction_is_checked(line, message):
    with pytest.raises(MLIRError, match=message):
        Context().parse(f'spirv.func @f(%x: f32) "None" {{\n{line}\nspirv.Return\n}}')
