"""Meshes of devices, and how tensors are laid out over them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from typing import Self

from mlir_builtin import SymbolRefAttr, TupleType
from mlir_core import (
    Attribute,
    AttributeParser,
    AttributePrinter,
    Dialect,
    Operation,
    OptionalParameter,
    Parameter,
    TupleOf,
)
from mlir_core.support import Uniqued, counted

# Sharding rules, and whatever a later Shardy adds, are kept as written.


class _SdyDialect(Dialect):
    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        # An op without results may have one sharding, to choose the device that runs it.
        if name == "sdy.sharding" and isinstance(value, ShardingPerValueAttr):
            found, results = len(value.shardings), op.results
            is_packed = any(isinstance(result.type, TupleType) for result in results)
            if found != len(results) and not (is_packed or (found, len(results)) == (1, 0)):
                raise op.error(f"needs {counted(len(results), 'sharding')} in '{name}', but has {found}")


sdy = _SdyDialect("sdy", allows_unknown_ops=True, allows_unknown_types=True, pure=True)

_PRIORITY = re.compile(r"p(\d{1,18})\b")


class MeshAxis(Uniqued):
    """A dimension of a mesh: `"x"=4`."""

    name = Parameter(str)
    size = Parameter(int)


class AxisRef(Uniqued):
    """An axis of a mesh, `"x"`, or the factor `size` of it that follows the factor `pre_size`, `"x":(2)4`."""

    name = Parameter(str)
    pre_size = OptionalParameter(int)
    size = OptionalParameter(int)


class DimensionSharding(Uniqued):
    """The axes that split one dimension of a tensor. More may be added to an open one: `{"x", ?}p1`."""

    axes = Parameter(TupleOf(AxisRef))
    is_open = Parameter(bool, default=False)
    priority = OptionalParameter(int)


class AxisMove(Uniqued):
    """Axes that go from one dimension of a tensor to another: `{"x"}: 0->1`."""

    axes = Parameter(TupleOf(AxisRef))
    source = Parameter(int)
    target = Parameter(int)


def _parse_axis(parser: AttributeParser) -> AxisRef:
    name = parser.parse_string()
    if not parser.accept(":"):
        return AxisRef(name)
    parser.expect("(")
    pre_size = parser.parse_integer()
    parser.expect(")")
    return AxisRef(name, pre_size, parser.parse_integer())


def _parse_axes(parser: AttributeParser) -> list[AxisRef]:
    return parser.parse_list(lambda: _parse_axis(parser), "{")


def _print_axes(printer: AttributePrinter, axes: tuple[AxisRef, ...], is_open: bool = False) -> None:
    def print_axis(axis: AxisRef) -> None:
        printer.print_string(axis.name)
        if axis.size is not None:
            printer.write(":(", axis.pre_size, ")", axis.size)

    printer.write("{")
    printer.print_list(axes, print_axis)
    if is_open:
        printer.write(", ?" if axes else "?")
    printer.write("}")


def _parse_dimension(parser: AttributeParser) -> DimensionSharding:
    start = parser.position
    entries = parser.parse_list(lambda: None if parser.accept("?") else _parse_axis(parser), "{")
    if None in entries[:-1]:
        raise parser.error("'?' must come after all the axes of a dimension", start)
    priority = parser.match(_PRIORITY)
    axes = [axis for axis in entries if axis is not None]
    return DimensionSharding(axes, None in entries, int(priority[1]) if priority else None)


def _accept_clause(parser: AttributeParser, keyword: str) -> bool:
    """Consume `, keyword=` if it comes next."""
    start = parser.position
    if parser.accept(",") and parser.accept(keyword):
        parser.expect("=")
        return True
    parser.seek(start)
    return False


@sdy.attribute("mesh")
class MeshAttr(Attribute):
    """A grid of devices with named axes. Without `device_ids`, the devices stand in their own order."""

    opening = "<"
    axes = Parameter(TupleOf(MeshAxis))
    device_ids = Parameter(TupleOf(int), default=())

    def verify(self) -> None:
        if len({axis.name for axis in self.axes}) != len(self.axes):
            raise ValueError("the axes of a mesh need different names")
        if any(axis.size < 1 for axis in self.axes):
            raise ValueError("each axis of a mesh needs a size of at least 1")
        count = math.prod(axis.size for axis in self.axes)
        if self.device_ids and len(self.device_ids) != count:
            raise ValueError(f"this mesh needs one id for each of its {count} devices, but has {len(self.device_ids)}")

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        def parse_axis() -> MeshAxis:
            name = parser.parse_string()
            parser.expect("=")
            return MeshAxis(name, parser.parse_integer())

        parser.expect("<")
        axes = parser.parse_list(parse_axis, "[")
        device_ids = parser.parse_list(parser.parse_integer, "[") if _accept_clause(parser, "device_ids") else []
        parser.expect(">")
        return cls(axes, device_ids)

    def print(self, printer: AttributePrinter) -> None:
        def print_axis(axis: MeshAxis) -> None:
            printer.print_string(axis.name)
            printer.write("=", axis.size)

        printer.write("<[")
        printer.print_list(self.axes, print_axis)
        if self.device_ids:
            printer.write("], device_ids=[", self.device_ids)
        printer.write("]>")


@sdy.attribute("sharding")
class ShardingAttr(Attribute):
    """How one tensor is laid out over a mesh, which is given in place or by its symbol."""

    opening = "<"
    mesh = Parameter(Attribute)
    dimensions = Parameter(TupleOf(DimensionSharding))
    replicated = Parameter(TupleOf(AxisRef), default=())
    unreduced = Parameter(TupleOf(AxisRef), default=())

    def verify(self) -> None:
        if not isinstance(self.mesh, MeshAttr | SymbolRefAttr):
            raise ValueError(f"a sharding needs a mesh or its symbol, but has {self.mesh}")

    @property
    def axes(self) -> list[AxisRef]:
        """Every axis that it mentions."""
        return [*(axis for each in self.dimensions for axis in each.axes), *self.replicated, *self.unreduced]

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        mesh = parser.parse_stripped(MeshAttr) if parser.accept("mesh") else SymbolRefAttr(parser.parse_symbol_name())
        parser.expect(",")
        dimensions = parser.parse_list(lambda: _parse_dimension(parser), "[")
        replicated = _parse_axes(parser) if _accept_clause(parser, "replicated") else []
        unreduced = _parse_axes(parser) if _accept_clause(parser, "unreduced") else []
        parser.expect(">")
        return cls(mesh, dimensions, replicated, unreduced)

    def print(self, printer: AttributePrinter) -> None:
        def print_dimension(dimension: DimensionSharding) -> None:
            _print_axes(printer, dimension.axes, dimension.is_open)
            if dimension.priority is not None:
                printer.write("p", dimension.priority)

        printer.write("<mesh" if isinstance(self.mesh, MeshAttr) else "<")
        if isinstance(self.mesh, MeshAttr):
            printer.print_stripped(self.mesh)
        else:
            printer.write(self.mesh)
        printer.write(", [")
        printer.print_list(self.dimensions, print_dimension)
        printer.write("]")
        for keyword, axes in ("replicated", self.replicated), ("unreduced", self.unreduced):
            if axes:
                printer.write(f", {keyword}=")
                _print_axes(printer, axes)
        printer.write(">")


def parse_shardings(parser: AttributeParser) -> list[ShardingAttr]:
    return parser.parse_list(lambda: parser.parse_stripped(ShardingAttr), "[")


def print_shardings(printer: AttributePrinter, shardings: Iterable[ShardingAttr]) -> None:
    printer.write("[")
    printer.print_list(shardings, printer.print_stripped)
    printer.write("]")


sdy.directive("Shardings", parse_shardings, print_shardings)
sdy.directive("Axes", _parse_axes, _print_axes)


@sdy.attribute("sharding_per_value")
class ShardingPerValueAttr(Attribute):
    """A sharding for each of an op's operands, or for each of its results."""

    shardings = Parameter(TupleOf(ShardingAttr))
    syntax = "`<` custom<Shardings>($shardings) `>`"


