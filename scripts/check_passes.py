"""Run random programs through each pass with `--check-values`, and report those whose values change."""

import argparse
import itertools
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from mlir_core import Context, MLIRError
from mlir_runner import ValueChecker, ValuesChanged, run
from mlir_transforms import trace_rewrites
from random_programs import THEMES, generate
from random_programs.extremes import generate_extreme

PIPELINES = [
    "canonicalize",
    "cse,loop-invariant-code-motion,sccp,remove-dead-values,inline,symbol-dce,strip-debuginfo",
    "reconcile-unrealized-casts,linalg-generalize-named-ops,lower-affine,convert-scf-to-cf,sccp,remove-dead-values,"
    "func.func(cse,canonicalize)",
    "stablehlo-legalize-to-linalg,convert-elementwise-to-linalg,linalg-fuse-elementwise-ops,"
    "one-shot-bufferize{bufferize-function-boundaries allow-unknown-ops},convert-linalg-to-loops,"
    "buffer-deallocation-pipeline",
    "stablehlo-legalize-to-linalg,linalg-tile{tile-sizes=2,3},linalg-tile-for-registers,linalg-vectorize,canonicalize,"
    "one-shot-bufferize{allow-unknown-ops},convert-linalg-to-parallel-loops,convert-vector-to-scf",
]
"""Each pass of these is checked by itself."""
EXTREME_PIPELINES = [
    "lower-affine,convert-scf-to-cf",
    "canonicalize,lower-affine,convert-scf-to-cf",
    "sccp,loop-invariant-code-motion,lower-affine,canonicalize,convert-scf-to-cf,canonicalize",
]


class Survey:
    """Checks programs, and counts what was compared and which rewrites took part."""

    def __init__(self, pipelines: Sequence[Any] = PIPELINES, theme: str | None = None) -> None:
        self.pipelines, self.theme = pipelines, theme
        self.compared = 0
        self.unchecked: Counter[str] = Counter()
        self.refused: Counter[str] = Counter()
        self.applied: Counter[str] = Counter()
        """For each pattern and fold that was tried, how often it applied."""

    def faults(self, seed: int) -> Iterator[str]:
        context, checker = Context(), ValueChecker(inputs=6, seed=seed)
        try:
            original = context.parse(generate(seed, self.theme), f"seed{seed}")
        except MLIRError as error:
            yield f"seed {seed} is invalid: {error}"
            return
        for pipeline in self.pipelines:
            try:
                with trace_rewrites(self._count), context.diagnostics.handler(lambda warning: None):
                    context.run(pipeline, original.clone(), listeners=[checker])
            except MLIRError as error:
                if _is_refusal(error):
                    self.refused[error.diagnostics[0].message[:80]] += 1
                    continue
                yield f"seed {seed} fails in {pipeline}: {error}"
                break
        self.compared += checker.compared
        if reason := checker.unchecked.get("@main"):
            self.unchecked[reason] += 1

    def _count(self, attempt: Any) -> None:
        dialect = attempt.op_name.partition(".")[0]
        name = f"{dialect}:{attempt.pattern}" if attempt.pattern else attempt.op_name
        self.applied[name] += attempt.outcome == "applied"


def _is_refusal(error: MLIRError) -> bool:
    """A lowering may say that it cannot take an op. It may not crash, or leave wrong or invalid IR."""
    return not (isinstance(error, ValuesChanged) or "failed here with" in str(error) or "the IR invalid" in str(error))


def extreme_faults(seed: int, pipelines: Sequence[Any] = EXTREME_PIPELINES) -> Iterator[str]:
    """These programs come with what they must show, so they do not rest on the evaluators of `scf` and `affine`."""
    text, expected = generate_extreme(seed)
    original = Context().parse(text)
    for pipeline in [[], *pipelines]:
        module, shown = original.clone(), []
        module.context.run(pipeline, module)
        names = [op.symbol_name for op in module.walk("func.func") if op.is_declaration]
        run(module, externals=dict.fromkeys(names, shown.append))
        if [*map(int, shown)] != expected:
            yield f"extreme seed {seed} shows {[*map(int, shown)]} after {pipeline}, and not {expected}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000, help="how many programs (default: 2000)")
    parser.add_argument("--minutes", type=float, help="go on for this long instead")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first; the others follow it")
    parser.add_argument("--pipeline", action="append", help="check this instead of each pass; may be repeated")
    parser.add_argument("--theme", choices=THEMES, help="keep to one kind of program")
    parser.add_argument("--extreme", action="store_true", help="use programs that work at the ends of their types")
    parser.add_argument("--print", action="store_true", help="print the first program, and run nothing")
    options = parser.parse_args()
    if options.print:
        print(generate_extreme(options.seed)[0] if options.extreme else generate(options.seed, options.theme))
        return 0
    survey = Survey(options.pipeline or (EXTREME_PIPELINES if options.extreme else PIPELINES), options.theme)
    start, count, faults = time.monotonic(), 0, 0
    for seed in itertools.count(options.seed):
        if time.monotonic() - start > 60 * options.minutes if options.minutes else count == options.count:
            break
        count += 1
        for fault in extreme_faults(seed, survey.pipelines) if options.extreme else survey.faults(seed):
            print(fault, flush=True)
            faults += 1
    for reason, programs in survey.unchecked.most_common():
        print(f"not checked in {programs} programs: {reason}")
    for reason, programs in survey.refused.most_common():
        print(f"refused {programs} times: {reason}")
    idle = sorted(name for name, applied in survey.applied.items() if not applied)
    print(f"{len(survey.applied) - len(idle)} folds and patterns applied; tried in vain: {' '.join(idle) or 'none'}")
    print(f"{count} programs, {survey.compared} calls compared, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
