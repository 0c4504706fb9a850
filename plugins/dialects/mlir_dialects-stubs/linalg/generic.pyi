# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from typing import Final
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar
from mlir_builtin import AffineMap, ArrayAttrOf, DenseI64Array, MemRefType, RankedTensorType, ShapedType, StrAttr, TensorType
from mlir_core import Attribute, Body, Is, Operand, OptionalProperty, Parser, Printer, Property, Value, VariadicOperand, VariadicResult
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.linalg.dialect import AffineMaps, IteratorTypeAttr
from mlir_dialects.linalg.structured import StructuredOp
from mlir_dialects.linalg.syntax import Clauses
TensorOrMemRef: Final = Is(RankedTensorType) | MemRefType
def without_axes(rank: int, axes: Iterable[int]) -> AffineMap: ...
def parse_axes(parser: Parser, keyword: str) -> Attribute: ...
def print_axes(printer: Printer, keyword: str, axes: Iterable[int]) -> None: ...
class GenericOp(StructuredOp):
    inputs = VariadicOperand()
    outputs = VariadicOperand(ShapedType)
    indexing_maps = Property(AffineMaps)
    iterator_types = Property(ArrayAttrOf(IteratorTypeAttr))
    doc = OptionalProperty(StrAttr)
    library_call = OptionalProperty(StrAttr)
    body = Body()
    result_tensors = VariadicResult(RankedTensorType)
    def __init__(self, inputs: Sequence[ValueLike], outputs: Sequence[ValueLike], indexing_maps: Iterable[AffineMap], iterator_types: Iterable[IteratorType | str], **options: Any) -> None: ...
    @property
    def outs(self) -> Sequence[Value]: ...
    @property
    def maps(self) -> Sequence[AffineMap]: ...
    @property
    def iterators(self) -> Sequence[IteratorType]: ...
    __match_args__ = ('inputs', 'outputs', 'indexing_maps', 'iterator_types', 'doc', 'library_call', 'body')
class _ShortFormOp(StructuredOp):
    result_name: ClassVar[str]
    @staticmethod
    def short_form_operands(arguments: Sequence[Value]) -> Sequence[Value]: ...
    @classmethod
    def parse_operands(cls, parser: Parser) -> Clauses: ...
    def print_operands(self, printer: Printer) -> None: ...
class MapOp(_ShortFormOp):
    inputs = VariadicOperand(TensorOrMemRef)
    init = Operand(TensorOrMemRef)
    body = Body(blocks=1)
    result_tensors = VariadicResult(TensorType)
    result_name = 'mapped'
    def __init__(self, inputs: Sequence[ValueLike], init: ValueLike, **options: Any) -> None: ...
    @property
    def outs(self) -> Sequence[Value]: ...
    @property
    def maps(self) -> Sequence[AffineMap]: ...
    @property
    def iterators(self) -> Sequence[IteratorType]: ...
    @staticmethod
    def short_form_operands(arguments: Sequence[Value]) -> Sequence[Value]: ...
    @classmethod
    def parse_operands(cls, parser: Parser) -> Clauses: ...
    __match_args__ = ('inputs', 'init', 'body')
class ReduceOp(_ShortFormOp):
    inputs = VariadicOperand(TensorOrMemRef)
    inits = VariadicOperand(TensorOrMemRef)
    dimensions = Property(DenseI64Array)
    body = Body(blocks=1)
    result_tensors = VariadicResult(TensorType)
    result_name = 'reduced'
    def __init__(self, inputs: Sequence[ValueLike], inits: Sequence[ValueLike], dimensions: Iterable[int], **options: Any) -> None: ...
    @property
    def outs(self) -> Sequence[Value]: ...
    @property
    def maps(self) -> Sequence[AffineMap]: ...
    @property
    def iterators(self) -> Sequence[IteratorType]: ...
    @staticmethod
    def short_form_operands(arguments: Sequence[Value]) -> Sequence[Value]: ...
    @classmethod
    def parse_operands(cls, parser: Parser) -> Clauses: ...
    def print_operands(self, printer: Printer) -> None: ...
    __match_args__ = ('inputs', 'inits', 'dimensions', 'body')
