"""Single steps on inputs that invite quadratic work. Each module holds the cases of one part of the product."""

from collections.abc import Callable
from typing import NamedTuple

from mlir_core import Context

Step = Callable[[], object]
Setup = Callable[[int], Step]


class Case(NamedTuple):
    title: str
    size: int
    setup: Setup


CASES: dict[str, Case] = {}


def case(title: str, size: int) -> Callable[[Setup], Setup]:
    """Register a function that builds an input of a given size and returns the step to time. `title` gets the size."""

    def register(setup: Setup) -> Setup:
        CASES[setup.__name__] = Case(title, size, setup)
        return setup

    return register


def running(pipeline: str, text: str) -> Step:
    """The step that runs `pipeline` on `text`, which is parsed beforehand."""
    context = Context(allow_unregistered=True)
    module = context.parse(text)
    return lambda: context.run(pipeline, module, verify=False)
