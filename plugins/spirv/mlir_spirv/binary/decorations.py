"""How a decoration in a binary corresponds to an attribute of an op: `DescriptorSet 1` is `descriptor_set = 1`."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import lru_cache

from mlir_builtin import ArrayAttr, IntegerAttr, StringAttr, UnitAttr, i32, unit
from mlir_core import Attribute
from mlir_spirv import attributes, enums
from mlir_spirv.binary.words import WORD_MASK, decode_string, encode_string
from mlir_spirv.carried import layout_of, parameters_of
from mlir_spirv.enums import Decoration

ARGUMENT_DECORATION = "spirv.decoration"
ARGUMENT_ATTRIBUTES = "spirv.attributes"
"""A dictionary with the name and the decorations of an argument, as an op would hold them."""
DEBUG_NAME = "debug_name"

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
ATTRIBUTE_NAMES = {decoration: _WORD_START.sub("_", decoration.keyword).lower() for decoration in Decoration}
DECORATIONS_BY_NAME = {name: decoration for decoration, name in ATTRIBUTE_NAMES.items()}

_ENUMERATED = {
    Decoration.FPFastMathMode: (attributes.FPFastMathModeAttr, enums.FPFastMathMode),
    Decoration.FPRoundingMode: (attributes.FPRoundingModeAttr, enums.FPRoundingMode),
}
_SPECIAL = (Decoration.BuiltIn, *_ENUMERATED)
# These may be repeated, once for each cache level, so their attribute is an array.
_CACHE_CONTROLS = {
    Decoration.CacheControlLoadINTEL: (attributes.CacheControlLoadINTELAttr, enums.LoadCacheControl),
    Decoration.CacheControlStoreINTEL: (attributes.CacheControlStoreINTELAttr, enums.StoreCacheControl),
}


def kinds_of(decoration: Decoration) -> list[str]:
    """Those of its operands."""
    return parameters_of("Decoration", decoration)


def _is_numbered(decoration: Decoration) -> bool:
    return kinds_of(decoration) == ["word"] and decoration not in _SPECIAL


def encode_decoration(decoration: Decoration, value: Attribute | None) -> list[list[int]]:
    """The operands of each `OpDecorate` that `value` stands for. Raises `ValueError` for the wrong kind of value."""
    if _is_numbered(decoration):
        if isinstance(value, IntegerAttr) and -(1 << 31) <= value.value <= WORD_MASK:
            return [[value.value & WORD_MASK]]
        wanted = "a 32-bit integer"
    elif decoration is Decoration.BuiltIn:
        if isinstance(value, StringAttr):
            return [[int(enums.BuiltIn.from_keyword(value.value))]]
        wanted = "the name of a built-in"
    elif decoration is Decoration.LinkageAttributes:
        if isinstance(value, attributes.LinkageAttr):
            return [[*encode_string(value.linkage_name.value), int(value.linkage_type.value)]]
        wanted = "a #spirv.linkage_attributes"
    elif decoration in _ENUMERATED:
        if isinstance(value, attributes.FPFastMathModeAttr | attributes.FPRoundingModeAttr) and (
            type(value) is _ENUMERATED[decoration][0]
        ):
            return [[int(value.value)]]
        wanted = f"a case of {decoration.keyword}"
    elif decoration in _CACHE_CONTROLS:
        controls = value.elements if isinstance(value, ArrayAttr) else ()
        if controls and all(isinstance(control, _CACHE_CONTROLS[decoration][0]) for control in controls):
            return [_cache_operands(control) for control in controls]
        wanted = f"an array of #spirv.{ATTRIBUTE_NAMES[decoration]}"
    elif kinds_of(decoration):
        literals = value.elements if isinstance(value, ArrayAttr) else [value or unit]
        with suppress(ValueError):
            return [layout_of("OpDecorate").join([0], [IntegerAttr(int(decoration), i32), *literals])[2:]]
        wanted = f"the operands '{' '.join(kinds_of(decoration))}'"
    elif value is None or isinstance(value, UnitAttr):
        return [[]]
    else:
        wanted = "no value"
    raise ValueError(
        f"the decoration {decoration.keyword} takes {wanted}" + ("" if value is None else f", not {value}")
    )


def _cache_operands(control: Attribute) -> list[int]:
    if isinstance(control, attributes.CacheControlLoadINTELAttr):
        return [control.cache_level, int(control.load_cache_control)]
    assert isinstance(control, attributes.CacheControlStoreINTELAttr)
    return [control.cache_level, int(control.store_cache_control)]


@lru_cache(maxsize=256)
def decode_decoration(decoration: Decoration, operands: tuple[int, ...], earlier: Attribute | None = None) -> Attribute:
    """The attribute for an `OpDecorate`; `earlier` is what the target already has for this decoration.

    Raises `ValueError` if the operands do not fit the decoration.
    """
    count = len(operands)
    if _is_numbered(decoration):
        if count == 1:
            return IntegerAttr.from_bits(operands[0], i32)
    elif decoration is Decoration.BuiltIn:
        if count == 1:
            return StringAttr(enums.BuiltIn(operands[0]).keyword)
    elif decoration is Decoration.LinkageAttributes:
        name, end = decode_string(operands)
        if count == end + 1:
            kind = attributes.LinkageTypeAttr(enums.LinkageType(operands[end]))
            return attributes.LinkageAttr(StringAttr(name), kind)
    elif decoration in _ENUMERATED:
        if count == 1:
            attribute, enumeration = _ENUMERATED[decoration]
            return attribute(enumeration(operands[0]))
    elif decoration in _CACHE_CONTROLS:
        if count == 2:
            attribute, enumeration = _CACHE_CONTROLS[decoration]
            before = earlier.elements if isinstance(earlier, ArrayAttr) else ()
            return ArrayAttr([*before, attribute(operands[0], enumeration(operands[1]))])
    elif "id" not in kinds_of(decoration):
        _, (_, *literals) = layout_of("OpDecorate").split([0, decoration, *operands])
        return ArrayAttr(literals) if len(literals) > 1 else literals[0] if literals else unit
    raise ValueError(f"cannot represent the decoration {decoration.keyword} with {count} operand word(s)")
