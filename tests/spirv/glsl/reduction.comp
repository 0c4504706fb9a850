#version 450
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Input { float values[]; };
layout(binding = 1) writeonly restrict buffer Output { float sums[]; };
shared float partial[64];

void main() {
  uint id = gl_LocalInvocationIndex;
  partial[id] = values[gl_GlobalInvocationID.x];
  for (uint step = gl_WorkGroupSize.x / 2; step > 0; step >>= 1) {
    memoryBarrierShared();
    barrier();
    if (id < step) partial[id] += partial[id + step];
  }
  groupMemoryBarrier();
  if (id == 0) sums[gl_WorkGroupID.x % gl_NumWorkGroups.x] = partial[0];
}
