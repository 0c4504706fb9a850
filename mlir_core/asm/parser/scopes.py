"""Which value or block each name in the text stands for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_core.ir.block import Block
from mlir_core.ir.value import Value
from mlir_core.support.diagnostics import MLIRError, counted

if TYPE_CHECKING:
    from mlir_core.asm.parser.lexer import Lexer
    from mlir_core.ir.attributes import Location, Type
    from mlir_core.ir.names import ParserListener
    from mlir_core.support.source import Source


class _ForwardReference(Value):
    """Stands in for a value until its definition is read."""

    __slots__ = ("position", "source")
    position: int
    source: Source

    @property
    def block(self) -> None:
        return None

    @property
    def location(self) -> Location:
        """That of its first use."""
        return self.source.location(self.position)


_Forward = dict[str, dict[int, _ForwardReference]]
_OuterScope = tuple[dict[str, Sequence[Value]], int, _Forward, dict[str, Block], dict[str, int]]


class Scopes:
    """The names visible at the parser's position."""

    def __init__(self, lexer: Lexer, listeners: Sequence[ParserListener]) -> None:
        self._lexer = lexer
        self.listeners = listeners
        self.values: dict[str, Sequence[Value]] = {}
        """In order of definition, so that leaving a region pops its names off the end."""
        self.forward: _Forward = {}
        self._unresolved = [self.forward]
        self._answered: list[tuple[_ForwardReference, Value]] = []
        self._blocks: dict[str, Block] = {}
        self._undefined_blocks: dict[str, int] = {}
        """Where each block of this region was first named, until its label is read."""

    def enter_region(self, shadow: bool) -> _OuterScope:
        """Gives what `leave_region` needs to go back."""
        outer = (self.values, len(self.values), self.forward, self._blocks, self._undefined_blocks)
        self._blocks, self._undefined_blocks = {}, {}
        if shadow:
            self.values, self.forward = {}, {}
            self._unresolved.append(self.forward)
        return outer

    def leave_region(self, outer: _OuterScope) -> None:
        if self._undefined_blocks:
            self._report_undefined([(at, f"block '^{name}'") for name, at in self._undefined_blocks.items()])
        values, count, self.forward, self._blocks, self._undefined_blocks = outer
        self.values = values
        if not count:
            values.clear()
        while len(values) > count:
            values.popitem()

    def finish(self) -> None:
        """Leave the top level, where every name must have found its definition."""
        self._report_undefined(
            [
                (reference.position, f"value '%{name}'")
                for forward in self._unresolved
                for name, references in forward.items()
                for reference in references.values()
            ]
        )
        self.leave_region(({}, 0, {}, {}, {}))
        # An op whose own region defines the name of an operand is built, and uses the reference, only afterwards.
        for reference, value in self._answered:
            for use in reference.uses:
                use.set(value)

    def _report_undefined(self, missing: list[tuple[int, str]]) -> None:
        if missing:
            errors = [self._lexer.error(f"the {what} is not defined here", at) for at, what in sorted(missing)]
            raise MLIRError(*(error.diagnostics[0] for error in errors))

    def use(self, name: str, number: int, type: Type, position: int) -> Value:
        values = self.values.get(name)
        if values is None:
            references = self.forward.setdefault(name, {})
            if number not in references:
                reference = references[number] = _ForwardReference()
                reference._type, reference._first_use, reference._owner = type, None, None
                reference.source, reference.position = self._lexer.source, position
            value: Value = references[number]
        elif number < len(values):
            value = values[number]
        else:
            raise self._lexer.error(f"'%{name}' names {counted(len(values), 'value')}; there is no #{number}", position)
        if value._type is not type:
            error = self._lexer.error(f"'%{name}' is used as {type} here, but has the type {value._type}", position)
            raise error.note("it got that type here", value.location)
        return value

    def define(self, name: str, values: Sequence[Value], position: int) -> None:
        if name in self.values:
            error = self._lexer.error(f"'%{name}' is defined twice", position)
            raise error.note("the first definition is here", self.values[name][0].location)
        self.values[name] = values
        if name in self.forward:
            self._answer(name, values, position)
        for listener in self.listeners:
            listener.values_defined(name, values)

    def _answer(self, name: str, values: Sequence[Value], position: int) -> None:
        """Give the uses that came before the definition of `name` their values."""
        for number, reference in self.forward.pop(name).items():
            value = self.use(name, number, values[number]._type if number < len(values) else None, reference.position)  # type: ignore[arg-type]
            if value._type is not reference._type:
                error = self._lexer.error(f"'%{name}' has the type {value._type}, but not where it is used", position)
                raise error.note(f"it is used as {reference._type} here", reference.location)
            for use in reference.uses:
                use.set(value)
            self._answered.append((reference, value))

    def use_block(self, name: str, position: int) -> Block:
        if name not in self._blocks:
            self._blocks[name], self._undefined_blocks[name] = Block(), position
        return self._blocks[name]

    def define_block(self, name: str, position: int) -> Block:
        block = self.use_block(name, position)
        if self._undefined_blocks.pop(name, None) is None:
            raise self._lexer.error(f"the block '^{name}' is defined twice", position)
        for listener in self.listeners:
            listener.block_defined(name, block)
        return block
