"""How VHLO stores the properties of an op: none is optional, arrays are tensors, and structures are spread out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from mlir_builtin import (
    ArrayAttr,
    DenseArrayAttr,
    DenseElementsAttr,
    DictionaryAttr,
    IntegerAttr,
    RankedTensorType,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    false,
    i1,
    i32,
    i64,
    true,
    unit,
)
from mlir_core import Attribute, Operation
from mlir_stablehlo.files.vhlo.entries import ApiVersionAttr, expect
from mlir_stablehlo.files.vhlo.versions import NO_DIMS, NOT_SET
from mlir_stablehlo.stablehlo import attributes as hlo
from mlir_stablehlo.stablehlo.enums import ComparisonType, CustomCallApiVersion, Precision

Attributes = dict[str, Attribute]

_MOST_DIMENSIONS = 1 << 12
"""A splat takes one element in the file, whatever its size, but all of them in an array."""
_EMPTY, _NO_TEXT, _NO_ENTRIES, _ZERO = ArrayAttr(()), StringAttr(""), DictionaryAttr({}), IntegerAttr(0, i64)


class Form:
    """A property that is stored as itself. `defaults` stand for its absence, and the first is written."""

    def __init__(self, *defaults: Attribute) -> None:
        self.defaults = defaults

    def keys(self, key: str) -> Sequence[str]:
        """The names that the property `key` is stored under."""
        return [key]

    def read(self, *stored: Attribute) -> Attribute | None:
        return None if self.is_default(stored[0]) else self.decode(stored[0])

    def write(self, value: Any, op: Any) -> Sequence[Attribute]:
        return [self.default(op) if value is None else self.encode(value)]

    def is_default(self, stored: Attribute) -> bool:
        return stored in self.defaults

    def default(self, op: Any) -> Attribute:
        if not self.defaults:
            raise ValueError("cannot be left out")
        return self.defaults[0]

    def decode(self, stored: Attribute) -> Attribute:
        return stored

    def encode(self, value: Any) -> Attribute:
        return expect(Attribute, value)


class _Converted(Form):
    def __init__(self, decode: Callable[[Any], Attribute], encode: Callable[[Any], Attribute], *defaults: Attribute):
        super().__init__(*defaults)
        self._decode, self._encode = decode, encode

    def decode(self, stored: Attribute) -> Attribute:
        return self._decode(stored)

    def encode(self, value: Any) -> Attribute:
        return self._encode(value)


def _values(stored: Attribute) -> tuple[Any, ...]:
    tensor = expect(DenseElementsAttr, stored)
    if tensor.type.rank != 1 or tensor.type.element_type not in (i1, i64) or tensor.element_count > _MOST_DIMENSIONS:
        raise ValueError(f"expected a list of up to {_MOST_DIMENSIONS} dimensions, but got {tensor.type}")
    return tuple(tensor)


def _array(stored: Any) -> Attribute:
    return DenseArrayAttr(_values(stored), stored.type.element_type)


def as_tensor(array: DenseArrayAttr) -> Attribute:
    return DenseElementsAttr(list(array), array.shaped_type)


def _symbol(stored: Attribute) -> Attribute:
    return SymbolRefAttr(expect(StringAttr, stored).value)


def _symbol_name(symbol: SymbolRefAttr) -> Attribute:
    return StringAttr(symbol.root)


class _Window(Form):
    """A value for each dimension of a window, which is left out if all are `neutral`."""

    def __init__(self, neutral: int, *, is_padding: bool = False) -> None:
        self._neutral, self._is_padding = neutral, is_padding

    def is_default(self, stored: Attribute) -> bool:
        return isinstance(stored, DenseElementsAttr) and stored.is_splat and stored.splat_value == self._neutral

    def default(self, op: Any) -> Attribute:
        numbers = op.properties.get("dimension_numbers")
        rank = len(numbers.input_spatial_dimensions if numbers else op.properties.get("window_dimensions", ()))
        type = RankedTensorType((rank, 2) if self._is_padding else (rank,), i1 if self._neutral is False else i64)
        return DenseElementsAttr([self._neutral] * type.element_count, type)

    def decode(self, stored: Attribute) -> Attribute:
        return stored if self._is_padding else _array(stored)

    def encode(self, value: Any) -> Attribute:
        return expect(Attribute, value) if self._is_padding else as_tensor(value)


class _Struct(Form):
    """An attribute whose parameters are each stored as one, under their own names or under `keys`."""

    def __init__(self, cls: type[Attribute], *keys: str) -> None:
        self._cls, self._keys = cls, keys or [parameter.name for parameter in cls.declared_parameters]

    def keys(self, key: str) -> Sequence[str]:
        return self._keys

    def read(self, *stored: Attribute) -> Attribute | None:
        return None if all(each is NOT_SET for each in stored) else self._cls(*map(_parameter, stored))

    def write(self, value: Any, op: Any) -> Sequence[Attribute]:
        return [NOT_SET] * len(self._keys) if value is None else [*map(_stored_parameter, value.parameters)]


def _parameter(stored: Attribute) -> Any:
    if isinstance(stored, IntegerAttr | TypeAttr):
        return stored is true if stored in (true, false) else stored.value
    return _values(stored)


def _stored_parameter(value: Any) -> Attribute:
    if isinstance(value, tuple):
        return DenseElementsAttr(value, RankedTensorType((len(value),), i64))
    return IntegerAttr(value, i1 if isinstance(value, bool) else i64) if isinstance(value, int) else TypeAttr(value)


class _ChannelId(Form):
    """The channel of a collective, whose type means nothing and is not stored."""

    def keys(self, key: str) -> Sequence[str]:
        return ["channel_id"]

    def decode(self, stored: Attribute) -> Attribute:
        return hlo.ChannelHandleAttr(expect(IntegerAttr, stored).value, 0)

    def encode(self, value: Any) -> Attribute:
        return IntegerAttr(value.handle, i64)


def _api_version(op: Any) -> CustomCallApiVersion:
    found = op.properties.get("api_version")
    return CustomCallApiVersion.API_VERSION_ORIGINAL if found is None else CustomCallApiVersion(found.value)


class _BackendConfig(Form):
    def default(self, op: Any) -> Attribute:
        is_typed = _api_version(op) is CustomCallApiVersion.API_VERSION_TYPED_FFI
        return _NO_ENTRIES if is_typed else _NO_TEXT


class _ApiVersion(Form):
    def write(self, value: Any, op: Any) -> Sequence[Attribute]:
        return [ApiVersionAttr(_api_version(op))]


def _for_each(keys: str, form: Form) -> dict[str, Form]:
    return dict.fromkeys(keys.split(), form)


_PLAIN, PADDING = Form(), _Window(0, is_padding=True)
_DEFAULT_PRECISIONS = [ArrayAttr([hlo.PrecisionAttr(Precision.DEFAULT)] * count) for count in (2, 1, 0)]
_ARRAYS = """broadcast_dimensions broadcast_sizes dimensions edge_padding_high edge_padding_low fft_length
    interior_padding limit_indices permutation slice_sizes start_indices strides window_dimensions"""
_FLAGS = "has_side_effect indices_are_sorted is_host_transfer is_stable unique_indices cholesky.lower"
_LISTS = "arg_attrs res_attrs layout output_operand_aliases result_tilings"

_FORMS: dict[str, Form] = {
    **_for_each(_ARRAYS, _Converted(_array, as_tensor)),
    **_for_each("known_expanding_dimensions known_nonexpanding_dimensions", _Converted(_array, as_tensor, NO_DIMS)),
    **_for_each("window_strides lhs_dilation rhs_dilation base_dilations window_dilations", _Window(1)),
    **_for_each(_FLAGS, Form(false)),
    **_for_each(f"{_LISTS} operand_layouts result_layouts", Form(_EMPTY)),
    **_for_each("sym_visibility infeed_config outfeed_config", Form(_NO_TEXT)),
    **_for_each("use_global_device_ids has_dynamic_root", _Converted(lambda _: unit, lambda _: true, false)),
    **_for_each("callee decomposition", _Converted(_symbol, _symbol_name)),
    **_for_each("send.source_target_pairs recv.source_target_pairs", Form(NO_DIMS)),
    **_for_each(
        "send.channel_handle recv.channel_handle", _Struct(hlo.ChannelHandleAttr, "channel_id", "channel_type")
    ),
    **_for_each("gather.dimension_numbers dynamic_gather.dimension_numbers", _Struct(hlo.GatherDimensionNumbersAttr)),
    "algorithm": _Struct(hlo.DotAlgorithmAttr),
    "api_version": _ApiVersion(IntegerAttr(CustomCallApiVersion.API_VERSION_ORIGINAL.value, i32)),
    "backend_config": _BackendConfig(_NO_TEXT, _NO_ENTRIES),
    "called_computations": _Converted(
        lambda names: ArrayAttr(map(_symbol, expect(ArrayAttr, names))),
        lambda symbols: ArrayAttr(map(_symbol_name, symbols)),
        _EMPTY,
    ),
    "channel_handle": _ChannelId(_ZERO),
    "compare_type": Form(hlo.ComparisonTypeAttr(ComparisonType.NOTYPE)),
    "composite_attributes": Form(_NO_ENTRIES),
    "dimension_numbers": _Struct(hlo.ConvDimensionNumbersAttr),
    "dot_dimension_numbers": _Struct(hlo.DotDimensionNumbersAttr),
    "padding": PADDING,
    "precision_config": Form(*_DEFAULT_PRECISIONS),
    "result_accuracy": Form(hlo.ResultAccuracyAttr()),
    "scatter_dimension_numbers": _Struct(hlo.ScatterDimensionNumbersAttr),
    "sort.dimension": Form(IntegerAttr(-1, i64)),
    "version": Form(_ZERO, IntegerAttr(0, i32)),
    "window_reversal": _Window(False),
}
"""By a property's name, which may follow that of one op."""

