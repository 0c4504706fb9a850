"""Ops that make masks, and the one that applies a mask to another op."""

from collections.abc import Sequence
from typing import Any, Self

from mlir_builtin import DenseI64Array, VectorOf, VectorType, i1, index
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import (
    AvoidsCaptures,
    Block,
    Body,
    Folded,
    ImplicitTerminator,
    Interface,
    NoRegionArguments,
    Operand,
    Operation,
    OptionalOperand,
    Parser,
    Printer,
    Property,
    Pure,
    RecursiveEffects,
    Result,
    ReturnLike,
    Terminator,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.ir import subject_of
from mlir_core.support import counted
from mlir_dialects.arith import GivesVectorScale, MulIOp
from mlir_dialects.common.numbers import filled
from mlir_dialects.common.shaped_rewrites import producer
from mlir_dialects.vector.dialect import UNIT, Dim, Mask, dims_of, vector


class MaskableLike(Interface):
    """An op that `vector.mask` may hold.

    A rewrite must leave it alone while it is masked. So it has patterns and no `fold`, which `sccp` tries on a copy.
    """

    __slots__ = ()

    supports_passthru = False
    """Whether the lanes of its result that the mask turns off may come from another vector."""

    def expected_mask_type(self) -> VectorType:
        """Hook: the type of a mask for this op, which is valid."""
        raise NotImplementedError

    @property
    def masking_op(self) -> "MaskOp | None":
        """The `vector.mask` around this op, if there is one."""
        parent = subject_of(self).parent_op
        return parent if isinstance(parent, MaskOp) else None


def _mask_dims(op: Operation, count: int) -> list[Dim]:
    """The dimensions of the mask that `op` makes of `count` sizes. One of rank 0 counts as one of a single element."""
    dims = dims_of(op.result.type) or [UNIT]
    if count != len(dims):
        raise op.error(f"needs {counted(len(dims), 'size')} for {op.result.type}, but has {count}")
    return dims


@vector.op("constant_mask")
class ConstantMaskOp(Operation):
    """A mask that is set in the first `mask_dim_sizes` places of each dimension."""

    mask_dim_sizes = Property(DenseI64Array)
    result = Result(VectorOf(i1))
    traits = (Pure,)
    syntax = "$mask_dim_sizes attr-dict `:` type($result)"

    def check_signature(self) -> None:
        sizes = list(self.mask_dim_sizes.elements)
        for size, (extent, scales) in zip(sizes, _mask_dims(self, len(sizes)), strict=True):
            if not 0 <= size <= extent:
                raise self.error(f"needs sizes that fit in {self.result.type}, but has {sizes}")
            if scales and 0 < size < extent:
                raise self.error(f"must set all or none of a scalable dimension, but has the sizes {sizes}")
        if any(sizes) and not all(sizes):
            raise self.error(f"must have 0 for all sizes if it has for one, but has {sizes}")

    def fold(self) -> Folded:
        return _uniform_mask(self.mask_dim_sizes.elements, self.result.type)


@vector.op("create_mask")
class CreateMaskOp(Operation):
    """A mask that is set in the first `sizes` places of each dimension. A size is clamped to its dimension."""

    sizes = VariadicOperand(index)
    result = Result(VectorOf(i1))
    traits = (Pure,)
    syntax = "$sizes attr-dict `:` type($result)"

    def check_signature(self) -> None:
        _mask_dims(self, len(self.sizes))

    def constant_sizes(self) -> list[int] | None:
        """The sizes of an equal `vector.constant_mask`, if constants settle them for either width of `index`."""
        sizes = list(map(_clamped, self.sizes, _mask_dims(self, len(self.sizes))))
        if 0 in sizes:
            return [0] * len(sizes)
        return None if None in sizes else [size for size in sizes if size is not None]

    def fold(self) -> Folded:
        sizes = self.constant_sizes()
        return None if sizes is None else _uniform_mask(sizes, self.result.type)


def _clamped(size: Value, dim: Dim) -> int | None:
    """How much of a dimension `size` covers, if that is known. Of a scalable one, only all or nothing can be told."""
    extent, scales = dim
    if (number := constant_integer(size)) is not None and abs(number) < 1 << 31:
        return None if scales and number > 0 else min(max(number, 0), extent)
    factors = product.operands if (product := producer(size, MulIOp)) else ()
    is_scaled = any(producer(factor, GivesVectorScale) for factor in factors)
    return extent if is_scaled and extent in map(constant_integer, factors) else None


def _uniform_mask(sizes: Sequence[int], type: VectorType) -> Folded:
    """The constant for a mask with these sizes, if it sets all lanes or none."""
    return filled(int(all(sizes)), type) if not any(sizes) or tuple(sizes) == (type.shape or (1,)) else None


@vector.op("yield")
class YieldOp(Operation):
    """Give the results of the `vector.mask` around it."""

    values = VariadicOperand()
    traits = (Pure, ReturnLike, Terminator)
    syntax = "attr-dict ($values^ `:` type($values))?"


@vector.op("mask")
class MaskOp(Operation):
    """Run one op on only the lanes that `mask` sets: `MaskOp(mask, ReductionOp(...))` moves that op inside."""

    mask = Operand(Mask)
    passthru = OptionalOperand()
    body = Body(blocks=1)
    outputs = VariadicResult()
    # The masked op does not equal one like it outside, so `cse` must not look out of the region.
    traits = (ImplicitTerminator("vector.yield"), RecursiveEffects, NoRegionArguments, AvoidsCaptures)

    def __init__(self, mask: Value, masked: Operation, passthru: Value | None = None, **options: Any) -> None:
        if masked.is_used:
            raise ValueError(f"cannot mask this '{masked.name}', as its results are already used")
        block = Block()
        super().__init__(mask, passthru, block, outputs=masked.result_types, **options)
        if masked.block is not None:
            masked.detach()
        block.append(masked)
        block.append(YieldOp(masked.results))

    @property
    def masked_op(self) -> Operation | None:
        """The op inside; `None` if the region only yields."""
        block = self.body.entry
        return block[0] if len(block) > 1 else None

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        mask = parser.parse_operand()
        passthru = parser.parse_operand() if parser.accept(",") else None
        body = parser.parse_region()
        is_short = len(body) == 1 and len(body.entry) == 1 and not body.entry[0].has_trait(Terminator)
        parser.ensure_terminator(body)
        if is_short:
            body.entry[1].set_operands(body.entry[0].results)
        attributes = parser.parse_optional_attr_dict()
        operands = [parser.resolve(mask, parser.parse_colon_type())]
        types = parser.parse_optional_arrow_types()
        if passthru is not None:
            if not types:
                raise parser.error("a 'vector.mask' with a passthru value needs a result", parser.op_position)
            operands.append(parser.resolve(passthru, types[0]))
        return cls.create(operands, types, regions=[body], attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.operands, " { ")
        printer.print_wrapped_op(self.body.entry[0])
        printer.write(" }")
        printer.print_optional_attr_dict(self.all_attributes)
        printer.write(" : ", self.mask.type)
        printer.print_optional_arrow_types(self.result_types)

    def fits_custom_form(self) -> bool:
        hides_attributes = self.masked_op is not None and bool(self.body.entry[-1].attributes)
        return not hides_attributes and (self.passthru is None or self.result_types[:1] == (self.passthru.type,))

    def check(self) -> None:
        block = self.body.entry
        if len(block) > 2:
            raise self.error(f"can mask only one op, but holds {len(block) - 1}")
        if not isinstance(end := block.last_op, YieldOp):
            raise self.error("must end its region with 'vector.yield'")
        if end.operand_types != self.result_types:
            yielded = ", ".join(map(str, end.operand_types))
            raise self.error(f"needs results of the types that it yields, which are ({yielded})")
        if (masked := self.masked_op) is None:
            return
        if MaskableLike.of(masked) is None:
            raise self.error(f"cannot mask '{masked.name}'")
        if tuple(end.operands) != tuple(masked.results):
            raise self.error("must yield the results of the op that it masks")
        if sum(isinstance(type, VectorType) for type in self.result_types) > 1:
            raise self.error("can give at most one vector")

    def check_regions(self) -> None:
        if (masked := self.masked_op) is None or (maskable := MaskableLike.of(masked)) is None:
            return
        if (expected := maskable.expected_mask_type()) is not self.mask.type:
            raise self.error(f"needs a mask of type {expected} for '{masked.name}', but has {self.mask.type}")
        if self.passthru is not None:
            if not maskable.supports_passthru:
                raise self.error(f"cannot have a passthru value for '{masked.name}'")
            if self.result_types != (self.passthru.type,):
                raise self.error(f"needs one result, of the type of its passthru value, {self.passthru.type}")
