"""What the verifier makes of an op's fields, traits, interfaces and hooks."""

from contextlib import nullcontext

import pytest

from mlir_builtin import IntegerAttr, IntegerType, f32, i1, i32
from mlir_core import (
    AllTypesMatch,
    Body,
    ConditionallySpeculatable,
    Context,
    Dialect,
    Effect,
    EffectKind,
    Effects,
    HasEffects,
    Interface,
    MLIRError,
    Model,
    Operand,
    OperandGroups,
    Operation,
    OptionalOperand,
    Property,
    Pure,
    RecursiveEffects,
    RecursivelySpeculatable,
    Result,
    SameOperandsAndResultType,
    SameTypeOperands,
    SameVariadicOperandSize,
    Trait,
    VariadicOperand,
    effects_of,
    hookimpl,
    is_speculatable,
)

calls = []


class Strict(Dialect):
    def verify_op_attribute(self, op, name, value):
        if name != "t.fine":
            raise op.error(f"cannot carry {name}")


t = Strict("t")


class Logged(Trait):
    def check_signature(self, op):
        calls.append("signature")

    def check(self, op):
        calls.append("trait")

    def check_regions(self, op):
        calls.append("trait regions")


class Basic(Interface):
    __slots__ = ()

    def verify_interface(self):
        calls.append("basic")


class Refined(Basic):
    __slots__ = ()

    def verify_interface(self):
        calls.append("refined")


class Attached(Model, Basic):
    pass


@t.op("logged")
class LoggedOp(Refined, Operation):
    traits = (Logged,)

    def check(self):
        calls.append("op")

    def check_regions(self):
        calls.append("op regions")

    def check_symbol_uses(self, tables):
        calls.append("symbols")


@t.op("plain")
class PlainOp(Operation):
    input = Operand(IntegerType)
    amount = Property(IntegerAttr)
    result = Result()
    flag = Result(derived=(input, lambda type: i1))
    traits = (Pure, AllTypesMatch(input, "amount", result))


@t.op("segments")
class SegmentsOp(Operation):
    first = OptionalOperand()
    groups = OperandGroups(sizes="sizes")


@t.op("halves")
class HalvesOp(Operation):
    sources = VariadicOperand()
    targets = VariadicOperand()
    traits = (SameVariadicOperandSize, SameTypeOperands, Effects(reads=(sources,), writes=(targets,), frees=True))


@t.op("same")
class SameOp(Operation):
    inputs = VariadicOperand()
    result = Result()
    traits = (SameOperandsAndResultType,)


@t.op("scope")
class ScopeOp(Operation):
    body = Body(blocks=1)
    traits = (RecursiveEffects, RecursivelySpeculatable)


@t.op("inferred")
class InferredOp(HasEffects, ConditionallySpeculatable, Operation):
    result = Result()

    def infer_result_types(self):
        return [f32]

    def effects(self):
        return [Effect(EffectKind.ALLOCATE, self.result)]

    def is_speculatable(self):
        return "t.fine" in self.attributes


@t.op("buggy")
class BuggyOp(Operation):
    def check(self):
        return 1 / 0


class Plugin:
    @hookimpl
    def register_dialects(self, register):
        register("t", t)

    @hookimpl
    def register_interfaces(self, register):
        register("t.halves", Attached)


def parse(text, **options):
    calls.clear()
    context = Context(plugins=[Plugin()], allow_unregistered=True)
    return context.parse(f'%i, %f = "d.values"() : () -> (i32, f32)\n{text}', **options)


def segments(outer, inner):
    sizes = f"operandSegmentSizes = array<i32: {outer}>, sizes = array<i32: {inner}>"
    return f'"t.segments"(%i, %i) <{{{sizes}}}> : (i32, i32) -> ()'


