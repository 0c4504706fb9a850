"""The intrinsics for memory, the stack, coroutines, debug info and hints."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self

from mlir_builtin import (
    AnyInteger,
    BoolAttr,
    DictionaryArray,
    I8Attr,
    I32Attr,
    I64Attr,
    IntegerAttr,
    SignlessInteger,
    i1,
    i8,
    i32,
)
from mlir_core import (
    AllTypesMatch,
    Effect,
    EffectKind,
    HasEffects,
    Operand,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
)
from mlir_llvm.llvm.calls import BundlingOp, bundle_operands, bundle_tags
from mlir_llvm.llvm.constraints import AnyLLVM, Pointer, Pointers, scalar_or_vector_of
from mlir_llvm.llvm.debug_info import DIExpressionAttr, DILabelAttr, DILocalVariableAttr
from mlir_llvm.llvm.flags import AliasMetadata, NeverInlined
from mlir_llvm.llvm.intr.base import SIGNATURE, Immediate, IntrinsicOp, define
from mlir_llvm.llvm.memory import UNKNOWN_EFFECTS
from mlir_llvm.llvm.metadata import AliasScopeAttr
from mlir_llvm.llvm.types import ptr, token

ANNOTATED: dict[str, Any] = {name: OptionalProperty(DictionaryArray) for name in ("arg_attrs", "res_attrs")}


class _Bulk(IntrinsicOp, HasEffects):
    def effects(self: Any) -> Iterable[Effect]:
        reads = [Effect(EffectKind.READ, self.source)] if hasattr(self, "source") else []
        return [Effect(EffectKind.WRITE, self.target), *reads, *(UNKNOWN_EFFECTS if self.volatile.value else ())]


class _Assume(BundlingOp, IntrinsicOp):
    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name, bundles = parser.parse_operand(), cls._parse_bundles(parser)
        condition = parser.resolve(name, parser.parse_colon_type())
        return cls(condition, **bundles, attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.operands[0])
        self._print_bundles(printer)
        printer.write(" : ", i1)
        printer.print_optional_attr_dict(self.attributes)


_BULK: dict[str, Any] = {"volatile": Immediate(BoolAttr, name="isVolatile"), **ANNOTATED}
_FIXED_LENGTH = Immediate(IntegerAttr, name="len")
_ON_POINTER: dict[str, Any] = {"address": Pointer, "syntax": "$address attr-dict `:` type($address)"}
_NO_OPERANDS: dict[str, Any] = {"result": AnyLLVM, "overloads": "result", "syntax": "attr-dict `:` type($result)"}
_SOURCE: dict[str, Any] = {"annotation": Pointer, "file": Operand(same_as="annotation"), "line": i32}
_VARIABLE: dict[str, Any] = {
    "variable": Property(DILocalVariableAttr, name="varInfo"),
    "expression": Property(DIExpressionAttr, default=DIExpressionAttr(), name="locationExpr"),
    "syntax": "qualified($variable) (qualified($expression)^)? `=` $value `:` type($value) attr-dict",
}

# fmt: off
define("memcpy memmove", _Bulk, AliasMetadata, target=Pointer, source=Pointer, length=SignlessInteger, **_BULK,
       overloads="target source length")
define("memcpy.inline", _Bulk, AliasMetadata, target=Pointer, source=Pointer, length=_FIXED_LENGTH, **_BULK,
       overloads="target source length")
define("memset", _Bulk, AliasMetadata, target=Pointer, value=i8, length=SignlessInteger, **_BULK,
       overloads="target length")
define("memset.inline", _Bulk, AliasMetadata, target=Pointer, value=i8, length=_FIXED_LENGTH, **_BULK,
       overloads="target length")
define("prefetch", address=Pointer, rw=Immediate(I32Attr), hint=Immediate(I32Attr), cache=Immediate(I32Attr),
       overloads="address")
define("ptrmask", address=Pointers, mask=scalar_or_vector_of(AnyInteger), result=Result(same_as="address"),
       overloads="address mask", traits=(Pure,), syntax=SIGNATURE)
define("threadlocal.address", address=Pointer, result=AnyLLVM, overloads="address", traits=(Pure,))
define("lifetime.start lifetime.end vaend", overloads="address", **_ON_POINTER)
define("launder.invariant.group strip.invariant.group", result=Result(same_as="address"),
       overloads="address", **_ON_POINTER)
define("invariant.start", size=Immediate(I64Attr), address=Pointer, result=ptr,
       overloads="address", syntax="$size `,` $address attr-dict `:` type($address)")
define("invariant.end", start=ptr, size=Immediate(I64Attr), address=Pointer,
       overloads="address", syntax="$start `,` $size `,` $address attr-dict `:` type($address)")
define("experimental.noalias.scope.decl", NeverInlined, scope=Property(AliasScopeAttr), syntax="$scope attr-dict")

define("stacksave", **_NO_OPERANDS)
define("stackrestore", overloads="address", **_ON_POINTER)
define("vastart", NeverInlined, overloads="address", **_ON_POINTER)
define("vacopy", target=Pointer, source=Pointer,
       overloads="target", syntax="$source `to` $target attr-dict `:` type(operands)")
define("eh.typeid.for", type_info=Pointer, result=AnyLLVM, overloads="type_info", syntax=SIGNATURE)

define("coro.id", NeverInlined, alignment=i32, promise=Pointer, coroutine=Pointer, parts=Pointer, result=AnyLLVM,
       syntax=SIGNATURE)
define("coro.begin coro.free", id=token, address=Pointer, result=AnyLLVM, syntax=SIGNATURE)
define("coro.size coro.align", **_NO_OPERANDS)
define("coro.save", handle=Pointer, result=AnyLLVM, syntax=SIGNATURE)
define("coro.suspend", save=token, final=i1, result=AnyLLVM, syntax="$save `,` $final attr-dict `:` type($result)")
define("coro.end", handle=Pointer, unwind=i1, returned=token, result=AnyLLVM, syntax=SIGNATURE)
define("coro.resume", **_ON_POINTER)
define("coro.promise", handle=Pointer, alignment=i32, from_promise=i1, result=Pointer, syntax=SIGNATURE)

define("dbg.declare", value=Pointer, **_VARIABLE)
define("dbg.value", value=AnyLLVM, **_VARIABLE)
define("dbg.label", label=Property(DILabelAttr), syntax="$label attr-dict")

define("assume", _Assume, condition=i1, bundles=bundle_operands(), bundle_tags=bundle_tags())
define("var.annotation", address=Pointer, **_SOURCE, arguments=Pointer,
       overloads="address annotation", traits=(AllTypesMatch("annotation", "arguments"),))
define("ptr.annotation", address=Pointer, **_SOURCE, arguments=Pointer, result=Result(same_as="address"),
       overloads="result file", traits=(AllTypesMatch("annotation", "arguments"),))
define("annotation", value=SignlessInteger, **_SOURCE, result=Result(same_as="value"), overloads="result file")
define("trap debugtrap", syntax="attr-dict")
define("ubsantrap", failure_kind=Immediate(I8Attr, name="failureKind"), syntax="prop-dict attr-dict")
# fmt: on
