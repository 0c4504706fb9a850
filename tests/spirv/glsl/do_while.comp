#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };

void main() {
  uint id = gl_GlobalInvocationID.x, n = data[id] + 1, steps = 0;
  do {
    steps++;
    if (n % 2 == 0) { n /= 2; continue; }
    n = 3 * n + 1;
  } while (n != 1 && steps < data[id] + 3);
  for (uint i = 0; i < 9; i += i > 3 ? data[id] % 2 + 1 : 1) {
    if (i == 2) continue;
    steps += i;
  }
  do { steps += 3; } while (false);
  data[id] = steps;
}