_NOT_IN_VHLO = {"func": ("no_inline",), "call": ("arg_attrs", "res_attrs", "no_inline")}
"""These properties are stored among the discardable attributes."""


@cache
def forms_of(cls: type[Operation]) -> dict[str, Form]:
    """The properties that VHLO's newest version of the op has."""
    mnemonic = cls.name.partition(".")[2]
    keys = [key for key in cls.definition.property_index if key not in _NOT_IN_VHLO.get(mnemonic, ())]
    return {key: _FORMS.get(f"{mnemonic}.{key}") or _FORMS.get(key, _PLAIN) for key in keys}


def stored_keys(cls: type[Operation]) -> list[str]:
    return [stored for key, form in forms_of(cls).items() for stored in form.keys(key)]


def read_properties(cls: type[Operation], stored: Attributes) -> Attributes:
    """The properties of an op, from all its `stored_keys`."""
    found = {key: form.read(*map(stored.__getitem__, form.keys(key))) for key, form in forms_of(cls).items()}
    properties = {key: value for key, value in found.items() if value is not None}
    if "operand_layouts" in properties or "result_layouts" in properties:  # An op has both or neither.
        return {"operand_layouts": _EMPTY, "result_layouts": _EMPTY, **properties}
    return properties


def write_properties(op: Operation) -> Attributes:
    """The inverse of `read_properties`."""
    stored: Attributes = {}
    for key, form in forms_of(type(op)).items():
        try:
            stored.update(zip(form.keys(key), form.write(op.properties.get(key), op), strict=True))
        except ValueError as problem:
            raise op.error(f"cannot be written in a portable artifact: '{key}' {problem}") from None
    return stored
