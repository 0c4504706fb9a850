"""Pipelines: running passes on the right ops, and telling listeners of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from mlir_core.dialect.traits import IsolatedFromAbove
from mlir_core.rewrite.passes import Pass, PassListener
from mlir_core.support.diagnostics import MLIRError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

_ANY = "any"
_running: ContextVar[tuple[Operation, Sequence[PassListener]] | None] = ContextVar("running", default=None)
"""The op that a pass is running on, and who listens."""

PipelineLike: TypeAlias = "str | Callable[[Any], object] | Nest | Iterable[PipelineLike]"


class Nest(NamedTuple):
    """Steps for each op of one name, or for `"any"` isolated one, that lies directly inside the current op."""

    anchor: str
    steps: Sequence[Step]
    is_outermost: bool = False
    """Whether it is all of a text, where it means the current op itself if that has the name."""


Step: TypeAlias = Pass | Nest


def steps_of(pipeline: PipelineLike, parse: Callable[[str], list[Step]]) -> list[Step]:
    """The steps of a pipeline, whose texts `parse` reads."""
    if isinstance(pipeline, str):
        return parse(pipeline)
    if isinstance(pipeline, Pass | Nest):
        return [pipeline]
    if callable(pipeline):
        return [Pass(pipeline)]
    if not isinstance(pipeline, Iterable):
        raise TypeError(f"a pipeline is text, a function or a list of these, but got {pipeline!r}")
    return [step for part in pipeline for step in steps_of(part, parse)]


def pass_names(steps: Iterable[Step]) -> Iterator[str]:
    """The names of the passes among `steps`, at any depth."""
    for step in steps:
        yield from [step.name] if isinstance(step, Pass) else pass_names(step.steps)


class Runner(NamedTuple):
    """Runs steps on IR that is valid to begin with."""

    verify_each: bool = True
    listeners: Sequence[PassListener] = ()

    def run_pipeline(self, steps: Sequence[Step], op: Operation, verify_at_end: bool = False) -> None:
        """If a pass starts this pipeline on its own IR, the listeners of that pass hear of these passes too."""
        outer = _running.get()
        inherited = outer[1] if outer and outer[1] and outer[0].contains(op) else ()
        self._replace(listeners=(*inherited, *self.listeners))._run(steps, op)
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
            self._verify(parent.verify, nest)

    def _run_pass(self, pass_: Pass, op: Operation) -> None:
        listening: list[PassListener] = []
        outer = _running.set(None)  # What a listener itself runs is not heard.
        try:
            verify = op.context.services.pass_edits(op).verify if self.verify_each else op.verify
            for listener in self.listeners:
                listener.before_pass(pass_, op)
                listening.append(listener)
            _running.set((op, self.listeners))
            pass_(op)
            _running.set(None)
            for listener in reversed(listening):
                listener.after_pass(pass_, op)
            self._verify(verify, pass_)
            while listening:
                listening.pop().pass_succeeded(pass_, op)
        finally:
            _running.set(None)
            while listening:
                listening.pop().pass_failed(pass_, op)
            _running.reset(outer)

    def _verify(self, verify: Callable[[], None], culprit: Step) -> None:
        if not self.verify_each:
            return
        try:
            verify()
        except MLIRError as error:
            names = " or ".join(f"'{name}'" for name in dict.fromkeys(pass_names([culprit])))
            error.note(f"the pass {names} left the IR invalid")
            raise
