"""Deep modules are written, read and lowered under Python's default recursion limit."""

import pytest

from mlir_core import Context
from mlir_core.support import MAX_NESTING

DEPTH = MAX_NESTING * 2 // 5
FLOAT_ARRAY = "!spirv.array<1 x " * DEPTH + "f32" + ">" * DEPTH


def function(body):
    return f'spirv.func @f(%c: i1) "None" {{ {body}\nspirv.Return }}'


def selections(depth):
    opening = "spirv.mlir.selection { spirv.BranchConditional %c, ^then, ^end ^then: "
    return function(opening * depth + " spirv.Branch ^end ^end: spirv.mlir.merge }" * depth)


def specialized(depth):
    link = '%v{} = spirv.SpecConstantOperation wraps "spirv.SNegate"(%v{}) : (i32) -> i32\n'.format
    chain = "".join(link(n + 1, n) for n in range(depth))
    return function(f"%v0 = spirv.Constant 1 : i32\n{chain}%r = spirv.IAdd %v0, %v{depth} : i32")


@pytest.mark.parametrize(
    ("body", "word"),
    [
        (selections(DEPTH), "spirv.mlir.selection"),
        (specialized(DEPTH), "spirv.SNegate"),
        (f"spirv.GlobalVariable @g : !spirv.ptr<{'!spirv.struct<(' * DEPTH}f32{')>' * DEPTH}, Private>", "struct"),
        (
            function(
                f"%a = spirv.Constant dense<1.0> : tensor<1xf32> : {FLOAT_ARRAY}\n"
                f"%b = spirv.CompositeExtract %a[0 : i32] : {FLOAT_ARRAY}"
            ),
            "spirv.array",
        ),
    ],
    ids=["selections", "specialized", "structs", "constant"],
)
def test_a_deep_module_comes_back(body, word):
    context = Context()
    module = context.parse(f"spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {{{body}}}")
    context.run("spirv-update-vce", module)
    assert str(context.read(context.serialize(module, "spirv"))).count(word) >= DEPTH


def test_a_deep_kernel_is_lowered():
    calls = "".join(
        f"func.func @f{n}(%c: i1) {{ scf.if %c {{ func.call @f{n + 1}(%c) : (i1) -> () }} return }}\n"
        for n in range(DEPTH)
    )
    context = Context()
    module = context.parse(f"""gpu.module @m {{ {calls} func.func @f{DEPTH}(%c: i1) {{ gpu.barrier return }}
      gpu.func @k(%c: i1) kernel {{ func.call @f0(%c) : (i1) -> () gpu.return }} }}""")
    context.run("convert-gpu-to-spirv", module)
    assert str(context.read(context.serialize(module, "spirv"))).count("spirv.mlir.selection") == DEPTH
