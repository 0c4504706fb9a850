"""Binary data as text."""

from binascii import a2b_hex
from codecs import charmap_decode
from collections.abc import Iterator

from mlir_core import AttributeParser, AttributePrinter

_BYTES_AT_A_TIME = 1 << 15  # Few enough for the buffers to be reused and to stay in the processor's cache.
_NEVER_A_STAND_IN = 200
"""A longer string may stand for data that `long_files` has taken out of the text."""
_DIGIT_PAIRS = bytes(range(256)).hex().upper().encode().decode("utf-16-le")


class HexDigits:
    """Stands for the upper-case hex digits of `data`, which is flat."""

    __slots__ = ("data",)

    def __init__(self, data: bytes | memoryview) -> None:
        self.data = data

    def __len__(self) -> int:
        return 2 * len(self.data)

    def encoded(self) -> Iterator[bytes]:
        """The digits, some thousands at a time."""
        # Each byte becomes the UTF-16 unit made of its two digits, which is much quicker than `hex().upper()`.
        view = memoryview(self.data)
        for start in range(0, len(view), _BYTES_AT_A_TIME):
            units, _ = charmap_decode(view[start : start + _BYTES_AT_A_TIME], "strict", _DIGIT_PAIRS)
            yield units.encode("utf-16-le")


def hex_data(parser: AttributeParser, spelling: str) -> bytes:
    """The bytes in the contents of a string that starts with `0x`. Raises `ValueError` unless hex digits follow."""
    claim = parser.file_state.get(hex_data) if len(spelling) > _NEVER_A_STAND_IN else None
    return (claim and claim(spelling)) or a2b_hex(spelling[2:])


def print_hex(printer: AttributePrinter, data: bytes | memoryview) -> None:
    """`data` as a string of hex digits, `"0x01AB"`. It is not copied until the output is written."""
    printer.write('"0x')
    printer.print_bulk(HexDigits(data))
    printer.write('"')
