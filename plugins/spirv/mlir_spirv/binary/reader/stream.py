"""Checks a binary's header and cuts the rest into instructions."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from functools import cached_property

from mlir_core import MLIRError
from mlir_spirv.binary.words import HEADER_WORDS, MAGIC
from mlir_spirv.enums import Opcode, Version

Words = list[int]


def opcode_name(opcode: int) -> str:
    try:
        return Opcode(opcode).name
    except ValueError:
        return f"opcode {opcode}"


class Stream:
    """The words of a binary in either byte order. The header's id bound sizes nothing: all tables are dicts."""

    def __init__(self, data: bytes | memoryview, name: str) -> None:
        self.name = name
        packed = array("I")
        packed.frombytes(data[: len(data) & ~3])
        if packed and packed[0] != MAGIC:
            packed.byteswap()
        self.words: Words = packed.tolist()
        self.has_partial_word = len(data) % 4 != 0
        if self.words[:1] != [MAGIC]:
            raise self.error(0, "not a SPIR-V binary: the magic number is missing")
        if len(self.words) < HEADER_WORDS:
            raise self.error(len(self.words), "the file ends inside the header")
        self.generator = self.words[2] >> 16
        spelled = f"{self.words[1] >> 16 & 0xFF}.{self.words[1] >> 8 & 0xFF}"
        try:
            self.version = Version.from_keyword(f"v{spelled}")
        except ValueError:
            raise self.error(1, f"version {spelled} of SPIR-V is not supported") from None

    def __iter__(self) -> Iterator[tuple[int, int, Words]]:
        """The offset, opcode and operands of each instruction."""
        words, offset, total = self.words, HEADER_WORDS, len(self.words)
        while offset < total:
            first = words[offset]
            end = offset + (first >> 16)
            if end == offset:
                raise self.error(offset, "the instruction has a word count of zero")
            if end > total:
                raise self.error(
                    offset, f"the instruction takes {end - offset} words; the file has {total - offset} left"
                )
            yield offset, first & 0xFFFF, words[offset + 1 : end]
            offset = end
        if self.has_partial_word:
            raise self.error(total, "the file ends inside a word")

    @cached_property
    def labels(self) -> set[int]:
        return {words[0] for _, opcode, words in self if opcode == Opcode.OpLabel and words}

    @cached_property
    def functions(self) -> set[int]:
        return {words[1] for _, opcode, words in self if opcode == Opcode.OpFunction and words[1:]}

    @cached_property
    def digest(self) -> bytes:
        """Tells this binary from any other."""
        from hashlib import sha256

        return sha256(array("I", self.words)).digest()

    def describe(self, offset: int) -> str:
        """The file, the offset and what is there."""
        if offset < HEADER_WORDS:
            what = "header"
        else:
            what = opcode_name(self.words[offset] & 0xFFFF) if offset < len(self.words) else "end of file"
        return f"{self.name}: word {offset} ({what})"

    def error(self, offset: int, message: str) -> MLIRError:
        return MLIRError(f"{self.describe(offset)}: {message}")
