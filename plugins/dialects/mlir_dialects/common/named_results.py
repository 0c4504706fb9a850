"""Ops whose results print under names, such as `%cast`, and not under numbers."""

from collections.abc import Mapping
from typing import ClassVar

from mlir_core import Operation, Value

__all__ = ["NamedResultOp"]


class NamedResultOp(Operation):
    """An op whose one result prints under its mnemonic, or under `result_name` if that is set."""

    result_name: ClassVar[str] = ""

    def result_names(self) -> Mapping[Value, str]:
        return {self.results[0]: self.result_name or self.name.partition(".")[2]}
