"""What all structured ops share: their rules and effects, and the two ops that stand in their payloads."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Self

from mlir_builtin import (
    DYNAMIC,
    AffineAddExpr,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineMulExpr,
    BaseMemRefType,
    DenseElementsAttr,
    DependsOnParent,
    I64Attr,
    IntegerAttr,
    MemRefType,
    RankedTensorType,
    TensorType,
    index,
)
from mlir_core import (
    ConditionallySpeculatable,
    Effect,
    EffectKind,
    Folded,
    HasEffects,
    ImplicitTerminator,
    Operation,
    Parser,
    Printer,
    Property,
    Pure,
    RecursiveEffects,
    RecursivelySpeculatable,
    Result,
    ReturnLike,
    Terminator,
    Traits,
    Type,
    Value,
    VariadicOperand,
    constant_of,
)
from mlir_core.support import counted
from mlir_dialects.common.structured import StructuredLike
from mlir_dialects.linalg.dialect import linalg


def shape_of(value: Value) -> tuple[int, ...]:
    """The sizes that loops run over. A vector has none, as it is one element."""
    return value.type.shape if isinstance(value.type, RankedTensorType | MemRefType) else ()


def element_types(values: Iterable[Value]) -> tuple[Type, ...]:
    """The types under which a payload sees these operands."""
    return tuple(x.type.element_type if isinstance(x.type, RankedTensorType | MemRefType) else x.type for x in values)


def tensor_types(values: Iterable[Value]) -> list[Type]:
    """The types of the results for these outputs."""
    return [value.type for value in values if isinstance(value.type, TensorType)]


def moved_splat(source: Value, type: RankedTensorType) -> DenseElementsAttr | None:
    """The constant that comes of moving the elements of `source` into this type, if they are all the same."""
    splat = constant_of(source)
    if not (isinstance(splat, DenseElementsAttr) and splat.is_splat and type.has_static_shape):
        return None
    return (
        DenseElementsAttr.splat(splat.splat_attribute, type) if type.element_type is splat.type.element_type else None
    )


def check_destinations(op: Operation, outs: Sequence[Value]) -> None:
    """Raise an error unless `op` gives a result for each tensor that it updates, of the same type."""
    for value in outs:
        if not isinstance(value.type, TensorType | BaseMemRefType):
            raise op.error(f"needs tensors or memrefs as outputs, but has {value.type}")
    if list(op.result_types) != (wanted := tensor_types(outs)):
        expected, found = (", ".join(map(str, types)) for types in (wanted, op.result_types))
        raise op.error(f"must give a result for each output tensor, ({expected}), but gives ({found})")


def _only_grows(expression: AffineExpr) -> bool:
    """Whether an index is least in the first iteration and greatest in the last."""
    return all(
        part.value >= 0
        if isinstance(part, AffineConstantExpr)
        else isinstance(part, AffineDimExpr | AffineAddExpr | AffineMulExpr)
        for part in expression.walk()
    )


class StructuredOp(Operation, StructuredLike, HasEffects, ConditionallySpeculatable):
    """The base of this dialect's structured ops."""

    traits: ClassVar[Traits] = (ImplicitTerminator("linalg.yield"), RecursiveEffects, RecursivelySpeculatable)

    def moved_operands(self) -> list[Value] | None:
        """For each output, the operand whose elements it gets, if the payload only passes elements on."""
        payload = self.payload
        yielded = payload[-1].operands
        if len(payload) > 1 or not all(value.block is payload for value in yielded):
            return None
        return [self.operands[argument.index] for argument in yielded]

    @property
    def only_moves(self) -> bool:
        """Whether it gives a tensor of its input's elements. In generic form, even a `fill` may have any payload."""
        return bool(self.results) and self.moved_operands() == list(self.ins)

    def fits_custom_form(self) -> bool:
        return not any(key in self.definition.property_index for key in self.attributes)

    def effects(self) -> Iterator[Effect]:
        ins = len(self.ins)
        for position, operand in enumerate(self.operands):
            if isinstance(operand.type, BaseMemRefType):
                if position < ins or self.payload.arguments[position].is_used:
                    yield Effect(EffectKind.READ, operand)
                if position >= ins:
                    yield Effect(EffectKind.WRITE, operand)

    def is_speculatable(self) -> bool:
        """It is if it works on tensors whose sizes are sure to agree."""
        if any(isinstance(type, BaseMemRefType) for type in self.operand_types):
            return False
        for places in self.loop_dimensions:
            if len({(x, axis) if shape_of(x)[axis] == DYNAMIC else shape_of(x)[axis] for x, axis in places}) > 1:
                return False
        sizes = self.loop_sizes
        return all(
            isinstance(at, AffineDimExpr)
            or (DYNAMIC not in sizes and _only_grows(at) and at.evaluate([n - 1 for n in sizes]) < size)
            for operand, map in zip(self.operands, self.maps, strict=True)
            for at, size in zip(map.results, shape_of(operand), strict=True)
        )

    def check_regions(self) -> None:
        # As in LLVM, a fault inside the payload is found first.
        check_destinations(self, self.outs)
        types = self.operand_types
        if unranked := [type for type in types if isinstance(type, TensorType | BaseMemRefType) and not type.has_rank]:
            raise self.error(f"needs operands of known rank, but has {unranked[0]}")
        if any(isinstance(type, MemRefType) for type in types) and tensor_types(self.operands):
            raise self.error("takes either tensors or memrefs, but has both")
        if types and not any(isinstance(type, MemRefType | TensorType) for type in types):
            raise self.error("needs a tensor or a memref among its operands")
        self._check_maps()
        self._check_bounds()
        if not self.regions[0]:
            raise self.error("needs a block in its region")
        self.check_payload_arguments()

    def check_payload_arguments(self) -> None:
        if (found := self.payload.argument_types) != (wanted := element_types(self.operands)):
            expected, got = (", ".join(map(str, types)) for types in (wanted, found))
            raise self.error(f"needs an argument for an element of each operand, ({expected}), but has ({got})")

    def _check_maps(self) -> None:
        maps, loops = self.maps, len(self.iterators)
        if len(maps) != len(self.operands):
            raise self.error(
                f"needs an indexing map for each of its {len(self.operands)} operands, but has {len(maps)}"
            )
        for number, (operand, map) in enumerate(zip(self.operands, maps, strict=True)):
            if map.symbol_count or map.dim_count != loops:
                raise self.error(f"has {counted(loops, 'loop')}, so map #{number} must take that many dimensions alone")
            if len(map.results) != (rank := len(shape_of(operand))):
                found = len(map.results)
                raise self.error(
                    f"has an operand #{number} of rank {rank}, but its map gives {counted(found, 'result')}"
                )
        for loop, places in enumerate(self.loop_dimensions):
            if not places:
                raise self.error(f"has no range for the loop d{loop}, as no map has it as a whole result")

    def _check_bounds(self) -> None:
        """With static ranges, the first and the last iteration must stay inside each operand."""
        sizes = [shape_of(places[0][0])[places[0][1]] for places in self.loop_dimensions]
        if DYNAMIC in sizes:
            return
        last = [size - 1 for size in sizes]
        for number, (operand, map) in enumerate(zip(self.operands, self.maps, strict=True)):
            for axis, (at, size) in enumerate(zip(map.results, shape_of(operand), strict=True)):
                if size not in (DYNAMIC, 0) and (fault := _bounds_fault(at, size, last)):
                    raise self.error(f"{fault} in dimension {axis} of operand #{number}, whose size is {size}")


