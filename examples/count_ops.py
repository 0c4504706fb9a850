"""A pass in one file: `mlir-core opt FILE --load-plugin count_ops.py --count-ops="prefix=arith."`."""

from collections import Counter

from mlir_core import Operation, Register, Severity, hookimpl


def count_ops(function: Operation, *, prefix: str = "") -> None:
    counts = Counter(op.name for op in function.walk() if op.name.startswith(prefix))
    summary = ", ".join(f"{count} {name}" for name, count in counts.most_common())
    function.context.diagnostics.emit(function.diagnostic(summary or "no such op", Severity.REMARK))


@hookimpl
def register_passes(register: Register) -> None:
    register("count-ops", count_ops, help="say how often each op occurs in each function", anchor="func.func")
