import contextlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlir_builtin import f32, i32, unit
from mlir_core import Block, Builder, EditError, InsertionPoint, Region, UnregisteredOp


def named(root, name):
    return next(op for op in root.walk() if op.name == name)


@pytest.fixture
def row(make):
    block = Block()
    return block, [block.append(make((), [i32])) for _ in range(4)]


def test_moving_keeps_the_order_and_the_count(row):
    block, (a, b, c, d) = row
    assert a.is_before(d)
    a.move_after(d)
    c.move_before(b)
    assert list(block) == [c, b, d, a]
    assert d.is_before(a) and c.is_before(b) and not a.is_before(c)
    assert b.detach().block is None
    assert (len(block), block[1], block[-1]) == (3, d, a)


def test_order_survives_many_insertions_at_one_place(row, make):
    block, (a, b, *_) = row
    for _ in range(200):
        new = block.insert(make((), ()), b)
        assert a.is_before(new) and new.is_before(b)
        a = new


def test_splitting_a_block(row):
    block, (a, b, c, d) = row
    region = Region([block])
    tail = block.split_before(c)
    assert [list(each) for each in region] == [[a, b], [c, d]]
    assert c.block is tail


def test_replacing_some_uses_or_all(row, make):
    _, (a, b, *_) = row
    user = make([a.result, a.result], ())
    a.result.replace_uses(b.result, where=lambda use: use.index == 1)
    assert user.operands == (a.result, b.result)
    a.replace_uses(b.results)
    assert not a.is_used and b.result.users == [user] and len(b.result.uses) == 2


def test_redirecting_branches(make):
    source, old, new = Block(), Block(), Block()
    branch = source.append(make((), (), successors=[old, old]))
    old.replace_uses(new)
    assert branch.successors == (new, new)
    assert (old.predecessors, new.predecessors) == ([], [source, source])


def test_block_arguments_are_renumbered():
    block = Block([i32, i32])
    added = block.add_argument(f32, index=1)
    block.erase_arguments([0])
    assert block.argument_types == (f32, i32) and added.index == 0


REFUSED = {
    "erase a used op": lambda m: named(m, "arith.addi").erase(),
    "erase a branch target": lambda m: named(m, "func.return").block.erase(),
    "erase a used argument": lambda m: named(m, "arith.addi").block.erase_arguments([0]),
    "move an op into itself": lambda m: named(m, "demo.test").move_before(named(m, "demo.yield")),
    "move a block into itself": lambda m: named(m, "demo.test").regions[0].append(named(m, "demo.test").block),
    "move a region into itself": lambda m: named(m, "demo.test").regions[0].take_blocks(m.regions[0]),
    "insert before a stranger": lambda m: m.regions[0].entry.insert(named(m, "arith.addi"), named(m, "demo.yield")),
    "set a type as an operand": lambda m: named(m, "arith.addi").set_operands([named(m, "func.call").result, i32]),
    "set an op as a successor": lambda m: named(m, "cf.br").set_successor(0, m),
    "replace by too few values": lambda m: named(m, "arith.addi").replace_uses([]),
    "set a number as an attribute": lambda m: named(m, "arith.addi").attributes.update(x=1),
    "set an unknown property": lambda m: named(m, "arith.addi").properties.update(x=unit),
    "steal a region": lambda m: UnregisteredOp.named("demo.x").create(
        named(m, "func.call").results, (), regions=m.regions
    ),
    "build with a bad type": lambda m: UnregisteredOp.named("demo.x").create(named(m, "func.call").results, ["i32"]),
}


@pytest.mark.parametrize("edit", REFUSED.values(), ids=REFUSED)
def test_a_refused_edit_changes_nothing(looping, edit):
    def snapshot():
        return str(looping), [result.uses for op in looping.walk() for result in op.results]

    before = snapshot()
    with pytest.raises(EditError):
        edit(looping)
    assert snapshot() == before


