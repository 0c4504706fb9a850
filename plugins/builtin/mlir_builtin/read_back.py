"""Finds out whether an op's custom form says all of it, by reading it back.

The op is printed with only the last op of each block, read and compared, at about the cost of printing and parsing it
once more.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from mlir_core import Block, Document, MLIRError, Operation, Parser, Printer, PrintOptions
from mlir_core.asm import AliasState, SSANameState, quote
from mlir_core.support import blaming


def reads_back(op: Operation, printer: Printer) -> bool:
    """Whether the custom form of `op` reads back as `op` from where `printer` is about to write it."""
    verdicts: dict[object, bool] = printer.file_state.setdefault(reads_back, {})
    after = _following_text(op, printer.options)
    key = op if op.regions or op.successors else (op.fingerprint, after)
    if key not in verdicts:
        # Where even the generic form fails, the op's context lacks a dialect, and nothing can be told.
        verdicts[key] = _round_trips(op, after, generic=False) or not _round_trips(op, after, generic=True)
    return verdicts[key]


def _following_text(op: Operation, options: PrintOptions) -> str:
    """What comes next, which a form that ends in something optional may take for its own."""
    if options.debug_info:
        return "loc(unknown)"
    following = op.next_op
    if following is None:
        return "}" if op.block is None or op.block.next_block is None else "^next:"
    if following.results:
        return "%next ="
    return following.name if options.uses_custom_form(following) else quote(following.name)


class _NamesOnDemand(dict[Any, str]):
    def __missing__(self, item: object) -> str:
        name = self[item] = f"{'^bb' if isinstance(item, Block) else '%'}{len(self)}"
        return name


class _OutlinePrinter(Printer):
    """Prints only the last op of each block, in generic form and with empty blocks."""

    def __init__(self, state: AliasState) -> None:
        name_state = SSANameState(state.options)
        name_state.names = _NamesOnDemand()
        super().__init__(state, name_state)
        self.shown: dict[Block, list[Operation]] = {}
        self._is_nested = False

    def print_ops(self, block: Block, terminator: bool) -> None:
        self.shown[block] = [] if self._is_nested or not len(block) else [block[-1]]
        for op in self.shown[block] if terminator else ():
            self._is_nested = True
            self.print_generic_op(op)
            self._is_nested = False
            self.newline()


def _round_trips(op: Operation, after: str, generic: bool) -> bool:
    state = AliasState(PrintOptions(generic=generic))
    printer = _OutlinePrinter(state)
    try:
        with blaming(op.context, type(op)):
            (printer.print_generic_op if generic else printer.print_custom_op)(op)
            text = printer.finished_text() + "\n"
    except MLIRError:
        return True  # If the real print fails too, it knows better at which op.
    parser = Parser(Document(op.context), text + after)
    parser.resources = {(resource.dialect, key): resource for resource, key in state.resource_keys.items()}
    try:
        copy = parser.parse_op_like(op)
    except MLIRError:
        return False
    ours, theirs = list(_outline(op, printer.shown)), list(_outline(copy, {}))
    # What is distinct by identity comes back as another object with the same text.
    is_same = len(ours) == len(theirs) and all(a == b or str(a) == str(b) for a, b in zip(ours, theirs, strict=True))
    return is_same and parser.position == len(text)


def _outline(op: Operation, shown: Mapping[Block, list[Operation]]) -> Iterator[object]:
    """All of `op` but locations and which values and blocks it uses. An absent property counts as its default."""
    yield op.name, len(op.operands), len(op.successors), len(op.regions)
    yield from (*op.operand_types, *op.result_types)
    entries = op.all_attributes
    yield from (entries.pop(field.key, field.default) for field in op.definition.properties)
    yield from (getattr(op, "raw_properties", None), *(item for entry in entries.items() for item in entry))
    for region in op.regions:
        yield len(region)
        for block in region:
            yield from block.argument_types
            for inner in shown.get(block, block):
                yield from _outline(inner, shown)
