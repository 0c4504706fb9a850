"""For each broadcasting op, the op that computes the same on operands of one shape."""

from mlir_core import Operation
from mlir_stablehlo import chlo, stablehlo

WITHOUT_BROADCAST: dict[type[Operation], type[Operation]] = {
    getattr(chlo, name): getattr(chlo, plain, None) or getattr(stablehlo, plain.replace("SubOp", "SubtractOp"))
    for name in chlo.__all__
    if (plain := name.removeprefix("Broadcast")) not in (name, "BinaryOp")
}
