"""Conversions of one type to several, and to none: tuples become their elements."""

import pytest

from mlir_builtin import TupleType, UnrealizedConversionCastOp
from mlir_core import Context, MLIRError, Operation, Pattern, PatternSet
from mlir_transforms import ConversionTarget, TypeConverter, convert, convert_types

TUPLES = "!pair = tuple<i32, tuple<f32>>\n!unit = tuple<>\n"


def parse(text):
    return Context(allow_unregistered=True).parse(TUPLES + text)


@pytest.fixture
def converter():
    converter = TypeConverter()

    @converter.add
    def elements(type: TupleType):
        return converter.convert_all(type.types)

    return converter


def lower_tuples(op, rewriter):
    if op.name == "demo.pack":
        return rewriter.converted_all(op.operands)
    return rewriter.expanded(op.operands[0])[0] if op.name == "demo.first" else None


def lowered(text, converter, **options):
    module, target = parse(text), ConversionTarget()
    target.allow("func", "cf", "scf", "affine", when=converter.is_legal)
    patterns = PatternSet([Pattern(lower_tuples, root=Operation), Pattern(convert_types, root=Operation)])
    convert(module, target, patterns, converter, **options)
    module.verify()
    return str(module)


def test_signatures_calls_and_returns(converter):
    source = """
    func.func private @g(!unit {demo.u}, !pair {demo.p}, i1) -> (!unit {demo.r})
    func.func @f(%u: !unit, %p: !pair, %c: i1) -> (!pair, !unit) {
      %v = call @g(%u, %p, %c) {arg_attrs = [{}, {demo.p}, {}]} : (!unit, !pair, i1) -> !unit
      %r:2 = call @f(%v, %p, %c) : (!unit, !pair, i1) -> (!pair, !unit)
      return %r#0, %r#1 : !pair, !unit
    }"""
    expected = """
    func.func private @g(i32 {demo.p}, f32 {demo.p}, i1)
    func.func @f(%a: i32, %b: f32, %c: i1) -> (i32, f32) {
      call @g(%a, %b, %c) {arg_attrs = [{demo.p}, {demo.p}, {}]} : (i32, f32, i1) -> ()
      %r:2 = call @f(%a, %b, %c) : (i32, f32, i1) -> (i32, f32)
      return %r#0, %r#1 : i32, f32
    }"""
    assert lowered(source, converter) == str(parse(expected))


def test_branches_whose_values_come_later_in_the_text(converter):
    source = """func.func @f(%p: !pair, %u: !unit, %c: i1, %i: i32) -> i32 {
      cf.br ^make
    ^use:
      cf.cond_br %c, ^switch(%u, %q : !unit, !pair), ^exit(%p : !pair)
    ^make:
      %x = arith.sitofp %i : i32 to f32
      %inner = "demo.pack"(%x) : (f32) -> tuple<f32>
      %q = "demo.pack"(%i, %inner) : (i32, tuple<f32>) -> !pair
      cf.br ^use
    ^switch(%v: !unit, %s: !pair):
      cf.switch %i : i32, [default: ^exit(%s : !pair), 1: ^switch(%v, %p : !unit, !pair), 2: ^exit(%q : !pair)]
    ^exit(%r: !pair):
      %first = "demo.first"(%r) : (!pair) -> i32
      return %first : i32
    }"""
    expected = """func.func @f(%a: i32, %b: f32, %c: i1, %i: i32) -> i32 {
      cf.br ^make
    ^use:
      cf.cond_br %c, ^switch(%i, %x : i32, f32), ^exit(%a, %b : i32, f32)
    ^make:
      %x = arith.sitofp %i : i32 to f32
      cf.br ^use
    ^switch(%s: i32, %t: f32):
      cf.switch %i : i32, [default: ^exit(%s, %t : i32, f32), 1: ^switch(%a, %b : i32, f32),
        2: ^exit(%i, %x : i32, f32)]
    ^exit(%r: i32, %unused: f32):
      return %r : i32
    }"""
    assert lowered(source, converter) == str(parse(expected))


