from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_builtin import i32
from mlir_core import Block, Dominance, MLIRError, Region


def reachable(entry, avoiding=None):
    seen, pending = set(), [entry]
    while pending:
        if (block := pending.pop()) is not avoiding and block not in seen:
            seen.add(block)
            pending += block.successors
    return seen


def is_valid(op):
    try:
        op.verify()
    except MLIRError:
        return False
    return True


@settings(max_examples=300)
@given(st.randoms(use_true_random=True))
def test_dominance_and_the_verifier_follow_the_definition(make, random):
    blocks = [Block([i32]) for _ in range(random.randint(2, 14))]
    for block in blocks:
        block.append(make((), (), successors=random.choices(blocks[1:], k=random.randint(1, 3))))
    root, dominance, live = make((), (), regions=[Region(blocks)]), Dominance(), reachable(blocks[0])
    for a, b in product(blocks, blocks):
        assert dominance.dominates(a, b) == (b not in reachable(blocks[0], avoiding=a))
    for block in blocks:
        assert dominance.is_reachable(block) == (block in live)
        above = {a for a in live if a is not block and block in live and dominance.dominates(a, block)}
        nearest = [a for a in above if all(dominance.dominates(other, a) for other in above)]
        assert [dominance.immediate_dominator(block)] == (nearest or [None])
    a, b = random.choices(blocks, k=2)
    b.last_op.set_operands(a.arguments)
    assert is_valid(root) == dominance.dominates(a, b)


def test_ops_and_values_across_regions(looping):
    ops = {op.name: op for op in looping.walk()}
    add, test, call = ops["arith.addi"], ops["demo.test"], ops["func.call"]
    dominance = Dominance()
    assert dominance.dominates(add, call) and dominance.dominates(test, call) and dominance.dominates(add.block, add)
    assert not dominance.dominates(call, ops["cf.cond_br"]) and not dominance.dominates(add, add.block)
    assert dominance.is_visible(add.result, ops["func.return"])
    assert not dominance.is_visible(test.result, call) and not dominance.is_visible(add.result, add)
    assert dominance.is_visible(call.result, call), "the single block of an unregistered op is a graph region"


def test_a_long_chain_of_blocks_with_back_edges(make):
    blocks = [Block([i32]) for _ in range(30_000)]
    for block, following in pairwise(blocks):
        block.append(make(blocks[0].arguments, (), successors=[following, blocks[1]]))
    blocks[-1].append(make(blocks[-2].arguments, ()))
    root = make((), (), regions=[Region(blocks)])
    assert is_valid(root)
    blocks[-2].last_op.set_operands(blocks[-1].arguments)
    assert not is_valid(root)
