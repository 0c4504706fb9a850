"""Ops that merge neighbouring dimensions, or split one into several."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import DenseI64Array, RankedTensorOf, RankedTensorType, index
from mlir_builtin.mixed_indices import check_mixed_indices, join_mixed_indices, split_mixed_indices
from mlir_builtin.reassociation import Reassociation, check_reassociation, collapse_sizes, reassociation_groups
from mlir_core import (
    ConditionallySpeculatable,
    Folded,
    NoMemoryEffect,
    Operand,
    Property,
    Pure,
    Result,
    Value,
    VariadicOperand,
)
from mlir_dialects.common.mixed_sizes import static_entries
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.common.regrouping_rewrites import before_idle_regrouping
from mlir_dialects.common.shaped_rewrites import producer
from mlir_dialects.tensor.constants import rearranged
from mlir_dialects.tensor.dialect import tensor


class _Regrouping(NamedResultOp):
    source = Operand(RankedTensorOf())
    reassociation = Property(Reassociation)
    result = Result(RankedTensorOf())

    @property
    def groups(self) -> list[list[int]]:
        """For each dimension of the collapsed tensor, those that it has in the expanded one."""
        return reassociation_groups(self.reassociation)

    def _check_types(self, expanded: RankedTensorType, collapsed: RankedTensorType) -> None:
        groups = self.groups
        if not all(groups):
            raise self.error("cannot have an empty group of dimensions")
        if groups or collapsed.rank:  # LLVM lets a tensor of rank 0 go with any shape.
            check_reassociation(self, groups, expanded.shape, collapsed.shape)
        if expanded.element_type is not collapsed.element_type:
            raise self.error(f"keeps the element type, so it cannot turn {self.source.type} into {self.result.type}")

    def fold(self) -> Folded:
        original = before_idle_regrouping(self, producer(self.source, _Regrouping))
        return original or rearranged(self.source, self.result.type, keeps_order=True)


@tensor.op("collapse_shape")
class CollapseShapeOp(_Regrouping):
    """Merge each group of dimensions into one."""

    traits = (Pure,)
    syntax = "$source $reassociation attr-dict `:` type($source) `into` type($result)"
    result_name = "collapsed"

    def __init__(self, source: Value[RankedTensorType], groups: Sequence[Sequence[int]], **options: Any) -> None:
        if "result" not in options:
            options["result"] = source.type.clone(collapse_sizes(source.type.shape, groups))
        super().__init__(source, groups, **options)

    def check(self) -> None:
        self._check_types(self.source.type, self.result.type)


@tensor.op("expand_shape")
class ExpandShapeOp(_Regrouping, ConditionallySpeculatable):
    """Split each dimension into a group. `output_shape` gives the new sizes."""

    dynamic_output_shape = VariadicOperand(index)
    static_output_shape = Property(DenseI64Array)
    traits = (NoMemoryEffect,)
    syntax = """
        $source $reassociation `output_shape` custom<Mixed>($dynamic_output_shape, $static_output_shape)
        attr-dict `:` type($source) `into` type($result)
    """
    result_name = "expanded"

    def __init__(
        self,
        source: Value[RankedTensorType],
        groups: Sequence[Sequence[int]],
        output_shape: Sequence[Value | int],
        **options: Any,
    ) -> None:
        options.setdefault("result", source.type.clone(static_entries(output_shape)))
        super().__init__(source, groups, *split_mixed_indices(output_shape), **options)

    @property
    def output_shape(self) -> list[Value | int]:
        return join_mixed_indices(self.dynamic_output_shape, self.static_output_shape)

    def is_speculatable(self) -> bool:
        return self.output_shape == list(self.result.type.shape)

    def check(self) -> None:
        type = self.result.type
        check_mixed_indices(self, "output size", self.dynamic_output_shape, self.static_output_shape, type.rank)
        self._check_types(type, self.source.type)
