# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import IntegerAttr, UnitAttr
from mlir_core import Attribute, Location, ValueLike
from mlir_dialects.gpu.enums import MMAElementwiseOp
from typing import overload
from typing import Self
from mlir_builtin import AnyFloat, Flag, IndexAttr, IntegerOfWidth, IntegerType, MemRefOf, Signedness, SignlessInteger, VectorOf, f16, f32, f64, i8, i32, index
from mlir_core import AnyOf, AttributeParser, AttributePrinter, Constraint, Operand, Operation, OptionalProperty, Parameter, Property, Result, TupleOf, Type, VariadicOperand
from mlir_dialects.gpu.attributes import MMAElementwiseOpAttr
from mlir_dialects.gpu.dialect import gpu
_si8, _ui8 = (IntegerType(8, Signedness.SIGNED), IntegerType(8, Signedness.UNSIGNED))
_Buffer = MemRefOf(i8, i32, f16, f32, f64, VectorOf(i8, i32, f16, f32, f64, rank=1))
@gpu.type('mma_matrix')
class MMAMatrixType(Type):
    shape = Parameter(TupleOf(int))
    element_type = Parameter(AnyOf(_si8, _ui8, IntegerOfWidth(32), f16, f32, f64))
    operand = Parameter(str)
    always_qualified = True
    @classmethod
    def parse(cls, parser: AttributeParser) -> Self: ...
    def print(self, printer: AttributePrinter) -> None: ...
    def verify(self) -> None: ...
def _matrix(role: str, *elements: Type) -> Constraint[MMAMatrixType]: ...
class SubgroupMmaLoadMatrixOp(Operation):
    src_memref = Operand(_Buffer)
    indices = VariadicOperand(index)
    lead_dimension = Property(IndexAttr)
    transpose = OptionalProperty(Flag)
    res = Result(MMAMatrixType)
    __match_args__ = ('src_memref', 'indices', 'lead_dimension', 'transpose')
    @overload
    def __init__(self, src_memref: ValueLike, indices: Iterable[ValueLike]=..., *, lead_dimension: IntegerAttr | int, transpose: UnitAttr | bool | None=..., res: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, src_memref: ValueLike, indices: Iterable[ValueLike], lead_dimension: IntegerAttr | int, transpose: UnitAttr | bool | None=..., *, res: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SubgroupMmaStoreMatrixOp(Operation):
    src = Operand(_matrix('COp', _si8, _ui8, i32, f16, f32, f64))
    dst_memref = Operand(_Buffer)
    indices = VariadicOperand(index)
    lead_dimension = Property(IndexAttr)
    transpose = OptionalProperty(Flag)
    __match_args__ = ('src', 'dst_memref', 'indices', 'lead_dimension', 'transpose')
    @overload
    def __init__(self, src: ValueLike, dst_memref: ValueLike, indices: Iterable[ValueLike]=..., *, lead_dimension: IntegerAttr | int, transpose: UnitAttr | bool | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, src: ValueLike, dst_memref: ValueLike, indices: Iterable[ValueLike], lead_dimension: IntegerAttr | int, transpose: UnitAttr | bool | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SubgroupMmaComputeOp(Operation):
    op_a = Operand(_matrix('AOp', _si8, _ui8, f16, f32, f64))
    op_b = Operand(_matrix('BOp', _si8, _ui8, f16, f32, f64))
    op_c = Operand(_matrix('COp', i32, f16, f32, f64))
    a_transpose = OptionalProperty(Flag)
    b_transpose = OptionalProperty(Flag)
    res = Result(MMAMatrixType)
    __match_args__ = ('op_a', 'op_b', 'op_c', 'a_transpose', 'b_transpose')
    def __init__(self, op_a: ValueLike, op_b: ValueLike, op_c: ValueLike, a_transpose: UnitAttr | bool | None=..., b_transpose: UnitAttr | bool | None=..., *, res: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SubgroupMmaConstantMatrixOp(Operation):
    value = Operand(AnyOf(_si8, _ui8, i32, f16, f32))
    res = Result(MMAMatrixType)
    __match_args__ = ('value',)
    def __init__(self, value: ValueLike, *, res: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SubgroupMmaExtractThreadLocalOp(Operation):
    matrix = Operand(MMAMatrixType)
    indices = VariadicOperand(index)
    res = Result(AnyOf(SignlessInteger, AnyFloat))
    __match_args__ = ('matrix', 'indices')
    def __init__(self, matrix: ValueLike, indices: Iterable[ValueLike]=..., *, res: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SubgroupMmaInsertThreadLocalOp(Operation):
    value = Operand(AnyOf(SignlessInteger, AnyFloat))
    matrix = Operand(MMAMatrixType)
    indices = VariadicOperand(index)
    res = Result(MMAMatrixType)
    __match_args__ = ('value', 'matrix', 'indices')
    def __init__(self, value: ValueLike, matrix: ValueLike, indices: Iterable[ValueLike]=..., *, res: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SubgroupMmaElementwiseOp(Operation):
    args = VariadicOperand(MMAMatrixType)
    op_type = Property(MMAElementwiseOpAttr)
    res = Result(MMAMatrixType)
    __match_args__ = ('args', 'op_type')
    @overload
    def __init__(self, args: Iterable[ValueLike]=..., *, op_type: MMAElementwiseOpAttr | MMAElementwiseOp | int | str, res: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, args: Iterable[ValueLike], op_type: MMAElementwiseOpAttr | MMAElementwiseOp | int | str, *, res: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
