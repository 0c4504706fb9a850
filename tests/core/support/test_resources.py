import copy
import gc
import pickle
import random
import weakref
from array import array

import pytest

from mlir_asmnames import NameTable
from mlir_core import Blob, Context, Document, MLIRError, PluginError, ResourceSection, Serializer, hookimpl
from mlir_core.cli import main

USE = "%0 = arith.constant dense_resource<w> : tensor<2xi8>\n"
SECTIONS = '\n{-# external_resources: {\nother: {on: true},\nmine: {note: "hi"}} #-}'


def defining(digits):
    return USE + f'{{-# dialect_resources: {{builtin: {{w: "0x01000000{digits}"}}}} #-}}'


@pytest.mark.parametrize("mutable", [False, True])
@pytest.mark.parametrize("data", [b"", b"ab", bytearray(b"ab"), array("i", [1, 2]), memoryview(b"abcd")[::2]])
def test_a_blob_is_flat_and_as_writable_as_asked(data, mutable):
    original = Blob(data, 8, mutable)
    for blob in (original, pickle.loads(pickle.dumps(original))):
        assert (blob.data.tolist(), blob.alignment, blob.mutable) == (list(bytes(data)), 8, mutable)


def test_only_a_mutable_blob_follows_its_source():
    source = bytearray(b"a")
    fixed, shared = Blob(source), Blob(source, mutable=True)
    source[:] = b"b"
    assert (fixed.data, shared.data) == (b"a", b"b")
    with pytest.raises(TypeError):
        fixed.data[0] = 0


def test_mapped_files(tmp_path):
    (path := tmp_path / "data").write_bytes(b"abcdef")
    blob = Blob.map_file(path, mutable=True, offset=1, size=3)
    blob.data[0] = ord("X")
    assert (blob.data, Blob.map_file(path).data, path.read_bytes()) == (b"Xcd", b"abcdef", b"abcdef")
    assert Blob.map_file(path, offset=6).data == b""
    for span in ({"offset": 7}, {"offset": -1}, {"size": 7}, {"size": -1}):
        with pytest.raises(ValueError, match="which has 6"):
            Blob.map_file(path, **span)
    with pytest.raises(ValueError, match="regular file"):
        Blob.map_file(tmp_path)


def test_files_keep_their_own_data_under_one_key():
    context = Context()
    first, second = context.parse(defining("0102")), context.parse(defining("0304"))
    context.resources.find_all("w")[0].blob.data[0] = 9
    assert [resource.blob.data for resource in context.resources.find_all("w")] == [b"\x09\4", b"\1\2"]
    assert 'w: "0x010000000102"' in str(first)
    assert 'w: "0x010000000904"' in str(second)


def test_text_without_a_blob_follows_the_added_resource():
    context = Context()
    context.resources.add("w", Blob(b"\1\2"))
    follower, independent = context.parse(USE), context.parse(defining("0304"))
    context.resources.replace("w", Blob(b"\5\6"))
    context.resources.remove("w")
    assert "0x010000000506" in str(pickle.loads(pickle.dumps(follower)))
    assert "0x010000000304" in str(independent)


def test_refused_edits_change_nothing():
    resources = Context().resources
    resources.add("w", blob := Blob(b"a"))
    with pytest.raises(ValueError, match="added before"):
        resources.add("w", Blob(b"b"))
    with pytest.raises(TypeError, match="expected a Blob"):
        resources.replace("w", b"b")
    with pytest.raises(KeyError):
        resources.replace("w", blob, dialect="toy")
    with pytest.raises(KeyError):
        resources.remove("v")
    assert [resource.blob for resource in resources] == [blob]


def test_dropped_modules_leave_nothing_in_the_context():
    context = Context()
    context.resources.add("kept", Blob(b""))
    for _ in range(3):
        assert "0102" in str(context.parse(defining("0102")))
    gc.collect()
    assert [resource.key for resource in context.resources] == ["kept"]


class Pickled(Serializer):
    def write(self, op):
        return b"PKL" + pickle.dumps(Document.sections_to_write(op))

    def read(self, data, document, name):
        document.external_resources = pickle.loads(data[3:])
        return document.context.parse("")


