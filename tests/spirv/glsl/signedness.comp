#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };

void main() {
  uint id = gl_GlobalInvocationID.x, u = data[id];
  int s = int(u) - 30;
  u += 1;
  u = (u << s % 2 * (s % 2)) + uint(s >> 2u) + (u >> 1) + (0xfffffff0u / (id + 1));
  s = -s / 3 + abs(s) * sign(s) + min(s, 4) + clamp(s, -5, 5) + (~s & 0xf | 3 ^ s);
  ivec2 pair = ivec2(uvec2(u, id)) >> uvec2(1, 2);
  data[id] = max(u, 9u) + uint(s) + uint(pair.x - pair.y) + uint(s < -1) + uint(u > 0x80000000u) + uint(float(id) * 1.5);
}
