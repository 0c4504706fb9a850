"""The ops of the `spirv` dialect. Importing this registers them all."""

# One name a line would make these lists several times as long.
# isort: skip_file
# fmt: off

from mlir_spirv import attributes, types  # noqa: F401
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.arithmetic import (
    DotOp, FAddOp, FDivOp, FModOp, FMulOp, FNegateOp, FRemOp, FSubOp, IAddCarryOp, IAddOp, IMulOp, ISubBorrowOp, ISubOp,
    SDivOp, SModOp, SMulExtendedOp, SNegateOp, SRemOp, UDivOp, UModOp, UMulExtendedOp, VectorTimesScalarOp,
)
from mlir_spirv.ops.atomic import (
    AtomicAndOp, AtomicCompareExchangeOp, AtomicCompareExchangeWeakOp, AtomicExchangeOp, AtomicIAddOp,
    AtomicIDecrementOp, AtomicIIncrementOp, AtomicISubOp, AtomicOrOp, AtomicSMaxOp, AtomicSMinOp, AtomicUMaxOp,
    AtomicUMinOp, AtomicXorOp, EXTAtomicFAddOp,
)
from mlir_spirv.ops.barrier import ControlBarrierOp, MemoryBarrierOp
from mlir_spirv.ops.bit import (
    BitCountOp, BitFieldInsertOp, BitFieldSExtractOp, BitFieldUExtractOp, BitReverseOp, BitwiseAndOp, BitwiseOrOp,
    BitwiseXorOp, NotOp, ShiftLeftLogicalOp, ShiftRightArithmeticOp, ShiftRightLogicalOp,
)
from mlir_spirv.ops.carriers import DeclarationOp, DirectiveOp, InstructionOp, TerminatorOp
from mlir_spirv.ops.cast import (
    BitcastOp, ConvertFToSOp, ConvertFToUOp, ConvertPtrToUOp, ConvertSToFOp, ConvertUToFOp, ConvertUToPtrOp, FConvertOp,
    GenericCastToPtrExplicitOp, GenericCastToPtrOp, PtrCastToGenericOp, SConvertOp, UConvertOp,
)
from mlir_spirv.ops.cl import (
    CLAcosOp, CLAcoshOp, CLAsinOp, CLAsinhOp, CLAtan2Op, CLAtanOp, CLAtanhOp, CLCeilOp, CLCosOp, CLCoshOp, CLErfOp,
    CLExpOp, CLFAbsOp, CLFMaxOp, CLFMinOp, CLFloorOp, CLFmaOp, CLLogOp, CLMixOp, CLPowOp, CLPrintfOp, CLRintOp,
    CLRoundOp, CLRsqrtOp, CLSAbsOp, CLSMaxOp, CLSMinOp, CLSinOp, CLSinhOp, CLSqrtOp, CLTanOp, CLTanhOp, CLUMaxOp,
    CLUMinOp,
)
from mlir_spirv.ops.composite import (
    CompositeConstructOp, CompositeExtractOp, CompositeInsertOp, VectorExtractDynamicOp, VectorInsertDynamicOp,
    VectorShuffleOp,
)
from mlir_spirv.ops.constants import ConstantOp, EXTConstantCompositeReplicateOp
from mlir_spirv.ops.control_flow import (
    BranchConditionalOp, BranchOp, KillOp, LoopOp, MergeOp, SelectionOp, SwitchOp, UnreachableOp,
)
from mlir_spirv.ops.cooperative_matrix import (
    KHRCooperativeMatrixLengthOp, KHRCooperativeMatrixLoadOp, KHRCooperativeMatrixMulAddOp, KHRCooperativeMatrixStoreOp,
)
from mlir_spirv.ops.dot_product import SDotAccSatOp, SDotOp, SUDotAccSatOp, SUDotOp, UDotAccSatOp, UDotOp
from mlir_spirv.ops.functions import FuncOp, FunctionCallOp, ReturnOp, ReturnValueOp
from mlir_spirv.ops.gl import (
    GLAcosOp, GLAcoshOp, GLAsinOp, GLAsinhOp, GLAtanOp, GLAtanhOp, GLCeilOp, GLCosOp, GLCoshOp, GLCrossOp, GLDistanceOp,
    GLExp2Op, GLExpOp, GLFAbsOp, GLFClampOp, GLFMaxOp, GLFMinOp, GLFMixOp, GLFSignOp, GLFindILsbOp, GLFindSMsbOp,
    GLFindUMsbOp, GLFloorOp, GLFmaOp, GLFractOp, GLFrexpStructOp, GLInverseSqrtOp, GLLdexpOp, GLLengthOp, GLLog2Op,
    GLLogOp, GLNormalizeOp, GLPackHalf2x16Op, GLPackSnorm4x8Op, GLPowOp, GLReflectOp, GLRoundEvenOp, GLRoundOp,
    GLSAbsOp, GLSClampOp, GLSMaxOp, GLSMinOp, GLSSignOp, GLSinOp, GLSinhOp, GLSqrtOp, GLTanOp, GLTanhOp, GLUClampOp,
    GLUMaxOp, GLUMinOp, GLUnpackHalf2x16Op, GLUnpackSnorm4x8Op,
)
from mlir_spirv.ops.global_variables import AddressOfOp, GlobalVariableOp
from mlir_spirv.ops.graph import GraphARMOp, GraphConstantARMOp, GraphEntryPointARMOp, GraphOutputsARMOp
from mlir_spirv.ops.group import (
    GroupBroadcastOp, GroupFAddOp, GroupFMaxOp, GroupFMinOp, GroupFMulKHROp, GroupIAddOp, GroupIMulKHROp, GroupSMaxOp,
    GroupSMinOp, GroupUMaxOp, GroupUMinOp, KHRSubgroupBallotOp,
)
from mlir_spirv.ops.image import (
    ImageDrefGatherOp, ImageFetchOp, ImageOp, ImageQuerySizeOp, ImageReadOp, ImageSampleExplicitLodOp,
    ImageSampleImplicitLodOp, ImageSampleProjDrefImplicitLodOp, ImageWriteOp,
)
from mlir_spirv.ops.intel import (
    INTELControlBarrierArriveOp, INTELControlBarrierWaitOp, INTELConvertBF16ToFOp, INTELConvertFToBF16Op,
    INTELRoundFToTF32Op, INTELSubgroupBlockReadOp, INTELSubgroupBlockWriteOp,
)
from mlir_spirv.ops.logical import (
    FOrdEqualOp, FOrdGreaterThanEqualOp, FOrdGreaterThanOp, FOrdLessThanEqualOp, FOrdLessThanOp, FOrdNotEqualOp,
    FUnordEqualOp, FUnordGreaterThanEqualOp, FUnordGreaterThanOp, FUnordLessThanEqualOp, FUnordLessThanOp,
    FUnordNotEqualOp, IEqualOp, INotEqualOp, IsFiniteOp, IsInfOp, IsNanOp, LogicalAndOp, LogicalEqualOp,
    LogicalNotEqualOp, LogicalNotOp, LogicalOrOp, OrderedOp, SGreaterThanEqualOp, SGreaterThanOp, SLessThanEqualOp,
    SLessThanOp, SelectOp, UGreaterThanEqualOp, UGreaterThanOp, ULessThanEqualOp, ULessThanOp, UnorderedOp,
)
from mlir_spirv.ops.matrix import (
    MatrixTimesMatrixOp, MatrixTimesScalarOp, MatrixTimesVectorOp, TransposeOp, VectorTimesMatrixOp,
)
from mlir_spirv.ops.memory import (
    AccessChainOp, CopyMemoryOp, InBoundsPtrAccessChainOp, LoadOp, PtrAccessChainOp, StoreOp, VariableOp,
)
from mlir_spirv.ops.misc import KHRAssumeTrueOp, UndefOp
from mlir_spirv.ops.module import EntryPointOp, ExecutionModeOp, ModuleOp
from mlir_spirv.ops.non_uniform import (
    GroupNonUniformAllEqualOp, GroupNonUniformAllOp, GroupNonUniformAnyOp, GroupNonUniformBallotBitCountOp,
    GroupNonUniformBallotFindLSBOp, GroupNonUniformBallotFindMSBOp, GroupNonUniformBallotOp,
    GroupNonUniformBitwiseAndOp, GroupNonUniformBitwiseOrOp, GroupNonUniformBitwiseXorOp, GroupNonUniformBroadcastOp,
    GroupNonUniformElectOp, GroupNonUniformFAddOp, GroupNonUniformFMaxOp, GroupNonUniformFMinOp, GroupNonUniformFMulOp,
    GroupNonUniformIAddOp, GroupNonUniformIMulOp, GroupNonUniformLogicalAndOp, GroupNonUniformLogicalOrOp,
    GroupNonUniformLogicalXorOp, GroupNonUniformQuadSwapOp, GroupNonUniformRotateKHROp, GroupNonUniformSMaxOp,
    GroupNonUniformSMinOp, GroupNonUniformShuffleDownOp, GroupNonUniformShuffleOp, GroupNonUniformShuffleUpOp,
    GroupNonUniformShuffleXorOp, GroupNonUniformUMaxOp, GroupNonUniformUMinOp,
)
from mlir_spirv.ops.primitive import EXTEmitMeshTasksOp, EXTSetMeshOutputsOp, EmitVertexOp, EndPrimitiveOp
from mlir_spirv.ops.spec_constants import (
    EXTSpecConstantCompositeReplicateOp, ReferenceOfOp, SpecConstantCompositeOp, SpecConstantOp,
    SpecConstantOperationOp, YieldOp,
)

