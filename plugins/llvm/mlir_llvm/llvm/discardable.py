"""The rules for attributes named `llvm.*`, which may stand on any op, and on any function's arguments and results."""

from __future__ import annotations

import re

from mlir_builtin import IntegerAttr, IntegerType, StringAttr, TypeAttr, UnitAttr
from mlir_core import Attribute, CallableLike, Operation, Type
from mlir_llvm.llvm.attributes import ConstantRangeAttr
from mlir_llvm.llvm.types import PointerType, is_compatible

_GROUPS: list[tuple[type[Attribute], type[Type], str]] = [
    (UnitAttr, PointerType, "noalias readonly readnone writeonly nest nocapture nofree nonnull"),
    (TypeAttr, PointerType, "sret byval byref elementtype inalloca preallocated"),
    (IntegerAttr, PointerType, "align dereferenceable dereferenceable_or_null"),
    (UnitAttr, IntegerType, "signext zeroext"),
    (UnitAttr, Type, "noundef inreg returned"),
    (IntegerAttr, Type, "alignstack"),
    (ConstantRangeAttr, Type, "range"),
]
_RULES = {f"llvm.{name}": (kind, carrier) for kind, carrier, names in _GROUPS for name in names.split()}
"""For each name, the class of its value, and of the types that it may stand on."""

_ONLY_ON_ARGUMENTS = (
    "allocalign", "allocptr", "alignstack", "byref", "byval", "inalloca", "nest", "nocapture", "nofree", "preallocated",
    "readnone", "readonly", "returned", "sret", "writeonly",
)  # fmt: skip

_LAYOUT_SPECIFICATION = re.compile(
    r"[eE]|m:[elomxwa]|[SPGA]\d+|F[in]\d+|n\d+(:\d+)*|ni(:\d+)+|[ifv]\d+(:\d+){1,2}|a0?(:\d+){1,2}|s.*"
    r"|p[ue]*\d*(\(\w+\))?(:\d+){2,4}"
)


def check_op_attribute(op: Operation, name: str, value: Attribute) -> None:
    if name != "llvm.data_layout":
        return
    if not isinstance(value, StringAttr):
        raise op.error(f"needs a string as '{name}', but has {value}")
    for part in value.value.split("-") if value.value else ():
        if not _LAYOUT_SPECIFICATION.fullmatch(part):
            raise op.error(f"has '{part}' in its '{name}', which is no specification of a data layout")


def check_argument_attribute(op: Operation, index: int, name: str, value: Attribute) -> None:
    if (function := CallableLike.of(op)) is not None and index < len(function.argument_types):
        _check(op, function.argument_types[index], name, value)


def check_result_attribute(op: Operation, index: int, name: str, value: Attribute) -> None:
    if name.removeprefix("llvm.") in _ONLY_ON_ARGUMENTS:
        raise op.error(f"has '{name}' on a result, but only an argument may have it")
    if (function := CallableLike.of(op)) is not None:
        _check(op, function.return_types[index], name, value)


def _check(op: Operation, type: Type, name: str, value: Attribute) -> None:
    kind, carrier = _RULES.get(name, (Attribute, Type))
    if not isinstance(value, kind):
        raise op.error(f"needs a {kind.__name__} as '{name}', but has {value}")
    # Another dialect's type, such as a memref, may yet be lowered to one that fits.
    if not isinstance(type, carrier) and not type.is_opaque and is_compatible(type):
        raise op.error(f"has '{name}' on {type}, but it belongs on a {carrier.__name__}")
