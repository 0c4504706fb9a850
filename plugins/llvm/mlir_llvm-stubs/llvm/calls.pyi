# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import DenseArrayAttr, IntegerAttr, StringAttr, TypeAttr, UnitAttr
from mlir_core import Block, Location, ValueLike
from mlir_llvm.llvm.attributes import FastMathAttr
from mlir_llvm.llvm.enums import FastMathFlags
from typing import overload
from collections.abc import Iterable, Sequence
from typing import Any
from mlir_builtin import ArrayAttr, DenseI32Array, DictionaryArray, Flag, FlatSymbolRef, IntegerEnumAttr, StrAttr, SymbolRefAttr, TypeAttrOf
from mlir_core import Attribute, CallLike, Effect, HasEffects, OperandGroups, Operation, OptionalProperty, OptionalResult, Property, Result, Successor, Type, Value, VariadicOperand
from mlir_dialects.common.branches import PassesFields
from mlir_llvm.llvm.attributes import CConvAttr, MemoryEffectsAttr, TailCallKindAttr
from mlir_llvm.llvm.constraints import AnyLLVM
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.enums import AsmDialect, CConv, TailCallKind
from mlir_llvm.llvm.flags import AliasMetadata, fast_math
from mlir_llvm.llvm.functions import ExceptionOp
from mlir_llvm.llvm.types import FunctionType
def bundle_operands() -> OperandGroups[Type]: ...
def bundle_tags() -> OptionalProperty[ArrayAttr]: ...
class BundlingOp(Operation):
    bundles: Any
    bundle_tags: Any
class _Call(BundlingOp):
    arg_attrs: Any
    res_attrs: Any
class _FunctionCall(_Call, CallLike):
    callee = OptionalProperty(FlatSymbolRef)
    arguments = VariadicOperand(AnyLLVM)
    result = OptionalResult(AnyLLVM)
    calling_convention: Any
    variadic_type: Any
    @property
    def call_target(self) -> SymbolRefAttr | Value: ...
    @property
    def call_arguments(self) -> Sequence[Value]: ...
