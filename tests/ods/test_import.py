"""The command, on a small dialect of our own."""

import re
import subprocess
from pathlib import Path

import pytest

from mlir_core import Context, EffectKind, MLIRError, effects_of, load_plugin
from mlir_core.cli import main

SHOP = Path(__file__).with_name("shop.td")
PROGRAM = """\
module {
  func.func @f(%arg0: !shop.box<f32, 4>, %arg1: !shop.shelf<3 high>) {
    %0 = shop.open small %arg0 with <bow, card> {name = 2 : i32} : <f32, 4>
    %1 = shop.open None %arg0 : <f32, 4>
    %2 = shop.add %0, %1 : f32
    "shop.stock"(%2, %arg1) : (f32, !shop.shelf<3 high>) -> ()
    return
  }
}"""


@pytest.fixture
def shop(imported):
    return imported(SHOP)


def test_the_file_is_a_plugin(shop, tmp_path, capfd):
    (source := tmp_path / "in.mlir").write_text(PROGRAM)
    assert main(["opt", "--load-plugin", shop.__file__, str(source)]) == 0
    assert capfd.readouterr().out.strip() == PROGRAM


def test_fields_defaults_and_effects(shop):
    _, op = Context(plugins=[shop]).parse(PROGRAM).walk(shop.OpenOp)
    assert op.box_size.value == shop.Size.None_
    assert op.extras.value is shop.Extras.plain
    assert effects_of(op) == [(EffectKind.READ, op.in_)]
    assert issubclass(shop.AddOp, shop.BinaryOp) and issubclass(shop.SubOp, shop.BinaryOp)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("name = 2", "name = 1", "at least 2"),
        ("f32", "f64", "must be f32 or a vector .*rank 1"),
        ("!shop.shelf<3 high>", "i32", "must be ShelfType"),
    ],
)
def test_constraints_hold(shop, old, new, message):
    with pytest.raises(MLIRError, match=message):
        Context(plugins=[shop]).parse(PROGRAM.replace(old, new))


def test_gaps_are_reported_and_marked_and_no_prose_is_copied(llvm_dialects, capfd):
    assert main(["import-ods", str(SHOP), "-o", "-"]) == 0
    code, report = capfd.readouterr()
    for gap in ("C++ predicate isFresh", "directive custom<Place>", "hand-written syntax", "verifier"):
        assert re.search(f"# GAP: .*{re.escape(gap)}", code)
        assert f"not translated: {gap}" in report
    assert "4 ops, 3 with their syntax" in report
    assert "stays behind" not in code and "secretLimit" not in code


def test_json_needs_no_llvm(shop, tool, llvm_dialects, tmp_path, monkeypatch, capfd):
    records, output = tmp_path / "shop.json", tmp_path / "shop.py"
    subprocess.run([tool("llvm-tblgen-22"), "--dump-json", f"-I{llvm_dialects.parents[1]}", SHOP, "-o", records])
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["import-ods", str(records), "-o", str(output)]) == 0
    assert output.read_text() == Path(shop.__file__).read_text()
    assert main(["import-ods", str(SHOP), "-o", str(output)]) == 1
    assert "needs llvm-tblgen" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("def Broken : ;", [], "input:1:14: error"),
        ("def Nothing;", [], "defines no dialect"),
        ("{", [], "not valid JSON"),
        ("{}", [], "not the output of llvm-tblgen"),
        ('{"!instanceof": {"Dialect": ["lost"]}}', [], "do not have the shape"),
        (SHOP.read_text(), ["--dialect", "shoe"], "no dialect 'shoe'; give --dialect one of shop"),
    ],
    ids=range(6),
)
def test_bad_input_leaves_the_output_whole(llvm_dialects, tmp_path, capfd, text, flags, message):
    (source := tmp_path / "input").write_text(text)
    (output := tmp_path / "out.py").write_text("mine")
    assert main(["import-ods", str(source), *flags, "-o", str(output)]) == 1
    assert message in capfd.readouterr().err
    assert output.read_text() == "mine"


