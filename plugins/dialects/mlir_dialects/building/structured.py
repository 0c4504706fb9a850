"""`linalg.generic` as a `with` block."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mlir_builtin import AffineMap
from mlir_core import Location, Region, Value, ValueLike
from mlir_core.ir import as_value
from mlir_dialects.building.control_flow import terminate
from mlir_dialects.building.insertion import RegionBuilder, check_is_open

if TYPE_CHECKING:
    from mlir_dialects import linalg


def generic(
    inputs: Iterable[ValueLike],
    outputs: Iterable[ValueLike],
    maps: str | Iterable[AffineMap],
    iterators: Iterable[linalg.IteratorType | str] | None = None,
    *,
    location: Location | None = None,
) -> RegionBuilder[linalg.GenericOp, tuple[Value, ...]]:
    """A `linalg.generic`; `as` gives an element of each operand. End the block with a `linalg.YieldOp`.

    `maps` are affine maps, or indices such as `"m k, k n -> m n"`. By default, a loop that indexes no output is a
    reduction.
    """
    from mlir_dialects import linalg  # Those who build no structured op do not pay for it.
    from mlir_dialects.linalg.indexing import Indexing, iterators_for
    from mlir_dialects.linalg.structured import element_types, tensor_types

    check_is_open("generic")
    ins, outs = list(map(as_value, inputs)), list(map(as_value, outputs))
    all_maps = list(Indexing(maps).maps() if isinstance(maps, str) else maps)
    if not outs or len(all_maps) != len(ins + outs):
        raise ValueError(f"`generic` needs an output, and a map for each of its {len(ins + outs)} operands")
    properties = {
        "indexing_maps": all_maps,
        "iterator_types": iterators_for(all_maps[len(ins) :]) if iterators is None else list(iterators),
        "operandSegmentSizes": (len(ins), len(outs)),
    }

    def finish(body: Region, location: Location | None) -> linalg.GenericOp:
        terminate(body.entry, linalg.YieldOp, element_types(outs), location)
        return linalg.GenericOp.create(ins + outs, tensor_types(outs), properties=properties, regions=[body])

    return RegionBuilder(element_types(ins + outs), tuple, finish, location)
