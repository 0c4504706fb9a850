"""Registers the general passes, and declares the hook for dialects' canonicalizations."""

from collections.abc import Callable

from mlir_core import Register, hookimpl, hookspec

_PASSES: dict[str, tuple[str, str]] = {
    "cse": ("cse:cse", "Merge ops that compute the same thing"),
    "inline": ("inliner:inline", "Replace calls by the bodies of their callees"),
    "loop-invariant-code-motion": ("licm:hoist_invariants", "Move pure ops out of the loops that do not affect them"),
    "remove-dead-values": ("dead_values:remove_dead_values", "Erase the ops, arguments and results that nothing needs"),
    "sccp": ("sccp:sccp", "Propagate constants through branches, regions and calls"),
    "strip-debuginfo": ("debuginfo:strip_debuginfo", "Make all locations unknown"),
    "symbol-dce": ("symbol_dce:symbol_dce", "Erase the hidden symbols that nothing refers to"),
    "canonicalize": ("canonicalization:canonicalize", "Fold, apply canonicalization patterns and erase dead code"),
    "reconcile-unrealized-casts": ("casts:reconcile_unrealized_casts", "Remove casts that cancel out"),
}


class TransformsHooks:
    @hookspec
    def register_canonicalizations(self, register: Register) -> None:
        """`register(prefix, patterns)`: a `PatternSet`, loaded when `canonicalize` meets an op of that dialect."""


@hookimpl
def register_hookspecs(register: Callable[..., None]) -> None:
    register(TransformsHooks, keywords=(), shared=True, per_dialect=True)


@hookimpl
def register_passes(register: Register) -> None:
    for name, (reference, summary) in _PASSES.items():
        register(name, f"mlir_transforms.passes.{reference}", help=summary)


@hookimpl
def register_flags(register: Register) -> None:
    register("mlir-pass-statistics", "show what each pass counted")
    register("trace-rewrites", "show each pattern and fold that is tried")


@hookimpl
def register_pass_listeners(register: Register) -> None:
    register("statistics", "mlir_transforms.debug.flags:StatisticsReporter", flag="mlir-pass-statistics")
    register("trace", "mlir_transforms.debug.flags:TraceReporter", flag="trace-rewrites")


@hookimpl
def register_printers(register: Register) -> None:
    register(
        "graphviz",
        "mlir_transforms.graphviz:print_data_flow",
        help="the data flow, for Graphviz",
        print_options=["use_nameloc_as_prefix"],
    )
    register(
        "graphviz-cfg",
        "mlir_transforms.graphviz:print_control_flow",
        help="the control flow, for Graphviz",
        print_options=["use_nameloc_as_prefix"],
    )
