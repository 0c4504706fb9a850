#version 450
#extension GL_AMD_shader_ballot : require
layout(binding = 0) buffer Data { int least; };
void main() { least = minInvocationsAMD(least) + minInvocationsNonUniformAMD(least); }
