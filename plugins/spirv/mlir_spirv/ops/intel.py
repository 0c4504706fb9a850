"""Intel's extensions: float conversions, split barriers and block transfers."""

from __future__ import annotations

from typing import ClassVar, Self

from mlir_builtin import SameOperandsAndResultShape, VectorType, f32, i16
from mlir_core import Operand, Operation, Parser, Printer, Property, Result, Traits, Type, Value
from mlir_spirv.attributes import MemorySemanticsAttr, ScopeAttr
from mlir_spirv.constraints import ScalarOrVectorOf, SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import StorageClass
from mlir_spirv.types import PointerType


class _ConversionOp(Operation):
    traits: ClassVar[Traits] = (SameOperandsAndResultShape,)
    syntax = "$operand attr-dict `:` type($operand) `to` type($result)"


@spirv.op("INTEL.ConvertFToBF16")
class INTELConvertFToBF16Op(_ConversionOp):
    """Round to bfloat16, and give its bits."""

    operand = Operand(ScalarOrVectorOf(f32))
    result = Result(ScalarOrVectorOf(i16))


@spirv.op("INTEL.ConvertBF16ToF")
class INTELConvertBF16ToFOp(_ConversionOp):
    """Widen the bits of a bfloat16."""

    operand = Operand(ScalarOrVectorOf(i16))
    result = Result(ScalarOrVectorOf(f32))


@spirv.op("INTEL.RoundFToTF32")
class INTELRoundFToTF32Op(_ConversionOp):
    """Round to the precision of TensorFloat-32."""

    operand = Operand(ScalarOrVectorOf(f32))
    result = Result(ScalarOrVectorOf(f32))


class _SplitBarrierOp(Operation):
    execution_scope = Property(ScopeAttr)
    memory_scope = Property(ScopeAttr)
    memory_semantics = Property(MemorySemanticsAttr)
    syntax = "$execution_scope $memory_scope $memory_semantics attr-dict"


@spirv.op("INTEL.ControlBarrierArrive")
class INTELControlBarrierArriveOp(_SplitBarrierOp):
    """Announce that this invocation has reached a barrier, and go on."""


@spirv.op("INTEL.ControlBarrierWait")
class INTELControlBarrierWaitOp(_SplitBarrierOp):
    """Wait until every invocation in a scope has announced its arrival."""


def _block_element(block: Type) -> Type:
    return block.element_type if isinstance(block, VectorType) else block


def _check_block(op: Operation, pointer: Value, block: Value) -> None:
    element = _block_element(block.type)
    if not (isinstance(pointer.type, PointerType) and pointer.type.pointee is element):
        raise op.error(f"needs a pointer to {element}, but has {pointer.type}")


@spirv.op("INTEL.SubgroupBlockRead")
class INTELSubgroupBlockReadOp(Operation):
    """Read a block of memory, a share for each invocation in the subgroup."""

    ptr = Operand(PointerType)
    value = Result(SPIRVType)
    syntax = "$ptr attr-dict `:` type($ptr) `->` type($value)"

    def check_signature(self) -> None:
        _check_block(self, self.ptr, self.value)


@spirv.op("INTEL.SubgroupBlockWrite")
class INTELSubgroupBlockWriteOp(Operation):
    """Write a block of memory, a share from each invocation in the subgroup."""

    ptr = Operand(PointerType)
    value = Operand(SPIRVType)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name = parser.parse_optional_string()
        if name is None:
            raise parser.expected("the pointer's storage class, as a string")
        if name not in StorageClass.__members__:
            raise parser.error(f"there is no storage class '{name}'")
        pointer = parser.parse_operand()
        parser.expect(",")
        value = parser.parse_operand()
        type = parser.parse_colon_type()
        pointer_type = PointerType(_block_element(type), StorageClass[name])
        return cls.create(parser.resolve_all([pointer, value], [pointer_type, type]))

    def print(self, printer: Printer) -> None:
        # LLVM leaves out the storage class, and then cannot read its own text.
        printer.write(f' "{self.ptr.type.storage_class.name}" ', self.ptr, ", ", self.value, " : ", self.value.type)

    def check_signature(self) -> None:
        _check_block(self, self.ptr, self.value)
