"""The enumerations of the `gpu` dialect."""

from mlir_core import KeywordEnum


class AddressSpace(KeywordEnum):
    """Who shares a piece of memory: the whole device, a workgroup, or nobody."""

    Global = 1, "global"
    Workgroup = 2, "workgroup"
    Private = 3, "private"


class Dimension(KeywordEnum):
    """An axis of the grid."""

    x = 0
    y = 1
    z = 2


class MappingId(KeywordEnum):
    """An axis of the grid, or a dimension of its linearized form."""

    DimX = 0, "x"
    DimY = 1, "y"
    DimZ = 2, "z"
    LinearDim0 = 3, "linear_dim_0"
    LinearDim1 = 4, "linear_dim_1"
    LinearDim2 = 5, "linear_dim_2"
    LinearDim3 = 6, "linear_dim_3"
    LinearDim4 = 7, "linear_dim_4"
    LinearDim5 = 8, "linear_dim_5"
    LinearDim6 = 9, "linear_dim_6"
    LinearDim7 = 10, "linear_dim_7"
    LinearDim8 = 11, "linear_dim_8"
    LinearDim9 = 12, "linear_dim_9"


class Processor(KeywordEnum):
    """What runs the iterations of a parallel loop."""

    BlockX = 0, "block_x"
    BlockY = 1, "block_y"
    BlockZ = 2, "block_z"
    ThreadX = 3, "thread_x"
    ThreadY = 4, "thread_y"
    ThreadZ = 5, "thread_z"
    Sequential = 6, "sequential"


class AllReduceOperation(KeywordEnum):
    """How a reduction combines two values."""

    ADD = 0, "add"
    MUL = 1, "mul"
    MINUI = 2, "minui"
    MINSI = 3, "minsi"
    MINNUMF = 4, "minnumf"
    MAXUI = 5, "maxui"
    MAXSI = 6, "maxsi"
    MAXNUMF = 7, "maxnumf"
    AND = 8, "and"
    OR = 9, "or"
    XOR = 10, "xor"
    MINIMUMF = 11, "minimumf"
    MAXIMUMF = 12, "maximumf"


class ShuffleMode(KeywordEnum):
    """How a shuffle's offset picks the lane to read from."""

    XOR = 0, "xor"
    UP = 2, "up"
    DOWN = 1, "down"
    IDX = 3, "idx"


class BroadcastType(KeywordEnum):
    """Which lane a broadcast reads from."""

    first_active_lane = 0
    specific_lane = 1


class MMAElementwiseOp(KeywordEnum):
    """What is applied to each element of a subgroup's matrices."""

    ADDF = 0, "addf"
    MULF = 1, "mulf"
    SUBF = 2, "subf"
    MAXF = 3, "maxf"
    MINF = 4, "minf"
    DIVF = 5, "divf"
    ADDI = 6, "addi"
    MULI = 7, "muli"
    SUBI = 8, "subi"
    DIVS = 9, "divs"
    DIVU = 10, "divu"
    NEGATEF = 11, "negatef"
    NEGATES = 12, "negates"
    EXTF = 13, "extf"


class Prune2To4SpMatFlag(KeywordEnum):
    """Whether a matrix is pruned to two of every four elements, and checked afterwards."""

    NONE = 0
    PRUNE_ONLY = 1
    PRUNE_AND_CHECK = 2


class TransposeMode(KeywordEnum):
    """How a matrix is read."""

    NON_TRANSPOSE = 0
    TRANSPOSE = 1
    CONJUGATE_TRANSPOSE = 2


class SpGEMMWorkEstimationOrComputeKind(KeywordEnum):
    """A phase of a product of sparse matrices."""

    WORK_ESTIMATION = 0
    COMPUTE = 1


class CompilationTarget(KeywordEnum):
    """How far a module was compiled."""

    Offload = 1, "offload"
    Assembly = 2, "assembly"
    Binary = 3, "bin"
    Fatbin = 4, "fatbin"
