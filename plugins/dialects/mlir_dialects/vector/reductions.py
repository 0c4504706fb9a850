"""Ops that multiply and combine elements."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from mlir_builtin import (
    AffineMap,
    AffineMapAttr,
    AnyFloat,
    ArrayAttrOf,
    BoolAttr,
    DenseI64Array,
    DictionaryAttr,
    Elementwise,
    I64Attr,
    IntegerType,
    VectorOf,
    VectorType,
    element_type_of,
    i1,
)
from mlir_core import Operand, Operation, OptionalOperand, Parser, Printer, Property, Pure, Result, Type, Value
from mlir_dialects.arith import FastMathAttr, FastMathFlags
from mlir_dialects.common.iteration import HasIndexingMaps, IteratorType, iterators_as_strings, iterators_from_strings
from mlir_dialects.vector.dialect import (
    AnyVector,
    CombiningKind,
    CombiningKindAttr,
    Dim,
    IteratorTypeAttr,
    VectorWithDims,
    dims_of,
    pure_with_one_element_type,
    vector,
    vector_of,
    vector_or_scalar,
)
from mlir_dialects.vector.masks import MaskableLike

_FloatVector = VectorOf(AnyFloat)


def _check_kind(op: Operation, kind: CombiningKindAttr) -> None:
    type = op.result_types[0]
    if not kind.value.applies_to(element := type.element_type if isinstance(type, VectorType) else type):
        raise op.error(f"cannot combine elements of type {element} by '{kind.value.keyword}'")


@vector.op("contract")
class ContractionOp(Operation, HasIndexingMaps, MaskableLike):
    """Multiply elements of `lhs` and `rhs`, and combine the products into `acc` by `kind`, as in a matrix product."""

    lhs = Operand(VectorWithDims)
    rhs = Operand(VectorWithDims)
    acc = Operand()
    indexing_maps = Property(ArrayAttrOf(AffineMapAttr))
    iterator_types = Property(ArrayAttrOf(IteratorTypeAttr))
    kind = Property(CombiningKindAttr, default=CombiningKind.add)
    result = Result(same_as=acc)
    traits = pure_with_one_element_type(lhs, rhs)

    @property
    def maps(self) -> Sequence[AffineMap]:
        return tuple([map.value for map in self.indexing_maps])  # type: ignore[attr-defined]

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return tuple([iterator.value for iterator in self.iterator_types])  # type: ignore[attr-defined]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        start, attributes = parser.position, dict(parser.parse_attribute_of(DictionaryAttr).items())
        try:
            attributes["iterator_types"] = iterators_from_strings(attributes.get("iterator_types"), IteratorTypeAttr)
        except ValueError as problem:
            raise parser.error(str(problem), parser.op_position) from None
        names = parser.parse_operands()
        if len(names) != 3:
            raise parser.error("expected three operands; a mask goes in a 'vector.mask' around the op", start)
        start, others = parser.position, parser.parse_optional_attr_dict()
        if repeated := sorted(others.keys() & attributes.keys()):
            raise parser.error(f"the attribute '{repeated[0]}' is given twice", start)
        lhs = parser.parse_colon_type()
        parser.expect(",")
        rhs = parser.parse_type()
        parser.expect("into")
        result = parser.parse_type()
        return cls.create(parser.resolve_all(names, [lhs, rhs, result]), [result], attributes=attributes | others)

    def print(self, printer: Printer) -> None:
        iterators = iterators_as_strings(self.iterators)
        spelled = DictionaryAttr({"indexing_maps": self.indexing_maps, "iterator_types": iterators, "kind": self.kind})
        printer.write(" ", spelled, " ", self.operands)
        printer.print_optional_attr_dict(self.attributes)
        printer.write(" : ", self.lhs.type, ", ", self.rhs.type, " into ", self.result.type)

    def _loop_dims(self, operand: int) -> dict[int, Dim]:
        """The dimensions of an operand, by the loop that runs along each."""
        return dict(zip(self.maps[operand].dim_positions or (), dims_of(self.operand_types[operand]), strict=True))

    def _check_maps(self) -> None:
        if len(self.maps) != 3:
            raise self.error(f"needs an indexing map for each of its 3 operands, but has {len(self.maps)}")
        for map, type in zip(self.maps, self.operand_types, strict=True):
            if map.dim_count != len(self.iterators):
                raise self.error(f"needs maps with a dimension for each of its iterator types, but has {map}")
            if len(map.results) != len(dims_of(type)):
                raise self.error(f"needs a map with a result for each dimension of {type}, but has {map}")
            if not map.is_projected_permutation():
                raise self.error(f"needs maps without symbols whose results are distinct dimensions, but has {map}")

    def check_signature(self) -> None:
        if isinstance(element := self.lhs.type.element_type, IntegerType) and not element.is_signless:
            raise self.error(f"needs signless integers, but has {element}")
        self._check_maps()
        lhs, rhs, acc = map(self._loop_dims, range(3))
        shared = sorted(lhs.keys() & rhs.keys())
        contracted = {loop for loop in shared if self.iterators[loop] is IteratorType.reduction}
        if not contracted:
            raise self.error("needs a reduction along a dimension of both 'lhs' and 'rhs'")
        for loop in shared:
            if lhs[loop][0] != rhs[loop][0]:
                raise self.error(f"has the sizes {lhs[loop][0]} and {rhs[loop][0]} for d{loop}")
        loops, type = rhs | lhs, self.result.type
        if (loops.keys() == contracted) == isinstance(type, VectorType):
            wanted = "a scalar" if loops.keys() == contracted else "a vector"
            raise self.error(f"must give {wanted} for these maps, but gives {type}")
        if len(loops) < len(self.iterators):
            raise self.error("must use each dimension of its maps for 'lhs' or 'rhs'")
        if (shape := [loops[loop][0] for loop in acc]) != [size for size, _ in acc.values()]:
            raise self.error(f"must give a vector of the shape {shape}, but gives {type}")
        _check_kind(self, self.kind)

    def expected_mask_type(self) -> VectorType:
        loops = self._loop_dims(0) | self._loop_dims(1)
        return vector_of([loops[loop] for loop in sorted(loops)], i1)


@vector.op("outerproduct")
class OuterProductOp(Operation, MaskableLike):
    """Each element of `lhs` times each of `rhs`, which may be a scalar. With `acc`, combine that into it by `kind`."""

    lhs = Operand(VectorOf(rank=1))
    rhs = Operand()
    acc = OptionalOperand(VectorWithDims)
    kind = Property(CombiningKindAttr, default=CombiningKind.add)
    result = Result(VectorWithDims)
    traits = pure_with_one_element_type(lhs, rhs, result)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        names, attributes = parser.parse_operands(), parser.parse_optional_attr_dict()
        parser.expect(":")
        lhs = parser.parse_type_of(VectorType)
        parser.expect(",")
        rhs = parser.parse_type()
        if len(names) not in (2, 3):
            raise parser.error("expected two operands, or three with an accumulator", parser.op_position)
        result = vector_of(dims_of(lhs)[:1] + dims_of(rhs)[:1], lhs.element_type)
        return cls.create(parser.resolve_all(names, [lhs, rhs, result][: len(names)]), [result], attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.operands)
        if self.acc is not None or self.attributes or self.kind.value is not CombiningKind.add:
            printer.print_optional_attr_dict(self.all_attributes)
        printer.write(" : ", self.lhs.type, ", ", self.rhs.type)

    def infer_result_types(self) -> Sequence[Type]:
        return [vector_of(dims_of(self.lhs.type) + dims_of(self.rhs.type), self.lhs.type.element_type)]

    def accepts_result_types(self, inferred: Sequence[Any]) -> bool:
        return bool(self.result.type.shape == inferred[0].shape)  # LLVM does not compare which are scalable.

    def fits_custom_form(self) -> bool:
        return self.result.type is self.infer_result_types()[0]

    def check_signature(self) -> None:
        lhs, rhs = self.lhs.type, self.rhs.type
        if isinstance(rhs, VectorType):
            if rhs.rank != 1:
                raise self.error(f"needs a scalar or a vector of rank 1 as 'rhs', but has {rhs}")
            if lhs.is_scalable and not rhs.is_scalable:
                raise self.error(f"needs a scalable 'rhs' to go with {lhs}, but has {rhs}")
        if self.acc is not None and self.acc.type is not self.result.type:
            raise self.error(f"needs an accumulator of type {self.result.type}, but has {self.acc.type}")
        _check_kind(self, self.kind)

    def expected_mask_type(self) -> VectorType:
        return self.result.type.clone(element_type=i1)


@vector.op("fma")
class FMAOp(Operation):
    """`lhs * rhs + acc` for each element, rounded once."""

    lhs = Operand(_FloatVector)
    rhs = Operand(_FloatVector, same_as=lhs)
    acc = Operand(_FloatVector, same_as=lhs)
    result = Result(_FloatVector, same_as=lhs)
    traits = (Pure, Elementwise)
    syntax = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)"


@vector.op("reduction")
class ReductionOp(Operation, MaskableLike):
    """Combine the elements of a vector of at most one dimension, and `acc` if there is one."""

    kind = Property(CombiningKindAttr)
    source = Operand(VectorOf(rank=(0, 1)))
    acc = OptionalOperand(same_as="result")
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(derived=(source, element_type_of))
    traits = (Pure,)
    syntax = """
        $kind `,` $source (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($source) `into` type($result)
    """

    def check_signature(self) -> None:
        _check_kind(self, self.kind)

    def expected_mask_type(self) -> VectorType:
        return self.source.type.clone(element_type=i1)


@vector.op("multi_reduction")
class MultiDimReductionOp(Operation, MaskableLike):
    """Combine the elements along `reduction_dims` into `acc`, which has the other dimensions."""

    kind = Property(CombiningKindAttr)
    source = Operand(VectorWithDims)
    acc = Operand()
    reduction_dims = Property(DenseI64Array)
    result = Result(same_as=acc)
    traits = (Pure,)
    syntax = "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($result)"

    def check_signature(self) -> None:
        type, reduced = self.source.type, self.reduction_dims.elements
        kept = vector_or_scalar([dim for at, dim in enumerate(dims_of(type)) if at not in reduced], type.element_type)
        if self.result.type is not kept:
            raise self.error(f"must give {kept}, but gives {self.result.type}")

    def expected_mask_type(self) -> VectorType:
        return self.source.type.clone(element_type=i1)


@vector.op("scan")
class ScanOp(Operation):
    """The running combination along `reduction_dim`, and its last value. If `inclusive`, each counts its own place."""

    kind = Property(CombiningKindAttr)
    source = Operand(VectorWithDims)
    initial_value = Operand(AnyVector)
    reduction_dim = Property(I64Attr)
    inclusive = Property(BoolAttr)
    dest = Result(VectorWithDims, same_as=source)
    accumulated_value = Result(AnyVector, same_as=initial_value)
    traits = (Pure,)
    syntax = "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)"

    def check_signature(self) -> None:
        type, dim = self.source.type, self.reduction_dim.value
        if not 0 <= dim < type.rank:
            raise self.error(f"needs a dimension of {type} as 'reduction_dim', but has {dim}")
        if self.initial_value.type.shape != (shape := type.shape[:dim] + type.shape[dim + 1 :]):
            raise self.error(f"needs an initial value of the shape {list(shape)}, but has {self.initial_value.type}")
        _check_kind(self, self.kind)

    def result_names(self) -> Mapping[Value, str]:
        return {self.dest: "dest", self.accumulated_value: "accumulated_value"}
