"""`--verify-roundtrip`."""

from pathlib import Path

import pytest

LOSSY = """
from mlir_core import Dialect, Operation, Serializer, hookimpl
toy = Dialect("toy")
@toy.op("babble")
class BabbleOp(Operation):
    def print(self, printer): printer.write(" ?")
    @classmethod
    def parse(cls, parser): raise parser.error("cannot read this")
class Forgetful(Serializer):
    def write(self, op): return b"x"
    def read(self, data, document, name): return document.context.parse("")
@hookimpl
def register_dialects(register): register("toy", toy)
@hookimpl
def register_serializers(register): register("forgetful", Forgetful(), lossless=True)
"""
SOUND = """
#one = dense_resource<blob> : tensor<1xi8>
func.func @f(%data: memref<i8>, %count: index) -> tensor<1xi8> {
  scf.for %i = %count to %count step %count {
    %loaded = memref.load %data[] {nontemporal = false} : memref<i8>
  }
  %one = arith.constant #one
  return %one : tensor<1xi8>
}
{-# dialect_resources: { builtin: { blob: "0x0100000001" } } #-}
"""


@pytest.mark.parametrize("flags", [[], ["--retain-names"], ["--disable-plugin=bytecode"]])
def test_sound_ir_passes_and_prints_as_ever(cli, flags):
    assert cli("opt", "--verify-roundtrip", *flags, input=SOUND) == (0, cli("opt", *flags, input=SOUND).out, "")


def test_a_format_that_loses_something_fails(cli):
    Path("lossy.py").write_text(LOSSY)
    outcome = cli("opt", "--load-plugin=lossy.py", "--verify-roundtrip", input="func.func private @f()")
    assert (outcome.status, outcome.out) == (1, "")
    assert "the format 'forgetful' reads back as different IR" in outcome.err and "\n-" in outcome.err


def test_a_form_that_cannot_be_read_fails(cli):
    Path("lossy.py").write_text(LOSSY)
    outcome = cli("opt", "--load-plugin=lossy.py", "--verify-roundtrip", input='"toy.babble"() : () -> ()')
    assert "the custom form does not read back" in outcome.err and "cannot read this" in outcome.err


def test_bytecode_is_checked(cli, monkeypatch):
    monkeypatch.setattr("mlir_bytecode.serializer.serializer.write_pieces", lambda op: [b"ML\xefR"])
    assert "the format 'bytecode' does not read back" in cli("opt", "--verify-roundtrip", input="").err
