"""The dialect object, and its checks of the `spirv.` attributes on other ops."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from mlir_builtin import DictionaryAttr, FloatType, IndexType, IntegerType
from mlir_builtin.functions import FunctionLike
from mlir_core import Attribute, Dialect, Operation, Type

if TYPE_CHECKING:
    from mlir_spirv.attributes import InterfaceVarABIAttr

# Each holds the attribute whose mnemonic follows the prefix.
_ON_OPS = ("spirv.entry_point_abi", "spirv.target_env")
_ON_VALUES = ("spirv.decoration", "spirv.interface_var_abi")


class SpirvDialect(Dialect):
    """SPIR-V, the intermediate language of Vulkan and OpenCL."""

    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        self._verify_kind(op, name, value, _ON_OPS, "an op")

    def verify_argument_attribute(self, op: Operation, index: int, name: str, value: Attribute) -> None:
        self._verify_on_value(op, name, value, cast("FunctionLike", op).argument_types[index])

    def verify_result_attribute(self, op: Operation, index: int, name: str, value: Attribute) -> None:
        if op.name != "spirv.ARM.Graph":
            raise op.error(f"cannot have '{name}' on a result; only the results of a graph take SPIR-V attributes")
        self._verify_on_value(op, name, value, cast("FunctionLike", op).return_types[index])

    def _verify_kind(self, op: Operation, name: str, value: Attribute, known: tuple[str, ...], place: str) -> None:
        if name not in known:
            raise op.error(f"has the attribute '{name}', but {place} takes only {' and '.join(known)}")
        if not isinstance(value, self.attributes[name.removeprefix("spirv.")]):
            raise op.error(f"attribute '{name}' must be a #{name}<...>, but got {value}")

    def _verify_on_value(self, op: Operation, name: str, value: Attribute, type: Type) -> None:
        if name == "spirv.attributes" and isinstance(value, DictionaryAttr):
            return
        self._verify_kind(op, name, value, _ON_VALUES, "an argument or result")
        stored = name == "spirv.interface_var_abi" and cast("InterfaceVarABIAttr", value).storage_class is not None
        if stored and not isinstance(type, IntegerType | IndexType | FloatType):
            raise op.error(f"attribute '{name}' may give a storage class only to a scalar, but the type is {type}")


spirv = SpirvDialect("spirv", pure=True)
