"""Functions, and the ops that leave them or depend on which one they are in."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self, cast

from mlir_builtin import (
    AffineScope,
    ArrayAttr,
    AutomaticAllocationScope,
    BoolAttr,
    DenseI32Array,
    DictionaryArray,
    Flag,
    FlatSymbolRef,
    I32Attr,
    I64Attr,
    IntegerAttr,
    LabelsBlock,
    StrAttr,
    StringAttr,
    SymbolName,
    SymbolRefAttr,
    TypeAttrOf,
    i32,
)
from mlir_builtin.functions import FunctionHeader, FunctionLike
from mlir_core import (
    Block,
    Body,
    BuildsJumps,
    InlinerInterface,
    IsolatedFromAbove,
    Operand,
    Operation,
    OptionalOperand,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Region,
    ReturnLike,
    SymbolTables,
    Terminator,
    Type,
    Value,
)
from mlir_llvm.llvm import attributes
from mlir_llvm.llvm.branches import BrOp
from mlir_llvm.llvm.constraints import AnyLLVM
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.enums import CConv, Linkage, UnnamedAddr, Visibility
from mlir_llvm.llvm.flags import NeverInlined
from mlir_llvm.llvm.linkage import (
    REPLACEABLE,
    check_comdat,
    parse_case,
    parse_comdat,
    print_case,
    print_comdat,
    unnamed_addr_field,
    visibility_field,
)
from mlir_llvm.llvm.types import FunctionType, is_compatible, void

_PASSED_AS_COPY = ("llvm.byval", "llvm.inalloca", "llvm.preallocated")
_UNINLINABLE = {
    "naked", "noduplicate", "noinline", "null_pointer_is_valid", "presplitcoroutine", "returns_twice", "strictfp",
}  # fmt: skip
_ENVIRONMENT = (
    "garbageCollector", "target_cpu", "target_features", "denormal_fp_math", "denormal_fp_math_f32", "no_infs_fp_math",
    "no_nans_fp_math", "no_signed_zeros_fp_math", "fp_contract", "reciprocal_estimates", "arm_streaming",
    "arm_locally_streaming", "arm_streaming_compatible", "arm_new_za", "arm_in_za", "arm_out_za", "arm_inout_za",
    "arm_preserves_za",
)  # fmt: skip
"""The properties of a function that change what the ops in it do."""
_IN_HEADER = ("linkage", "visibility_", "unnamed_addr", "CConv", "vscale_range", "comdat")


def passes_a_copy(argument_attributes: Any) -> bool:
    """Whether an argument points to memory that the call makes for the callee."""
    return any(name in each for each in argument_attributes or () for name in _PASSED_AS_COPY)


@llvm.op("func")
class FuncOp(FunctionLike, BuildsJumps, InlinerInterface, Operation):
    """Define a function, or declare one if the body is empty."""

    sym_name = Property(SymbolName)
    function_type = Property(TypeAttrOf(FunctionType))
    body = Body()
    linkage = Property(attributes.LinkageAttr, default=Linkage.external)
    calling_convention = Property(attributes.CConvAttr, default=CConv.ccc, name="CConv")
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
    garbage_collector = OptionalProperty(StrAttr, name="garbageCollector")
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
    # The processor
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
    # Floats
    no_infs_fp_math = OptionalProperty(BoolAttr)
    no_nans_fp_math = OptionalProperty(BoolAttr)
    no_signed_zeros_fp_math = OptionalProperty(BoolAttr)
    denormal_fp_math = OptionalProperty(StrAttr)
    denormal_fp_math_f32 = OptionalProperty(StrAttr)
    fp_contract = OptionalProperty(StrAttr)
    reciprocal_estimates = OptionalProperty(StrAttr)
    # Kernels of OpenCL
    vec_type_hint = OptionalProperty(attributes.VecTypeHintAttr)
    work_group_size_hint = OptionalProperty(DenseI32Array)
    reqd_work_group_size = OptionalProperty(DenseI32Array)
    intel_reqd_sub_group_size = OptionalProperty(I32Attr)
    traits = (AffineScope, AutomaticAllocationScope, IsolatedFromAbove)
    may_be_variadic = True
    may_declare_publicly = True

    @classmethod
    def build_signature(cls, inputs: Sequence[Type], results: Sequence[Type], is_variadic: bool) -> Type:
        if len(results) > 1:
            raise ValueError("an 'llvm.func' has at most one result")
        for type in {*inputs, *results}:
            if not is_compatible(type):
                raise ValueError(f"an 'llvm.func' takes and gives only types of LLVM IR, and {type} is none")
        return FunctionType(results[0] if results else void, inputs, is_variadic)

    @property
    def argument_types(self) -> tuple[Type, ...]:
        return cast("FunctionType", self.signature).inputs

    @property
    def return_types(self) -> tuple[Type, ...]:
        return cast("FunctionType", self.signature).results

    @property
    def is_variadic(self) -> bool:
        return cast("FunctionType", self.signature).is_variadic

    @property
    def callable_region(self) -> Region | None:
        """The body, unless a call may run another one, or does not hand it just its own operands."""
        is_indirect = self.linkage.value in REPLACEABLE or self.is_variadic or passes_a_copy(self.arg_attrs)
        return None if is_indirect else self.body or None

    def build_jump(self, target: Block, values: Sequence[Value]) -> Operation:
        return BrOp(target, values)

    def is_legal_to_inline(self, call: Operation) -> bool:
        if self.personality or self.instrument_function_entry or self.instrument_function_exit:
            return False
        caller = enclosing_function(call) or call
        flags = [it.value for it in self.passthrough or () if isinstance(it, StringAttr)]
        return _UNINLINABLE.isdisjoint(flags) and all(
            self.find_attribute(key) is caller.find_attribute(key) for key in _ENVIRONMENT
        )

    def check(self) -> None:
        if self.linkage.value is Linkage.common:
            raise self.error("cannot have the linkage 'common'")
        if not self.body:
            if self.linkage.value not in (Linkage.external, Linkage.extern_weak):
                raise self.error("has no body, so its linkage must be 'external' or 'extern_weak'")
            return
        if self.no_inline and self.always_inline:
            raise self.error("cannot be both 'no_inline' and 'always_inline'")
        if self.optimize_none and not self.no_inline:
            raise self.error("is 'optimize_none', so it must also be 'no_inline'")

    def check_regions(self) -> None:
        tags: set[attributes.BlockTagAttr] = set()
        exceptions: set[Type] = set()
        for op in self.walk():
            if isinstance(op, BlockTagOp):
                if op.tag in tags:
                    raise op.error(f"has the id {op.tag.id}, as another one in this function has")
                tags.add(op.tag)
            elif isinstance(op, ExceptionOp):
                exceptions.add(op.exception.type)
        if len(exceptions) > 1:
            raise self.error("needs one type for what all its landing pads give and all its resumes take")
        if not all(map(is_compatible, set(self.body.entry.argument_types if self.body else ()))):
            raise self.error("may take only types of LLVM IR")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        check_comdat(self, self.comdat, tables)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        keywords = zip(_IN_HEADER, (Linkage, Visibility, UnnamedAddr, CConv), strict=False)
        properties: dict[str, Any] = {key: parse_case(parser, enumeration) for key, enumeration in keywords}
        header = FunctionHeader(parser, cls)
        if parser.accept("vscale_range"):
            start, bounds = parser.position, parser.parse_list(parser.parse_integer, "(")
            if len(bounds) != 2:
                raise parser.error("expected the least and the greatest scale", start)
            properties["vscale_range"] = attributes.VScaleRangeAttr(*[IntegerAttr(bound, i32) for bound in bounds])
        properties["comdat"] = parse_comdat(parser)
        start, listed = parser.position, header.parse_attributes(parser)
        if isinstance(features := listed.get("target_features"), StringAttr):  # As LLVM IR spells them.
            try:
                listed["target_features"] = attributes.TargetFeaturesAttr(list(filter(None, features.value.split(","))))
            except ValueError as problem:
                raise parser.error(str(problem), start) from None
        return cls.create(properties=properties, attributes=listed, regions=[header.parse_body(parser)])

    def fits_custom_form(self) -> bool | None:
        # The header cannot tell a list of empty dictionaries from no list, nor show the types of the scales.
        scales = () if self.vscale_range is None else self.vscale_range.parameters
        lists = self.arg_attrs, self.res_attrs
        return all(it is None or any(it) for it in lists) and all(scale.type is i32 for scale in scales)

    def print(self, printer: Printer) -> None:
        print_case(printer, Linkage, self.linkage)
        print_case(printer, Visibility, self.visibility)
        print_case(printer, UnnamedAddr, self.unnamed_addr)
        print_case(printer, CConv, self.calling_convention)
        self.print_header(printer)
        if (scales := self.vscale_range) is not None:
            printer.write(" vscale_range(", [scales.min_range.value, scales.max_range.value], ")")
        print_comdat(printer, self.comdat)
        self.print_body(printer, _IN_HEADER)


def enclosing_function(op: Operation) -> FuncOp | None:
    return next((outer for outer in op.ancestors() if isinstance(outer, FuncOp)), None)


@llvm.op("return")
class ReturnOp(LosslessOp):
    """Leave a function, or give the value of a global."""

    value = OptionalOperand(AnyLLVM)
    traits = (Pure, ReturnLike)
    syntax = "attr-dict ($value^ `:` type($value))?"

    def check(self) -> None:
        if (function := enclosing_function(self)) is not None:
            function.check_return(self)


class ExceptionOp(Operation):
    """An op that takes or gives the exception in flight, whose type is the same all through a function."""

    @property
    def exception(self) -> Value:
        return self.results[0] if self.results else self.operands[0]


@llvm.op("resume")
class ResumeOp(ExceptionOp):
    """Go on unwinding."""

    value = Operand(AnyLLVM)
    traits = (Terminator,)
    syntax = "$value attr-dict `:` type($value)"


@llvm.op("blocktag")
class BlockTagOp(NeverInlined, LosslessOp):
    """Names its block for `llvm.blockaddress`."""

    tag = Property(attributes.BlockTagAttr)
    traits = (LabelsBlock,)
    syntax = "$tag attr-dict"
