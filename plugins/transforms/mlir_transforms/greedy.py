"""The greedy driver: erase, fold and rewrite until nothing changes.

The order of its visits decides the order of the constants in the result, which agrees with `mlir-opt`'s.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from mlir_core import (
    Attribute,
    Block,
    InsertionPoint,
    IsolatedFromAbove,
    MLIRError,
    Operation,
    Pattern,
    PatternSet,
    Region,
    RewriteListener,
    Rewriter,
    Severity,
    Type,
    Value,
    counted,
    fold,
    materialize,
)
from mlir_transforms.constants import ConstantPool
from mlir_transforms.deadness import Deadness
from mlir_transforms.regions import erase_unreachable_blocks, simplify_regions

RegionSimplification = Literal["disabled", "normal", "aggressive"]

_BASE_BUDGET, _BUDGET_PER_OP = 10_000, 20
_REMEMBERED_REWRITES = 100
_REACH = 3
"""How many uses away from a change a pure op is still tried again in the next iteration."""


def apply_patterns(
    op: Operation,
    patterns: Iterable[Pattern | Callable[..., Any]] = (),
    *,
    top_down: bool = True,
    region_simplify: RegionSimplification = "normal",
    max_iterations: int | None = 10,
    max_rewrites: int | None = None,
    must_converge: bool = False,
    listeners: Iterable[RewriteListener] = (),
) -> bool:
    """Erase dead ops, fold, and apply `patterns` to all that is inside `op`. Says whether that came to rest.

    An iteration merges and hoists constants, visits each op, revisits those next to a change, and simplifies regions.
    It applies patterns at most `max_rewrites` times. The driver gives up after `max_iterations`, or after 10,000
    rewrites and 20 more for each op. It then warns, naming what still fired; with `must_converge` it raises.
    """
    converged = True
    listeners = list(listeners)
    patterns = patterns if isinstance(patterns, PatternSet) else PatternSet(patterns)
    for region in op.regions:
        if not region:
            continue
        driver = _Driver(op, region, patterns, listeners)
        if (limit := driver.run(top_down, region_simplify, max_iterations, max_rewrites)) is None:
            continue
        converged = False
        message = f"rewriting did not come to rest within {limit}"
        if firing := sorted(set(driver.recent)):
            message += f"; still firing: {', '.join(firing)}"
        if must_converge:
            raise MLIRError(op.diagnostic(message))
        op.context.diagnostics.emit(op.diagnostic(message, Severity.WARNING))
    return converged


class _Plan(NamedTuple):
    """What there is to try on the ops of one class."""

    is_removable: bool | None
    fold_name: str | None
    """`None` if the ops do not fold."""
    patterns: tuple[Pattern, ...]


class _Driver(RewriteListener):
    """Rewrites one region."""

    def __init__(self, root: Operation, scope: Region, patterns: PatternSet, listeners: list[RewriteListener]) -> None:
        self.recent: deque[str] = deque(maxlen=_REMEMBERED_REWRITES)
        self._root, self._scope, self._patterns = root, scope, patterns
        self._rewriter = Rewriter(InsertionPoint(scope.entry), listeners=[self, *listeners])
        self._sweeper = Rewriter(InsertionPoint(scope.entry), listeners=listeners)
        """For edits that the driver need not be told of."""
        self._deadness = Deadness()
        self._plans: dict[type, _Plan] = {}
        self._worklist: dict[Operation, None] = {}
        """A stack in which an op stands at most once."""
        self._known: set[Operation] = set()
        self._resting: set[Operation] = set()
        """Pure ops without regions on which nothing fired, and near which nothing has changed since."""
        self._has_branches = False
        self._surroundings: dict[Block, dict[Operation, None]] = {}
        self._unsettled: set[Operation | None] = {None}
        """The scope's own ops in which something has changed since the last seeding; `None` for the scope itself."""
        self._constants: dict[tuple[object, ...], Operation | None] = {}
        self._budget = 0

    def run(
        self, top_down: bool, level: RegionSimplification, max_iterations: int | None, max_rewrites: int | None
    ) -> str | None:
        """Iterate, and describe the limit that was hit, if any."""
        iterations = budget = 0
        simplified = True
        while iterations != max_iterations:
            self.recent.clear()
            merged = self._seed(top_down)
            if not iterations:
                self._budget = budget = _BASE_BUDGET + _BUDGET_PER_OP * len(self._worklist)
            iterations += 1
            if changed := self._has_branches and erase_unreachable_blocks(self._scope, self._rewriter):
                self._unsettled.add(None)
            changed |= self._drain(max_rewrites)
            if self._worklist:
                self._unsettled.add(None)
            if self._budget <= 0:
                return counted(budget, "rewrite")
            if level != "disabled" and (changed or simplified or (merged and level == "aggressive")):
                simplified = simplify_regions(
                    self._scope, self._sweeper, merge_blocks=level == "aggressive", deadness=self._deadness
                )
                changed |= simplified
                if simplified:
                    self._unsettled.add(None)
            if not changed:
                return None
        return counted(iterations, "iteration")

    def _seed(self, top_down: bool) -> bool:
        """Put the ops on the worklist, and say whether constants were merged on the way.

        An isolated op, such as a function, is not entered again once an iteration has changed nothing in or beside it.
        """
        worklist, scope, unsettled = self._worklist, self._scope, self._unsettled.copy()
        worklist.clear()
        self._surroundings.clear()
        self._has_branches = False
        pool, merged = ConstantPool(self._root, self._rewriter), False

        def visit(region: Region) -> None:
            nonlocal merged
            self._has_branches |= len(region) > 1
            may_skip = region is scope and None not in unsettled
            for block in region:
                op = block.first_op
                while op is not None:
                    following = op.next_op
                    if op.definition.is_constant and not pool.adopt(op):
                        merged = True
                    elif not op.regions or (may_skip and op not in unsettled and op.has_trait(IsolatedFromAbove)):
                        worklist[op] = None
                    else:
                        if top_down:
                            worklist[op] = None
                        for inner in op.regions:
                            visit(inner)
                        worklist[op] = None
                    op = following

        visit(scope)
        self._surroundings.clear()
        self._unsettled.clear()
        self._known = set(worklist)
        for op in {type(op): op for op in worklist}.values():
            self._patterns.for_class(type(op))  # A set that loads on demand gets to see all classes first.
        if top_down:
            self._worklist = dict.fromkeys(reversed(worklist))
        return merged

    def _plan(self, op: Operation) -> _Plan:
        cls, definition = type(op), op.definition
        if cls not in self._plans:
            fold_name = f"the fold of '{op.name}'" if definition.fold_hooks and not definition.is_constant else None
            self._plans[cls] = _Plan(self._deadness.settled(op), fold_name, self._patterns.for_class(cls))
        return self._plans[cls]

    def _drain(self, max_rewrites: int | None) -> bool:
        worklist, plans, rewriter = self._worklist, self._plans, self._rewriter
        resting = self._resting
        changed, rewrites = False, 0
        while worklist and rewrites != max_rewrites and self._budget > 0:
            op = worklist.popitem()[0]
            if op.is_erased or (op in resting and op.is_used):
                continue
            is_removable, folds, patterns = plans.get(type(op)) or self._plan(op)
            if is_removable is not False and not op.is_used and (is_removable or self._deadness.is_removable(op)):
                self._erase_dead(op)
                changed = True
                continue
            name = None
            if folds and (folded := fold(op)) is not None:
                name = self._apply_fold(op, folded)
            if name is None and patterns:
                rewriter.focus(op)
                block = rewriter.point.block
                for pattern in patterns:
                    if pattern.apply(op, rewriter):
                        name = pattern.name
                        rewrites += 1
                        self._surroundings.clear()
                        if not block.is_erased:
                            self._note_change(block)
                        break
            if name is not None:
                self.recent.append(name)
                self._budget -= 1
                changed = True
            elif is_removable and not op.regions:
                resting.add(op)
        return changed

    def _erase_dead(self, op: Operation) -> None:
        """Erase `op` and the plain ops that die with it, and only then revisit what is around them."""
        if op.regions:
            self._rewriter.erase(op)
            return
        self._note_change(op.block)
        erase, plans, known = self._sweeper.erase, self._plans, self._known
        doomed = [op]
        survivors: dict[Operation, Value] = {}
        while doomed:
            op = doomed.pop()
            operands = op.operands
            erase(op)
            for value in operands:
                source = value.defining_op
                if source is None or source not in known:
                    continue
                if source.is_used or source.regions or not (plans.get(type(source)) or self._plan(source))[0]:
                    survivors[source] = value
                else:
                    known.remove(source)
                    survivors.pop(source, None)
                    doomed.append(source)
        for source, value in survivors.items():
            if value.has_at_most_one_user():
                self._add(source)

    def _apply_fold(self, op: Operation, folded: Sequence[Value | Attribute]) -> str | None:
        """Give the fold's name, or `None` if no dialect can make one of its constants."""
        name = self._plans[type(op)].fold_name
        if not folded:
            self._rewriter.modified(op)
            return name
        if len(folded) != len(op.results):
            raise op.error(f"has {counted(len(op.results), 'result')}, but its fold gives {len(folded)}")
        values, constants = [], []
        for index, answer in enumerate(folded):
            if isinstance(answer, Attribute):
                if (constant := self._materialize(answer, op.results[index].type, op)) is None:
                    return None
                constants.append(constant)
                answer = constant.results[0]
            values.append(answer)
        if constants:
            self._rewriter.focus(op)
        for constant in constants:
            self._rewriter.insert(constant)
        self._rewriter.replace(op, values)
        return name

    def _materialize(self, value: Attribute, type: Type, origin: Operation) -> Operation | None:
        """Folds give the same few constants again and again, and copying one is quicker than building it."""
        key = origin.dialect, value, type
        if (model := self._constants.get(key)) is None:
            model = self._constants[key] = materialize(value, type, origin)
        return model and (model.clone() if model.regions else model.create_like())

    def _add(self, op: Operation) -> None:
        """Revisit `op` and, before it, the ops around it; but nothing outside the scope."""
        if self._resting:
            self._wake(op, _REACH)
        if (around := self._note_change(op.block)) is not None:
            self._worklist[op] = None
            if around:
                self._worklist.update(around)

    def _wake(self, op: Operation, reach: int) -> None:
        resting = self._resting
        resting.discard(op)
        if not reach:
            return
        values: Sequence[Value] = op.results
        if op.regions:
            values = [*values, *[argument for region in op.regions for argument in region.arguments]]
        for value in values:
            for use in value.uses:
                if use.op in resting:
                    self._wake(use.op, reach - 1)

    def _note_change(self, block: Block | None) -> dict[Operation, None] | None:
        """Unsettle what holds `block`. Gives the ops around it that are worth a visit, or `None` outside the scope."""
        if block is None:
            return None
        if (around := self._surroundings.get(block)) is not None:
            return around
        around, current, owner = {}, block, None
        while current.region is not self._scope:
            owner = current.parent_op
            if owner is None or owner.block is None:
                return None
            if self._plan(owner) != (False, None, ()):
                around[owner] = None
            current = owner.block
        self._surroundings[block] = around
        self._unsettled.add(owner)
        return around

    def op_inserted(self, op: Operation) -> None:
        self._add(op)
        self._known.add(op)
        if op.regions:
            for inner in op.walk():
                if inner not in self._known:
                    self._known.add(inner)
                    self._add(inner)

    def op_modified(self, op: Operation) -> None:
        self._add(op)

    def op_erased(self, op: Operation) -> None:
        # What is left with one user or none may now be dead, or match a pattern that wants a sole user.
        for value in op.operands:
            if value.has_at_most_one_user(op) and (source := value.defining_op) is not None:
                self._add(source)
        self._note_change(op.block)
        self._worklist.pop(op, None)
