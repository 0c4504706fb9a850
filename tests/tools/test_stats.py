"""`mlir-core stats`."""

import json

import pytest

from mlir_core.cli import main

MODEL = """
func.func @f(%x: i32) attributes {nested = [dense<[1, 2, 3]> : tensor<3xi16>]} {
  %a = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %same = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %splat = arith.constant dense<1.0> : tensor<1000xf64>
  %r = arith.constant dense_resource<w> : tensor<2xf32>
  %shared = arith.constant dense_resource<w> : tensor<8xi8>
  %missing = arith.constant dense_resource<gone> : tensor<8xi8>
  return
}
{-# dialect_resources: {builtin: {w: "0x040000000000803F00000040"}} #-}
"""


@pytest.mark.parametrize("flags", [[], ["--emit-bytecode"]])
def test_what_is_shared_counts_once(flags, tmp_path, capsys):
    (tmp_path / "in").write_text(MODEL)
    assert main(["opt", str(tmp_path / "in"), "-o", str(tmp_path / "out"), *flags]) == 0
    assert main(["stats", str(tmp_path / "out"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "ops": {"arith.constant": 6, "builtin.module": 1, "func.func": 1, "func.return": 1},
        "types": {"tensor<2xf32>": 3, "tensor<8xi8>": 2, "i32": 1, "tensor<1000xf64>": 1},
        "weight_bytes": {"inline": 6 + 8 + 8, "resources": 8},
    }


def test_unknown_dialects_count_too(tmp_path, capsys):
    (tmp_path / "in").write_text(
        '"my.op"() <{a = dense<["ab", "c"]> : tensor<2x!my.s>}> {b = #my.blob<w>} : () -> ()\n'
        '{-# dialect_resources: {my: {w: "0x010000000102"}} #-}'
    )
    assert main(["stats", str(tmp_path / "in"), "--allow-unregistered-dialect"]) == 0
    assert capsys.readouterr().out.endswith("0 values\n5 bytes of weights\n3   inline\n2   resources\n")
