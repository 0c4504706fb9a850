# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_builtin import DenseArrayAttr, StringAttr
from mlir_core import Block, Location, ValueLike
from typing import Any, overload
from collections.abc import Mapping, Sequence
from mlir_builtin import AnyInteger, DenseElementsAttr, DenseElementsOf, DenseI32Array, ShapedOf, StrAttr, i1
from mlir_builtin.switches import SwitchLike
from mlir_core import Attribute, BranchLike, Dialect, Operand, OperandGroups, Operation, OptionalProperty, Property, Successor, Value, VariadicOperand, VariadicSuccessor
cf = Dialect('cf', pure=True)
class AssertOp(Operation):
    condition = Operand(i1)
    message = Property(StrAttr)
    __match_args__ = ('condition', 'message')
    def __init__(self, condition: ValueLike, message: StringAttr | str, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BranchOp(BranchLike, Operation):
    target = Successor()
    arguments = VariadicOperand()
    def successor_operands(self, index: int) -> Sequence[Value]: ...
    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None: ...
    __match_args__ = ('target', 'arguments')
    def __init__(self, target: Block, arguments: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CondBranchOp(BranchLike, Operation):
    condition = Operand(i1)
    true_target = Successor()
    true_arguments = VariadicOperand()
    false_target = Successor()
    false_arguments = VariadicOperand()
    weights = OptionalProperty(DenseI32Array)
    def successor_operands(self, index: int) -> Sequence[Value]: ...
    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None: ...
    def taken_successor(self, known: Mapping[Value, Attribute]) -> int | None: ...
    __match_args__ = ('condition', 'true_target', 'true_arguments', 'false_target', 'false_arguments', 'weights')
    @overload
    def __init__(self, condition: ValueLike, true_target: Block, true_arguments: Iterable[ValueLike]=..., *, false_target: Block, false_arguments: Iterable[ValueLike]=..., weights: DenseArrayAttr | Iterable[Any] | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, condition: ValueLike, true_target: Block, true_arguments: Iterable[ValueLike], false_target: Block, false_arguments: Iterable[ValueLike]=..., weights: DenseArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SwitchOp(SwitchLike, Operation):
    flag = Operand(AnyInteger)
    default_target = Successor()
    default_arguments = VariadicOperand()
    case_values = OptionalProperty(DenseElementsOf(ShapedOf(AnyInteger)))
    case_targets = VariadicSuccessor()
    case_arguments = OperandGroups(sizes='case_operand_segments')
    def successor_operands(self, index: int) -> Sequence[Value]: ...
    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None: ...
    def update_successor_operands(self, passed: Mapping[int, Sequence[Value]]) -> None: ...
    @property
    def switch_cases(self) -> tuple[DenseElementsAttr | None, Sequence[Sequence[Value]]]: ...
    __match_args__ = ('flag', 'default_target', 'default_arguments', 'case_values', 'case_targets', 'case_arguments')
    def __init__(self, flag: ValueLike, default_target: Block, default_arguments: Iterable[ValueLike]=..., case_values: DenseElementsAttr | None=..., case_targets: Iterable[Block]=..., case_arguments: Iterable[Iterable[ValueLike]]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
__all__ = ['AssertOp', 'BranchOp', 'CondBranchOp', 'SwitchOp', 'cf']
