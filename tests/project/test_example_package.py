"""examples/mlir-ramp works as a third party's package would: installed with pip, used, and uninstalled."""

import sys
from pathlib import Path

import pytest

from mlir_builtin import ElementsAttr
from mlir_core import AsmState, Context, MLIRError

PACKAGE = Path(__file__).parents[2] / "examples/mlir-ramp"
SAMPLE = PACKAGE / "tests/ramp.mlir"


def test_install_use_and_uninstall(python):
    def mlir_core(*arguments, status=0):
        return python("-m", "mlir_core", *arguments, status=status)

    python("-m", "pip", "install", PACKAGE)
    assert (
        "ramp (mlir-ramp 0.1.0)\n  dialects: ramp\n  printers: dot\n  serializers: gzip\n  passes: ramp-expand\n"
        in mlir_core("plugins")
    )
    printed = mlir_core("opt", SAMPLE)
    assert "%cst = arith.constant #ramp.steps<10 by 5> : tensor<2x2xi64>\n" in printed
    assert "%1 = ramp.take %0 : !ramp.counter<2> -> tensor<2x2xi64>\n" in printed
    assert '  n3 -> n4 [label="%0"]\n' in mlir_core("opt", SAMPLE, "--printer", "dot")
    mlir_core("translate", "--serialize-gzip", SAMPLE, "-o", "ramp.mlir.gz")
    assert mlir_core("opt", "ramp.mlir.gz") == printed
    assert "3 passed" in python("-m", "pytest", "-p", "no:cacheprovider", PACKAGE)

    python("-m", "pip", "uninstall", "--yes", "mlir-ramp")
    assert "mlir-ramp" not in mlir_core("plugins")
    assert "unknown dialect 'ramp'" in mlir_core("opt", SAMPLE, status=1)


@pytest.fixture
def context(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGE)
    from mlir_ramp import plugin

    yield Context(plugins=[plugin])
    for name in [name for name in sys.modules if name.startswith("mlir_ramp")]:
        del sys.modules[name]


def test_generic_code_reads_the_attribute(context):
    steps = ElementsAttr.of(context.parse_attribute("#ramp.steps<10 by -5> : tensor<2x2xi64>"))
    assert steps.values("int64").tolist() == [[10, 5], [0, -5]]
    splat = context.parse_attribute("#ramp.steps<7 by 0> : tensor<1000000x1000000xi64>")
    assert (splat.is_splat, splat[-1]) == (True, 7)


def test_the_printer_draws_arguments_from_their_op(context):
    from mlir_ramp.dot import print_dot

    module = context.parse("func.func @f(%x: i32) -> i32 { return %x : i32 }")
    assert '  n1 -> n2 [label="%arg0"]\n' in print_dot(module, AsmState(module))


def test_the_serializer_loses_nothing_and_refuses_damage(context):
    module = context.parse('module {} loc("here")\n{-# external_resources: {tool: {key: "value"}} #-}')
    data = context.serialize(module, "gzip")
    assert context.read(data).to_text(debug_info=True) == module.to_text(debug_info=True)
    with pytest.raises(MLIRError, match=r"cut\.gz: not text compressed with gzip"):
        context.read(data[:-9], "cut.gz")
