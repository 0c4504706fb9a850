"""Indexing maps, written as in `"m k, k n -> m n"`."""

import re
from collections.abc import Sequence
from itertools import repeat

from mlir_builtin import AffineDimExpr, AffineExpr, AffineMap
from mlir_dialects.common.iteration import IteratorType

_INDICES = re.compile(r"\s*(\(\)|\w+(\+\w+)?(\s+\w+(\+\w+)?)*)\s*")


def iterators_for(output_maps: Sequence[AffineMap]) -> tuple[IteratorType, ...]:
    """A loop is parallel if it indexes an output, and otherwise a reduction."""
    used = {part for map in output_maps for result in map.results for part in result.walk()}
    loops = map(AffineDimExpr, range(output_maps[0].dim_count))
    return tuple(IteratorType.parallel if loop in used else IteratorType.reduction for loop in loops)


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
        order = loops.split() or dict.fromkeys(re.findall(r"\w+", ",".join(outs + ins[::-1])))
        self._positions = {name: position for position, name in enumerate(order)}
        self.iterators = iterators_for(self.maps()[len(ins) :])

    def maps(self, strides: Sequence[int] = (), dilations: Sequence[int] = ()) -> tuple[AffineMap, ...]:
        """A map for each operand. Windows start `strides` apart, and their places are `dilations` apart."""
        steps = zip(strides or repeat(1), dilations or repeat(1), strict=False)

        def expression(index: str) -> AffineExpr:
            counters = [AffineDimExpr(self._positions[name]) for name in index.split("+")]
            if len(counters) == 1:
                return counters[0]
            stride, dilation = next(steps)
            return counters[0] * stride + counters[1] * dilation

        return tuple(AffineMap(len(self._positions), 0, map(expression, indices)) for indices in self._operands)
