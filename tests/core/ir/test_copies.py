"""Cloning, pickling and equivalence."""

import copy
import pickle
from weakref import WeakKeyDictionary

import pytest

from mlir_builtin import ArrayAttr, i32, unit
from mlir_core import Block, EditError, EditListener, Region
from mlir_core.ir import structural_key

COPIERS = {"clone": copy.deepcopy, "pickle": lambda op: pickle.loads(pickle.dumps(op))}
each_copier = pytest.mark.parametrize("duplicate", COPIERS.values(), ids=COPIERS)


class Labels(EditListener):
    def __init__(self):
        self.of = WeakKeyDictionary()

    def cloned(self, copies):
        self.of.update({copies[value]: label for value, label in self.of.items() if value in copies})


def named(root, name):
    return next(op for op in root.walk() if op.name == name)


@each_copier
def test_a_copy_is_the_same_ir_and_shares_none_of_it(looping, duplicate):
    text = str(looping)
    twin = duplicate(looping)
    assert twin.is_equivalent(looping, compare_locations=True)
    named(looping, "func.func").erase()
    twin.verify()
    assert str(twin) == text


@each_copier
def test_resources_come_along(context, duplicate):
    module = context.parse(
        '"demo.op"() {data = dense_resource<blob> : tensor<1xi32>} : () -> ()\n'
        '{-# dialect_resources: {builtin: {blob: "0x0400000007000000"}}, external_resources: {tool: {on: true}} #-}'
    )
    text = str(duplicate(module))
    assert "0x0400000007000000" in text and "on: true" in text


@each_copier
def test_side_tables_follow_the_copy(looping, duplicate):
    labels = looping.document.tables[Labels] = Labels()
    looping.document.listeners.append(labels)
    labels.of[named(looping, "arith.addi").result] = "sum"
    labels.of[looping] = "not in the function"
    twin = duplicate(named(looping, "func.func"))
    table = twin.document.tables[Labels]
    assert table.of[named(twin, "arith.addi").result] == "sum"
    assert twin.document.listeners == [table]


@each_copier
def test_long_chains_and_deep_nests_need_no_stack(make, duplicate):
    block, attribute = Block([i32]), unit
    value = block.arguments[0]
    for _ in range(3000):
        value, attribute = block.append(make([value], [i32])).result, ArrayAttr([attribute])
    op = make((), (), regions=[Region([block])], attributes={"deep": attribute})
    for _ in range(3000):
        (block := Block()).append(op)
        op = make((), (), regions=[Region([block])])
    assert duplicate(op).is_equivalent(op)


def test_a_mapping_replaces_outside_values_and_can_be_used_again(looping):
    test, one = named(looping, "demo.test"), named(looping, "arith.constant").result
    mapping = {test.operands[0]: one}
    first, second = test.clone(mapping), test.clone(mapping)
    assert first.operands == (one,) and first.block is None and first.document is looping.document
    assert named(first, "func.call").operands == named(looping, "arith.addi").results
    assert mapping[test.result] is second.result
    assert named(second, "demo.yield").operands == named(second, "func.call").results


def test_a_bad_mapping_leaves_no_uses_behind(looping):
    test = named(looping, "demo.test")
    with pytest.raises(EditError, match="expected a value"):
        test.clone({named(looping, "arith.addi").result: i32})
    assert test.operands[0].has_one_use


def test_an_op_that_needs_its_surroundings_cannot_be_pickled(looping):
    with pytest.raises(pickle.PicklingError, match="outside the op being pickled"):
        pickle.dumps(named(looping, "arith.addi"))


DIFFERENCES = {
    "operand order": lambda m: (add := named(m, "arith.addi")).set_operands(add.operands[::-1]),
    "attribute": lambda m: named(m, "demo.yield").attributes.clear(),
    "property": lambda m: named(m, "func.call").properties.update(callee="other"),
    "type": lambda m: named(m, "demo.test").result.set_type(i32),
    "successor": lambda m: named(m, "cf.br").set_successor(0, named(m, "func.return").block),
    "missing op": lambda m: named(m, "demo.yield").erase(),
    "extra argument": lambda m: named(m, "func.return").block.add_argument(i32),
}


@pytest.mark.parametrize("change", DIFFERENCES.values(), ids=DIFFERENCES)
def test_any_difference_ends_equivalence(looping, change):
    twin = looping.clone()
    change(twin)
    assert not twin.is_equivalent(looping) and not looping.is_equivalent(twin)


def test_locations_count_only_on_request(looping, context):
    twin = looping.clone()
    named(twin, "arith.addi").operands[0].location = context.parse_attribute("loc(unknown)")
    assert twin.is_equivalent(looping) and not twin.is_equivalent(looping, compare_locations=True)


def test_outside_values_must_be_identical(make):
    x, y = Block([i32, i32]).arguments
    assert make([x], ()).is_equivalent(make([x], ()))
    assert not make([x], ()).is_equivalent(make([y], ()))


def test_the_structural_key_can_leave_out_operand_order_and_outside_values(context):
    function = context.parse("""
        func.func @f(%a: i32, %b: i32) {
          return
        ^one(%x: i32):
          %0 = arith.addi %x, %a : i32
          return
        ^swapped(%y: i32):
          %1 = arith.addi %a, %y : i32
          return
        ^other(%z: i32):
          %2 = arith.addi %z, %b : i32
          return
        }""")
    _, *blocks = named(function, "func.func").regions[0]

    def like_the_first(**options):
        return [structural_key(block, **options) == structural_key(blocks[0], **options) for block in blocks]

    assert like_the_first() == [True, False, False]
    assert like_the_first(commutes=lambda op: True) == [True, True, False]
    assert like_the_first(outside_values=False) == [True, False, True]


def test_a_deep_copy_maps_what_is_copied_along_with_it(looping):
    add = next(looping.walk("arith.addi"))
    module, *parts = copy.deepcopy([looping, add, add.result, add.block, add.block.region])
    twin = next(module.walk("arith.addi"))
    assert twin is not add and parts == [twin, twin.result, twin.block, twin.block.region]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickle.dumps])
def test_a_value_block_or_region_is_not_copied_alone(looping, duplicate):
    add = next(looping.walk("arith.addi"))
    for part in add.result, add.lhs, add.block, add.block.region:
        with pytest.raises(TypeError, match="copy the op around"):
            duplicate(part)


def test_a_side_table_may_refer_to_a_region(looping):
    looping.document.tables[dict] = {looping.regions[0]: "top"}
    for twin in copy.deepcopy(looping), pickle.loads(pickle.dumps(looping)):
        assert twin.document.tables[dict] == {twin.regions[0]: "top"}
