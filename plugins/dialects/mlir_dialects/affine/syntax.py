"""The two ways to write an applied map: `#map(%i)[%n]`, and with the operands in place, `[%i + symbol(%n)]`."""

from collections.abc import Sequence
from functools import lru_cache

from mlir_builtin import (
    AffineDimExpr,
    AffineExpr,
    AffineMap,
    AffineMapAttr,
    AffineSymbolExpr,
    AffineVariableExpr,
    IntegerSet,
    index,
)
from mlir_builtin.affine import parse_affine_expr, spell_affine_expr
from mlir_core import Parser, Printer, Value
from mlir_core.asm import OperandName
from mlir_core.support import counted
from mlir_dialects.affine.dialect import affine


def _parse_input_names(parser: Parser, space: AffineMap | IntegerSet | None) -> list[OperandName]:
    """`(%i, %j)[%n]`. Without a map or set, the names may be divided between the brackets in any way."""
    dimensions = parser.parse_operands("(")
    symbols = parser.parse_operands("[") if parser.peek("[") else []
    if space is not None:
        for noun, given, count in (("dimension", dimensions, space.dim_count), ("symbol", symbols, space.symbol_count)):
            if len(given) != count:
                raise parser.error(f"{space} takes {counted(count, noun)}, but got {len(given)}", parser.op_position)
    return dimensions + symbols


def parse_inputs(parser: Parser, space: AffineMap | IntegerSet) -> list[Value]:
    """`(%i, %j)[%n]`: the dimensions and symbols of a map or set."""
    return parser.resolve_all(_parse_input_names(parser, space), index)


def print_inputs(printer: Printer, space: AffineMap | IntegerSet, operands: Sequence[Value]) -> None:
    """`(%i, %j)[%n]`."""
    printer.write("(", operands[: space.dim_count], ")")
    if symbols := operands[space.dim_count :]:
        printer.write("[", symbols, "]")


class InlineInputs:
    """Reads expressions over values. Each value becomes one input, of the kind that its first mention gives it."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        self.variables: dict[Value, AffineVariableExpr] = {}
        self.dimensions: list[OperandName] = []
        self.symbols: list[OperandName] = []

    def parse_expr(self) -> AffineExpr:
        return parse_affine_expr(self._parser, self._parse_variable)

    def parse_map(self, bracket: str) -> AffineMap:
        results = self._parser.parse_list(self.parse_expr, bracket)
        return AffineMap(len(self.dimensions), len(self.symbols), results)

    def _parse_variable(self) -> AffineExpr | None:
        parser = self._parser
        if name := parser.parse_optional_operand():
            return self._variable(name, AffineDimExpr, self.dimensions)
        if not parser.accept("symbol"):
            return None
        parser.expect("(")
        name = parser.parse_operand()
        parser.expect(")")
        return self._variable(name, AffineSymbolExpr, self.symbols)

    def _variable(self, name: OperandName, kind: type[AffineVariableExpr], names: list[OperandName]) -> AffineExpr:
        # Compare values, not names: `%a#0` is `%a`, and `%a#1` is not.
        value = self._parser.resolve(name, index)
        if value not in self.variables:
            self.variables[value] = kind(len(names))
            names.append(name)
        return self.variables[value]


@lru_cache(maxsize=1024)
def _pieces(map: AffineMap) -> tuple[str | int, ...]:
    """The text of a map's results, with the position of an operand in place of each input."""

    def hole(variable: AffineVariableExpr) -> str:
        return f"symbol(%{map.dim_count + variable.position}%)" if variable.is_symbolic else f"%{variable.position}%"

    text = ", ".join([spell_affine_expr(result, hole) for result in map.results])
    return tuple([int(piece) if at % 2 else piece for at, piece in enumerate(text.split("%"))])


@lru_cache(maxsize=1024)
def shows_all_inputs(map: AffineMap) -> bool:
    """Whether `print_inline` leaves out none of the operands of `map`."""
    return len({*_pieces(map)[1::2]}) == map.input_count


def print_inline(printer: Printer, map: AffineMap, operands: Sequence[Value], before: str, after: str) -> None:
    """`%i + symbol(%n), 4`, between two texts."""
    printer.write(before, *[piece if isinstance(piece, str) else operands[piece] for piece in _pieces(map)], after)


def parse_subscripts(parser: Parser) -> tuple[list[OperandName], AffineMapAttr]:
    """`[%i + symbol(%n), 4]`."""
    inputs = InlineInputs(parser)
    map = inputs.parse_map("[")
    return inputs.dimensions + inputs.symbols, AffineMapAttr(map)


def print_subscripts(printer: Printer, indices: Sequence[Value], map: AffineMapAttr) -> None:
    """`[%i + symbol(%n), 4]`."""
    print_inline(printer, map.value, indices, "[", "]")


def _print_map_inputs(printer: Printer, map: AffineMapAttr, operands: Sequence[Value]) -> None:
    print_inputs(printer, map.value, operands)


affine.directive("Subscripts", parse_subscripts, print_subscripts)
affine.directive("Inputs", lambda parser, map: _parse_input_names(parser, map.value), _print_map_inputs)
# LLVM does not check how `min` and `max` divide their operands.
affine.directive("AnyInputs", lambda parser, map: _parse_input_names(parser, None), _print_map_inputs)
