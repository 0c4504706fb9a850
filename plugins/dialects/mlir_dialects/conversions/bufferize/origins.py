"""Where the buffers of a module may come from, whatever the order of its ops."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from mlir_builtin import BaseMemRefType
from mlir_core import BranchLike, CallLike, EffectKind, Operation, Value, effects_of
from mlir_dialects import bufferization, memref
from mlir_dialects.conversions.bufferize.buffers import is_buffer
from mlir_dialects.conversions.bufferize.flow import slots_of

MANUAL_DEALLOCATION = "bufferization.manual_deallocation"


def buffers_among(values: Iterable[Value]) -> list[Value]:
    return [value for value in values if is_buffer(value.type)]


def allocates(op: Operation | None) -> bool:
    """Whether `op` gives buffers that `memref.dealloc` may have to free."""
    return op is not None and (isinstance(op, memref.AllocOp) or CallLike.of(op) is not None)


def viewed(op: Operation) -> Sequence[Value] | None:
    """The buffers of which the results of `op` are views, if they are nothing else."""
    if isinstance(op, memref.ReshapeOp):
        return [op.source]
    return (buffers_among(op.operands) or None) if not op.regions and effects_of(op) == [] else None


class Origins:
    """Follows each buffer back through views, control flow and the calls in `callees`."""

    def __init__(self, root: Operation, callees: Mapping[Operation, Operation]) -> None:
        self._sources: dict[Value, list[Value]] = defaultdict(list)
        self._has_byte_views = False
        freed: list[Value] = []
        self._stores: list[tuple[Operation, Value]] = []
        for op in root.walk():
            operands = buffers_among(op.operands)
            self._link(op, operands, callees.get(op))
            if MANUAL_DEALLOCATION in op.attributes and not operands:
                freed += op.results
            elif isinstance(op, bufferization.DeallocOp):
                freed += op.memrefs
            elif operands:
                effects = effects_of(op, nested=False) or ()
                freed += [x.value for x in effects if x.kind is EffectKind.FREE and x.value is not None]
                elements = {x.type.element_type for x in operands if isinstance(x.type, BaseMemRefType)}
                self._stores += [(op, x) for x in operands if x.type in elements and effects]
        self.manual = self._behind(freed, set())
        """The buffers that are left to the program."""

    def refuse_stored_allocations(self) -> None:
        seen = set(self.manual)
        for op, value in self._stores:
            if any(allocates(x.defining_op) for x in self._behind([value], seen)):
                raise op.error(
                    f"puts a buffer into memory, where it cannot be followed; mark it '{MANUAL_DEALLOCATION}'"
                )

    def may_be_shifted(self, value: Value) -> bool:
        """Whether the address of `value` may differ from that of its allocation, as after a `memref.view`."""
        makers = (x.defining_op for x in self._behind([value], set())) if self._has_byte_views else ()
        return any(isinstance(op, memref.ViewOp) or (op is not None and CallLike.of(op)) for op in makers)

    def _link(self, op: Operation, operands: Sequence[Value], callee: Operation | None) -> None:
        self._has_byte_views |= isinstance(op, memref.ViewOp)
        for slot in slots_of(op, is_buffer):
            for input in slot.inputs:
                self._sources[input] += slot.values
        if not operands:
            return
        if callee is not None:
            self._pair(callee.regions[0].arguments, op.operands)
        elif op.successors and (branch := BranchLike.of(op)) is not None:
            for number, block in enumerate(op.successors):
                self._pair(block.arguments, branch.successor_operands(number))
        for result in buffers_among(op.results):
            self._sources[result] += viewed(op) or ()

    def _pair(self, arguments: Sequence[Value], values: Sequence[Value]) -> None:
        for argument, value in zip(arguments, values, strict=True):
            self._sources[argument].append(value)

    def _behind(self, values: Iterable[Value], seen: set[Value]) -> set[Value]:
        """`values` and all that they may come from, less those in `seen`, to which they are added."""
        found, pending = set(), list(values)
        while pending:
            if (value := pending.pop()) not in seen:
                seen.add(value)
                found.add(value)
                pending += self._sources.get(value, ())
        return found
