"""The builtin locations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Self

from mlir_core import Attribute, AttributePrinter, Location, OptionalParameter, Parameter, TupleOf

__all__ = ["fuse_locations"]

MAX_COORDINATE = (1 << 32) - 1


class UnknownLoc(Location):
    """An unknown location: `loc(unknown)`."""

    opening = "loc"

    def print(self, printer: AttributePrinter) -> None:
        printer.write("unknown")


unknown_location = UnknownLoc()


class FileLineColLoc(Location):
    """A point or a range in a file: `"a.py":1:2`, `"a.py":1:2 to 3:4`. A point ends where it starts."""

    opening = "loc"
    file = Parameter(str)
    line = Parameter(int)
    column = Parameter(int)
    end_line = Parameter(int)
    end_column = Parameter(int)

    def __new__(
        cls, file: str, line: int, column: int = 0, end_line: int | None = None, end_column: int | None = None
    ) -> Self:
        return cls.intern(
            file, line, column, line if end_line is None else end_line, column if end_column is None else end_column
        )

    def verify(self) -> None:
        if not 0 <= self.line | self.column | self.end_line | self.end_column <= MAX_COORDINATE:
            raise ValueError(f"lines and columns must be between 0 and {MAX_COORDINATE}")

    @property
    def position(self) -> tuple[str, int, int] | None:
        return self.file, self.line, self.column

    def print(self, printer: AttributePrinter) -> None:
        printer.print_string(self.file)
        printer.write(f":{self.line}:{self.column}")
        if self.end_line != self.line:
            printer.write(f" to {self.end_line}:{self.end_column}")
        elif self.end_column != self.column:
            printer.write(f" to :{self.end_column}")


class _CompositeLoc(Location):
    """A location made of others. Its position and label are those of the first part that has one."""

    opening = "loc"

    def _parts(self) -> Iterator[Location]:
        return (part for part in self.walk() if isinstance(part, Location))

    @property
    def position(self) -> tuple[str, int, int] | None:
        return next(filter(None, (p.position for p in self._parts() if not isinstance(p, _CompositeLoc))), None)

    @property
    def label(self) -> str | None:
        return next((part.name for part in self._parts() if isinstance(part, NameLoc)), None)


class NameLoc(_CompositeLoc):
    """A name for what is at another location: `"x"("a.py":1:2)`."""

    name = Parameter(str)
    child = Parameter(Location)

    def __new__(cls, name: str, child: Location = unknown_location) -> Self:
        return cls.intern(name, child)

    @classmethod
    def from_python(cls, value: Any) -> Self:
        return cls(value)

    def print(self, printer: AttributePrinter) -> None:
        printer.print_string(self.name)
        if self.child is not unknown_location:
            printer.write("(")
            printer.print_location(self.child)
            printer.write(")")


class CallSiteLoc(_CompositeLoc):
    """A place, and the call that led there: `callsite("f" at "main")`."""

    callee = Parameter(Location)
    caller = Parameter(Location)

    def __new__(cls, callee: Location, caller: Location) -> Self:
        return cls.intern(callee, caller)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("callsite(")
        printer.print_location(self.callee)
        printer.write(" at ")
        printer.print_location(self.caller)
        printer.write(")")


class FusedLoc(_CompositeLoc):
    """Several places at once: `fused<"why">["a", "b"]`. The constructor keeps them as given; see `fuse_locations`."""

    locations = Parameter(TupleOf(Location))
    metadata = OptionalParameter(Attribute)

    def __new__(cls, locations: Iterable[Location], metadata: Attribute | None = None) -> Self:
        return cls.intern(tuple(locations), metadata)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("fused")
        if self.metadata is not None:
            printer.write("<", self.metadata, ">")
        printer.write("[")
        printer.print_list(self.locations, printer.print_location)
        printer.write("]")


def fuse_locations(locations: Iterable[Location], metadata: Attribute | None = None) -> Location:
    """The simplest location that covers all of `locations`.

    Repeats and unknown locations are dropped, and fused locations with the same metadata are flattened.
    """
    parts: dict[Location, None] = {}
    for location in locations:
        if isinstance(location, FusedLoc) and location.metadata is metadata:
            parts.update(dict.fromkeys(location.locations))
        elif location is not unknown_location:
            parts[location] = None
    kept = list(parts) or [unknown_location]
    return kept[0] if len(kept) == 1 and metadata is None else FusedLoc(kept, metadata)
