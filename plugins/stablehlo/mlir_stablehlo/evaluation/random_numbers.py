"""Random numbers. The generators are those of Salmon et al., "Parallel random numbers: as easy as 1, 2, 3", and their
bits are laid out as XLA does."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_builtin import IntegerType, Signedness
from mlir_core import Operation, Type
from mlir_core.interfaces import Trap
from mlir_runner import Machine, Unsupported
from mlir_stablehlo import stablehlo
from mlir_stablehlo.evaluation.numbers import bitcast, numbers_of
from mlir_stablehlo.evaluation.table import Function, Tensor, evaluates

_HALF = np.uint64(32)
_ROTATIONS = (13, 15, 26, 6), (17, 29, 16, 24)


def _halves(words: Tensor) -> tuple[Tensor, Tensor]:
    return words.astype(np.uint32), (words >> _HALF).astype(np.uint32)


def _joined(low: Tensor, high: Tensor) -> Any:
    return low | high.astype(np.uint64) << _HALF


def _three_fry(key: Tensor, counters: Tensor) -> tuple[Tensor, Tensor]:
    first, second = _halves(key)
    keys = first, second, first ^ second ^ np.uint32(0x1BD11BDA)
    x, y = (half + part for half, part in zip(_halves(counters), keys, strict=False))
    for group in range(1, 6):
        for distance in _ROTATIONS[(group - 1) % 2]:
            x += y
            y = (y << distance | y >> 32 - distance) ^ x
        x += keys[group % 3]
        y += keys[(group + 1) % 3] + np.uint32(group)
    return x, y


def _three_fry_bits(state: Tensor, shape: Sequence[int], is_wide: bool) -> tuple[Tensor, Tensor]:
    """Words of 32 bits come in pairs along the first even dimension, or else along the longest."""
    sizes = list(shape) or [1]
    axis = next((axis for axis, size in enumerate(sizes) if size % 2 == 0), sizes.index(max(sizes)))
    halved = [*sizes[:axis], -(-sizes[axis] // 2), *sizes[axis + 1 :]]
    count = math.prod(sizes if is_wide else halved)
    pair = _three_fry(state[:1], state[1] + np.arange(count, dtype=np.uint64))
    state[1] += np.uint64(count)
    if is_wide:
        return state, _joined(*pair)
    both = np.stack([half.reshape(halved) for half in pair], axis + 1)
    return state, both.reshape(*sizes[:axis], 2 * halved[axis], *sizes[axis + 1 :]).take(range(sizes[axis]), axis)


def _philox_bits(state: Tensor, shape: Sequence[int], is_wide: bool) -> tuple[Tensor, Tensor]:
    """A state of two words has its key as the upper half of the counter."""
    size = math.prod(shape)
    low = state[1] + np.arange(-(-size // (2 if is_wide else 4)) + 1, dtype=np.uint64)
    high = state[2 % len(state)] + (low < state[1]).astype(np.uint64)
    (a, b), (c, d), (first, second) = _halves(low[:-1]), _halves(high[:-1]), _halves(state[:1])
    for _ in range(10):
        left, right = (_halves(x.astype(np.uint64) * np.uint64(m)) for x, m in ((a, 0xD2511F53), (c, 0xCD9E8D57)))
        a, b, c, d = right[1] ^ b ^ first, right[0], left[1] ^ d ^ second, left[0]
        first, second = first + np.uint32(0x9E3779B9), second + np.uint32(0xBB67AE85)
    state[1], state[2:] = low[-1], high[-1]
    return state, np.stack([_joined(a, b), _joined(c, d)] if is_wide else [a, b, c, d], -1).reshape(-1)[:size]


def random_bits(algorithm: str, state: Tensor, shape: Sequence[int], type: Type) -> tuple[Tensor, Tensor]:
    """The next state and the bits. The default algorithm is Philox, as on XLA's CPU."""
    if state.ndim != 1 or state.nbytes not in (16, 24):
        raise Unsupported(f"needs a state of 128 or 192 bits, but has {8 * state.nbytes}")
    numbers = numbers_of(type)
    generate = _three_fry_bits if algorithm == "THREE_FRY" else _philox_bits
    after, words = generate(state.copy().view(np.uint64), shape, numbers.width == 64)
    unsigned = numbers_of(IntegerType(numbers.width, Signedness.UNSIGNED))
    return after.view(state.dtype), bitcast(unsigned.store(words), unsigned, numbers).reshape(shape)


@evaluates(stablehlo.RngBitGeneratorOp, fresh=True)
def _rng_bit_generator(op: stablehlo.RngBitGeneratorOp, machine: Machine) -> Function:
    algorithm, type = op.rng_algorithm.value.name, op.output.type
    return lambda state: random_bits(algorithm, state, type.shape, type)


@evaluates(stablehlo.RngOp, fresh=True)
def _rng(op: stablehlo.RngOp, machine: Machine) -> Function:
    numbers, is_normal = numbers_of(op.result.type), op.rng_distribution.value.name == "NORMAL"
    module: Operation = op
    while module.parent_op is not None:
        module = module.parent_op

    def draw(first: Tensor, second: Tensor, sizes: Tensor) -> Tensor:
        machine.check_size(shape := sizes.tolist(), op.result.type)
        a, b = numbers.load(first).item(), numbers.load(second).item()
        if not (b >= 0 if is_normal else a < b):
            raise Trap(f"has no distribution for the parameters {a} and {b}")
        # The seed is the number of the draw in the module, which no pass changes.
        seed = machine.globals[module] = machine.globals.get(module, 0) + 1
        generator = np.random.default_rng(seed)
        if is_normal:
            return numbers.store(generator.normal(a, b, shape))
        if numbers.kind != "f":
            return np.asarray(generator.integers(a, b, shape, numbers.dtype))
        share = generator.random(shape)
        values = numbers.store(a * (1 - share) + b * share)
        return np.where(numbers.load(values) < b, values, first)  # Rounding may reach the end, which is excluded.

    return draw
