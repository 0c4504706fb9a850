"""`rng_bit_generator`, with the bits of its evaluator, which names the source of the two generators."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mlir_builtin import DYNAMIC, IntegerType, Signedness
from mlir_core import Operation
from mlir_dialects import linalg
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.elementwise import bitcast
from mlir_stablehlo.lowering.numbers import Number, constant
from mlir_stablehlo.lowering.sizes import Size, as_number, product
from mlir_stablehlo.lowering.tensors import Array, dims, empty, lowers, structured, tabulated

_WORD, _DOUBLE_WORD = (IntegerType(width, Signedness.UNSIGNED) for width in (32, 64))
_ROTATIONS = (13, 15, 26, 6), (17, 29, 16, 24)


def _halves(number: Number) -> tuple[Number, Number]:
    return number.to(_WORD), (number >> 32).to(_WORD)


def _joined(low: Number, high: Number) -> Number:
    return low.to(_DOUBLE_WORD) | high.to(_DOUBLE_WORD) << 32


def _three_fry(key: Number, counter: Number) -> list[Number]:
    first, second = _halves(key)
    keys = first, second, first ^ second ^ 0x1BD11BDA
    x, y = (half + part for half, part in zip(_halves(counter), keys, strict=False))
    for group in range(1, 6):
        for distance in _ROTATIONS[(group - 1) % 2]:
            x += y
            y = (y << distance | y >> 32 - distance) ^ x
        x += keys[group % 3]
        y += keys[(group + 1) % 3] + group
    return [x, y]


def _philox(key: Number, low: Number, high: Number) -> list[Number]:
    (a, b), (c, d), (first, second) = _halves(low), _halves(high), _halves(key)
    for _ in range(10):
        left, right = _halves(a.to(_DOUBLE_WORD) * 0xD2511F53), _halves(c.to(_DOUBLE_WORD) * 0xCD9E8D57)
        a, b, c, d = right[1] ^ b ^ first, right[0], left[1] ^ d ^ second, left[0]
        first, second = first + 0x9E3779B9, second + 0xBB67AE85
    return [a, b, c, d]


def _columns(count: Size, per_step: int, element: Any, generate: Callable[[Number], list[Number]]) -> list[Array]:
    """For `count` steps of a generator, a vector for each element that one step gives."""

    def step(*_: Number) -> list[Number]:
        words = generate(Number(linalg.IndexOp(0)).to(_DOUBLE_WORD))
        words = [*map(_joined, words[::2], words[1::2])] if element.width == 64 else words
        return [word.to(IntegerType(element.width, Signedness.UNSIGNED)).bitcast(element) for word in words]

    return structured(1, [], [(empty([count], element), dims(1)) for _ in range(per_step)], step)


def _interleaved(columns: Sequence[Array], outer: Size, size: Size, inner: Size) -> Array:
    """A tensor of these three sizes, along whose middle dimension the columns take turns."""
    steps = (size + len(columns) - 1) // len(columns)

    def element(place: list[Number]) -> Number:
        at, turn = (place[0] * steps + place[1] / len(columns)) * inner + place[2], place[1] % len(columns)
        number = columns[0].at([at])
        for n, column in enumerate(columns[1:], 1):
            number = turn.equals(n).select(column.at([at]), number)
        return number

    return tabulated([outer, size, inner], columns[0].element, element)


def _paired_axis(op: Operation, sizes: Sequence[Size]) -> int:
    """ThreeFry's two words lie along the first even dimension, or else along the longest."""
    static = [size for size in sizes if isinstance(size, int)]
    if len(static) < len(sizes):
        raise op.error("cannot be lowered to linalg for THREE_FRY with dynamic sizes")
    return next((axis for axis, size in enumerate(static) if size % 2 == 0), static.index(max(static)))


def random_bits(op: Operation, algorithm: str, state: Array, sizes: Sequence[Size], element: Any) -> list[Array]:
    """The next state and the bits."""
    stored: Any = state.element
    if state.rank != 1 or DYNAMIC in state.shape or state.shape[0] * stored.width not in (128, 192):
        raise op.error("cannot be lowered to linalg without a state of 128 or 192 bits")
    parts = 64 // stored.width
    words = bitcast(state.reshaped([state.shape[0] // parts, parts]) if parts > 1 else state, _DOUBLE_WORD)
    key, low, *rest = (words.at([constant(at)]) for at in range(words.shape[0]))
    high, is_three_fry = rest[0] if rest else key, algorithm == "THREE_FRY"
    per_step = (64 if is_three_fry else 128) // max(element.width, 32)

    def advanced(steps: Number) -> tuple[Number, Number]:
        moved = low + steps
        return moved, high + (moved < low).to(_DOUBLE_WORD)

    def generate(steps: Number) -> list[Number]:
        return _three_fry(key, low + steps) if is_three_fry else _philox(key, *advanced(steps))

    groups: Sequence[Sequence[Size]] = (), sizes, ()
    if is_three_fry and per_step > 1 and sizes:
        axis = _paired_axis(op, sizes)
        groups = sizes[:axis], [sizes[axis]], sizes[axis + 1 :]
    outer, size, inner = map(product, groups)
    count = outer * ((size + per_step - 1) // per_step) * inner
    bits = _interleaved(_columns(count, per_step, element, generate), outer, size, inner)
    counter = advanced(as_number(count).to(_DOUBLE_WORD))
    for at in range(1, 2 if is_three_fry else words.shape[0]):
        words = words.updated([constant(at)], counter[at - 1])
    return [bitcast(words, stored).reshaped(state.shape), bits.reshaped(sizes)]


@lowers(stablehlo.RngBitGeneratorOp)
def _rng_bit_generator(op: stablehlo.RngBitGeneratorOp, state: Array) -> list[Array]:
    return random_bits(op, op.rng_algorithm.value.name, state, op.output.type.shape, op.output.type.element_type)
