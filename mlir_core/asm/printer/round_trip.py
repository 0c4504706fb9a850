"""Decides whether an op's custom form says all of it. An op whose form does not is printed in generic form.

Most formats cannot lose anything. Where one might, the op is printed with only the last op of each block, read back and
compared, at about the cost of printing and parsing it once more.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from mlir_core.asm.parser.parser import Parser
from mlir_core.asm.printer.alias_state import AliasState, join_pieces
from mlir_core.asm.printer.attribute_printer import PrintOptions, quote
from mlir_core.asm.printer.printer import Printer
from mlir_core.asm.printer.ssa_name_state import SSANameState
from mlir_core.ir.block import Block
from mlir_core.ir.document import Document
from mlir_core.support.diagnostics import MLIRError
from mlir_core.support.limits import LimitError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation


class CustomFormCheck:
    """Call it with each op of one print."""

    def __init__(self, options: PrintOptions) -> None:
        self._with_locations = options.debug_info
        self._verdicts: dict[object, bool] = {}

    def __call__(self, op: Operation) -> bool:
        if (verdict := op.fits_custom_form()) is not None:
            return verdict
        if not _may_lose(op):
            return True
        after = "loc(unknown)" if self._with_locations else _following_text(op)
        key = op if op.regions or op._successors else (op.fingerprint, after)
        if key not in self._verdicts:
            # Where even the generic form fails, the op's context lacks a dialect, and nothing can be told.
            self._verdicts[key] = _round_trips(op, after, generic=False) or not _round_trips(op, after, generic=True)
        return self._verdicts[key]


def _may_lose(op: Operation) -> bool:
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
    return bool(op._attributes) or any(
        value is not None and value is not field.default and (field.is_optional or field.default is not None)
        for field, value in zip(definition.properties, op._properties, strict=True)
    )


def _following_text(op: Operation) -> str:
    """How the next line starts, which a form that ends in something optional may take for its own."""
    following = op.next_op
    if following is None:
        return "}" if op._parent is None or op._parent._next is None else "^next:"
    if following.results:
        return "%next ="
    return following.name if following.definition._prints_custom_form else quote(following.name)


class _NamesOnDemand(dict[Any, str]):
    def __missing__(self, item: object) -> str:
        name = self[item] = f"{'^bb' if isinstance(item, Block) else '%'}{len(self)}"
        return name


class _OutlinePrinter(Printer):
    """Prints only the last op of each block, in generic form and with empty blocks."""

    def __init__(self, generic: bool) -> None:
        options = PrintOptions(generic=generic)
        name_state = SSANameState(options)
        name_state.names = _NamesOnDemand()
        super().__init__(AliasState(options), name_state, lambda _: True)
        self.shown: dict[Block, list[Operation]] = {}
        self._is_nested = False

    def _print_ops(self, block: Block, terminator: bool) -> None:
        self.shown[block] = [] if self._is_nested or block._last is None else [block._last]
        for op in self.shown[block] if terminator else ():
            self._is_nested = True
            self.print_generic_op(op)
            self._is_nested = False
            self.newline()


def _round_trips(op: Operation, after: str, generic: bool) -> bool:
    printer = _OutlinePrinter(generic)
    state, context = printer._state, op.context
    try:
        printer._print_op(op, "")
        text = join_pieces(state.finish("".join(printer._out))) + "\n"
    except (MLIRError, LimitError):
        return True  # If the real print fails too, it knows better at which op.
    parser = Parser(Document(context, context._source(text + after, "<string>", 1)), [])
    parser._op_classes[op.name] = type(op)
    parser.resources = {(resource.dialect, key): resource for resource, key in state.resource_keys.items()}
    parser.names_results = bool(op.results)
    try:
        copy = parser._parse_unnamed_op()
    except MLIRError:
        return False
    ours, theirs = list(_outline(op, printer.shown)), list(_outline(copy, {}))
    # What is distinct by identity comes back as another object with the same text.
    is_same = len(ours) == len(theirs) and all(a == b or str(a) == str(b) for a, b in zip(ours, theirs, strict=True))
    return is_same and parser.position == len(text)


def _outline(op: Operation, shown: Mapping[Block, list[Operation]]) -> Iterator[object]:
    """All of `op` but locations and which values and blocks it uses. An absent property counts as its default."""
    yield op.name, len(op._operands), len(op._successors), len(op.regions)
    yield from (*op.operand_types, *op.result_types)
    yield from (getattr(op, "raw_properties", None), *(item for entry in op._attributes for item in entry))
    for field, value in zip(op.definition.properties, op._properties, strict=False):
        yield field.default if value is None else value
    for region in op.regions:
        yield len(region)
        for block in region:
            yield from block.argument_types
            for inner in shown.get(block, block):
                yield from _outline(inner, shown)