class CallOp(_FunctionCall, AliasMetadata):
    bundles = bundle_operands()
    bundle_tags = bundle_tags()
    variadic_type = OptionalProperty(TypeAttrOf(FunctionType))
    calling_convention = Property(CConvAttr)
    tail_call_kind = Property(TailCallKindAttr)
    fastmath = fast_math()
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    memory_effects = OptionalProperty(MemoryEffectsAttr)
    convergent = OptionalProperty(Flag)
    no_unwind = OptionalProperty(Flag)
    will_return = OptionalProperty(Flag)
    no_inline = OptionalProperty(Flag)
    always_inline = OptionalProperty(Flag)
    inline_hint = OptionalProperty(Flag)
    def is_legal_to_inline(self, call: Operation) -> bool: ...
    __match_args__ = ('callee', 'arguments', 'bundles', 'bundle_tags', 'variadic_type', 'calling_convention', 'tail_call_kind', 'fastmath', 'arg_attrs', 'res_attrs', 'memory_effects', 'convergent', 'no_unwind', 'will_return', 'no_inline', 'always_inline', 'inline_hint', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, callee: SymbolRefAttr | str | Iterable[Any] | None=..., arguments: Iterable[ValueLike]=..., bundles: Iterable[Iterable[ValueLike]]=..., bundle_tags: ArrayAttr | Iterable[Any] | None=..., variadic_type: TypeAttr | Type | None=..., calling_convention: CConvAttr | CConv | int | str=..., tail_call_kind: TailCallKindAttr | TailCallKind | int | str=..., fastmath: FastMathAttr | FastMathFlags | int | str=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., memory_effects: MemoryEffectsAttr | None=..., convergent: UnitAttr | bool | None=..., no_unwind: UnitAttr | bool | None=..., will_return: UnitAttr | bool | None=..., no_inline: UnitAttr | bool | None=..., always_inline: UnitAttr | bool | None=..., inline_hint: UnitAttr | bool | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, result: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InvokeOp(_FunctionCall, PassesFields):
    normal_target = Successor()
    normal_arguments = VariadicOperand(AnyLLVM)
    unwind_target = Successor()
    unwind_arguments = VariadicOperand(AnyLLVM)
    bundles = bundle_operands()
    bundle_tags = bundle_tags()
    variadic_type = OptionalProperty(TypeAttrOf(FunctionType))
    calling_convention = Property(CConvAttr)
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    weights = OptionalProperty(DenseI32Array)
    passed_fields = ('normal_arguments', 'unwind_arguments')
    __match_args__ = ('callee', 'arguments', 'normal_target', 'normal_arguments', 'unwind_target', 'unwind_arguments', 'bundles', 'bundle_tags', 'variadic_type', 'calling_convention', 'arg_attrs', 'res_attrs', 'weights')
    @overload
    def __init__(self, callee: SymbolRefAttr | str | Iterable[Any] | None=..., arguments: Iterable[ValueLike]=..., *, normal_target: Block, normal_arguments: Iterable[ValueLike]=..., unwind_target: Block, unwind_arguments: Iterable[ValueLike]=..., bundles: Iterable[Iterable[ValueLike]]=..., bundle_tags: ArrayAttr | Iterable[Any] | None=..., variadic_type: TypeAttr | Type | None=..., calling_convention: CConvAttr | CConv | int | str=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., weights: DenseArrayAttr | Iterable[Any] | None=..., result: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, callee: SymbolRefAttr | str | Iterable[Any] | None, arguments: Iterable[ValueLike], normal_target: Block, normal_arguments: Iterable[ValueLike]=..., *, unwind_target: Block, unwind_arguments: Iterable[ValueLike]=..., bundles: Iterable[Iterable[ValueLike]]=..., bundle_tags: ArrayAttr | Iterable[Any] | None=..., variadic_type: TypeAttr | Type | None=..., calling_convention: CConvAttr | CConv | int | str=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., weights: DenseArrayAttr | Iterable[Any] | None=..., result: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, callee: SymbolRefAttr | str | Iterable[Any] | None, arguments: Iterable[ValueLike], normal_target: Block, normal_arguments: Iterable[ValueLike], unwind_target: Block, unwind_arguments: Iterable[ValueLike]=..., bundles: Iterable[Iterable[ValueLike]]=..., bundle_tags: ArrayAttr | Iterable[Any] | None=..., variadic_type: TypeAttr | Type | None=..., calling_convention: CConvAttr | CConv | int | str=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., weights: DenseArrayAttr | Iterable[Any] | None=..., *, result: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LandingpadOp(ExceptionOp):
    clauses = VariadicOperand(AnyLLVM)
    cleanup = OptionalProperty(Flag)
    result = Result(AnyLLVM)
    __match_args__ = ('clauses', 'cleanup')
    def __init__(self, clauses: Iterable[ValueLike]=..., cleanup: UnitAttr | bool | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CallIntrinsicOp(_Call):
    intrinsic = Property(StrAttr.where(lambda it: it.value.startswith('llvm.'), "a name 'llvm.*'"))
    arguments = VariadicOperand(AnyLLVM)
    bundles = bundle_operands()
    bundle_tags = bundle_tags()
    fastmath = fast_math()
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    result = OptionalResult(AnyLLVM)
    __match_args__ = ('intrinsic', 'arguments', 'bundles', 'bundle_tags', 'fastmath', 'arg_attrs', 'res_attrs')
    def __init__(self, intrinsic: StringAttr | str, arguments: Iterable[ValueLike]=..., bundles: Iterable[Iterable[ValueLike]]=..., bundle_tags: ArrayAttr | Iterable[Any] | None=..., fastmath: FastMathAttr | FastMathFlags | int | str=..., arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., *, result: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InlineAsmOp(LosslessOp, HasEffects):
    code = Property(StrAttr)
    constraints = Property(StrAttr)
    arguments = VariadicOperand(AnyLLVM)
    has_side_effects = OptionalProperty(Flag)
    is_align_stack = OptionalProperty(Flag)
    tail_call_kind = Property(TailCallKindAttr)
    asm_dialect = OptionalProperty(IntegerEnumAttr(AsmDialect))
    operand_attrs = OptionalProperty(ArrayAttr)
    result = OptionalResult(AnyLLVM)
    def effects(self) -> Iterable[Effect]: ...
    __match_args__ = ('code', 'constraints', 'arguments', 'has_side_effects', 'is_align_stack', 'tail_call_kind', 'asm_dialect', 'operand_attrs')
    def __init__(self, code: StringAttr | str, constraints: StringAttr | str, arguments: Iterable[ValueLike]=..., has_side_effects: UnitAttr | bool | None=..., is_align_stack: UnitAttr | bool | None=..., tail_call_kind: TailCallKindAttr | TailCallKind | int | str=..., asm_dialect: IntegerAttr | AsmDialect | int | str | None=..., operand_attrs: ArrayAttr | Iterable[Any] | None=..., *, result: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
