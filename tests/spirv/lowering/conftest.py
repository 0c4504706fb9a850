"""Compiling kernels, and running them."""

import subprocess

import pytest

from mlir_core import Context


@pytest.fixture
def compile_kernel(tool):
    """`compile_kernel(text, options)` gives a binary that Khronos's validator accepts."""

    def compile(text, options=""):
        context = Context()
        module = context.parse(text)
        context.run(f"gpu-to-spirv{{{options}}}", module)
        binary = context.serialize(module, "spirv")
        subprocess.run([tool("spirv-val"), "--target-env", "vulkan1.1", "-"], input=binary, check=True)
        return binary

    return compile


@pytest.fixture
def run_kernel(compile_kernel, run_on_driver):
    """Runs a body with these arguments, in which `%i` is the thread's number. `beside` stands in the same module."""

    def run(arguments, body, buffers, *, threads=1, groups=1, beside="", options=""):
        constants = "\n".join(f"%c{n} = arith.constant {n} : index" for n in range(5))
        text = f"""gpu.module @m {{ {beside}
          gpu.func @k({arguments}) kernel {{ {constants} %i = gpu.global_id x\n{body}\ngpu.return }} }}"""
        return run_on_driver(compile_kernel(text, f"workgroup-size={threads} {options}"), "k", buffers, groups)

    return run
