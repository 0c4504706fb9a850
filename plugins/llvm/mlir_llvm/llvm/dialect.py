"""The dialect object, and the base of most of its ops."""

from __future__ import annotations

from collections.abc import Callable

from mlir_builtin import TypedAttr
from mlir_core import Attribute, Dialect, Operation, Type
from mlir_core.verify import is_valid


class LLVMDialect(Dialect):
    """Its hooks need most of the dialect, so they import that when they run."""

    def __init__(self) -> None:
        super().__init__("llvm", pure=True)
        self.constant_builders: dict[type[Attribute], Callable[[Attribute, Type], Operation]] = {}
        """The op for each kind of constant that `llvm.mlir.constant` does not hold."""

    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        if (build := self.constant_builders.get(constant.__class__)) is not None:
            op = build(constant, type)
        elif TypedAttr.of(constant) is not None or type.dialect is self:
            op = self.ops["mlir.constant"].create(result_types=[type], properties={"value": constant})
        else:
            return None
        return op if is_valid(op) else None

    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        from mlir_llvm.llvm.discardable import check_op_attribute

        check_op_attribute(op, name, value)

    def verify_argument_attribute(self, op: Operation, index: int, name: str, value: Attribute) -> None:
        from mlir_llvm.llvm.discardable import check_argument_attribute

        check_argument_attribute(op, index, name, value)

    def verify_result_attribute(self, op: Operation, index: int, name: str, value: Attribute) -> None:
        from mlir_llvm.llvm.discardable import check_result_attribute

        check_result_attribute(op, index, name, value)


llvm = LLVMDialect()


class LosslessOp(Operation):
    """An op whose custom form shows all of it whenever it is valid, so that the printer need not read it back."""

    print_is_local = True

    def fits_custom_form(self) -> bool | None:
        return True
