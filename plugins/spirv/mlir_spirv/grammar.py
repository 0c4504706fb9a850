"""The operands of every instruction, from Khronos's grammar for SPIR-V 1.6, revision 4.

An operand is the result's `type`, the `result`, an `id`, a literal `word` or `string`, or a case of an enumeration in
`PARAMETERS`. `?` marks one that is optional and `*` one that repeats; a comma joins a pair.

`python scripts/generate_spirv_tables.py` writes this file; do not edit it by hand.
"""

# fmt: off

# By opcode.
OPERANDS: dict[int, str] = {
    0: "",  # OpNop
    1: "type result",  # OpUndef
    2: "string",  # OpSourceContinued
    3: "word word id? string?",  # OpSource
    4: "string",  # OpSourceExtension
    5: "id string",  # OpName
    6: "id word string",  # OpMemberName
    7: "result string",  # OpString
    8: "id word word",  # OpLine
    10: "string",  # OpExtension
    11: "result string",  # OpExtInstImport
    12: "type result id word id*",  # OpExtInst
    14: "word word",  # OpMemoryModel
    15: "word id string id*",  # OpEntryPoint
    16: "id ExecutionMode",  # OpExecutionMode
    17: "word",  # OpCapability
    19: "result",  # OpTypeVoid
    20: "result",  # OpTypeBool
    21: "result word word",  # OpTypeInt
    22: "result word word?",  # OpTypeFloat
    23: "result id word",  # OpTypeVector
    24: "result id word",  # OpTypeMatrix
    25: "result id word word word word word word word?",  # OpTypeImage
    26: "result",  # OpTypeSampler
    27: "result id",  # OpTypeSampledImage
    28: "result id id",  # OpTypeArray
    29: "result id",  # OpTypeRuntimeArray
    30: "result id*",  # OpTypeStruct
    31: "result string",  # OpTypeOpaque
    32: "result word id",  # OpTypePointer
    33: "result id id*",  # OpTypeFunction
    34: "result",  # OpTypeEvent
    35: "result",  # OpTypeDeviceEvent
    36: "result",  # OpTypeReserveId
    37: "result",  # OpTypeQueue
    38: "result word",  # OpTypePipe
    39: "id word",  # OpTypeForwardPointer
    41: "type result",  # OpConstantTrue
    42: "type result",  # OpConstantFalse
    43: "type result word*",  # OpConstant
    44: "type result id*",  # OpConstantComposite
    45: "type result word word word",  # OpConstantSampler
    46: "type result",  # OpConstantNull
    48: "type result",  # OpSpecConstantTrue
    49: "type result",  # OpSpecConstantFalse
    50: "type result word*",  # OpSpecConstant
    51: "type result id*",  # OpSpecConstantComposite
    52: "type result word",  # OpSpecConstantOp
    54: "type result word id",  # OpFunction
    55: "type result",  # OpFunctionParameter
    56: "",  # OpFunctionEnd
    57: "type result id id*",  # OpFunctionCall
    59: "type result word id?",  # OpVariable
    60: "type result id id id",  # OpImageTexelPointer
    61: "type result id MemoryAccess?",  # OpLoad
    62: "id id MemoryAccess?",  # OpStore
    63: "id id MemoryAccess? MemoryAccess?",  # OpCopyMemory
    64: "id id id MemoryAccess? MemoryAccess?",  # OpCopyMemorySized
    65: "type result id id*",  # OpAccessChain
    66: "type result id id*",  # OpInBoundsAccessChain
    67: "type result id id id*",  # OpPtrAccessChain
    68: "type result id word",  # OpArrayLength
    69: "type result id",  # OpGenericPtrMemSemantics
    70: "type result id id id*",  # OpInBoundsPtrAccessChain
    71: "id Decoration",  # OpDecorate
    72: "id word Decoration",  # OpMemberDecorate
    73: "result",  # OpDecorationGroup
    74: "id id*",  # OpGroupDecorate
    75: "id id,word*",  # OpGroupMemberDecorate
    77: "type result id id",  # OpVectorExtractDynamic
    78: "type result id id id",  # OpVectorInsertDynamic
    79: "type result id id word*",  # OpVectorShuffle
    80: "type result id*",  # OpCompositeConstruct
    81: "type result id word*",  # OpCompositeExtract
    82: "type result id id word*",  # OpCompositeInsert
    83: "type result id",  # OpCopyObject
    84: "type result id",  # OpTranspose
    86: "type result id id",  # OpSampledImage
    87: "type result id id ImageOperands?",  # OpImageSampleImplicitLod
    88: "type result id id ImageOperands",  # OpImageSampleExplicitLod
    89: "type result id id id ImageOperands?",  # OpImageSampleDrefImplicitLod
    90: "type result id id id ImageOperands",  # OpImageSampleDrefExplicitLod
    91: "type result id id ImageOperands?",  # OpImageSampleProjImplicitLod
    92: "type result id id ImageOperands",  # OpImageSampleProjExplicitLod
    93: "type result id id id ImageOperands?",  # OpImageSampleProjDrefImplicitLod
    94: "type result id id id ImageOperands",  # OpImageSampleProjDrefExplicitLod
    95: "type result id id ImageOperands?",  # OpImageFetch
    96: "type result id id id ImageOperands?",  # OpImageGather
    97: "type result id id id ImageOperands?",  # OpImageDrefGather
    98: "type result id id ImageOperands?",  # OpImageRead
    99: "id id id ImageOperands?",  # OpImageWrite
    100: "type result id",  # OpImage
    101: "type result id",  # OpImageQueryFormat
    102: "type result id",  # OpImageQueryOrder
    103: "type result id id",  # OpImageQuerySizeLod
    104: "type result id",  # OpImageQuerySize
    105: "type result id id",  # OpImageQueryLod
    106: "type result id",  # OpImageQueryLevels
    107: "type result id",  # OpImageQuerySamples
    109: "type result id",  # OpConvertFToU
    110: "type result id",  # OpConvertFToS
    111: "type result id",  # OpConvertSToF
    112: "type result id",  # OpConvertUToF
    113: "type result id",  # OpUConvert
    114: "type result id",  # OpSConvert
    115: "type result id",  # OpFConvert
    116: "type result id",  # OpQuantizeToF16
    117: "type result id",  # OpConvertPtrToU
    118: "type result id",  # OpSatConvertSToU
    119: "type result id",  # OpSatConvertUToS
    120: "type result id",  # OpConvertUToPtr
    121: "type result id",  # OpPtrCastToGeneric
    122: "type result id",  # OpGenericCastToPtr
    123: "type result id word",  # OpGenericCastToPtrExplicit
    124: "type result id",  # OpBitcast
    126: "type result id",  # OpSNegate
    127: "type result id",  # OpFNegate
    128: "type result id id",  # OpIAdd
    129: "type result id id",  # OpFAdd
    130: "type result id id",  # OpISub
    131: "type result id id",  # OpFSub
    132: "type result id id",  # OpIMul
    133: "type result id id",  # OpFMul
    134: "type result id id",  # OpUDiv
    135: "type result id id",  # OpSDiv
    136: "type result id id",  # OpFDiv
    137: "type result id id",  # OpUMod
    138: "type result id id",  # OpSRem
    139: "type result id id",  # OpSMod
    140: "type result id id",  # OpFRem
    141: "type result id id",  # OpFMod
    142: "type result id id",  # OpVectorTimesScalar
    143: "type result id id",  # OpMatrixTimesScalar
    144: "type result id id",  # OpVectorTimesMatrix
    145: "type result id id",  # OpMatrixTimesVector
    146: "type result id id",  # OpMatrixTimesMatrix
    147: "type result id id",  # OpOuterProduct
    148: "type result id id",  # OpDot
    149: "type result id id",  # OpIAddCarry
    150: "type result id id",  # OpISubBorrow
    151: "type result id id",  # OpUMulExtended
    152: "type result id id",  # OpSMulExtended
    154: "type result id",  # OpAny
    155: "type result id",  # OpAll
    156: "type result id",  # OpIsNan
    157: "type result id",  # OpIsInf
    158: "type result id",  # OpIsFinite
    159: "type result id",  # OpIsNormal
    160: "type result id",  # OpSignBitSet
    161: "type result id id",  # OpLessOrGreater
    162: "type result id id",  # OpOrdered
    163: "type result id id",  # OpUnordered
    164: "type result id id",  # OpLogicalEqual
    165: "type result id id",  # OpLogicalNotEqual
    166: "type result id id",  # OpLogicalOr
    167: "type result id id",  # OpLogicalAnd
    168: "type result id",  # OpLogicalNot
    169: "type result id id id",  # OpSelect
    170: "type result id id",  # OpIEqual
    171: "type result id id",  # OpINotEqual
    172: "type result id id",  # OpUGreaterThan
    173: "type result id id",  # OpSGreaterThan
    174: "type result id id",  # OpUGreaterThanEqual
    175: "type result id id",  # OpSGreaterThanEqual
    176: "type result id id",  # OpULessThan
    177: "type result id id",  # OpSLessThan
    178: "type result id id",  # OpULessThanEqual
    179: "type result id id",  # OpSLessThanEqual
    180: "type result id id",  # OpFOrdEqual
    181: "type result id id",  # OpFUnordEqual
    182: "type result id id",  # OpFOrdNotEqual
    183: "type result id id",  # OpFUnordNotEqual
    184: "type result id id",  # OpFOrdLessThan
    185: "type result id id",  # OpFUnordLessThan
    186: "type result id id",  # OpFOrdGreaterThan
    187: "type result id id",  # OpFUnordGreaterThan
    188: "type result id id",  # OpFOrdLessThanEqual
    189: "type result id id",  # OpFUnordLessThanEqual
    190: "type result id id",  # OpFOrdGreaterThanEqual
    191: "type result id id",  # OpFUnordGreaterThanEqual
    194: "type result id id",  # OpShiftRightLogical
    195: "type result id id",  # OpShiftRightArithmetic
    196: "type result id id",  # OpShiftLeftLogical
    197: "type result id id",  # OpBitwiseOr
    198: "type result id id",  # OpBitwiseXor
    199: "type result id id",  # OpBitwiseAnd
    200: "type result id",  # OpNot
    201: "type result id id id id",  # OpBitFieldInsert
    202: "type result id id id",  # OpBitFieldSExtract
    203: "type result id id id",  # OpBitFieldUExtract
    204: "type result id",  # OpBitReverse
    205: "type result id",  # OpBitCount
    207: "type result id",  # OpDPdx
    208: "type result id",  # OpDPdy
    209: "type result id",  # OpFwidth
    210: "type result id",  # OpDPdxFine
    211: "type result id",  # OpDPdyFine
    212: "type result id",  # OpFwidthFine
    213: "type result id",  # OpDPdxCoarse
    214: "type result id",  # OpDPdyCoarse
    215: "type result id",  # OpFwidthCoarse
    218: "",  # OpEmitVertex
    219: "",  # OpEndPrimitive
    220: "id",  # OpEmitStreamVertex
    221: "id",  # OpEndStreamPrimitive
    224: "id id id",  # OpControlBarrier
    225: "id id",  # OpMemoryBarrier
    227: "type result id id id",  # OpAtomicLoad
    228: "id id id id",  # OpAtomicStore
    229: "type result id id id id",  # OpAtomicExchange
    230: "type result id id id id id id",  # OpAtomicCompareExchange
    231: "type result id id id id id id",  # OpAtomicCompareExchangeWeak
    232: "type result id id id",  # OpAtomicIIncrement
    233: "type result id id id",  # OpAtomicIDecrement
    234: "type result id id id id",  # OpAtomicIAdd
    235: "type result id id id id",  # OpAtomicISub
    236: "type result id id id id",  # OpAtomicSMin
    237: "type result id id id id",  # OpAtomicUMin
    238: "type result id id id id",  # OpAtomicSMax
    239: "type result id id id id",  # OpAtomicUMax
    240: "type result id id id id",  # OpAtomicAnd
    241: "type result id id id id",  # OpAtomicOr
    242: "type result id id id id",  # OpAtomicXor
    245: "type result id,id*",  # OpPhi
    246: "id id LoopControl",  # OpLoopMerge
    247: "id word",  # OpSelectionMerge
    248: "result",  # OpLabel
    249: "id",  # OpBranch
    250: "id id id word*",  # OpBranchConditional
    251: "id id word,id*",  # OpSwitch
    252: "",  # OpKill
    253: "",  # OpReturn
    254: "id",  # OpReturnValue
    255: "",  # OpUnreachable
    256: "id word",  # OpLifetimeStart
    257: "id word",  # OpLifetimeStop
    259: "type result id id id id id id",  # OpGroupAsyncCopy
    260: "id id id",  # OpGroupWaitEvents
    261: "type result id id",  # OpGroupAll
    262: "type result id id",  # OpGroupAny
    263: "type result id id id",  # OpGroupBroadcast
    264: "type result id word id",  # OpGroupIAdd
    265: "type result id word id",  # OpGroupFAdd
    266: "type result id word id",  # OpGroupFMin
    267: "type result id word id",  # OpGroupUMin
    268: "type result id word id",  # OpGroupSMin
    269: "type result id word id",  # OpGroupFMax
    270: "type result id word id",  # OpGroupUMax
    271: "type result id word id",  # OpGroupSMax
    274: "type result id id id id",  # OpReadPipe
    275: "type result id id id id",  # OpWritePipe
    276: "type result id id id id id id",  # OpReservedReadPipe
    277: "type result id id id id id id",  # OpReservedWritePipe
    278: "type result id id id id",  # OpReserveReadPipePackets
    279: "type result id id id id",  # OpReserveWritePipePackets
    280: "id id id id",  # OpCommitReadPipe
    281: "id id id id",  # OpCommitWritePipe
    282: "type result id",  # OpIsValidReserveId
    283: "type result id id id",  # OpGetNumPipePackets
    284: "type result id id id",  # OpGetMaxPipePackets
    285: "type result id id id id id",  # OpGroupReserveReadPipePackets
    286: "type result id id id id id",  # OpGroupReserveWritePipePackets
    287: "id id id id id",  # OpGroupCommitReadPipe
    288: "id id id id id",  # OpGroupCommitWritePipe
    291: "type result id id id id",  # OpEnqueueMarker
    292: "type result id id id id id id id id id id id*",  # OpEnqueueKernel
    293: "type result id id id id id",  # OpGetKernelNDrangeSubGroupCount
    294: "type result id id id id id",  # OpGetKernelNDrangeMaxSubGroupSize
    295: "type result id id id id",  # OpGetKernelWorkGroupSize
    296: "type result id id id id",  # OpGetKernelPreferredWorkGroupSizeMultiple
    297: "id",  # OpRetainEvent
    298: "id",  # OpReleaseEvent
    299: "type result",  # OpCreateUserEvent
    300: "type result id",  # OpIsValidEvent
    301: "id id",  # OpSetUserEventStatus
    302: "id id id",  # OpCaptureEventProfilingInfo
    303: "type result",  # OpGetDefaultQueue
    304: "type result id id id",  # OpBuildNDRange
    305: "type result id id ImageOperands?",  # OpImageSparseSampleImplicitLod
    306: "type result id id ImageOperands",  # OpImageSparseSampleExplicitLod
    307: "type result id id id ImageOperands?",  # OpImageSparseSampleDrefImplicitLod
    308: "type result id id id ImageOperands",  # OpImageSparseSampleDrefExplicitLod
    309: "type result id id ImageOperands?",  # OpImageSparseSampleProjImplicitLod
    310: "type result id id ImageOperands",  # OpImageSparseSampleProjExplicitLod
    311: "type result id id id ImageOperands?",  # OpImageSparseSampleProjDrefImplicitLod
    312: "type result id id id ImageOperands",  # OpImageSparseSampleProjDrefExplicitLod
    313: "type result id id ImageOperands?",  # OpImageSparseFetch
    314: "type result id id id ImageOperands?",  # OpImageSparseGather
    315: "type result id id id ImageOperands?",  # OpImageSparseDrefGather
    316: "type result id",  # OpImageSparseTexelsResident
    317: "",  # OpNoLine
    318: "type result id id id",  # OpAtomicFlagTestAndSet
    319: "id id id",  # OpAtomicFlagClear
    320: "type result id id ImageOperands?",  # OpImageSparseRead
    321: "type result id",  # OpSizeOf
    322: "result",  # OpTypePipeStorage
    323: "type result word word word",  # OpConstantPipeStorage
    324: "type result id",  # OpCreatePipeFromPipeStorage
    325: "type result id id id id id",  # OpGetKernelLocalSizeForSubgroupCount
    326: "type result id id id id",  # OpGetKernelMaxNumSubgroups
    327: "result",  # OpTypeNamedBarrier
    328: "type result id",  # OpNamedBarrierInitialize
    329: "id id id",  # OpMemoryNamedBarrier
    330: "string",  # OpModuleProcessed
    331: "id ExecutionMode",  # OpExecutionModeId
    332: "id Decoration",  # OpDecorateId
    333: "type result id",  # OpGroupNonUniformElect
    334: "type result id id",  # OpGroupNonUniformAll
    335: "type result id id",  # OpGroupNonUniformAny
    336: "type result id id",  # OpGroupNonUniformAllEqual
    337: "type result id id id",  # OpGroupNonUniformBroadcast
    338: "type result id id",  # OpGroupNonUniformBroadcastFirst
    339: "type result id id",  # OpGroupNonUniformBallot
    340: "type result id id",  # OpGroupNonUniformInverseBallot
    341: "type result id id id",  # OpGroupNonUniformBallotBitExtract
    342: "type result id word id",  # OpGroupNonUniformBallotBitCount
    343: "type result id id",  # OpGroupNonUniformBallotFindLSB
    344: "type result id id",  # OpGroupNonUniformBallotFindMSB
    345: "type result id id id",  # OpGroupNonUniformShuffle
    346: "type result id id id",  # OpGroupNonUniformShuffleXor
    347: "type result id id id",  # OpGroupNonUniformShuffleUp
    348: "type result id id id",  # OpGroupNonUniformShuffleDown
    349: "type result id word id id?",  # OpGroupNonUniformIAdd
    350: "type result id word id id?",  # OpGroupNonUniformFAdd
    351: "type result id word id id?",  # OpGroupNonUniformIMul
    352: "type result id word id id?",  # OpGroupNonUniformFMul
    353: "type result id word id id?",  # OpGroupNonUniformSMin
    354: "type result id word id id?",  # OpGroupNonUniformUMin
    355: "type result id word id id?",  # OpGroupNonUniformFMin
    356: "type result id word id id?",  # OpGroupNonUniformSMax
    357: "type result id word id id?",  # OpGroupNonUniformUMax
    358: "type result id word id id?",  # OpGroupNonUniformFMax
    359: "type result id word id id?",  # OpGroupNonUniformBitwiseAnd
    360: "type result id word id id?",  # OpGroupNonUniformBitwiseOr
    361: "type result id word id id?",  # OpGroupNonUniformBitwiseXor
    362: "type result id word id id?",  # OpGroupNonUniformLogicalAnd
    363: "type result id word id id?",  # OpGroupNonUniformLogicalOr
    364: "type result id word id id?",  # OpGroupNonUniformLogicalXor
    365: "type result id id id",  # OpGroupNonUniformQuadBroadcast
    366: "type result id id id",  # OpGroupNonUniformQuadSwap
    400: "type result id",  # OpCopyLogical
    401: "type result id id",  # OpPtrEqual
    402: "type result id id",  # OpPtrNotEqual
    403: "type result id id",  # OpPtrDiff
    4160: "type result id id?",  # OpColorAttachmentReadEXT
    4161: "type result id?",  # OpDepthAttachmentReadEXT
    4162: "type result id?",  # OpStencilAttachmentReadEXT
    4163: "result id id? id?",  # OpTypeTensorARM
    4164: "type result id id TensorOperands?",  # OpTensorReadARM
    4165: "id id id TensorOperands?",  # OpTensorWriteARM
    4166: "type result id id",  # OpTensorQuerySizeARM
    4181: "type result word",  # OpGraphConstantARM
    4182: "id string id*",  # OpGraphEntryPointARM
    4183: "type result",  # OpGraphARM
    4184: "type result id id*",  # OpGraphInputARM
    4185: "id id id*",  # OpGraphSetOutputARM
    4186: "",  # OpGraphEndARM
    4190: "result word id*",  # OpTypeGraphARM
    4416: "",  # OpTerminateInvocation
    4417: "result word",  # OpTypeUntypedPointerKHR
    4418: "type result word id? id?",  # OpUntypedVariableKHR
    4419: "type result id id id*",  # OpUntypedAccessChainKHR
    4420: "type result id id id*",  # OpUntypedInBoundsAccessChainKHR
    4421: "type result id",  # OpSubgroupBallotKHR
    4422: "type result id",  # OpSubgroupFirstInvocationKHR
    4423: "type result id id id id*",  # OpUntypedPtrAccessChainKHR
    4424: "type result id id id id*",  # OpUntypedInBoundsPtrAccessChainKHR
    4425: "type result id id word",  # OpUntypedArrayLengthKHR
    4426: "id id id? id? id?",  # OpUntypedPrefetchKHR
    4427: "type result id id id",  # OpFmaKHR
    4428: "type result id",  # OpSubgroupAllKHR
    4429: "type result id",  # OpSubgroupAnyKHR
    4430: "type result id",  # OpSubgroupAllEqualKHR
    4431: "type result id id id id?",  # OpGroupNonUniformRotateKHR
    4432: "type result id id",  # OpSubgroupReadInvocationKHR
    4433: "type result id word id*",  # OpExtInstWithForwardRefsKHR
    4434: "type result id id id id id id id MemoryAccess? MemoryAccess?",  # OpUntypedGroupAsyncCopyKHR
    4445: "id id id id id id id id id id id",  # OpTraceRayKHR
    4446: "id id",  # OpExecuteCallableKHR
    4447: "type result id",  # OpConvertUToAccelerationStructureKHR
    4448: "",  # OpIgnoreIntersectionKHR
    4449: "",  # OpTerminateRayKHR
    4450: "type result id id word?",  # OpSDot
    4451: "type result id id word?",  # OpUDot
    4452: "type result id id word?",  # OpSUDot
    4453: "type result id id id word?",  # OpSDotAccSat
    4454: "type result id id id word?",  # OpUDotAccSat
    4455: "type result id id id word?",  # OpSUDotAccSat
    4456: "result id id id id id",  # OpTypeCooperativeMatrixKHR
    4457: "type result id id id? MemoryAccess?",  # OpCooperativeMatrixLoadKHR
    4458: "id id id id? MemoryAccess?",  # OpCooperativeMatrixStoreKHR
    4459: "type result id id id word?",  # OpCooperativeMatrixMulAddKHR
    4460: "type result id",  # OpCooperativeMatrixLengthKHR
    4461: "type result id",  # OpConstantCompositeReplicateEXT
    4462: "type result id",  # OpSpecConstantCompositeReplicateEXT
    4463: "type result id",  # OpCompositeConstructReplicateEXT
    4472: "result",  # OpTypeRayQueryKHR
    4473: "id id id id id id id id",  # OpRayQueryInitializeKHR
    4474: "id",  # OpRayQueryTerminateKHR
    4475: "id id",  # OpRayQueryGenerateIntersectionKHR
    4476: "id",  # OpRayQueryConfirmIntersectionKHR
    4477: "type result id",  # OpRayQueryProceedKHR
    4479: "type result id id",  # OpRayQueryGetIntersectionTypeKHR
    4480: "type result id id id",  # OpImageSampleWeightedQCOM
    4481: "type result id id id",  # OpImageBoxFilterQCOM
    4482: "type result id id id id id",  # OpImageBlockMatchSSDQCOM
    4483: "type result id id id id id",  # OpImageBlockMatchSADQCOM
    4497: "type result id",  # OpBitCastArrayQCOM
    4500: "type result id id id id id",  # OpImageBlockMatchWindowSSDQCOM
    4501: "type result id id id id id",  # OpImageBlockMatchWindowSADQCOM
    4502: "type result id id id id id",  # OpImageBlockMatchGatherSSDQCOM
    4503: "type result id id id id id",  # OpImageBlockMatchGatherSADQCOM
    4540: "type result id",  # OpCompositeConstructCoopMatQCOM
    4541: "type result id",  # OpCompositeExtractCoopMatQCOM
    4542: "type result id id",  # OpExtractSubArrayQCOM
    5000: "type result id word id",  # OpGroupIAddNonUniformAMD
    5001: "type result id word id",  # OpGroupFAddNonUniformAMD
    5002: "type result id word id",  # OpGroupFMinNonUniformAMD
    5003: "type result id word id",  # OpGroupUMinNonUniformAMD
    5004: "type result id word id",  # OpGroupSMinNonUniformAMD
    5005: "type result id word id",  # OpGroupFMaxNonUniformAMD
    5006: "type result id word id",  # OpGroupUMaxNonUniformAMD
    5007: "type result id word id",  # OpGroupSMaxNonUniformAMD
    5011: "type result id id",  # OpFragmentMaskFetchAMD
    5012: "type result id id id",  # OpFragmentFetchAMD
    5056: "type result id",  # OpReadClockKHR
    5074: "type result id id id",  # OpAllocateNodePayloadsAMDX
    5075: "id",  # OpEnqueueNodePayloadsAMDX
    5076: "result id",  # OpTypeNodePayloadArrayAMDX
    5078: "type result id",  # OpFinishWritingNodePayloadAMDX
    5090: "type result id",  # OpNodePayloadArrayLengthAMDX
    5101: "type result id id",  # OpIsNodePayloadValidAMDX
    5103: "result string",  # OpConstantStringAMDX
    5104: "result string",  # OpSpecConstantStringAMDX
    5110: "type result id",  # OpGroupNonUniformQuadAllKHR
    5111: "type result id",  # OpGroupNonUniformQuadAnyKHR
    5115: "result word",  # OpTypeBufferEXT
    5119: "type result id",  # OpBufferPointerEXT
    5121: "id id",  # OpAbortKHR
    5126: "type result id id id id",  # OpUntypedImageTexelPointerEXT
    5127: "id word Decoration",  # OpMemberDecorateIdEXT
    5129: "type result id",  # OpConstantSizeOfEXT
    5147: "type result word*",  # OpConstantDataKHR
    5148: "type result word*",  # OpSpecConstantDataKHR
    5158: "type result",  # OpPoisonKHR
    5159: "type result id",  # OpFreezeKHR
    5249: "id id id id id id id id id id id id id id",  # OpHitObjectRecordHitMotionNV
    5250: "id id id id id id id id id id id id id",  # OpHitObjectRecordHitWithIndexMotionNV
    5251: "id id id id id id id",  # OpHitObjectRecordMissMotionNV
    5252: "type result id",  # OpHitObjectGetWorldToObjectNV
    5253: "type result id",  # OpHitObjectGetObjectToWorldNV
    5254: "type result id",  # OpHitObjectGetObjectRayDirectionNV
    5255: "type result id",  # OpHitObjectGetObjectRayOriginNV
    5256: "id id id id id id id id id id id id id",  # OpHitObjectTraceRayMotionNV
    5257: "type result id",  # OpHitObjectGetShaderRecordBufferHandleNV
    5258: "type result id",  # OpHitObjectGetShaderBindingTableRecordIndexNV
    5259: "id",  # OpHitObjectRecordEmptyNV
    5260: "id id id id id id id id id id id id",  # OpHitObjectTraceRayNV
    5261: "id id id id id id id id id id id id id",  # OpHitObjectRecordHitNV
    5262: "id id id id id id id id id id id id",  # OpHitObjectRecordHitWithIndexNV
    5263: "id id id id id id",  # OpHitObjectRecordMissNV
    5264: "id id",  # OpHitObjectExecuteShaderNV
    5265: "type result id",  # OpHitObjectGetCurrentTimeNV
    5266: "id id",  # OpHitObjectGetAttributesNV
    5267: "type result id",  # OpHitObjectGetHitKindNV
    5268: "type result id",  # OpHitObjectGetPrimitiveIndexNV
    5269: "type result id",  # OpHitObjectGetGeometryIndexNV
    5270: "type result id",  # OpHitObjectGetInstanceIdNV
    5271: "type result id",  # OpHitObjectGetInstanceCustomIndexNV
    5272: "type result id",  # OpHitObjectGetWorldRayDirectionNV
    5273: "type result id",  # OpHitObjectGetWorldRayOriginNV
    5274: "type result id",  # OpHitObjectGetRayTMaxNV
    5275: "type result id",  # OpHitObjectGetRayTMinNV
    5276: "type result id",  # OpHitObjectIsEmptyNV
    5277: "type result id",  # OpHitObjectIsHitNV
    5278: "type result id",  # OpHitObjectIsMissNV
    5279: "id id? id?",  # OpReorderThreadWithHitObjectNV
    5280: "id id",  # OpReorderThreadWithHintNV
    5281: "result",  # OpTypeHitObjectNV
    5283: "type result id id id id ImageOperands?",  # OpImageSampleFootprintNV
    5288: "result id id",  # OpTypeVectorIdEXT
    5289: "type result id id id id id id id id id id? word?",  # OpCooperativeVectorMatrixMulNV
    5290: "id id id id id id id?",  # OpCooperativeVectorOuterProductAccumulateNV
    5291: "id id id",  # OpCooperativeVectorReduceSumAccumulateNV
    5292: "type result id id id id id id id id id id id id id? word?",  # OpCooperativeVectorMatrixMulAddNV
    5293: "type result id",  # OpCooperativeMatrixConvertNV
    5294: "id id id id?",  # OpEmitMeshTasksEXT
    5295: "id id",  # OpSetMeshOutputsEXT
    5296: "type result id",  # OpGroupNonUniformPartitionEXT
    5299: "id id",  # OpWritePackedPrimitiveIndices4x8NV
    5300: "type result id id id id id",  # OpFetchMicroTriangleVertexPositionNV
    5301: "type result id id id id id",  # OpFetchMicroTriangleVertexBarycentricNV
    5302: "type result id id MemoryAccess?",  # OpCooperativeVectorLoadNV
    5303: "id id id MemoryAccess?",  # OpCooperativeVectorStoreNV
    5304: "id id id id",  # OpHitObjectRecordFromQueryEXT
    5305: "id id id id id id id",  # OpHitObjectRecordMissEXT
    5306: "id id id id id id id id",  # OpHitObjectRecordMissMotionEXT
    5307: "type result id",  # OpHitObjectGetIntersectionTriangleVertexPositionsEXT
    5308: "type result id",  # OpHitObjectGetRayFlagsEXT
    5309: "id id",  # OpHitObjectSetShaderBindingTableRecordIndexEXT
    5310: "id id id? id?",  # OpHitObjectReorderExecuteShaderEXT
    5311: "id id id id id id id id id id id id id? id?",  # OpHitObjectTraceReorderExecuteEXT
    5312: "id id id id id id id id id id id id id id? id?",  # OpHitObjectTraceMotionReorderExecuteEXT
    5313: "result",  # OpTypeHitObjectEXT
    5314: "id id",  # OpReorderThreadWithHintEXT
    5315: "id id? id?",  # OpReorderThreadWithHitObjectEXT
    5316: "id id id id id id id id id id id id",  # OpHitObjectTraceRayEXT
    5317: "id id id id id id id id id id id id id",  # OpHitObjectTraceRayMotionEXT
    5318: "id",  # OpHitObjectRecordEmptyEXT
    5319: "id id",  # OpHitObjectExecuteShaderEXT
    5320: "type result id",  # OpHitObjectGetCurrentTimeEXT
    5321: "id id",  # OpHitObjectGetAttributesEXT
    5322: "type result id",  # OpHitObjectGetHitKindEXT
    5323: "type result id",  # OpHitObjectGetPrimitiveIndexEXT
    5324: "type result id",  # OpHitObjectGetGeometryIndexEXT
    5325: "type result id",  # OpHitObjectGetInstanceIdEXT
    5326: "type result id",  # OpHitObjectGetInstanceCustomIndexEXT
    5327: "type result id",  # OpHitObjectGetObjectRayOriginEXT
    5328: "type result id",  # OpHitObjectGetObjectRayDirectionEXT
    5329: "type result id",  # OpHitObjectGetWorldRayDirectionEXT
    5330: "type result id",  # OpHitObjectGetWorldRayOriginEXT
    5331: "type result id",  # OpHitObjectGetObjectToWorldEXT
    5332: "type result id",  # OpHitObjectGetWorldToObjectEXT
    5333: "type result id",  # OpHitObjectGetRayTMaxEXT
    5334: "type result id id",  # OpReportIntersectionKHR
    5335: "",  # OpIgnoreIntersectionNV
    5336: "",  # OpTerminateRayNV
    5337: "id id id id id id id id id id id",  # OpTraceNV
    5338: "id id id id id id id id id id id id",  # OpTraceMotionNV
    5339: "id id id id id id id id id id id id",  # OpTraceRayMotionNV
    5340: "type result id id",  # OpRayQueryGetIntersectionTriangleVertexPositionsKHR
    5341: "result",  # OpTypeAccelerationStructureKHR
    5344: "id id",  # OpExecuteCallableNV
    5345: "type result id id",  # OpRayQueryGetIntersectionClusterIdNV
    5346: "type result id",  # OpHitObjectGetClusterIdNV
    5347: "type result id",  # OpHitObjectGetRayTMinEXT
    5348: "type result id",  # OpHitObjectGetShaderBindingTableRecordIndexEXT
    5349: "type result id",  # OpHitObjectGetShaderRecordBufferHandleEXT
    5350: "type result id",  # OpHitObjectIsEmptyEXT
    5351: "type result id",  # OpHitObjectIsHitEXT
    5352: "type result id",  # OpHitObjectIsMissEXT
    5358: "result id id id id",  # OpTypeCooperativeMatrixNV
    5359: "type result id id id MemoryAccess?",  # OpCooperativeMatrixLoadNV
    5360: "id id id id MemoryAccess?",  # OpCooperativeMatrixStoreNV
    5361: "type result id id id",  # OpCooperativeMatrixMulAddNV
    5362: "type result id",  # OpCooperativeMatrixLengthNV
    5364: "",  # OpBeginInvocationInterlockEXT
    5365: "",  # OpEndInvocationInterlockEXT
    5366: "type result id word id",  # OpCooperativeMatrixReduceNV
    5367: "type result id id id MemoryAccess TensorAddressingOperands",  # OpCooperativeMatrixLoadTensorNV
    5368: "id id id MemoryAccess TensorAddressingOperands",  # OpCooperativeMatrixStoreTensorNV
    5369: "type result id id id*",  # OpCooperativeMatrixPerElementOpNV
    5370: "result id id",  # OpTypeTensorLayoutNV
    5371: "result id id id*",  # OpTypeTensorViewNV
    5372: "type result",  # OpCreateTensorLayoutNV
    5373: "type result id id*",  # OpTensorLayoutSetDimensionNV
    5374: "type result id id*",  # OpTensorLayoutSetStrideNV
    5375: "type result id id*",  # OpTensorLayoutSliceNV
    5376: "type result id id",  # OpTensorLayoutSetClampValueNV
    5377: "type result",  # OpCreateTensorViewNV
    5378: "type result id id*",  # OpTensorViewSetDimensionNV
    5379: "type result id id*",  # OpTensorViewSetStrideNV
    5380: "",  # OpDemoteToHelperInvocation
    5381: "type result",  # OpIsHelperInvocationEXT
    5382: "type result id id id id id",  # OpTensorViewSetClipNV
    5384: "type result id id*",  # OpTensorLayoutSetBlockSizeNV
    5390: "type result id",  # OpCooperativeMatrixTransposeNV
    5391: "type result id",  # OpConvertUToImageNV
    5392: "type result id",  # OpConvertUToSamplerNV
    5393: "type result id",  # OpConvertImageToUNV
    5394: "type result id",  # OpConvertSamplerToUNV
    5395: "type result id",  # OpConvertUToSampledImageNV
    5396: "type result id",  # OpConvertSampledImageToUNV
    5397: "word",  # OpSamplerImageAddressingModeNV
    5398: "type result id id id id word?",  # OpRawAccessChainNV
    5427: "type result id id",  # OpRayQueryGetIntersectionSpherePositionNV
    5428: "type result id id",  # OpRayQueryGetIntersectionSphereRadiusNV
    5429: "type result id id",  # OpRayQueryGetIntersectionLSSPositionsNV
    5430: "type result id id",  # OpRayQueryGetIntersectionLSSRadiiNV
    5431: "type result id id",  # OpRayQueryGetIntersectionLSSHitValueNV
    5432: "type result id",  # OpHitObjectGetSpherePositionNV
    5433: "type result id",  # OpHitObjectGetSphereRadiusNV
    5434: "type result id",  # OpHitObjectGetLSSPositionsNV
    5435: "type result id",  # OpHitObjectGetLSSRadiiNV
    5436: "type result id",  # OpHitObjectIsSphereHitNV
    5437: "type result id",  # OpHitObjectIsLSSHitNV
    5438: "type result id id",  # OpRayQueryIsSphereHitNV
    5439: "type result id id",  # OpRayQueryIsLSSHitNV
    5571: "type result id id",  # OpSubgroupShuffleINTEL
    5572: "type result id id id",  # OpSubgroupShuffleDownINTEL
    5573: "type result id id id",  # OpSubgroupShuffleUpINTEL
    5574: "type result id id",  # OpSubgroupShuffleXorINTEL
    5575: "type result id",  # OpSubgroupBlockReadINTEL
    5576: "id id",  # OpSubgroupBlockWriteINTEL
    5577: "type result id id",  # OpSubgroupImageBlockReadINTEL
    5578: "id id id",  # OpSubgroupImageBlockWriteINTEL
    5580: "type result id id id id",  # OpSubgroupImageMediaBlockReadINTEL
    5581: "id id id id id",  # OpSubgroupImageMediaBlockWriteINTEL
    5585: "type result id",  # OpUCountLeadingZerosINTEL
    5586: "type result id",  # OpUCountTrailingZerosINTEL
    5587: "type result id id",  # OpAbsISubINTEL
    5588: "type result id id",  # OpAbsUSubINTEL
    5589: "type result id id",  # OpIAddSatINTEL
    5590: "type result id id",  # OpUAddSatINTEL
    5591: "type result id id",  # OpIAverageINTEL
    5592: "type result id id",  # OpUAverageINTEL
    5593: "type result id id",  # OpIAverageRoundedINTEL
    5594: "type result id id",  # OpUAverageRoundedINTEL
    5595: "type result id id",  # OpISubSatINTEL
    5596: "type result id id",  # OpUSubSatINTEL
    5597: "type result id id",  # OpIMul32x16INTEL
    5598: "type result id id",  # OpUMul32x16INTEL
    5600: "type result id",  # OpConstantFunctionPointerINTEL
    5601: "type result id*",  # OpFunctionPointerCallINTEL
    5609: "result string",  # OpAsmTargetINTEL
    5610: "type result id id string string",  # OpAsmINTEL
    5611: "type result id id*",  # OpAsmCallINTEL
    5614: "type result id id id id",  # OpAtomicFMinEXT
    5615: "type result id id id id",  # OpAtomicFMaxEXT
    5630: "id",  # OpAssumeTrueKHR
    5631: "type result id id",  # OpExpectKHR
    5632: "id Decoration",  # OpDecorateString
    5633: "id word Decoration",  # OpMemberDecorateString
    5699: "type result id id",  # OpVmeImageINTEL
    5700: "result id",  # OpTypeVmeImageINTEL
    5701: "result",  # OpTypeAvcImePayloadINTEL
    5702: "result",  # OpTypeAvcRefPayloadINTEL
    5703: "result",  # OpTypeAvcSicPayloadINTEL
    5704: "result",  # OpTypeAvcMcePayloadINTEL
    5705: "result",  # OpTypeAvcMceResultINTEL
    5706: "result",  # OpTypeAvcImeResultINTEL
    5707: "result",  # OpTypeAvcImeResultSingleReferenceStreamoutINTEL
    5708: "result",  # OpTypeAvcImeResultDualReferenceStreamoutINTEL
    5709: "result",  # OpTypeAvcImeSingleReferenceStreaminINTEL
    5710: "result",  # OpTypeAvcImeDualReferenceStreaminINTEL
    5711: "result",  # OpTypeAvcRefResultINTEL
    5712: "result",  # OpTypeAvcSicResultINTEL
    5713: "type result id id",  # OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL
    5714: "type result id id",  # OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL
    5715: "type result id id",  # OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL
    5716: "type result id id",  # OpSubgroupAvcMceSetInterShapePenaltyINTEL
    5717: "type result id id",  # OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL
    5718: "type result id id",  # OpSubgroupAvcMceSetInterDirectionPenaltyINTEL
    5719: "type result id id",  # OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
    5720: "type result id id",  # OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL
    5721: "type result",  # OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL
    5722: "type result",  # OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL
    5723: "type result",  # OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL
    5724: "type result id id id id",  # OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL
    5725: "type result id id",  # OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
    5726: "type result",  # OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
    5727: "type result",  # OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL
    5728: "type result id",  # OpSubgroupAvcMceSetAcOnlyHaarINTEL
    5729: "type result id id",  # OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL
    5730: "type result id id",  # OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL
    5731: "type result id id id",  # OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL
    5732: "type result id",  # OpSubgroupAvcMceConvertToImePayloadINTEL
    5733: "type result id",  # OpSubgroupAvcMceConvertToImeResultINTEL
    5734: "type result id",  # OpSubgroupAvcMceConvertToRefPayloadINTEL
    5735: "type result id",  # OpSubgroupAvcMceConvertToRefResultINTEL
    5736: "type result id",  # OpSubgroupAvcMceConvertToSicPayloadINTEL
    5737: "type result id",  # OpSubgroupAvcMceConvertToSicResultINTEL
    5738: "type result id",  # OpSubgroupAvcMceGetMotionVectorsINTEL
    5739: "type result id",  # OpSubgroupAvcMceGetInterDistortionsINTEL
    5740: "type result id",  # OpSubgroupAvcMceGetBestInterDistortionsINTEL
    5741: "type result id",  # OpSubgroupAvcMceGetInterMajorShapeINTEL
    5742: "type result id",  # OpSubgroupAvcMceGetInterMinorShapeINTEL
    5743: "type result id",  # OpSubgroupAvcMceGetInterDirectionsINTEL
    5744: "type result id",  # OpSubgroupAvcMceGetInterMotionVectorCountINTEL
    5745: "type result id",  # OpSubgroupAvcMceGetInterReferenceIdsINTEL
    5746: "type result id id id",  # OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL
    5747: "type result id id id",  # OpSubgroupAvcImeInitializeINTEL
    5748: "type result id id id",  # OpSubgroupAvcImeSetSingleReferenceINTEL
    5749: "type result id id id id",  # OpSubgroupAvcImeSetDualReferenceINTEL
    5750: "type result id id",  # OpSubgroupAvcImeRefWindowSizeINTEL
    5751: "type result id id id id",  # OpSubgroupAvcImeAdjustRefOffsetINTEL
    5752: "type result id",  # OpSubgroupAvcImeConvertToMcePayloadINTEL
    5753: "type result id id",  # OpSubgroupAvcImeSetMaxMotionVectorCountINTEL
    5754: "type result id",  # OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL
    5755: "type result id id",  # OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL
    5756: "type result id id",  # OpSubgroupAvcImeSetWeightedSadINTEL
    5757: "type result id id id",  # OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL
    5758: "type result id id id id",  # OpSubgroupAvcImeEvaluateWithDualReferenceINTEL
    5759: "type result id id id id",  # OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL
    5760: "type result id id id id id",  # OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL
    5761: "type result id id id",  # OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL
    5762: "type result id id id id",  # OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL
    5763: "type result id id id id",  # OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL
    5764: "type result id id id id id",  # OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL
    5765: "type result id",  # OpSubgroupAvcImeConvertToMceResultINTEL
    5766: "type result id",  # OpSubgroupAvcImeGetSingleReferenceStreaminINTEL
    5767: "type result id",  # OpSubgroupAvcImeGetDualReferenceStreaminINTEL
    5768: "type result id",  # OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL
    5769: "type result id",  # OpSubgroupAvcImeStripDualReferenceStreamoutINTEL
    5770: "type result id id",  # OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL
    5771: "type result id id",  # OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL
    5772: "type result id id",  # OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL
    5773: "type result id id id",  # OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL
    5774: "type result id id id",  # OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL
    5775: "type result id id id",  # OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL
    5776: "type result id id",  # OpSubgroupAvcImeGetBorderReachedINTEL
    5777: "type result id",  # OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL
    5778: "type result id",  # OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL
    5779: "type result id",  # OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL
    5780: "type result id",  # OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL
    5781: "type result id id id id id id id",  # OpSubgroupAvcFmeInitializeINTEL
    5782: "type result id id id id id id id id",  # OpSubgroupAvcBmeInitializeINTEL
    5783: "type result id",  # OpSubgroupAvcRefConvertToMcePayloadINTEL
    5784: "type result id",  # OpSubgroupAvcRefSetBidirectionalMixDisableINTEL
    5785: "type result id",  # OpSubgroupAvcRefSetBilinearFilterEnableINTEL
    5786: "type result id id id",  # OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL
    5787: "type result id id id id",  # OpSubgroupAvcRefEvaluateWithDualReferenceINTEL
    5788: "type result id id id",  # OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL
    5789: "type result id id id id",  # OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL
    5790: "type result id",  # OpSubgroupAvcRefConvertToMceResultINTEL
    5791: "type result id",  # OpSubgroupAvcSicInitializeINTEL
    5792: "type result id id id id id id",  # OpSubgroupAvcSicConfigureSkcINTEL
    5793: "type result id id id id id id id id",  # OpSubgroupAvcSicConfigureIpeLumaINTEL
    5794: "type result id id id id id id id id id id id",  # OpSubgroupAvcSicConfigureIpeLumaChromaINTEL
    5795: "type result id id",  # OpSubgroupAvcSicGetMotionVectorMaskINTEL
    5796: "type result id",  # OpSubgroupAvcSicConvertToMcePayloadINTEL
    5797: "type result id id",  # OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL
    5798: "type result id id id id",  # OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
    5799: "type result id id",  # OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL
    5800: "type result id",  # OpSubgroupAvcSicSetBilinearFilterEnableINTEL
    5801: "type result id id",  # OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL
    5802: "type result id id",  # OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL
    5803: "type result id id",  # OpSubgroupAvcSicEvaluateIpeINTEL
    5804: "type result id id id",  # OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL
    5805: "type result id id id id",  # OpSubgroupAvcSicEvaluateWithDualReferenceINTEL
    5806: "type result id id id",  # OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL
    5807: "type result id id id id",  # OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL
    5808: "type result id",  # OpSubgroupAvcSicConvertToMceResultINTEL
    5809: "type result id",  # OpSubgroupAvcSicGetIpeLumaShapeINTEL
    5810: "type result id",  # OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL
    5811: "type result id",  # OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL
    5812: "type result id",  # OpSubgroupAvcSicGetPackedIpeLumaModesINTEL
    5813: "type result id",  # OpSubgroupAvcSicGetIpeChromaModeINTEL
    5814: "type result id",  # OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
    5815: "type result id",  # OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL
    5816: "type result id",  # OpSubgroupAvcSicGetInterRawSadsINTEL
    5818: "type result id",  # OpVariableLengthArrayINTEL
    5819: "type result",  # OpSaveMemoryINTEL
    5820: "id",  # OpRestoreMemoryINTEL
    5840: "type result id word word word word word",  # OpArbitraryFloatSinCosPiALTERA
    5841: "type result id word word word word word",  # OpArbitraryFloatCastALTERA
    5842: "type result id word word word word word",  # OpArbitraryFloatCastFromIntALTERA
    5843: "type result id word word word word word",  # OpArbitraryFloatCastToIntALTERA
    5846: "type result id word id word word word word word",  # OpArbitraryFloatAddALTERA
    5847: "type result id word id word word word word word",  # OpArbitraryFloatSubALTERA
    5848: "type result id word id word word word word word",  # OpArbitraryFloatMulALTERA
    5849: "type result id word id word word word word word",  # OpArbitraryFloatDivALTERA
    5850: "type result id word id word",  # OpArbitraryFloatGTALTERA
    5851: "type result id word id word",  # OpArbitraryFloatGEALTERA
    5852: "type result id word id word",  # OpArbitraryFloatLTALTERA
    5853: "type result id word id word",  # OpArbitraryFloatLEALTERA
    5854: "type result id word id word",  # OpArbitraryFloatEQALTERA
    5855: "type result id word word word word word",  # OpArbitraryFloatRecipALTERA
    5856: "type result id word word word word word",  # OpArbitraryFloatRSqrtALTERA
    5857: "type result id word word word word word",  # OpArbitraryFloatCbrtALTERA
    5858: "type result id word id word word word word word",  # OpArbitraryFloatHypotALTERA
    5859: "type result id word word word word word",  # OpArbitraryFloatSqrtALTERA
    5860: "type result id word word word word word",  # OpArbitraryFloatLogINTEL
    5861: "type result id word word word word word",  # OpArbitraryFloatLog2INTEL
    5862: "type result id word word word word word",  # OpArbitraryFloatLog10INTEL
    5863: "type result id word word word word word",  # OpArbitraryFloatLog1pINTEL
    5864: "type result id word word word word word",  # OpArbitraryFloatExpINTEL
    5865: "type result id word word word word word",  # OpArbitraryFloatExp2INTEL
    5866: "type result id word word word word word",  # OpArbitraryFloatExp10INTEL
    5867: "type result id word word word word word",  # OpArbitraryFloatExpm1INTEL
    5868: "type result id word word word word word",  # OpArbitraryFloatSinINTEL
    5869: "type result id word word word word word",  # OpArbitraryFloatCosINTEL
    5870: "type result id word word word word word",  # OpArbitraryFloatSinCosINTEL
    5871: "type result id word word word word word",  # OpArbitraryFloatSinPiINTEL
    5872: "type result id word word word word word",  # OpArbitraryFloatCosPiINTEL
    5873: "type result id word word word word word",  # OpArbitraryFloatASinINTEL
    5874: "type result id word word word word word",  # OpArbitraryFloatASinPiINTEL
    5875: "type result id word word word word word",  # OpArbitraryFloatACosINTEL
    5876: "type result id word word word word word",  # OpArbitraryFloatACosPiINTEL
    5877: "type result id word word word word word",  # OpArbitraryFloatATanINTEL
    5878: "type result id word word word word word",  # OpArbitraryFloatATanPiINTEL
    5879: "type result id word id word word word word word",  # OpArbitraryFloatATan2INTEL
    5880: "type result id word id word word word word word",  # OpArbitraryFloatPowINTEL
    5881: "type result id word id word word word word word",  # OpArbitraryFloatPowRINTEL
    5882: "type result id word id word word word word word",  # OpArbitraryFloatPowNINTEL
    5887: "word*",  # OpLoopControlINTEL
    5911: "result id?",  # OpAliasDomainDeclINTEL
    5912: "result id id?",  # OpAliasScopeDeclINTEL
    5913: "result id*",  # OpAliasScopeListDeclINTEL
    5923: "type result id word word word word word",  # OpFixedSqrtALTERA
    5924: "type result id word word word word word",  # OpFixedRecipALTERA
    5925: "type result id word word word word word",  # OpFixedRsqrtALTERA
    5926: "type result id word word word word word",  # OpFixedSinALTERA
    5927: "type result id word word word word word",  # OpFixedCosALTERA
    5928: "type result id word word word word word",  # OpFixedSinCosALTERA
    5929: "type result id word word word word word",  # OpFixedSinPiALTERA
    5930: "type result id word word word word word",  # OpFixedCosPiALTERA
    5931: "type result id word word word word word",  # OpFixedSinCosPiALTERA
    5932: "type result id word word word word word",  # OpFixedLogALTERA
    5933: "type result id word word word word word",  # OpFixedExpALTERA
    5934: "type result id",  # OpPtrCastToCrossWorkgroupALTERA
    5938: "type result id",  # OpCrossWorkgroupCastToPtrALTERA
    5946: "type result id id",  # OpReadPipeBlockingALTERA
    5947: "type result id id",  # OpWritePipeBlockingALTERA
    5949: "type result id",  # OpFPGARegALTERA
    6016: "type result id",  # OpRayQueryGetRayTMinKHR
    6017: "type result id",  # OpRayQueryGetRayFlagsKHR
    6018: "type result id id",  # OpRayQueryGetIntersectionTKHR
    6019: "type result id id",  # OpRayQueryGetIntersectionInstanceCustomIndexKHR
    6020: "type result id id",  # OpRayQueryGetIntersectionInstanceIdKHR
    6021: "type result id id",  # OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
    6022: "type result id id",  # OpRayQueryGetIntersectionGeometryIndexKHR
    6023: "type result id id",  # OpRayQueryGetIntersectionPrimitiveIndexKHR
    6024: "type result id id",  # OpRayQueryGetIntersectionBarycentricsKHR
    6025: "type result id id",  # OpRayQueryGetIntersectionFrontFaceKHR
    6026: "type result id",  # OpRayQueryGetIntersectionCandidateAABBOpaqueKHR
    6027: "type result id id",  # OpRayQueryGetIntersectionObjectRayDirectionKHR
    6028: "type result id id",  # OpRayQueryGetIntersectionObjectRayOriginKHR
    6029: "type result id",  # OpRayQueryGetWorldRayDirectionKHR
    6030: "type result id",  # OpRayQueryGetWorldRayOriginKHR
    6031: "type result id id",  # OpRayQueryGetIntersectionObjectToWorldKHR
    6032: "type result id id",  # OpRayQueryGetIntersectionWorldToObjectKHR
    6035: "type result id id id id",  # OpAtomicFAddEXT
    6086: "result word",  # OpTypeBufferSurfaceINTEL
    6090: "id*",  # OpTypeStructContinuedINTEL
    6091: "id*",  # OpConstantCompositeContinuedINTEL
    6092: "id*",  # OpSpecConstantCompositeContinuedINTEL
    6096: "type result id*",  # OpCompositeConstructContinuedINTEL
    6116: "type result id",  # OpConvertFToBF16INTEL
    6117: "type result id",  # OpConvertBF16ToFINTEL
    6142: "id id id",  # OpControlBarrierArriveINTEL
    6143: "id id id",  # OpControlBarrierWaitINTEL
    6145: "type result id",  # OpArithmeticFenceEXT
    6163: "type result id word word word word",  # OpTaskSequenceCreateALTERA
    6164: "id id*",  # OpTaskSequenceAsyncALTERA
    6165: "type result id",  # OpTaskSequenceGetALTERA
    6166: "id",  # OpTaskSequenceReleaseALTERA
    6199: "result",  # OpTypeTaskSequenceALTERA
    6221: "id id MemoryAccess?",  # OpSubgroupBlockPrefetchINTEL
    6231: "id id id id id id id id id id",  # OpSubgroup2DBlockLoadINTEL
    6232: "id id id id id id id id id id",  # OpSubgroup2DBlockLoadTransformINTEL
    6233: "id id id id id id id id id id",  # OpSubgroup2DBlockLoadTransposeINTEL
    6234: "id id id id id id id id id",  # OpSubgroup2DBlockPrefetchINTEL
    6235: "id id id id id id id id id id",  # OpSubgroup2DBlockStoreINTEL
    6237: "type result id id id id word?",  # OpSubgroupMatrixMultiplyAccumulateINTEL
    6242: "type result id id id id",  # OpBitwiseFunctionINTEL
    6244: "type result id id",  # OpUntypedVariableLengthArrayINTEL
    6248: "id string",  # OpConditionalExtensionINTEL
    6249: "id word id string id*",  # OpConditionalEntryPointINTEL
    6250: "id word",  # OpConditionalCapabilityINTEL
    6251: "type result word word*",  # OpSpecConstantTargetINTEL
    6252: "type result word word word word",  # OpSpecConstantArchitectureINTEL
    6253: "type result word*",  # OpSpecConstantCapabilitiesINTEL
    6254: "type result id*",  # OpConditionalCopyObjectINTEL
    6401: "type result id word id",  # OpGroupIMulKHR
    6402: "type result id word id",  # OpGroupFMulKHR
    6403: "type result id word id",  # OpGroupBitwiseAndKHR
    6404: "type result id word id",  # OpGroupBitwiseOrKHR
    6405: "type result id word id",  # OpGroupBitwiseXorKHR
    6406: "type result id word id",  # OpGroupLogicalAndKHR
    6407: "type result id word id",  # OpGroupLogicalOrKHR
    6408: "type result id word id",  # OpGroupLogicalXorKHR
    6426: "type result id",  # OpRoundFToTF32INTEL
    6428: "type result id word id id",  # OpMaskedGatherINTEL
    6429: "id id word id",  # OpMaskedScatterINTEL
    6529: "type result id",  # OpConvertHandleToImageINTEL
    6530: "type result id",  # OpConvertHandleToSamplerINTEL
    6531: "type result id",  # OpConvertHandleToSampledImageINTEL
    6916: "type result id id id",  # OpFDot2MixAcc32VALVE
    6917: "type result id id id",  # OpFDot2MixAcc16VALVE
    6918: "type result id id id",  # OpFDot4MixAcc32VALVE
}

