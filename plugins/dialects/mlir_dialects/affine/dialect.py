"""The dialect object, and what its ops share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

from mlir_builtin import (
    AffineAddExpr,
    AffineBinaryExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineMap,
    AffineMapAttr,
    AffineMulExpr,
    AffineSymbolExpr,
    AffineVariableExpr,
    IntegerSet,
)
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import (
    Block,
    HasParent,
    ImplicitTerminator,
    Operation,
    Pure,
    ReturnLike,
    Terminator,
    Trait,
    Type,
    Value,
    VariadicOperand,
)
from mlir_core.support import counted
from mlir_dialects.arith_constants import FoldsToArith

affine = FoldsToArith("affine", pure=True)

EndsInYield = ImplicitTerminator("affine.yield")

SOLE_SYMBOL = AffineMapAttr(AffineMap(0, 1, [AffineSymbolExpr(0)]))


@lru_cache(maxsize=256)
def constant_map(number: int) -> AffineMapAttr:
    """`() -> (number)`."""
    return AffineMapAttr(AffineMap(0, 0, [number]))


class ComposesIndices(Trait):
    """The op's results are valid as dimensions, or as symbols, wherever all its operands are."""


class AppliedMap(NamedTuple):
    """A map, and the values of its dimensions and then of its symbols."""

    map: AffineMap
    operands: Sequence[Value] = ()

    @classmethod
    def of(cls, bound: Self | Value | int) -> Self:
        """`bound` as a map: a number is a constant, and a value is a symbol."""
        if isinstance(bound, int):
            return cls(constant_map(bound).value)
        return cls(SOLE_SYMBOL.value, (bound,)) if isinstance(bound, Value) else bound

    @property
    def single(self) -> Value | int | None:
        """The map's only result, if that is a number or just one of the operands."""
        return self._entry(self.map.results[0]) if len(self.map.results) == 1 else None

    @property
    def may_trap(self) -> bool:
        """Whether it has a `mod`, `floordiv` or `ceildiv` by something that is not known to be positive."""
        return not all(
            is_positive(self._entry(part.rhs))
            for part in self.map.walk()
            if isinstance(part, AffineBinaryExpr) and not isinstance(part, AffineAddExpr | AffineMulExpr)
        )

    def _entry(self, expr: AffineExpr) -> Value | int | None:
        if isinstance(expr, AffineVariableExpr):
            return self.operands[expr.position + (self.map.dim_count if expr.is_symbolic else 0)]
        return expr.value if isinstance(expr, AffineConstantExpr) else None


def inputs_of(applied: AppliedMap) -> dict[AffineExpr, Value]:
    """The value of each dimension and symbol."""
    map, operands = applied
    variables = [AffineDimExpr(i) for i in range(map.dim_count)], [AffineSymbolExpr(i) for i in range(map.symbol_count)]
    return dict(zip([*variables[0], *variables[1]], operands, strict=True))


def with_constants_inlined(applied: AppliedMap) -> AppliedMap:
    """The map no longer uses the operands that are constants."""
    known = {v: n for v, value in inputs_of(applied).items() if (n := constant_integer(value)) is not None}
    return AppliedMap(applied.map.replace(known), applied.operands) if known else applied


def is_positive(entry: Value | int | None) -> bool:
    """Whether `entry` is known to be at least 1."""
    return entry is not None and (constant_integer(entry) or 0) > 0


@affine.op("yield")
class YieldOp(Operation):
    """End a region, with a value for each result of the parent."""

    values = VariadicOperand()
    traits = (Pure, ReturnLike, Terminator, HasParent("affine.for", "affine.if", "affine.parallel"))
    syntax = "attr-dict ($values^ `:` type($values))?"

    def check(self) -> None:
        parent: Any = self.parent_op
        if self.operand_types != parent.result_types:
            given, wanted = (", ".join(map(str, types)) for types in (self.operand_types, parent.result_types))
            raise self.error(f"yields ({given}), but the results of '{parent.name}' are ({wanted})")


def yielding_block(yielded: Sequence[object], argument_types: Iterable[Type] = ()) -> Block:
    """A new block, which already ends in `affine.yield` if nothing is to be `yielded`."""
    block = Block(argument_types)
    if not yielded:
        block.append(YieldOp())
    return block


def as_map_attribute(map: AffineMap | AffineMapAttr) -> AffineMapAttr:
    return map if isinstance(map, AffineMapAttr) else AffineMapAttr(map)


def check_input_count(op: Operation, space: AffineMap | IntegerSet, operands: Sequence[Value]) -> None:
    """Raise an error at `op` unless there is an operand for each dimension and symbol of a map or set."""
    if len(operands) != space.dim_count + space.symbol_count:
        raise op.error(f"needs {counted(space.input_count, 'operand')} for {space}, but has {len(operands)}")
