"""How control and values move between blocks, and through an op's regions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from mlir_core.dialect.traits import Terminator, Trait
from mlir_core.ir.interface import Interface, subject_of
from mlir_core.support.diagnostics import counted

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Attribute
    from mlir_core.ir.block import Block
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import Value


class ReturnLike(Trait):
    """The op leaves its region, and hands all its operands to the op around it."""

    implies = (Terminator,)


class BranchLike(Interface):
    """An op that passes operands to the arguments of its successors."""

    __slots__ = ()

    def successor_operands(self, index: int) -> Sequence[Value]:
        """Hook: the values passed to the successor at `index`."""
        raise NotImplementedError

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        """Hook: pass other values to the successor at `index`."""
        raise NotImplementedError

    def update_successor_operands(self, passed: Mapping[int, Sequence[Value]]) -> None:
        """Hook: `set_successor_operands` for several successors. An op with many does that in one edit."""
        for index, values in passed.items():
            self.set_successor_operands(index, values)

    def taken_successor(self, known: Mapping[Value, Attribute]) -> int | None:
        """Hook: the index of the successor that the `known` constants select, if they do."""
        return None

    def verify_interface(self) -> None:
        op: Operation = subject_of(self)
        for index, block in enumerate(op.successors):
            passed, arguments = self.successor_operands(index), block.arguments
            if len(passed) != len(arguments):
                raise op.error(
                    f"passes {counted(len(passed), 'value')} to successor #{index}, which takes {len(arguments)}"
                )
            for value, argument in zip(passed, arguments, strict=True):
                if value._type is not argument._type:
                    raise op.error(
                        f"passes {value.type} to argument #{argument.index} of successor #{index},"
                        f" which takes {argument.type}"
                    )


class FlowEdge(NamedTuple):
    """A control-flow edge into, between or out of an op's regions, and the operands that it forwards."""

    source: Operation
    """The op with the regions, as control enters it, or a terminator in one of them."""
    target: Region | None
    """The region that runs next; `None` if control goes on after the op."""
    forwarded: range
    """The indices of the source's operands that are forwarded."""
    inputs: Sequence[Value]
    """The block arguments or results that receive them."""

    @property
    def values(self) -> list[Value]:
        """The operands that are forwarded, one for each of `inputs`."""
        return [*map(self.source._operands.__getitem__, self.forwarded)]


class RegionExitLike(Interface):
    """A terminator that hands control back to a `RegionBranchLike` parent.

    A `ReturnLike` op need not implement this: it forwards all its operands.
    """

    __slots__ = ()

    def exit_operands(self, target: Region | None) -> slice:
        """Hook: the operands that are forwarded to `target`. By default, none."""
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
        """Hook: the op's own operands that are forwarded when control starts with `target`. By default, none."""
        return slice(0)

    def flow_inputs(self, target: Region | None) -> Sequence[Value]:
        """Hook: what receives the values that arrive at `target`. By default, all its arguments, or all results."""
        op: Operation = subject_of(self)
        return op.results if target is None else target.arguments

    def accepts_flow(self, value: Value, input: Value) -> bool:
        """Hook: whether `value` has a type that may be forwarded to `input`."""
        return value.type is input.type

    def flow_edges(self, known: Mapping[Value, Attribute] | None = None) -> Iterator[FlowEdge]:
        """The edges from the outside, then those from each region, whether or not control can reach it."""
        for source in (None, *subject_of(self).regions):
            yield from self.edges_from(source, known)

    def edges_from(self, source: Region | None, known: Mapping[Value, Attribute] | None = None) -> Iterator[FlowEdge]:
        """The edges that leave the outside or one region. An unknown terminator has none: it may do anything."""
        terminators = [subject_of(self)] if source is None else [block._last for block in source]
        return self._edges(source, terminators, known or {})

    def edges_leaving(self, terminator: Operation, known: Mapping[Value, Attribute]) -> Iterator[FlowEdge]:
        """The edges from one terminator in one of the op's regions."""
        return self._edges(cast("Block", terminator.block).region, [terminator], known)

    def _edges(
        self, source: Region | None, terminators: Sequence[Operation | None], known: Mapping[Value, Attribute]
    ) -> Iterator[FlowEdge]:
        for target in self.flow_targets(source, known):
            for op in filter(None, terminators):
                part = self.entry_operands(target) if source is None else _exit_operands(op, target)
                if part is not None:
                    yield FlowEdge(op, target, range(len(op._operands))[part], self.flow_inputs(target))

    def verify_interface_regions(self) -> None:
        op: Operation = subject_of(self)
        for edge in self.flow_edges():
            if not (edge.forwarded or edge.inputs):
                continue
            values, inputs = edge.values, edge.inputs
            if len(values) != len(inputs):
                raise op.error(f"passes {counted(len(values), 'value')} {_route(op, edge)}, which takes {len(inputs)}")
            for index, (value, input) in enumerate(zip(values, inputs, strict=True)):
                if not self.accepts_flow(value, input):
                    raise op.error(f"passes {value.type} as value #{index} {_route(op, edge)}, not {input.type}")


def _exit_operands(terminator: Operation, target: Region | None) -> slice | None:
    if ReturnLike in terminator.definition._trait_index:
        return slice(None)
    exit = RegionExitLike.of(terminator)
    return None if exit is None else exit.exit_operands(target)


def _route(op: Operation, edge: FlowEdge) -> str:
    source = "its operands" if edge.source is op else f"'{edge.source.name}'"
    target = "its list of results" if edge.target is None else f"region #{op.regions.index(edge.target)}"
    return f"from {source} to {target}"
