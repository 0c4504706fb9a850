# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_core import AnyOf, Operand, Operation, Result
from mlir_spirv.constraints import CooperativeMatrixOf, Float, MatrixOf, SPIRVVectorOf
from mlir_spirv.types import MatrixType
_FloatVector = SPIRVVectorOf(Float)
_FloatMatrix = MatrixOf(Float)
class _LinearAlgebra(Operation): ...
class MatrixTimesMatrixOp(_LinearAlgebra):
    leftmatrix = Operand(MatrixType)
    rightmatrix = Operand(MatrixType)
    result = Result(MatrixType)
    __match_args__ = ('leftmatrix', 'rightmatrix')
    def __init__(self, leftmatrix: ValueLike, rightmatrix: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MatrixTimesVectorOp(_LinearAlgebra):
    matrix = Operand(_FloatMatrix)
    vector = Operand(_FloatVector)
    result = Result(_FloatVector)
    __match_args__ = ('matrix', 'vector')
    def __init__(self, matrix: ValueLike, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorTimesMatrixOp(_LinearAlgebra):
    vector = Operand(_FloatVector)
    matrix = Operand(_FloatMatrix)
    result = Result(_FloatVector)
    __match_args__ = ('vector', 'matrix')
    def __init__(self, vector: ValueLike, matrix: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TransposeOp(_LinearAlgebra):
    matrix = Operand(MatrixType)
    result = Result(MatrixType)
    __match_args__ = ('matrix',)
    def __init__(self, matrix: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MatrixTimesScalarOp(Operation):
    matrix = Operand(AnyOf(MatrixType, CooperativeMatrixOf(Float)))
    scalar = Operand(Float)
    result = Result()
    __match_args__ = ('matrix', 'scalar')
    def __init__(self, matrix: ValueLike, scalar: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
