"""The flags that choose and watch passes, with passes from a user's script."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
from mlir_core import Serializer, hookimpl
def suffix(op, *, added_text: str = "_x"):
    op.properties["sym_name"] = op.properties["sym_name"].value + added_text
class Text(Serializer):
    def write(self, op): return str(op).encode()
@hookimpl
def register_passes(register):
    register("suffix", suffix, help="rename 100% of functions", anchor="func.func")
    register("idle", lambda op: None)
    register("behead", lambda op: list(op.walk())[-1].erase(), anchor="func.func")
@hookimpl
def register_pipelines(register): register("twice", lambda: "suffix,suffix")
@hookimpl
def register_serializers(register): register("text", Text())
"""
TEXT = "func.func @f() { return }"


@pytest.fixture
def opt(cli):
    Path("my_script.py").write_text(SCRIPT)
    return lambda *flags, command="opt": cli(command, "--load-plugin", "my_script.py", *flags, input=TEXT)


def test_flags_run_in_order(opt):
    assert "@f1_x2_x_x(" in opt("--suffix=added-text=1", "-suffix", "-p", "suffix{added-text=2}", "--twice", "-").out


def test_translate_runs_passes_first(opt):
    opt("--serialize-text", "--suffix", "-o", "out", command="translate")
    assert "@f_x(" in Path("out").read_text()


def test_listing_and_suggestions(opt):
    listed = opt("--list-passes").out
    assert "  suffix (on func.func): rename 100% of functions\n      added-text: text; by default _x\n" in listed
    assert "  twice\n" in listed.partition("pipelines:")[2]
    assert "rename 100% of" in opt("--help").out
    assert "did you mean '--suffix'" in opt("--sufix").err
    assert "did you mean 'suffix'" in opt("--mlir-print-ir-after=sufix").err


@pytest.mark.parametrize(
    ("flag", "dumps"),
    [
        ("before-all", ["Before idle", "Before suffix"]),
        ("after-all", ["After idle", "After suffix"]),
        ("after=idle", ["After idle"]),
        ("after-change", ["After suffix"]),
    ],
)
def test_dumps(opt, flag, dumps):
    outcome = opt("--idle", "--suffix", f"--mlir-print-ir-{flag}")
    assert re.findall(r"IR Dump (.*?) //", outcome.err) == dumps
    assert ("@f_x" in outcome.err) == ("After suffix" in dumps)
    assert outcome.out == opt("--suffix").out


@pytest.mark.parametrize("flags", [["failure"], ["failure", "all"]])
def test_dump_after_failure(opt, flags):
    outcome = opt("--idle", "--behead", *(f"--mlir-print-ir-after-{flag}" for flag in flags))
    assert (outcome.status, re.findall(r"IR Dump (.*?) //", outcome.err)) == (1, ["After behead Failed"])
    assert '"func.func"()' in outcome.err


def test_the_passes_that_a_pass_runs_are_shown_but_not_timed_apart(opt):
    shown = opt("--inline", "--mlir-print-ir-before-all", "--mlir-print-ir-after-change", "--mlir-timing").err
    assert re.findall(r"IR Dump (.*?) //", shown) == ["Before inline", "Before canonicalize"]
    assert re.findall(r"%  (\w+)", shown) == ["inline", "total"]


def test_timing(opt):
    assert re.search(r"%  suffix\n.*%  idle\n.*\n.*100.0%  total", opt("--suffix", "--idle", "--mlir-timing").err)


@pytest.mark.parametrize("each", [True, False])
def test_broken_ir_is_never_written(opt, each):
    Path("out").write_text("old")
    outcome = opt("--behead", f"--verify-each={each}", "-o", "out")
    assert (outcome.status, Path("out").read_text()) == (1, "old")
    assert ("the pass 'behead' left" in outcome.err) == each


def test_plain_names_import_only_their_passes():
    code = """if True:
        import sys
        from mlir_core import Context, cli
        cli.main(["opt", "--cse"])
        Context().run("cse, symbol-dce", Context().parse(""))
        print([name in sys.modules for name in ("lark", "mlir_transforms.passes.sccp", "mlir_transforms.passes.cse")])
    """
    assert "[False, False, True]" in subprocess.check_output([sys.executable, "-c", code], input="", text=True)
