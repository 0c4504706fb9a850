# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar
from mlir_builtin import AffineMap
from mlir_core import Attribute, OptionalProperty, Parser, Printer, Property
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.linalg.dialect import AffineMaps, ElementwiseKindAttr
from mlir_dialects.linalg.implicit import NamedOp, cast_property
from mlir_dialects.linalg.scalars import Formula, multiply_add
class _GivenMapsOp(NamedOp):
    @property
    def default_maps(self) -> Sequence[AffineMap]: ...
    @property
    def maps(self) -> Sequence[AffineMap]: ...
    def spell_out_maps(self) -> None: ...
    @classmethod
    def parse_prefix(cls, parser: Parser) -> dict[str, Attribute]: ...
    def print_prefix(self, printer: Printer) -> Sequence[str]: ...
class ElementwiseOp(_GivenMapsOp):
    kind = Property(ElementwiseKindAttr)
    indexing_maps = OptionalProperty(AffineMaps)
    @classmethod
    def input_count(cls, properties: Mapping[str, Any]) -> int: ...
    @classmethod
    def formula_for(cls, properties: Mapping[str, Any]) -> Formula: ...
    @property
    def iterators(self) -> Sequence[IteratorType]: ...
    @property
    def default_maps(self) -> Sequence[AffineMap]: ...
    @classmethod
    def parse_prefix(cls, parser: Parser) -> dict[str, Attribute]: ...
    def print_prefix(self, printer: Printer) -> Sequence[str]: ...
    __match_args__ = ('inputs', 'outputs', 'body', 'kind', 'indexing_maps')
class _ContractionOp(_GivenMapsOp):
    formula = staticmethod(multiply_add)
    is_contraction = True
    @classmethod
    def input_count(cls, properties: Mapping[str, Any]) -> int: ...
class ContractOp(_ContractionOp):
    indexing_maps = Property(AffineMaps)
    cast = cast_property()
    @property
    def iterators(self) -> Sequence[IteratorType]: ...
    @classmethod
    def parse_prefix(cls, parser: Parser) -> dict[str, Attribute]: ...
    __match_args__ = ('inputs', 'outputs', 'body', 'indexing_maps', 'cast')
class _MatmulOp(_ContractionOp):
    indices: ClassVar[str]
    loops: ClassVar[str] = ...
    @property
    def iterators(self) -> Sequence[IteratorType]: ...
    @property
    def default_maps(self) -> Sequence[AffineMap]: ...
class MatmulOp(_MatmulOp):
    indices = 'm k, k n -> m n'
    indexing_maps = OptionalProperty(AffineMaps)
    cast = cast_property()
    __match_args__ = ('inputs', 'outputs', 'body', 'indexing_maps', 'cast')
class BatchMatmulOp(_MatmulOp):
    indices = 'b m k, b k n -> b m n'
    indexing_maps = OptionalProperty(AffineMaps)
    cast = cast_property()
    __match_args__ = ('inputs', 'outputs', 'body', 'indexing_maps', 'cast')
class BatchReduceMatmulOp(_MatmulOp):
    indices, loops = ('b m k, b k n -> m n', 'b m n k')
    indexing_maps = OptionalProperty(AffineMaps)
    cast = cast_property()
    __match_args__ = ('inputs', 'outputs', 'body', 'indexing_maps', 'cast')
