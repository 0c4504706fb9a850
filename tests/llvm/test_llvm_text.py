"""The `llvm` and `dlti` dialects as text and as bytecode, beside LLVM's own tools."""

import subprocess
import sys
from pathlib import Path

import pytest

from mlir_core import Context, MLIRError

CHUNKS = (Path(__file__).parent / "Inputs/every_op.mlir").read_text("utf-8").split("// -----")
context = Context()


@pytest.mark.parametrize("text", CHUNKS, ids=range(len(CHUNKS)))
def test_prints_as_llvm_does(text, mlir_opt):
    module = context.parse(text)
    assert str(module).strip() == mlir_opt(text).strip()
    generic = mlir_opt(text, "--mlir-print-op-generic")
    assert context.parse(generic).to_text(generic=True).strip() == generic.strip()


@pytest.mark.parametrize("text", CHUNKS, ids=range(len(CHUNKS)))
def test_each_reads_the_bytecode_of_the_other(text, tool):
    def opt(data, *flags):
        return subprocess.run([tool("mlir-opt-22"), *flags], input=data, capture_output=True, check=True).stdout

    expected = opt(text.encode()).decode().strip()
    assert opt(context.serialize(context.parse(text), "bytecode")).decode().strip() == expected
    assert str(context.read(opt(text.encode(), "--emit-bytecode"))).strip() == expected


def test_bytecode_keeps_the_name_of_a_split_debug_file():
    text = CHUNKS[-1].replace("nameTableKind = None", 'splitDebugFilename = "list.dwo"')
    stored = context.read(context.serialize(context.parse(text), "bytecode"))
    assert 'splitDebugFilename = "list.dwo"' in str(stored)


def test_overflow_flags_may_be_an_attribute():
    add = '"llvm.add"(%i, %i) <{overflowFlags = #llvm.overflow<nuw>}> : (i32, i32) -> i32'
    assert "overflow<nuw> : i32" in str(context.parse(f"llvm.func @f(%i: i32) {{ {add} llvm.return }}"))


def test_other_files_import_nothing():
    program = "import sys, mlir_core; mlir_core.Context().parse('func.func private @f()'); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", program], encoding="utf-8").split()
    assert {name for name in imported if name.startswith("mlir_llvm.")} == {"mlir_llvm.plugin"}


def in_function(body):
    return f"llvm.func @f(%i: i32, %x: f32, %p: !llvm.ptr, %s: !llvm.struct<(i32)>) {{\n{body}\nllvm.return\n}}"


INVALID_OPS = {
    "llvm.add %x, %x : f32": "must be",
    "llvm.zext %i : i32 to i32": "wider integers",
    "llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>": "address space",
    "llvm.mlir.constant(1.0 : f64) : f32": "cannot give",
    "llvm.mlir.constant(dense<1> : vector<3xi32>) : vector<4xi32>": "cannot give",
    "llvm.extractvalue %s[1] : !llvm.struct<(i32)>": "outside",
    "llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>": "constant number of a field",
    "llvm.load %p atomic acquire : !llvm.ptr -> i32": "needs an alignment",
    "llvm.store %i, %p atomic acquire {alignment = 4} : i32, !llvm.ptr": "ordering 'acquire'",
    "llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32": "cannot do 'fadd'",
    "llvm.call @f(%i) : (i32) -> ()": "calls a function of type",
    "llvm.mlir.addressof @g : !llvm.ptr": "no global",
    "llvm.blockaddress <function = @f, tag = <id = 0>> : !llvm.ptr": "finds no",
    "llvm.landingpad cleanup : i32": "personality",
    "llvm.intr.sincos(%x) : (f32) -> f32": "must give",
}
INVALID = {in_function(op): message for op, message in INVALID_OPS.items()} | {
    "llvm.func internal @f()": "has no body",
    "llvm.func @f(index)": "only types of LLVM IR",
    "llvm.func @f(i32 {llvm.noalias})": "belongs on a PointerType",
    'llvm.func @f(!llvm.struct<"a">)': "only inside that body",
    "llvm.func @f(!llvm.array<2 x void>)": "cannot hold",
    "llvm.mlir.global common @g(1 : i32) : i32": "must be zero",
    'llvm.mlir.global @g("ab") : !llvm.array<3 x i8>': "holds a string",
    'module attributes {llvm.data_layout = "e-x"} {}': "no specification",
    'module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "mixed">} {}': "big",
    "module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<[16, 8]> : vector<2xi64>>} {}": "preferred",
    'module attributes {dlti.map = #dlti.map<"a" = 1, "a" = 2>} {}': "twice",
}


@pytest.mark.parametrize("text", INVALID, ids=INVALID.values())
def test_refuses(text):
    with pytest.raises(MLIRError, match=INVALID[text]):
        context.parse(text)


def test_target_features_may_be_a_string():
    function = 'llvm.func @f() attributes {target_features = "%s"}'
    assert '#llvm.target_features<["+sse2", "-avx"]>' in str(context.parse(function % "+sse2,-avx"))
    with pytest.raises(MLIRError, match="starts with"):
        context.parse(function % "sse2")
