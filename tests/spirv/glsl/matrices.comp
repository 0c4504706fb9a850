#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { mat4 model; layout(row_major) mat3x2 flat_map; mat3 basis[2]; vec4 point; float volume; };

void main() {
  mat4 twice = model * model * 2.0 + mat4(1.0);
  point = twice * point + point * transpose(model);
  basis[0] = inverse(mat3(model)) - outerProduct(point.xyz, point.zyx);
  basis[1] = matrixCompMult(basis[0], mat3(1, 2, 3, 4, 5, 6, 7, 8, 9));
  point.xy = flat_map * basis[1][2];
  volume = determinant(twice) + model[1][2];
}
