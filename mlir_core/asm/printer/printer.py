"""What an op's `print` hook writes with: values, arguments, regions and successors."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mlir_core.asm.printer.attribute_printer import AttributePrinter
from mlir_core.dialect.traits import Terminator
from mlir_core.ir.block import Block
from mlir_core.ir.value import BlockArgument, Value

if TYPE_CHECKING:
    from mlir_core.asm.printer.naming import Names
    from mlir_core.asm.printer.spellings import Spellings
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Attribute
    from mlir_core.ir.region import Region

INDENT = "  "


def _has_own_location(op: Operation) -> bool:
    """Whether the location of a nested op says more than its parent's, and than its place in the text read."""
    core, location, around = op.context.core_syntax, op.location, (op.parent_op or op).location
    if (position := location.position) is None or location is not core.file_location(*position):
        return location is not around and location is not core.unknown_location
    source = op.document and op.document.source
    text_read = (source.origin() if source else around).position  # Bytecode does not say which text it came from.
    return location is not around and (text_read is None or text_read[0] != position[0])


class Printer(AttributePrinter):
    """Writes the custom form of an op. Here `write` also takes values and blocks, and writes their names."""

    def __init__(self, spellings: Spellings, names: Names) -> None:
        super().__init__(spellings)
        self._names = names
        self._indent = ""

    def write(self, *items: object) -> None:
        for item in items:
            if type(item) is str:
                self._out.append(item)
            elif isinstance(item, Value):
                self._out.append(self._names.values[item])
            elif isinstance(item, Block):
                self._out.append(self._names.blocks[item])
            else:
                self._write_object(item)

    def newline(self) -> None:
        """Start a new line at the op's indentation."""
        self._out.append("\n" + self._indent)

    @contextmanager
    def indented(self) -> Iterator[None]:
        """Indent the lines started inside the `with` block by one more level."""
        self._indent += INDENT
        yield
        self._indent = self._indent[: -len(INDENT)]

    def print_typed_operands(self, values: Sequence[Value]) -> None:
        """`%a, %b : i32, f32`."""
        self.write(values, " : ", [value.type for value in values])

    def print_successor_and_operands(self, block: Block, operands: Sequence[Value]) -> None:
        """`^label`, or `^label(%a, %b : i32, f32)`."""
        self.write(block)
        if operands:
            self.write("(")
            self.print_typed_operands(operands)
            self.write(")")

    def print_argument(
        self, argument: BlockArgument, attributes: Mapping[str, Attribute] | None = None, *, typed: bool = True
    ) -> None:
        """`%name: type {attributes}`, and the location if locations are printed."""
        self.write(argument)
        if typed:
            self.write(": ", argument.type)
        if attributes:
            self.write(" ", self._spell_dictionary(sorted(attributes.items()), self._spellings.without_new_aliases))
        if self.options.debug_info:
            self._out.append(f" loc({self._spelling(argument.location).body})")

    def share_names(self, region: Region, named: Sequence[Value]) -> None:
        """Call the arguments of `region` as `named` are called, for a form that names those of two regions once."""
        self._names.rename_arguments(region, [self._names.values[value] for value in named])

    def print_region(
        self, region: Region, *, entry_arguments: bool = True, terminators: bool = True, empty_block: bool = False
    ) -> None:
        """`{ ... }`.

        The entry block gets a label only if it has `entry_arguments` to show, or is an `empty_block` that must be
        told apart from no block, or has a chosen name and no arguments. Without `terminators`, the entry block's
        terminator is left out, unless it has something to say.
        """
        self._out.append("{\n")
        for block in region:
            if not block.is_entry:
                self._print_block(block, label=True, terminator=True)
            else:
                label = (empty_block and not len(block)) or (entry_arguments and bool(block.arguments))
                chosen = not block.arguments and block in self._names.labelled
                self._print_block(block, label or chosen, terminators or not self._is_implied(block._last))
        self._out.append(self._indent + "}")

    def print_generic_op(self, op: Operation) -> None:
        """An op in generic form, without its result names and its location."""
        raise NotImplementedError

    def _is_implied(self, op: Operation | None) -> bool:
        """Whether `op` is a terminator that a parser can put back as it was."""
        if op is None or op._operands or op.results or op._successors or not op.has_trait(Terminator):
            return False
        if op.all_attributes or any(len(block) for region in op.regions for block in region):
            return False
        return not (self.options.debug_info and _has_own_location(op))

    def _print_block(self, block: Block, label: bool, terminator: bool) -> None:
        if label:
            self.write(self._indent, block)
            if block.arguments:
                self.write("(")
                self.print_list(block.arguments, self.print_argument)
                self.write(")")
            self.write(":", self._predecessor_comment(block), "\n")
        self._print_ops(block, terminator)

    def _predecessor_comment(self, block: Block) -> str:
        predecessors = sorted(block.predecessors, key=lambda found: self._names.block_order.get(found, -1))
        labels = ", ".join([self._names.blocks[predecessor] for predecessor in predecessors])
        if not predecessors:
            return "" if block.is_entry else "  // no predecessors"
        return f"  // pred: {labels}" if len(predecessors) == 1 else f"  // {len(predecessors)} preds: {labels}"

    def _print_ops(self, block: Block, terminator: bool) -> None:
        """Write the ops of `block`, a line each, one level deeper."""
        raise NotImplementedError
