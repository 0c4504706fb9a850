"""`Context.run`: the syntax of pipelines, options, nesting and failures."""

import enum
from collections.abc import Sequence
from typing import Literal

import pytest

from mlir_core import Context, MLIRError, Pass, PassListener, hookimpl

TEXT = """
func.func @f() { return }
func.func @g() { func.call @f() : () -> () return }
module @inner { func.func @h() { return } }
"""


class Speed(enum.Enum):
    VERY_FAST = 1


class Passes:
    def __init__(self):
        self.seen = []

    def visit(self, op):
        self.seen.append(getattr(op.find_attribute("sym_name"), "value", "top"))

    def tune(
        self,
        op,
        *,
        max_size: "int | None" = None,
        on: bool = False,
        ratio=0.5,
        note: str = "",
        sizes: Sequence[int] = (),
        mode: Literal["a", "b"] = "a",
        speed: Speed | None = None,
    ):
        self.seen.append(locals())

    @hookimpl
    def register_passes(self, register):
        register("visit", self.visit)
        register("visit-funcs", self.visit, anchor="func.func")
        register("tune", self.tune)
        register("needy", lambda op, *, table={}: None)
        register("behead", lambda op: list(op.walk())[-1].erase(), anchor="func.func")
        register("rename", lambda op: op.properties.update(sym_name="same"), anchor="func.func")
        register("crash", lambda op: 1 / 0)
        register("vanish", lambda op: op.erase(), anchor="func.func")

    @hookimpl
    def register_pipelines(self, register):
        def repeat(*, times: int):
            return ",".join(["visit"] * times)

        register("repeat", repeat)
        register("forever", lambda: "visit,forever")


def run(pipeline, **keywords):
    context = Context(plugins=[passes := Passes()])
    context.run(pipeline, context.parse(TEXT), **keywords)
    return passes.seen


@pytest.mark.parametrize(
    ("pipeline", "visited"),
    [
        ("", ""),
        ("visit, visit", "top top"),
        ("builtin.module(visit)", "top"),
        ("any(visit)", "top"),
        ("func.func(visit,visit)", "f f g g"),
        ("visit,builtin.module(visit)", "top inner"),
        ("builtin.module(any(visit), builtin.module(func.func(visit)), func.func())", "f g inner h"),
        ("visit-funcs", "f g"),
        ("builtin.module(any(visit-funcs))", "f g h"),
        ("func.func(repeat{times=2})", "f f g g"),
        (["visit", ["visit-funcs"]], "top f g"),
    ],
)
def test_nesting(pipeline, visited):
    assert run(pipeline) == visited.split()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("max-size=-3 on ratio=2", {"max_size": -3, "on": True, "ratio": 2.0}),
        (" max-size=0x10  on=false ", {"max_size": 16, "on": False}),
        ("sizes=1,2 sizes={3,4}", {"sizes": (1, 2, 3, 4)}),
        ("sizes= note= mode=b speed=very-fast", {"sizes": (), "note": "", "mode": "b", "speed": Speed.VERY_FAST}),
        ("note='a \"b} c'", {"note": 'a "b} c'}),
        ("note={a{b=1 c},d(e)} on", {"note": "a{b=1 c},d(e)", "on": True}),
    ],
)
def test_options(text, expected):
    [given] = run(f"tune{{{text}}}")
    assert {name: given[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("pipeline", "message"),
    [
        ("visti", "did you mean 'visit'"),
        ("tune{max_size=1}", "did you mean 'max-size'"),
        ("visit{x}", "it has none"),
        ("tune{max-size=big}", "takes an integer, but got 'big'"),
        ("tune{note}", "got no value"),
        ("tune{mode=c}", "one of a, b"),
        ("repeat", "needs the option 'times'"),
        ("needy", "needs a type that text can spell"),
        ("forever", "forever -> forever"),
        ("func.fnuc(visit)", "did you mean 'func.func'"),
        ("scf.for(visit)", "not isolated"),
        ("any(visit", "ends too soon"),
        ("visit;", "unexpected ';'"),
    ],
)
def test_a_mistake_is_found_before_anything_runs(pipeline, message):
    ran = []
    with pytest.raises(MLIRError, match=message):
        run([ran.append, pipeline])
    assert not ran


@pytest.mark.parametrize(
    ("pipeline", "message"),
    [
        ("visit,behead,visit", "the pass 'behead' left the IR invalid"),
        ("rename", "the pass 'rename' left the IR invalid"),
        ("crash", "in the pass 'crash', .* ZeroDivisionError"),
        ("vanish", "2:1: error: the pass 'vanish' erased the op"),
    ],
)
def test_a_faulty_pass_is_named(pipeline, message):
    with pytest.raises(MLIRError, match=message):
        run(pipeline)


def test_verification_can_be_left_out():
    assert run("behead,visit", verify=False) == ["top"]


def test_functions_and_listeners():
    events = []

    class Log(PassListener):
        def before_pass(self, pass_, op):
            events.append(pass_.name)

        def after_pass(self, pass_, op):
            events.append(op.name)

    def mine(op, *, size):
        events.append(size)

    run(Pass(mine, {"size": 3}, anchor="func.func"), listeners=[Log()])
    assert events == ["mine", 3, "func.func"] * 2


class Recorder(PassListener):
    def __init__(self):
        self.events = []

    def before_pass(self, pass_, op):
        self.events.append(f"<{pass_.name}")

    def pass_succeeded(self, pass_, op):
        self.events.append(f"{pass_.name}>")

    def pass_failed(self, pass_, op):
        self.events.append(f"{pass_.name}!")

    def after_pipeline(self, op):
        self.events.append("end")


def test_listeners_hear_the_passes_that_a_pass_runs_on_its_own_ir():
    def outer(op):
        op.context.run("visit-funcs", op)
        op.context.run("visit", op.clone())

    class Busy(PassListener):
        def before_pass(self, pass_, op):
            op.context.run("tune", op)

    run(outer, listeners=[recorder := Recorder(), Busy()])
    assert recorder.events == ["<outer", *["<visit-funcs", "visit-funcs>"] * 2, "outer>", "end"]


@pytest.mark.parametrize("name", ["crash", "behead", "vanish", "visit"])
def test_listeners_hear_of_each_kind_of_failure(name):
    class Strict(PassListener):
        def pass_succeeded(self, pass_, op):
            raise op.error("is refused")

    with pytest.raises(MLIRError):
        run(name, listeners=[recorder := Recorder(), Strict()])
    assert recorder.events == [f"<{name}", f"{name}!"]
