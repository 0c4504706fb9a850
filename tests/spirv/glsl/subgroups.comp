#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { float data[]; };

void main() {
  float x = data[gl_GlobalInvocationID.x];
  float sum = subgroupAdd(x) + subgroupExclusiveMul(x) + subgroupShuffleXor(x, 1) + subgroupBroadcastFirst(x);
  uint positive = subgroupBallotBitCount(subgroupBallot(x > 0.0)) + subgroupMax(gl_SubgroupInvocationID);
  subgroupBarrier();
  if (subgroupAny(x < 0.0) && subgroupElect()) data[gl_SubgroupID] = sum / float(positive + gl_SubgroupSize);
}
