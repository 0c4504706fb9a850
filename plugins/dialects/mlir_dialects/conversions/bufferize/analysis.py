"""Which writes can be done in place.

One pass in program order gives each tensor a `Place`, and notes its reads with the storage there. A write is in place
unless a read that is still to come would see it. What enters an argument or a result of control flow, and may be
written from there, counts as written on the way in. So a loop's body is looked at only once.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from heapq import heappush
from itertools import count, islice

from mlir_core import Block, BranchLike, Operation, Value
from mlir_dialects.conversions.bufferize.buffers import is_tensor
from mlir_dialects.conversions.bufferize.flow import Slot, chooses_one_region, invariants, slots_of
from mlir_dialects.conversions.bufferize.interface import (
    Access,
    Bufferizable,
    Contents,
    Contribute,
    GiveAway,
    Measure,
    Read,
    Share,
    Update,
    View,
)
from mlir_dialects.conversions.bufferize.storage import PendingRead, Place, Scope, Storage
from mlir_dialects.conversions.bufferize.timeline import Timeline, Walk, run

_MOST_READS = 256
"""A write with more reads and sharers than this to rule out gets a copy, which keeps the time linear."""

_READ = Read()


class Analysis:
    """The copies that the ops inside `root` need. `model_of` gives the model of an op that is not control flow."""

    def __init__(self, root: Operation, model_of: Callable[[Operation, bool], Bufferizable | None]) -> None:
        self.timeline = Timeline(root, is_tensor)
        self.models: dict[Operation, Bufferizable] = {}
        self.slots: dict[Operation, list[Slot]] = {}
        self.copies: dict[Operation, dict[int | tuple[int, int], bool]] = defaultdict(dict)
        """The operands that get a new buffer, and whether it needs their elements. A branch's go by successor."""
        self.idle: dict[Operation, int] = {}
        """The ops that would copy memory onto itself, with the operand that they update."""
        self.tied: set[Slot] = set()
        """The slots that always hold the same memory."""
        self.accesses: dict[Operation, dict[int, Access]] = {}
        self._written: set[Value] = set()
        self._places: dict[Value, Place] = {}
        self._undefined: set[Value] = set()
        self._scope = Scope(-1)
        self._block = Block()
        self._skipped: list[range] = []
        self._serial = count()
        self._describe(model_of)
        run(self._regions(root, [], {}))

    # What the ops do

    def _describe(self, model_of: Callable[[Operation, bool], Bufferizable | None]) -> None:
        forwarded: dict[tuple[Operation, int], Slot] = {}
        received: set[Value] = set()
        for op in self.timeline.start:
            slots = slots_of(op, is_tensor)
            forwarded.update({source: slot for slot in slots for source in slot.sources})
            received.update(input for slot in slots for input in slot.inputs)
            operands = [index for index, type in enumerate(op.operand_types) if is_tensor(type)]
            arguments = [x for region in op.regions if region for x in region.arguments]
            defined = [x for x in (*op.results, *arguments) if is_tensor(x.type)]
            is_flow = received.issuperset(defined) and all((op, index) in forwarded for index in operands)
            if op.successors and BranchLike.of(op) is not None:
                self._written.update(op.operands[index] for index in operands)
            elif (model := model_of(op, not is_flow)) is not None:
                self.models[op] = model
                stated = model.accesses()
                self.accesses[op] = {index: stated.get(index, _READ) for index in operands}
                for slot in slots:
                    for source in slot.sources:
                        del forwarded[source]
            elif slots:
                self.slots[op] = slots
        self._find_written()
        for (op, index), slot in forwarded.items():
            self.accesses.setdefault(op, {})[index] = Update() if self._is_written(slot) else _READ

    def _find_written(self) -> None:
        """Mark the tensors through which, or through whose views and successors, some op would like to write."""
        feeds: dict[Value, list[Value]] = defaultdict(list)
        for op, accesses in self.accesses.items():
            for index, access in accesses.items():
                if isinstance(access, Update | GiveAway):
                    self._written.add(op.operands[index])
                elif isinstance(access, View):
                    feeds[access.result].append(op.operands[index])
        for slots in self.slots.values():
            for slot in slots:
                for input in slot.inputs:
                    feeds[input] += slot.values
        pending = list(self._written)
        while pending:
            for value in feeds.pop(pending.pop(), ()):
                self._written.add(value)
                pending.append(value)

    def _is_written(self, slot: Slot) -> bool:
        return not self._written.isdisjoint(slot.inputs)

    # Places and reads

    def _fresh(self, is_writable: bool = True) -> Place:
        return Place(Storage(self._scope, is_writable))

    def _place(self, op: Operation, value: Value) -> Place:
        if (place := self._places.get(value)) is None:
            raise op.error("cannot be bufferized, because it uses a tensor before that is defined")
        return place

    def _define(self, value: Value, place: Place, is_undefined: bool = False) -> None:
        self._places[value] = place
        if is_undefined:
            self._undefined.add(value)
        self._expect_reads(value)

    def _expect_reads(self, value: Value) -> None:
        place, block = self._places[value], self._block

        def expect(time: int, operand: int | None, seen: Place, hole: Place | None = None) -> None:
            heappush(place.storage.reads, PendingRead(time, next(self._serial), operand, seen, hole))

        if self.timeline.outlives(value, block):
            expect(self.timeline.start[block[-1]], None, place)
        for time, op, index in () if value in self._undefined else self.timeline.uses(value, block):
            match self.accesses.get(op, {}).get(index):
                case Measure() | Contribute() | Update(reads=False, part=None):
                    pass
                case Update(reads=False, part=part):
                    expect(time, index, place, place.view(part))
                case View(part=part):
                    expect(time, index, place.view(part))
                case _:
                    expect(time, index, place)

    def _readers(self, op: Operation, written: Place) -> set[int] | None:
        """The operands by which `op` itself would see a write. `None` if others would, or it is not allowed."""
        storage, now = written.storage, self.timeline.start[op]
        if not storage.is_writable or storage.scope is not self._scope:
            return None
        own, budget = set(), _MOST_READS
        for member in storage.family():
            reads = member.reads_from(now)
            budget -= 1 + len(member.sharers)
            if member.has_escaped or budget < 0:
                return None
            for read in reads:
                if (budget := budget - (read.time != now)) < 0:
                    return None
                if member is storage and not read.sees(written):
                    continue
                if read.time == now and read.operand is not None:
                    own.add(read.operand)
                elif not any(read.time in times for times in self._skipped):
                    return None
        return own

    # Ops

    def _copy(self, op: Operation, key: int | tuple[int, int], value: Value, needs_elements: bool = True) -> Place:
        self.copies[op][key] = needs_elements and value not in self._undefined
        return self._fresh()

    def _operands(self, op: Operation) -> dict[int, Place]:
        """Decide on each write of `op`, and give where each of its tensors is when it starts."""
        accesses, operands = self.accesses.get(op, {}), op.operands
        places = {index: self._place(op, operands[index]) for index in accesses}
        claimed: dict[Storage, list[Place]] = defaultdict(list)
        for index, access in accesses.items():
            if isinstance(access, Contribute):
                self._contribute(op, index, access, places)
            if not isinstance(access, Update | GiveAway):
                continue
            update = access if isinstance(access, Update) else Update()
            place = places[index]
            written = place.view(update.part)
            if update.source is not None and places[update.source] == written:
                self.idle[op] = index
                continue
            readers = self._readers(op, written)
            in_the_way = readers and {
                other
                for other in readers
                if not isinstance(accesses[other], Update | GiveAway)
                and not (other in update.in_step and places[other] == written)
            }
            if update.source is not None and update.part is not None and in_the_way == {update.source}:
                places[update.source], in_the_way = self._copy(op, update.source, operands[update.source]), None
            if readers is None or in_the_way or any(map(place.overlaps, claimed[place.storage])):
                places[index] = self._copy(op, index, operands[index], update.reads or update.part is not None)
            else:
                claimed[place.storage].append(place)
        return places

    def _contribute(self, op: Operation, index: int, access: Contribute, places: Mapping[int, Place]) -> None:
        source, scope = places[access.source], places[index].storage.scope
        if source == places[index].view(access.part):
            self.idle[op] = index
        elif any(storage is source.storage or storage.sharers or storage.has_escaped for storage in scope.shared):
            self._copy(op, access.source, op.operands[access.source])

    def _results(self, op: Operation, model: Bufferizable, places: Mapping[int, Place]) -> None:
        shared: dict[Value, Place] = {}
        for index, access in self.accesses[op].items():
            place = places[index]
            match access:
                case Update(result=Value() as result):
                    self._define(result, place)
                case View(result, part, keeps_indices):
                    step = part or (None if keeps_indices else object())
                    self._define(result, place.view(step), op.operands[index] in self._undefined)
                case Share(result=Value() as result):
                    place.storage.sharers.append(shared.setdefault(result, self._fresh(False)).storage)
                case Share() | GiveAway():
                    place.storage.has_escaped = True
        for result, place in shared.items():
            self._define(result, place)
        for result in op.results:
            if is_tensor(result.type) and result not in self._places:
                self._define_new(result, model.contents(result))

    def _define_new(self, value: Value, contents: Contents) -> None:
        self._define(value, self._fresh(contents is not Contents.READ_ONLY), contents is Contents.UNDEFINED)

    # Control flow

    def _regions(self, op: Operation, slots: Collection[Slot], passed: dict[Operation, dict[int, Place]]) -> Walk:
        scope, block, is_choice = self._scope, self._block, chooses_one_region(op)
        written = {input for slot in slots if self._is_written(slot) for input in slot.inputs}
        shared = {access.argument for access in self.accesses.get(op, {}).values() if isinstance(access, Update)}
        for region in op.regions:
            if is_choice:
                self._skipped.append(range(self.timeline.end[region], self.timeline.end[op]))
            else:
                self._scope = Scope(self.timeline.start.get(op, -1))
            for current in self.timeline.blocks[region]:
                self._block = current
                self._enter_block(op, written | shared, shared)
                for inner in current:
                    if inner.successors:
                        self._branch(inner)
                    places = self._operands(inner)
                    if inner.regions:
                        nested = {inner: places}
                        yield self._regions(inner, self.slots.get(inner, ()), nested)
                        self._join(inner, nested)
                    if inner in self.models:
                        self._results(inner, self.models[inner], places)
                    elif places and inner.next_op is None:
                        passed[inner] = places
            if is_choice:
                self._skipped.pop()
        self._scope, self._block = scope, block

    def _enter_block(self, op: Operation, writable: Collection[Value | None], shared: Collection[Value | None]) -> None:
        block, model = self._block, self.models.get(op)
        for value in self.timeline.live_in.get(block, ()):
            self._expect_reads(value)
        for argument in block.arguments:
            if not is_tensor(argument.type):
                continue
            if argument in writable or not block.is_entry:
                self._define_new(argument, Contents.WRITABLE)
            else:
                self._define_new(argument, model.contents(argument) if model else Contents.READ_ONLY)
            if argument in shared:
                self._scope.shared.append(self._places[argument].storage)

    def _branch(self, op: Operation) -> None:
        """A block's arguments have their buffers to themselves."""
        branch = BranchLike.of(op)
        for number, successor in enumerate(op.successors):
            if not any(map(is_tensor, successor.argument_types)):
                continue
            if branch is None:
                raise op.error("cannot be bufferized, because it does not say what it passes to its successors")
            busy = {self._places[value].storage for value in self.timeline.live_in.get(successor, ())}
            for position, value in enumerate(branch.successor_operands(number)):
                if not is_tensor(value.type):
                    continue
                storage = self._place(op, value).storage
                family = list(islice(storage.family(), _MOST_READS))
                is_free = len(family) < _MOST_READS and not any(each.has_escaped or each in busy for each in family)
                if is_free and storage.is_writable and storage.scope is self._scope:
                    busy.add(storage)
                else:
                    self._copy(op, (number, position), value)

    def _join(self, op: Operation, passed: Mapping[Operation, Mapping[int, Place]]) -> None:
        """Give places to the results of control flow, from those that its edges pass."""
        slots = self.slots.get(op, ())
        incoming = {slot: [passed[source][index] for source, index in slot.sources] for slot in slots}
        inner = {self._places[argument]: slot for slot in slots for argument in slot.arguments}
        tied: dict[Slot, Place] = invariants(
            {
                slot: [inner.get(place) or (place if self._is_outside(place, op) else None) for place in places]
                for slot, places in incoming.items()
            }
        )
        self.tied.update(tied)
        may_leak = len(tied) < len(slots) or any(place.storage.has_escaped for place in inner)
        for slot, places in incoming.items():
            is_written = self._is_written(slot)
            joined = tied.get(slot) or self._fresh(is_written)
            for place in places if may_leak else ():
                place.storage.sharers += [self._places[argument].storage for argument in slot.arguments]
                if slot not in tied and is_written:
                    place.storage.has_escaped = True
                elif slot not in tied:
                    place.storage.sharers.append(joined.storage)
            for result in slot.results:
                self._define(result, joined)

    def _is_outside(self, place: Place, op: Operation) -> bool:
        return place.storage.scope.start < self.timeline.start[op]
