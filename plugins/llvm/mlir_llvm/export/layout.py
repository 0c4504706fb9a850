"""A `#dlti.dl_spec` as LLVM's string."""

from __future__ import annotations

from typing import Any

from mlir_builtin import DenseElementsAttr, FloatType, IndexType, IntegerAttr, IntegerType, StringAttr
from mlir_llvm import llvm
from mlir_llvm.export.spelling import Unwritable

_LETTERS = {
    "dlti.alloca_memory_space": "A",
    "dlti.program_memory_space": "P",
    "dlti.global_memory_space": "G",
    "dlti.stack_alignment": "S",
}


def data_layout(spec: Any) -> str:
    return "-".join(filter(None, (_specification(entry.key, entry.value) for entry in spec.entries)))


def _specification(key: Any, value: Any) -> str:
    key = key.value if isinstance(key, StringAttr) else key
    match key, value:
        case IndexType(), _:  # No `index` is left.
            return ""
        case IntegerType() | FloatType(), DenseElementsAttr():
            return f"{'f' if isinstance(key, FloatType) else 'i'}{key.width}:{':'.join(map(str, value))}"
        case llvm.PointerType(), DenseElementsAttr():
            return f"p{key.address_space}:{':'.join(map(str, value))}"
        case "dlti.endianness", StringAttr():
            return "e" if value.value == "little" else "E"
        case "dlti.mangling_mode", StringAttr():
            return f"m:{value.value}"
        case "dlti.legal_int_widths", _:
            return f"n{':'.join(map(str, value.elements))}"
        case "dlti.function_pointer_alignment", _:
            return f"F{'n' if value.function_dependent else 'i'}{value.alignment}"
        case str(), IntegerAttr() if key in _LETTERS:
            return f"{_LETTERS[key]}{value.value}" if value.value else ""
    raise Unwritable(f"has an entry for {key} in its data layout, which LLVM IR cannot hold")
