"""Linear algebra on matrices and vectors."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import VectorType
from mlir_core import AnyOf, Operand, Operation, Pure, Result, Traits
from mlir_spirv.constraints import CooperativeMatrixOf, Float, MatrixOf, SPIRVVectorOf
from mlir_spirv.dialect import spirv
from mlir_spirv.types import MatrixType

_FloatVector = SPIRVVectorOf(Float)
_FloatMatrix = MatrixOf(Float)


def _shape(matrix: MatrixType) -> tuple[int, int]:
    """Rows and columns."""
    return matrix.row_count, matrix.column_count


class _LinearAlgebra(Operation):
    traits: ClassVar[Traits] = (Pure,)

    def _check_product(self, left: tuple[int, int], right: tuple[int, int], result: tuple[int, int]) -> None:
        if left[1] != right[0]:
            raise self.error(f"multiplies {left[1]} columns by {right[0]} rows")
        self._check_result((left[0], right[1]), result)

    def _check_result(self, expected: tuple[int, int], actual: tuple[int, int]) -> None:
        if expected != actual:
            raise self.error(f"gives {expected[0]} rows by {expected[1]} columns, not '{self.result.type}'")
        element = self.result.type.element_type
        for operand in self.operand_types:
            if not isinstance(operand, MatrixType | VectorType) or operand.element_type is not element:
                raise self.error(f"gives elements of '{element}', but has an operand of type '{operand}'")


@spirv.op("MatrixTimesMatrix")
class MatrixTimesMatrixOp(_LinearAlgebra):
    """The product of two matrices."""

    leftmatrix = Operand(MatrixType)
    rightmatrix = Operand(MatrixType)
    result = Result(MatrixType)
    syntax = "operands attr-dict `:` type($leftmatrix) `,` type($rightmatrix) `->` type($result)"

    def check_signature(self) -> None:
        self._check_product(_shape(self.leftmatrix.type), _shape(self.rightmatrix.type), _shape(self.result.type))


@spirv.op("MatrixTimesVector")
class MatrixTimesVectorOp(_LinearAlgebra):
    """The product of a matrix and a column."""

    matrix = Operand(_FloatMatrix)
    vector = Operand(_FloatVector)
    result = Result(_FloatVector)
    syntax = "operands attr-dict `:` type($matrix) `,` type($vector) `->` type($result)"

    def check_signature(self) -> None:
        column, result = self.vector.type.element_count, self.result.type.element_count
        self._check_product(_shape(self.matrix.type), (column, 1), (result, 1))


@spirv.op("VectorTimesMatrix")
class VectorTimesMatrixOp(_LinearAlgebra):
    """The product of a row and a matrix."""

    vector = Operand(_FloatVector)
    matrix = Operand(_FloatMatrix)
    result = Result(_FloatVector)
    syntax = "operands attr-dict `:` type($vector) `,` type($matrix) `->` type($result)"

    def check_signature(self) -> None:
        row, result = self.vector.type.element_count, self.result.type.element_count
        self._check_product((1, row), _shape(self.matrix.type), (1, result))


@spirv.op("Transpose")
class TransposeOp(_LinearAlgebra):
    """A matrix with its rows as columns."""

    matrix = Operand(MatrixType)
    result = Result(MatrixType)
    syntax = "operands attr-dict `:` type($matrix) `->` type($result)"

    def check_signature(self) -> None:
        rows, columns = _shape(self.matrix.type)
        self._check_result((columns, rows), _shape(self.result.type))


@spirv.op("MatrixTimesScalar")
class MatrixTimesScalarOp(Operation):
    """Scale every element of a matrix."""

    matrix = Operand(AnyOf(MatrixType, CooperativeMatrixOf(Float)))
    scalar = Operand(Float)
    result = Result(same_as=matrix)
    traits = (Pure,)
    syntax = "operands attr-dict `:` type($matrix) `,` type($scalar)"

    def check_signature(self) -> None:
        if (element := self.matrix.type.element_type) is not self.scalar.type:
            raise self.error(f"scales elements of '{element}' by '{self.scalar.type}'")
