"""Time scalar loops in the NumPy engine, beside xDSL's interpreter if that is installed.

python benchmarks/scalar_loops.py [ITERATIONS]
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any

from mlir_core import Context
from mlir_runner import Program

LOOP = """
func.func @main(%n: index) -> {type} {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  {before}
  %result = scf.for %i = %c0 to %n step %c1 iter_args(%x = %start) -> ({type}) {{
    {body}
    scf.yield %next : {type}
  }}
  return %result : {type}
}}
"""
PROGRAMS = {
    "integers": LOOP.format(
        type="i32",
        before="%start = arith.constant 1 : i32\n%k = arith.constant 75 : i32\n%mask = arith.constant 65535 : i32",
        body="""%a = arith.muli %x, %k : i32
                %b = arith.addi %a, %k : i32
                %c = arith.xori %b, %x : i32
                %next = arith.andi %c, %mask : i32""",
    ),
    "floats": LOOP.format(
        type="f64",
        before="%start = arith.constant 0.5 : f64\n%one = arith.constant 1.0 : f64\n%r = arith.constant 3.7 : f64",
        body="""%a = arith.subf %one, %x : f64
                %b = arith.mulf %a, %x : f64
                %next = arith.mulf %b, %r : f64""",
    ),
    "branches": LOOP.format(
        type="i32",
        before="%start = arith.constant 1 : i32\n%k = arith.constant 1000 : i32",
        body="""%small = arith.cmpi slt, %x, %k : i32
                %next = scf.if %small -> (i32) {
                  %a = arith.addi %x, %x : i32
                  scf.yield %a : i32
                } else {
                  %b = arith.subi %x, %k : i32
                  scf.yield %b : i32
                }""",
    ),
    "memory": LOOP.format(
        type="i32",
        before="""%start = arith.constant 1 : i32
                  %cell = memref.alloc() : memref<1xi32>
                  memref.store %start, %cell[%c0] : memref<1xi32>""",
        body="""%old = memref.load %cell[%c0] : memref<1xi32>
                %next = arith.addi %old, %start : i32
                memref.store %next, %cell[%c0] : memref<1xi32>""",
    ),
}


def in_xdsl(text: str) -> Callable[[int], Any]:
    from xdsl.context import Context as XContext
    from xdsl.dialects import arith, builtin, func, memref, scf
    from xdsl.interpreter import Interpreter
    from xdsl.interpreters import register_implementations
    from xdsl.parser import Parser

    context = XContext()
    for dialect in (arith.Arith, builtin.Builtin, func.Func, memref.MemRef, scf.Scf):
        context.load_dialect(dialect)
    interpreter = Interpreter(Parser(context, text).parse_module())
    register_implementations(interpreter, context)
    index = builtin.IndexType()
    return lambda count: [
        result.value.data for result in interpreter.call_op("main", (builtin.IntegerAttr(count, index),))
    ]


def fastest(call: Callable[[], Any]) -> tuple[float, Any]:
    """The least CPU time of five calls, and the result."""
    times = []
    for _ in range(5):
        start = time.process_time()
        (result,) = call()
        times.append(time.process_time() - start)
    return min(times), result


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    for name, text in PROGRAMS.items():
        ours, result = fastest(partial(Program(Context().parse(text)), count))
        line = f"{name:10} {ours / count * 1e6:6.2f} µs an iteration"
        if find_spec("xdsl"):
            theirs, expected = fastest(partial(in_xdsl(text), count))
            if result != expected:
                sys.exit(f"{name}: the result is {result}, but xDSL's is {expected}")
            line += f"; xDSL {theirs / count * 1e6:6.2f} µs, {theirs / ours:.1f} times as long"
        print(line)


if __name__ == "__main__":
    main()
