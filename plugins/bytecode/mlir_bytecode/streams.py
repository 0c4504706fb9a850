"""The primitives that bytecode is made of: bytes, variable-width integers, blobs and padding."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_core import MLIRError

PADDING = 0xCB
_WORD = (1 << 64) - 1
_MOST_SPARSE_INDEX_BITS = 8

# The trailing zero bits of a varint's first byte count the bytes that follow it.
VARINT_SIZES = (9, *((first & -first).bit_length() for first in range(1, 256)))


class ByteReader:
    """A cursor over `data[position:end]`. `data` is the whole file, so that positions are offsets in it."""

    __slots__ = ("data", "end", "name", "position")

    def __init__(self, data: memoryview, name: str, position: int = 0, end: int | None = None) -> None:
        self.data = data
        self.name = name
        self.position = position
        self.end = len(data) if end is None else end

    def error(self, message: str, offset: int | None = None) -> MLIRError:
        """An error to raise, at `offset` or else at the cursor."""
        return MLIRError(f"{self.name}: at byte {self.position if offset is None else offset}: {message}")

    def _cut_short(self, size: int) -> MLIRError:
        left, what = self.end - self.position, "file" if self.end == len(self.data) else "enclosing section or entry"
        return self.error(f"the {what} ends too early: {size} more bytes are needed, and it has {left}")

    def at_end(self) -> bool:
        return self.position >= self.end

    def read_byte(self) -> int:
        position = self.position
        if position >= self.end:
            raise self._cut_short(1)
        self.position = position + 1
        return self.data[position]

    def read_bool(self) -> bool:
        """A whole byte."""
        return self.read_byte() != 0

    def read_bytes(self, size: int) -> memoryview:
        """A view of the next bytes; nothing is copied."""
        start, end = self.skip(size)
        return self.data[start:end]

    def skip(self, size: int) -> tuple[int, int]:
        """Gives where the next bytes start and end."""
        start = self.position
        if size > self.end - start:
            raise self._cut_short(size)
        self.position = start + size
        return start, start + size

    def read_blob(self) -> memoryview:
        """A size, and a view of that many bytes."""
        return self.read_bytes(self.read_varint())

    def split(self, size: int) -> ByteReader:
        """A reader for just the next bytes, which this one skips."""
        return ByteReader(self.data, self.name, *self.skip(size))

    def read_varint(self) -> int:
        """An unsigned integer of up to 64 bits."""
        position, data = self.position, self.data
        if position >= self.end:
            raise self._cut_short(1)
        first = data[position]
        if first & 1:
            self.position = position + 1
            return first >> 1
        size = VARINT_SIZES[first]
        if position + size > self.end:
            raise self._cut_short(size)
        self.position = position + size
        if size == 2:
            return first >> 2 | data[position + 1] << 6
        if size == 3:
            return first >> 3 | data[position + 1] << 5 | data[position + 2] << 13
        return int.from_bytes(data[position : position + size], "little") >> min(size, 8)

    def read_signed_varint(self) -> int:
        """A signed integer of up to 64 bits, with the sign in the lowest bit."""
        value = self.read_varint()
        return value >> 1 ^ -(value & 1)

    def read_flagged_varint(self) -> tuple[int, bool]:
        """An integer, and the flag that is packed below it."""
        value = self.read_varint()
        return value >> 1, value & 1 == 1

    def read_count(self) -> int:
        """The number of items that follow, each of at least a byte. It is safe to allocate that many."""
        start, count = self.position, self.read_varint()
        if count > self.end - self.position:
            raise self.error(f"{count} items cannot fit in the {self.end - self.position} bytes that are left", start)
        return count

    def read_integer(self, width: int) -> int:
        """The unsigned bit pattern of an integer or a float whose width is known."""
        if width <= 8:
            bits = self.read_byte()
        elif width <= 64:
            bits = self.read_signed_varint()
        else:
            words = [(self.read_signed_varint() & _WORD).to_bytes(8, "little") for _ in range(self.read_count())]
            bits = int.from_bytes(b"".join(words), "little")
        return bits & (1 << width) - 1

    def read_sparse_array(self, size: int) -> tuple[int, ...]:
        """`size` unsigned integers, of which the zeros may have been left out."""
        start, values = self.position, [0] * size
        count, is_sparse = self.read_flagged_varint()
        if count > size:
            raise self.error(f"expected at most {size} integers, but got {count}", start)
        if not is_sparse:
            values[:count] = [self.read_varint() for _ in range(count)]
        elif count:
            index_bits = self.read_varint()
            if index_bits > _MOST_SPARSE_INDEX_BITS:
                raise self.error(f"the indices of a sparse array cannot have {index_bits} bits", start)
            for _ in range(count):
                value, index = divmod(self.read_varint(), 1 << index_bits)
                if index >= size:
                    raise self.error(f"the index {index} lies outside an array of {size} integers", start)
                values[index] = value
        return tuple(values)

    def align(self, alignment: int) -> None:
        """Skip the padding up to the next multiple of `alignment` in the file."""
        if alignment <= 0 or alignment & (alignment - 1):
            raise self.error(f"an alignment must be a power of two, but got {alignment}")
        start = self.position
        if bytes(self.read_bytes(-start % alignment)).strip(bytes([PADDING])):
            raise self.error(f"expected padding bytes of 0x{PADDING:X}", start)


def encode_varint(value: int) -> bytes:
    """The bytes of an unsigned integer of up to 64 bits."""
    if value >> 64:
        raise ValueError(f"{value} is not an unsigned integer of 64 bits")
    size = (value.bit_length() + 6) // 7 or 1
    return ((value << 1 | 1) << size - 1).to_bytes(size, "little") if size <= 8 else (value << 8).to_bytes(9, "little")


def count_varints(count: int) -> list[bytes]:
    """The bytes of each integer below `count`, at a fraction of the cost of encoding each."""
    encoded: list[bytes] = []
    size = 1
    while len(encoded) < count:
        codes = range((len(encoded) << 1 | 1) << size - 1, min(count, 1 << 7 * size) << size, 1 << size)
        encoded += [code.to_bytes(size, "little") for code in codes]
        size += 1
    return encoded


class Varints(dict[int, bytes]):
    """Encodes each integer once."""

    def __missing__(self, value: int) -> bytes:
        encoded = self[value] = encode_varint(value)
        return encoded


class ByteWriter:
    """Appends to `data` what the methods of `ByteReader` read."""

    __slots__ = ("data",)

    def __init__(self) -> None:
        self.data = bytearray()

    def write_byte(self, value: int) -> None:
        self.data.append(value)

    def write_bool(self, value: bool) -> None:
        self.data.append(1 if value else 0)

    def write_bytes(self, data: bytes | bytearray | memoryview) -> None:
        self.data += data

    def write_blob(self, data: bytes | bytearray | memoryview) -> None:
        self.write_varint(memoryview(data).nbytes)
        self.write_bytes(data)

    def write_varint(self, value: int) -> None:
        if 0 <= value < 0x80:
            self.data.append(value << 1 | 1)
        else:
            self.data += encode_varint(value)

    def write_signed_varint(self, value: int) -> None:
        if not -(1 << 63) <= value < 1 << 63:
            raise ValueError(f"{value} is not a signed integer of 64 bits")
        self.write_varint(value << 1 ^ value >> 63)

    def write_flagged_varint(self, value: int, flag: bool) -> None:
        self.write_varint(value << 1 | flag)

    def write_integer(self, value: int, width: int) -> None:
        """The low `width` bits of `value`. The reader must know the width from elsewhere."""
        bits = value & (1 << width) - 1
        if width <= 8:
            self.write_byte(bits)
            return
        if width < 64:  # The sign bit of the one word is clear.
            self.write_varint(bits << 1)
            return
        word_count = (bits.bit_length() + 63) // 64 or 1
        if width > 64:
            self.write_varint(word_count)
        words = bits.to_bytes(8 * word_count, "little")
        for start in range(0, len(words), 8):
            self.write_signed_varint(int.from_bytes(words[start : start + 8], "little", signed=True))

    def write_sparse_array(self, values: Sequence[int]) -> None:
        """Unsigned integers, without the zeros if at least half are zero. The reader must know how many."""
        indices = [index for index, value in enumerate(values) if value]
        index_bits = indices[-1].bit_length() if indices else 0
        is_sparse = len(indices) <= len(values) // 2 and index_bits <= _MOST_SPARSE_INDEX_BITS
        self.write_flagged_varint(len(indices if is_sparse else values), is_sparse)
        if is_sparse and indices:
            self.write_varint(index_bits)
        for value in [values[index] << index_bits | index for index in indices] if is_sparse else values:
            self.write_varint(value)

    def align(self, alignment: int) -> None:
        """Pad `data` to a multiple of `alignment`."""
        self.data += bytes([PADDING]) * (-len(self.data) % alignment)
