"""The flags that choose passes, and those that watch them run."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from mlir_core.cli.arguments import CommandLine, escape_help
from mlir_core.cli.collector import collector
from mlir_core.cli.reports import report
from mlir_core.rewrite.options import options_of
from mlir_core.rewrite.passes import Pass, PassListener
from mlir_core.rewrite.pipeline_syntax import Element, parse_settings
from mlir_core.rewrite.pipelines import Runner, Step, build, load_function, registered, resolve
from mlir_core.support.blame import blaming
from mlir_core.support.diagnostics import MLIRError, PluginError, suggestion

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation
    from mlir_core.plugin.entries import Entry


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
    line.add_switch("--mlir-timing", "show how long each pass took")
    group = line.add_argument_group("passes and pipelines, run in the order given")
    for name, entry in registered(context).items():
        add = partial(
            line.add_optional_value,
            implied="",
            group=group,
            dest="steps",
            action="append",
            type=partial(lambda name, text: (name, text), name),
            metavar="[=OPTIONS]",
            help=escape_help(entry.details.get("help", "")),
        )
        line.offer(f"--{name}", entry, add)


def list_passes(context: Context) -> Iterator[str]:
    """The lines of `--list-passes`."""
    for kind in ("passes", "pipelines"):
        if entries := context.plugins.entries(kind):
            yield f"{kind}:"
        for entry in entries:
            anchor = f" (on {entry.details['anchor']})" if entry.details.get("anchor") else ""
            yield f"  {entry.name}{anchor}: {entry.details.get('help', '')}".removesuffix(": ")
            try:
                for name, option in options_of(load_function(entry), entry.name).items():
                    yield f"      {name}: {option.describe()}"
            except MLIRError as error:
                yield f"      {error}"


def shows_ir(flags: Namespace) -> bool:
    """Whether the flags ask for IR on standard error."""
    return any(value for name, value in vars(flags).items() if name.startswith("mlir_print_ir_"))


def _pass_names(steps: Iterable[Step]) -> Iterator[str]:
    for step in steps:
        yield from [step.name] if isinstance(step, Pass) else _pass_names(step.steps)


class PassRun:
    """The passes that the flags ask for. A mistake in them is found before any input is read."""

    def __init__(self, flags: Namespace, context: Context, show: Callable[[Operation], str]) -> None:
        self._steps: list[Step] = []
        for name, text in flags.steps:
            self._steps += resolve(context, Element(name, parse_settings(text))) if name else build(context, text)
        passes = [entry.name for entry in context.plugins.entries("passes")]
        for name in (*flags.mlir_print_ir_before, *flags.mlir_print_ir_after):
            if name not in passes:
                raise MLIRError(f"there is no pass '{name}' to show the IR at{suggestion(name, passes)}")
            if name not in _pass_names(self._steps):
                raise MLIRError(f"cannot show the IR at the pass '{name}', as it is not among those to run")
        self._timer = _Timer() if flags.mlir_timing else None
        self._verify_each = flags.verify_each
        self._dumper = _Dumper(flags, show)
        self._factories = [(entry, load_function(entry)) for entry in context._switched_on("pass_listeners")]

    def run(self, op: Operation) -> None:
        """Run the passes on one input, which gets listeners of its own from the plugins."""
        if not (self._steps or self._factories):
            return
        with collector.as_usual(), op.context:
            guests = [_PluginListener(entry, factory, op.context) for entry, factory in self._factories]
            listeners = [*guests, self._dumper, *filter(None, [self._timer])]
            Runner(self._verify_each, listeners).run_pipeline(self._steps, op, verify_at_end=not self._verify_each)

    def finish(self) -> None:
        if self._timer:
            report("\n".join(self._timer.lines()))


class _PluginListener(PassListener):
    """The listener that a plugin's factory makes, with its crashes put down to that plugin."""

    def __init__(self, entry: Entry, factory: Callable[[Context], object], context: Context) -> None:
        self._blaming = partial(blaming, context, factory, lead=f"in the pass listener '{entry.name}', ")
        with self._blaming():
            listener = factory(context)
        if not isinstance(listener, PassListener):
            raise PluginError(f"{entry.plugin} makes {listener!r} for '{entry.name}'; give a PassListener")
        self._listener = listener

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        with self._blaming():
            self._listener.before_pass(pass_, op)

    def after_pass(self, pass_: Pass, op: Operation) -> None:
        with self._blaming():
            self._listener.after_pass(pass_, op)

    def after_pipeline(self, op: Operation) -> None:
        with self._blaming():
            self._listener.after_pipeline(op)


class _Dumper(PassListener):
    def __init__(self, flags: Namespace, show: Callable[[Operation], str]) -> None:
        self._flags = flags
        self._show = show
        self._before: Operation | None = None

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        if self._flags.mlir_print_ir_before_all or pass_.name in self._flags.mlir_print_ir_before:
            self._dump("Before", pass_, op)
        self._before = op.clone() if self._flags.mlir_print_ir_after_change and self._shows_after(pass_) else None

    def after_pass(self, pass_: Pass, op: Operation) -> None:
        if self._shows_after(pass_) and not (self._before and op.is_equivalent(self._before, compare_locations=True)):
            self._dump("After", pass_, op)
        self._before = None

    def _shows_after(self, pass_: Pass) -> bool:
        flags = self._flags
        chosen: list[str] = flags.mlir_print_ir_after
        return (
            pass_.name in chosen or flags.mlir_print_ir_after_all or (flags.mlir_print_ir_after_change and not chosen)
        )

    def _dump(self, when: str, pass_: Pass, op: Operation) -> None:
        report(f"// -----// IR Dump {when} {pass_.name} //----- //\n{self._show(op).rstrip()}\n")


class _Timer(PassListener):
    def __init__(self) -> None:
        self._start = self._pass_start = time.perf_counter()
        self._seconds: dict[Pass, float] = {}

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        self._pass_start = time.perf_counter()

    def after_pass(self, pass_: Pass, op: Operation) -> None:
        self._seconds[pass_] = self._seconds.get(pass_, 0) + time.perf_counter() - self._pass_start

    def lines(self) -> Iterator[str]:
        total = time.perf_counter() - self._start
        rows = [(pass_.name, seconds) for pass_, seconds in self._seconds.items()]
        rows += [("(reading, verifying and writing)", total - sum(self._seconds.values())), ("total", total)]
        yield " seconds   share  pass"
        for name, seconds in rows:
            yield f"{seconds:8.4f}  {seconds / total:6.1%}  {name}"
