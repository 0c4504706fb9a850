"""What `opt` and `translate` share: their common flags, and the way from an input through its chunks to an output."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from mlir_core.asm.printer.asm_state import AsmState
from mlir_core.asm.printer.attribute_printer import PrintOptions
from mlir_core.cli.arguments import CommandLine, count, show
from mlir_core.cli.chunks import DEFAULT_MARKER, Chunk, split
from mlir_core.cli.collector import collector
from mlir_core.cli.common_flags import add_input_flags, add_print_flags, given_print_flags, print_options
from mlir_core.cli.encoding import OutputPiece
from mlir_core.cli.files import STANDARD_STREAM, read_input, read_with, write_output
from mlir_core.cli.passes import PassRun, add_pass_flags, list_passes, shows_ir
from mlir_core.cli.reports import report
from mlir_core.support.diagnostics import Diagnostic, MLIRError, Severity
from mlir_core.support.files import decode_text
from mlir_core.support.plugin_errors import blaming
from mlir_core.support.source import Source, as_typed, encode_text

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation


def command_line(command: str, description: str, context: Context, *, many_files: bool = False) -> CommandLine:
    """The flags that a `Job` reads."""
    line = CommandLine(command, description, "[FILE] [-o OUT] [flags]")
    if many_files:
        line.usage = f"{line.usage}\n       %(prog)s FILE... --output-dir DIR [--jobs N] [flags]"
        line.add_argument("files", nargs="*", metavar="FILE", help="by default, standard input")
        line.add_argument("--output-dir", metavar="DIR", help="write each input's result to a file in this folder")
        line.add_argument(
            "--jobs", "-j", type=count, metavar="N", help="work on N files at once; by default, one for each core"
        )
    else:
        line.add_argument("file", nargs="?", default=STANDARD_STREAM, metavar="FILE", help="by default, standard input")
    line.add_argument("-o", dest="output", metavar="OUT", help="by default, standard output")
    add_input_flags(line, context)
    line.add_optional_value(
        "--split-input-file",
        DEFAULT_MARKER,
        type=lambda marker: as_typed(marker) or DEFAULT_MARKER,
        metavar="[=MARKER]",
        help=f"process the chunks between '{DEFAULT_MARKER}' markers independently",
    )
    line.add_argument(
        "--output-split-marker",
        type=as_typed,
        metavar="MARKER",
        help="the line between the chunks' outputs",
    )
    line.add_optional_value(
        "--verify-diagnostics",
        "all",
        choices=("all", "only-expected"),
        metavar="[=only-expected]",
        help="succeed if the diagnostics match the input's expected-error {{...}} comments",
    )
    line.add_switch("--verify-roundtrip", "check that the input, written as text and as bytecode, reads back the same")
    add_print_flags(line)
    line.add_argument("--printer", metavar="NAME", help="print in the notation of a plugin's printer")
    line.add_switch("--mlir-disable-threading", "accepted for mlir-opt's sake; there is only one thread")
    add_pass_flags(line, context)
    return line


def refuse_ignored_flags(line: CommandLine, flags: Namespace, context: Context, output_format: str | None) -> None:
    """Refuse the flags of `command_line` that the other flags leave without an effect."""
    if flags.list_passes:
        line.check_stands_alone("--list-passes")
    if flags.output_split_marker is not None and not flags.split_input_file:
        line.error("--output-split-marker has no effect without --split-input-file")
    if output_format:
        details = context.plugins.require("serializers", output_format).details
        followed, output = details.get("print_options", ()), f"the format '{output_format}'"
    elif flags.printer is not None:
        details = context.plugins.require("printers", flags.printer).details
        followed, output = details.get("print_options", PrintOptions._fields), f"the printer '{flags.printer}'"
    else:
        return
    for option, flag in given_print_flags(flags).items():
        if option not in followed and not shows_ir(flags):
            line.error(f"{flag} has no effect on {output}")


def show_passes(context: Context) -> int:
    show("".join(f"{line}\n" for line in list_passes(context)))
    return 0


class Job:
    """One run over one input. The formats name serializers; by default any format is read and text is written."""

    def __init__(
        self, flags: Namespace, context: Context, input_format: str | None = None, output_format: str | None = None
    ) -> None:
        context.allow_unregistered = flags.allow_unregistered_dialect
        self._flags = flags
        self._context = context
        self._input_format = input_format
        self._output_format = output_format
        self._printer = context.plugins.require("printers", flags.printer).load() if flags.printer else None
        self._options = print_options(flags)
        self._passes = PassRun(flags, context, lambda op: op.to_text(resources=op.block is None, **self._options))
        self._failed = False

    def run(self, source: str, target: str | None, name: str | None = None) -> int:
        """Process the file `source`, which locations call `name` if there is one, and return the exit status."""
        target = STANDARD_STREAM if target is None else target
        if self._flags.verify_diagnostics and _are_one_file(source, target):
            raise MLIRError(f"{name or as_typed(source)}: would lose what has an expected error; choose another -o")
        pieces = list(self._pieces(source, name))
        if not self._failed or target == STANDARD_STREAM:
            write_output(target, pieces)
        self._passes.finish()
        return int(self._failed)

    def _pieces(self, source: str, name: str | None) -> Iterator[OutputPiece]:
        needs_all_bytes = self._input_format or self._flags.split_input_file or self._flags.verify_diagnostics
        data, own_name = read_input(source) if needs_all_bytes else read_with(self._context._contents_of, source)
        name = name or own_name
        implicit_module = not self._flags.no_implicit_module
        if isinstance(data, bytes) and (format := self._input_format or self._context.plugins.format_of(data)):
            read = partial(self._context.read, data, name, format=format, implicit_module=implicit_module)
            collector.expect_input(len(data))
            yield from self._process(read, Chunk(""), name)
            return
        text = decode_text(data, name) if isinstance(data, bytes) else data
        del data
        self._refuse_joining_binaries(text, name)
        marker, finished = self._flags.output_split_marker, 0
        for index, chunk in enumerate(split(text, self._flags.split_input_file)):
            if index:
                collector.free_input(finished)
                yield f"{DEFAULT_MARKER if marker is None else marker}\n"
            finished = len(chunk.text)
            collector.expect_input(finished)
            parse = partial(
                self._context.sibling().parse,
                chunk.text,
                name,
                first_line=chunk.first_line,
                first_column=chunk.first_column,
                implicit_module=implicit_module,
            )
            yield from self._process(parse, chunk, name)

    def _refuse_joining_binaries(self, text: str, name: str) -> None:
        """Nothing reads binaries with markers between them. A test of diagnostics does not care for the output."""
        format, marker = self._output_format, self._flags.split_input_file
        is_binary = format and self._context.plugins.require("serializers", format).details.get("magic")
        if is_binary and marker and marker in text and not self._flags.verify_diagnostics:
            raise MLIRError(f"{name}: has several chunks, but a file in the format '{format}' holds only one")

    def _process(self, read: Callable[[], Operation], chunk: Chunk, name: str) -> Sequence[OutputPiece]:
        """The output for one chunk, which is empty if the chunk has an error."""
        diagnostics: list[Diagnostic] = []
        output: Sequence[OutputPiece] = ()
        try:
            with self._context.diagnostics.handler(diagnostics.append):
                op = read()
                if self._flags.verify_roundtrip:
                    from mlir_core.cli.round_trip import verify_round_trip

                    verify_round_trip(op)
                self._passes.run(op)
                output = self._render(op)
        except MLIRError as error:
            diagnostics = list(dict.fromkeys([*diagnostics, *error.diagnostics]))
        if _has_error(diagnostics):
            output = ()
        if self._flags.verify_diagnostics:
            diagnostics = self._mismatches(diagnostics, chunk, name)
        self._failed |= _has_error(diagnostics)
        for diagnostic in diagnostics:
            report(str(diagnostic))
        return output

    def _mismatches(self, diagnostics: list[Diagnostic], chunk: Chunk, name: str) -> list[Diagnostic]:
        from mlir_core.cli.expectations import Expectations

        source = Source(chunk.text, name, chunk.first_line, self._context.core_syntax.file_location, chunk.first_column)
        try:
            expectations = Expectations(source, self._flags.verify_diagnostics == "only-expected")
        except MLIRError as error:
            return error.diagnostics
        return list(expectations.mismatches(diagnostics))

    def _render(self, op: Operation) -> Sequence[OutputPiece]:
        if self._output_format:
            return op.context._serialized(op, self._output_format)
        state = AsmState(op, assume_verified=True, **self._options)
        if self._printer is None:
            # `mlir-opt` ends its output with an empty line, and `mlir-translate` does not.
            return [*state._to_pieces(), "" if self._input_format else "\n"]
        with blaming(self._context, self._printer):
            return [encode_text(self._printer(op, state).removesuffix("\n") + "\n")]


def _are_one_file(source: str, target: str) -> bool:
    is_file = [path != STANDARD_STREAM and os.path.isfile(path) for path in (source, target)]
    return all(is_file) and os.path.samefile(source, target)


def _has_error(diagnostics: list[Diagnostic]) -> bool:
    return any(diagnostic.severity is Severity.ERROR for diagnostic in diagnostics)
