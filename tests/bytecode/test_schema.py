"""Properties and parameters come back under their own names, whatever the reader declares."""

import subprocess

import pytest

from mlir_builtin import I64Attr, NativeFlag
from mlir_bytecode import DialectEncoding
from mlir_core import (
    Attribute,
    Context,
    Dialect,
    MLIRError,
    Operation,
    OptionalParameter,
    OptionalProperty,
    Parameter,
    Property,
    hookimpl,
)

CLIP = '"toy.clip"() <{lower = 1 : i64, upper = 9 : i64}> : () -> ()'
SHAPE = """func.func @f(%a: !shape.shape) {
  %0 = "shape.broadcast"(%a, %a) <{error = "kept"}> {note} : (!shape.shape, !shape.shape) -> !shape.shape
  %1 = "shape.broadcast"(%a, %a) {error = "plain"} : (!shape.shape, !shape.shape) -> !shape.shape
  %2 = "shape.broadcast"(%a, %a) <{}> : (!shape.shape, !shape.shape) -> !shape.shape
  return
}"""
unaware = Context(allow_unregistered=True)


def context_with(toy, encoding=None):
    class Plugin:
        @hookimpl
        def register_dialects(self, register):
            register("toy", toy)

        @hookimpl
        def register_dialect_encodings(self, register):
            if encoding:
                register("toy", encoding)

    return Context(plugins=[Plugin()], allow_unregistered=True)


def stored(context, text):
    return context.serialize(context.parse(text), "bytecode")


@pytest.fixture(params=["by name", "native"])
def clip(request):
    """Declares `toy.clip` with some properties, of which those that end in `?` are optional."""

    def declare(*names, encoding=None):
        fields = {name.rstrip("?"): (OptionalProperty if "?" in name else Property)(I64Attr) for name in names}
        if request.param == "native":
            fields["exact"] = NativeFlag()
        toy = Dialect("toy")
        toy.op("clip")(type("ClipOp", (Operation,), fields))
        return context_with(toy, encoding)

    return declare


@pytest.fixture
def llvm(tool):
    command = [tool("mlir-opt-22"), "--allow-unregistered-dialect"]
    return lambda data, *flags: subprocess.run([*command, *flags], input=data, capture_output=True, check=True).stdout


@pytest.mark.parametrize("names", [("upper", "lower"), ("lower?", "upper?"), ("bias?", "lower", "middle?", "upper")])
def test_a_changed_op_gets_its_properties_by_name(clip, names):
    context = clip(*names)
    assert context.read(stored(clip("lower", "upper"), CLIP)).is_equivalent(context.parse(CLIP))


@pytest.mark.parametrize("names", [("min", "max"), ("upper",), ("floor?", "upper"), ()])
def test_a_property_that_is_gone_is_refused(clip, names):
    with pytest.raises(MLIRError, match=r"at byte \d+: 'toy.clip' was stored with the property 'lower'"):
        clip(*names).read(stored(clip("lower", "upper"), CLIP))


def test_a_new_required_property_is_missed(clip):
    with pytest.raises(MLIRError, match="bias"):
        clip("bias", "lower", "upper").read(stored(clip("lower", "upper"), CLIP))


def test_a_property_that_was_never_set_may_go(clip):
    assert "upper = 9" in str(clip("lower", "upper").read(stored(clip("bias?", "lower", "upper"), CLIP)))


class First(DialectEncoding):
    version = 1


def test_an_upgrade_finds_a_former_property_among_the_attributes(clip):
    class Second(DialectEncoding):
        version = 2

        def upgrade(self, op, version):
            for each in op.walk():
                if each.name == "toy.clip":
                    each.properties["zero"] = each.attributes.pop("lower")

    context = clip("upper", "zero", encoding=Second())
    module = context.read(stored(clip("lower", "upper", encoding=First()), CLIP))
    assert module.is_equivalent(context.parse(CLIP.replace("lower", "zero")))


def test_a_file_opens_without_its_dialect(clip):
    context = clip("lower", "upper")
    expected = context.parse(CLIP).to_text(generic=True)
    assert unaware.read(stored(context, CLIP)).to_text(generic=True) == expected


def test_llvm_keeps_the_properties_of_an_op_that_only_we_know(llvm):
    toy = Dialect("toy")
    toy.op("clip")(type("ClipOp", (Operation,), {"lower": Property(I64Attr), "upper": Property(I64Attr)}))
    context = context_with(toy)
    assert context.read(llvm(stored(context, CLIP), "--emit-bytecode")).is_equivalent(context.parse(CLIP))


