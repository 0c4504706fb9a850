#version 450
layout(local_size_x = 16) in;
layout(binding = 0) coherent buffer Counters { uint total; int low; int high; volatile uint lock; uint bins[16]; };
shared uint seen;

void main() {
  uint id = gl_LocalInvocationID.x;
  atomicAdd(bins[id % 4], 1);
  atomicMin(low, -int(id));
  atomicMax(high, int(id));
  atomicAdd(high, -1);
  atomicMax(total, id);
  atomicOr(seen, 1u << id);
  atomicAnd(seen, 0xffu);
  atomicXor(total, atomicExchange(seen, id));
  if (atomicCompSwap(lock, 0, 1) == 0) memoryBarrierBuffer();
}