def test_only_untouched_output_is_replaced(llvm_dialects, tmp_path, capsys):
    output = tmp_path / "shop.py"
    command = ["import-ods", str(SHOP), "-o", str(output)]
    assert main(command) == 0
    written = output.read_bytes()
    output.write_bytes(written.replace(b"\n", b"\r\n"))
    assert (main(command), output.read_bytes()) == (0, written)
    for edited in (written + b"# mine\n", written.replace(b"class ", b"class My", 1), b"print('mine')\n"):
        output.write_bytes(edited)
        assert (main(command), output.read_bytes()) == (1, edited)
        assert "shop.py was edited" in capsys.readouterr().err


def test_line_ends_and_encoding_make_no_difference(shop, tmp_path, capfd):
    saved = tmp_path / "shop.td"
    saved.write_text(SHOP.read_text("utf-8"), "utf-16", newline="\r")
    assert main(["import-ods", str(saved), "-o", "-"]) == 0
    assert capfd.readouterr().out == Path(shop.__file__).read_text()


HEAD = 'include "mlir/IR/OpBase.td"\ninclude "mlir/IR/EnumAttr.td"\ndef D : Dialect { let name = "d"; }\n'


@pytest.fixture
def import_texts(llvm_dialects, tmp_path):
    def load(*texts, name="d", flags=()):
        paths = [tmp_path / f"{name}{number}.td" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(HEAD + text)
        assert main(["import-ods", *map(str, paths), *flags, "-o", str(tmp_path / f"{name}.py")]) == 0
        return load_plugin(tmp_path / f"{name}.py")

    return load


def test_several_files_make_one_dialect(import_texts):
    inner = 'def A : Op<D, "a", [HasParent<"B">]> { let results = (outs AnyTypeOf<[I8, F16]>:$x); }'
    outer = 'def B : Op<D, "b", [NoTerminator]> { let results = (outs AnyTypeOf<[I1]>:$x);'
    context = Context(plugins=[import_texts(inner, outer + " let regions = (region AnyRegion:$r); }")])
    assert context.parse('"d.b"() ({ "d.a"() : () -> i8 }) : () -> i1')
    with pytest.raises(MLIRError, match=r"directly inside 'd\.b'"):
        context.parse('"d.a"() : () -> i8')


def test_types_of_another_imported_dialect(import_texts):
    token = 'def Token : TypeDef<D, "Token"> { let mnemonic = "token"; }\n'
    d = import_texts(token)
    user = 'def E : Dialect { let name = "e"; }\ndef New : Op<E, "new"> { let results = (outs Token:$x);'
    e = import_texts(
        token + user + ' let assemblyFormat = "attr-dict"; }', name="e", flags=["--load-plugin", d.__file__]
    )
    (op,) = Context(plugins=[d, e]).parse("%0 = e.new").walk(e.New)
    assert op.x.type is d.TokenType()


@pytest.mark.parametrize(
    ("record", "source"),
    [
        ('Op<D, "odd"> { let arguments = (ins DefaultValuedAttr<I32Attr, "\\"x\\"">:$a); }', '"d.odd"() : () -> ()'),
        ('Op<D, "odd"> { let arguments = (ins "int":$a); }', '"d.odd"() <{a}> : () -> ()'),
        ('Op<D, "odd"> { let assemblyFormat = "$lost attr-dict ("; }', '"d.odd"() : () -> ()'),
        (
            'Op<D, "odd"> { let regions = (region VariadicRegion<AnyRegion>:$a, VariadicRegion<AnyRegion>:$b); }',
            '"d.odd"() ({}, {}) : () -> ()',
        ),
        ('Op<D, "d.odd">;', '"d.d.odd"() : () -> ()'),
        (
            'TypeDef<D, "Odd"> { let mnemonic = "odd"; let parameters = (ins "int":$a); let assemblyFormat = "`<`"; }',
            "func.func private @f(!d.odd<1>)",
        ),
        ('I32Enum<"odd", "", [I32EnumCase<"a", 0>, I32EnumCase<"a", 1>]> { let cppNamespace = "d"; }', ""),
    ],
    ids=range(7),
)
def test_an_odd_record_is_reported_and_the_rest_works(import_texts, capfd, record, source):
    module = import_texts(f'def Odd : {record}\ndef Even : Op<D, "even"> {{ let assemblyFormat = "attr-dict"; }}')
    assert re.search(r"not translated: .*, as .*odd$", capfd.readouterr().err, re.MULTILINE)
    assert source.partition("(")[0] in str(Context(plugins=[module]).parse(f"d.even\n{source}"))
