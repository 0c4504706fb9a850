"""`mlir-core reduce`."""

import os
import re
import sys
from pathlib import Path

import pytest

from mlir_core import Context
from mlir_core.cli import main
from mlir_core.support import encode_text
from mlir_tools.reduce.oracle import Command, Outcome
from mlir_tools.reduce.search import Candidate, Search

PROGRAM = """
func.func private @helper(%a: i32, %b: i32 {my.note}) -> (i32, i32) {
  %big = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]> : tensor<10xi32>
  %s = arith.subi %a, %b : i32
  return %s, %a : i32, i32
}
func.func @main(%x: i32, %n: index, %c: i1) -> i32 attributes {my.flag} {
  %p:2 = call @helper(%x, %x) : (i32, i32) -> (i32, i32)
  cf.cond_br %c, ^loop(%p#0 : i32), ^done(%x : i32)
^loop(%start: i32):
  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %start, %k = %n) -> (i32, index) {
    %v = scf.if %c -> i32 {
      %d = arith.divsi %a, %p#1 {my.tag} : i32
      scf.yield %d : i32
    } else {
      scf.yield %a : i32
    }
    scf.yield %v, %i : i32, index
  }
  cf.br ^done(%r#0 : i32)
^done(%y: i32):
  return %y : i32
}
"""
FAILS_ON_DIVISION = ["sh", "-c", '! grep -q divsi "$0"']
needs_sh = pytest.mark.skipif(os.name != "posix", reason="the commands are shell scripts")


def reduced(text, *needed):
    """The result, and the number of candidates, each of which must be valid."""
    context, tried = Context(allow_unregistered=True), set()

    def still_fails(data):
        tried.add(data)
        context.read(data)
        return all(word.encode() in data for word in needed)

    def write(op):
        return encode_text(str(op))

    op = context.parse(text)
    search = Search(Candidate(op, write(op)), write, still_fails)
    list(search.improvements())
    return " ".join(search.best.data.decode().split()).removeprefix("module { ").removesuffix(" }"), len(tried)


@pytest.mark.parametrize(
    ("needed", "body"),
    [
        (["divsi"], "@main(%arg0: i32) { %0 = arith.divsi %arg0, %arg0 : i32 return }"),
        (["scf.for"], "@main(%arg0: index) { scf.for %arg1 = %arg0 to %arg0 step %arg0 { } return }"),
        (["scf.if"], "@main(%arg0: i1) { scf.if %arg0 { } return }"),
        (["call"], "@helper() func.func @main() { call @helper() : () -> () return }"),
        (["10xi32"], "@helper() { %cst = arith.constant dense<0> : tensor<10xi32> return }"),
    ],
)
def test_only_what_is_needed_stays(needed, body):
    assert reduced(PROGRAM, *needed)[0].removeprefix("func.func ").removeprefix("private ") == body


def test_unregistered_ops_and_resources_shrink():
    text = """%0 = "my.a"() : () -> i8
    "my.b"(%0, %0) <{p = 1}> ({ "my.c"() : () -> () }) {w = dense_resource<w> : tensor<1xi8>} : (i8, i8) -> ()
    {-# dialect_resources: {builtin: {w: "0x0100000007"}}, external_resources: {x: {y: true}} #-}"""
    assert reduced(text, "my.b", "w =")[0] == '"my.b"() <{}> ({ }) {w = dense<0> : tensor<1xi8>} : () -> ()'


def test_the_runs_grow_with_the_logarithm_of_the_size():
    ops = [f"%v{i + 1} = arith.{'divsi' if i == 333 else 'addi'} %v{i}, %v0 : i32" for i in range(500)]
    result, runs = reduced("func.func @f(%v0: i32) -> i32 {" + "\n".join(ops) + " return %v500 : i32 }", "divsi")
    assert result.count("arith.") == 1 and runs < 40


@pytest.mark.parametrize(
    ("errors", "message"),
    [
        ("note: x\nf.mlir:3:7: error: %arg12 of i32 is bad\nerror: other\n", "error: _ of i32 is bad"),
        ('Traceback (most recent call last):\n  File "error.py"\n    x\nKeyError: 0x7f\n', "KeyError: _"),
        ("working\nit broke\n", "it broke"),
        ("", ""),
    ],
)
def test_the_message_leaves_out_what_changes_with_the_file(errors, message):
    assert Outcome(1, "", errors).message == message


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("it's $(touch made) {}.mlir")
    path.write_text(PROGRAM)
    yield str(path)
    assert path.read_text() == PROGRAM and not Path("made").exists()


@needs_sh
def test_another_failure_does_not_count_unless_the_user_says_so(file, capsys):
    script = 'grep -q divsi {} && echo "error: division" >&2 || echo "error: other" >&2; echo gone > {}; exit 3'
    assert main(["reduce", file, "--", "sh", "-c", script]) == 0
    output, errors = capsys.readouterr()
    assert "divsi" in output and "scf" not in output and "keeping exit status 3 and: error: division" in errors
    assert main(["reduce", file, "--status=3", "--", "sh", "-c", script]) == 0
    assert capsys.readouterr().out == "module {\n}\n"
    assert main(["reduce", file, "--match=subi", "--", "cat"]) == 0
    assert re.findall(r"arith\.\w+", capsys.readouterr().out) == ["arith.subi"]


@needs_sh
def test_bytecode_stays_bytecode(file):
    assert main(["opt", file, "--emit-bytecode", "-o", "in.mlirbc"]) == 0
    assert main(["reduce", "in.mlirbc", "-o", "out.mlirbc", "--", *FAILS_ON_DIVISION]) == 0
    assert Path("out.mlirbc").read_bytes()[:2] == b"ML" and len(list(Context().load("out.mlirbc").walk())) == 4


def test_a_run_that_hangs_is_ended(tmp_path):
    command = Command([sys.executable, "-c", "import time; time.sleep(60)"], tmp_path / "x", 0.05)
    assert command.run(b"").status is None


@needs_sh
def test_an_interrupt_keeps_the_best_result(file, monkeypatch):
    def run(self, data, run=Command.run):
        if b"scf.for" not in data and b"divsi" in data:
            raise KeyboardInterrupt
        return run(self, data)

    monkeypatch.setattr(Command, "run", run)
    assert main(["reduce", file, "-o", "out.mlir", "--", *FAILS_ON_DIVISION]) == 130
    assert "divsi" in Path("out.mlir").read_text() and "helper" not in Path("out.mlir").read_text()


@needs_sh
@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--", "true"], 1, "nothing to reduce"),
        (["--match=zzz", "--", "false"], 1, "does not print 'zzz'"),
        (["--", "./no-such-program"], 1, "no-such-program"),
        (["--", "sh", "-c", "! grep -q %start {}"], 1, "depends on the spelling"),
        (["-o", "no/folder", "--", "false"], 1, "cannot be written"),
        (["-o", "./it's $(touch made) {}.mlir", "--", "false"], 2, "never changed"),
        (["--timeout=nan", "--", "false"], 2, "seconds"),
        ([], 2, "after '--'"),
    ],
)
def test_refusals(file, arguments, status, message, capsys):
    assert main(["reduce", file, *arguments]) == status
    output, errors = capsys.readouterr()
    assert message in errors and not output
