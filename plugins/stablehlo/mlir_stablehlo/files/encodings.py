"""The encodings that jaxlib's bytecode has for `stablehlo` and `chlo`."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import ArrayAttr, DictionaryAttr
from mlir_core import Operation
from mlir_dialects.func import FuncOp
from mlir_stablehlo.chlo import dialect as chlo
from mlir_stablehlo.files.fields import (
    ATTRIBUTE,
    BOOL,
    DIMS,
    DOUBLE,
    SIGNED,
    STRING,
    TYPE,
    TableEncoding,
    enum,
    listed,
    optional,
    record,
)
from mlir_stablehlo.stablehlo import attributes as hlo
from mlir_stablehlo.stablehlo import enums
from mlir_stablehlo.stablehlo.types import FutureType, TokenType

_ATTRIBUTES = {
    1: record(hlo.ChannelHandleAttr, SIGNED, SIGNED),
    2: record(hlo.ComparisonDirectionAttr, enum(enums.ComparisonDirection)),
    3: record(hlo.ComparisonTypeAttr, enum(enums.ComparisonType)),
    4: record(hlo.ConvDimensionNumbersAttr, *[SIGNED, SIGNED, DIMS] * 3),
    5: record(hlo.DotDimensionNumbersAttr, *[DIMS] * 4),
    6: record(hlo.FftTypeAttr, enum(enums.FftType)),
    7: record(hlo.GatherDimensionNumbersAttr, *[DIMS] * 5, SIGNED),
    8: record(hlo.PrecisionAttr, enum(enums.Precision)),
    9: record(hlo.RngAlgorithmAttr, enum(enums.RngAlgorithm)),
    10: record(hlo.RngDistributionAttr, enum(enums.RngDistribution)),
    11: record(hlo.ScatterDimensionNumbersAttr, *[DIMS] * 5, SIGNED),
    12: record(hlo.TransposeAttr, enum(enums.Transpose)),
    13: record(hlo.TypeExtensionsAttr, DIMS),
    14: record(hlo.OutputOperandAliasAttr, DIMS, SIGNED, DIMS),
    15: record(hlo.DotAlgorithmAttr, *[TYPE] * 3, *[SIGNED] * 3, BOOL),
    16: record(hlo.ResultAccuracyModeAttr, enum(enums.ResultAccuracyMode)),
    17: record(hlo.ResultAccuracyAttr, DOUBLE, DOUBLE, SIGNED, ATTRIBUTE),
    18: record(hlo.ReplicaGroupMeshAxesAttr, ATTRIBUTE, listed(ATTRIBUTE).converted(ArrayAttr, tuple)),
    19: record(hlo.SubAxisInfoAttr, SIGNED, SIGNED),
    20: record(hlo.AxisRefAttr, STRING, optional(BOOL, ATTRIBUTE)),
    21: record(hlo.MeshAxisAttr, STRING, SIGNED),
    22: record(hlo.MeshAttr, ATTRIBUTE.converted(tuple, ArrayAttr), optional(BOOL, ATTRIBUTE)),
}

_ADDED_PROPERTIES = {
    "stablehlo.collective_broadcast": ["has_dynamic_root"],
    "stablehlo.custom_call": ["result_tilings"],
    "stablehlo.dot_general": ["algorithm"],
    "stablehlo.recv": ["source_target_pairs"],
    "stablehlo.send": ["source_target_pairs"],
}


def drop_empty_dictionaries(root: Operation) -> None:
    """JAX gives functions lists of attributes that say nothing, and which only the generic form could show."""
    for function in root.walk(FuncOp):
        for key in "arg_attrs", "res_attrs":
            found = function.properties.get(key)
            if isinstance(found, ArrayAttr) and all(each is DictionaryAttr({}) for each in found):
                del function.properties[key]


class _StablehloEncoding(TableEncoding):
    def adopt(self, op: Operation) -> None:
        drop_empty_dictionaries(op)

    def added_properties(self, name: str) -> Sequence[str]:
        return _ADDED_PROPERTIES.get(name, ())


stablehlo_encoding = _StablehloEncoding(_ATTRIBUTES, {0: record(TokenType), 1: record(FutureType, listed(TYPE))})
chlo_encoding = TableEncoding(
    {
        0: record(chlo.ComparisonDirectionAttr, enum(enums.ComparisonDirection)),
        1: record(chlo.ComparisonTypeAttr, enum(enums.ComparisonType)),
    }
)
