"""The structured ops that only move elements: `transpose` and `broadcast`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Self

from mlir_builtin import AffineMap, DenseI64Array, TensorType
from mlir_core import Body, Folded, Operand, Parser, Printer, Property, Region, Value, VariadicResult
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.linalg.dialect import linalg
from mlir_dialects.linalg.generic import TensorOrMemRef, parse_axes, print_axes, without_axes
from mlir_dialects.linalg.implicit import ImplicitPayloadOp
from mlir_dialects.linalg.scalars import copy_payload, same
from mlir_dialects.linalg.structured import moved_splat, shape_of, tensor_types
from mlir_dialects.linalg.syntax import Clauses, add_attributes, print_clauses


class _MovementOp(ImplicitPayloadOp):
    """`ins(...) outs(...) keyword = [axes]`."""

    input = Operand(TensorOrMemRef)
    init = Operand(TensorOrMemRef)
    body = Body(blocks=1)
    result_tensors = VariadicResult(TensorType)
    formula = staticmethod(same)
    keyword: ClassVar[str]
    result_name: ClassVar[str]

    @classmethod
    def implied_fields(cls, input: Value, init: Value) -> dict[str, Any]:
        return {"body": copy_payload(cls.implied_payload([input, init], {})), "result_tensors": tensor_types([init])}

    @property
    def outs(self) -> Sequence[Value]:
        return (self.init,)

    @property
    def iterators(self) -> Sequence[IteratorType]:
        return [IteratorType.parallel] * len(shape_of(self.init))

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        clauses = Clauses.parse(parser, cls, {})
        clauses.attributes[cls.keyword] = parse_axes(parser, cls.keyword)
        add_attributes(parser, clauses.attributes)
        clauses.expect_counts(parser, 1, 1, parser.op_position)
        try:
            model = cls.implied_payload(clauses.operands, {})
        except ValueError as problem:
            raise parser.error(str(problem), parser.op_position) from None
        location = parser.source.location(parser.op_position)
        body = copy_payload(model, location, [operand.location for operand in clauses.operands])
        return clauses.create(cls, tensor_types(clauses.outs), Region([body]))

    def print(self, printer: Printer) -> None:
        print_clauses(printer, self.ins, self.outs)
        print_axes(printer, self.keyword, getattr(self, self.keyword).elements)
        printer.print_optional_attr_dict(self.attributes)

    def result_names(self) -> Mapping[Value, str]:
        return dict.fromkeys(self.results[:1], self.result_name)


@linalg.op("transpose")
class TransposeOp(_MovementOp):
    """Reorder the dimensions: dimension `i` of the output is dimension `permutation[i]` of the input."""

    permutation = Property(DenseI64Array)
    keyword = "permutation"
    result_name = "transposed"

    def __init__(self, input: Value, init: Value, permutation: Iterable[int], **options: Any) -> None:
        super().__init__(input, init, permutation=permutation, **self.implied_fields(input, init) | options)

    @property
    def maps(self) -> Sequence[AffineMap]:
        order = list(self.permutation.elements)
        inverse = sorted(range(len(order)), key=order.__getitem__)
        return [AffineMap.permutation(inverse), AffineMap.identity(len(order))]

    def check(self) -> None:
        shape, order = shape_of(self.input), list(self.permutation.elements)
        if sorted(order) != list(range(len(shape))):
            raise self.error(f"needs a permutation of the {len(shape)} dimensions of its input, but has {order}")
        if shape_of(self.init) != tuple(shape[axis] for axis in order):
            raise self.error(f"cannot turn {self.input.type} into {self.init.type} by the permutation {order}")

    def fold(self) -> Folded:
        if not self.only_moves:
            return None
        if self.maps[0].is_identity and self.input.type is self.result.type:
            return self.input
        return moved_splat(self.input, self.result.type)


@linalg.op("broadcast")
class BroadcastOp(_MovementOp):
    """Repeat the input along the `dimensions` that only the output has."""

    dimensions = Property(DenseI64Array)
    keyword = "dimensions"
    result_name = "broadcasted"

    def __init__(self, input: Value, init: Value, dimensions: Iterable[int], **options: Any) -> None:
        super().__init__(input, init, dimensions=dimensions, **self.implied_fields(input, init) | options)

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank = len(shape_of(self.init))
        return [without_axes(rank, self.dimensions.elements), AffineMap.identity(rank)]

    def check(self) -> None:
        shape, added = shape_of(self.init), list(self.dimensions.elements)
        if len(set(added) & set(range(len(shape)))) != len(added):
            raise self.error(f"needs different dimensions below the rank {len(shape)}, but has {added}")
        if shape_of(self.input) != tuple(size for axis, size in enumerate(shape) if axis not in added):
            raise self.error(f"cannot turn {self.input.type} into {self.init.type} by adding the dimensions {added}")
