"""The passes that are built on dialect conversion."""

import re
from pathlib import Path

import pytest

from mlir_core import Context, MLIRError

INPUTS = Path(__file__).parent / "Inputs"
CASTS = """
func.func @chains(%x: i32, %y: i8) -> (i32, i64, i8) {
  %a = builtin.unrealized_conversion_cast %x : i32 to i64
  %b = builtin.unrealized_conversion_cast %a : i64 to f32
  %c = builtin.unrealized_conversion_cast %b : f32 to i32
  %dead = builtin.unrealized_conversion_cast %b : f32 to i1
  %pair = builtin.unrealized_conversion_cast %x, %y : i32, i8 to i40
  %d:2 = builtin.unrealized_conversion_cast %pair : i40 to i32, i8
  return %c, %a, %d#1 : i32, i64, i8
}
%first = builtin.unrealized_conversion_cast %second : i8 to i16
%second = builtin.unrealized_conversion_cast %first : i16 to i8
"""


def without_known_differences(text):
    return re.sub(r"(muli .*) overflow<nsw>", r"\1", text).replace("constant -0.0", "constant 0.0").strip()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("lower-affine", (INPUTS / "affine.mlir").read_text()),
        ("convert-scf-to-cf", (INPUTS / "scf.mlir").read_text()),
        ("reconcile-unrealized-casts", CASTS),
    ],
    ids=["affine", "scf", "casts"],
)
def test_prints_what_llvm_prints(mlir_opt, name, text):
    context = Context()
    module = context.parse(text)
    context.run(name, module)
    assert without_known_differences(str(module)) == without_known_differences(mlir_opt(text, f"--{name}"))


def test_a_wide_case_keeps_its_value():
    context = Context()
    module = context.parse("""func.func @f(%i: index) {
      scf.index_switch %i case 4294967296 { scf.yield } default { scf.yield }
      return
    }""")
    context.run("convert-scf-to-cf", module)
    assert "index to i64" in str(module)
    assert "4294967296: ^bb1" in str(module)


@pytest.mark.parametrize(
    ("name", "body", "message"),
    [
        ("lower-affine", "%r = affine.apply affine_map<()[s0] -> (s0 mod -2)>()[%i]", "is not positive"),
        (
            "lower-affine",
            '%r = affine.parallel (%j) = (0) to (4) reduce ("assign") -> index { affine.yield %j : index }',
            "no 'assign' reduction",
        ),
        (
            "convert-scf-to-cf",
            "%r = scf.forall (%j) in (4) shared_outs(%s = %t) -> tensor<4xf32> { scf.forall.in_parallel {} }",
            "shared tensors",
        ),
    ],
)
def test_what_cannot_be_lowered_is_refused_whole(name, body, message):
    context = Context()
    module = context.parse(f"""func.func @f(%i: index, %t: tensor<4xf32>) {{
      affine.for %j = 0 to 4 {{}}
      scf.for %j = %i to %i step %i {{}}
      {body}
      return
    }}""")
    before = str(module)
    with pytest.raises(MLIRError, match=f":4:.*{message}"):
        context.run(name, module)
    assert str(module) == before
