"""Loops that run one iteration after another."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from mlir_builtin import AutomaticAllocationScope, Flag, IntegerAttr, SignlessInteger, i1, index
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import (
    Attribute,
    Block,
    BlockArgument,
    Body,
    CarriedValue,
    ConditionallySpeculatable,
    HasParent,
    LoopLike,
    LoopRange,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Pure,
    RecursiveEffects,
    RecursivelySpeculatable,
    Region,
    RegionBranchLike,
    RegionExitLike,
    SingleBlock,
    Terminator,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_dialects.common.loop_syntax import parse_iter_args, print_assignments, with_types
from mlir_dialects.scf.dialect import (
    EndsInYield,
    YieldOp,
    check_arguments,
    check_terminator,
    scf,
    types_of,
    yielding_block,
)


@scf.op("for")
class ForOp(Operation, LoopLike, RegionBranchLike, ConditionallySpeculatable):
    """Count from `lower` up to, but not including, `upper`. What one iteration yields, the next one receives."""

    lower = Operand(SignlessInteger | index)
    upper = Operand(SignlessInteger | index, same_as=lower)
    step = Operand(SignlessInteger | index, same_as=lower)
    inits = VariadicOperand()
    unsigned = OptionalProperty(Flag, name="unsignedCmp")
    body = Body(blocks=1)
    outputs = VariadicResult()
    traits = (AutomaticAllocationScope, EndsInYield, RecursiveEffects, RecursivelySpeculatable)

    def __init__(
        self,
        lower: Value,
        upper: Value,
        step: Value,
        inits: Sequence[Value] = (),
        *,
        unsigned: bool = False,
        **options: Any,
    ) -> None:
        body = yielding_block(inits, types_of([lower, *inits]))
        super().__init__(lower, upper, step, inits, unsigned, body, outputs=types_of(inits), **options)

    @property
    def induction_variable(self) -> BlockArgument:
        return self.body.arguments[0]

    @property
    def iter_args(self) -> tuple[BlockArgument, ...]:
        """The arguments through which the body receives the carried values."""
        return self.body.arguments[1:]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        properties = {"unsignedCmp": parser.accept("unsigned")}
        variable = parser.parse_argument()
        bounds = []
        for word in ("=", "to", "step"):
            parser.expect(word)
            bounds.append(parser.parse_operand())
        arguments, inits, types = parse_iter_args(parser)
        variable.type = type = parser.parse_type() if parser.accept(":") else index
        body = parser.ensure_terminator(parser.parse_region([variable, *arguments]))
        operands = parser.resolve_all(bounds, type) + parser.resolve_all(inits, types)
        attributes = parser.parse_optional_attr_dict()
        return cls.create(operands, types, properties=properties, regions=[body], attributes=attributes)

    def print(self, printer: Printer) -> None:
        body, (lower, upper, step, *inits) = self.body, self.operands
        variable, *carried = body.arguments
        printer.write(" unsigned " if self.unsigned else " ", variable, " = ", lower, " to ", upper, " step ", step)
        if self.results:
            print_assignments(printer, " iter_args", carried, inits)
            printer.write(" -> (", self.result_types, ")")
        if lower.type is not index:
            printer.write("  : ", lower.type)  # LLVM writes two spaces here.
        printer.write(" ")
        printer.print_region(body, entry_arguments=False, terminators=bool(self.results))
        printer.print_optional_attr_dict(self.attributes)

    def check(self) -> None:
        check_arguments(self, self.body, types_of([self.lower, *self.inits]))

    def is_speculatable(self) -> bool:
        # With any other step, a lowering whose counter wraps around might never end.
        return constant_integer(self.step) == 1

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        return [self.body, None]

    def entry_operands(self, target: Region | None) -> slice:
        return slice(3, None)

    def flow_inputs(self, target: Region | None) -> Sequence[Value]:
        return self.results if target is None else self.iter_args

    @property
    def loop_ranges(self) -> Sequence[LoopRange]:
        return [LoopRange(self.induction_variable, self.lower, self.upper, self.step)]

    @property
    def carried_values(self) -> Sequence[CarriedValue]:
        return list(map(CarriedValue, self.inits, self.iter_args, self.body.entry[-1].operands, self.results))


@scf.op("condition")
class ConditionOp(Operation, RegionExitLike):
    """End the `before` region of `scf.while`. The values go to `after` if the condition holds, else to the results."""

    condition = Operand(i1)
    values = VariadicOperand()
    traits = (Pure, Terminator, HasParent("scf.while"))
    syntax = "`(` $condition `)` attr-dict ($values^ `:` type($values))?"

    def exit_operands(self, target: Region | None) -> slice:
        return slice(1, None)


@scf.op("while")
class WhileOp(Operation, LoopLike, RegionBranchLike):
    """Run `before` and `after` in turn, until the `scf.condition` that ends `before` is false."""

    inits = VariadicOperand()
    before = Body(blocks=1)
    after = Body(blocks=1)
    outputs = VariadicResult()
    traits = (SingleBlock, RecursiveEffects)

    def __init__(self, inits: Sequence[Value] = (), result_types: Sequence[Type] | None = None, **options: Any) -> None:
        """The results have the types of `inits`, unless `result_types` are given."""
        types = types_of(inits) if result_types is None else result_types
        super().__init__(inits, Block(types_of(inits)), yielding_block(inits, types), outputs=types, **options)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        arguments, inits = parser.parse_assignments() if parser.peek("(") else ([], [])
        parser.expect(":")
        start = parser.position
        init_types, result_types = parser.parse_signature()
        if len(init_types) != len(inits):
            raise parser.error(f"this type needs one input for each initial value, {len(inits)} in all", start)
        operands = parser.resolve_all(inits, init_types)
        before = parser.parse_region(with_types(parser, arguments, init_types))
        parser.expect("do")
        after = parser.parse_region()
        attributes = parser.parse_optional_attr_dict(keyword=True)
        return cls.create(operands, result_types, regions=[before, after], attributes=attributes)

    def print(self, printer: Printer) -> None:
        print_assignments(printer, " ", self.before.arguments, self.inits)
        printer.write(" : ")
        printer.print_signature(self.operand_types, self.result_types)
        printer.write(" ")
        printer.print_region(self.before, entry_arguments=False)
        printer.write(" do ")
        printer.print_region(self.after)
        printer.print_optional_attr_dict(self.attributes, keyword=True)

    def check(self) -> None:
        check_terminator(self, self.before, ConditionOp)
        check_terminator(self, self.after, YieldOp)

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        if source is not self.before:
            return [self.before]
        if isinstance(condition := known.get(self.before.entry[-1].operands[0]), IntegerAttr):
            return [self.after if condition.value else None]
        return [self.after, None]

    def entry_operands(self, target: Region | None) -> slice:
        return slice(None)

    @property
    def always_ends(self) -> bool:
        from mlir_dialects.scf.termination import always_ends  # It needs `arith`, which reading a loop does not.

        return always_ends(self)

    @property
    def carried_values(self) -> Sequence[CarriedValue]:
        triples = zip(self.inits, self.before.arguments, self.after.entry[-1].operands, strict=True)
        return [CarriedValue(*triple, result=None) for triple in triples]
