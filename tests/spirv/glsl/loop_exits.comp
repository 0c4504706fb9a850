#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };

void main() {
  uint id = gl_GlobalInvocationID.x, sum = 0;
  for (uint i = 0; i < 20; i++) {
    if (i > data[id]) {
      if (i % 3 == 0) continue;
      if (i > 15) break;
      sum += 100;
    } else if (i == 7) {
      continue;
    }
    sum += i;
  }
  data[id] = sum;
}
