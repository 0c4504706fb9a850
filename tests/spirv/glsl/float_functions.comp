#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { vec4 v[]; };

void main() {
  vec4 x = v[0], y = v[1], whole;
  ivec4 exponent;
  v[2] = sin(x) + cos(x) + tan(x) + asin(x) + acos(x) + atan(x) + atan(y, x) + radians(x) + degrees(x);
  v[3] = sinh(x) + cosh(x) + tanh(x) + asinh(x) + acosh(x) + atanh(x);
  v[4] = pow(x, y) + exp(x) + exp2(x) + log(x) + log2(x) + sqrt(x) + inversesqrt(x);
  v[5] = abs(x) + sign(x) + floor(x) + ceil(x) + trunc(x) + round(x) + roundEven(x) + fract(x) + mod(x, 2.0);
  v[6] = min(x, y) + max(x, 0.0) + clamp(x, 0.0, 1.0) + mix(x, y, 0.5) + step(x, y) + smoothstep(0.0, 1.0, x);
  v[7] = modf(x, whole) + whole + ldexp(frexp(x, exponent), exponent) + fma(x, y, x);
  precise vec4 exact = x * y + x;
  v[8] = mix(exact, y, isnan(x)) + vec4(isinf(y));
}
