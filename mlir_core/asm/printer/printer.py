"""Writes ops, in generic or custom form, and is what their `print` hooks write with. MLIR calls it `OpAsmPrinter`.

The text of an op without regions follows from its signature and its operands' names, if it is in generic form
or its dialect is `pure`. It is made once for each signature, and then only filled in.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING

from mlir_core.asm.parser.lexer import SUFFIX_NAME
from mlir_core.asm.printer.alias_state import AliasState, join_pieces
from mlir_core.asm.printer.attribute_printer import AttributePrinter, quote
from mlir_core.dialect.traits import Terminator
from mlir_core.dialect.unregistered import UnregisteredOp
from mlir_core.ir.attribute_views import add_properties
from mlir_core.support.limits import SHALLOW, with_stack_room
from mlir_core.support.plugin_errors import error_at, print_with_hook, raise_blamed

if TYPE_CHECKING:
    from mlir_core.asm.printer.ssa_name_state import SSANameState
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Attribute
    from mlir_core.ir.block import Block
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import BlockArgument, Value

_INDENT = "  "
_split_at_names = re.compile(rf"(%{SUFFIX_NAME}(?:#[0-9]+)?)").split
_LONGEST_TEMPLATE = 1000  # Longer texts count towards the limit on repeated text.

_Template = tuple[str, list[tuple[int, str]]]
"""The text before the first operand, and then the index of each operand with the text after it."""


def _has_own_location(op: Operation) -> bool:
    """Whether the location of a nested op says more than its parent's, and than its place in the text read."""
    core, location, around = op.context.core_syntax, op.location, (op.parent_op or op).location
    if (position := location.position) is None or location is not core.file_location(*position):
        return location is not around and location is not core.unknown_location
    source = op.document and op.document.source
    text_read = (source.origin() if source else around).position  # Bytecode does not say which text it came from.
    return location is not around and (text_read is None or text_read[0] != position[0])


def _may_lose(op: Operation) -> bool:
    """Whether the custom form of `op` might not say all of it. Most formats cannot lose anything."""
    definition = op.definition
    if len(op._successors) < len(definition.successors.fields):  # The next label may pass for an absent one.
        return True
    if not definition._prints_by_hand:
        if definition._format.is_ambiguous or (op.regions and not all(map(len, op.regions))):
            return True
        if not definition._format.has_directives:
            return False
    elif not (op.dialect and op.dialect.pure) and (op.regions or definition.operands.flexible):
        return True
    for index, field in enumerate(definition.properties):
        value = op._properties[index]
        if value is not None and value is not field.default and (field.is_optional or field.default is not None):
            return True
    return bool(op._attributes)


