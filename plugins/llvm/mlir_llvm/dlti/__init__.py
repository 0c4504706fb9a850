"""The `dlti` dialect: attributes that describe a target and how it lays out data."""

from mlir_llvm.dlti.attributes import (
    DataLayoutEntryAttr,
    DataLayoutSpecAttr,
    FunctionPointerAlignmentAttr,
    MapAttr,
    TargetDeviceSpecAttr,
    TargetSystemSpecAttr,
    dlti,
)
from mlir_llvm.dlti.layout import DataLayout, HasDataLayout

__all__ = [
    "DataLayout",
    "DataLayoutEntryAttr",
    "DataLayoutSpecAttr",
    "FunctionPointerAlignmentAttr",
    "HasDataLayout",
    "MapAttr",
    "TargetDeviceSpecAttr",
    "TargetSystemSpecAttr",
    "dlti",
]
