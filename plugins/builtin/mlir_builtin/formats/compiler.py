"""What the formats of ops, types and attributes share: literals, spacing, optional groups and custom directives."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from mlir_builtin.formats.grammar import Element, FormatText
from mlir_builtin.formats.steps import Found, Step, Variable, any_of, literal_step, reader, writer
from mlir_core import DeclarationError
from mlir_core.asm import BARE_NAME
from mlir_core.support import counted, suggestion

_PUNCTUATION = (*":,=<>()[]{}?+-*", "->", "...")
_is_keyword = re.compile(BARE_NAME).fullmatch


class Compiler(ABC):
    """Turns elements into steps, from left to right.

    As in mlir-tblgen, spaces are settled here, from the order of the elements, whichever of them end up printed.
    """

    def __init__(self, source: FormatText, directives: dict[str, Any]) -> None:
        self.source = source
        self.directives = directives
        self.bound: dict[str, Element] = {}
        """Where the variable with each key is spelled."""
        self.given_to_directives: set[str] = set()
        """The keys of the variables that custom directives get."""
        self.optional_depth = 0
        """How many groups and clauses surround the current element."""
        self.wants_space, self.after_punctuation = True, False

    @abstractmethod
    def variable(self, element: Element) -> Variable:
        """The variable that an element names."""

    @abstractmethod
    def other(self, element: Element, in_group: bool) -> Step:
        """Compile an element that is not common to all formats."""

    @abstractmethod
    def whitespace(self, text: str) -> Step:
        """Compile one of the whitespace literals."""

    @abstractmethod
    def branches(self, group: Element) -> list[list[Step]]:
        """Compile the two branches of a group, giving a step for each element."""

    def sequence(self, elements: Sequence[Element]) -> list[Step]:
        """Compile elements that are not directly inside a group."""
        for element in elements:
            self._refuse_anchor(element)
        return [self.element(element) for element in elements]

    def element(self, element: Element, in_group: bool = False) -> Step:
        match element.kind:
            case "literal":
                return self._literal(element)
            case "space":
                return self.whitespace(element.text)
            case "group":
                return self._group(element)
            case "custom":
                return self.custom(element, self.space_before_value())
            case "ref" | "string":
                raise self.source.error(f"a {element.kind} can only be an argument of custom<...>(...)", element)
        return self.other(element, in_group)

    def bind(self, element: Element) -> Variable:
        """The variable that an element names, which the text gives here and nowhere else."""
        variable = self.variable(element)
        if variable.key in self.bound:
            raise self.source.error(
                f"'{variable.key}' is spelled twice; remove one, or pass ref(...) to a custom directive", element
            )
        self.bound[variable.key] = element
        return variable

    def arguments(self, call: Element, count: int | None = None) -> tuple[Element, ...]:
        """The arguments of a directive, of which there must be `count`."""
        if count is not None and len(call.arguments) != count:
            raise self.source.error(f"give {call.kind}(...) exactly {counted(count, 'argument')}", call)
        for argument in call.arguments:
            self._refuse_anchor(argument)
        return call.arguments

    def misplaced(self, element: Element, remedy: str) -> DeclarationError:
        """An error to raise for an element that means nothing where it stands."""
        return self.source.error(f"'{element.kind}' cannot stand here; {remedy}", element)

    def _refuse_anchor(self, element: Element) -> None:
        if element.is_anchor:
            raise self.source.error("'^' only marks an element directly inside (...)?; move or remove it", element)

    # Literals and spaces

    def space_before_value(self) -> str:
        space = " " if self.wants_space or not self.after_punctuation else ""
        self.wants_space, self.after_punctuation = True, False
        return space

    def _literal(self, element: Element) -> Step:
        token = element.text
        if token not in _PUNCTUATION and not _is_keyword(token):
            raise self.source.error(
                f"a literal is one keyword or one of {' '.join(_PUNCTUATION)}; split or replace `{token}`", element
            )
        hugs = len(token) == 1 and token in (">)}]," if self.after_punctuation else "<>(){}[],")
        space = " " if self.wants_space and not hugs else ""
        self.wants_space, self.after_punctuation = token not in ("<", "(", "{", "["), token in _PUNCTUATION
        return literal_step(token, space)

    # Optional groups

    def _group(self, group: Element) -> Step:
        elements = [element for branch in group.branches for element in branch]
        anchors = [index for index, element in enumerate(elements) if element.is_anchor]
        if not anchors:
            raise self.source.error("this group has no anchor; put '^' after the element that decides it", group)
        if len(anchors) > 1:
            raise self.source.error("this group has a second anchor; keep only one '^'", elements[anchors[1]])
        self.optional_depth += 1
        then, otherwise = self.branches(group)
        self.optional_depth -= 1

        is_present = [*then, *otherwise][anchors[0]].is_present
        if is_present is None:
            raise self.source.error(
                "this cannot anchor a group; choose something optional, variadic or with a default",
                elements[anchors[0]],
            )
        first = next((index for index, step in enumerate(then) if step.read), None)
        if first is None or (opens := then[first].try_read) is None:
            raise self.source.error(
                "nothing tells a parser that this group is there; start it with a literal, a variable or custom<...>",
                group if first is None else elements[first],
            )
        read_rest, read_otherwise = reader(then[first + 1 :]), reader(otherwise)
        with_anchor, without_anchor = map(writer, (then, otherwise) if anchors[0] < len(then) else (otherwise, then))

        def read(parser: Any, found: Found) -> None:
            if opens(parser, found):
                read_rest(parser, found)
            elif otherwise:
                read_otherwise(parser, found)

        def write(printer: Any, item: Any) -> None:
            (with_anchor if is_present(item) else without_anchor)(printer, item)

        return Step(read, [write], is_present=is_present)

    # Custom directives

    def custom(self, call: Element, space: str) -> Step:
        name = call.text
        if name not in self.directives:
            remedy = suggestion(name, self.directives) or f"; define it with `dialect.directive({name!r}, ...)`"
            raise self.source.error(f"the dialect has no custom directive '{name}'{remedy}", call)
        parse, print = self.directives[name]
        inputs: list[Variable | str] = []
        outputs: list[Variable] = []
        shown: list[Variable | str] = []
        for argument in self.arguments(call):
            if argument.kind in ("ref", "string"):
                inputs.append(self._input(argument))
                shown.append(inputs[-1])
            else:
                outputs.append(self.bind(argument))
                shown.append(outputs[-1])
        keys = [output.key for output in outputs]
        self.given_to_directives.update([it.key for it in shown if not isinstance(it, str)])

        def read(parser: Any, found: Found) -> bool:
            given = inputs and [it if isinstance(it, str) else found.get(it.key, it.absent) for it in inputs]
            if (answer := parse(parser, *given)) is None:
                return False
            if len(keys) <= 1:
                answer = (answer,)
            elif not (isinstance(answer, (tuple, list)) and len(answer) == len(keys)):
                raise self.source.error(f"the parser of '{name}' must return a tuple of {len(keys)} values", call)
            for index, key in enumerate(keys):
                if answer[index] is not None:
                    found[key] = answer[index]
            return True

        def write(printer: Any, item: Any) -> None:
            print(printer, *[it if isinstance(it, str) else it.get(item) for it in shown])

        return Step(read, [space, write], read, any_of([it.presence() for it in shown if not isinstance(it, str)]))

    def _input(self, argument: Element) -> Variable | str:
        if argument.kind == "string":
            return re.sub(r'\\(["\\])', r"\1", argument.text)
        variable = self.variable(self.arguments(argument, 1)[0])
        if variable.key not in self.bound:
            raise self.source.error(f"'{variable.key}' has not been read yet; spell it before this ref", argument)
        return variable
