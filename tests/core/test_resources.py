import gc
import pickle
import random
from array import array

import pytest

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
    context.resources["w"].blob.data[0] = 9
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
