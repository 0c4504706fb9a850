"""What the kernel's classes offer but leave to the core plugin. A module with these functions fits each protocol."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, BinaryIO, Protocol

if TYPE_CHECKING:
    from mlir_core import Context, MLIRError, Operation, PassListener, SymbolTables
    from mlir_core.interfaces import SymbolUseAnalysis
    from mlir_core.rewrite import Step
    from mlir_core.support import ResourceSections


class PipelineSyntax(Protocol):
    def parse_pipeline(self, context: Context, text: str) -> list[Step]:
        """The steps that the text of a pass pipeline stands for."""

    def parse_pass(self, context: Context, name: str, options: str) -> list[Step]:
        """The steps of one pass or named pipeline, with the options that follow its flag."""

    def describe_options(self, context: Context, name: str) -> dict[str, str]:
        """What each option of a pass or named pipeline takes."""


class PipelineRunning(Protocol):
    def run_pipeline(
        self, steps: list[Step], op: Operation, listeners: Sequence[PassListener], *, verify: bool, verify_each: bool
    ) -> None:
        """Run `steps` on a valid `op`. It may `verify` the result, and then also that of each pass."""


class SectionHandling(Protocol):
    def read_sections(
        self, op: Operation, sections: ResourceSections, refuse: Callable[[str, str], MLIRError] | None = None
    ) -> None:
        """Hand plugins their `external_resources` once `op` is read. `refuse(section, message)` locates an error."""

    def sections_to_write(self, op: Operation) -> ResourceSections:
        """`Document.sections_to_write`."""


class Display(Protocol):
    def summarize(self, op: Operation) -> str:
        """`repr(op)`: one short line, also for an op that is huge or invalid."""

    def highlight(self, op: Operation) -> str:
        """The HTML that a notebook shows for `op`."""


class Pickling(Protocol):
    def reduce_op(self, root: Operation) -> tuple[Any, ...]:
        """What `pickle` stores for `root`."""

    def deep_copy_op(self, root: Operation, memo: dict[int, Any]) -> Any:
        """`copy.deepcopy(root)`."""


class Advice(Protocol):
    def unknown_op_message(self, context: Context, name: str, default_dialect: str = "") -> str:
        """Says that there is no op of this name, and how to go on."""

    def unknown_dialect_message(self, context: Context, name: str, user: str) -> str:
        """`Context.unknown_dialect_message`."""

    def explain_former_spellings(self, context: Context, error: MLIRError) -> None:
        """Add to an error from reading what has become of the older spellings near it."""


class LateDialects(Protocol):
    def is_late(self, context: Context, name: str) -> bool:
        """Whether a dialect came after users had begun to store files in which it was unregistered."""

    def read_as_stored(
        self, context: Context, error: MLIRError, read: Callable[[Context], Operation], text: str | None
    ) -> Operation | None:
        """After `read(context)` failed, the IR if it is such a file. `text` is given if it may lack a top-level op."""


class LongFiles(Protocol):
    def read_rest(self, head: bytes, stream: BinaryIO, is_text: bool) -> bytes | str:
        """The contents of a file whose `head` has been read. Text with a `parse_abridged` method lacks its weights."""


class CoreServices(Protocol):
    """The parts are apart so that each can be imported on first use."""

    pipelines: PipelineSyntax
    running: PipelineRunning
    sections: SectionHandling
    display: Display
    pickling: Pickling
    symbol_uses: Callable[[SymbolTables], SymbolUseAnalysis]
    advice: Advice
    late_dialects: LateDialects
    long_files: LongFiles
