#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };

void main() {
  uint id = gl_GlobalInvocationID.x, sum = 0;
  for (uint i = 0; i < 6; i++) {
    switch ((i + data[id]) % 5) {
      case 0: sum += 2; break;
      case 1: if (id % 2 == 0) break; sum += 30; break;
      case 2: if (id > 9) continue; sum += 400; break;
      default: sum *= 2; break;
    }
    sum += 1000;
  }
  data[id] = sum;
}
