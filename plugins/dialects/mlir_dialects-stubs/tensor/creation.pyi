# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Location, ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import DenseI64Array, Flag, I64Attr, RankedTensorOf, index
from mlir_core import Attribute, Body, ConditionallySpeculatable, Operand, Operation, OptionalProperty, Property, Result, Type, Value, VariadicOperand
from mlir_dialects.common.interfaces import HasDynamicSizes
from mlir_dialects.common.named_results import NamedResultOp
class EmptyOp(Operation, ConditionallySpeculatable, HasDynamicSizes):
    dynamic_sizes = VariadicOperand(index)
    result = Result(RankedTensorOf())
    def __init__(self, sizes: Sequence[ValueLike | int], element_type: Type, encoding: Attribute | None=..., **options: Any) -> None: ...
    def is_speculatable(self) -> bool: ...
    @property
    def dynamic_result_sizes(self) -> Sequence[Value]: ...
    __match_args__ = ('dynamic_sizes',)
class SplatOp(NamedResultOp, ConditionallySpeculatable):
    input = Operand()
    dynamic_sizes = VariadicOperand(index)
    result = Result(RankedTensorOf())
    result_name = 'splat'
    def __init__(self, input: ValueLike, sizes: Sequence[ValueLike | int], **options: Any) -> None: ...
    def is_speculatable(self) -> bool: ...
    __match_args__ = ('input', 'dynamic_sizes')
class FromElementsOp(NamedResultOp):
    elements = VariadicOperand()
    result = Result(RankedTensorOf(static=True))
    result_name = 'from_elements'
    def __init__(self, elements: Sequence[ValueLike], **options: Any) -> None: ...
    __match_args__ = ('elements',)
class ConcatOp(NamedResultOp, ConditionallySpeculatable):
    dim = Property(I64Attr)
    inputs = VariadicOperand(RankedTensorOf())
    result = Result(RankedTensorOf())
    result_name = 'concat'
    def is_speculatable(self) -> bool: ...
    __match_args__ = ('dim', 'inputs')
    def __init__(self, dim: IntegerAttr | int, inputs: Iterable[ValueLike]=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class YieldOp(Operation):
    value = Operand()
    __match_args__ = ('value',)
    def __init__(self, value: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _ComputesElements(NamedResultOp):
    body = Body(blocks=1)
    result = Result(RankedTensorOf())
class GenerateOp(_ComputesElements, HasDynamicSizes):
    dynamic_sizes = VariadicOperand(index)
    result_name = 'generated'
    def __init__(self, sizes: Sequence[ValueLike | int], element_type: Type, **options: Any) -> None: ...
    @property
    def dynamic_result_sizes(self) -> Sequence[Value]: ...
    __match_args__ = ('body', 'dynamic_sizes')
class PadOp(_ComputesElements, ConditionallySpeculatable):
    source = Operand(RankedTensorOf())
    dynamic_low = VariadicOperand(index)
    dynamic_high = VariadicOperand(index)
    static_low = Property(DenseI64Array)
    static_high = Property(DenseI64Array)
    nofold = OptionalProperty(Flag)
    result_name = 'padded'
    def __init__(self, source: ValueLike, low: Sequence[ValueLike | int], high: Sequence[ValueLike | int], padding: ValueLike | None=..., **options: Any) -> None: ...
    @property
    def low(self) -> list[Value | int]: ...
    @property
    def high(self) -> list[Value | int]: ...
    def is_speculatable(self) -> bool: ...
    @property
    def is_removable(self) -> bool: ...
    @property
    def adds_nothing(self) -> bool: ...
    __match_args__ = ('body', 'source', 'dynamic_low', 'dynamic_high', 'static_low', 'static_high', 'nofold')
