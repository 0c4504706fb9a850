"""Op formats. The expected spacing and elision are those of the code that mlir-tblgen generates."""

import pytest

from mlir_builtin import AnyInteger, Flag, I32Attr, IntegerAttr, IntegerType, SymbolName, i1, i32
from mlir_builtin.formats.ops import op_format
from mlir_core import (
    Body,
    DeclarationError,
    ImplicitTerminator,
    MLIRError,
    NoTerminator,
    Operand,
    OperandGroups,
    Operation,
    OptionalOperand,
    OptionalProperty,
    OptionalResult,
    Parameter,
    Property,
    Result,
    SingleBlock,
    Successor,
    Terminator,
    Type,
    VariadicBody,
    VariadicOperand,
    VariadicResult,
    VariadicSuccessor,
)

HEAD = '"u.holder"() ({\n^bb0(%arg0: i32, %arg1: f32, %arg2: !t.box<3>):\n'


@pytest.fixture
def declare(dialect):
    @dialect.type("box")
    class Box(Type):
        size = Parameter(int)

    def declare(syntax, mnemonic="op", **body):
        return dialect.op(mnemonic)(type("SampleOp", (Operation,), {"syntax": syntax, **body}))

    return declare


@pytest.fixture
def parse(context):
    def parse(text, tail=""):
        return context.parse(f"{HEAD}{text}\n{tail}}}) : () -> ()")

    return parse


@pytest.fixture
def check(context, parse):
    """The op comes out as `expected`, by default as it went in; also by way of the generic form."""

    def check(text, expected=None, tail=""):
        module = parse(text, tail)
        lines = [line.removeprefix("    ") for line in str(module).splitlines()[3:]]
        expected = (expected or text).split("\n")
        assert lines[: len(expected)] == expected
        assert str(context.parse(module.to_text(generic=True))) == str(module)
        return next(op for op in module.walk() if op.name == "t.op")

    return check


@pytest.fixture
def refuse(parse):
    def refuse(text, message):
        with pytest.raises(MLIRError, match=message) as caught:
            parse(text)
        assert caught.value.diagnostics[0].position[1] == 3

    return refuse


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        ("`a` `(` `b` `,` `c` `)` `:` `[` `]`", " a(b, c) : []"),
        ("`=` `(` `)` `->` `<` `*` `>` `{` `x` `}` `?`", " = () -> <*> {x} ?"),
        ("`a` `` `:` `b` ` ` `(` `...` `)`", " a: b (...)"),
        ("`a` `\\n` `b` `\n` `` `c`", " a\n b\nc"),
        ("attr-dict-with-keyword `(` `)`", "()"),
    ],
)
def test_spaces_around_literals(declare, check, syntax, text):
    declare(syntax if "attr-dict" in syntax else syntax + " attr-dict")
    check("t.op" + text)


def test_operands_of_every_shape(declare, check, refuse):
    declare(
        "$a ($o^ `:` type($o))? `[` $v `]` $g attr-dict `:` type($a) `,` type($g) (`and` type($v)^)?",
        a=Operand(),
        o=OptionalOperand(),
        v=VariadicOperand(),
        g=OperandGroups(sizes="group_sizes"),
    )
    op = check("t.op %arg0 %arg1 : f32[%arg0, %arg1] (%arg0), (), (%arg1) : i32, (i32), (), (f32) and i32, f32")
    assert str(op.properties["operandSegmentSizes"]) == "array<i32: 1, 1, 2, 2>"
    assert list(map(len, op.g)) == [1, 0, 1]
    assert check("t.op %arg0[]  : i32, ").o is None
    refuse("t.op %arg0[%arg0] : i32,", "1 operand, but 0 types")


def test_result_segments(declare, check):
    declare("attr-dict (`o` type($o)^)? (`v` type($v)^)?", o=OptionalResult(), v=VariadicResult())
    assert str(check("%0:2 = t.op v i1, i8").properties["resultSegmentSizes"]) == "array<i32: 0, 2>"


def test_whole_lists_show_their_segment_sizes(declare, check):
    declare("operands attr-dict `:` functional-type(operands, results)", a=VariadicOperand(), b=VariadicOperand())
    assert len(check("t.op %arg0, %arg1 {operandSegmentSizes = array<i32: 0, 2>} : (i32, f32) -> ()").b) == 2


def test_whole_lists_take_part_in_inference(declare, check, refuse):
    declare("operands attr-dict `:` type(results)", a=Operand(i32), b=VariadicOperand(same_as="r"), r=Result())
    check("%0 = t.op %arg0, %arg1, %arg1 : f32")
    refuse("%0 = t.op : f32", "has 0 operands")
    refuse("%0 = t.op %arg0 : f32, f32", "has 2 results")


