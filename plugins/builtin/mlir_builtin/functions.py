"""What all function-like ops share: their signature, its syntax and its rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast
from weakref import WeakKeyDictionary

from mlir_builtin.attributes import ArrayAttr, DictionaryAttr, StringAttr, TypeAttr
from mlir_builtin.types import FunctionType
from mlir_core import Attribute, CallableLike, Operation, Parser, Printer, Region, Symbol, Type
from mlir_core.asm import Argument, keyword_or_string
from mlir_core.support import counted

__all__ = ["FunctionHeader", "FunctionLike"]

_Attributes = Mapping[str, Attribute]

_NO_ATTRIBUTES = DictionaryAttr()


class _DeclaredNames:
    """A document's table of the argument names in declarations, which have no values that could keep them."""

    def __init__(self) -> None:
        self.arguments: WeakKeyDictionary[Region, list[tuple[str, Type | None]]] = WeakKeyDictionary()
        """The name and type of each argument, by the function's empty body."""


class FunctionHeader:
    """`@name(%a: i32 {attributes}) -> (f32 {attributes})` as it was read. A declaration need not name its arguments.

    `owner` is the op's class, if it has a type of its own or allows `...` behind the arguments.
    """

    def __init__(self, parser: Parser, owner: type[FunctionLike] | None = None) -> None:
        owner, start = owner or FunctionLike, parser.position
        self.name = parser.parse_symbol_name()
        self.is_variadic = False
        self.arguments: list[Argument] = []
        """The named arguments, for the entry block. An op may add its own before it reads the body."""
        self._unnamed = 0
        self.argument_types: list[Type] = []
        argument_attributes = parser.parse_list(partial(self._parse_argument, parser, owner), "(")
        if self.is_variadic:
            argument_attributes.pop()
        result_types, result_attributes = _parse_results(parser) if parser.accept("->") else ([], [])
        try:
            self.type = owner.build_signature(self.argument_types, result_types, self.is_variadic)
        except ValueError as error:
            raise parser.error(str(error), start) from None
        self.attributes: dict[str, Attribute] = {
            "sym_name": StringAttr(self.name),
            "function_type": TypeAttr(self.type),
        }
        """What the header says, under the names that the IR uses. An op may add its own."""
        if any(argument_attributes):
            self.attributes["arg_attrs"] = ArrayAttr(argument_attributes)
        if any(result_attributes):
            self.attributes["res_attrs"] = ArrayAttr(result_attributes)

    def _parse_argument(self, parser: Parser, owner: type[FunctionLike]) -> _Attributes:
        """Read an argument or `...`, and give its attributes."""
        if self.is_variadic:
            raise parser.error("no argument may follow '...'")
        if owner.may_be_variadic and parser.accept("..."):
            self.is_variadic = True
            return {}
        argument = parser.parse_optional_argument(typed=True, attributes=True)
        if self._unnamed if argument else self.arguments:
            raise parser.error("either all arguments have a name, or none", argument.position if argument else None)
        if argument:
            self.arguments.append(argument)
            self.argument_types.append(argument.type)  # type: ignore[arg-type]
            return argument.attributes
        self._unnamed += 1
        self.argument_types.append(parser.parse_type())
        attributes = parser.parse_optional_attr_dict()
        parser.skip_optional_location()
        return attributes

    def parse_attributes(self, parser: Parser) -> dict[str, Attribute]:
        """Read any `attributes {...}`, and give them together with the header's."""
        start, listed = parser.position, parser.parse_optional_attr_dict(keyword=True)
        for name in listed:
            if name in self.attributes:
                raise parser.error(f"'{name}' follows from the function's header, so it cannot be listed", start)
        return self.attributes | listed

    def parse_body(self, parser: Parser) -> Region:
        """Read the body. Without one, the function is a declaration and its region is empty."""
        start, body = parser.position, parser.parse_optional_region(self.arguments)
        if body is not None and not body:
            raise parser.error("a function's body cannot be empty; a declaration has no braces", start)
        if body is None:
            body = Region()
            if self.arguments and parser.document.parser_listeners():  # Some plugin keeps names.
                table = parser.document.tables.setdefault(_DeclaredNames, _DeclaredNames())
                table.arguments[body] = [(argument.name, argument.type) for argument in self.arguments]
        return body


