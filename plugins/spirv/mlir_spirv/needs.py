"""The versions, capabilities and extensions that ops and enum cases need.

`python scripts/generate_spirv_tables.py` writes this file; do not edit it by hand.
"""

from typing import NamedTuple

from mlir_spirv import enums
from mlir_spirv.enums import Capability, Extension, Version


class Needs(NamedTuple):
    """What a target must offer: a version in the range, any one of the capabilities, any one of the extensions."""

    min_version: Version = Version.V_1_0
    max_version: Version | None = None
    capabilities: tuple[Capability, ...] = ()
    extensions: tuple[Extension, ...] = ()
    core_since: Version | None = None
    """From this version on, none of the extensions is needed."""


# By the name of an op, or of a carried instruction.
OP_NEEDS: dict[str, Needs] = {
    "spirv.ARM.Graph": Needs(capabilities=(Capability.GraphARM,)),
    "spirv.ARM.GraphConstant": Needs(capabilities=(Capability.GraphARM,)),
    "spirv.ARM.GraphEntryPoint": Needs(capabilities=(Capability.GraphARM,)),
    "spirv.ARM.GraphOutputs": Needs(
        extensions=(Extension.SPV_ARM_graph, Extension.SPV_ARM_tensors), capabilities=(Capability.GraphARM,)
    ),
    "spirv.AtomicCompareExchangeWeak": Needs(max_version=Version.V_1_3, capabilities=(Capability.Kernel,)),
    "spirv.BitFieldInsert": Needs(capabilities=(Capability.Shader, Capability.BitInstructions)),
    "spirv.BitFieldSExtract": Needs(capabilities=(Capability.Shader, Capability.BitInstructions)),
    "spirv.BitFieldUExtract": Needs(capabilities=(Capability.Shader, Capability.BitInstructions)),
    "spirv.BitReverse": Needs(capabilities=(Capability.Shader, Capability.BitInstructions)),
    "spirv.CL.acos": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.acosh": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.asin": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.asinh": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.atan": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.atan2": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.atanh": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.ceil": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.cos": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.cosh": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.erf": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.exp": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.fabs": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.floor": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.fma": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.fmax": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.fmin": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.log": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.mix": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.pow": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.printf": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.rint": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.round": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.rsqrt": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.s_abs": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.s_max": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.s_min": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.sin": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.sinh": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.sqrt": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.tan": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.tanh": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.u_max": Needs(capabilities=(Capability.Kernel,)),
    "spirv.CL.u_min": Needs(capabilities=(Capability.Kernel,)),
    "spirv.ConvertPtrToU": Needs(capabilities=(Capability.Addresses, Capability.PhysicalStorageBufferAddresses)),
    "spirv.ConvertUToPtr": Needs(capabilities=(Capability.Addresses, Capability.PhysicalStorageBufferAddresses)),
    "spirv.EXT.AtomicFAdd": Needs(
        capabilities=(
            Capability.AtomicFloat16AddEXT,
            Capability.AtomicFloat32AddEXT,
            Capability.AtomicFloat64AddEXT,
            Capability.AtomicFloat16VectorNV,
        )
    ),
    "spirv.EXT.ConstantCompositeReplicate": Needs(capabilities=(Capability.ReplicatedCompositesEXT,)),
    "spirv.EXT.EmitMeshTasks": Needs(capabilities=(Capability.MeshShadingEXT,)),
    "spirv.EXT.SetMeshOutputs": Needs(capabilities=(Capability.MeshShadingEXT,)),
    "spirv.EXT.SpecConstantCompositeReplicate": Needs(capabilities=(Capability.ReplicatedCompositesEXT,)),
    "spirv.EmitVertex": Needs(capabilities=(Capability.Geometry,)),
    "spirv.EndPrimitive": Needs(capabilities=(Capability.Geometry,)),
    "spirv.GL.Acos": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Acosh": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Asin": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Asinh": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Atan": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Atanh": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Ceil": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Cos": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Cosh": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Cross": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Distance": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Exp": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Exp2": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FAbs": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FClamp": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FMax": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FMin": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FMix": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FSign": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FindILsb": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FindSMsb": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FindUMsb": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Floor": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Fma": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Fract": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.FrexpStruct": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.InverseSqrt": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Ldexp": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Length": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Log": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Log2": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Normalize": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.PackHalf2x16": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.PackSnorm4x8": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Pow": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Reflect": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Round": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.RoundEven": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.SAbs": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.SClamp": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.SMax": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.SMin": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.SSign": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Sin": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Sinh": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Sqrt": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Tan": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.Tanh": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.UClamp": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.UMax": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.UMin": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.UnpackHalf2x16": Needs(capabilities=(Capability.Shader,)),
    "spirv.GL.UnpackSnorm4x8": Needs(capabilities=(Capability.Shader,)),
    "spirv.GenericCastToPtr": Needs(capabilities=(Capability.Kernel,)),
    "spirv.GenericCastToPtrExplicit": Needs(capabilities=(Capability.Kernel,)),
    "spirv.GroupBroadcast": Needs(capabilities=(Capability.Groups,)),
    "spirv.GroupFAdd": Needs(capabilities=(Capability.Groups,)),
    "spirv.GroupFMax": Needs(capabilities=(Capability.Groups,)),
    "spirv.GroupFMin": Needs(capabilities=(Capability.Groups,)),
    "spirv.GroupIAdd": Needs(capabilities=(Capability.Groups,)),
    "spirv.GroupNonUniformAll": Needs(capabilities=(Capability.GroupNonUniformVote,)),
    "spirv.GroupNonUniformAllEqual": Needs(capabilities=(Capability.GroupNonUniformVote,)),
    "spirv.GroupNonUniformAny": Needs(capabilities=(Capability.GroupNonUniformVote,)),
    "spirv.GroupNonUniformBallot": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "spirv.GroupNonUniformBallotBitCount": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "spirv.GroupNonUniformBallotFindLSB": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "spirv.GroupNonUniformBallotFindMSB": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "spirv.GroupNonUniformBitwiseAnd": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformBitwiseOr": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformBitwiseXor": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformBroadcast": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "spirv.GroupNonUniformElect": Needs(capabilities=(Capability.GroupNonUniform,)),
    "spirv.GroupNonUniformFAdd": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformFMax": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformFMin": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformFMul": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformIAdd": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformIMul": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformLogicalAnd": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformLogicalOr": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformLogicalXor": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformQuadSwap": Needs(capabilities=(Capability.GroupNonUniformQuad,)),
    "spirv.GroupNonUniformRotateKHR": Needs(capabilities=(Capability.GroupNonUniformRotateKHR,)),
    "spirv.GroupNonUniformSMax": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformSMin": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformShuffle": Needs(capabilities=(Capability.GroupNonUniformShuffle,)),
    "spirv.GroupNonUniformShuffleDown": Needs(capabilities=(Capability.GroupNonUniformShuffleRelative,)),
    "spirv.GroupNonUniformShuffleUp": Needs(capabilities=(Capability.GroupNonUniformShuffleRelative,)),
    "spirv.GroupNonUniformShuffleXor": Needs(capabilities=(Capability.GroupNonUniformShuffle,)),
    "spirv.GroupNonUniformUMax": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupNonUniformUMin": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "spirv.GroupSMax": Needs(capabilities=(Capability.Groups,)),
    "spirv.GroupSMin": Needs(capabilities=(Capability.Groups,)),
    "spirv.GroupUMax": Needs(capabilities=(Capability.Groups,)),
    "spirv.GroupUMin": Needs(capabilities=(Capability.Groups,)),
    "spirv.INTEL.ControlBarrierArrive": Needs(capabilities=(Capability.SplitBarrierINTEL,)),
    "spirv.INTEL.ControlBarrierWait": Needs(capabilities=(Capability.SplitBarrierINTEL,)),
    "spirv.INTEL.ConvertBF16ToF": Needs(capabilities=(Capability.Bfloat16ConversionINTEL,)),
    "spirv.INTEL.ConvertFToBF16": Needs(capabilities=(Capability.Bfloat16ConversionINTEL,)),
    "spirv.INTEL.RoundFToTF32": Needs(capabilities=(Capability.TensorFloat32RoundingINTEL,)),
    "spirv.INTEL.SubgroupBlockRead": Needs(capabilities=(Capability.SubgroupBufferBlockIOINTEL,)),
    "spirv.INTEL.SubgroupBlockWrite": Needs(capabilities=(Capability.SubgroupBufferBlockIOINTEL,)),
    "spirv.ImageDrefGather": Needs(capabilities=(Capability.Shader,)),
    "spirv.ImageQuerySize": Needs(capabilities=(Capability.Kernel, Capability.ImageQuery)),
    "spirv.ImageSampleImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "spirv.ImageSampleProjDrefImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "spirv.InBoundsPtrAccessChain": Needs(capabilities=(Capability.Addresses,)),
    "spirv.IsFinite": Needs(capabilities=(Capability.Kernel,)),
    "spirv.KHR.AssumeTrue": Needs(capabilities=(Capability.ExpectAssumeKHR,)),
    "spirv.KHR.CooperativeMatrixLength": Needs(capabilities=(Capability.CooperativeMatrixKHR,)),
    "spirv.KHR.CooperativeMatrixLoad": Needs(capabilities=(Capability.CooperativeMatrixKHR,)),
    "spirv.KHR.CooperativeMatrixMulAdd": Needs(capabilities=(Capability.CooperativeMatrixKHR,)),
    "spirv.KHR.CooperativeMatrixStore": Needs(capabilities=(Capability.CooperativeMatrixKHR,)),
    "spirv.KHR.GroupFMul": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "spirv.KHR.GroupIMul": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "spirv.KHR.SubgroupBallot": Needs(capabilities=(Capability.SubgroupBallotKHR,)),
    "spirv.Kill": Needs(capabilities=(Capability.Shader,)),
    "spirv.MatrixTimesMatrix": Needs(capabilities=(Capability.Matrix,)),
    "spirv.MatrixTimesScalar": Needs(capabilities=(Capability.Matrix,)),
    "spirv.MatrixTimesVector": Needs(capabilities=(Capability.Matrix,)),
    "spirv.Ordered": Needs(capabilities=(Capability.Kernel,)),
    "spirv.PtrAccessChain": Needs(
        capabilities=(
            Capability.Addresses,
            Capability.VariablePointers,
            Capability.VariablePointersStorageBuffer,
            Capability.PhysicalStorageBufferAddresses,
        )
    ),
    "spirv.PtrCastToGeneric": Needs(capabilities=(Capability.Kernel,)),
    "spirv.SDot": Needs(capabilities=(Capability.DotProduct,)),
    "spirv.SDotAccSat": Needs(capabilities=(Capability.DotProduct,)),
    "spirv.SUDot": Needs(capabilities=(Capability.DotProduct,)),
    "spirv.SUDotAccSat": Needs(capabilities=(Capability.DotProduct,)),
    "spirv.Transpose": Needs(capabilities=(Capability.Matrix,)),
    "spirv.UDot": Needs(capabilities=(Capability.DotProduct,)),
    "spirv.UDotAccSat": Needs(capabilities=(Capability.DotProduct,)),
    "spirv.Unordered": Needs(capabilities=(Capability.Kernel,)),
    "spirv.VectorTimesMatrix": Needs(capabilities=(Capability.Matrix,)),
    "OpTypeMatrix": Needs(capabilities=(Capability.Matrix,)),
    "OpTypeRuntimeArray": Needs(capabilities=(Capability.Shader,)),
    "OpTypeOpaque": Needs(capabilities=(Capability.Kernel,)),
    "OpTypeEvent": Needs(capabilities=(Capability.Kernel,)),
    "OpTypeDeviceEvent": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpTypeReserveId": Needs(capabilities=(Capability.Pipes,)),
    "OpTypeQueue": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpTypePipe": Needs(capabilities=(Capability.Pipes,)),
    "OpTypeForwardPointer": Needs(capabilities=(Capability.Addresses, Capability.PhysicalStorageBufferAddresses)),
    "OpConstantSampler": Needs(capabilities=(Capability.LiteralSampler,)),
    "OpCopyMemorySized": Needs(capabilities=(Capability.Addresses, Capability.UntypedPointersKHR)),
    "OpPtrAccessChain": Needs(
        capabilities=(
            Capability.Addresses,
            Capability.VariablePointers,
            Capability.VariablePointersStorageBuffer,
            Capability.PhysicalStorageBufferAddresses,
        )
    ),
    "OpArrayLength": Needs(capabilities=(Capability.Shader,)),
    "OpGenericPtrMemSemantics": Needs(capabilities=(Capability.Kernel,)),
    "OpInBoundsPtrAccessChain": Needs(capabilities=(Capability.Addresses,)),
    "OpTranspose": Needs(capabilities=(Capability.Matrix,)),
    "OpImageSampleImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleDrefImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleDrefExplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleProjImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleProjExplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleProjDrefImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleProjDrefExplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageGather": Needs(capabilities=(Capability.Shader,)),
    "OpImageDrefGather": Needs(capabilities=(Capability.Shader,)),
    "OpImageQueryFormat": Needs(capabilities=(Capability.Kernel,)),
    "OpImageQueryOrder": Needs(capabilities=(Capability.Kernel,)),
    "OpImageQuerySizeLod": Needs(capabilities=(Capability.Kernel, Capability.ImageQuery)),
    "OpImageQuerySize": Needs(capabilities=(Capability.Kernel, Capability.ImageQuery)),
    "OpImageQueryLod": Needs(capabilities=(Capability.ImageQuery,)),
    "OpImageQueryLevels": Needs(capabilities=(Capability.Kernel, Capability.ImageQuery)),
    "OpImageQuerySamples": Needs(capabilities=(Capability.Kernel, Capability.ImageQuery)),
    "OpQuantizeToF16": Needs(capabilities=(Capability.Shader,)),
    "OpConvertPtrToU": Needs(capabilities=(Capability.Addresses, Capability.PhysicalStorageBufferAddresses)),
    "OpSatConvertSToU": Needs(capabilities=(Capability.Kernel,)),
    "OpSatConvertUToS": Needs(capabilities=(Capability.Kernel,)),
    "OpConvertUToPtr": Needs(capabilities=(Capability.Addresses, Capability.PhysicalStorageBufferAddresses)),
    "OpPtrCastToGeneric": Needs(capabilities=(Capability.Kernel,)),
    "OpGenericCastToPtr": Needs(capabilities=(Capability.Kernel,)),
    "OpGenericCastToPtrExplicit": Needs(capabilities=(Capability.Kernel,)),
    "OpMatrixTimesScalar": Needs(capabilities=(Capability.Matrix,)),
    "OpVectorTimesMatrix": Needs(capabilities=(Capability.Matrix,)),
    "OpMatrixTimesVector": Needs(capabilities=(Capability.Matrix,)),
    "OpMatrixTimesMatrix": Needs(capabilities=(Capability.Matrix,)),
    "OpOuterProduct": Needs(capabilities=(Capability.Matrix,)),
    "OpIsFinite": Needs(capabilities=(Capability.Kernel,)),
    "OpIsNormal": Needs(capabilities=(Capability.Kernel,)),
    "OpSignBitSet": Needs(capabilities=(Capability.Kernel,)),
    "OpLessOrGreater": Needs(max_version=Version.V_1_5, capabilities=(Capability.Kernel,)),
    "OpOrdered": Needs(capabilities=(Capability.Kernel,)),
    "OpUnordered": Needs(capabilities=(Capability.Kernel,)),
    "OpBitFieldInsert": Needs(capabilities=(Capability.Shader, Capability.BitInstructions)),
    "OpBitFieldSExtract": Needs(capabilities=(Capability.Shader, Capability.BitInstructions)),
    "OpBitFieldUExtract": Needs(capabilities=(Capability.Shader, Capability.BitInstructions)),
    "OpBitReverse": Needs(capabilities=(Capability.Shader, Capability.BitInstructions)),
    "OpDPdx": Needs(capabilities=(Capability.Shader,)),
    "OpDPdy": Needs(capabilities=(Capability.Shader,)),
    "OpFwidth": Needs(capabilities=(Capability.Shader,)),
    "OpDPdxFine": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpDPdyFine": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpFwidthFine": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpDPdxCoarse": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpDPdyCoarse": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpFwidthCoarse": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpEmitVertex": Needs(capabilities=(Capability.Geometry,)),
    "OpEndPrimitive": Needs(capabilities=(Capability.Geometry,)),
    "OpEmitStreamVertex": Needs(capabilities=(Capability.GeometryStreams,)),
    "OpEndStreamPrimitive": Needs(capabilities=(Capability.GeometryStreams,)),
    "OpAtomicCompareExchangeWeak": Needs(max_version=Version.V_1_3, capabilities=(Capability.Kernel,)),
    "OpKill": Needs(capabilities=(Capability.Shader,)),
    "OpLifetimeStart": Needs(capabilities=(Capability.Kernel,)),
    "OpLifetimeStop": Needs(capabilities=(Capability.Kernel,)),
    "OpGroupAsyncCopy": Needs(capabilities=(Capability.Kernel,)),
    "OpGroupWaitEvents": Needs(capabilities=(Capability.Kernel,)),
    "OpGroupAll": Needs(capabilities=(Capability.Groups,)),
    "OpGroupAny": Needs(capabilities=(Capability.Groups,)),
    "OpGroupBroadcast": Needs(capabilities=(Capability.Groups,)),
    "OpGroupIAdd": Needs(capabilities=(Capability.Groups,)),
    "OpGroupFAdd": Needs(capabilities=(Capability.Groups,)),
    "OpGroupFMin": Needs(capabilities=(Capability.Groups,)),
    "OpGroupUMin": Needs(capabilities=(Capability.Groups,)),
    "OpGroupSMin": Needs(capabilities=(Capability.Groups,)),
    "OpGroupFMax": Needs(capabilities=(Capability.Groups,)),
    "OpGroupUMax": Needs(capabilities=(Capability.Groups,)),
    "OpGroupSMax": Needs(capabilities=(Capability.Groups,)),
    "OpReadPipe": Needs(capabilities=(Capability.Pipes,)),
    "OpWritePipe": Needs(capabilities=(Capability.Pipes,)),
    "OpReservedReadPipe": Needs(capabilities=(Capability.Pipes,)),
    "OpReservedWritePipe": Needs(capabilities=(Capability.Pipes,)),
    "OpReserveReadPipePackets": Needs(capabilities=(Capability.Pipes,)),
    "OpReserveWritePipePackets": Needs(capabilities=(Capability.Pipes,)),
    "OpCommitReadPipe": Needs(capabilities=(Capability.Pipes,)),
    "OpCommitWritePipe": Needs(capabilities=(Capability.Pipes,)),
    "OpIsValidReserveId": Needs(capabilities=(Capability.Pipes,)),
    "OpGetNumPipePackets": Needs(capabilities=(Capability.Pipes,)),
    "OpGetMaxPipePackets": Needs(capabilities=(Capability.Pipes,)),
    "OpGroupReserveReadPipePackets": Needs(capabilities=(Capability.Pipes,)),
    "OpGroupReserveWritePipePackets": Needs(capabilities=(Capability.Pipes,)),
    "OpGroupCommitReadPipe": Needs(capabilities=(Capability.Pipes,)),
    "OpGroupCommitWritePipe": Needs(capabilities=(Capability.Pipes,)),
    "OpEnqueueMarker": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpEnqueueKernel": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpGetKernelNDrangeSubGroupCount": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpGetKernelNDrangeMaxSubGroupSize": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpGetKernelWorkGroupSize": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpGetKernelPreferredWorkGroupSizeMultiple": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpRetainEvent": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpReleaseEvent": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpCreateUserEvent": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpIsValidEvent": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpSetUserEventStatus": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpCaptureEventProfilingInfo": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpGetDefaultQueue": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpBuildNDRange": Needs(capabilities=(Capability.DeviceEnqueue,)),
    "OpImageSparseSampleImplicitLod": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseSampleExplicitLod": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseSampleDrefImplicitLod": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseSampleDrefExplicitLod": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseSampleProjImplicitLod": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseSampleProjExplicitLod": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseSampleProjDrefImplicitLod": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseSampleProjDrefExplicitLod": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseFetch": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseGather": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseDrefGather": Needs(capabilities=(Capability.SparseResidency,)),
    "OpImageSparseTexelsResident": Needs(capabilities=(Capability.SparseResidency,)),
    "OpAtomicFlagTestAndSet": Needs(capabilities=(Capability.Kernel,)),
    "OpAtomicFlagClear": Needs(capabilities=(Capability.Kernel,)),
    "OpImageSparseRead": Needs(capabilities=(Capability.SparseResidency,)),
    "OpSizeOf": Needs(min_version=Version.V_1_1, capabilities=(Capability.Addresses,)),
    "OpTypePipeStorage": Needs(capabilities=(Capability.PipeStorage,)),
    "OpConstantPipeStorage": Needs(capabilities=(Capability.PipeStorage,)),
    "OpCreatePipeFromPipeStorage": Needs(capabilities=(Capability.PipeStorage,)),
    "OpGetKernelLocalSizeForSubgroupCount": Needs(capabilities=(Capability.SubgroupDispatch,)),
    "OpGetKernelMaxNumSubgroups": Needs(capabilities=(Capability.SubgroupDispatch,)),
    "OpTypeNamedBarrier": Needs(capabilities=(Capability.NamedBarrier,)),
    "OpNamedBarrierInitialize": Needs(capabilities=(Capability.NamedBarrier,)),
    "OpMemoryNamedBarrier": Needs(capabilities=(Capability.NamedBarrier,)),
    "OpExecutionModeId": Needs(min_version=Version.V_1_2),
    "OpGroupNonUniformElect": Needs(capabilities=(Capability.GroupNonUniform,)),
    "OpGroupNonUniformAll": Needs(capabilities=(Capability.GroupNonUniformVote,)),
    "OpGroupNonUniformAny": Needs(capabilities=(Capability.GroupNonUniformVote,)),
    "OpGroupNonUniformAllEqual": Needs(capabilities=(Capability.GroupNonUniformVote,)),
    "OpGroupNonUniformBroadcast": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformBroadcastFirst": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformBallot": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformInverseBallot": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformBallotBitExtract": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformBallotBitCount": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformBallotFindLSB": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformBallotFindMSB": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformShuffle": Needs(capabilities=(Capability.GroupNonUniformShuffle,)),
    "OpGroupNonUniformShuffleXor": Needs(capabilities=(Capability.GroupNonUniformShuffle,)),
    "OpGroupNonUniformShuffleUp": Needs(capabilities=(Capability.GroupNonUniformShuffleRelative,)),
    "OpGroupNonUniformShuffleDown": Needs(capabilities=(Capability.GroupNonUniformShuffleRelative,)),
    "OpGroupNonUniformIAdd": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformFAdd": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformIMul": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformFMul": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformSMin": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformUMin": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformFMin": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformSMax": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformUMax": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformFMax": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformBitwiseAnd": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformBitwiseOr": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformBitwiseXor": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformLogicalAnd": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformLogicalOr": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformLogicalXor": Needs(
        capabilities=(
            Capability.GroupNonUniformArithmetic,
            Capability.GroupNonUniformClustered,
            Capability.GroupNonUniformPartitionedNV,
        )
    ),
    "OpGroupNonUniformQuadBroadcast": Needs(capabilities=(Capability.GroupNonUniformQuad,)),
    "OpGroupNonUniformQuadSwap": Needs(capabilities=(Capability.GroupNonUniformQuad,)),
    "OpCopyLogical": Needs(min_version=Version.V_1_4),
    "OpPtrEqual": Needs(min_version=Version.V_1_4),
    "OpPtrNotEqual": Needs(min_version=Version.V_1_4),
    "OpPtrDiff": Needs(
        min_version=Version.V_1_4,
        capabilities=(Capability.Addresses, Capability.VariablePointers, Capability.VariablePointersStorageBuffer),
    ),
    "OpColorAttachmentReadEXT": Needs(capabilities=(Capability.TileImageColorReadAccessEXT,)),
    "OpDepthAttachmentReadEXT": Needs(capabilities=(Capability.TileImageDepthReadAccessEXT,)),
    "OpStencilAttachmentReadEXT": Needs(capabilities=(Capability.TileImageStencilReadAccessEXT,)),
    "OpTypeTensorARM": Needs(capabilities=(Capability.TensorsARM,)),
    "OpTensorReadARM": Needs(capabilities=(Capability.TensorsARM,)),
    "OpTensorWriteARM": Needs(capabilities=(Capability.TensorsARM,)),
    "OpTensorQuerySizeARM": Needs(capabilities=(Capability.TensorsARM,)),
    "OpGraphConstantARM": Needs(capabilities=(Capability.GraphARM,)),
    "OpGraphEntryPointARM": Needs(capabilities=(Capability.GraphARM,)),
    "OpGraphARM": Needs(capabilities=(Capability.GraphARM,)),
    "OpGraphInputARM": Needs(capabilities=(Capability.GraphARM,)),
    "OpGraphSetOutputARM": Needs(capabilities=(Capability.GraphARM,)),
    "OpGraphEndARM": Needs(capabilities=(Capability.GraphARM,)),
    "OpTypeGraphARM": Needs(capabilities=(Capability.GraphARM,)),
    "OpTerminateInvocation": Needs(
        capabilities=(Capability.Shader,),
        extensions=(Extension.SPV_KHR_terminate_invocation,),
        core_since=Version.V_1_6,
    ),
    "OpTypeUntypedPointerKHR": Needs(capabilities=(Capability.UntypedPointersKHR,)),
    "OpUntypedVariableKHR": Needs(capabilities=(Capability.UntypedPointersKHR,)),
    "OpUntypedAccessChainKHR": Needs(capabilities=(Capability.UntypedPointersKHR,)),
    "OpUntypedInBoundsAccessChainKHR": Needs(capabilities=(Capability.UntypedPointersKHR,)),
    "OpSubgroupBallotKHR": Needs(capabilities=(Capability.SubgroupBallotKHR,)),
    "OpSubgroupFirstInvocationKHR": Needs(capabilities=(Capability.SubgroupBallotKHR,)),
    "OpUntypedPtrAccessChainKHR": Needs(capabilities=(Capability.UntypedPointersKHR,)),
    "OpUntypedInBoundsPtrAccessChainKHR": Needs(capabilities=(Capability.UntypedPointersKHR,)),
    "OpUntypedArrayLengthKHR": Needs(capabilities=(Capability.UntypedPointersKHR,)),
    "OpUntypedPrefetchKHR": Needs(capabilities=(Capability.UntypedPointersKHR,)),
    "OpFmaKHR": Needs(capabilities=(Capability.FMAKHR,)),
    "OpSubgroupAllKHR": Needs(capabilities=(Capability.SubgroupVoteKHR,)),
    "OpSubgroupAnyKHR": Needs(capabilities=(Capability.SubgroupVoteKHR,)),
    "OpSubgroupAllEqualKHR": Needs(capabilities=(Capability.SubgroupVoteKHR,)),
    "OpGroupNonUniformRotateKHR": Needs(capabilities=(Capability.GroupNonUniformRotateKHR,)),
    "OpSubgroupReadInvocationKHR": Needs(capabilities=(Capability.SubgroupBallotKHR,)),
    "OpExtInstWithForwardRefsKHR": Needs(extensions=(Extension.SPV_KHR_relaxed_extended_instruction,)),
    "OpUntypedGroupAsyncCopyKHR": Needs(capabilities=(Capability.UntypedPointersKHR,)),
    "OpTraceRayKHR": Needs(capabilities=(Capability.RayTracingKHR,)),
    "OpExecuteCallableKHR": Needs(capabilities=(Capability.RayTracingKHR,)),
    "OpConvertUToAccelerationStructureKHR": Needs(capabilities=(Capability.RayTracingKHR, Capability.RayQueryKHR)),
    "OpIgnoreIntersectionKHR": Needs(capabilities=(Capability.RayTracingKHR,)),
    "OpTerminateRayKHR": Needs(capabilities=(Capability.RayTracingKHR,)),
    "OpSDot": Needs(capabilities=(Capability.DotProduct,)),
    "OpUDot": Needs(capabilities=(Capability.DotProduct,)),
    "OpSUDot": Needs(capabilities=(Capability.DotProduct,)),
    "OpSDotAccSat": Needs(capabilities=(Capability.DotProduct,)),
    "OpUDotAccSat": Needs(capabilities=(Capability.DotProduct,)),
    "OpSUDotAccSat": Needs(capabilities=(Capability.DotProduct,)),
    "OpTypeCooperativeMatrixKHR": Needs(capabilities=(Capability.CooperativeMatrixKHR,)),
    "OpCooperativeMatrixLoadKHR": Needs(capabilities=(Capability.CooperativeMatrixKHR,)),
    "OpCooperativeMatrixStoreKHR": Needs(capabilities=(Capability.CooperativeMatrixKHR,)),
    "OpCooperativeMatrixMulAddKHR": Needs(capabilities=(Capability.CooperativeMatrixKHR,)),
    "OpCooperativeMatrixLengthKHR": Needs(capabilities=(Capability.CooperativeMatrixKHR,)),
    "OpConstantCompositeReplicateEXT": Needs(capabilities=(Capability.ReplicatedCompositesEXT,)),
    "OpSpecConstantCompositeReplicateEXT": Needs(capabilities=(Capability.ReplicatedCompositesEXT,)),
    "OpCompositeConstructReplicateEXT": Needs(capabilities=(Capability.ReplicatedCompositesEXT,)),
    "OpTypeRayQueryKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryInitializeKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryTerminateKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGenerateIntersectionKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryConfirmIntersectionKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryProceedKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionTypeKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpImageSampleWeightedQCOM": Needs(capabilities=(Capability.TextureSampleWeightedQCOM,)),
    "OpImageBoxFilterQCOM": Needs(capabilities=(Capability.TextureBoxFilterQCOM,)),
    "OpImageBlockMatchSSDQCOM": Needs(capabilities=(Capability.TextureBlockMatchQCOM,)),
    "OpImageBlockMatchSADQCOM": Needs(capabilities=(Capability.TextureBlockMatchQCOM,)),
    "OpBitCastArrayQCOM": Needs(capabilities=(Capability.CooperativeMatrixConversionQCOM,)),
    "OpImageBlockMatchWindowSSDQCOM": Needs(capabilities=(Capability.TextureBlockMatch2QCOM,)),
    "OpImageBlockMatchWindowSADQCOM": Needs(capabilities=(Capability.TextureBlockMatch2QCOM,)),
    "OpImageBlockMatchGatherSSDQCOM": Needs(capabilities=(Capability.TextureBlockMatch2QCOM,)),
    "OpImageBlockMatchGatherSADQCOM": Needs(capabilities=(Capability.TextureBlockMatch2QCOM,)),
    "OpCompositeConstructCoopMatQCOM": Needs(capabilities=(Capability.CooperativeMatrixConversionQCOM,)),
    "OpCompositeExtractCoopMatQCOM": Needs(capabilities=(Capability.CooperativeMatrixConversionQCOM,)),
    "OpExtractSubArrayQCOM": Needs(capabilities=(Capability.CooperativeMatrixConversionQCOM,)),
    "OpGroupIAddNonUniformAMD": Needs(capabilities=(Capability.Groups,), extensions=(Extension.SPV_AMD_shader_ballot,)),
    "OpGroupFAddNonUniformAMD": Needs(capabilities=(Capability.Groups,), extensions=(Extension.SPV_AMD_shader_ballot,)),
    "OpGroupFMinNonUniformAMD": Needs(capabilities=(Capability.Groups,), extensions=(Extension.SPV_AMD_shader_ballot,)),
    "OpGroupUMinNonUniformAMD": Needs(capabilities=(Capability.Groups,), extensions=(Extension.SPV_AMD_shader_ballot,)),
    "OpGroupSMinNonUniformAMD": Needs(capabilities=(Capability.Groups,), extensions=(Extension.SPV_AMD_shader_ballot,)),
    "OpGroupFMaxNonUniformAMD": Needs(capabilities=(Capability.Groups,), extensions=(Extension.SPV_AMD_shader_ballot,)),
    "OpGroupUMaxNonUniformAMD": Needs(capabilities=(Capability.Groups,), extensions=(Extension.SPV_AMD_shader_ballot,)),
    "OpGroupSMaxNonUniformAMD": Needs(capabilities=(Capability.Groups,), extensions=(Extension.SPV_AMD_shader_ballot,)),
    "OpFragmentMaskFetchAMD": Needs(capabilities=(Capability.FragmentMaskAMD,)),
    "OpFragmentFetchAMD": Needs(capabilities=(Capability.FragmentMaskAMD,)),
    "OpReadClockKHR": Needs(capabilities=(Capability.ShaderClockKHR,)),
    "OpAllocateNodePayloadsAMDX": Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
    "OpEnqueueNodePayloadsAMDX": Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
    "OpTypeNodePayloadArrayAMDX": Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
    "OpFinishWritingNodePayloadAMDX": Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
    "OpNodePayloadArrayLengthAMDX": Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
    "OpIsNodePayloadValidAMDX": Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
    "OpConstantStringAMDX": Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
    "OpSpecConstantStringAMDX": Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
    "OpGroupNonUniformQuadAllKHR": Needs(capabilities=(Capability.QuadControlKHR,)),
    "OpGroupNonUniformQuadAnyKHR": Needs(capabilities=(Capability.QuadControlKHR,)),
    "OpTypeBufferEXT": Needs(capabilities=(Capability.DescriptorHeapEXT,)),
    "OpBufferPointerEXT": Needs(capabilities=(Capability.DescriptorHeapEXT,)),
    "OpAbortKHR": Needs(capabilities=(Capability.AbortKHR,)),
    "OpUntypedImageTexelPointerEXT": Needs(capabilities=(Capability.DescriptorHeapEXT,)),
    "OpConstantSizeOfEXT": Needs(capabilities=(Capability.DescriptorHeapEXT,)),
    "OpConstantDataKHR": Needs(capabilities=(Capability.ConstantDataKHR,)),
    "OpSpecConstantDataKHR": Needs(capabilities=(Capability.ConstantDataKHR,)),
    "OpPoisonKHR": Needs(capabilities=(Capability.PoisonFreezeKHR,)),
    "OpFreezeKHR": Needs(capabilities=(Capability.PoisonFreezeKHR,)),
    "OpHitObjectRecordHitMotionNV": Needs(
        capabilities=(Capability.ShaderInvocationReorderNV, Capability.RayTracingMotionBlurNV)
    ),
    "OpHitObjectRecordHitWithIndexMotionNV": Needs(
        capabilities=(Capability.ShaderInvocationReorderNV, Capability.RayTracingMotionBlurNV)
    ),
    "OpHitObjectRecordMissMotionNV": Needs(
        capabilities=(Capability.ShaderInvocationReorderNV, Capability.RayTracingMotionBlurNV)
    ),
    "OpHitObjectGetWorldToObjectNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetObjectToWorldNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetObjectRayDirectionNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetObjectRayOriginNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectTraceRayMotionNV": Needs(
        capabilities=(Capability.ShaderInvocationReorderNV, Capability.RayTracingMotionBlurNV)
    ),
    "OpHitObjectGetShaderRecordBufferHandleNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetShaderBindingTableRecordIndexNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectRecordEmptyNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectTraceRayNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectRecordHitNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectRecordHitWithIndexNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectRecordMissNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectExecuteShaderNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetCurrentTimeNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetAttributesNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetHitKindNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetPrimitiveIndexNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetGeometryIndexNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetInstanceIdNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetInstanceCustomIndexNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetWorldRayDirectionNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetWorldRayOriginNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetRayTMaxNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectGetRayTMinNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectIsEmptyNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectIsHitNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpHitObjectIsMissNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpReorderThreadWithHitObjectNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpReorderThreadWithHintNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpTypeHitObjectNV": Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
    "OpImageSampleFootprintNV": Needs(capabilities=(Capability.ImageFootprintNV,)),
    "OpTypeVectorIdEXT": Needs(capabilities=(Capability.CooperativeVectorNV, Capability.LongVectorEXT)),
    "OpCooperativeVectorMatrixMulNV": Needs(capabilities=(Capability.CooperativeVectorNV,)),
    "OpCooperativeVectorOuterProductAccumulateNV": Needs(capabilities=(Capability.CooperativeVectorTrainingNV,)),
    "OpCooperativeVectorReduceSumAccumulateNV": Needs(capabilities=(Capability.CooperativeVectorTrainingNV,)),
    "OpCooperativeVectorMatrixMulAddNV": Needs(capabilities=(Capability.CooperativeVectorNV,)),
    "OpCooperativeMatrixConvertNV": Needs(capabilities=(Capability.CooperativeMatrixConversionsNV,)),
    "OpEmitMeshTasksEXT": Needs(capabilities=(Capability.MeshShadingEXT,)),
    "OpSetMeshOutputsEXT": Needs(capabilities=(Capability.MeshShadingEXT,)),
    "OpGroupNonUniformPartitionEXT": Needs(capabilities=(Capability.GroupNonUniformPartitionedNV,)),
    "OpWritePackedPrimitiveIndices4x8NV": Needs(capabilities=(Capability.MeshShadingNV,)),
    "OpFetchMicroTriangleVertexPositionNV": Needs(capabilities=(Capability.DisplacementMicromapNV,)),
    "OpFetchMicroTriangleVertexBarycentricNV": Needs(capabilities=(Capability.DisplacementMicromapNV,)),
    "OpCooperativeVectorLoadNV": Needs(capabilities=(Capability.CooperativeVectorNV,)),
    "OpCooperativeVectorStoreNV": Needs(capabilities=(Capability.CooperativeVectorNV,)),
    "OpHitObjectRecordFromQueryEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectRecordMissEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectRecordMissMotionEXT": Needs(
        capabilities=(Capability.ShaderInvocationReorderEXT, Capability.RayTracingMotionBlurNV)
    ),
    "OpHitObjectGetIntersectionTriangleVertexPositionsEXT": Needs(
        capabilities=(Capability.ShaderInvocationReorderEXT,)
    ),
    "OpHitObjectGetRayFlagsEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectSetShaderBindingTableRecordIndexEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectReorderExecuteShaderEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectTraceReorderExecuteEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectTraceMotionReorderExecuteEXT": Needs(
        capabilities=(Capability.ShaderInvocationReorderEXT, Capability.RayTracingMotionBlurNV)
    ),
    "OpTypeHitObjectEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpReorderThreadWithHintEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpReorderThreadWithHitObjectEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectTraceRayEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectTraceRayMotionEXT": Needs(
        capabilities=(Capability.ShaderInvocationReorderEXT, Capability.RayTracingMotionBlurNV)
    ),
    "OpHitObjectRecordEmptyEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectExecuteShaderEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetCurrentTimeEXT": Needs(
        capabilities=(Capability.ShaderInvocationReorderEXT, Capability.RayTracingMotionBlurNV)
    ),
    "OpHitObjectGetAttributesEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetHitKindEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetPrimitiveIndexEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetGeometryIndexEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetInstanceIdEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetInstanceCustomIndexEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetObjectRayOriginEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetObjectRayDirectionEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetWorldRayDirectionEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetWorldRayOriginEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetObjectToWorldEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetWorldToObjectEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetRayTMaxEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpReportIntersectionKHR": Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
    "OpIgnoreIntersectionNV": Needs(capabilities=(Capability.RayTracingNV,)),
    "OpTerminateRayNV": Needs(capabilities=(Capability.RayTracingNV,)),
    "OpTraceNV": Needs(capabilities=(Capability.RayTracingNV,)),
    "OpTraceMotionNV": Needs(capabilities=(Capability.RayTracingMotionBlurNV,)),
    "OpTraceRayMotionNV": Needs(capabilities=(Capability.RayTracingMotionBlurNV,)),
    "OpRayQueryGetIntersectionTriangleVertexPositionsKHR": Needs(capabilities=(Capability.RayQueryPositionFetchKHR,)),
    "OpTypeAccelerationStructureKHR": Needs(
        capabilities=(
            Capability.RayTracingNV,
            Capability.RayTracingKHR,
            Capability.RayQueryKHR,
            Capability.DisplacementMicromapNV,
        )
    ),
    "OpExecuteCallableNV": Needs(capabilities=(Capability.RayTracingNV,)),
    "OpRayQueryGetIntersectionClusterIdNV": Needs(capabilities=(Capability.RayTracingClusterAccelerationStructureNV,)),
    "OpHitObjectGetClusterIdNV": Needs(capabilities=(Capability.RayTracingClusterAccelerationStructureNV,)),
    "OpHitObjectGetRayTMinEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetShaderBindingTableRecordIndexEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectGetShaderRecordBufferHandleEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectIsEmptyEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectIsHitEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpHitObjectIsMissEXT": Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    "OpTypeCooperativeMatrixNV": Needs(capabilities=(Capability.CooperativeMatrixNV,)),
    "OpCooperativeMatrixLoadNV": Needs(capabilities=(Capability.CooperativeMatrixNV,)),
    "OpCooperativeMatrixStoreNV": Needs(capabilities=(Capability.CooperativeMatrixNV,)),
    "OpCooperativeMatrixMulAddNV": Needs(capabilities=(Capability.CooperativeMatrixNV,)),
    "OpCooperativeMatrixLengthNV": Needs(capabilities=(Capability.CooperativeMatrixNV,)),
    "OpBeginInvocationInterlockEXT": Needs(
        capabilities=(
            Capability.FragmentShaderSampleInterlockEXT,
            Capability.FragmentShaderPixelInterlockEXT,
            Capability.FragmentShaderShadingRateInterlockEXT,
        )
    ),
    "OpEndInvocationInterlockEXT": Needs(
        capabilities=(
            Capability.FragmentShaderSampleInterlockEXT,
            Capability.FragmentShaderPixelInterlockEXT,
            Capability.FragmentShaderShadingRateInterlockEXT,
        )
    ),
    "OpCooperativeMatrixReduceNV": Needs(capabilities=(Capability.CooperativeMatrixReductionsNV,)),
    "OpCooperativeMatrixLoadTensorNV": Needs(capabilities=(Capability.CooperativeMatrixTensorAddressingNV,)),
    "OpCooperativeMatrixStoreTensorNV": Needs(capabilities=(Capability.CooperativeMatrixTensorAddressingNV,)),
    "OpCooperativeMatrixPerElementOpNV": Needs(capabilities=(Capability.CooperativeMatrixPerElementOperationsNV,)),
    "OpTypeTensorLayoutNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpTypeTensorViewNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpCreateTensorLayoutNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpTensorLayoutSetDimensionNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpTensorLayoutSetStrideNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpTensorLayoutSliceNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpTensorLayoutSetClampValueNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpCreateTensorViewNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpTensorViewSetDimensionNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpTensorViewSetStrideNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpDemoteToHelperInvocation": Needs(capabilities=(Capability.DemoteToHelperInvocation,)),
    "OpIsHelperInvocationEXT": Needs(
        capabilities=(Capability.DemoteToHelperInvocation,), extensions=(Extension.SPV_EXT_demote_to_helper_invocation,)
    ),
    "OpTensorViewSetClipNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpTensorLayoutSetBlockSizeNV": Needs(capabilities=(Capability.TensorAddressingNV,)),
    "OpCooperativeMatrixTransposeNV": Needs(capabilities=(Capability.CooperativeMatrixConversionsNV,)),
    "OpConvertUToImageNV": Needs(capabilities=(Capability.BindlessTextureNV,)),
    "OpConvertUToSamplerNV": Needs(capabilities=(Capability.BindlessTextureNV,)),
    "OpConvertImageToUNV": Needs(capabilities=(Capability.BindlessTextureNV,)),
    "OpConvertSamplerToUNV": Needs(capabilities=(Capability.BindlessTextureNV,)),
    "OpConvertUToSampledImageNV": Needs(capabilities=(Capability.BindlessTextureNV,)),
    "OpConvertSampledImageToUNV": Needs(capabilities=(Capability.BindlessTextureNV,)),
    "OpSamplerImageAddressingModeNV": Needs(capabilities=(Capability.BindlessTextureNV,)),
    "OpRawAccessChainNV": Needs(capabilities=(Capability.RawAccessChainsNV,)),
    "OpRayQueryGetIntersectionSpherePositionNV": Needs(capabilities=(Capability.RayTracingSpheresGeometryNV,)),
    "OpRayQueryGetIntersectionSphereRadiusNV": Needs(capabilities=(Capability.RayTracingSpheresGeometryNV,)),
    "OpRayQueryGetIntersectionLSSPositionsNV": Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
    "OpRayQueryGetIntersectionLSSRadiiNV": Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
    "OpRayQueryGetIntersectionLSSHitValueNV": Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
    "OpHitObjectGetSpherePositionNV": Needs(capabilities=(Capability.RayTracingSpheresGeometryNV,)),
    "OpHitObjectGetSphereRadiusNV": Needs(capabilities=(Capability.RayTracingSpheresGeometryNV,)),
    "OpHitObjectGetLSSPositionsNV": Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
    "OpHitObjectGetLSSRadiiNV": Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
    "OpHitObjectIsSphereHitNV": Needs(capabilities=(Capability.RayTracingSpheresGeometryNV,)),
    "OpHitObjectIsLSSHitNV": Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
    "OpRayQueryIsSphereHitNV": Needs(capabilities=(Capability.RayTracingSpheresGeometryNV,)),
    "OpRayQueryIsLSSHitNV": Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
    "OpSubgroupShuffleINTEL": Needs(capabilities=(Capability.SubgroupShuffleINTEL,)),
    "OpSubgroupShuffleDownINTEL": Needs(capabilities=(Capability.SubgroupShuffleINTEL,)),
    "OpSubgroupShuffleUpINTEL": Needs(capabilities=(Capability.SubgroupShuffleINTEL,)),
    "OpSubgroupShuffleXorINTEL": Needs(capabilities=(Capability.SubgroupShuffleINTEL,)),
    "OpSubgroupBlockReadINTEL": Needs(capabilities=(Capability.SubgroupBufferBlockIOINTEL,)),
    "OpSubgroupBlockWriteINTEL": Needs(capabilities=(Capability.SubgroupBufferBlockIOINTEL,)),
    "OpSubgroupImageBlockReadINTEL": Needs(capabilities=(Capability.SubgroupImageBlockIOINTEL,)),
    "OpSubgroupImageBlockWriteINTEL": Needs(capabilities=(Capability.SubgroupImageBlockIOINTEL,)),
    "OpSubgroupImageMediaBlockReadINTEL": Needs(capabilities=(Capability.SubgroupImageMediaBlockIOINTEL,)),
    "OpSubgroupImageMediaBlockWriteINTEL": Needs(capabilities=(Capability.SubgroupImageMediaBlockIOINTEL,)),
    "OpUCountLeadingZerosINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpUCountTrailingZerosINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpAbsISubINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpAbsUSubINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpIAddSatINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpUAddSatINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpIAverageINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpUAverageINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpIAverageRoundedINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpUAverageRoundedINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpISubSatINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpUSubSatINTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpIMul32x16INTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpUMul32x16INTEL": Needs(capabilities=(Capability.IntegerFunctions2INTEL,)),
    "OpAtomicFMinEXT": Needs(
        capabilities=(
            Capability.AtomicFloat16MinMaxEXT,
            Capability.AtomicFloat32MinMaxEXT,
            Capability.AtomicFloat64MinMaxEXT,
            Capability.AtomicFloat16VectorNV,
        )
    ),
    "OpAtomicFMaxEXT": Needs(
        capabilities=(
            Capability.AtomicFloat16MinMaxEXT,
            Capability.AtomicFloat32MinMaxEXT,
            Capability.AtomicFloat64MinMaxEXT,
            Capability.AtomicFloat16VectorNV,
        )
    ),
    "OpAssumeTrueKHR": Needs(capabilities=(Capability.ExpectAssumeKHR,)),
    "OpExpectKHR": Needs(capabilities=(Capability.ExpectAssumeKHR,)),
    "OpVariableLengthArrayINTEL": Needs(capabilities=(Capability.VariableLengthArrayINTEL,)),
    "OpSaveMemoryINTEL": Needs(capabilities=(Capability.VariableLengthArrayINTEL,)),
    "OpRestoreMemoryINTEL": Needs(capabilities=(Capability.VariableLengthArrayINTEL,)),
    "OpLoopControlINTEL": Needs(capabilities=(Capability.UnstructuredLoopControlsINTEL,)),
    "OpRayQueryGetRayTMinKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetRayFlagsKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionTKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionInstanceCustomIndexKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionInstanceIdKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionGeometryIndexKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionPrimitiveIndexKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionBarycentricsKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionFrontFaceKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionCandidateAABBOpaqueKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionObjectRayDirectionKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionObjectRayOriginKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetWorldRayDirectionKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetWorldRayOriginKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionObjectToWorldKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpRayQueryGetIntersectionWorldToObjectKHR": Needs(capabilities=(Capability.RayQueryKHR,)),
    "OpAtomicFAddEXT": Needs(
        capabilities=(
            Capability.AtomicFloat16AddEXT,
            Capability.AtomicFloat32AddEXT,
            Capability.AtomicFloat64AddEXT,
            Capability.AtomicFloat16VectorNV,
        )
    ),
    "OpTypeBufferSurfaceINTEL": Needs(capabilities=(Capability.VectorComputeINTEL,)),
    "OpTypeStructContinuedINTEL": Needs(capabilities=(Capability.LongConstantCompositeINTEL,)),
    "OpConstantCompositeContinuedINTEL": Needs(capabilities=(Capability.LongConstantCompositeINTEL,)),
    "OpSpecConstantCompositeContinuedINTEL": Needs(capabilities=(Capability.LongConstantCompositeINTEL,)),
    "OpCompositeConstructContinuedINTEL": Needs(capabilities=(Capability.LongConstantCompositeINTEL,)),
    "OpConvertFToBF16INTEL": Needs(capabilities=(Capability.Bfloat16ConversionINTEL,)),
    "OpConvertBF16ToFINTEL": Needs(capabilities=(Capability.Bfloat16ConversionINTEL,)),
    "OpControlBarrierArriveINTEL": Needs(capabilities=(Capability.SplitBarrierINTEL,)),
    "OpControlBarrierWaitINTEL": Needs(capabilities=(Capability.SplitBarrierINTEL,)),
    "OpArithmeticFenceEXT": Needs(capabilities=(Capability.ArithmeticFenceEXT,)),
    "OpSubgroupBlockPrefetchINTEL": Needs(capabilities=(Capability.SubgroupBufferPrefetchINTEL,)),
    "OpSubgroup2DBlockLoadINTEL": Needs(capabilities=(Capability.Subgroup2DBlockIOINTEL,)),
    "OpSubgroup2DBlockLoadTransformINTEL": Needs(capabilities=(Capability.Subgroup2DBlockTransformINTEL,)),
    "OpSubgroup2DBlockLoadTransposeINTEL": Needs(capabilities=(Capability.Subgroup2DBlockTransposeINTEL,)),
    "OpSubgroup2DBlockPrefetchINTEL": Needs(capabilities=(Capability.Subgroup2DBlockIOINTEL,)),
    "OpSubgroup2DBlockStoreINTEL": Needs(capabilities=(Capability.Subgroup2DBlockIOINTEL,)),
    "OpSubgroupMatrixMultiplyAccumulateINTEL": Needs(capabilities=(Capability.SubgroupMatrixMultiplyAccumulateINTEL,)),
    "OpBitwiseFunctionINTEL": Needs(capabilities=(Capability.TernaryBitwiseFunctionINTEL,)),
    "OpUntypedVariableLengthArrayINTEL": Needs(capabilities=(Capability.UntypedVariableLengthArrayINTEL,)),
    "OpConditionalExtensionINTEL": Needs(capabilities=(Capability.SpecConditionalINTEL,)),
    "OpConditionalEntryPointINTEL": Needs(capabilities=(Capability.SpecConditionalINTEL,)),
    "OpConditionalCapabilityINTEL": Needs(capabilities=(Capability.SpecConditionalINTEL,)),
    "OpSpecConstantTargetINTEL": Needs(capabilities=(Capability.FunctionVariantsINTEL,)),
    "OpSpecConstantArchitectureINTEL": Needs(capabilities=(Capability.FunctionVariantsINTEL,)),
    "OpSpecConstantCapabilitiesINTEL": Needs(capabilities=(Capability.FunctionVariantsINTEL,)),
    "OpConditionalCopyObjectINTEL": Needs(capabilities=(Capability.SpecConditionalINTEL,)),
    "OpGroupIMulKHR": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "OpGroupFMulKHR": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "OpGroupBitwiseAndKHR": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "OpGroupBitwiseOrKHR": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "OpGroupBitwiseXorKHR": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "OpGroupLogicalAndKHR": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "OpGroupLogicalOrKHR": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "OpGroupLogicalXorKHR": Needs(capabilities=(Capability.GroupUniformArithmeticKHR,)),
    "OpRoundFToTF32INTEL": Needs(capabilities=(Capability.TensorFloat32RoundingINTEL,)),
    "OpMaskedGatherINTEL": Needs(capabilities=(Capability.MaskedGatherScatterINTEL,)),
    "OpMaskedScatterINTEL": Needs(capabilities=(Capability.MaskedGatherScatterINTEL,)),
    "OpConvertHandleToImageINTEL": Needs(capabilities=(Capability.BindlessImagesINTEL,)),
    "OpConvertHandleToSamplerINTEL": Needs(capabilities=(Capability.BindlessImagesINTEL,)),
    "OpConvertHandleToSampledImageINTEL": Needs(capabilities=(Capability.BindlessImagesINTEL,)),
    "OpFDot2MixAcc32VALVE": Needs(
        capabilities=(Capability.DotProductFloat16AccFloat32VALVE, Capability.DotProductBFloat16AccVALVE)
    ),
    "OpFDot2MixAcc16VALVE": Needs(
        capabilities=(Capability.DotProductFloat16AccFloat16VALVE, Capability.DotProductBFloat16AccVALVE)
    ),
    "OpFDot4MixAcc32VALVE": Needs(capabilities=(Capability.DotProductFloat8AccFloat32VALVE,)),
}