def test_functional_type_of_single_fields(declare, check, refuse):
    declare("$a attr-dict `:` functional-type($a, $r)", a=Operand(), r=OptionalResult())
    check("%0 = t.op %arg0 : (i32) -> f32")
    check("t.op %arg0 : (i32) -> ()")
    refuse("t.op %arg0 : (i32, i32) -> ()", "one type for 'a'")


def test_inference_by_rules(declare, check, refuse):
    declare(
        "$a attr-dict `:` type($a)",
        a=Operand(AnyInteger),
        value=Property(IntegerAttr),
        wide=Result(derived=("a", lambda narrow: IntegerType(narrow.width * 2))),
        like=Result(same_as="value"),
        fixed=Result(i1),
    )
    op = check("%wide, %like, %fixed = t.op %arg0 {value = 1 : i8} : i32", "%0:3 = t.op %arg0 {value = 1 : i8} : i32")
    assert list(map(str, op.result_types)) == ["i64", "i8", "i1"]
    refuse("%0:3 = t.op %arg2 {value = 1} : !t.box<3>", "'a' must be")
    refuse("%0:3 = t.op %arg0 : i32", "needs the property 'value'")


def test_inference_by_hook(declare, check, refuse):
    def infer_result_types(op):
        if op.a.type is not i32:
            raise op.error("cannot widen this")
        return [i1, i1]

    declare("$a attr-dict `:` type($a)", a=Operand(), r=VariadicResult(), infer_result_types=infer_result_types)
    assert check("%0:2 = t.op %arg0 : i32").result_types == (i1, i1)
    refuse("%0:2 = t.op %arg1 : f32", "cannot widen this")


def test_dialect_types_are_stripped_unless_qualified(dialect, declare, check, refuse):
    box = dialect.types["box"]
    declare("$a attr-dict `:` type($a) `->` qualified(type($r))", a=Operand(box), r=Result(box))
    check("%0 = t.op %arg2 : <3> -> !t.box<4>")
    check("%0 = t.op %arg2 : !t.box<3> -> !t.box<4>", "%0 = t.op %arg2 : <3> -> !t.box<4>")
    refuse("%0 = t.op %arg2 : <3> -> i32", "must be Box")


def test_properties_flags_and_defaults(declare, check, refuse):
    declare(
        "($symbol^)? (`fast` $fast^):(`slow`)? (`plain`):(`level` $level^)? attr-dict",
        symbol=OptionalProperty(SymbolName),
        fast=OptionalProperty(Flag),
        level=Property(I32Attr, default=1),
        other_level=Property(I32Attr, default=2, name="otherLevel"),
    )
    assert check("t.op @f fast level 3 {a, otherLevel = 4 : i32, z}").fast
    check("t.op slow level 1 {otherLevel = 2 : i32}", "t.op slow plain")
    check("t.op slow level 3 {fast, level = 3 : i32}", "t.op fast level 3")
    refuse("t.op slow level 3 {level = 5 : i32}", "two values for 'level'")
    refuse("t.op slow plain {otherLevel = 2.0}", "property 'otherLevel' must be")


def test_prop_dict(declare, check, refuse):
    declare("$a prop-dict attr-dict", a=Property(I32Attr), b=Property(I32Attr), c=Property(I32Attr, default=0))
    check("t.op 1 <{b = 2 : i32, c = 0 : i32}> {d}", "t.op 1 <{b = 2 : i32}> {d}")
    refuse("t.op 1 <{a = 1 : i32, b = 2 : i32}>", "no property 'a'")
    refuse("t.op 1", "needs the property 'b'")
    refuse("t.op 1 <3>", "expected a dictionary")


def test_oilist(declare, check, refuse):
    declare(
        "oilist(`on` `(` $on `:` type($on) `)` | `wait` $wait | `n` `=` $n) attr-dict",
        on=OptionalOperand(),
        wait=OptionalProperty(Flag),
        n=Property(I32Attr, default=1),
    )
    check("t.op n = 2 wait on(%arg0 : i32)", "t.op on(%arg0 : i32) wait n = 2")
    check("t.op n = 1", "t.op")
    refuse("t.op wait wait", "only once")


