"""Overlays, starting from the one in the docs."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from mlir_core import Context, LoopLike, MLIRError, load_plugin
from mlir_core.cli import main

ROOT = Path(__file__).parents[2]
SHOWN = dict(re.findall(r"^```(\w+)\n(.*?)^```$", (ROOT / "docs/importer.md").read_text("utf-8"), re.M | re.S))
RECORDS, OVERLAY, PROGRAM = SHOWN["tablegen"], SHOWN["py"], SHOWN["mlir"]


@pytest.fixture
def run_import(llvm_dialects, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(overlay=OVERLAY, records=RECORDS):
        Path("mart.td").write_text(records)
        Path("mart_overlay.py").write_bytes(overlay.encode())
        return main(["import-ods", "mart.td", "--overlay", "mart_overlay.py", "-o", "mart.py"])

    return run


@pytest.fixture
def load(run_import):
    def run(*texts):
        assert run_import(*texts) == 0
        module = load_plugin("mart.py")
        return module, Context(plugins=[module])

    return run


def test_the_overlay_in_the_docs(load, capfd):
    mart, context = load()
    assert "not translated" not in capfd.readouterr().err
    (function,) = context.parse(PROGRAM).body.entry
    assert str(function) == PROGRAM.strip()
    first, second = function.walk(mart.RoundOp)
    assert (first.fold(), second.fold()) == (None, first.result)
    for old, new, message in [("%arg0 6", "%arg0 7", "past the end"), ("f32", "i32", "must be f32 or f64")]:
        with pytest.raises(MLIRError, match=message):
            context.parse(PROGRAM.replace(old, new))


def test_the_output_is_typed_and_stands_alone(load):
    pytest.importorskip("mypy")
    mart, _ = load()
    assert "mlir_ods" not in Path(mart.__file__).read_text()
    done = subprocess.run([sys.executable, "-m", "mypy", mart.__file__], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_it_survives_regeneration(load):
    load()
    mart, context = load(OVERLAY, RECORDS + 'def Mart_TipOp : Mart_Unary<"tip">;')
    assert len(list(context.parse(PROGRAM.replace("mart.tax", "mart.tip")).walk(mart.TipOp))) == 1


def test_line_ends_make_no_difference(load):
    expected = Path(load()[0].__file__).read_text()
    assert Path(load("\ufeff" + OVERLAY.replace("\n", "\r\n"))[0].__file__).read_text() == expected


@pytest.mark.parametrize(
    ("selection", "selected"),
    [
        ('"mart.t*"', {"tax", "take"}),
        ('"mart.tax", "mart.round"', {"tax", "round"}),
        ('trait="AlwaysSpeculatableImplTrait"', {"tax", "round"}),
        ('"mart.t*", gap="hand-written"', {"tax"}),
        ('calls="weigh"', {"scale"}),
    ],
)
def test_families(load, selection, selected):
    records = RECORDS + 'def ScaleOp : Op<Mart, "scale"> { let extraClassDeclaration = "int f() { return weigh(); }"; }'
    overlay = (
        f"from mlir_core import LoopLike, Operation\n@extends({selection})\nclass F(Operation, LoopLike): \n  pass"
    )
    mart, _ = load(overlay, records)
    assert {name for name, cls in mart.mart.ops.items() if issubclass(cls, LoopLike)} == selected


MORE_RECORDS = """
def Fragile : NativeOpTrait<"Fragile">;
def Mart_PeekOp : Op<Mart, "peek", [Fragile, TypesMatchWith<"", "crate", "item", "getItem($_self)">]> {
  let arguments = (ins Mart_Crate:$crate);
  let results = (outs AnyType:$item);
  let assemblyFormat = "$crate attr-dict `:` type($crate)";
}
"""
MORE_OVERLAY = """
from mlir_core import Attribute, Dialect, Operation, Parameter, Trait, Type

@extends("!mart.crate")
class Box(Type):
    held = Parameter(Held)
    syntax = "`<` $held `>`"

Held = Type

@replaces
def get_item(box: Box) -> Type:
    return box.held

class Fragile(Trait):
    def check(self, op: Operation) -> None:
        if op.attributes:
            raise op.error("is fragile")

@extends("mart")
class Mart(Dialect):
    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        raise op.error("has no price tag")
"""


def test_parameters_type_functions_markers_and_the_dialect(load):
    mart, context = load(MORE_OVERLAY, RECORDS + MORE_RECORDS)
    text = "func.func @f(%c: !mart.crate<i8>) { %0 = mart.peek %c : <i8> return }"
    (peek,) = context.parse(text).walk(mart.PeekOp)
    assert peek.crate.type is mart.Box(peek.item.type)
    for old, new, message in [("%c :", "%c {a} :", "is fragile"), ("return", "return {mart.a}", "no price tag")]:
        with pytest.raises(MLIRError, match=message):
            context.parse(text.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"mart.round"', '"mart.rounds"', "no op, type or attribute 'mart.rounds'; did you mean 'mart.round'"),
        ('"!mart.crate"', '"!mart.c*x"', "no op, type or attribute '!mart.c*x'"),
        ('"Mart_Unary"', '"Mart_Binary"', "no TableGen class 'Mart_Binary'"),
        ('tablegen_class="Mart_Unary"', 'trait="Loud"', "no trait 'Loud'"),
        ('tablegen_class="Mart_Unary"', 'gap="nothing"', "nothing meets all the conditions of Unary"),
        ("tablegen_class=", "family=", "no keyword of `extends` called 'family'"),
        ("Price =", "Cost =", "no generated constraint or type function 'Cost'"),
        ("import mart", "import mart, GoneOp", "no generated name 'GoneOp'"),
        ('mart.directive(\n    "Slot"', 'mart.directive(\n    "Shelf"', "no format with the directive 'Shelf'"),
        ("    def fold", "    output = Result()\n    def fold", "no field of mart.round 'output'"),
        ('@extends("mart.take")', '@extends("mart.round" )', "'mart.round' is extended twice"),
        ('@extends("!mart.crate")\nclass CrateType(Type):\n    syntax = "`<` $count', None, "no parameter 'size'"),
        ("(AnyOf(f32, f64))", "(AnyOf(f32 f64))", "invalid syntax"),
        ("(SameOperandsAndResultType,)", "(Missing,)", "NameError"),
    ],
)
def test_a_mistake_is_an_error_at_its_line_and_keeps_the_output(run_import, capfd, old, new, message):
    assert run_import() == 0
    before = Path("mart.py").read_bytes()
    assert run_import(OVERLAY.replace(old, new or old.replace("count", "size"))) == 1
    line = OVERLAY[: OVERLAY.index(old)].count("\n") + 1
    error = capfd.readouterr().err
    assert f"mart_overlay.py:{line}: " in error and message in error
    assert Path("mart.py").read_bytes() == before
