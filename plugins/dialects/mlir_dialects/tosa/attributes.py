"""The modes of ops, the description of a target, and the zero points that older ops held as attributes."""

from mlir_core import Attribute, KeywordEnum, Parameter, TupleOf
from mlir_dialects.tosa.dialect import tosa


class NanMode(KeywordEnum):
    PROPAGATE = 1
    IGNORE = 2


class ResizeMode(KeywordEnum):
    NEAREST_NEIGHBOR = 1
    BILINEAR = 2


class RoundingMode(KeywordEnum):
    SINGLE_ROUND = 1
    INEXACT_ROUND = 2
    DOUBLE_ROUND = 3


class BlockSize(KeywordEnum):
    BLOCK_SIZE_32 = 32


class Profile(KeywordEnum):
    none = 0
    pro_int = 1
    pro_fp = 2


class Extension(KeywordEnum):
    none = 0
    int16 = 1
    int4 = 2
    bf16 = 3
    fp8e4m3 = 4
    fp8e5m2 = 5
    fft = 6
    variable = 7
    controlflow = 8
    doubleround = 9
    inexactround = 10
    dynamic = 11
    mxfp = 12
    int64 = 13
    shape = 14


class Level(KeywordEnum):
    none = 0
    eight_k = 1, "8k"


class SpecificationVersion(KeywordEnum):
    v1_0 = 0, "1.0"
    v1_1_draft = 1, "1.1.draft"


@tosa.attribute("nan_mode")
class NanModeAttr(Attribute):
    """Whether a NaN wins a comparison, or is passed over."""

    value = Parameter(NanMode)


@tosa.attribute("resize_mode")
class ResizeModeAttr(Attribute):
    """How `resize` samples between pixels."""

    value = Parameter(ResizeMode)


@tosa.attribute("rounding_mode")
class RoundingModeAttr(Attribute):
    """How a scaled integer is rounded."""

    value = Parameter(RoundingMode)


@tosa.attribute("block_size")
class BlockSizeAttr(Attribute):
    """How many elements share a scale."""

    value = Parameter(BlockSize)


@tosa.attribute("prof")
class ProfileAttr(Attribute):
    """A basic set of ops and types that a target may offer."""

    value = Parameter(Profile)


@tosa.attribute("ext")
class ExtensionAttr(Attribute):
    """An addition to a profile."""

    value = Parameter(Extension)


@tosa.attribute("level")
class LevelAttr(Attribute):
    """A set of limits on ranks and sizes."""

    value = Parameter(Level)


@tosa.attribute("specification_version")
class SpecificationVersionAttr(Attribute):
    """An edition of TOSA."""

    value = Parameter(SpecificationVersion)


@tosa.attribute("target_env")
class TargetEnvAttr(Attribute):
    """What a target can run. A module holds it as `tosa.target_env`."""

    specification_version = Parameter(SpecificationVersion)
    level = Parameter(Level)
    profiles = Parameter(TupleOf(Profile))
    extensions = Parameter(TupleOf(Extension))
    syntax = """
        `<` `specification_version` `=` $specification_version `,` `level` `=` $level `,`
        `profiles` `=` `[` $profiles `]` `,` `extensions` `=` `[` $extensions `]` `>`
    """


class _ZeroPointsAttr(Attribute):
    syntax = "`<` struct(params) `>`"


@tosa.attribute("unary_quant")
class UnaryOpQuantizationAttr(_ZeroPointsAttr):
    """The zero points of an op with one operand."""

    input_zp = Parameter(int)
    output_zp = Parameter(int)


@tosa.attribute("conv_quant")
class ConvOpQuantizationAttr(_ZeroPointsAttr):
    """The zero points of a convolution."""

    input_zp = Parameter(int)
    weight_zp = Parameter(int)


@tosa.attribute("matmul_quant")
class MatMulOpQuantizationAttr(_ZeroPointsAttr):
    """The zero points of a matrix product."""

    a_zp = Parameter(int)
    b_zp = Parameter(int)


@tosa.attribute("pad_quant")
class PadOpQuantizationAttr(_ZeroPointsAttr):
    """The zero point that `pad` fills with."""

    input_zp = Parameter(int)
