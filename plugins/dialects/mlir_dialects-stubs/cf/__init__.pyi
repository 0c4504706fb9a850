# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import DenseArrayAttr, DenseElementsAttr, StringAttr
from mlir_core import Attribute, Block, Location, ValueLike
from typing import Any, overload
from mlir_builtin import AnyInteger, DenseElementsOf, DenseI32Array, ShapedOf, StrAttr, i1
from mlir_builtin.switches import SwitchLike
from mlir_core import Dialect, Operand, OperandGroups, Operation, OptionalProperty, Property, Successor, VariadicOperand, VariadicSuccessor
from mlir_dialects.common.branches import BranchesOnCondition, PassesFields
cf = Dialect('cf', pure=True)
class AssertOp(Operation):
    condition = Operand(i1)
    message = Property(StrAttr)
    __match_args__ = ('condition', 'message')
    def __init__(self, condition: ValueLike, message: StringAttr | str, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BranchOp(PassesFields, Operation):
    target = Successor()
    arguments = VariadicOperand()
    passed_fields = ('arguments',)
    __match_args__ = ('target', 'arguments')
    def __init__(self, target: Block, arguments: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CondBranchOp(BranchesOnCondition, Operation):
    condition = Operand(i1)
    true_target = Successor()
    true_arguments = VariadicOperand()
    false_target = Successor()
    false_arguments = VariadicOperand()
    weights = OptionalProperty(DenseI32Array)
    passed_fields = ('true_arguments', 'false_arguments')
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
    __match_args__ = ('flag', 'default_target', 'default_arguments', 'case_values', 'case_targets', 'case_arguments')
    def __init__(self, flag: ValueLike, default_target: Block, default_arguments: Iterable[ValueLike]=..., case_values: DenseElementsAttr | None=..., case_targets: Iterable[Block]=..., case_arguments: Iterable[Iterable[ValueLike]]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
__all__ = ['AssertOp', 'BranchOp', 'CondBranchOp', 'SwitchOp', 'cf']
