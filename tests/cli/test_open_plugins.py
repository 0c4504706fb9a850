"""A user's plugin replaces what is bundled, adds commands like our own, and watches the passes."""

from pathlib import Path

import pytest

RIVAL = """
from mlir_core import Dialect, Operation, Serializer, hookimpl
math = Dialect("math")
@math.op("mine")
class MineOp(Operation):
    syntax = "attr-dict"
class Mine(Serializer):
    def write(self, op): return b"my format"
@hookimpl
def register_dialects(register): register("math", math)
@hookimpl
def register_passes(register):
    for name in ("cse", "gpu-to-spirv", "verify-roundtrip"):
        register(name, lambda op: print("my pass"))
@hookimpl
def register_flags(register):
    for name in ("mlir-timing", "mlir-pass-statistics", "sccp"):
        register(name, "mine")
@hookimpl
def register_commands(register): register("new-dialect", lambda arguments, context: print("my command"))
@hookimpl
def register_serializers(register): register("bytecode", Mine(), opt_flag="emit-bytecode")
"""
WATCHER = """
from mlir_core import PassListener, hookimpl, hookspec
from mlir_core.cli import CommandLine, add_input_flags, add_print_flags, print_options, read_op, report, write_output
class Watch(PassListener):
    def __init__(self, context): self.mode = context.options["watch"]
    def pass_succeeded(self, pass_, op):
        report(f"saw {pass_.name} on {op.name}")
        if self.mode == "refuse": raise op.error("is refused")
        if self.mode == "crash": 1 / 0
class Hooks:
    @hookspec
    def register_costs(self, register): ...
def show(arguments, context):
    line = CommandLine("show", "Print a file.")
    add_input_flags(line, context)
    add_print_flags(line)
    flags = line.parse(arguments)
    write_output("-", read_op("-", flags, context).to_text(**print_options(flags)))
@hookimpl
def register_hookspecs(register): register(Hooks)
@hookimpl
def register_flags(register): register("watch", "watch the passes", default="")
@hookimpl
def register_pass_listeners(register): register("watch", Watch, flag="watch")
@hookimpl
def register_commands(register): register("show", show)
"""


@pytest.fixture
def rival(cli):
    Path("rival.py").write_text(RIVAL)
    return lambda *arguments: cli(*arguments, "--load-plugin=rival.py", input="math.mine")


@pytest.fixture
def watcher(cli):
    Path("watcher.py").write_text(WATCHER)
    return lambda *arguments, input="func.func @f() { return }": cli(
        *arguments, "--load-plugin=watcher.py", input=input
    )


def test_what_is_bundled_gives_way(rival):
    passes, flags = ["--cse", "--gpu-to-spirv", "--verify-roundtrip"], ["--mlir-timing", "--mlir-pass-statistics"]
    assert rival("opt", *passes, *flags, "--canonicalize", "--emit-bytecode") == (0, "my pass\n" * 3 + "my format", "")
    assert rival("new-dialect") == (0, "my command\n", "")
    assert rival("opt", "--sccp", "--pass-pipeline=sccp").status == 0


def test_the_listing_shows_who_won(rival):
    replaced = rival("plugins").out.partition("\nreplaced:\n")[2]
    for loser in ("math of dialects", "cse of transforms", "--mlir-timing of mlir-core", "bytecode of bytecode"):
        assert f": {loser}, by rival\n" in replaced


def test_the_listing_shows_hooks(watcher):
    assert "watcher (watcher)\n  hooks: register_costs\n" in watcher("plugins").out


def test_a_command_has_the_common_flags(watcher):
    outcome = watcher("show", "-allow-unregistered-dialect", "--mlir-print-op-generic", input='"a.b"() : () -> ()')
    assert outcome.out.startswith('"builtin.module"() ({\n  "a.b"()')
    assert watcher("show", "--mlir-print-op-generik").status == 2


def test_a_flag_watches_nested_passes(watcher):
    assert watcher("opt", "--cse").err == ""
    assert watcher("opt", "--watch=only", "-p", "func.func(cse),inline").err.splitlines() == [
        "saw cse on func.func",
        "saw canonicalize on func.func",
        "saw inline on builtin.module",
    ]


@pytest.mark.parametrize(("mode", "message"), [("refuse", "is refused"), ("crash", "the plugin 'watcher' failed")])
def test_a_listener_fails_the_run(watcher, mode, message):
    Path("out").write_text("old")
    outcome = watcher("opt", f"--watch={mode}", "--cse", "--mlir-print-ir-after-failure", "-o", "out")
    assert (outcome.status, Path("out").read_text()) == (1, "old")
    assert message in outcome.err and "IR Dump After cse Failed" in outcome.err