@sdy.attribute("manual_axes")
class ManualAxesAttr(Attribute):
    """The names of the axes along which a computation is written for one device."""

    names = Parameter(TupleOf(str))

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        return cls(parser.parse_list(parser.parse_string, "{"))

    def print(self, printer: AttributePrinter) -> None:
        _print_axes(printer, tuple(map(AxisRef, self.names)))


@sdy.attribute("axis_ref_list")
class AxesAttr(Attribute):
    """Some axes of a mesh."""

    axes = Parameter(TupleOf(AxisRef))
    syntax = "`` custom<Axes>($axes)"


@sdy.attribute("list_of_axis_ref_lists")
class AxesPerDimensionAttr(Attribute):
    """Some axes of a mesh for each dimension of a tensor."""

    dimensions = Parameter(TupleOf(AxesAttr))

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        return cls(parser.parse_list(lambda: parser.parse_stripped(AxesAttr), "["))

    def print(self, printer: AttributePrinter) -> None:
        printer.write("[")
        printer.print_list(self.dimensions, printer.print_stripped)
        printer.write("]")


@sdy.attribute("all_to_all_param_list")
class AxisMovesAttr(Attribute):
    """The axes that an `all_to_all` moves."""

    moves = Parameter(TupleOf(AxisMove))

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        def parse_move() -> AxisMove:
            axes = _parse_axes(parser)
            parser.expect(":")
            source = parser.parse_integer()
            parser.expect("->")
            return AxisMove(axes, source, parser.parse_integer())

        return cls(parser.parse_list(parse_move, "["))

    def print(self, printer: AttributePrinter) -> None:
        def print_move(move: AxisMove) -> None:
            _print_axes(printer, move.axes)
            printer.write(": ", move.source, "->", move.target)

        printer.write("[")
        printer.print_list(self.moves, print_move)
        printer.write("]")
