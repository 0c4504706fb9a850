"""Compiling kernels, and running them on the driver itself.

wgpu, behind `run_on_vulkan`, translates a binary first, and refuses 8-bit integers and other parts of SPIR-V.
"""

import subprocess
from contextlib import ExitStack

import numpy as np
import pytest

from mlir_core import Context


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
