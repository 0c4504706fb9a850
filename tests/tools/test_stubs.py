"""`mlir-core stubs`."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mlir_core.cli import main

DIALECT = """
from mlir_builtin import AnyFloat, I64Attr, SignlessInteger
from mlir_core import Dialect, Operand, Operation, Property, Result, Value, VariadicOperand

demo = Dialect("demo")
_Number = SignlessInteger | AnyFloat

@demo.op("pick")
class PickOp(Operation):
    source = Operand(_Number)
    indices = VariadicOperand()
    axis = Property(I64Attr)
    result = Result(same_as=source)

@demo.op("twice")
class TwiceOp(Operation):
    inputs = VariadicOperand()

    def __init__(self, input: Value) -> None:
        super().__init__([input, input])

for _name, _field in ("Sin", "angle"), ("Odd", "a): ...\\nimport os #"):
    globals()[_name + "Op"] = demo.op(_name)(type(_name + "Op", (Operation,), {_field: Operand(), "result": Result()}))
"""

USE = """
from typing import assert_type
from mlir_builtin import FunctionType, IntegerAttr, i32
from mlir_core import Operation, OpResult, Trait, Value
from mlir_dialects import arith, func, scf
from mlir_dialects.arith.integers import AddIOp
from stubbed.ops import OddOp, PickOp, SinOp, TwiceOp

def f(x: Value, op: Operation) -> None:
    one: AddIOp = arith.AddIOp(x, arith.ConstantOp(1, result=i32))
    scf.ForOp(one, one, one)
    arith.AddIOp(x)  # wrong
    arith.AddIOp(lsh=x, rhs=x)  # wrong
    arith.ExtSIOp(x)  # wrong
    func.FuncOp(FunctionType([], []), "f")  # wrong
    PickOp(x, [one], 0), PickOp(x, axis=0), TwiceOp(one), SinOp(angle=x, result=i32).angle.type, OddOp(x)
    PickOp(x, [x])  # wrong
    PickOp(x, axis="a")  # wrong
    SinOp(x)  # wrong
    match op:
        case arith.AddIOp(OpResult(PickOp(_, _, axis))):
            assert_type(axis, IntegerAttr)

class Positive(Trait):
    def check(self, op: PickOp) -> None: ...
"""


@pytest.fixture
def package(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    folder = Path("src/stubbed")
    folder.mkdir(parents=True)
    for name, text in {"__init__.py": "", "py.typed": "", "ops.py": DIALECT}.items():
        (folder / name).write_text(text)
    yield folder
    for name in "stubbed", "stubbed.ops", "ops":
        sys.modules.pop(name, None)


def test_the_bundled_stubs_are_up_to_date(monkeypatch, capsys):
    monkeypatch.chdir(Path(__file__).parents[2])
    assert main(["stubs", "--check", "plugins"]) == 0, capsys.readouterr().err


def test_mypy_finds_the_wrong_calls_and_no_others(package, monkeypatch):
    assert main(["stubs", "src"]) == 0
    Path("use.py").write_text(USE)
    monkeypatch.setenv("PYTHONPATH", str(package.parent.resolve()))
    said = subprocess.run([sys.executable, "-m", "mypy", "--strict", "use.py"], capture_output=True, text=True).stdout
    found = {int(line) for line in re.findall(r"^use.py:(\d+): error", said, re.MULTILINE)}
    assert found == {number for number, line in enumerate(USE.split("\n"), 1) if "# wrong" in line}, said


def test_check_notices_a_stale_stub_and_one_too_many(package):
    stub = Path("src/stubbed-stubs/ops.pyi")
    assert main(["stubs", "--check", "src"]) == 1 and not stub.exists()
    assert main(["stubs", str(package)]) == main(["stubs", "--check", "src"]) == 0
    fresh = stub.read_text()
    assert "\nimport os" not in fresh
    for path in stub, stub.with_name("gone.pyi"):
        path.write_text(fresh.replace("axis", "dimension"))
        assert main(["stubs", "--check", "src"]) == 1
        assert main(["stubs", "src"]) == 0
        assert list(stub.parent.glob("*.pyi")) == [stub] and stub.read_text() == fresh


def test_a_single_file_gets_its_stub_beside_it_unless_one_was_written_by_hand(package, capsys):
    (package / "ops.py").rename("ops.py")
    assert main(["stubs", "ops.py"]) == 0 and "class PickOp" in Path("ops.pyi").read_text()
    Path("ops.pyi").write_text("mine: int")
    assert main(["stubs", "ops.py"]) == 1 and Path("ops.pyi").read_text() == "mine: int"
    assert "not written by this command" in capsys.readouterr().err


def test_code_that_cannot_be_imported_is_an_error(package, capsys):
    (package / "ops.py").write_text(DIALECT + "1 / 0")
    assert main(["stubs", "src"]) == 1
    assert "ops.py cannot be imported: ZeroDivisionError" in capsys.readouterr().err
    assert main(["stubs", "nowhere"]) == 2


def test_code_that_exits_on_import_is_an_error(package, capsys):
    (package / "ops.py").write_text(DIALECT + "raise SystemExit(0)")
    assert main(["stubs", "src"]) == 1
    assert "ops.py cannot be imported: SystemExit" in capsys.readouterr().err


def test_stubs_written_by_hand_keep_their_marker(package):
    (package / "ops.py").write_text("x = 1")
    (folder := Path("src/stubbed-stubs")).mkdir()
    (folder / "ops.pyi").write_text("x: int")
    (folder / "py.typed").write_text("partial\n")
    assert main(["stubs", "src"]) == 0
    assert sorted(path.name for path in folder.iterdir()) == ["ops.pyi", "py.typed"]


def test_the_copy_that_a_build_leaves_is_passed_over(package):
    shutil.copytree(package, "build/lib/stubbed")
    assert main(["stubs", "."]) == 0
    assert list(Path().rglob("*.pyi")) == [Path("src/stubbed-stubs/ops.pyi")]
