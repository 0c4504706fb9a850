"""How the runner evaluates launches. Threads run one after another, so ops by which they meet have no evaluator."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from mlir_core.interfaces import Trap
from mlir_dialects import gpu
from mlir_dialects.common.running import index_points
from mlir_runner import Evaluators, Machine, Unsupported, signed_index

EVALUATORS = Evaluators()
Run = Callable[..., Any]


class _Thread(NamedTuple):
    """The x, y and z of each, in the order in which the body of a launch takes them."""

    block_id: Sequence[int]
    thread_id: Sequence[int]
    grid_dim: Sequence[int]
    block_dim: Sequence[int]

    @property
    def global_id(self) -> Sequence[int]:
        axes = zip(self.block_id, self.block_dim, self.thread_id, strict=True)
        return [block * size + thread for block, size, thread in axes]


_RUNNING: WeakKeyDictionary[Machine, _Thread | None] = WeakKeyDictionary()


def _grid_runner(op: gpu.LaunchOp | gpu.LaunchFuncOp, kernel: gpu.LaunchOp | gpu.FuncOp, machine: Machine) -> Run:
    """A function of the six sizes and of `body(thread, *attributions)`, which gives the op's results."""
    if op.cluster_size_x is not None:
        raise Unsupported("has clusters, which cannot be evaluated")
    attributions: Sequence[Any] = kernel.body.arguments[kernel.first_attribution :]
    if not all(buffer.type.has_static_shape for buffer in attributions):
        raise Unsupported("has a workgroup or private buffer of unknown size")

    def allocate(buffers: Sequence[Any]) -> list[Any]:
        return [machine.allocate_like(buffer.type, buffer.type.shape, "stack") for buffer in buffers]

    @machine.scoped
    def run_block(block: Sequence[int], grid: Sequence[int], size: Sequence[int], body: Run) -> None:
        shared = allocate(kernel.workgroup_attributions)
        for position in index_points([0] * 3, size[::-1], [1] * 3):
            thread = _RUNNING[machine] = _Thread(block, position[::-1], grid, size)
            body(thread, *shared, *allocate(kernel.private_attributions))

    def run(sizes: Sequence[int], body: Run) -> Any:
        if min(map(signed_index, sizes)) <= 0:
            raise Trap("has a size that is not positive")
        outer = _RUNNING.get(machine)
        try:
            for block in index_points([0] * 3, sizes[2::-1], [1] * 3):
                run_block(block[::-1], sizes[:3], sizes[3:], body)
        finally:
            _RUNNING[machine] = outer
        return [object() for _ in op.results]

    return run


@EVALUATORS.of(gpu.LaunchOp)
def _launch(op: gpu.LaunchOp, machine: Machine) -> Run:
    run = _grid_runner(op, op, machine)

    def launch(tokens: object, *fields: Any) -> Any:
        body = fields[-1]
        return run(fields[:6], lambda thread, *buffers: body(*(n for axes in thread for n in axes), *buffers))

    return launch


@EVALUATORS.of(gpu.LaunchFuncOp, takes_poison=["kernel_operands"])
def _launch_func(op: gpu.LaunchFuncOp, machine: Machine) -> Run:
    if not isinstance(kernel := machine.symbol(op, op.kernel), gpu.FuncOp):
        raise Unsupported(f"launches {op.kernel}, which is not a 'gpu.func'")
    run, call = _grid_runner(op, kernel, machine), machine.function(kernel)

    def launch(tokens: object, *fields: Any) -> Any:
        arguments = fields[-2]
        return run(fields[:6], lambda thread, *buffers: call(*arguments, *buffers))

    return launch


@EVALUATORS.of(gpu.WaitOp)
def _wait(op: gpu.WaitOp, machine: Machine) -> Run:
    return lambda tokens: [object() for _ in op.results]


@EVALUATORS.of(gpu.BlockIdOp, gpu.ThreadIdOp, gpu.GridDimOp, gpu.BlockDimOp, gpu.GlobalIdOp)
def _position(op: Any, machine: Machine) -> Run:
    field, axis = op.name.removeprefix("gpu."), op.dimension.value.value

    def position() -> Any:
        if (thread := _RUNNING.get(machine)) is None:
            raise Unsupported("runs outside a launch")
        return getattr(thread, field)[axis]

    return position
