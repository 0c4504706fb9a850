"""The `cf` dialect: branches between the blocks of a region."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from mlir_builtin import (
    AnyInteger,
    DenseElementsAttr,
    DenseElementsOf,
    DenseI32Array,
    IntegerType,
    ShapedOf,
    StrAttr,
    VectorType,
    i1,
)
from mlir_core import (
    BranchLike,
    Dialect,
    Effects,
    Operand,
    OperandGroups,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Successor,
    Terminator,
    Value,
    VariadicOperand,
    VariadicSuccessor,
    counted,
)

__all__ = ["AssertOp", "BranchOp", "CondBranchOp", "SwitchOp", "cf"]

cf = Dialect("cf")


@cf.op("assert")
class AssertOp(Operation):
    """Abort with a message unless the condition holds."""

    condition = Operand(i1)
    message = Property(StrAttr, name="msg")
    traits = (Effects(writes=True),)
    syntax = "$condition `,` $message attr-dict"


@cf.op("br")
class BranchOp(BranchLike, Operation):
    """Continue in another block."""

    target = Successor()
    arguments = VariadicOperand()
    traits = (Pure, Terminator)
    syntax = "$target (`(` $arguments^ `:` type($arguments) `)`)? attr-dict"

    def successor_operands(self, index: int) -> Sequence[Value]:
        return self.arguments

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        self.arguments = values


@cf.op("cond_br")
class CondBranchOp(BranchLike, Operation):
    """Continue in one of two blocks. The weights say how likely each is."""

    condition = Operand(i1)
    true_target = Successor()
    true_arguments = VariadicOperand()
    false_target = Successor()
    false_arguments = VariadicOperand()
    weights = OptionalProperty(DenseI32Array, name="branch_weights")
    traits = (Pure, Terminator)
    syntax = """
        $condition (`weights` `(` $weights^ `)`)? `,`
        $true_target (`(` $true_arguments^ `:` type($true_arguments) `)`)? `,`
        $false_target (`(` $false_arguments^ `:` type($false_arguments) `)`)? attr-dict
    """

    def successor_operands(self, index: int) -> Sequence[Value]:
        return self.false_arguments if index else self.true_arguments

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        if index:
            self.false_arguments = values
        else:
            self.true_arguments = values

    def check(self) -> None:
        weights = () if self.weights is None else self.weights.elements
        if weights and (len(weights) != 2 or not any(weights)):
            raise self.error(f"needs two weights that are not both zero, but has {list(weights)}")


@cf.op("switch")
class SwitchOp(BranchLike, Operation):
    """Continue in the block of the case whose value the flag has, or else in the default block."""

    flag = Operand(AnyInteger)
    default_target = Successor()
    default_arguments = VariadicOperand()
    case_values = OptionalProperty(DenseElementsOf(ShapedOf(AnyInteger)))
    case_targets = VariadicSuccessor()
    case_arguments = OperandGroups(sizes="case_operand_segments")
    traits = (Pure, Terminator)

    def successor_operands(self, index: int) -> Sequence[Value]:
        return self.case_arguments[index - 1] if index else self.default_arguments

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        if index:
            self.case_arguments = [*self.case_arguments[: index - 1], values, *self.case_arguments[index:]]
        else:
            self.default_arguments = values

    def check(self) -> None:
        values, cases = self.case_values, len(self.case_targets)
        if values is not None and values.type.element_type is not self.flag.type:
            raise self.error(f"has a flag of type {self.flag.type}, but case values of {values.type.element_type}")
        if (count := 0 if values is None else values.type.element_count) != cases:
            raise self.error(f"has {counted(count, 'case value')}, but {counted(cases, 'case block')}")
        if (count := len(self.case_arguments)) != cases:
            raise self.error(f"has {counted(count, 'group')} of case operands, but {counted(cases, 'case block')}")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name = parser.parse_operand()
        parser.expect(":")
        type = parser.parse_type_of(IntegerType)
        flag = parser.resolve(name, type)
        parser.expect(",", "[", "default", ":")
        default = parser.parse_successor_and_operands()
        bits, targets, arguments = [], [], []
        while parser.accept(","):
            bits.append(_parse_case_bits(parser, type))
            parser.expect(":")
            target, operands = parser.parse_successor_and_operands()
            targets.append(target)
            arguments.append(operands)
        parser.expect("]")
        values = DenseElementsAttr.from_bits(bits, VectorType([len(bits)], type)) if bits else None
        return cls(flag, *default, values, targets, arguments, attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.flag, " : ", self.flag.type, ", [")
        labels = ["default", *(() if self.case_values is None else self.case_values.element_bits)]
        for index, (label, target) in enumerate(zip(labels, self.successors, strict=True)):
            printer.write("," if index else "")
            printer.newline()
            printer.write("  ", label, ": ")
            printer.print_successor_and_operands(target, self.successor_operands(index))
        if self.case_values is not None:
            printer.newline()
        printer.write("]")
        printer.print_optional_attr_dict(self.attributes)


def _parse_case_bits(parser: Parser, type: IntegerType) -> int:
    start, value, modulus = parser.position, parser.parse_integer(), 1 << type.width
    if not -modulus // 2 <= value < modulus:
        raise parser.error(f"this case value does not fit in {type}", start)
    return value % modulus