# Keyed by class first, because cases of two enums are equal when their numbers are.
CASE_NEEDS: dict[type, dict[int, Needs]] = {
    enums.AddressingModel: {
        enums.AddressingModel.Physical32: Needs(capabilities=(Capability.Addresses,)),
        enums.AddressingModel.Physical64: Needs(capabilities=(Capability.Addresses,)),
        enums.AddressingModel.PhysicalStorageBuffer64: Needs(capabilities=(Capability.PhysicalStorageBufferAddresses,)),
    },
    enums.BuiltIn: {
        enums.BuiltIn.Position: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.PointSize: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.ClipDistance: Needs(capabilities=(Capability.ClipDistance,)),
        enums.BuiltIn.CullDistance: Needs(capabilities=(Capability.CullDistance,)),
        enums.BuiltIn.VertexId: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.InstanceId: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.PrimitiveId: Needs(
            capabilities=(
                Capability.Geometry,
                Capability.Tessellation,
                Capability.RayTracingNV,
                Capability.RayTracingKHR,
                Capability.MeshShadingNV,
                Capability.MeshShadingEXT,
            )
        ),
        enums.BuiltIn.InvocationId: Needs(capabilities=(Capability.Geometry, Capability.Tessellation)),
        enums.BuiltIn.Layer: Needs(
            capabilities=(
                Capability.Geometry,
                Capability.ShaderLayer,
                Capability.ShaderViewportIndexLayerEXT,
                Capability.MeshShadingNV,
                Capability.MeshShadingEXT,
            )
        ),
        enums.BuiltIn.ViewportIndex: Needs(
            capabilities=(
                Capability.MultiViewport,
                Capability.ShaderViewportIndex,
                Capability.ShaderViewportIndexLayerEXT,
                Capability.MeshShadingNV,
                Capability.MeshShadingEXT,
            )
        ),
        enums.BuiltIn.TessLevelOuter: Needs(capabilities=(Capability.Tessellation,)),
        enums.BuiltIn.TessLevelInner: Needs(capabilities=(Capability.Tessellation,)),
        enums.BuiltIn.TessCoord: Needs(capabilities=(Capability.Tessellation,)),
        enums.BuiltIn.PatchVertices: Needs(capabilities=(Capability.Tessellation,)),
        enums.BuiltIn.FragCoord: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.PointCoord: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.FrontFacing: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.SampleId: Needs(capabilities=(Capability.SampleRateShading,)),
        enums.BuiltIn.SamplePosition: Needs(capabilities=(Capability.SampleRateShading,)),
        enums.BuiltIn.SampleMask: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.FragDepth: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.HelperInvocation: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.WorkDim: Needs(capabilities=(Capability.Kernel,)),
        enums.BuiltIn.GlobalSize: Needs(capabilities=(Capability.Kernel,)),
        enums.BuiltIn.EnqueuedWorkgroupSize: Needs(capabilities=(Capability.Kernel,)),
        enums.BuiltIn.GlobalOffset: Needs(capabilities=(Capability.Kernel,)),
        enums.BuiltIn.GlobalLinearId: Needs(capabilities=(Capability.Kernel,)),
        enums.BuiltIn.SubgroupSize: Needs(
            capabilities=(Capability.Kernel, Capability.GroupNonUniform, Capability.SubgroupBallotKHR)
        ),
        enums.BuiltIn.SubgroupMaxSize: Needs(capabilities=(Capability.Kernel,)),
        enums.BuiltIn.NumSubgroups: Needs(capabilities=(Capability.Kernel, Capability.GroupNonUniform)),
        enums.BuiltIn.NumEnqueuedSubgroups: Needs(capabilities=(Capability.Kernel,)),
        enums.BuiltIn.SubgroupId: Needs(capabilities=(Capability.Kernel, Capability.GroupNonUniform)),
        enums.BuiltIn.SubgroupLocalInvocationId: Needs(
            capabilities=(Capability.Kernel, Capability.GroupNonUniform, Capability.SubgroupBallotKHR)
        ),
        enums.BuiltIn.VertexIndex: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.InstanceIndex: Needs(capabilities=(Capability.Shader,)),
        enums.BuiltIn.SubgroupEqMask: Needs(
            capabilities=(Capability.SubgroupBallotKHR, Capability.GroupNonUniformBallot)
        ),
        enums.BuiltIn.SubgroupGeMask: Needs(
            capabilities=(Capability.SubgroupBallotKHR, Capability.GroupNonUniformBallot)
        ),
        enums.BuiltIn.SubgroupGtMask: Needs(
            capabilities=(Capability.SubgroupBallotKHR, Capability.GroupNonUniformBallot)
        ),
        enums.BuiltIn.SubgroupLeMask: Needs(
            capabilities=(Capability.SubgroupBallotKHR, Capability.GroupNonUniformBallot)
        ),
        enums.BuiltIn.SubgroupLtMask: Needs(
            capabilities=(Capability.SubgroupBallotKHR, Capability.GroupNonUniformBallot)
        ),
        enums.BuiltIn.BaseVertex: Needs(capabilities=(Capability.DrawParameters,)),
        enums.BuiltIn.BaseInstance: Needs(capabilities=(Capability.DrawParameters,)),
        enums.BuiltIn.DrawIndex: Needs(
            capabilities=(Capability.DrawParameters, Capability.MeshShadingNV, Capability.MeshShadingEXT)
        ),
        enums.BuiltIn.PrimitiveShadingRateKHR: Needs(capabilities=(Capability.FragmentShadingRateKHR,)),
        enums.BuiltIn.DeviceIndex: Needs(capabilities=(Capability.DeviceGroup,)),
        enums.BuiltIn.ViewIndex: Needs(capabilities=(Capability.MultiView,)),
        enums.BuiltIn.ShadingRateKHR: Needs(capabilities=(Capability.FragmentShadingRateKHR,)),
        enums.BuiltIn.BaryCoordNoPerspAMD: Needs(extensions=(Extension.SPV_AMD_shader_explicit_vertex_parameter,)),
        enums.BuiltIn.BaryCoordNoPerspCentroidAMD: Needs(
            extensions=(Extension.SPV_AMD_shader_explicit_vertex_parameter,)
        ),
        enums.BuiltIn.BaryCoordNoPerspSampleAMD: Needs(
            extensions=(Extension.SPV_AMD_shader_explicit_vertex_parameter,)
        ),
        enums.BuiltIn.BaryCoordSmoothAMD: Needs(extensions=(Extension.SPV_AMD_shader_explicit_vertex_parameter,)),
        enums.BuiltIn.BaryCoordSmoothCentroidAMD: Needs(
            extensions=(Extension.SPV_AMD_shader_explicit_vertex_parameter,)
        ),
        enums.BuiltIn.BaryCoordSmoothSampleAMD: Needs(extensions=(Extension.SPV_AMD_shader_explicit_vertex_parameter,)),
        enums.BuiltIn.BaryCoordPullModelAMD: Needs(extensions=(Extension.SPV_AMD_shader_explicit_vertex_parameter,)),
        enums.BuiltIn.FragStencilRefEXT: Needs(capabilities=(Capability.StencilExportEXT,)),
        enums.BuiltIn.ViewportMaskNV: Needs(capabilities=(Capability.ShaderViewportMaskNV, Capability.MeshShadingNV)),
        enums.BuiltIn.SecondaryPositionNV: Needs(capabilities=(Capability.ShaderStereoViewNV,)),
        enums.BuiltIn.SecondaryViewportMaskNV: Needs(capabilities=(Capability.ShaderStereoViewNV,)),
        enums.BuiltIn.PositionPerViewNV: Needs(capabilities=(Capability.PerViewAttributesNV, Capability.MeshShadingNV)),
        enums.BuiltIn.ViewportMaskPerViewNV: Needs(
            capabilities=(Capability.PerViewAttributesNV, Capability.MeshShadingNV)
        ),
        enums.BuiltIn.FullyCoveredEXT: Needs(capabilities=(Capability.FragmentFullyCoveredEXT,)),
        enums.BuiltIn.BaryCoordKHR: Needs(capabilities=(Capability.FragmentBarycentricKHR,)),
        enums.BuiltIn.BaryCoordNoPerspKHR: Needs(capabilities=(Capability.FragmentBarycentricKHR,)),
        enums.BuiltIn.FragSizeEXT: Needs(capabilities=(Capability.FragmentDensityEXT,)),
        enums.BuiltIn.FragInvocationCountEXT: Needs(capabilities=(Capability.FragmentDensityEXT,)),
        enums.BuiltIn.PrimitivePointIndicesEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
        enums.BuiltIn.PrimitiveLineIndicesEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
        enums.BuiltIn.PrimitiveTriangleIndicesEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
        enums.BuiltIn.CullPrimitiveEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
        enums.BuiltIn.LaunchIdKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.LaunchSizeKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.WorldRayOriginKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.WorldRayDirectionKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.ObjectRayOriginKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.ObjectRayDirectionKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.RayTminKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.RayTmaxKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.InstanceCustomIndexKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.ObjectToWorldKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.WorldToObjectKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.HitTNV: Needs(capabilities=(Capability.RayTracingNV,)),
        enums.BuiltIn.HitKindKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.CurrentRayTimeNV: Needs(capabilities=(Capability.RayTracingMotionBlurNV,)),
        enums.BuiltIn.IncomingRayFlagsKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.BuiltIn.RayGeometryIndexKHR: Needs(capabilities=(Capability.RayTracingKHR,)),
        enums.BuiltIn.WarpsPerSMNV: Needs(capabilities=(Capability.ShaderSMBuiltinsNV,)),
        enums.BuiltIn.SMCountNV: Needs(capabilities=(Capability.ShaderSMBuiltinsNV,)),
        enums.BuiltIn.WarpIDNV: Needs(capabilities=(Capability.ShaderSMBuiltinsNV,)),
        enums.BuiltIn.SMIDNV: Needs(capabilities=(Capability.ShaderSMBuiltinsNV,)),
        enums.BuiltIn.CullMaskKHR: Needs(capabilities=(Capability.RayCullMaskKHR,)),
        enums.BuiltIn.CoreIDARM: Needs(capabilities=(Capability.CoreBuiltinsARM,)),
        enums.BuiltIn.CoreCountARM: Needs(capabilities=(Capability.CoreBuiltinsARM,)),
        enums.BuiltIn.CoreMaxIDARM: Needs(capabilities=(Capability.CoreBuiltinsARM,)),
        enums.BuiltIn.WarpIDARM: Needs(capabilities=(Capability.CoreBuiltinsARM,)),
        enums.BuiltIn.WarpMaxIDARM: Needs(capabilities=(Capability.CoreBuiltinsARM,)),
        enums.BuiltIn.TileOffsetQCOM: Needs(capabilities=(Capability.TileShadingQCOM,)),
        enums.BuiltIn.TileDimensionQCOM: Needs(capabilities=(Capability.TileShadingQCOM,)),
        enums.BuiltIn.TileApronSizeQCOM: Needs(capabilities=(Capability.TileShadingQCOM,)),
        enums.BuiltIn.RemainingRecursionLevelsAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.BuiltIn.ShaderIndexAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.BuiltIn.SamplerHeapEXT: Needs(capabilities=(Capability.DescriptorHeapEXT,)),
        enums.BuiltIn.ResourceHeapEXT: Needs(capabilities=(Capability.DescriptorHeapEXT,)),
        enums.BuiltIn.TaskCountNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.BuiltIn.PrimitiveCountNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.BuiltIn.PrimitiveIndicesNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.BuiltIn.ClipDistancePerViewNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.BuiltIn.CullDistancePerViewNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.BuiltIn.LayerPerViewNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.BuiltIn.MeshViewCountNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.BuiltIn.MeshViewIndicesNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.BuiltIn.HitTriangleVertexPositionsKHR: Needs(capabilities=(Capability.RayTracingPositionFetchKHR,)),
        enums.BuiltIn.HitMicroTriangleVertexPositionsNV: Needs(
            capabilities=(Capability.RayTracingDisplacementMicromapNV,)
        ),
        enums.BuiltIn.HitMicroTriangleVertexBarycentricsNV: Needs(
            capabilities=(Capability.RayTracingDisplacementMicromapNV,)
        ),
        enums.BuiltIn.HitIsSphereNV: Needs(capabilities=(Capability.RayTracingSpheresGeometryNV,)),
        enums.BuiltIn.HitIsLSSNV: Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
        enums.BuiltIn.HitSpherePositionNV: Needs(capabilities=(Capability.RayTracingSpheresGeometryNV,)),
        enums.BuiltIn.HitLSSPositionsNV: Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
        enums.BuiltIn.HitKindFrontFacingMicroTriangleNV: Needs(
            capabilities=(Capability.RayTracingDisplacementMicromapNV,)
        ),
        enums.BuiltIn.HitKindBackFacingMicroTriangleNV: Needs(
            capabilities=(Capability.RayTracingDisplacementMicromapNV,)
        ),
        enums.BuiltIn.HitSphereRadiusNV: Needs(capabilities=(Capability.RayTracingSpheresGeometryNV,)),
        enums.BuiltIn.HitLSSRadiiNV: Needs(capabilities=(Capability.RayTracingLinearSweptSpheresGeometryNV,)),
        enums.BuiltIn.ClusterIDNV: Needs(capabilities=(Capability.RayTracingClusterAccelerationStructureNV,)),
    },
    enums.Capability: {
        enums.Capability.GroupNonUniform: Needs(min_version=Version.V_1_3),
        enums.Capability.ShaderLayer: Needs(min_version=Version.V_1_5),
        enums.Capability.ShaderViewportIndex: Needs(min_version=Version.V_1_5),
        enums.Capability.UniformDecoration: Needs(min_version=Version.V_1_6),
        enums.Capability.SubgroupBallotKHR: Needs(extensions=(Extension.SPV_KHR_shader_ballot,)),
        enums.Capability.SubgroupVoteKHR: Needs(extensions=(Extension.SPV_KHR_subgroup_vote,)),
        enums.Capability.StorageBuffer16BitAccess: Needs(
            extensions=(Extension.SPV_KHR_16bit_storage,), core_since=Version.V_1_3
        ),
        enums.Capability.StoragePushConstant16: Needs(
            extensions=(Extension.SPV_KHR_16bit_storage,), core_since=Version.V_1_3
        ),
        enums.Capability.StorageInputOutput16: Needs(
            extensions=(Extension.SPV_KHR_16bit_storage,), core_since=Version.V_1_3
        ),
        enums.Capability.DeviceGroup: Needs(extensions=(Extension.SPV_KHR_device_group,), core_since=Version.V_1_3),
        enums.Capability.AtomicStorageOps: Needs(extensions=(Extension.SPV_KHR_shader_atomic_counter_ops,)),
        enums.Capability.SampleMaskPostDepthCoverage: Needs(extensions=(Extension.SPV_KHR_post_depth_coverage,)),
        enums.Capability.StorageBuffer8BitAccess: Needs(
            extensions=(Extension.SPV_KHR_8bit_storage,), core_since=Version.V_1_5
        ),
        enums.Capability.StoragePushConstant8: Needs(
            extensions=(Extension.SPV_KHR_8bit_storage,), core_since=Version.V_1_5
        ),
        enums.Capability.DenormPreserve: Needs(
            extensions=(Extension.SPV_KHR_float_controls,), core_since=Version.V_1_4
        ),
        enums.Capability.DenormFlushToZero: Needs(
            extensions=(Extension.SPV_KHR_float_controls,), core_since=Version.V_1_4
        ),
        enums.Capability.SignedZeroInfNanPreserve: Needs(
            extensions=(Extension.SPV_KHR_float_controls,), core_since=Version.V_1_4
        ),
        enums.Capability.RoundingModeRTE: Needs(
            extensions=(Extension.SPV_KHR_float_controls,), core_since=Version.V_1_4
        ),
        enums.Capability.RoundingModeRTZ: Needs(
            extensions=(Extension.SPV_KHR_float_controls,), core_since=Version.V_1_4
        ),
        enums.Capability.ImageFootprintNV: Needs(extensions=(Extension.SPV_NV_shader_image_footprint,)),
        enums.Capability.FragmentBarycentricKHR: Needs(
            extensions=(Extension.SPV_KHR_fragment_shader_barycentric, Extension.SPV_NV_fragment_shader_barycentric)
        ),
        enums.Capability.MeshShadingEXT: Needs(extensions=(Extension.SPV_EXT_mesh_shader,)),
        enums.Capability.ComputeDerivativeGroupQuadsNV: Needs(
            extensions=(Extension.SPV_NV_compute_shader_derivatives, Extension.SPV_KHR_compute_shader_derivatives)
        ),
        enums.Capability.GroupNonUniformPartitionedNV: Needs(
            extensions=(Extension.SPV_NV_shader_subgroup_partitioned, Extension.SPV_EXT_shader_subgroup_partitioned)
        ),
        enums.Capability.VulkanMemoryModel: Needs(
            extensions=(Extension.SPV_KHR_vulkan_memory_model,), core_since=Version.V_1_5
        ),
        enums.Capability.VulkanMemoryModelDeviceScope: Needs(
            extensions=(Extension.SPV_KHR_vulkan_memory_model,), core_since=Version.V_1_5
        ),
        enums.Capability.ComputeDerivativeGroupLinearNV: Needs(
            extensions=(Extension.SPV_NV_compute_shader_derivatives, Extension.SPV_KHR_compute_shader_derivatives)
        ),
        enums.Capability.BindlessTextureNV: Needs(extensions=(Extension.SPV_NV_bindless_texture,)),
        enums.Capability.SubgroupShuffleINTEL: Needs(extensions=(Extension.SPV_INTEL_subgroups,)),
        enums.Capability.SubgroupBufferBlockIOINTEL: Needs(extensions=(Extension.SPV_INTEL_subgroups,)),
        enums.Capability.SubgroupImageBlockIOINTEL: Needs(extensions=(Extension.SPV_INTEL_subgroups,)),
        enums.Capability.SubgroupImageMediaBlockIOINTEL: Needs(extensions=(Extension.SPV_INTEL_media_block_io,)),
        enums.Capability.RoundToInfinityINTEL: Needs(extensions=(Extension.SPV_INTEL_float_controls2,)),
        enums.Capability.FloatingPointModeINTEL: Needs(extensions=(Extension.SPV_INTEL_float_controls2,)),
        enums.Capability.FunctionPointersINTEL: Needs(extensions=(Extension.SPV_INTEL_function_pointers,)),
        enums.Capability.IndirectReferencesINTEL: Needs(extensions=(Extension.SPV_INTEL_function_pointers,)),
        enums.Capability.AsmINTEL: Needs(extensions=(Extension.SPV_INTEL_inline_assembly,)),
        enums.Capability.AtomicFloat32MinMaxEXT: Needs(extensions=(Extension.SPV_EXT_shader_atomic_float_min_max,)),
        enums.Capability.AtomicFloat64MinMaxEXT: Needs(extensions=(Extension.SPV_EXT_shader_atomic_float_min_max,)),
        enums.Capability.AtomicFloat16MinMaxEXT: Needs(extensions=(Extension.SPV_EXT_shader_atomic_float_min_max,)),
        enums.Capability.VectorAnyINTEL: Needs(extensions=(Extension.SPV_INTEL_vector_compute,)),
        enums.Capability.ExpectAssumeKHR: Needs(extensions=(Extension.SPV_KHR_expect_assume,)),
        enums.Capability.SubgroupAvcMotionEstimationINTEL: Needs(
            extensions=(Extension.SPV_INTEL_device_side_avc_motion_estimation,)
        ),
        enums.Capability.SubgroupAvcMotionEstimationIntraINTEL: Needs(
            extensions=(Extension.SPV_INTEL_device_side_avc_motion_estimation,)
        ),
        enums.Capability.SubgroupAvcMotionEstimationChromaINTEL: Needs(
            extensions=(Extension.SPV_INTEL_device_side_avc_motion_estimation,)
        ),
        enums.Capability.VariableLengthArrayINTEL: Needs(extensions=(Extension.SPV_INTEL_variable_length_array,)),
        enums.Capability.FunctionFloatControlINTEL: Needs(extensions=(Extension.SPV_INTEL_float_controls2,)),
        enums.Capability.FPGAMemoryAttributesINTEL: Needs(
            extensions=(Extension.SPV_INTEL_fpga_memory_attributes, Extension.SPV_ALTERA_fpga_memory_attributes)
        ),
        enums.Capability.ArbitraryPrecisionIntegersINTEL: Needs(
            extensions=(
                Extension.SPV_INTEL_arbitrary_precision_integers,
                Extension.SPV_ALTERA_arbitrary_precision_integers,
            )
        ),
        enums.Capability.ArbitraryPrecisionFloatingPointINTEL: Needs(
            extensions=(
                Extension.SPV_INTEL_arbitrary_precision_floating_point,
                Extension.SPV_ALTERA_arbitrary_precision_floating_point,
            )
        ),
        enums.Capability.UnstructuredLoopControlsINTEL: Needs(
            extensions=(Extension.SPV_INTEL_unstructured_loop_controls,)
        ),
        enums.Capability.FPGALoopControlsINTEL: Needs(
            extensions=(Extension.SPV_INTEL_fpga_loop_controls, Extension.SPV_ALTERA_fpga_loop_controls)
        ),
        enums.Capability.KernelAttributesINTEL: Needs(extensions=(Extension.SPV_INTEL_kernel_attributes,)),
        enums.Capability.FPGAKernelAttributesINTEL: Needs(extensions=(Extension.SPV_INTEL_kernel_attributes,)),
        enums.Capability.FPGAMemoryAccessesINTEL: Needs(
            extensions=(Extension.SPV_INTEL_fpga_memory_accesses, Extension.SPV_ALTERA_fpga_memory_accesses)
        ),
        enums.Capability.FPGAClusterAttributesINTEL: Needs(
            extensions=(Extension.SPV_INTEL_fpga_cluster_attributes, Extension.SPV_ALTERA_fpga_cluster_attributes)
        ),
        enums.Capability.LoopFuseINTEL: Needs(
            extensions=(Extension.SPV_INTEL_loop_fuse, Extension.SPV_ALTERA_loop_fuse)
        ),
        enums.Capability.MemoryAccessAliasingINTEL: Needs(extensions=(Extension.SPV_INTEL_memory_access_aliasing,)),
        enums.Capability.FPGABufferLocationINTEL: Needs(
            extensions=(Extension.SPV_INTEL_fpga_buffer_location, Extension.SPV_ALTERA_fpga_buffer_location)
        ),
        enums.Capability.ArbitraryPrecisionFixedPointINTEL: Needs(
            extensions=(
                Extension.SPV_INTEL_arbitrary_precision_fixed_point,
                Extension.SPV_ALTERA_arbitrary_precision_fixed_point,
            )
        ),
        enums.Capability.USMStorageClassesINTEL: Needs(
            extensions=(Extension.SPV_INTEL_usm_storage_classes, Extension.SPV_ALTERA_usm_storage_classes)
        ),
        enums.Capability.IOPipesINTEL: Needs(extensions=(Extension.SPV_INTEL_io_pipes, Extension.SPV_ALTERA_io_pipes)),
        enums.Capability.BlockingPipesALTERA: Needs(
            extensions=(Extension.SPV_ALTERA_blocking_pipes, Extension.SPV_INTEL_blocking_pipes)
        ),
        enums.Capability.FPGARegINTEL: Needs(extensions=(Extension.SPV_INTEL_fpga_reg, Extension.SPV_ALTERA_fpga_reg)),
        enums.Capability.DotProductInputAll: Needs(
            extensions=(Extension.SPV_KHR_integer_dot_product,), core_since=Version.V_1_6
        ),
        enums.Capability.DotProductInput4x8BitPacked: Needs(
            extensions=(Extension.SPV_KHR_integer_dot_product,), core_since=Version.V_1_6
        ),
        enums.Capability.DotProduct: Needs(
            extensions=(Extension.SPV_KHR_integer_dot_product,), core_since=Version.V_1_6
        ),
        enums.Capability.RayCullMaskKHR: Needs(extensions=(Extension.SPV_KHR_ray_cull_mask,)),
        enums.Capability.CooperativeMatrixKHR: Needs(extensions=(Extension.SPV_KHR_cooperative_matrix,)),
        enums.Capability.ReplicatedCompositesEXT: Needs(extensions=(Extension.SPV_EXT_replicated_composites,)),
        enums.Capability.BitInstructions: Needs(extensions=(Extension.SPV_KHR_bit_instructions,)),
        enums.Capability.AtomicFloat32AddEXT: Needs(extensions=(Extension.SPV_EXT_shader_atomic_float_add,)),
        enums.Capability.AtomicFloat64AddEXT: Needs(extensions=(Extension.SPV_EXT_shader_atomic_float_add,)),
        enums.Capability.LongConstantCompositeINTEL: Needs(extensions=(Extension.SPV_INTEL_long_composites,)),
        enums.Capability.OptNoneINTEL: Needs(extensions=(Extension.SPV_INTEL_optnone, Extension.SPV_EXT_optnone)),
        enums.Capability.AtomicFloat16AddEXT: Needs(extensions=(Extension.SPV_EXT_shader_atomic_float16_add,)),
        enums.Capability.DebugInfoModuleINTEL: Needs(extensions=(Extension.SPV_INTEL_debug_module,)),
        enums.Capability.SplitBarrierINTEL: Needs(extensions=(Extension.SPV_INTEL_split_barrier,)),
        enums.Capability.GroupUniformArithmeticKHR: Needs(extensions=(Extension.SPV_KHR_uniform_group_instructions,)),
        enums.Capability.NamedBarrier: Needs(min_version=Version.V_1_1),
        enums.Capability.GroupNonUniformVote: Needs(min_version=Version.V_1_3),
        enums.Capability.GroupNonUniformArithmetic: Needs(min_version=Version.V_1_3),
        enums.Capability.GroupNonUniformBallot: Needs(min_version=Version.V_1_3),
        enums.Capability.GroupNonUniformShuffle: Needs(min_version=Version.V_1_3),
        enums.Capability.GroupNonUniformShuffleRelative: Needs(min_version=Version.V_1_3),
        enums.Capability.GroupNonUniformClustered: Needs(min_version=Version.V_1_3),
        enums.Capability.GroupNonUniformQuad: Needs(min_version=Version.V_1_3),
        enums.Capability.StorageUniform16: Needs(
            extensions=(Extension.SPV_KHR_16bit_storage,), core_since=Version.V_1_3
        ),
        enums.Capability.UniformAndStorageBuffer8BitAccess: Needs(
            extensions=(Extension.SPV_KHR_8bit_storage,), core_since=Version.V_1_5
        ),
        enums.Capability.UniformTexelBufferArrayDynamicIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.VectorComputeINTEL: Needs(extensions=(Extension.SPV_INTEL_vector_compute,)),
        enums.Capability.FPFastMathModeINTEL: Needs(extensions=(Extension.SPV_INTEL_fp_fast_math_mode,)),
        enums.Capability.DotProductInput4x8Bit: Needs(
            extensions=(Extension.SPV_KHR_integer_dot_product,), core_since=Version.V_1_6
        ),
        enums.Capability.GroupNonUniformRotateKHR: Needs(extensions=(Extension.SPV_KHR_subgroup_rotate,)),
        enums.Capability.SubgroupDispatch: Needs(min_version=Version.V_1_1),
        enums.Capability.PipeStorage: Needs(min_version=Version.V_1_1),
        enums.Capability.FragmentShadingRateKHR: Needs(extensions=(Extension.SPV_KHR_fragment_shading_rate,)),
        enums.Capability.DrawParameters: Needs(
            extensions=(Extension.SPV_KHR_shader_draw_parameters,), core_since=Version.V_1_3
        ),
        enums.Capability.WorkgroupMemoryExplicitLayoutKHR: Needs(
            extensions=(Extension.SPV_KHR_workgroup_memory_explicit_layout,)
        ),
        enums.Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR: Needs(
            extensions=(Extension.SPV_KHR_workgroup_memory_explicit_layout,)
        ),
        enums.Capability.MultiView: Needs(extensions=(Extension.SPV_KHR_multiview,), core_since=Version.V_1_3),
        enums.Capability.VariablePointersStorageBuffer: Needs(
            extensions=(Extension.SPV_KHR_variable_pointers,), core_since=Version.V_1_3
        ),
        enums.Capability.RayQueryProvisionalKHR: Needs(extensions=(Extension.SPV_KHR_ray_query,)),
        enums.Capability.RayQueryKHR: Needs(extensions=(Extension.SPV_KHR_ray_query,)),
        enums.Capability.RayTracingKHR: Needs(extensions=(Extension.SPV_KHR_ray_tracing,)),
        enums.Capability.Float16ImageAMD: Needs(extensions=(Extension.SPV_AMD_gpu_shader_half_float_fetch,)),
        enums.Capability.ImageGatherBiasLodAMD: Needs(extensions=(Extension.SPV_AMD_texture_gather_bias_lod,)),
        enums.Capability.FragmentMaskAMD: Needs(extensions=(Extension.SPV_AMD_shader_fragment_mask,)),
        enums.Capability.StencilExportEXT: Needs(extensions=(Extension.SPV_EXT_shader_stencil_export,)),
        enums.Capability.ImageReadWriteLodAMD: Needs(extensions=(Extension.SPV_AMD_shader_image_load_store_lod,)),
        enums.Capability.Int64ImageEXT: Needs(extensions=(Extension.SPV_EXT_shader_image_int64,)),
        enums.Capability.ShaderClockKHR: Needs(extensions=(Extension.SPV_KHR_shader_clock,)),
        enums.Capability.FragmentFullyCoveredEXT: Needs(extensions=(Extension.SPV_EXT_fragment_fully_covered,)),
        enums.Capability.FragmentDensityEXT: Needs(
            extensions=(Extension.SPV_EXT_fragment_invocation_density, Extension.SPV_NV_shading_rate)
        ),
        enums.Capability.ShaderNonUniform: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.RuntimeDescriptorArray: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.StorageTexelBufferArrayDynamicIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.RayTracingNV: Needs(extensions=(Extension.SPV_NV_ray_tracing,)),
        enums.Capability.RayTracingMotionBlurNV: Needs(extensions=(Extension.SPV_NV_ray_tracing_motion_blur,)),
        enums.Capability.PhysicalStorageBufferAddresses: Needs(
            extensions=(Extension.SPV_KHR_physical_storage_buffer, Extension.SPV_EXT_physical_storage_buffer),
            core_since=Version.V_1_5,
        ),
        enums.Capability.RayTracingProvisionalKHR: Needs(extensions=(Extension.SPV_KHR_ray_tracing,)),
        enums.Capability.FragmentShaderSampleInterlockEXT: Needs(
            extensions=(Extension.SPV_EXT_fragment_shader_interlock,)
        ),
        enums.Capability.FragmentShaderShadingRateInterlockEXT: Needs(
            extensions=(Extension.SPV_EXT_fragment_shader_interlock,)
        ),
        enums.Capability.ShaderSMBuiltinsNV: Needs(extensions=(Extension.SPV_NV_shader_sm_builtins,)),
        enums.Capability.FragmentShaderPixelInterlockEXT: Needs(
            extensions=(Extension.SPV_EXT_fragment_shader_interlock,)
        ),
        enums.Capability.DemoteToHelperInvocation: Needs(
            extensions=(Extension.SPV_EXT_demote_to_helper_invocation,), core_since=Version.V_1_6
        ),
        enums.Capability.IntegerFunctions2INTEL: Needs(extensions=(Extension.SPV_INTEL_shader_integer_functions2,)),
        enums.Capability.TensorsARM: Needs(extensions=(Extension.SPV_ARM_tensors,)),
        enums.Capability.StorageTensorArrayDynamicIndexingEXT: Needs(extensions=(Extension.SPV_ARM_tensors,)),
        enums.Capability.StorageTensorArrayNonUniformIndexingEXT: Needs(extensions=(Extension.SPV_ARM_tensors,)),
        enums.Capability.GraphARM: Needs(extensions=(Extension.SPV_ARM_graph,)),
        enums.Capability.WorkgroupMemoryExplicitLayout8BitAccessKHR: Needs(
            extensions=(Extension.SPV_KHR_workgroup_memory_explicit_layout,)
        ),
        enums.Capability.VariablePointers: Needs(
            extensions=(Extension.SPV_KHR_variable_pointers,), core_since=Version.V_1_3
        ),
        enums.Capability.RayTraversalPrimitiveCullingKHR: Needs(
            extensions=(Extension.SPV_KHR_ray_query, Extension.SPV_KHR_ray_tracing)
        ),
        enums.Capability.SampleMaskOverrideCoverageNV: Needs(
            extensions=(Extension.SPV_NV_sample_mask_override_coverage,)
        ),
        enums.Capability.GeometryShaderPassthroughNV: Needs(extensions=(Extension.SPV_NV_geometry_shader_passthrough,)),
        enums.Capability.PerViewAttributesNV: Needs(extensions=(Extension.SPV_NVX_multiview_per_view_attributes,)),
        enums.Capability.InputAttachmentArrayDynamicIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.UniformBufferArrayNonUniformIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.SampledImageArrayNonUniformIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.StorageBufferArrayNonUniformIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.StorageImageArrayNonUniformIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.InputAttachmentArrayNonUniformIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.UniformTexelBufferArrayNonUniformIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.StorageTexelBufferArrayNonUniformIndexing: Needs(
            extensions=(Extension.SPV_EXT_descriptor_indexing,), core_since=Version.V_1_5
        ),
        enums.Capability.ShaderViewportIndexLayerEXT: Needs(
            extensions=(Extension.SPV_EXT_shader_viewport_index_layer, Extension.SPV_NV_viewport_array2)
        ),
        enums.Capability.ShaderViewportMaskNV: Needs(extensions=(Extension.SPV_NV_viewport_array2,)),
        enums.Capability.ShaderStereoViewNV: Needs(extensions=(Extension.SPV_NV_stereo_view_rendering,)),
        enums.Capability.Bfloat16ConversionINTEL: Needs(extensions=(Extension.SPV_INTEL_bfloat16_conversion,)),
        enums.Capability.CacheControlsINTEL: Needs(extensions=(Extension.SPV_INTEL_cache_controls,)),
        enums.Capability.BFloat16TypeKHR: Needs(extensions=(Extension.SPV_KHR_bfloat16,)),
        enums.Capability.BFloat16DotProductKHR: Needs(extensions=(Extension.SPV_KHR_bfloat16,)),
        enums.Capability.BFloat16CooperativeMatrixKHR: Needs(extensions=(Extension.SPV_KHR_bfloat16,)),
        enums.Capability.TensorFloat32RoundingINTEL: Needs(extensions=(Extension.SPV_INTEL_tensor_float32_conversion,)),
        enums.Capability.CoreBuiltinsARM: Needs(extensions=(Extension.SPV_ARM_core_builtins,)),
        enums.Capability.TileImageColorReadAccessEXT: Needs(extensions=(Extension.SPV_EXT_shader_tile_image,)),
        enums.Capability.TileImageDepthReadAccessEXT: Needs(extensions=(Extension.SPV_EXT_shader_tile_image,)),
        enums.Capability.TileImageStencilReadAccessEXT: Needs(extensions=(Extension.SPV_EXT_shader_tile_image,)),
        enums.Capability.CooperativeMatrixLayoutsARM: Needs(extensions=(Extension.SPV_ARM_cooperative_matrix_layouts,)),
        enums.Capability.Float8EXT: Needs(extensions=(Extension.SPV_EXT_float8,)),
        enums.Capability.Float8CooperativeMatrixEXT: Needs(extensions=(Extension.SPV_EXT_float8,)),
        enums.Capability.UntypedPointersKHR: Needs(extensions=(Extension.SPV_KHR_untyped_pointers,)),
        enums.Capability.TextureSampleWeightedQCOM: Needs(extensions=(Extension.SPV_QCOM_image_processing,)),
        enums.Capability.TextureBoxFilterQCOM: Needs(extensions=(Extension.SPV_QCOM_image_processing,)),
        enums.Capability.TextureBlockMatchQCOM: Needs(extensions=(Extension.SPV_QCOM_image_processing,)),
        enums.Capability.TileShadingQCOM: Needs(extensions=(Extension.SPV_QCOM_tile_shading,)),
        enums.Capability.CooperativeMatrixConversionQCOM: Needs(
            extensions=(Extension.SPV_QCOM_cooperative_matrix_conversion,)
        ),
        enums.Capability.TextureBlockMatch2QCOM: Needs(extensions=(Extension.SPV_QCOM_image_processing2,)),
        enums.Capability.ShaderEnqueueAMDX: Needs(extensions=(Extension.SPV_AMDX_shader_enqueue,)),
        enums.Capability.QuadControlKHR: Needs(extensions=(Extension.SPV_KHR_quad_control,)),
        enums.Capability.Int4TypeINTEL: Needs(extensions=(Extension.SPV_INTEL_int4,)),
        enums.Capability.Int4CooperativeMatrixINTEL: Needs(extensions=(Extension.SPV_INTEL_int4,)),
        enums.Capability.AbortKHR: Needs(extensions=(Extension.SPV_KHR_abort,)),
        enums.Capability.DescriptorHeapEXT: Needs(extensions=(Extension.SPV_EXT_descriptor_heap,)),
        enums.Capability.ConstantDataKHR: Needs(extensions=(Extension.SPV_KHR_constant_data,)),
        enums.Capability.PoisonFreezeKHR: Needs(extensions=(Extension.SPV_KHR_poison_freeze,)),
        enums.Capability.MeshShadingNV: Needs(extensions=(Extension.SPV_NV_mesh_shader,)),
        enums.Capability.RayTracingPositionFetchKHR: Needs(extensions=(Extension.SPV_KHR_ray_tracing_position_fetch,)),
        enums.Capability.CooperativeMatrixNV: Needs(extensions=(Extension.SPV_NV_cooperative_matrix,)),
        enums.Capability.DisplacementMicromapNV: Needs(extensions=(Extension.SPV_NV_displacement_micromap,)),
        enums.Capability.RayTracingOpacityMicromapEXT: Needs(extensions=(Extension.SPV_EXT_opacity_micromap,)),
        enums.Capability.ShaderInvocationReorderNV: Needs(extensions=(Extension.SPV_NV_shader_invocation_reorder,)),
        enums.Capability.ShaderInvocationReorderEXT: Needs(extensions=(Extension.SPV_EXT_shader_invocation_reorder,)),
        enums.Capability.RayQueryPositionFetchKHR: Needs(extensions=(Extension.SPV_KHR_ray_tracing_position_fetch,)),
        enums.Capability.CooperativeVectorNV: Needs(extensions=(Extension.SPV_NV_cooperative_vector,)),
        enums.Capability.AtomicFloat16VectorNV: Needs(extensions=(Extension.SPV_NV_shader_atomic_fp16_vector,)),
        enums.Capability.RayTracingDisplacementMicromapNV: Needs(extensions=(Extension.SPV_NV_displacement_micromap,)),
        enums.Capability.RawAccessChainsNV: Needs(extensions=(Extension.SPV_NV_raw_access_chains,)),
        enums.Capability.RayTracingSpheresGeometryNV: Needs(extensions=(Extension.SPV_NV_linear_swept_spheres,)),
        enums.Capability.RayTracingLinearSweptSpheresGeometryNV: Needs(
            extensions=(Extension.SPV_NV_linear_swept_spheres,)
        ),
        enums.Capability.PushConstantBanksNV: Needs(extensions=(Extension.SPV_NV_push_constant_bank,)),
        enums.Capability.LongVectorEXT: Needs(extensions=(Extension.SPV_EXT_long_vector,)),
        enums.Capability.Shader64BitIndexingEXT: Needs(extensions=(Extension.SPV_EXT_shader_64bit_indexing,)),
        enums.Capability.CooperativeMatrixReductionsNV: Needs(extensions=(Extension.SPV_NV_cooperative_matrix2,)),
        enums.Capability.CooperativeMatrixConversionsNV: Needs(extensions=(Extension.SPV_NV_cooperative_matrix2,)),
        enums.Capability.CooperativeMatrixPerElementOperationsNV: Needs(
            extensions=(Extension.SPV_NV_cooperative_matrix2,)
        ),
        enums.Capability.CooperativeMatrixTensorAddressingNV: Needs(extensions=(Extension.SPV_NV_cooperative_matrix2,)),
        enums.Capability.CooperativeMatrixBlockLoadsNV: Needs(extensions=(Extension.SPV_NV_cooperative_matrix2,)),
        enums.Capability.CooperativeVectorTrainingNV: Needs(extensions=(Extension.SPV_NV_cooperative_vector,)),
        enums.Capability.RayTracingClusterAccelerationStructureNV: Needs(
            extensions=(Extension.SPV_NV_cluster_acceleration_structure,)
        ),
        enums.Capability.TensorAddressingNV: Needs(extensions=(Extension.SPV_NV_tensor_addressing,)),
        enums.Capability.FPGADSPControlALTERA: Needs(
            extensions=(Extension.SPV_ALTERA_fpga_dsp_control, Extension.SPV_INTEL_fpga_dsp_control)
        ),
        enums.Capability.FPGAInvocationPipeliningAttributesALTERA: Needs(
            extensions=(
                Extension.SPV_ALTERA_fpga_invocation_pipelining_attributes,
                Extension.SPV_INTEL_fpga_invocation_pipelining_attributes,
            )
        ),
        enums.Capability.RuntimeAlignedAttributeALTERA: Needs(
            extensions=(Extension.SPV_ALTERA_runtime_aligned, Extension.SPV_INTEL_runtime_aligned)
        ),
        enums.Capability.FloatControls2: Needs(extensions=(Extension.SPV_KHR_float_controls2,)),
        enums.Capability.FMAKHR: Needs(extensions=(Extension.SPV_KHR_fma,)),
        enums.Capability.ArithmeticFenceEXT: Needs(extensions=(Extension.SPV_EXT_arithmetic_fence,)),
        enums.Capability.FPGAClusterAttributesV2ALTERA: Needs(
            extensions=(Extension.SPV_INTEL_fpga_cluster_attributes, Extension.SPV_ALTERA_fpga_cluster_attributes)
        ),
        enums.Capability.FPGAKernelAttributesv2INTEL: Needs(extensions=(Extension.SPV_INTEL_kernel_attributes,)),
        enums.Capability.TaskSequenceALTERA: Needs(
            extensions=(Extension.SPV_ALTERA_task_sequence, Extension.SPV_INTEL_task_sequence)
        ),
        enums.Capability.FPMaxErrorINTEL: Needs(extensions=(Extension.SPV_INTEL_fp_max_error,)),
        enums.Capability.FPGALatencyControlALTERA: Needs(
            extensions=(Extension.SPV_ALTERA_fpga_latency_control, Extension.SPV_INTEL_fpga_latency_control)
        ),
        enums.Capability.FPGAArgumentInterfacesALTERA: Needs(
            extensions=(Extension.SPV_ALTERA_fpga_argument_interfaces, Extension.SPV_INTEL_fpga_argument_interfaces)
        ),
        enums.Capability.GlobalVariableHostAccessINTEL: Needs(
            extensions=(Extension.SPV_INTEL_global_variable_host_access,)
        ),
        enums.Capability.GlobalVariableFPGADecorationsALTERA: Needs(
            extensions=(
                Extension.SPV_ALTERA_global_variable_fpga_decorations,
                Extension.SPV_INTEL_global_variable_fpga_decorations,
            )
        ),
        enums.Capability.SubgroupBufferPrefetchINTEL: Needs(extensions=(Extension.SPV_INTEL_subgroup_buffer_prefetch,)),
        enums.Capability.Subgroup2DBlockIOINTEL: Needs(extensions=(Extension.SPV_INTEL_2d_block_io,)),
        enums.Capability.Subgroup2DBlockTransformINTEL: Needs(extensions=(Extension.SPV_INTEL_2d_block_io,)),
        enums.Capability.Subgroup2DBlockTransposeINTEL: Needs(extensions=(Extension.SPV_INTEL_2d_block_io,)),
        enums.Capability.SubgroupMatrixMultiplyAccumulateINTEL: Needs(
            extensions=(Extension.SPV_INTEL_subgroup_matrix_multiply_accumulate,)
        ),
        enums.Capability.TernaryBitwiseFunctionINTEL: Needs(extensions=(Extension.SPV_INTEL_ternary_bitwise_function,)),
        enums.Capability.UntypedVariableLengthArrayINTEL: Needs(
            extensions=(Extension.SPV_INTEL_variable_length_array,)
        ),
        enums.Capability.SpecConditionalINTEL: Needs(extensions=(Extension.SPV_INTEL_function_variants,)),
        enums.Capability.FunctionVariantsINTEL: Needs(extensions=(Extension.SPV_INTEL_function_variants,)),
        enums.Capability.MaskedGatherScatterINTEL: Needs(extensions=(Extension.SPV_INTEL_masked_gather_scatter,)),
        enums.Capability.RegisterLimitsINTEL: Needs(extensions=(Extension.SPV_INTEL_maximum_registers,)),
        enums.Capability.BindlessImagesINTEL: Needs(extensions=(Extension.SPV_INTEL_bindless_images,)),
        enums.Capability.DotProductFloat16AccFloat32VALVE: Needs(
            extensions=(Extension.SPV_VALVE_mixed_float_dot_product,)
        ),
        enums.Capability.DotProductFloat16AccFloat16VALVE: Needs(
            extensions=(Extension.SPV_VALVE_mixed_float_dot_product,)
        ),
        enums.Capability.DotProductBFloat16AccVALVE: Needs(extensions=(Extension.SPV_VALVE_mixed_float_dot_product,)),
        enums.Capability.DotProductFloat8AccFloat32VALVE: Needs(
            extensions=(Extension.SPV_VALVE_mixed_float_dot_product,)
        ),
    },
    enums.Decoration: {
        enums.Decoration.RelaxedPrecision: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.SpecId: Needs(capabilities=(Capability.Shader, Capability.Kernel)),
        enums.Decoration.Block: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.BufferBlock: Needs(max_version=Version.V_1_3, capabilities=(Capability.Shader,)),
        enums.Decoration.RowMajor: Needs(capabilities=(Capability.Matrix,)),
        enums.Decoration.ColMajor: Needs(capabilities=(Capability.Matrix,)),
        enums.Decoration.ArrayStride: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.MatrixStride: Needs(capabilities=(Capability.Matrix,)),
        enums.Decoration.GLSLShared: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.GLSLPacked: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.CPacked: Needs(capabilities=(Capability.Kernel,)),
        enums.Decoration.NoPerspective: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.Flat: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.Patch: Needs(capabilities=(Capability.Tessellation,)),
        enums.Decoration.Centroid: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.Sample: Needs(capabilities=(Capability.SampleRateShading,)),
        enums.Decoration.Invariant: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.Constant: Needs(capabilities=(Capability.Kernel,)),
        enums.Decoration.Uniform: Needs(capabilities=(Capability.Shader, Capability.UniformDecoration)),
        enums.Decoration.UniformId: Needs(
            min_version=Version.V_1_4, capabilities=(Capability.Shader, Capability.UniformDecoration)
        ),
        enums.Decoration.SaturatedConversion: Needs(capabilities=(Capability.Kernel,)),
        enums.Decoration.Stream: Needs(capabilities=(Capability.GeometryStreams,)),
        enums.Decoration.Location: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.Component: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.Index: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.Binding: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.DescriptorSet: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.Offset: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.XfbBuffer: Needs(capabilities=(Capability.TransformFeedback,)),
        enums.Decoration.XfbStride: Needs(capabilities=(Capability.TransformFeedback,)),
        enums.Decoration.FuncParamAttr: Needs(capabilities=(Capability.Kernel,)),
        enums.Decoration.FPFastMathMode: Needs(capabilities=(Capability.Kernel, Capability.FloatControls2)),
        enums.Decoration.LinkageAttributes: Needs(capabilities=(Capability.Linkage,)),
        enums.Decoration.NoContraction: Needs(capabilities=(Capability.Shader,)),
        enums.Decoration.InputAttachmentIndex: Needs(capabilities=(Capability.InputAttachment,)),
        enums.Decoration.Alignment: Needs(capabilities=(Capability.Kernel,)),
        enums.Decoration.MaxByteOffset: Needs(min_version=Version.V_1_1, capabilities=(Capability.Addresses,)),
        enums.Decoration.AlignmentId: Needs(min_version=Version.V_1_2, capabilities=(Capability.Kernel,)),
        enums.Decoration.MaxByteOffsetId: Needs(min_version=Version.V_1_2, capabilities=(Capability.Addresses,)),
        enums.Decoration.NoSignedWrap: Needs(
            extensions=(Extension.SPV_KHR_no_integer_wrap_decoration,), core_since=Version.V_1_4
        ),
        enums.Decoration.NoUnsignedWrap: Needs(
            extensions=(Extension.SPV_KHR_no_integer_wrap_decoration,), core_since=Version.V_1_4
        ),
        enums.Decoration.ExplicitInterpAMD: Needs(extensions=(Extension.SPV_AMD_shader_explicit_vertex_parameter,)),
        enums.Decoration.OverrideCoverageNV: Needs(capabilities=(Capability.SampleMaskOverrideCoverageNV,)),
        enums.Decoration.PassthroughNV: Needs(capabilities=(Capability.GeometryShaderPassthroughNV,)),
        enums.Decoration.ViewportRelativeNV: Needs(capabilities=(Capability.ShaderViewportMaskNV,)),
        enums.Decoration.SecondaryViewportRelativeNV: Needs(capabilities=(Capability.ShaderStereoViewNV,)),
        enums.Decoration.PerPrimitiveEXT: Needs(capabilities=(Capability.MeshShadingNV, Capability.MeshShadingEXT)),
        enums.Decoration.PerVertexKHR: Needs(capabilities=(Capability.FragmentBarycentricKHR,)),
        enums.Decoration.NonUniform: Needs(capabilities=(Capability.ShaderNonUniform,)),
        enums.Decoration.RestrictPointer: Needs(capabilities=(Capability.PhysicalStorageBufferAddresses,)),
        enums.Decoration.AliasedPointer: Needs(capabilities=(Capability.PhysicalStorageBufferAddresses,)),
        enums.Decoration.BindlessSamplerNV: Needs(capabilities=(Capability.BindlessTextureNV,)),
        enums.Decoration.BindlessImageNV: Needs(capabilities=(Capability.BindlessTextureNV,)),
        enums.Decoration.BoundSamplerNV: Needs(capabilities=(Capability.BindlessTextureNV,)),
        enums.Decoration.BoundImageNV: Needs(capabilities=(Capability.BindlessTextureNV,)),
        enums.Decoration.SIMTCallINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.Decoration.ReferencedIndirectlyINTEL: Needs(capabilities=(Capability.IndirectReferencesINTEL,)),
        enums.Decoration.ClobberINTEL: Needs(capabilities=(Capability.AsmINTEL,)),
        enums.Decoration.SideEffectsINTEL: Needs(capabilities=(Capability.AsmINTEL,)),
        enums.Decoration.VectorComputeVariableINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.Decoration.FuncParamIOKindINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.Decoration.VectorComputeFunctionINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.Decoration.StackCallINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.Decoration.GlobalVariableOffsetINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.Decoration.CounterBuffer: Needs(
            extensions=(Extension.SPV_GOOGLE_hlsl_functionality1,), core_since=Version.V_1_4
        ),
        enums.Decoration.UserSemantic: Needs(
            extensions=(Extension.SPV_GOOGLE_hlsl_functionality1,), core_since=Version.V_1_4
        ),
        enums.Decoration.UserTypeGOOGLE: Needs(extensions=(Extension.SPV_GOOGLE_user_type,)),
        enums.Decoration.FunctionRoundingModeINTEL: Needs(capabilities=(Capability.FunctionFloatControlINTEL,)),
        enums.Decoration.FunctionDenormModeINTEL: Needs(capabilities=(Capability.FunctionFloatControlINTEL,)),
        enums.Decoration.RegisterINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.MemoryINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.NumbanksINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.BankwidthINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.MaxPrivateCopiesINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.SinglepumpINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.DoublepumpINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.MaxReplicatesINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.SimpleDualPortINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.MergeINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.BankBitsINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.ForcePow2DepthINTEL: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.BurstCoalesceINTEL: Needs(capabilities=(Capability.FPGAMemoryAccessesINTEL,)),
        enums.Decoration.CacheSizeINTEL: Needs(capabilities=(Capability.FPGAMemoryAccessesINTEL,)),
        enums.Decoration.DontStaticallyCoalesceINTEL: Needs(capabilities=(Capability.FPGAMemoryAccessesINTEL,)),
        enums.Decoration.PrefetchINTEL: Needs(capabilities=(Capability.FPGAMemoryAccessesINTEL,)),
        enums.Decoration.StallEnableINTEL: Needs(capabilities=(Capability.FPGAClusterAttributesINTEL,)),
        enums.Decoration.FuseLoopsInFunctionINTEL: Needs(capabilities=(Capability.LoopFuseINTEL,)),
        enums.Decoration.AliasScopeINTEL: Needs(capabilities=(Capability.MemoryAccessAliasingINTEL,)),
        enums.Decoration.NoAliasINTEL: Needs(capabilities=(Capability.MemoryAccessAliasingINTEL,)),
        enums.Decoration.BufferLocationINTEL: Needs(capabilities=(Capability.FPGABufferLocationINTEL,)),
        enums.Decoration.IOPipeStorageINTEL: Needs(capabilities=(Capability.IOPipesINTEL,)),
        enums.Decoration.FunctionFloatingPointModeINTEL: Needs(capabilities=(Capability.FunctionFloatControlINTEL,)),
        enums.Decoration.SingleElementVectorINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.Decoration.VectorComputeCallableFunctionINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.Decoration.MediaBlockIOINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.Decoration.CacheControlLoadINTEL: Needs(capabilities=(Capability.CacheControlsINTEL,)),
        enums.Decoration.CacheControlStoreINTEL: Needs(capabilities=(Capability.CacheControlsINTEL,)),
        enums.Decoration.SaturatedToLargestFloat8NormalConversionEXT: Needs(capabilities=(Capability.Float8EXT,)),
        enums.Decoration.WeightTextureQCOM: Needs(extensions=(Extension.SPV_QCOM_image_processing,)),
        enums.Decoration.BlockMatchTextureQCOM: Needs(extensions=(Extension.SPV_QCOM_image_processing,)),
        enums.Decoration.BlockMatchSamplerQCOM: Needs(extensions=(Extension.SPV_QCOM_image_processing2,)),
        enums.Decoration.NodeSharesPayloadLimitsWithAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.Decoration.NodeMaxPayloadsAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.Decoration.TrackFinishWritingAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.Decoration.PayloadNodeNameAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.Decoration.PayloadNodeBaseIndexAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.Decoration.PayloadNodeSparseArrayAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.Decoration.PayloadNodeArraySizeAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.Decoration.PayloadDispatchIndirectAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.Decoration.ArrayStrideIdEXT: Needs(capabilities=(Capability.DescriptorHeapEXT,)),
        enums.Decoration.OffsetIdEXT: Needs(capabilities=(Capability.DescriptorHeapEXT,)),
        enums.Decoration.UTFEncodedKHR: Needs(capabilities=(Capability.ConstantDataKHR,)),
        enums.Decoration.PerViewNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.Decoration.PerTaskNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.Decoration.MemberOffsetNV: Needs(capabilities=(Capability.PushConstantBanksNV,)),
        enums.Decoration.HitObjectShaderRecordBufferNV: Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
        enums.Decoration.HitObjectShaderRecordBufferEXT: Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
        enums.Decoration.BankNV: Needs(capabilities=(Capability.PushConstantBanksNV,)),
        enums.Decoration.StridesizeALTERA: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.WordsizeALTERA: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.TrueDualPortALTERA: Needs(capabilities=(Capability.FPGAMemoryAttributesINTEL,)),
        enums.Decoration.MathOpDSPModeALTERA: Needs(capabilities=(Capability.FPGADSPControlALTERA,)),
        enums.Decoration.InitiationIntervalALTERA: Needs(
            capabilities=(Capability.FPGAInvocationPipeliningAttributesALTERA,)
        ),
        enums.Decoration.MaxConcurrencyALTERA: Needs(
            capabilities=(Capability.FPGAInvocationPipeliningAttributesALTERA,)
        ),
        enums.Decoration.PipelineEnableALTERA: Needs(
            capabilities=(Capability.FPGAInvocationPipeliningAttributesALTERA,)
        ),
        enums.Decoration.StallFreeALTERA: Needs(capabilities=(Capability.FPGAClusterAttributesV2ALTERA,)),
        enums.Decoration.FPMaxErrorDecorationINTEL: Needs(capabilities=(Capability.FPMaxErrorINTEL,)),
        enums.Decoration.LatencyControlLabelALTERA: Needs(capabilities=(Capability.FPGALatencyControlALTERA,)),
        enums.Decoration.LatencyControlConstraintALTERA: Needs(capabilities=(Capability.FPGALatencyControlALTERA,)),
        enums.Decoration.ConduitKernelArgumentALTERA: Needs(capabilities=(Capability.FPGAArgumentInterfacesALTERA,)),
        enums.Decoration.RegisterMapKernelArgumentALTERA: Needs(
            capabilities=(Capability.FPGAArgumentInterfacesALTERA,)
        ),
        enums.Decoration.MMHostInterfaceAddressWidthALTERA: Needs(
            capabilities=(Capability.FPGAArgumentInterfacesALTERA,)
        ),
        enums.Decoration.MMHostInterfaceDataWidthALTERA: Needs(capabilities=(Capability.FPGAArgumentInterfacesALTERA,)),
        enums.Decoration.MMHostInterfaceLatencyALTERA: Needs(capabilities=(Capability.FPGAArgumentInterfacesALTERA,)),
        enums.Decoration.MMHostInterfaceReadWriteModeALTERA: Needs(
            capabilities=(Capability.FPGAArgumentInterfacesALTERA,)
        ),
        enums.Decoration.MMHostInterfaceMaxBurstALTERA: Needs(capabilities=(Capability.FPGAArgumentInterfacesALTERA,)),
        enums.Decoration.MMHostInterfaceWaitRequestALTERA: Needs(
            capabilities=(Capability.FPGAArgumentInterfacesALTERA,)
        ),
        enums.Decoration.StableKernelArgumentALTERA: Needs(capabilities=(Capability.FPGAArgumentInterfacesALTERA,)),
        enums.Decoration.HostAccessINTEL: Needs(capabilities=(Capability.GlobalVariableHostAccessINTEL,)),
        enums.Decoration.InitModeALTERA: Needs(capabilities=(Capability.GlobalVariableFPGADecorationsALTERA,)),
        enums.Decoration.ImplementInRegisterMapALTERA: Needs(
            capabilities=(Capability.GlobalVariableFPGADecorationsALTERA,)
        ),
        enums.Decoration.ConditionalINTEL: Needs(capabilities=(Capability.SpecConditionalINTEL,)),
    },
    enums.Dim: {
        enums.Dim.Dim1D: Needs(capabilities=(Capability.Sampled1D,)),
        enums.Dim.Cube: Needs(capabilities=(Capability.Shader,)),
        enums.Dim.Rect: Needs(capabilities=(Capability.SampledRect,)),
        enums.Dim.Buffer: Needs(capabilities=(Capability.SampledBuffer,)),
        enums.Dim.SubpassData: Needs(capabilities=(Capability.InputAttachment,)),
        enums.Dim.TileImageDataEXT: Needs(capabilities=(Capability.TileImageColorReadAccessEXT,)),
    },
    enums.ExecutionMode: {
        enums.ExecutionMode.Invocations: Needs(capabilities=(Capability.Geometry,)),
        enums.ExecutionMode.SpacingEqual: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionMode.SpacingFractionalEven: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionMode.SpacingFractionalOdd: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionMode.VertexOrderCw: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionMode.VertexOrderCcw: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionMode.PixelCenterInteger: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionMode.OriginUpperLeft: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionMode.OriginLowerLeft: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionMode.EarlyFragmentTests: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionMode.PointMode: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionMode.Xfb: Needs(capabilities=(Capability.TransformFeedback,)),
        enums.ExecutionMode.DepthReplacing: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionMode.DepthGreater: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionMode.DepthLess: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionMode.DepthUnchanged: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionMode.LocalSizeHint: Needs(capabilities=(Capability.Kernel,)),
        enums.ExecutionMode.InputPoints: Needs(capabilities=(Capability.Geometry,)),
        enums.ExecutionMode.InputLines: Needs(capabilities=(Capability.Geometry,)),
        enums.ExecutionMode.InputLinesAdjacency: Needs(capabilities=(Capability.Geometry,)),
        enums.ExecutionMode.Triangles: Needs(capabilities=(Capability.Geometry, Capability.Tessellation)),
        enums.ExecutionMode.InputTrianglesAdjacency: Needs(capabilities=(Capability.Geometry,)),
        enums.ExecutionMode.Quads: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionMode.Isolines: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionMode.OutputVertices: Needs(
            capabilities=(
                Capability.Geometry,
                Capability.Tessellation,
                Capability.MeshShadingNV,
                Capability.MeshShadingEXT,
            )
        ),
        enums.ExecutionMode.OutputPoints: Needs(
            capabilities=(Capability.Geometry, Capability.MeshShadingNV, Capability.MeshShadingEXT)
        ),
        enums.ExecutionMode.OutputLineStrip: Needs(capabilities=(Capability.Geometry,)),
        enums.ExecutionMode.OutputTriangleStrip: Needs(capabilities=(Capability.Geometry,)),
        enums.ExecutionMode.VecTypeHint: Needs(capabilities=(Capability.Kernel,)),
        enums.ExecutionMode.ContractionOff: Needs(capabilities=(Capability.Kernel,)),
        enums.ExecutionMode.Initializer: Needs(min_version=Version.V_1_1, capabilities=(Capability.Kernel,)),
        enums.ExecutionMode.Finalizer: Needs(min_version=Version.V_1_1, capabilities=(Capability.Kernel,)),
        enums.ExecutionMode.SubgroupSize: Needs(capabilities=(Capability.SubgroupDispatch,)),
        enums.ExecutionMode.SubgroupsPerWorkgroup: Needs(capabilities=(Capability.SubgroupDispatch,)),
        enums.ExecutionMode.SubgroupsPerWorkgroupId: Needs(
            min_version=Version.V_1_2, capabilities=(Capability.SubgroupDispatch,)
        ),
        enums.ExecutionMode.LocalSizeId: Needs(min_version=Version.V_1_2),
        enums.ExecutionMode.LocalSizeHintId: Needs(min_version=Version.V_1_2, capabilities=(Capability.Kernel,)),
        enums.ExecutionMode.SubgroupUniformControlFlowKHR: Needs(
            capabilities=(Capability.Shader,), extensions=(Extension.SPV_KHR_subgroup_uniform_control_flow,)
        ),
        enums.ExecutionMode.PostDepthCoverage: Needs(capabilities=(Capability.SampleMaskPostDepthCoverage,)),
        enums.ExecutionMode.DenormPreserve: Needs(capabilities=(Capability.DenormPreserve,)),
        enums.ExecutionMode.DenormFlushToZero: Needs(capabilities=(Capability.DenormFlushToZero,)),
        enums.ExecutionMode.SignedZeroInfNanPreserve: Needs(capabilities=(Capability.SignedZeroInfNanPreserve,)),
        enums.ExecutionMode.RoundingModeRTE: Needs(capabilities=(Capability.RoundingModeRTE,)),
        enums.ExecutionMode.RoundingModeRTZ: Needs(capabilities=(Capability.RoundingModeRTZ,)),
        enums.ExecutionMode.EarlyAndLateFragmentTestsAMD: Needs(
            capabilities=(Capability.Shader,), extensions=(Extension.SPV_AMD_shader_early_and_late_fragment_tests,)
        ),
        enums.ExecutionMode.StencilRefReplacingEXT: Needs(capabilities=(Capability.StencilExportEXT,)),
        enums.ExecutionMode.StencilRefUnchangedFrontAMD: Needs(capabilities=(Capability.StencilExportEXT,)),
        enums.ExecutionMode.StencilRefGreaterFrontAMD: Needs(capabilities=(Capability.StencilExportEXT,)),
        enums.ExecutionMode.StencilRefLessFrontAMD: Needs(capabilities=(Capability.StencilExportEXT,)),
        enums.ExecutionMode.StencilRefUnchangedBackAMD: Needs(capabilities=(Capability.StencilExportEXT,)),
        enums.ExecutionMode.StencilRefGreaterBackAMD: Needs(capabilities=(Capability.StencilExportEXT,)),
        enums.ExecutionMode.StencilRefLessBackAMD: Needs(capabilities=(Capability.StencilExportEXT,)),
        enums.ExecutionMode.OutputLinesEXT: Needs(capabilities=(Capability.MeshShadingNV, Capability.MeshShadingEXT)),
        enums.ExecutionMode.OutputPrimitivesEXT: Needs(
            capabilities=(Capability.MeshShadingNV, Capability.MeshShadingEXT)
        ),
        enums.ExecutionMode.DerivativeGroupQuadsNV: Needs(capabilities=(Capability.ComputeDerivativeGroupQuadsNV,)),
        enums.ExecutionMode.DerivativeGroupLinearNV: Needs(capabilities=(Capability.ComputeDerivativeGroupLinearNV,)),
        enums.ExecutionMode.OutputTrianglesEXT: Needs(
            capabilities=(Capability.MeshShadingNV, Capability.MeshShadingEXT)
        ),
        enums.ExecutionMode.PixelInterlockOrderedEXT: Needs(capabilities=(Capability.FragmentShaderPixelInterlockEXT,)),
        enums.ExecutionMode.PixelInterlockUnorderedEXT: Needs(
            capabilities=(Capability.FragmentShaderPixelInterlockEXT,)
        ),
        enums.ExecutionMode.SampleInterlockOrderedEXT: Needs(
            capabilities=(Capability.FragmentShaderSampleInterlockEXT,)
        ),
        enums.ExecutionMode.SampleInterlockUnorderedEXT: Needs(
            capabilities=(Capability.FragmentShaderSampleInterlockEXT,)
        ),
        enums.ExecutionMode.ShadingRateInterlockOrderedEXT: Needs(
            capabilities=(Capability.FragmentShaderShadingRateInterlockEXT,)
        ),
        enums.ExecutionMode.ShadingRateInterlockUnorderedEXT: Needs(
            capabilities=(Capability.FragmentShaderShadingRateInterlockEXT,)
        ),
        enums.ExecutionMode.SharedLocalMemorySizeINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.ExecutionMode.RoundingModeRTPINTEL: Needs(capabilities=(Capability.RoundToInfinityINTEL,)),
        enums.ExecutionMode.RoundingModeRTNINTEL: Needs(capabilities=(Capability.RoundToInfinityINTEL,)),
        enums.ExecutionMode.FloatingPointModeALTINTEL: Needs(capabilities=(Capability.RoundToInfinityINTEL,)),
        enums.ExecutionMode.FloatingPointModeIEEEINTEL: Needs(capabilities=(Capability.RoundToInfinityINTEL,)),
        enums.ExecutionMode.MaxWorkgroupSizeINTEL: Needs(capabilities=(Capability.KernelAttributesINTEL,)),
        enums.ExecutionMode.MaxWorkDimINTEL: Needs(capabilities=(Capability.KernelAttributesINTEL,)),
        enums.ExecutionMode.NoGlobalOffsetINTEL: Needs(capabilities=(Capability.KernelAttributesINTEL,)),
        enums.ExecutionMode.NumSIMDWorkitemsINTEL: Needs(capabilities=(Capability.FPGAKernelAttributesINTEL,)),
        enums.ExecutionMode.SchedulerTargetFmaxMhzINTEL: Needs(capabilities=(Capability.FPGAKernelAttributesINTEL,)),
        enums.ExecutionMode.StreamingInterfaceINTEL: Needs(capabilities=(Capability.FPGAKernelAttributesINTEL,)),
        enums.ExecutionMode.NamedBarrierCountINTEL: Needs(capabilities=(Capability.VectorComputeINTEL,)),
        enums.ExecutionMode.NonCoherentColorAttachmentReadEXT: Needs(
            capabilities=(Capability.TileImageColorReadAccessEXT,)
        ),
        enums.ExecutionMode.NonCoherentDepthAttachmentReadEXT: Needs(
            capabilities=(Capability.TileImageDepthReadAccessEXT,)
        ),
        enums.ExecutionMode.NonCoherentStencilAttachmentReadEXT: Needs(
            capabilities=(Capability.TileImageStencilReadAccessEXT,)
        ),
        enums.ExecutionMode.NonCoherentTileAttachmentReadQCOM: Needs(capabilities=(Capability.TileShadingQCOM,)),
        enums.ExecutionMode.TileShadingRateQCOM: Needs(capabilities=(Capability.TileShadingQCOM,)),
        enums.ExecutionMode.CoalescingAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.ExecutionMode.IsApiEntryAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.ExecutionMode.MaxNodeRecursionAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.ExecutionMode.StaticNumWorkgroupsAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.ExecutionMode.ShaderIndexAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.ExecutionMode.MaxNumWorkgroupsAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.ExecutionMode.QuadDerivativesKHR: Needs(capabilities=(Capability.QuadControlKHR,)),
        enums.ExecutionMode.RequireFullQuadsKHR: Needs(capabilities=(Capability.QuadControlKHR,)),
        enums.ExecutionMode.SharesInputWithAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.ExecutionMode.ArithmeticPoisonKHR: Needs(capabilities=(Capability.PoisonFreezeKHR,)),
        enums.ExecutionMode.Shader64BitIndexingEXT: Needs(capabilities=(Capability.Shader64BitIndexingEXT,)),
        enums.ExecutionMode.MaximallyReconvergesKHR: Needs(
            capabilities=(Capability.Shader,), extensions=(Extension.SPV_KHR_maximal_reconvergence,)
        ),
        enums.ExecutionMode.FPFastMathDefault: Needs(capabilities=(Capability.FloatControls2,)),
        enums.ExecutionMode.RegisterMapInterfaceINTEL: Needs(capabilities=(Capability.FPGAKernelAttributesv2INTEL,)),
        enums.ExecutionMode.MaximumRegistersINTEL: Needs(capabilities=(Capability.RegisterLimitsINTEL,)),
        enums.ExecutionMode.MaximumRegistersIdINTEL: Needs(capabilities=(Capability.RegisterLimitsINTEL,)),
        enums.ExecutionMode.NamedMaximumRegistersINTEL: Needs(capabilities=(Capability.RegisterLimitsINTEL,)),
    },
    enums.ExecutionModel: {
        enums.ExecutionModel.Vertex: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionModel.TessellationControl: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionModel.TessellationEvaluation: Needs(capabilities=(Capability.Tessellation,)),
        enums.ExecutionModel.Geometry: Needs(capabilities=(Capability.Geometry,)),
        enums.ExecutionModel.Fragment: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionModel.GLCompute: Needs(capabilities=(Capability.Shader,)),
        enums.ExecutionModel.Kernel: Needs(capabilities=(Capability.Kernel,)),
        enums.ExecutionModel.RayGenerationKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.ExecutionModel.IntersectionKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.ExecutionModel.AnyHitKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.ExecutionModel.ClosestHitKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.ExecutionModel.MissKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.ExecutionModel.CallableKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.ExecutionModel.TaskEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
        enums.ExecutionModel.MeshEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
        enums.ExecutionModel.TaskNV: Needs(capabilities=(Capability.MeshShadingNV,)),
        enums.ExecutionModel.MeshNV: Needs(capabilities=(Capability.MeshShadingNV,)),
    },
    enums.FPEncoding: {
        enums.FPEncoding.BFloat16KHR: Needs(capabilities=(Capability.BFloat16TypeKHR,)),
        enums.FPEncoding.Float8E4M3EXT: Needs(capabilities=(Capability.Float8EXT,)),
        enums.FPEncoding.Float8E5M2EXT: Needs(capabilities=(Capability.Float8EXT,)),
    },
    enums.FPFastMathMode: {
        enums.FPFastMathMode.AllowContractFastINTEL: Needs(
            capabilities=(Capability.FloatControls2, Capability.FPFastMathModeINTEL)
        ),
        enums.FPFastMathMode.AllowReassocINTEL: Needs(
            capabilities=(Capability.FloatControls2, Capability.FPFastMathModeINTEL)
        ),
        enums.FPFastMathMode.AllowTransform: Needs(capabilities=(Capability.FloatControls2,)),
    },
    enums.FunctionControl: {
        enums.FunctionControl.OptNoneINTEL: Needs(capabilities=(Capability.OptNoneINTEL,)),
    },
    enums.GroupOperation: {
        enums.GroupOperation.Reduce: Needs(
            capabilities=(Capability.Kernel, Capability.GroupNonUniformArithmetic, Capability.GroupNonUniformBallot)
        ),
        enums.GroupOperation.InclusiveScan: Needs(
            capabilities=(Capability.Kernel, Capability.GroupNonUniformArithmetic, Capability.GroupNonUniformBallot)
        ),
        enums.GroupOperation.ExclusiveScan: Needs(
            capabilities=(Capability.Kernel, Capability.GroupNonUniformArithmetic, Capability.GroupNonUniformBallot)
        ),
        enums.GroupOperation.ClusteredReduce: Needs(capabilities=(Capability.GroupNonUniformClustered,)),
        enums.GroupOperation.PartitionedReduceNV: Needs(capabilities=(Capability.GroupNonUniformPartitionedNV,)),
        enums.GroupOperation.PartitionedInclusiveScanNV: Needs(capabilities=(Capability.GroupNonUniformPartitionedNV,)),
        enums.GroupOperation.PartitionedExclusiveScanNV: Needs(capabilities=(Capability.GroupNonUniformPartitionedNV,)),
    },
    enums.ImageFormat: {
        enums.ImageFormat.Rgba32f: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rgba16f: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.R32f: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rgba8: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rgba8Snorm: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rg32f: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg16f: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R11fG11fB10f: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R16f: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rgba16: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rgb10A2: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg16: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg8: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R16: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R8: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rgba16Snorm: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg16Snorm: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg8Snorm: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R16Snorm: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R8Snorm: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rgba32i: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rgba16i: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rgba8i: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.R32i: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rg32i: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg16i: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg8i: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R16i: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R8i: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rgba32ui: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rgba16ui: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rgba8ui: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.R32ui: Needs(capabilities=(Capability.Shader,)),
        enums.ImageFormat.Rgb10a2ui: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg32ui: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg16ui: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.Rg8ui: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R16ui: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R8ui: Needs(capabilities=(Capability.StorageImageExtendedFormats,)),
        enums.ImageFormat.R64ui: Needs(capabilities=(Capability.Int64ImageEXT,)),
        enums.ImageFormat.R64i: Needs(capabilities=(Capability.Int64ImageEXT,)),
    },
    enums.ImageOperands: {
        enums.ImageOperands.Bias: Needs(capabilities=(Capability.Shader,)),
        enums.ImageOperands.Offset: Needs(capabilities=(Capability.ImageGatherExtended,)),
        enums.ImageOperands.ConstOffsets: Needs(capabilities=(Capability.ImageGatherExtended,)),
        enums.ImageOperands.MinLod: Needs(capabilities=(Capability.MinLod,)),
        enums.ImageOperands.MakeTexelAvailable: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.ImageOperands.MakeTexelVisible: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.ImageOperands.NonPrivateTexel: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.ImageOperands.VolatileTexel: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.ImageOperands.SignExtend: Needs(min_version=Version.V_1_4),
        enums.ImageOperands.ZeroExtend: Needs(min_version=Version.V_1_4),
        enums.ImageOperands.Nontemporal: Needs(min_version=Version.V_1_6),
    },
    enums.LinkageType: {
        enums.LinkageType.Export: Needs(capabilities=(Capability.Linkage,)),
        enums.LinkageType.Import: Needs(capabilities=(Capability.Linkage,)),
        enums.LinkageType.LinkOnceODR: Needs(
            capabilities=(Capability.Linkage,), extensions=(Extension.SPV_KHR_linkonce_odr,)
        ),
    },
    enums.LoadCacheControl: {
        enums.LoadCacheControl.Uncached: Needs(capabilities=(Capability.CacheControlsINTEL,)),
        enums.LoadCacheControl.Cached: Needs(capabilities=(Capability.CacheControlsINTEL,)),
        enums.LoadCacheControl.Streaming: Needs(capabilities=(Capability.CacheControlsINTEL,)),
        enums.LoadCacheControl.InvalidateAfterR: Needs(capabilities=(Capability.CacheControlsINTEL,)),
        enums.LoadCacheControl.ConstCached: Needs(capabilities=(Capability.CacheControlsINTEL,)),
    },
    enums.LoopControl: {
        enums.LoopControl.DependencyInfinite: Needs(min_version=Version.V_1_1),
        enums.LoopControl.DependencyLength: Needs(min_version=Version.V_1_1),
        enums.LoopControl.MinIterations: Needs(min_version=Version.V_1_4),
        enums.LoopControl.MaxIterations: Needs(min_version=Version.V_1_4),
        enums.LoopControl.IterationMultiple: Needs(min_version=Version.V_1_4),
        enums.LoopControl.PeelCount: Needs(min_version=Version.V_1_4),
        enums.LoopControl.PartialCount: Needs(min_version=Version.V_1_4),
        enums.LoopControl.InitiationIntervalINTEL: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
        enums.LoopControl.LoopCoalesceINTEL: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
        enums.LoopControl.MaxConcurrencyINTEL: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
        enums.LoopControl.MaxInterleavingINTEL: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
        enums.LoopControl.DependencyArrayINTEL: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
        enums.LoopControl.SpeculatedIterationsINTEL: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
        enums.LoopControl.PipelineEnableINTEL: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
        enums.LoopControl.NoFusionINTEL: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
        enums.LoopControl.LoopCountALTERA: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
        enums.LoopControl.MaxReinvocationDelayALTERA: Needs(capabilities=(Capability.FPGALoopControlsINTEL,)),
    },
    enums.MemoryAccess: {
        enums.MemoryAccess.MakePointerAvailable: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.MemoryAccess.MakePointerVisible: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.MemoryAccess.NonPrivatePointer: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.MemoryAccess.AliasScopeINTELMask: Needs(capabilities=(Capability.MemoryAccessAliasingINTEL,)),
        enums.MemoryAccess.NoAliasINTELMask: Needs(capabilities=(Capability.MemoryAccessAliasingINTEL,)),
    },
    enums.MemoryModel: {
        enums.MemoryModel.Simple: Needs(capabilities=(Capability.Shader,)),
        enums.MemoryModel.GLSL450: Needs(capabilities=(Capability.Shader,)),
        enums.MemoryModel.OpenCL: Needs(capabilities=(Capability.Kernel,)),
        enums.MemoryModel.Vulkan: Needs(capabilities=(Capability.VulkanMemoryModel,)),
    },
    enums.MemorySemantics: {
        enums.MemorySemantics.UniformMemory: Needs(capabilities=(Capability.Shader,)),
        enums.MemorySemantics.AtomicCounterMemory: Needs(capabilities=(Capability.AtomicStorage,)),
        enums.MemorySemantics.OutputMemory: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.MemorySemantics.MakeAvailable: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.MemorySemantics.MakeVisible: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.MemorySemantics.Volatile: Needs(capabilities=(Capability.VulkanMemoryModel,)),
    },
    enums.PackedVectorFormat: {
        enums.PackedVectorFormat.PackedVectorFormat4x8Bit: Needs(
            extensions=(Extension.SPV_KHR_integer_dot_product,), core_since=Version.V_1_6
        ),
    },
    enums.Scope: {
        enums.Scope.QueueFamily: Needs(capabilities=(Capability.VulkanMemoryModel,)),
        enums.Scope.ShaderCallKHR: Needs(capabilities=(Capability.RayTracingKHR,)),
    },
    enums.StorageClass: {
        enums.StorageClass.Uniform: Needs(capabilities=(Capability.Shader,)),
        enums.StorageClass.Output: Needs(capabilities=(Capability.Shader,)),
        enums.StorageClass.Private: Needs(capabilities=(Capability.Shader, Capability.VectorComputeINTEL)),
        enums.StorageClass.Generic: Needs(capabilities=(Capability.GenericPointer,)),
        enums.StorageClass.PushConstant: Needs(capabilities=(Capability.Shader,)),
        enums.StorageClass.AtomicCounter: Needs(capabilities=(Capability.AtomicStorage,)),
        enums.StorageClass.StorageBuffer: Needs(
            capabilities=(Capability.Shader,),
            extensions=(Extension.SPV_KHR_storage_buffer_storage_class, Extension.SPV_KHR_variable_pointers),
            core_since=Version.V_1_3,
        ),
        enums.StorageClass.CallableDataKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.StorageClass.IncomingCallableDataKHR: Needs(
            capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)
        ),
        enums.StorageClass.RayPayloadKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.StorageClass.HitAttributeKHR: Needs(capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)),
        enums.StorageClass.IncomingRayPayloadKHR: Needs(
            capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)
        ),
        enums.StorageClass.ShaderRecordBufferKHR: Needs(
            capabilities=(Capability.RayTracingNV, Capability.RayTracingKHR)
        ),
        enums.StorageClass.PhysicalStorageBuffer: Needs(capabilities=(Capability.PhysicalStorageBufferAddresses,)),
        enums.StorageClass.TaskPayloadWorkgroupEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
        enums.StorageClass.CodeSectionINTEL: Needs(capabilities=(Capability.FunctionPointersINTEL,)),
        enums.StorageClass.DeviceOnlyINTEL: Needs(capabilities=(Capability.USMStorageClassesINTEL,)),
        enums.StorageClass.HostOnlyINTEL: Needs(capabilities=(Capability.USMStorageClassesINTEL,)),
        enums.StorageClass.TileImageEXT: Needs(capabilities=(Capability.TileImageColorReadAccessEXT,)),
        enums.StorageClass.TileAttachmentQCOM: Needs(capabilities=(Capability.TileShadingQCOM,)),
        enums.StorageClass.NodePayloadAMDX: Needs(capabilities=(Capability.ShaderEnqueueAMDX,)),
        enums.StorageClass.HitObjectAttributeNV: Needs(capabilities=(Capability.ShaderInvocationReorderNV,)),
        enums.StorageClass.HitObjectAttributeEXT: Needs(capabilities=(Capability.ShaderInvocationReorderEXT,)),
    },
    enums.StoreCacheControl: {
        enums.StoreCacheControl.Uncached: Needs(capabilities=(Capability.CacheControlsINTEL,)),
        enums.StoreCacheControl.WriteThrough: Needs(capabilities=(Capability.CacheControlsINTEL,)),
        enums.StoreCacheControl.WriteBack: Needs(capabilities=(Capability.CacheControlsINTEL,)),
        enums.StoreCacheControl.Streaming: Needs(capabilities=(Capability.CacheControlsINTEL,)),
    },
}

