"""Sparse dataflow analysis, forward and backward, over a lattice that a subclass gives."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar, cast

from mlir_core import Attribute, Block, MLIRError, Operation, Region, Value
from mlir_core.support import counted
from mlir_transforms.analysis.flow import ControlFlow, Edge
from mlir_transforms.analysis.scopes import is_graph

State = TypeVar("State")

_MAX_CHANGES = 10_000
"""How often the state of one value may change."""
_WIDE = 32
"""An op with more operands and results than this is revisited last, and not after each change to one of them."""


class _Analysis(ABC, Generic[State]):
    """The solver. States that are only passed on follow links between values, so that no op is visited for them."""

    def __init__(self, root: Operation) -> None:
        self._flow = ControlFlow(root)
        self._states: dict[Value, State] = {}
        self._changes: Counter[Value] = Counter()
        self._links: dict[Value, list[Value]] = {}
        self._changed: deque[Value] = deque()
        self._pending: deque[Operation] = deque()
        self._postponed: deque[Operation] = deque()
        self._scheduled: set[Operation] = set()
        with root.context:
            self._start()
            self._solve()

    def state_of(self, value: Value) -> State | None:
        """The state of `value`, or `None` if none reached it."""
        return self._states.get(value)

    @abstractmethod
    def join(self, first: State, second: State) -> State:
        """Hook: a state that covers both. States are compared with `==`, never changed in place, and never `None`."""

    @abstractmethod
    def unknown(self, value: Value) -> State:
        """Hook: the state of a value that comes from, or goes to, somewhere that the analysis cannot follow."""

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def _visit(self, op: Operation) -> None: ...

    @abstractmethod
    def _notify(self, value: Value) -> None:
        """Schedule the ops that depend on the state of `value`, which has changed."""

    def _solve(self) -> None:
        changed, pending, postponed = self._changed, self._pending, self._postponed
        while changed or pending or postponed:
            if changed:
                value = changed.popleft()
                for target in self._links.get(value, ()):
                    self._update(target, self._states[value])
                self._notify(value)
            else:
                self._scheduled.discard(op := (pending or postponed).popleft())
                self._visit(op)

    def _update(self, value: Value, state: State | None) -> None:
        old = self._states.get(value)
        if state is None or state is old:
            return
        if old is not None:
            if (state := self.join(old, state)) == old:
                return
            self._changes[value] += 1
            if self._changes[value] > _MAX_CHANGES:
                message = f"{type(self).__name__} changed the state of a value {_MAX_CHANGES} times; let `join` widen"
                raise MLIRError(self._flow.root.diagnostic(message)).note("the value is defined here", value.location)
        self._states[value] = state
        self._changed.append(value)

    def _set_unknown(self, values: Iterable[Value]) -> None:
        for value in values:
            self._update(value, self.unknown(value))

    def _link(self, source: Value, target: Value) -> None:
        """From now on, the state of `target` covers that of `source`."""
        self._links.setdefault(source, []).append(target)
        self._update(target, self._states.get(source))

    def _revisit(self, op: Operation) -> None:
        if op not in self._scheduled:
            self._scheduled.add(op)
            (self._postponed if len(op.operands) + len(op.results) > _WIDE else self._pending).append(op)

    def _check_count(self, op: Operation, states: Sequence[object], count: int) -> None:
        if len(states) != count:
            raise op.error(f"needs {counted(count, 'state')}, but {type(self).__name__}.transfer gives {len(states)}")


class ForwardAnalysis(_Analysis[State]):
    """Finds a state for each value in `root` from the states of those that it is computed from.

    Constructing it runs it. Code counts as unreachable until control is shown to reach it, and its values have no
    state. All calls of a function share the states in it. The time is linear if each state changes only a few times.
    """

    @abstractmethod
    def transfer(self, op: Operation, operands: Sequence[State]) -> Sequence[State]:
        """Hook: the states of the results of `op`. It is not asked where a callee or the op's regions give them."""

    def constant(self, state: State) -> Attribute | None:
        """Hook: the constant that a value in this state equals, if any. Branches that it rules out are not taken."""
        return None

    def is_reachable(self, block: Block) -> bool:
        """Whether control may get to `block`."""
        return block in self._reached

    def _start(self) -> None:
        root = self._flow.root
        self._reached: set[Block] = set()
        self._followed: set[tuple[Operation, object]] = set()
        self._announced: set[Value] = set()
        self._readers: dict[Value, dict[Operation, None]] = {}
        """The ops to revisit when the state of a value next changes."""
        self._awaited: dict[Operation, int] = {}
        """How many operands of each op have no state yet. It is first visited when all have one."""
        owners = {root, *self._flow.ops}
        for op in self._flow.ops:
            for value in (operands := op.operands):
                if (source := value.defining_op) in self._awaited:
                    continue
                block = value.block
                is_outside = block is None or block.parent_op not in owners
                # Ops on a cycle would wait for each other.
                if is_outside or (source is not None and is_graph(cast("Region", cast("Block", block).region))):
                    self._set_unknown([value])
            self._awaited[op] = len(operands)
        self._follow(root)

    def _notify(self, value: Value) -> None:
        if value in self._announced:
            for op in self._readers.pop(value, ()):
                self._revisit(op)
            return
        self._announced.add(value)
        awaited = self._awaited
        for use in value.uses:
            if (op := use.op) in awaited:
                awaited[op] -= 1
                if not awaited[op] and op.block in self._reached:
                    self._pending.append(op)

    def _visit(self, op: Operation) -> None:
        if op.results and not self._flow.gives_results(op):
            states = self.transfer(op, [self._read(op, value) for value in op.operands])
            self._check_count(op, states, len(op.results))
            for result, state in zip(op.results, states, strict=True):
                self._update(result, state)
        self._follow(op)

    def _read(self, op: Operation, value: Value) -> State:
        self._readers.setdefault(value, {})[op] = None
        return self._states[value]

    def _follow(self, op: Operation) -> None:
        for edge in self._flow.edges(op, _KnownConstants(self, op)):
            if (op, edge.key) in self._followed:
                continue
            self._followed.add((op, edge.key))
            self._set_unknown(edge.unknown)
            for value, input in zip(edge.values, edge.inputs, strict=True):
                if value.type is input.type:
                    self._link(value, input)
                else:
                    self._set_unknown([input])
            if edge.block is not None and edge.block not in self._reached:
                self._reached.add(edge.block)
                self._pending += [inner for inner in edge.block if not self._awaited[inner]]


