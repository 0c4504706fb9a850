"""Finds the passes that the text of a pipeline names. Only those are imported."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from mlir_builtin.pipelines.options import options_of, read_options
from mlir_builtin.pipelines.syntax import Element, parse_elements, parse_settings
from mlir_core import Context, IsolatedFromAbove, MLIRError, Pass, PluginError
from mlir_core.rewrite import Nest, Step, steps_of
from mlir_core.support import blaming, suggestion


def parse_pipeline(context: Context, text: str, expanding: tuple[str, ...] = ()) -> list[Step]:
    """The steps of a pipeline, inside the named pipelines `expanding`."""
    try:
        elements = parse_elements(text)
        steps = [step for element in elements for step in _resolve(context, element, expanding)]
    except RecursionError:
        raise MLIRError("the pipeline is nested too deeply") from None
    if len(elements) == 1 and elements[0].body is not None and isinstance(nest := steps[0], Nest):
        return [nest._replace(is_outermost=True)]
    return steps


def parse_pass(context: Context, name: str, options: str) -> list[Step]:
    """The steps of one pass or named pipeline, with the options that follow its flag."""
    return _resolve(context, Element(name, parse_settings(options)), ())


def describe_options(context: Context, name: str) -> dict[str, str]:
    """What each option of a pass or named pipeline takes."""
    function, _ = _find(context, name)
    return {key: option.describe() for key, option in options_of(function, name).items()}


def _find(context: Context, name: str) -> tuple[Callable[..., Any], str | None]:
    """The function of a pass or named pipeline, and its anchor."""
    plugins = context.plugins
    for entry in plugins.named("passes", name) or plugins.named("pipelines", name):
        return entry.load_function(), entry.details.get("anchor")
    names = [entry.name for entry in plugins.entries("passes") + plugins.entries("pipelines")]
    hint = suggestion(name, names) or "; 'mlir-core opt --list-passes' lists them"
    raise MLIRError(f"there is no pass or pipeline '{name}'{hint}")


def _resolve(context: Context, element: Element, expanding: tuple[str, ...]) -> list[Step]:
    """The steps that one element of a text stands for."""
    name = element.name
    if element.body is not None:
        _check_anchor(context, name)
        return [Nest(name, [step for inner in element.body for step in _resolve(context, inner, expanding)])]
    function, anchor = _find(context, name)
    options = read_options(function, name, element.settings)
    if context.plugins.named("passes", name):
        if anchor is not None:
            _check_anchor(context, anchor)
        return [Pass(function, options, name=name, anchor=anchor)]
    if name in expanding:
        raise PluginError(f"the pipeline '{name}' contains itself: {' -> '.join((*expanding, name))}")
    with blaming(context, function, lead=f"in the pipeline '{name}', "):
        try:
            return steps_of(function(**options), partial(parse_pipeline, context, expanding=(*expanding, name)))
        except MLIRError as error:
            raise error.note(f"in the pipeline '{name}'") from error.__cause__


def _check_anchor(context: Context, name: str) -> None:
    if name == "any":
        return
    cls = context.op_class(name)
    if cls is None:
        dialect = context.dialect(name.partition(".")[0])
        known = [op.name for op in dialect.ops.values()] if dialect else ["builtin.module", "func.func"]
        raise MLIRError(f"cannot run passes on '{name}', which is no registered op{suggestion(name, ['any', *known])}")
    if not cls.has_trait(IsolatedFromAbove):
        raise MLIRError(f"cannot run passes on '{name}', which is not isolated from above; name an op around it")
