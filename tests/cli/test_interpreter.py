"""What the command does to the interpreter that it runs in, and what it frees."""

import gc
import signal
import sys

import pytest

PLUGIN = """
import gc, weakref
from mlir_core import Serializer, hookimpl

class Cycle:
    def __init__(self):
        self.me = self

def litter(op):
    first = weakref.ref(Cycle())
    for _ in range(20_000):
        Cycle()
    print("collected:", gc.isenabled() and first() is None)

def count_modules(op):
    print("alive:", sum(type(each) is type(op) for each in gc.get_objects()))

class ManyObjects(Serializer):
    def read(self, data, document, name):
        before = [generation["collections"] for generation in gc.get_stats()]
        live = [[] for _ in range(len(data) * 9 // 10)]
        print("collected:", before != [generation["collections"] for generation in gc.get_stats()])
        return document.context.parse("module {}")

@hookimpl
def register_serializers(register):
    register("many-objects", ManyObjects(), magic=[b"MANY"])

@hookimpl
def register_passes(register):
    register("litter", litter)
    register("count-modules", count_modules)
"""
FEW_LARGE_OBJECTS = f"module {{}} // {'x' * 1_500_000}\n"


@pytest.fixture(autouse=True)
def plugin(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN)


def test_main_leaves_the_interpreter_as_it_was(cli):
    def state():
        handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)]
        collector = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()
        files = [name for name in sys.modules if name.endswith("_mine")]
        return handlers, collector, files, list(sys.path), sys.stdout, sys.stderr, sys.getrecursionlimit()

    before = state()
    assert cli("opt", "--load-plugin=mine.py", "--litter", "-o", "out").status == 0
    assert state() == before


def test_the_garbage_of_a_pass_is_collected(start):
    assert b"collected: True" in start("opt", "--load-plugin=mine.py", "--litter").communicate(b"")[0]


def test_nothing_is_collected_while_a_large_input_is_read(start):
    said, _ = start("opt", "--load-plugin=mine.py").communicate(b"MANY" * 1_000_000)
    assert b"collected: False" in said and b"module {" in said


@pytest.mark.parametrize("batch", [False, True])
def test_finished_inputs_are_freed(start, tmp_path, batch):
    names = [f"{number}.mlir" for number in range(12)]
    for name in names:
        (tmp_path / name).write_text(FEW_LARGE_OBJECTS)
    (tmp_path / "all.mlir").write_text("// -----\n".join([FEW_LARGE_OBJECTS] * 12))
    inputs = [*names, "--output-dir=out", "--jobs=1"] if batch else ["all.mlir", "--split-input-file"]
    said = b"".join(start("opt", "--load-plugin=mine.py", "--count-modules", *inputs).communicate())
    alive = [int(line.split()[1]) for line in said.splitlines() if line.startswith(b"alive:")]
    assert len(alive) == 12
    assert max(alive) <= 4
