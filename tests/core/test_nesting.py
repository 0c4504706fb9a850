"""Every reader and writer draws the line on nesting at the same level."""

import pytest

from mlir_builtin import ArrayAttr, ModuleOp, NameLoc, TupleType
from mlir_core import Attribute, Context, Dialect, MLIRError, Parameter, hookimpl
from mlir_core.support import MAX_NESTING

toy = Dialect("toy")


@toy.attribute("box")
class BoxAttr(Attribute):
    content = Parameter(Attribute)


class Toy:
    @hookimpl
    def register_dialects(self, register):
        register("toy", toy)


context = Context(plugins=[Toy()], allow_unregistered=True)
TOO_DEEP = "nests deeper than the limit of 1000 levels"


def nest(opening, core, closing, depth):
    return opening * depth + core + closing * depth


def holding(attribute):
    return f'"t.op"() {{a = {attribute}}} : () -> ()'


def regions(depth, inner=""):
    return nest('"t.op"() ({', inner, "}) : () -> ()", depth)


def aliases(depth):
    return "#a0 = unit\n" + "".join(f"#a{n + 1} = [#a{n}]\n" for n in range(depth))


SHAPES = {
    "regions": regions,
    "modules": lambda n: nest("module {", "", "}", n + 1),
    "types": lambda n: f'"t.op"() : () -> {nest("tuple<", "i1", ">", n)}',
    "signature": lambda n: f"func.func private @f({nest('tuple<', 'i1', '>', n - 2)})",
    "dictionaries": lambda n: holding(nest("{a = ", "1", "}", n - 1)),
    "dialect": lambda n: holding(nest("#toy.box<", "unit", ">", n)),
    "locations": lambda n: '"t.op"() : () -> () loc(' + nest("callsite(unknown at ", "unknown", ")", n) + ")",
    "metadata": lambda n: '"t.op"() : () -> () ' + nest("loc(fused<", "unit", '>["a":1:1])', n),
    "aliases": lambda n: aliases(n) + holding(f"#a{n}"),
    "mixed": lambda n: aliases(500) + regions(MAX_NESTING, holding(nest("#toy.box<", "#a500", ">", n - 500))),
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize("depth", [MAX_NESTING - 1, MAX_NESTING])
def test_what_is_read_is_written_and_read_back(shape, depth):
    module = context.parse(shape(depth))
    options = {"generic": True, "local_scope": True} if depth < MAX_NESTING else {}
    for data in (module.to_text(debug_info=True, **options).encode(), context.serialize(module, "bytecode")):
        assert context.read(data).is_equivalent(module, compare_locations=True)


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_one_more_level_is_not_read(shape):
    with pytest.raises(MLIRError, match=TOO_DEEP):
        context.parse(shape(MAX_NESTING + 1))


@pytest.mark.parametrize("opening", ["scf.execute_region {", '"t.op"() ({', "#a = [", "#a = dense<["])
def test_endless_nesting_is_refused(opening):
    with pytest.raises(MLIRError, match=TOO_DEEP):
        context.parse(opening + (opening if "{" in opening else "[") * 20_000)


@pytest.mark.parametrize("rank", [MAX_NESTING, MAX_NESTING + 1])
def test_a_constant_of_any_rank_is_read_back(rank):
    constant = context.parse_attribute(f'dense<"0x0102"> : tensor<{"1x" * (rank - 1)}2xi8>')
    assert context.parse_attribute(str(constant)) is constant


def deepen_regions(op):
    op.regions[0].entry.append(ModuleOp())


def deepen_type(op):
    op.result.set_type(TupleType([op.result.type]))


def deepen_attribute(op):
    op.attributes["a"] = ArrayAttr([op.attributes["a"]])


def deepen_location(op):
    op.location = NameLoc("more", op.location)


@pytest.mark.parametrize(
    ("shape", "deepen"),
    [
        ("modules", deepen_regions),
        ("types", deepen_type),
        ("aliases", deepen_attribute),
        ("locations", deepen_location),
    ],
)
def test_one_more_level_is_not_written(shape, deepen):
    module = context.parse(SHAPES[shape](MAX_NESTING))
    deepen(list(module.walk())[-1])
    with pytest.raises(MLIRError, match=TOO_DEEP):
        module.to_text(debug_info=True)
    with pytest.raises(MLIRError, match=TOO_DEEP):
        context.serialize(module, "bytecode")
    if shape == "locations":
        assert "t.op" in str(module)
