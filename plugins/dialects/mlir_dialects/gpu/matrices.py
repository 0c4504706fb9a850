"""Small matrices that a subgroup holds and multiplies together."""

from __future__ import annotations

from typing import Self

from mlir_builtin import (
    AnyFloat,
    Flag,
    IndexAttr,
    IntegerOfWidth,
    IntegerType,
    MemRefOf,
    MemRefType,
    Signedness,
    SignlessInteger,
    VectorOf,
    f16,
    f32,
    f64,
    i8,
    i32,
    index,
)
from mlir_builtin.dimensions import parse_dimension_list
from mlir_core import (
    AllTypesMatch,
    AnyOf,
    AttributeParser,
    AttributePrinter,
    Constraint,
    Effects,
    Is,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Parameter,
    Property,
    Pure,
    Result,
    TupleOf,
    Type,
    VariadicOperand,
)
from mlir_dialects.common.accesses import has_contiguous_rows
from mlir_dialects.gpu.attributes import (
    MMAElementwiseOpAttr,
)
from mlir_dialects.gpu.dialect import Convergent, gpu

_si8, _ui8 = IntegerType(8, Signedness.SIGNED), IntegerType(8, Signedness.UNSIGNED)
_Buffer = MemRefOf(i8, i32, f16, f32, f64, VectorOf(i8, i32, f16, f32, f64, rank=1))


@gpu.type("mma_matrix")
class MMAMatrixType(Type):
    """A matrix that is spread over a subgroup. `operand` is its role in `C += A * B`: "AOp", "BOp" or "COp"."""

    shape = Parameter(TupleOf(int))
    element_type = Parameter(AnyOf(_si8, _ui8, IntegerOfWidth(32), f16, f32, f64))
    operand = Parameter(str)
    always_qualified = True

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        shape, element_type = parse_dimension_list(parser), parser.parse_type()
        parser.expect(",")
        operand = parser.parse_string()
        parser.expect(">")
        return cls(shape, element_type, operand)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", *[f"{size}x" for size in self.shape], self.element_type, f', "{self.operand}">')

    def verify(self) -> None:
        if len(self.shape) != 2 or min(self.shape) < 0:
            raise ValueError("a matrix needs two static dimensions")
        if self.operand not in ("AOp", "BOp", "COp"):
            raise ValueError(f'a matrix is an "AOp", a "BOp" or a "COp", not "{self.operand}"')


def _matrix(role: str, *elements: Type) -> Constraint[MMAMatrixType]:
    description = f'a "{role}" matrix of {" or ".join(map(str, elements))}'
    return Is(MMAMatrixType).where(lambda it: it.operand == role and it.element_type in elements, description)


def _element(matrix: Type) -> Type | None:
    return matrix.element_type if isinstance(matrix, MMAMatrixType) else None


def _check_rows(op: Operation, type: MemRefType) -> None:
    if not has_contiguous_rows(type):
        raise op.error(f"needs a stride of 1 in the last dimension of {type}")


@gpu.op("subgroup_mma_load_matrix")
class SubgroupMmaLoadMatrixOp(Operation):
    """Read a matrix whose rows are `lead_dimension` elements apart."""

    src_memref = Operand(_Buffer)
    indices = VariadicOperand(index)
    lead_dimension = Property(IndexAttr, name="leadDimension")
    transpose = OptionalProperty(Flag)
    res = Result(MMAMatrixType)
    traits = (Effects(reads=True),)
    syntax = "$src_memref`[`$indices`]` attr-dict `:` type($src_memref) `->` type($res)"

    def check(self) -> None:
        _check_rows(self, self.src_memref.type)


@gpu.op("subgroup_mma_store_matrix")
class SubgroupMmaStoreMatrixOp(Operation):
    """Write a matrix with its rows `lead_dimension` elements apart."""

    src = Operand(_matrix("COp", _si8, _ui8, i32, f16, f32, f64))
    dst_memref = Operand(_Buffer)
    indices = VariadicOperand(index)
    lead_dimension = Property(IndexAttr, name="leadDimension")
    transpose = OptionalProperty(Flag)
    traits = (Effects(writes=True),)
    syntax = "$src`,` $dst_memref`[`$indices`]` attr-dict `:` type($src)`,` type($dst_memref)"

    def check(self) -> None:
        _check_rows(self, self.dst_memref.type)


@gpu.op("subgroup_mma_compute")
class SubgroupMmaComputeOp(Operation):
    """Give `op_a * op_b + op_c`."""

    op_a = Operand(_matrix("AOp", _si8, _ui8, f16, f32, f64))
    op_b = Operand(_matrix("BOp", _si8, _ui8, f16, f32, f64))
    op_c = Operand(_matrix("COp", i32, f16, f32, f64))
    a_transpose = OptionalProperty(Flag)
    b_transpose = OptionalProperty(Flag)
    res = Result(MMAMatrixType)
    traits = (Convergent, AllTypesMatch("op_c", "res"))
    syntax = "$op_a`,` $op_b`,` $op_c attr-dict `:` type($op_a)`,` type($op_b) `->` type($res)"

    def check(self) -> None:
        a, b, c = self.op_a.type, self.op_b.type, self.op_c.type
        if a.shape[1] != b.shape[0] or c.shape != (a.shape[0], b.shape[1]):
            raise self.error(f"cannot add the product of {a} and {b} to {c}, as the shapes do not fit")


@gpu.op("subgroup_mma_constant_matrix")
class SubgroupMmaConstantMatrixOp(Operation):
    """Make a matrix with one value in every element."""

    value = Operand(AnyOf(_si8, _ui8, i32, f16, f32), derived=("res", _element))
    res = Result(MMAMatrixType)
    traits = (Pure,)
    syntax = "$value attr-dict `:` type($res)"


@gpu.op("subgroup_mma_extract_thread_local")
class SubgroupMmaExtractThreadLocalOp(Operation):
    """Read one of the elements that this thread holds."""

    matrix = Operand(MMAMatrixType)
    indices = VariadicOperand(index)
    res = Result(AnyOf(SignlessInteger, AnyFloat), derived=(matrix, _element))
    traits = (NoMemoryEffect,)
    syntax = "$matrix`[`$indices`]` attr-dict `:` type($matrix) `->` type($res)"


@gpu.op("subgroup_mma_insert_thread_local")
class SubgroupMmaInsertThreadLocalOp(Operation):
    """Give a matrix in which one of the elements that this thread holds is replaced."""

    value = Operand(AnyOf(SignlessInteger, AnyFloat), derived=("matrix", _element))
    matrix = Operand(MMAMatrixType)
    indices = VariadicOperand(index)
    res = Result(MMAMatrixType)
    traits = (NoMemoryEffect,)
    syntax = "$value`,` $matrix`[`$indices`]` attr-dict `:` type($value)`,` type($matrix) `->` type($res)"


@gpu.op("subgroup_mma_elementwise")
class SubgroupMmaElementwiseOp(Operation):
    """Apply an operator to each element of the matrices."""

    args = VariadicOperand(MMAMatrixType)
    op_type = Property(MMAElementwiseOpAttr, name="opType")
    res = Result(MMAMatrixType)
    traits = (Convergent, AllTypesMatch("args"))
    syntax = "$op_type $args attr-dict `:` functional-type($args, $res)"