PLAIN = '"t.plain"(%i) <{amount = 1 : i32}> : (i32) -> (i32, i1)'
FAULTS = {
    "needs 1 operand, but has 0": '"t.plain"() <{amount = 1 : i32}> : () -> (i32, i1)',
    "needs 2 results, but has 1": PLAIN.replace("(i32, i1)", "i32"),
    "needs the property 'amount'": '"t.plain"(%i) : (i32) -> (i32, i1)',
    "operand #0 ('input') must be IntegerType, but is f32": PLAIN.replace("%i", "%f").replace("(i32)", "(f32)"),
    "to match 'amount': it must be i8, but it is i32": PLAIN.replace("1 : i32", "1 : i8"),
    "'flag' to go with 'input': it must be i1, but it is i8": PLAIN.replace("i1", "i8"),
    "needs 0 regions, but has 1": PLAIN + "\n" + PLAIN.replace("}>", "}> ({})"),
    "needs 1 region, but has 0": '"t.scope"() : () -> ()',
    "needs 1 block in 'body', but has 0": '"t.scope"() ({}) : () -> ()',
    "add up to 1": segments("0, 1", "1"),
    "negative number": segments("-1, 3", "3"),
    "0 to 1 operands for 'first'": segments("2, 0", "0"),
    "1 operand for 'sizes' to divide": segments("1, 1", "1, 1"),
    "cannot share equally": '"t.halves"(%i) : (i32) -> ()',
    "both i32 and f32": '"t.halves"(%i, %f) : (i32, f32) -> ()',
    "must have the result types (f32), but has (i32)": '"t.inferred"() : () -> i32',
    "cannot carry t.odd": '"d.any"() {t.fine, t.odd, u.other} : () -> ()',
    "the plugin 'Plugin' failed here with ZeroDivisionError": '"t.buggy"() : () -> ()',
}


@pytest.mark.parametrize(("message", "text"), FAULTS.items(), ids=FAULTS)
def test_fault(message, text):
    module = parse(text, verify=False)
    with pytest.raises(MLIRError) as caught:
        module.verify()
    assert message in caught.value.diagnostics[0].message
    assert caught.value.op is module.regions[0].entry.last_op


@pytest.mark.parametrize(
    ("operand", "result", "fits"),
    [
        ("tensor<?x2xf32>", "tensor<4x?xf32>", True),
        ("tensor<*xf32>", "tensor<4xf32>", True),
        ("tensor<3xf32>", "tensor<4xf32>", False),
        ("tensor<4xf32>", "tensor<4x1xf32>", False),
        ("tensor<4xi32>", "tensor<4xf32>", False),
        ("tensor<4xf32>", 'tensor<4xf32, "encoded">', False),
        ("f32", "tensor<f32>", False),
    ],
)
def test_same_types_need_only_be_compatible(operand, result, fits):
    with nullcontext() if fits else pytest.raises(MLIRError, match="one type for all its operands and results"):
        parse(f'%x = "d.x"() : () -> {operand}\n"t.same"(%x) : ({operand}) -> {result}')


def test_an_edit_is_seen_by_the_next_verification():
    module = parse(f"{PLAIN}\n{PLAIN}\n{segments('1, 1', '0, 1')}")
    op = list(module.walk(PlainOp))[1]
    op.amount = module.context.parse_attribute("1.0 : f32")
    with pytest.raises(MLIRError, match="property 'amount' must be IntegerAttr"):
        module.verify()
    op.amount = IntegerAttr(2, i32)
    module.verify()
    op.input.set_type(f32)
    with pytest.raises(MLIRError, match="must be IntegerType"):
        module.verify()


def test_hooks_run_in_order_and_a_signature_is_checked_once():
    parse('"t.logged"() : () -> ()\n' * 2)
    each = ["trait", "basic", "refined", "op", "trait regions", "op regions"]
    assert calls == ["signature", *each, *each, "symbols", "symbols"]


def test_an_attached_model_is_verified():
    parse('"t.halves"() : () -> ()')
    assert calls == ["basic"]


def scope_of(*ops):
    return next(parse('"t.scope"() ({\n' + "\n".join(ops) + "\n}) : () -> ()", verify=False).walk(ScopeOp))


def test_effects_add_up_through_regions():
    scope = scope_of(PLAIN, '"t.halves"(%i, %f) : (i32, f32) -> ()', '"t.inferred"() : () -> f32')
    _, copy, allocate = scope.body.entry
    assert effects_of(scope) == [
        (EffectKind.READ, copy.sources[0]),
        (EffectKind.WRITE, copy.targets[0]),
        (EffectKind.FREE, None),
        (EffectKind.ALLOCATE, allocate.result),
    ]
    assert effects_of(scope_of(PLAIN)) == []
    assert effects_of(scope_of(PLAIN, '"d.unknown"() : () -> ()')) is None


def test_speculation_needs_every_op_inside_to_allow_it():
    assert is_speculatable(scope_of(PLAIN, '"t.inferred"() {t.fine} : () -> f32'))
    assert not is_speculatable(scope_of(PLAIN, '"t.inferred"() : () -> f32'))
    assert not is_speculatable(scope_of('"d.unknown"() : () -> ()'))
