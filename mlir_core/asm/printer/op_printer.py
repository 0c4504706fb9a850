"""Writes ops, in generic or custom form.

The text of an op without regions follows from its signature and its operands' names, if it is in generic form
or its dialect is `pure`. It is made once for each signature, and then only filled in.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING

from mlir_core.asm.parser.scanner import SUFFIX_NAME
from mlir_core.asm.printer.attribute_printer import quote
from mlir_core.asm.printer.printer import INDENT, Printer
from mlir_core.dialect.unregistered import UnregisteredOp
from mlir_core.ir.attribute_views import Properties
from mlir_core.support.blame import error_at, print_with_hook, raise_blamed
from mlir_core.support.limits import with_stack_room

if TYPE_CHECKING:
    from mlir_core.asm.printer.naming import Names
    from mlir_core.asm.printer.spellings import Spellings
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block

_split_at_names = re.compile(rf"(%{SUFFIX_NAME}(?:#[0-9]+)?)").split
_LONGEST_TEMPLATE = 1000  # Longer texts count towards the limit on repeated text.

_Template = tuple[str, list[tuple[int, str]]]
"""The text before the first operand, and then the index of each operand with the text after it."""


class OpPrinter(Printer):
    """Good for one call of `print_root`."""

    def __init__(self, spellings: Spellings, names: Names, fits_custom_form: Callable[[Operation], bool]) -> None:
        super().__init__(spellings, names)
        self._fits_custom_form = fits_custom_form
        self._in_generic_form: set[Operation] = set()
        """The ops with regions that were printed so. A parser does not apply their default dialect."""
        self._templates: defaultdict[str, dict[object, _Template]] = defaultdict(dict)

    def print_root(self, op: Operation) -> list[str]:
        """The pieces of the text of `op`, with placeholders still in them."""
        location = self._location_suffix(op) if self.options.debug_info else ""
        if op.results:
            self._out.append(f"{self._names.result_lists.get(op) or self._names.values[op.results[0]]} = ")
        self._print_op(op, op.context.core_syntax.top_level_op.partition(".")[0])
        self._out.append(location)
        return self._out

    def _print_ops(self, block: Block, terminator: bool) -> None:
        outer_indent = self._indent
        indent = self._indent = outer_indent + INDENT
        owner = block.parent_op
        default_dialect = "" if owner is None or owner in self._in_generic_form else owner.default_dialect
        templates, out, debug_info = self._templates[default_dialect], self._out, self.options.debug_info
        names, result_lists = self._names.values, self._names.result_lists
        stop = None if terminator else block._last
        op, ending = block._first, "\n"
        while op is not stop and op is not None:
            if debug_info:
                ending = self._location_suffix(op) + "\n"
            out.append(indent)
            if results := op.results:
                out.append(names[results[0]] if len(results) == 1 else result_lists[op])
                out.append(" = ")
            if op.regions or op._successors:
                with_stack_room(self._print_op, op, default_dialect)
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
        spelling = self._spellings.visit(op.location, trailing=True)
        return f" loc({spelling.reference if spelling.alias else spelling.body})"

    def _print_and_remember(self, op: Operation, default_dialect: str) -> None:
        start = len(self._out)
        self._print_op(op, default_dialect)
        is_pure = op.dialect is not None and op.dialect.pure
        if self._is_custom(op) and not (op.print_is_local or (is_pure and op.definition.has_declarative_form)):
            return
        text = "".join(self._out[start:])
        if len(text) > _LONGEST_TEMPLATE or "\n" in text:
            return
        if not op._operands:
            if "%" not in text:
                self._templates[default_dialect][op._signature] = (text, [])
            return
        pieces = _split_at_names(text)
        indices = {self._names.values[value]: index for index, value in enumerate(op._operands)}
        # Each operand must have shown up exactly once, and nothing else may look like one.
        if len(indices) == len(op._operands) and sorted(indices) == sorted(pieces[1::2]):
            holes = [(indices[pieces[at]], pieces[at + 1]) for at in range(1, len(pieces), 2)]
            self._templates[default_dialect][op._signature] = (pieces[0], holes)

    def _is_custom(self, op: Operation) -> bool:
        return not self.options.generic and op.definition._prints_custom_form

    def _print_op(self, op: Operation, default_dialect: str) -> None:
        try:
            if not (self._is_custom(op) and self._fits_custom_form(op)):
                self.print_generic_op(op)
                return
            prefix, _, mnemonic = op.name.partition(".")
            self._out.append(mnemonic if prefix == default_dialect and "." not in mnemonic else op.name)
            print_with_hook(op, self)
        except Exception as fault:
            raise_blamed(fault, op.context, type(op), error_at(op))

    def print_generic_op(self, op: Operation) -> None:
        self._out.append(f"{quote(op.name)}({', '.join(map(self._names.values.__getitem__, op._operands))})")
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
        properties = {} if op.dialect is None else Properties(op)._entries()
        attributes = dict(sorted([*properties.items(), *op._attributes])) if op._attributes else properties
        for item in (*operand_types, *result_types, *attributes.values()):
            self._spellings.visit(item)
        if properties:
            self._out[gap] = f" <{self._spell_dictionary(properties.items())}>"
        elif isinstance(op, UnregisteredOp) and op.raw_properties is not None:
            self._out[gap] = f" <{self._spellings.without_new_aliases(op.raw_properties)}>"
        if op._attributes:
            self.write(" ", self._spell_dictionary(op._attributes))
        self.write(" : ")
        self.print_signature(operand_types, result_types)
