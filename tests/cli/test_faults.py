"""Ctrl-C before the command is ready, and input that looks like Python."""

import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

INTERRUPT_AN_IMPORT = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, args: event == "import" and args[0] == {!r} and signal.raise_signal(signal.SIGINT))
"""
WATCH_THE_COMPILER = """
import sys
from mlir_core.cli import main

def watch(event, args):
    if event == "compile" and "canary" in repr(args[0]) and not str(args[1]).endswith(".py"):
        print("compiled")

sys.addaudithook(watch)
eval("'canary'")
for line in sys.argv[1:]:
    print(main(line.split()))
"""
CANARIES = """
#canary_alias = affine_map<(canary)[canary_s] -> (canary + canary_s * 2)>
func.func @canary(%canary: !canary.t<"canary">) attributes {canary.a = "{canary}", canary.m = #canary_alias} {
  %canary_1 = "canary.op"(%canary) <{canary = #canary.a<canary()>}> : (!canary.t<"canary">) -> i1 loc("canary")
  cf.assert %canary_1, "__import__('canary')"
  cf.br ^canary
^canary:
  return
}
{-# external_resources: {canary: {canary: "canary"}} #-}
"""


def interrupted(command, module, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(INTERRUPT_AN_IMPORT.format(module))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return subprocess.run(command, input=b"", capture_output=True)


@pytest.mark.parametrize(
    "module", ["mlir_core.support.diagnostics", "pluggy", "mlir_core.cli.reports", "mlir_core.cli.job"]
)
@pytest.mark.parametrize(
    "program", [[sys.executable, "-m", "mlir_core"], [Path(sysconfig.get_path("scripts"), "mlir-core")]]
)
def test_interrupt_during_the_imports_ends_quietly(program, module, tmp_path, monkeypatch):
    done = interrupted([*program, "opt"], module, tmp_path, monkeypatch)
    assert (done.stdout, done.stderr) == (b"", b"")
    assert done.returncode in (130, -signal.SIGINT)  # A shell shows both as 130.


def test_other_programs_keep_their_traceback(tmp_path, monkeypatch):
    done = interrupted(
        [sys.executable, "-c", "import mlir_core"], "mlir_core.support.diagnostics", tmp_path, monkeypatch
    )
    assert b"KeyboardInterrupt" in done.stderr


def test_no_input_reaches_exec_or_eval(tmp_path):
    """Both compile their text first, and Python tells an audit hook of that."""
    (tmp_path / "in.mlir").write_text(CANARIES)
    (tmp_path / "bad.mlir").write_text("%0 = arith.constant canary() : i8 // expected-error-re {{{{canary|.}}}}")
    lenient = "opt --allow-unregistered-dialect --retain-names"
    lines = [
        f"{lenient} in.mlir --canonicalize --cse --mlir-print-debuginfo -o out.mlir",
        f"{lenient} in.mlir --emit-bytecode -o out.mlirbc",
        f"{lenient} out.mlirbc -o out.mlir",
        "opt bad.mlir --verify-diagnostics -o out.mlir",
        "opt --canonicalize=max-iterations=canary()",
        "opt -p builtin.module(canary{canary=canary})",
    ]
    done = subprocess.run([sys.executable, "-c", WATCH_THE_COMPILER, *lines], cwd=tmp_path, capture_output=True)
    assert done.stdout.split() == [b"compiled", b"0", b"0", b"0", b"0", b"1", b"1"], done.stderr
