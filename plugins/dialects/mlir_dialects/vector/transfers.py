"""Ops that move a vector from or to a part of a buffer or tensor, which may reach past its end."""

from collections.abc import Sequence
from typing import Any, Self

from mlir_builtin import (
    AffineConstantExpr,
    AffineDimExpr,
    AffineMap,
    AffineMapAttr,
    ArrayAttr,
    ArrayAttrOf,
    BoolAttr,
    DenseArrayAttr,
    MemRefType,
    RankedTensorOf,
    RankedTensorType,
    ShapedType,
    VectorType,
    false,
    i1,
    i32,
    index,
    true,
)
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import (
    Attribute,
    ConditionallySpeculatable,
    EffectKind,
    Operand,
    Operation,
    OptionalOperand,
    OptionalResult,
    Parser,
    Printer,
    Property,
    Result,
    Type,
    Value,
    VariadicOperand,
)
from mlir_core.asm import OperandName
from mlir_core.support import counted
from mlir_dialects.common.accesses import check_indices
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.mixed_sizes import is_surely_inside
from mlir_dialects.vector.dialect import UNIT, AnyVector, Mask, dims_of, row_width, vector, vector_of
from mlir_dialects.vector.masks import MaskableLike
from mlir_dialects.vector.memory import AccessesBase, BufferOrTensor

_Flags = ArrayAttrOf(BoolAttr)


def _transfer_rank(base: ShapedType, type: VectorType) -> int:
    """How many dimensions of the vector run along the base. The others are those of its elements."""
    return type.rank - len(dims_of(base.element_type))


def _default_map(base: ShapedType, type: VectorType) -> AffineMap:
    """The map for a vector that runs along the last dimensions. Raises `ValueError` if there are too few."""
    if not 0 <= (rank := _transfer_rank(base, type)) <= base.rank:
        raise ValueError(f"{type} does not fit in the last dimensions of {base}, so it needs a permutation_map")
    return AffineMap.minor_identity(base.rank, rank)


def _mask_type(type: VectorType, map: AffineMap) -> VectorType:
    """A mask has the dimensions that are not broadcast, in the order that they have in the base."""
    pairs = zip(map.results, dims_of(type), strict=False)
    along = {result.position: dim for result, dim in pairs if isinstance(result, AffineDimExpr)}
    return vector_of([along[position] for position in sorted(along)] or [UNIT], i1)


def _with_defaults(base: Value[Any], type: Any, map: AffineMap | None, in_bounds: Sequence[bool] | None) -> Any:
    map = _default_map(base.type, type) if map is None else map
    return {"permutation_map": map, "in_bounds": [False] * len(map.results) if in_bounds is None else in_bounds}


