"""Rewrite drivers, dialect conversion, and the passes that work on any dialect."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlir_transforms.analysis.call_graph import CallGraph
    from mlir_transforms.analysis.dataflow import BackwardAnalysis, ForwardAnalysis
    from mlir_transforms.analysis.effects import SideEffectAnalysis, is_trivially_dead
    from mlir_transforms.analysis.graphs import post_order, strongly_connected_components
    from mlir_transforms.analysis.liveness import Liveness
    from mlir_transforms.analysis.slices import backward_slice, captured_values, forward_slice
    from mlir_transforms.debug.statistics import PassStatistics, Statistic
    from mlir_transforms.debug.tracing import Attempt, trace_rewrites
    from mlir_transforms.drivers.conversion.driver import convert
    from mlir_transforms.drivers.conversion.rewriter import ConversionRewriter, convert_types
    from mlir_transforms.drivers.conversion.target import ConversionTarget
    from mlir_transforms.drivers.conversion.types import TypeConverter
    from mlir_transforms.drivers.greedy import apply_patterns
    from mlir_transforms.drivers.inlining.inline_call import inline_call
    from mlir_transforms.drivers.regions import erase_unreachable_blocks
    from mlir_transforms.drivers.resizing import can_resize, resize_operands, resize_results, resize_signature
    from mlir_transforms.passes.canonicalization import canonicalize
else:
    _HOMES = {
        "canonicalize": "passes.canonicalization",
        "convert": "drivers.conversion.driver",
        "ConversionRewriter": "drivers.conversion.rewriter",
        "convert_types": "drivers.conversion.rewriter",
        "ConversionTarget": "drivers.conversion.target",
        "TypeConverter": "drivers.conversion.types",
        "SideEffectAnalysis": "analysis.effects",
        "CallGraph": "analysis.call_graph",
        "backward_slice": "analysis.slices",
        "captured_values": "analysis.slices",
        "forward_slice": "analysis.slices",
        "BackwardAnalysis": "analysis.dataflow",
        "ForwardAnalysis": "analysis.dataflow",
        "Liveness": "analysis.liveness",
        "is_trivially_dead": "analysis.effects",
        "post_order": "analysis.graphs",
        "strongly_connected_components": "analysis.graphs",
        "PassStatistics": "debug.statistics",
        "Statistic": "debug.statistics",
        "Attempt": "debug.tracing",
        "trace_rewrites": "debug.tracing",
        "inline_call": "drivers.inlining.inline_call",
        "apply_patterns": "drivers.greedy",
        "erase_unreachable_blocks": "drivers.regions",
        "can_resize": "drivers.resizing",
        "resize_operands": "drivers.resizing",
        "resize_results": "drivers.resizing",
        "resize_signature": "drivers.resizing",
    }

    def __getattr__(name: str) -> object:
        # Every context imports this package to find its hooks, and many never rewrite anything.
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


__all__ = [
    "Attempt", "BackwardAnalysis", "CallGraph", "ConversionRewriter", "ConversionTarget", "ForwardAnalysis", "Liveness",
    "PassStatistics", "SideEffectAnalysis", "Statistic", "TypeConverter", "apply_patterns", "backward_slice",
    "can_resize", "canonicalize", "captured_values", "convert", "convert_types", "erase_unreachable_blocks",
    "forward_slice", "inline_call", "is_trivially_dead", "post_order", "resize_operands", "resize_results",
    "resize_signature", "strongly_connected_components", "trace_rewrites",
]  # fmt: skip
