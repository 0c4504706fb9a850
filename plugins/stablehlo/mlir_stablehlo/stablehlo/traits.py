"""Type checks that are looser than MLIR's own, and the conditions under which an op may be speculated."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mlir_builtin import DYNAMIC, IntegerType, RankedTensorType, ShapedType, element_type_of
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import ConditionallySpeculatable, Operation, Trait, Type
from mlir_stablehlo.stablehlo.attributes import TypeExtensionsAttr


def listed(types: Iterable[Type]) -> str:
    return ", ".join(map(str, types))


def elements_are_compatible(*types: Type) -> bool:
    """Whether the types have one element type. Quantized ones may differ in their parameters."""
    elements = set(map(element_type_of, types))
    return len(elements) <= 1 or all(element.is_opaque for element in elements)


def sizes_are_compatible(*types: Type) -> bool:
    """Whether the types may have one shape at run time, within their bounds."""
    if len(set(types)) == 1 and getattr(types[0], "encoding", None) is None:
        return True
    ranked = [type for type in types if isinstance(type, RankedTensorType)]
    bounds = [type.encoding.bounds for type in ranked if isinstance(type.encoding, TypeExtensionsAttr)]
    return shapes_are_compatible(*types) and all(
        DYNAMIC in (size, bound) or size <= bound
        for each in bounds
        for type in ranked
        for size, bound in zip(type.shape, each, strict=True)
    )


def types_are_compatible(*types: Type) -> bool:
    """Whether the types may be the same at run time."""
    return elements_are_compatible(*types) and sizes_are_compatible(*types)


def check_result(op: Operation, expected: Type, index: int = 0) -> None:
    """Refuse `op` unless its result may have the `expected` type at run time."""
    found = op.results[index].type
    if not types_are_compatible(found, expected):
        raise op.error(f"must give {expected}, but gives {found}")


def may_trap_in_division(type: Type) -> bool:
    """What dividing an integer by 0 does is left to the implementation."""
    return isinstance(element_type_of(type), IntegerType)


class CompatibleOperandsElementType(Trait):
    """The operands have one element type, up to quantization."""

    def check_signature(self, op: Operation) -> None:
        if not elements_are_compatible(*op.operand_types):
            raise op.error(f"needs operands of one element type, but has {listed(op.operand_types)}")


class CompatibleOperandsAndResultElementType(Trait):
    """The operands and results have one element type, up to quantization."""

    def check_signature(self, op: Operation) -> None:
        if not elements_are_compatible(*(types := op.operand_types + op.result_types)):
            raise op.error(f"needs operands and results of one element type, but has {listed(types)}")


class CompatibleOperandsAndResultType(Trait):
    """The operands and results have one type, up to quantization and to how much of the shape is known."""

    implies = (CompatibleOperandsAndResultElementType,)

    def check_signature(self, op: Operation) -> None:
        if not sizes_are_compatible(*(types := op.operand_types + op.result_types)):
            raise op.error(f"needs operands and results of one shape, but has {listed(types)}")


class InfersResultType(Operation):
    """An op whose constructor infers the result's type, though the IR may know more or less of its shape."""

    def result_type(self) -> Type:
        """Hook: the type that follows from the operands. By default it is that of the first."""
        return self.operands[0].type

    def infer_result_types(self) -> list[Type]:
        return [self.result_type()]

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        actual = self.result_types
        return tuple(inferred) == actual or all(map(types_are_compatible, inferred, actual))


class SpeculatableUnlessSharper(Operation, ConditionallySpeculatable):
    """An op with one operand, whose shape it keeps. It is undefined only if the result states a size that is not so."""

    def is_speculatable(self) -> bool:
        given, promised = self.operands[0].type, self.result.type
        if not isinstance(promised, RankedTensorType):
            return True
        if not isinstance(given, RankedTensorType):
            return False
        if promised.encoding not in (None, given.encoding):
            return given.has_static_shape
        return all(a != DYNAMIC or b == DYNAMIC for a, b in zip(given.shape, promised.shape, strict=True))


class SpeculatableIfStatic(Operation, ConditionallySpeculatable):
    """An op that is undefined only if dynamic sizes turn out to disagree."""

    def is_speculatable(self) -> bool:
        return all(not isinstance(type, ShapedType) or type.has_static_shape for type in self.operand_types)
