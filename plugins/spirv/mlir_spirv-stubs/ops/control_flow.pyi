# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import ArrayAttr, DenseElementsAttr
from mlir_core import Attribute, Location, Region, Type, ValueLike
from typing import overload
from typing import Any
from mlir_builtin import AnyInteger, ArrayAttrOf, DenseElementsOf, I32Attr, ShapedOf, i1
from mlir_builtin.switches import SwitchLike
from mlir_core import Block, Body, Operand, OperandGroups, Operation, OptionalProperty, Property, Successor, VariadicOperand, VariadicResult, VariadicSuccessor
from mlir_dialects.common.branches import BranchesOnCondition, PassesFields
from mlir_spirv.attributes import LoopControlAttr, SelectionControlAttr
from mlir_spirv.constraints import Integer, SPIRVType
from mlir_spirv.enums import LoopControl, SelectionControl
class BranchOp(PassesFields, Operation):
    target = Successor()
    target_operands = VariadicOperand(SPIRVType)
    passed_fields = ('target_operands',)
    __match_args__ = ('target', 'target_operands')
    def __init__(self, target: Block, target_operands: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BranchConditionalOp(BranchesOnCondition, Operation):
    condition = Operand(i1)
    true_target = Successor()
    true_target_operands = VariadicOperand(SPIRVType)
    false_target = Successor()
    false_target_operands = VariadicOperand(SPIRVType)
    branch_weights = OptionalProperty(ArrayAttrOf(I32Attr))
    passed_fields = ('true_target_operands', 'false_target_operands')
    __match_args__ = ('condition', 'true_target', 'true_target_operands', 'false_target', 'false_target_operands', 'branch_weights')
    @overload
    def __init__(self, condition: ValueLike, true_target: Block, true_target_operands: Iterable[ValueLike]=..., *, false_target: Block, false_target_operands: Iterable[ValueLike]=..., branch_weights: ArrayAttr | Iterable[Any] | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, condition: ValueLike, true_target: Block, true_target_operands: Iterable[ValueLike], false_target: Block, false_target_operands: Iterable[ValueLike]=..., branch_weights: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SwitchOp(SwitchLike, Operation):
    selector = Operand(Integer)
    default_target = Successor()
    default_operands = VariadicOperand()
    literals = OptionalProperty(DenseElementsOf(ShapedOf(AnyInteger)))
    targets = VariadicSuccessor()
    target_operands = OperandGroups(sizes='case_operand_segments')
    case_values_field = 'literals'
    __match_args__ = ('selector', 'default_target', 'default_operands', 'literals', 'targets', 'target_operands')
    def __init__(self, selector: ValueLike, default_target: Block, default_operands: Iterable[ValueLike]=..., literals: DenseElementsAttr | None=..., targets: Iterable[Block]=..., target_operands: Iterable[Iterable[ValueLike]]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class KillOp(Operation):
    __match_args__ = ()
    def __init__(self, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UnreachableOp(Operation):
    __match_args__ = ()
    def __init__(self, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MergeOp(Operation):
    inputs = VariadicOperand()
    __match_args__ = ('inputs',)
    def __init__(self, inputs: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Construct(Operation):
    outputs = VariadicResult()
    body = Body()
class SelectionOp(_Construct):
    selection_control = Property(SelectionControlAttr)
    __match_args__ = ('body', 'selection_control')
    @overload
    def __init__(self, body: Region | Block=..., *, selection_control: SelectionControlAttr | SelectionControl | int | str, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, body: Region | Block, selection_control: SelectionControlAttr | SelectionControl | int | str, *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LoopOp(_Construct):
    loop_control = Property(LoopControlAttr)
    __match_args__ = ('body', 'loop_control')
    @overload
    def __init__(self, body: Region | Block=..., *, loop_control: LoopControlAttr | LoopControl | int | str, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, body: Region | Block, loop_control: LoopControlAttr | LoopControl | int | str, *, outputs: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
