"""Indexing maps, written as in `"m k, k n -> m n"`."""

import re
from collections.abc import Sequence
from itertools import repeat

from mlir_builtin import AffineDimExpr, AffineExpr, AffineMap
from mlir_dialects.common.iteration import IteratorType

_INDICES = re.compile(r"\s*(\(\)|\w+(\+\w+)?(\s+\w+(\+\w+)?)*)\s*")


class Indexing:
    """The indices of each input, then an arrow, and those of each output.

    Each name is a loop, which is a reduction unless it indexes an output. `()` is a scalar, and `h+y` is the place `y`
    in the window number `h`. The loops run in the order of `loops`: by default those of the outputs, and then the
    others, from the last input to the first.
    """

    def __init__(self, text: str, loops: str = "") -> None:
        before, _, after = text.partition("->")
        ins, outs = before.split(",") if before.strip() else [], after.split(",")
        if not all(map(_INDICES.fullmatch, ins + outs)):
            raise ValueError(f"expected indices such as 'm k, k n -> m n', but got {text!r}")
        self.input_count = len(ins)
        self._operands = [operand.replace("()", "").split() for operand in ins + outs]
        parallel = re.findall(r"\w+", after)
        order = loops.split() or dict.fromkeys(parallel + re.findall(r"\w+", ",".join(reversed(ins))))
        self._positions = {name: position for position, name in enumerate(order)}
        self.iterators = tuple(IteratorType.parallel if name in parallel else IteratorType.reduction for name in order)

    def maps(self, strides: Sequence[int] = (), dilations: Sequence[int] = ()) -> tuple[AffineMap, ...]:
        """A map for each operand. Windows start `strides` apart, and their places are `dilations` apart."""
        steps = zip(strides or repeat(1), dilations or repeat(1), strict=False)

        def expression(index: str) -> AffineExpr:
            counters = [AffineDimExpr(self._positions[name]) for name in index.split("+")]
            if len(counters) == 1:
                return counters[0]
            stride, dilation = next(steps)
            return counters[0] * stride + counters[1] * dilation

        return tuple(AffineMap(len(self.iterators), 0, map(expression, indices)) for indices in self._operands)
