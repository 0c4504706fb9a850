import pytest

from mlir_builtin import f32, i32
from mlir_core import Block, MLIRError
from mlir_dialects import arith


def test_it_builds_what_create_builds():
    x, y = Block([i32, i32]).arguments
    made = arith.CmpIOp(lhs=x, rhs=x, predicate=2).create_like([y, x])
    assert y.users == [made]
    assert made.is_equivalent(arith.CmpIOp(lhs=y, rhs=x, predicate=2))


def test_other_operand_types_are_verified_anew():
    block = Block([i32, f32])
    x, y = block.arguments
    model = block.append(arith.AddIOp(x, x))
    model.verify()
    with pytest.raises(MLIRError, match=r"arith\.addi"):
        block.append(model.create_like([y, y])).verify()
