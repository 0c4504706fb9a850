"""Who frees each buffer of a function, and when.

An allocation is owned by exactly one value at a time, its *holder*: at first the result that made it. Each buffer has
a set of possible holders, and a holder is freed after the last use of any buffer that has it in its set. An edge of
control flow on which a holder would end passes the allocation on to the argument or result that sees it. If only some
edges do that, an `i1` travels along; and addresses are compared only where a value may be one of several buffers that
end on the same edge.

What arrives around a loop is not known on the way in. So a function is gone through until nothing new is learned, and
then once more to edit it.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext

from mlir_builtin import UnrealizedConversionCastOp, i1
from mlir_builtin.functions import FunctionLike
from mlir_core import (
    Block,
    BranchLike,
    InsertionPoint,
    Operation,
    RegionBranchLike,
    Terminator,
    Value,
    effects_of,
)
from mlir_dialects import cf, memref
from mlir_dialects.building import insert_at
from mlir_dialects.conversions.bufferize.buffers import is_buffer
from mlir_dialects.conversions.bufferize.flags import Flag, Flags, flag_value, free, placeholder
from mlir_dialects.conversions.bufferize.flow import Slot, chooses_one_region, slots_of
from mlir_dialects.conversions.bufferize.holders import Carrier, Elsewhere, Holder, Holders, Owned
from mlir_dialects.conversions.bufferize.origins import Origins, allocates, buffers_among, viewed
from mlir_dialects.conversions.bufferize.timeline import Timeline, Walk, run
from mlir_transforms import resize_operands

_END_OF_BLOCK = sys.maxsize
_LEAKS_ADDRESS = (memref.ExtractAlignedPointerAsIndexOp, UnrealizedConversionCastOp)


class Ownership:
    """The ownership in one function. `callees` has that of each function that a call is known to run."""

    def __init__(self, function: Operation, origins: Origins, callees: Mapping[Operation, "Ownership"]) -> None:
        self.function, self._origins, self._callees = function, origins, callees
        self._timeline = Timeline(function, is_buffer)
        self._slots = {op: slots for op in self._timeline.start if (slots := slots_of(op, is_buffer))}
        self._arguments = {block: block.arguments for blocks in self._timeline.blocks.values() for block in blocks}
        self._carriers: dict[Value, Carrier] = defaultdict(Carrier)
        self._forwards: dict[Operation, dict[int, Carrier]] = defaultdict(dict)
        for op, slots in self._slots.items():
            self._check_edges(op)
            for slot in slots:
                self._add_slot(slot)
        self.results: dict[int, Carrier] = defaultdict(Carrier)
        """The function's results that are buffers, by position."""
        self.returns: dict[Operation, dict[int, Flag]] = {}
        """For each return, whether it owns those."""
        self.result_flags: dict[Value, Value] = {}
        """After `edit`: the results that still need an `i1` beside them, with what stands in for that."""

    def _add_slot(self, slot: Slot) -> None:
        carrier = Carrier()
        self._carriers.update(dict.fromkeys(slot.inputs, carrier))
        for source, index in slot.sources:
            self._forwards[source][index] = carrier

    def _check_edges(self, op: Operation) -> None:
        flow, forwarded = RegionBranchLike.of(op), dict[Operation, range]()
        for edge in flow.flow_edges() if flow else ():
            if forwarded.setdefault(edge.source, edge.forwarded) != edge.forwarded:
                raise op.error("passes other buffers on each of its edges, so their owner cannot be told")

    def learn(self) -> bool:
        """Find out all that follows from what is known of the callees, and say whether its results show more now."""
        for carrier in self._carriers.values():
            carrier.forget()
        of_results, known = _knowledge(self.results.values()), None
        while known != (known := _knowledge(self._carriers.values())):
            self._go_through(edits=False)
        return _knowledge(self.results.values()) != of_results

    def edit(self) -> None:
        """Insert the frees and the flags. Those among results are left to the caller."""
        self._go_through(edits=True)

    def _go_through(self, edits: bool) -> None:
        self._edits, self._logic = edits, Flags(edits)
        self._holders: dict[Value, Holders] = {}
        self._bases: dict[Value, Value] = {}
        self._ends: dict[Holder, int] = {}
        self._leaving: dict[Operation, Holders] = defaultdict(dict)
        run(self._regions(self.function, {}, {}))

    def _at(self, op: Operation, point: InsertionPoint | Block | None = None) -> AbstractContextManager[None]:
        return (
            insert_at(InsertionPoint.before(op) if point is None else point, op.location)
            if self._edits
            else nullcontext()
        )

    # Values

    def _define(self, value: Value, holders: Holders) -> None:
        self._holders[value] = holders
        assert value.block is not None
        self._keep_alive(value, value.block)

    def _keep_alive(self, value: Value, block: Block) -> None:
        uses = self._timeline.uses(value, block)
        end = self._timeline.start[block[-1]] if self._timeline.outlives(value, block) else 0
        self._extend(self._holders[value], max(end, uses[-1].time if uses else 0))

    def _extend(self, holders: Holders, end: int) -> None:
        for holder in holders:
            self._ends[holder] = max(self._ends.get(holder, 0), end)

    def _holders_of(self, op: Operation, values: Iterable[Value]) -> Holders:
        try:
            return {holder: None for value in values for holder in self._holders[value]}
        except KeyError:
            raise op.error("uses a buffer before that is defined, so its owner cannot be told") from None

    def _receive(
        self, inputs: Mapping[Carrier, Value], lenders: Mapping[Carrier, Iterable[Holder]]
    ) -> dict[Value, Flag]:
        """Define the arguments or results at the end of an edge, and give those that may own a buffer."""
        owning: dict[Value, Flag] = {}
        for carrier, input in inputs.items():
            owners = [inputs[each] for each in (carrier, *carrier.rivals) if True in each.owns]
            self._define(input, dict.fromkeys([*owners, *lenders[carrier]]))
            if carrier.is_dynamic:
                owning[input] = self._flag_beside(input)
            elif True in carrier.owns:
                owning[input] = True
        return owning

    def _flag_beside(self, input: Value) -> Value:
        if not self._edits:
            return placeholder()
        if input.defining_op is not None:
            return self.result_flags.setdefault(input, placeholder())
        assert input.block is not None
        return input.block.add_argument(i1, input.location, input.block.arguments.index(input) + 1)

    def _receive_flow(self, values: Iterable[Value], gone: Mapping[Value, Flag]) -> dict[Value, Flag]:
        inputs = {self._carriers[value]: value for value in values if value in self._carriers}
        return self._receive(inputs, {each: [x for x in each.lenders if x not in gone] for each in inputs})

    # Edges

    def _pass(
        self, op: Operation, values: Sequence[Value], carriers: Mapping[int, Carrier], ending: dict[Value, Flag]
    ) -> dict[int, Flag]:
        """Say for each value whether it takes its allocation along. What is taken is cleared in `ending`."""
        logic, flags = self._logic, dict[int, Flag]()
        takers: dict[Holder, list[Carrier]] = defaultdict(list)
        for index, carrier in sorted(carriers.items()):
            value, holders = values[index], self._holders_of(op, [values[index]])
            flag: Flag = all(holder in ending and not takers[holder] for holder in holders)
            for holder in holders:
                if not isinstance(holder, Value) or holder not in ending:
                    carrier.lenders[holder] = None
                    continue
                carrier.rivals.update(dict.fromkeys(takers[holder]))
                if ending[holder] is not False:
                    same = self._is_surely(value, holder) or self._compare(op, value, holder)
                    flag = flag is True or logic.either(flag, logic.both(ending[holder], same))
                    ending[holder] = logic.both(ending[holder], logic.negated(same))
                    takers[holder].append(carrier)
            carrier.owns.update([flag] if isinstance(flag, bool) else [False, True])
            flags[index] = flag
        return flags

    def _is_surely(self, value: Value, holder: Value) -> bool:
        return self._bases.get(value, value) is holder or list(self._holders[value]) == [holder]

    def _compare(self, op: Operation, value: Value, holder: Value) -> Flag:
        if self._edits and any(map(self._origins.may_be_shifted, (value, holder))):
            raise op.error("passes one of several buffers, and after a 'memref.view' its address does not tell which")
        return self._logic.same_buffer(value, holder)

    def _free(self, ending: Mapping[Value, Flag]) -> None:
        for holder, flag in ending.items() if self._edits else ():
            free(holder, flag)

    def _with_flags(
        self, values: Sequence[Value], carriers: Mapping[int, Carrier], flags: Mapping[int, Flag]
    ) -> Iterator[list[Value]]:
        for index, value in enumerate(values):
            yield [value, flag_value(flags[index])] if index in flags and carriers[index].is_dynamic else [value]

    def _forward(self, op: Operation, carriers: Mapping[int, Carrier], ending: dict[Value, Flag]) -> None:
        with self._at(op):
            flags = self._pass(op, op.operands, carriers, ending)
            self._free(ending)
            if self._edits and flags:
                resize_operands(op, list(self._with_flags(op.operands, carriers, flags)))

    def _kept_at(self, block: Block) -> Holders:
        return self._holders_of(block[-1], self._timeline.live_in.get(block, ()))

    def _branch(self, op: Operation, owned: Mapping[Value, Flag]) -> None:
        branch = BranchLike.of(op)
        if branch is None:
            if owned or any(buffers_among(block.arguments) for block in op.successors):
                raise op.error("does not say what it passes to its successors, so buffers cannot be freed after it")
            return
        passed = {}
        for number, block in enumerate(op.successors):
            kept, values = self._kept_at(block), branch.successor_operands(number)
            ending = {holder: flag for holder, flag in owned.items() if holder not in kept}
            carriers = {i: self._carriers[x] for i, x in enumerate(self._arguments[block]) if is_buffer(x.type)}
            detour = Block() if len(op.successors) > 1 else None
            with self._at(op, detour):
                flags = self._pass(op, values, carriers, ending)
                self._free(ending)
            if not self._edits:
                continue
            with self._at(op):
                passed[number] = [x for group in self._with_flags(values, carriers, flags) for x in group]
            if detour is not None and detour.first_op is not None:
                assert block.region is not None
                detour.append(cf.BranchOp(block, passed[number], location=op.location))
                op.set_successor(number, block.region.insert(detour, op.block and op.block.next_block))
                passed[number] = []
        if passed:
            branch.update_successor_operands(passed)

    def _return(self, op: Operation, ending: dict[Value, Flag]) -> None:
        carriers = {index: self.results[index] for index, x in enumerate(op.operands) if is_buffer(x.type)}
        manual = {x: self._holders[x] for x in buffers_among(op.operands) if Elsewhere.MANUAL in self._holders[x]}
        for value, holders in manual.items():
            if len(holders) > 1:
                raise op.error("returns a buffer that the program frees itself in some cases, but not in all")
            # Whoever frees a buffer on other paths means to hand it over on this one.
            ending[base := self._bases.get(value, value)] = True
            self._holders[value] = {base: None}
        with self._at(op):
            flags = self._pass(op, op.operands, carriers, ending)
            self._free(ending)
        self._holders.update(manual)
        self.returns[op] = flags

    # Ops

    def _regions(self, op: Operation, lent: Mapping[Value, Flag], gone: Mapping[Value, Flag]) -> Walk:
        """`lent` are the holders that each region takes over, and `gone` those that the op's operands took."""
        for region in op.regions:
            local = dict(lent)
            for block in self._timeline.blocks[region]:
                owned = Owned(self._ends)
                owned.add(self._enter(op, block, local, gone))
                ops = [each for each in block if each in self._timeline.start]
                for inner in ops:
                    self._free_ended(inner, owned)
                    if inner.next_op is None and inner.has_trait(Terminator):
                        break
                    if inner.regions and FunctionLike.of(inner) is None:
                        yield from self._op_with_regions(inner, owned)
                    else:
                        self._op(inner, owned)
                    local.update({x: owned.flags[x] for x in inner.results if x in owned.flags})
                else:
                    with self._at(op, block):
                        self._free(owned.flags)
                    continue
                if inner.regions:
                    yield self._regions(inner, {}, {})
                self._leave(op, inner, owned.flags)

    def _enter(
        self, op: Operation, block: Block, local: dict[Value, Flag], gone: Mapping[Value, Flag]
    ) -> dict[Value, Flag]:
        """Define the block's arguments, and give what it owns. `local` has the holders of its region so far."""
        arguments = buffers_among(self._arguments[block])
        if block.is_entry:
            for argument in arguments:
                if op is self.function:
                    self._define(argument, {argument: None})
                elif argument not in self._carriers:
                    self._define(argument, self._holders_of(op, buffers_among(op.operands)) | {Elsewhere.OUTSIDE: None})
            local.update(self._receive_flow(arguments, gone))
            return dict(local)
        kept = {
            holder: local[holder] for holder in self._kept_at(block) if isinstance(holder, Value) and holder in local
        }
        for holder in kept:
            self._ends[holder] = 0
        for value in self._timeline.live_in.get(block, ()):
            self._keep_alive(value, block)
        ended = {x: False for each in arguments for x in self._carriers[each].lenders if x in local and x not in kept}
        received = self._receive_flow(arguments, ended)
        local.update(received)
        return kept | received

    def _leave(self, parent: Operation, op: Operation, owned: dict[Value, Flag]) -> None:
        if op.successors:
            self._branch(op, owned)
        elif parent is self.function:
            self._return(op, owned)
        else:
            carriers = self._forwards.get(op, {})
            others = buffers_among(x for index, x in enumerate(op.operands) if index not in carriers)
            holders = self._holders_of(op, others)
            if any(holder in owned for holder in holders) or (owned and op.regions and self._is_used_in(op, owned)):
                raise op.error("takes a buffer out of its region in a way that cannot be followed")
            self._leaving[parent].update(holders)
            self._forward(op, carriers, owned)

    def _is_used_in(self, op: Operation, owned: Mapping[Value, Flag]) -> bool:
        return any(self._timeline.start[op] < self._ends.get(holder, 0) < _END_OF_BLOCK for holder in owned)

    def _free_ended(self, op: Operation, owned: Owned) -> None:
        if ending := owned.take_ending(self._timeline.start[op] - 1):
            with self._at(op):
                self._free(ending)

    def _op_with_regions(self, op: Operation, owned: Owned) -> Walk:
        lent: dict[Value, Flag] = {}
        gone: dict[Value, Flag] = {}
        carriers, buffers = self._forwards.get(op, {}), buffers_among(op.operands)
        if op in self._slots and len(carriers) == len(buffers):
            if _runs_exactly_one_region(op):
                lent = owned.take_ending(self._timeline.end[op])
            else:
                ending = owned.take_ending(self._timeline.start[op])
                gone = {x: flag for x, flag in ending.items() if any(self._is_surely(each, x) for each in buffers)}
                owned.add({x: flag for x, flag in ending.items() if x not in gone})
        self._forward(op, carriers, dict(gone))
        yield self._regions(op, lent, gone)
        owned.add(self._receive_flow(op.results, lent | gone))
        for result in buffers_among(op.results):
            if result not in self._carriers:
                self._define(result, self._holders_of(op, buffers) | self._leaving[op] | {Elsewhere.OUTSIDE: None})

    def _op(self, op: Operation, owned: Owned) -> None:
        buffers, results = buffers_among(op.operands), buffers_among(op.results)
        if not buffers and not results:
            return
        if allocates(op):
            self._allocation(op, owned)
            return
        holders = self._holders_of(op, buffers)
        if isinstance(op, _LEAKS_ADDRESS) or effects_of(op) is None:
            self._extend(holders, _END_OF_BLOCK)
        sources = viewed(op) if results else None
        for result in results:
            self._define(result, self._holders_of(op, sources) if sources else holders | {Elsewhere.OUTSIDE: None})
            if sources and len(sources) == 1:
                self._bases[result] = self._bases.get(sources[0], sources[0])

    def _allocation(self, op: Operation, owned: Owned) -> None:
        """Define the results of an allocation or a call."""
        results = [result for result in op.results if is_buffer(result.type)]
        callee = self._callees.get(op)
        inputs: dict[Carrier, Value] = {callee.results[x.index] if callee else Carrier({True}): x for x in results}
        lent: dict[Holder, Iterable[Holder]] = {place: [place] for place in Elsewhere}
        for argument, operand in zip(callee.function.regions[0].arguments if callee else (), op.operands, strict=False):
            lent[argument] = self._holders.get(operand, ())
        lenders = {each: [holder for lender in each.lenders for holder in lent.get(lender, ())] for each in inputs}
        owning = self._receive(inputs, lenders)
        for carrier, result in inputs.items():
            if result in self._origins.manual:
                if carrier.lenders or carrier.rivals or any(carrier in other.rivals for other in inputs):
                    raise op.error("gives a buffer that the program frees, although others may hold it too")
                self._holders[result] = {Elsewhere.MANUAL: None}
                owning.pop(result, None)
        owned.add(owning)


def _knowledge(carriers: Iterable[Carrier]) -> int:
    return sum(carrier.size for carrier in carriers)


def _runs_exactly_one_region(op: Operation) -> bool:
    flow = RegionBranchLike.of(op)
    return flow is not None and chooses_one_region(op) and None not in flow.flow_targets(None, {})
