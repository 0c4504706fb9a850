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
    "spirv.ARM.Graph": Needs(
        extensions=(Extension.SPV_ARM_graph, Extension.SPV_ARM_tensors), capabilities=(Capability.GraphARM,)
    ),
    "spirv.ARM.GraphConstant": Needs(
        extensions=(Extension.SPV_ARM_graph, Extension.SPV_ARM_tensors), capabilities=(Capability.GraphARM,)
    ),
    "spirv.ARM.GraphEntryPoint": Needs(
        extensions=(Extension.SPV_ARM_graph, Extension.SPV_ARM_tensors), capabilities=(Capability.GraphARM,)
    ),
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
        capabilities=(Capability.AtomicFloat16AddEXT, Capability.AtomicFloat32AddEXT, Capability.AtomicFloat64AddEXT)
    ),
    "spirv.EXT.ConstantCompositeReplicate": Needs(
        extensions=(Extension.SPV_EXT_replicated_composites,), capabilities=(Capability.ReplicatedCompositesEXT,)
    ),
    "spirv.EXT.EmitMeshTasks": Needs(capabilities=(Capability.MeshShadingEXT,)),
    "spirv.EXT.SetMeshOutputs": Needs(capabilities=(Capability.MeshShadingEXT,)),
    "spirv.EXT.SpecConstantCompositeReplicate": Needs(
        extensions=(Extension.SPV_EXT_replicated_composites,), capabilities=(Capability.ReplicatedCompositesEXT,)
    ),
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
    "spirv.INTEL.ConvertBF16ToF": Needs(
        extensions=(Extension.SPV_INTEL_bfloat16_conversion,), capabilities=(Capability.Bfloat16ConversionINTEL,)
    ),
    "spirv.INTEL.ConvertFToBF16": Needs(
        extensions=(Extension.SPV_INTEL_bfloat16_conversion,), capabilities=(Capability.Bfloat16ConversionINTEL,)
    ),
    "spirv.INTEL.RoundFToTF32": Needs(
        extensions=(Extension.SPV_INTEL_tensor_float32_conversion,),
        capabilities=(Capability.TensorFloat32RoundingINTEL,),
    ),
    "spirv.INTEL.SubgroupBlockRead": Needs(capabilities=(Capability.SubgroupBufferBlockIOINTEL,)),
    "spirv.INTEL.SubgroupBlockWrite": Needs(capabilities=(Capability.SubgroupBufferBlockIOINTEL,)),
    "spirv.ImageDrefGather": Needs(capabilities=(Capability.Shader,)),
    "spirv.ImageQuerySize": Needs(capabilities=(Capability.Kernel, Capability.ImageQuery)),
    "spirv.ImageSampleImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "spirv.ImageSampleProjDrefImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "spirv.InBoundsPtrAccessChain": Needs(capabilities=(Capability.Addresses,)),
    "spirv.IsFinite": Needs(capabilities=(Capability.Kernel,)),
    "spirv.KHR.AssumeTrue": Needs(capabilities=(Capability.ExpectAssumeKHR,)),
    "spirv.KHR.CooperativeMatrixLength": Needs(
        extensions=(Extension.SPV_KHR_cooperative_matrix,), capabilities=(Capability.CooperativeMatrixKHR,)
    ),
    "spirv.KHR.CooperativeMatrixLoad": Needs(
        extensions=(Extension.SPV_KHR_cooperative_matrix,), capabilities=(Capability.CooperativeMatrixKHR,)
    ),
    "spirv.KHR.CooperativeMatrixMulAdd": Needs(
        extensions=(Extension.SPV_KHR_cooperative_matrix,), capabilities=(Capability.CooperativeMatrixKHR,)
    ),
    "spirv.KHR.CooperativeMatrixStore": Needs(
        extensions=(Extension.SPV_KHR_cooperative_matrix,), capabilities=(Capability.CooperativeMatrixKHR,)
    ),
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
    "OpCopyLogical": Needs(min_version=Version.V_1_4),
    "OpOuterProduct": Needs(capabilities=(Capability.Matrix,)),
    "OpPtrEqual": Needs(min_version=Version.V_1_4),
    "OpPtrNotEqual": Needs(min_version=Version.V_1_4),
    "OpPtrDiff": Needs(
        min_version=Version.V_1_4,
        capabilities=(Capability.Addresses, Capability.VariablePointers, Capability.VariablePointersStorageBuffer),
    ),
    "OpImageQuerySizeLod": Needs(capabilities=(Capability.Kernel, Capability.ImageQuery)),
    "OpImageQueryLod": Needs(capabilities=(Capability.ImageQuery,)),
    "OpImageQueryLevels": Needs(capabilities=(Capability.Kernel, Capability.ImageQuery)),
    "OpImageQuerySamples": Needs(capabilities=(Capability.Kernel, Capability.ImageQuery)),
    "OpDPdx": Needs(capabilities=(Capability.Shader,)),
    "OpDPdy": Needs(capabilities=(Capability.Shader,)),
    "OpFwidth": Needs(capabilities=(Capability.Shader,)),
    "OpDPdxFine": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpDPdyFine": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpFwidthFine": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpDPdxCoarse": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpDPdyCoarse": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpFwidthCoarse": Needs(capabilities=(Capability.DerivativeControl,)),
    "OpGroupNonUniformBroadcastFirst": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformInverseBallot": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformBallotBitExtract": Needs(capabilities=(Capability.GroupNonUniformBallot,)),
    "OpGroupNonUniformQuadBroadcast": Needs(capabilities=(Capability.GroupNonUniformQuad,)),
    "OpIsNormal": Needs(capabilities=(Capability.Kernel,)),
    "OpSignBitSet": Needs(capabilities=(Capability.Kernel,)),
    "OpLessOrGreater": Needs(max_version=Version.V_1_5, capabilities=(Capability.Kernel,)),
    "OpArrayLength": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleProjImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleProjExplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageGather": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleDrefImplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleDrefExplicitLod": Needs(capabilities=(Capability.Shader,)),
    "OpImageSampleProjDrefExplicitLod": Needs(capabilities=(Capability.Shader,)),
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
                Capability.MeshShadingEXT,
            )
        ),
        enums.BuiltIn.InvocationId: Needs(capabilities=(Capability.Geometry, Capability.Tessellation)),
        enums.BuiltIn.Layer: Needs(
            capabilities=(
                Capability.Geometry,
                Capability.ShaderLayer,
                Capability.ShaderViewportIndexLayerEXT,
                Capability.MeshShadingEXT,
            )
        ),
        enums.BuiltIn.ViewportIndex: Needs(
            capabilities=(
                Capability.MultiViewport,
                Capability.ShaderViewportIndex,
                Capability.ShaderViewportIndexLayerEXT,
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
        enums.BuiltIn.DrawIndex: Needs(capabilities=(Capability.DrawParameters, Capability.MeshShadingEXT)),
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
        enums.BuiltIn.ViewportMaskNV: Needs(capabilities=(Capability.ShaderViewportMaskNV,)),
        enums.BuiltIn.SecondaryPositionNV: Needs(capabilities=(Capability.ShaderStereoViewNV,)),
        enums.BuiltIn.SecondaryViewportMaskNV: Needs(capabilities=(Capability.ShaderStereoViewNV,)),
        enums.BuiltIn.PositionPerViewNV: Needs(capabilities=(Capability.PerViewAttributesNV,)),
        enums.BuiltIn.ViewportMaskPerViewNV: Needs(capabilities=(Capability.PerViewAttributesNV,)),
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
            extensions=(Extension.SPV_NV_compute_shader_derivatives,)
        ),
        enums.Capability.GroupNonUniformPartitionedNV: Needs(
            extensions=(Extension.SPV_NV_shader_subgroup_partitioned,)
        ),
        enums.Capability.VulkanMemoryModel: Needs(
            extensions=(Extension.SPV_KHR_vulkan_memory_model,), core_since=Version.V_1_5
        ),
        enums.Capability.VulkanMemoryModelDeviceScope: Needs(
            extensions=(Extension.SPV_KHR_vulkan_memory_model,), core_since=Version.V_1_5
        ),
        enums.Capability.ComputeDerivativeGroupLinearNV: Needs(
            extensions=(Extension.SPV_NV_compute_shader_derivatives,)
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
        enums.Capability.FPGAMemoryAttributesINTEL: Needs(extensions=(Extension.SPV_INTEL_fpga_memory_attributes,)),
        enums.Capability.ArbitraryPrecisionIntegersINTEL: Needs(
            extensions=(Extension.SPV_INTEL_arbitrary_precision_integers,)
        ),
        enums.Capability.ArbitraryPrecisionFloatingPointINTEL: Needs(
            extensions=(Extension.SPV_INTEL_arbitrary_precision_floating_point,)
        ),
        enums.Capability.UnstructuredLoopControlsINTEL: Needs(
            extensions=(Extension.SPV_INTEL_unstructured_loop_controls,)
        ),
        enums.Capability.FPGALoopControlsINTEL: Needs(extensions=(Extension.SPV_INTEL_fpga_loop_controls,)),
        enums.Capability.KernelAttributesINTEL: Needs(extensions=(Extension.SPV_INTEL_kernel_attributes,)),
        enums.Capability.FPGAKernelAttributesINTEL: Needs(extensions=(Extension.SPV_INTEL_kernel_attributes,)),
        enums.Capability.FPGAMemoryAccessesINTEL: Needs(extensions=(Extension.SPV_INTEL_fpga_memory_accesses,)),
        enums.Capability.FPGAClusterAttributesINTEL: Needs(extensions=(Extension.SPV_INTEL_fpga_cluster_attributes,)),
        enums.Capability.LoopFuseINTEL: Needs(extensions=(Extension.SPV_INTEL_loop_fuse,)),
        enums.Capability.MemoryAccessAliasingINTEL: Needs(extensions=(Extension.SPV_INTEL_memory_access_aliasing,)),
        enums.Capability.FPGABufferLocationINTEL: Needs(extensions=(Extension.SPV_INTEL_fpga_buffer_location,)),
        enums.Capability.ArbitraryPrecisionFixedPointINTEL: Needs(
            extensions=(Extension.SPV_INTEL_arbitrary_precision_fixed_point,)
        ),
        enums.Capability.USMStorageClassesINTEL: Needs(extensions=(Extension.SPV_INTEL_usm_storage_classes,)),
        enums.Capability.IOPipesINTEL: Needs(extensions=(Extension.SPV_INTEL_io_pipes,)),
        enums.Capability.FPGARegINTEL: Needs(extensions=(Extension.SPV_INTEL_fpga_reg,)),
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
        enums.Capability.LongConstantCompositeINTEL: Needs(extensions=(Extension.SPV_INTEL_long_constant_composite,)),
        enums.Capability.OptNoneINTEL: Needs(extensions=(Extension.SPV_INTEL_optnone,)),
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
        enums.Decoration.FPFastMathMode: Needs(capabilities=(Capability.Kernel,)),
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
        enums.Decoration.PerPrimitiveEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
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
    },
    enums.Dim: {
        enums.Dim.Dim1D: Needs(capabilities=(Capability.Sampled1D, Capability.Image1D)),
        enums.Dim.Dim2D: Needs(capabilities=(Capability.Shader, Capability.Kernel, Capability.ImageMSArray)),
        enums.Dim.Cube: Needs(capabilities=(Capability.Shader, Capability.ImageCubeArray)),
        enums.Dim.Rect: Needs(capabilities=(Capability.SampledRect, Capability.ImageRect)),
        enums.Dim.Buffer: Needs(capabilities=(Capability.SampledBuffer, Capability.ImageBuffer)),
        enums.Dim.SubpassData: Needs(capabilities=(Capability.InputAttachment,)),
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
            capabilities=(Capability.Geometry, Capability.Tessellation, Capability.MeshShadingEXT)
        ),
        enums.ExecutionMode.OutputPoints: Needs(capabilities=(Capability.Geometry, Capability.MeshShadingEXT)),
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
        enums.ExecutionMode.OutputLinesEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
        enums.ExecutionMode.OutputPrimitivesEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
        enums.ExecutionMode.DerivativeGroupQuadsNV: Needs(capabilities=(Capability.ComputeDerivativeGroupQuadsNV,)),
        enums.ExecutionMode.DerivativeGroupLinearNV: Needs(capabilities=(Capability.ComputeDerivativeGroupLinearNV,)),
        enums.ExecutionMode.OutputTrianglesEXT: Needs(capabilities=(Capability.MeshShadingEXT,)),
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
    },
    enums.FPEncoding: {
        enums.FPEncoding.BFloat16KHR: Needs(capabilities=(Capability.BFloat16TypeKHR,)),
    },
    enums.FPFastMathMode: {
        enums.FPFastMathMode.AllowContractFastINTEL: Needs(capabilities=(Capability.FPFastMathModeINTEL,)),
        enums.FPFastMathMode.AllowReassocINTEL: Needs(capabilities=(Capability.FPFastMathModeINTEL,)),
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
    },
}

DIRECTLY_IMPLIED: dict[Capability, tuple[Capability, ...]] = {
    Capability.MeshShadingEXT: (Capability.Shader,),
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
    Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR: (Capability.Shader,),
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
}
