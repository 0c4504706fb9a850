"""Traits about the shapes and element types of an op's values, and about the scopes that its regions open."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from mlir_builtin.shaped_types import ShapedType, TensorType, VectorType
from mlir_builtin.shapes import element_type_of, shapes_are_compatible
from mlir_core import Operation, Trait, Type


def _listed(types: Iterable[Type]) -> str:
    return ", ".join(map(str, types))


class Elementwise(Trait):
    """On vectors or tensors, the op works on each element by itself. A scalar operand goes with every element."""

    def check_signature(self, op: Operation) -> None:
        operand_types, result_types = op.operand_types, op.result_types
        if operand_types and result_types and len({*operand_types, *result_types}) == 1:
            return
        operands = [type for type in operand_types if isinstance(type, (VectorType, TensorType))]
        results = [type for type in result_types if isinstance(type, (VectorType, TensorType))]
        if results and not operands:
            raise op.error("works element by element, so scalar operands must give scalar results")
        if operands and not 0 < len(results) == len(op.results):
            raise op.error("works element by element, so a vector or tensor operand must give results of that kind")
        containers = operands + results
        if len(set(map(type, containers))) > 1 or not shapes_are_compatible(*containers):
            raise op.error(f"needs containers of one kind and shape, but has {_listed(containers)}")


class DependsOnParent(Trait):
    """The op's results depend on the op that it stands in, so `cse` never merges it with one in another op."""


class LabelsBlock(Trait):
    """Something other than a branch refers to the op's block, which therefore stays even if no branch leads to it."""


class SameOperandsShape(Trait):
    """The operands have compatible shapes."""

    def check_signature(self, op: Operation) -> None:
        if not shapes_are_compatible(*op.operand_types):
            raise op.error(f"needs operands of one shape, but has {_listed(op.operand_types)}")


class SameOperandsAndResultShape(Trait):
    """The operands and results have compatible shapes."""

    def check_signature(self, op: Operation) -> None:
        if not shapes_are_compatible(*(types := op.operand_types + op.result_types)):
            raise op.error(f"needs operands and results of one shape, but has {_listed(types)}")


class SameOperandsElementType(Trait):
    """The operands have one element type."""

    def check_signature(self, op: Operation) -> None:
        if len(set(map(element_type_of, op.operand_types))) > 1:
            raise op.error(f"needs operands of one element type, but has {_listed(op.operand_types)}")


class SameOperandsAndResultElementType(Trait):
    """The operands and results have one element type."""

    def check_signature(self, op: Operation) -> None:
        if len(set(map(element_type_of, types := op.operand_types + op.result_types))) > 1:
            raise op.error(f"needs operands and results of one element type, but has {_listed(types)}")


class SameOperandsAndResultRank(Trait):
    """Those of the operands and results that have a rank have the same."""

    def check_signature(self, op: Operation) -> None:
        types = op.operand_types + op.result_types
        if len({type.rank for type in types if isinstance(type, ShapedType) and type.has_rank}) > 1:
            raise op.error(f"needs operands and results of one rank, but has {_listed(types)}")


class _AllMatch(Trait):
    """The types of some fields, given as such or by name, agree in one aspect."""

    aspect: ClassVar[str]
    measure: ClassVar[Callable[[Type], object]]

    def __init__(self, *fields: Any) -> None:
        self.fields = fields

    def check_signature(self, op: Operation) -> None:
        names = [op.definition.field(field).name for field in self.fields]
        held = [getattr(op, name) for name in names]
        types = [item.type for one in held if one is not None for item in (one if isinstance(one, tuple) else (one,))]
        if len(set(map(type(self).measure, types))) > 1:
            raise op.error(f"needs one {self.aspect} for {' and '.join(map(repr, names))}, but has {_listed(types)}")


def _shape(type: Type) -> tuple[int, ...] | None:
    return type.shape if isinstance(type, ShapedType) and type.has_rank else None


def _rank(type: Type) -> int | None:
    return type.rank if isinstance(type, ShapedType) and type.has_rank else None


class AllElementTypesMatch(_AllMatch):
    """The fields named have one element type."""

    aspect, measure = "element type", element_type_of


class AllShapesMatch(_AllMatch):
    """The fields named have exactly the same shape."""

    aspect, measure = "shape", _shape


class AllRanksMatch(_AllMatch):
    """The fields named have one rank."""

    aspect, measure = "rank", _rank


class AffineScope(Trait):
    """Values defined directly in the op's regions are valid symbols for the affine ops inside."""


class AutomaticAllocationScope(Trait):
    """Stack memory allocated in the op's regions is freed when control leaves them."""
