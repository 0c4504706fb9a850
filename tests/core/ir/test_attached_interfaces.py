"""An interface that a plugin attaches counts wherever an inherited one does."""

import pytest

from mlir_builtin import IntegerType, i32
from mlir_core import (
    Context,
    Dialect,
    Interface,
    MLIRError,
    Model,
    Operand,
    Operation,
    Pattern,
    PluginError,
    hookimpl,
)
from mlir_dialects import arith, func
from mlir_transforms import apply_patterns

TEXT = "func.func @f(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32 %1 = arith.muli %0, %x : i32 return %1 : i32 }"


class Cost(Interface):
    __slots__ = ()

    def cycles(self):
        raise NotImplementedError


class Cheap(Model, Cost):
    def cycles(self):
        return 1


class Dear(Model, Cost):
    def cycles(self):
        return 9


toy = Dialect("toy")


@toy.op("spend")
class SpendOp(Operation):
    amount = Operand(Cost)


@toy.op("splurge")
class SplurgeOp(SpendOp):
    pass


def attaching(*pairs):
    class Plugin:
        @hookimpl
        def register_dialects(self, register):
            register("toy", toy)

        @hookimpl
        def register_interfaces(self, register):
            for pair in pairs:
                register(*pair)

    return Context(plugins=[Plugin()], allow_unregistered=True)


@pytest.mark.parametrize("post_order", [False, True])
def test_walk_gives_the_op_which_answers_for_its_model(post_order):
    module = attaching(("arith.addi", Cheap), ("func.func", Dear)).parse(TEXT)
    found = {op.name: op.cycles() for op in module.walk(Cost, post_order=post_order)}
    assert found == {"func.func": 9, "arith.addi": 1}
    assert len(list(module.walk(Cost | arith.MulIOp))) == 3
    assert isinstance(next(module.walk(arith.MulIOp)).enclosing(Cost), func.FuncOp)


def test_another_context_is_unaffected():
    assert list(attaching(("arith.addi", Cheap)).parse(TEXT).walk(Cost))
    module = Context().parse(TEXT)
    assert list(module.walk(Cost)) == []
    assert not hasattr(next(module.walk(arith.AddIOp)), "cycles")


def test_patterns_and_the_ops_that_they_build():
    module, seen = attaching(("arith.addi", Cheap), ("arith.subi", Dear)).parse(TEXT), []
    Context()  # The latest context is not the one that counts.

    def look(op, rewriter):
        built = arith.SubIOp(op.lhs, op.rhs)
        seen.append((op.name, Cost.of(built).cycles()))
        built.erase()

    apply_patterns(module, [Pattern(look, Cost)])
    assert set(seen) == {("arith.addi", 9)}


def test_a_subclass_has_the_model_of_its_nearest_base():
    text = '%0 = "other.value"() : () -> i32\n"toy.splurge"(%0) : (i32) -> ()'
    on_types = ("mlir_builtin:IntegerType", Cheap)
    assert [op.cycles() for op in attaching(on_types, ("toy.spend", Cheap)).parse(text).walk(Cost)] == [1]
    both = attaching(on_types, ("toy.spend", Cheap), ("toy.splurge", Dear))
    assert [op.cycles() for op in both.parse(text).walk(Cost)] == [9]


def test_a_constraint_accepts_a_type_with_a_model():
    text = 'func.func @f(%x: {0}) {{ "toy.spend"(%x) : ({0}) -> () return }}'
    context = attaching(("mlir_builtin:IntegerType", Cheap))
    other = Context()
    context.parse(text.format("i32"))
    with pytest.raises(MLIRError, match="must be Cost"):
        context.parse(text.format("f32"))
    with context:
        assert Cost.of(IntegerType(8)).cycles() == 1
        with other:
            assert Cost.of(i32) is None


def test_an_unregistered_op_takes_a_model_by_name():
    module = attaching(("other.op", Dear)).parse('"other.op"() : () -> ()\n"other.else"() : () -> ()')
    assert [op.name for op in module.walk(Cost)] == ["other.op"]


@pytest.mark.parametrize(("second", "message"), [(Dear, "both implement Cost"), (Cost, "pass a Model")])
def test_mistakes(second, message):
    with pytest.raises((PluginError, MLIRError), match=message):
        list(attaching(("arith.addi", Cheap), ("arith.addi", second)).parse(TEXT).walk(Cost))
