"""`scf.forall`, whose iterations each fill in a part of some shared tensors."""

from collections.abc import Sequence
from typing import Any, Self

from mlir_builtin import ArrayAttrOf, AutomaticAllocationScope, DenseI64Array, RankedTensorType, index
from mlir_builtin.mixed_indices import check_mixed_indices, join_mixed_indices, parse_mixed_indices, split_mixed_indices
from mlir_core import (
    AnyOf,
    Block,
    BlockArgument,
    Body,
    CarriedValue,
    GraphRegions,
    HasParent,
    ImplicitTerminator,
    Interface,
    LoopRange,
    NoTerminator,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    RecursiveEffects,
    Region,
    RegionExitLike,
    Terminator,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_dialects.common.interfaces import DestinationStyleLike, InParallelLike, ParallelUpdateLike
from mlir_dialects.common.loop_syntax import print_assignments, with_types
from mlir_dialects.scf.dialect import check_arguments, scf, types_of
from mlir_dialects.scf.parallel import ParallelLoop

_BOUND_PROPERTIES = ("staticLowerBound", "staticUpperBound", "staticStep")


class DeviceMapping(Interface):
    """An attribute that assigns one dimension of `scf.forall` to processing units, such as a GPU's threads."""

    __slots__ = ()


class DeviceMask(Interface):
    """An attribute that says which processing units take part in `scf.forall`."""

    __slots__ = ()


@scf.op("forall")
class ForallOp(ParallelLoop, DestinationStyleLike):
    """Run the body for each point of a grid, in any order. The results are the shared tensors, once all are done."""

    dynamic_lower = VariadicOperand(index)
    static_lower = Property(DenseI64Array, name="staticLowerBound")
    dynamic_upper = VariadicOperand(index)
    static_upper = Property(DenseI64Array, name="staticUpperBound")
    dynamic_steps = VariadicOperand(index)
    static_steps = Property(DenseI64Array, name="staticStep")
    inits = VariadicOperand(RankedTensorType)
    mapping = OptionalProperty(ArrayAttrOf(AnyOf(DeviceMapping, DeviceMask)))
    body = Body(blocks=1)
    outputs = VariadicResult(same_as=inits)
    traits = (AutomaticAllocationScope, ImplicitTerminator("scf.forall.in_parallel"), RecursiveEffects)

    def __init__(
        self,
        upper: Sequence[Value | int],
        inits: Sequence[Value] = (),
        *,
        lower: Sequence[Value | int] | None = None,
        steps: Sequence[Value | int] | None = None,
        **options: Any,
    ) -> None:
        """By default each dimension counts from 0 in steps of 1."""
        rank = len(upper)
        bounds = ([0] * rank if lower is None else lower, upper, [1] * rank if steps is None else steps)
        body = Block([index] * rank + types_of(inits))
        body.append(InParallelOp())
        stored = [half for mixed in bounds for half in split_mixed_indices(mixed)]
        super().__init__(*stored, inits, body=body, **options)

    @property
    def rank(self) -> int:
        return self.static_lower.size

    @property
    def lower(self) -> list[Value | int]:
        return join_mixed_indices(self.dynamic_lower, self.static_lower)

    @property
    def upper(self) -> list[Value | int]:
        return join_mixed_indices(self.dynamic_upper, self.static_upper)

    @property
    def steps(self) -> list[Value | int]:
        return join_mixed_indices(self.dynamic_steps, self.static_steps)

    @property
    def shared_outs(self) -> tuple[BlockArgument, ...]:
        """The arguments through which the body sees the shared tensors."""
        return self.body.arguments[self.rank :]

    @property
    def is_normalized(self) -> bool:
        """Whether each dimension counts from 0 in steps of 1, with no operand that says so."""
        return {*self.lower} <= {0} and {*self.steps} <= {1}

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        def parse_bounds(word: str) -> tuple[list[Value], Any]:
            parser.expect(word)
            operands, constants = parse_mixed_indices(parser, "(")
            return parser.resolve_all(operands, index), constants

        variables = parser.parse_list(parser.parse_argument, "(")
        rank = len(variables)
        if parser.peek("in"):
            bounds = [split_mixed_indices([0] * rank), parse_bounds("in"), split_mixed_indices([1] * rank)]
        else:
            bounds = [parse_bounds("="), parse_bounds("to"), parse_bounds("step")]
        start = parser.position
        shared, inits = parser.parse_assignments() if (shares := parser.accept("shared_outs")) else ([], [])
        types = parser.parse_optional_arrow_types() if shares else []
        if len(inits) != len(types):
            raise parser.error(
                f"found {counted(len(inits), 'shared tensor')}, but {counted(len(types), 'type')}", start
            )
        groups = [*(values for values, _ in bounds), parser.resolve_all(inits, types)]
        body = parser.parse_region(with_types(parser, variables + shared, [index] * rank + types))
        properties = dict(zip(_BOUND_PROPERTIES, [constants for _, constants in bounds], strict=True))
        return cls.create(
            [value for group in groups for value in group],
            types,
            properties={**properties, "operandSegmentSizes": tuple(map(len, groups))},
            regions=[parser.ensure_terminator(body)],
            attributes=parser.parse_optional_attr_dict(),
        )

    def print(self, printer: Printer) -> None:
        printer.write(" (", self.induction_variables, ")")
        if self.is_normalized:
            printer.write(" in (", self.upper, ")")
        else:
            printer.write(" = (", self.lower, ") to (", self.upper, ") step (", self.steps, ")")
        print_assignments(printer, " shared_outs", self.shared_outs, self.inits)
        if self.results:
            printer.write(" -> (", self.result_types, ")")
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False, terminators=bool(self.results))
        printer.print_optional_attr_dict(self.all_attributes, elide=(*_BOUND_PROPERTIES, "operandSegmentSizes"))

    def check(self) -> None:
        check_arguments(self, self.body, [index] * self.rank + types_of(self.inits))
        check_mixed_indices(self, "lower bound", self.dynamic_lower, self.static_lower, self.rank)
        check_mixed_indices(self, "upper bound", self.dynamic_upper, self.static_upper, self.rank)
        check_mixed_indices(self, "step", self.dynamic_steps, self.static_steps, self.rank)
        if self.mapping:
            masks = sum(DeviceMask.of(entry, self.context) is not None for entry in self.mapping)
            if masks > 1:
                raise self.error("may have only one mask in its mapping")
            mapped = len(self.mapping) - masks
            may_hide_mask = not masks and not all(
                DeviceMapping.of(entry, self.context) is not None for entry in self.mapping
            )
            if not mapped - may_hide_mask <= self.rank <= mapped:
                raise self.error(f"has {counted(self.rank, 'dimension')}, but maps {mapped}")

    @property
    def loop_ranges(self) -> Sequence[LoopRange]:
        return list(map(LoopRange, self.body.arguments, self.lower, self.upper, self.steps))

    @property
    def carried_values(self) -> Sequence[CarriedValue]:
        return list(map(CarriedValue, self.inits, self.shared_outs, [None] * len(self.inits), self.results))

    @property
    def destinations(self) -> Sequence[Value]:
        return self.inits


@scf.op("forall.in_parallel")
class InParallelOp(Operation, RegionExitLike, InParallelLike):
    """End the body of `scf.forall`. The ops inside put this iteration's parts into the shared tensors."""

    body = Body(blocks=1)
    traits = (Pure, Terminator, HasParent("scf.forall"), GraphRegions, NoTerminator)

    def __init__(self, **options: Any) -> None:
        super().__init__(Block(), **options)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        body = parser.parse_region() or Region([Block()])
        return cls.create(regions=[body], attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        printer.write(" ")
        printer.print_region(self.body)
        printer.print_optional_attr_dict(self.attributes)

    def check(self) -> None:
        loop = self.parent_op
        assert isinstance(loop, ForallOp)
        for op in self.body.entry:
            if update := ParallelUpdateLike.of(op):
                if not set(update.updated_values) <= set(loop.shared_outs):
                    raise op.error("may only update the shared tensors of the loop around it")
            elif op.dialect is not None:
                raise self.error(f"may only hold ops that update a shared tensor, but holds '{op.name}'")
