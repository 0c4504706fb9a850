"""Which values may stand for a dimension or a symbol.

A symbol stays the same throughout the affine scope around its user. A dimension may also vary with affine loops.
Each rule holds outright, fails outright, or holds if some other values are valid, so a work list decides them all.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import AffineMap, AffineScope, IntegerSet, index
from mlir_core import (
    ConstantLike,
    Effect,
    EffectKind,
    LoopLike,
    Operation,
    RecursivelySpeculatable,
    Region,
    Value,
    effects_of,
    is_speculatable,
    verification_state,
)
from mlir_core.verify import is_valid
from mlir_dialects.affine.dialect import ComposesIndices, check_input_count
from mlir_dialects.common.interfaces import HasAffineOperands, HasDynamicSizes, ShapedCastLike, ShapedDimLike
from mlir_dialects.common.mixed_sizes import dynamic_entries
from mlir_dialects.common.shaped_rewrites import known_size

_Goal = tuple[Value, bool]
"""A value, and whether it may vary as a dimension does."""


def is_valid_dimension(value: Value, user: Operation) -> bool:
    """Whether `user` may take `value` as a dimension. An unregistered op may be an affine scope, or pure."""
    return Scope.around(user).allows(dimensions=[value])


def is_valid_symbol(value: Value, user: Operation) -> bool:
    """Whether `user` may take `value` as a symbol. An unregistered op may be an affine scope, or pure."""
    return Scope.around(user).allows(symbols=[value])


def varying_dimensions(values: Sequence[Value], user: Operation) -> list[Value]:
    """Those of `values` that are dimensions to `user`, and no symbols. `affine.apply` takes none as a symbol."""
    if not values or (scope := Scope.around(user)).allows(symbols=values):
        return []
    strict = Scope.around(user, trusting=False)
    return [value for value in values if not scope.allows(symbols=[value]) and strict.allows(dimensions=[value])]


def check_inputs(op: Operation, space: AffineMap | IntegerSet, operands: Sequence[Value]) -> None:
    """Raise an error at `op` unless `operands` are valid as the dimensions and symbols of a map or set."""
    check_input_count(op, space, operands)
    if not operands:
        return
    scope, dimensions, symbols = Scope.around(op), operands[: space.dim_count], operands[space.dim_count :]
    if scope.allows(dimensions, symbols):
        return
    for position, value in enumerate(dimensions):
        if not scope.allows(dimensions=[value]):
            raise op.error(
                f"cannot take its operand for d{position} as a dimension, which must be an index that is a symbol"
                " or an affine function of affine loop variables"
            )
    position = next(position for position, value in enumerate(symbols) if not scope.allows(symbols=[value]))
    raise op.error(
        f"cannot take its operand for s{position} as a symbol, which must be an index that stays the same"
        " throughout the affine scope"
    )


def check_dimensions(op: Operation, operands: Sequence[Value]) -> None:
    """Like `check_inputs`, for the ops that let a dimension stand for a symbol too."""
    if not Scope.around(op).allows(dimensions=operands):
        raise op.error("needs indices that are each a valid dimension or symbol")


class _Scopes(dict[tuple[Region | None, bool], "Scope"]):
    """For each region that one verification has asked about, the scope around it: trusting, or not."""


class Scope:
    """An affine scope, and what has been decided in it.

    If `trusting`, as the verifier is, it assumes the best of ops that are not registered or that may trap.
    """

    def __init__(self, region: Region | None, trusting: bool) -> None:
        self._trusting = trusting
        self._verdicts: dict[_Goal, bool] = {}
        self._outer_regions: set[Region] = set()
        """The scope's region and those around it. Whatever they define directly is a symbol."""
        while region is not None and (parent := region.parent_op) is not None:
            self._outer_regions.add(region)
            region = None if parent.block is None else parent.block.region

    @staticmethod
    def around(user: Operation, trusting: bool = True) -> Scope:
        """The scope that holds `user`. One verification finds it only once for each region."""
        known, inner = verification_state(_Scopes), []
        region = None if user.block is None else user.block.region
        while (scope := known.get((region, trusting))) is None:
            inner.append(region)
            parent = None if region is None else region.parent_op
            if parent is None or _opens_scope(parent, trusting):
                scope = Scope(region, trusting)
                break
            region = None if parent.block is None else parent.block.region
        for region in inner:
            known[region, trusting] = scope
        return scope

    def allows(self, dimensions: Sequence[Value] = (), symbols: Sequence[Value] = ()) -> bool:
        """Whether all these values are valid. One verification looks at each op that computes them only once."""
        verdicts = self._verdicts
        for values, may_vary in ((dimensions, True), (symbols, False)):
            for value in values:
                if not (verdicts.get((value, may_vary)) or self._decide((value, may_vary))):
                    return False
        return True

    def _decide(self, root: _Goal) -> bool:
        pending: list[tuple[_Goal, _Goal | None]] = [(root, None)]
        needed_by: dict[_Goal, _Goal | None] = {}
        while pending:
            goal, cause = pending.pop()
            verdict = self._verdicts.get(goal)
            if verdict or goal in needed_by:
                continue
            needed_by[goal] = cause
            if verdict is False or (conditions := self._conditions(*goal)) is None:
                failed: _Goal | None = goal
                while failed is not None:
                    self._verdicts[failed], failed = False, needed_by[failed]
                return False
            if conditions:
                pending += [(condition, goal) for condition in conditions]
        self._verdicts.update(dict.fromkeys(needed_by, True))
        return True

    def _conditions(self, value: Value, may_vary: bool) -> Sequence[_Goal] | None:
        """What must be valid for `value` to be; `None` if it never is."""
        if value.type is not index:
            return None
        if (block := value.block) is not None and block.region in self._outer_regions:
            return ()
        if (op := value.defining_op) is None:
            return () if may_vary and _is_loop_variable(value) else None
        if op.has_trait(ComposesIndices):
            return [(operand, may_vary) for operand in op.operands]
        sources = self._symbols_behind(op)
        return None if sources is None else [(source, False) for source in sources]

    def _symbols_behind(self, op: Operation) -> Sequence[Value] | None:
        """The values that must be symbols for the results of `op` to be; `None` if they never are."""
        if op.has_trait(ConstantLike):
            return ()
        if (query := ShapedDimLike.of(op)) and is_valid(op):
            shaped, axis = query.queried_dimension
            owner = None if shaped.block is None else shaped.block.parent_op
            return () if owner is not None and _opens_scope(owner, self._trusting) else _size_sources(shaped, axis)
        if self._trusting and _is_unknown(op):
            return op.operands
        # Whether an op may trap says nothing of whether its result varies.
        is_lenient = self._trusting and (not op.regions or op.has_trait(RecursivelySpeculatable))
        if not (is_lenient or is_speculatable(op)) or (effects := effects_of(op)) is None:
            return None
        # A loop may hold ops that read no buffer, but only which threads run them.
        allowed = [Effect(EffectKind.READ)] if is_lenient and op.regions else []
        return op.operands if all(effect in allowed for effect in effects) else None


