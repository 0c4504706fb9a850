"""The Vulkan engine: loops become kernels, and the NumPy engine runs the code between them."""
