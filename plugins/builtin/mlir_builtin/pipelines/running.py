"""Running passes on the right ops, verifying after each, and telling listeners of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import NamedTuple

from mlir_builtin.pipelines.edits import PassEdits
from mlir_core import IsolatedFromAbove, MLIRError, Operation, Pass, PassListener
from mlir_core.rewrite import Nest, Step, pass_names

_ANY = "any"
_running: ContextVar[tuple[Operation, Sequence[PassListener]] | None] = ContextVar("running", default=None)
"""The op that a pass is running on, and who listens."""


def run_pipeline(
    steps: Sequence[Step], op: Operation, listeners: Sequence[PassListener], *, verify: bool, verify_each: bool
) -> None:
    """If a pass starts this pipeline on its own IR, the listeners of that pass hear of these passes too."""
    outer = _running.get()
    inherited = outer[1] if outer and outer[1] and outer[0].contains(op) else ()
    _Runner(verify and verify_each, (*inherited, *listeners)).run(steps, op)
    if verify and not verify_each:
        op.verify()
    for listener in reversed(listeners):
        listener.after_pipeline(op)


class _Runner(NamedTuple):
    verify_each: bool
    listeners: Sequence[PassListener]

    def run(self, steps: Sequence[Step], op: Operation) -> None:
        for step in steps:
            if isinstance(step, Nest):
                if step.is_outermost and step.anchor in (op.name, _ANY):
                    self.run(step.steps, op)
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
                self.run(nest.steps, op)
        if targets and nest.steps:
            # Some rules, such as those on symbols, can only be checked from outside.
            self._verify(parent.verify, nest)

    def _run_pass(self, pass_: Pass, op: Operation) -> None:
        listening: list[PassListener] = []
        outer = _running.set(None)  # What a listener itself runs is not heard.
        try:
            verify = PassEdits(op).verify if self.verify_each else op.verify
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