def test_implicit_terminators(declare, check):
    declare("attr-dict", "end", traits=(Terminator,))
    declare(
        "$body (`else` $other^)? `rest` $rest attr-dict",
        body=Body(),
        other=Body(),
        rest=VariadicBody(),
        traits=(ImplicitTerminator("t.end"),),
    )
    op = check("t.op {\n} rest {\n}, {\n  t.end {kept}\n}")
    assert [len(list(region.ops())) for region in op.regions] == [1, 0, 1, 1]


def test_a_single_block_region_gets_its_block(declare, check):
    declare("attr-dict-with-keyword regions", body=Body(), traits=(SingleBlock, NoTerminator))
    assert len(check("t.op attributes {a} {\n}").body) == 1


def test_successors(declare, check):
    declare("$first (`or` $rest^)? attr-dict", first=Successor(), rest=VariadicSuccessor(), traits=(Terminator,))
    assert len(check("t.op ^bb1 or ^bb1, ^bb1", tail='^bb1: "u.end"() : () -> ()').rest) == 2


def test_custom_directives(dialect, declare, check):
    def parse_typed(parser, mark):
        if not parser.accept(mark):
            return None
        return parser.parse_operands(), [parser.parse_colon_type()]

    def parse_count(parser, operands):
        parser.expect("counted")
        return {**parser.parse_optional_attr_dict(), "count": IntegerAttr(len(operands), i32)}

    def print_count(printer, values, attributes):
        printer.write("counted")
        printer.print_optional_attr_dict(attributes, elide=["count"])

    dialect.directive("Typed", parse_typed, lambda printer, mark, v, types: printer.write(mark, v, " : ", types))
    dialect.directive("Count", parse_count, print_count)
    cls = declare(
        '(custom<Typed>("+", $v, type($v))^ `,`)? custom<Count>(ref($v), attr-dict)',
        v=VariadicOperand(),
        count=Property(I32Attr),
    )
    assert check("t.op +%arg0 : i32, counted {a}").count.value == 1
    assert check("t.op counted").count.value == 0
    assert not op_format(cls).is_declarative
    assert op_format(declare("attr-dict", "plain")).is_declarative


@pytest.mark.parametrize(
    ("marked", "message"),
    [
        ("$v attr-dict type($a)@", "operand 'a' is left out; add \\$a"),
        ("@$a $v attr-dict", "type of 'a' cannot be inferred"),
        ("$a $v type($a)@", "add attr-dict"),
        ("$a @atr-dict", "unknown directive 'atr-dict'; did you mean 'attr-dict'"),
        ("$a @$b", "no field 'b'"),
        ("$a @$a", "spelled twice"),
        ("@(`k` $v)?", "no anchor"),
        ("(`k` $v^ @`l`^)?", "second anchor"),
        ("(@`k`^ $v)?", "cannot anchor"),
        ("(`k` @$a^)?", "always needed"),
        ("(@type($v)^)?", "nothing tells a parser"),
        ("@$v^", "only marks"),
        ("(`k` $v^) @attr-dict", "did not expect"),
        ("type($a@", "did not expect the end"),
        ("@`a b`", "a literal is one keyword"),
        ("@`a", "not closed"),
        ("@custom<Missing>($a)", "no custom directive 'Missing'"),
        ("custom<Known>(@ref($a))", "not been read yet"),
        ("@ref($a)", "only be an argument"),
        ("@type($a, $v)", "exactly 1 argument"),
        ("@params", "cannot stand here"),
        ("@results", "only the type of a result"),
        ("operands @$a", "already covers"),
        ("oilist(`k` $v | @`k`)", "literal of its own"),
        ("oilist(@`k` `l`)", "nothing decides"),
    ],
)
def test_mistakes_are_located(dialect, declare, marked, message):
    dialect.directive("Known", print, print)
    cls = declare(marked.replace("@", ""), a=Operand(), v=VariadicOperand(i32))
    with pytest.raises(DeclarationError, match=f"SampleOp: .*{message}") as caught:
        op_format(cls)
    assert str(caught.value).splitlines()[1:] == ["  " + cls.syntax, " " * (2 + marked.index("@")) + "^"]


def test_a_region_cannot_follow_attr_dict(declare):
    with pytest.raises(DeclarationError, match="use attr-dict-with-keyword"):
        op_format(declare("attr-dict $body", body=Body()))


def test_a_terminators_absent_attribute_does_not_take_its_location(declare, context):
    declare("attr-dict ($note^)?", note=OptionalProperty(), traits=(Terminator,))
    module = context.parse('"u.holder"() ({ "t.op"() : () -> () loc("here") }) : () -> ()')
    again = context.parse(module.to_text(debug_info=True, local_scope=True))
    assert again.is_equivalent(module, compare_locations=True)
