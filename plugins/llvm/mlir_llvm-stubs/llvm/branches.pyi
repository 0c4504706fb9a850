# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_core import Attribute, Location, ValueLike
from typing import overload
from collections.abc import Collection, Mapping, Sequence
from typing import Any
from mlir_builtin import AnyInteger, DenseArrayAttr, DenseElementsAttr, DenseElementsOf, DenseI32Array, ShapedOf, SignlessInteger, i1
from mlir_builtin.switches import SwitchLike
from mlir_core import Block, BranchLike, Operand, OperandGroups, Operation, OptionalProperty, Successor, Value, VariadicOperand, VariadicSuccessor
from mlir_dialects.common.branches import BranchesOnCondition, PassesFields
from mlir_dialects.common.interfaces import UnreachableLike
from mlir_llvm.llvm.constraints import AnyLLVM, Pointer
from mlir_llvm.llvm.dialect import LosslessOp
from mlir_llvm.llvm.metadata import LoopAnnotationAttr
def check_weights(op: Operation, weights: DenseArrayAttr | None, counts: Collection[int]) -> None: ...
class BrOp(PassesFields, LosslessOp):
    target = Successor()
    arguments = VariadicOperand(AnyLLVM)
    loop_annotation = OptionalProperty(LoopAnnotationAttr)
    passed_fields = ('arguments',)
    __match_args__ = ('target', 'arguments', 'loop_annotation')
    def __init__(self, target: Block, arguments: Iterable[ValueLike]=..., loop_annotation: LoopAnnotationAttr | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CondBrOp(BranchesOnCondition, LosslessOp):
    condition = Operand(i1)
    true_target = Successor()
    true_arguments = VariadicOperand(AnyLLVM)
    false_target = Successor()
    false_arguments = VariadicOperand(AnyLLVM)
    weights = OptionalProperty(DenseI32Array)
    loop_annotation = OptionalProperty(LoopAnnotationAttr)
    passed_fields = ('true_arguments', 'false_arguments')
    __match_args__ = ('condition', 'true_target', 'true_arguments', 'false_target', 'false_arguments', 'weights', 'loop_annotation')
    @overload
    def __init__(self, condition: ValueLike, true_target: Block, true_arguments: Iterable[ValueLike]=..., *, false_target: Block, false_arguments: Iterable[ValueLike]=..., weights: DenseArrayAttr | Iterable[Any] | None=..., loop_annotation: LoopAnnotationAttr | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, condition: ValueLike, true_target: Block, true_arguments: Iterable[ValueLike], false_target: Block, false_arguments: Iterable[ValueLike]=..., weights: DenseArrayAttr | Iterable[Any] | None=..., loop_annotation: LoopAnnotationAttr | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SwitchOp(SwitchLike, Operation):
    flag = Operand(SignlessInteger)
    default_target = Successor()
    default_arguments = VariadicOperand()
    case_values = OptionalProperty(DenseElementsOf(ShapedOf(AnyInteger)))
    case_targets = VariadicSuccessor()
    case_arguments = OperandGroups(sizes='case_operand_segments')
    weights = OptionalProperty(DenseI32Array)
    __match_args__ = ('flag', 'default_target', 'default_arguments', 'case_values', 'case_targets', 'case_arguments', 'weights')
    def __init__(self, flag: ValueLike, default_target: Block, default_arguments: Iterable[ValueLike]=..., case_values: DenseElementsAttr | None=..., case_targets: Iterable[Block]=..., case_arguments: Iterable[Iterable[ValueLike]]=..., weights: DenseArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class IndirectBrOp(BranchLike, Operation):
    address = Operand(Pointer)
    targets = VariadicSuccessor()
    arguments = OperandGroups(sizes='indbr_operand_segments')
    def successor_operands(self, index: int) -> Sequence[Value]: ...
    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None: ...
    def update_successor_operands(self, passed: Mapping[int, Sequence[Value]]) -> None: ...
    __match_args__ = ('address', 'targets', 'arguments')
    def __init__(self, address: ValueLike, targets: Iterable[Block]=..., arguments: Iterable[Iterable[ValueLike]]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UnreachableOp(UnreachableLike, LosslessOp): ...
