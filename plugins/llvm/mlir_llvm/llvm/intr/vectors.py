"""The intrinsics on vectors: reductions, matrices, masked accesses, and the predicated `vp` family."""

from __future__ import annotations

from typing import Any

from mlir_builtin import (
    AnyFloat,
    BoolAttr,
    Flag,
    I32Attr,
    I64Attr,
    SameOperandsAndResultElementType,
    SignlessInteger,
    i32,
)
from mlir_core import (
    NoMemoryEffect,
    Operand,
    OptionalOperand,
    OptionalProperty,
    Property,
    Pure,
    Result,
    VariadicOperand,
)
from mlir_llvm.llvm.constraints import AnyLLVM, Mask, Pointer, Vector, lanes, vector_of
from mlir_llvm.llvm.flags import fast_math
from mlir_llvm.llvm.intr.base import CALL_SYNTAX, SIGNATURE, Immediate, IntrinsicOp, define
from mlir_llvm.llvm.intr.runtime import ANNOTATED

_MOST_BITS = 1 << 17


class _Subvector(IntrinsicOp):
    def check_signature(self: Any) -> None:
        part, whole = (
            (self.part.type, self.vector.type) if hasattr(self, "part") else (self.result.type, self.vector.type)
        )
        if any(type.shape[0] * getattr(type.element_type, "width", 0) > _MOST_BITS for type in (part, whole)):
            raise self.error(f"takes vectors of at most {_MOST_BITS} bits")
        if part.is_scalable and not whole.is_scalable:
            raise self.error(f"cannot find the scalable {part} in the fixed {whole}")


class _Interleave(IntrinsicOp):
    def check_signature(self) -> None:
        half: Any = self.operands[0].type
        if self.result.type is not (whole := half.clone([2 * half.shape[0]])):
            raise self.error(f"must give {whole}, but gives {self.result.type}")


class _Scattered(IntrinsicOp):
    def check_signature(self: Any) -> None:
        data = self.result.type if self.results else self.value.type
        if lanes(self.addresses.type) != lanes(data):
            raise self.error(f"needs an address for each element of {data}, but has {self.addresses.type}")


_Ints, _Floats, _Pointers = vector_of(SignlessInteger), vector_of(AnyFloat), vector_of(Pointer)
_REDUCTION: dict[str, Any] = {
    "prefix": "vector.reduce.",
    "result": AnyLLVM,
    "overloads": "vector",
    "traits": (Pure, SameOperandsAndResultElementType),
}
_SHAPE: dict[str, Any] = {"rows": Immediate(I32Attr), "columns": Immediate(I32Attr)}
_COLUMNS: dict[str, Any] = {
    "address": Pointer,
    "stride": SignlessInteger,
    "volatile": Immediate(BoolAttr, name="isVolatile"),
    **_SHAPE,
}
_LIMITED: dict[str, Any] = {"mask": Mask, "length": i32}
_VP: dict[str, Any] = {**_LIMITED, "prefix": "vp.", "result": AnyLLVM}

# fmt: off
define("add mul and or xor smax smin umax umin", vector=_Ints, **_REDUCTION)
define("fmax fmin fmaximum fminimum", vector=_Floats, fastmath=fast_math(), syntax=CALL_SYNTAX, **_REDUCTION)
define("fadd fmul", start=AnyFloat, vector=_Floats, fastmath=fast_math(), **_REDUCTION)

define("vscale", result=AnyLLVM, overloads="result")
define("stepvector", result=_Ints, overloads="result", traits=(Pure,), syntax="attr-dict `:` type($result)")
define("get.active.lane.mask", base=SignlessInteger, count=SignlessInteger, result=AnyLLVM,
       overloads="result base", traits=(Pure,),
       syntax="$base `,` $count attr-dict `:` type($base) `,` type($count) `to` type($result)")
define("vector.insert", _Subvector, vector=Vector, part=Vector, position=Immediate(I64Attr, name="pos"),
       result=Result(same_as="vector"), overloads="result part", traits=(Pure,),
       syntax="$part `,` $vector `[` $position `]` attr-dict `:` type($part) `into` type($vector)")
define("vector.extract", _Subvector, vector=Vector, position=Immediate(I64Attr, name="pos"), result=Vector,
       overloads="result vector", traits=(Pure,),
       syntax="$vector `[` $position `]` attr-dict `:` type($result) `from` type($vector)")
