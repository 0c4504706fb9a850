"""Ops that make a new tensor from sizes, scalars, a region or other tensors."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import DYNAMIC, DenseI64Array, Flag, I64Attr, RankedTensorOf, RankedTensorType, element_type_of, index
from mlir_builtin.mixed_indices import check_mixed_indices, join_mixed_indices, split_mixed_indices
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import (
    Attribute,
    Block,
    Body,
    ConditionallySpeculatable,
    Folded,
    HasParent,
    ImplicitTerminator,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Pure,
    RecursiveEffects,
    RecursivelySpeculatable,
    Result,
    ReturnLike,
    Type,
    Value,
    VariadicOperand,
    effects_of,
)
from mlir_core.support import counted
from mlir_dialects.common.interfaces import HasDynamicSizes
from mlir_dialects.common.mixed_sizes import (
    are_surely_sizes,
    check_dynamic_sizes,
    dynamic_entries,
    static_entries,
    with_constants,
)
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.tensor.constants import gathered
from mlir_dialects.tensor.dialect import asserts_nothing, tensor


def _total(sizes: Sequence[int]) -> int:
    return DYNAMIC if DYNAMIC in sizes else sum(sizes)


@tensor.op("empty")
class EmptyOp(Operation, ConditionallySpeculatable, HasDynamicSizes):
    """A tensor that has a shape, but no particular contents."""

    dynamic_sizes = VariadicOperand(index)
    result = Result(RankedTensorOf())
    traits = (NoMemoryEffect,)
    syntax = "`(` $dynamic_sizes `)` attr-dict `:` type($result)"

    def __init__(
        self, sizes: Sequence[Value | int], element_type: Type, encoding: Attribute | None = None, **options: Any
    ) -> None:
        type = RankedTensorType(static_entries(sizes), element_type, encoding)
        super().__init__(dynamic_entries(sizes), result=type, **options)

    def is_speculatable(self) -> bool:
        return are_surely_sizes(self.dynamic_sizes)

    def check(self) -> None:
        check_dynamic_sizes(self, self.result.type, len(self.dynamic_sizes))

    @property
    def dynamic_result_sizes(self) -> Sequence[Value]:
        return self.dynamic_sizes


@tensor.op("splat")
class SplatOp(NamedResultOp, ConditionallySpeculatable):
    """A tensor with one value everywhere."""

    input = Operand(derived=("result", element_type_of))
    dynamic_sizes = VariadicOperand(index)
    result = Result(RankedTensorOf())
    traits = (NoMemoryEffect,)
    syntax = "$input (`[` $dynamic_sizes^ `]`)? attr-dict `:` type($result)"
    result_name = "splat"

    def __init__(self, input: Value, sizes: Sequence[Value | int], **options: Any) -> None:
        options.setdefault("result", RankedTensorType(static_entries(sizes), input.type))
        super().__init__(input, dynamic_entries(sizes), **options)

    def is_speculatable(self) -> bool:
        return are_surely_sizes(self.dynamic_sizes)

    def check(self) -> None:
        check_dynamic_sizes(self, self.result.type, len(self.dynamic_sizes))

    def fold(self) -> Folded:
        return gathered([self.input], self.result.type)


@tensor.op("from_elements")
class FromElementsOp(NamedResultOp):
    """A tensor of the given values, in row-major order. It has one dimension, unless `result=` says otherwise."""

    elements = VariadicOperand(derived=("result", element_type_of))
    result = Result(RankedTensorOf(static=True))
    traits = (Pure,)
    syntax = "$elements attr-dict `:` type($result)"
    result_name = "from_elements"

    def __init__(self, elements: Sequence[Value], **options: Any) -> None:
        if elements:
            options.setdefault("result", RankedTensorType([len(elements)], elements[0].type))
        super().__init__(elements, **options)

    def check(self) -> None:
        type = self.result.type
        if len(self.elements) != type.element_count:
            raise self.error(f"needs {counted(type.element_count, 'element')} for {type}, but has {len(self.elements)}")

    def fold(self) -> Folded:
        return gathered(self.elements, self.result.type)


@tensor.op("concat")
class ConcatOp(NamedResultOp, ConditionallySpeculatable):
    """Join tensors end to end along the dimension `dim`."""

    dim = Property(I64Attr)
    inputs = VariadicOperand(RankedTensorOf())
    result = Result(RankedTensorOf())
    traits = (NoMemoryEffect,)
    syntax = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)"
    result_name = "concat"

    def is_speculatable(self) -> bool:
        shared = [size for input in self.inputs for dim, size in enumerate(input.type.shape) if dim != self.dim.value]
        return DYNAMIC not in shared and asserts_nothing(self.infer_result_types()[0], self.result.type)

    def infer_result_types(self) -> Sequence[Type]:
        types, dim = [input.type for input in self.inputs], self.dim.value
        if not types:
            raise self.error("needs at least one input")
        first = types[0]
        for type in types:
            if type.rank != first.rank or type.element_type is not first.element_type:
                raise self.error(f"needs inputs of one rank and element type, but has both {first} and {type}")
        if not 0 <= dim < first.rank:
            raise self.error(f"cannot join along dimension {dim}, as its inputs have rank {first.rank}")
        shape = []
        for position, sizes in enumerate(zip(*(type.shape for type in types), strict=True)):
            if position != dim and len(set(sizes) - {DYNAMIC}) > 1:
                raise self.error(f"joins along dimension {dim}, so its inputs must agree in dimension {position}")
            shape.append(_total(sizes) if position == dim else max(sizes))
        try:
            return [RankedTensorType(shape, first.element_type)]
        except ValueError as error:
            raise self.error(f"cannot join its inputs: {error}") from None

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        type = self.result.type
        return element_type_of(inferred[0]) is type.element_type and shapes_are_compatible(inferred[0], type)

    def fold(self) -> Folded:
        return self.inputs[0] if self.operand_types == self.result_types else None


@tensor.op("yield")
class YieldOp(Operation):
    """End a region, and give the element that it computed."""

    value = Operand()
    traits = (Pure, ReturnLike, HasParent("tensor.generate", "tensor.pad"))
    syntax = "$value attr-dict `:` type($value)"


# A region that lacks its terminator gets one without a value, which the verifier then points out.
_EndsInYield = ImplicitTerminator("tensor.yield", YieldOp.create)


class _ComputesElements(NamedResultOp):
    """The body takes the indices of an element of the result, and yields that element."""

    body = Body(blocks=1)
    result = Result(RankedTensorOf())

    def check_regions(self) -> None:
        type, block = self.result.type, self.body.entry
        if block.argument_types != (index,) * type.rank:
            raise self.error(f"needs a body that takes {counted(type.rank, 'argument')} of type index")
        if (yielded := block[-1].operands[0].type) is not type.element_type:
            raise self.error(f"must yield its element type {type.element_type}, but yields {yielded}")


@tensor.op("generate")
class GenerateOp(_ComputesElements, HasDynamicSizes):
    """A tensor whose elements the body computes from their indices. The constructor leaves the body's block empty."""

    dynamic_sizes = VariadicOperand(index)
    traits = (RecursiveEffects, _EndsInYield)
    syntax = "$dynamic_sizes $body attr-dict `:` type($result)"
    result_name = "generated"

    def __init__(self, sizes: Sequence[Value | int], element_type: Type, **options: Any) -> None:
        options.setdefault("result", RankedTensorType(static_entries(sizes), element_type))
        super().__init__(dynamic_sizes=dynamic_entries(sizes), body=Block([index] * len(sizes)), **options)

    def check(self) -> None:
        check_dynamic_sizes(self, self.result.type, len(self.dynamic_sizes))

    @property
    def dynamic_result_sizes(self) -> Sequence[Value]:
        return self.dynamic_sizes


