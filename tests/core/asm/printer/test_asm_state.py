"""The prints of the ops in one function share their work, but none of it outlives an edit."""

import gc
import weakref
from unittest import mock

import pytest

from mlir_asmnames import NameTable
from mlir_builtin import i32, i64
from mlir_core import (
    Context,
)
from mlir_core.asm.printer import asm_state
from mlir_dialects import arith

context = Context(allow_unregistered=True)


def function(**options):
    text = "func.func @f(%x: i32) {\n%a = arith.addi %x, %x : i32\n%b = arith.muli %a, %x : i32\nreturn\n}"
    return Context(options=options).parse(text).regions[0].entry[0]


@pytest.mark.parametrize("options", [{}, {"retain-names": True}])
def test_printing_each_op_verifies_and_names_their_function_once(options):
    owner = function(**options)
    # This one is read back, which builds IR.
    owner.body.entry.insert(context.parse("%0 = spirv.Constant 1 : i32").regions[0].entry[0], owner.body.entry[0])
    owner.body.entry[0].attributes["note"] = context.parse_attribute("unit")
    namer = (type(context.core_syntax), "choose_names") if options else (asm_state, "SSANameState")
    with (
        mock.patch.object(asm_state, "is_valid", wraps=asm_state.is_valid) as verified,
        mock.patch.object(*namer, wraps=getattr(*namer)) as named,
    ):
        lines = [str(op) for op in owner.body.entry]
    assert (verified.call_count, named.call_count) == (1, 1)
    assert lines[:-1] == [line.strip() for line in str(owner).splitlines()[1:-2]]


EDITS = {
    "insert": lambda add, mul: add.block.insert(arith.SubIOp(add.lhs, add.rhs), add),
    "detach": lambda add, mul: add.detach(),
    "operand": lambda add, mul: add.set_operand(0, mul.result),
    "operands": lambda add, mul: add.set_operands([add.lhs]),
    "uses": lambda add, mul: add.lhs.replace_uses(mul.result),
    "type": lambda add, mul: add.result.set_type(i64),
    "argument": lambda add, mul: add.block.add_argument(i32),
    "property": lambda add, mul: add.parent_op.properties.pop("function_type"),
    "location": lambda add, mul: setattr(add, "location", context.parse_attribute('loc("sum")')),
    "name": lambda add, mul: NameTable.of(add).__setitem__(add.result, "sum"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_op_prints_anew_after_an_edit(edit):
    def text_after_edit(prints_first):
        add, mul, _ = function().body.entry
        NameTable.of(add)
        before = prints_first and mul.to_text(use_nameloc_as_prefix=True)
        EDITS[edit](add, mul)
        return before, mul.to_text(use_nameloc_as_prefix=True)

    before, after = text_after_edit(prints_first=True)
    assert before != after == text_after_edit(prints_first=False)[1]


def test_printing_an_op_keeps_nothing_alive():
    owner = function()
    str(owner.body.entry[0])
    erased = weakref.ref(owner.body.entry[1])
    owner.body.entry[1].erase()
    gc.collect()
    assert erased() is None
    str(owner.body.entry[0])
    dropped = weakref.ref(owner)
    del owner
    gc.collect()
    assert dropped() is None