# The name and the operands of each instruction in an extended set, by its number.
EXTENDED_SETS: dict[str, dict[int, tuple[str, str]]] = {
    "GLSL.std.450": {
        1: ("Round", "id"),
        2: ("RoundEven", "id"),
        3: ("Trunc", "id"),
        4: ("FAbs", "id"),
        5: ("SAbs", "id"),
        6: ("FSign", "id"),
        7: ("SSign", "id"),
        8: ("Floor", "id"),
        9: ("Ceil", "id"),
        10: ("Fract", "id"),
        11: ("Radians", "id"),
        12: ("Degrees", "id"),
        13: ("Sin", "id"),
        14: ("Cos", "id"),
        15: ("Tan", "id"),
        16: ("Asin", "id"),
        17: ("Acos", "id"),
        18: ("Atan", "id"),
        19: ("Sinh", "id"),
        20: ("Cosh", "id"),
        21: ("Tanh", "id"),
        22: ("Asinh", "id"),
        23: ("Acosh", "id"),
        24: ("Atanh", "id"),
        25: ("Atan2", "id id"),
        26: ("Pow", "id id"),
        27: ("Exp", "id"),
        28: ("Log", "id"),
        29: ("Exp2", "id"),
        30: ("Log2", "id"),
        31: ("Sqrt", "id"),
        32: ("InverseSqrt", "id"),
        33: ("Determinant", "id"),
        34: ("MatrixInverse", "id"),
        35: ("Modf", "id id"),
        36: ("ModfStruct", "id"),
        37: ("FMin", "id id"),
        38: ("UMin", "id id"),
        39: ("SMin", "id id"),
        40: ("FMax", "id id"),
        41: ("UMax", "id id"),
        42: ("SMax", "id id"),
        43: ("FClamp", "id id id"),
        44: ("UClamp", "id id id"),
        45: ("SClamp", "id id id"),
        46: ("FMix", "id id id"),
        47: ("IMix", "id id id"),
        48: ("Step", "id id"),
        49: ("SmoothStep", "id id id"),
        50: ("Fma", "id id id"),
        51: ("Frexp", "id id"),
        52: ("FrexpStruct", "id"),
        53: ("Ldexp", "id id"),
        54: ("PackSnorm4x8", "id"),
        55: ("PackUnorm4x8", "id"),
        56: ("PackSnorm2x16", "id"),
        57: ("PackUnorm2x16", "id"),
        58: ("PackHalf2x16", "id"),
        59: ("PackDouble2x32", "id"),
        60: ("UnpackSnorm2x16", "id"),
        61: ("UnpackUnorm2x16", "id"),
        62: ("UnpackHalf2x16", "id"),
        63: ("UnpackSnorm4x8", "id"),
        64: ("UnpackUnorm4x8", "id"),
        65: ("UnpackDouble2x32", "id"),
        66: ("Length", "id"),
        67: ("Distance", "id id"),
        68: ("Cross", "id id"),
        69: ("Normalize", "id"),
        70: ("FaceForward", "id id id"),
        71: ("Reflect", "id id"),
        72: ("Refract", "id id id"),
        73: ("FindILsb", "id"),
        74: ("FindSMsb", "id"),
        75: ("FindUMsb", "id"),
        76: ("InterpolateAtCentroid", "id"),
        77: ("InterpolateAtSample", "id id"),
        78: ("InterpolateAtOffset", "id id"),
        79: ("NMin", "id id"),
        80: ("NMax", "id id"),
        81: ("NClamp", "id id id"),
    },
    "OpenCL.std": {
        0: ("acos", "id"),
        1: ("acosh", "id"),
        2: ("acospi", "id"),
        3: ("asin", "id"),
        4: ("asinh", "id"),
        5: ("asinpi", "id"),
        6: ("atan", "id"),
        7: ("atan2", "id id"),
        8: ("atanh", "id"),
        9: ("atanpi", "id"),
        10: ("atan2pi", "id id"),
        11: ("cbrt", "id"),
        12: ("ceil", "id"),
        13: ("copysign", "id id"),
        14: ("cos", "id"),
        15: ("cosh", "id"),
        16: ("cospi", "id"),
        17: ("erfc", "id"),
        18: ("erf", "id"),
        19: ("exp", "id"),
        20: ("exp2", "id"),
        21: ("exp10", "id"),
        22: ("expm1", "id"),
        23: ("fabs", "id"),
        24: ("fdim", "id id"),
        25: ("floor", "id"),
        26: ("fma", "id id id"),
        27: ("fmax", "id id"),
        28: ("fmin", "id id"),
        29: ("fmod", "id id"),
        30: ("fract", "id id"),
        31: ("frexp", "id id"),
        32: ("hypot", "id id"),
        33: ("ilogb", "id"),
        34: ("ldexp", "id id"),
        35: ("lgamma", "id"),
        36: ("lgamma_r", "id id"),
        37: ("log", "id"),
        38: ("log2", "id"),
        39: ("log10", "id"),
        40: ("log1p", "id"),
        41: ("logb", "id"),
        42: ("mad", "id id id"),
        43: ("maxmag", "id id"),
        44: ("minmag", "id id"),
        45: ("modf", "id id"),
        46: ("nan", "id"),
        47: ("nextafter", "id id"),
        48: ("pow", "id id"),
        49: ("pown", "id id"),
        50: ("powr", "id id"),
        51: ("remainder", "id id"),
        52: ("remquo", "id id id"),
        53: ("rint", "id"),
        54: ("rootn", "id id"),
        55: ("round", "id"),
        56: ("rsqrt", "id"),
        57: ("sin", "id"),
        58: ("sincos", "id id"),
        59: ("sinh", "id"),
        60: ("sinpi", "id"),
        61: ("sqrt", "id"),
        62: ("tan", "id"),
        63: ("tanh", "id"),
        64: ("tanpi", "id"),
        65: ("tgamma", "id"),
        66: ("trunc", "id"),
        67: ("half_cos", "id"),
        68: ("half_divide", "id id"),
        69: ("half_exp", "id"),
        70: ("half_exp2", "id"),
        71: ("half_exp10", "id"),
        72: ("half_log", "id"),
        73: ("half_log2", "id"),
        74: ("half_log10", "id"),
        75: ("half_powr", "id id"),
        76: ("half_recip", "id"),
        77: ("half_rsqrt", "id"),
        78: ("half_sin", "id"),
        79: ("half_sqrt", "id"),
        80: ("half_tan", "id"),
        81: ("native_cos", "id"),
        82: ("native_divide", "id id"),
        83: ("native_exp", "id"),
        84: ("native_exp2", "id"),
        85: ("native_exp10", "id"),
        86: ("native_log", "id"),
        87: ("native_log2", "id"),
        88: ("native_log10", "id"),
        89: ("native_powr", "id id"),
        90: ("native_recip", "id"),
        91: ("native_rsqrt", "id"),
        92: ("native_sin", "id"),
        93: ("native_sqrt", "id"),
        94: ("native_tan", "id"),
        95: ("fclamp", "id id id"),
        96: ("degrees", "id"),
        97: ("fmax_common", "id id"),
        98: ("fmin_common", "id id"),
        99: ("mix", "id id id"),
        100: ("radians", "id"),
        101: ("step", "id id"),
        102: ("smoothstep", "id id id"),
        103: ("sign", "id"),
        104: ("cross", "id id"),
        105: ("distance", "id id"),
        106: ("length", "id"),
        107: ("normalize", "id"),
        108: ("fast_distance", "id id"),
        109: ("fast_length", "id"),
        110: ("fast_normalize", "id"),
        141: ("s_abs", "id"),
        142: ("s_abs_diff", "id id"),
        143: ("s_add_sat", "id id"),
        144: ("u_add_sat", "id id"),
        145: ("s_hadd", "id id"),
        146: ("u_hadd", "id id"),
        147: ("s_rhadd", "id id"),
        148: ("u_rhadd", "id id"),
        149: ("s_clamp", "id id id"),
        150: ("u_clamp", "id id id"),
        151: ("clz", "id"),
        152: ("ctz", "id"),
        153: ("s_mad_hi", "id id id"),
        154: ("u_mad_sat", "id id id"),
        155: ("s_mad_sat", "id id id"),
        156: ("s_max", "id id"),
        157: ("u_max", "id id"),
        158: ("s_min", "id id"),
        159: ("u_min", "id id"),
        160: ("s_mul_hi", "id id"),
        161: ("rotate", "id id"),
        162: ("s_sub_sat", "id id"),
        163: ("u_sub_sat", "id id"),
        164: ("u_upsample", "id id"),
        165: ("s_upsample", "id id"),
        166: ("popcount", "id"),
        167: ("s_mad24", "id id id"),
        168: ("u_mad24", "id id id"),
        169: ("s_mul24", "id id"),
        170: ("u_mul24", "id id"),
        171: ("vloadn", "id id word"),
        172: ("vstoren", "id id id"),
        173: ("vload_half", "id id"),
        174: ("vload_halfn", "id id word"),
        175: ("vstore_half", "id id id"),
        176: ("vstore_half_r", "id id id word"),
        177: ("vstore_halfn", "id id id"),
        178: ("vstore_halfn_r", "id id id word"),
        179: ("vloada_halfn", "id id word"),
        180: ("vstorea_halfn", "id id id"),
        181: ("vstorea_halfn_r", "id id id word"),
        182: ("shuffle", "id id"),
        183: ("shuffle2", "id id id"),
        184: ("printf", "id id*"),
        185: ("prefetch", "id id"),
        186: ("bitselect", "id id id"),
        187: ("select", "id id id"),
        201: ("u_abs", "id"),
        202: ("u_abs_diff", "id id"),
        203: ("u_mul_hi", "id id"),
        204: ("u_mad_hi", "id id id"),
    },
    "DebugInfo": {
        0: ("DebugInfoNone", ""),
        1: ("DebugCompilationUnit", "id word word"),
        2: ("DebugTypeBasic", "id id word"),
        3: ("DebugTypePointer", "id word word"),
        4: ("DebugTypeQualifier", "id word"),
        5: ("DebugTypeArray", "id id*"),
        6: ("DebugTypeVector", "id word"),
        7: ("DebugTypedef", "id id id word word id"),
        8: ("DebugTypeFunction", "id id*"),
        9: ("DebugTypeEnum", "id id id word word id id word id,id*"),
        10: ("DebugTypeComposite", "id word id word word id id word id*"),
        11: ("DebugTypeMember", "id id id word word id id id word id?"),
        12: ("DebugTypeInheritance", "id id id id word"),
        13: ("DebugTypePtrToMember", "id id"),
        14: ("DebugTypeTemplate", "id id*"),
        15: ("DebugTypeTemplateParameter", "id id id id word word"),
        16: ("DebugTypeTemplateTemplateParameter", "id id id word word"),
        17: ("DebugTypeTemplateParameterPack", "id id word word id*"),
        18: ("DebugGlobalVariable", "id id id word word id id id word id?"),
        19: ("DebugFunctionDeclaration", "id id id word word id id word"),
        20: ("DebugFunction", "id id id word word id id word word id id?"),
        21: ("DebugLexicalBlock", "id word word id id?"),
        22: ("DebugLexicalBlockDiscriminator", "id word id"),
        23: ("DebugScope", "id id?"),
        24: ("DebugNoScope", ""),
        25: ("DebugInlinedAt", "word id id?"),
        26: ("DebugLocalVariable", "id id id word word id word?"),
        27: ("DebugInlinedVariable", "id id"),
        28: ("DebugDeclare", "id id id"),
        29: ("DebugValue", "id id id*"),
        30: ("DebugOperation", "word word*"),
        31: ("DebugExpression", "id*"),
        32: ("DebugMacroDef", "id word id id?"),
        33: ("DebugMacroUndef", "id word id"),
    },
    "OpenCL.DebugInfo.100": {
        0: ("DebugInfoNone", ""),
        1: ("DebugCompilationUnit", "word word id word"),
        2: ("DebugTypeBasic", "id id word"),
        3: ("DebugTypePointer", "id word word"),
        4: ("DebugTypeQualifier", "id word"),
        5: ("DebugTypeArray", "id id*"),
        6: ("DebugTypeVector", "id word"),
        7: ("DebugTypedef", "id id id word word id"),
        8: ("DebugTypeFunction", "word id id*"),
        9: ("DebugTypeEnum", "id id id word word id id word id,id*"),
        10: ("DebugTypeComposite", "id word id word word id id id word id*"),
        11: ("DebugTypeMember", "id id id word word id id id word id?"),
        12: ("DebugTypeInheritance", "id id id id word"),
        13: ("DebugTypePtrToMember", "id id"),
        14: ("DebugTypeTemplate", "id id*"),
        15: ("DebugTypeTemplateParameter", "id id id id word word"),
        16: ("DebugTypeTemplateTemplateParameter", "id id id word word"),
        17: ("DebugTypeTemplateParameterPack", "id id word word id*"),
        18: ("DebugGlobalVariable", "id id id word word id id id word id?"),
        19: ("DebugFunctionDeclaration", "id id id word word id id word"),
        20: ("DebugFunction", "id id id word word id id word word id id?"),
        21: ("DebugLexicalBlock", "id word word id id?"),
        22: ("DebugLexicalBlockDiscriminator", "id word id"),
        23: ("DebugScope", "id id?"),
        24: ("DebugNoScope", ""),
        25: ("DebugInlinedAt", "word id id?"),
        26: ("DebugLocalVariable", "id id id word word id word word?"),
        27: ("DebugInlinedVariable", "id id"),
        28: ("DebugDeclare", "id id id"),
        29: ("DebugValue", "id id id id*"),
        30: ("DebugOperation", "word word*"),
        31: ("DebugExpression", "id*"),
        32: ("DebugMacroDef", "id word id id?"),
        33: ("DebugMacroUndef", "id word id"),
        34: ("DebugImportedEntity", "id word id id word word id"),
        35: ("DebugSource", "id id?"),
        36: ("DebugModuleINTEL", "id id id word id id id word"),
    },
    "NonSemantic.Shader.DebugInfo.100": {
        0: ("DebugInfoNone", ""),
        1: ("DebugCompilationUnit", "id id id id"),
        2: ("DebugTypeBasic", "id id id id"),
        3: ("DebugTypePointer", "id id id"),
        4: ("DebugTypeQualifier", "id id"),
        5: ("DebugTypeArray", "id id*"),
        6: ("DebugTypeVector", "id id"),
        7: ("DebugTypedef", "id id id id id id"),
        8: ("DebugTypeFunction", "id id id*"),
        9: ("DebugTypeEnum", "id id id id id id id id id,id*"),
        10: ("DebugTypeComposite", "id id id id id id id id id id*"),
        11: ("DebugTypeMember", "id id id id id id id id id?"),
        12: ("DebugTypeInheritance", "id id id id"),
        13: ("DebugTypePtrToMember", "id id"),
        14: ("DebugTypeTemplate", "id id*"),
        15: ("DebugTypeTemplateParameter", "id id id id id id"),
        16: ("DebugTypeTemplateTemplateParameter", "id id id id id"),
        17: ("DebugTypeTemplateParameterPack", "id id id id id*"),
        18: ("DebugGlobalVariable", "id id id id id id id id id id?"),
        19: ("DebugFunctionDeclaration", "id id id id id id id id"),
        20: ("DebugFunction", "id id id id id id id id id id?"),
        21: ("DebugLexicalBlock", "id id id id id?"),
        22: ("DebugLexicalBlockDiscriminator", "id id id"),
        23: ("DebugScope", "id id?"),
        24: ("DebugNoScope", ""),
        25: ("DebugInlinedAt", "id id id?"),
        26: ("DebugLocalVariable", "id id id id id id id id?"),
        27: ("DebugInlinedVariable", "id id"),
        28: ("DebugDeclare", "id id id id*"),
        29: ("DebugValue", "id id id id*"),
        30: ("DebugOperation", "id id*"),
        31: ("DebugExpression", "id*"),
        32: ("DebugMacroDef", "id id id id?"),
        33: ("DebugMacroUndef", "id id id"),
        34: ("DebugImportedEntity", "id id id id id id id"),
        35: ("DebugSource", "id id?"),
        101: ("DebugFunctionDefinition", "id id"),
        102: ("DebugSourceContinued", "id"),
        103: ("DebugLine", "id id id id id"),
        104: ("DebugNoLine", ""),
        105: ("DebugBuildIdentifier", "id id"),
        106: ("DebugStoragePath", "id"),
        107: ("DebugEntryPoint", "id id id id"),
        108: ("DebugTypeMatrix", "id id id"),
    },
    "NonSemantic.DebugPrintf": {
        1: ("DebugPrintf", "id id*"),
    },
    "SPV_AMD_gcn_shader": {
        1: ("CubeFaceIndexAMD", "id"),
        2: ("CubeFaceCoordAMD", "id"),
        3: ("TimeAMD", ""),
    },
    "SPV_AMD_shader_ballot": {
        1: ("SwizzleInvocationsAMD", "id id"),
        2: ("SwizzleInvocationsMaskedAMD", "id id"),
        3: ("WriteInvocationAMD", "id id id"),
        4: ("MbcntAMD", "id"),
    },
    "SPV_AMD_shader_explicit_vertex_parameter": {
        1: ("InterpolateAtVertexAMD", "id id"),
    },
    "SPV_AMD_shader_trinary_minmax": {
        1: ("FMin3AMD", "id id id"),
        2: ("UMin3AMD", "id id id"),
        3: ("SMin3AMD", "id id id"),
        4: ("FMax3AMD", "id id id"),
        5: ("UMax3AMD", "id id id"),
        6: ("SMax3AMD", "id id id"),
        7: ("FMid3AMD", "id id id"),
        8: ("UMid3AMD", "id id id"),
        9: ("SMid3AMD", "id id id"),
    },
}

