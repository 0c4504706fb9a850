"""The atomic, barrier, group, dot product, Intel and primitive ops."""

import pytest

from mlir_core import Context, MLIRError
from mlir_core.testing import assert_round_trips

FUNCTION = """func.func @f(%p: !spirv.ptr<i32, Workgroup>, %q: !spirv.ptr<f32, Workgroup>, %b: i1, %i: i32, %s: si32,
    %l: i64, %f: f32, %v: vector<4xi32>, %w: vector<4xi8>, %t: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) {{
  %three = spirv.Constant 3 : i32
  %four = spirv.Constant 4 : i32
  {}
^end:
  return
}}"""
INT_POINTER = "!spirv.ptr<i32, Workgroup>"
PACKED = "<PackedVectorFormat4x8Bit>"


def each(prefix, names, rest):
    return [f"{prefix}{name} {rest}" for name in names.split()]


def function(*ops):
    lines = [f"spirv.{op}" for op in ops]
    return FUNCTION.format("\n  ".join(lines if "EmitMeshTasks" in lines[-1] else [*lines, "return"]))


VALID = [
    *each("Atomic", "IIncrement IDecrement", f"<Device> <None> %p : {INT_POINTER}"),
    *each("Atomic", "IAdd ISub And Or Xor SMax SMin UMax UMin Exchange", f"<Device> <Acquire> %p, %i : {INT_POINTER}"),
    *each("AtomicCompare", "Exchange ExchangeWeak", f"<Device> <Release> <None> %p, %i, %i : {INT_POINTER}"),
    "EXT.AtomicFAdd <Device> <None> %q, %f : !spirv.ptr<f32, Workgroup>",
    "ControlBarrier <Workgroup>, <Device>, <Acquire|UniformMemory>",
    "MemoryBarrier <Device>, <Release>",
    *each("", "GroupFAdd GroupFMax GroupFMin KHR.GroupFMul", "<Workgroup> <Reduce> %f : f32"),
    *each("", "GroupIAdd GroupSMax GroupSMin GroupUMax GroupUMin KHR.GroupIMul", "<Subgroup> <Reduce> %i : i32"),
    "GroupBroadcast <Workgroup> %f, %i : f32, i32",
    "KHR.SubgroupBallot %b : vector<4xi32>",
    *each("GroupNonUniform", "All Any", "<Subgroup> %b : i1"),
    "GroupNonUniformAllEqual <Subgroup> %f : f32, i1",
    "GroupNonUniformElect <Workgroup> : i1",
    "GroupNonUniformBallot <Subgroup> %b : vector<4xi32>",
    *each("GroupNonUniformBallotFind", "LSB MSB", "<Subgroup> %v : vector<4xi32>, i32"),
    "GroupNonUniformBallotBitCount <Subgroup> <Reduce> %v : vector<4xi32> -> i32",
    *each("GroupNonUniformF", "Add Mul Max Min", "<Subgroup> <InclusiveScan> %f : f32 -> f32"),
    *each("GroupNonUniform", "IAdd IMul SMax SMin UMax UMin", "<Subgroup> <Reduce> %i : i32 -> i32"),
    *each("GroupNonUniformBitwise", "And Or Xor", "<Subgroup> <Reduce> %i : i32 -> i32"),
    *each(
        "GroupNonUniformLogical", "And Or Xor", "<Subgroup> <ClusteredReduce> %b cluster_size(%four) : i1, i32 -> i1"
    ),
    *each("GroupNonUniform", "Broadcast Shuffle ShuffleUp ShuffleDown ShuffleXor", "<Subgroup> %f, %four : f32, i32"),
    "GroupNonUniformRotateKHR <Subgroup> %f, %i : f32, i32 -> f32",
    "GroupNonUniformRotateKHR <Subgroup> %f, %i, cluster_size(%four) : f32, i32, i32 -> f32",
    "GroupNonUniformQuadSwap <Subgroup> %f %four : f32, i32",
    *each("", "SDot UDot SUDot", "%w, %w : vector<4xi8> -> i32"),
    *each("", "SDotAccSat UDotAccSat SUDotAccSat", f"%i, %i, %l, {PACKED} : i32 -> i64"),
    "INTEL.ConvertFToBF16 %f : f32 to i16",
    "INTEL.RoundFToTF32 %f : f32 to f32",
    *each("INTEL.ControlBarrier", "Arrive Wait", "<Workgroup> <Device> <Acquire>"),
    f"INTEL.SubgroupBlockRead %p : {INT_POINTER} -> vector<4xi32>",
    "EmitVertex",
    "EndPrimitive",
    "EXT.SetMeshOutputs %i, %i : i32, i32",
    "EXT.EmitMeshTasks %i, %i, %i, %t : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>",
]
INVALID = {
    f"AtomicIAdd <Device> <Acquire|Release> %p, %i : {INT_POINTER}": "only one of Acquire",
    "AtomicIIncrement <Device> <None> %q : !spirv.ptr<f32, Workgroup>": "f32",
    "AtomicIIncrement <Device> <None> %i : i32": "error",
    "ControlBarrier <Device>, <Device>, <Acquire|Release>": "only one of Acquire",
    "MemoryBarrier <Device>, <Release|SequentiallyConsistent>": "only one of Acquire",
    "GroupIAdd <Device> <Reduce> %i : i32": "Workgroup or Subgroup, but has Device",
    "GroupBroadcast <Subgroup> %f, %v : f32, vector<4xi32>": "at most 3 coordinates",
    "GroupNonUniformAll <Workgroup> %b : i1": "scope Subgroup",
    "GroupNonUniformBroadcast <Subgroup> %f, %i : f32, i32": "constant id",
    "GroupNonUniformShuffle <Subgroup> %f, %s : f32, si32": "si32",
    "GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %i : i32 -> i32": "needs a cluster size",
    "GroupNonUniformIAdd <Subgroup> <Reduce> %i cluster_size(%i) : i32, i32 -> i32": "spirv.Constant",
    "GroupNonUniformRotateKHR <Subgroup> %f, %i, cluster_size(%three) : f32, i32, i32 -> f32": "power of two",
    "SDot %i, %i : i32 -> i32": "needs a format",
    f"SDot %w, %w, {PACKED} : vector<4xi8> -> i32": "is not packed",
    f"SDot %l, %l, {PACKED} : i64 -> i64": "32 bits",
    "UDot %w, %w : vector<4xi8> -> i16": "as many bits",
    "INTEL.RoundFToTF32 %f : f32 to vector<2xf32>": "shape",
    f"INTEL.SubgroupBlockRead %p : {INT_POINTER} -> f32": "pointer to f32",
    f"EXT.EmitMeshTasks %i, %i, %i, %p : i32, i32, i32, {INT_POINTER}": "TaskPayloadWorkgroupEXT",
}