class _Transfer(Operation, AccessesBase, MaskableLike, ConditionallySpeculatable):
    """Dimension `i` of the vector runs along the one of `base` that result `i` of `permutation_map` names.

    Where `in_bounds` is not set, the lanes past the end of `base` are left out, as are those that `mask` turns off.
    """

    base: Operand[Any]
    indices: VariadicOperand[Any]
    permutation_map: Property[AffineMapAttr]
    mask: OptionalOperand[VectorType]
    in_bounds: Property[ArrayAttr]

    @property
    def vector_type(self) -> VectorType:
        """The type of what is read or written."""
        raise NotImplementedError

    @property
    def dims_in_bounds(self) -> list[bool]:
        """For each result of the map, whether the op promises to stay inside `base`."""
        return [flag is true for flag in self.in_bounds]

    def dims_surely_in_bounds(self) -> list[bool]:
        """For each result of the map, whether it is a dimension in which constants prove that."""
        found = []
        for result, (size, scales) in zip(self.permutation_map.value.results, dims_of(self.vector_type), strict=False):
            if isinstance(result, AffineDimExpr) and not scales:
                start, extent = constant_integer(self.indices[result.position]), self.base.type.shape[result.position]
                found.append(start is not None and 0 <= start <= extent - size)
            else:
                found.append(False)
        return found

    def is_speculatable(self) -> bool:
        type = self.base.type
        if not isinstance(type, RankedTensorType) or not is_surely_inside(self.indices, type.shape):
            return False
        pairs = zip(self.dims_surely_in_bounds(), self.dims_in_bounds, strict=True)
        return all(sure or not promised for sure, promised in pairs)

    def expected_mask_type(self) -> VectorType:
        return _mask_type(self.vector_type, self.permutation_map.value)

    def _check_transfer(self, may_broadcast: bool) -> None:
        base, type, map = self.base.type, self.vector_type, self.permutation_map.value
        check_indices(self, base, self.indices)
        row, element = row_width(type), row_width(base.element_type)
        if row and element and row % element:
            raise self.error(f"needs a whole number of the elements of {base} in the last dimension of {type}")
        if (rank := _transfer_rank(base, type)) < 0:
            raise self.error(f"needs a vector with at least the rank of the elements of {base}, but has {type}")
        if (map.dim_count, map.symbol_count, len(map.results)) != (base.rank, 0, rank):
            wanted = f"{counted(base.rank, 'dimension')}, no symbols and {counted(rank, 'result')}"
            raise self.error(f"needs a permutation_map with {wanted}, but has {map}")
        dims = [result for result in map.results if not (may_broadcast and result is AffineConstantExpr(0))]
        if len(set(dims)) < len(dims) or not all(isinstance(dim, AffineDimExpr) for dim in dims):
            wanted = "distinct dimensions or 0" if may_broadcast else "distinct dimensions"
            raise self.error(f"needs a permutation_map whose results are {wanted}, but has {map}")
        if len(self.in_bounds) != rank:
            raise self.error(f"needs {counted(rank, 'flag')} in 'in_bounds', but has {len(self.in_bounds)}")
        if self.mask is not None:
            if isinstance(base.element_type, VectorType):
                raise self.error(f"cannot have a mask, as the elements of {base} are vectors")
            if (expected := self.expected_mask_type()) is not self.mask.type:
                raise self.error(f"needs a mask of type {expected}, but has {self.mask.type}")

    @classmethod
    def _parse_rest(
        cls, parser: Parser, vector_first: bool
    ) -> tuple[Any, VectorType, list[Value], dict[str, Attribute]]:
        """`, %mask {attributes} : types`. Gives the types of base and vector, any mask, and the attributes."""
        mask: OperandName | None = parser.parse_operand() if parser.accept(",") else None
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        start, types = parser.position, parser.parse_types()
        match types[::-1] if vector_first else types:
            case [MemRefType() | RankedTensorType() as base, VectorType() as type]:
                pass
            case _:
                wanted = ["a memref or ranked tensor type", "a vector type"][:: -1 if vector_first else 1]
                raise parser.error(f"expected {' and then '.join(wanted)}", start)
        try:
            map = attributes.get("permutation_map") or AffineMapAttr(_default_map(base, type))
        except ValueError as problem:
            raise parser.error(str(problem), start) from None
        if not isinstance(map, AffineMapAttr):
            raise parser.error(f"expected an affine map as permutation_map, but found {map}", parser.op_position)
        attributes = {"permutation_map": map, "in_bounds": ArrayAttr([false] * len(map.value.results)), **attributes}
        if mask is None:
            return base, type, [], attributes
        if isinstance(base.element_type, VectorType):
            raise parser.error(f"there can be no mask, as the elements of {base} are vectors", start)
        if len(map.value.results) != type.rank:
            raise parser.error(f"expected a permutation_map with a result for each dimension of {type}", start)
        return base, type, [parser.resolve(mask, _mask_type(type, map.value))], attributes

    def _print_rest(self, printer: Printer, *types: Type) -> None:
        if self.mask is not None:
            printer.write(", ", self.mask)
        implied = {
            "operandSegmentSizes": True,
            "permutation_map": self.permutation_map.value.is_minor_identity,
            "in_bounds": not any(self.dims_in_bounds),
        }
        printer.print_optional_attr_dict(self.all_attributes, [name for name, holds in implied.items() if holds])
        printer.write(" : ", types)


