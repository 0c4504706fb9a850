"""What an imported dialect tells passes, with no overlay."""

from pathlib import Path

import pytest

from mlir_core import Context, MLIRError, RegionBranchLike
from mlir_core.cli import main

PROGRAM = """\
module {
  flow.func private @unused(memref<4x!flow.cell>)
  flow.func private @callee(%arg0: i32) {
    flow.yield
  }
  flow.func @main(%arg0: i32, %arg1: !flow.tile<4 by f32>, %arg2: f32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    flow.call @callee(%arg0) : i32
    %lowHalf, %high = flow.split
    flow.fill %arg1, %arg2 : <4 by f32>
    flow.spin {
      %2 = arith.muli %arg0, %arg0 : i32
      flow.yield %2 : i32
    }
    %0 = flow.either -> i32 {
      flow.yield %c1_i32 : i32
    } {
      flow.yield %c1_i32 : i32
    }
    flow.fork ^bb1[%0] ^bb2[]
  ^bb1(%1: i32):  // pred: ^bb0
    flow.yield %1 : i32
  ^bb2:  // pred: ^bb0
    flow.yield %arg0 : i32
  }
}"""


@pytest.fixture
def flow(imported):
    return imported(Path(__file__).with_name("flow.td"))


@pytest.fixture
def after(flow, tmp_path, capfd):
    def run(*passes):
        (source := tmp_path / "in.mlir").write_text(PROGRAM)
        capfd.readouterr()
        assert main(["opt", "--load-plugin", flow.__file__, str(source), *passes]) == 0
        return capfd.readouterr().out.strip()

    return run


def test_it_prints_as_it_was_read(after):
    assert after() == PROGRAM


def test_symbols_and_calls(flow, after):
    text = after("--inline", "--symbol-dce")
    assert "@unused" not in text and "flow.call @callee" in text
    (call,) = Context(plugins=[flow]).parse(PROGRAM).walk(flow.CallOp)
    assert (call.call_target, call.call_arguments) == (call.callee, call.operands[:1])


def test_constants_flow_through_regions_and_branches(after):
    assert "// pred: ^bb0\n    flow.yield %c1_i32" in after("--sccp")


def test_a_branch_checks_and_changes_what_it_passes(flow):
    context = Context(plugins=[flow])
    with pytest.raises(MLIRError, match="passes 0 values to successor #0"):
        context.parse(PROGRAM.replace("^bb1[%0] ^bb2[]", "^bb1[] ^bb2[%0]"))
    (fork,) = context.parse(PROGRAM).walk(flow.ForkOp)
    fork.set_successor_operands(1, fork.left_values * 2)
    assert (len(fork.left_values), len(fork.right_values)) == (1, 2)


def test_invariants_leave_a_loop(after):
    text = after("--loop-invariant-code-motion")
    assert text.index("arith.muli") < text.index("flow.spin")


def test_markers_and_empty_defaults(flow):
    module = Context(plugins=[flow]).parse(PROGRAM)
    (split,) = [op for op in module.walk() if op.has_trait(flow.Cheap)]
    assert (split.flags.value, split.note.value) == (flow.Flags.none, "")
    assert [op.name for op in module.walk(flow.Timed)] == ["flow.spin"]


def test_no_flow_is_guessed_where_operands_may_become_the_results(flow):
    assert issubclass(flow.EitherOp, RegionBranchLike)
    assert not issubclass(flow.MaybeOp, RegionBranchLike)
