"""Casts for the integer operands that must agree in signedness in the dialect, but not in a binary."""

from __future__ import annotations

from mlir_builtin import IntegerType, VectorType
from mlir_core import Type, Value
from mlir_spirv.binary.reader.state import Reader


def _each(names: str, count: int) -> dict[str, int]:
    return {f"spirv.{name}": count for name in names.split()}


SAME_SIGNEDNESS = {
    **_each("SNegate Not BitCount ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic", 1),
    **_each("GL.SAbs GL.SSign GL.FindILsb GL.FindSMsb GL.FindUMsb", 1),
    **_each("IAdd ISub IMul SDiv SRem SMod BitwiseAnd BitwiseOr BitwiseXor GL.SMin GL.SMax GL.UMin GL.UMax", 2),
    **_each("IEqual INotEqual SLessThan SLessThanEqual SGreaterThan SGreaterThanEqual", 2),
    **_each("ULessThan ULessThanEqual UGreaterThan UGreaterThanEqual", 2),
    **_each("GL.SClamp GL.UClamp", 3),
}
"""How many leading operands must agree with each other and an integer result in the dialect, but not in a binary."""


def _differ_in_signedness(a: Type, b: Type) -> bool:
    if isinstance(a, VectorType) and isinstance(b, VectorType) and a.shape == b.shape:
        a, b = a.element_type, b.element_type
    return a is not b and isinstance(a, IntegerType) and isinstance(b, IntegerType) and a.width == b.width


def match_signedness(reader: Reader, operands: list[Value], count: int, result: Type) -> None:
    """Cast the leading operands to the type of the result or, in a comparison, of the first."""
    for index in range(count):
        for wanted in (result, operands[0].type):
            if _differ_in_signedness(operands[index].type, wanted):
                operands[index] = reader.emit("spirv.Bitcast", [operands[index]], [wanted]).results[0]
                break