@vector.op("transfer_read")
class TransferReadOp(_Transfer):
    """Read a vector from `indices` on, with `padding` in the lanes that are left out. A 0 in the map broadcasts."""

    base = Operand(BufferOrTensor)
    indices = VariadicOperand(index)
    permutation_map = Property(AffineMapAttr)
    padding = Operand()
    mask = OptionalOperand(Mask)
    in_bounds = Property(_Flags)
    result = Result(AnyVector)
    access = EffectKind.READ
    supports_passthru = True

    def __init__(
        self,
        base: Value,
        indices: Sequence[Value],
        padding: Value,
        mask: Value | None = None,
        *,
        result: VectorType,
        permutation_map: AffineMap | None = None,
        in_bounds: Sequence[bool] | None = None,
        **options: Any,
    ) -> None:
        options |= _with_defaults(base, result, permutation_map, in_bounds)
        super().__init__(base, indices, padding=padding, mask=mask, result=result, **options)

    @property
    def vector_type(self) -> VectorType:
        return self.result.type

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        source, indices = parser.parse_operand(), parser.parse_operands("[")
        parser.expect(",")
        padding = parser.parse_operand()
        base, type, masks, attributes = cls._parse_rest(parser, vector_first=False)
        operands = parser.resolve_all([source, *indices, padding], [base, *[index] * len(indices), base.element_type])
        sizes = {"operandSegmentSizes": DenseArrayAttr([1, len(indices), 1, len(masks)], i32)}
        return cls.create(operands + masks, [type], attributes=attributes | sizes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.base, "[", self.indices, "], ", self.padding)
        self._print_rest(printer, self.base.type, self.result.type)

    def check_signature(self) -> None:
        self._check_transfer(may_broadcast=True)
        element = self.base.type.element_type
        if not (isinstance(element, VectorType) or element.is_opaque or VectorType.allows_element(element)):
            raise self.error(f"cannot read elements of type {element} into a vector")
        if self.padding.type is not element:
            raise self.error(f"needs padding of type {element}, but has {self.padding.type}")


@vector.op("transfer_write")
class TransferWriteOp(_Transfer, DestinationStyleLike):
    """Write a vector from `indices` on. For a tensor, give a changed copy."""

    value = Operand(AnyVector)
    base = Operand(BufferOrTensor)
    indices = VariadicOperand(index)
    permutation_map = Property(AffineMapAttr)
    mask = OptionalOperand(Mask)
    in_bounds = Property(_Flags)
    updated = OptionalResult(RankedTensorOf())
    access = EffectKind.WRITE

    def __init__(
        self,
        value: Value,
        base: Value,
        indices: Sequence[Value],
        mask: Value | None = None,
        *,
        permutation_map: AffineMap | None = None,
        in_bounds: Sequence[bool] | None = None,
        **options: Any,
    ) -> None:
        options |= _with_defaults(base, value.type, permutation_map, in_bounds)
        super().__init__(value, base, indices, mask=mask, **options)

    @property
    def vector_type(self) -> VectorType:
        return self.value.type

    @property
    def destinations(self) -> Sequence[Value]:
        return [self.base] * len(self.results)

    def infer_result_types(self) -> Sequence[Type]:
        return [self.base.type] if isinstance(self.base.type, RankedTensorType) else []

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return list(self.result_types) == list(inferred)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        value = parser.parse_operand()
        parser.expect(",")
        dest, indices = parser.parse_operand(), parser.parse_operands("[")
        base, type, masks, attributes = cls._parse_rest(parser, vector_first=True)
        operands = parser.resolve_all([value, dest, *indices], [type, base, *[index] * len(indices)])
        sizes = {"operandSegmentSizes": DenseArrayAttr([1, 1, len(indices), len(masks)], i32)}
        results = [base] if isinstance(base, RankedTensorType) else []
        return cls.create(operands + masks, results, attributes=attributes | sizes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.value, ", ", self.base, "[", self.indices, "]")
        self._print_rest(printer, self.value.type, self.base.type)

    def check_signature(self) -> None:
        self._check_transfer(may_broadcast=False)
