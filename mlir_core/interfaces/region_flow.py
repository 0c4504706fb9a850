"""Interfaces for structured control flow: how control and values move through an op's regions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from mlir_core.interfaces.control_flow import ReturnLike
from mlir_core.ir.interface import Interface, subject_of
from mlir_core.support.diagnostics import counted

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Attribute
    from mlir_core.ir.block import Block
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import BlockArgument, Value


def _op(view: Interface) -> Operation:
    return cast("Operation", subject_of(view))


class FlowEdge(NamedTuple):
    """A step that control may take, and the values that go along."""

    source: Operation
    """The op with the regions, as control enters it, or a terminator in one of them."""
    target: Region | None
    """The region that runs next; `None` if control goes on after the op."""
    forwarded: range
    """The indices of the source's operands that go along."""
    inputs: Sequence[Value]
    """The block arguments or results that receive them."""

    @property
    def values(self) -> list[Value]:
        """The operands that go along, one for each of `inputs`."""
        operands = self.source.operands
        return [operands[index] for index in self.forwarded]


class RegionExitLike(Interface):
    """A terminator that hands control back to a `RegionBranchLike` parent.

    A `ReturnLike` op need not implement this: it forwards all its operands.
    """

    __slots__ = ()

    def exit_operands(self, target: Region | None) -> slice:
        """Hook: the operands that go along to `target`. By default, none."""
        return slice(0)


class RegionBranchLike(Interface):
    """An op that runs its regions in an order that it can describe. `None` stands for the outside of the op.

    The verifier checks that the values and inputs of each edge agree in number and type.
    """

    __slots__ = ()

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        """Hook: where control may go from `source`. It may leave out what the `known` constants rule out."""
        raise NotImplementedError

    def entry_operands(self, target: Region | None) -> slice:
        """Hook: the op's own operands that go along when control starts with `target`. By default, none."""
        return slice(0)

    def flow_inputs(self, target: Region | None) -> Sequence[Value]:
        """Hook: what receives the values that arrive at `target`. By default, all its arguments, or all results."""
        return _op(self).results if target is None else target.arguments

    def accepts_flow(self, value: Value, input: Value) -> bool:
        """Hook: whether the type of `value` will do for `input`."""
        return value.type is input.type

    def flow_edges(self, known: Mapping[Value, Attribute] | None = None) -> Iterator[FlowEdge]:
        """The edges from the outside, then those from each region, whether or not control can reach it."""
        for source in (None, *_op(self).regions):
            yield from self.edges_from(source, known)

    def edges_from(self, source: Region | None, known: Mapping[Value, Attribute] | None = None) -> Iterator[FlowEdge]:
        """The edges that leave the outside or one region. An unknown terminator has none: it may do anything."""
        leavers = [_op(self)] if source is None else [block.last_op for block in source]
        return self._edges(source, leavers, known or {})

    def edges_leaving(self, terminator: Operation, known: Mapping[Value, Attribute]) -> Iterator[FlowEdge]:
        """The edges from one terminator in one of the op's regions."""
        return self._edges(cast("Block", terminator.block).region, [terminator], known)

    def _edges(
        self, source: Region | None, leavers: Sequence[Operation | None], known: Mapping[Value, Attribute]
    ) -> Iterator[FlowEdge]:
        for target in self.flow_targets(source, known):
            for op in filter(None, leavers):
                part = self.entry_operands(target) if source is None else _exit_operands(op, target)
                if part is not None:
                    yield FlowEdge(op, target, range(len(op.operands))[part], self.flow_inputs(target))

    def verify_interface_regions(self) -> None:
        op = _op(self)
        for edge in self.flow_edges():
            values, inputs = edge.values, edge.inputs
            if len(values) != len(inputs):
                raise op.error(f"passes {counted(len(values), 'value')} {_route(op, edge)}, which takes {len(inputs)}")
            for index, (value, input) in enumerate(zip(values, inputs, strict=True)):
                if not self.accepts_flow(value, input):
                    raise op.error(f"passes {value.type} as value #{index} {_route(op, edge)}, not {input.type}")


def _exit_operands(terminator: Operation, target: Region | None) -> slice | None:
    if terminator.has_trait(ReturnLike):
        return slice(None)
    exit = RegionExitLike.of(terminator)
    return None if exit is None else exit.exit_operands(target)


def _route(op: Operation, edge: FlowEdge) -> str:
    source = "its operands" if edge.source is op else f"'{edge.source.name}'"
    target = "its list of results" if edge.target is None else f"region #{op.regions.index(edge.target)}"
    return f"from {source} to {target}"


class LoopRange(NamedTuple):
    """An induction variable and the values that it takes. A bound that is no single value or number is `None`."""

    variable: BlockArgument
    lower: Value | int | None
    upper: Value | int | None
    step: Value | int | None


class CarriedValue(NamedTuple):
    """A value that a loop keeps from one iteration to the next."""

    initial: Value
    argument: BlockArgument
    """What the body sees."""
    yielded: Value | None
    """What the next iteration gets; `None` if the iterations share the value instead."""
    result: Value | None
    """What the loop leaves behind, if one of its results is just that."""


class LoopLike(Interface):
    """An op that runs regions repeatedly. Ask only a valid op."""

    __slots__ = ()

    @property
    def loop_regions(self) -> Sequence[Region]:
        """Hook: the regions that repeat. By default, all."""
        return _op(self).regions

    @property
    def loop_ranges(self) -> Sequence[LoopRange]:
        """Hook: what the loop counts through, outermost first. By default, nothing."""
        return ()

    @property
    def carried_values(self) -> Sequence[CarriedValue]:
        """Hook: what the loop keeps between iterations. By default, nothing."""
        return ()

    @property
    def is_parallel(self) -> bool:
        """Hook: whether iterations may run in any order, or at the same time."""
        return False

    @property
    def induction_variables(self) -> tuple[BlockArgument, ...]:
        return tuple([counter.variable for counter in self.loop_ranges])

    def is_defined_outside(self, value: Value) -> bool:
        """Whether `value` comes from outside the regions that repeat, and so is the same in each iteration."""
        return not any(region.contains(value.block) for region in self.loop_regions)


class ParallelUpdateLike(Interface):
    """An op by which one iteration of a parallel loop contributes to values that all iterations share."""

    __slots__ = ()

    @property
    def updated_values(self) -> Sequence[Value]:
        """Hook: the shared values that it contributes to."""
        raise NotImplementedError
