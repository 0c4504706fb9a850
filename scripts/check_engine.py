"""Run random programs on the native engine and on the NumPy engine, and report those on which the two differ."""

import argparse
import itertools
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from mlir_core import Context, Operation
from mlir_dialects import func
from mlir_runner import CannotRun, Program, RunError, UndefinedBehavior
from mlir_runner.checking.comparison import event_difference
from mlir_runner.checking.inputs import inputs_for
from mlir_runner.checking.observation import Datum, ExternalCall
from mlir_runner.checking.tolerance import tolerance_of
from random_programs import THEMES, generate

INPUTS = 6
LIBRARY_ERROR = 1e-2
"""The C library and NumPy may round a function differently, and a program goes on computing with that."""


class Recorder:
    """A program whose calls give all that it showed to external functions, and then its results and arguments."""

    def __init__(self, module: Operation, **options: Any) -> None:
        self._events: list[ExternalCall] = []
        declarations = [op for op in module.walk(func.FuncOp) if not op.body]
        externals = {
            op.sym_name.value: partial(self._note, op.sym_name.value, op.argument_types) for op in declarations
        }
        self.program = Program(module, externals=externals, **options)

    def _note(self, name: str, types: Sequence[Any], *values: Any) -> None:
        data = [
            Datum(value.copy() if isinstance(value, np.ndarray) else value, type)
            for value, type in zip(values, types, strict=True)
        ]
        self._events.append(ExternalCall(name, data))

    def __call__(self, arguments: Sequence[Any]) -> list[ExternalCall]:
        self._events, copies = [], [argument.copy() for argument in arguments]
        self._note("results", self.program.result_types, *self.program(*copies))
        self._note("arguments", self.program.argument_types, *copies)
        return self._events


class Survey:
    """Checks programs, and counts what was compared and refused."""

    def __init__(self, theme: str | None = None) -> None:
        self.theme, self.compared = theme, 0
        self.refused: Counter[str] = Counter()

    def faults(self, seed: int) -> Iterator[str]:
        module = Context().parse(generate(seed, self.theme), f"seed{seed}")
        oracle = Recorder(module, max_steps=100_000, precise=True)
        try:
            native = Recorder(module, engine="llvm")
        except CannotRun as error:
            self.refused[error.diagnostics[0].message[:100]] += 1
            return
        tolerance = tolerance_of(oracle.program.function, [module])
        is_inexact = any(op.name.startswith(("math.", "complex.", "chlo.", "stablehlo.")) for op in module.walk())
        allowed = max(tolerance.effects, *tolerance.results, LIBRARY_ERROR * is_inexact)
        for input in inputs_for(oracle.program.argument_types, INPUTS, seed, may_alias=False):
            if allowed and input.has_edge_values:  # Another order of rounding may then give any result at all.
                continue
            try:
                wanted = oracle(input.arguments)
            except RunError:
                continue
            try:
                how = event_difference(wanted, native(input.arguments), allowed)
            except UndefinedBehavior as error:
                how = str(error).partition("\n")[0]
            if how:
                yield f"seed {seed}: {how}"
                return
            self.compared += 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=1, help="how much CPU time to spend (default: 1)")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first program; the others follow it")
    parser.add_argument("--theme", choices=THEMES, help="keep to one kind of program")
    options = parser.parse_args()
    survey, faults = Survey(options.theme), 0
    for seed in itertools.count(options.seed):
        for fault in survey.faults(seed):
            print(fault, flush=True)
            faults += 1
        if time.process_time() > 60 * options.minutes:
            break
    for reason, programs in survey.refused.most_common():
        print(f"refused {programs} times: {reason}")
    print(f"{seed + 1 - options.seed} programs, {survey.compared} calls compared, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
