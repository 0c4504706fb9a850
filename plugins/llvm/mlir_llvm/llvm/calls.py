"""Calls of functions, of intrinsics by name and of inline assembly, and the catching of exceptions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Self

from mlir_builtin import (
    ArrayAttr,
    ArrayAttrOf,
    DenseI32Array,
    DictionaryArray,
    Flag,
    FlatSymbolRef,
    FusedLoc,
    IntegerEnumAttr,
    StrAttr,
    SymbolRefAttr,
    TypeAttrOf,
    unknown_location,
)
from mlir_core import (
    Attribute,
    CallLike,
    Effect,
    HasEffects,
    OperandGroups,
    Operation,
    OptionalProperty,
    OptionalResult,
    Parser,
    Printer,
    Property,
    Result,
    Successor,
    SymbolTables,
    Terminator,
    Type,
    Value,
    VariadicOperand,
)
from mlir_core.asm import OperandName
from mlir_dialects.common.branches import PassesFields
from mlir_llvm.llvm.attributes import CConvAttr, MemoryEffectsAttr, TailCallKindAttr
from mlir_llvm.llvm.branches import check_weights
from mlir_llvm.llvm.casts import BitcastOp
from mlir_llvm.llvm.constants import ZeroOp
from mlir_llvm.llvm.constraints import AnyLLVM
from mlir_llvm.llvm.debug_info import DISubprogramAttr
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.enums import AsmDialect, CConv, TailCallKind
from mlir_llvm.llvm.flags import AliasMetadata, fast_math
from mlir_llvm.llvm.functions import ExceptionOp, FuncOp, enclosing_function, passes_a_copy
from mlir_llvm.llvm.globals import AddressOfOp, AliasOp, IFuncOp
from mlir_llvm.llvm.linkage import parse_case, print_case
from mlir_llvm.llvm.memory import UNKNOWN_EFFECTS
from mlir_llvm.llvm.types import ArrayType, FunctionType, PointerType, void

_SPELLED = {
    "callee", "intrin", "CConv", "TailCallKind", "var_callee_type", "arg_attrs", "res_attrs", "op_bundle_sizes",
    "op_bundle_tags", "operandSegmentSizes",
}  # fmt: skip
_Attributes = dict[str, Attribute]


def bundle_operands() -> OperandGroups[Type]:
    return OperandGroups(AnyLLVM, sizes="op_bundle_sizes")


def bundle_tags() -> OptionalProperty[ArrayAttr]:
    return OptionalProperty(ArrayAttrOf(StrAttr), name="op_bundle_tags")


class BundlingOp(Operation):
    """An op with operand bundles: further groups of operands, each with a tag."""

    bundles: Any
    bundle_tags: Any

    def check(self) -> None:
        if len(self.bundle_tags or ()) != len(self.bundles):
            raise self.error(f"has {len(self.bundles)} operand bundles, but {len(self.bundle_tags or ())} tags")

    @staticmethod
    def _parse_bundles(parser: Parser) -> dict[str, Any]:
        """`["tag"(%a : i32), "other"()]` or nothing, as arguments for the constructor."""

        def parse_bundle() -> tuple[str, list[Value]]:
            tag = parser.parse_string()
            parser.expect("(")
            values = parser.parse_typed_operands()
            parser.expect(")")
            return tag, values

        listed = parser.parse_optional_list(parse_bundle, "[")
        return {"bundle_tags": [tag for tag, _ in listed], "bundles": [it for _, it in listed]} if listed else {}

    def _print_bundles(self, printer: Printer) -> None:
        for index, (tag, values) in enumerate(zip(self.bundle_tags or (), self.bundles, strict=True)):
            printer.write(", " if index else " [")
            printer.print_string(tag.value)
            printer.write("(")
            if values:
                printer.print_typed_operands(values)
            printer.write(")")
        printer.write("]" if self.bundle_tags else "")

    def fits_custom_form(self) -> bool | None:
        return self.bundle_tags is None or len(self.bundle_tags) > 0


class _Call(BundlingOp):
    """What follows the arguments in all calls: bundles, attributes, and a signature that may have attributes too."""

    arg_attrs: Any
    res_attrs: Any
    print_is_local = True

    @classmethod
    def _parse_rest(cls, parser: Parser, names: list[OperandName], is_indirect: bool) -> dict[str, Any]:
        """The arguments for the constructor."""

        def parse_annotated() -> tuple[Type, _Attributes]:
            return parser.parse_type(), parser.parse_optional_attr_dict()

        fields = cls._parse_bundles(parser) | {"attributes": parser.parse_optional_attr_dict()}
        parser.expect(":")
        start, types = parser.position, []
        if is_indirect:
            types.append(parser.parse_type())
            parser.expect(",")
        inputs = parser.parse_list(parse_annotated, "(")
        parser.expect("->")
        results = parser.parse_list(parse_annotated, "(") if parser.peek("(") else [(parser.parse_type(), {})]
        if len(results) > 1 or (results and results[0][0] is void):
            raise parser.error("a call has one result that is not void, or none", start)
        for name, entries in (("arg_attrs", inputs), ("res_attrs", results)):
            if any(attributes for _, attributes in entries):
                fields[name] = ArrayAttr([attributes for _, attributes in entries])
        values = parser.resolve_all(names, types + [type for type, _ in inputs])
        return fields | {"arguments": values, "result": results[0][0] if results else None}

    def _print_rest(self, printer: Printer, arguments: Sequence[Value], target: Value | None = None) -> None:
        def print_annotated(values: Sequence[Value], dictionaries: Any) -> None:
            for index, value in enumerate(values):
                printer.write(", " if index else "", value.type)
                printer.print_optional_attr_dict(dict(dictionaries[index].entries) if dictionaries else {})

        self._print_bundles(printer)
        defaults = [
            field.key for field in self.definition.properties if self.find_attribute(field.key) is field.default
        ]
        printer.print_optional_attr_dict(self.all_attributes, _SPELLED.union(defaults))
        printer.write(" : ", *(() if target is None else (target.type, ", ")), "(")
        print_annotated(arguments, self.arg_attrs)
        is_bare = len(self.results) == 1 and not self.res_attrs
        printer.write(") -> " if is_bare else ") -> (")
        print_annotated(self.results, self.res_attrs)
        printer.write("" if is_bare else ")")

    def _fits_signature(self, arguments: Sequence[Value]) -> bool:
        """It shows a dictionary for each value or none, and cannot tell empty ones from none."""
        lists = (self.arg_attrs, arguments), (self.res_attrs, self.results)
        shows_all = all(it is None or (len(it) == len(values) and any(it)) for it, values in lists)
        return shows_all and void not in self.result_types and bool(super().fits_custom_form())


class _FunctionCall(_Call, CallLike):
    """A call of the function `callee`, or without one, of the address that is the first of the `arguments`."""

    callee = OptionalProperty(FlatSymbolRef)
    arguments = VariadicOperand(AnyLLVM)
    result = OptionalResult(AnyLLVM)  # type: ignore[assignment]
    calling_convention: Any
    variadic_type: Any

    @property
    def call_target(self) -> SymbolRefAttr | Value:
        return self.arguments[0] if self.callee is None else self.callee

    @property
    def call_arguments(self) -> Sequence[Value]:
        return self.arguments[self.callee is None :]

    def check(self) -> None:
        super().check()
        if self.callee is None and not (self.arguments and isinstance(self.arguments[0].type, PointerType)):
            raise self.error("needs a callee, or a pointer as its first operand")
        if self.variadic_type is not None:
            if not self.variadic_type.value.is_variadic:
                raise self.error(f"gives {self.variadic_type} as 'vararg', which has no '...'")
            self._check_against(self.variadic_type.value)

    def _check_against(self, type: FunctionType) -> None:
        passed = tuple([value.type for value in self.call_arguments])
        if (
            passed[: len(type.inputs)] if type.is_variadic else passed
        ) != type.inputs or self.result_types != type.results:
            given, taken = (", ".join(map(str, types)) for types in (passed, self.result_types))
            raise self.error(f"passes ({given}) and takes back ({taken}), but calls a function of type {type}")

    @staticmethod
    def _parse_target(parser: Parser) -> tuple[SymbolRefAttr | None, list[OperandName]]:
        if parser.peek("%"):
            return None, [parser.parse_operand(), *parser.parse_operands("(")]
        return SymbolRefAttr(parser.parse_symbol_name()), parser.parse_operands("(")

    @classmethod
    def _parse_typing(cls, parser: Parser, callee: SymbolRefAttr | None, names: list[OperandName]) -> dict[str, Any]:
        fields: dict[str, Any] = {"callee": callee}
        if parser.accept("vararg"):
            parser.expect("(")
            fields["variadic_type"] = parser.parse_type()
            parser.expect(")")
        return fields | cls._parse_rest(parser, names, callee is None)

    def _print_typing(self, printer: Printer) -> None:
        if self.variadic_type is not None:
            printer.write(" vararg(", self.variadic_type.value, ")")
        self._print_rest(printer, self.call_arguments, self.arguments[0] if self.callee is None else None)

    def fits_custom_form(self) -> bool:
        return self._fits_signature(self.call_arguments)


def _has_subprogram(function: Operation | None) -> bool:
    location = None if function is None else function.location
    return isinstance(location, FusedLoc) and isinstance(location.metadata, DISubprogramAttr)


@llvm.op("call")
class CallOp(_FunctionCall, AliasMetadata):
    """Call a function. A call of a variadic one states its type as `variadic_type`."""

    bundles = bundle_operands()
    bundle_tags = bundle_tags()
    variadic_type = OptionalProperty(TypeAttrOf(FunctionType), name="var_callee_type")
    calling_convention = Property(CConvAttr, default=CConv.ccc, name="CConv")
    tail_call_kind = Property(TailCallKindAttr, default=TailCallKind.none, name="TailCallKind")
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

    def is_legal_to_inline(self, call: Operation) -> bool:
        kind = self.tail_call_kind.value
        if call is self:
            return not (self.bundles or passes_a_copy(self.arg_attrs) or kind is TailCallKind.musttail)
        # `tail` promises to leave the stack of the calling function alone, which is about to be another one.
        stays_true = isinstance(call, CallOp) and call.tail_call_kind.value is TailCallKind.tail
        is_marked = kind is TailCallKind.musttail or (kind is TailCallKind.tail and not stays_true)
        return not is_marked and not self.bundles and super().is_legal_to_inline(call)

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        if self.callee is None:
            return
        callee = tables.lookup(self, self.callee)
        if not isinstance(callee, FuncOp | IFuncOp | AliasOp):
            raise self.error(f"calls {self.callee}, which is no function, ifunc or alias of llvm")
        type = (callee.alias_type if isinstance(callee, AliasOp) else callee.function_type).value
        if not isinstance(type, FunctionType):
            raise self.error(f"calls {self.callee}, whose type {type} is not that of a function")
        if type.is_variadic and self.variadic_type is None:
            raise self.error(f"calls a variadic function, so it needs vararg({type})")
        self._check_against(type)
        is_unplaced = isinstance(callee, FuncOp) and callee.body and self.location is unknown_location
        if is_unplaced and _has_subprogram(callee) and _has_subprogram(enclosing_function(self)):
            raise self.error("needs a location, as it is a call between functions that have debug info")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        convention, kind = parse_case(parser, CConv), parse_case(parser, TailCallKind)
        fields = cls._parse_typing(parser, *cls._parse_target(parser))
        return cls(calling_convention=convention, tail_call_kind=kind, **fields)

    def print(self, printer: Printer) -> None:
        print_case(printer, CConv, self.calling_convention)
        print_case(printer, TailCallKind, self.tail_call_kind)
        printer.write(" ", self.call_target, "(", self.call_arguments, ")")
        self._print_typing(printer)


@llvm.op("invoke")
class InvokeOp(_FunctionCall, PassesFields):
    """Call a function, and continue in one block if it returns and in another if it throws."""

    normal_target = Successor()
    normal_arguments = VariadicOperand(AnyLLVM)
    unwind_target = Successor()
    unwind_arguments = VariadicOperand(AnyLLVM)
    bundles = bundle_operands()
    bundle_tags = bundle_tags()
    variadic_type = OptionalProperty(TypeAttrOf(FunctionType), name="var_callee_type")
    calling_convention = Property(CConvAttr, default=CConv.ccc, name="CConv")
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    weights = OptionalProperty(DenseI32Array, name="branch_weights")
    passed_fields = ("normal_arguments", "unwind_arguments")
    traits = (Terminator,)

    def check(self) -> None:
        super().check()
        check_weights(self, self.weights, [1, 2])
        if not isinstance(self.unwind_target.first_op, LandingpadOp):
            raise self.error("must unwind to a block that starts with an 'llvm.landingpad'")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        fields: dict[str, Any] = {"calling_convention": parse_case(parser, CConv)}
        target = cls._parse_target(parser)
        for keyword, name in ("to", "normal"), ("unwind", "unwind"):
            parser.expect(keyword)
            fields[f"{name}_target"], fields[f"{name}_arguments"] = parser.parse_successor_and_operands()
        return cls(**fields, **cls._parse_typing(parser, *target))

    def print(self, printer: Printer) -> None:
        print_case(printer, CConv, self.calling_convention)
        printer.write(" ", self.call_target, "(", self.call_arguments, ") to ")
        printer.print_successor_and_operands(self.normal_target, self.normal_arguments)
        printer.write(" unwind ")
        printer.print_successor_and_operands(self.unwind_target, self.unwind_arguments)
        self._print_typing(printer)


@llvm.op("landingpad")
class LandingpadOp(ExceptionOp):
    """Gives the exception that unwound to this block. A clause that is an array is a filter; any other one catches."""

    clauses = VariadicOperand(AnyLLVM)
    cleanup = OptionalProperty(Flag)
    result = Result(AnyLLVM)

    def check(self) -> None:
        if (function := enclosing_function(self)) is not None and function.personality is None:
            raise self.error("must be in a function that has a personality")
        if not self.cleanup and not self.clauses:
            raise self.error("needs a clause, or 'cleanup'")
        for index, clause in enumerate(self.clauses):
            source = clause.defining_op
            source = source.input.defining_op if isinstance(source, BitcastOp) else source
            if not isinstance(clause.type, ArrayType) and not isinstance(source, AddressOfOp | ZeroOp):
                raise self.error(f"needs the address of a global, or null, as clause #{index}")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        cleanup, clauses = parser.accept("cleanup"), []
        while parser.accept("("):
            parser.parse_keyword("catch", "filter")
            clauses.append(parser.resolve(parser.parse_operand(), parser.parse_colon_type()))
            parser.expect(")")
        return cls(clauses, cleanup, attributes=parser.parse_optional_attr_dict(), result=parser.parse_colon_type())

    def print(self, printer: Printer) -> None:
        printer.write(" cleanup" if self.cleanup else "")
        for clause in self.clauses:
            printer.write(
                " (filter " if isinstance(clause.type, ArrayType) else " (catch ", clause, " : ", clause.type, ")"
            )
        printer.print_optional_attr_dict(self.attributes)
        printer.write(" : ", self.result.type)


@llvm.op("call_intrinsic")
class CallIntrinsicOp(_Call):
    """Call any intrinsic by its name in LLVM IR."""

    intrinsic = Property(StrAttr.where(lambda it: it.value.startswith("llvm."), "a name 'llvm.*'"), name="intrin")
    arguments = VariadicOperand(AnyLLVM)
    bundles = bundle_operands()
    bundle_tags = bundle_tags()
    fastmath = fast_math()
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    result = OptionalResult(AnyLLVM)  # type: ignore[assignment]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        return cls(parser.parse_string(), **cls._parse_rest(parser, parser.parse_operands("("), is_indirect=False))

    def fits_custom_form(self) -> bool:
        return self._fits_signature(self.arguments)

    def print(self, printer: Printer) -> None:
        printer.write(" ")
        printer.print_string(self.intrinsic.value)
        printer.write("(", self.arguments, ")")
        self._print_rest(printer, self.arguments)


@llvm.op("inline_asm")
class InlineAsmOp(LosslessOp, HasEffects):
    """Run assembly code. The `constraints` say where its operands and its result go, and what else it changes."""

    code = Property(StrAttr, name="asm_string")
    constraints = Property(StrAttr)
    arguments = VariadicOperand(AnyLLVM)
    has_side_effects = OptionalProperty(Flag)
    is_align_stack = OptionalProperty(Flag)
    tail_call_kind = Property(TailCallKindAttr, default=TailCallKind.none)
    asm_dialect = OptionalProperty(IntegerEnumAttr(AsmDialect))
    operand_attrs = OptionalProperty(ArrayAttr)
    result = OptionalResult(AnyLLVM)  # type: ignore[assignment]
    syntax = """
        (`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
        (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)?
        (`operand_attrs` `=` $operand_attrs^)? attr-dict $code `,` $constraints $arguments
        `:` functional-type($arguments, results)
    """

    def effects(self) -> Iterable[Effect]:
        touches_memory = "*" in self.constraints.value or "{memory}" in self.constraints.value
        return UNKNOWN_EFFECTS if self.has_side_effects or touches_memory else ()

    def check_signature(self) -> None:
        if self.tail_call_kind.value is TailCallKind.musttail:
            raise self.error("cannot be 'musttail'")
