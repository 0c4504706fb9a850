"""The work that the passes skip must not be work that would change something."""

from collections import Counter

from mlir_core import Context, Pattern
from mlir_dialects import func
from mlir_transforms import apply_patterns

FUNCTIONS = """
func.func @quiet() { return }
func.func @busy() { return }
"""


def test_only_functions_that_changed_are_entered_again():
    visits = Counter()

    def count_to_three(op, rewriter):
        name = op.parent_op.sym_name.value
        visits[name] += 1
        return name == "busy" and visits[name] < 3

    assert apply_patterns(Context().parse(FUNCTIONS), [Pattern(count_to_three, func.ReturnOp)])
    assert visits == {"quiet": 1, "busy": 3}


def test_a_change_beside_the_functions_reopens_them_all():
    visits = Counter()

    def visit(op, rewriter):
        visits[op.parent_op.sym_name.value] += 1

    def erase_busy(op, rewriter):
        if op.sym_name.value != "busy":
            return False
        rewriter.erase(op)
        return True

    patterns = [Pattern(visit, func.ReturnOp), Pattern(erase_busy, func.FuncOp)]
    assert apply_patterns(Context().parse(FUNCTIONS), patterns)
    assert visits == {"quiet": 2}


def test_cse_tells_ops_apart_by_their_regions():
    choices = [
        f"%{index} = scf.if %c -> i32 {{ scf.yield {first} : i32 }} else {{ scf.yield %x : i32 }}"
        for index, first in enumerate(["%x", "%y", "%y", "%x"])
    ]
    context = Context()
    module = context.parse(f"""
        func.func @f(%c: i1, %x: i32, %y: i32) -> (i32, i32, i32, i32) {{
          {" ".join(choices)}
          return %0, %1, %2, %3 : i32, i32, i32, i32
        }}""")
    context.run("cse", module)
    a, b, c, d = next(module.walk(func.ReturnOp)).operands
    assert a is d
    assert b is c
    assert a is not b
