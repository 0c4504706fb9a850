"""The pass `canonicalize`."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_core import Context, MLIRError, Operation, Pattern, PatternSet
from mlir_core.support import suggestion
from mlir_transforms.drivers.greedy import RegionSimplification, apply_patterns


class _Canonicalizations(PatternSet):
    """The registered patterns of the dialects met so far."""

    def __init__(self, context: Context, enabled: Sequence[str], disabled: Sequence[str]) -> None:
        super().__init__()
        self._context, self._enabled, self._disabled = context, enabled, disabled
        self._prefixes: set[str] = set()

    def for_class(self, cls: type[Operation]) -> tuple[Pattern, ...]:
        if cls.dialect is not None and cls.dialect.name not in self._prefixes:
            self._prefixes.add(cls.dialect.name)
            for entry in self._context.plugins.named("canonicalizations", cls.dialect.name):
                for pattern in PatternSet(entry.load()):
                    if pattern.name not in self._disabled and (not self._enabled or pattern.name in self._enabled):
                        self.add(pattern)
        return super().for_class(cls)


def _check_names(context: Context, names: Sequence[str]) -> None:
    entries = context.plugins.entries("canonicalizations")
    known = {pattern.name for entry in entries for pattern in PatternSet(entry.load())}
    for name in names:
        if name not in known:
            raise MLIRError(f"there is no canonicalization pattern '{name}'{suggestion(name, known)}")


def canonicalize(
    op: Operation,
    *,
    top_down: bool = True,
    region_simplify: RegionSimplification = "normal",
    max_iterations: int = 10,
    max_num_rewrites: int = -1,
    test_convergence: bool = False,
    disable_patterns: Sequence[str] = (),
    enable_patterns: Sequence[str] = (),
) -> None:
    """Fold, apply each dialect's canonicalization patterns, and erase dead code, inside `op`.

    A limit of -1 is none. With `test_convergence`, hitting a limit is an error. Patterns go by their functions' names.
    """
    if names := [*enable_patterns, *disable_patterns]:
        _check_names(op.context, names)
    apply_patterns(
        op,
        _Canonicalizations(op.context, enable_patterns, disable_patterns),
        top_down=top_down,
        region_simplify=region_simplify,
        max_iterations=None if max_iterations < 0 else max_iterations,
        max_rewrites=None if max_num_rewrites < 0 else max_num_rewrites,
        must_converge=test_convergence,
    )
