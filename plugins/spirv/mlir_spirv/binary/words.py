"""How a SPIR-V binary spells its header, strings and numbers in 32-bit words."""

from __future__ import annotations

import struct
import sys
from array import array
from collections.abc import Sequence

MAGIC = 0x07230203
HEADER_WORDS = 5
WORD_MASK = 0xFFFF_FFFF
# An instruction's first word holds its length in the upper half, and its opcode in the lower.
MAX_INSTRUCTION_WORDS = 0xFFFF


def words_to_bytes(words: Sequence[int]) -> bytes:
    """The words in little-endian order."""
    packed = array("I", words)
    if sys.byteorder == "big":
        packed.byteswap()
    return packed.tobytes()


def encode_string(text: str) -> list[int]:
    """UTF-8, ended and padded with zero bytes. Raises `ValueError` if `text` holds one itself."""
    if "\0" in text:
        raise ValueError(f"the string {text!r} holds a zero byte")
    data = text.encode("utf-8", "surrogateescape")
    count = len(data) // 4 + 1
    return list(struct.unpack(f"<{count}I", data.ljust(4 * count, b"\0")))


def decode_string(words: Sequence[int], start: int = 0) -> tuple[str, int]:
    """The string at `words[start]` and the index of the word after it. Raises `ValueError` if it never ends."""
    data, end, _ = words_to_bytes(words[start:]).partition(b"\0")
    if not end:
        raise ValueError("a string lacks its closing zero byte")
    return data.decode("utf-8", "surrogateescape"), start + len(data) // 4 + 1


def encode_number(bits: int, width: int, signed: bool = False) -> list[int]:
    """The low `width` bits, low word first. Only a `signed` number extends its sign to fill the last word."""
    bits &= (1 << width) - 1
    if signed and bits >> (width - 1):
        bits -= 1 << width
    return [bits >> shift & WORD_MASK for shift in range(0, width, 32)]


def decode_number(words: Sequence[int], width: int) -> int:
    """The `width` bits that `words` hold, as an unsigned number."""
    return sum(word << 32 * index for index, word in enumerate(words)) & (1 << width) - 1
