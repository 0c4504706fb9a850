#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };

void main() {
  uint id = gl_GlobalInvocationID.x, sum = 0;
  for (int i = -2; i < 6; i++) {
    switch (i + int(data[id] % 4)) {
      case -1: sum += 1;
      case 0: sum += 2; break;
      case 1:
      case 2: if (id % 2 == 0) break; sum += 30; break;
      case 3: if (id > 9) continue; sum += 400;
      default: sum *= 2;
      case 7: sum += 5;
    }
    sum += 1000;
  }
  switch (id) { case 3: return; case 4: sum++; }
  data[id] = sum;
}
