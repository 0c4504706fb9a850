#version 450
layout(local_size_x = 32) in;
layout(push_constant) uniform Arguments { uint count; float scale; vec2 shift; bool negate; } arguments;
layout(binding = 0) uniform Table { vec4 weights[4]; float bias; } table;
layout(binding = 1) buffer Data { vec2 points[]; } buffers[2];

void main() {
  uint id = gl_GlobalInvocationID.x;
  if (id < arguments.count) {
    vec2 point = buffers[0].points[id] * arguments.scale + arguments.shift * table.weights[id & 3].zw;
    buffers[1].points[id] = (arguments.negate ? -point : point) + table.bias;
  }
}
