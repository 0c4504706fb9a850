"""Read a function, turn its multiplications by a power of two into shifts, and print it."""

from pathlib import Path

from mlir_builtin import IntegerAttr
from mlir_core import Context, OpResult, Rewriter, Rewritten
from mlir_dialects import arith
from mlir_transforms import apply_patterns


def use_shift(multiply: arith.MulIOp, rewriter: Rewriter) -> Rewritten:
    match multiply:
        case arith.MulIOp(x, OpResult(arith.ConstantOp(IntegerAttr(value=n)))) if n > 0 and n.bit_count() == 1:
            return arith.ShLIOp(x, arith.ConstantOp(n.bit_length() - 1, result=x.type))
    return None


module = Context().load(Path(__file__).with_name("scale.mlir"))
apply_patterns(module, [use_shift])
module.verify()
print(module)
