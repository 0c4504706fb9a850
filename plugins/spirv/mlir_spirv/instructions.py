"""The opcodes of SPIR-V, and the instruction that stands for each op.

`python scripts/generate_spirv_tables.py` writes this file; do not edit it by hand.
"""

from enum import IntEnum
from typing import NamedTuple


class Opcode(IntEnum):
    """Every opcode, also those that no op stands for."""

    OpNop = 0
    OpUndef = 1
    OpSourceContinued = 2
    OpSource = 3
    OpSourceExtension = 4
    OpName = 5
    OpMemberName = 6
    OpString = 7
    OpLine = 8
    OpExtension = 10
    OpExtInstImport = 11
    OpExtInst = 12
    OpMemoryModel = 14
    OpEntryPoint = 15
    OpExecutionMode = 16
    OpCapability = 17
    OpTypeVoid = 19
    OpTypeBool = 20
    OpTypeInt = 21
    OpTypeFloat = 22
    OpTypeVector = 23
    OpTypeMatrix = 24
    OpTypeImage = 25
    OpTypeSampler = 26
    OpTypeSampledImage = 27
    OpTypeArray = 28
    OpTypeRuntimeArray = 29
    OpTypeStruct = 30
    OpTypeOpaque = 31
    OpTypePointer = 32
    OpTypeFunction = 33
    OpTypeEvent = 34
    OpTypeDeviceEvent = 35
    OpTypeReserveId = 36
    OpTypeQueue = 37
    OpTypePipe = 38
    OpTypeForwardPointer = 39
    OpConstantTrue = 41
    OpConstantFalse = 42
    OpConstant = 43
    OpConstantComposite = 44
    OpConstantSampler = 45
    OpConstantNull = 46
    OpSpecConstantTrue = 48
    OpSpecConstantFalse = 49
    OpSpecConstant = 50
    OpSpecConstantComposite = 51
    OpSpecConstantOp = 52
    OpFunction = 54
    OpFunctionParameter = 55
    OpFunctionEnd = 56
    OpFunctionCall = 57
    OpVariable = 59
    OpImageTexelPointer = 60
    OpLoad = 61
    OpStore = 62
    OpCopyMemory = 63
    OpCopyMemorySized = 64
    OpAccessChain = 65
    OpInBoundsAccessChain = 66
    OpPtrAccessChain = 67
    OpArrayLength = 68
    OpGenericPtrMemSemantics = 69
    OpInBoundsPtrAccessChain = 70
    OpDecorate = 71
    OpMemberDecorate = 72
    OpDecorationGroup = 73
    OpGroupDecorate = 74
    OpGroupMemberDecorate = 75
    OpVectorExtractDynamic = 77
    OpVectorInsertDynamic = 78
    OpVectorShuffle = 79
    OpCompositeConstruct = 80
    OpCompositeExtract = 81
    OpCompositeInsert = 82
    OpCopyObject = 83
    OpTranspose = 84
    OpSampledImage = 86
    OpImageSampleImplicitLod = 87
    OpImageSampleExplicitLod = 88
    OpImageSampleDrefImplicitLod = 89
    OpImageSampleDrefExplicitLod = 90
    OpImageSampleProjImplicitLod = 91
    OpImageSampleProjExplicitLod = 92
    OpImageSampleProjDrefImplicitLod = 93
    OpImageSampleProjDrefExplicitLod = 94
    OpImageFetch = 95
    OpImageGather = 96
    OpImageDrefGather = 97
    OpImageRead = 98
    OpImageWrite = 99
    OpImage = 100
    OpImageQueryFormat = 101
    OpImageQueryOrder = 102
    OpImageQuerySizeLod = 103
    OpImageQuerySize = 104
    OpImageQueryLod = 105
    OpImageQueryLevels = 106
    OpImageQuerySamples = 107
    OpConvertFToU = 109
    OpConvertFToS = 110
    OpConvertSToF = 111
    OpConvertUToF = 112
    OpUConvert = 113
    OpSConvert = 114
    OpFConvert = 115
    OpQuantizeToF16 = 116
    OpConvertPtrToU = 117
    OpSatConvertSToU = 118
    OpSatConvertUToS = 119
    OpConvertUToPtr = 120
    OpPtrCastToGeneric = 121
    OpGenericCastToPtr = 122
    OpGenericCastToPtrExplicit = 123
    OpBitcast = 124
    OpSNegate = 126
    OpFNegate = 127
    OpIAdd = 128
    OpFAdd = 129
    OpISub = 130
    OpFSub = 131
    OpIMul = 132
    OpFMul = 133
    OpUDiv = 134
    OpSDiv = 135
    OpFDiv = 136
    OpUMod = 137
    OpSRem = 138
    OpSMod = 139
    OpFRem = 140
    OpFMod = 141
    OpVectorTimesScalar = 142
    OpMatrixTimesScalar = 143
    OpVectorTimesMatrix = 144
    OpMatrixTimesVector = 145
    OpMatrixTimesMatrix = 146
    OpOuterProduct = 147
    OpDot = 148
    OpIAddCarry = 149
    OpISubBorrow = 150
    OpUMulExtended = 151
    OpSMulExtended = 152
    OpAny = 154
    OpAll = 155
    OpIsNan = 156
    OpIsInf = 157
    OpIsFinite = 158
    OpIsNormal = 159
    OpSignBitSet = 160
    OpLessOrGreater = 161
    OpOrdered = 162
    OpUnordered = 163
    OpLogicalEqual = 164
    OpLogicalNotEqual = 165
    OpLogicalOr = 166
    OpLogicalAnd = 167
    OpLogicalNot = 168
    OpSelect = 169
    OpIEqual = 170
    OpINotEqual = 171
    OpUGreaterThan = 172
    OpSGreaterThan = 173
    OpUGreaterThanEqual = 174
    OpSGreaterThanEqual = 175
    OpULessThan = 176
    OpSLessThan = 177
    OpULessThanEqual = 178
    OpSLessThanEqual = 179
    OpFOrdEqual = 180
    OpFUnordEqual = 181
    OpFOrdNotEqual = 182
    OpFUnordNotEqual = 183
    OpFOrdLessThan = 184
    OpFUnordLessThan = 185
    OpFOrdGreaterThan = 186
    OpFUnordGreaterThan = 187
    OpFOrdLessThanEqual = 188
    OpFUnordLessThanEqual = 189
    OpFOrdGreaterThanEqual = 190
    OpFUnordGreaterThanEqual = 191
    OpShiftRightLogical = 194
    OpShiftRightArithmetic = 195
    OpShiftLeftLogical = 196
    OpBitwiseOr = 197
    OpBitwiseXor = 198
    OpBitwiseAnd = 199
    OpNot = 200
    OpBitFieldInsert = 201
    OpBitFieldSExtract = 202
    OpBitFieldUExtract = 203
    OpBitReverse = 204
    OpBitCount = 205
    OpDPdx = 207
    OpDPdy = 208
    OpFwidth = 209
    OpDPdxFine = 210
    OpDPdyFine = 211
    OpFwidthFine = 212
    OpDPdxCoarse = 213
    OpDPdyCoarse = 214
    OpFwidthCoarse = 215
    OpEmitVertex = 218
    OpEndPrimitive = 219
    OpEmitStreamVertex = 220
    OpEndStreamPrimitive = 221
    OpControlBarrier = 224
    OpMemoryBarrier = 225
    OpAtomicLoad = 227
    OpAtomicStore = 228
    OpAtomicExchange = 229
    OpAtomicCompareExchange = 230
    OpAtomicCompareExchangeWeak = 231
    OpAtomicIIncrement = 232
    OpAtomicIDecrement = 233
    OpAtomicIAdd = 234
    OpAtomicISub = 235
    OpAtomicSMin = 236
    OpAtomicUMin = 237
    OpAtomicSMax = 238
    OpAtomicUMax = 239
    OpAtomicAnd = 240
    OpAtomicOr = 241
    OpAtomicXor = 242
    OpPhi = 245
    OpLoopMerge = 246
    OpSelectionMerge = 247
    OpLabel = 248
    OpBranch = 249
    OpBranchConditional = 250
    OpSwitch = 251
    OpKill = 252
    OpReturn = 253
    OpReturnValue = 254
    OpUnreachable = 255
    OpLifetimeStart = 256
    OpLifetimeStop = 257
    OpGroupAsyncCopy = 259
    OpGroupWaitEvents = 260
    OpGroupAll = 261
    OpGroupAny = 262
    OpGroupBroadcast = 263
    OpGroupIAdd = 264
    OpGroupFAdd = 265
    OpGroupFMin = 266
    OpGroupUMin = 267
    OpGroupSMin = 268
    OpGroupFMax = 269
    OpGroupUMax = 270
    OpGroupSMax = 271
    OpReadPipe = 274
    OpWritePipe = 275
    OpReservedReadPipe = 276
    OpReservedWritePipe = 277
    OpReserveReadPipePackets = 278
    OpReserveWritePipePackets = 279
    OpCommitReadPipe = 280
    OpCommitWritePipe = 281
    OpIsValidReserveId = 282
    OpGetNumPipePackets = 283
    OpGetMaxPipePackets = 284
    OpGroupReserveReadPipePackets = 285
    OpGroupReserveWritePipePackets = 286
    OpGroupCommitReadPipe = 287
    OpGroupCommitWritePipe = 288
    OpEnqueueMarker = 291
    OpEnqueueKernel = 292
    OpGetKernelNDrangeSubGroupCount = 293
    OpGetKernelNDrangeMaxSubGroupSize = 294
    OpGetKernelWorkGroupSize = 295
    OpGetKernelPreferredWorkGroupSizeMultiple = 296
    OpRetainEvent = 297
    OpReleaseEvent = 298
    OpCreateUserEvent = 299
    OpIsValidEvent = 300
    OpSetUserEventStatus = 301
    OpCaptureEventProfilingInfo = 302
    OpGetDefaultQueue = 303
    OpBuildNDRange = 304
    OpImageSparseSampleImplicitLod = 305
    OpImageSparseSampleExplicitLod = 306
    OpImageSparseSampleDrefImplicitLod = 307
    OpImageSparseSampleDrefExplicitLod = 308
    OpImageSparseSampleProjImplicitLod = 309
    OpImageSparseSampleProjExplicitLod = 310
    OpImageSparseSampleProjDrefImplicitLod = 311
    OpImageSparseSampleProjDrefExplicitLod = 312
    OpImageSparseFetch = 313
    OpImageSparseGather = 314
    OpImageSparseDrefGather = 315
    OpImageSparseTexelsResident = 316
    OpNoLine = 317
    OpAtomicFlagTestAndSet = 318
    OpAtomicFlagClear = 319
    OpImageSparseRead = 320
    OpSizeOf = 321
    OpTypePipeStorage = 322
    OpConstantPipeStorage = 323
    OpCreatePipeFromPipeStorage = 324
    OpGetKernelLocalSizeForSubgroupCount = 325
    OpGetKernelMaxNumSubgroups = 326
    OpTypeNamedBarrier = 327
    OpNamedBarrierInitialize = 328
    OpMemoryNamedBarrier = 329
    OpModuleProcessed = 330
    OpExecutionModeId = 331
    OpDecorateId = 332
    OpGroupNonUniformElect = 333
    OpGroupNonUniformAll = 334
    OpGroupNonUniformAny = 335
    OpGroupNonUniformAllEqual = 336
    OpGroupNonUniformBroadcast = 337
    OpGroupNonUniformBroadcastFirst = 338
    OpGroupNonUniformBallot = 339
    OpGroupNonUniformInverseBallot = 340
    OpGroupNonUniformBallotBitExtract = 341
    OpGroupNonUniformBallotBitCount = 342
    OpGroupNonUniformBallotFindLSB = 343
    OpGroupNonUniformBallotFindMSB = 344
    OpGroupNonUniformShuffle = 345
    OpGroupNonUniformShuffleXor = 346
    OpGroupNonUniformShuffleUp = 347
    OpGroupNonUniformShuffleDown = 348
    OpGroupNonUniformIAdd = 349
    OpGroupNonUniformFAdd = 350
    OpGroupNonUniformIMul = 351
    OpGroupNonUniformFMul = 352
    OpGroupNonUniformSMin = 353
    OpGroupNonUniformUMin = 354
    OpGroupNonUniformFMin = 355
    OpGroupNonUniformSMax = 356
    OpGroupNonUniformUMax = 357
    OpGroupNonUniformFMax = 358
    OpGroupNonUniformBitwiseAnd = 359
    OpGroupNonUniformBitwiseOr = 360
    OpGroupNonUniformBitwiseXor = 361
    OpGroupNonUniformLogicalAnd = 362
    OpGroupNonUniformLogicalOr = 363
    OpGroupNonUniformLogicalXor = 364
    OpGroupNonUniformQuadBroadcast = 365
    OpGroupNonUniformQuadSwap = 366
    OpCopyLogical = 400
    OpPtrEqual = 401
    OpPtrNotEqual = 402
    OpPtrDiff = 403
    OpTypeTensorARM = 4163
    OpGraphConstantARM = 4181
    OpGraphEntryPointARM = 4182
    OpGraphARM = 4183
    OpGraphInputARM = 4184
    OpGraphSetOutputARM = 4185
    OpGraphEndARM = 4186
    OpTypeGraphARM = 4190
    OpTerminateInvocation = 4416
    OpSubgroupBallotKHR = 4421
    OpSubgroupFirstInvocationKHR = 4422
    OpSubgroupAllKHR = 4428
    OpSubgroupAnyKHR = 4429
    OpSubgroupAllEqualKHR = 4430
    OpGroupNonUniformRotateKHR = 4431
    OpSubgroupReadInvocationKHR = 4432
    OpTraceRayKHR = 4445
    OpExecuteCallableKHR = 4446
    OpConvertUToAccelerationStructureKHR = 4447
    OpIgnoreIntersectionKHR = 4448
    OpTerminateRayKHR = 4449
    OpSDot = 4450
    OpUDot = 4451
    OpSUDot = 4452
    OpSDotAccSat = 4453
    OpUDotAccSat = 4454
    OpSUDotAccSat = 4455
    OpTypeCooperativeMatrixKHR = 4456
    OpCooperativeMatrixLoadKHR = 4457
    OpCooperativeMatrixStoreKHR = 4458
    OpCooperativeMatrixMulAddKHR = 4459
    OpCooperativeMatrixLengthKHR = 4460
    OpConstantCompositeReplicateEXT = 4461
    OpSpecConstantCompositeReplicateEXT = 4462
    OpTypeRayQueryKHR = 4472
    OpRayQueryInitializeKHR = 4473
    OpRayQueryTerminateKHR = 4474
    OpRayQueryGenerateIntersectionKHR = 4475
    OpRayQueryConfirmIntersectionKHR = 4476
    OpRayQueryProceedKHR = 4477
    OpRayQueryGetIntersectionTypeKHR = 4479
    OpGroupIAddNonUniformAMD = 5000
    OpGroupFAddNonUniformAMD = 5001
    OpGroupFMinNonUniformAMD = 5002
    OpGroupUMinNonUniformAMD = 5003
    OpGroupSMinNonUniformAMD = 5004
    OpGroupFMaxNonUniformAMD = 5005
    OpGroupUMaxNonUniformAMD = 5006
    OpGroupSMaxNonUniformAMD = 5007
    OpFragmentMaskFetchAMD = 5011
    OpFragmentFetchAMD = 5012
    OpReadClockKHR = 5056
    OpHitObjectRecordHitMotionNV = 5249
    OpHitObjectRecordHitWithIndexMotionNV = 5250
    OpHitObjectRecordMissMotionNV = 5251
    OpHitObjectGetWorldToObjectNV = 5252
    OpHitObjectGetObjectToWorldNV = 5253
    OpHitObjectGetObjectRayDirectionNV = 5254
    OpHitObjectGetObjectRayOriginNV = 5255
    OpHitObjectTraceRayMotionNV = 5256
    OpHitObjectGetShaderRecordBufferHandleNV = 5257
    OpHitObjectGetShaderBindingTableRecordIndexNV = 5258
    OpHitObjectRecordEmptyNV = 5259
    OpHitObjectTraceRayNV = 5260
    OpHitObjectRecordHitNV = 5261
    OpHitObjectRecordHitWithIndexNV = 5262
    OpHitObjectRecordMissNV = 5263
    OpHitObjectExecuteShaderNV = 5264
    OpHitObjectGetCurrentTimeNV = 5265
    OpHitObjectGetAttributesNV = 5266
    OpHitObjectGetHitKindNV = 5267
    OpHitObjectGetPrimitiveIndexNV = 5268
    OpHitObjectGetGeometryIndexNV = 5269
    OpHitObjectGetInstanceIdNV = 5270
    OpHitObjectGetInstanceCustomIndexNV = 5271
    OpHitObjectGetWorldRayDirectionNV = 5272
    OpHitObjectGetWorldRayOriginNV = 5273
    OpHitObjectGetRayTMaxNV = 5274
    OpHitObjectGetRayTMinNV = 5275
    OpHitObjectIsEmptyNV = 5276
    OpHitObjectIsHitNV = 5277
    OpHitObjectIsMissNV = 5278
    OpReorderThreadWithHitObjectNV = 5279
    OpReorderThreadWithHintNV = 5280
    OpTypeHitObjectNV = 5281
    OpImageSampleFootprintNV = 5283
    OpEmitMeshTasksEXT = 5294
    OpSetMeshOutputsEXT = 5295
    OpGroupNonUniformPartitionNV = 5296
    OpWritePackedPrimitiveIndices4x8NV = 5299
    OpReportIntersectionNV = 5334
    OpIgnoreIntersectionNV = 5335
    OpTerminateRayNV = 5336
    OpTraceNV = 5337
    OpTraceMotionNV = 5338
    OpTraceRayMotionNV = 5339
    OpTypeAccelerationStructureNV = 5341
    OpExecuteCallableNV = 5344
    OpTypeCooperativeMatrixNV = 5358
    OpCooperativeMatrixLoadNV = 5359
    OpCooperativeMatrixStoreNV = 5360
    OpCooperativeMatrixMulAddNV = 5361
    OpCooperativeMatrixLengthNV = 5362
    OpBeginInvocationInterlockEXT = 5364
    OpEndInvocationInterlockEXT = 5365
    OpDemoteToHelperInvocation = 5380
    OpIsHelperInvocationEXT = 5381
    OpConvertUToImageNV = 5391
    OpConvertUToSamplerNV = 5392
    OpConvertImageToUNV = 5393
    OpConvertSamplerToUNV = 5394
    OpConvertUToSampledImageNV = 5395
    OpConvertSampledImageToUNV = 5396
    OpSamplerImageAddressingModeNV = 5397
    OpSubgroupShuffleINTEL = 5571
    OpSubgroupShuffleDownINTEL = 5572
    OpSubgroupShuffleUpINTEL = 5573
    OpSubgroupShuffleXorINTEL = 5574
    OpSubgroupBlockReadINTEL = 5575
    OpSubgroupBlockWriteINTEL = 5576
    OpSubgroupImageBlockReadINTEL = 5577
    OpSubgroupImageBlockWriteINTEL = 5578
    OpSubgroupImageMediaBlockReadINTEL = 5580
    OpSubgroupImageMediaBlockWriteINTEL = 5581
    OpUCountLeadingZerosINTEL = 5585
    OpUCountTrailingZerosINTEL = 5586
    OpAbsISubINTEL = 5587
    OpAbsUSubINTEL = 5588
    OpIAddSatINTEL = 5589
    OpUAddSatINTEL = 5590
    OpIAverageINTEL = 5591
    OpUAverageINTEL = 5592
    OpIAverageRoundedINTEL = 5593
    OpUAverageRoundedINTEL = 5594
    OpISubSatINTEL = 5595
    OpUSubSatINTEL = 5596
    OpIMul32x16INTEL = 5597
    OpUMul32x16INTEL = 5598
    OpConstantFunctionPointerINTEL = 5600
    OpFunctionPointerCallINTEL = 5601
    OpAsmTargetINTEL = 5609
    OpAsmINTEL = 5610
    OpAsmCallINTEL = 5611
    OpAtomicFMinEXT = 5614
    OpAtomicFMaxEXT = 5615
    OpAssumeTrueKHR = 5630
    OpExpectKHR = 5631
    OpDecorateString = 5632
    OpMemberDecorateString = 5633
    OpVmeImageINTEL = 5699
    OpTypeVmeImageINTEL = 5700
    OpTypeAvcImePayloadINTEL = 5701
    OpTypeAvcRefPayloadINTEL = 5702
    OpTypeAvcSicPayloadINTEL = 5703
    OpTypeAvcMcePayloadINTEL = 5704
    OpTypeAvcMceResultINTEL = 5705
    OpTypeAvcImeResultINTEL = 5706
    OpTypeAvcImeResultSingleReferenceStreamoutINTEL = 5707
    OpTypeAvcImeResultDualReferenceStreamoutINTEL = 5708
    OpTypeAvcImeSingleReferenceStreaminINTEL = 5709
    OpTypeAvcImeDualReferenceStreaminINTEL = 5710
    OpTypeAvcRefResultINTEL = 5711
    OpTypeAvcSicResultINTEL = 5712
    OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL = 5713
    OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL = 5714
    OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL = 5715
    OpSubgroupAvcMceSetInterShapePenaltyINTEL = 5716
    OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL = 5717
    OpSubgroupAvcMceSetInterDirectionPenaltyINTEL = 5718
    OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL = 5719
    OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL = 5720
    OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL = 5721
    OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL = 5722
    OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL = 5723
    OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL = 5724
    OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL = 5725
    OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL = 5726
    OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL = 5727
    OpSubgroupAvcMceSetAcOnlyHaarINTEL = 5728
    OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL = 5729
    OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL = 5730
    OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL = 5731
    OpSubgroupAvcMceConvertToImePayloadINTEL = 5732
    OpSubgroupAvcMceConvertToImeResultINTEL = 5733
    OpSubgroupAvcMceConvertToRefPayloadINTEL = 5734
    OpSubgroupAvcMceConvertToRefResultINTEL = 5735
    OpSubgroupAvcMceConvertToSicPayloadINTEL = 5736
    OpSubgroupAvcMceConvertToSicResultINTEL = 5737
    OpSubgroupAvcMceGetMotionVectorsINTEL = 5738
    OpSubgroupAvcMceGetInterDistortionsINTEL = 5739
    OpSubgroupAvcMceGetBestInterDistortionsINTEL = 5740
    OpSubgroupAvcMceGetInterMajorShapeINTEL = 5741
    OpSubgroupAvcMceGetInterMinorShapeINTEL = 5742
    OpSubgroupAvcMceGetInterDirectionsINTEL = 5743
    OpSubgroupAvcMceGetInterMotionVectorCountINTEL = 5744
    OpSubgroupAvcMceGetInterReferenceIdsINTEL = 5745
    OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL = 5746
    OpSubgroupAvcImeInitializeINTEL = 5747
    OpSubgroupAvcImeSetSingleReferenceINTEL = 5748
    OpSubgroupAvcImeSetDualReferenceINTEL = 5749
    OpSubgroupAvcImeRefWindowSizeINTEL = 5750
    OpSubgroupAvcImeAdjustRefOffsetINTEL = 5751
    OpSubgroupAvcImeConvertToMcePayloadINTEL = 5752
    OpSubgroupAvcImeSetMaxMotionVectorCountINTEL = 5753
    OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL = 5754
    OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL = 5755
    OpSubgroupAvcImeSetWeightedSadINTEL = 5756
    OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL = 5757
    OpSubgroupAvcImeEvaluateWithDualReferenceINTEL = 5758
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL = 5759
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL = 5760
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL = 5761
    OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL = 5762
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL = 5763
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL = 5764
    OpSubgroupAvcImeConvertToMceResultINTEL = 5765
    OpSubgroupAvcImeGetSingleReferenceStreaminINTEL = 5766
    OpSubgroupAvcImeGetDualReferenceStreaminINTEL = 5767
    OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL = 5768
    OpSubgroupAvcImeStripDualReferenceStreamoutINTEL = 5769
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL = 5770
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL = 5771
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL = 5772
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL = 5773
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL = 5774
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL = 5775
    OpSubgroupAvcImeGetBorderReachedINTEL = 5776
    OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL = 5777
    OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL = 5778
    OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL = 5779
    OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL = 5780
    OpSubgroupAvcFmeInitializeINTEL = 5781
    OpSubgroupAvcBmeInitializeINTEL = 5782
    OpSubgroupAvcRefConvertToMcePayloadINTEL = 5783
    OpSubgroupAvcRefSetBidirectionalMixDisableINTEL = 5784
    OpSubgroupAvcRefSetBilinearFilterEnableINTEL = 5785
    OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL = 5786
    OpSubgroupAvcRefEvaluateWithDualReferenceINTEL = 5787
    OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL = 5788
    OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL = 5789
    OpSubgroupAvcRefConvertToMceResultINTEL = 5790
    OpSubgroupAvcSicInitializeINTEL = 5791
    OpSubgroupAvcSicConfigureSkcINTEL = 5792
    OpSubgroupAvcSicConfigureIpeLumaINTEL = 5793
    OpSubgroupAvcSicConfigureIpeLumaChromaINTEL = 5794
    OpSubgroupAvcSicGetMotionVectorMaskINTEL = 5795
    OpSubgroupAvcSicConvertToMcePayloadINTEL = 5796
    OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL = 5797
    OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL = 5798
    OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL = 5799
    OpSubgroupAvcSicSetBilinearFilterEnableINTEL = 5800
    OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL = 5801
    OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL = 5802
    OpSubgroupAvcSicEvaluateIpeINTEL = 5803
    OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL = 5804
    OpSubgroupAvcSicEvaluateWithDualReferenceINTEL = 5805
    OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL = 5806
    OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL = 5807
    OpSubgroupAvcSicConvertToMceResultINTEL = 5808
    OpSubgroupAvcSicGetIpeLumaShapeINTEL = 5809
    OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL = 5810
    OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL = 5811
    OpSubgroupAvcSicGetPackedIpeLumaModesINTEL = 5812
    OpSubgroupAvcSicGetIpeChromaModeINTEL = 5813
    OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL = 5814
    OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL = 5815
    OpSubgroupAvcSicGetInterRawSadsINTEL = 5816
    OpVariableLengthArrayINTEL = 5818
    OpSaveMemoryINTEL = 5819
    OpRestoreMemoryINTEL = 5820
    OpArbitraryFloatSinCosPiINTEL = 5840
    OpArbitraryFloatCastINTEL = 5841
    OpArbitraryFloatCastFromIntINTEL = 5842
    OpArbitraryFloatCastToIntINTEL = 5843
    OpArbitraryFloatAddINTEL = 5846
    OpArbitraryFloatSubINTEL = 5847
    OpArbitraryFloatMulINTEL = 5848
    OpArbitraryFloatDivINTEL = 5849
    OpArbitraryFloatGTINTEL = 5850
    OpArbitraryFloatGEINTEL = 5851
    OpArbitraryFloatLTINTEL = 5852
    OpArbitraryFloatLEINTEL = 5853
    OpArbitraryFloatEQINTEL = 5854
    OpArbitraryFloatRecipINTEL = 5855
    OpArbitraryFloatRSqrtINTEL = 5856
    OpArbitraryFloatCbrtINTEL = 5857
    OpArbitraryFloatHypotINTEL = 5858
    OpArbitraryFloatSqrtINTEL = 5859
    OpArbitraryFloatLogINTEL = 5860
    OpArbitraryFloatLog2INTEL = 5861
    OpArbitraryFloatLog10INTEL = 5862
    OpArbitraryFloatLog1pINTEL = 5863
    OpArbitraryFloatExpINTEL = 5864
    OpArbitraryFloatExp2INTEL = 5865
    OpArbitraryFloatExp10INTEL = 5866
    OpArbitraryFloatExpm1INTEL = 5867
    OpArbitraryFloatSinINTEL = 5868
    OpArbitraryFloatCosINTEL = 5869
    OpArbitraryFloatSinCosINTEL = 5870
    OpArbitraryFloatSinPiINTEL = 5871
    OpArbitraryFloatCosPiINTEL = 5872
    OpArbitraryFloatASinINTEL = 5873
    OpArbitraryFloatASinPiINTEL = 5874
    OpArbitraryFloatACosINTEL = 5875
    OpArbitraryFloatACosPiINTEL = 5876
    OpArbitraryFloatATanINTEL = 5877
    OpArbitraryFloatATanPiINTEL = 5878
    OpArbitraryFloatATan2INTEL = 5879
    OpArbitraryFloatPowINTEL = 5880
    OpArbitraryFloatPowRINTEL = 5881
    OpArbitraryFloatPowNINTEL = 5882
    OpLoopControlINTEL = 5887
    OpAliasDomainDeclINTEL = 5911
    OpAliasScopeDeclINTEL = 5912
    OpAliasScopeListDeclINTEL = 5913
    OpFixedSqrtINTEL = 5923
    OpFixedRecipINTEL = 5924
    OpFixedRsqrtINTEL = 5925
    OpFixedSinINTEL = 5926
    OpFixedCosINTEL = 5927
    OpFixedSinCosINTEL = 5928
    OpFixedSinPiINTEL = 5929
    OpFixedCosPiINTEL = 5930
    OpFixedSinCosPiINTEL = 5931
    OpFixedLogINTEL = 5932
    OpFixedExpINTEL = 5933
    OpPtrCastToCrossWorkgroupINTEL = 5934
    OpCrossWorkgroupCastToPtrINTEL = 5938
    OpReadPipeBlockingINTEL = 5946
    OpWritePipeBlockingINTEL = 5947
    OpFPGARegINTEL = 5949
    OpRayQueryGetRayTMinKHR = 6016
    OpRayQueryGetRayFlagsKHR = 6017
    OpRayQueryGetIntersectionTKHR = 6018
    OpRayQueryGetIntersectionInstanceCustomIndexKHR = 6019
    OpRayQueryGetIntersectionInstanceIdKHR = 6020
    OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR = 6021
    OpRayQueryGetIntersectionGeometryIndexKHR = 6022
    OpRayQueryGetIntersectionPrimitiveIndexKHR = 6023
    OpRayQueryGetIntersectionBarycentricsKHR = 6024
    OpRayQueryGetIntersectionFrontFaceKHR = 6025
    OpRayQueryGetIntersectionCandidateAABBOpaqueKHR = 6026
    OpRayQueryGetIntersectionObjectRayDirectionKHR = 6027
    OpRayQueryGetIntersectionObjectRayOriginKHR = 6028
    OpRayQueryGetWorldRayDirectionKHR = 6029
    OpRayQueryGetWorldRayOriginKHR = 6030
    OpRayQueryGetIntersectionObjectToWorldKHR = 6031
    OpRayQueryGetIntersectionWorldToObjectKHR = 6032
    OpAtomicFAddEXT = 6035
    OpTypeBufferSurfaceINTEL = 6086
    OpTypeStructContinuedINTEL = 6090
    OpConstantCompositeContinuedINTEL = 6091
    OpSpecConstantCompositeContinuedINTEL = 6092
    OpConvertFToBF16INTEL = 6116
    OpConvertBF16ToFINTEL = 6117
    OpControlBarrierArriveINTEL = 6142
    OpControlBarrierWaitINTEL = 6143
    OpGroupIMulKHR = 6401
    OpGroupFMulKHR = 6402
    OpGroupBitwiseAndKHR = 6403
    OpGroupBitwiseOrKHR = 6404
    OpGroupBitwiseXorKHR = 6405
    OpGroupLogicalAndKHR = 6406
    OpGroupLogicalOrKHR = 6407
    OpGroupLogicalXorKHR = 6408
    OpRoundFToTF32INTEL = 6426


