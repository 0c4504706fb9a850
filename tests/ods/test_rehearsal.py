"""The importer checks its output without running it."""

import pytest

from mlir_core import load_plugin
from mlir_core.cli import main
from mlir_ods.emit.rehearsal import rehearse


def test_text_from_the_records_stays_text(llvm_dialects, tmp_path, capfd):
    """Formats are compiled to Python, so this covers that code too."""
    code = r"""'\"'''\"\"\"+print(6*7007)+\n print(6*7007) #{print(6*7007)}"""
    (records := tmp_path / "d.td").write_text(f"""
        include "mlir/IR/OpBase.td"
        include "mlir/IR/EnumAttr.td"
        def D : Dialect {{ let name = "d"; }}
        def E : I32EnumAttr<"E", "", [I32EnumAttrCase<"A", 0, "{code}">]>;
        def T : TypeDef<D, "T"> {{ let mnemonic = "t"; let assemblyFormat = "`{code}`"; }}
        def A : Op<D, "a", [NativeOpTrait<"{code}">]> {{
          let arguments = (ins E:$e, DefaultValuedStrAttr<StrAttr, "{code}">:$s);
          let assemblyFormat = "$e attr-dict";
        }}
        def B : Op<D, "{code}"> {{ let assemblyFormat = "`{code}` attr-dict"; }}
    """)
    assert main(["import-ods", str(records), "-o", str(tmp_path / "d.py")]) == 0
    assert len(load_plugin(tmp_path / "d.py").d.ops) == 2
    assert "42042" not in capfd.readouterr().out


@pytest.mark.parametrize("code", ["x = print(1)", "x = int.__name__", "import math\nx = math.pi", "while 0: pass"])
def test_only_declarations_are_understood(code):
    _, failures = rehearse(code, {})
    (problem,) = failures.values()
    assert "is not a declaration" in str(problem)
