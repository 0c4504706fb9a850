"""Files that LLVM 22 and jaxlib wrote from our inputs, which every release must open, and damaged copies of them.

`versionN.mlirbc` is `mlir-opt --allow-unregistered-dialect --emit-bytecode --emit-bytecode-version=N sample.mlir`.
The inputs are kept with the suffix `.in`, so that they are not collected as tests.
"""

import random
from pathlib import Path

import pytest

from mlir_builtin import ArrayAttr, FileLineColLoc, ModuleOp, unit
from mlir_bytecode.reader.ops import OpReader
from mlir_core import (
    Attribute,
    Block,
    Context,
    Dialect,
    EditError,
    MLIRError,
    Parameter,
    Region,
    UnregisteredOp,
    hookimpl,
)
from mlir_core.support import MAX_NESTING

FILES = Path(__file__).parent / "files"
NEWEST = (FILES / "version6.mlirbc").read_bytes()
context = Context(allow_unregistered=True)


def refusal(data, context=context, **options):
    with pytest.raises(MLIRError) as caught:
        context.read(data, "in.mlirbc", format="bytecode", **options)
    return str(caught.value)


def outcome(data):
    try:
        return context.read(data, format="bytecode").to_text(debug_info=True)
    except MLIRError as error:
        return str(error)


def damaged_copies(data, count):
    rng = random.Random(7)
    for _ in range(count):
        copy = bytearray(data)
        copy[rng.randrange(len(copy))] = rng.choice([0, 1, 3, 0xFF, rng.randrange(256)])
        yield bytes(copy)


@pytest.mark.parametrize("version", range(7))
def test_every_version_gives_the_ir_locations_and_resources_of_its_source(version):
    source = context.parse((FILES / "sample.mlir.in").read_text(), "sample.mlir")
    module = context.load(FILES / f"version{version}.mlirbc")
    assert module.to_text(debug_info=True) == source.to_text(debug_info=True)


def test_a_blob_is_a_view_of_the_input():
    blob = context.read(NEWEST).attributes["demo.weights"].resource.blob
    assert blob.data.obj is NEWEST
    assert (bytes(blob.data), blob.alignment, blob.mutable) == (b"\1\2\3", 8, False)


def test_an_attribute_stored_as_text_shares_the_files_resources():
    box = Dialect("box")

    @box.attribute("of")
    class BoxAttr(Attribute):
        content = Parameter(Attribute)
        syntax = "`<` $content `>`"

    class Plugin:
        @hookimpl
        def register_dialects(self, register):
            register("box", box)

    context = Context(plugins=[Plugin()])
    module = context.parse("""module attributes {box.a = #box.of<dense_resource<w> : tensor<1xi8>>} {}
    {-# dialect_resources: {builtin: {w: "0x0100000007"}} #-}""")
    again = context.read(context.serialize(module, "bytecode"))
    assert bytes(again.attributes["box.a"].content.resource.blob.data) == b"\7"


def test_the_order_of_uses_is_restored():
    first, second = context.load(FILES / "uses.mlirbc").regions[0].entry[3].results
    assert [use.op.attributes["n"].value for use in first.uses] == [7, 6, 5, 4, 3, 0, 1]
    assert [use.op.attributes["n"].value for use in second.uses] == [7, 0, 1, 2]


def test_an_order_must_list_every_use():
    value = context.load(FILES / "uses.mlirbc").regions[0].entry[3].results[0]
    before = value.uses
    with pytest.raises(EditError, match="each use"):
        value.reorder_uses([before[0], *before[:-1]])
    assert value.uses == before


def test_another_op_is_wrapped_in_a_module_unless_asked_not_to():
    data = context.serialize(context.parse("func.func private @f()", implicit_module=False), "bytecode")
    module = context.read(data, "f.mlirbc")
    assert isinstance(module, ModuleOp)
    assert module.location is FileLineColLoc("f.mlirbc", 0, 0)
    assert context.read(data, implicit_module=False).name == "func.func"


def test_a_newer_version_is_refused():
    assert "in.mlirbc: at byte 4: the file has bytecode version 7" in refusal(NEWEST[:4] + b"\x0f" + NEWEST[5:])


def test_a_portable_artifact_needs_its_plugin():
    with pytest.raises(MLIRError, match="vhlo"):
        Context(disable=["stablehlo"]).load(FILES / "portable.mlirbc")


def test_properties_of_an_op_that_only_the_writer_knew_are_refused():
    message = refusal(NEWEST.replace(b"\0scf\0", b"\0xyz\0").replace(b"\0func\0", b"\0funk\0"))
    assert "the properties of 'funk.funk' are in a private encoding" in message


def test_unknown_dialects_need_permission():
    assert "unknown dialect 'demo'" in refusal((FILES / "uses.mlirbc").read_bytes(), Context())


def test_every_truncation_is_refused_with_an_offset():
    for size in range(len(NEWEST)):
        assert "in.mlirbc: at byte " in refusal(NEWEST[:size])


def test_a_corrupt_location_is_refused_although_nobody_asks_for_it():
    module = context.parse('"demo.op"() : () -> () loc("a":45:46)')
    data = context.serialize(module, "bytecode")
    at = data.index(bytes([45 << 1 | 1, 46 << 1 | 1]))
    assert "no attribute number 127" in refusal(data[: at - 1] + b"\xff" + data[at:])
    assert f"at byte {at + 1}: " in refusal(data[: at + 1] + b"\x02" + data[at + 2 :])


def test_a_huge_count_allocates_nothing():
    strings = b"\0\x13" + b"\0" + b"\xff" * 8
    assert "items cannot fit" in refusal(b"ML\xefR\x0d\0" + strings)


@pytest.mark.parametrize("name", ["version0", "version6", "uses"])
def test_copying_ops_agrees_with_creating_each_even_on_damaged_files(name, monkeypatch):
    class NoModels(dict):
        def __setitem__(self, shape, op):
            pass

    def without_models(self, *arguments, initialize=OpReader.__init__):
        initialize(self, *arguments)
        self._models = NoModels()

    copies = list(damaged_copies((FILES / f"{name}.mlirbc").read_bytes(), 150))
    quick = list(map(outcome, copies))
    monkeypatch.setattr(OpReader, "__init__", without_models)
    assert quick == list(map(outcome, copies))


def nested_regions(depth):
    op = None
    for _ in range(depth):
        block = Block()
        if op is not None:
            block.append(op)
        op = UnregisteredOp.named("demo.op").create(result_types=(), regions=[Region([block])])
    return op


def nested_arrays(depth):
    attribute = unit
    for _ in range(depth):
        attribute = ArrayAttr([attribute])
    return UnregisteredOp.named("demo.op").create(result_types=(), attributes={"a": attribute})


@pytest.mark.parametrize("nest", [nested_regions, nested_arrays])
def test_nesting_is_limited(nest, monkeypatch):
    assert context.read(context.serialize(nest(MAX_NESTING), "bytecode"), implicit_module=False).name == "demo.op"
    with monkeypatch.context() as careless:
        careless.setattr("mlir_core.context.check_nesting", lambda op: None)
        files = [context.serialize(nest(depth), "bytecode", verify=False) for depth in (MAX_NESTING + 1, 4000)]
    assert all("nests deeper" in refusal(data) for data in files)
