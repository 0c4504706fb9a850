"""What holds for all bundled dialects: they are listed in the docs, and imported only when used."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from mlir_core import Context

ROOT = Path(__file__).parents[2]
MODULES = {entry.name: entry.reference.partition(":")[0] for entry in Context().plugins.entries("dialects")}
OPT = "import sys; from mlir_core.cli import main; assert main(['opt', '-o', sys.argv[1]]) == 0; print(*sys.modules)"
FUNCTION = "func.func @f(%i: index, %x: f32, %c: complex<f32>, %m: memref<4xf32>, %t: tensor<4xf32>) {{ {}\n return }}"
USES = {
    "affine": "%0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)",
    "arith": "%0 = arith.addi %i, %i : index",
    "cf": "cf.br ^next\n^next:",
    "func": "",
    "index": "%0 = index.add %i, %i",
    "memref": "%0 = memref.load %m[%i] : memref<4xf32>",
    "scf": "scf.for %j = %i to %i step %i {}",
    "tensor": "%0 = tensor.extract %t[%i] : tensor<4xf32>",
    "ml_program": "%0 = ml_program.token",
    "quant": "%0 = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5>",
    "tosa": "%0 = tosa.abs %t : (tensor<4xf32>) -> tensor<4xf32>",
    "ub": "%0 = ub.poison : i32",
    "vector": "%0 = vector.broadcast %x : f32 to vector<4xf32>",
    "math": "%0 = math.sqrt %x : f32",
    "complex": "%0 = complex.abs %c : complex<f32>",
}
# Their ops hold `#arith.fastmath`, and those of `vector` fold to `#ub.poison`.
NEEDS = {"math": {"arith"}, "complex": {"arith"}, "vector": {"arith", "ub"}}


def test_the_list_of_dialects_is_current(monkeypatch):
    monkeypatch.delenv("MLIR_CORE_DISABLE_PLUGINS", raising=False)
    script = runpy.run_path(str(ROOT / "scripts/list_dialects.py"))
    assert script["PAGE"].read_text("utf-8") == script["render"](), "run: python scripts/list_dialects.py"


@pytest.mark.parametrize("dialect", sorted(USES))
def test_only_the_dialects_in_the_input_are_imported(dialect, tmp_path):
    command = [sys.executable, "-c", OPT, tmp_path / "out.mlir"]
    modules = subprocess.check_output(command, input=FUNCTION.format(USES[dialect]), encoding="utf-8").split()
    imported = {name for name, module in MODULES.items() if module in modules}
    assert imported == {"builtin", "func", dialect, *NEEDS.get(dialect, ())}


def test_passes_and_bytecode_import_no_later_dialect_and_no_advice():
    program = """if True:
        import sys
        from mlir_core import Context
        context = Context(allow_unregistered=True)
        module = context.read(context.serialize(context.parse(sys.stdin.read()), "bytecode"))
        context.run("canonicalize,cse,inline,sccp,lower-affine,convert-scf-to-cf", module)
        print(*sys.modules)"""
    used = ("affine", "arith", "memref", "scf", "tensor")
    lines = [USES[name].replace("%0", f"%{name}") for name in used]
    lines.append('"demo.use"(%affine, %arith, %memref, %tensor) : (index, index, f32, f32) -> ()')
    text = FUNCTION.format("\n".join(lines))
    modules = subprocess.check_output([sys.executable, "-c", program], input=text, encoding="utf-8").split()
    assert {name for name, module in MODULES.items() if module in modules} <= {"builtin", "cf", "func", "ub", *used}
    assert not [name for name in modules if "outdated" in name or "former_spellings" in name]


def test_a_plain_run_imports_no_syntax_or_library_that_it_does_not_use(tmp_path):
    command = [sys.executable, "-c", OPT, tmp_path / "out.mlir"]
    modules = subprocess.check_output(command, input=FUNCTION.format(USES["arith"]), encoding="utf-8").split()
    unused = ("lark", "numpy", "mlir_builtin.affine", "mlir_builtin.elements.syntax", "mlir_builtin.chosen_names")
    assert not [name for name in modules if name.startswith(unused)]


def test_a_model_attaches_to_a_builtin_class_that_loads_on_first_use():
    program = """if True:
        from mlir_core import Context, Interface, Model, hookimpl
        class Marked(Interface): pass
        class Marks(Model, Marked): pass
        class Plugin:
            @hookimpl
            def register_interfaces(self, register): register("mlir_builtin:IntegerSetAttr", Marks)
        context = Context(plugins=[Plugin()])
        assert Marked.of(context.parse_attribute("affine_set<(d0) : (d0 >= 0)>"), context)"""
    subprocess.run([sys.executable, "-c", program], check=True)
