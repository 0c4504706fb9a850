"""Ops that fit no other group."""

from __future__ import annotations

from mlir_builtin import i1
from mlir_core import Operand, Operation, Pure, Result
from mlir_spirv.constraints import SPIRVType
from mlir_spirv.dialect import spirv


@spirv.op("KHR.AssumeTrue")
class KHRAssumeTrueOp(Operation):
    """Promise the optimizer that a condition holds."""

    condition = Operand(i1)
    syntax = "$condition attr-dict"


@spirv.op("Undef")
class UndefOp(Operation):
    """An arbitrary value of a type."""

    result = Result(SPIRVType)
    traits = (Pure,)
    syntax = "attr-dict `:` type($result)"