def test_all_that_was_in_an_erased_op_raises(looping, make):
    function, add = named(looping, "func.func"), named(looping, "arith.addi")
    region, block, result, argument = function.regions[0], add.block, add.result, add.operands[0]
    function.erase()
    assert all(item.is_erased for item in (function, add, region, block, result, argument))
    for touch in (
        lambda: function.erase(),
        lambda: add.operands,
        lambda: len(region),
        lambda: block.append(make((), ())),
        lambda: result.type,
        lambda: argument.uses,
        lambda: make([result], ()),
        lambda: looping.regions[0].entry.append(add),
    ):
        with pytest.raises(EditError):
            touch()


@pytest.mark.parametrize(("erased", "visited"), [([1], [0, 1, 2, 3]), ([2], [0, 1, 3]), ([0, 1, 2], [0, 1, 3])])
def test_iterating_while_erasing(row, erased, visited):
    block, ops = row
    seen = []
    for op in block:
        seen.append(ops.index(op))
        if op is ops[1]:
            for index in erased:
                ops[index].erase()
    assert seen == visited


def test_a_walk_skips_what_was_erased_under_it(looping):
    seen = []
    for op in looping.walk():
        seen.append(op.name)
        if op.name == "func.func":
            op.erase()
    assert seen == ["builtin.module", "func.func"]


def test_a_post_order_walk_gives_contents_first(looping):
    names = [op.name for op in looping.walk(post_order=True)]
    assert names[-6:] == ["func.call", "demo.yield", "demo.test", "cf.cond_br", "func.func", "builtin.module"]


def test_a_builder_inserts_in_order_and_returns_from_elsewhere(row, make, context):
    block, (a, b, c, d) = row
    here, there = context.parse_attribute('loc("here")'), context.parse_attribute('loc("there")')
    builder = Builder(InsertionPoint.after(a), here)
    first = builder.insert(make((), ()))
    with builder.at(InsertionPoint.at_start(block), there):
        front = builder.insert(make((), ()))
    second = builder.insert(make((), (), location=there))
    last = Builder(block).insert(make((), ()))
    assert list(block) == [front, a, first, second, b, c, d, last]
    assert [op.location for op in (first, front, second)] == [here, there, there]
    assert builder.append_block(Region(), [i32]).arguments[0].location is here
    with pytest.raises(EditError, match="not in a block"):
        InsertionPoint.before(make((), ()))


@given(st.randoms(use_true_random=True))
def test_random_edits_keep_the_use_lists_true(make, random):
    root = make((), (), regions=[Region([Block([i32]), Block([i32])])])

    def contents():
        ops = list(root.walk())[1:]
        blocks = [block for op in (root, *ops) for region in op.regions for block in region]
        return ops, blocks, [v for op in ops for v in op.results] + [v for b in blocks for v in b.arguments]

    def edit(ops, blocks, values):
        block, value, several = random.choice(blocks), random.choice(values), random.choices(values, k=3)
        regions = [Region([Block([i32])])] * random.randrange(2)
        new = block.append(make(several, [i32], successors=random.choices(blocks, k=2), regions=regions))
        op = random.choice([*ops, new])
        random.choice(
            [
                op.erase,
                lambda: op.set_operands(several[: random.randint(1, 3)]),
                lambda: op.set_operand(0, value),
                lambda: op.set_successor(0, block),
                lambda: op.result.replace_uses(value),
                lambda: op.move_before(new),
                lambda: block.append(op.clone()),
                lambda: block.replace_uses(blocks[0]),
                lambda: block.split_before(new),
                lambda: [region.clear() for region in op.regions],
            ]
        )()

    for _ in range(20):
        with contextlib.suppress(EditError):
            edit(*contents())
        ops, blocks, values = contents()
        operands = Counter((value, op, i) for op in ops for i, value in enumerate(op.operands))
        assert Counter((value, use.op, use.index) for value in values for use in value.uses) == operands
        branches = Counter((block, op, i) for op in ops for i, block in enumerate(op.successors))
        assert Counter((block, *branch) for block in blocks for branch in block.incoming) == branches
        assert sum(map(len, blocks)) == len(ops)


def test_walk_takes_an_op_name(looping):
    assert [op.name for op in looping.walk("cf.br")] == ["cf.br"] * 2
    assert [op.name for op in looping.walk("demo.test", post_order=True)] == ["demo.test"]
    assert not list(looping.walk("cf"))
