"""Errors, warnings and remarks, and the engine that routes them to handlers."""

from __future__ import annotations

import enum
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, Self

from mlir_core.support.source import Source

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Location

_EXCERPT_REACH = 100
_MESSAGE_LENGTH = 10_000


class Severity(enum.Enum):
    """How much a diagnostic matters."""

    ERROR = "error"
    WARNING = "warning"
    REMARK = "remark"
    NOTE = "note"


class Diagnostic:
    """A message about a place in the IR, with notes that explain it."""

    __slots__ = ("location", "message", "notes", "severity", "source")

    def __init__(
        self,
        message: str,
        location: Location | None = None,
        severity: Severity = Severity.ERROR,
        source: Source | None = None,
    ) -> None:
        self.message = shortened(message, _MESSAGE_LENGTH)
        self.location = location
        self.severity = severity
        self.source = source
        self.notes: list[Diagnostic] = []

    def note(self, message: str, location: Location | None = None) -> Self:
        """Attach a note, by default at the same place."""
        self.notes.append(Diagnostic(message, location or self.location, Severity.NOTE, self.source))
        return self

    @property
    def position(self) -> tuple[str, int, int] | None:
        """File, line and column, if the location has them."""
        return None if self.location is None else self.location.position

    def _excerpt(self) -> list[str]:
        if self.source is None or (position := self.position) is None or position[0] != self.source.name:
            return []
        before, after = self.source.around(position[1], position[2], _EXCERPT_REACH + 1)
        if not (before or after):
            return []
        if len(before) > _EXCERPT_REACH:
            before = "..." + before[-_EXCERPT_REACH:]
        if len(after) > _EXCERPT_REACH:
            after = after[:_EXCERPT_REACH] + "..."
        return [(before + after).expandtabs(), " " * len(before.expandtabs()) + "^"]

    def _heading(self) -> str:
        place = "" if self.position is None else "{}:{}:{}: ".format(*self.position)
        return f"{place}{self.severity.value}: {self.message}"

    def __str__(self) -> str:
        lines = [self._heading(), *self._excerpt()]
        for note in self.notes:
            lines.append(note._heading())
            if note.position != self.position:
                lines += note._excerpt()
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Diagnostic {self._heading()}>"


class MLIRError(Exception):
    """Input or IR that is invalid. Its text is what the command line would show."""

    op: Operation | None = None
    """The op that the first diagnostic is about, if it is about one."""

    def __init__(self, diagnostic: Diagnostic | str, *others: Diagnostic) -> None:
        self.diagnostics = [Diagnostic(diagnostic) if isinstance(diagnostic, str) else diagnostic, *others]

    def note(self, message: str, location: Location | None = None) -> Self:
        """Attach a note to the latest diagnostic: `raise op.error("...").note("...", other.location)`."""
        self.diagnostics[-1].note(message, location)
        return self

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(self.diagnostics)


class EditError(ValueError):
    """An edit that would corrupt the IR, or a use of erased IR. Nothing was changed."""


class DeclarationError(TypeError):
    """A mistake in how a dialect, op, type or attribute is declared."""


class PluginError(MLIRError):
    """Plugins that cannot work together, or one that failed."""


Handler = Callable[[Diagnostic], bool | None]


_handlers: ContextVar[tuple[tuple[DiagnosticEngine, Handler], ...]] = ContextVar("handlers", default=())
_withheld: ContextVar[bool] = ContextVar("withheld", default=False)


class DiagnosticEngine:
    """Offers each diagnostic to a stack of handlers, newest first. Each thread has its own stack."""

    @contextmanager
    def handler(self, handle: Handler) -> Iterator[None]:
        """Send diagnostics to `handle` inside the `with` block. It returns `False` to pass one on."""
        outer = _handlers.set(((self, handle), *_handlers.get()))
        try:
            yield
        finally:
            _handlers.reset(outer)

    def emit(self, diagnostic: Diagnostic) -> None:
        """Report a diagnostic. It goes to standard error if no handler takes it."""
        if not self._offer(diagnostic):
            print(diagnostic, file=sys.stderr)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show the handlers an `MLIRError` that leaves the `with` block. The error goes on, and is shown only once."""
        try:
            yield
        except MLIRError as error:
            if not error.__dict__.get("_reported") and not _withheld.get():
                error.__dict__["_reported"] = True
                for diagnostic in error.diagnostics:
                    self._offer(diagnostic)
            raise

    @contextmanager
    def withholding(self) -> Iterator[None]:
        """Switch `reporting` off inside the `with` block, for a caller that may amend an error or get past it."""
        outer = _withheld.set(True)
        try:
            yield
        finally:
            _withheld.reset(outer)

    def _offer(self, diagnostic: Diagnostic) -> bool:
        return any(handle(diagnostic) is not False for engine, handle in _handlers.get() if engine is self)


def suggestion(word: str, candidates: Iterable[str]) -> str:
    """`; did you mean 'x'?` for the nearest candidate, or nothing if none is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word[:200], sorted(candidates), n=1, cutoff=0.7)
    return f"; did you mean '{nearest[0]}'?" if nearest else ""


def shortened(text: str, length: int = 120) -> str:
    """`text`, without its middle if it is longer than `length`."""
    return text if len(text) <= length else f"{text[: length // 2]} ... {text[-length // 2 :]}"


def counted(count: int, noun: str) -> str:
    """`1 operand`, `2 operands`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
