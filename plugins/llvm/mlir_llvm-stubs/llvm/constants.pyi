# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Location
from typing import ClassVar
from mlir_builtin import StringAttr
from mlir_core import Attribute, Property, Result, Type
from mlir_llvm.llvm.attributes import PoisonAttr, UndefAttr, ZeroAttr
from mlir_llvm.llvm.constraints import AnyLLVM
from mlir_llvm.llvm.dialect import LosslessOp
from mlir_llvm.llvm.types import ArrayType, token
FILLERS = (PoisonAttr(), UndefAttr(), ZeroAttr())
def string_type(string: StringAttr) -> ArrayType: ...
class ConstantOp(LosslessOp):
    value = Property(Attribute)
    result = Result(AnyLLVM)
    __match_args__ = ('value',)
    def __init__(self, value: object, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _FillerOp(LosslessOp):
    result = Result(AnyLLVM)
    constant: ClassVar[Attribute]
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UndefOp(_FillerOp):
    constant = UndefAttr()
class PoisonOp(_FillerOp):
    constant = PoisonAttr()
class ZeroOp(_FillerOp):
    constant = ZeroAttr()
class NoneTokenOp(LosslessOp):
    result = Result(token)
    __match_args__ = ()
    def __init__(self, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
