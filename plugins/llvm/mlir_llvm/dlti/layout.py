"""The sizes and alignments that a data layout gives to types, and the rules for its entries."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple, Self, TypeAlias

from mlir_builtin import (
    ComplexType,
    DenseElementsAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    StringAttr,
    VectorType,
    i64,
    index,
)
from mlir_core import Attribute, HasSymbolTable, Interface, Operation, Type, with_stack_room

Key: TypeAlias = Type | str

_SETTINGS = (
    "endianness", "mangling_mode", "stack_alignment", "function_pointer_alignment", "legal_int_widths",
    "default_memory_space", "alloca_memory_space", "program_memory_space", "global_memory_space",
)  # fmt: skip


class TypeLayout(NamedTuple):
    """How many bits a value has, and its alignments in bytes."""

    bits: int
    alignment: int
    preferred_alignment: int


class LayoutSpec(Interface):
    """An attribute that holds the entries of a data layout."""

    __slots__ = ()

    def as_dict(self) -> dict[Key, Attribute]:
        raise NotImplementedError


class HasDataLayout(Interface):
    """A type that has a size. The hooks raise `ValueError`, with the reason, for what they cannot accept."""

    __slots__ = ()

    def layout_in(self, layout: DataLayout) -> TypeLayout:
        """Hook: the size and alignments."""
        raise NotImplementedError

    def check_layout_entry(self, value: Attribute) -> None:
        """Hook: check the value of an entry whose key is this type."""

    def may_override_layout(self, outer: DataLayout, value: Attribute) -> bool:
        """Hook: whether such an entry may stand inside an op that has the `outer` layout."""
        return True


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def _power_of_two(size: int) -> int:
    """The least one that is not below `size`."""
    return 1 << max(size - 1, 0).bit_length()


def numbers_in(value: Attribute, counts: Collection[int]) -> tuple[int, ...]:
    """The numbers of an entry such as `dense<[32, 64]> : vector<2xi64>`, which must have one of these `counts`."""
    if not isinstance(value, DenseElementsAttr) or value.type.element_type is not i64 or len(value) not in counts:
        raise ValueError(f"expected {' or '.join(map(str, counts))} dense elements of i64, but got {value}")
    return value.element_bits


def alignments_in(bits: tuple[int, ...]) -> tuple[int, int]:
    """The required and the preferred alignment in bytes, from one or both of them in bits."""
    if bits[-1] < bits[0]:
        raise ValueError(f"the preferred alignment {bits[-1]} is below the required one, {bits[0]}")
    return max(bits[0] // 8, 1), max(bits[-1] // 8, 1)


def _spec_of(op: Operation) -> dict[Key, Attribute]:
    specs = [value for value in op.attributes.values() if isinstance(value, LayoutSpec)]
    return specs[0].as_dict() if specs else {}


class DataLayout:
    """Gives the sizes and alignments of types, in bytes. Without entries it has MLIR's defaults.

    It remembers its answers. A type that has no fixed size raises `ValueError`.
    """

    def __init__(self, entries: Mapping[Key, Attribute] | None = None) -> None:
        self.entries = dict(entries or {})
        self._known: dict[Type, TypeLayout | None] = {}

    @classmethod
    def at(cls, op: Operation | None) -> Self:
        """The layout that `op` and the ops around it specify. Inner entries win."""
        entries: dict[Key, Attribute] = {}
        while op is not None:
            entries, op = _spec_of(op) | entries, op.parent_op
        return cls(entries)

    def size_in_bits(self, type: Type) -> int:
        return self.of(type).bits

    def size(self, type: Type) -> int:
        return -(-self.of(type).bits // 8)

    def alignment(self, type: Type) -> int:
        """The alignment that the ABI requires."""
        return self.of(type).alignment

    def preferred_alignment(self, type: Type) -> int:
        return self.of(type).preferred_alignment

    def stride(self, type: Type) -> int:
        """The distance between neighbours in an array: the size, padded to the alignment."""
        return round_up(self.size(type), self.alignment(type))

    def of(self, type: Type) -> TypeLayout:
        """The size and both alignments."""
        if type not in self._known:
            self._known[type] = None
            try:
                self._known[type] = with_stack_room(self._compute, type)
            except ValueError:
                del self._known[type]
                raise
        if (found := self._known[type]) is None:
            raise ValueError(f"{type} contains itself, so it has no size")
        return found

    def _compute(self, type: Type) -> TypeLayout:
        if type is index:
            width = self.entries.get(index)
            return self.of(IntegerType(width.value if isinstance(width, IntegerAttr) else 64))
        if isinstance(type, IntegerType | FloatType):
            return TypeLayout(type.width, *self._scalar_alignments(type))
        if isinstance(type, ComplexType):
            part = self.of(type.element_type)
            return part._replace(bits=round_up(part.bits, 8 * part.preferred_alignment) + part.bits)
        if isinstance(type, VectorType) and not type.is_scalable:
            row = type.shape[-1] if type.shape else 1
            size = type.element_count // row * _power_of_two(row) * self.size(type.element_type)
            return TypeLayout(8 * size, _power_of_two(size), _power_of_two(size))
        if (sized := HasDataLayout.of(type)) is None:
            raise ValueError(f"{type} has no fixed size")
        return sized.layout_in(self)

    def _scalar_alignments(self, type: IntegerType | FloatType) -> tuple[int, int]:
        natural, key = _power_of_two(-(-type.width // 8)), type
        if isinstance(type, IntegerType):
            listed = sorted([it for it in self.entries if isinstance(it, IntegerType)], key=lambda it: it.width)
            if not listed:
                return (natural if type.width < 64 else 4), natural
            key = next((it for it in listed if it.width >= type.width), listed[-1])
        return alignments_in(numbers_in(self.entries[key], (1, 2))) if key in self.entries else (natural, natural)


def check_spec(op: Operation, spec: LayoutSpec) -> None:
    """Raise an error at a module, or another symbol table, if its layout is invalid or contradicts those around it."""
    if not op.has_trait(HasSymbolTable):
        return
    if sum(isinstance(value, LayoutSpec) for value in op.attributes.values()) > 1:
        raise op.error("has more than one data layout")
    outer = DataLayout.at(op.parent_op)
    for key, value in spec.as_dict().items():
        try:
            if isinstance(key, str):
                _check_setting(key, value)
                agrees = outer.entries.get(key, value) is value
            else:
                _check_type_entry(key, value)
                sized = HasDataLayout.of(key)
                agrees = sized is None or sized.may_override_layout(outer, value)
        except ValueError as problem:
            raise op.error(f"has an invalid data layout for '{key}': {problem}") from None
        if not agrees:
            raise op.error(f"has a data layout for '{key}' that contradicts the one around it")


def _check_setting(key: str, value: Attribute) -> None:
    prefix, _, name = key.partition(".")
    if prefix == "dlti" and name not in _SETTINGS:
        raise ValueError(f"dlti has only {', '.join(sorted(_SETTINGS))}")
    if key == "dlti.endianness" and value not in (StringAttr("big"), StringAttr("little")):
        raise ValueError(f'expected "big" or "little", but got {value}')


def _check_type_entry(type: Type, value: Attribute) -> None:
    if type is index:
        if not isinstance(value, IntegerAttr):
            raise ValueError(f"expected a width, but got {value}")
    elif isinstance(type, IntegerType | FloatType):
        alignments_in(numbers_in(value, (1, 2)))
    elif (sized := HasDataLayout.of(type)) is not None:
        sized.check_layout_entry(value)
    elif not type.is_opaque:
        raise ValueError("this type takes no entry")
