#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) uniform readonly image2D source;
layout(binding = 1, rgba32f) uniform writeonly image2D blurred;
layout(binding = 2, r32ui) uniform uimage2D counts;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy), size = imageSize(source);
  if (any(greaterThanEqual(at, size))) return;
  vec4 sum = vec4(0);
  for (int d = -1; d <= 1; d++) sum += imageLoad(source, clamp(at + ivec2(d, 0), ivec2(0), size - 1));
  imageStore(blurred, at, sum / 3.0);
  imageAtomicAdd(counts, at / 8, 1u);
}