def test_round_trip():
    assert_round_trips(function(*VALID))


def test_prints_as_llvm_does(mlir_opt):
    text = function(*VALID)
    assert str(Context().parse(text)).strip() == mlir_opt(text).strip()


def test_a_block_write_prints_the_storage_class_that_llvm_needs(mlir_opt):
    text = function('INTEL.SubgroupBlockWrite "Workgroup" %p, %v : vector<4xi32>')
    assert mlir_opt(str(Context().parse(text))) == mlir_opt(text)


@pytest.mark.parametrize(("op", "message"), INVALID.items())
def test_refused(op, message):
    with pytest.raises(MLIRError, match=f"^<string>:5:.*{message}"):
        Context().parse(function(op))


def test_from_version_1_5_a_broadcast_takes_any_id():
    text = """#target = #spirv.target_env<#spirv.vce<v1.5, [], []>, #spirv.resource_limits<>>
    module attributes {spirv.target_env = #target} {
      spirv.module Logical GLSL450 {
        spirv.func @f(%i: i32) "None" {
          %0 = spirv.GroupNonUniformBroadcast <Subgroup> %i, %i : i32, i32
          spirv.Return
        }
      }
    }"""
    Context().parse(text)
    with pytest.raises(MLIRError, match="constant id"):
        Context().parse(text.replace("v1.5", "v1.4"))
