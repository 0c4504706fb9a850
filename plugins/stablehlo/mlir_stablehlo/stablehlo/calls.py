"""Ops that stand for a computation that is defined elsewhere."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, cast

from mlir_builtin import (
    ArrayAttr,
    ArrayAttrOf,
    BoolAttr,
    DenseElementsAttr,
    DictionaryAttr,
    FlatSymbolRef,
    I32Attr,
    IntegerEnumAttr,
    MemRefType,
    ShapedType,
    StrAttr,
    StringAttr,
    TensorType,
    TupleType,
    UnrankedTensorType,
    i32,
)
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import (
    AnyOf,
    AvoidsCaptures,
    CallableLike,
    Effect,
    EffectKind,
    HasEffects,
    Operation,
    OptionalProperty,
    Property,
    SymbolTables,
    Type,
    VariadicBody,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.attributes import OutputOperandAliasAttr
from mlir_stablehlo.stablehlo.constraints import (
    ArrayOfLayoutAttr,
    ArrayOfTilingAttr,
    CustomCallValue,
    TensorTokenOrTuple,
)
from mlir_stablehlo.stablehlo.dialect import SIGNATURE, stablehlo
from mlir_stablehlo.stablehlo.enums import CustomCallApiVersion
from mlir_stablehlo.stablehlo.quantization import compatible_elements
from mlir_stablehlo.stablehlo.shapes import listed

stablehlo.directive(
    "CallTarget",
    lambda parser: StringAttr(parser.parse_symbol_name()),
    lambda printer, name: printer.print_symbol_name(name.value),
)


_BUFFER_CALLS: dict[str, tuple[tuple[type, ...], type, str]] = {
    "CreateBuffer": ((), MemRefType, "take nothing and give a buffer"),
    "Pin": ((TensorType,), MemRefType, "take a tensor and give a buffer"),
    "Unpin": ((MemRefType,), TensorType, "take a buffer and give a tensor"),
}
"""The targets that make and free buffers, with the kinds of their operands and of their result."""

_NAMESPACED = re.compile(r"[a-zA-Z]\w*(\.[\w$]+)+", re.ASCII)


def _parts(type: Type, path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Type]]:
    """`type` and all that it holds if it is a tuple, each with the indices that lead there."""
    yield path, type
    if isinstance(type, TupleType):
        for index, part in enumerate(type.types):
            yield from _parts(part, (*path, index))


def _check_layouts(op: Operation, noun: str, types: Sequence[Type], layouts: ArrayAttr) -> None:
    if len(layouts) != len(types):
        raise op.error(f"needs a layout for each of {counted(len(types), noun)}, but has {len(layouts)}")
    for type, layout in zip(types, cast("Iterable[DenseElementsAttr]", layouts), strict=True):
        if isinstance(type, TupleType):
            raise op.error(f"cannot have a layout for the {noun} {type}")
        if isinstance(type, UnrankedTensorType):
            continue
        rank = type.rank if isinstance(type, ShapedType) else 0
        if layout.type.shape != (rank,) or sorted(layout.elements) != list(range(rank)):
            raise op.error(f"needs a layout that orders the {counted(rank, 'dimension')} of {type}, but has {layout}")


@stablehlo.op("custom_call")
class CustomCallOp(Operation, HasEffects):
    """Call something that the backend provides. Its name is spelled like a symbol, but is just a string."""

    inputs = VariadicOperand(CustomCallValue)
    call_target_name = Property(StrAttr)
    has_side_effect = OptionalProperty(BoolAttr, default=False)
    backend_config = OptionalProperty(AnyOf(StringAttr, DictionaryAttr))
    api_version = OptionalProperty(
        IntegerEnumAttr(CustomCallApiVersion, i32), default=CustomCallApiVersion.API_VERSION_ORIGINAL
    )
    called_computations = OptionalProperty(ArrayAttrOf(FlatSymbolRef), default=())
    operand_layouts = OptionalProperty(ArrayOfLayoutAttr)
    result_layouts = OptionalProperty(ArrayOfLayoutAttr)
    output_operand_aliases = OptionalProperty(ArrayAttrOf(OutputOperandAliasAttr))
    result_tilings = OptionalProperty(ArrayOfTilingAttr)
    outputs = VariadicResult(CustomCallValue)
    syntax = f"custom<CallTarget>($call_target_name) `(` $inputs `)` {SIGNATURE}"

    def check_signature(self) -> None:
        self._check_layouts()
        self._check_aliases()
        self._check_buffer_call()
        is_typed = self.api_version is not None and self.api_version.value == CustomCallApiVersion.API_VERSION_TYPED_FFI
        if self.backend_config is not None and isinstance(self.backend_config, DictionaryAttr) != is_typed:
            raise self.error(
                f"needs {'a dictionary' if is_typed else 'a string'} as 'backend_config' for its API version"
            )

    def _check_layouts(self) -> None:
        if self.operand_layouts is None or self.result_layouts is None:
            if self.operand_layouts is not self.result_layouts:
                raise self.error("needs layouts for both its operands and its results, or for neither")
            return
        results = self.result_types
        if len(results) == 1 and isinstance(results[0], TupleType):
            results = results[0].types
        _check_layouts(self, "operand", self.operand_types, self.operand_layouts)
        _check_layouts(self, "result", results, self.result_layouts)

    def _check_aliases(self) -> None:
        """An operand and a result that alias have one type. Each buffer that it gives aliases just one operand."""
        types = self.result_types
        operands = dict(_parts(TupleType(self.operand_types)))
        results = dict(_parts(types[0] if len(types) == 1 else TupleType(types)))
        buffers: set[tuple[str, tuple[int, ...]]] = set()
        for alias in cast("Iterable[OutputOperandAliasAttr]", self.output_operand_aliases or ()):
            source, target = (alias.operand_index, *alias.operand_tuple_indices), alias.output_tuple_indices
            for side, parts, path in ("operand", operands, source), ("result", results, target):
                if path not in parts:
                    raise self.error(f"has an alias of {side} {list(path)}, which does not exist")
                if (side, path) in buffers:
                    raise self.error(f"has several aliases of the buffer in {side} {list(path)}")
                if isinstance(parts[path], MemRefType):
                    buffers.add((side, path))
            if operands[source] is not results[target]:
                raise self.error(f"needs one type for what aliases, but has {operands[source]} and {results[target]}")
        if self.call_target_name.value not in _BUFFER_CALLS:
            for path, type in results.items():
                if isinstance(type, MemRefType) and ("result", path) not in buffers:
                    raise self.error(f"needs an operand that the buffer in result {list(path)} aliases")

    def _check_buffer_call(self) -> None:
        target = self.call_target_name.value
        if target in _BUFFER_CALLS:
            takes, gives, description = _BUFFER_CALLS[target]
            types: Any = (*self.operand_types, *self.result_types)
            if (len(self.inputs), len(self.outputs)) != (len(takes), 1) or not all(
                map(isinstance, types, (*takes, gives))
            ):
                raise self.error(f"calls {target}, so it must {description}")
            if not (compatible_elements(*types) and shapes_are_compatible(*types)):
                raise self.error(f"calls {target}, so it needs one shape and element type, but has {listed(types)}")

    def effects(self) -> Iterable[Effect]:
        # Buffers are mutable, so two calls that make or take one are never the same.
        types = (*self.operand_types, *self.result_types)
        has_buffers = any(isinstance(part, MemRefType) for type in types for part in type.walk())
        is_declared = self.has_side_effect is not None and self.has_side_effect.value
        return [Effect(kind) for kind in EffectKind] if is_declared or has_buffers else []


@stablehlo.op("composite")
class CompositeOp(Operation):
    """A named op that means what the function `decomposition` does, so its own effects are unknown."""

    inputs = VariadicOperand(TensorTokenOrTuple)
    name_ = Property(StrAttr, name="name")
    composite_attributes = OptionalProperty(DictionaryAttr, default=())
    decomposition = Property(FlatSymbolRef)
    version = OptionalProperty(I32Attr, default=0)
    outputs = VariadicResult(TensorTokenOrTuple)
    composite_regions = VariadicBody()
    syntax = f"$name_ operands (` ` `(` $composite_regions^ `)`)? {SIGNATURE}"
    traits = (AvoidsCaptures,)

    def check_signature(self) -> None:
        if not _NAMESPACED.fullmatch(self.name_.value):
            raise self.error(f'needs a name with a namespace, such as "my.op", but has {self.name_}')

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        symbol = tables.lookup(self, self.decomposition)
        function = None if symbol is None else CallableLike.of(symbol)
        if function is None:
            raise self.error(f"decomposes into {self.decomposition}, which is not a function")
        if (tuple(function.argument_types), tuple(function.return_types)) != (self.operand_types, self.result_types):
            raise self.error(f"needs the same operand and result types as its decomposition {self.decomposition}")
