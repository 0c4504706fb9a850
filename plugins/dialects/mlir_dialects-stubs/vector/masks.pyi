# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseArrayAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Any
from mlir_builtin import DenseI64Array, VectorOf, VectorType, i1, index
from mlir_core import Body, Interface, Operand, Operation, OptionalOperand, Property, Result, VariadicOperand, VariadicResult
from mlir_dialects.vector.dialect import Mask
class MaskableLike(Interface):
    __slots__ = ()
    supports_passthru = False
    def expected_mask_type(self) -> VectorType: ...
    @property
    def masking_op(self) -> 'MaskOp | None': ...
class ConstantMaskOp(Operation):
    mask_dim_sizes = Property(DenseI64Array)
    result = Result(VectorOf(i1))
    __match_args__ = ('mask_dim_sizes',)
    def __init__(self, mask_dim_sizes: DenseArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CreateMaskOp(Operation):
    sizes = VariadicOperand(index)
    result = Result(VectorOf(i1))
    def constant_sizes(self) -> list[int] | None: ...
    __match_args__ = ('sizes',)
    def __init__(self, sizes: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class YieldOp(Operation):
    values = VariadicOperand()
    __match_args__ = ('values',)
    def __init__(self, values: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaskOp(Operation):
    mask = Operand(Mask)
    passthru = OptionalOperand()
    body = Body(blocks=1)
    outputs = VariadicResult()
    def __init__(self, mask: ValueLike, masked: Operation, passthru: ValueLike | None=..., **options: Any) -> None: ...
    @property
    def masked_op(self) -> Operation | None: ...
    __match_args__ = ('mask', 'passthru', 'body')