class Printer(AttributePrinter):
    """What the `print` hook of an op writes with. Here `write` also takes values and blocks, and writes their names."""

    def __init__(self, state: AliasState, name_state: SSANameState) -> None:
        super().__init__(state)
        self.name_state, self._names = name_state, name_state.names
        self._indent = ""
        self._in_generic_form: set[Operation] = set()
        """The ops with regions that were printed so. A parser does not apply their default dialect."""
        self._templates: defaultdict[str, dict[object, _Template]] = defaultdict(dict)

    def newline(self) -> None:
        """Start a new line at the op's indentation."""
        self._out.append("\n" + self._indent)

    @contextmanager
    def indented(self) -> Iterator[None]:
        """Indent the lines and regions that start inside the `with` block by one more level."""
        self._indent += _INDENT
        yield
        self._indent = self._indent.removesuffix(_INDENT)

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
        name = self._names[argument]
        self._out.append(f"{name}: {self._plain.get(argument._type) or self._spell(argument._type)}" if typed else name)
        if attributes:
            self.write(" ", self._spell_dictionary(sorted(attributes.items()), self._state.without_new_aliases))
        if self.options.debug_info:
            self._out.append(f" loc({self._state.visit(argument.location).body})")

    def print_region(
        self, region: Region, *, entry_arguments: bool = True, terminators: bool = True, empty_block: bool = False
    ) -> None:
        """`{ ... }`.

        The entry block gets a label only if it has `entry_arguments` to show, or is an `empty_block` that must be
        told apart from no block, or has a chosen name and no arguments. Without `terminators`, the entry block's
        terminator is left out, unless it has something to say.
        """
        self._out.append("{\n")
        if (entry := region._first) is not None:
            is_marked = entry_arguments if entry.arguments else entry in self.name_state.labelled
            if is_marked or (empty_block and entry._first is None):
                self._print_label(entry)
            self.print_ops(entry, terminators or not self._is_implied(entry._last))
            block = entry
            while block._next is not None:
                self._print_label(block := block._next)
                self.print_ops(block, terminator=True)
        self._out.append(self._indent + "}")

    def print_custom_op(self, op: Operation, default_dialect: str = "") -> None:
        """An op in custom form, without its result names and its location, even if that form loses something."""
        name = op.name
        if default_dialect and name.startswith(default_dialect) and name.rpartition(".")[0] == default_dialect:
            name = name[len(default_dialect) + 1 :]
        self._out.append(name)
        if op.definition._prints_by_hand:
            print_with_hook(op, self)
        else:
            op.definition._format.print(self, op)

    def print_wrapped_op(self, op: Operation) -> None:
        """An op as a part of its parent's line, without result names. Its location is shown only if it has its own."""
        location = self._location_suffix(op) if self.options.debug_info else ""  # LLVM gives it an alias either way.
        self._print_op(op, "")
        if location and _has_own_location(op):
            self._out.append(location)

    def print_generic_op(self, op: Operation) -> None:
        """An op in generic form, without its result names and its location."""
        self._out.append(f"{quote(op.name)}({', '.join(map(self._names.__getitem__, op._operands))})")
        if op._successors:
            self.write("[", op._successors, "]")
        # Aliases are numbered as LLVM meets them: in the regions, then in the types, then in all attributes by name.
        gap = len(self._out)
        self._out.append("")
        if op.regions:
            self._in_generic_form.add(op)
            self.write(" (")
            self.print_list(op.regions, lambda region: self.print_region(region, empty_block=True))
            self.write(")")
        _, _, _, operand_types, result_types = op._signature or op._compute_signature()
        properties = add_properties(op, {})
        discardable = op._attributes
        if op.dialect and (respell := op.dialect.respell):
            properties = {name: respell(value) for name, value in properties.items()}
            discardable = tuple([(name, respell(value)) for name, value in discardable])
        attributes = dict(sorted([*properties.items(), *discardable])) if discardable else properties
        for item in (*operand_types, *result_types, *attributes.values()):
            if item not in self._plain:
                self._state.visit(item)
        if properties:
            self._out[gap] = f" <{self._spell_dictionary(properties.items())}>"
        elif isinstance(op, UnregisteredOp) and op.raw_properties is not None:
            self._out[gap] = f" <{self._state.without_new_aliases(op.raw_properties)}>"
        if discardable:
            self.write(" ", self._spell_dictionary(discardable))
        self.write(" : ")
        self.print_signature(operand_types, result_types)

    def finished_text(self) -> str:
        """All that was written, with its placeholders filled in."""
        return join_pieces(self._state.finish("".join(self._out)))

    def _is_implied(self, op: Operation | None) -> bool:
        """Whether `op` is a terminator that a parser can put back as it was."""
        if op is None or op._operands or op.results or op._successors or not op.has_trait(Terminator):
            return False
        if op.all_attributes or (op.regions and any(len(block) for region in op.regions for block in region)):
            return False
        return not (self.options.debug_info and _has_own_location(op))

    def _print_label(self, block: Block) -> None:
        self.write(self._indent, block)
        if block.arguments:
            self.write("(")
            self.print_list(block.arguments, self.print_argument)
            self.write(")")
        predecessors = sorted(block.predecessors, key=lambda found: self.name_state.block_order.get(found, -1))
        if predecessors:
            counted = "pred" if len(predecessors) == 1 else f"{len(predecessors)} preds"
            self.write(f":  // {counted}: ", predecessors, "\n")
        else:
            self.write(":\n" if block.is_entry else ":  // no predecessors\n")

    def _print_root(self, op: Operation) -> list[str]:
        """The pieces of the text of `op`, with placeholders still in them."""
        location = self._location_suffix(op) if self.options.debug_info else ""
        if op.results:
            self._out.append(f"{self.name_state.result_lists.get(op) or self._names[op.results[0]]} = ")
        self._print_op(op, op.context.core_syntax.top_level_op.partition(".")[0])
        self._out.append(location)
        return self._out

    def print_ops(self, block: Block, terminator: bool) -> None:
        """The ops of `block`, a line each, one level deeper. The last is written only if `terminator` is set."""
        outer_indent = self._indent
        indent = self._indent = outer_indent + _INDENT
        owner = None if block._parent is None else block._parent._parent
        default_dialect = "" if owner is None or owner in self._in_generic_form else owner.default_dialect
        templates, out, debug_info = self._templates[default_dialect], self._out, self.options.debug_info
        names, result_lists = self._names, self.name_state.result_lists
        stop = None if terminator else block._last
        op, ending = block._first, "\n"
        while op is not stop and op is not None:
            if debug_info:
                ending = self._location_suffix(op) + "\n"
            out.append(indent)
            if results := op.results:
                out.append(names[results[0]] if len(results) == 1 else result_lists[op])
                out.append(" = ")
            if op.regions and len(indent) > SHALLOW * len(_INDENT):
                with_stack_room(self._print_op, op, default_dialect)
            elif op.regions or op._successors:
                self._print_op(op, default_dialect)
            elif template := templates.get(op._signature or op._compute_signature()):
                out.append(template[0])
                operands = op._operands
                for index, text in template[1]:
                    out.append(names[operands[index]])
                    out.append(text)
            else:
                self._print_and_remember(op, default_dialect)
            out.append(ending)
            op = op._next
        self._indent = outer_indent

    def _location_suffix(self, op: Operation) -> str:
        form = self._state.visit(op.location, trailing=True)
        return f" loc({form.reference if form.alias else form.body})"

    def _print_and_remember(self, op: Operation, default_dialect: str) -> None:
        start = len(self._out)
        self._print_op(op, default_dialect)
        is_pure, definition = op.dialect is not None and op.dialect.pure, op.definition
        is_custom = definition._prints_custom_form and not self.options.generic
        if is_custom and not (op.print_is_local or (is_pure and definition.has_declarative_form)):
            return
        text = "".join(self._out[start:])
        if len(text) > _LONGEST_TEMPLATE or "\n" in text or definition.successors.fields:
            return
        if "%" not in text and not op._operands:
            self._templates[default_dialect][op._signature] = (text, [])
            return
        pieces = _split_at_names(text)
        shown, indices = pieces[1::2], dict(zip(map(self._names.__getitem__, op._operands), count()))
        # Each operand must have shown up exactly once, and nothing else may look like one.
        if len(shown) == len(indices) == len(op._operands) and indices.keys() == {*shown}:
            holes = [*zip(map(indices.__getitem__, shown), pieces[2::2], strict=True)]
            self._templates[default_dialect][op._signature] = (pieces[0], holes)

    def _print_op(self, op: Operation, default_dialect: str) -> None:
        try:
            fits = op.definition._prints_custom_form and not self.options.generic and op.fits_custom_form()
            if fits is None:
                fits = not _may_lose(op) or op.context.core_syntax.reads_back(op, self)
            if fits:
                self.print_custom_op(op, default_dialect)
            else:
                self.print_generic_op(op)
        except Exception as fault:
            raise_blamed(fault, op.context, type(op), error_at(op))
