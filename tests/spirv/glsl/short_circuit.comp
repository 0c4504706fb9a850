#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };
uint calls = 0;

bool above(uint a, uint b) { calls++; return a > b; }

void main() {
  uint id = gl_GlobalInvocationID.x;
  bool a = above(id, 3) && (above(data[id], 20) || !above(id, 9));
  bool b = a ^^ (id % 2 == 0);
  while (above(12, calls) && (b || above(id, calls))) calls++;
  data[id] = (a || above(5, id) ? calls : calls * 2) + uint(b);
}
