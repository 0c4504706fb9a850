#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { vec4 v[]; };

void main() {
  uint id = gl_GlobalInvocationID.x;
  vec3 a = v[0].xyz, b = normalize(v[1].wzy);
  vec3 c = cross(a, b) + reflect(a, b) + refract(a, b, 0.7) + faceforward(a, b, a);
  c.zx = vec2(dot(a, b) + length(a), distance(a, b));
  c[id % 3] = (a + b)[id % 2];
  bvec3 less = lessThan(a, b);
  if (all(less) || any(not(less)) && a != c) v[id].xyz = mix(a, c, less);
  mediump float rough = c.x * 0.5;
  v[id].w = rough;
}