def test_structured_control_flow(converter):
    form = """func.func @f({arguments}, %c: i1, %n: index) -> ({types}) {{
      %for{count} = scf.for %i = %n to %n step %n iter_args({inits}) -> ({types}) {{
        %if{count} = scf.if %c -> ({types}) {{ scf.yield {p} : {types} }} else {{ scf.yield {a} : {types} }}
        scf.yield {if_} : {types}
      }}
      %while{count} = scf.while ({inits}) : ({types}) -> ({types}) {{
        scf.condition(%c) {for_} : {types}
      }} do {{
      ^body({after}):
        scf.yield {a} : {types}
      }}
      %affine{count} = affine.for %i = 0 to %n iter_args({inits}) -> ({types}) {{ affine.yield {while_} : {types} }}
      return {affine_} : {types}
    }}"""

    def program(*types):
        def each(text):
            return ", ".join(text.format(number, type) for number, type in enumerate(types))

        results = {f"{name}_": each(f"%{name}#{{0}}") for name in ("for", "if", "while", "affine")}
        lists = {"arguments": "%p{0}: {1}", "after": "%a{0}: {1}", "inits": "%a{0} = %p{0}", "p": "%p{0}", "a": "%a{0}"}
        parts = {name: each(text) for name, text in lists.items()}
        return form.format(types=each("{1}"), count=f":{len(types)}", **parts, **results)

    assert lowered(program("!unit", "!pair", "i8", "!pair"), converter) == str(
        parse(program("i32", "f32", "i8", "i32", "f32"))
    )


BORDER = """func.func @f(%p: !pair) -> !pair {
  %q = "demo.opaque"(%p) : (!pair) -> !pair
  return %q : !pair
}"""


def test_materializations_join_and_split(converter):
    assert lowered(BORDER, converter).count("unrealized_conversion_cast") == 2
    join, split = map(type, parse('"demo.join"() : () -> ()\n"demo.split"() : () -> ()').body.entry)
    converter.add_materialization(lambda value, type, rewriter: pytest.fail("this is for one value and one type"))
    converter.add_source_materialization(lambda values, type, rewriter: join.create(values, [type]))
    converter.add_target_materialization(lambda value, types, rewriter: split.create([value], types))
    expected = """func.func @f(%a: i32, %b: f32) -> (i32, f32) {
      %p = "demo.join"(%a, %b) : (i32, f32) -> !pair
      %q = "demo.opaque"(%p) : (!pair) -> !pair
      %r:2 = "demo.split"(%q) : (!pair) -> (i32, f32)
      return %r#0, %r#1 : i32, f32
    }"""
    assert lowered(BORDER, converter) == str(parse(expected))


def test_a_forbidden_cast_lists_the_types(converter):
    module, target = parse(BORDER), ConversionTarget(illegal=[UnrealizedConversionCastOp])
    target.allow("func", when=converter.is_legal)
    (function,) = module.body.entry
    argument, before = function.body.arguments[0], str(module)
    with pytest.raises(MLIRError, match=r"'demo.opaque' op needs a value as tuple.* from \(i32, f32\)"):
        convert(module, target, PatternSet([Pattern(convert_types, root=Operation)]), converter)
    assert function.body.arguments == (argument,)
    assert str(module) == before


def test_a_field_of_one_value_takes_no_more(converter):
    module = parse("func.func @f(%c: i1, %p: !pair) { %r = arith.select %c, %p, %p : !pair\nreturn }")
    patterns = PatternSet([Pattern(convert_types, root=Operation)])
    with pytest.raises(MLIRError, match=r"'arith.select' op is illegal"):
        convert(module, ConversionTarget(illegal=["arith"]), patterns, converter)


@pytest.mark.parametrize(
    ("outcome", "message"),
    [
        (lambda op, rewriter: rewriter.converted(op.operands[0]), "becomes 2 types, but one is asked for"),
        (lambda op, rewriter: [], "the results of 'demo.opaque' become 2 values, but are replaced by 0"),
    ],
)
def test_a_wrong_number_of_values_blames_the_pattern(converter, outcome, message):
    pattern = Pattern(outcome, root=Operation)
    with pytest.raises(MLIRError, match=rf":4:8: error: in the pattern <lambda>, .*{message}"):
        convert(parse(BORDER), ConversionTarget(legal=["func"]), PatternSet([pattern]), converter)
