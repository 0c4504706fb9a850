#version 450
layout(location = 0, xfb_buffer = 1, xfb_stride = 32) out Captured { layout(xfb_offset = 16) vec4 kept; vec4 skipped; };
layout(location = 0) in vec4 corner;
invariant gl_Position;
void main() { kept = corner; skipped = -corner; gl_Position = corner; }