# The operands that follow a case or a bit, by the name of its enumeration.
PARAMETERS: dict[str, dict[int, str]] = {
    "Decoration": {
        1: "word",  # SpecId
        6: "word",  # ArrayStride
        7: "word",  # MatrixStride
        11: "word",  # BuiltIn
        27: "id",  # UniformId
        29: "word",  # Stream
        30: "word",  # Location
        31: "word",  # Component
        32: "word",  # Index
        33: "word",  # Binding
        34: "word",  # DescriptorSet
        35: "word",  # Offset
        36: "word",  # XfbBuffer
        37: "word",  # XfbStride
        38: "word",  # FuncParamAttr
        39: "word",  # FPRoundingMode
        40: "word",  # FPFastMathMode
        41: "string word",  # LinkageAttributes
        43: "word",  # InputAttachmentIndex
        44: "word",  # Alignment
        45: "word",  # MaxByteOffset
        46: "id",  # AlignmentId
        47: "id",  # MaxByteOffsetId
        5019: "id",  # NodeSharesPayloadLimitsWithAMDX
        5020: "id",  # NodeMaxPayloadsAMDX
        5091: "id",  # PayloadNodeNameAMDX
        5098: "id",  # PayloadNodeBaseIndexAMDX
        5100: "id",  # PayloadNodeArraySizeAMDX
        5124: "id",  # ArrayStrideIdEXT
        5125: "id",  # OffsetIdEXT
        5256: "word",  # SecondaryViewportRelativeNV
        5358: "word",  # MemberOffsetNV
        5397: "word",  # BankNV
        5599: "word",  # SIMTCallINTEL
        5607: "string",  # ClobberINTEL
        5625: "word",  # FuncParamIOKindINTEL
        5628: "word",  # GlobalVariableOffsetINTEL
        5634: "id",  # CounterBuffer
        5635: "string",  # UserSemantic
        5636: "string",  # UserTypeGOOGLE
        5822: "word word",  # FunctionRoundingModeINTEL
        5823: "word word",  # FunctionDenormModeINTEL
        5826: "string",  # MemoryALTERA
        5827: "word",  # NumbanksALTERA
        5828: "word",  # BankwidthALTERA
        5829: "word",  # MaxPrivateCopiesALTERA
        5832: "word",  # MaxReplicatesALTERA
        5834: "string string",  # MergeALTERA
        5835: "word*",  # BankBitsALTERA
        5836: "word",  # ForcePow2DepthALTERA
        5883: "word",  # StridesizeALTERA
        5884: "word",  # WordsizeALTERA
        5900: "word",  # CacheSizeALTERA
        5902: "word",  # PrefetchALTERA
        5909: "word word",  # MathOpDSPModeALTERA
        5914: "id",  # AliasScopeINTEL
        5915: "id",  # NoAliasINTEL
        5917: "word",  # InitiationIntervalALTERA
        5918: "word",  # MaxConcurrencyALTERA
        5919: "word",  # PipelineEnableALTERA
        5921: "word",  # BufferLocationALTERA
        5944: "word",  # IOPipeStorageALTERA
        6080: "word word",  # FunctionFloatingPointModeINTEL
        6170: "word",  # FPMaxErrorDecorationINTEL
        6172: "word",  # LatencyControlLabelALTERA
        6173: "word word word",  # LatencyControlConstraintALTERA
        6177: "word",  # MMHostInterfaceAddressWidthALTERA
        6178: "word",  # MMHostInterfaceDataWidthALTERA
        6179: "word",  # MMHostInterfaceLatencyALTERA
        6180: "word",  # MMHostInterfaceReadWriteModeALTERA
        6181: "word",  # MMHostInterfaceMaxBurstALTERA
        6182: "word",  # MMHostInterfaceWaitRequestALTERA
        6188: "word string",  # HostAccessINTEL
        6190: "word",  # InitModeALTERA
        6191: "word",  # ImplementInRegisterMapALTERA
        6247: "id",  # ConditionalINTEL
        6442: "word word",  # CacheControlLoadINTEL
        6443: "word word",  # CacheControlStoreINTEL
    },
    "ExecutionMode": {
        0: "word",  # Invocations
        17: "word word word",  # LocalSize
        18: "word word word",  # LocalSizeHint
        26: "word",  # OutputVertices
        30: "word",  # VecTypeHint
        35: "word",  # SubgroupSize
        36: "word",  # SubgroupsPerWorkgroup
        37: "id",  # SubgroupsPerWorkgroupId
        38: "id id id",  # LocalSizeId
        39: "id id id",  # LocalSizeHintId
        4459: "word",  # DenormPreserve
        4460: "word",  # DenormFlushToZero
        4461: "word",  # SignedZeroInfNanPreserve
        4462: "word",  # RoundingModeRTE
        4463: "word",  # RoundingModeRTZ
        4490: "word word word",  # TileShadingRateQCOM
        5070: "id",  # IsApiEntryAMDX
        5071: "id",  # MaxNodeRecursionAMDX
        5072: "id id id",  # StaticNumWorkgroupsAMDX
        5073: "id",  # ShaderIndexAMDX
        5077: "id id id",  # MaxNumWorkgroupsAMDX
        5102: "id id",  # SharesInputWithAMDX
        5270: "word",  # OutputPrimitivesEXT
        5618: "word",  # SharedLocalMemorySizeINTEL
        5620: "word",  # RoundingModeRTPINTEL
        5621: "word",  # RoundingModeRTNINTEL
        5622: "word",  # FloatingPointModeALTINTEL
        5623: "word",  # FloatingPointModeIEEEINTEL
        5893: "word word word",  # MaxWorkgroupSizeINTEL
        5894: "word",  # MaxWorkDimINTEL
        5896: "word",  # NumSIMDWorkitemsINTEL
        5903: "word",  # SchedulerTargetFmaxMhzINTEL
        6028: "id id",  # FPFastMathDefault
        6154: "word",  # StreamingInterfaceINTEL
        6160: "word",  # RegisterMapInterfaceINTEL
        6417: "word",  # NamedBarrierCountINTEL
        6461: "word",  # MaximumRegistersINTEL
        6462: "id",  # MaximumRegistersIdINTEL
        6463: "word",  # NamedMaximumRegistersINTEL
    },
    "ImageOperands": {
        1: "id",  # Bias
        2: "id",  # Lod
        4: "id id",  # Grad
        8: "id",  # ConstOffset
        16: "id",  # Offset
        32: "id",  # ConstOffsets
        64: "id",  # Sample
        128: "id",  # MinLod
        256: "id",  # MakeTexelAvailable
        512: "id",  # MakeTexelVisible
        65536: "id",  # Offsets
    },
    "LoopControl": {
        8: "word",  # DependencyLength
        16: "word",  # MinIterations
        32: "word",  # MaxIterations
        64: "word",  # IterationMultiple
        128: "word",  # PeelCount
        256: "word",  # PartialCount
        65536: "word",  # InitiationIntervalALTERA
        131072: "word",  # MaxConcurrencyALTERA
        262144: "word",  # DependencyArrayALTERA
        524288: "word",  # PipelineEnableALTERA
        1048576: "word",  # LoopCoalesceALTERA
        2097152: "word",  # MaxInterleavingALTERA
        4194304: "word",  # SpeculatedIterationsALTERA
        16777216: "word",  # LoopCountALTERA
        33554432: "word",  # MaxReinvocationDelayALTERA
    },
    "MemoryAccess": {
        2: "word",  # Aligned
        8: "id",  # MakePointerAvailable
        16: "id",  # MakePointerVisible
        65536: "id",  # AliasScopeINTELMask
        131072: "id",  # NoAliasINTELMask
    },
    "TensorAddressingOperands": {
        1: "id",  # TensorView
        2: "id",  # DecodeFunc
    },
    "TensorOperands": {
        2: "id",  # OutOfBoundsValueARM
        4: "id",  # MakeElementAvailableARM
        8: "id",  # MakeElementVisibleARM
    },
}
