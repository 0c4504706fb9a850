"""The `stablehlo` dialect: the tensor ops that JAX lowers to."""

from mlir_stablehlo.stablehlo.attributes import (
    AxisRefAttr,
    ChannelHandleAttr,
    ComparisonDirectionAttr,
    ComparisonTypeAttr,
    ConvDimensionNumbersAttr,
    DotAlgorithmAttr,
    DotDimensionNumbersAttr,
    FftTypeAttr,
    GatherDimensionNumbersAttr,
    MeshAttr,
    MeshAxisAttr,
    OutputOperandAliasAttr,
    PrecisionAttr,
    ReplicaGroupMeshAxesAttr,
    ResultAccuracyAttr,
    ResultAccuracyModeAttr,
    RngAlgorithmAttr,
    RngDistributionAttr,
    ScatterDimensionNumbersAttr,
    SubAxisInfoAttr,
    TransposeAttr,
    TypeExtensionsAttr,
)
from mlir_stablehlo.stablehlo.binary import (
    AddOp,
    AndOp,
    Atan2Op,
    BinaryOp,
    ClampOp,
    CompareOp,
    ComplexOp,
    DivOp,
    MaxOp,
    MinOp,
    MulOp,
    OrOp,
    PowOp,
    RemOp,
    SelectOp,
    ShiftLeftOp,
    ShiftRightArithmeticOp,
    ShiftRightLogicalOp,
    SubtractOp,
    XorOp,
)
from mlir_stablehlo.stablehlo.calls import CompositeOp, CustomCallOp
from mlir_stablehlo.stablehlo.collectives import (
    AllGatherOp,
    AllReduceOp,
    AllToAllOp,
    AsyncDoneOp,
    AsyncStartOp,
    CollectiveBroadcastOp,
    CollectivePermuteOp,
    CollectiveReduceOp,
    CrossReplicaSumOp,
    ReduceScatterOp,
)
from mlir_stablehlo.stablehlo.communication import InfeedOp, OutfeedOp, PartitionIdOp, RecvOp, ReplicaIdOp, SendOp
from mlir_stablehlo.stablehlo.constant import ConstantOp
from mlir_stablehlo.stablehlo.control_flow import CaseOp, IfOp, WhileOp
from mlir_stablehlo.stablehlo.convolution import ConvolutionOp, DynamicConvOp
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.enums import (
    ComparisonDirection,
    ComparisonType,
    CustomCallApiVersion,
    FftType,
    Precision,
    ResultAccuracyMode,
    RngAlgorithm,
    RngDistribution,
    Transpose,
)
from mlir_stablehlo.stablehlo.indexing import DynamicGatherOp, GatherOp, ScatterOp, TorchIndexSelectOp
from mlir_stablehlo.stablehlo.layout import (
    BitcastConvertOp,
    BroadcastInDimOp,
    BroadcastOp,
    ConcatenateOp,
    DynamicBroadcastInDimOp,
    DynamicIotaOp,
    DynamicReshapeOp,
    GetDimensionSizeOp,
    IotaOp,
    ReshapeOp,
    ReverseOp,
    SetDimensionSizeOp,
    TransposeOp,
)
from mlir_stablehlo.stablehlo.linear_algebra import (
    CholeskyOp,
    DotGeneralOp,
    DotOp,
    EinsumOp,
    FftOp,
    TriangularSolveOp,
    UnaryEinsumOp,
)
from mlir_stablehlo.stablehlo.normalization import BatchNormGradOp, BatchNormInferenceOp, BatchNormTrainingOp
from mlir_stablehlo.stablehlo.precision import ReducePrecisionOp, UniformDequantizeOp, UniformQuantizeOp
from mlir_stablehlo.stablehlo.random_numbers import RngBitGeneratorOp, RngOp
from mlir_stablehlo.stablehlo.reductions import MapOp, ReduceOp, ReduceWindowOp, SelectAndScatterOp, SortOp
from mlir_stablehlo.stablehlo.regions import ReturnOp
from mlir_stablehlo.stablehlo.slicing import (
    DynamicPadOp,
    DynamicSliceOp,
    DynamicUpdateSliceOp,
    PadOp,
    RealDynamicSliceOp,
    SliceOp,
)
from mlir_stablehlo.stablehlo.tuples import AfterAllOp, CreateTokenOp, GetTupleElementOp, OptimizationBarrierOp, TupleOp
from mlir_stablehlo.stablehlo.types import FutureType, TokenType
from mlir_stablehlo.stablehlo.unary import (
    AbsOp,
    CbrtOp,
    CeilOp,
    ClzOp,
    ConvertOp,
    CosineOp,
    Expm1Op,
    ExpOp,
    FloorOp,
    ImagOp,
    IsFiniteOp,
    Log1pOp,
    LogisticOp,
    LogOp,
    NegOp,
    NotOp,
    PopulationCountOp,
    RealOp,
    RoundNearestEvenOp,
    RoundOp,
    RsqrtOp,
    SignOp,
    SineOp,
    SqrtOp,
    TanhOp,
    TanOp,
    UnaryOp,
)

