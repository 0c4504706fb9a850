"""Whatever constants and computations are written, the same are read."""

from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_core import Context

OPS = {"i": ["IAdd", "IMul", "SDiv", "BitwiseXor", "GL.SMax"], "f": ["FAdd", "FMul", "FRem", "GL.FMin"]}


@st.composite
def shaders(draw):
    scalar, lanes = draw(st.sampled_from(["i8", "i16", "i32", "i64", "f16", "f32", "f64"])), draw(st.integers(1, 4))
    type = scalar if lanes == 1 else f"vector<{lanes}x{scalar}>"
    bits = st.integers(0, 2 ** int(scalar[1:]) - 1).map(hex)
    lines = []
    for step in range(draw(st.integers(1, 5))):
        values = ", ".join(draw(bits) for _ in range(lanes))
        op, earlier = draw(st.sampled_from(OPS[scalar[0]])), draw(st.integers(0, step))
        lines.append(f"%c{step} = spirv.Constant {values if lanes == 1 else f'dense<[{values}]>'} : {type}")
        lines.append(f"%v{step + 1} = spirv.{op} %v{earlier}, %c{step} : {type}")
    name = "".join(f"\\{byte:02X}" for byte in draw(st.lists(st.integers(1, 255), min_size=1, max_size=9)))
    return f"""
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {{
          spirv.func @"{name}"(%v0: {type}) -> {type} "None" {{
            {" ".join(lines)}
            spirv.ReturnValue %v{len(lines) // 2} : {type}
          }}
        }}"""


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(shaders())
def test_write_then_read(text):
    context = Context()
    module = context.parse(text, implicit_module=False)
    assert str(context.read(context.serialize(module, "spirv"))) == str(module)
