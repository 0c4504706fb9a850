"""Pipelines: finding the passes that a text names, and running them on the right ops."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from mlir_core.dialect.traits import IsolatedFromAbove
from mlir_core.rewrite.options import read_options
from mlir_core.rewrite.passes import Pass, PassListener
from mlir_core.rewrite.pipeline_syntax import Element, parse_pipeline
from mlir_core.support.blame import blaming
from mlir_core.support.diagnostics import MLIRError, PluginError, suggestion

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation
    from mlir_core.plugin.entries import Entry

_ANY = "any"

PipelineLike: TypeAlias = "str | Callable[[Any], object] | Iterable[PipelineLike]"


class Nest(NamedTuple):
    """Steps for each op of one name that lies directly inside the current op."""

    anchor: str
    steps: Sequence[Step]
    is_outermost: bool = False
    """Whether it is all of a text, where it means the current op itself if that has the name."""


Step: TypeAlias = Pass | Nest


def build(context: Context, pipeline: PipelineLike, expanding: tuple[str, ...] = ()) -> list[Step]:
    """The steps of a pipeline, inside the named pipelines `expanding`. Only the passes it names are imported."""
    if isinstance(pipeline, str):
        try:
            elements = parse_pipeline(pipeline)
            steps = [step for element in elements for step in resolve(context, element, expanding)]
        except RecursionError:
            raise MLIRError("the pipeline is nested too deeply") from None
        if len(elements) == 1 and elements[0].body is not None and isinstance(nest := steps[0], Nest):
            return [nest._replace(is_outermost=True)]
        return steps
    if callable(pipeline):
        return [pipeline if isinstance(pipeline, Pass) else Pass(pipeline)]
    if not isinstance(pipeline, Iterable):
        raise TypeError(f"a pipeline is text, a function or a list of these, but got {pipeline!r}")
    return [step for part in pipeline for step in build(context, part, expanding)]


def registered(context: Context) -> dict[str, Entry]:
    """The passes and named pipelines, which share one set of names."""
    entries = {entry.name: entry for entry in context.plugins.entries("passes")}
    for entry in context.plugins.entries("pipelines"):
        if (rival := entries.setdefault(entry.name, entry)) is not entry:
            raise PluginError(f"{rival.plugin} registers '{entry.name}' as a pass, and {entry.plugin} as a pipeline")
    return entries


def resolve(context: Context, element: Element, expanding: tuple[str, ...] = ()) -> list[Step]:
    """The steps that one element of a text stands for."""
    name = element.name
    if element.body is not None:
        _check_anchor(context, name)
        return [Nest(name, [step for inner in element.body for step in resolve(context, inner, expanding)])]
    entries = registered(context)
    if (entry := entries.get(name)) is None:
        hint = suggestion(name, entries) or "; 'mlir-core opt --list-passes' lists them"
        raise MLIRError(f"there is no pass or pipeline '{name}'{hint}")
    function = load_function(entry)
    options = read_options(function, name, element.settings)
    if entry.kind == "passes":
        if (anchor := entry.details.get("anchor")) is not None:
            _check_anchor(context, anchor)
        return [Pass(function, options, name=name, anchor=anchor)]
    if name in expanding:
        raise PluginError(f"the pipeline '{name}' contains itself: {' -> '.join((*expanding, name))}")
    with blaming(context, function, lead=f"in the pipeline '{name}', "):
        try:
            return build(context, function(**options), (*expanding, name))
        except MLIRError as error:
            raise error.note(f"in the pipeline '{name}'") from error.__cause__


def load_function(entry: Entry) -> Callable[..., Any]:
    function: Callable[..., Any] = entry.load()
    if not callable(function):
        raise PluginError(f"{entry.plugin} registers {function!r} as '{entry.name}'; pass a function")
    return function


def _check_anchor(context: Context, name: str) -> None:
    if name == _ANY:
        return
    cls = context.op_class(name)
    if cls is None:
        dialect = context.dialect(name.partition(".")[0])
        known = [op.name for op in dialect.ops.values()] if dialect else ["builtin.module", "func.func"]
        raise MLIRError(f"cannot run passes on '{name}', which is no registered op{suggestion(name, [_ANY, *known])}")
    if not cls.has_trait(IsolatedFromAbove):
        raise MLIRError(f"cannot run passes on '{name}', which is not isolated from above; name an op around it")


class Runner(NamedTuple):
    """Runs steps on IR that is valid to begin with."""

    verify_each: bool = True
    listeners: Sequence[PassListener] = ()

    def run_pipeline(self, steps: Sequence[Step], op: Operation, verify_at_end: bool = False) -> None:
        self._run(steps, op)
        if verify_at_end:
            op.verify()
        for listener in reversed(self.listeners):
            listener.after_pipeline(op)

    def _run(self, steps: Sequence[Step], op: Operation) -> None:
        for step in steps:
            if isinstance(step, Nest):
                if step.is_outermost and step.anchor in (op.name, _ANY):
                    self._run(step.steps, op)
                else:
                    self._run_inside(step, op)
            elif step.anchor in (None, op.name, _ANY):
                self._run_pass(step, op)
            else:
                self._run_inside(Nest(str(step.anchor), [step]), op)

    def _run_inside(self, nest: Nest, parent: Operation) -> None:
        children = [op for region in parent.regions for block in region for op in block]
        targets = [op for op in children if nest.anchor in (op.name, _ANY) and op.has_trait(IsolatedFromAbove)]
        for op in targets:
            if not op.is_erased:
                self._run(nest.steps, op)
        if targets and nest.steps:
            # Some rules, such as those on symbols, can only be checked from outside.
            self._verify(parent, nest)

    def _run_pass(self, pass_: Pass, op: Operation) -> None:
        for listener in self.listeners:
            listener.before_pass(pass_, op)
        pass_(op)
        for listener in reversed(self.listeners):
            listener.after_pass(pass_, op)
        self._verify(op, pass_)

    def _verify(self, op: Operation, culprit: Step) -> None:
        if not self.verify_each:
            return
        try:
            op.verify()
        except MLIRError as error:
            names = " or ".join(f"'{name}'" for name in dict.fromkeys(_pass_names(culprit)))
            error.note(f"the pass {names} left the IR invalid")
            raise


def _pass_names(step: Step) -> Iterator[str]:
    if isinstance(step, Pass):
        yield step.name
    else:
        for inner in step.steps:
            yield from _pass_names(inner)
