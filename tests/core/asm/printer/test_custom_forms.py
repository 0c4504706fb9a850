"""An op prints in custom form only if that says all of it, whoever wrote the form."""

import pytest

from mlir_builtin import I64Attr, StringAttr, i32
from mlir_core import (
    Attribute,
    Body,
    Context,
    Dialect,
    MLIRError,
    NoTerminator,
    Operation,
    OptionalOperand,
    OptionalProperty,
    SingleBlock,
    Terminator,
    VariadicSuccessor,
    hookimpl,
)

toy = Dialect("toy")


@toy.op("forgetful")
class ForgetfulOp(Operation):
    size = OptionalProperty(I64Attr)
    input = OptionalOperand(i32)

    @classmethod
    def parse(cls, parser):
        return cls(attributes={"tag": StringAttr(parser.parse_string())} if parser.accept("tag") else {})

    def print(self, printer):
        if "tag" in self.attributes:
            printer.write(" tag ", self.attributes["tag"])


@toy.op("scope")
class ScopeOp(Operation):
    body = Body()
    traits = (NoTerminator,)

    @classmethod
    def parse(cls, parser):
        return cls(parser.parse_region())

    def print(self, printer):
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False)


@toy.op("range")
class RangeOp(Operation):
    low = OptionalProperty(I64Attr)
    high = OptionalProperty(I64Attr)
    syntax = "(`from` $low^ `to` $high)? attr-dict"


@toy.op("show")
class ShowOp(Operation):
    input = OptionalOperand(i32)
    syntax = "attr-dict $input"


@toy.op("note")
class NoteOp(Operation):
    text = OptionalProperty(Attribute)
    syntax = "attr-dict ($text^)?"


@toy.op("leave")
class LeaveOp(Operation):
    targets = VariadicSuccessor()
    traits = (Terminator,)
    syntax = "attr-dict $targets"


@toy.op("box")
class BoxOp(Operation):
    body = Body()
    traits = (NoTerminator, SingleBlock)
    syntax = "$body attr-dict"


@toy.op("crate")
class CrateOp(Operation):
    body = Body()
    traits = (NoTerminator,)
    syntax = "$body attr-dict"


class Plugin:
    @hookimpl
    def register_dialects(self, register):
        register("toy", toy)


context = Context(plugins=[Plugin()], allow_unregistered=True)


def printed(body, **options):
    """The text of a function with `body`, having checked that it reads back to the same IR."""
    module = context.parse(f"func.func @f(%x: i32, %n: index, %c: i1) {{\n{body}\nreturn\n}}")
    text = module.to_text(**options)
    assert context.parse(text).to_text(generic=True) == module.to_text(generic=True)
    return text


@pytest.mark.parametrize(
    "body",
    [
        '"toy.forgetful"() {note} : () -> ()',
        '"toy.forgetful"() <{size = 3}> : () -> ()',
        '"toy.forgetful"(%x) : (i32) -> ()',
        '"toy.scope"() ({ ^bb0(%a: i32): "t.op"() : () -> () }) : () -> ()',
        '"toy.scope"() ({ ^bb0: }) : () -> ()',
        '"toy.range"() <{high = 3}> : () -> ()',
        '"toy.show"() : () -> ()\n%0 = arith.constant 1 : i32',
        '"toy.box"() ({}) : () -> ()',
    ],
)
def test_an_op_that_its_form_would_change_is_generic(body):
    assert body.partition("(")[0] in printed(body)


@pytest.mark.parametrize(
    "body",
    [
        "toy.forgetful",
        'toy.forgetful tag "a"',
        'toy.scope { "t.op"() ({ "t.op"() : () -> () }) : () -> () }',
        "toy.range from 1 to 2 {note = distinct[0]<1>, data = dense_resource<blob> : tensor<1xi8>}",
        "toy.show",
        "toy.show %x\n%0 = arith.constant 1 : i32",
        "toy.box {}",
        "toy.crate {}",
        "toy.crate { ^bb0: }",
    ],
)
def test_any_other_op_keeps_its_form(body):
    assert '"toy.' not in printed(body)


def test_the_ops_in_a_function_in_generic_form_keep_their_prefix():
    text = (
        '"func.func"() <{sym_name = "f", function_type = (i1) -> (), arg_attrs = [{}]}> ({ ^bb0(%a: i1): func.return })'
    )
    module = context.parse(text + " : () -> ()")
    assert "func.return" in str(module)
    assert context.parse(str(module)).is_equivalent(module)


@pytest.mark.parametrize(
    "body",
    [
        "scf.if %c { scf.yield {my.note} }",
        "affine.for %i = 0 to 3 { affine.yield {my.note} }",
        "scf.forall (%i) in (4) { scf.forall.in_parallel {} {my.note} }",
        'scf.parallel (%i) = (%n) to (%n) step (%n) { "scf.reduce"() {my.note} : () -> () }',
    ],
)
def test_a_terminator_with_an_attribute_is_shown(body):
    assert "my.note" in printed(body)


@pytest.mark.parametrize(("location", "is_shown"), [('loc("end")', True), ('loc("a.py":3:1)', True), ("", False)])
def test_a_terminator_with_a_location_is_shown_with_locations(location, is_shown):
    body = f'scf.if %c {{ scf.yield {location} }} loc("a.py":1:1)'
    assert ("scf.yield" in printed(body, debug_info=True)) is is_shown
    assert "scf.yield" not in printed(body)


def test_operands_that_a_short_form_has_no_place_for_are_kept():
    printed("%0 = arith.constant 0 : index\nscf.forall (%i) = (%0) to (4) step (1) {}")
    load = '"affine.load"(%m, %n) <{map = affine_map<(d0) -> (0)>}> : (memref<4xi32>, index) -> i32'
    printed(f"%m = memref.alloc() : memref<4xi32>\n%0 = {load}")


@pytest.mark.parametrize("op", ['"toy.range"() <{low = 1}> {low = 2} : () -> ()', "toy.range from 1 to 3 {low = 2}"])
def test_two_values_for_one_property_are_refused(op):
    with pytest.raises(MLIRError, match="two values for 'low'"):
        context.parse(op)


def test_a_form_does_not_take_the_location_for_its_own_attribute():
    assert '"toy.note"()' in printed('"toy.note"() : () -> ()\n%0 = arith.constant 0 : i1', debug_info=True)


def test_a_form_does_not_take_the_next_label_for_its_own_successor():
    assert '"toy.leave"()' in printed('"toy.leave"() : () -> ()\n^next:')
