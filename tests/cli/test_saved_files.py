"""A file as people save it gives the same result as a clean one, in any locale."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

LENIENT = "--allow-unregistered-dialect"
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "powershell": lambda text: b"\xff\xfe" + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
    "tabs": lambda text: text.replace("\n ", "\n\t").encode(),
    "no-final-newline": lambda text: text.rstrip("\n").encode(),
}
any_saving = pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)

GOOD = """\
// Größe 𝛑
func.func @"größe"(%first: i32) -> i32 attributes {demo.note = "日本語 𝛑"} { // é
 %unused = arith.addi %first, %first : i32
 "demo.op"() {body = #demo.raw<one,
 two>} : () -> !demo.raw<one,
 two>
 return %first : i32
}
// the end
"""
BAD = """\
func.func @f() { // é
 // expected-error @below {{gr}}
 call @"größe"() : () -> ()
 return
}
// -----
func.func @g() { return %é } // expected-error-re {{{{.+}}}}
"""
PIPELINE = "builtin.module(\n func.func(\n cse\n )\n)\n"


@any_saving
@pytest.mark.parametrize(
    ("text", "flags", "status"),
    [
        (GOOD, ["--mlir-print-debuginfo", "--retain-names"], 0),
        (f"{GOOD}// -----\n{GOOD}", ["--split-input-file", "--mlir-print-debuginfo", "--cse"], 0),
        (BAD, ["--split-input-file", "--verify-diagnostics"], 0),
        (BAD, ["--split-input-file"], 1),
    ],
    ids=["whole", "split", "verified", "errors"],
)
def test_ir(cli, save, text, flags, status):
    def run(data):
        Path("größe.mlir").write_bytes(data)
        outcome = cli("opt", LENIENT, "größe.mlir", *flags)
        # The excerpt of a line, and a body that no dialect interprets, keep their tabs.
        return outcome.status, outcome.out.replace("\t", " "), [*filter(str.strip, outcome.err.split(" "))]

    clean = run(text.encode())
    assert clean[0] == status
    assert run(save(text)) == clean


@pytest.mark.parametrize("saving", ["bom", "crlf", "tabs", "no-final-newline"])
def test_pipeline_pasted_from_a_file(cli, saving):
    pasted = cli("opt", LENIENT, "--pass-pipeline", SAVED[saving](PIPELINE).decode(), input=GOOD)
    assert pasted == cli("opt", LENIENT, "--cse", input=GOOD)
    assert "func.func" in pasted.out
    assert "arith.addi" not in pasted.out


TABLEGEN = """\
include "mlir/IR/OpBase.td" // é
def Cafe : Dialect { let name = "cafe"; }
def Brew : Op<Cafe, "brew"> {
 let description = [{
 One line.

 Another.
 }];
 let arguments = (ins I32:$cups, DefaultValuedStrAttr<StrAttr, "Crème 𝛑">:$kind);
 let assemblyFormat = [{
 $cups
 attr-dict
 }];
}
"""


@pytest.fixture(scope="module")
def tablegen(tool):
    """The command that turns TableGen into JSON."""
    program = Path(tool("llvm-tblgen-22")).resolve()
    if not (program.parents[1] / "include/mlir").is_dir():
        pytest.skip("libmlir-22-dev is not installed")
    return [program, "--dump-json", "-I", program.parents[1] / "include"]


@any_saving
@pytest.mark.parametrize("suffix", [".td", ".json"])
def test_tablegen(cli, tablegen, save, suffix):
    text, path = TABLEGEN, Path("café" + suffix)
    if suffix == ".json":
        text = subprocess.run(tablegen, input=text.encode(), capture_output=True, check=True).stdout.decode()
    path.write_bytes(text.encode())
    clean = cli("import-ods", str(path), "-o", "-")
    assert r"Cr\xe8me \U0001d6d1" in clean.out
    path.write_bytes(save(text))
    assert cli("import-ods", str(path), "-o", "-") == clean


@pytest.fixture(scope="module", params=["ascii", "iso8859-1"])
def locale(request, tool, tmp_path_factory):
    """The environment of a locale that is not UTF-8."""
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    if request.param != "ascii":
        folder = tmp_path_factory.mktemp("locales")
        subprocess.run([tool("localedef"), "-i", "C", "-f", "ISO-8859-1", folder / "latin"], capture_output=True)
        env |= {"LOCPATH": str(folder), "LC_ALL": "latin"}
    probe = [sys.executable, "-c", "import sys; print(sys.getfilesystemencoding(), end='')"]
    if subprocess.check_output(probe, env={**os.environ, **env}, text=True) != request.param:
        pytest.skip(f"there is no {request.param} locale")
    return env


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (f"opt {LENIENT} é.mlir --mlir-print-debuginfo --split-input-file=//§ --output-split-marker=//¶", "//¶"),
        ("opt é.mlir --split-input-file=//§", "é.mlir:4:"),
        ("opt fehlt-é.mlir", "fehlt-é.mlir: No such file"),
    ],
    ids=["output", "error", "missing"],
)
def test_any_locale(start, tmp_path, locale, arguments, shown):
    (tmp_path / "é.mlir").write_bytes(f"{GOOD}//§\n{GOOD}".encode())
    runs = [start(*arguments.split(), env=env) for env in ({"PYTHONUTF8": "1"}, locale)]
    clean, other = (run.communicate() for run in runs)
    assert shown.encode() in b"".join(clean)
    assert other == clean


def test_loading_from_python_in_any_locale(tmp_path, locale):
    (tmp_path / "é.mlir").write_bytes(b"module {}")
    script = "import sys, mlir_core; print(mlir_core.Context().load(sys.argv[1]).to_text(debug_info=True))"
    out = subprocess.check_output([sys.executable, "-c", script, "é.mlir"], cwd=tmp_path, env={**os.environ, **locale})
    assert rb'"\C3\A9.mlir":1:1' in out


def test_importing_in_any_locale(start, tmp_path, tablegen, locale):
    (tmp_path / "é.td").write_bytes(TABLEGEN.encode())
    assert rb"Cr\xe8me \U0001d6d1" in start("import-ods", "é.td", "-o", "-", env=locale).communicate()[0]


STRAY = rb"""
module @"\FF" attributes {"demo.\E9" = "a\80\00\ED\A0\80", demo.all = dense<["\C3", "\A9"]> : tensor<2x!demo.s>} {
  "demo.\FE"() {symbol = @"\FF"::@"\C0"} : () -> () loc("\E9"("\F5.c":1:2))
}
"""


@pytest.mark.parametrize("raw", [False, True], ids=["escaped", "raw"])
def test_strings_that_are_not_utf8_survive_text_and_bytecode(cli, raw):
    escapes = [rb"\FF", rb"\E9", rb"\80", rb"\C3", rb"\A9", rb"\FE", rb"\C0", rb"\F5"]
    data = STRAY
    for escape in escapes if raw else ():
        data = data.replace(escape, bytes.fromhex(escape[1:].decode()))
    Path("in.mlir").write_bytes(data)
    text = cli("opt", LENIENT, "--mlir-print-debuginfo", "in.mlir").out
    assert all(escape.decode() in text for escape in [*escapes, rb'"a\80\00\ED\A0\80"'])
    assert cli("opt", LENIENT, "--emit-bytecode", "in.mlir", "-o", "in.mlirbc").status == 0
    assert cli("opt", LENIENT, "--mlir-print-debuginfo", "in.mlirbc").out == text


def test_an_error_quotes_a_latin1_line_as_it_is(start):
    line = b'func.func @f() { call @"caf\xe9"() : () -> () return } // \xff'
    heading, excerpt, caret = start("opt").communicate(line)[1].splitlines()[:3]
    assert heading.startswith(b"<stdin>:1:18: error: ")
    assert rb"caf\E9" in heading or b"caf\xe9" in heading
    assert (excerpt, caret) == (line, b" " * 17 + b"^")
