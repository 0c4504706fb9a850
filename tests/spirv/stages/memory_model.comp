#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_debug_printf : require
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; uint weight; };
struct Pair { vec4 first; vec4 second; };
layout(binding = 0) devicecoherent buffer Shared { Pair copy; Node head; uint total; };
layout(binding = 1) uniform Given { Pair original; };
void main() {
  copy = original;
  total += head.next.weight;
  debugPrintfEXT("total %u", atomicAdd(total, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease));
}
