"""Runs the ops that change the element type, and the Fourier transforms."""

from __future__ import annotations

from typing import Any

import numpy as np

from mlir_builtin import FloatType, ShapedType, f32, f64, i1, i32
from mlir_core import Value
from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import (
    contracted,
    conversion,
    elementwise,
    integer_range,
    nearest_integers,
    poisoned_by,
    stored_integers,
)
from mlir_dialects.common.numbers import floats, integers
from mlir_dialects.common.numbers.arrays import Numbers, unsigned
from mlir_dialects.tosa import conversions, matrices
from mlir_dialects.tosa.attributes import RoundingMode
from mlir_dialects.tosa.evaluation.table import (
    EVALUATORS,
    Run,
    float_type,
    integer_type,
    number_type,
    require_rank,
    saturated,
    scaled,
    wide,
)
from mlir_runner import Array, Machine, data_of, element_of

_MXINT8_UNIT = 2.0**-6


@EVALUATORS.of(conversions.CastOp, takes_poison=True)
def _cast(op: conversions.CastOp, machine: Machine) -> Run:
    source, target = number_type(op.input), number_type(op.output)
    if target is i1:
        differs = floats.comparison("une") if isinstance(source, FloatType) else integers.comparison("ne")
        compare, zero = elementwise(differs, source, i1), element_of(source).zeros(())
        return lambda x: compare(x, zero)
    if source is i1:
        extend = floats.from_unsigned if isinstance(target, FloatType) else integers.zero_extend
        return elementwise(extend, source, target, converts=True)
    if isinstance(source, FloatType) and not isinstance(target, FloatType):
        widen, bounds = conversion(source, f64), integer_range(integer_type(op.output).width, target.is_unsigned)
        return lambda x: nearest_integers(widen(x), target, *bounds)
    return conversion(source, target)


@EVALUATORS.of(conversions.RescaleOp, takes_poison=["input"])
def _rescale(op: conversions.RescaleOp, machine: Machine) -> Run:
    source, target = integer_type(op.input), integer_type(op.output)
    from_unsigned, to_unsigned = bool(op.input_unsigned.value), bool(op.output_unsigned.value)
    rounds_twice = bool(op.scale32.value) and op.rounding_mode.value is RoundingMode.DOUBLE_ROUND

    def extended(x: Array, width: int, is_unsigned: bool) -> Numbers:
        return wide(unsigned(data_of(x), width) if is_unsigned else x)

    def rescale(x: Array, multiplier: Any, shift: Any, before: Any, after: Any) -> Array:
        channels = x.shape[-1:] if op.per_channel.value else (1,)
        if not multiplier.shape == shift.shape == channels:
            raise Trap(f"has {len(multiplier)} multipliers and {len(shift)} shifts for the shape {list(x.shape)}")
        if not op.per_channel.value:
            multiplier, shift = multiplier.reshape(()), shift.reshape(())
        reads_unsigned, writes_unsigned = from_unsigned or source.is_unsigned, to_unsigned or target.is_unsigned
        centred = extended(x, source.width, reads_unsigned) - extended(before, source.width, reads_unsigned)[0]
        product = scaled(centred, wide(multiplier), wide(shift), rounds_twice)
        moved = stored_integers(data_of(product) + extended(after, target.width, writes_unsigned)[0], i32)
        return poisoned_by(saturated(wide(moved), target, to_unsigned), product, x)

    return rescale


@EVALUATORS.on_arrays(conversions.ApplyScaleOp)
def _apply_scale_to_arrays(op: conversions.ApplyScaleOp, machine: Machine) -> Run:
    type, *_ = map(integer_type, (op.output, *op.operands))
    rounds_twice = op.rounding_mode.value is RoundingMode.DOUBLE_ROUND

    def apply_scale(value: Array, multiplier: Array, shift: Array) -> Array:
        product = scaled(wide(value), wide(multiplier), wide(shift), rounds_twice)
        return poisoned_by(stored_integers(data_of(product), type), product, value, multiplier, shift)

    return apply_scale


@EVALUATORS.of(conversions.ApplyScaleOp, takes_poison=True)
def _apply_scale(op: conversions.ApplyScaleOp, machine: Machine) -> Run:
    on_arrays, types = _apply_scale_to_arrays(op, machine), op.operand_types

    def apply_scale(*operands: Any) -> Any:
        if len({x.shape for x, type in zip(operands, types, strict=True) if isinstance(type, ShapedType)}) > 1:
            raise Trap("has operands of different shapes")
        pairs = zip(operands, types, strict=True)
        result = on_arrays(*(x if isinstance(type, ShapedType) else element_of(type).lifted(x) for x, type in pairs))
        return result if isinstance(op.output.type, ShapedType) else element_of(op.output.type).at(result)

    return apply_scale


def _unscaled(value: Value, data: Numbers, scales: Numbers, block: int) -> Numbers:
    """Block-scaled numbers as doubles."""
    if not scales.shape or data.shape != (*scales.shape[:-1], scales.shape[-1] * block):
        raise Trap(f"has scales of the shape {list(scales.shape)} for blocks of {block} in {list(data.shape)}")
    unit = 1.0 if isinstance(number_type(value), FloatType) else _MXINT8_UNIT
    return np.asarray(data.astype(np.float64) * unit * scales.astype(np.float64).repeat(block, -1))


@EVALUATORS.of(conversions.CastFromBlockScaledOp)
def _cast_from_block_scaled(op: conversions.CastFromBlockScaledOp, machine: Machine) -> Run:
    narrow = conversion(f64, float_type(op.output_data))
    return lambda data, scales: narrow(_unscaled(op.input_data, data, scales, op.block_size.value.value))


@EVALUATORS.of(matrices.MatmulTBlockScaledOp)
def _block_scaled_matmul(op: matrices.MatmulTBlockScaledOp, machine: Machine) -> Run:
    block, narrow = op.block_size.value.value, conversion(f32, float_type(op.output_data))

    def multiply(a: Numbers, a_scales: Numbers, b: Numbers, b_scales: Numbers) -> Any:
        require_rank(a, 3)
        require_rank(b, 3)
        if a.shape[2] != b.shape[2] or b.shape[0] not in (1, a.shape[0]):
            raise Trap(f"cannot multiply the shapes {list(a.shape)} and {list(b.shape)}")
        lhs, rhs = _unscaled(op.a_data, a, a_scales, block), _unscaled(op.b_data, b, b_scales, block)
        return narrow(data_of(contracted(lhs[:, :, None], rhs[:, None], [3], f32))[..., 0])

    return multiply


@EVALUATORS.of(matrices.FFT2dOp, matrices.RFFT2dOp)
def _fourier(op: Any, machine: Machine) -> Run:
    narrow = conversion(f64, float_type(op.output_real))

    def transform(real: Numbers, imaginary: Numbers | None = None) -> tuple[Array, Array]:
        require_rank(real, 3)
        if imaginary is None:
            spectrum = np.fft.rfft2(real.astype(np.float64))
        elif real.shape != imaginary.shape:
            raise Trap(f"has parts of the shapes {list(real.shape)} and {list(imaginary.shape)}")
        else:
            signal = np.stack([real, imaginary], -1).astype(np.float64).view(np.complex128)[..., 0]
            spectrum = np.fft.ifft2(signal, norm="forward") if op.inverse.value else np.fft.fft2(signal)
        return narrow(spectrum.real), narrow(spectrum.imag)

    return transform


EVALUATORS.reassociates(matrices.MatmulTBlockScaledOp, matrices.FFT2dOp, matrices.RFFT2dOp)
