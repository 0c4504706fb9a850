"""Many resources, and constants that many ops share."""

from growth_cases import Step, case
from mlir_builtin import DenseResourceAttr, RankedTensorType, i8
from mlir_core import Blob, Context, Operation, Resource
from mlir_dialects import arith


def _module_with_one_key(context: Context, size: int) -> Operation:
    module = context.parse("")
    for _ in range(size):
        value = DenseResourceAttr(Resource("weights", Blob(b"\1")), RankedTensorType([1], i8))
        module.regions[0].entry.append(arith.ConstantOp(value))
    return module


@case("print {:,} resources with one key", 20_000)
def print_one_key(size: int) -> Step:
    return _module_with_one_key(Context(), size).to_text


@case("write {:,} resources with one key as bytecode", 20_000)
def write_one_key(size: int) -> Step:
    context = Context()
    module = _module_with_one_key(context, size)
    return lambda: context.serialize(module, "bytecode")


@case("read {:,} files with one key, and look for it after each", 10_000)
def read_one_key(size: int) -> Step:
    context = Context()
    text = "%0 = arith.constant dense_resource<weights> : tensor<1xi8>"
    return lambda: [(context.parse(text), "weights" in context.resources) for _ in range(size)]
