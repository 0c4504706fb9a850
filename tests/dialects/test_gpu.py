from pathlib import Path

import numpy as np
import pytest

from mlir_builtin import FunctionType, MemRefType, f32
from mlir_core import Block, Context
from mlir_dialects import gpu
from mlir_runner import CannotRun, UndefinedBehavior, run

EVERY_OP = Path(__file__).with_name("gpu.mlir").read_text()


def parse(text):
    return Context(allow_unregistered=True).parse(text)


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(EVERY_OP, allow_unregistered=True)


def test_the_sample_has_every_op():
    assert {op.name for op in parse(EVERY_OP).walk()} >= {f"gpu.{name}" for name in gpu.gpu.ops}


def test_a_kernel_can_be_built():
    tile = MemRefType([8], f32, None, gpu.AddressSpaceAttr(gpu.AddressSpace.Workgroup))
    kernel = gpu.FuncOp("k", FunctionType([f32], []), kernel=True, workgroup=[tile])
    kernel.body.entry.append(gpu.ThreadIdOp(gpu.Dimension.x))
    kernel.body.entry.append(gpu.ReturnOp())
    module = gpu.ModuleOp("m", body=Block())
    module.body.entry.append(kernel)
    module.verify()
    assert f"gpu.func @k(%arg0: f32) workgroup(%arg1 : {tile}) kernel" in str(module)
    assert not kernel.private_attributions


def test_an_op_gives_a_token_only_if_asked():
    assert gpu.WaitOp().async_token is None
    assert gpu.WaitOp(async_token=gpu.AsyncTokenType()).result_types == (gpu.AsyncTokenType(),)


def test_a_function_without_a_count_of_buffers_has_a_custom_form(mlir_opt):
    text = """gpu.module @m {
      "gpu.func"() <{function_type = (index) -> ()}> ({
      ^entry(%i: index, %own: memref<f32>): gpu.return
      }) {sym_name = "f", gpu.kernel, note} : () -> ()
    }"""
    assert str(Context().parse(text)).strip() == mlir_opt(text).strip()
    assert '"gpu.func"' in str(Context().parse(text.replace("gpu.kernel", "gpu.kernel = 1")))


LAUNCH = """
func.func @main(%m: memref<2x3xindex>, %n: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c2, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %n, %sz = %c1) private(%own : memref<index>) {
    %id = gpu.global_id y
    memref.store %id, %own[] : memref<index>
    BARRIER
    %x = memref.load %own[] : memref<index>
    memref.store %x, %m[%by, %ty] : memref<2x3xindex>
    gpu.terminator
  }
  return
}"""


@pytest.mark.parametrize("passes", [[], "gpu-kernel-outlining"])
def test_the_numpy_engine_runs_a_launch(passes):
    module = Context().parse(LAUNCH.replace("BARRIER", ""))
    module.context.run(passes, module)
    run(module, "main", found := np.zeros((2, 3), np.int64), 3)
    assert found.tolist() == [[0, 1, 2], [3, 4, 5]]
    with pytest.raises(UndefinedBehavior, match="not positive"):
        run(module, "main", found, 0)


def test_the_numpy_engine_refuses_a_barrier():
    with pytest.raises(CannotRun, match=r"gpu\.barrier"):
        run(Context().parse(LAUNCH.replace("BARRIER", "gpu.barrier")), "main", np.zeros((2, 3), np.int64), 3)
