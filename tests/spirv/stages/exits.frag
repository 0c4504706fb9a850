#version 450
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_ARB_sparse_texture2 : require
layout(early_fragment_tests) in;
layout(binding = 0) uniform sampler2D pictures[];
layout(binding = 1) uniform samplerBuffer texels;
layout(location = 0) in mediump vec2 place;
layout(location = 1) flat in int which;
layout(location = 0) out mediump vec4 colour;
mediump float faded(const in mediump float level) { return level > 0.5 && place.y > 0.1 ? level : dFdx(level); }
void main() {
  if (place.x < 0.0) discard;
  if (place.y < 0.0) demote;
  colour = texture(pictures[nonuniformEXT(which)], place) + texelFetch(texels, which);
  [[dependency_length(4)]] for (int i = 0; i < which; i++) colour.x += faded(colour.y);
  vec4 sparse;
  if (sparseTexelsResidentARB(sparseTextureARB(pictures[0], place, sparse))) colour += sparse;
}
