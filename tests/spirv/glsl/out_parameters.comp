#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };

void divide(uint a, uint b, out uint quotient, out uint rest) { quotient = a / b; rest = a % b; }
void swap(inout uint a, inout uint b) { uint held = a; a = b; b = held; }
uint sum(const uint values[2]) { return values[0] + 3 * values[1]; }
uint sum(uvec2 values) { return values.x + values.y; }

void main() {
  uint id = gl_GlobalInvocationID.x, parts[2];
  divide(data[id], 7, parts[0], parts[1]);
  swap(parts[0], parts[1]);
  data[id] = sum(parts) + sum(uvec2(id, 2));
}
