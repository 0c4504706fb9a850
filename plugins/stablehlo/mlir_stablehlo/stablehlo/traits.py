"""What many ops share: type checks that are looser than MLIR's own, inference, and when they may be speculated."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from mlir_builtin import DYNAMIC, IntegerType, RankedTensorType, ShapedType, element_type_of
from mlir_core import ConditionallySpeculatable, NoMemoryEffect, Operation, Trait, Traits, Type, Value
from mlir_stablehlo.stablehlo.dimensions import spell_sizes
from mlir_stablehlo.stablehlo.quantization import compatible_elements
from mlir_stablehlo.stablehlo.shapes import (
    all_compatible,
    compatible_shapes,
    compatible_types,
    listed,
    merged_type,
    shape_of,
    tensor_type,
    upper_bound,
)


def may_trap_in_division(type: Type) -> bool:
    """What dividing an integer by 0 does is left to the implementation."""
    return isinstance(element_type_of(type), IntegerType)


class CompatibleOperandsElementType(Trait):
    """The operands have one element type, up to quantization."""

    def check_signature(self, op: Operation) -> None:
        if not compatible_elements(*op.operand_types):
            raise op.error(f"needs operands of one element type, but has {listed(op.operand_types)}")


class CompatibleOperandsAndResultElementType(Trait):
    """The operands and results have one element type, up to quantization."""

    def check_signature(self, op: Operation) -> None:
        if not compatible_elements(*(types := op.operand_types + op.result_types)):
            raise op.error(f"needs operands and results of one element type, but has {listed(types)}")


class CompatibleOperandsAndResultType(Trait):
    """The operands and results have one type, up to quantization and to how much of the shape is known."""

    implies = (CompatibleOperandsAndResultElementType,)

    def check_signature(self, op: Operation) -> None:
        types = op.operand_types + op.result_types
        merged = merged_type(types)
        if not all(compatible_types(type, merged) for type in types):
            raise op.error(f"needs operands and results of one shape, but has {listed(types)}")


class InfersResultType(Operation):
    """An op that infers its result types. Those in the IR may be more or less specific about the shapes.

    The hook also makes the checks that inference relies on, because a constructor calls it on an unverified op.
    One that reads a constant operand must turn `inference_is_local` off.
    """

    inference_is_local = True

    def result_type(self) -> Type:
        """Hook: the type of the only result. By default, the most specific of the operands' types."""
        return merged_type(self.operand_types)

    def infer_result_types(self) -> Sequence[Type]:
        return [self.result_type()]

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return all_compatible(inferred, self.result_types)

    def _tensor(self, shape: Sequence[int], like: Type | None = None) -> RankedTensorType:
        """A tensor with the elements of `like`, or else of the first operand."""
        if not all(upper_bound(size) == DYNAMIC or 0 <= upper_bound(size) < 2**63 for size in shape):
            raise self.error(f"would give a tensor of the impossible shape [{spell_sizes(map(upper_bound, shape))}]")
        return tensor_type(shape, element_type_of(like or self.operands[0].type))


class InfersResultShape(InfersResultType):
    """An op whose result may have another element type than the one inferred, to accumulate in."""

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return compatible_shapes(shape_of(inferred[0]), shape_of(self.results[0]))


class SpeculatableIfShapePreserved(Operation, ConditionallySpeculatable):
    """An op that keeps the shape of its one operand. It is undefined only if it gives a dynamic size a wrong value."""

    def is_speculatable(self) -> bool:
        given, promised = self.operands[0].type, self.result.type
        if not isinstance(promised, RankedTensorType):
            return True
        if not isinstance(given, RankedTensorType):
            return False
        if promised.encoding not in (None, given.encoding):
            return given.has_static_shape
        return all(a != DYNAMIC or b == DYNAMIC for a, b in zip(given.shape, promised.shape, strict=True))


class SpeculatableIfAllInputsStatic(Operation, ConditionallySpeculatable):
    """An op that is undefined only if dynamic sizes turn out to disagree."""

    def is_speculatable(self) -> bool:
        return all(not isinstance(type, ShapedType) or type.has_static_shape for type in self.operand_types)


class PureIfStaticOp(SpeculatableIfAllInputsStatic):
    """An op that has no effects, but is undefined if dynamic sizes turn out not to fit together."""

    traits: ClassVar[Traits] = (NoMemoryEffect,)


class NamedResultsOp(Operation):
    """An op that prints each of several results under the name of its field."""

    def result_names(self) -> Mapping[Value, str]:
        fields = self.definition.results.fields
        return {getattr(self, field.name): field.name for field in fields} if len(fields) > 1 else {}
