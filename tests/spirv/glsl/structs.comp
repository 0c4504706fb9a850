#version 450
layout(local_size_x = 16) in;
struct Range { float low, high; };
struct Particle { vec3 position; float mass; Range ranges[2]; uint flags; };
layout(binding = 0) buffer Particles { Particle particles[]; };
const Range UNIT = Range(0.0, 1.0);

Particle moved(Particle particle, vec3 by) {
  particle.position += by / particle.mass;
  particle.ranges[1] = UNIT;
  return particle;
}

void main() {
  uint id = gl_GlobalInvocationID.x;
  Particle other = Particle(vec3(1), 2.0, Range[](UNIT, Range(-1.0, float(id))), 3u);
  if (particles[id].ranges[0] != other.ranges[1]) particles[id] = moved(particles[id], other.position);
}
