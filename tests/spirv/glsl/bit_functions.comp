#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint u; int s; vec4 v; uvec2 pair; };

void main() {
  uint carry, high, low;
  s = bitCount(u) + findLSB(u) + findMSB(u) + findMSB(s) + bitfieldExtract(s, 2, 5) + floatBitsToInt(v.x);
  u = bitfieldReverse(u) + bitfieldInsert(u, 3u, 4, 2) + bitfieldExtract(u, 1, 3) + uaddCarry(u, pair.x, carry);
  umulExtended(u, pair.y, high, low);
  pair = uvec2(usubBorrow(high, low, carry), packHalf2x16(v.xy) ^ packUnorm4x8(v) ^ packSnorm2x16(v.zw));
  v = unpackSnorm4x8(u) + vec4(unpackHalf2x16(carry), unpackUnorm2x16(low)) + uintBitsToFloat(u);
}
