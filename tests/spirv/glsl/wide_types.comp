#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { double d; int64_t big; uint64_t huge; f16vec2 halves; int16_t small; uint16_t word; };

void main() {
  d = sqrt(d) * 0.1lf + double(big) + double(halves.x);
  big = big * -5000000000l + int64_t(small);
  huge = (huge >> 33) + 0xffffffffffffff00ul + uint64_t(word);
  halves = halves * float16_t(0.5) + f16vec2(d);
  small = int16_t(big) + int16_t(-2);
  word = uint16_t(huge) + uint16_t(65535);
}
