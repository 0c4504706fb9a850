"""The named ops whose indexing maps can be given: `elementwise`, `contract` and the matrix multiplications."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar

from mlir_builtin import AffineDimExpr, AffineMap, ArrayAttr
from mlir_core import Attribute, OptionalProperty, Parser, Printer, Property
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.linalg.dialect import AffineMaps, BinaryFn, ElementwiseKindAttr, UnaryFn, linalg, values_of
from mlir_dialects.linalg.implicit import NamedOp, cast_property, parse_indexing
from mlir_dialects.linalg.indexing import iterators_for
from mlir_dialects.linalg.scalars import Formula, mapping, multiply_add
from mlir_dialects.linalg.structured import shape_of


class _GivenMapsOp(NamedOp):
    """`indexing_maps = [...]` stands before the attributes, unless they are the default ones."""

    @property
    def default_maps(self) -> Sequence[AffineMap]:
        """Hook: the maps that need not be written."""
        return ()

    @property
    def maps(self) -> Sequence[AffineMap]:
        given: Any = self.properties.get("indexing_maps")
        return self.default_maps if given is None else values_of(given)

    def spell_out_maps(self) -> None:
        if self.properties.get("indexing_maps") in (None, ArrayAttr([])):
            self.properties["indexing_maps"] = AffineMaps.convert(self.default_maps)

    @classmethod
    def parse_prefix(cls, parser: Parser) -> dict[str, Attribute]:
        if not parser.accept("indexing_maps"):
            return {}
        parser.expect("=")
        at, maps = parser.position, parser.parse_attribute()
        if not AffineMaps.matches(maps):
            raise parser.error("expected an array of affine maps", at)
        return {"indexing_maps": maps}

    def print_prefix(self, printer: Printer) -> Sequence[str]:
        if list(self.maps) != list(self.default_maps):
            printer.write(" indexing_maps = ", self.properties["indexing_maps"])
        return ("indexing_maps",)


@linalg.op("elementwise")
class ElementwiseOp(_GivenMapsOp):
    """Apply the function `kind` to the elements of the inputs, which the maps may transpose or broadcast."""

    kind = Property(ElementwiseKindAttr)
    indexing_maps = OptionalProperty(AffineMaps, default=ArrayAttr([]))

    @classmethod
    def input_count(cls, properties: Mapping[str, Any]) -> int:
        if "kind" not in properties:
            raise TypeError("'kind' of ElementwiseOp: it must be given")
        name = properties["kind"].value.name
        return 1 if name in UnaryFn.__members__ else 2 if name in BinaryFn.__members__ else 3

    @classmethod
    def formula_for(cls, properties: Mapping[str, Any]) -> Formula:
        return mapping(properties["kind"].value.name)

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return [IteratorType.parallel] * len(shape_of(self.outputs[0]))

    @property
    def default_maps(self) -> Sequence[AffineMap]:
        return [AffineMap.identity(len(self.iterators))] * len(self.operands)

    @classmethod
    def parse_prefix(cls, parser: Parser) -> dict[str, Attribute]:
        parser.expect("kind", "=")
        return {"kind": parser.parse_attribute_of(ElementwiseKindAttr)} | super().parse_prefix(parser)

    def print_prefix(self, printer: Printer) -> Sequence[str]:
        printer.write(" kind=", self.kind)
        return ("kind", *super().print_prefix(printer))

    def check(self) -> None:
        super().check()
        if self.properties.get("indexing_maps") is None:
            raise self.error("needs the property 'indexing_maps'")


class _ContractionOp(_GivenMapsOp):
    """It adds the products of the elements of two inputs to its output."""

    formula = staticmethod(multiply_add)
    is_contraction = True

    @classmethod
    def input_count(cls, properties: Mapping[str, Any]) -> int:
        return 2

    def check(self) -> None:
        super().check()
        if len(maps := self.maps) != 3:
            raise self.error(f"needs 3 indexing maps, but has {len(maps)}")
        for map in maps:
            if not map.is_projected_permutation() or map.dim_count != maps[0].dim_count:
                raise self.error(f"needs maps that each pick different ones of the same loops, but has {map}")


@linalg.op("contract")
class ContractOp(_ContractionOp):
    """Add products to the output, over each loop that indexes both inputs but not the output."""

    indexing_maps = Property(AffineMaps)
    cast = cast_property()

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return iterators_for(self.maps[-1:])

    @classmethod
    def parse_prefix(cls, parser: Parser) -> dict[str, Attribute]:
        if not parser.peek("indexing_maps"):
            raise parser.expected("'indexing_maps'")
        return super().parse_prefix(parser)

    def check(self) -> None:
        super().check()
        reductions = [loop for loop, kind in enumerate(self.iterators) if kind is IteratorType.reduction]
        if not reductions:
            raise self.error("needs a loop that indexes both inputs but not the output")
        for loop in reductions:
            if not all(AffineDimExpr(loop) in map.results for map in self.maps[:2]):
                raise self.error(f"has the loop d{loop}, which must index the output or both inputs")


@cache
def _default_maps(indices: str, loops: str = "") -> ArrayAttr:
    return AffineMaps.convert(parse_indexing(indices, loops).maps())


class _MatmulOp(_ContractionOp):
    """The last loop is the one along which it multiplies. Given maps may transpose or broadcast each input."""

    indices: ClassVar[str]
    loops: ClassVar[str] = ""

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return parse_indexing(self.indices, self.loops).iterators

    @property
    def default_maps(self) -> Sequence[AffineMap]:
        return values_of(_default_maps(self.indices, self.loops))

    def check(self) -> None:
        super().check()
        (*inputs, output), (*defaults, default_output) = self.maps, self.default_maps
        is_batched, inner = len(self.iterators) > 3, AffineDimExpr(len(self.iterators) - 1)
        for map, default in zip(inputs, defaults, strict=True):
            given, usual = list(map.results), list(default.results)
            if not set(given) <= set(usual):
                raise self.error(f"may only reorder or leave out the results of {default}, but has {map}")
            if len(given) < len(usual) and (inner not in given or given != [at for at in usual if at in given]):
                raise self.error(f"must keep {inner} and the order of {default} in a broadcast, but has {map}")
            if is_batched and len(given) == len(usual) and given[0] is not usual[0]:
                raise self.error(f"must keep the batch dimension first, but has {map}")
        if is_batched and output.results != default_output.results:
            raise self.error(f"needs the map {default_output} for its output, but has {output}")


@linalg.op("matmul")
class MatmulOp(_MatmulOp):
    """Add the product of two matrices to the output."""

    indices = "m k, k n -> m n"
    indexing_maps = OptionalProperty(AffineMaps, default=_default_maps(indices))
    cast = cast_property()


@linalg.op("batch_matmul")
class BatchMatmulOp(_MatmulOp):
    """Add the product of each pair of matrices to its own output."""

    indices = "b m k, b k n -> b m n"
    indexing_maps = OptionalProperty(AffineMaps, default=_default_maps(indices))
    cast = cast_property()


@linalg.op("batch_reduce_matmul")
class BatchReduceMatmulOp(_MatmulOp):
    """Add the products of all pairs of matrices to one output."""

    indices, loops = "b m k, b k n -> m n", "b m n k"
    indexing_maps = OptionalProperty(AffineMaps, default=_default_maps(indices, loops))
    cast = cast_property()
