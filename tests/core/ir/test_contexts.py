"""Which context IR has, in a program that made another one later."""

import pickle

import pytest

from mlir_core import Context, Dialect, Operation, hookimpl

toy = Dialect("toy")


@toy.op("nop")
class NopOp(Operation):
    syntax = "attr-dict"


class ToyPlugin:
    @hookimpl
    def register_dialects(self, register):
        register("toy", toy)


@pytest.fixture
def later(looping):
    return Context()


def test_what_is_detached_keeps_its_context(looping, context, later):
    add = next(looping.walk("arith.addi"))
    block = add.block.detach()
    assert block.document is add.document is looping.document
    assert block.context is add.context is context
    assert add.detach().context is context
    other = later.parse("")
    other.regions[0].append(block)
    assert block.context is block[0].context is later


def test_a_new_op_has_the_context_of_its_operand(looping, context, later, make):
    add = next(looping.walk("arith.addi"))
    assert make([add.result], []).context is make([add.lhs], []).context is context
    assert make([], []).context is later
    with context:
        assert make([], []).context is context


def test_a_pickle_keeps_the_plugins_that_were_current_when_it_was_loaded():
    data = pickle.dumps((context := Context(plugins=[ToyPlugin()])).parse("toy.nop"))
    Context()
    without = pickle.loads(data)
    with context:
        loaded = pickle.loads(data)
    Context()
    assert loaded.context.dialect("toy") is toy and without.context.dialect("toy") is None
    assert str(loaded) == "module {\n  toy.nop\n}\n"
    assert context.parse(str(without)).is_equivalent(loaded)
