"""The table of evaluators, and what all of them need to read an op and to check its dynamic sizes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from numpy.typing import NDArray

from mlir_builtin import ShapedType
from mlir_core import Operation
from mlir_core.interfaces import Trap
from mlir_runner import Evaluators, Machine

Tensor: TypeAlias = NDArray[Any]
Function: TypeAlias = Callable[..., Any]
Factory: TypeAlias = Callable[[Any, Machine], Function]

EVALUATORS = Evaluators()


def evaluates(*classes: type, **options: Any) -> Callable[[Factory], Factory]:
    """Like `EVALUATORS.of`. Where NumPy refuses sizes that the verifier could not see, the op traps."""

    def register(make: Factory) -> Factory:
        def checked(op: Operation, machine: Machine) -> Function:
            function = make(op, machine)
            return function if is_static(op) else _trapping(function)

        EVALUATORS.of(*classes, **options)(checked)
        return make

    return register


def _trapping(function: Function) -> Function:
    def evaluate(*operands: Any) -> Any:
        try:
            return function(*operands)
        except ValueError as problem:
            if type(problem) is not ValueError:
                raise
            raise Trap(f"has sizes that do not fit together: {problem}") from None

    return evaluate


def is_static(op: Operation) -> bool:
    return all(type.has_static_shape for type in op.operand_types + op.result_types if isinstance(type, ShapedType))


def require_equal(*shapes: Sequence[int]) -> None:
    if len(set(map(tuple, shapes))) > 1:
        raise Trap(f"needs equal sizes, but has {' and '.join(str(list(shape)) for shape in shapes)}")


def owned(array: Tensor) -> Tensor:
    """An array that may be changed in place: that of a consumed operand if nothing shares it, and else a copy."""
    return array if array.flags.writeable else array.copy()


def read_only(array: Tensor) -> Tensor:
    view = array.view()
    view.setflags(write=False)
    return view
