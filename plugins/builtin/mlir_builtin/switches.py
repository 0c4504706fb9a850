"""What ops that branch on the value of an integer share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self, cast

from mlir_builtin.attributes import IntegerAttr
from mlir_builtin.elements.dense import DenseElementsAttr
from mlir_builtin.shaped_types import VectorType
from mlir_builtin.types import IntegerType
from mlir_core import Attribute, BranchLike, Operation, Parser, Printer, Value
from mlir_core.support import counted

__all__ = ["SwitchLike"]


class SwitchLike(BranchLike):
    """`%flag : i32, [default: ^a, 1: ^b(%x : f32)]`. List it before `Operation`, so that it gives the custom form.

    The op's fields are, in order: the flag, the default block, its operands, the optional case values, the case
    blocks, and their groups of operands.
    """

    __slots__ = ()

    case_values_field: ClassVar[str] = "case_values"
    """The name of the field with the case values."""

    @property
    def switch_cases(self) -> tuple[DenseElementsAttr | None, Sequence[Sequence[Value]]]:
        """The case values, and the operands that each case passes."""
        return getattr(self, self.case_values_field), getattr(self, self._passed_fields[1].name)

    @property
    def _passed_fields(self) -> Sequence[Any]:
        """The fields for the operands of the default block, and for the groups of the cases."""
        return cast("Operation", self).definition.operands.fields[1:3]

    def successor_operands(self, index: int) -> Sequence[Value]:
        default, cases = self._passed_fields
        values: Sequence[Value] = cases.group(self, index - 1) if index else getattr(self, default.name)
        return values

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        self.update_successor_operands({index: values})

    def update_successor_operands(self, passed: Mapping[int, Sequence[Value]]) -> None:
        default, cases = self._passed_fields
        groups = getattr(self, cases.name)
        setattr(self, cases.name, [passed.get(index, values) for index, values in enumerate(groups, 1)])
        if 0 in passed:
            setattr(self, default.name, passed[0])

    def taken_successor(self, known: Mapping[Value, Attribute]) -> int | None:
        flag, values = known.get(cast("Operation", self).operands[0]), self.switch_cases[0]
        if not isinstance(flag, IntegerAttr):
            return None
        cases = () if values is None else values.element_bits
        return next((index for index, bits in enumerate(cases, 1) if bits == flag.unsigned_value), 0)

    def verify_interface(self) -> None:
        op = cast("Operation", self)
        (values, groups), cases, flag = self.switch_cases, len(op.successors) - 1, op.operands[0]
        if values is not None and values.type.element_type is not flag.type:
            raise op.error(f"has a flag of type {flag.type}, but case values of {values.type.element_type}")
        if (count := 0 if values is None else values.type.element_count) != cases:
            raise op.error(f"has {counted(count, 'case value')}, but {counted(cases, 'case block')}")
        if len(groups) != cases:
            raise op.error(f"has {counted(len(groups), 'group')} of case operands, but {counted(cases, 'case block')}")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name = parser.parse_operand()
        parser.expect(":")
        integer = parser.parse_type_of(IntegerType)
        flag = parser.resolve(name, integer)
        parser.expect(",", "[", "default", ":")
        default = parser.parse_successor_and_operands()
        bits, targets, arguments = [], [], []
        while parser.accept(","):
            bits.append(_parse_case_bits(parser, integer))
            parser.expect(":")
            target, operands = parser.parse_successor_and_operands()
            targets.append(target)
            arguments.append(operands)
        parser.expect("]")
        values = DenseElementsAttr.from_bits(bits, VectorType([len(bits)], integer)) if bits else None
        build = cast("type[Operation]", cls)
        op = build(flag, *default, values, targets, arguments, attributes=parser.parse_optional_attr_dict())
        return cast("Self", op)

    def print(self, printer: Printer) -> None:
        op, values = cast("Operation", self), self.switch_cases[0]
        printer.write(" ", op.operands[0], " : ", op.operands[0].type, ", [")
        labels = ["default", *(() if values is None else values.element_bits)]
        for index, (label, target) in enumerate(zip(labels, op.successors, strict=True)):
            printer.write("," if index else "")
            printer.newline()
            printer.write("  ", label, ": ")
            printer.print_successor_and_operands(target, self.successor_operands(index))
        if values is not None:
            printer.newline()
        printer.write("]")
        printer.print_optional_attr_dict(op.attributes)


def _parse_case_bits(parser: Parser, type: IntegerType) -> int:
    start, value, modulus = parser.position, parser.parse_integer(), 1 << type.width
    if not -modulus // 2 <= value < modulus:
        raise parser.error(f"this case value does not fit in {type}", start)
    return value % modulus