def _bounds_fault(at: AffineExpr, size: int, last: list[int]) -> str | None:
    if isinstance(at, AffineDimExpr):
        return None if last[at.position] + 1 == size else f"runs over {counted(last[at.position] + 1, 'element')}"
    try:
        ends = at.evaluate([0] * len(last)), at.evaluate(last)
    except ZeroDivisionError:
        return "divides by zero"
    return next((f"reaches the index {end}" for end in ends if not 0 <= end < size), None)


def _structured_parent(op: Operation) -> StructuredLike:
    if op.parent_op is None or (parent := StructuredLike.of(op.parent_op)) is None:
        raise op.error("must stand directly in a structured op, such as 'linalg.generic'")
    return parent


@linalg.op("yield")
class YieldOp(Operation):
    """End a payload, with the new element of each output."""

    values = VariadicOperand()
    traits = (Pure, ReturnLike, Terminator)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        names, attributes = parser.parse_operands(), parser.parse_optional_attr_dict()
        if names:
            parser.expect(":")
        return cls.create(parser.resolve_all(names, parser.parse_types() if names else []), attributes=attributes)

    def print(self, printer: Printer) -> None:
        if self.values:
            printer.write(" ", self.values)
        printer.print_optional_attr_dict(self.attributes)
        if self.values:
            printer.write(" : ", self.operand_types)

    def check(self) -> None:
        if self.operand_types != (wanted := element_types(_structured_parent(self).outs)):
            expected, found = (", ".join(map(str, types)) for types in (wanted, self.operand_types))
            raise self.error(f"must give an element of each output, ({expected}), but gives ({found})")


@linalg.op("index")
class IndexOp(Operation):
    """The counter of one of the loops around this payload."""

    dim = Property(I64Attr.where(lambda dim: dim.value >= 0, "an i64 that is not negative"))
    result = Result(index)
    traits = (Pure, DependsOnParent)
    syntax = "$dim attr-dict `:` type($result)"

    def check(self) -> None:
        if self.dim.value >= (loops := len(_structured_parent(self).iterators)):
            raise self.error(f"asks for loop {self.dim.value}, but stands in {counted(loops, 'loop')}")

    def fold(self) -> Folded:
        parent = None if self.parent_op is None else StructuredLike.of(self.parent_op)
        return IntegerAttr(0, index) if parent is not None and parent.loop_sizes[self.dim.value] == 1 else None