@tensor.op("pad")
class PadOp(_ComputesElements, ConditionallySpeculatable):
    """Add `low` elements before each dimension and `high` after it. The body computes them."""

    source = Operand(RankedTensorOf())
    dynamic_low = VariadicOperand(index)
    dynamic_high = VariadicOperand(index)
    static_low = Property(DenseI64Array)
    static_high = Property(DenseI64Array)
    nofold = OptionalProperty(Flag)
    traits = (RecursiveEffects, RecursivelySpeculatable, _EndsInYield)
    syntax = """
        $source (`nofold` $nofold^)?
        `low` `` custom<Mixed>($dynamic_low, $static_low) `high` `` custom<Mixed>($dynamic_high, $static_high)
        $body attr-dict `:` type($source) `to` type($result)
    """
    result_name = "padded"

    def __init__(
        self,
        source: Value,
        low: Sequence[Value | int],
        high: Sequence[Value | int],
        padding: Value | None = None,
        **options: Any,
    ) -> None:
        """The body yields `padding`; without that, its block is left empty."""
        (dynamic_low, static_low), (dynamic_high, static_high) = split_mixed_indices(low), split_mixed_indices(high)
        body = Block([index] * len(low))
        super().__init__(body, source, dynamic_low, dynamic_high, static_low, static_high, **options)
        if padding is not None:
            body.append(YieldOp(padding))

    @property
    def low(self) -> list[Value | int]:
        return join_mixed_indices(self.dynamic_low, self.static_low)

    @property
    def high(self) -> list[Value | int]:
        return join_mixed_indices(self.dynamic_high, self.static_high)

    def is_speculatable(self) -> bool:
        return are_surely_sizes(self.low + self.high) and asserts_nothing(
            self.infer_result_types()[0], self.result.type
        )

    def infer_result_types(self) -> Sequence[Type]:
        source = self.source.type
        check_mixed_indices(self, "low padding", self.dynamic_low, self.static_low, source.rank)
        check_mixed_indices(self, "high padding", self.dynamic_high, self.static_high, source.rank)
        parts = zip(self.static_low.elements, source.shape, self.static_high.elements, strict=True)
        try:
            return [RankedTensorType(map(_total, parts), source.element_type)]
        except ValueError as error:
            raise self.error(f"cannot pad {source} by these amounts: {error}") from None

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        """The result may know a size that the operands leave open, but may not forget one."""
        assert isinstance(inferred[0], RankedTensorType)
        wanted, shape = inferred[0].shape, self.result.type.shape
        return len(wanted) == len(shape) and all(a in (DYNAMIC, b) for a, b in zip(wanted, shape, strict=True))

    @property
    def is_removable(self) -> bool:
        """Whether it may be dropped, or merged with another."""
        return not self.nofold and effects_of(self) == []

    @property
    def adds_nothing(self) -> bool:
        """Whether it may be dropped, as all amounts are known to be 0."""
        # A size that stays the same proves one amount to be 0 only if the other is: they might cancel out.
        keeps_shape = self.source.type is self.result.type and self.result.type.has_static_shape
        pairs = zip(with_constants(self.low, 0), with_constants(self.high, 0), strict=True)
        return all(pair == (0, 0) or (keeps_shape and 0 in pair) for pair in pairs) and self.is_removable

    def fold(self) -> Folded:
        return self.source if self.source.type is self.result.type and self.adds_nothing else None
