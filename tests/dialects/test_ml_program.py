from pathlib import Path

import pytest

from mlir_core import Context, MLIRError
from mlir_dialects import ml_program

EVERY_OP = Path(__file__).with_name("ml_program.mlir").read_text()
GLOBALS = "ml_program.global private mutable @var : i32\nml_program.global private @fixed(1 : i32) : i32\n"
context = Context()


def names_after(passes, text):
    module = context.parse(GLOBALS + text)
    context.run(passes, module)
    return [op.name.partition(".")[2] for op in module.walk() if op.dialect is ml_program.ml_program]


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(EVERY_OP)


def test_the_sample_has_every_op():
    assert {op.name for op in context.parse(EVERY_OP).walk()} >= {op.name for op in ml_program.ml_program.ops.values()}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ml_program.global_load @missing : i32", "no such global"),
        ("ml_program.global_load @var : i64", "uses @var as i64"),
        ("ml_program.global_load_const @var : i32", "which is mutable"),
        ("ml_program.global_store @fixed = %x : i32", "which is not mutable"),
        ("ml_program.global private @empty : i32", "needs an initial value"),
        ("ml_program.func @g() -> i32 { ml_program.return }", "'ml_program.return' op"),
    ],
)
def test_invalid(line, message):
    with pytest.raises(MLIRError, match=message):
        context.parse(f"{GLOBALS}%x = arith.constant 1 : i32\n{line}")


def test_only_a_subgraph_may_use_a_value_before_it_is_defined():
    body = "() -> i32 { %0 = arith.addi %1, %1 : i32  %1 = arith.constant 1 : i32  ml_program.%s %0 : i32 }"
    context.parse("ml_program.subgraph @g" + body.replace("%s", "output"))
    with pytest.raises(MLIRError, match=r"dominate|before"):
        context.parse("ml_program.func @f" + body.replace("%s", "return"))


def test_a_store_in_a_graph_stays_though_its_token_is_unused():
    graph = """ml_program.subgraph @g(%x: i32) {
      %done = ml_program.global_store_graph @var = %x ordering(() -> !ml_program.token) : i32
      ml_program.output
    }"""
    assert "global_store_graph" in names_after("canonicalize", graph)


def test_loads_merge_only_without_a_store_between():
    function = """ml_program.func @f(%x: i32) -> (i32, i32, i32) {
      %0 = ml_program.global_load @var : i32
      %1 = ml_program.global_load @var : i32
      ml_program.global_store @var = %x : i32
      %2 = ml_program.global_load @var : i32
      ml_program.return %0, %1, %2 : i32, i32, i32
    }"""
    assert names_after("cse", function)[3:6] == ["global_load", "global_store", "global_load"]


@pytest.mark.parametrize("scope", ["{}", "module @inner {{ {} }}"])
def test_only_unused_globals_are_dropped(scope):
    function = "ml_program.func @f() -> i32 { %0 = ml_program.global_load @var : i32  ml_program.return %0 : i32 }"
    assert names_after("symbol-dce", scope.format(function)).count("global") == 1


@pytest.mark.parametrize("value", ["", " : i32", "<i32>", "<tensor<4xi32>> : tensor<4xi32>"])
def test_extern_may_repeat_a_type(mlir_opt, value):
    text = f"ml_program.global private mutable @g(#ml_program.extern{value}) : i32"
    assert str(context.parse(text)).strip() == mlir_opt(text).strip()
