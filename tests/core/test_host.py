"""The library leaves the interpreter as it found it, and loads no plugin behind the program's back."""

import gc
import pickle
import subprocess
import sys
import weakref

import pytest

from mlir_core import Context, Dialect, MLIRError, Operation, Severity, UnregisteredOp, hookimpl
from mlir_core.support import MAX_NESTING
from mlir_dialects import arith
from mlir_transforms import apply_patterns

DEPTH = MAX_NESTING - 5


def with_op(cls):
    toy = Dialect("toy")
    toy.op("op")(cls)
    register = hookimpl(lambda self, register: register("toy", toy))
    return Context(plugins=[type("Plugin", (), {"register_dialects": register})()])


@pytest.mark.parametrize("depth", [0, DEPTH])
def test_hooks_see_the_programs_own_settings_and_handlers(depth):
    seen, remarks = {}, []

    def note(hook):
        seen[hook] = gc.isenabled(), sys.getrecursionlimit()

    class Probe(Operation):
        @classmethod
        def parse(cls, parser):
            note("parse")
            return cls()

        def print(self, printer):
            note("print")

        def check(self):
            note("check")
            self.context.diagnostics.emit(self.diagnostic("checked", Severity.REMARK))

    context = with_op(Probe)
    with context.diagnostics.handler(remarks.append):
        module = context.parse("module {" * depth + "toy.op" + "}" * depth)
        context.run(lambda op: note("pass"), module)
        str(module)
    assert seen == dict.fromkeys(["parse", "check", "pass", "print"], (True, sys.getrecursionlimit()))
    assert {remark.message for remark in remarks} == {"checked"}


def test_runaway_recursion_in_a_pass_is_a_recursion_error():
    def size(op):
        return sum(map(size, [op]))

    with pytest.raises(MLIRError, match="RecursionError"):
        (context := Context()).run(size, context.parse("module {}"))


def test_runaway_recursion_through_the_verifier_ends():
    class Endless(Operation):
        def check(self):
            self.parent_op.verify()

    with pytest.raises(MLIRError, match="too deeply"):
        with_op(Endless).parse('"toy.op"() : () -> ()')


def test_a_disabled_plugin_is_never_imported():
    script = """
import gc, pickle, sys
from mlir_core import Attribute, Context, Symbol
module = Context(disable=["ods", "spirv"]).parse("%0 = memref.alloc() : memref<f32>")
from mlir_builtin import i32
from mlir_dialects import arith
copy = pickle.loads(pickle.dumps(module))
del module
gc.collect()
op = arith.ConstantOp(Attribute.from_python(1))
op.verify(), op.location, str(op), str(copy), Symbol.of(i32), Symbol.of(op)
print([name for name in sys.modules if name.startswith(("mlir_ods", "mlir_spirv"))])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_the_names_of_unregistered_ops_are_freed():
    context = Context(allow_unregistered=True)
    module = context.parse('%0 = "some.thing"() : () -> i32\n%1 = arith.addi %0, %0 : i32')
    context.run("canonicalize,cse,inline,sccp,symbol-dce,loop-invariant-code-motion", module)
    apply_patterns(module, [])
    context.read(context.serialize(pickle.loads(pickle.dumps(module)), "bytecode"))
    assert "some.thing" in str(module) + module.to_text(generic=True)
    cls = weakref.ref(UnregisteredOp.named("some.thing"))
    del module
    while gc.collect():
        pass
    assert cls() is None


def test_an_op_follows_its_surroundings_to_another_document():
    text = "module { module { func.func @f() { %0 = arith.constant 1 : i32 return } } }"
    first, second = Context().parse(text), Context().parse("module {}")
    [constant] = first.walk(arith.ConstantOp)
    function, inner = constant.parent_op, constant.parent_op.parent_op
    assert constant.document is first.document
    second.regions[0].entry.append(inner)
    assert constant.document is second.document
    first.regions[0].entry.append(function.detach())
    assert constant.document is first.document
    block = constant.block.detach()
    assert constant.document is first.document
    inner.regions[0].append(block)
    assert constant.document is second.document
    second.document = None
    assert constant.document is None
