"""Pipelines: which passes run on which ops."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from mlir_core.rewrite.passes import Pass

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
