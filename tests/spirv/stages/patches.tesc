#version 450
layout(vertices = 3) out;
layout(location = 0) patch out float level;
void main() { gl_out[gl_InvocationID].gl_Position = gl_in[0].gl_Position; barrier(); level = gl_TessLevelInner[0]; }
