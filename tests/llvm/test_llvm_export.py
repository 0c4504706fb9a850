"""`convert-to-llvm` and `translate --mlir-to-llvmir`, beside LLVM's own tools. Neither needs llvmlite."""

import subprocess
from pathlib import Path

import pytest

from mlir_core import Context, MLIRError
from mlir_core.cli import main

CHUNKS = (Path(__file__).parent / "Inputs/every_op.mlir").read_text("utf-8").split("// -----")


def exported(source, pipeline=()):
    context = Context()
    context.run(pipeline, module := context.parse(source))
    return context.serialize(module, "llvmir").decode()


@pytest.fixture
def verified(tool):
    """The text as LLVM prints it. A warning fails too, as LLVM only warns where it drops bad debug info."""

    def read(text):
        done = subprocess.run([tool("opt-22"), "-S", "-passes=verify"], input=text, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return read


@pytest.mark.parametrize("source", CHUNKS, ids=range(len(CHUNKS)))
def test_llvm_accepts_every_op(source, verified):
    valid = source.replace(", retainedNodes = #using", "")  # LLVM IR retains only what is local to the function.
    assert "define" in verified(exported(valid))


def test_the_flag_writes_a_file_and_a_failure_leaves_it_whole(tmp_path, capsys):
    source, output = tmp_path / "in.mlir", tmp_path / "out.ll"
    command = ["translate", "--mlir-to-llvmir", str(source), "-o", str(output)]
    source.write_text("llvm.func @f(i32)")
    assert main(command) == 0
    source.write_text("func.func private @g()")
    assert main(command) == 1
    assert output.read_text() == "declare void @f(i32)\n"
    assert "in.mlir:1:1: error: 'func.func' op cannot be written" in capsys.readouterr().err


def test_names_and_strings_stay_text(verified):
    odd, escaped = r'"a\22\0A\5C}\C3\A9"', r'"a\22\0A\\}\C3\A9"'
    text = verified(
        exported(f"""module attributes {{llvm.ident = {odd}}} {{
  llvm.comdat @all {{ llvm.comdat_selector @{odd} any }}
  llvm.mlir.global @"0"({odd}) {{section = {odd}}}
  llvm.func @{odd}(%x: !llvm.struct<{odd}, (i8)>) comdat(@all::@{odd}) attributes {{passthrough = [["key", {odd}]]}} {{
    llvm.inline_asm {odd}, "" : () -> ()
    llvm.fence syncscope({odd}) acquire
    llvm.return
  }}
}}""")
    )
    for lead in ("$", "@", "%", "!", "c", "section ", "asm ", '"key"=', "syncscope("):
        assert lead + escaped in text
    assert '@"0" = global' in text


DEBUG_INFO = """
#file = #llvm.di_file<"a\\22.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false,
  emissionKind = Full>
#stub = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#inner = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #stub, name = "f", file = #file,
  subprogramFlags = Definition>
#class = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_class_type, name = "C", elements = #inner>
#f = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #class, name = "f", file = #file,
  subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #f, name = "x">
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @f(%x: i32) -> i32 {
    llvm.intr.dbg.value #x = %x : i32 loc("a.c":2:1)
    llvm.br ^next(%x : i32)
  ^next(%y: i32 loc("a.c":3:4)):
    llvm.return %y : i32
  } loc(fused<#f>["a.c":1:1])
}"""


def test_debug_info(verified):
    text = verified(exported(DEBUG_INFO))
    assert text.count("!DISubprogram(") == 1
    for part in (
        r'filename: "a\22.c"',
        "#dbg_value(i32 %v0",
        "%b0 ], !dbg",
        "line: 3, column: 4",
        '!"CodeView", i32 1',
    ):
        assert part in text


def test_a_debug_record_without_a_scope_is_left_out_with_a_warning():
    context, warnings = Context(), []
    module = context.parse(DEBUG_INFO.replace("fused<#f>", "fused"))
    with context.diagnostics.handler(warnings.append):
        assert b"dbg" not in context.serialize(module, "llvmir")
    assert ["'llvm.intr.dbg.value' op is left out" in warning.message for warning in warnings] == [True]


def test_the_target_of_a_module_goes_to_its_functions(verified):
    text = exported("""
#target = #llvm.target<triple = "x86_64-unknown-linux", chip = "skylake", features = <["+avx"]>>
module attributes {llvm.target = #target} {
  llvm.func @f() { llvm.return }
  llvm.func @g() attributes {target_cpu = "znver4"} { llvm.return }
}""")
    assert 'target triple = "x86_64-unknown-linux"' in verified(text)
    assert '@f() "target-cpu"="skylake" "target-features"="+avx"' in text
    assert '@g() "target-cpu"="znver4" "target-features"="+avx"' in text


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("llvm.func @f() attributes {llvm.odd}", r"'llvm\.odd'"),
        (r'llvm.func @"a\00b"()', "no zero byte"),
        ("llvm.func @llvm.own() { llvm.return }", "for intrinsics"),
    ],
)
def test_what_cannot_be_written_is_refused(source, message):
    with pytest.raises(MLIRError, match=message):
        exported(source)


