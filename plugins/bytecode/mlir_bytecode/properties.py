"""How an op's properties are stored, which depends on whether the tools that read the file declare the op.

LLVM hands an entry of the properties section to the op's own code if it has the op, and else takes it for one
attribute, whichever the writer meant. A wrong guess loses properties in silence, whereas it sorts an op's attributes
by name. So an entry is written only where the guess is safe, and else the properties go among the attributes.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

from mlir_builtin import DictionaryAttr, IntegerAttr, NativeEnum, NativeFlag, false, i32, unit
from mlir_bytecode.schema import PropertyLayout, Storage, StoredProperty
from mlir_core import UnregisteredOp

if TYPE_CHECKING:
    from mlir_bytecode.encodings import EntryReader, EntryWriter
    from mlir_core import Operation

_NATIVE_SEGMENT_SIZES_VERSION = 6
_REQUIRED, _OPTIONAL = Storage.REQUIRED, Storage.OPTIONAL  # Looking up a case costs as much as a call.
_NATIVE = (Storage.FLAG, Storage.ENUM)

_LLVM = """acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf complex dlti emitc func
    gpu index irdl linalg llvm math memref ml_program mpi nvgpu nvvm omp pdl pdl_interp ptr quant rocdl scf shape shard
    smt sparse_tensor spirv tensor tosa transform ub vector wasmssa x86vector xegpu xevm"""
_DOWNSTREAM = "chlo mhlo mosaic_gpu sdy stablehlo test tf tfl torch torch_c tpu tt ttg"
_UPSTREAM_DIALECTS = frozenset(_LLVM.split())
"""The dialects that every `mlir-opt` has."""
NATIVE_DIALECTS = _UPSTREAM_DIALECTS.union(_DOWNSTREAM.split())
"""The dialects that some C++ tools have."""

_OVERFLOW_FLAGS = (StoredProperty("overflowFlags", Storage.ENUM),)
_LAYOUTS_WITH_ENUMS = {
    **{f"llvm.{name}": _OVERFLOW_FLAGS for name in ("add", "sub", "mul", "shl", "trunc")},
    "ptr.ptr_add": (StoredProperty("flags", Storage.ENUM),),
    "llvm.getelementptr": (
        StoredProperty("elem_type", Storage.REQUIRED),
        StoredProperty("rawConstantIndices", Storage.REQUIRED),
        StoredProperty("noWrapFlags", Storage.ENUM),
    ),
}
"""LLVM's ops with a property that is no attribute in C++, and so cannot be set by name."""

_NO_ATTRIBUTES = {"ptr": ("alignment", "flags", "invariant", "invariantGroup", "nontemporal", "volatile_")}
"""LLVM's other such properties, by dialect. They are zero or false unless they are set."""


def _segments(cls: type[Operation]) -> dict[str, Any]:
    """For each property that holds segment sizes, the operands or results that it divides."""
    groups = {"operandSegmentSizes": cls.definition.operands, "resultSegmentSizes": cls.definition.results}
    return {key: group for key, group in groups.items() if group.sizes_index is not None}


@lru_cache(maxsize=4096)
def native_layout(cls: type[Operation], version: int = _NATIVE_SEGMENT_SIZES_VERSION) -> PropertyLayout:
    """LLVM's order: attributes by name, native flags and enums as declared, and from version 6 the segment sizes."""
    segments = _segments(cls) if version >= _NATIVE_SEGMENT_SIZES_VERSION else {}
    native = {
        field.key: Storage.FLAG if isinstance(field, NativeFlag) else Storage.ENUM
        for field in cls.definition.fields.values()
        if isinstance(field, NativeFlag | NativeEnum)
    }
    attributes = [
        StoredProperty(it.key, Storage.OPTIONAL if it.is_optional or it.default is not None else Storage.REQUIRED)
        for it in cls.definition.properties
        if it.key not in segments and it.key not in native
    ]
    return (
        *attributes,
        *[StoredProperty(key, storage) for key, storage in native.items()],
        *[StoredProperty(key, Storage.SEGMENT_SIZES, len(group.fields)) for key, group in segments.items()],
    )


def _fits(op: Operation, layout: PropertyLayout) -> bool:
    enums = [op.properties.get(key) for key, storage, _ in layout if storage is Storage.ENUM]
    return op.properties.keys() == {stored.key for stored in layout} and all(
        isinstance(value, IntegerAttr) and value.type is i32 and value.value >= 0 for value in enums
    )


def layout_to_write(op: Operation) -> PropertyLayout | None:
    """How to store the properties of `op`; `None` if it has none, or if they are one attribute."""
    if not isinstance(op, UnregisteredOp):
        return _registered_layout(type(op))
    dialect, dot, _ = op.name.partition(".")
    if not (dot and dialect in NATIVE_DIALECTS and isinstance(op.raw_properties, DictionaryAttr)):
        return None
    if (layout := _LAYOUTS_WITH_ENUMS.get(op.name)) and _fits(op, layout):
        return layout
    for key in _NO_ATTRIBUTES.get(dialect, ()):
        if (value := op.properties.get(key)) is not None and getattr(value, "value", True):
            raise op.error(f"cannot be written as bytecode, as LLVM would lose its property '{key}'; write text")
    if both := [key for key in op.properties if key in op.attributes]:
        raise op.error(f"cannot be written as bytecode, as '{both[0]}' is both a property and an attribute")
    return tuple([StoredProperty(key, Storage.BY_NAME) for key in op.properties])


@lru_cache(maxsize=4096)
def _registered_layout(cls: type[Operation]) -> PropertyLayout | None:
    layout = native_layout(cls)
    # In C++, a native flag or enum cannot be set by name.
    if cls.name.partition(".")[0] in _UPSTREAM_DIALECTS or any(it.storage in _NATIVE for it in layout):
        return layout or None
    return tuple([StoredProperty(stored.key, Storage.BY_NAME) for stored in layout]) or None


def is_by_name(layout: PropertyLayout) -> bool:
    return not layout or layout[0].storage is Storage.BY_NAME


def read_properties(layout: PropertyLayout, reader: EntryReader) -> dict[str, Any]:
    """The `properties` for `Operation.create`, from an entry of the properties section."""
    properties: dict[str, Any] = {}
    for key, storage, segment_count in layout:
        if storage is _OPTIONAL:
            if (flagged := reader.read_varint()) & 1:
                properties[key] = reader.attribute_at(flagged >> 1)
        elif storage is _REQUIRED:
            properties[key] = reader.attribute_at(reader.read_varint())
        elif storage is Storage.FLAG:
            properties[key] = unit if reader.read_bool() else false
        elif storage is Storage.ENUM:
            properties[key] = IntegerAttr(reader.read_varint(), i32)
        else:
            properties[key] = reader.read_sparse_array(segment_count)
    return properties


def write_properties(op: Operation, layout: PropertyLayout, writer: EntryWriter) -> None:
    """Write what `read_properties` reads."""
    for key, storage, _ in layout:
        if storage is _OPTIONAL:
            writer.write_optional_attribute(op.find_attribute(key))
        elif storage is _REQUIRED:
            if (value := op.find_attribute(key)) is None:
                raise op.error(f"needs the property '{key}'")
            writer.write_attribute(value)
        elif storage is Storage.FLAG:
            writer.write_bool(op.find_attribute(key) is unit)
        elif storage is Storage.ENUM:
            writer.write_varint(cast("IntegerAttr", op.find_attribute(key)).value)
        else:
            writer.write_sparse_array(_segments(type(op))[key].sizes(op))
