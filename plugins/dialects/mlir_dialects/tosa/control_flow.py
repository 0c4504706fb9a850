"""Ops that run other code: a choice, a loop, and an operator from outside TOSA."""

from collections.abc import Mapping, Sequence
from typing import Self

from mlir_builtin import DYNAMIC, DenseElementsAttr, RankedTensorType, StrAttr, UnrankedTensorType, i1
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import (
    Attribute,
    Body,
    ImplicitTerminator,
    LoopLike,
    Operand,
    Operation,
    Parser,
    Printer,
    Property,
    Pure,
    RecursiveEffects,
    Region,
    RegionBranchLike,
    RegionExitLike,
    Terminator,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.asm import Argument, OperandName
from mlir_dialects.common.loop_syntax import print_assignments, with_types
from mlir_dialects.tosa.base import FUNCTIONAL, element_of, shape_of
from mlir_dialects.tosa.constraints import BoolTensor, Tensor
from mlir_dialects.tosa.dialect import tosa


@tosa.op("custom")
class CustomOp(Operation):
    """Run an operator that a backend defines. It may do anything."""

    operator_name = Property(StrAttr)
    domain_name = Property(StrAttr)
    implementation_attrs = Property(StrAttr)
    input_list = VariadicOperand(Tensor)
    output_list = VariadicResult(Tensor)
    syntax = FUNCTIONAL


@tosa.op("yield")
class YieldOp(Operation, RegionExitLike):
    """End a region of `cond_if` or `while_loop`, and give its results."""

    inputs = VariadicOperand(Tensor)
    traits = (Terminator, Pure)
    syntax = "$inputs attr-dict `:` type($inputs)"

    def exit_operands(self, target: Region | None) -> slice:
        return slice(None)


def _yielded(region: Region) -> Sequence[Value]:
    last = region.entry.last_op if region else None
    return last.operands if isinstance(last, YieldOp) else ()


def _parse_assignments(parser: Parser) -> tuple[list[Argument], list[OperandName]]:
    return parser.parse_assignments() if parser.peek("(") else ([], [])


class _RegionOp(Operation, RegionBranchLike):
    traits = (ImplicitTerminator("tosa.yield"), RecursiveEffects)

    def accepts_flow(self, value: Value, input: Value) -> bool:
        return True  # `check` compares the types.

    def _check_match(self, what: str, values: Sequence[Value], other: str, wanted: Sequence[Value]) -> None:
        """Raise an error unless the values agree in number and element type, and may agree in shape."""
        if len(values) != len(wanted) or not all(
            element_of(a) is element_of(b) and shapes_are_compatible(a.type, b.type)
            for a, b in zip(values, wanted, strict=True)
        ):
            found, expected = (", ".join(str(value.type) for value in listed) for listed in (values, wanted))
            raise self.error(f"needs {what} to match its {other} ({expected}), but has ({found})")

    def _check_condition(self, values: Sequence[Value]) -> None:
        if len(values) != 1 or element_of(values[0]) is not i1 or set(shape_of(values[0]) or ()) - {1, DYNAMIC}:
            found = ", ".join(str(value.type) for value in values)
            raise self.error(f"needs a tensor of one i1 as its condition, but has ({found})")


@tosa.op("cond_if")
class IfOp(_RegionOp):
    """Run one of two regions on `input_list`, as a condition says."""

    condition = Operand(BoolTensor)
    input_list = VariadicOperand(Tensor)
    then_graph = Body(blocks=1)
    else_graph = Body(blocks=1)
    output_list = VariadicResult(Tensor)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name, has_inputs = parser.parse_operand(), parser.peek("(")
        _, names = _parse_assignments(parser)
        condition = parser.resolve(name, parser.parse_colon_type())
        inputs, results = parser.parse_signature() if has_inputs else ([], parser.parse_optional_arrow_types())
        operands = [condition, *parser.resolve_all(names, inputs)]
        then = parser.parse_region()
        otherwise = parser.parse_region() if parser.accept("else") else Region()
        return cls.create(operands, results, regions=[then, otherwise], attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.condition)
        print_assignments(printer, " ", self.then_graph.arguments, self.input_list)
        printer.write(" : ", self.condition.type)
        if self.input_list:
            printer.write(" (", self.operand_types[1:], ")")
        printer.write(" -> ")
        printer.print_result_types(self.result_types)
        printer.write(" ")
        printer.print_region(self.then_graph)
        printer.write(" else ")
        printer.print_region(self.else_graph)
        printer.print_optional_attr_dict(self.attributes)

    def infer_result_types(self) -> Sequence[Type]:
        if self.results:
            return self.result_types
        pairs = zip(_yielded(self.then_graph), _yielded(self.else_graph), strict=False)
        return [_either(a, b) for a, b in pairs]

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        if source is not None:
            return [None]
        if isinstance(condition := known.get(self.condition), DenseElementsAttr):
            return [self.then_graph if condition.element_bits[0] else self.else_graph]
        return self.regions

    def entry_operands(self, target: Region | None) -> slice:
        return slice(1, None)

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return True  # `check` compares them with what is yielded.

    def check(self) -> None:
        self._check_condition([self.condition])
        for name, region in ("then", self.then_graph), ("else", self.else_graph):
            self._check_match(f"the arguments of its {name} region", region.arguments, "inputs", self.input_list)
            if isinstance(region.entry.last_op, YieldOp):
                self._check_match(f"what its {name} region yields", _yielded(region), "results", self.output_list)


def _either(a: Value, b: Value) -> Type:
    """The most precise type that holds for both tensors."""
    first, second = shape_of(a), shape_of(b)
    if first is None or second is None or len(first) != len(second):
        return UnrankedTensorType(element_of(a))
    return RankedTensorType([x if x == y else DYNAMIC for x, y in zip(first, second, strict=True)], element_of(a))


@tosa.op("while_loop")
class WhileOp(_RegionOp, LoopLike):
    """Pass values through `body_graph` for as long as `cond_graph` yields true for them."""

    input_list = VariadicOperand(Tensor)
    cond_graph = Body(blocks=1)
    body_graph = Body(blocks=1)
    output_list = VariadicResult(Tensor)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        arguments, names = _parse_assignments(parser)
        parser.expect(":")
        inputs, results = parser.parse_signature()
        operands = parser.resolve_all(names, inputs)
        condition = parser.parse_region(with_types(parser, arguments, inputs))
        parser.expect("do")
        regions = [condition, parser.parse_region()]
        return cls.create(operands, results, regions=regions, attributes=parser.parse_optional_attr_dict(keyword=True))

    def print(self, printer: Printer) -> None:
        print_assignments(printer, " ", self.cond_graph.arguments, self.input_list)
        printer.write(" : ")
        printer.print_signature(self.operand_types, self.result_types)
        printer.write(" ")
        printer.print_region(self.cond_graph, entry_arguments=False)
        printer.write(" do ")
        printer.print_region(self.body_graph)
        printer.print_optional_attr_dict(self.attributes, keyword=True)

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        """The condition forwards nothing, so the carried values go to it, to the body and to the results alike."""
        return [] if source is self.cond_graph else [self.cond_graph, self.body_graph, None]

    def entry_operands(self, target: Region | None) -> slice:
        return slice(None)

    def fits_custom_form(self) -> bool | None:
        return None if self.cond_graph.entry.argument_types == self.operand_types else False

    def infer_result_types(self) -> Sequence[Type]:
        carried = _yielded(self.body_graph) or self.input_list
        return self.result_types or [_either(a, b) for a, b in zip(self.input_list, carried, strict=False)]

    def check(self) -> None:
        self._check_match("its results", self.output_list, "inputs", self.input_list)
        for name, region in ("condition", self.cond_graph), ("body", self.body_graph):
            self._check_match(f"the arguments of its {name}", region.arguments, "inputs", self.input_list)
        if isinstance(self.body_graph.entry.last_op, YieldOp):
            self._check_match("what its body yields", _yielded(self.body_graph), "inputs", self.input_list)
        if isinstance(self.cond_graph.entry.last_op, YieldOp):
            self._check_condition(_yielded(self.cond_graph))
