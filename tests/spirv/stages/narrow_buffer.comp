#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { float16_t narrow; float wide; };
void main() { wide = float(narrow); }