def test_the_pass_leaves_casts_around_other_dialects_for_its_next_run(mlir_opt, verified):
    module = Context().parse("""func.func @fill(%m: memref<?xf32>, %n: index, %x: f32) {
  scf.for %i = %n to %n step %n { memref.store %x, %m[%i] : memref<?xf32> }
  return
}""")
    module.context.run("convert-to-llvm", module)
    text = mlir_opt(str(module))
    assert all(name in text for name in ("scf.for", "llvm.store", "unrealized_conversion_cast"))
    assert "store float" in verified(exported(text, "convert-scf-to-cf,convert-to-llvm"))


@pytest.mark.parametrize("layout", ['llvm.data_layout = "e-p:32:32"', "dlti.dl_spec = #dlti.dl_spec<index = 32>"])
def test_the_pass_refuses_a_target_of_32_bits(layout):
    with pytest.raises(MLIRError, match="of 32 bits"):
        exported(f"module attributes {{{layout}}} {{}}", "convert-to-llvm")


def test_the_c_interface_works_in_both_directions(tool, tmp_path):
    """`@second` is reached through its C wrapper, which a second module calls by way of a declaration."""
    signature = "@second(%m: memref<?xi32>) -> (i32, memref<?xi32>) attributes {llvm.emit_c_interface}"
    callee = f"""func.func {signature} {{
  %c1 = arith.constant 1 : index
  %x = memref.load %m[%c1] : memref<?xi32>
  return %x, %m : i32, memref<?xi32>
}}"""
    caller = f"""func.func private {signature}
memref.global @numbers : memref<3xi32> = dense<[5, 7, 30]>
func.func @main() -> i32 {{
  %c2 = arith.constant 2 : index
  %numbers = memref.get_global @numbers : memref<3xi32>
  %m = memref.cast %numbers : memref<3xi32> to memref<?xi32>
  %x, %same = call @second(%m) : (memref<?xi32>) -> (i32, memref<?xi32>)
  %y = memref.load %same[%c2] : memref<?xi32>
  %sum = arith.addi %x, %y : i32
  return %sum : i32
}}"""
    theirs = subprocess.run(
        f"{tool('mlir-opt-22')} --convert-to-llvm | {tool('mlir-translate-22')} --mlir-to-llvmir",
        shell=True, input=callee, capture_output=True, text=True, check=True,
    ).stdout  # fmt: skip
    for library in (exported(callee, "convert-to-llvm"), theirs):
        (tmp_path / "callee.ll").write_text(library)
        command = [tool("lli-22"), f"--extra-module={tmp_path / 'callee.ll'}"]
        assert subprocess.run(command, input=exported(caller, "convert-to-llvm"), text=True).returncode == 37
