"""The optional SPIR-V plugin: the `spirv` dialect and its binary format."""