def test_llvm_keeps_the_properties_of_a_dialect_that_only_other_tools_have(llvm):
    text = """func.func @f(%a: tensor<4x6xf32>) {
      %0 = stablehlo.slice %a [0:1, 2:6:2] : (tensor<4x6xf32>) -> tensor<1x2xf32>
      %1 = stablehlo.compare LT, %a, %a : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x6xi1>
      return
    }"""
    assert unaware.read(llvm(stored(unaware, text), "--emit-bytecode")).is_equivalent(unaware.parse(text))


def test_the_properties_of_an_op_that_only_llvm_knows_survive(llvm):
    data = stored(unaware, SHAPE)
    assert unaware.read(data).is_equivalent(unaware.parse(SHAPE))
    assert llvm(data) == llvm(SHAPE.encode())
    with pytest.raises(MLIRError, match=r"the properties of 'shape\.broadcast' are in a private encoding"):
        unaware.read(llvm(data, "--emit-bytecode"))


def test_enums_that_are_no_attributes_in_llvm_survive(llvm):
    source = b"""func.func @f(%a: i32, %p: !llvm.ptr, %q: !ptr.ptr<#ptr.generic_space>) {
      %0 = llvm.add %a, %a overflow<nsw> : i32
      %1 = llvm.trunc %a overflow<nuw> : i32 to i8
      %2 = llvm.getelementptr inbounds %p[%a] : (!llvm.ptr, i32) -> !llvm.ptr, f32
      %3 = ptr.ptr_add nuw %q, %a : !ptr.ptr<#ptr.generic_space>, i32
      return
    }"""
    text = llvm(source, "--mlir-print-op-generic").decode()
    assert llvm(stored(unaware, text)) == llvm(source)
    assert unaware.read(stored(unaware, text)).is_equivalent(unaware.parse(text))


def test_a_property_that_llvm_cannot_be_given_is_refused():
    text = '"ptr.load"() <{alignment = 0, volatile_}> : () -> ()'
    with pytest.raises(MLIRError, match=r"'ptr\.load' op .* would lose its property 'volatile_'"):
        stored(unaware, text)
    assert stored(unaware, text.replace("volatile_", "volatile_ = false"))


def test_a_name_that_is_both_a_property_and_an_attribute_is_refused():
    with pytest.raises(MLIRError, match=r"'shape\.broadcast' op .* 'error' is both"):
        stored(unaware, SHAPE.replace("{note}", "{error}"))


@pytest.mark.parametrize("name", ["math", "builtin", "a.", "a..", ".", ".a", "a..b", "\\FF .é"])
def test_any_op_name_comes_back(name):
    text = f'"{name}"() <{{p}}> : () -> ()'
    assert unaware.read(stored(unaware, text)).is_equivalent(unaware.parse(text))


def span(*names, syntax=None, encoding=None):
    fields = {name.rstrip("?"): (OptionalParameter if "?" in name else Parameter)(int) for name in names}
    toy = Dialect("toy")
    toy.attribute("span")(type("SpanAttr", (Attribute,), {**fields, "syntax": syntax}))
    return context_with(toy, encoding)


SPAN = '"demo.op"() {a = #toy.span<1, 9>} : () -> ()'


@pytest.mark.parametrize(
    "changed", [span("stop", "start"), span("start", "size"), span("start", "stop", syntax="`<` $stop `,` $start `>`")]
)
def test_parameters_that_changed_places_are_refused(changed):
    with pytest.raises(MLIRError, match=r"'#toy\.span' was stored with the parameters start, stop"):
        changed.read(stored(span("start", "stop"), SPAN))


@pytest.mark.parametrize(
    "changed", [span("start", "stop", "step?"), span("stop", "start", syntax="`<` $start `,` $stop `>`")]
)
def test_parameters_that_keep_their_places_are_read(changed):
    attribute = list(changed.read(stored(span("start", "stop"), SPAN)).walk())[1].attributes["a"]
    assert (attribute.start, attribute.stop) == (1, 9)


def test_an_upgrade_answers_for_changed_parameters():
    class Second(DialectEncoding):
        version = 2

        def upgrade(self, op, version):
            attributes = list(op.walk())[1].attributes
            old = attributes["a"]
            attributes["a"] = type(old)(old.start, old.size - old.start)

    data = stored(span("start", "stop", encoding=First()), SPAN)
    assert "#toy.span<1, 8>" in str(span("start", "size", encoding=Second()).read(data))
