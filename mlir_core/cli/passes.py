"""The flags that choose passes, and those that watch them run."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from mlir_core.cli.arguments import CommandLine, escape_help
from mlir_core.cli.collector import collector
from mlir_core.cli.reports import report
from mlir_core.rewrite.pipelines import Step, pass_names
from mlir_core.support.diagnostics import MLIRError, suggestion

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation
    from mlir_core.rewrite.passes import PassListener


def add_pass_flags(line: CommandLine, context: Context) -> None:
    """A flag for each pass and pipeline, and the rest that a `PassRun` reads."""
    line.add_argument(
        "--pass-pipeline",
        "-p",
        dest="steps",
        action="append",
        default=[],
        type=lambda text: (None, text),
        metavar="PIPELINE",
        help="run passes, as in 'builtin.module(func.func(cse,canonicalize{max-iterations=3}))'",
    )
    line.add_switch("--list-passes", "list the passes and pipelines with their options, and do nothing else")
    line.add_switch("--verify-each", "verify after each pass (the default); if false, only at the end", default=True)
    for when in ("before", "after"):
        line.add_switch(f"--mlir-print-ir-{when}-all", f"show the IR {when} each pass")
        line.add_argument(
            f"--mlir-print-ir-{when}",
            action="extend",
            default=[],
            type=lambda text: text.split(","),
            metavar="PASS,...",
            help=f"show the IR {when} these passes",
        )
    line.add_switch("--mlir-print-ir-after-change", "show the IR after a pass only if it changed")
    line.add_switch("--mlir-print-ir-after-failure", "show the IR after a pass only if it failed")
    line.add_switch("--mlir-timing", "show how long each pass took")
    group = line.add_argument_group("passes and pipelines, run in the order given")
    for entry in context.plugins.entries("passes") + context.plugins.entries("pipelines"):
        add = partial(
            line.add_optional_value,
            implied="",
            group=group,
            dest="steps",
            action="append",
            type=partial(lambda name, text: (name, text), entry.name),
            metavar="[=OPTIONS]",
            help=escape_help(entry.details.get("help", "")),
        )
        line.offer(f"--{entry.name}", entry, add, has_default=False)


def list_passes(context: Context) -> Iterator[str]:
    """The lines of `--list-passes`."""
    for kind in ("passes", "pipelines"):
        if entries := context.plugins.entries(kind):
            yield f"{kind}:"
        for entry in entries:
            anchor = f" (on {entry.details['anchor']})" if entry.details.get("anchor") else ""
            yield f"  {entry.name}{anchor}: {entry.details.get('help', '')}".removesuffix(": ")
            try:
                for name, description in context.services.pipelines.describe_options(context, entry.name).items():
                    yield f"      {name}: {description}"
            except MLIRError as error:
                yield f"      {error}"


def shows_ir(flags: Namespace) -> bool:
    """Whether the flags ask for IR on standard error."""
    return any(value for name, value in vars(flags).items() if name.startswith("mlir_print_ir_"))


class PassRun:
    """The passes that the flags ask for. A mistake in them is found before any input is read."""

    def __init__(self, flags: Namespace, context: Context, show: Callable[[Operation], str]) -> None:
        self._steps: list[Step] = []
        for name, text in flags.steps:
            syntax = context.services.pipelines
            self._steps += syntax.parse_pass(context, name, text) if name else syntax.parse_pipeline(context, text)
        passes = [entry.name for entry in context.plugins.entries("passes")]
        for name in (*flags.mlir_print_ir_before, *flags.mlir_print_ir_after):
            if name not in passes:
                raise MLIRError(f"there is no pass '{name}' to show the IR at{suggestion(name, passes)}")
            if name not in pass_names(self._steps):
                raise MLIRError(f"cannot show the IR at the pass '{name}', as it is not among those to run")
        self._verify_each = flags.verify_each
        self._timer = self._printer = None
        if flags.mlir_timing or shows_ir(flags):
            from mlir_core.cli.listeners import IRPrinter, Timer

            self._timer = Timer() if flags.mlir_timing else None
            self._printer = IRPrinter(flags, show) if shows_ir(flags) else None
        self._factories = [(entry, entry.load_function()) for entry in context._switched_on("pass_listeners")]

    def run(self, op: Operation) -> None:
        """Run the passes on one input, which gets listeners of its own from the plugins."""
        if not (self._steps or self._factories):
            return
        with collector.as_usual(), op.context:
            guests = self._guests(op.context) if self._factories else []
            # The first listener hears last, so the printer learns of a failure that a plugin's listener finds.
            listeners = list(filter(None, [self._printer, *guests, self._timer]))
            running = op.context.services.running
            running.run_pipeline(self._steps, op, listeners, verify=True, verify_each=self._verify_each)

    def _guests(self, context: Context) -> list[PassListener]:
        from mlir_core.cli.listeners import PluginListener

        return [PluginListener(entry, factory, context) for entry, factory in self._factories]

    def finish(self) -> None:
        if self._timer:
            report("\n".join(self._timer.lines()))
