"""Takes a copy of a module down to loops on buffers."""

from __future__ import annotations

from typing import Any

from mlir_builtin import TensorType
from mlir_core import Operation, SymbolTable
from mlir_core.interfaces import symbol_name_of
from mlir_dialects.conversions.sizes import assert_sizes_agree
from mlir_llvm import llvm
from mlir_runner import copy_with_entry

SYMBOL_PREFIX = "program."
"""Put before the names of the program, so that none takes the place of a library's function or of an intrinsic."""

# JAX wraps even `where` and `relu` in functions, and fusion stops at a call.
_FROM_STABLEHLO = "inline{default-pipeline=},symbol-dce,stablehlo-legalize-to-linalg"
_ON_TENSORS = (
    "convert-elementwise-to-linalg,linalg-fuse-elementwise-ops,"
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}"
)
# LLVM vectorizes elementwise loops by itself, but keeps no tile of sums in registers.
_TO_LOOPS = "linalg-tile-for-registers,linalg-vectorize{reductions-only},convert-linalg-to-loops"


def needed_part(function: Operation) -> Any:
    """A copy of the function's module, with only the symbols that it leads to, under prefixed names."""
    module: Any = copy_with_entry(function)
    table = SymbolTable(module)
    for op in [*module.body.entry]:
        if (name := symbol_name_of(op)) is not None and not (isinstance(op, llvm.FuncOp) and not op.body):
            table.rename(op, SYMBOL_PREFIX + name)
    return module


def lower_to_loops(module: Any, *, frees: bool) -> None:
    def run(pipeline: str) -> None:
        module.context.run(pipeline, module, verify=False)

    def uses(*dialects: str) -> bool:
        return any(op.name.partition(".")[0] in dialects for op in module.walk())

    if uses("stablehlo", "chlo", "sdy"):
        run(_FROM_STABLEHLO)
    if any(isinstance(type, TensorType) for op in module.walk() for type in types_in(op)):
        run(_ON_TENSORS)
        if not frees:  # Whatever stays allocated is freed when the call ends.
            run("buffer-deallocation-pipeline")
    if uses("bufferization"):
        run("convert-bufferization-to-memref")
    if uses("linalg"):
        assert_sizes_agree(module)
        run(_TO_LOOPS)
    if uses("affine"):
        run("lower-affine")


def types_in(op: Any) -> list[Any]:
    return [*op.result_types, *op.operand_types, *getattr(op, "argument_types", ())]