def claiming(**hooks):
    class Plugin:
        @hookimpl
        def register_resource_sections(self, register):
            register("mine", type("Mine", (ResourceSection,), hooks)())

        @hookimpl
        def register_serializers(self, register):
            register("pickled", Pickled(), magic=[b"PKL"])

    return Context(plugins=[Plugin()])


@pytest.mark.parametrize("format", [None, "pickled"])
def test_a_plugin_owns_its_section_in_every_format(format):
    seen = []
    context = claiming(read=lambda _, op, entries: seen.append(entries), write=lambda _, op: {"top": op.name})
    module = context.parse(SECTIONS)
    again = context.read(context.serialize(module, format) if format else str(module).encode())
    assert seen == [{"note": "hi"}, {"top": "builtin.module"}]
    assert again.document.external_resources["other"] == {"on": True}


def test_a_section_is_kept_unless_its_plugin_drops_it():
    assert 'note: "hi"' in str(claiming().parse(SECTIONS))
    assert "mine" not in str(claiming(write=lambda _, op: {}).parse(SECTIONS))


@pytest.mark.parametrize(
    ("read", "message"),
    [(lambda _, op, entries: int(entries["note"]), "invalid literal"), (lambda _, op, entries: entries[0], "KeyError")],
)
def test_a_refused_section_is_a_located_error(read, message):
    with pytest.raises(MLIRError, match=f"4:1.*'mine'.*{message}"):
        claiming(read=read).parse(SECTIONS)


def test_an_unwritable_entry_is_blamed_on_the_plugin():
    with pytest.raises(PluginError, match=r"'mine'.*'count' to int"):
        str(claiming(write=lambda _, op: {"count": 1}).parse(""))


def test_the_command_and_python_spell_bulk_data_alike(tmp_path):
    digits = random.Random(0).randbytes(100_001).hex()
    constant = f'arith.constant dense<"0x{digits}"> : tensor<100001xi8>\n'
    (source := tmp_path / "in.mlir").write_text(text := constant * 2 + defining(digits))
    assert main(["opt", str(source), "-o", str(tmp_path / "out.mlir")]) == 0
    printed = str(Context().parse(text))
    assert printed.count(digits.upper()) == 3
    assert (tmp_path / "out.mlir").read_text() == printed + "\n"


def body(module):
    return module.regions[0].entry


def through_both_formats(op):
    context = Context(allow_unregistered=True)
    return [str(context.parse(str(op))), str(context.read(context.serialize(op, "bytecode")))]


def test_a_key_that_two_live_files_have_is_ambiguous():
    context = Context()
    first, second = context.parse(defining("0102")), context.parse(defining("0304"))
    with pytest.raises(ValueError, match="'w' is ambiguous"):
        context.resources.replace("w", Blob(b"ab"))
    assert "w" in context.resources
    assert "0304" in str(second)
    del second
    assert context.resources["w"] is body(first)[0].value.resource


@pytest.mark.parametrize("part", ["dialect_resources: {builtin", "dialect_resources: {x", "external_resources: {x"])
def test_a_key_that_a_file_gives_twice_is_refused(part):
    context = Context(allow_unregistered=True)
    text = USE + "{-# " + part + ': {w: "0x010000000102",\nw: "0x010000000304"}} #-}'
    with pytest.raises(MLIRError, match=r"3:1: .*'w' .* is ambiguous"):
        context.parse(text)
    assert "0304" in str(context.parse(text.replace("0102", "0304")))


def test_bytecode_that_gives_a_key_twice_is_refused():
    context = Context()
    module = context.parse('{-# external_resources: {x: {key1: "a", key2: "b"}} #-}')
    with pytest.raises(MLIRError, match="'key1' is ambiguous"):
        context.read(context.serialize(module, "bytecode").replace(b"key2", b"key1"))


def test_merged_files_number_their_keys():
    context = Context()
    merged = context.parse("")
    for number, key in enumerate(["w", "w_1", "w", "w"]):
        body(merged).append(body(Context().parse(defining(f"000{number}").replace("w", key)))[0])
    for text in through_both_formats(merged):
        assert all(f'{key}: "0x01000000000{n}"' in text for n, key in enumerate(["w", "w_1", "w_2", "w_3"]))


def foreign(digits, use="#x.data<w>"):
    return f"""func.func private @f{digits}() attributes {{a = {use}}}
        {{-# dialect_resources: {{x: {{unused: "0x01000000", w: "0x01000000{digits}"}}}} #-}}"""


