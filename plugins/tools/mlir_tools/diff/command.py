"""The command line of `mlir-core diff`, and its report."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

from mlir_core import AsmState, Block, Context, MLIRError, Operation
from mlir_core.asm import keyword_or_string
from mlir_core.cli import CommandLine, add_input_flags, read_op, report, write_output
from mlir_core.interfaces import symbol_name_of
from mlir_core.support import counted, shortened
from mlir_tools.diff.comparison import Comparison

_SAME, _DIFFERENT, _TROUBLE = 0, 1, 2
_MAX_ELEMENTS = 16
_MAX_LINE_LENGTH = 400


def command(arguments: list[str], context: Context) -> int:
    line = CommandLine(
        "diff", "Compare two files by structure. Exits with 0 if same, 1 if not, 2 on trouble.", "OLD NEW"
    )
    line.add_argument("old", metavar="OLD", help="a file in any format, or - for standard input")
    line.add_argument("new", metavar="NEW", help="the same")
    line.add_switch("--quiet", "only set the exit status")
    add_input_flags(line, context)
    flags = line.parse(arguments)
    if flags.old == flags.new == "-":
        line.error("only one file can be standard input")
    try:
        comparison = Comparison(read_op(flags.old, flags, context), read_op(flags.new, flags, context))
        lines = _lines(comparison)
        if not (first := list(islice(lines, 1))):
            return _SAME
        if not flags.quiet:
            write_output("-", "\n".join(chain([f"--- {flags.old}", f"+++ {flags.new}"], first, lines, [""])))
        return _DIFFERENT
    except BrokenPipeError:
        raise
    except OSError as error:
        report(f"{line.prog}: error: {error.filename}: {error.strerror}")
    except MLIRError as error:
        report(str(error))
    return _TROUBLE


def _lines(comparison: Comparison) -> Iterator[str]:
    place, place_of, state_of = None, cache(_place_of), cache(AsmState)
    for old, new, reasons in comparison.changes():
        item = old if new is None else new
        assert item is not None
        if place != (place := place_of(item.parent_op)):
            yield f"@@ {place} @@"
        for sign, side in (("-", old), ("+", new)):
            if side is not None:
                note = f"  // differs in: {', '.join(reasons)}" if reasons and side is new else ""
                if isinstance(side, Block):
                    text = _block_line(side, state_of(side.parent_op), alone=not reasons)
                else:
                    text = _op_line(side)
                yield f"{sign} {shortened(text, _MAX_LINE_LENGTH)}{note}"
    for name, in_old, in_new in comparison.changed_resources():
        if place != (place := "resources"):
            yield f"@@ {place} @@"
        yield from [f"- {name}"] * in_old + [f"+ {name}"] * in_new


def _place_of(op: Operation | None) -> str:
    """The ops around a change, without the outermost one."""
    path = [] if op is None else [op, *op.ancestors()][-2::-1]
    steps = [
        each.name + ("" if (name := symbol_name_of(each)) is None else f" @{keyword_or_string(name)}") for each in path
    ]
    return " > ".join(steps) or "top level"


def _op_line(op: Operation) -> str:
    text = op.to_text(elide_elements_larger_than=_MAX_ELEMENTS, resources=False, local_scope=op.block is None)
    first, *rest = text.rstrip("\n").split("\n")
    return f"{first.strip()} ... {rest[-1].strip()}" if rest else first


def _block_line(block: Block, state: AsmState, alone: bool) -> str:
    arguments = ", ".join([f"{state.name_of(value)}: {value.type}" for value in block.arguments])
    header = state.name_of(block) + (f"({arguments}):" if arguments else ":")
    return f"{header} ... {counted(len(block), 'op')}" if alone else header