def _is_unknown(op: Operation) -> bool:
    # A name without a prefix belongs to no dialect, so no missing plugin could give it traits.
    return op.dialect is None and "." in op.name


def _opens_scope(op: Operation, trusting: bool) -> bool:
    return op.has_trait(AffineScope) or (trusting and _is_unknown(op))


def _is_loop_variable(argument: Value) -> bool:
    block = argument.block
    if block is None or (owner := block.parent_op) is None or HasAffineOperands.of(owner) is None:
        return False
    # Asking for `induction_variables` would need a valid loop.
    return (loop := LoopLike.of(owner)) is not None and (loop.is_parallel or argument is block.arguments[0])


def _size_sources(shaped: Value[Any], dimension: Value) -> Sequence[Value] | None:
    """The operand that gave `shaped` its size along a dimension, or nothing if it is static; `None` if not known."""
    op, seen = shaped.defining_op, set()
    while op is not None and op not in seen and (cast := ShapedCastLike.of(op)) and is_valid(op):
        seen.add(op)  # A graph region may hold a cycle.
        shaped = cast.cast_source
        op = shaped.defining_op if shaped.type.has_rank else None
    if op is None or not (sized := HasDynamicSizes.of(op)) or not sized.passes_on_affine_symbols or not is_valid(op):
        return None
    size = known_size(shaped, dimension)
    return None if size is None else dynamic_entries([size])
