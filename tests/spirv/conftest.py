"""Running shaders on Vulkan, and skipping this folder while the plugin is switched off.

wgpu, behind `run_on_vulkan`, translates a binary first, and refuses 8-bit integers and other parts of SPIR-V.
`run_on_driver` hands it to the driver itself.
"""

import os
import runpy
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest


def pytest_make_collect_report(collector):
    disabled = [name.strip() for name in os.environ.get("MLIR_CORE_DISABLE_PLUGINS", "").split(",")]
    if "spirv" in disabled and isinstance(collector, pytest.File):
        return pytest.CollectReport(collector.nodeid, "skipped", (__file__, 1, "the spirv plugin is disabled"), [])
    return None


@pytest.fixture(scope="session")
def dropped():
    """`dropped(before, after)` lists what one binary says and the other does not."""
    return runpy.run_path(str(Path(__file__).parents[2] / "scripts/compare_spirv.py"))["dropped"]


@pytest.fixture(scope="session")
def vulkan_device():
    """A wgpu device on Vulkan. A CPU driver is preferred, so that results do not depend on the machine."""
    wgpu = pytest.importorskip("wgpu")
    adapters = [each for each in wgpu.gpu.enumerate_adapters_sync() if each.info["backend_type"] == "Vulkan"]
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


@pytest.fixture(scope="session")
def driver():
    """The binding, a device with all its features, and the index of memory that the host can map."""
    try:
        import vulkan as vk
    except (ImportError, OSError) as problem:
        pytest.skip(f"no Vulkan binding: {problem}")
    application = vk.VkApplicationInfo(apiVersion=vk.VK_MAKE_VERSION(1, 2, 0))
    try:
        instance = vk.vkCreateInstance(vk.VkInstanceCreateInfo(pApplicationInfo=application), None)
    except vk.VkError:
        pytest.skip("no Vulkan driver is installed")
    kinds = {
        vk.vkGetPhysicalDeviceProperties(each).deviceType: each for each in vk.vkEnumeratePhysicalDevices(instance)
    }
    physical = kinds.get(vk.VK_PHYSICAL_DEVICE_TYPE_CPU) or pytest.skip("no Vulkan driver for the CPU is installed")
    newer = vk.VkPhysicalDeviceVulkan12Features()
    older = vk.VkPhysicalDeviceVulkan11Features(pNext=newer)
    features = vk.VkPhysicalDeviceFeatures2(pNext=older)
    vk.vkGetPhysicalDeviceFeatures2(physical, features)
    queue = vk.VkDeviceQueueCreateInfo(queueFamilyIndex=0, queueCount=1, pQueuePriorities=[1.0])
    device = vk.vkCreateDevice(physical, vk.VkDeviceCreateInfo(pNext=features, pQueueCreateInfos=[queue]), None)
    yield vk, device
    vk.vkDestroyDevice(device, None)
    vk.vkDestroyInstance(instance, None)


@pytest.fixture(scope="session")
def run_on_driver(driver):
    """Like `run_on_vulkan`."""
    vk, device = driver
    storage, compute = vk.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, vk.VK_SHADER_STAGE_COMPUTE_BIT

    def run(binary, entry_point, buffers, workgroups):
        with ExitStack() as stack:

            def create(kind, **fields):
                handle = getattr(vk, f"vkCreate{kind}")(device, getattr(vk, f"Vk{kind}CreateInfo")(**fields), None)
                stack.callback(getattr(vk, f"vkDestroy{kind}"), device, handle, None)
                return handle

            slot = {"descriptorType": storage, "descriptorCount": 1}
            slots = [
                vk.VkDescriptorSetLayoutBinding(binding=i, stageFlags=compute, **slot) for i in range(len(buffers))
            ]
            set_layout = create("DescriptorSetLayout", pBindings=slots)
            sizes = [vk.VkDescriptorPoolSize(type=storage, descriptorCount=len(buffers))]
            pool = create("DescriptorPool", maxSets=1, pPoolSizes=sizes)
            wanted = vk.VkDescriptorSetAllocateInfo(descriptorPool=pool, pSetLayouts=[set_layout])
            descriptors = vk.vkAllocateDescriptorSets(device, wanted)[0]
            mapped = []
            for i, array in enumerate(buffers):
                buffer = create("Buffer", size=array.nbytes, usage=vk.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT)
                size = vk.vkGetBufferMemoryRequirements(device, buffer).size
                # All the memory of a driver for the CPU is the host's.
                memory = vk.vkAllocateMemory(device, vk.VkMemoryAllocateInfo(allocationSize=size), None)
                stack.callback(vk.vkFreeMemory, device, memory, None)
                vk.vkBindBufferMemory(device, buffer, memory, 0)
                mapped.append(vk.vkMapMemory(device, memory, 0, array.nbytes, 0))
                mapped[-1][:] = array.tobytes()
                whole = [vk.VkDescriptorBufferInfo(buffer=buffer, range=array.nbytes)]
                write = vk.VkWriteDescriptorSet(dstSet=descriptors, dstBinding=i, pBufferInfo=whole, **slot)
                vk.vkUpdateDescriptorSets(device, 1, [write], 0, None)

            layout = create("PipelineLayout", pSetLayouts=[set_layout])
            module = create("ShaderModule", codeSize=len(binary), pCode=binary)
            stage = vk.VkPipelineShaderStageCreateInfo(stage=compute, module=module, pName=entry_point)
            wanted = vk.VkComputePipelineCreateInfo(stage=stage, layout=layout)
            pipeline = vk.vkCreateComputePipelines(device, None, 1, [wanted], None)[0]
            stack.callback(vk.vkDestroyPipeline, device, pipeline, None)

            wanted = vk.VkCommandBufferAllocateInfo(commandPool=create("CommandPool"), commandBufferCount=1)
            commands, point = vk.vkAllocateCommandBuffers(device, wanted)[0], vk.VK_PIPELINE_BIND_POINT_COMPUTE
            vk.vkBeginCommandBuffer(commands, vk.VkCommandBufferBeginInfo())
            vk.vkCmdBindPipeline(commands, point, pipeline)
            vk.vkCmdBindDescriptorSets(commands, point, layout, 0, 1, [descriptors], 0, None)
            vk.vkCmdDispatch(commands, *(*np.atleast_1d(workgroups).tolist(), 1, 1)[:3])
            vk.vkEndCommandBuffer(commands)
            queue = vk.vkGetDeviceQueue(device, 0, 0)
            vk.vkQueueSubmit(queue, 1, [vk.VkSubmitInfo(pCommandBuffers=[commands])], None)
            vk.vkQueueWaitIdle(queue)
            return [np.frombuffer(m[:], a.dtype).reshape(a.shape) for m, a in zip(mapped, buffers, strict=True)]

    return run
