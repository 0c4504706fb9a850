# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseArrayAttr, TypeAttr, UnitAttr
from mlir_core import Attribute, Location, ValueLike
from mlir_llvm.llvm.attributes import BlockTagAttr, CConvAttr, FramePointerKindAttr, LinkageAttr, MemoryEffectsAttr, TargetFeaturesAttr, UWTableKindAttr, VScaleRangeAttr, VecTypeHintAttr
from mlir_llvm.llvm.enums import FramePointerKind, UWTableKind
from collections.abc import Sequence
from typing import Any
from mlir_builtin import ArrayAttr, BoolAttr, DenseI32Array, DictionaryArray, Flag, FlatSymbolRef, I32Attr, I64Attr, IntegerAttr, StrAttr, StringAttr, SymbolName, SymbolRefAttr, TypeAttrOf
from mlir_builtin.functions import FunctionLike
from mlir_core import Block, Body, BuildsJumps, InlinerInterface, Operand, Operation, OptionalOperand, OptionalProperty, Property, Region, Type, Value
from mlir_llvm.llvm import attributes
from mlir_llvm.llvm.constraints import AnyLLVM
from mlir_llvm.llvm.dialect import LosslessOp
from mlir_llvm.llvm.enums import CConv, Linkage, UnnamedAddr, Visibility
from mlir_llvm.llvm.flags import NeverInlined
from mlir_llvm.llvm.linkage import unnamed_addr_field, visibility_field
from mlir_llvm.llvm.types import FunctionType
def passes_a_copy(argument_attributes: Any) -> bool: ...
class FuncOp(FunctionLike, BuildsJumps, InlinerInterface, Operation):
    sym_name = Property(SymbolName)
    function_type = Property(TypeAttrOf(FunctionType))
    body = Body()
    linkage = Property(attributes.LinkageAttr)
    calling_convention = Property(attributes.CConvAttr)
    visibility = visibility_field()
    unnamed_addr = unnamed_addr_field()
    sym_visibility = OptionalProperty(StrAttr)
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    dso_local = OptionalProperty(Flag)
    comdat = OptionalProperty(SymbolRefAttr)
    section = OptionalProperty(StrAttr)
    alignment = OptionalProperty(I64Attr)
    personality = OptionalProperty(FlatSymbolRef)
    garbage_collector = OptionalProperty(StrAttr)
    passthrough = OptionalProperty(ArrayAttr)
    function_entry_count = OptionalProperty(I64Attr)
    memory_effects = OptionalProperty(attributes.MemoryEffectsAttr)
    convergent = OptionalProperty(Flag)
    no_inline = OptionalProperty(Flag)
    always_inline = OptionalProperty(Flag)
    inline_hint = OptionalProperty(Flag)
    no_unwind = OptionalProperty(Flag)
    will_return = OptionalProperty(Flag)
    optimize_none = OptionalProperty(Flag)
    frame_pointer = OptionalProperty(attributes.FramePointerKindAttr)
    uwtable_kind = OptionalProperty(attributes.UWTableKindAttr)
    instrument_function_entry = OptionalProperty(StrAttr)
    instrument_function_exit = OptionalProperty(StrAttr)
    target_cpu = OptionalProperty(StrAttr)
    tune_cpu = OptionalProperty(StrAttr)
    target_features = OptionalProperty(attributes.TargetFeaturesAttr)
    prefer_vector_width = OptionalProperty(StrAttr)
    vscale_range = OptionalProperty(attributes.VScaleRangeAttr)
    arm_streaming = OptionalProperty(Flag)
    arm_locally_streaming = OptionalProperty(Flag)
    arm_streaming_compatible = OptionalProperty(Flag)
    arm_new_za = OptionalProperty(Flag)
    arm_in_za = OptionalProperty(Flag)
    arm_out_za = OptionalProperty(Flag)
    arm_inout_za = OptionalProperty(Flag)
    arm_preserves_za = OptionalProperty(Flag)
    no_infs_fp_math = OptionalProperty(BoolAttr)
    no_nans_fp_math = OptionalProperty(BoolAttr)
    no_signed_zeros_fp_math = OptionalProperty(BoolAttr)
    denormal_fp_math = OptionalProperty(StrAttr)
    denormal_fp_math_f32 = OptionalProperty(StrAttr)
    fp_contract = OptionalProperty(StrAttr)
    reciprocal_estimates = OptionalProperty(StrAttr)
    vec_type_hint = OptionalProperty(attributes.VecTypeHintAttr)
    work_group_size_hint = OptionalProperty(DenseI32Array)
    reqd_work_group_size = OptionalProperty(DenseI32Array)
    intel_reqd_sub_group_size = OptionalProperty(I32Attr)
    may_be_variadic = True
    may_declare_publicly = True
    @classmethod
    def build_signature(cls, inputs: Sequence[Type], results: Sequence[Type], is_variadic: bool) -> Type: ...
    @property
    def argument_types(self) -> tuple[Type, ...]: ...
    @property
    def return_types(self) -> tuple[Type, ...]: ...
    @property
    def is_variadic(self) -> bool: ...
    @property
    def callable_region(self) -> Region | None: ...
    def build_jump(self, target: Block, values: Sequence[Value]) -> Operation: ...
    def is_legal_to_inline(self, call: Operation) -> bool: ...
    __match_args__ = ('sym_name', 'function_type', 'body', 'linkage', 'calling_convention', 'visibility', 'unnamed_addr', 'sym_visibility', 'arg_attrs', 'res_attrs', 'dso_local', 'comdat', 'section', 'alignment', 'personality', 'garbage_collector', 'passthrough', 'function_entry_count', 'memory_effects', 'convergent', 'no_inline', 'always_inline', 'inline_hint', 'no_unwind', 'will_return', 'optimize_none', 'frame_pointer', 'uwtable_kind', 'instrument_function_entry', 'instrument_function_exit', 'target_cpu', 'tune_cpu', 'target_features', 'prefer_vector_width', 'vscale_range', 'arm_streaming', 'arm_locally_streaming', 'arm_streaming_compatible', 'arm_new_za', 'arm_in_za', 'arm_out_za', 'arm_inout_za', 'arm_preserves_za', 'no_infs_fp_math', 'no_nans_fp_math', 'no_signed_zeros_fp_math', 'denormal_fp_math', 'denormal_fp_math_f32', 'fp_contract', 'reciprocal_estimates', 'vec_type_hint', 'work_group_size_hint', 'reqd_work_group_size', 'intel_reqd_sub_group_size')
    def __init__(self, sym_name: StringAttr | str, function_type: TypeAttr | Type, body: Region | Block=..., linkage: LinkageAttr | Linkage | int | str=..., calling_convention: CConvAttr | CConv | int | str=..., visibility: IntegerAttr | Visibility | int | str=..., unnamed_addr: IntegerAttr | UnnamedAddr | int | str | None=..., sym_visibility: StringAttr | str | None=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., dso_local: UnitAttr | bool | None=..., comdat: SymbolRefAttr | str | Iterable[Any] | None=..., section: StringAttr | str | None=..., alignment: IntegerAttr | int | None=..., personality: SymbolRefAttr | str | Iterable[Any] | None=..., garbage_collector: StringAttr | str | None=..., passthrough: ArrayAttr | Iterable[Any] | None=..., function_entry_count: IntegerAttr | int | None=..., memory_effects: MemoryEffectsAttr | None=..., convergent: UnitAttr | bool | None=..., no_inline: UnitAttr | bool | None=..., always_inline: UnitAttr | bool | None=..., inline_hint: UnitAttr | bool | None=..., no_unwind: UnitAttr | bool | None=..., will_return: UnitAttr | bool | None=..., optimize_none: UnitAttr | bool | None=..., frame_pointer: FramePointerKindAttr | FramePointerKind | int | str | None=..., uwtable_kind: UWTableKindAttr | UWTableKind | int | str | None=..., instrument_function_entry: StringAttr | str | None=..., instrument_function_exit: StringAttr | str | None=..., target_cpu: StringAttr | str | None=..., tune_cpu: StringAttr | str | None=..., target_features: TargetFeaturesAttr | Iterable[Any] | None=..., prefer_vector_width: StringAttr | str | None=..., vscale_range: VScaleRangeAttr | None=..., arm_streaming: UnitAttr | bool | None=..., arm_locally_streaming: UnitAttr | bool | None=..., arm_streaming_compatible: UnitAttr | bool | None=..., arm_new_za: UnitAttr | bool | None=..., arm_in_za: UnitAttr | bool | None=..., arm_out_za: UnitAttr | bool | None=..., arm_inout_za: UnitAttr | bool | None=..., arm_preserves_za: UnitAttr | bool | None=..., no_infs_fp_math: IntegerAttr | int | None=..., no_nans_fp_math: IntegerAttr | int | None=..., no_signed_zeros_fp_math: IntegerAttr | int | None=..., denormal_fp_math: StringAttr | str | None=..., denormal_fp_math_f32: StringAttr | str | None=..., fp_contract: StringAttr | str | None=..., reciprocal_estimates: StringAttr | str | None=..., vec_type_hint: VecTypeHintAttr | None=..., work_group_size_hint: DenseArrayAttr | Iterable[Any] | None=..., reqd_work_group_size: DenseArrayAttr | Iterable[Any] | None=..., intel_reqd_sub_group_size: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def enclosing_function(op: Operation) -> FuncOp | None: ...
class ReturnOp(LosslessOp):
    value = OptionalOperand(AnyLLVM)
    __match_args__ = ('value',)
    def __init__(self, value: ValueLike | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExceptionOp(Operation):
    @property
    def exception(self) -> Value: ...
class ResumeOp(ExceptionOp):
    value = Operand(AnyLLVM)
    __match_args__ = ('value',)
    def __init__(self, value: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BlockTagOp(NeverInlined, LosslessOp):
    tag = Property(attributes.BlockTagAttr)
    __match_args__ = ('tag',)
    def __init__(self, tag: BlockTagAttr | int, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
