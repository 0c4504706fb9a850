"""Fourier transforms, by Stockham's algorithm. A length `n` costs `n` times the sum of its prime factors."""

from __future__ import annotations

from collections.abc import Iterator
from math import pi, prod

from mlir_builtin import DYNAMIC, ComplexType, f64
from mlir_dialects import complex, linalg, math
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.numbers import Number, constant, join
from mlir_stablehlo.lowering.sizes import product, require_equal
from mlir_stablehlo.lowering.tensors import Array, dims, full, lowers, mapped, result_of, structured, tabulated
from mlir_stablehlo.stablehlo.dimensions import entries


def _prime_factors(number: int) -> Iterator[int]:
    factor = 2
    while factor * factor <= number:
        if number % factor:
            factor += 1
        else:
            number //= factor
            yield factor
    if number > 1:
        yield number


def _stage(rows: Array, roots: Array, radix: int) -> Array:
    """For each row and each frequency found so far, split what remains into `radix` transforms that much shorter."""
    batch, (_, done, remaining), length = rows.size(0), rows.shape, roots.shape[0]
    shorter = remaining // radix
    row, digit, frequency, position, term = dims(5)

    def add(number: Number, total: Number) -> list[Number]:
        digit, position, term = (Number(linalg.IndexOp(loop)) for loop in (1, 3, 4))
        return [total + number * roots.at([digit * (term * shorter + position) * done % length])]

    terms = rows.reshaped([batch, done, radix, shorter]), [row, frequency, term, position]
    zeros = full([batch, radix, done, shorter], constant(0, rows.element)), [row, digit, frequency, position]
    return structured(5, [terms], [zeros], add)[0].reshaped([batch, radix * done, shorter])


def _transformed(array: Array, axis: int, is_inverse: bool) -> Array:
    """The transform along one axis. The inverse is not yet divided by the length."""
    swap, length = list(range(array.rank)), array.shape[axis]
    swap[axis], swap[-1] = swap[-1], swap[axis]

    def root(place: list[Number]) -> Number:
        angle = place[0].to(f64) * ((2 if is_inverse else -2) * pi / length)
        return join(angle.apply(math.CosOp), angle.apply(math.SinOp)).to(array.element)

    roots, moved = tabulated([length], array.element, root), array.transposed(swap)
    sizes = moved.sizes
    rows = moved.reshaped([product(sizes[:-1]), 1, length])
    for radix in _prime_factors(length):
        rows = _stage(rows, roots, radix)
    return rows.reshaped(sizes).transposed(swap)


def _mirrored(half: Array, length: int) -> Array:
    """The whole spectrum of real numbers, from its first half."""

    def element(place: list[Number]) -> Number:
        *outer, at = place
        number = half.at([*outer, at.minimum(length - at)])
        return (at <= length // 2).select(number, number.apply(complex.ConjOp))

    return tabulated([*half.sizes[:-1], length], half.element, element)


@lowers(stablehlo.FftOp)
def _fft(op: stablehlo.FftOp, operand: Array) -> Array:
    kind, lengths, element = op.fft_type.value.name, entries(op.fft_length), result_of(op).element_type
    *outer, last = range(operand.rank - len(lengths), operand.rank)
    shape = operand.shape[-len(lengths) :]
    if DYNAMIC in shape or 0 in shape:
        raise op.error("cannot be lowered to linalg along a dimension that is dynamic or empty")
    is_inverse = kind.startswith("I")
    array = operand.to(ComplexType(operand.element)) if kind == "RFFT" else operand
    for axis in outer:
        array = _transformed(array, axis, is_inverse)
    if kind == "IRFFT":
        require_equal(op, shape, [*lengths[:-1], lengths[-1] // 2 + 1])
        array = _mirrored(array, lengths[-1])
    array = _transformed(array, last, is_inverse)
    if kind == "RFFT":
        return array.slice([0] * array.rank, [*array.sizes[:-1], shape[-1] // 2 + 1])
    if not is_inverse:
        return array
    count = prod(array.shape[-len(lengths) :])

    def divided(number: Number) -> Number:
        return join(*(part / count for part in number.parts())).to(element)

    return mapped(array.sizes, element, [(array, dims(array.rank))], divided)
