"""The instructions that LLVM's dialect has no op for, which our carrier ops hold by name."""

from __future__ import annotations

from typing import NamedTuple

from mlir_spirv.enums import Opcode

GLSL = "GLSL.std.450"


class Layout(NamedTuple):
    """The operand words of an instruction: ids, with one run of literal words among them."""

    opcode: int
    extended_set: str | None = None
    has_result: bool = True
    literals_start: int = 0
    literals_limit: int = 0
    """The most literal words that there may be."""

    def split(self, words: list[int]) -> tuple[list[int], list[int]]:
        """The ids and the literals."""
        start, end = self.literals_start, self.literals_start + self.literals_limit
        return words[:start] + words[end:], words[start:end]

    def join(self, ids: list[int], literals: list[int]) -> list[int]:
        return ids[: self.literals_start] + literals + ids[self.literals_start :]


def _core(names: str, start: int = 0, limit: int = 0, *, has_result: bool = True) -> dict[str, Layout]:
    return {f"Op{name}": Layout(Opcode[f"Op{name}"], None, has_result, start, limit) for name in names.split()}


_MANY = 0xFFFF
_GLSL_NUMBERS = {
    "Trunc": 3, "Radians": 11, "Degrees": 12, "Atan2": 25, "Determinant": 33, "MatrixInverse": 34, "Modf": 35,
    "ModfStruct": 36, "Step": 48, "SmoothStep": 49, "Frexp": 51, "PackUnorm4x8": 55, "PackSnorm2x16": 56,
    "PackUnorm2x16": 57, "PackDouble2x32": 59, "UnpackSnorm2x16": 60, "UnpackUnorm2x16": 61, "UnpackUnorm4x8": 64,
    "UnpackDouble2x32": 65, "FaceForward": 70, "Refract": 72, "FindSMsb": 74, "FindUMsb": 75,
    "InterpolateAtCentroid": 76, "InterpolateAtSample": 77, "InterpolateAtOffset": 78, "NMin": 79, "NMax": 80,
    "NClamp": 81,
}  # fmt: skip

IN_FUNCTIONS: dict[str, Layout] = {
    **{f"{GLSL} {name}": Layout(number, GLSL) for name, number in _GLSL_NUMBERS.items()},
    **_core("""
        Any All CopyObject CopyLogical OuterProduct QuantizeToF16 PtrEqual PtrNotEqual PtrDiff AtomicLoad
        SampledImage ImageTexelPointer ImageQuerySizeLod ImageQueryLod ImageQueryLevels ImageQuerySamples
        DPdx DPdy Fwidth DPdxFine DPdyFine FwidthFine DPdxCoarse DPdyCoarse FwidthCoarse
        GroupNonUniformBroadcastFirst GroupNonUniformInverseBallot GroupNonUniformBallotBitExtract
        GroupNonUniformQuadBroadcast InBoundsAccessChain IsNormal SignBitSet LessOrGreater
    """),
    **_core("AtomicStore", has_result=False),
    **_core("ArrayLength", 1, 1),
    **_core("ImageSampleProjImplicitLod ImageSampleProjExplicitLod", 2, 1),
    **_core("ImageGather ImageSampleDrefImplicitLod ImageSampleDrefExplicitLod ImageSampleProjDrefExplicitLod", 3, 1),
}
"""What `spirv.mlir.instruction` may hold."""

SPECIALIZED = "OpSpecConstantOp "
_COMPUTED = {
    **_core("""
        SConvert UConvert FConvert QuantizeToF16 SNegate Not IAdd ISub IMul UDiv SDiv UMod SRem SMod Select
        ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical BitwiseOr BitwiseXor BitwiseAnd
        LogicalOr LogicalAnd LogicalNot LogicalEqual LogicalNotEqual IEqual INotEqual ULessThan SLessThan
        UGreaterThan SGreaterThan ULessThanEqual SLessThanEqual UGreaterThanEqual SGreaterThanEqual
    """),
    **_core("CompositeExtract", 1, _MANY),
    **_core("CompositeInsert VectorShuffle", 2, _MANY),
}
IN_MODULES: dict[str, Layout] = {
    **_core("Constant", 0, 2),
    **_core("ConstantTrue ConstantFalse ConstantNull ConstantComposite SpecConstantComposite Undef"),
    **{SPECIALIZED + name: layout for name, layout in _COMPUTED.items()},
}
"""What `spirv.mlir.declaration` may hold."""
