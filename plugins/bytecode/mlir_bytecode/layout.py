"""The numbers of the file format that the reader and the writer share."""

from enum import IntEnum

MAGIC = b"ML\xefR"
PRODUCER = "mlir-core"
"""The name in the header of our files, in which distinct attributes are numbered throughout."""
IS_ALIGNED = 0x80
"""Set in the first byte of a section whose data is padded to an alignment."""

ATTRIBUTES, RESULTS, OPERANDS, SUCCESSORS, REGIONS, USE_ORDERS, PROPERTIES = (1 << bit for bit in range(7))
"""The bits of the byte that says which parts an op has."""

BLOB, BOOL, STRING = range(3)
"""The kinds of a resource."""

Piece = bytes | bytearray | memoryview
"""A part of a file. Weights stay in pieces of their own, so that writing never copies them."""


class Since(IntEnum):
    """The version that brought each change to the format."""

    DIALECT_VERSIONS = 1
    ISOLATED_SECTIONS = 2
    USE_ORDERS = 3
    OPTIONAL_ARGUMENT_LOCATIONS = 4
    OP_NAME_COUNT = 4
    PROPERTIES = 5
    NEWEST = 6


class Section(IntEnum):
    STRINGS = 0
    DIALECTS = 1
    ENTRIES = 2
    ENTRY_SIZES = 3
    IR = 4
    RESOURCES = 5
    RESOURCE_SIZES = 6
    DIALECT_VERSION = 7
    PROPERTIES = 8

    def __str__(self) -> str:
        return f"section {self.value} ({self.name.lower().replace('_', ' ')})"
