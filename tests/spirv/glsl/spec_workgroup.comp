#version 450
layout(local_size_x_id = 0, local_size_y_id = 1) in;
layout(constant_id = 2) const float SCALE = 1.5;
layout(constant_id = 3) const bool FLIP = false;
layout(constant_id = 4) const int SHIFT = -3;
layout(constant_id = 5) const uint LIMIT = 4000000000u;
layout(binding = 0) buffer Data { float data[]; };

void main() {
  uint id = gl_WorkGroupID.x * gl_WorkGroupSize.x + gl_LocalInvocationID.x;
  if (id < LIMIT) data[id] = FLIP ? -data[id] : data[id] * SCALE + float(SHIFT * 2);
}
