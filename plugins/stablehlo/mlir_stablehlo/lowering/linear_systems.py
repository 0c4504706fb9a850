"""Triangular systems and Cholesky factors, as loops that update one tensor."""

from __future__ import annotations

from collections.abc import Sequence
from math import nan

from mlir_dialects import complex, math
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.numbers import Number, working_type
from mlir_stablehlo.lowering.sizes import as_number, require_equal
from mlir_stablehlo.lowering.tensors import Array, iterate, lowers, tabulated


def _conjugate(number: Number) -> Number:
    return number.apply(complex.ConjOp) if number.kind == "c" else number


@lowers(stablehlo.TriangularSolveOp)
def _triangular_solve(op: stablehlo.TriangularSolveOp, a: Array, b: Array) -> Array:
    """Substitution. A system on the right is the transpose of one on the left."""
    element, size, is_left = working_type(b.element), a.size(a.rank - 1), bool(op.left_side.value)
    is_swapped = (op.transpose_a.value is stablehlo.Transpose.NO_TRANSPOSE) != is_left
    is_conjugated = op.transpose_a.value is stablehlo.Transpose.ADJOINT

    def solve(indices: list[Number], x: Array) -> list[Array]:
        *batch, column, step = indices

        def row(step: Number) -> Number:
            return step if bool(op.lower.value) != is_swapped else size - 1 - step

        def place(step: Number) -> list[Number]:
            return [*batch, row(step), column] if is_left else [*batch, column, row(step)]

        def factor(other: Number) -> Number:
            number = a.at([*batch, *[row(step), row(other)][:: -1 if is_swapped else 1]]).to(element)
            return _conjugate(number) if is_conjugated else number

        def subtract(known: list[Number], rest: Number) -> list[Number]:
            return [rest - factor(*known) * x.at(place(*known))]

        [total] = iterate([step], [x.at(place(step))], subtract)
        return [x.updated(place(step), total if op.unit_diagonal.value else total / factor(step))]

    *batch, rows, columns = b.sizes
    require_equal(op, a.sizes, [*batch, *[rows if is_left else columns] * 2])
    solved: Array = iterate([*batch, columns if is_left else rows, size], [b.to(element)], solve)[0]
    return solved.to(b.element)


@lowers(stablehlo.CholeskyOp)
def _cholesky(op: stablehlo.CholeskyOp, a: Array) -> Array:
    """Row by row. The triangle of a matrix that is not positive definite is NaN."""
    is_lower, sizes = op.lower is not None and bool(op.lower.value), a.sizes
    require_equal(op, sizes[-1:], sizes[-2:-1])

    def place(batch: Sequence[Number], row: Number, column: Number) -> list[Number]:
        return [*batch, row, column] if is_lower else [*batch, column, row]

    def factor_row(indices: list[Number], x: Array) -> Sequence[Array]:
        *batch, row = indices

        def factor(inner: list[Number], x: Array) -> list[Array]:
            [column] = inner

            def subtract(known: list[Number], rest: Number) -> list[Number]:
                return [rest - x.at(place(batch, row, *known)) * _conjugate(x.at(place(batch, column, *known)))]

            [rest] = iterate([column], [x.at(place(batch, row, column))], subtract)
            square = rest.parts()[0]
            root = (square > 0).select(square.apply(math.SqrtOp), nan).to(x.element)
            number = row.equals(column).select(root, rest / x.at([*batch, column, column]))
            return [x.updated(place(batch, row, column), number)]

        return iterate([row + 1], [x], factor)

    [factors] = iterate(sizes[:-1], [a.to(working_type(a.element))], factor_row)

    def element(indices: list[Number]) -> Number:
        *batch, row, column = indices
        last = as_number(sizes[-1] - 1)
        has_failed = factors.at([*batch, last, last]).parts()[0].is_nan()
        number = has_failed.select(nan, factors.at(indices))
        return (row >= column if is_lower else row <= column).select(number, 0).to(a.element)

    return tabulated(sizes, a.element, element)
