"""The dialect object, and what its ops share."""

from collections.abc import Mapping
from typing import ClassVar

from mlir_builtin import parse_mixed_indices, print_mixed_indices
from mlir_core import Dialect, Operation, Value

tensor = Dialect("tensor", pure=True)
tensor.directive("Mixed", parse_mixed_indices, print_mixed_indices)


class NamedResultOp(Operation):
    """An op whose result prints under a fixed name."""

    result_name: ClassVar[str]

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: self.result_name}
