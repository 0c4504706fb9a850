"""The flags of `mlir-core opt`."""

import pytest

EMPTY = "module {\n}\n\n"
SAMPLE = """\
#map = affine_map<(i) -> (i + 1)>
func.func @f(%x: i32 loc("x")) -> i32 attributes {demo.map = #map} {
  %c = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %y = "demo.op"(%x) : (i32) -> i32 loc("y")
  return %y : i32
}
"""
CHUNKS = (
    '"a.b"() : () -> ()\n// -----\n\n"a.c"() : () -> ()\n  // ----- "a.d"() : () -> ()\n// -----\nmodule {}\n// -----\n'
)


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "-mlir-print-op-generic",
        "--mlir-print-op-generic=false",
        "--mlir-print-debuginfo",
        "--mlir-print-debuginfo --mlir-print-local-scope",
        "--mlir-use-nameloc-as-prefix",
        "--mlir-elide-elementsattrs-if-larger=2",
        "-mlir-elide-elementsattrs-if-larger 3",
        "--no-implicit-module",
        "--mlir-disable-threading - -o -",
    ],
)
def test_prints_as_llvm_does(cli, mlir_opt, flags):
    flags = ["--allow-unregistered-dialect", *flags.split()]
    assert cli("opt", *flags, input=SAMPLE) == (0, mlir_opt(SAMPLE, *flags), "")


@pytest.mark.parametrize("flags", ["--split-input-file", "--split-input-file --output-split-marker=//next"])
def test_chunks_are_located_as_llvm_does(cli, mlir_opt, flags):
    flags = ["--allow-unregistered-dialect", "--mlir-print-debuginfo", *flags.split()]
    assert cli("opt", *flags, input=CHUNKS) == (0, mlir_opt(CHUNKS, *flags), "")


def test_failed_chunk_keeps_its_separator(cli):
    status, out, err = cli("opt", "--split-input-file", input="\n// -----\n\n  ?\n// -----\n")
    assert (status, out) == (1, f"{EMPTY}// -----\n// -----\n{EMPTY}")
    assert err.startswith("<stdin>:4:3: error: ")
    assert err.endswith("\n  ?\n  ^\n")


def test_chunks_share_no_aliases(cli):
    status, _, err = cli("opt", "--split-input-file=//cut", input="!t = i8\n//cut\nfunc.func private @f(!t)")
    assert status == 1
    assert err.startswith("<stdin>:3:")


def test_optional_value_does_not_swallow_the_file(cli, tmp_path):
    (tmp_path / "in.mlir").write_text("\n// -----\n")
    assert cli("opt", "--split-input-file", "in.mlir") == (0, f"{EMPTY}// -----\n{EMPTY}", "")


def test_mistyped_op_gets_a_suggestion(cli):
    status, out, err = cli("opt", input="%0 = arith.constnat 1 : i8")
    assert (status, out) == (1, "")
    assert "did you mean 'arith.constant'?" in err
    assert err.count("error:") == 1


def test_unknown_dialect_says_how_to_go_on(cli):
    status, _, err = cli("opt", input='"demo.op"() : () -> ()')
    assert status == 1
    assert "--allow-unregistered-dialect" in err


def test_show_dialects(cli):
    outcome = cli("opt", "--show-dialects", "--disable-plugin", "dialects,llvm,spirv,stablehlo")
    assert outcome == (0, "Available Dialects: builtin\n", "")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("", "usage: mlir-core"),
        ("otp", "no command 'otp'"),
        ("opt --split-input-fiel", "did you mean '--split-input-file'?"),
        ("opt --mlir-elide-elementsattrs-if-larger -1", "expected a whole number"),
        ("opt --mlir-print-debuginfo=maybe", "expected true or false"),
        ("opt --verify-diagnostics=some", "only-expected"),
        ("opt -o", "expected one argument"),
        ("opt a.mlir b.mlir", "--output-dir"),
        ("opt --disable-plugin", "needs a plugin's name"),
        ("opt -o a -o b", "-o is given twice"),
        ("opt --verify-each --verify-each=false", "given twice"),
        ("opt --jobs 2", "without --output-dir"),
        ("opt a.mlir --output-dir out -o -", "give one"),
        ("opt --output-split-marker //", "without --split-input-file"),
        ("opt --emit-bytecode --mlir-print-op-generic", "no effect on the format 'bytecode'"),
        ("opt --emit-bytecode --mlir-elide-elementsattrs-if-larger 0", "no effect on the format 'bytecode'"),
        ("opt --printer graphviz --mlir-print-debuginfo", "no effect on the printer 'graphviz'"),
        ("opt --list-passes -o out", "'-o' would have no effect"),
        ("opt --show-dialects a.mlir", "'a.mlir' would have no effect"),
        ("translate --serialize-spirv --mlir-print-local-scope", "no effect on the format 'spirv'"),
        ("translate --deserialize-spirv --split-input-file", "no effect on the format 'spirv'"),
        ("--version opt", "'opt' would have no effect"),
    ],
)
def test_misuse(cli, arguments, complaint):
    status, out, err = cli(*arguments.split())
    assert (status, out) == (2, "")
    assert complaint in err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--cse --mlir-print-ir-after=canonicalize", "not among those to run"),
        ("-p canonicalize{max-iterations=1\tmax-iterations=2}", "given twice"),
        ("--printer=", "not among the printers"),
        ("--split-input-file --emit-bytecode", "several chunks"),
    ],
)
def test_requests_that_cannot_be_met(cli, arguments, complaint):
    status, out, err = cli("opt", *arguments.split(" "), input="\n// -----\n")
    assert (status, out) == (1, "")
    assert complaint in err


@pytest.mark.parametrize(
    "arguments",
    [
        "--emit-bytecode --mlir-print-op-generic --cse --mlir-print-ir-after=cse -o out",
        "--emit-bytecode --split-input-file --verify-diagnostics -o out",
        "--emit-bytecode --mlir-print-op-generic=false -o out -o out",
        "--printer graphviz --mlir-use-nameloc-as-prefix",
        "--mlir-print-ir-after-all --mlir-disable-threading --mlir-disable-threading",
    ],
)
def test_combinations_that_make_sense(cli, arguments):
    assert cli("opt", *arguments.split(), input="\n// -----\n").status == 0


def test_an_empty_marker_is_the_default_one(cli):
    assert cli("opt", "--split-input-file=", input="\n// -----\n").out == f"{EMPTY}// -----\n{EMPTY}"


@pytest.mark.parametrize("arguments", ["--help", "--version", "opt -h", "translate -help", "plugins --help"])
def test_help_returns(cli, arguments):
    status, out, err = cli(*arguments.split())
    assert (status, err) == (0, "")
    assert "mlir-core" in out


def test_bytecode_keeps_locations_and_so_takes_the_flag_for_them(cli):
    assert cli("opt", "--emit-bytecode", "--mlir-print-debuginfo", "-o", "out.mlirbc", input="module {}").status == 0
