"""Read a function, turn its multiplications by a power of two into shifts, and print it."""

from pathlib import Path

from mlir_builtin import IntegerAttr
from mlir_core import Context
from mlir_dialects import arith

module = Context().load(Path(__file__).with_name("scale.mlir"))

for multiply in module.walk(arith.MulIOp):
    factor = multiply.rhs.defining_op
    if not (isinstance(factor, arith.ConstantOp) and isinstance(factor.value, IntegerAttr)):
        continue
    number = factor.value.value
    if number > 0 and number.bit_count() == 1:
        distance = arith.ConstantOp(IntegerAttr(number.bit_length() - 1, factor.value.type))
        shift = arith.ShLIOp(multiply.lhs, distance.result, location=multiply.location)
        distance.move_before(multiply)
        shift.move_before(multiply)
        multiply.replace_uses(shift.results)
        multiply.erase()
        if not factor.is_used:
            factor.erase()

module.verify()
print(module)
