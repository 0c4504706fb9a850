# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar
from mlir_builtin import AffineMap, DenseI64Array, TensorType
from mlir_core import Body, Operand, Property, Value, VariadicResult
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.linalg.generic import TensorOrMemRef
from mlir_dialects.linalg.implicit import ImplicitPayloadOp
from mlir_dialects.linalg.scalars import same
class _MovementOp(ImplicitPayloadOp):
    input = Operand(TensorOrMemRef)
    init = Operand(TensorOrMemRef)
    body = Body(blocks=1)
    result_tensors = VariadicResult(TensorType)
    formula = staticmethod(same)
    keyword: ClassVar[str]
    result_name: ClassVar[str]
    @classmethod
    def implied_fields(cls, input: Value, init: Value) -> dict[str, Any]: ...
    @property
    def outs(self) -> Sequence[Value]: ...
    @property
    def iterators(self) -> Sequence[IteratorType]: ...
class TransposeOp(_MovementOp):
    permutation = Property(DenseI64Array)
    keyword = 'permutation'
    result_name = 'transposed'
    def __init__(self, input: ValueLike, init: ValueLike, permutation: Iterable[int], **options: Any) -> None: ...
    @property
    def maps(self) -> Sequence[AffineMap]: ...
    __match_args__ = ('input', 'init', 'body', 'permutation')
class BroadcastOp(_MovementOp):
    dimensions = Property(DenseI64Array)
    keyword = 'dimensions'
    result_name = 'broadcasted'
    def __init__(self, input: ValueLike, init: ValueLike, dimensions: Iterable[int], **options: Any) -> None: ...
    @property
    def maps(self) -> Sequence[AffineMap]: ...
    __match_args__ = ('input', 'init', 'body', 'dimensions')
