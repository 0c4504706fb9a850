"""Ops in which the threads of a workgroup or a subgroup act together."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod
from typing import Self

from mlir_builtin import (
    AnyFloat,
    Elementwise,
    Flag,
    FloatType,
    I32Attr,
    I64Attr,
    SignlessInteger,
    VectorOf,
    VectorType,
    element_type_of,
    i1,
    i32,
    index,
    unit,
)
from mlir_core import (
    AllTypesMatch,
    AnyOf,
    Attribute,
    Body,
    Folded,
    ImplicitTerminator,
    IsolatedFromAbove,
    Operand,
    Operation,
    OptionalOperand,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    RecursiveEffects,
    Region,
    RegionBranchLike,
    Result,
    ReturnLike,
    SameOperandsAndResultType,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_dialects.common.accesses import is_power_of_two
from mlir_dialects.gpu.asynchronous import NamedResultsOp
from mlir_dialects.gpu.attributes import (
    AllReduceOperationAttr,
    BroadcastTypeAttr,
    ShuffleModeAttr,
)
from mlir_dialects.gpu.dialect import Convergent, gpu
from mlir_dialects.gpu.enums import (
    AllReduceOperation,
    BroadcastType,
)
from mlir_dialects.gpu.launches import LaunchOp

_Scalar = AnyOf(SignlessInteger, AnyFloat)
_ScalarOrVector = AnyOf(_Scalar, VectorOf(_Scalar, scalable=False, rank=1))
_Offset = I32Attr.where(lambda it: it.value >= 0, "an i32 that is not negative")
_PowerOfTwo = I32Attr.where(lambda it: is_power_of_two(it.unsigned_value), "a power of two, as an i32")


def _parse_operator(parser: Parser) -> AllReduceOperationAttr | None:
    return AllReduceOperationAttr(parser.parse_enum(AllReduceOperation)) if parser.peek_keyword() else None


def _print_operator(printer: Printer, operator: AllReduceOperationAttr | None) -> None:
    if operator is not None:
        printer.write(" ", operator.value)


gpu.directive("AllReduceOperation", _parse_operator, _print_operator)


def _check_operator(op: Operation, operator: AllReduceOperation, type: Type) -> None:
    if operator in (AllReduceOperation.ADD, AllReduceOperation.MUL):
        return
    if operator.name.endswith("F") != isinstance(element_type_of(type), FloatType):
        raise op.error(f"cannot reduce {type} with '{operator.name.lower()}'")


def _mark_uniform(op: AllReduceOp | SubgroupReduceOp) -> Folded:
    """Every thread reaches an op in the entry block of a launch."""
    launch = op.parent_op
    if op.uniform or not isinstance(launch, LaunchOp) or op.block is not launch.body.entry:
        return None
    op.uniform = unit
    return op


@gpu.op("barrier")
class BarrierOp(Operation):
    """Wait until every thread of the workgroup is here, and its writes are visible."""

    syntax = "attr-dict"


@gpu.op("yield")
class YieldOp(Operation):
    """End a region, and pass values to its op."""

    values = VariadicOperand()
    traits = (Pure, ReturnLike)
    syntax = "attr-dict ($values^ `:` type($values))?"


@gpu.op("all_reduce")
class AllReduceOp(Operation):
    """Combine a value of every thread in the workgroup, with an operator or with the body."""

    value = Operand(_Scalar)
    op = OptionalProperty(AllReduceOperationAttr)
    uniform = OptionalProperty(Flag)
    result = Result(_Scalar)
    body = Body()
    traits = (SameOperandsAndResultType, IsolatedFromAbove)
    syntax = """
        custom<AllReduceOperation>($op) $value (`uniform` $uniform^)? $body attr-dict `:` functional-type(operands,
        results)
    """

    def check_regions(self) -> None:
        type = self.result.type
        if bool(self.body) == (self.op is not None):
            raise self.error("needs either an operator or a body")
        if self.op is not None:
            _check_operator(self, self.op.value, type)
            return
        if self.body.entry.argument_types != (type, type):
            raise self.error(f"needs the arguments ({type}, {type}) in its body")
        yields = [block.last_op for block in self.body if isinstance(block.last_op, YieldOp)]
        if not yields or any(end.operand_types != (type,) for end in yields):
            raise self.error(f"needs its body to end with a 'gpu.yield' of one {type}")

    def fold(self) -> Folded:
        return _mark_uniform(self)


@gpu.op("subgroup_reduce")
class SubgroupReduceOp(Operation):
    """Combine a value of every lane in the subgroup, or in each cluster of its lanes."""

    value = Operand(_ScalarOrVector)
    op = Property(AllReduceOperationAttr)
    uniform = OptionalProperty(Flag)
    cluster_size = OptionalProperty(_PowerOfTwo)
    cluster_stride = Property(_PowerOfTwo, default=1)
    result = Result(_ScalarOrVector)
    traits = (SameOperandsAndResultType,)
    syntax = """
        custom<AllReduceOperation>($op) $value (`uniform` $uniform^)? (`cluster` `(` `size` `=` $cluster_size^
        (`,` `stride` `=` $cluster_stride^)? `)`)? attr-dict `:` functional-type(operands, results)
    """

    def check(self) -> None:
        _check_operator(self, self.op.value, self.result.type)
        if self.cluster_size is None and self.cluster_stride.value != 1:
            raise self.error("has a cluster stride, so it needs a cluster size")

    def fold(self) -> Folded:
        if self.cluster_size is not None and self.cluster_size.value == 1:
            return self.value
        return _mark_uniform(self)


@gpu.op("shuffle")
class ShuffleOp(NamedResultsOp):
    """Read a value from another lane, and tell whether that lane is among the first `width`."""

    value = Operand(_ScalarOrVector)
    offset = Operand(i32)
    width = Operand(i32)
    mode = Property(ShuffleModeAttr)
    shuffle_result = Result(_ScalarOrVector)
    valid = Result(i1)
    traits = (Convergent, AllTypesMatch("value", "shuffle_result"))
    syntax = "$mode $value `,` $offset `,` $width attr-dict `:` type($value)"


@gpu.op("rotate")
class RotateOp(NamedResultsOp):
    """Read a value from the lane `offset` further on, wrapping around at `width`."""

    value = Operand(_ScalarOrVector)
    offset = Property(_Offset)
    width = Property(_PowerOfTwo)
    rotate_result = Result(_ScalarOrVector)
    valid = Result(i1)
    traits = (Convergent, AllTypesMatch("value", "rotate_result"))
    syntax = "$value `,` $offset `,` $width attr-dict `:` type($value)"

    def check(self) -> None:
        if self.offset.value >= self.width.unsigned_value:
            raise self.error(f"needs an offset below its width of {self.width.unsigned_value}")


@gpu.op("subgroup_broadcast")
class SubgroupBroadcastOp(Operation):
    """Give every lane the value of one."""

    src = Operand()
    lane = OptionalOperand(i32)
    broadcast_type = Property(BroadcastTypeAttr)
    result = Result()
    traits = (Convergent, AllTypesMatch("result", "src"), Elementwise)
    syntax = "$src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)"

    def check(self) -> None:
        if (self.lane is not None) != (self.broadcast_type.value is BroadcastType.specific_lane):
            raise self.error("takes a lane if, and only if, it is 'specific_lane'")

    def fold(self) -> Folded:
        # Lanes that leave a loop of branches at different times each bring their own result of a broadcast in it.
        first = self.src.defining_op
        if not isinstance(first, SubgroupBroadcastOp) or first is self:
            return None
        return self.src if any(op.block is first.block for op in (self, *self.ancestors())) else None


@gpu.op("warp_execute_on_lane_0")
class WarpExecuteOnLane0Op(Operation, RegionBranchLike):
    """Run the body on lane 0 alone. It sees whole the vectors that are spread over the lanes outside."""

    laneid = Operand(index)
    warp_size = Property(I64Attr)
    args = VariadicOperand()
    outputs = VariadicResult()
    body = Body(blocks=1)
    traits = (ImplicitTerminator("gpu.yield"), RecursiveEffects)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        parser.expect("(")
        lane = parser.resolve(parser.parse_operand(), index)
        parser.expect(")", "[")
        size = parser.parse_integer()
        parser.expect("]")
        args = []
        if parser.accept("args"):
            parser.expect("(")
            args = parser.parse_typed_operands()
            parser.expect(")")
        types, body = parser.parse_optional_arrow_types(), parser.ensure_terminator(parser.parse_region())
        attributes = parser.parse_optional_attr_dict()
        return cls.create([lane, *args], types, properties={"warp_size": size}, attributes=attributes, regions=[body])

    def print(self, printer: Printer) -> None:
        printer.write("(", self.laneid, ")[", self.warp_size.value, "]")
        if self.args:
            printer.write(" args(")
            printer.print_typed_operands(self.args)
            printer.write(")")
        if self.results:
            printer.write(" -> (", self.result_types, ")")
        printer.write(" ")
        printer.print_region(self.body, terminators=bool(self.results))
        printer.print_optional_attr_dict(self.all_attributes, ["warp_size"])

    def check(self) -> None:
        if not isinstance(end := self.body.entry.last_op, YieldOp):
            raise self.error("must end its body with 'gpu.yield'")
        for noun, whole, spread in (("argument", self.body.arguments, self.args), ("result", end.values, self.results)):
            if len(whole) != len(spread):
                raise self.error(f"has {counted(len(spread), noun)}, but its body has {len(whole)}")
            for inside, outside in zip(whole, spread, strict=True):
                if not self.accepts_flow(inside, outside):
                    raise self.error(f"cannot spread {inside.type} over {self.warp_size.value} lanes as {outside.type}")

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        return [self.body if source is None else None]

    def flow_inputs(self, target: Region | None) -> Sequence[Value]:
        return self.results if target is None else ()

    def accepts_flow(self, value: Value, input: Value) -> bool:
        whole, part = value.type, input.type
        if whole is part or not (isinstance(whole, VectorType) and isinstance(part, VectorType)):
            return whole is part
        return (
            (whole.rank, whole.element_type) == (part.rank, part.element_type)
            and all(size % piece == 0 for size, piece in zip(whole.shape, part.shape, strict=True))
            and prod(whole.shape) == prod(part.shape) * self.warp_size.value
        )
