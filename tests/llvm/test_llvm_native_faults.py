"""A program with a bug gives a located error on the native engine, as on the NumPy engine, and leaks nothing."""

import gc
import io
import tracemalloc

import numpy as np
import pytest

from mlir_core import Context
from mlir_runner import CannotRun, LimitExceeded, Program, UndefinedBehavior

pytest.importorskip("llvmlite")

PRELUDE = """!m = memref<?xf32>
!view = memref<?xf32, strided<[?], offset: ?>>
!t = tensor<?x?xf32>
func.func private @on_stack() -> memref<f32> { %s = memref.alloca() : memref<f32> return %s : memref<f32> }
func.func @main(%m: !m, %n: index) {
%c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index  %f = arith.constant 1.0 : f32
"""
FAR = 1 << 40


def program(body, engine="llvm", **options):
    module = Context().parse(f"{PRELUDE}{body}\nreturn\n}}")
    return Program(module, engine=engine, output=io.StringIO(), **options)


FREED = "%a = memref.alloc(%c1) : !m  memref.dealloc %a : !m\n"
CHURN = "scf.for %i = %c0 to %n step %c1 { %b = memref.alloc(%c1) : !m  memref.dealloc %b : !m }\n"
VIEW = "offset: [%c0], sizes: [%n], strides: [%c1]"
REPEATING = "permutation_map = affine_map<(d) -> (0)>, in_bounds = [false]"
EMPTY = "%a = tensor.empty(%c1, %n) : !t  %b = tensor.empty(%c1, %c1) : !t\n"
PAIR = "%v = vector.broadcast %f : f32 to vector<2xf32>\n"
ONES = "%s = arith.constant dense<1> : tensor<2xindex>\n"
SHOW = "%x = tensor.extract %r[%c0, %c0] : !t  vector.print %x : f32"
# fmt: off
BUGS = [
    ("memref.store %f, %m[%n] : !m", -1, r"the index is \[-1\]"),
    ("%w = memref.subview %m[%n][%c1][%c1] : !m to !view", FAR, "bounds"),
    (f"%v = memref.reinterpret_cast %m to {VIEW} : !m to !view  memref.copy %v, %v : !view to !view", FAR, "outside"),
    ("%a = memref.alloc(%n) : !m", -1, "negative size"),
    (FREED + "memref.dealloc %a : !m", 0, "twice"),
    (FREED + "%new = memref.alloc(%c1) : !m  memref.store %f, %a[%c0] : !m", 0, "freed"),
    ("memref.dealloc %m : !m  memref.store %f, %m[%c0] : !m", 0, "freed"),
    ("%s = call @on_stack() : () -> memref<f32>  memref.store %f, %s[] : memref<f32>", 0, "end of its scope"),
    ("%p = ub.poison : memref<f32>  memref.store %f, %p[] : memref<f32>", 0, "memref.store"),
    (f"%v = vector.transfer_read %m[%n], %f {{{REPEATING}}} : !m, vector<2xf32>", FAR, "out of bounds"),
    (PAIR + "scf.for %i = %c0 to %n step %c1 { vector.store %v, %m[%i] : !m, vector<2xf32> }", 4, "out of bounds"),
    ("scf.for %i = %c0 to %c1 step %n { }", 0, "positive"),
    ("scf.parallel (%i) = (%c0) to (%c1) step (%n) { }", -1, "positive"),
    (EMPTY + "%r = tensor.concat dim(0) %a, %b : (!t, !t) -> !t  " + SHOW, 2, "outside dimension 0"),
    (EMPTY + ONES + "%r = tensor.reshape %a(%s) : (!t, tensor<2xindex>) -> !t  " + SHOW, 2, "cannot reshape"),
    ('%no = arith.constant false  cf.assert %no, "{0}"', 0, r"\{0\}"),
]
# fmt: on


@pytest.mark.parametrize(("body", "number", "message"), BUGS, ids=range(len(BUGS)))
@pytest.mark.parametrize("engine", ["numpy", "llvm"])
def test_bug_is_an_error_at_its_op(engine, body, number, message):
    with pytest.raises(UndefinedBehavior, match=message) as caught:
        program(body, engine)(np.zeros(4, np.float32), number)
    assert caught.value.diagnostics[0].location.line == (PRELUDE + body).count("\n") + 1


def test_use_after_free_is_caught_however_much_is_freed_in_between(monkeypatch):
    monkeypatch.setattr("mlir_llvm.engine.heap._LAST_GENERATION", 7)
    late = program(FREED + CHURN + "%new = memref.alloc(%c1) : !m  memref.store %f, %a[%c0] : !m")
    for count in (*range(20), 5000):
        with pytest.raises(UndefinedBehavior, match="freed"):
            late(np.zeros(1, np.float32), count)


@pytest.mark.parametrize(
    ("body", "number", "message"),
    [
        ("call @main(%m, %n) : (!m, index) -> ()", 0, "stack"),
        ("%a = memref.alloca(%n) : !m", FAR, "stack"),
        ("%a = memref.alloca() : memref<1000000000xf32>", 0, "stack"),
        ("%a = memref.alloc(%n, %n) : memref<?x?xf32>", 1 << 32, "limit of 100"),
    ],
)
def test_limit_is_an_error(body, number, message):
    with pytest.raises(LimitExceeded, match=message):
        program(body, max_memory=100)(np.zeros(1, np.float32), number)


def test_a_global_that_does_not_fit_is_an_error():
    type = f"memref<{1 << 58}xf32>"
    source = f"memref.global @g : {type} = uninitialized func.func @main() {{ memref.get_global @g : {type} return }}"
    with pytest.raises(LimitExceeded, match="this machine lacks"):
        Program(Context().parse(source), engine="llvm")


def test_descriptors_in_a_loop_do_not_fill_the_stack():
    array = np.zeros(1, np.float32)
    program("""scf.for %i = %c0 to %n step %c1 {
  %unranked = memref.cast %m : !m to memref<*xf32>
  memref.copy %unranked, %m : memref<*xf32> to !m
  %zero = arith.subi %i, %i : index
  %size = memref.dim %m, %zero : !m
  %old = memref.load %m[%c0] : !m
  %new = arith.addf %old, %f : f32
  memref.store %new, %m[%c0] : !m
}""")(array, 10**6)
    assert array[0] == 10**6


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("%a = memref.alloc() : memref<memref<f32>>", "an address that it reads from memory"),
        ("%v = arith.constant dense<1> : vector<[4]xi32>", "scalable"),
        ("%v = arith.constant 1.0 : tf32  %w = arith.addf %v, %v : tf32", "'arith.addf' op computes with tf32"),
        ('llvm.inline_asm "nop", "" : () -> ()', "'llvm.inline_asm' op cannot run"),
    ],
)
def test_what_cannot_be_checked_is_refused(body, message):
    with pytest.raises(CannotRun, match=message):
        program(body)


@pytest.mark.parametrize("fails", [False, True])
def test_no_buffer_outlives_its_call(fails):
    """The traceback is kept, and the collector is off, as neither may hold the memory."""
    leaky, faults = program("%a = memref.alloc() : memref<1000000xf32>  memref.store %f, %m[%n] : !m"), []
    gc.disable()
    tracemalloc.start()
    try:
        for _ in range(5):
            try:
                leaky(np.zeros(1, np.float32), int(fails))
            except UndefinedBehavior as fault:
                faults.append(fault)
        now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert now < 10**6 < peak
    assert len(faults) == 5 * fails
