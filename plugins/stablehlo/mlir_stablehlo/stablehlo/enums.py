"""The enumerations. `chlo` has the same cases under its own prefix."""

from mlir_core import KeywordEnum


class Precision(KeywordEnum):
    DEFAULT = 0
    HIGH = 1
    HIGHEST = 2


class ResultAccuracyMode(KeywordEnum):
    DEFAULT = 0
    HIGHEST = 1
    TOLERANCE = 2


class FftType(KeywordEnum):
    FFT = 0
    IFFT = 1
    RFFT = 2
    IRFFT = 3


class CustomCallApiVersion(KeywordEnum):
    API_VERSION_UNSPECIFIED = 0
    API_VERSION_ORIGINAL = 1
    API_VERSION_STATUS_RETURNING = 2
    API_VERSION_STATUS_RETURNING_UNIFIED = 3
    API_VERSION_TYPED_FFI = 4


class ComparisonDirection(KeywordEnum):
    EQ = 0
    NE = 1
    GE = 2
    GT = 3
    LE = 4
    LT = 5


class ComparisonType(KeywordEnum):
    NOTYPE = 0
    FLOAT = 1
    TOTALORDER = 2
    SIGNED = 3
    UNSIGNED = 4


class Transpose(KeywordEnum):
    TRANSPOSE_INVALID = 0
    NO_TRANSPOSE = 1
    TRANSPOSE = 2
    ADJOINT = 3


class RngDistribution(KeywordEnum):
    UNIFORM = 1
    NORMAL = 2


class RngAlgorithm(KeywordEnum):
    DEFAULT = 0
    THREE_FRY = 1
    PHILOX = 2
