"""Lists that mix values and constants, such as `[%a, 4]`.

An op stores one as a variadic operand, and an array of i64 that holds `DYNAMIC` wherever a value stands.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar

from mlir_builtin.attributes import IntegerAttr
from mlir_builtin.dimensions import DYNAMIC
from mlir_builtin.elements.arrays import DenseArrayAttr
from mlir_builtin.types import i64
from mlir_core import Value, constant_of
from mlir_core.support import counted

if TYPE_CHECKING:
    from mlir_core import Operation, Parser, Printer
    from mlir_core.asm import OperandName

__all__ = [
    "check_mixed_indices",
    "constant_integer",
    "join_mixed_indices",
    "parse_mixed_indices",
    "print_mixed_indices",
    "split_mixed_indices",
]

_T = TypeVar("_T")

_CLOSERS = {"[": "]", "(": ")", "{": "}", "<": ">"}


@lru_cache(maxsize=1024)
def _array_of(constants: tuple[int, ...]) -> DenseArrayAttr:
    return DenseArrayAttr(constants, i64)


def split_mixed_indices(indices: Iterable[Value | int]) -> tuple[list[Value], DenseArrayAttr]:
    """The operands and the array that store a mixed list."""
    listed = list(indices)
    constants = DenseArrayAttr([DYNAMIC if isinstance(item, Value) else item for item in listed], i64)
    return [item for item in listed if isinstance(item, Value)], constants


def join_mixed_indices(values: Sequence[_T], constants: DenseArrayAttr | Sequence[int]) -> list[_T | int]:
    """The mixed list that valid operands and their array, or a shape, store."""
    entries: Sequence[Any] = constants.elements if isinstance(constants, DenseArrayAttr) else constants
    if not values:
        return [*entries]
    remaining = iter(values)
    return [next(remaining) if constant == DYNAMIC else constant for constant in entries]


def check_mixed_indices(
    op: Operation, noun: str, values: Sequence[Value], constants: DenseArrayAttr, count: int
) -> None:
    """Raise an error at `op` unless the list has `count` entries, each called a `noun`, and a value for each gap."""
    if constants.size != count:
        raise op.error(f"needs {counted(count, noun)}, but has {constants.size}")
    if (gaps := constants.elements.count(DYNAMIC)) != len(values):
        raise op.error(f"marks {counted(gaps, noun)} as dynamic, but has {counted(len(values), 'operand')} for that")


def parse_mixed_indices(parser: Parser, bracket: str = "[") -> tuple[list[OperandName], DenseArrayAttr]:
    """`[%a, 4]`. With `print_mixed_indices`, this makes a directive: `custom<Mixed>($sizes, $static_sizes)`."""
    operands: list[OperandName] = []

    def parse_entry() -> int:
        start = parser.position
        if operand := parser.parse_optional_operand():
            operands.append(operand)
            return DYNAMIC
        constant = parser.parse_optional_integer()
        if constant is None or not DYNAMIC < constant < 1 << 63:
            raise parser.error("expected a value such as %name, or an integer whose magnitude is below 2^63", start)
        return constant

    return operands, _array_of(tuple(parser.parse_list(parse_entry, bracket)))


def print_mixed_indices(
    printer: Printer, values: Sequence[Value], constants: DenseArrayAttr, bracket: str = "["
) -> None:
    """`[%a, 4]`."""
    first, *rest = _texts_around_values(constants, bracket)
    printer.write(first, *chain.from_iterable(zip(values, rest, strict=True)))


@lru_cache(maxsize=1024)
def _texts_around_values(constants: DenseArrayAttr, bracket: str) -> list[str]:
    entries = ", ".join(["%" if constant == DYNAMIC else str(constant) for constant in constants.elements])
    return f"{bracket}{entries}{_CLOSERS[bracket]}".split("%")


def constant_integer(entry: Value | int) -> int | None:
    """The number that an entry of a mixed list stands for, if it is one or a constant op defines it."""
    if not isinstance(entry, Value):
        return entry
    constant = constant_of(entry)
    return constant.value if isinstance(constant, IntegerAttr) else None
