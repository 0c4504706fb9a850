import inspect
import pydoc
import re

import numpy as np
import pytest

from mlir_builtin import ComplexType, FunctionType, I64Attr, RankedTensorType, StringAttr, f32, i1, i32, i64, index
from mlir_core import (
    Block,
    Context,
    DeclarationError,
    Dialect,
    EditError,
    Operand,
    Operation,
    OpResult,
    OptionalOperand,
    Property,
    Result,
    Rewriter,
    Value,
    VariadicOperand,
)
from mlir_dialects import arith, func, scf, tensor

demo = Dialect("demo")


@demo.op("pick")
class PickOp(Operation):
    source = Operand()
    indices = VariadicOperand()
    axis = Property(I64Attr)
    mask = OptionalOperand()
    result = Result(same_as=source)


@pytest.fixture
def x():
    return Block([i32]).arguments[0]


def test_the_signature_shows_the_fields():
    assert str(inspect.signature(PickOp)) == (
        "(source: 'Value', indices: 'Iterable[Value]' = (), axis: 'IntegerAttr' = <required>,"
        " mask: 'Value | None' = None, *, result: 'Type' = None, attributes=None, location=None)"
    )
    shown = pydoc.render_doc(arith.AddIOp, renderer=pydoc.plaintext)
    assert re.search(r"AddIOp\([\s|]*lhs: '?Value'?,[\s|]+rhs: '?Value", shown)  # Newer Pythons wrap long signatures.
    assert list(inspect.signature(scf.ForOp).parameters)[:2] == ["lower", "upper"]


@pytest.mark.parametrize(
    ("call", "error", "named"),
    [
        (lambda x: arith.AddIOp(x), TypeError, "AddIOp.*'rhs'"),
        (lambda x: arith.AddIOp(lsh=x, rhs=x), TypeError, "'lsh'"),
        (lambda x: arith.AddIOp(x, "a"), EditError, "'rhs' of AddIOp"),
        (lambda x: arith.AddIOp(x, None), TypeError, "'rhs' of AddIOp"),
        (lambda x: arith.AddIOp(x, func.ReturnOp()), EditError, "'rhs' of AddIOp"),
        (lambda x: arith.ExtSIOp(x), TypeError, "'result'"),
        (lambda x: arith.ExtSIOp(x, result=3), EditError, "'result' of ExtSIOp"),
        (lambda x: arith.ConstantOp(1.5, result=i32), TypeError, "'value' of ConstantOp"),
        (lambda x: arith.ConstantOp(1 << 40, result=i32), ValueError, "'value' of ConstantOp"),
        (lambda x: PickOp(x), TypeError, "'axis' of PickOp"),
        (lambda x: PickOp(x, x, 0), TypeError, "'indices' of PickOp"),
        (lambda x: PickOp(x, [x], StringAttr("a")), TypeError, "'axis' of PickOp"),
        (lambda x: func.FuncOp(FunctionType([], []), "f"), ValueError, "of FuncOp"),
    ],
)
def test_a_wrong_call_names_the_field_and_changes_nothing(x, call, error, named):
    with pytest.raises(error, match=named):
        call(x)
    assert not x.is_used


def test_the_constructor_agrees_with_create(x):
    made = PickOp(x, [x, x], 3, attributes={"note": StringAttr("a")})
    properties = {"axis": 3, "operandSegmentSizes": (1, 2, 0)}
    assert made.is_equivalent(PickOp.create([x] * 3, properties=properties, attributes={"note": StringAttr("a")}))
    assert arith.CmpIOp("eq", x, x).result.type is i1


@pytest.mark.parametrize(
    ("number", "type", "text"),
    [
        (1, i32, "1 : i32"),
        (1, index, "1 : index"),
        (1, f32, "1.000000e+00 : f32"),
        (True, i1, "true"),
        (2, RankedTensorType([2], i32), "dense<2> : tensor<2xi32>"),
    ],
)
def test_a_number_takes_the_type_of_the_result(number, type, text):
    assert str(arith.ConstantOp(number, result=type).value) == text


def test_an_op_stands_for_its_result(x):
    one = arith.ConstantOp(1)
    pick = PickOp(one, [one, x], 0, one)
    assert pick.operands == (one.result, one.result, x, one.result) and pick.result.type is i64
    pick.source, pick.indices, pick.mask = pick.result, [pick], pick
    assert pick.operands == (pick.result,) * 3
    assert tensor.FromElementsOp([one]).elements == (one.result,)
    assert scf.ForOp(one, one, step=one).operands == (one.result,) * 3


def test_a_replacement_brings_the_new_ops_that_it_uses():
    module = Context().parse("%0 = arith.constant 6 : i32\n%1 = arith.addi %0, %0 : i32")
    old = module.body.entry.first_op
    two = arith.ConstantOp(2, result=i32)
    Rewriter(old.block).replace(old, [arith.MulIOp(two, arith.AddIOp(two, arith.ConstantOp(1, result=i32)))])
    module.verify()
    assert [op.name[6:] for op in module.body.entry] == ["constant", "constant", "addi", "muli", "addi"]


def test_match_goes_through_fields_and_results(x):
    match arith.MulIOp(arith.AddIOp(x, x), x):
        case arith.MulIOp(OpResult(arith.SubIOp())):
            found = None
        case arith.MulIOp(OpResult(arith.AddIOp(left, rhs=right), 0)):
            found = left, right
    assert found == (x, x)


def test_a_hand_written_constructor_passes_on_the_fields_of_a_subclass(x):
    class Doubling(Operation):
        inputs = VariadicOperand()

        def __init__(self, input: Value, **fields):
            super().__init__([input, input], **fields)

    class Typed(Doubling):
        result = Result()

    op = Typed(arith.AddIOp(x, x), result=f32)
    assert (op.operand_types, op.result_types) == ((i32, i32), (f32,))


def test_the_names_of_fields_are_never_compiled(x):
    names = ["self", "type", "op", "in", "a): pass\nraise SystemExit #"]
    cls = type("Odd", (Operation,), {name: Operand() for name in names})
    assert cls(**dict.fromkeys(names, x)).operands == (x,) * 5


@pytest.mark.parametrize(
    ("number", "type", "text"),
    [
        (np.int64(3), i32, "3 : i32"),
        (np.float16(0.5), f32, "5.000000e-01 : f32"),
        (1j, RankedTensorType([2], ComplexType(f32)), "dense<(0.000000e+00,1.000000e+00)> : tensor<2xcomplex<f32>>"),
    ],
)
def test_any_kind_of_number_takes_the_type(number, type, text):
    assert str(arith.ConstantOp(number, result=type).value) == text


def test_a_wrong_location_fails_at_once(x):
    with pytest.raises(EditError, match="expected a location"):
        arith.AddIOp(x, x, location="here")
    with pytest.raises(EditError, match="expected a location"):
        arith.AddIOp.create([x, x], location="here")
    assert not x.is_used


def test_a_constructor_by_hand_takes_ops_from_an_iterator(x):
    total = arith.AddIOp(x, x)
    assert scf.ForOp(x, x, x, iter([total])).inits == (total.result,)


def test_a_field_named_definition_is_not_lost_silently():
    with pytest.raises(DeclarationError, match="would hide"):

        class Defines(Operation):
            definition = Operand()
