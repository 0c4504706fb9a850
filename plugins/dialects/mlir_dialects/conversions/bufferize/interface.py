"""How an op says what it does with the buffers of its tensors."""

import enum
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

from mlir_builtin import ShapedType
from mlir_builtin.slices import SliceLike, dropped_unit_dimensions
from mlir_core import Interface, Operation, Value, effects_of
from mlir_core.ir import subject_of
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.mixed_sizes import Mixed, static_entries
from mlir_dialects.common.shaped_rewrites import folded_slice_lists


def _formula(entry: Mixed, depth: int = 3) -> Hashable:
    """A key that is equal for indices which the last few steps compute in the same way, as before `cse`."""
    op = entry.defining_op if isinstance(entry, Value) and depth else None
    if op is None or op.regions or len(op.results) > 1 or len(op.operands) > 4 or effects_of(op) != []:
        return entry
    return type(op), op.result.type, *op.all_attributes.items(), *(_formula(x, depth - 1) for x in op.operands)


@dataclass(frozen=True)
class Part:
    """A slice of a tensor, less some dimensions of size 1. Equal parts of one buffer are the same memory."""

    offsets: tuple[Hashable, ...]
    sizes: tuple[Hashable, ...]
    strides: tuple[Hashable, ...]
    dropped: tuple[int, ...] = ()

    @classmethod
    def of(cls, op: SliceLike, type: ShapedType) -> Self:
        """The part that `op` names, when it is seen as a `type`."""
        offsets, sizes, strides = (tuple(map(_formula, entries)) for entries in folded_slice_lists(op))
        dropped = dropped_unit_dimensions(static_entries(op.mixed_sizes), type.shape)
        return cls(offsets, sizes, strides, tuple(dropped or ()))

    def is_apart_from(self, other: Self) -> bool:
        """Whether constants prove that two parts of one tensor have no element in common."""
        spans = zip(self._spans(), other._spans(), strict=False)
        return any(a and b and (a[1] < b[0] or b[1] < a[0]) for a, b in spans)

    def _spans(self) -> list[tuple[int, int] | None]:
        return [
            (offset, offset + (size - 1) * stride)
            if isinstance(offset, int) and isinstance(size, int) and isinstance(stride, int) and stride > 0
            else None
            for offset, size, stride in zip(self.offsets, self.sizes, self.strides, strict=True)
        ]


@dataclass(frozen=True)
class Read:
    """The op reads the elements, and has no more use for the buffer afterwards."""


@dataclass(frozen=True)
class Measure:
    """The op needs only the shape."""


@dataclass(frozen=True)
class View:
    """`result` sees the same memory, or a `part` of it. Unless `keeps_indices`, it is arranged in some other way."""

    result: Value
    part: Part | None = None
    keeps_indices: bool = False


@dataclass(frozen=True)
class Update:
    """The op writes to the buffer, which then holds `result`. It gets a copy unless that is safe."""

    result: Value | None = None
    reads: bool = True
    """Whether it needs the old elements: because it looks at them, or leaves some as they are."""
    part: Part | None = None
    """If given, it overwrites just this."""
    source: int | None = None
    """The operand that it copies there, if that is all it does. Where that is in place already, the op goes."""
    in_step: Collection[int] = ()
    """The operands of which it reads an element only just before it writes the one at the same indices."""
    argument: Value | None = None
    """The argument of a region through which the writing is done."""


@dataclass(frozen=True)
class Share:
    """`result`, which is never written, may be this buffer. Without one, anybody may read it from now on."""

    result: Value | None = None


@dataclass(frozen=True)
class GiveAway:
    """Others may read and write the buffer from now on. They get a copy unless that is safe."""


@dataclass(frozen=True)
class Contribute:
    """When its iteration ends, the op copies the operand `source` into a `part` of a buffer that all share."""

    source: int
    part: Part


Access: TypeAlias = Read | Measure | View | Update | Share | GiveAway | Contribute


class Contents(enum.Enum):
    """What a tensor's buffer is, if it is not that of an operand."""

    WRITABLE = enum.auto()
    """Nobody else has it."""
    READ_ONLY = enum.auto()
    """It must not be written."""
    UNDEFINED = enum.auto()
    """Nobody else has it, and its elements do not matter."""


class Bufferizable(Interface):
    """An op on tensors that `one-shot-bufferize` can put on buffers.

    The defaults suit an op that takes memrefs as well, and then updates its destinations instead of giving results.
    """

    __slots__ = ()

    def decompose(self) -> Sequence[Value] | None:
        """Hook: construct other ops on tensors that give the results, and so need no further hook. Or give `None`."""
        return None

    def accesses(self) -> Mapping[int, Access]:
        """Hook: what it does with each tensor, by the operand's index. The others are `Read`.

        By default, each destination of a `DestinationStyleLike` op is an `Update`.
        """
        op: Operation = subject_of(self)
        updater = DestinationStyleLike.of(op)
        found: dict[int, Access] = {}
        pending = list(zip(updater.destinations if updater else (), op.results, strict=False))
        for index, operand in reversed(list(enumerate(op.operands))):
            if pending and pending[-1][0] is operand:
                found[index] = Update(pending.pop()[1])
        return found

    def contents(self, value: Value) -> Contents:
        """Hook: what the buffer is of a result, or an argument of a region, that no access names."""
        return Contents.READ_ONLY if value.defining_op is None else Contents.WRITABLE

    def bufferize_arguments(self) -> None:
        """Hook: give buffers to the tensors that its regions take, before the ops in them are bufferized."""

    def bufferize(self) -> Sequence[Value] | None:
        """Hook: construct what takes the op's place, and give a value for each result. `None` keeps the op.

        Its operands are buffers by now, of any strided layout, while its results are still tensors. Each buffer that
        it gives has the tensor's shape. An op that is kept, as by default, loses the results that it updates.
        """
        return None
