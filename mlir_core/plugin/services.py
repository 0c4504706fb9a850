"""What the kernel's classes offer but leave to the core plugin. A module with these functions fits each protocol."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from mlir_core import Context, MLIRError, Operation, SymbolTables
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


class CoreServices(Protocol):
    """The parts are apart so that each can be imported on first use."""

    pipelines: PipelineSyntax
    sections: SectionHandling
    display: Display
    pickling: Pickling
    symbol_uses: Callable[[SymbolTables], SymbolUseAnalysis]
