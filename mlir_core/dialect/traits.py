"""Traits: what is true of every op of a class. Those that tie its types together are in `inference`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from mlir_core.ir.block import Block
from mlir_core.ir.value import OpResult, Value
from mlir_core.support.diagnostics import DeclarationError

if TYPE_CHECKING:
    from mlir_core.dialect.definition import OpDefinition
    from mlir_core.dialect.inference import TypeRule
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.region import Region
    from mlir_core.rewrite.folding import Folded

Fold = TypeVar("Fold", bound=Callable[..., Any])


class Trait:
    """The base of all traits. An op lists the class, or an instance if the trait takes arguments.

    A subclass may annotate the `op` of a hook with the class or interface that it is meant for.
    """

    implies: tuple[Trait | type[Trait], ...] = ()

    def check_signature(self, op: Any) -> None:
        """Hook: a check that looks only at types, properties and attributes. The verifier remembers that it held."""

    def check(self, op: Any) -> None:
        """Hook: any other check. Raise `op.error(...)`."""

    def check_regions(self, op: Any) -> None:
        """Hook: like `check`, but called once the ops in its regions have been verified."""

    def fold(self, op: Any) -> Folded:
        """Hook: like `Operation.fold`, which is tried first."""
        return None

    def _type_rules(self, definition: OpDefinition) -> Iterable[TypeRule]:
        """Hook: the types that follow from others. The verifier checks them too."""
        return ()


Traits: TypeAlias = tuple[Trait | type[Trait], ...]
"""For `traits: ClassVar[Traits] = ...` in a base class, so that a type checker lets its subclasses list others."""


class SameVariadicOperandSize(Trait):
    """All optional and variadic operand fields have the same length, so the op stores no segment sizes."""


class SameVariadicResultSize(Trait):
    """All optional and variadic result fields have the same length, so the op stores no segment sizes."""


# An op's place in the IR and the shape of its regions


class Terminator(Trait):
    """The op ends a block."""

    def check(self, op: Operation) -> None:
        if op._parent is None or op._next is not None:
            raise op.error("is a terminator, so it must come last in its block")


class SingleBlock(Trait):
    """Each region has at most one block."""

    def check(self, op: Operation) -> None:
        for index, region in enumerate(op.regions):
            if region._count > 1:
                raise op.error(f"may have at most one block in region #{index}, but has {len(region)}")
            if region._first is not None and not region._first._count and not op.has_trait(NoTerminator):
                raise op.error(f"needs a terminator in region #{index}, whose block is empty")


class NoTerminator(Trait):
    """A region's only block needs no terminator."""


class ImplicitTerminator(Trait):
    """Each region's one block ends in the op named, which the custom form leaves out if it holds nothing."""

    implies = (SingleBlock,)

    def __init__(self, name: str, build: Callable[[], Operation] | None = None) -> None:
        self.name = name
        self._build = build

    def _ensure(self, region: Region, owner: type[Operation]) -> None:
        """Give a region meant for an `owner` op a block and the terminator, if it lacks them."""
        block = region.append(Block()) if region._last is None else region._last
        last = block._last
        if last is not None and last.has_trait(Terminator):
            return
        assert owner.dialect is not None
        block.append((self._build or owner.dialect.ops[self.name.partition(".")[2]])())

    def check_regions(self, op: Operation) -> None:
        for region in op.regions:
            if region._count and (last := region.entry[-1]).name != self.name:
                raise op.error(f"must end its regions with '{self.name}', but one ends with '{last.name}'")


class StructuralBlocks(Trait):
    """The blocks of the op's regions have roles of their own, so none is merged, or erased for being unreachable."""


class NoRegionArguments(Trait):
    """The entry blocks take no arguments."""

    def check(self, op: Operation) -> None:
        for index, region in enumerate(op.regions):
            if region._first is not None and region._first.arguments:
                raise op.error(f"takes no arguments in region #{index}")


class IsolatedFromAbove(Trait):
    """Nothing inside the op uses a value from outside it."""


class AvoidsCaptures(Trait):
    """The regions may use values from outside, but no pass makes them: constants stay inside, and so do equal ops."""


class GraphRegions(Trait):
    """The regions have one block each, in which a value may be used before its definition."""


class HasParent(Trait):
    """The op stands directly inside one of the ops named."""

    def __init__(self, *names: str) -> None:
        if not names:
            raise DeclarationError('HasParent needs the names of ops, as in HasParent("func.func")')
        self.names = names

    def check(self, op: Operation) -> None:
        parent = op.parent_op
        if parent is None or parent.name not in self.names:
            raise op.error(f"must stand directly inside {' or '.join(map(repr, self.names))}")


# Algebraic laws, and the folds that follow from them


class ConstantLike(Trait):
    """The op has no operands, and its one result is a constant."""


def needs_constant(fold: Fold) -> Fold:
    """Marks the `fold` of an op or a trait that need not be tried unless an operand is a constant."""
    vars(fold)["needs_constant"] = True
    return fold


def _is_constant(value: Value) -> bool:
    return type(value) is OpResult and value._owner.definition.is_constant


class Commutative(Trait):
    """The order of the operands does not matter. Folding moves constants to the end."""

    @needs_constant
    def fold(self, op: Operation) -> Folded:
        operands = op._operands
        if len(operands) == 2 and (not _is_constant(operands[0]) or _is_constant(operands[1])):
            return None
        ordered = sorted(operands, key=_is_constant)
        if ordered == operands:
            return None
        op.set_operands(ordered)
        return op


def _inner_twin(op: Operation) -> Operation | None:
    """The op that defines the only operand, if it is of the same kind."""
    inner = op._operands[0].defining_op if len(op._operands) == 1 else None
    return inner if type(inner) is type(op) else None


class Idempotent(Trait):
    """`f(f(x))` is `f(x)`; with two operands, `f(x, x)` is `x`."""

    def fold(self, op: Operation) -> Folded:
        operands = op._operands
        return operands[0] if _inner_twin(op) or (len(operands) == 2 and operands[0] is operands[1]) else None


class Involution(Trait):
    """`f(f(x))` is `x`."""

    def fold(self, op: Operation) -> Folded:
        inner = _inner_twin(op)
        return None if inner is None else inner._operands[0]
