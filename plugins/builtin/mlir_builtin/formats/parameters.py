"""Compiles the format of a type or attribute."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from mlir_builtin.formats.compiler import Compiler
from mlir_builtin.formats.grammar import Element, FormatText
from mlir_builtin.formats.steps import Found, Read, Step, Variable, any_of, only_if, reader, writer
from mlir_core import Attribute, AttributeParser, AttributePrinter, Parameter, Type
from mlir_core.asm import ParameterFormat
from mlir_core.support import MISSING, suggestion

# Written out, so that classes without a `syntax` never load the grammar.
_DEFAULT_SYNTAX = "`<` params `>`"
_DEFAULT_ELEMENTS = (Element("literal", "<"), Element("params", position=4), Element("literal", ">", 11))


@cache
def parameter_format(cls: type[Type | Attribute]) -> ParameterFormat:
    """The compiled `syntax` or `grammar` of a type or attribute class. Raises `DeclarationError` for a mistake."""
    compiled = _ParameterCompiler(cls).compile()
    if cls.grammar is None:
        return compiled
    from mlir_builtin.formats.lark_grammars import Grammar  # Few dialects need it, and it imports lark.

    return ParameterFormat(Grammar(cls).parse, compiled.print, None)


def _opening(elements: Sequence[Element]) -> str | None:
    spelled = [element for element in elements if element.kind != "space"]
    if len(spelled) == 1 and spelled[0].kind == "group" and not spelled[0].branches[1]:
        return _opening(spelled[0].branches[0])
    return spelled[0].text if spelled and spelled[0].kind == "literal" else None


class _ParameterCompiler(Compiler):
    def __init__(self, cls: type[Type | Attribute]) -> None:
        syntax = _DEFAULT_SYNTAX if cls.syntax is None else cls.syntax
        super().__init__(FormatText(cls, syntax), cls.dialect.directives if cls.dialect else {})
        declared: Any = cls.declared_parameters
        self.cls = cls
        self.parameters: dict[str, Parameter[Any]] = {parameter.name: parameter for parameter in declared}
        self.listed = [name for name, parameter in self.parameters.items() if not parameter.is_self_type]

    def compile(self) -> ParameterFormat:
        cls, parameters = self.cls, list(self.parameters.values())
        elements = self.source.elements() if cls.syntax is not None else _DEFAULT_ELEMENTS if self.listed else ()
        steps = self.sequence(elements)
        for name in self.listed:
            if name not in self.bound:
                raise self.source.error(f"the parameter '{name}' is left out; add ${name}")
        read = reader(steps)
        self_types = [parameter.name for parameter in parameters if parameter.is_self_type]

        def parse(parser: AttributeParser) -> Type | Attribute:
            found: Found = {} if parser.self_type is None else dict.fromkeys(self_types, parser.self_type)
            read(parser, found)
            values = [p.convert(found[p.name]) if p.name in found else p.default for p in parameters]
            for parameter, value in zip(parameters, values, strict=True):
                if value is MISSING:
                    what = "a type after a colon" if parameter.is_self_type else f"its '{parameter.key}'"
                    raise ValueError(f"{cls.__name__} needs {what}")
            return cls.intern(*values)

        return ParameterFormat(parse, writer(steps), _opening(elements))

    # Variables

    def variable(self, element: Element, qualified: bool = False) -> Variable:
        if element.kind == "qualified":
            return self.variable(self.arguments(element, 1)[0], qualified=True)
        if element.kind != "variable":
            raise self.misplaced(element, "name a parameter, as in $x")
        name = element.text
        if name not in self.parameters:
            remedy = suggestion(name, self.parameters) or f"; choose from: {', '.join(self.parameters) or 'none'}"
            raise self.source.error(f"there is no parameter '{name}'{remedy}", element)
        constraint, default = self.parameters[name].constraint, self.parameters[name].default
        is_qualified = qualified and issubclass(getattr(constraint, "element", constraint).storage, Type | Attribute)
        return Variable(
            name,
            attrgetter(name),
            constraint.parse,
            None if is_qualified else constraint.print,
            constraint.parse_optional,
            None if default is MISSING else lambda value: value != default,
            None if default is MISSING else default,
        )

    def bind(self, element: Element) -> Variable:
        variable = super().bind(element)
        if self.optional_depth and variable.is_set is None:
            raise self.source.error(
                f"'{variable.key}' is always needed; give it a default, or move it out of the group", element
            )
        return variable

    def _all_parameters(self, params: Element) -> list[Element]:
        return [Element("variable", name, params.position) for name in self.listed]

    # Elements

    def whitespace(self, text: str) -> Step:
        self.wants_space, self.after_punctuation = False, self.after_punctuation or not text
        return Step(writes=[text])

    def branches(self, group: Element) -> list[list[Step]]:
        spacing, compiled = (self.wants_space, self.after_punctuation), []
        for branch in group.branches:
            self.wants_space, self.after_punctuation = spacing
            compiled.append([self.element(element, in_group=True) for element in branch])
        return compiled

    def other(self, element: Element, in_group: bool) -> Step:
        if element.kind == "struct":
            return self._struct(element)
        if element.kind == "qualified" and [argument.kind for argument in element.arguments] == ["params"]:
            return self._params([element._replace(arguments=(name,)) for name in self._all_parameters(element)])
        if element.kind == "params":
            return self._params(self._all_parameters(element))
        variable = self.bind(element)
        may_be_missing = variable.is_set is not None and not (in_group and element.is_anchor)
        step = variable.step(self.space_before_value(), may_be_missing=may_be_missing)
        return step if step.is_present is None else step._replace(writes=[only_if(step.is_present, step)])

    def _with_commas(self, entries: Sequence[Step], read: Read, try_read: Read) -> Step:
        """Write the entries that have something to show."""
        space = self.space_before_value()
        writes = [(entry.is_present, writer([entry])) for entry in entries]

        def write(printer: AttributePrinter, item: Type | Attribute) -> None:
            separator = space
            for is_present, write_entry in writes:
                if is_present is None or is_present(item):
                    printer.write(separator)
                    write_entry(printer, item)
                    separator = ", "

        return Step(read, [write], try_read, any_of([entry.is_present for entry in entries]))

    def _params(self, elements: Sequence[Element]) -> Step:
        variables = [self.bind(element) for element in elements]
        last_required = max((index for index, it in enumerate(variables) if it.is_set is None), default=-1)

        def read(parser: AttributeParser, found: Found) -> bool:
            start, after_comma = parser.position, False
            for index, variable in enumerate(variables):
                assert variable.parse_optional is not None
                value = (variable.parse if variable.is_set is None else variable.parse_optional)(parser)
                if value is None:
                    continue
                found[variable.key] = value
                if index < last_required:
                    parser.expect(",")
                elif index == len(variables) - 1 or not parser.accept(","):
                    return True
                after_comma = True
            if after_comma:
                raise parser.expected("a parameter after ','")
            return parser.position != start

        return self._with_commas([variable.step() for variable in variables], read, read)

    def _struct(self, call: Element) -> Step:
        """`name = value` pairs in any order."""
        arguments: Sequence[Element] = self.arguments(call)
        if [argument.kind for argument in arguments] == ["params"]:
            arguments = self._all_parameters(arguments[0])
        entries = dict(map(self._struct_entry, arguments))
        readers = {key: reader([entry]) for key, entry in entries.items()}
        required = [key for key, entry in entries.items() if entry.is_present is None]

        def read(parser: AttributeParser, found: Found) -> bool:
            if not required and parser.peek_keyword() is None:
                return False
            seen: set[str] = set()
            # Without optional entries the count is known, and a comma after the last belongs to what follows.
            while not seen or (not len(seen) == len(required) == len(entries) and parser.accept(",")):
                start, key = parser.position, parser.parse_optional_keyword()
                if key is None or key not in entries:
                    raise parser.error(f"expected the name of a parameter: {', '.join(entries)}", start)
                if key in seen:
                    raise parser.error(f"the parameter '{key}' is given twice", start)
                seen.add(key)
                parser.expect("=")
                readers[key](parser, found)
            for key in required:
                if key not in seen:
                    raise parser.error(f"the parameter '{key}' is missing")
            return True

        def try_read(parser: AttributeParser, found: Found) -> bool:
            return parser.peek_keyword() in entries and read(parser, found)

        labelled = [entry._replace(writes=[f"{key} = ", *entry.writes]) for key, entry in entries.items()]
        return self._with_commas(labelled, read, try_read)

    def _struct_entry(self, element: Element) -> tuple[str, Step]:
        if element.kind != "custom":
            variable = self.bind(element)
            return self.parameters[variable.key].key, variable.step()
        outputs = [argument for argument in element.arguments if argument.kind not in ("ref", "string")]
        if len(outputs) != 1:
            raise self.source.error("give a custom directive inside struct(...) exactly one parameter", element)
        variable = self.variable(outputs[0])
        return self.parameters[variable.key].key, self.custom(element, "")._replace(is_present=variable.presence())
