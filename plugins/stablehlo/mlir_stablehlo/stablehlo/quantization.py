"""The specification's constraints on quantized types. They ask through an interface, and never import `quant`."""

from collections.abc import Container, Sequence
from math import prod

from mlir_builtin import DYNAMIC, OpaqueType, ShapedType, element_type_of
from mlir_core import Operation, Type, Value
from mlir_dialects.common.quantization import UniformQuantizedLike

_STORAGE_WIDTHS = (2, 4, 8, 16, 32)


def quantization_of(subject: Type | Value) -> UniformQuantizedLike | None:
    """The quantized type that `subject` is, or that its elements have."""
    return UniformQuantizedLike.of(element_type_of(subject.type if isinstance(subject, Value) else subject))


def _is_unread_quantized(type: Type) -> bool:
    """Whether the elements are of a `quant` type that was kept as text. No constraint can be checked for those."""
    element = element_type_of(type)
    return isinstance(element, OpaqueType) and element.dialect_name == "quant"


def is_quantized(type: Type) -> bool:
    """Whether `type` is quantized, or has such elements."""
    return quantization_of(type) is not None or _is_unread_quantized(type)


def is_valid_quantized(element: Type, *, per_axis: bool) -> bool:
    """Whether `element` is a quantized type that StableHLO has, with one scale or else with one for each slice."""
    if (quantized := UniformQuantizedLike.of(element)) is None:
        return _is_unread_quantized(element)
    return (
        (quantized.is_per_axis if per_axis else quantized.is_per_tensor)
        and quantized.storage_type.width in _STORAGE_WIDTHS
        and all(quantized.storage_min <= point <= quantized.storage_max for point in quantized.zero_points)
    )


def has_scale_for_each_slice(type: ShapedType) -> bool:
    quantized = quantization_of(type)
    if quantized is None or not quantized.is_per_axis or not type.has_rank:
        return True
    [axis] = quantized.quantized_dimensions
    return axis < type.rank and type.shape[axis] in (DYNAMIC, len(quantized.scales))


def compatible_elements(*types: Type) -> bool:
    """Whether the types have one element type. Quantized ones may differ in their scales, zero points and axis.

    Unregistered types pass if all are: only their dialects could compare them.
    """
    elements = set(map(element_type_of, types))
    if len(elements) <= 1 or all(element.is_opaque for element in elements):
        return True
    known = filter(None, map(quantization_of, elements))
    kinds = {(it.storage_type, it.storage_min, it.storage_max, it.expressed_type, it.is_per_axis) for it in known}
    return len(kinds) <= 1 and all(map(is_quantized, elements))


def expressed_type(value: Value) -> Type:
    """The type of the numbers that the elements stand for."""
    quantized = quantization_of(value)
    return element_type_of(value.type) if quantized is None else quantized.expressed_type


def _axis(quantized: UniformQuantizedLike) -> int | None:
    return quantized.quantized_dimensions[0] if quantized.is_per_axis else None


def _parameters(quantized: UniformQuantizedLike) -> list[tuple[float, int]]:
    return list(zip(quantized.scales, quantized.zero_points, strict=True))


def _can_check(op: Operation) -> bool:
    types = op.operand_types + op.result_types
    return any(map(quantization_of, types)) and not any(element_type_of(type).is_opaque for type in types)


def check_expressed_types(op: Operation, *values: Value) -> None:
    if _can_check(op) and len(found := {str(expressed_type(value)) for value in values}) > 1:
        raise op.error(f"needs one expressed type, but has {' and '.join(sorted(found))}")


def check_quantized_sum(op: Operation) -> None:
    """Unlike other elementwise ops, `add` may mix one scale with a scale for each slice."""
    lhs, rhs, result = map(quantization_of, (*op.operands, op.result))
    if not (lhs and rhs and result):
        return
    if not lhs.integer_type is rhs.integer_type is result.integer_type:
        raise op.error("needs one storage type for its operands and its result")
    check_expressed_types(op, *op.operands, op.result)
    if {_axis(lhs), _axis(rhs)} - {None} != {_axis(result)} - {None}:
        raise op.error("needs a result that is quantized along an axis just if an operand is, and along the same")


def check_quantized_product(
    op: Operation, *, rhs_axes: Container[int], result_axis: int | None = None, is_symmetric: bool = False
) -> None:
    """The rules of a dot product or a convolution, in which the weights `rhs` may be all that is quantized.

    `rhs_axes` are those along which the weights may be quantized. If `is_symmetric`, their zero points are 0.
    """
    if not _can_check(op):
        return
    values = op.operands[0], op.operands[1], op.result
    lhs, rhs, result = map(quantization_of, values)
    if rhs is None or (lhs is None) != (result is None):
        raise op.error("needs 'rhs' quantized, and its result quantized just if 'lhs' is")
    if is_symmetric and any(rhs.zero_points):
        raise op.error("needs zero points of 0 in 'rhs'")
    if (axis := _axis(rhs)) is not None and axis not in rhs_axes:
        raise op.error(f"cannot have 'rhs' quantized along dimension {axis}")
    check_expressed_types(op, *values)
    if lhs is None or result is None:
        return
    if lhs.storage_type is not rhs.storage_type:
        raise op.error("needs one storage type for 'lhs' and 'rhs'")
    if result.is_per_axis and not rhs.is_per_axis:
        raise op.error("can have a result that is quantized along an axis only if 'rhs' is")
    if result.is_per_axis and result_axis not in (None, _axis(result)):
        raise op.error(f"can have its result quantized only along dimension {result_axis}")


def _check_kept_parameters(op: Operation, *, may_repeat: bool = False) -> tuple[int, int] | None:
    """For an op that only moves elements. It gives the quantized dimensions of the operand and the result, if any."""
    source, target = quantization_of(op.operands[0]), quantization_of(op.result)
    if source is None or target is None:
        return None
    given, kept = _parameters(source), _parameters(target)
    if kept != (given * len(kept) if may_repeat and len(given) == 1 else given):
        raise op.error("only moves elements, so its result needs the scales and zero points of its operand")
    before, after = _axis(source), _axis(target)
    return None if before is None or after is None else (before, after)


def check_quantized_broadcast(op: Operation, dimensions: Sequence[int]) -> None:
    if (axes := _check_kept_parameters(op, may_repeat=True)) and dimensions[axes[0]] != axes[1]:
        raise op.error(f"needs its result quantized along dimension {dimensions[axes[0]]}")


def check_quantized_transpose(op: Operation, permutation: Sequence[int]) -> None:
    if (axes := _check_kept_parameters(op)) and permutation[axes[1]] != axes[0]:
        raise op.error(f"needs its result quantized along dimension {permutation.index(axes[0])}")


def check_quantized_reshape(op: Operation) -> None:
    source, target = op.operands[0].type, op.result.type
    if (axes := _check_kept_parameters(op)) and isinstance(source, ShapedType) and isinstance(target, ShapedType):
        before, after = source.shape[: axes[0]], target.shape[: axes[1]]
        if DYNAMIC not in (*before, *after) and prod(before) != prod(after):
            raise op.error("needs as many slices before the quantized dimension of its result as of its operand")


def along_axes(element: Type, place: Sequence[int]) -> Type:
    """`element` for a tensor whose dimension `d` has moved to `place[d]`."""
    quantized = UniformQuantizedLike.of(element)
    return element if quantized is None or (axis := _axis(quantized)) is None else quantized.along(place[axis])
