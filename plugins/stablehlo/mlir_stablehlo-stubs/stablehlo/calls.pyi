# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr, SymbolRefAttr
from mlir_core import Attribute, Block, Location, Region, ValueLike
from typing import overload
from collections.abc import Iterable
from typing import Any
from mlir_builtin import ArrayAttr, ArrayAttrOf, BoolAttr, DictionaryAttr, FlatSymbolRef, I32Attr, IntegerEnumAttr, StrAttr, StringAttr, i32
from mlir_core import AnyOf, Effect, HasEffects, Operation, OptionalProperty, Property, Type, VariadicBody, VariadicOperand, VariadicResult
from mlir_stablehlo.stablehlo.attributes import OutputOperandAliasAttr
from mlir_stablehlo.stablehlo.constraints import ArrayOfLayoutAttr, ArrayOfTilingAttr, CustomCallValue, TensorTokenOrTuple
from mlir_stablehlo.stablehlo.enums import CustomCallApiVersion
class CustomCallOp(Operation, HasEffects):
    inputs = VariadicOperand(CustomCallValue)
    call_target_name = Property(StrAttr)
    has_side_effect = OptionalProperty(BoolAttr)
    backend_config = OptionalProperty(AnyOf(StringAttr, DictionaryAttr))
    api_version = OptionalProperty(IntegerEnumAttr(CustomCallApiVersion, i32))
    called_computations = OptionalProperty(ArrayAttrOf(FlatSymbolRef))
    operand_layouts = OptionalProperty(ArrayOfLayoutAttr)
    result_layouts = OptionalProperty(ArrayOfLayoutAttr)
    output_operand_aliases = OptionalProperty(ArrayAttrOf(OutputOperandAliasAttr))
    result_tilings = OptionalProperty(ArrayOfTilingAttr)
    outputs = VariadicResult(CustomCallValue)
    def effects(self) -> Iterable[Effect]: ...
    __match_args__ = ('inputs', 'call_target_name', 'has_side_effect', 'backend_config', 'api_version', 'called_computations', 'operand_layouts', 'result_layouts', 'output_operand_aliases', 'result_tilings')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, call_target_name: StringAttr | str, has_side_effect: IntegerAttr | int | None=..., backend_config: object | None=..., api_version: IntegerAttr | CustomCallApiVersion | int | str | None=..., called_computations: ArrayAttr | Iterable[Any] | None=..., operand_layouts: ArrayAttr | Iterable[Any] | None=..., result_layouts: ArrayAttr | Iterable[Any] | None=..., output_operand_aliases: ArrayAttr | Iterable[Any] | None=..., result_tilings: ArrayAttr | Iterable[Any] | None=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], call_target_name: StringAttr | str, has_side_effect: IntegerAttr | int | None=..., backend_config: object | None=..., api_version: IntegerAttr | CustomCallApiVersion | int | str | None=..., called_computations: ArrayAttr | Iterable[Any] | None=..., operand_layouts: ArrayAttr | Iterable[Any] | None=..., result_layouts: ArrayAttr | Iterable[Any] | None=..., output_operand_aliases: ArrayAttr | Iterable[Any] | None=..., result_tilings: ArrayAttr | Iterable[Any] | None=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CompositeOp(Operation):
    inputs = VariadicOperand(TensorTokenOrTuple)
    name_ = Property(StrAttr)
    composite_attributes = OptionalProperty(DictionaryAttr)
    decomposition = Property(FlatSymbolRef)
    version = OptionalProperty(I32Attr)
    outputs = VariadicResult(TensorTokenOrTuple)
    composite_regions = VariadicBody()
    __match_args__ = ('inputs', 'name_', 'composite_attributes', 'decomposition', 'version', 'composite_regions')
    @overload
    def __init__(self, inputs: Iterable[ValueLike]=..., *, name_: StringAttr | str, composite_attributes: DictionaryAttr | Mapping[str, Any] | None=..., decomposition: SymbolRefAttr | str | Iterable[Any], version: IntegerAttr | int | None=..., composite_regions: Iterable[Region | Block]=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], name_: StringAttr | str, composite_attributes: DictionaryAttr | Mapping[str, Any] | None=..., *, decomposition: SymbolRefAttr | str | Iterable[Any], version: IntegerAttr | int | None=..., composite_regions: Iterable[Region | Block]=..., outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, inputs: Iterable[ValueLike], name_: StringAttr | str, composite_attributes: DictionaryAttr | Mapping[str, Any] | None, decomposition: SymbolRefAttr | str | Iterable[Any], version: IntegerAttr | int | None=..., composite_regions: Iterable[Region | Block]=..., *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
