"""The traits about shapes and element types."""

import pytest

import mlir_builtin as b
from mlir_core import Block, Context, Dialect, MLIRError, Operand, Operation, Result


def build(trait, types):
    @Dialect("demo").op("pair")
    class PairOp(Operation):
        lhs = Operand()
        rhs = Operand()
        result = Result()
        traits = (trait,)

    *operands, result = map(Context().parse_type, types.split())
    block = Block(operands)
    return block.append(PairOp(*block.arguments, result=result))


@pytest.mark.parametrize(
    ("trait", "valid", "invalid"),
    [
        (b.Elementwise, "i1 tensor<2xi1> tensor<?xi8>", "i1 i1 tensor<2xi1>"),
        (b.Elementwise, "i1 i1 i8", "vector<2xi1> i1 tensor<2xi1>"),
        (b.SameOperandsShape, "i1 i8 tensor<i1>", "i1 tensor<i1> i1"),
        (b.SameOperandsAndResultShape, "i1 i8 f32", "i1 i8 tensor<i1>"),
        (b.SameOperandsElementType, "i1 tensor<i1> i8", "i1 tensor<i8> i1"),
        (b.SameOperandsAndResultElementType, "i1 tensor<i1> i1", "i1 tensor<i1> i8"),
        (b.SameOperandsAndResultRank, "tensor<2xi1> tensor<*xi1> tensor<3xi1>", "tensor<2xi1> i1 tensor<i1>"),
        (b.AllElementTypesMatch("lhs", "result"), "i1 i8 tensor<i1>", "i1 i1 i8"),
        (b.AllShapesMatch("lhs", "result"), "tensor<2xi1> i8 vector<2xi8>", "tensor<2xi1> i1 tensor<?xi1>"),
        (b.AllRanksMatch("lhs", "result"), "tensor<2xi1> i8 tensor<?xi8>", "tensor<2xi1> i1 tensor<i1>"),
    ],
)
def test_trait(trait, valid, invalid):
    build(trait, valid).verify()
    with pytest.raises(MLIRError, match=r"'demo\.pair' op (needs|works)"):
        build(trait, invalid).verify()
