#version 450
layout(local_size_x = 4, local_size_y = 4) in;
layout(binding = 0) uniform sampler2D colour;
layout(binding = 1) uniform samplerCube sky;
layout(binding = 2) uniform texture2DArray layers;
layout(binding = 3) uniform sampler nearest;
layout(set = 1, binding = 0) buffer Output { vec4 texels[]; };

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = vec2(at) / vec2(textureSize(colour, 0));
  vec4 sum = texture(colour, uv) + texelFetch(colour, at, 0) + textureLod(sky, vec3(uv, 1), 2.0);
  sum += textureGather(colour, uv, 1) + textureLodOffset(colour, uv, 0.0, ivec2(1, -1));
  sum += textureGrad(sampler2DArray(layers, nearest), vec3(uv, 0), uv, uv);
  texels[at.x] = sum * float(textureQueryLevels(colour));
}
