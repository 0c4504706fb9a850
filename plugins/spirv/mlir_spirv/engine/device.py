"""The process's one Vulkan device, through wgpu."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

from numpy.typing import NDArray

from mlir_builtin import f16, f64
from mlir_core import LimitError, Operation
from mlir_runner import Unsupported

_WANTED_FEATURES = {"shader-int64", "shader-int64-atomic-all-ops", "shader-f64", "shader-f16"}
_KINDS = ("DiscreteGPU", "IntegratedGPU")
"""The kinds of adapter that are preferred, best first."""
_ALIGNMENT = 8


def open_device(op: Operation) -> Device:
    """The best device, for `op`, at which a missing one is reported."""
    try:
        return _best_device()
    except ImportError:
        raise op.error("cannot run on Vulkan without the extra 'vulkan': pip install 'mlir-core[vulkan]'") from None
    except LookupError:
        raise op.error("cannot run, as there is no Vulkan device with 64-bit integers; install a driver") from None


@cache
def _best_device() -> Device:
    import wgpu

    adapters = [
        adapter
        for adapter in wgpu.gpu.enumerate_adapters_sync()
        if adapter.info["backend_type"] == "Vulkan" and "shader-int64" in adapter.features
    ]
    adapters.sort(key=lambda adapter: [adapter.info["adapter_type"] != kind for kind in _KINDS])
    return Device(wgpu, adapters[0])


class Device:
    """Buffers and pipelines are wgpu's own objects, which free themselves."""

    def __init__(self, wgpu: Any, adapter: Any) -> None:
        self._wgpu = wgpu
        features = sorted(_WANTED_FEATURES & adapter.features)
        self._device = adapter.request_device_sync(required_features=features)
        self.missing_floats = [type for type in (f16, f64) if f"shader-{type}" not in features]
        limits = self._device.limits
        self.most_workgroups: int = limits["max-compute-workgroups-per-dimension"]
        self.most_buffers: int = limits["max-storage-buffers-per-shader-stage"]
        self._most_bytes: int = min(limits["max-storage-buffer-binding-size"], limits["max-buffer-size"])

    def allocate(self, size: int) -> Any:
        """A buffer of at least `size` bytes, all zero."""
        if size > self._most_bytes:
            raise LimitError(f"needs a buffer of {size} bytes, past the device's limit of {self._most_bytes}")
        usage = self._wgpu.BufferUsage
        padded = max(size + -size % _ALIGNMENT, _ALIGNMENT)
        try:
            return self._device.create_buffer(size=padded, usage=usage.STORAGE | usage.COPY_SRC | usage.COPY_DST)
        except self._wgpu.GPUError:
            raise LimitError(f"needs a buffer of {size} bytes, for which the device has no room") from None

    def write(self, buffer: Any, array: NDArray[Any]) -> None:
        data = array.view("u1")
        if data.size:
            self._device.queue.write_buffer(
                buffer, 0, data if data.size == buffer.size else bytes(data).ljust(buffer.size, b"\0")
            )

    def read(self, buffer: Any) -> Any:
        """The bytes of a buffer, once all kernels have ended."""
        return self._device.queue.read_buffer(buffer)

    def compile(self, binary: bytes, entry_point: str, buffer_count: int) -> Any:
        if buffer_count > self.most_buffers:
            raise Unsupported(f"needs {buffer_count} buffers in one kernel, but the device binds {self.most_buffers}")
        device, wgpu = self._device, self._wgpu
        slot = {"visibility": wgpu.ShaderStage.COMPUTE, "buffer": {"type": wgpu.BufferBindingType.storage}}
        slots = device.create_bind_group_layout(entries=[{"binding": i, **slot} for i in range(buffer_count)])
        try:
            stage = {"module": device.create_shader_module(code=binary), "entry_point": entry_point}
            layout = device.create_pipeline_layout(bind_group_layouts=[slots])
            return device.create_compute_pipeline(layout=layout, compute=stage), slots
        except wgpu.GPUError as refusal:
            raise Unsupported(f"becomes a kernel that the device refuses: {' '.join(str(refusal).split())}") from None

    def dispatch(self, compiled: Any, buffers: Sequence[Any], workgroups: int) -> None:
        device, (pipeline, slots) = self._device, compiled
        bindings = [{"binding": i, "resource": {"buffer": buffer}} for i, buffer in enumerate(buffers)]
        encoder = device.create_command_encoder()
        commands = encoder.begin_compute_pass()
        commands.set_pipeline(pipeline)
        commands.set_bind_group(0, device.create_bind_group(layout=slots, entries=bindings))
        commands.dispatch_workgroups(workgroups)
        commands.end()
        device.queue.submit([encoder.finish()])
