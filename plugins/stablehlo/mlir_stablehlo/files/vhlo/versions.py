"""What each version of VHLO changed. Whatever is not listed here has been there since the first."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from mlir_builtin import (
    ArrayAttr,
    DenseElementsAttr,
    DictionaryAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    MemRefType,
    RankedTensorType,
    Signedness,
    TypeAttr,
    element_type_of,
    false,
    i32,
    i64,
    none,
)
from mlir_core import Attribute, Operation
from mlir_dialects.quant import UniformQuantizedPerAxisType
from mlir_stablehlo.stablehlo import attributes as hlo
from mlir_stablehlo.stablehlo.enums import CustomCallApiVersion
from mlir_stablehlo.stablehlo.types import FutureType


class Version(NamedTuple):
    """A release of StableHLO. Patches change nothing in VHLO."""

    major: int
    minor: int
    patch: int = 0

    @classmethod
    def parse(cls, text: str) -> Version | None:
        found = re.fullmatch(r"([0-9]{1,9})\.([0-9]{1,9})\.([0-9]{1,9})", text)
        return cls(*map(int, found.groups())) if found else None

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}.{self.patch}"


OLDEST, NEWEST = Version(0, 9), Version(1, 20)
LOCATION_RANGES = Version(1, 9)
OTHER_DIALECTS = Version(1, 11)
SHARDY = Version(1, 10)
"""JAX wrote `sdy` beside VHLO a version before other dialects were allowed."""
BYTECODE_VERSIONS = {OLDEST: 0, Version(0, 10): 1, Version(0, 12): 3, Version(0, 14): 4, Version(0, 15): 6}

NEW_OPS = {
    "collective_broadcast": Version(0, 16),
    "composite": Version(0, 19),
    "tan": Version(1, 4),
    "async_start": Version(1, 15),
    "async_done": Version(1, 15),
    "collective_reduce": Version(1, 19),
}

NEW_ITEMS: dict[object, Version] = {
    **dict.fromkeys(map(FloatType, ["f8E4M3FNUZ", "f8E5M2FNUZ"]), Version(0, 10)),
    FloatType("f8E4M3B11FNUZ"): Version(0, 11),
    UniformQuantizedPerAxisType: Version(0, 18),
    **dict.fromkeys([IntegerType(2), IntegerType(2, Signedness.UNSIGNED)], Version(1, 2)),
    **dict.fromkeys([FloatType("tf32"), TypeAttr(none)], Version(1, 6)),
    **dict.fromkeys(map(FloatType, ["f8E4M3", "f8E3M4"]), Version(1, 7)),
    **dict.fromkeys(map(FloatType, ["f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E8M0FNU"]), Version(1, 8)),
    **dict.fromkeys([hlo.ResultAccuracyAttr, hlo.ResultAccuracyModeAttr], Version(1, 9)),
    MemRefType: Version(1, 13),
    FutureType: Version(1, 15),
    **dict.fromkeys(
        [hlo.SubAxisInfoAttr, hlo.AxisRefAttr, hlo.ReplicaGroupMeshAxesAttr, hlo.MeshAxisAttr, hlo.MeshAttr],
        Version(1, 16),
    ),
}
"""Types and attributes, or their classes."""


class Revision(NamedTuple):
    """How the `_v2` of an op differs from its `_v1`."""

    since: Version
    added: Mapping[str, Attribute] = {}
    """The new attributes, each with the value that `_v1` implies."""
    removed: str | None = None


NO_DIMS = DenseElementsAttr((), RankedTensorType((0,), i64))
NOT_SET = TypeAttr(none)

_ACCURACY = {"result_accuracy": hlo.ResultAccuracyAttr()}
_GATHER_BATCHES = {"operand_batching_dims": NO_DIMS, "start_indices_batching_dims": NO_DIMS}
_ALGORITHM = {parameter.name: NOT_SET for parameter in hlo.DotAlgorithmAttr.declared_parameters}
_APPROXIMATIONS = "cbrt cosine exponential_minus_one log log_plus_one logistic rsqrt sine sqrt tan tanh"

REVISIONS = {
    "dynamic_conv": Revision(Version(0, 20), removed="padding"),
    **dict.fromkeys(["gather", "dynamic_gather"], Revision(Version(1, 1), _GATHER_BATCHES)),
    "scatter": Revision(Version(1, 1), {"input_batching_dims": NO_DIMS, "scatter_indices_batching_dims": NO_DIMS}),
    **dict.fromkeys(["all_gather", "all_reduce", "all_to_all"], Revision(Version(1, 5))),
    "dot_general": Revision(Version(1, 6), _ALGORITHM),
    "exponential": Revision(Version(1, 9), _ACCURACY),
    **dict.fromkeys(_APPROXIMATIONS.split(), Revision(Version(1, 10), _ACCURACY)),
    **dict.fromkeys(["send", "recv"], Revision(Version(1, 12), {"source_target_pairs": NO_DIMS})),
    "composite": Revision(Version(1, 14)),
    "custom_call": Revision(Version(1, 18), {"result_tilings": ArrayAttr(())}),
    "collective_broadcast": Revision(Version(1, 20), {"has_dynamic_root": false}),
}


class Feature(NamedTuple):
    """A use of some ops that older versions do not allow."""

    since: Version
    ops: str
    description: str
    is_used: Callable[[Operation], bool]


def _promotes(op: Operation) -> bool:
    pairs = zip(op.operands, op.results, strict=False)
    return any(element_type_of(operand.type) is not element_type_of(result.type) for operand, result in pairs)


def _is_typed_call(op: Operation) -> bool:
    is_typed = op.find_attribute("api_version") is IntegerAttr(CustomCallApiVersion.API_VERSION_TYPED_FFI.value, i32)
    return is_typed or isinstance(op.find_attribute("backend_config"), DictionaryAttr)


def _takes_future(op: Operation) -> bool:
    return any(isinstance(operand.type, FutureType) for operand in op.operands)


_REDUCTIONS = "all_reduce reduce reduce_scatter reduce_window scatter select_and_scatter"

FEATURES = (
    Feature(Version(0, 17), _REDUCTIONS, "a result of a wider element type", _promotes),
    Feature(Version(1, 3), "custom_call", "the typed FFI", _is_typed_call),
    Feature(Version(1, 5), "all_gather all_reduce all_to_all", "several operands", lambda op: len(op.operands) != 1),
    Feature(Version(1, 14), "composite", "regions", lambda op: bool(op.regions)),
    Feature(Version(1, 17), "custom_call", "a future as an operand", _takes_future),
    Feature(Version(1, 20), "collective_broadcast", "several operands", lambda op: len(op.operands) != 1),
)
