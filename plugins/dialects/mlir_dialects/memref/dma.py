"""Transfers that run in the background."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from mlir_builtin import MemRefType, index
from mlir_core import Operand, Operation, Parser, Printer, Value, VariadicOperand
from mlir_dialects.common.accesses import check_indices
from mlir_dialects.memref.dialect import RankedMemRef, memref


class DmaTransfer(NamedTuple):
    """The operands of a `dma_start`, by their roles."""

    source: Value
    source_indices: Sequence[Value]
    target: Value
    target_indices: Sequence[Value]
    element_count: Value
    tag: Value
    tag_indices: Sequence[Value]
    striding: Sequence[Value] = ()
    """Nothing, or a stride and the number of elements to move at each."""


@memref.op("dma_start")
class DmaStartOp(Operation):
    """Start to copy elements between two memrefs. An element of a third, the tag, identifies the transfer."""

    arguments = VariadicOperand()

    def __init__(self, transfer: DmaTransfer, **options: Any) -> None:
        operands = [value for part in transfer for value in ([part] if isinstance(part, Value) else part)]
        super().__init__(operands, **options)

    @property
    def transfer(self) -> DmaTransfer:
        """The operands by their roles, which follow from the ranks of the memrefs. Raises if they do not fit."""
        rest = list(self.operands)

        def take_indices(count: int, what: str) -> list[Value]:
            taken = rest[:count]
            if len(taken) < count or any(value.type is not index for value in taken):
                raise self.error(f"needs {count} of type index among its operands as {what}")
            del rest[:count]
            return taken

        def take_place(role: str) -> tuple[Value, list[Value]]:
            if not rest or not isinstance(type := rest[0].type, MemRefType):
                raise self.error(f"needs a ranked memref as its {role}")
            return rest.pop(0), take_indices(type.rank, f"the subscripts of its {role}")

        source, target = take_place("source"), take_place("target")
        [count], tag = take_indices(1, "the number of elements"), take_place("tag")
        if len(rest) not in (0, 2):
            raise self.error("needs both a stride and a number of elements for each stride, or neither")
        return DmaTransfer(*source, *target, count, *tag, take_indices(len(rest), "its stride and elements for each"))

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        source = parser.parse_operand(), parser.parse_operands("[")
        parser.expect(",")
        target = parser.parse_operand(), parser.parse_operands("[")
        parser.expect(",")
        target[1].append(parser.parse_operand())
        parser.expect(",")
        tag = parser.parse_operand(), parser.parse_operands("[")
        striding = parser.parse_list(parser.parse_operand) if parser.accept(",") else []
        if len(striding) not in (0, 2):
            raise parser.error("expected both a stride and a number of elements for each stride", parser.op_position)
        tag[1].extend(striding)
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        types = parser.parse_types()
        if len(types) != 3:
            raise parser.error("expected three types: of the source, the target and the tag", parser.op_position)
        operands: list[Value] = []
        for (buffer, indices), type in zip((source, target, tag), types, strict=True):
            operands += [parser.resolve(buffer, type), *parser.resolve_all(indices, index)]
        return cls.create(operands, (), attributes=attributes)

    def print(self, printer: Printer) -> None:
        source, source_indices, target, target_indices, count, tag, tag_indices, striding = self.transfer
        printer.write(" ", source, "[", source_indices, "], ", target, "[", target_indices, "], ", count)
        printer.write(", ", tag, "[", tag_indices, "]", ", " if striding else "", striding)
        printer.print_optional_attr_dict(self.attributes)
        printer.write(" : ", [source.type, target.type, tag.type])

    def check(self) -> None:
        _ = self.transfer


@memref.op("dma_wait")
class DmaWaitOp(Operation):
    """Wait until the transfer with this tag is complete."""

    tag = Operand(RankedMemRef)
    tag_indices = VariadicOperand(index)
    element_count = Operand(index)
    syntax = "$tag `[` $tag_indices `]` `,` $element_count attr-dict `:` type($tag)"

    def check(self) -> None:
        check_indices(self, self.tag.type, self.tag_indices)