def _parse_results(parser: Parser) -> tuple[list[Type], list[_Attributes]]:
    """The types behind a header's arrow, and the attributes of each."""
    if not parser.peek("("):
        return [parser.parse_type()], [{}]
    listed = parser.parse_list(lambda: (parser.parse_type(), parser.parse_optional_attr_dict()), "(")
    return [type for type, _ in listed], [attributes for _, attributes in listed]


class FunctionLike(Symbol, CallableLike):
    """An op that defines or declares a function. List it before `Operation`, so that it gives the custom form.

    The op has `sym_name`, `function_type`, optionally `arg_attrs` and `res_attrs`, and the body as its first region.
    One with more to say overrides `parse` and `print`, using `FunctionHeader`, `print_header` and `print_body`.
    One whose type is no `FunctionType` overrides `build_signature`, `argument_types` and `return_types`.
    """

    __slots__ = ()

    may_be_variadic: ClassVar[bool] = False
    """Whether the header may end its arguments with `...`. Such an op overrides `is_variadic` too."""

    if TYPE_CHECKING:
        regions: tuple[Region, ...]

        def find_attribute(self, name: str) -> Attribute | None: ...
        @property
        def all_attributes(self) -> dict[str, Attribute]: ...

    @property
    def _op(self) -> Operation:
        return cast("Operation", self)

    @property
    def signature(self) -> Any:
        """The type of the function, of the class that `build_signature` gives."""
        stored: Any = self.find_attribute("function_type")
        return stored.value

    @classmethod
    def build_signature(cls, inputs: Sequence[Type], results: Sequence[Type], is_variadic: bool) -> Type:
        """Hook: the type of such a function. Raises `ValueError`, with the reason, if there is none."""
        return FunctionType(inputs, results)

    @property
    def argument_types(self) -> tuple[Type, ...]:
        stored: Any = self.find_attribute("function_type")
        inputs: tuple[Type, ...] = stored.value.inputs
        return inputs

    @property
    def return_types(self) -> tuple[Type, ...]:
        stored: Any = self.find_attribute("function_type")
        results: tuple[Type, ...] = stored.value.results
        return results

    @property
    def is_variadic(self) -> bool:
        """Hook: whether a call may pass more values than `argument_types` lists."""
        return False

    def set_signature(self, inputs: Sequence[Type], results: Sequence[Type]) -> None:
        """Give the function the type with these arguments and results. Its body and its calls stay as they are."""
        self._op.properties["function_type"] = TypeAttr(self.build_signature(inputs, results, self.is_variadic))

    @property
    def is_declaration(self) -> bool:
        return not self.regions[0]

    @property
    def callable_region(self) -> Region | None:
        return self.regions[0] or None

    @property
    def argument_attributes(self) -> tuple[DictionaryAttr, ...]:
        """A dictionary for each argument."""
        return self._dictionaries("arg_attrs", len(self.argument_types))

    @property
    def result_attributes(self) -> tuple[DictionaryAttr, ...]:
        """A dictionary for each result."""
        return self._dictionaries("res_attrs", len(self.return_types))

    def _dictionaries(self, name: str, count: int) -> tuple[DictionaryAttr, ...]:
        stored: Any = self.find_attribute(name)
        return (_NO_ATTRIBUTES,) * count if stored is None else tuple(stored)

    # Syntax

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        visibility = parser.parse_optional_keyword("public", "private", "nested")
        header = FunctionHeader(parser, cls)
        start, attributes = parser.position, header.parse_attributes(parser)
        if "sym_visibility" in attributes:
            raise parser.error("the visibility goes before the function's name, so it cannot be listed", start)
        if visibility:
            attributes["sym_visibility"] = StringAttr(visibility)
        op_class: Any = cls
        op: Self = op_class.create(attributes=attributes, regions=[header.parse_body(parser)])
        return op

    def fits_custom_form(self) -> bool | None:
        op: Any = self
        if type(self).print is not FunctionLike.print or op.operands or op.results or len(self.regions) > 1:
            return None
        # The header cannot tell a list of empty dictionaries from no list.
        arguments, results = op.find_attribute("arg_attrs"), op.find_attribute("res_attrs")
        return (arguments is None or any(arguments)) and (results is None or any(results))

    def print(self, printer: Printer) -> None:
        if isinstance(visibility := self.find_attribute("sym_visibility"), StringAttr):
            printer.write(f" {visibility.value}")
        self.print_header(printer)
        self.print_body(printer, elide=("sym_visibility",))

    def print_header(self, printer: Printer) -> None:
        """A space, then the name, the arguments and the results."""
        name: Any = self.find_attribute("sym_name")
        printer.write(f" @{keyword_or_string(name.value)}(")
        if not (body := self.regions[0]):
            _print_annotated(printer, self.argument_types, self.argument_attributes, self._declared_names())
        elif self.find_attribute("arg_attrs") is None:  # The entry block may have more arguments than the function.
            printer.print_list(body.arguments[: len(self.argument_types)], printer.print_argument)
        else:
            named = zip(body.arguments, self.argument_attributes, strict=False)
            printer.print_list(named, lambda pair: printer.print_argument(pair[0], dict(pair[1].entries)))
        printer.write((", ...)" if self.argument_types else "...)") if self.is_variadic else ")")
        if self.find_attribute("res_attrs") is not None and any(attributes := self.result_attributes):
            printer.write(" -> (")
            _print_annotated(printer, self.return_types, attributes)
            printer.write(")")
        else:
            printer.print_optional_arrow_types(self.return_types)

    def _declared_names(self) -> list[str]:
        """The argument names that this declaration was read with, if they were kept and its types are the same."""
        document = self._op.document
        table = None if document is None else document.tables.get(_DeclaredNames)
        read = [] if table is None else table.arguments.get(self.regions[0], [])
        return [name for name, _ in read] if tuple([type for _, type in read]) == self.argument_types else []

    def print_body(self, printer: Printer, elide: Sequence[str] = ()) -> None:
        """The attributes that neither the header shows nor `elide` names, then the body if there is one."""
        shown = ("sym_name", "function_type", "arg_attrs", "res_attrs", *elide)
        printer.print_optional_attr_dict(self.all_attributes, shown, keyword=True)
        if body := self.regions[0]:
            printer.write(" ")
            printer.print_region(body, entry_arguments=False)

    # Verification

    def verify_interface(self) -> None:
        if self.find_attribute("arg_attrs") is not None:
            self._check_attributes("argument", self.argument_attributes, len(self.argument_types))
        if self.find_attribute("res_attrs") is not None:
            self._check_attributes("result", self.result_attributes, len(self.return_types))
        if body := self.regions[0]:
            self.check_entry_types(body.entry.argument_types)

    def check_entry_types(self, types: tuple[Type, ...]) -> None:
        """Hook: check the types of the entry block's arguments, which by default are just the function's."""
        if types != self.argument_types:
            expected, found = (", ".join(map(str, each)) for each in (self.argument_types, types))
            raise self._op.error(f"takes ({expected}), but its entry block takes ({found})")

    def check_return(self, terminator: Operation) -> None:
        """Raise an error at `terminator` unless its operands have the types of the function's results."""
        if terminator.operand_types != self.return_types:
            given, expected = (", ".join(map(str, types)) for types in (terminator.operand_types, self.return_types))
            raise terminator.error(f"returns ({given}), but @{self.symbol_name} must return ({expected})")

    def _check_attributes(self, noun: str, dictionaries: Sequence[DictionaryAttr], count: int) -> None:
        op = self._op
        if len(dictionaries) != count:
            raise op.error(f"has {counted(count, noun)}, but lists attributes for {len(dictionaries)}")
        for index, dictionary in enumerate(dictionaries):
            for name, value in dictionary.entries:
                prefix, dot, _ = name.partition(".")
                if not dot:
                    raise op.error(f"{noun}s may only have dialect attributes")
                if dialect := op.context.dialect(prefix):
                    verify = (
                        dialect.verify_argument_attribute if noun == "argument" else dialect.verify_result_attribute
                    )
                    verify(op, index, name, value)


def _print_annotated(
    printer: Printer, types: Sequence[Type], dictionaries: Sequence[DictionaryAttr], names: Sequence[str] = ()
) -> None:
    for index, (type, dictionary) in enumerate(zip(types, dictionaries, strict=True)):
        printer.write(", " if index else "", f"%{names[index]}: " if names else "", type)
        printer.print_optional_attr_dict(dict(dictionary.entries))