define("vector.interleave2", _Interleave, even=Vector, odd=Operand(same_as="even"), result=AnyLLVM,
       overloads="result", traits=(Pure,))
define("vector.deinterleave2", vector=Vector, result=AnyLLVM, overloads="vector", traits=(Pure,))

define("matrix.column.major.load", **_COLUMNS, result=Vector, overloads="result stride",
       syntax="$address `,` `<` `stride` `=` $stride `>` attr-dict `:` type($result) `from` type($address)"
              " `stride` type($stride)")
define("matrix.column.major.store", matrix=Vector, **_COLUMNS, overloads="matrix stride",
       syntax="$matrix `,` $address `,` `<` `stride` `=` $stride `>` attr-dict `:` type($matrix) `to` type($address)"
              " `stride` type($stride)")
define("matrix.multiply", lhs=Vector, rhs=Vector, lhs_rows=Immediate(I32Attr), lhs_columns=Immediate(I32Attr),
       rhs_columns=Immediate(I32Attr), result=Vector, overloads="result lhs rhs",
       syntax="$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($result)")
define("matrix.transpose", matrix=Vector, **_SHAPE, result=Vector, overloads="result",
       syntax="$matrix attr-dict `:` type($matrix) `into` type($result)")

define("masked.load", address=Pointer, mask=Mask, pass_thru=OptionalOperand(Vector), alignment=Property(I32Attr),
       nontemporal=OptionalProperty(Flag), result=Vector, overloads="result address", syntax=SIGNATURE)
define("masked.store", value=Vector, address=Pointer, mask=Mask, alignment=Property(I32Attr),
       overloads="value address",
       syntax="$value `,` $address `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($address)")
define("masked.gather", _Scattered, addresses=_Pointers, mask=Mask, pass_thru=VariadicOperand(Vector),
       alignment=Property(I32Attr), result=Vector, overloads="result addresses", syntax=SIGNATURE)
define("masked.scatter", _Scattered, value=Vector, addresses=_Pointers, mask=Mask, alignment=Property(I32Attr),
       overloads="value addresses",
       syntax="$value `,` $addresses `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($addresses)")
define("masked.expandload", address=Pointer, mask=Mask, pass_thru=Vector, **ANNOTATED, result=AnyLLVM,
       overloads="result")
define("masked.compressstore", value=Vector, address=Pointer, mask=Mask, **ANNOTATED, overloads="value")

define("add sub mul ashr lshr shl or and xor smax smin umax umin", a=_Ints, b=_Ints, **_VP,
       overloads="result", traits=(Pure,))
define("sdiv udiv srem urem", a=_Ints, b=_Ints, **_VP, overloads="result", traits=(NoMemoryEffect,))
define("fneg", a=_Floats, **_VP, overloads="result", traits=(Pure,))
define("fadd fsub fmul fdiv frem", a=_Floats, b=_Floats, **_VP, overloads="result", traits=(Pure,))
define("fma fmuladd", a=_Floats, b=_Floats, c=_Floats, **_VP, overloads="result", traits=(Pure,))
define("reduce.add reduce.mul reduce.and reduce.or reduce.xor reduce.smax reduce.smin reduce.umax reduce.umin",
       start=SignlessInteger, vector=_Ints, **_VP, overloads="vector", traits=(Pure,))
define("reduce.fadd reduce.fmul reduce.fmax reduce.fmin", start=AnyFloat, vector=_Floats, **_VP,
       overloads="vector", traits=(Pure,))
define("trunc zext sext uitofp sitofp inttoptr", a=_Ints, **_VP, overloads="result a", traits=(Pure,))
define("fptrunc fpext fptoui fptosi", a=_Floats, **_VP, overloads="result a", traits=(Pure,))
define("ptrtoint", a=_Pointers, **_VP, overloads="result a", traits=(Pure,))
define("vp.select vp.merge", condition=Mask, true_value=Vector, false_value=Vector, length=i32, result=AnyLLVM,
       overloads="true_value", traits=(Pure,))
define("load", address=Pointer, **_VP, overloads="result address")
define("vp.store", value=Vector, address=Pointer, **_LIMITED, overloads="value address")
define("experimental.vp.strided.load", address=Pointer, stride=SignlessInteger, **_LIMITED, result=AnyLLVM,
       overloads="result address stride")
define("experimental.vp.strided.store", value=Vector, address=Pointer, stride=SignlessInteger, **_LIMITED,
       overloads="value address stride")
# fmt: on
