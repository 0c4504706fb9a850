"""The instruction that stands for each op.

`python scripts/generate_spirv_tables.py` writes this file; do not edit it by hand.
"""

from typing import NamedTuple

from mlir_spirv.enums import Opcode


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
