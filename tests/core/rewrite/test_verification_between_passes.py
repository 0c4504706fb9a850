"""After a pass, all that it may have broken is verified, and modules that it left alone are not."""

import pytest

from mlir_builtin import StringAttr, i64
from mlir_core import Block, Context, Dialect, MLIRError, Operation, Pass, hookimpl

TEXT = """
module @a {
  func.func @f(%x: i32, %y: i64) -> i32 {
    %0 = arith.addi %x, %x : i32
    %1 = func.call @g(%0) : (i32) -> i32
    return %1 : i32
  }
  func.func private @g(i32) -> i32
  module @in_a { "probe.here"() : () -> () }
  func.func @reader() {
    %0 = ml_program.global_load @b::@in_b::@shared : i32
    return
  }
}
module @b {
  func.func @h(%z: i32) { return }
  module @in_b { ml_program.global public @shared(1 : i32) : i32 }
  "probe.here"() : () -> ()
}
"""

probe = Dialect("probe")
checked = []


@probe.op("here")
class HereOp(Operation):
    def check(self):
        checked.append(self.parent_op.symbol_name)
        if any("x.forbids" in op.attributes for op in self.ancestors()):
            raise self.error("is forbidden")


class Plugin:
    @hookimpl
    def register_dialects(self, register):
        register("probe", probe)


def run(edit):
    """Run `edit(find)` as a pass, and give the modules in which the probe was verified after it."""
    context = Context(plugins=[Plugin()])
    module = context.parse(TEXT)

    def find(name):
        return next(op for op in module.walk() if name in (op.name, getattr(op, "symbol_name", None)))

    def function(op):
        checked.clear()
        edit(find)

    context.run(Pass(function, name="faulty"), module)
    return checked.copy()


def mark(op, name="x.note"):
    op.attributes[name] = StringAttr("")


def arguments(function):
    return function.regions[0].arguments


@pytest.mark.parametrize(
    ("edit", "verified"),
    [
        (lambda find: None, []),
        (lambda find: mark(find("h").regions[0].entry[0]), ["b"]),
        (lambda find: mark(find("h")), ["in_a", "b"]),
        (lambda find: mark(find("arith.addi")), ["in_a"]),
        (lambda find: mark(find("b")), ["in_a", "b"]),
        (lambda find: (mark(find("probe.here")), find("in_a").erase()), ["b"]),
    ],
)
def test_only_what_may_have_changed_is_verified(edit, verified):
    assert run(edit) == verified


@pytest.mark.parametrize(
    "edit",
    [
        lambda find: find("g").erase(),
        lambda find: find("shared").erase(),
        lambda find: (mark(find("h").regions[0].entry[0]), find("in_b").erase()),
        lambda find: find("g").properties.update(sym_name="other"),
        lambda find: find("g").move_before(find("h")),
        lambda find: find("func.return").detach(),
        lambda find: find("arith.addi").move_after(find("func.call")),
        lambda find: find("arith.addi").set_operand(0, arguments(find("h"))[0]),
        lambda find: find("arith.addi").set_operands([]),
        lambda find: find("arith.addi").result.set_type(i64),
        lambda find: arguments(find("f"))[0].replace_uses(arguments(find("h"))[0]),
        lambda find: find("h").regions[0].entry.add_argument(i64),
        lambda find: find("h").regions[0].entry.erase_arguments([0]),
        lambda find: find("h").regions[0].append(Block()),
        lambda find: find("b").regions[0].clear(),
        lambda find: find("b").properties.update(sym_name="a"),
        lambda find: mark(find("a"), "x.forbids"),
        lambda find: mark(find("builtin.module"), "x.forbids"),
    ],
)
def test_each_kind_of_faulty_edit_is_caught(edit):
    with pytest.raises(MLIRError, match="the pass 'faulty' left the IR invalid"):
        run(edit)
