"""The kernel stays small, and its imports stay where import-linter and a reader see them."""

import ast
from pathlib import Path

KERNEL = Path(__file__).parents[2] / "mlir_core"
FILES = sorted(KERNEL.rglob("*.py"))


def test_the_kernel_has_at_most_12000_lines():
    counted = [path for path in FILES if path.relative_to(KERNEL).parts[0] not in ("cli", "testing")]
    assert 0 < sum(path.read_bytes().count(b"\n") for path in counted) <= 12_000


def imports_the_kernel(node):
    if isinstance(node, ast.ImportFrom):
        return node.level > 0 or node.module.partition(".")[0] == "mlir_core"
    return isinstance(node, ast.Import) and any(alias.name.partition(".")[0] == "mlir_core" for alias in node.names)


def test_few_imports_of_the_kernel_stand_inside_functions():
    places = {
        f"{path.relative_to(KERNEL)}:{node.lineno}"
        for path in FILES
        for function in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if imports_the_kernel(node)
    }
    assert 0 < len(places) <= 12, sorted(places)
