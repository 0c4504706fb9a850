"""Matrices whose elements are spread over the invocations of a group."""

from __future__ import annotations

from mlir_builtin import IntegerType, TypeAttrOf, VectorType, i32
from mlir_core import Constraint, Is, Operand, Operation, OptionalProperty, Property, Pure, Result
from mlir_spirv.attributes import CooperativeMatrixLayoutKHRAttr, CooperativeMatrixOperandsKHRAttr, MemoryAccessAttr
from mlir_spirv.constraints import Integer, Scalar
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import CooperativeMatrixUseKHR, MemoryAccess
from mlir_spirv.ops.group import Convergent
from mlir_spirv.ops.memory import Alignment, check_alignment
from mlir_spirv.types import CooperativeMatrixType, PointerType

_ElementPointer = Is(PointerType).where(
    lambda it: Scalar.matches(it.pointee) or isinstance(it.pointee, VectorType), "to a scalar or a vector"
)


def _check_access(op: KHRCooperativeMatrixLoadOp | KHRCooperativeMatrixStoreOp, forbidden: MemoryAccess) -> None:
    if op.memory_operand is not None and forbidden in op.memory_operand.value:
        raise op.error(f"cannot have the memory operand '{forbidden.keyword}'")
    check_alignment(op, op.memory_operand, op.alignment)


@spirv.op("KHR.CooperativeMatrixLength")
class KHRCooperativeMatrixLengthOp(Operation):
    """How many elements of such a matrix each invocation holds."""

    cooperative_matrix_type = Property(TypeAttrOf(CooperativeMatrixType))
    result = Result(i32)
    traits = (Pure,)
    syntax = "attr-dict `:` $cooperative_matrix_type"


@spirv.op("KHR.CooperativeMatrixLoad")
class KHRCooperativeMatrixLoadOp(Operation):
    """Read a cooperative matrix from memory."""

    pointer = Operand(_ElementPointer)
    matrix_layout = Property(CooperativeMatrixLayoutKHRAttr)
    stride = Operand(Integer)
    memory_operand = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    result = Result(CooperativeMatrixType)
    syntax = """
        $pointer `,` $stride `,` $matrix_layout (`,` $memory_operand^)? (`,` $alignment^)? attr-dict
        `:` type(operands) `->` type($result)
    """

    def check_signature(self) -> None:
        _check_access(self, forbidden=MemoryAccess.MakePointerAvailable)


@spirv.op("KHR.CooperativeMatrixStore")
class KHRCooperativeMatrixStoreOp(Operation):
    """Write a cooperative matrix to memory."""

    pointer = Operand(_ElementPointer)
    object = Operand(CooperativeMatrixType)
    matrix_layout = Property(CooperativeMatrixLayoutKHRAttr)
    stride = Operand(Integer)
    memory_operand = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    syntax = """
        $pointer `,` $object `,` $stride `,` $matrix_layout (`,` $memory_operand^)? (`,` $alignment^)? attr-dict
        `:` type(operands)
    """

    def check_signature(self) -> None:
        _check_access(self, forbidden=MemoryAccess.MakePointerVisible)


def _used_as(use: CooperativeMatrixUseKHR) -> Constraint[CooperativeMatrixType]:
    return Is(CooperativeMatrixType).where(lambda it: it.use is use, f"of use {use.keyword}")


@spirv.op("KHR.CooperativeMatrixMulAdd")
class KHRCooperativeMatrixMulAddOp(Operation):
    """The matrix product of `a` and `b`, plus `c`."""

    a = Operand(_used_as(CooperativeMatrixUseKHR.MatrixA))
    b = Operand(_used_as(CooperativeMatrixUseKHR.MatrixB))
    c = Operand(_used_as(CooperativeMatrixUseKHR.MatrixAcc))
    matrix_operands = OptionalProperty(CooperativeMatrixOperandsKHRAttr)
    result = Result(CooperativeMatrixType, same_as=c)
    traits = (Convergent,)
    syntax = "$a `,` $b `,` $c (`,` $matrix_operands^)? attr-dict `:` type($a) `,` type($b) `->` type($c)"

    def check_signature(self) -> None:
        a, b, c = self.a.type, self.b.type, self.c.type
        if not a.scope == b.scope == c.scope:
            raise self.error("needs matrices of one scope")
        if a.columns != b.rows:
            raise self.error(f"multiplies {a.columns} columns by {b.rows} rows")
        if (a.rows, b.columns) != (c.rows, c.columns):
            raise self.error(f"adds a product of {a.rows}x{b.columns} to a matrix of {c.rows}x{c.columns}")
        if self.matrix_operands is not None and not all(isinstance(it.element_type, IntegerType) for it in (a, b, c)):
            raise self.error("may have matrix operands only if all elements are integers")
