# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr, TypeAttr
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_spirv.enums import CooperativeMatrixLayoutKHR, CooperativeMatrixOperandsKHR
from mlir_builtin import TypeAttrOf, VectorType, i32
from mlir_core import Constraint, Is, Operand, Operation, OptionalProperty, Property, Result
from mlir_spirv.attributes import CooperativeMatrixLayoutKHRAttr, CooperativeMatrixOperandsKHRAttr, MemoryAccessAttr
from mlir_spirv.constraints import Integer, Scalar
from mlir_spirv.enums import CooperativeMatrixUseKHR, MemoryAccess
from mlir_spirv.ops.memory import Alignment
from mlir_spirv.types import CooperativeMatrixType, PointerType
_ElementPointer = Is(PointerType).where(lambda it: Scalar.matches(it.pointee) or isinstance(it.pointee, VectorType), 'to a scalar or a vector')
class KHRCooperativeMatrixLengthOp(Operation):
    cooperative_matrix_type = Property(TypeAttrOf(CooperativeMatrixType))
    result = Result(i32)
    __match_args__ = ('cooperative_matrix_type',)
    def __init__(self, cooperative_matrix_type: TypeAttr | Type, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class KHRCooperativeMatrixLoadOp(Operation):
    pointer = Operand(_ElementPointer)
    matrix_layout = Property(CooperativeMatrixLayoutKHRAttr)
    stride = Operand(Integer)
    memory_operand = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    result = Result(CooperativeMatrixType)
    __match_args__ = ('pointer', 'matrix_layout', 'stride', 'memory_operand', 'alignment')
    def __init__(self, pointer: ValueLike, matrix_layout: CooperativeMatrixLayoutKHRAttr | CooperativeMatrixLayoutKHR | int | str, stride: ValueLike, memory_operand: MemoryAccessAttr | MemoryAccess | int | str | None=..., alignment: IntegerAttr | int | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class KHRCooperativeMatrixStoreOp(Operation):
    pointer = Operand(_ElementPointer)
    object = Operand(CooperativeMatrixType)
    matrix_layout = Property(CooperativeMatrixLayoutKHRAttr)
    stride = Operand(Integer)
    memory_operand = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    __match_args__ = ('pointer', 'object', 'matrix_layout', 'stride', 'memory_operand', 'alignment')
    def __init__(self, pointer: ValueLike, object: ValueLike, matrix_layout: CooperativeMatrixLayoutKHRAttr | CooperativeMatrixLayoutKHR | int | str, stride: ValueLike, memory_operand: MemoryAccessAttr | MemoryAccess | int | str | None=..., alignment: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def _used_as(use: CooperativeMatrixUseKHR) -> Constraint[CooperativeMatrixType]: ...
class KHRCooperativeMatrixMulAddOp(Operation):
    a = Operand(_used_as(CooperativeMatrixUseKHR.MatrixA))
    b = Operand(_used_as(CooperativeMatrixUseKHR.MatrixB))
    c = Operand(_used_as(CooperativeMatrixUseKHR.MatrixAcc))
    matrix_operands = OptionalProperty(CooperativeMatrixOperandsKHRAttr)
    result = Result(CooperativeMatrixType)
    __match_args__ = ('a', 'b', 'c', 'matrix_operands')
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, matrix_operands: CooperativeMatrixOperandsKHRAttr | CooperativeMatrixOperandsKHR | int | str | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
