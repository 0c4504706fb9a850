"""Programs rely on the public names, so none may vanish, and the bundled plugins make do with them."""

import ast
import importlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PLUGINS = sorted(path.parent for path in ROOT.glob("plugins/*/*/__init__.py"))
PROMISED = Path(__file__).with_name("public_names")


@pytest.mark.parametrize("package", ["mlir_core", "mlir_builtin", "mlir_transforms"])
def test_exports_are_those_promised(package):
    module = importlib.import_module(package)
    promised, exported = set((PROMISED / f"{package}.txt").read_text().split()), set(module.__all__)
    assert not promised - exported, "removing a public name breaks the programs that use it"
    assert not exported - promised, f"a new public name is a promise: add it to public_names/{package}.txt"
    assert [name for name in exported if not hasattr(module, name)] == []


def foreign_names(tree, own_package):
    """Each (module, name) that a file takes from another of our packages, by `import` or with a dot."""
    modules = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("mlir_"):
            if node.module.partition(".")[0] == own_package:
                continue
            for alias in node.names:
                if node.module == "mlir_dialects":
                    modules[alias.asname or alias.name] = f"mlir_dialects.{alias.name}"
                else:
                    yield node.module, alias.name
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in modules:
            yield modules[node.value.id], node.attr


@pytest.mark.parametrize("package", PLUGINS, ids=lambda path: path.name)
def test_a_plugin_takes_only_public_names_from_other_packages(package):
    taken = {
        pair for path in package.rglob("*.py") for pair in foreign_names(ast.parse(path.read_bytes()), package.name)
    }
    assert taken
    assert [(m, name) for m, name in taken if name not in getattr(importlib.import_module(m), "__all__", ())] == []
