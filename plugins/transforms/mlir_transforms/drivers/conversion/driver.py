"""The conversion driver."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache

from mlir_builtin import UnrealizedConversionCastOp
from mlir_core import (
    DeclarationError,
    InsertionPoint,
    MLIRError,
    Operation,
    Pattern,
    PatternSet,
    RewriteListener,
    Rewriter,
    Type,
    Value,
    ValueLike,
)
from mlir_core.ir import Checkpoint, as_value
from mlir_core.rewrite import try_fold
from mlir_core.support import blaming
from mlir_transforms.debug.statistics import Statistic
from mlir_transforms.debug.tracing import traced_fold, traced_patterns
from mlir_transforms.drivers.conversion.casts import merge_twins, reconcile
from mlir_transforms.drivers.conversion.rewriter import ConversionRewriter
from mlir_transforms.drivers.conversion.target import ConversionTarget
from mlir_transforms.drivers.conversion.types import TypeConverter, name_of

_MAX_DEPTH = 64
"""How many times over the product of a pattern may itself be rewritten."""
_CONVERTED = Statistic("num-converted", "conversion patterns applied")


def convert(
    op: Operation,
    target: ConversionTarget,
    patterns: PatternSet,
    converter: TypeConverter | None = None,
    *,
    full: bool = False,
    fold: bool = False,
) -> None:
    """Rewrite the ops inside `op`, outer before inner and in textual order, until `target` accepts them.

    The first pattern that matches an op is final, and what it builds is converted in turn. Ops that the target has no
    rule for are rewritten if a pattern matches, and otherwise may stay, unless the conversion is `full`. An op that
    no pattern matched is tried again after others have changed. With `fold`, those not legal are first folded, once.

    Raises `MLIRError` at an op that stays illegal. After any failure, the same ops are back as they were.
    """
    first = next(_unaccepted(op, target), None)
    if first is None:
        _CONVERTED.add(0)
        return
    rewriter = ConversionRewriter(InsertionPoint.before(first), converter or TypeConverter())
    rewriter.try_fold = traced_fold(try_fold)
    checkpoint = Checkpoint(op)
    try:
        with op.context:
            if fold:
                _fold_once(list(_unaccepted(op, target)), rewriter)
            _Conversion(target, patterns, rewriter, full).run(op)
    except BaseException:
        checkpoint.restore()
        raise


def _nested(root: Operation, target: ConversionTarget, skipped: Container[Operation] = ()) -> Iterator[Operation]:
    """The ops inside `root`, but for those inside a recursively legal one, and the `skipped` ones with all in them."""
    stack = [root]
    while stack:
        op = stack.pop()
        if op is not root:
            yield op
        if op.regions and not target.is_recursively_legal(op):
            stack += reversed([inner for region in op.regions for inner in region.ops() if inner not in skipped])


def _unaccepted(root: Operation, target: ConversionTarget) -> Iterator[Operation]:
    return (op for op in _nested(root, target) if not target.is_legal(op))


def _fold_once(ops: list[Operation], rewriter: Rewriter) -> None:
    """Fold each op as it stands. Going backwards keeps one fold from leading to the next, as in LLVM."""
    for op in reversed(ops):
        values, constants = (not op.definition.is_constant and rewriter.try_fold(op)) or ((), ())
        if values:
            rewriter.focus(op)
            for constant in constants:
                rewriter.insert(constant)
            rewriter.replace(op, values)


class _Conversion(RewriteListener):
    def __init__(
        self, target: ConversionTarget, patterns: PatternSet, rewriter: ConversionRewriter, full: bool
    ) -> None:
        self._target, self._rewriter, self._full = target, rewriter, full
        self._patterns_for = cache(lambda cls: traced_patterns(patterns.for_class(cls)))
        self._conversions = 0
        self._waiting: set[Operation] = set()
        self._inserted: list[Operation] = []
        rewriter.listeners.append(self)

    def op_inserted(self, op: Operation) -> None:
        if op not in self._waiting:
            self._inserted.append(op)

    def run(self, root: Operation) -> None:
        ops = list(_nested(root, self._target))
        sweeps_left = len(ops) + _MAX_DEPTH
        # A pattern that did not match may do so once other ops are converted.
        while self._sweep(ops):
            ops = [op for op in _unaccepted(root, self._target) if self._patterns_for(type(op))]
            if not (sweeps_left := sweeps_left - 1):
                raise root.error("cannot be converted, as the patterns keep undoing each other")
        _CONVERTED.add(self._conversions)
        self._materialize_casts()
        for op in _unaccepted(root, self._target):
            if not self._may_stay(op):
                raise self._failure(op)

    def _sweep(self, ops: list[Operation]) -> bool:
        self._waiting.update(ops)
        changed = False
        for op in ops:
            self._waiting.remove(op)
            changed |= self._legalize(op, ())
        return changed

    def _legalize(self, op: Operation, history: tuple[Pattern, ...]) -> bool:
        """Rewrite `op`, which the patterns in `history` led to, and then what that builds. Says whether one matched."""
        if op.is_erased or op in self._rewriter.casts or self._target.is_legal(op):
            return False
        if len(history) == _MAX_DEPTH:
            names = ", ".join(dict.fromkeys(pattern.name for pattern in history))
            raise op.error(f"is still illegal after {_MAX_DEPTH} rewrites in a row, by {names}")
        self._rewriter.focus(op)
        self._inserted = []
        for pattern in self._patterns_for(type(op)):
            if pattern.apply(op, self._rewriter):
                self._conversions += 1
                for product in self._products([op, *self._inserted]):
                    self._legalize(product, (*history, pattern))
                return True
        return False

    def _products(self, roots: Iterable[Operation]) -> list[Operation]:
        """These ops and those inside them, unless their turn is yet to come or they lie in a recursively legal op."""
        found: dict[Operation, None] = {}
        for root in roots:
            if not root.is_erased and not self._target.is_inside_recursively_legal(root):
                found |= dict.fromkeys([root, *_nested(root, self._target, self._waiting)])
        return [op for op in found if op not in self._waiting]

    def _materialize_casts(self) -> None:
        for cast in merge_twins(reconcile(cast for cast in self._rewriter.casts if not cast.is_erased)):
            self._materialize(cast)

    def _materialize(self, cast: Operation) -> None:
        rewriter = self._rewriter
        rewriter.focus(cast)
        for build, given, wanted in rewriter.converter.materializations(cast, is_source=rewriter.casts[cast]):
            lead = f"in the materialization {name_of(build)}, "
            with blaming(cast.context, build, lambda message: MLIRError(cast.diagnostic(message)), lead):
                if (built := build(given, wanted, rewriter)) is not None:
                    _check_types(built, cast.result_types)
                    rewriter.replace(cast, built)
                    return

    def _may_stay(self, op: Operation) -> bool:
        if self._full or self._target.is_legal(op) is False:
            # An op that was not converted is the cause of the casts around it, so it is the one to report.
            return op in self._rewriter.casts and any(
                self._is_stuck(user) for result in op.results for user in result.users
            )
        return True

    def _is_stuck(self, op: Operation) -> bool:
        legal = self._target.is_legal(op)
        return not legal if self._full else legal is False

    def _failure(self, op: Operation) -> MLIRError:
        if isinstance(op, UnrealizedConversionCastOp) and op in self._rewriter.casts:
            source, wanted = _spell(op.operand_types), _spell(op.result_types)
            user = next(user for result in op.results for user in result.users)
            error = user.error(f"needs a value as {wanted}, but nothing converts it from {source}")
            return error.note("the value is defined here", op.location)
        tried = ", ".join(pattern.name for pattern in self._patterns_for(type(op)))
        error = op.error("is illegal after the conversion, and no pattern converts it")
        return error.note(f"these patterns did not match: {tried}") if tried else error


def _check_types(built: ValueLike | Sequence[ValueLike], wanted: tuple[Type, ...]) -> None:
    values = built.results if isinstance(built, Operation) else [built] if isinstance(built, Value) else built
    if (types := tuple([as_value(value).type for value in values])) != wanted:
        raise DeclarationError(f"the result is {_spell(types)}, but must be {_spell(wanted)}")


def _spell(types: Sequence[Type]) -> str:
    return str(types[0]) if len(types) == 1 else f"({', '.join(map(str, types))})"
