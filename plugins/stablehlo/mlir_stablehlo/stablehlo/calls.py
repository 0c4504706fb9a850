"""Ops that stand for a computation that is defined elsewhere."""

from __future__ import annotations

from collections.abc import Iterable

from mlir_builtin import (
    ArrayAttrOf,
    BoolAttr,
    DictionaryAttr,
    FlatSymbolRef,
    I32Attr,
    IntegerEnumAttr,
    MemRefType,
    StrAttr,
    StringAttr,
    i32,
)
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
    VariadicBody,
    VariadicOperand,
    VariadicResult,
)
from mlir_stablehlo.stablehlo.attributes import OutputOperandAliasAttr
from mlir_stablehlo.stablehlo.constraints import (
    ArrayOfLayoutAttr,
    ArrayOfTilingAttr,
    CustomCallValue,
    TensorTokenOrTuple,
)
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.enums import CustomCallApiVersion
from mlir_stablehlo.stablehlo.shapes import SIGNATURE

stablehlo.directive(
    "CallTarget",
    lambda parser: StringAttr(parser.parse_symbol_name()),
    lambda printer, name: printer.print_symbol_name(name.value),
)


@stablehlo.op("custom_call")
class CustomCallOp(Operation, HasEffects):
    """Call something that the backend provides. Its name is spelled like a symbol, but is none."""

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

    def effects(self) -> Iterable[Effect]:
        # Buffers are mutable, so two calls that make or take one are never the same.
        types = (*self.operand_types, *self.result_types)
        has_buffers = any(isinstance(part, MemRefType) for type in types for part in type.walk())
        is_declared = self.has_side_effect is not None and self.has_side_effect.value
        return [Effect(kind) for kind in EffectKind] if is_declared or has_buffers else []

    def check_signature(self) -> None:
        if (self.operand_layouts is None) != (self.result_layouts is None):
            raise self.error("needs layouts for both its operands and its results, or for neither")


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

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        symbol = tables.lookup(self, self.decomposition)
        function = None if symbol is None else CallableLike.of(symbol)
        if function is None:
            raise self.error(f"decomposes into {self.decomposition}, which is not a function")
        if (tuple(function.argument_types), tuple(function.return_types)) != (self.operand_types, self.result_types):
            raise self.error(f"needs the same operand and result types as its decomposition {self.decomposition}")
