"""The greedy driver: erase, fold and rewrite until nothing changes.

The order of its visits decides the order of the constants in the result, which agrees with `mlir-opt`'s.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from mlir_core import (
    Block,
    InsertionPoint,
    MLIRError,
    Operation,
    Pattern,
    PatternSet,
    RewriteListener,
    Rewriter,
    Severity,
    Value,
    with_stack_room,
)
from mlir_core.rewrite import has_fold, try_fold
from mlir_core.support import counted
from mlir_transforms.analysis.effects import SideEffectAnalysis
from mlir_transforms.debug.statistics import Statistic
from mlir_transforms.debug.tracing import traced_fold, traced_patterns
from mlir_transforms.drivers.constant_pool import ConstantPool
from mlir_transforms.drivers.regions import erase_unreachable_blocks, simplify_regions

RegionSimplification = Literal["disabled", "normal", "aggressive"]

_BASE_BUDGET, _BUDGET_PER_OP = 10_000, 20
_REMEMBERED_REWRITES = 100
_NEARBY_LEVELS = 8
"""How many levels of nesting around a change are revisited at once. The next iteration visits the others."""
_LONG_CHAIN = 8
_WIDE = 32
"""An op with more parts than this is revisited once the others are done, and not after each change in or near it."""

_FOLDED = Statistic("num-folded", "ops folded")
_REWRITTEN = Statistic("num-rewritten", "patterns applied")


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
    """Erase dead ops, fold, and apply `patterns` to all that is inside `op`. Returns whether that converged.

    An iteration merges and hoists constants, visits each op, revisits those next to a change, and simplifies regions.
    It applies patterns at most `max_rewrites` times. The driver gives up after `max_iterations`, or after 10,000
    rewrites and 20 more for each op. It then warns, naming what still fired; with `must_converge` it raises.
    """
    listeners = list(listeners)
    patterns = patterns if isinstance(patterns, PatternSet) else PatternSet(patterns)
    driver = _Driver(op, patterns, listeners)
    with op.context:
        limit = driver.run(top_down, region_simplify, max_iterations, max_rewrites)
    _FOLDED.add(driver.folds)
    _REWRITTEN.add(driver.rewrites)
    if limit is None:
        return True
    message = f"rewriting did not come to rest within {limit}"
    if firing := sorted(set(driver.recent)):
        message += f"; still firing: {', '.join(firing)}"
    if must_converge:
        raise MLIRError(op.diagnostic(message))
    op.context.diagnostics.emit(op.diagnostic(message, Severity.WARNING))
    return False


def _is_little_used(value: Value, besides: Operation | None = None) -> bool:
    """Whether at most one op, not counting `besides`, uses `value`, and so seldom that it is quick to tell."""
    if value.has_one_use:
        return True
    user, count = None, 0
    for use in value.iter_uses():
        if use.op is not besides:
            if count == _WIDE or (count and use.op is not user):
                return False
            user, count = use.op, count + 1
    return True


def _is_variadic(op: Operation) -> bool:
    return op.dialect is None or any(field.is_variadic for field in op.definition.fields.values())


class _Plan(NamedTuple):
    """What there is to try on the ops of one class."""

    would_be_dead: bool | None
    fold_name: str | None
    """`None` if the ops do not fold."""
    patterns: tuple[Pattern, ...]
    may_be_wide: bool


class _Driver(RewriteListener):
    """Rewrites all inside one op. A pattern may look anywhere, so it rests only after a whole iteration did nothing."""

    def __init__(self, root: Operation, patterns: PatternSet, listeners: list[RewriteListener]) -> None:
        self.recent: deque[str] = deque(maxlen=_REMEMBERED_REWRITES)
        self.folds = self.rewrites = 0
        self._root, self._patterns = root, patterns
        start = next((region.entry for region in root.regions if region), None) or Block()
        self._rewriter = Rewriter(InsertionPoint(start), listeners=[self, *listeners])
        self._rewriter.try_fold = traced_fold(try_fold)
        self._sweeper = Rewriter(InsertionPoint(start), listeners=listeners)
        """For edits that the driver need not be told of."""
        self._effects = SideEffectAnalysis()
        self._plans: dict[type, _Plan] = {}
        self._worklist: dict[Operation, None] = {}
        """A stack in which an op stands at most once."""
        self._known: set[Operation] = set()
        """The ops that are known to be inside the root."""
        self._has_branches = False
        self._surroundings: dict[Block, dict[Operation, None]] = {}
        self._edited: set[Operation | None] = set()
        """The ops with edits inside that `_effects` has yet to be told of. It is seldom asked, and edits are many."""
        self._budget = 0

    def run(
        self, top_down: bool, level: RegionSimplification, max_iterations: int | None, max_rewrites: int | None
    ) -> str | None:
        """Iterate, and describe the limit that was hit, if any."""
        iterations = budget = 0
        simplified, regions = True, self._root.regions
        while iterations != max_iterations:
            self.recent.clear()
            merged = self._seed(top_down)
            if not iterations:
                self._budget = budget = _BASE_BUDGET + _BUDGET_PER_OP * len(self._worklist)
            iterations += 1
            changed = False
            for region in regions if self._has_branches else ():
                changed |= erase_unreachable_blocks(region, self._rewriter)
            changed |= self._drain(max_rewrites)
            if self._budget <= 0:
                return counted(budget, "rewrite")
            if level != "disabled" and (changed or simplified or (merged and level == "aggressive")):
                simplified = False
                for region in regions:
                    simplified |= simplify_regions(region, self._sweeper, merge_blocks=level == "aggressive")
                changed |= simplified
            if not changed:  # Ops still wait only if no rewrite is allowed.
                return counted(0, "rewrite") if self._worklist else None
        return counted(iterations, "iteration")

    def _seed(self, top_down: bool) -> bool:
        """Put the ops on the worklist, and say whether constants were merged on the way."""
        worklist = self._worklist
        worklist.clear()
        self._surroundings.clear()
        self._has_branches = False
        self._effects = SideEffectAnalysis()
        self._edited.clear()
        pool, merged = ConstantPool(self._root, self._rewriter), False

        def visit(owner: Operation) -> None:
            nonlocal merged
            self._known.add(owner)
            for region in owner.regions:
                self._has_branches |= len(region) > 1
                for block in region:
                    op = block.first_op
                    while op is not None:
                        following = op.next_op
                        if op.definition.is_constant and not pool.adopt(op):
                            merged = True
                        elif op.regions:
                            if top_down:
                                worklist[op] = None
                            with_stack_room(visit, op)
                            worklist[op] = None
                        else:
                            worklist[op] = None
                        op = following

        visit(self._root)
        self._surroundings.clear()
        self._known = set(worklist)
        for cls in dict.fromkeys(map(type, worklist)):
            if cls not in self._plans:
                self._patterns.for_class(cls)  # A set that loads on demand gets to see all classes first.
        if top_down:
            self._worklist = dict.fromkeys(reversed(worklist))
            worklist.clear()  # `visit` refers to itself, and would keep all these ops alive.
        return merged

    def _plan(self, op: Operation) -> _Plan:
        cls, definition = type(op), op.definition
        if cls not in self._plans:
            fold_name = f"the fold of '{op.name}'" if has_fold(op) and not definition.is_constant else None
            patterns = traced_patterns(self._patterns.for_class(cls))
            self._plans[cls] = _Plan(self._effects.class_would_be_dead(op), fold_name, patterns, _is_variadic(op))
        return self._plans[cls]

    def _drain(self, max_rewrites: int | None) -> bool:
        worklist, plans, rewriter = self._worklist, self._plans, self._rewriter
        changed, rewrites, fold = False, 0, self._rewriter.try_fold
        wide: set[Operation] = set()
        postponed: dict[Operation, None] = {}
        may_go_on = max_rewrites != 0 and self._budget > 0
        while may_go_on and (worklist or postponed):
            if not worklist:
                op = postponed.popitem()[0]
            elif (op := worklist.popitem()[0]) in wide and not op.is_erased:
                postponed[op] = None
                continue
            if op.is_erased:
                continue
            would_be_dead, fold_name, patterns, may_be_wide = plans.get(type(op)) or self._plan(op)
            if would_be_dead is False:
                if op.successors and self._start_from_head(op):
                    continue
            elif not op.is_needed and (would_be_dead or self._would_be_dead(op)):
                op.erase_abandoned_users()
                self._erase_dead(op)
                changed = True
                continue
            name = None
            if fold_name and (folded := fold(op, 1)) is not None:
                self._apply_fold(op, *folded)
                self.folds += 1
                name = fold_name
            elif patterns:
                if may_be_wide and sum(map(len, (op.operands, op.results, op.regions, op.successors))) > _WIDE:
                    wide.add(op)
                rewriter.focus(op)
                block = rewriter.point.block
                for pattern in patterns:
                    if pattern.apply(op, rewriter):
                        name = pattern.name
                        rewrites += 1
                        self._surroundings.clear()
                        if not block.is_erased:
                            self._edited.add(block.parent_op)
                        break
            if name is not None:
                self.recent.append(name)
                self._budget -= 1
                changed, may_go_on = True, rewrites != max_rewrites and self._budget > 0
        worklist.update(postponed)
        self.rewrites += rewrites
        return changed

    def _would_be_dead(self, op: Operation) -> bool:
        while self._edited:
            if (owner := self._edited.pop()) is not None and not owner.is_erased:
                self._effects.invalidate(owner)
        return self._effects.would_be_dead(op)

    def _start_from_head(self, jump: Operation) -> bool:
        """If a long chain of jumps still waits and leads to `jump`, take it in its order, and say so.

        Joining blocks from the far end would move the same ops again at each step.
        """
        chain, worklist = [jump], self._worklist
        while (block := chain[-1].block) is not None and (incoming := block.sole_incoming) is not None:
            if incoming[0] not in worklist or len(incoming[0].successors) > 1:
                break
            chain.append(incoming[0])
        if len(chain) <= _LONG_CHAIN:
            return False
        for op in chain:
            worklist.pop(op, None)
            worklist[op] = None
        return True

    def _erase_dead(self, op: Operation) -> None:
        """Erase `op` and the plain ops that die with it, and only then revisit what is around them."""
        if op.regions:
            self._rewriter.erase(op)
            return
        self._edited.add(op.parent_op)
        erase, plans, known = self._sweeper.erase, self._plans, self._known
        doomed = [op]
        known.discard(op)
        survivors: dict[Operation, Value] = {}
        while doomed:
            op = doomed.pop()
            operands = op.operands
            erase(op)
            for value in operands:
                source = value.defining_op
                if source is None or source not in known:
                    continue
                if source.regions or source.is_used or not (plans.get(type(source)) or self._plan(source))[0]:
                    survivors[source] = value
                else:
                    known.remove(source)
                    survivors.pop(source, None)
                    doomed.append(source)
        for source, value in survivors.items():
            if _is_little_used(value):
                self._add(source)

    def _apply_fold(self, op: Operation, values: list[Value], constants: list[Operation]) -> None:
        if not values:
            self._rewriter.modified(op)
            return
        if constants:
            self._rewriter.focus(op)
        for constant in constants:
            self._rewriter.insert(constant)
        self._rewriter.replace(op, values)

    def _add(self, op: Operation) -> bool:
        """Revisit `op` and, before it, the ops around it. Says whether it is inside the root: nothing else is."""
        if (block := op.block) is None:
            return False
        if (around := self._surroundings.get(block)) is None and (around := self._find_surroundings(block)) is None:
            return False
        self._edited.add(block.parent_op)
        self._worklist[op] = None
        if around:
            self._worklist.update(around)
        return True

    def _find_surroundings(self, block: Block) -> dict[Operation, None] | None:
        """The ops around `block` that are worth a visit, or `None` if it is not inside the root."""
        around: dict[Operation, None] = {}
        owner, levels = block.parent_op, 0
        while owner is not self._root:
            if owner is None:
                return None
            if (levels := levels + 1) <= _NEARBY_LEVELS:
                if self._plan(owner)[:3] != (False, None, ()):
                    around[owner] = None
            elif owner in self._known:
                break
            owner = owner.parent_op
        self._surroundings[block] = around
        return around

    def op_inserted(self, op: Operation) -> None:
        if not self._add(op):
            if op in self._known:
                self._known.difference_update(op.walk())
            return
        self._known.add(op)
        if not op.regions:
            return
        # An op that was only moved may hold new ones, but hardly far down.
        pending = [(op, 0)]
        while pending:
            inner, known_levels = pending.pop()
            if inner not in self._known:
                self._known.add(inner)
                self._add(inner)
                known_levels = 0
            if known_levels < _NEARBY_LEVELS:
                pending += reversed([(each, known_levels + 1) for region in inner.regions for each in region.ops()])

    def op_modified(self, op: Operation) -> None:
        self._add(op)

    def op_erased(self, op: Operation) -> None:
        # What is left with one user or none may now be dead, or match a pattern that wants a sole user.
        for value in dict.fromkeys(op.operands):
            if (source := value.defining_op) is not None and _is_little_used(value, besides=op):
                self._add(source)
        self._edited.add(op.parent_op)
        self._worklist.pop(op, None)
        self._known.discard(op)