__all__ = [
    "AbsOp", "AddOp", "AfterAllOp", "AllGatherOp", "AllReduceOp", "AllToAllOp", "AndOp", "AsyncDoneOp", "AsyncStartOp",
    "Atan2Op", "AxisRefAttr", "BatchNormGradOp", "BatchNormInferenceOp", "BatchNormTrainingOp", "BinaryOp",
    "BitcastConvertOp", "BroadcastInDimOp", "BroadcastOp", "CaseOp", "CbrtOp", "CeilOp", "ChannelHandleAttr",
    "CholeskyOp", "ClampOp", "ClzOp", "CollectiveBroadcastOp", "CollectivePermuteOp", "CollectiveReduceOp", "CompareOp",
    "ComparisonDirection", "ComparisonDirectionAttr", "ComparisonType", "ComparisonTypeAttr", "ComplexOp",
    "CompositeOp", "ConcatenateOp", "ConstantOp", "ConvDimensionNumbersAttr", "ConvertOp", "ConvolutionOp", "CosineOp",
    "CreateTokenOp", "CrossReplicaSumOp", "CustomCallApiVersion", "CustomCallOp", "DivOp", "DotAlgorithmAttr",
    "DotDimensionNumbersAttr", "DotGeneralOp", "DotOp", "DynamicBroadcastInDimOp", "DynamicConvOp", "DynamicGatherOp",
    "DynamicIotaOp", "DynamicPadOp", "DynamicReshapeOp", "DynamicSliceOp", "DynamicUpdateSliceOp", "EinsumOp", "ExpOp",
    "Expm1Op", "FftOp", "FftType", "FftTypeAttr", "FloorOp", "FutureType", "GatherDimensionNumbersAttr", "GatherOp",
    "GetDimensionSizeOp", "GetTupleElementOp", "IfOp", "ImagOp", "InfeedOp", "IotaOp", "IsFiniteOp", "Log1pOp", "LogOp",
    "LogisticOp", "MapOp", "MaxOp", "MeshAttr", "MeshAxisAttr", "MinOp", "MulOp", "NegOp", "NotOp",
    "OptimizationBarrierOp", "OrOp", "OutfeedOp", "OutputOperandAliasAttr", "PadOp", "PartitionIdOp",
    "PopulationCountOp", "PowOp", "Precision", "PrecisionAttr", "RealDynamicSliceOp", "RealOp", "RecvOp", "ReduceOp",
    "ReducePrecisionOp", "ReduceScatterOp", "ReduceWindowOp", "RemOp", "ReplicaGroupMeshAxesAttr", "ReplicaIdOp",
    "ReshapeOp", "ResultAccuracyAttr", "ResultAccuracyMode", "ResultAccuracyModeAttr", "ReturnOp", "ReverseOp",
    "RngAlgorithm", "RngAlgorithmAttr", "RngBitGeneratorOp", "RngDistribution", "RngDistributionAttr", "RngOp",
    "RoundNearestEvenOp", "RoundOp", "RsqrtOp", "ScatterDimensionNumbersAttr", "ScatterOp", "SelectAndScatterOp",
    "SelectOp", "SendOp", "SetDimensionSizeOp", "ShiftLeftOp", "ShiftRightArithmeticOp", "ShiftRightLogicalOp",
    "SignOp", "SineOp", "SliceOp", "SortOp", "SqrtOp", "SubAxisInfoAttr", "SubtractOp", "TanOp", "TanhOp", "TokenType",
    "TorchIndexSelectOp", "Transpose", "TransposeAttr", "TransposeOp", "TriangularSolveOp", "TupleOp",
    "TypeExtensionsAttr", "UnaryEinsumOp", "UnaryOp", "UniformDequantizeOp", "UniformQuantizeOp", "WhileOp", "XorOp",
    "stablehlo",
]  # fmt: skip
