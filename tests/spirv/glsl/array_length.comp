#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint header; vec4 items[]; };
const float WEIGHTS[3] = float[](0.25, 0.5, 0.25);
const ivec2 STEPS[2][2] = {{ivec2(0, 1), ivec2(1, 0)}, {ivec2(0, -1), ivec2(-1, 0)}};

void main() {
  int id = int(gl_GlobalInvocationID.x);
  if (id < items.length()) items[id] *= WEIGHTS[id % 3] + STEPS[id & 1][header].y;
}