__all__ = [
    "AccessChainOp", "AddressOfOp", "AtomicAndOp", "AtomicCompareExchangeOp", "AtomicCompareExchangeWeakOp",
    "AtomicExchangeOp", "AtomicIAddOp", "AtomicIDecrementOp", "AtomicIIncrementOp", "AtomicISubOp", "AtomicOrOp",
    "AtomicSMaxOp", "AtomicSMinOp", "AtomicUMaxOp", "AtomicUMinOp", "AtomicXorOp", "BitCountOp", "BitFieldInsertOp",
    "BitFieldSExtractOp", "BitFieldUExtractOp", "BitReverseOp", "BitcastOp", "BitwiseAndOp", "BitwiseOrOp",
    "BitwiseXorOp", "BranchConditionalOp", "BranchOp", "CLAcosOp", "CLAcoshOp", "CLAsinOp", "CLAsinhOp", "CLAtan2Op",
    "CLAtanOp", "CLAtanhOp", "CLCeilOp", "CLCosOp", "CLCoshOp", "CLErfOp", "CLExpOp", "CLFAbsOp", "CLFMaxOp",
    "CLFMinOp", "CLFloorOp", "CLFmaOp", "CLLogOp", "CLMixOp", "CLPowOp", "CLPrintfOp", "CLRintOp", "CLRoundOp",
    "CLRsqrtOp", "CLSAbsOp", "CLSMaxOp", "CLSMinOp", "CLSinOp", "CLSinhOp", "CLSqrtOp", "CLTanOp", "CLTanhOp",
    "CLUMaxOp", "CLUMinOp", "CompositeConstructOp", "CompositeExtractOp", "CompositeInsertOp", "ConstantOp",
    "ControlBarrierOp", "ConvertFToSOp", "ConvertFToUOp", "ConvertPtrToUOp", "ConvertSToFOp", "ConvertUToFOp",
    "ConvertUToPtrOp", "CopyMemoryOp", "DeclarationOp", "DirectiveOp", "DotOp", "EXTAtomicFAddOp",
    "EXTConstantCompositeReplicateOp", "EXTEmitMeshTasksOp", "EXTSetMeshOutputsOp",
    "EXTSpecConstantCompositeReplicateOp", "EmitVertexOp", "EndPrimitiveOp", "EntryPointOp", "ExecutionModeOp",
    "FAddOp", "FConvertOp", "FDivOp", "FModOp", "FMulOp", "FNegateOp", "FOrdEqualOp", "FOrdGreaterThanEqualOp",
    "FOrdGreaterThanOp", "FOrdLessThanEqualOp", "FOrdLessThanOp", "FOrdNotEqualOp", "FRemOp", "FSubOp", "FUnordEqualOp",
    "FUnordGreaterThanEqualOp", "FUnordGreaterThanOp", "FUnordLessThanEqualOp", "FUnordLessThanOp", "FUnordNotEqualOp",
    "FuncOp", "FunctionCallOp", "GLAcosOp", "GLAcoshOp", "GLAsinOp", "GLAsinhOp", "GLAtanOp", "GLAtanhOp", "GLCeilOp",
    "GLCosOp", "GLCoshOp", "GLCrossOp", "GLDistanceOp", "GLExp2Op", "GLExpOp", "GLFAbsOp", "GLFClampOp", "GLFMaxOp",
    "GLFMinOp", "GLFMixOp", "GLFSignOp", "GLFindILsbOp", "GLFindSMsbOp", "GLFindUMsbOp", "GLFloorOp", "GLFmaOp",
    "GLFractOp", "GLFrexpStructOp", "GLInverseSqrtOp", "GLLdexpOp", "GLLengthOp", "GLLog2Op", "GLLogOp",
    "GLNormalizeOp", "GLPackHalf2x16Op", "GLPackSnorm4x8Op", "GLPowOp", "GLReflectOp", "GLRoundEvenOp", "GLRoundOp",
    "GLSAbsOp", "GLSClampOp", "GLSMaxOp", "GLSMinOp", "GLSSignOp", "GLSinOp", "GLSinhOp", "GLSqrtOp", "GLTanOp",
    "GLTanhOp", "GLUClampOp", "GLUMaxOp", "GLUMinOp", "GLUnpackHalf2x16Op", "GLUnpackSnorm4x8Op",
    "GenericCastToPtrExplicitOp", "GenericCastToPtrOp", "GlobalVariableOp", "GraphARMOp", "GraphConstantARMOp",
    "GraphEntryPointARMOp", "GraphOutputsARMOp", "GroupBroadcastOp", "GroupFAddOp", "GroupFMaxOp", "GroupFMinOp",
    "GroupFMulKHROp", "GroupIAddOp", "GroupIMulKHROp", "GroupNonUniformAllEqualOp", "GroupNonUniformAllOp",
    "GroupNonUniformAnyOp", "GroupNonUniformBallotBitCountOp", "GroupNonUniformBallotFindLSBOp",
    "GroupNonUniformBallotFindMSBOp", "GroupNonUniformBallotOp", "GroupNonUniformBitwiseAndOp",
    "GroupNonUniformBitwiseOrOp", "GroupNonUniformBitwiseXorOp", "GroupNonUniformBroadcastOp", "GroupNonUniformElectOp",
    "GroupNonUniformFAddOp", "GroupNonUniformFMaxOp", "GroupNonUniformFMinOp", "GroupNonUniformFMulOp",
    "GroupNonUniformIAddOp", "GroupNonUniformIMulOp", "GroupNonUniformLogicalAndOp", "GroupNonUniformLogicalOrOp",
    "GroupNonUniformLogicalXorOp", "GroupNonUniformQuadSwapOp", "GroupNonUniformRotateKHROp", "GroupNonUniformSMaxOp",
    "GroupNonUniformSMinOp", "GroupNonUniformShuffleDownOp", "GroupNonUniformShuffleOp", "GroupNonUniformShuffleUpOp",
    "GroupNonUniformShuffleXorOp", "GroupNonUniformUMaxOp", "GroupNonUniformUMinOp", "GroupSMaxOp", "GroupSMinOp",
    "GroupUMaxOp", "GroupUMinOp", "IAddCarryOp", "IAddOp", "IEqualOp", "IMulOp", "INTELControlBarrierArriveOp",
    "INTELControlBarrierWaitOp", "INTELConvertBF16ToFOp", "INTELConvertFToBF16Op", "INTELRoundFToTF32Op",
    "INTELSubgroupBlockReadOp", "INTELSubgroupBlockWriteOp", "INotEqualOp", "ISubBorrowOp", "ISubOp",
    "ImageDrefGatherOp", "ImageFetchOp", "ImageOp", "ImageQuerySizeOp", "ImageReadOp", "ImageSampleExplicitLodOp",
    "ImageSampleImplicitLodOp", "ImageSampleProjDrefImplicitLodOp", "ImageWriteOp", "InBoundsPtrAccessChainOp",
    "InstructionOp", "IsFiniteOp", "IsInfOp", "IsNanOp", "KHRAssumeTrueOp", "KHRCooperativeMatrixLengthOp",
    "KHRCooperativeMatrixLoadOp", "KHRCooperativeMatrixMulAddOp", "KHRCooperativeMatrixStoreOp", "KHRSubgroupBallotOp",
    "KillOp", "LoadOp", "LogicalAndOp", "LogicalEqualOp", "LogicalNotEqualOp", "LogicalNotOp", "LogicalOrOp", "LoopOp",
    "MatrixTimesMatrixOp", "MatrixTimesScalarOp", "MatrixTimesVectorOp", "MemoryBarrierOp", "MergeOp", "ModuleOp",
    "NotOp", "OrderedOp", "PtrAccessChainOp", "PtrCastToGenericOp", "ReferenceOfOp", "ReturnOp", "ReturnValueOp",
    "SConvertOp", "SDivOp", "SDotAccSatOp", "SDotOp", "SGreaterThanEqualOp", "SGreaterThanOp", "SLessThanEqualOp",
    "SLessThanOp", "SModOp", "SMulExtendedOp", "SNegateOp", "SRemOp", "SUDotAccSatOp", "SUDotOp", "SelectOp",
    "SelectionOp", "ShiftLeftLogicalOp", "ShiftRightArithmeticOp", "ShiftRightLogicalOp", "SpecConstantCompositeOp",
    "SpecConstantOp", "SpecConstantOperationOp", "StoreOp", "SwitchOp", "TerminatorOp", "TransposeOp", "UConvertOp",
    "UDivOp", "UDotAccSatOp", "UDotOp", "UGreaterThanEqualOp", "UGreaterThanOp", "ULessThanEqualOp", "ULessThanOp",
    "UModOp", "UMulExtendedOp", "UndefOp", "UnorderedOp", "UnreachableOp", "VariableOp", "VectorExtractDynamicOp",
    "VectorInsertDynamicOp", "VectorShuffleOp", "VectorTimesMatrixOp", "VectorTimesScalarOp", "YieldOp", "spirv",
]
