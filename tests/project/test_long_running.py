"""What a server relies on: threads and hash seeds change no result, and dropped modules leave nothing behind."""

import gc
import os
import runpy
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mlir_core import Context, SymbolTables

INPUTS = Path(__file__).parent / "Inputs"
WORKLOAD = runpy.run_path(str(INPUTS / "workload.py"))


def results(threads, hash_seed):
    """It takes a new process to have no dialect imported and no format compiled."""
    command = [sys.executable, INPUTS / "run_workload.py", str(threads)]
    environment = {**os.environ, "PYTHONHASHSEED": str(hash_seed)}
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


@pytest.fixture(scope="module")
def expected():
    lines = results(threads=1, hash_seed=0)
    assert len(lines) == 4 * len(WORKLOAD["JOBS"])
    return lines


@pytest.mark.parametrize("threads", [4, 16])
def test_threads_that_share_a_new_context_agree_with_one_thread(threads, expected):
    assert results(threads, hash_seed=0) == expected


def test_edits_to_other_ir_may_come_between_any_two_lines():
    """A tracer stands in for a thread that gets its turn at every line."""
    context = Context()
    text = "module @m { func.func private @g() { return }  func.func @f() { call @g() : () -> ()  return } }  module {}"
    other = context.parse("module { module { module {} } }").regions[0].entry[0].regions[0].entry

    def edit_other(frame, event, argument):
        other.append(other[0].clone())
        other[0].erase()
        return edit_other

    def job():
        module = context.parse(text)
        callee = next(module.walk("func.func"))
        table = SymbolTables().table(callee.parent_op)
        table.rename(callee, "h")
        table.rename(callee, "i")
        context.run("inline", module)
        return [str(op) for op in module.walk()]

    expected, previous = job(), sys.gettrace()
    sys.settrace(edit_other)
    try:
        assert job() == expected
    finally:
        sys.settrace(previous)


@pytest.mark.parametrize("hash_seed", [1, 2])
def test_the_hash_seed_changes_nothing(hash_seed, expected):
    assert results(1, hash_seed) == expected


@pytest.fixture(scope="module", autouse=True)
def frozen_heap():
    """Keeps all that earlier tests left out of the many collections here."""
    gc.freeze()
    yield
    gc.unfreeze()


def live_blocks():
    while gc.collect():  # A dead entry of the uniquer frees the parameters in its key for the next round.
        pass
    getattr(sys, "_clear_internal_caches", getattr(sys, "_clear_type_cache", None))()
    return sys.getallocatedblocks()


@pytest.mark.parametrize("retain_names", [False, True], ids=["plain", "names"])
@pytest.mark.parametrize("job", WORKLOAD["JOBS"], ids=lambda job: job.__name__)
def test_dropped_modules_leave_nothing_behind(job, retain_names):
    context, rounds = WORKLOAD["new_context"](retain_names), 30
    seeds = iter(range(300, 1000))
    for _ in range(3):
        job(context, next(seeds))
    growth = []
    # Bounded caches fill up at first, but a leak adds at least a block in every round of every batch.
    while len(growth) < 20 and min(growth, default=rounds) >= rounds:
        before = live_blocks()
        for _ in range(rounds):
            job(context, next(seeds))
        growth.append(live_blocks() - before)
    assert min(growth) < rounds, growth


def test_a_dropped_context_is_freed():
    context = WORKLOAD["new_context"](retain_names=True)
    for job in WORKLOAD["JOBS"]:
        job(context, 2)
    reference = weakref.ref(context)
    del context
    live_blocks()
    assert reference() is None


def test_modules_are_collected_while_another_thread_is_always_busy():
    context, busy, finished = Context(), threading.Event(), threading.Event()

    def long_pass(op):
        busy.set()
        finished.wait(60)

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(context.run, long_pass, context.parse("module {}"))
        try:
            assert busy.wait(60)
            blocks = [weakref.ref(context.parse("module {}\n" * 20).regions[0][0]) for _ in range(300)]
            assert any(block() is None for block in blocks)
        finally:
            finished.set()
        running.result()