@pytest.mark.parametrize("use", ["#x.data<w>", '#x<"w">', "!y.box<[#x.data<w>]>"])
@pytest.mark.parametrize("from_bytecode", [False, True])
def test_the_blob_of_an_unregistered_dialect_follows_its_user(use, from_bytecode):
    context = Context(allow_unregistered=True)
    source, target = context.parse(foreign("0102", use)), Context(allow_unregistered=True).parse("")
    if from_bytecode:
        source = context.read(context.serialize(source, "bytecode"))
    assert "unused" in str(source)
    body(target).append(body(source)[0])
    for text in through_both_formats(target):
        assert 'w: "0x010000000102"' in text
        assert "unused" not in text


def test_keys_in_unregistered_text_cannot_be_numbered():
    context = Context(allow_unregistered=True)
    merged = context.parse(foreign("0102"))
    body(merged).append(body(context.parse(foreign("0304")))[0])
    for write in (str, lambda op: context.serialize(op, "bytecode")):
        with pytest.raises(MLIRError, match="'w' of 'x' is ambiguous"):
            write(merged)


def test_what_can_be_read_alone_is_printed_with_its_resources():
    context = Context()
    module = context.parse(defining("0102").replace(USE, f"func.func @f() {{ {USE} return }}") + SECTIONS)
    function = body(module)[0]
    assert str(context.parse(module.to_text(local_scope=True))) == str(module)
    assert "0x010000000102" in str(context.parse(str(function)))
    assert "{-#" not in str(body(function)[0]) + module.to_text(resources=False)


def test_a_string_stays_a_string():
    module = Context().parse("")
    module.document.external_resources["x"] = {"note": "0x0100000001"}
    assert Context().parse(str(module)).document.external_resources == {"x": {"note": "0x0100000001"}}


def test_a_dropped_module_frees_its_blobs():
    context = Context()
    module = context.read(context.serialize(context.parse(defining("0102")), "bytecode"))
    resource = weakref.ref(body(module)[0].value.resource)
    assert "0102" in str(copy.deepcopy(module)) + str(module)
    context.run("cse,canonicalize", module)
    del module
    gc.collect()
    assert resource() is None


def test_a_deep_copy_shares_nothing_that_can_change(tmp_path):
    class Notes(list):
        pass

    context = Context(allow_unregistered=True, options={"retain-names": True})
    module = context.parse("""
        %kept = "t.op"() ({ ^bb0(%a: tensor<1xi8, dense_resource<w> : tensor<1xi8>>): }) {
          a = [dense_resource<w> : tensor<1xi8>], b = #x.data<v>, c = dense_resource<mapped> : tensor<1xi8>
        } : () -> i1 loc(fused<dense_resource<w> : tensor<1xi8>>["a":1:1])
        {-# dialect_resources: {builtin: {w: "0x0100000001"}, x: {v: "0x0100000002"}},
            external_resources: {tool: {u: "0x0100000003"}} #-}""")
    (path := tmp_path / "data").write_bytes(b"\4")
    context.resources.replace("mapped", Blob.map_file(path))
    module.document.tables[Notes] = Notes([body(module)[0]])
    before, twin = module.to_text(debug_info=True), copy.deepcopy(module)

    for resource in (context.resources["w"], context.resources.get("v", "x")):
        resource.blob.data[0] = 9
    module.document.external_resources["tool"]["u"].data[0] = 9
    with path.open("r+b") as file:
        file.write(b"\7")
    module.document.tables[Notes].clear()
    NameTable.of(module)[body(module)[0].result] = "renamed"

    assert twin.to_text(debug_info=True) == before
    assert twin.document.tables[Notes] == [body(twin)[0]]
    assert twin.context is context


def test_a_deep_copy_of_an_attribute_has_its_own_blob():
    attribute = body(Context().parse(defining("0102")))[0].value
    first, second = copy.deepcopy([attribute, attribute])
    first.resource.blob.data[0] = 9
    assert (attribute.data, second.data) == (b"\1\2", b"\x09\2")


def test_a_bundled_dialect_without_resources_refuses_them():
    with pytest.raises(MLIRError, match="'arith' has no resources"):
        Context().parse('{-# dialect_resources: { arith: { key: "0x0400000001" } } #-}')
