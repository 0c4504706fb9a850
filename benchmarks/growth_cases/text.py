"""Printing."""

from growth_cases import Step, case
from mlir_core import Context


def printing_each_op(size: int, **options: bool) -> Step:
    lines = "".join(f"%v{index + 1} = arith.addi %v{index}, %v0 : i32\n" for index in range(size))
    module = Context(options=options).parse(f"func.func @f(%v0: i32) {{\n{lines}return\n}}")
    return lambda: [str(op) for op in module.walk()]


@case("`str(op)` for each of a function's {:,} ops", 20_000)
def str_of_each_op(size: int) -> Step:
    return printing_each_op(size)


@case("`str(op)` for each of a function's {:,} ops, with their names kept", 20_000)
def str_of_each_named_op(size: int) -> Step:
    return printing_each_op(size, **{"retain-names": True})
