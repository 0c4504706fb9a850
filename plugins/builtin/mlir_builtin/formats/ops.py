"""Compiles the format of an op."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from mlir_builtin.formats import op_variables
from mlir_builtin.formats.compiler import Compiler
from mlir_builtin.formats.dictionaries import ATTRIBUTES, PROPERTIES, Dictionaries
from mlir_builtin.formats.grammar import Element, FormatText
from mlir_builtin.formats.steps import Found, Read, Step, Variable, Write, any_of, only_if, reader, writer
from mlir_core import DeclarationError, Operation, Parser, Printer, Terminator
from mlir_core.asm import Assembler, Field, OpFormat
from mlir_core.support import suggestion

_WHOLE_LISTS = ("operands", "results", "regions", "successors")
_KEYWORD_ATTRIBUTES = "attr-dict-with-keyword"


def op_format(cls: type[Operation]) -> OpFormat:
    """Compile the `syntax` of an op class. Raises `DeclarationError` if it has a mistake."""
    if cls.syntax is None:
        raise DeclarationError(f"{cls.__name__} has no custom form; give it `syntax`, or `parse` and `print`")
    return _OpCompiler(cls, cls.syntax).compile()


class _OpCompiler(Compiler):
    def __init__(self, cls: type[Operation], syntax: str) -> None:
        super().__init__(FormatText(cls, syntax), cls.dialect.directives if cls.dialect else {})
        self.definition = cls.definition
        self.dictionaries = Dictionaries(cls)
        self._is_ambiguous = False

    def compile(self) -> OpFormat:
        elements = self.source.elements()
        steps = self.sequence(elements)
        assembler = self.dictionaries.assembler = Assembler(self.definition, self.bound)
        self._check_complete(assembler.untyped)
        self._check_braces(elements)
        parse = reader(steps, assembler.build)
        linked = [name for name, field in self.definition.fields.items() if field.kind in _WHOLE_LISTS]
        is_ambiguous = self._is_ambiguous or self._may_misread(elements)
        is_declarative = not is_ambiguous and self.given_to_directives.isdisjoint([*linked, *_WHOLE_LISTS])
        return OpFormat(parse, writer(steps), is_declarative, bool(self.given_to_directives), is_ambiguous)

    # Variables

    def _field(self, element: Element) -> Field:
        if element.kind in _WHOLE_LISTS:
            return Assembler.whole_list(element.kind)
        if element.kind != "variable":
            raise self.misplaced(element, "name a field of the op, as in $x")
        fields = self.definition.fields
        if element.text not in fields:
            remedy = suggestion(element.text, fields) or f"; its fields are: {', '.join(fields) or 'none'}"
            raise self.source.error(f"the op has no field '{element.text}'{remedy}", element)
        return fields[element.text]

    def variable(self, element: Element, qualified: bool = False) -> Variable:
        if element.kind == "qualified":
            return self.variable(self.arguments(element, 1)[0], qualified=True)
        if element.kind == "type":
            (argument,) = self.arguments(element, 1)
            field = self._field(argument)
            if field.kind not in ("operands", "results"):
                raise self.source.error(f"'{field.name}' has no type; name an operand or a result", argument)
            return op_variables.type_variable(field, qualified)
        if element.kind in (ATTRIBUTES, _KEYWORD_ATTRIBUTES):
            return self.dictionaries.attributes(element.kind == _KEYWORD_ATTRIBUTES)
        if element.kind == PROPERTIES:
            return self.dictionaries.properties()
        field = self._field(element)
        if field.kind == "properties":
            return op_variables.property_variable(field, qualified)
        if qualified:
            raise self.source.error("only a property or a type(...) can be qualified; remove qualified(...)", element)
        match field.kind:
            case "operands":
                return op_variables.operand_variable(field)
            case "regions":
                return op_variables.region_variable(self.definition.cls, field)
            case "successors":
                return op_variables.successor_variable(field)
        raise self.source.error("a format spells only the type of a result; put it in type(...)", element)

    def bind(self, element: Element) -> Variable:
        variable = super().bind(element)
        if self.optional_depth and variable.is_set is None and self._property(element) is None:
            raise self.source.error(f"'{variable.key}' is always needed; move it out of the optional part", element)
        return variable

    def _property(self, element: Element) -> Any:
        if element.kind == "qualified" and element.arguments:
            return self._property(element.arguments[0])
        field = self.definition.fields.get(element.text) if element.kind == "variable" else None
        return field if field is not None and field.kind == "properties" else None

    def _is_flag(self, element: Element) -> bool:
        field = self._property(element)
        return field is not None and field.constraint.is_presence_flag

    def _silent_flag(self, element: Element) -> Step:
        """A flag that is set by the text around it."""
        variable = self.bind(element)
        key = variable.key

        def read(parser: Parser, found: Found) -> None:
            found[key] = parser.core.unit

        return Step(read, is_present=variable.presence())

    # Elements

    def whitespace(self, text: str) -> Step:
        if text == "\n":
            return Step(writes=[lambda printer, _: printer.newline()])
        self.wants_space, self.after_punctuation = False, not text
        return Step(writes=[text])

    def branches(self, group: Element) -> list[list[Step]]:
        compiled: list[list[Step]] = [[], []]
        first = len(self.bound)
        for branch, steps in zip(group.branches, compiled, strict=True):
            for element in branch:
                is_implied = element.is_anchor and self._is_flag(element) and any(step.read for step in steps)
                steps.append(self._silent_flag(element) if is_implied else self.element(element, in_group=True))
        self._note_optional_part(first)
        return compiled

    def _note_optional_part(self, first: int) -> None:
        """Take note that the variables bound from number `first` on are shown or left out together."""
        fields = {key.removeprefix("type(").removesuffix(")") for key in list(self.bound)[first:]}
        self._is_ambiguous |= len(fields) > 1

    def other(self, element: Element, in_group: bool) -> Step:
        if element.kind == "oilist":
            return self._oilist(element)
        if element.kind == "functional-type":
            return self._functional_type(element)
        variable = self.bind(element)
        if variable.key in (ATTRIBUTES, PROPERTIES):
            self.after_punctuation = False
            assert variable.print is not None
            writes = [" " if variable.key == PROPERTIES else "", variable.print]
            return Step(variable.step().read, writes, direct=(variable.key, variable.parse))
        field = self._property(element)
        may_be_missing = field is not None and field.is_optional and not in_group
        return variable.step(self.space_before_value(), may_be_missing=may_be_missing)

    def _functional_type(self, call: Element) -> Step:
        arguments = self.arguments(call, 2)
        sides = [self.bind(Element("type", position=side.position, arguments=(side,))) for side in arguments]
        fields = [self._field(side) for side in arguments]
        get_inputs, get_results = map(op_variables.flat_types, fields)

        def read(parser: Parser, found: Found) -> None:
            start = parser.position
            for side, field, types in zip(sides, fields, parser.parse_signature(), strict=True):
                if not field.is_variadic and len(types) != 1 and (types or not field.is_optional):
                    raise parser.error(f"expected one type for '{field.name}', but found {len(types)}", start)
                found[side.key] = op_variables.shaped_like(field, types)

        def write(printer: Printer, op: Operation) -> None:
            printer.print_signature(get_inputs(op), get_results(op))

        return Step(read, [self.space_before_value(), write], is_present=any_of([side.presence() for side in sides]))

    def _oilist(self, oilist: Element) -> Step:
        """Clauses that each start with a literal, and may come in any order."""
        clauses: dict[str, Read] = {}
        writes: list[Write] = []
        tests = []
        self.optional_depth += 1
        for clause in oilist.branches:
            if not clause or clause[0].kind != "literal" or clause[0].text in clauses:
                raise self.source.error("start each clause with a literal of its own", clause[0] if clause else oilist)
            first = len(self.bound)
            if len(clause) == 2 and self._is_flag(clause[1]):
                steps = [*self.sequence(clause[:1]), self._silent_flag(clause[1])]
            else:
                steps = self.sequence(clause)
            self._note_optional_part(first)
            is_present = any_of([step.is_present for step in steps])
            if is_present is None:
                raise self.source.error("nothing decides this clause; put something optional in it", clause[0])
            clauses[clause[0].text] = reader(steps[1:])
            writes.append(only_if(is_present, *steps))
            tests.append(is_present)
        self.optional_depth -= 1

        def read(parser: Parser, found: Found) -> None:
            seen = set()
            while keyword := next(filter(parser.accept, clauses), None):
                if keyword in seen:
                    raise parser.error(f"the clause '{keyword}' may appear only once", parser.op_position)
                seen.add(keyword)
                clauses[keyword](parser, found)

        return Step(read, writes, is_present=any_of(tests))

    # Checks on the whole format

    def _check_complete(self, untyped: Sequence[Field]) -> None:
        definition, bound = self.definition, self.bound
        for field in definition.fields.values():
            for part, whole in (field.name, field.kind), map(Assembler.type_key, (field.name, field.kind)):
                if part in bound and whole in bound:
                    raise self.source.error(f"'{whole}' already covers '{part}'; remove one of them", bound[part])
            if field.kind not in ("results", "properties") and field.name not in bound and field.kind not in bound:
                raise self.source.error(f"the {field.kind[:-1]} '{field.name}' is left out; add ${field.name}")
        if ATTRIBUTES not in bound:
            raise self.source.error("other attributes have no place; add attr-dict")
        for field in untyped:
            raise self.source.error(
                f"the type of '{field.name}' cannot be inferred; add type(${field.name}),"
                " or declare the field with one type, `same_as=` or `derived=`",
                bound.get(field.name),
            )

    def _may_misread(self, elements: Sequence[Element]) -> bool:
        """Whether a field that is absent, and has no literal before it, may take what follows for its own."""
        absent: set[str] = set()
        for element in elements:
            opener = element.branches[0][0] if element.kind == "group" else element
            field = self._field(opener) if opener.kind in ("variable", *_WHOLE_LISTS) else None
            kind = "regions" if opener.kind == ATTRIBUTES else field and field.kind
            if kind and absent & {kind, "properties"}:
                return True
            if field and (field.is_optional or field.is_variadic or opener is not element):
                absent.add(field.kind)
            elif element.kind not in ("space", "group", "oilist", ATTRIBUTES, _KEYWORD_ATTRIBUTES, PROPERTIES):
                absent.clear()
        # No value follows a terminator, but its location may, and that reads as an attribute.
        return "properties" in absent or ("operands" in absent and not self.definition.cls.has_trait(Terminator))

    def _check_braces(self, elements: Sequence[Element]) -> None:
        for first, second in pairwise(element for element in elements if element.kind != "space"):
            if first.kind == ATTRIBUTES and second.kind in ("variable", "regions"):
                field = self._field(second)
                if field.kind == "regions":
                    raise self.source.error(
                        f"the '{{' of '{field.name}' would be read as attributes; use {_KEYWORD_ATTRIBUTES}", first
                    )
