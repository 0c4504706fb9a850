"""The terminator of all regions, and the checks on regions that compute on single elements."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import ClassVar

from mlir_builtin import FloatType, RankedTensorType, element_type_of, i1
from mlir_core import (
    AvoidsCaptures,
    Operation,
    Pure,
    RecursiveEffects,
    Region,
    RegionExitLike,
    Terminator,
    Traits,
    Type,
    Value,
    VariadicOperand,
)
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.constraints import TensorTokenOrBuffer
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.dimensions import spell_sizes
from mlir_stablehlo.stablehlo.quantization import compatible_elements, is_quantized, quantization_of
from mlir_stablehlo.stablehlo.shapes import bit_width, check_types, compatible_shapes, compatible_sizes, shape_of
from mlir_stablehlo.stablehlo.traits import InfersResultType


@stablehlo.op("return")
class ReturnOp(Operation, RegionExitLike):
    """End a region, and give its values to the op around it."""

    outputs = VariadicOperand(TensorTokenOrBuffer)
    traits = (Pure, Terminator)
    syntax = "$outputs attr-dict (`:` type($outputs)^)?"

    def exit_operands(self, target: Region | None) -> slice:
        return slice(None)


def terminator_of(region: Region) -> ReturnOp | None:
    """The `return` that ends a region. That of an op which is being built may have none yet."""
    last = region.entry.last_op if region else None
    return last if isinstance(last, ReturnOp) else None


def returned_types(op: Operation, region: Region) -> Sequence[Type]:
    """The types of what one of the regions of `op` gives."""
    terminator = terminator_of(region)
    if terminator is None:
        raise op.error("must end its regions with 'stablehlo.return'")
    return terminator.operand_types


class ElementRegionOp(InfersResultType):
    """XLA compiles each region of such an op on its own, and refuses one that uses a value from outside."""

    traits: ClassVar[Traits] = (RecursiveEffects, AvoidsCaptures)


def check_arity(op: Operation, what: str, region: Region, arguments: int, results: int) -> None:
    """Require `region` to take and to give so many tensors."""
    types = region.entry.argument_types, returned_types(op, region)
    if (len(types[0]), len(types[1])) != (arguments, results):
        wanted = f"take {counted(arguments, 'argument')} and return {counted(results, 'value')}"
        raise op.error(f"needs {what} to {wanted}, but it takes {len(types[0])} and returns {len(types[1])}")
    for type in chain(*types):
        if not isinstance(type, RankedTensorType):
            raise op.error(f"needs {what} to take and return ranked tensors, not {type}")


def check_predicate(op: Operation, what: str, region: Region) -> None:
    check_types(op, f"what {what} returns", returned_types(op, region), [RankedTensorType((), i1)])


def accumulator_types(region: Region, values: Sequence[Value]) -> Sequence[Type]:
    """What a reducer returns for each of `values`; their own types while it is not complete."""
    terminator = terminator_of(region)
    is_complete = terminator is not None and len(terminator.operands) == len(values)
    return terminator.operand_types if terminator and is_complete else [value.type for value in values]


def check_reducer(
    op: Operation, region: Region, inputs: Sequence[Type], initials: Sequence[Type], sizes: Sequence[int] = ()
) -> None:
    """Require `region` to take an accumulator for each input, then an element of each, and to give the accumulators.

    These are scalars, or tensors whose shape is made of some of `sizes`.
    """
    check_arity(op, "its reducer", region, 2 * len(inputs), len(inputs))
    arguments, returned = region.entry.argument_types, returned_types(op, region)
    check_types(op, "the accumulators that its reducer takes", arguments[: len(inputs)], returned)
    for input, initial, element, total in zip(inputs, initials, arguments[len(inputs) :], returned, strict=True):
        if not compatible_ignoring_precision(element, total):
            raise op.error(f"needs its reducer to take two of what it returns, {total}, but it also takes {element}")
        for given in (initial, input):
            if not _is_promotable(given, total):
                raise op.error(f"cannot promote the elements of {given} to those of its reducer, {total}")
        if not compatible_shapes(shape_of(initial), shape_of(total)):
            raise op.error(f"needs its reducer to return the shape of the initial value {initial}, not {total}")
        remaining = iter(sizes)
        if not all(any(compatible_sizes(size, each) for each in remaining) for size in shape_of(element)):
            raise op.error(f"needs its reducer to take scalars or parts of [{spell_sizes(sizes)}], not {element}")


def compatible_ignoring_precision(first: Type, second: Type) -> bool:
    """Whether two ranked tensors are compatible, if all floats count as one type."""
    are_floats = all(isinstance(element_type_of(type), FloatType) for type in (first, second))
    return compatible_shapes(shape_of(first), shape_of(second)) and (are_floats or compatible_elements(first, second))


def _is_promotable(source: Type, target: Type) -> bool:
    """Whether the elements are of one kind, and fit. Floats may also be narrowed."""
    if (narrow := quantization_of(source)) and (wide := quantization_of(target)):
        return narrow.expressed_type is wide.expressed_type and bit_width(source) <= bit_width(target)
    if any(is_quantized(type) or element_type_of(type).is_opaque for type in (source, target)):
        return compatible_elements(source, target)
    kind = type(element_type_of(source))
    return isinstance(element_type_of(target), kind) and (kind is FloatType or bit_width(source) <= bit_width(target))
