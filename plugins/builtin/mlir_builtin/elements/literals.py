"""Reads the scalars and nested lists of element data. They stay text until the type that follows them is known."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from mlir_builtin.elements.scalars import BOOLEANS
from mlir_builtin.hex_digits import hex_data

if TYPE_CHECKING:
    from mlir_builtin.elements.scalars import ScalarCodec
    from mlir_core import AttributeParser, MLIRError

_SCALAR = r"(?:-?+(?:0x[0-9a-fA-F]++|[0-9]++(?:\.[0-9]*+(?:[eE][-+]?[0-9]++)?+)?+)|(?:true|false)(?![\w$.]))"
_GAP = r"[ \t\r\n]*+"
_PAIR = rf"\({_GAP}{_SCALAR}{_GAP},{_GAP}{_SCALAR}{_GAP}\)"


@cache
def _run_of(element: str) -> re.Pattern[str]:
    return re.compile(rf"{element}(?:{_GAP},{_GAP}{element})*+", re.ASCII)


class Literal:
    """The scalars of one literal, flat, and the shape that its brackets give.

    In `bulk`, a run of plain numbers or pairs is read by one match and converted by one call. That keeps no offsets,
    so to locate an error the literal is read again, one token at a time.
    """

    def __init__(self, parser: AttributeParser, bulk: bool = True) -> None:
        self.start = parser.position
        self.shape: tuple[int, ...] = ()
        self.spellings: list[str] = []
        """Numbers, booleans and the contents of strings."""
        self.pair_count = 0
        self.string_indices: list[int] = []
        self._parser = parser
        self._bulk = bulk
        self._offsets: list[int] = []
        self._read: Callable[[Literal], Literal] = Literal.read_nested

    def read_nested(self) -> Literal:
        """Read one element, or lists of them at any depth."""
        self.shape = self._read_item()
        return self

    def read_flat(self) -> Literal:
        """Read one or more scalars with commas between them."""
        self._read = Literal.read_flat
        while not self.spellings or self._parser.accept(","):
            if not self._read_run(_SCALAR):
                self._read_scalar()
        self.shape = (len(self.spellings),)
        return self

    def error(self, message: str, index: int) -> MLIRError:
        """An error to raise, at one of the scalars."""
        self._parser.seek(self.start)
        return self._parser.error(message, self._read(Literal(self._parser, bulk=False))._offsets[index])

    def packed(self, codec: ScalarCodec, read: Callable[[str], int] | None = None) -> bytes:
        """The scalars as `codec` packs them. `read` takes the place of the codec's own, for more than plain numbers."""
        if self.string_indices:
            raise self.error(f"expected an element of type {codec.type}, but found a string", self.string_indices[0])
        codec.check_count(len(self.spellings))
        if self._bulk and (data := codec.read_decimals(self.spellings)):
            return data
        read = read or codec.read
        bits = dict.fromkeys(self.spellings, 0)
        for spelling in bits:
            try:
                bits[spelling] = read(spelling)
            except ValueError as problem:
                raise self.error(str(problem), self.spellings.index(spelling)) from None
        return codec.pack([*map(bits.__getitem__, self.spellings)])

    def hex_data(self) -> bytes:
        """The bytes of a literal that is one string."""
        if self.spellings[0].startswith("0x"):
            with suppress(ValueError):
                return hex_data(self._parser, self.spellings[0])
        raise self.error('numbers in a string must be "0x" and then two hex digits for each byte', 0)

    def _read_item(self) -> tuple[int, ...]:
        parser = self._parser
        if parser.accept("["):
            return parser.nested(self._read_list)
        if parser.accept("("):
            self._read_scalar()
            parser.expect(",")
            self._read_scalar()
            parser.expect(")")
            self.pair_count += 1
        else:
            self._read_scalar()
        return ()

    def _read_list(self) -> tuple[int, ...]:
        parser = self._parser
        length = 0
        inner: tuple[int, ...] | None = None
        while length or not parser.peek("]"):
            if not inner and (run := self._read_run(_PAIR if parser.peek("(") else _SCALAR)):
                length, inner = length + run, ()
            else:
                shape = self._read_item()
                if inner is not None and shape != inner:
                    raise parser.error(f"this item has shape {list(shape)}, but those before it have {list(inner)}")
                length, inner = length + 1, shape
            if not parser.accept(","):
                break
        if not parser.accept("]"):
            raise parser.expected("',' or ']'")
        return (length, *(inner or ()))

    def _read_run(self, element: str) -> int:
        """Read as many elements as match, and give their number."""
        found = self._parser.match(_run_of(element)) if self._bulk else None
        if found is None:
            return 0
        spellings = found[0].replace(",", " ").replace("(", " ").replace(")", " ").split()
        self.spellings += spellings
        if element is _SCALAR:
            return len(spellings)
        self.pair_count += len(spellings) // 2
        return len(spellings) // 2

    def _read_scalar(self) -> None:
        parser = self._parser
        self._offsets.append(parser.position)
        spelling = parser.parse_optional_string()
        if spelling is not None:
            self.string_indices.append(len(self.spellings))
        else:
            spelling = parser.parse_optional_number() or parser.parse_optional_keyword(*BOOLEANS)
        if spelling is None:
            if parser.accept("-"):
                raise parser.error("expected a number after '-'")
            raise parser.error("expected an element: a number, true, false or a string")
        self.spellings.append(spelling)
