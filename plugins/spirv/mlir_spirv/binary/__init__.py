"""The SPIR-V binary format."""
