"""Plugins that a script passes in, lazy loading, and threads that share a context."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from mlir_core import Context, Dialect, Interface, MLIRError, Model, Operation, PluginError, hookimpl

toy = Dialect("toy")


@toy.op("nothing")
class NothingOp(Operation):
    syntax = "attr-dict"


class Cost(Interface):
    __slots__ = ()


class ModuleCost(Model, Cost):
    pass


def plugin(name, hook, *entry):
    implementation = hookimpl(lambda self, register: register(*entry))
    return type(name, (), {hook: implementation})()


def run_python(script):
    return subprocess.check_output([sys.executable, "-c", script], encoding="utf-8", timeout=120).split()


def test_plugin_belongs_to_its_context():
    with_toy = Context(plugins=[plugin("Toy", "register_dialects", "toy", toy)])
    assert len(list(with_toy.parse("toy.nothing").walk(NothingOp))) == 1
    with pytest.raises(MLIRError, match="toy"):
        Context().parse("toy.nothing")


def test_reference_is_followed_only_when_its_prefix_is_met():
    context = Context(plugins=[plugin("Toy", "register_dialects", "toy", "no_such_module:toy")])
    assert "@f" in str(context.parse("func.func private @f()"))
    with pytest.raises(MLIRError, match="the plugin 'Toy' cannot load 'toy': ModuleNotFoundError"):
        context.parse("toy.nothing")


def test_only_what_the_input_needs_is_imported():
    imported = run_python(
        "import sys; from mlir_core import Context;"
        "str(Context().parse('%0 = arith.constant dense<1.5> : tensor<2xf32>')); print(*sys.modules)"
    )
    assert "mlir_dialects.arith" in imported
    assert {"mlir_dialects.scf", "mlir_dialects.cf", "numpy"}.isdisjoint(imported)


def test_given_plugin_that_fails_is_an_error():
    class Halfway:
        @hookimpl
        def register_dialects(self, register):
            register("toy", toy)
            raise RuntimeError("oops")

    with pytest.raises(PluginError, match="the plugin 'Halfway' failed to load: RuntimeError: oops"):
        Context(plugins=[Halfway()])


def test_clash_names_both():
    rivals = [plugin(name, "register_dialects", "toy", toy) for name in ("One", "Two")]
    with pytest.raises(PluginError, match="'One' and the plugin 'Two' both register 'toy'"):
        Context(plugins=rivals)
    assert Context(plugins=rivals, disable=["One"]).dialect("toy") is toy


def test_interface_is_attached_to_another_plugins_op():
    one, two = (plugin(name, "register_interfaces", "builtin.module", ModuleCost) for name in ("One", "Two"))
    module = Context(plugins=[one]).parse("")
    assert Cost.of(module).subject is module
    assert Cost.of(Context().parse("")) is None
    with pytest.raises(PluginError, match="'One' and the plugin 'Two' both implement Cost"):
        Cost.of(Context(plugins=[one, two]).parse(""))


RACE = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
from mlir_core import Context

TEXT = '''func.func @f(%c: i1, %x: vector<3xi77>) -> vector<3xi77> {
  scf.if %c { cf.assert %c, "holds" }
  %y = arith.addi %x, %x overflow<nsw> : vector<3xi77>
  return %y : vector<3xi77>
}'''
context, barrier = Context(), threading.Barrier(8)
sys.setswitchinterval(1e-5)

def work(_):
    barrier.wait()
    module = context.parse(TEXT)
    return str(module), list(module.walk())[-1].operand_types[0]

texts, types = zip(*ThreadPoolExecutor(8).map(work, range(8)))
print(len({*texts, str(Context().parse(TEXT))}), len(set(map(id, types))))
"""


def test_threads_race_to_load_dialects_in_a_fresh_process():
    assert run_python(RACE) == ["1", "1"]


def test_each_thread_sees_only_its_own_diagnostics():
    context, barrier = Context(), threading.Barrier(4, timeout=60)

    def work(name):
        seen = []
        with context.diagnostics.handler(seen.append):
            barrier.wait()
            with pytest.raises(MLIRError):
                context.parse("?", name)
            barrier.wait()
        return [diagnostic.position[0] for diagnostic in seen]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, "abcd")) == [["a"], ["b"], ["c"], ["d"]]
