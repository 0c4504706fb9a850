"""Reads a long file without ever holding the hex digits of its weights, which are nearly all of it.

Each long hex string becomes bytes as it streams by, and leaves a short stand-in in the text. Constants and blobs claim
their bytes by the stand-in. If anything else turns out to have read one, the file is parsed again in full, so the
result never depends on this.
"""

from __future__ import annotations

import os
import re
from binascii import a2b_hex, b2a_hex
from collections.abc import Callable, Mapping
from functools import partial
from io import BytesIO
from typing import Any, BinaryIO, NamedTuple, Self

from mlir_builtin.hex_digits import hex_data
from mlir_core import MLIRError
from mlir_core.support import decode_text

_BYTES_AT_A_TIME = 1 << 18  # Few enough to stay in the processor's cache.
_FEWEST_DIGITS = 512
_MARGIN = 51
"""How many bytes a stand-in spells at each end. That is as far as the excerpt under an error reaches."""
_LONG_HEX = re.compile(rb'"0x(?=[0-9A-Fa-f]{%d})' % _FEWEST_DIGITS)
_BEFORE_DATA = (b"<", b":", b",")
"""What comes before the string in `dense<`, `sparse<` and a resource's entry."""
_WIDE_ENCODINGS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")


def read_rest(head: bytes, stream: BinaryIO, is_text: bool) -> bytes | AbridgedText:
    """The contents of a file whose `head` has been read: abridged, if it is text with long hex strings."""
    if is_text and not head.startswith(_WIDE_ENCODINGS):
        return _Abridger(head, stream).read()
    contents = BytesIO(head)  # It grows in place, and gives its value without a copy.
    contents.seek(0, os.SEEK_END)
    contents.writelines(iter(partial(stream.read, _BYTES_AT_A_TIME), b""))
    return contents.getvalue()


class _HexString(NamedTuple):
    data: bytes
    is_lower_case: bool

    def digits(self, part: slice = slice(None)) -> bytes:
        digits = b2a_hex(self.data[part])
        return digits if self.is_lower_case else digits.upper()


class _Abridger:
    def __init__(self, head: bytes, stream: BinaryIO) -> None:
        self._stream = stream
        self._chunk, self._at = head, 0
        self._kept = BytesIO()
        self._strings: list[_HexString] = []
        self._mark = os.urandom(8).hex()
        """It stands in the middle of each stand-in, before the string's number, and nowhere else."""

    def read(self) -> bytes | AbridgedText:
        while True:
            chunk, at = self._chunk, self._at
            if found := _LONG_HEX.search(chunk, at):
                self._keep_until(found.end())
                before = chunk[max(found.start() - 40, 0) : found.start()].rstrip()
                if not before or before.endswith(_BEFORE_DATA):
                    self._take_string()
                continue
            self._keep_until(max(at, len(chunk) - _FEWEST_DIGITS - 40))  # A long string may start in the rest.
            if not self._read_more():
                break
        self._keep_until(len(self._chunk))
        kept = self._kept.getvalue()
        return AbridgedText(decode_text(kept, ""), self._strings, self._mark) if self._strings else kept

    def _keep_until(self, end: int) -> None:
        self._kept.write(self._chunk[self._at : end])
        self._at = end

    def _read_more(self) -> bool:
        more = self._stream.read(_BYTES_AT_A_TIME)
        self._chunk, self._at = self._chunk[self._at :] + more, 0
        return bool(more)

    def _take_string(self) -> None:
        """Read digits up to a quote. They stay text unless they are whole bytes, all in one case."""
        data, has_lower, has_upper = BytesIO(), False, False
        while True:
            chunk, at = self._chunk, self._at
            quote = chunk.find(b'"', at)
            end = quote if quote >= 0 else len(chunk) - (len(chunk) - at) % 2
            lower = has_lower or any(chunk.find(letter, at, end) >= 0 for letter in b"abcdef")
            has_upper = has_upper or any(chunk.find(letter, at, end) >= 0 for letter in b"ABCDEF")
            if lower and has_upper:
                break
            try:
                data.write(a2b_hex(memoryview(chunk)[at:end]))
            except ValueError:
                break
            self._at, has_lower = end, lower
            if quote >= 0:
                self._stand_in_for(_HexString(data.getvalue(), has_lower))
                return
            if not self._read_more():
                break
        self._kept.write(_HexString(data.getvalue(), has_lower).digits())

    def _stand_in_for(self, string: _HexString) -> None:
        label = f"{self._mark}{len(self._strings):08x}".encode()
        self._kept.write(string.digits(slice(_MARGIN)) + label + string.digits(slice(-_MARGIN, None)))
        self._strings.append(string)


class AbridgedText(str):
    """A file's text with stand-ins, and the strings that they stand for. `Context.parse` knows it by its method."""

    _strings: list[_HexString]
    _label: re.Pattern[str]

    def __new__(cls, text: str, strings: list[_HexString], mark: str) -> Self:
        abridged = super().__new__(cls, text)
        abridged._strings, abridged._label = strings, re.compile(f"{mark}([0-9a-f]{{8}})")
        return abridged

    def parse_abridged(self, start: Callable[[str, Mapping[int, int]], Any]) -> Any:
        """The top-level op. `start` makes the parser for a text, given how many bytes it lacks at which offsets."""
        left_out = {
            label.start(): 2 * (len(string.data) - 2 * _MARGIN) - len(label[0])
            for string, label in zip(self._strings, self._label.finditer(self), strict=True)
        }
        parser, unclaimed = start(self, left_out), dict(enumerate(left_out))

        def claim(spelling: str) -> bytes | None:
            if (label := self._label.match(spelling, len("0x") + 2 * _MARGIN)) is None:
                return None
            unclaimed.pop(number := int(label[1], 16), None)
            return self._strings[number].data

        parser.file_state[hex_data] = claim
        try:
            op = parser.parse_file()
            if not unclaimed:
                return op
        except MLIRError:
            if all(offset > parser.position for offset in unclaimed.values()):
                raise
        finally:
            del parser.file_state[hex_data]
        return start(self._label.sub(self._middle, self), {}).parse_file()

    def _middle(self, label: re.Match[str]) -> str:
        return self._strings[int(label[1], 16)].digits(slice(_MARGIN, -_MARGIN)).decode()
