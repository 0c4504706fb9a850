"""The plugin has all of LLVM's ops, and can be switched off."""

import re
from pathlib import Path

import pytest

from mlir_core import Context, MLIRError
from mlir_core.cli import main

LLVM_OPS = Path("/usr/lib/llvm-22/include/mlir/Dialect/SPIRV/IR/SPIRVOps.h.inc")
TEXT = "spirv.module Logical GLSL450 {}"


def test_every_op_is_registered():
    if not LLVM_OPS.exists():
        pytest.skip("libmlir-22-dev is not installed")
    wanted = set(re.findall(r'StringLiteral\("spirv\.([\w.]+)"\)', LLVM_OPS.read_text("utf-8")))
    assert len(wanted) == 306
    assert set(Context().dialect("spirv").ops) == wanted | {
        f"mlir.{name}" for name in ("instruction", "terminator", "declaration", "directive")
    }


def error_without_plugin(text):
    with pytest.raises(MLIRError) as raised:
        Context(disable=["spirv"]).parse(text)
    return str(raised.value).splitlines()[0]


@pytest.mark.parametrize("text", [TEXT, '"spirv.EmitVertex"() : () -> ()'])
def test_without_the_plugin_the_dialect_is_unknown(text):
    Context().parse(text)
    assert error_without_plugin(text) == error_without_plugin(text.replace("spirv", "zzzzz")).replace("zzzzz", "spirv")


def test_the_environment_switches_the_plugin_off(tmp_path, monkeypatch, capsys):
    source = tmp_path / "shader.mlir"
    source.write_text(TEXT, "utf-8")
    assert main(["opt", str(source)]) == 0
    monkeypatch.setenv("MLIR_CORE_DISABLE_PLUGINS", "spirv")
    assert main(["opt", str(source)]) == 1
    assert error_without_plugin(TEXT).partition("error:")[2] in capsys.readouterr().err
