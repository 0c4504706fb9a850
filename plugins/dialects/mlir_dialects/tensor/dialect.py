"""The dialect object, and what its ops share."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from mlir_builtin import DYNAMIC, RankedTensorType, parse_mixed_indices, print_mixed_indices
from mlir_core import Dialect, Operation, Value, counted

tensor = Dialect("tensor")
tensor.directive("Mixed", parse_mixed_indices, print_mixed_indices)


class NamedResultOp(Operation):
    """An op whose result prints under a fixed name."""

    result_name: ClassVar[str]

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: self.result_name}


def static_shape(sizes: Sequence[Value | int]) -> list[int]:
    """The shape of a tensor with these sizes."""
    return [DYNAMIC if isinstance(size, Value) else size for size in sizes]


def dynamic_sizes_of(sizes: Sequence[Value | int]) -> list[Value]:
    return [size for size in sizes if isinstance(size, Value)]


def check_dynamic_sizes(op: Operation, sizes: Sequence[Value], type: RankedTensorType) -> None:
    """Raise an error at `op` unless there is one size for each `?` in `type`."""
    if len(sizes) != (wanted := type.shape.count(DYNAMIC)):
        raise op.error(f"needs {counted(wanted, 'dynamic size')} for {type}, but has {len(sizes)}")
