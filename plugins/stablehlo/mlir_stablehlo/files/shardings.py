"""The encodings that jaxlib's bytecode has for `sdy`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mlir_builtin import OpaqueAttr, StringAttr
from mlir_bytecode import EntryReader
from mlir_core import Attribute
from mlir_stablehlo import sdy
from mlir_stablehlo.files.fields import (
    ATTRIBUTE,
    BOOL,
    DIMS,
    SIGNED,
    STRING,
    UNSIGNED,
    Field,
    TableEncoding,
    listed,
    record,
)

_FACTOR_LETTERS = "ijklmnopqrstuvwxyz"
_FACTOR_KINDS = ("reduction", "need_replication", "permutation", "blocked_propagation")


def _part_reader(code: int, make: Callable[..., Any], *fields: Field) -> Callable[[EntryReader], Any]:
    body = record(make, *fields)

    def read(reader: EntryReader) -> Any:
        if (found := reader.read_varint()) != code:
            raise ValueError(f"expected the code {code}, but got {found}")
        return body.read(reader)

    return read


def _parts(code: int, make: Callable[..., Any], *fields: Field) -> Field:
    """A list of what Shardy has as attributes with this code, and we as pieces of one."""
    read = _part_reader(code, make, *fields)
    return listed(ATTRIBUTE._replace(read=lambda reader: reader.part_at(reader.read_varint(), read)))


_read_sub_axis_entry = _part_reader(3, lambda *sizes: sizes, SIGNED, SIGNED)


def _read_sub_axis(reader: EntryReader) -> Any:
    index, is_present = reader.read_flagged_varint()
    return reader.part_at(index, _read_sub_axis_entry) if is_present else ()


def _dimension(axes: Sequence[sdy.AxisRef], is_closed: bool, flagged_priority: int) -> sdy.DimensionSharding:
    return sdy.DimensionSharding(axes, not is_closed, flagged_priority >> 1 if flagged_priority & 1 else None)


def _factor(index: int) -> str:
    if index < 0:
        raise ValueError(f"a sharding rule has no factor {index}")
    beyond = index - len(_FACTOR_LETTERS) + 1
    return f"z_{beyond}" if beyond > 0 else _FACTOR_LETTERS[index]


def _rule(sizes: Sequence[int], operands: Sequence[str], results: Sequence[str], *rest: Any) -> Attribute:
    """A sharding rule, which the dialect keeps as text."""
    *factors_by_kind, is_custom = rest
    text = f"({', '.join(operands)})->({', '.join(results)})"
    if sizes:
        text += f" {{{', '.join(f'{_factor(index)}={size}' for index, size in enumerate(sizes))}}}"
    for kind, factors in zip(_FACTOR_KINDS, factors_by_kind, strict=True):
        if factors:
            text += f" {kind}={{{', '.join(map(_factor, factors))}}}"
    return OpaqueAttr("sdy", f"op_sharding_rule<{text}{', custom' if is_custom else ''}>")


_NAMES = listed(ATTRIBUTE._replace(read=lambda reader: reader.read_attribute(StringAttr).value))
_AXES = _parts(4, lambda name, sub_axis: sdy.AxisRef(name, *sub_axis), STRING, ATTRIBUTE._replace(read=_read_sub_axis))
_DIMENSIONS = _parts(5, _dimension, _AXES, BOOL, UNSIGNED)
_FACTORS = _parts(8, lambda factors: "".join(map(_factor, factors)), DIMS)
_MAPPINGS = _parts(9, lambda dimensions: f"[{', '.join(dimensions)}]", _FACTORS)

encoding = TableEncoding(
    {
        0: record(sdy.ManualAxesAttr, _NAMES),
        2: record(sdy.MeshAttr, _parts(1, sdy.MeshAxis, STRING, SIGNED), DIMS),
        6: record(sdy.ShardingAttr, ATTRIBUTE, _DIMENSIONS, _AXES),
        7: record(sdy.ShardingPerValueAttr, listed(ATTRIBUTE)),
        10: record(_rule, DIMS, _MAPPINGS, _MAPPINGS, *[DIMS] * len(_FACTOR_KINDS), BOOL),
        11: record(sdy.AxesAttr, _AXES),
        12: record(sdy.AxesPerDimensionAttr, listed(ATTRIBUTE)),
        14: record(sdy.AxisMovesAttr, _parts(13, sdy.AxisMove, _AXES, SIGNED, SIGNED)),
        15: record(sdy.ShardingAttr, ATTRIBUTE, _DIMENSIONS, _AXES, _AXES),
        16: record(sdy.ShardingPerValueAttr, listed(ATTRIBUTE)),
    }
)
