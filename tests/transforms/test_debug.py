"""Pass statistics, and the trace of rewrites."""

import pytest

from mlir_core import Context, MLIRError
from mlir_core.cli import main
from mlir_dialects import arith
from mlir_transforms import PassStatistics, apply_patterns, trace_rewrites

TEXT = """func.func private @g(%a: index) -> index { return %a : index }
func.func private @unused()
func.func @f(%a: index, %out: memref<index>) {
  %zero = arith.subi %a, %a : index
  %same = arith.subi %a, %a : index
  %dead = builtin.unrealized_conversion_cast %a : index to i64
  affine.for %i = 0 to 4 {
    %sum = arith.addi %zero, %same : index
    %kept = func.call @g(%sum) : (index) -> index
    memref.store %kept, %out[] : memref<index>
  }
  return
}"""


@pytest.mark.parametrize(
    ("name", "counter", "count"),
    [
        ("cse", "num-cse'd", 1),
        ("cse", "num-dce'd", 1),
        ("symbol-dce", "num-dce'd", 1),
        ("remove-dead-values", "num-erased", 1),
        ("inline", "num-inlined", 1),
        ("canonicalize", "num-folded", 3),
        ("loop-invariant-code-motion", "num-hoisted", 1),
        ("reconcile-unrealized-casts", "num-removed", 1),
        ("lower-affine", "num-converted", 2),
    ],
)
def test_the_bundled_passes_count(name, counter, count):
    context, listeners = Context(), [PassStatistics(), PassStatistics()]
    context.run(name, context.parse(TEXT), listeners=listeners)
    assert [statistics.total(name, counter) for statistics in listeners] == [count, count]


def test_the_report_follows_the_pipeline():
    context, statistics = Context(), PassStatistics()
    context.run("func.func(cse),cse,strip-debuginfo", context.parse(TEXT), listeners=[statistics])
    assert [line.partition(" - ")[0] for line in str(statistics).splitlines()[3:]] == [
        "'func.func' Pipeline",
        "  cse",
        "    (S) 1 num-cse'd",
        "    (S) 1 num-dce'd",
        "cse",
        "  (S) 0 num-cse'd",
        "  (S) 0 num-dce'd",
        "strip-debuginfo",
    ]


def test_the_trace_has_each_outcome_and_ends_with_its_block():
    def crash(op: arith.MulIOp, rewriter):
        raise KeyError

    context, attempts = Context(), []
    text = """func.func @f(%a: i8) -> (i8, i8) {
      %0 = arith.subi %a, %a : i8
      %1 = arith.muli %a, %a : i8
      return %0, %1 : i8, i8
    }"""
    with trace_rewrites(attempts.append), pytest.raises(MLIRError):
        apply_patterns(context.parse(text), [crash])
    apply_patterns(context.parse(text))
    assert [(each.op_name, each.pattern and each.pattern[-5:], each.outcome) for each in attempts] == [
        ("arith.subi", None, "applied"),
        ("arith.muli", None, "no match"),
        ("arith.muli", "crash", "raised"),
    ]


def test_the_flags_change_no_output_and_report_after_a_failure(tmp_path, capsys):
    (path := tmp_path / "in.mlir").write_text(TEXT)
    command, flags = ["opt", str(path), "--inline", "--lower-affine"], ["--trace-rewrites", "--mlir-pass-statistics"]
    assert main(command) == 0
    plain = capsys.readouterr()
    assert main([*command, *flags]) == 0
    watched = capsys.readouterr()
    assert (watched.out, plain.err) == (plain.out, "")
    assert f"[inline/canonicalize] {path}:4:11: arith.subi: fold: applied\n" in watched.err
    assert f"[lower-affine] {path}:7:3: affine.for: pattern " in watched.err
    assert main([*command, *flags, "-p", "func.func(symbol-dce)"]) == 1
    assert capsys.readouterr().err.count("(S) 1 num-inlined") == 1


def test_the_trace_has_the_folds_of_sccp_and_of_new_values():
    def to_difference(op: arith.MulIOp, rewriter):
        return rewriter.value(arith.SubIOp(op.lhs, op.lhs))

    context, attempts = Context(), []
    module = context.parse("func.func @f(%a: i8) -> i8 { %0 = arith.muli %a, %a : i8 return %0 : i8 }")
    with trace_rewrites(lambda each: attempts.append((each.op_name, each.outcome))):
        context.run("sccp", module)
        assert attempts == [("arith.muli", "no match")]
        apply_patterns(module, [to_difference])
    assert ("arith.subi", "applied") in attempts