class Instruction(NamedTuple):
    """The binary form of an op."""

    opcode: int | None
    """An `Opcode`, or the number within the extended set. `None` if no one instruction stands for the op."""
    arguments: tuple[str, ...] = ()
    """The op's operands and properties, in the order of the binary."""
    extended_set: str | None = None
    is_regular: bool = True
    """Whether the instruction is just the result's type and id, then the arguments."""


INSTRUCTIONS: dict[str, Instruction] = {
    "spirv.ARM.Graph": Instruction(
        Opcode.OpGraphARM, ("function_type", "arg_attrs", "res_attrs", "entry_point", "sym_name"), is_regular=False
    ),
    "spirv.ARM.GraphConstant": Instruction(Opcode.OpGraphConstantARM, ("graph_constant_id",), is_regular=False),
    "spirv.ARM.GraphEntryPoint": Instruction(Opcode.OpGraphEntryPointARM, ("fn", "interface"), is_regular=False),
    "spirv.ARM.GraphOutputs": Instruction(None, ("value",), is_regular=False),
    "spirv.AccessChain": Instruction(Opcode.OpAccessChain, ("base_ptr", "indices")),
    "spirv.AtomicAnd": Instruction(Opcode.OpAtomicAnd, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.AtomicCompareExchange": Instruction(
        Opcode.OpAtomicCompareExchange,
        ("pointer", "memory_scope", "equal_semantics", "unequal_semantics", "value", "comparator"),
    ),
    "spirv.AtomicCompareExchangeWeak": Instruction(
        Opcode.OpAtomicCompareExchangeWeak,
        ("pointer", "memory_scope", "equal_semantics", "unequal_semantics", "value", "comparator"),
    ),
    "spirv.AtomicExchange": Instruction(Opcode.OpAtomicExchange, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.AtomicIAdd": Instruction(Opcode.OpAtomicIAdd, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.AtomicIDecrement": Instruction(Opcode.OpAtomicIDecrement, ("pointer", "memory_scope", "semantics")),
    "spirv.AtomicIIncrement": Instruction(Opcode.OpAtomicIIncrement, ("pointer", "memory_scope", "semantics")),
    "spirv.AtomicISub": Instruction(Opcode.OpAtomicISub, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.AtomicOr": Instruction(Opcode.OpAtomicOr, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.AtomicSMax": Instruction(Opcode.OpAtomicSMax, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.AtomicSMin": Instruction(Opcode.OpAtomicSMin, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.AtomicUMax": Instruction(Opcode.OpAtomicUMax, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.AtomicUMin": Instruction(Opcode.OpAtomicUMin, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.AtomicXor": Instruction(Opcode.OpAtomicXor, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.BitCount": Instruction(Opcode.OpBitCount, ("operand",)),
    "spirv.BitFieldInsert": Instruction(Opcode.OpBitFieldInsert, ("base", "insert", "offset", "count")),
    "spirv.BitFieldSExtract": Instruction(Opcode.OpBitFieldSExtract, ("base", "offset", "count")),
    "spirv.BitFieldUExtract": Instruction(Opcode.OpBitFieldUExtract, ("base", "offset", "count")),
    "spirv.BitReverse": Instruction(Opcode.OpBitReverse, ("operand",)),
    "spirv.Bitcast": Instruction(Opcode.OpBitcast, ("operand",)),
    "spirv.BitwiseAnd": Instruction(Opcode.OpBitwiseAnd, ("operand1", "operand2")),
    "spirv.BitwiseOr": Instruction(Opcode.OpBitwiseOr, ("operand1", "operand2")),
    "spirv.BitwiseXor": Instruction(Opcode.OpBitwiseXor, ("operand1", "operand2")),
    "spirv.Branch": Instruction(Opcode.OpBranch, ("targetOperands",), is_regular=False),
    "spirv.BranchConditional": Instruction(
        Opcode.OpBranchConditional,
        ("condition", "trueTargetOperands", "falseTargetOperands", "branch_weights"),
        is_regular=False,
    ),
    "spirv.CL.acos": Instruction(0, ("operand",), "OpenCL.std"),
    "spirv.CL.acosh": Instruction(1, ("operand",), "OpenCL.std"),
    "spirv.CL.asin": Instruction(3, ("operand",), "OpenCL.std"),
    "spirv.CL.asinh": Instruction(4, ("operand",), "OpenCL.std"),
    "spirv.CL.atan": Instruction(6, ("operand",), "OpenCL.std"),
    "spirv.CL.atan2": Instruction(7, ("lhs", "rhs"), "OpenCL.std"),
    "spirv.CL.atanh": Instruction(8, ("operand",), "OpenCL.std"),
    "spirv.CL.ceil": Instruction(12, ("operand",), "OpenCL.std"),
    "spirv.CL.cos": Instruction(14, ("operand",), "OpenCL.std"),
    "spirv.CL.cosh": Instruction(15, ("operand",), "OpenCL.std"),
    "spirv.CL.erf": Instruction(18, ("operand",), "OpenCL.std"),
    "spirv.CL.exp": Instruction(19, ("operand",), "OpenCL.std"),
    "spirv.CL.fabs": Instruction(23, ("operand",), "OpenCL.std"),
    "spirv.CL.floor": Instruction(25, ("operand",), "OpenCL.std"),
    "spirv.CL.fma": Instruction(26, ("x", "y", "z"), "OpenCL.std"),
    "spirv.CL.fmax": Instruction(27, ("lhs", "rhs"), "OpenCL.std"),
    "spirv.CL.fmin": Instruction(28, ("lhs", "rhs"), "OpenCL.std"),
    "spirv.CL.log": Instruction(37, ("operand",), "OpenCL.std"),
    "spirv.CL.mix": Instruction(99, ("x", "y", "z"), "OpenCL.std"),
    "spirv.CL.pow": Instruction(48, ("lhs", "rhs"), "OpenCL.std"),
    "spirv.CL.printf": Instruction(184, ("format", "arguments"), "OpenCL.std"),
    "spirv.CL.rint": Instruction(53, ("operand",), "OpenCL.std"),
    "spirv.CL.round": Instruction(55, ("operand",), "OpenCL.std"),
    "spirv.CL.rsqrt": Instruction(56, ("operand",), "OpenCL.std"),
    "spirv.CL.s_abs": Instruction(141, ("operand",), "OpenCL.std"),
    "spirv.CL.s_max": Instruction(156, ("lhs", "rhs"), "OpenCL.std"),
    "spirv.CL.s_min": Instruction(158, ("lhs", "rhs"), "OpenCL.std"),
    "spirv.CL.sin": Instruction(57, ("operand",), "OpenCL.std"),
    "spirv.CL.sinh": Instruction(59, ("operand",), "OpenCL.std"),
    "spirv.CL.sqrt": Instruction(61, ("operand",), "OpenCL.std"),
    "spirv.CL.tan": Instruction(62, ("operand",), "OpenCL.std"),
    "spirv.CL.tanh": Instruction(63, ("operand",), "OpenCL.std"),
    "spirv.CL.u_max": Instruction(157, ("lhs", "rhs"), "OpenCL.std"),
    "spirv.CL.u_min": Instruction(159, ("lhs", "rhs"), "OpenCL.std"),
    "spirv.CompositeConstruct": Instruction(Opcode.OpCompositeConstruct, ("constituents",)),
    "spirv.CompositeExtract": Instruction(Opcode.OpCompositeExtract, ("composite", "indices")),
    "spirv.CompositeInsert": Instruction(Opcode.OpCompositeInsert, ("object", "composite", "indices")),
    "spirv.Constant": Instruction(Opcode.OpConstant, ("value",), is_regular=False),
    "spirv.ControlBarrier": Instruction(
        Opcode.OpControlBarrier, ("execution_scope", "memory_scope", "memory_semantics")
    ),
    "spirv.ConvertFToS": Instruction(Opcode.OpConvertFToS, ("operand",)),
    "spirv.ConvertFToU": Instruction(Opcode.OpConvertFToU, ("operand",)),
    "spirv.ConvertPtrToU": Instruction(Opcode.OpConvertPtrToU, ("pointer",)),
    "spirv.ConvertSToF": Instruction(Opcode.OpConvertSToF, ("operand",)),
    "spirv.ConvertUToF": Instruction(Opcode.OpConvertUToF, ("operand",)),
    "spirv.ConvertUToPtr": Instruction(Opcode.OpConvertUToPtr, ("operand",)),
    "spirv.CopyMemory": Instruction(
        Opcode.OpCopyMemory,
        ("target", "source", "memory_access", "alignment", "source_memory_access", "source_alignment"),
        is_regular=False,
    ),
    "spirv.Dot": Instruction(Opcode.OpDot, ("vector1", "vector2")),
    "spirv.EXT.AtomicFAdd": Instruction(Opcode.OpAtomicFAddEXT, ("pointer", "memory_scope", "semantics", "value")),
    "spirv.EXT.ConstantCompositeReplicate": Instruction(
        Opcode.OpConstantCompositeReplicateEXT, ("value",), is_regular=False
    ),
    "spirv.EXT.EmitMeshTasks": Instruction(
        Opcode.OpEmitMeshTasksEXT, ("group_count_x", "group_count_y", "group_count_z", "payload")
    ),
    "spirv.EXT.SetMeshOutputs": Instruction(Opcode.OpSetMeshOutputsEXT, ("vertex_count", "primitive_count")),
    "spirv.EXT.SpecConstantCompositeReplicate": Instruction(
        Opcode.OpSpecConstantCompositeReplicateEXT, ("type", "sym_name", "constituent"), is_regular=False
    ),
    "spirv.EmitVertex": Instruction(Opcode.OpEmitVertex, ()),
    "spirv.EndPrimitive": Instruction(Opcode.OpEndPrimitive, ()),
    "spirv.EntryPoint": Instruction(Opcode.OpEntryPoint, ("execution_model", "fn", "interface"), is_regular=False),
    "spirv.ExecutionMode": Instruction(Opcode.OpExecutionMode, ("fn", "execution_mode", "values"), is_regular=False),
    "spirv.FAdd": Instruction(Opcode.OpFAdd, ("operand1", "operand2")),
    "spirv.FConvert": Instruction(Opcode.OpFConvert, ("operand",)),
    "spirv.FDiv": Instruction(Opcode.OpFDiv, ("operand1", "operand2")),
    "spirv.FMod": Instruction(Opcode.OpFMod, ("operand1", "operand2")),
    "spirv.FMul": Instruction(Opcode.OpFMul, ("operand1", "operand2")),
    "spirv.FNegate": Instruction(Opcode.OpFNegate, ("operand",)),
    "spirv.FOrdEqual": Instruction(Opcode.OpFOrdEqual, ("operand1", "operand2")),
    "spirv.FOrdGreaterThan": Instruction(Opcode.OpFOrdGreaterThan, ("operand1", "operand2")),
    "spirv.FOrdGreaterThanEqual": Instruction(Opcode.OpFOrdGreaterThanEqual, ("operand1", "operand2")),
    "spirv.FOrdLessThan": Instruction(Opcode.OpFOrdLessThan, ("operand1", "operand2")),
    "spirv.FOrdLessThanEqual": Instruction(Opcode.OpFOrdLessThanEqual, ("operand1", "operand2")),
    "spirv.FOrdNotEqual": Instruction(Opcode.OpFOrdNotEqual, ("operand1", "operand2")),
    "spirv.FRem": Instruction(Opcode.OpFRem, ("operand1", "operand2")),
    "spirv.FSub": Instruction(Opcode.OpFSub, ("operand1", "operand2")),
    "spirv.FUnordEqual": Instruction(Opcode.OpFUnordEqual, ("operand1", "operand2")),
    "spirv.FUnordGreaterThan": Instruction(Opcode.OpFUnordGreaterThan, ("operand1", "operand2")),
    "spirv.FUnordGreaterThanEqual": Instruction(Opcode.OpFUnordGreaterThanEqual, ("operand1", "operand2")),
    "spirv.FUnordLessThan": Instruction(Opcode.OpFUnordLessThan, ("operand1", "operand2")),
    "spirv.FUnordLessThanEqual": Instruction(Opcode.OpFUnordLessThanEqual, ("operand1", "operand2")),
    "spirv.FUnordNotEqual": Instruction(Opcode.OpFUnordNotEqual, ("operand1", "operand2")),
    "spirv.FunctionCall": Instruction(
        Opcode.OpFunctionCall, ("callee", "arguments", "arg_attrs", "res_attrs"), is_regular=False
    ),
    "spirv.GL.Acos": Instruction(17, ("operand",), "GLSL.std.450"),
    "spirv.GL.Acosh": Instruction(23, ("operand",), "GLSL.std.450"),
    "spirv.GL.Asin": Instruction(16, ("operand",), "GLSL.std.450"),
    "spirv.GL.Asinh": Instruction(22, ("operand",), "GLSL.std.450"),
    "spirv.GL.Atan": Instruction(18, ("operand",), "GLSL.std.450"),
    "spirv.GL.Atanh": Instruction(24, ("operand",), "GLSL.std.450"),
    "spirv.GL.Ceil": Instruction(9, ("operand",), "GLSL.std.450"),
    "spirv.GL.Cos": Instruction(14, ("operand",), "GLSL.std.450"),
    "spirv.GL.Cosh": Instruction(20, ("operand",), "GLSL.std.450"),
    "spirv.GL.Cross": Instruction(68, ("lhs", "rhs"), "GLSL.std.450"),
    "spirv.GL.Distance": Instruction(67, ("p0", "p1"), "GLSL.std.450"),
    "spirv.GL.Exp": Instruction(27, ("operand",), "GLSL.std.450"),
    "spirv.GL.Exp2": Instruction(29, ("operand",), "GLSL.std.450"),
    "spirv.GL.FAbs": Instruction(4, ("operand",), "GLSL.std.450"),
    "spirv.GL.FClamp": Instruction(43, ("x", "y", "z"), "GLSL.std.450"),
    "spirv.GL.FMax": Instruction(40, ("lhs", "rhs"), "GLSL.std.450"),
    "spirv.GL.FMin": Instruction(37, ("lhs", "rhs"), "GLSL.std.450"),
    "spirv.GL.FMix": Instruction(46, ("x", "y", "a"), "GLSL.std.450"),
    "spirv.GL.FSign": Instruction(6, ("operand",), "GLSL.std.450"),
    "spirv.GL.FindILsb": Instruction(73, ("operand",), "GLSL.std.450"),
    "spirv.GL.FindSMsb": Instruction(74, ("operand",), "GLSL.std.450"),
    "spirv.GL.FindUMsb": Instruction(75, ("operand",), "GLSL.std.450"),
    "spirv.GL.Floor": Instruction(8, ("operand",), "GLSL.std.450"),
    "spirv.GL.Fma": Instruction(50, ("x", "y", "z"), "GLSL.std.450"),
    "spirv.GL.Fract": Instruction(10, ("operand",), "GLSL.std.450"),
    "spirv.GL.FrexpStruct": Instruction(52, ("operand",), "GLSL.std.450"),
    "spirv.GL.InverseSqrt": Instruction(32, ("operand",), "GLSL.std.450"),
    "spirv.GL.Ldexp": Instruction(53, ("x", "exp"), "GLSL.std.450"),
    "spirv.GL.Length": Instruction(66, ("operand",), "GLSL.std.450"),
    "spirv.GL.Log": Instruction(28, ("operand",), "GLSL.std.450"),
    "spirv.GL.Log2": Instruction(30, ("operand",), "GLSL.std.450"),
    "spirv.GL.Normalize": Instruction(69, ("operand",), "GLSL.std.450"),
    "spirv.GL.PackHalf2x16": Instruction(58, ("operand",), "GLSL.std.450"),
    "spirv.GL.PackSnorm4x8": Instruction(54, ("operand",), "GLSL.std.450"),
    "spirv.GL.Pow": Instruction(26, ("lhs", "rhs"), "GLSL.std.450"),
    "spirv.GL.Reflect": Instruction(71, ("lhs", "rhs"), "GLSL.std.450"),
    "spirv.GL.Round": Instruction(1, ("operand",), "GLSL.std.450"),
    "spirv.GL.RoundEven": Instruction(2, ("operand",), "GLSL.std.450"),
    "spirv.GL.SAbs": Instruction(5, ("operand",), "GLSL.std.450"),
    "spirv.GL.SClamp": Instruction(45, ("x", "y", "z"), "GLSL.std.450"),
    "spirv.GL.SMax": Instruction(42, ("lhs", "rhs"), "GLSL.std.450"),
    "spirv.GL.SMin": Instruction(39, ("lhs", "rhs"), "GLSL.std.450"),
    "spirv.GL.SSign": Instruction(7, ("operand",), "GLSL.std.450"),
    "spirv.GL.Sin": Instruction(13, ("operand",), "GLSL.std.450"),
    "spirv.GL.Sinh": Instruction(19, ("operand",), "GLSL.std.450"),
    "spirv.GL.Sqrt": Instruction(31, ("operand",), "GLSL.std.450"),
    "spirv.GL.Tan": Instruction(15, ("operand",), "GLSL.std.450"),
    "spirv.GL.Tanh": Instruction(21, ("operand",), "GLSL.std.450"),
    "spirv.GL.UClamp": Instruction(44, ("x", "y", "z"), "GLSL.std.450"),
    "spirv.GL.UMax": Instruction(41, ("lhs", "rhs"), "GLSL.std.450"),
    "spirv.GL.UMin": Instruction(38, ("lhs", "rhs"), "GLSL.std.450"),
    "spirv.GL.UnpackHalf2x16": Instruction(62, ("operand",), "GLSL.std.450"),
    "spirv.GL.UnpackSnorm4x8": Instruction(63, ("operand",), "GLSL.std.450"),
    "spirv.GenericCastToPtr": Instruction(Opcode.OpGenericCastToPtr, ("pointer",)),
    "spirv.GenericCastToPtrExplicit": Instruction(Opcode.OpGenericCastToPtrExplicit, ("pointer",), is_regular=False),
    "spirv.GlobalVariable": Instruction(
        None,
        ("type", "sym_name", "initializer", "location", "binding", "descriptor_set", "built_in", "linkage_attributes"),
        is_regular=False,
    ),
    "spirv.GroupBroadcast": Instruction(Opcode.OpGroupBroadcast, ("execution_scope", "value", "localid")),
    "spirv.GroupFAdd": Instruction(Opcode.OpGroupFAdd, ("execution_scope", "group_operation", "x")),
    "spirv.GroupFMax": Instruction(Opcode.OpGroupFMax, ("execution_scope", "group_operation", "x")),
    "spirv.GroupFMin": Instruction(Opcode.OpGroupFMin, ("execution_scope", "group_operation", "x")),
    "spirv.GroupIAdd": Instruction(Opcode.OpGroupIAdd, ("execution_scope", "group_operation", "x")),
    "spirv.GroupNonUniformAll": Instruction(Opcode.OpGroupNonUniformAll, ("execution_scope", "predicate")),
    "spirv.GroupNonUniformAllEqual": Instruction(Opcode.OpGroupNonUniformAllEqual, ("execution_scope", "value")),
    "spirv.GroupNonUniformAny": Instruction(Opcode.OpGroupNonUniformAny, ("execution_scope", "predicate")),
    "spirv.GroupNonUniformBallot": Instruction(Opcode.OpGroupNonUniformBallot, ("execution_scope", "predicate")),
    "spirv.GroupNonUniformBallotBitCount": Instruction(
        Opcode.OpGroupNonUniformBallotBitCount, ("execution_scope", "group_operation", "value")
    ),
    "spirv.GroupNonUniformBallotFindLSB": Instruction(
        Opcode.OpGroupNonUniformBallotFindLSB, ("execution_scope", "value")
    ),
    "spirv.GroupNonUniformBallotFindMSB": Instruction(
        Opcode.OpGroupNonUniformBallotFindMSB, ("execution_scope", "value")
    ),
    "spirv.GroupNonUniformBitwiseAnd": Instruction(
        Opcode.OpGroupNonUniformBitwiseAnd, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformBitwiseOr": Instruction(
        Opcode.OpGroupNonUniformBitwiseOr, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformBitwiseXor": Instruction(
        Opcode.OpGroupNonUniformBitwiseXor, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformBroadcast": Instruction(
        Opcode.OpGroupNonUniformBroadcast, ("execution_scope", "value", "id")
    ),
    "spirv.GroupNonUniformElect": Instruction(Opcode.OpGroupNonUniformElect, ("execution_scope",)),
    "spirv.GroupNonUniformFAdd": Instruction(
        Opcode.OpGroupNonUniformFAdd, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformFMax": Instruction(
        Opcode.OpGroupNonUniformFMax, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformFMin": Instruction(
        Opcode.OpGroupNonUniformFMin, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformFMul": Instruction(
        Opcode.OpGroupNonUniformFMul, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformIAdd": Instruction(
        Opcode.OpGroupNonUniformIAdd, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformIMul": Instruction(
        Opcode.OpGroupNonUniformIMul, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformLogicalAnd": Instruction(
        Opcode.OpGroupNonUniformLogicalAnd, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformLogicalOr": Instruction(
        Opcode.OpGroupNonUniformLogicalOr, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformLogicalXor": Instruction(
        Opcode.OpGroupNonUniformLogicalXor, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformQuadSwap": Instruction(
        Opcode.OpGroupNonUniformQuadSwap, ("execution_scope", "value", "direction")
    ),
    "spirv.GroupNonUniformRotateKHR": Instruction(
        Opcode.OpGroupNonUniformRotateKHR, ("execution_scope", "value", "delta", "cluster_size")
    ),
    "spirv.GroupNonUniformSMax": Instruction(
        Opcode.OpGroupNonUniformSMax, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformSMin": Instruction(
        Opcode.OpGroupNonUniformSMin, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformShuffle": Instruction(Opcode.OpGroupNonUniformShuffle, ("execution_scope", "value", "id")),
    "spirv.GroupNonUniformShuffleDown": Instruction(
        Opcode.OpGroupNonUniformShuffleDown, ("execution_scope", "value", "delta")
    ),
    "spirv.GroupNonUniformShuffleUp": Instruction(
        Opcode.OpGroupNonUniformShuffleUp, ("execution_scope", "value", "delta")
    ),
    "spirv.GroupNonUniformShuffleXor": Instruction(
        Opcode.OpGroupNonUniformShuffleXor, ("execution_scope", "value", "mask")
    ),
    "spirv.GroupNonUniformUMax": Instruction(
        Opcode.OpGroupNonUniformUMax, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupNonUniformUMin": Instruction(
        Opcode.OpGroupNonUniformUMin, ("execution_scope", "group_operation", "value", "cluster_size")
    ),
    "spirv.GroupSMax": Instruction(Opcode.OpGroupSMax, ("execution_scope", "group_operation", "x")),
    "spirv.GroupSMin": Instruction(Opcode.OpGroupSMin, ("execution_scope", "group_operation", "x")),
    "spirv.GroupUMax": Instruction(Opcode.OpGroupUMax, ("execution_scope", "group_operation", "x")),
    "spirv.GroupUMin": Instruction(Opcode.OpGroupUMin, ("execution_scope", "group_operation", "x")),
    "spirv.IAdd": Instruction(Opcode.OpIAdd, ("operand1", "operand2")),
    "spirv.IAddCarry": Instruction(Opcode.OpIAddCarry, ("operand1", "operand2")),
    "spirv.IEqual": Instruction(Opcode.OpIEqual, ("operand1", "operand2")),
    "spirv.IMul": Instruction(Opcode.OpIMul, ("operand1", "operand2")),
    "spirv.INTEL.ControlBarrierArrive": Instruction(
        Opcode.OpControlBarrierArriveINTEL, ("execution_scope", "memory_scope", "memory_semantics")
    ),
    "spirv.INTEL.ControlBarrierWait": Instruction(
        Opcode.OpControlBarrierWaitINTEL, ("execution_scope", "memory_scope", "memory_semantics")
    ),
    "spirv.INTEL.ConvertBF16ToF": Instruction(Opcode.OpConvertBF16ToFINTEL, ("operand",)),
    "spirv.INTEL.ConvertFToBF16": Instruction(Opcode.OpConvertFToBF16INTEL, ("operand",)),
    "spirv.INTEL.RoundFToTF32": Instruction(Opcode.OpRoundFToTF32INTEL, ("operand",)),
    "spirv.INTEL.SubgroupBlockRead": Instruction(Opcode.OpSubgroupBlockReadINTEL, ("ptr",)),
    "spirv.INTEL.SubgroupBlockWrite": Instruction(Opcode.OpSubgroupBlockWriteINTEL, ("ptr", "value")),
    "spirv.INotEqual": Instruction(Opcode.OpINotEqual, ("operand1", "operand2")),
    "spirv.ISub": Instruction(Opcode.OpISub, ("operand1", "operand2")),
    "spirv.ISubBorrow": Instruction(Opcode.OpISubBorrow, ("operand1", "operand2")),
    "spirv.Image": Instruction(Opcode.OpImage, ("sampled_image",)),
    "spirv.ImageDrefGather": Instruction(
        Opcode.OpImageDrefGather, ("sampled_image", "coordinate", "dref", "image_operands", "operand_arguments")
    ),
    "spirv.ImageFetch": Instruction(
        Opcode.OpImageFetch, ("image", "coordinate", "image_operands", "operand_arguments")
    ),
    "spirv.ImageQuerySize": Instruction(Opcode.OpImageQuerySize, ("image",)),
    "spirv.ImageRead": Instruction(Opcode.OpImageRead, ("image", "coordinate", "image_operands", "operand_arguments")),
    "spirv.ImageSampleExplicitLod": Instruction(
        Opcode.OpImageSampleExplicitLod, ("sampled_image", "coordinate", "image_operands", "operand_arguments")
    ),
    "spirv.ImageSampleImplicitLod": Instruction(
        Opcode.OpImageSampleImplicitLod, ("sampled_image", "coordinate", "image_operands", "operand_arguments")
    ),
    "spirv.ImageSampleProjDrefImplicitLod": Instruction(
        Opcode.OpImageSampleProjDrefImplicitLod,
        ("sampled_image", "coordinate", "dref", "image_operands", "operand_arguments"),
    ),
    "spirv.ImageWrite": Instruction(
        Opcode.OpImageWrite, ("image", "coordinate", "texel", "image_operands", "operand_arguments")
    ),
    "spirv.InBoundsPtrAccessChain": Instruction(Opcode.OpInBoundsPtrAccessChain, ("base_ptr", "element", "indices")),
    "spirv.IsFinite": Instruction(Opcode.OpIsFinite, ("operand",)),
    "spirv.IsInf": Instruction(Opcode.OpIsInf, ("operand",)),
    "spirv.IsNan": Instruction(Opcode.OpIsNan, ("operand",)),
    "spirv.KHR.AssumeTrue": Instruction(Opcode.OpAssumeTrueKHR, ("condition",)),
    "spirv.KHR.CooperativeMatrixLength": Instruction(Opcode.OpCooperativeMatrixLengthKHR, ("cooperative_matrix_type",)),
    "spirv.KHR.CooperativeMatrixLoad": Instruction(
        Opcode.OpCooperativeMatrixLoadKHR, ("pointer", "matrix_layout", "stride", "memory_operand", "alignment")
    ),
    "spirv.KHR.CooperativeMatrixMulAdd": Instruction(
        Opcode.OpCooperativeMatrixMulAddKHR, ("a", "b", "c", "matrix_operands")
    ),
    "spirv.KHR.CooperativeMatrixStore": Instruction(
        Opcode.OpCooperativeMatrixStoreKHR,
        ("pointer", "object", "matrix_layout", "stride", "memory_operand", "alignment"),
    ),
    "spirv.KHR.GroupFMul": Instruction(Opcode.OpGroupFMulKHR, ("execution_scope", "group_operation", "x")),
    "spirv.KHR.GroupIMul": Instruction(Opcode.OpGroupIMulKHR, ("execution_scope", "group_operation", "x")),
    "spirv.KHR.SubgroupBallot": Instruction(Opcode.OpSubgroupBallotKHR, ("predicate",)),
    "spirv.Kill": Instruction(Opcode.OpKill, ()),
    "spirv.Load": Instruction(Opcode.OpLoad, ("ptr", "memory_access", "alignment")),
    "spirv.LogicalAnd": Instruction(Opcode.OpLogicalAnd, ("operand1", "operand2")),
    "spirv.LogicalEqual": Instruction(Opcode.OpLogicalEqual, ("operand1", "operand2")),
    "spirv.LogicalNot": Instruction(Opcode.OpLogicalNot, ("operand",)),
    "spirv.LogicalNotEqual": Instruction(Opcode.OpLogicalNotEqual, ("operand1", "operand2")),
    "spirv.LogicalOr": Instruction(Opcode.OpLogicalOr, ("operand1", "operand2")),
    "spirv.MatrixTimesMatrix": Instruction(Opcode.OpMatrixTimesMatrix, ("leftmatrix", "rightmatrix")),
    "spirv.MatrixTimesScalar": Instruction(Opcode.OpMatrixTimesScalar, ("matrix", "scalar")),
    "spirv.MatrixTimesVector": Instruction(Opcode.OpMatrixTimesVector, ("matrix", "vector")),
    "spirv.MemoryBarrier": Instruction(Opcode.OpMemoryBarrier, ("memory_scope", "memory_semantics")),
    "spirv.Not": Instruction(Opcode.OpNot, ("operand",)),
    "spirv.Ordered": Instruction(Opcode.OpOrdered, ("operand1", "operand2")),
    "spirv.PtrAccessChain": Instruction(Opcode.OpPtrAccessChain, ("base_ptr", "element", "indices")),
    "spirv.PtrCastToGeneric": Instruction(Opcode.OpPtrCastToGeneric, ("pointer",)),
    "spirv.Return": Instruction(Opcode.OpReturn, ()),
    "spirv.ReturnValue": Instruction(Opcode.OpReturnValue, ("value",)),
    "spirv.SConvert": Instruction(Opcode.OpSConvert, ("operand",)),
    "spirv.SDiv": Instruction(Opcode.OpSDiv, ("operand1", "operand2")),
    "spirv.SDot": Instruction(Opcode.OpSDot, ("vector1", "vector2", "format")),
    "spirv.SDotAccSat": Instruction(Opcode.OpSDotAccSat, ("vector1", "vector2", "accumulator", "format")),
    "spirv.SGreaterThan": Instruction(Opcode.OpSGreaterThan, ("operand1", "operand2")),
    "spirv.SGreaterThanEqual": Instruction(Opcode.OpSGreaterThanEqual, ("operand1", "operand2")),
    "spirv.SLessThan": Instruction(Opcode.OpSLessThan, ("operand1", "operand2")),
    "spirv.SLessThanEqual": Instruction(Opcode.OpSLessThanEqual, ("operand1", "operand2")),
    "spirv.SMod": Instruction(Opcode.OpSMod, ("operand1", "operand2")),
    "spirv.SMulExtended": Instruction(Opcode.OpSMulExtended, ("operand1", "operand2")),
    "spirv.SNegate": Instruction(Opcode.OpSNegate, ("operand",)),
    "spirv.SRem": Instruction(Opcode.OpSRem, ("operand1", "operand2")),
    "spirv.SUDot": Instruction(Opcode.OpSUDot, ("vector1", "vector2", "format")),
    "spirv.SUDotAccSat": Instruction(Opcode.OpSUDotAccSat, ("vector1", "vector2", "accumulator", "format")),
    "spirv.Select": Instruction(Opcode.OpSelect, ("condition", "true_value", "false_value")),
    "spirv.ShiftLeftLogical": Instruction(Opcode.OpShiftLeftLogical, ("operand1", "operand2")),
    "spirv.ShiftRightArithmetic": Instruction(Opcode.OpShiftRightArithmetic, ("operand1", "operand2")),
    "spirv.ShiftRightLogical": Instruction(Opcode.OpShiftRightLogical, ("operand1", "operand2")),
    "spirv.SpecConstant": Instruction(Opcode.OpSpecConstant, ("sym_name", "default_value"), is_regular=False),
    "spirv.SpecConstantComposite": Instruction(
        Opcode.OpSpecConstantComposite, ("type", "sym_name", "constituents"), is_regular=False
    ),
    "spirv.SpecConstantOperation": Instruction(None, (), is_regular=False),
    "spirv.Store": Instruction(Opcode.OpStore, ("ptr", "value", "memory_access", "alignment")),
    "spirv.Switch": Instruction(
        Opcode.OpSwitch,
        ("selector", "defaultOperands", "targetOperands", "literals", "case_operand_segments"),
        is_regular=False,
    ),
    "spirv.Transpose": Instruction(Opcode.OpTranspose, ("matrix",)),
    "spirv.UConvert": Instruction(Opcode.OpUConvert, ("operand",)),
    "spirv.UDiv": Instruction(Opcode.OpUDiv, ("operand1", "operand2")),
    "spirv.UDot": Instruction(Opcode.OpUDot, ("vector1", "vector2", "format")),
    "spirv.UDotAccSat": Instruction(Opcode.OpUDotAccSat, ("vector1", "vector2", "accumulator", "format")),
    "spirv.UGreaterThan": Instruction(Opcode.OpUGreaterThan, ("operand1", "operand2")),
    "spirv.UGreaterThanEqual": Instruction(Opcode.OpUGreaterThanEqual, ("operand1", "operand2")),
    "spirv.ULessThan": Instruction(Opcode.OpULessThan, ("operand1", "operand2")),
    "spirv.ULessThanEqual": Instruction(Opcode.OpULessThanEqual, ("operand1", "operand2")),
    "spirv.UMod": Instruction(Opcode.OpUMod, ("operand1", "operand2")),
    "spirv.UMulExtended": Instruction(Opcode.OpUMulExtended, ("operand1", "operand2")),
    "spirv.Undef": Instruction(Opcode.OpUndef, (), is_regular=False),
    "spirv.Unordered": Instruction(Opcode.OpUnordered, ("operand1", "operand2")),
    "spirv.Unreachable": Instruction(Opcode.OpUnreachable, ()),
    "spirv.Variable": Instruction(Opcode.OpVariable, ("storage_class", "initializer")),
    "spirv.VectorExtractDynamic": Instruction(Opcode.OpVectorExtractDynamic, ("vector", "index")),
    "spirv.VectorInsertDynamic": Instruction(Opcode.OpVectorInsertDynamic, ("vector", "component", "index")),
    "spirv.VectorShuffle": Instruction(Opcode.OpVectorShuffle, ("vector1", "vector2", "components")),
    "spirv.VectorTimesMatrix": Instruction(Opcode.OpVectorTimesMatrix, ("vector", "matrix")),
    "spirv.VectorTimesScalar": Instruction(Opcode.OpVectorTimesScalar, ("vector", "scalar")),
    "spirv.func": Instruction(
        None,
        ("function_type", "arg_attrs", "res_attrs", "sym_name", "function_control", "linkage_attributes"),
        is_regular=False,
    ),
    "spirv.mlir.addressof": Instruction(None, ("variable",), is_regular=False),
    "spirv.mlir.loop": Instruction(None, ("loop_control",), is_regular=False),
    "spirv.mlir.merge": Instruction(None, ("operands",), is_regular=False),
    "spirv.mlir.referenceof": Instruction(None, ("spec_const",), is_regular=False),
    "spirv.mlir.selection": Instruction(None, ("selection_control",), is_regular=False),
    "spirv.mlir.yield": Instruction(None, ("operand",), is_regular=False),
    "spirv.module": Instruction(None, ("addressing_model", "memory_model", "vce_triple", "sym_name"), is_regular=False),
}

# The kinds of the operands that must follow a case or a bit, by the name of its enumeration.
PARAMETERS: dict[str, dict[int, tuple[str, ...]]] = {
    "Decoration": {
        1: ("LiteralInteger",),
        6: ("LiteralInteger",),
        7: ("LiteralInteger",),
        11: ("BuiltIn",),
        27: ("IdScope",),
        29: ("LiteralInteger",),
        30: ("LiteralInteger",),
        31: ("LiteralInteger",),
        32: ("LiteralInteger",),
        33: ("LiteralInteger",),
        34: ("LiteralInteger",),
        35: ("LiteralInteger",),
        36: ("LiteralInteger",),
        37: ("LiteralInteger",),
        38: ("FunctionParameterAttribute",),
        39: ("FPRoundingMode",),
        40: ("FPFastMathMode",),
        41: ("LiteralString", "LinkageType"),
        43: ("LiteralInteger",),
        44: ("LiteralInteger",),
        45: ("LiteralInteger",),
        46: ("IdRef",),
        47: ("IdRef",),
        5256: ("LiteralInteger",),
        5599: ("LiteralInteger",),
        5607: ("LiteralString",),
        5625: ("LiteralInteger",),
        5628: ("LiteralInteger",),
        5634: ("IdRef",),
        5635: ("LiteralString",),
        5636: ("LiteralString",),
        5822: ("LiteralInteger", "FPRoundingMode"),
        5823: ("LiteralInteger", "FPDenormMode"),
        5826: ("LiteralString",),
        5827: ("LiteralInteger",),
        5828: ("LiteralInteger",),
        5829: ("LiteralInteger",),
        5832: ("LiteralInteger",),
        5834: ("LiteralString", "LiteralString"),
        5835: ("LiteralInteger",),
        5836: ("LiteralInteger",),
        5900: ("LiteralInteger",),
        5902: ("LiteralInteger",),
        5914: ("IdRef",),
        5915: ("IdRef",),
        5921: ("LiteralInteger",),
        5944: ("LiteralInteger",),
        6080: ("LiteralInteger", "FPOperationMode"),
    },
    "ExecutionMode": {
        0: ("LiteralInteger",),
        17: ("LiteralInteger", "LiteralInteger", "LiteralInteger"),
        18: ("LiteralInteger", "LiteralInteger", "LiteralInteger"),
        26: ("LiteralInteger",),
        30: ("LiteralInteger",),
        35: ("LiteralInteger",),
        36: ("LiteralInteger",),
        37: ("IdRef",),
        38: ("IdRef", "IdRef", "IdRef"),
        39: ("IdRef", "IdRef", "IdRef"),
        4459: ("LiteralInteger",),
        4460: ("LiteralInteger",),
        4461: ("LiteralInteger",),
        4462: ("LiteralInteger",),
        4463: ("LiteralInteger",),
        5270: ("LiteralInteger",),
        5618: ("LiteralInteger",),
        5620: ("LiteralInteger",),
        5621: ("LiteralInteger",),
        5622: ("LiteralInteger",),
        5623: ("LiteralInteger",),
        5893: ("LiteralInteger", "LiteralInteger", "LiteralInteger"),
        5894: ("LiteralInteger",),
        5896: ("LiteralInteger",),
        5903: ("LiteralInteger",),
        6154: ("LiteralInteger",),
        6417: ("LiteralInteger",),
    },
    "ImageOperands": {
        1: ("IdRef",),
        2: ("IdRef",),
        4: ("IdRef", "IdRef"),
        8: ("IdRef",),
        16: ("IdRef",),
        32: ("IdRef",),
        64: ("IdRef",),
        128: ("IdRef",),
        256: ("IdScope",),
        512: ("IdScope",),
        65536: ("IdRef",),
    },
    "LoopControl": {
        8: ("LiteralInteger",),
        16: ("LiteralInteger",),
        32: ("LiteralInteger",),
        64: ("LiteralInteger",),
        128: ("LiteralInteger",),
        256: ("LiteralInteger",),
        65536: ("LiteralInteger",),
        1048576: ("LiteralInteger",),
        131072: ("LiteralInteger",),
        2097152: ("LiteralInteger",),
        262144: ("LiteralInteger",),
        4194304: ("LiteralInteger",),
        524288: ("LiteralInteger",),
    },
    "MemoryAccess": {
        2: ("LiteralInteger",),
        8: ("IdScope",),
        16: ("IdScope",),
        65536: ("IdRef",),
        131072: ("IdRef",),
    },
}

# The operands of the carried instructions, after the result: each a kind, with `?` or `*` if optional.
CARRIED_OPERANDS: dict[str, tuple[str, ...]] = {
    "GLSL.std.450 Trunc": ("IdRef",),
    "GLSL.std.450 Radians": ("IdRef",),
    "GLSL.std.450 Degrees": ("IdRef",),
    "GLSL.std.450 Atan2": ("IdRef", "IdRef"),
    "GLSL.std.450 Determinant": ("IdRef",),
    "GLSL.std.450 MatrixInverse": ("IdRef",),
    "GLSL.std.450 Modf": ("IdRef", "IdRef"),
    "GLSL.std.450 ModfStruct": ("IdRef",),
    "GLSL.std.450 Step": ("IdRef", "IdRef"),
    "GLSL.std.450 SmoothStep": ("IdRef", "IdRef", "IdRef"),
    "GLSL.std.450 Frexp": ("IdRef", "IdRef"),
    "GLSL.std.450 PackUnorm4x8": ("IdRef",),
    "GLSL.std.450 PackSnorm2x16": ("IdRef",),
    "GLSL.std.450 PackUnorm2x16": ("IdRef",),
    "GLSL.std.450 PackDouble2x32": ("IdRef",),
    "GLSL.std.450 UnpackSnorm2x16": ("IdRef",),
    "GLSL.std.450 UnpackUnorm2x16": ("IdRef",),
    "GLSL.std.450 UnpackUnorm4x8": ("IdRef",),
    "GLSL.std.450 UnpackDouble2x32": ("IdRef",),
    "GLSL.std.450 FaceForward": ("IdRef", "IdRef", "IdRef"),
    "GLSL.std.450 Refract": ("IdRef", "IdRef", "IdRef"),
    "GLSL.std.450 FindSMsb": ("IdRef",),
    "GLSL.std.450 FindUMsb": ("IdRef",),
    "GLSL.std.450 InterpolateAtCentroid": ("IdRef",),
    "GLSL.std.450 InterpolateAtSample": ("IdRef", "IdRef"),
    "GLSL.std.450 InterpolateAtOffset": ("IdRef", "IdRef"),
    "GLSL.std.450 NMin": ("IdRef", "IdRef"),
    "GLSL.std.450 NMax": ("IdRef", "IdRef"),
    "GLSL.std.450 NClamp": ("IdRef", "IdRef", "IdRef"),
    "OpAny": ("IdRef",),
    "OpAll": ("IdRef",),
    "OpCopyObject": ("IdRef",),
    "OpCopyLogical": ("IdRef",),
    "OpOuterProduct": ("IdRef", "IdRef"),
    "OpQuantizeToF16": ("IdRef",),
    "OpPtrEqual": ("IdRef", "IdRef"),
    "OpPtrNotEqual": ("IdRef", "IdRef"),
    "OpPtrDiff": ("IdRef", "IdRef"),
    "OpAtomicLoad": ("IdRef", "IdScope", "IdMemorySemantics"),
    "OpSampledImage": ("IdRef", "IdRef"),
    "OpImageTexelPointer": ("IdRef", "IdRef", "IdRef"),
    "OpImageQuerySizeLod": ("IdRef", "IdRef"),
    "OpImageQueryLod": ("IdRef", "IdRef"),
    "OpImageQueryLevels": ("IdRef",),
    "OpImageQuerySamples": ("IdRef",),
    "OpDPdx": ("IdRef",),
    "OpDPdy": ("IdRef",),
    "OpFwidth": ("IdRef",),
    "OpDPdxFine": ("IdRef",),
    "OpDPdyFine": ("IdRef",),
    "OpFwidthFine": ("IdRef",),
    "OpDPdxCoarse": ("IdRef",),
    "OpDPdyCoarse": ("IdRef",),
    "OpFwidthCoarse": ("IdRef",),
    "OpGroupNonUniformBroadcastFirst": ("IdScope", "IdRef"),
    "OpGroupNonUniformInverseBallot": ("IdScope", "IdRef"),
    "OpGroupNonUniformBallotBitExtract": ("IdScope", "IdRef", "IdRef"),
    "OpGroupNonUniformQuadBroadcast": ("IdScope", "IdRef", "IdRef"),
    "OpInBoundsAccessChain": ("IdRef", "IdRef*"),
    "OpIsNormal": ("IdRef",),
    "OpSignBitSet": ("IdRef",),
    "OpLessOrGreater": ("IdRef", "IdRef"),
    "OpAtomicStore": ("IdRef", "IdScope", "IdMemorySemantics", "IdRef"),
    "OpArrayLength": ("IdRef", "LiteralInteger"),
    "OpImageSampleProjImplicitLod": ("IdRef", "IdRef", "ImageOperands?"),
    "OpImageSampleProjExplicitLod": ("IdRef", "IdRef", "ImageOperands"),
    "OpImageGather": ("IdRef", "IdRef", "IdRef", "ImageOperands?"),
    "OpImageSampleDrefImplicitLod": ("IdRef", "IdRef", "IdRef", "ImageOperands?"),
    "OpImageSampleDrefExplicitLod": ("IdRef", "IdRef", "IdRef", "ImageOperands"),
    "OpImageSampleProjDrefExplicitLod": ("IdRef", "IdRef", "IdRef", "ImageOperands"),
}
