"""What ops remember of their surroundings stays true through any moves."""

import gc
import random
import weakref

import pytest

from mlir_core import Block, Context, Document, EditError, Region, UnregisteredOp


def new_holder():
    return UnregisteredOp.named("demo.holder").create(result_types=(), regions=[Region([Block()])])


@pytest.mark.parametrize("seed", range(5))
def test_documents_and_containment_follow_random_moves(seed):
    context, chance = Context(allow_unregistered=True), random.Random(seed)
    ops = [new_holder() for _ in range(12)]
    blocks = [op.regions[0].entry for op in ops]
    documents = {op: Document(context) for op in ops}
    for op in ops:
        op.document = documents[op]
    for _ in range(400):
        op, block, step = chance.choice(ops), chance.choice(blocks), chance.random()
        if step < 0.15:
            documents[op] = op.document
            op.detach()
            continue
        moves_op = step < 0.8
        target = block.parent_op if moves_op else op
        around = [target, *target.ancestors()]
        move = (lambda: block.append(op)) if moves_op else (lambda: op.regions[0].append(block))  # noqa: B023
        if op in around if moves_op else any(each.block is block for each in around):
            with pytest.raises(EditError, match="into itself"):
                move()
        else:
            move()
        for each in chance.sample(ops, 4):
            around = [each, *each.ancestors()]
            assert each.document is documents[around[-1]]
            assert op.contains(each) == (op in around)


def test_a_detached_op_does_not_keep_its_module_alive():
    module = Context().parse("func.func @f() { return }")
    function, last = list(module.walk())[1:]
    assert last.document is module.document
    function.detach()
    module = weakref.ref(module)
    gc.collect()
    assert module() is None


def test_another_module_that_uses_a_value_is_not_taken_for_abandoned():
    context = Context(allow_unregistered=True)
    first, second = context.parse('%0 = arith.constant 1 : i32\n"demo.use"(%0) : (i32) -> ()'), context.parse("")
    _, constant, user = first.walk()
    second.regions[0].entry.append(user)
    assert constant.is_needed
    constant.erase_abandoned_users()
    assert not second.is_erased
