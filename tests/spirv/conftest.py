"""Running shaders on Vulkan, and skipping this folder while the plugin is switched off."""

import os

import numpy as np
import pytest


def pytest_make_collect_report(collector):
    disabled = [name.strip() for name in os.environ.get("MLIR_CORE_DISABLE_PLUGINS", "").split(",")]
    if "spirv" in disabled and isinstance(collector, pytest.File):
        return pytest.CollectReport(collector.nodeid, "skipped", (__file__, 1, "the spirv plugin is disabled"), [])
    return None


@pytest.fixture(scope="session")
def vulkan_device():
    """A wgpu device on Vulkan. A CPU driver is preferred, so that results do not depend on the machine."""
    wgpu = pytest.importorskip("wgpu")
    from wgpu.backends.wgpu_native.extras import set_instance_extras

    set_instance_extras(backends=["Vulkan"])
    adapters = wgpu.gpu.enumerate_adapters_sync()
    if not adapters:
        pytest.skip("no Vulkan driver is installed")
    return min(adapters, key=lambda adapter: adapter.info["adapter_type"] != "CPU").request_device_sync()


@pytest.fixture(scope="session")
def run_on_vulkan(vulkan_device):
    """`run_on_vulkan(binary, entry_point, buffers, workgroups)` runs a compute shader and gives its buffers afterwards.

    `buffers[i]`, a NumPy array, is copied to the storage buffer at set 0, binding `i`, and is itself left unchanged.
    `workgroups` is a count, or a tuple of up to three.
    """
    import wgpu

    device = vulkan_device
    usage = wgpu.BufferUsage.STORAGE | wgpu.BufferUsage.COPY_SRC

    def run(binary, entry_point, buffers, workgroups):
        stored = [device.create_buffer_with_data(data=array.tobytes(), usage=usage) for array in buffers]
        slot = {"visibility": wgpu.ShaderStage.COMPUTE, "buffer": {"type": wgpu.BufferBindingType.storage}}
        layout = device.create_bind_group_layout(entries=[{"binding": i, **slot} for i in range(len(stored))])
        bindings = [{"binding": i, "resource": {"buffer": buffer}} for i, buffer in enumerate(stored)]
        pipeline = device.create_compute_pipeline(
            layout=device.create_pipeline_layout(bind_group_layouts=[layout]),
            compute={"module": device.create_shader_module(code=binary), "entry_point": entry_point},
        )

        encoder = device.create_command_encoder()
        dispatch = encoder.begin_compute_pass()
        dispatch.set_pipeline(pipeline)
        dispatch.set_bind_group(0, device.create_bind_group(layout=layout, entries=bindings))
        dispatch.dispatch_workgroups(*np.atleast_1d(workgroups).tolist())
        dispatch.end()
        device.queue.submit([encoder.finish()])
        return [
            np.frombuffer(device.queue.read_buffer(buffer), array.dtype).reshape(array.shape)
            for buffer, array in zip(stored, buffers, strict=True)
        ]

    return run
