"""Conversions between integers, floats and pointers."""

from __future__ import annotations

from typing import Any, ClassVar

from mlir_builtin import Flag, element_type_of
from mlir_core import Folded, Operand, Operation, OptionalProperty, Pure, Result, Traits
from mlir_dialects.common.numbers import Converts, integers
from mlir_llvm.llvm.constraints import Floats, Integers, NonAggregate, Pointers, lanes
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.flags import OverflowProperty
from mlir_llvm.llvm.metadata import DereferenceableAttr
from mlir_llvm.llvm.types import PointerType

_NON_NEGATIVE_SYNTAX = "(`nneg` $non_negative^)? $input attr-dict `:` type($input) `to` type($result)"


class CastOp(LosslessOp):
    """A value under another type."""

    input = Operand()
    result = Result()
    traits: ClassVar[Traits] = (Pure,)
    syntax = "$input attr-dict `:` type($input) `to` type($result)"


class _Reinterpreting(CastOp):
    """Two such casts in a row do what one does."""

    def fold(self) -> Folded:
        if self.input.type is self.result.type:
            return self.input
        inner = self.input.defining_op
        if not isinstance(inner, type(self)) or inner.input is self.result or inner.input is self.input:
            return None
        if inner.input.type is self.result.type:
            return inner.input
        self.input = inner.input
        return self


@llvm.op("bitcast")
class BitcastOp(_Reinterpreting):
    """The same bits. Pointers stay pointers, in their address space."""

    input = Operand(NonAggregate)
    result = Result(NonAggregate)

    def check_signature(self) -> None:
        source, target = self.input.type, self.result.type
        old, new = element_type_of(source), element_type_of(target)
        if not (isinstance(old, PointerType) or isinstance(new, PointerType)):
            return
        if not (isinstance(old, PointerType) and isinstance(new, PointerType)):
            raise self.error("can cast pointers only from and to pointers")
        if (source is old) != (target is new):
            raise self.error("cannot cast between a pointer and a vector of pointers")
        if old is not new:
            raise self.error("cannot change the address space; use 'llvm.addrspacecast'")


@llvm.op("addrspacecast")
class AddrSpaceCastOp(_Reinterpreting):
    input = Operand(Pointers)
    result = Result(Pointers)


def check_dereferenceable(op: Operation, claim: DereferenceableAttr | None) -> None:
    if claim is not None and not isinstance(op.result.type, PointerType):
        raise op.error(f"calls its result dereferenceable, but that is {op.result.type} and no pointer")


@llvm.op("inttoptr")
class IntToPtrOp(CastOp):
    input = Operand(Integers)
    dereferenceable = OptionalProperty(DereferenceableAttr)
    result = Result(Pointers)
    syntax = "$input (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($input) `to` type($result)"

    def check_signature(self) -> None:
        check_dereferenceable(self, self.dereferenceable)


@llvm.op("ptrtoint")
class PtrToIntOp(CastOp):
    input = Operand(Pointers)
    result = Result(Integers)


class _Extension(CastOp):
    input = Operand(Integers)
    result = Result(Integers)

    def check_signature(self) -> None:
        source, target = self.input.type, self.result.type
        if lanes(source) != lanes(target):
            raise self.error(f"must keep the shape, but casts {source} to {target}")
        elements: list[Any] = [element_type_of(source), element_type_of(target)]
        if elements[0].width >= elements[1].width:
            raise self.error(f"must give wider integers, but casts {source} to {target}")


@llvm.op("sext")
class SExtOp(_Extension):
    pass


@llvm.op("zext")
class ZExtOp(_Extension, Converts):
    non_negative = OptionalProperty(Flag, name="nonNeg")
    syntax = _NON_NEGATIVE_SYNTAX
    compute = staticmethod(integers.zero_extend)


@llvm.op("trunc")
class TruncOp(CastOp):
    input = Operand(Integers)
    overflow = OverflowProperty()
    result = Result(Integers)
    syntax = "$input ($overflow^)? attr-dict `:` type($input) `to` type($result)"


@llvm.op("sitofp")
class SIToFPOp(CastOp):
    input = Operand(Integers)
    result = Result(Floats)


@llvm.op("uitofp")
class UIToFPOp(CastOp):
    input = Operand(Integers)
    non_negative = OptionalProperty(Flag, name="nonNeg")
    result = Result(Floats)
    syntax = _NON_NEGATIVE_SYNTAX


class _FloatToInteger(CastOp):
    input = Operand(Floats)
    result = Result(Integers)


@llvm.op("fptosi")
class FPToSIOp(_FloatToInteger):
    pass


@llvm.op("fptoui")
class FPToUIOp(_FloatToInteger):
    pass


class _FloatToFloat(CastOp):
    input = Operand(Floats)
    result = Result(Floats)


@llvm.op("fpext")
class FPExtOp(_FloatToFloat):
    pass


@llvm.op("fptrunc")
class FPTruncOp(_FloatToFloat):
    pass