class _KnownConstants(Mapping[Value, Attribute], Generic[State]):
    """The constants, as the hooks of one op see them. The op is revisited when one that they asked for changes."""

    def __init__(self, analysis: ForwardAnalysis[State], op: Operation) -> None:
        self._analysis, self._op = analysis, op

    def __getitem__(self, value: Value) -> Attribute:
        if (constant := self._analysis.constant(self._analysis._read(self._op, value))) is None:
            raise KeyError(value)
        return constant

    def __iter__(self) -> Iterator[Value]:
        return (value for value in self._analysis._states if value in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return True  # Counting would take a pass over all values.


class BackwardAnalysis(_Analysis[State]):
    """Finds a state for each value in `root` from what its uses demand of it. A value with no demand has no state.

    Constructing it runs it. All code counts as reachable, and all calls of a function share the states in it. The time
    is linear if each state changes only a few times.
    """

    @abstractmethod
    def transfer(self, op: Operation, results: Sequence[State | None]) -> Sequence[State | None]:
        """Hook: what `op` demands of each operand, with `None` for nothing.

        The answer is ignored for an operand that is passed on to a block, a region, a callee or a caller.
        """

    def _start(self) -> None:
        flow = self._flow
        self._own: dict[Operation, Sequence[int]] = {}
        """The operands that each op uses itself, for the ops that have any."""
        for op in reversed(flow.ops):
            edges = flow.edges(op, {})
            for edge in edges:
                for value, input in zip(edge.values, edge.inputs, strict=True):
                    self._link(input, value)
            if own := _own_operands(op, edges) if edges else range(len(op.operands)):
                self._own[op] = own
                self._revisit(op)
        for function, returned in flow.returned.items():
            if function not in flow.hidden:
                self._set_unknown(returned)
        inside = set(flow.ops)
        blocks = [block for op in (flow.root, *flow.ops) for region in op.regions for block in region]
        values: list[Value] = [result for op in flow.ops for result in op.results]
        values += [argument for block in blocks for argument in block.arguments]
        # An op that was detached, or built and never inserted, may be used for anything.
        self._set_unknown([value for value in values if not inside.issuperset([use.op for use in value.uses])])

    def _notify(self, value: Value) -> None:
        if (op := value.defining_op) in self._own:
            self._revisit(op)

    def _visit(self, op: Operation) -> None:
        operands, states = op.operands, self.transfer(op, [self._states.get(result) for result in op.results])
        self._check_count(op, states, len(operands))
        for index in self._own[op]:
            self._update(operands[index], states[index])


def _own_operands(op: Operation, edges: list[Edge]) -> list[int]:
    """The positions of the operands that no edge passes on. Of equal values, a branch passes on the last."""
    forwarded = {index for edge in edges for index in edge.forwarded or ()}
    unplaced = Counter([value for edge in edges if edge.forwarded is None for value in edge.values])
    own = []
    for index, value in reversed(list(enumerate(op.operands))):
        if index in forwarded:
            continue
        if unplaced[value]:
            unplaced[value] -= 1
        else:
            own.append(index)
    return own
