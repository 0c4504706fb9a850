#version 450
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int TAPS = 5;
layout(binding = 0) buffer Data { float taps[TAPS]; } kernel;
layout(binding = 1) buffer Signal { float signal[]; };
shared float tile[gl_WorkGroupSize.x + TAPS - 1];

void main() {
  float window[TAPS * 2];
  uint id = gl_LocalInvocationID.x;
  tile[id] = signal[id];
  barrier();
  for (int i = 0; i < TAPS; i++) window[i] = tile[id + i] * kernel.taps[i];
  signal[id] = window[0] + window[window.length() / 2 - 1];
}
