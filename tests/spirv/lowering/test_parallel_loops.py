"""From `scf.parallel` to launches, to kernels, to Vulkan."""

import numpy as np
import pytest

from mlir_core import Context, MLIRError
from mlir_dialects import gpu, scf
from mlir_runner import ValueChecker, run

TO_KERNELS = "gpu-map-parallel-loops,convert-parallel-loops-to-gpu,gpu-kernel-outlining"


def nest(beside="", inner_bound="%c4"):
    return Context().parse(f"""
    func.func private @code(%i: index, %j: index) -> i32 {{
      %c10 = arith.constant 10 : index
      %tens = arith.muli %i, %c10 : index
      %sum = arith.addi %tens, %j : index
      %code = arith.index_cast %sum : index to i32
      return %code : i32
    }}
    func.func @main(%out: memref<6x4xi32>) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %c4 = arith.constant 4 : index
      %c6 = arith.constant 6 : index
      scf.parallel (%i) = (%c1) to (%c6) step (%c2) {{
        {beside}
        scf.parallel (%j) = (%c0) to ({inner_bound}) step (%c1) {{
          %code = func.call @code(%i, %j) : (index, index) -> i32
          memref.store %code, %out[%i, %j] : memref<6x4xi32>
        }}
      }}
      return
    }}""")


def test_a_nest_runs_on_blocks_and_threads(run_on_vulkan):
    module = nest()
    module.context.run(f"{TO_KERNELS},canonicalize,gpu-to-spirv", module)
    [launch] = module.walk(gpu.LaunchFuncOp)
    assert [size.defining_op.value.value for size in launch.operands[:6]] == [3, 1, 1, 4, 1, 1]
    [found] = run_on_vulkan(module.context.serialize(module, "spirv"), "main_kernel", [np.zeros((6, 4), np.int32)], 3)
    assert found.tolist() == [[(10 * i + j) * (i % 2) for j in range(4)] for i in range(6)]


@pytest.mark.parametrize(
    "options", [{"beside": "%old = memref.load %out[%i, %c0] : memref<6x4xi32>"}, {"inner_bound": "%i"}]
)
def test_an_inner_loop_that_cannot_be_spread_stays_in_its_thread(options):
    module = nest(**options)
    module.context.run(TO_KERNELS, module)
    [kernel] = module.walk(gpu.FuncOp)
    assert list(kernel.known_block_size) == [1, 1, 1]
    assert len(list(kernel.walk(scf.ParallelOp))) == 1


def test_a_processor_that_is_mapped_twice_is_refused():
    module = nest()
    module.context.run("gpu-map-parallel-loops", module)
    outer, inner = module.walk(scf.ParallelOp)
    inner.attributes["mapping"] = outer.attributes["mapping"]
    with pytest.raises(MLIRError, match="block_x is mapped twice"):
        module.context.run("convert-parallel-loops-to-gpu", module)


def test_outlining_keeps_attributions_tokens_and_names():
    module = Context().parse("""
    func.func @f(%n: index, %x: f32) {
      %t = gpu.launch async blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
          threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n)
          workgroup(%shared : memref<8xf32, #gpu.address_space<workgroup>>) {
        cf.br ^next
      ^next:
        memref.store %x, %shared[%k] : memref<8xf32, #gpu.address_space<workgroup>>
        gpu.terminator
      }
      gpu.wait [%t]
      return
    }
    func.func private @f_kernel()""")
    module.context.run("gpu-kernel-outlining", module)
    [launch], [kernel], [size] = (module.walk(cls) for cls in (gpu.LaunchFuncOp, gpu.FuncOp, gpu.BlockDimOp))
    assert launch.kernel.path[0] == kernel.parent_op.symbol_name != "f_kernel"
    assert launch.async_token.is_used and len(kernel.workgroup_attributions) == len(launch.kernel_operands) == 1
    assert size.dimension.value is gpu.Dimension.y


@pytest.mark.parametrize("engine", ["numpy", "vulkan"])
def test_each_step_keeps_the_values(engine, request):
    if engine == "vulkan":
        request.getfixturevalue("vulkan_device")
    module, checker = nest(), ValueChecker()
    module.context.run(TO_KERNELS, module, listeners=[checker])
    assert "@main" not in checker.unchecked
    run(module, "main", found := np.zeros((6, 4), np.int32), engine=engine)
    assert found.tolist() == [[(10 * i + j) * (i % 2) for j in range(4)] for i in range(6)]


VARIABLE = """
memref.global "private" @cells : memref<2xindex> = dense<7>
func.func private @main_kernel(%i: index) -> index {{
  {inside}
  return %i : index
}}
func.func @main() -> memref<2xindex> {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%c1) step (%c1) {{
    %cells = memref.get_global @cells : memref<2xindex>
    %x = func.call @main_kernel(%i) : (index) -> index
    memref.store %x, %cells[%i] : memref<2xindex>
  }}
  %cells = memref.get_global @cells : memref<2xindex>
  return %cells : memref<2xindex>
}}"""


def test_a_kernel_writes_to_the_global_of_the_host():
    module = Context().parse(VARIABLE.format(inside=""))
    module.context.run(TO_KERNELS, module)
    assert run(module)[0].tolist() == [0, 7]
    module = Context().parse(VARIABLE.format(inside="%cells = memref.get_global @cells : memref<2xindex>"))
    with pytest.raises(MLIRError, match="calls a function that uses the variable @cells"):
        module.context.run(TO_KERNELS, module)


def test_llvm_accepts_each_step(mlir_opt):
    module = nest()
    for name in TO_KERNELS.split(","):
        module.context.run(name, module)
        assert "gpu." in mlir_opt(str(module))