DIRECTLY_IMPLIED: dict[Capability, tuple[Capability, ...]] = {
    Capability.AtomicStorageOps: (Capability.AtomicStorage,),
    Capability.MeshShadingEXT: (Capability.Shader,),
    Capability.ComputeDerivativeGroupQuadsNV: (Capability.Shader,),
    Capability.ComputeDerivativeGroupLinearNV: (Capability.Shader,),
    Capability.Shader: (Capability.Matrix,),
    Capability.Vector16: (Capability.Kernel,),
    Capability.Float16Buffer: (Capability.Kernel,),
    Capability.Int64Atomics: (Capability.Int64,),
    Capability.ImageBasic: (Capability.Kernel,),
    Capability.Pipes: (Capability.Kernel,),
    Capability.DeviceEnqueue: (Capability.Kernel,),
    Capability.LiteralSampler: (Capability.Kernel,),
    Capability.GenericPointer: (Capability.Addresses,),
    Capability.Image1D: (Capability.Sampled1D,),
    Capability.ImageBuffer: (Capability.SampledBuffer,),
    Capability.NamedBarrier: (Capability.Kernel,),
    Capability.GroupNonUniformVote: (Capability.GroupNonUniform,),
    Capability.GroupNonUniformArithmetic: (Capability.GroupNonUniform,),
    Capability.GroupNonUniformBallot: (Capability.GroupNonUniform,),
    Capability.GroupNonUniformShuffle: (Capability.GroupNonUniform,),
    Capability.GroupNonUniformShuffleRelative: (Capability.GroupNonUniform,),
    Capability.GroupNonUniformClustered: (Capability.GroupNonUniform,),
    Capability.GroupNonUniformQuad: (Capability.GroupNonUniform,),
    Capability.StorageUniform16: (Capability.StorageBuffer16BitAccess,),
    Capability.UniformAndStorageBuffer8BitAccess: (Capability.StorageBuffer8BitAccess,),
    Capability.UniformTexelBufferArrayDynamicIndexing: (Capability.SampledBuffer,),
    Capability.VectorComputeINTEL: (Capability.VectorAnyINTEL,),
    Capability.FPFastMathModeINTEL: (Capability.Kernel,),
    Capability.DotProductInput4x8Bit: (Capability.Int8,),
    Capability.GroupNonUniformRotateKHR: (Capability.GroupNonUniform,),
    Capability.Geometry: (Capability.Shader,),
    Capability.Tessellation: (Capability.Shader,),
    Capability.ImageReadWrite: (Capability.ImageBasic,),
    Capability.ImageMipmap: (Capability.ImageBasic,),
    Capability.AtomicStorage: (Capability.Shader,),
    Capability.ImageGatherExtended: (Capability.Shader,),
    Capability.StorageImageMultisample: (Capability.Shader,),
    Capability.UniformBufferArrayDynamicIndexing: (Capability.Shader,),
    Capability.SampledImageArrayDynamicIndexing: (Capability.Shader,),
    Capability.StorageBufferArrayDynamicIndexing: (Capability.Shader,),
    Capability.StorageImageArrayDynamicIndexing: (Capability.Shader,),
    Capability.ClipDistance: (Capability.Shader,),
    Capability.CullDistance: (Capability.Shader,),
    Capability.SampleRateShading: (Capability.Shader,),
    Capability.SampledRect: (Capability.Shader,),
    Capability.InputAttachment: (Capability.Shader,),
    Capability.SparseResidency: (Capability.Shader,),
    Capability.MinLod: (Capability.Shader,),
    Capability.SampledCubeArray: (Capability.Shader,),
    Capability.ImageMSArray: (Capability.Shader,),
    Capability.StorageImageExtendedFormats: (Capability.Shader,),
    Capability.ImageQuery: (Capability.Shader,),
    Capability.DerivativeControl: (Capability.Shader,),
    Capability.InterpolationFunction: (Capability.Shader,),
    Capability.TransformFeedback: (Capability.Shader,),
    Capability.StorageImageReadWithoutFormat: (Capability.Shader,),
    Capability.StorageImageWriteWithoutFormat: (Capability.Shader,),
    Capability.SubgroupDispatch: (Capability.DeviceEnqueue,),
    Capability.PipeStorage: (Capability.Pipes,),
    Capability.FragmentShadingRateKHR: (Capability.Shader,),
    Capability.DrawParameters: (Capability.Shader,),
    Capability.WorkgroupMemoryExplicitLayoutKHR: (Capability.Shader,),
    Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR: (
        Capability.Shader,
        Capability.WorkgroupMemoryExplicitLayoutKHR,
    ),
    Capability.MultiView: (Capability.Shader,),
    Capability.VariablePointersStorageBuffer: (Capability.Shader,),
    Capability.RayQueryProvisionalKHR: (Capability.Shader,),
    Capability.RayQueryKHR: (Capability.Shader,),
    Capability.RayTracingKHR: (Capability.Shader,),
    Capability.Float16ImageAMD: (Capability.Shader,),
    Capability.ImageGatherBiasLodAMD: (Capability.Shader,),
    Capability.FragmentMaskAMD: (Capability.Shader,),
    Capability.StencilExportEXT: (Capability.Shader,),
    Capability.ImageReadWriteLodAMD: (Capability.Shader,),
    Capability.Int64ImageEXT: (Capability.Shader,),
    Capability.ShaderClockKHR: (Capability.Shader,),
    Capability.FragmentFullyCoveredEXT: (Capability.Shader,),
    Capability.FragmentDensityEXT: (Capability.Shader,),
    Capability.ShaderNonUniform: (Capability.Shader,),
    Capability.RuntimeDescriptorArray: (Capability.Shader,),
    Capability.StorageTexelBufferArrayDynamicIndexing: (Capability.ImageBuffer,),
    Capability.RayTracingNV: (Capability.Shader,),
    Capability.RayTracingMotionBlurNV: (Capability.Shader,),
    Capability.PhysicalStorageBufferAddresses: (Capability.Shader,),
    Capability.RayTracingProvisionalKHR: (Capability.Shader,),
    Capability.FragmentShaderSampleInterlockEXT: (Capability.Shader,),
    Capability.FragmentShaderShadingRateInterlockEXT: (Capability.Shader,),
    Capability.ShaderSMBuiltinsNV: (Capability.Shader,),
    Capability.FragmentShaderPixelInterlockEXT: (Capability.Shader,),
    Capability.DemoteToHelperInvocation: (Capability.Shader,),
    Capability.IntegerFunctions2INTEL: (Capability.Shader,),
    Capability.TessellationPointSize: (Capability.Tessellation,),
    Capability.GeometryPointSize: (Capability.Geometry,),
    Capability.ImageCubeArray: (Capability.SampledCubeArray,),
    Capability.ImageRect: (Capability.SampledRect,),
    Capability.GeometryStreams: (Capability.Geometry,),
    Capability.MultiViewport: (Capability.Geometry,),
    Capability.TensorsARM: (Capability.Int8,),
    Capability.StorageTensorArrayDynamicIndexingEXT: (Capability.TensorsARM, Capability.Shader),
    Capability.StorageTensorArrayNonUniformIndexingEXT: (Capability.TensorsARM, Capability.ShaderNonUniform),
    Capability.GraphARM: (Capability.TensorsARM,),
    Capability.WorkgroupMemoryExplicitLayout8BitAccessKHR: (Capability.WorkgroupMemoryExplicitLayoutKHR,),
    Capability.VariablePointers: (Capability.VariablePointersStorageBuffer,),
    Capability.RayTraversalPrimitiveCullingKHR: (Capability.RayQueryKHR, Capability.RayTracingKHR),
    Capability.SampleMaskOverrideCoverageNV: (Capability.SampleRateShading,),
    Capability.GeometryShaderPassthroughNV: (Capability.Geometry,),
    Capability.PerViewAttributesNV: (Capability.MultiView,),
    Capability.InputAttachmentArrayDynamicIndexing: (Capability.InputAttachment,),
    Capability.UniformBufferArrayNonUniformIndexing: (Capability.ShaderNonUniform,),
    Capability.SampledImageArrayNonUniformIndexing: (Capability.ShaderNonUniform,),
    Capability.StorageBufferArrayNonUniformIndexing: (Capability.ShaderNonUniform,),
    Capability.StorageImageArrayNonUniformIndexing: (Capability.ShaderNonUniform,),
    Capability.InputAttachmentArrayNonUniformIndexing: (Capability.InputAttachment, Capability.ShaderNonUniform),
    Capability.UniformTexelBufferArrayNonUniformIndexing: (Capability.SampledBuffer, Capability.ShaderNonUniform),
    Capability.StorageTexelBufferArrayNonUniformIndexing: (Capability.ImageBuffer, Capability.ShaderNonUniform),
    Capability.ShaderViewportIndexLayerEXT: (Capability.MultiViewport,),
    Capability.ShaderViewportMaskNV: (Capability.ShaderViewportIndexLayerEXT,),
    Capability.ShaderStereoViewNV: (Capability.ShaderViewportMaskNV,),
    Capability.BFloat16DotProductKHR: (Capability.BFloat16TypeKHR,),
    Capability.BFloat16CooperativeMatrixKHR: (Capability.BFloat16TypeKHR, Capability.CooperativeMatrixKHR),
    Capability.Float8CooperativeMatrixEXT: (Capability.Float8EXT, Capability.CooperativeMatrixKHR),
    Capability.TileShadingQCOM: (Capability.Shader,),
    Capability.CooperativeMatrixConversionQCOM: (Capability.CooperativeMatrixKHR,),
    Capability.ShaderEnqueueAMDX: (Capability.Shader,),
    Capability.Int4CooperativeMatrixINTEL: (Capability.Int4TypeINTEL, Capability.CooperativeMatrixKHR),
    Capability.DescriptorHeapEXT: (Capability.UntypedPointersKHR,),
    Capability.MeshShadingNV: (Capability.Shader,),
    Capability.RayTracingPositionFetchKHR: (Capability.Shader,),
    Capability.CooperativeMatrixNV: (Capability.Shader,),
    Capability.DisplacementMicromapNV: (Capability.Shader,),
    Capability.RayTracingOpacityMicromapEXT: (Capability.Shader,),
    Capability.ShaderInvocationReorderNV: (Capability.RayTracingKHR,),
    Capability.ShaderInvocationReorderEXT: (Capability.RayTracingKHR,),
    Capability.RayQueryPositionFetchKHR: (Capability.Shader,),
    Capability.RayTracingDisplacementMicromapNV: (Capability.RayTracingKHR,),
    Capability.PushConstantBanksNV: (Capability.Shader,),
    Capability.RayTracingClusterAccelerationStructureNV: (Capability.RayTracingKHR,),
    Capability.FPGAClusterAttributesV2ALTERA: (Capability.FPGAClusterAttributesINTEL,),
    Capability.FPGAKernelAttributesv2INTEL: (Capability.FPGAKernelAttributesINTEL,),
    Capability.Subgroup2DBlockTransformINTEL: (Capability.Subgroup2DBlockIOINTEL,),
    Capability.Subgroup2DBlockTransposeINTEL: (Capability.Subgroup2DBlockIOINTEL,),
    Capability.UntypedVariableLengthArrayINTEL: (Capability.VariableLengthArrayINTEL, Capability.UntypedPointersKHR),
    Capability.FunctionVariantsINTEL: (Capability.SpecConditionalINTEL,),
    Capability.DotProductFloat16AccFloat32VALVE: (Capability.Float16,),
    Capability.DotProductFloat16AccFloat16VALVE: (Capability.Float16,),
    Capability.DotProductBFloat16AccVALVE: (Capability.BFloat16TypeKHR,),
    Capability.DotProductFloat8AccFloat32VALVE: (Capability.Float8EXT,),
}
