#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };

uint factor(uint n) {
  for (uint a = 2; a < n; a++) {
    uint b = a;
    while (true) {
      if (a * b == n) return a;
      if (a * b > n) break; else b++;
    }
  }
  if (n > 1) return n; else return 0;
}

uint once(uint n) {
  for (;;) {
    if (n > 4) { n -= 4; break; } else { n += 1; break; }
  }
  return n;
}

void main() {
  uint id = gl_GlobalInvocationID.x;
  if (id >= 60) return;
  data[id] = factor(data[id]) * 100 + once(id);
}
