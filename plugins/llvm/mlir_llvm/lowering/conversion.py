"""The pass, which joins the lowerings here with those of other plugins."""

from __future__ import annotations

from typing import Any

from mlir_builtin import ModuleOp, UnrealizedConversionCastOp
from mlir_core import HasSymbolTable, Operation, Pattern, PatternSet, Rewritten
from mlir_llvm.lowering import complexes, contractions, functions, memory, printing, shuffles, transfers, views  # noqa: F401
from mlir_llvm.lowering.builder import LOWERINGS, Builder
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.types import Unlowerable, llvm_type_converter
from mlir_transforms import ConversionRewriter, ConversionTarget, TypeConverter, convert

_DIALECTS = ("arith", "cf", "complex", "func", "index", "math", "memref", "ub", "vector")


def convert_to_llvm(op: Operation) -> None:
    """Lower func, cf, arith, index, math, complex, ub, memref, vector and dialects that bring patterns."""
    if not isinstance(op, ModuleOp):
        raise op.error("is no module, which 'convert-to-llvm' needs for the functions that it declares")
    lower(op, Builder(op), llvm_type_converter())


def lower(module: Operation, builder: Builder, converter: TypeConverter, *, full: bool = False) -> None:
    builders = {module: builder}

    def lower_op(op: Operation, rewriter: ConversionRewriter) -> Rewritten:
        if (lowering := LOWERINGS.get(type(op))) is None:
            return None
        home = next(outer for outer in op.ancestors() if outer is module or outer.has_trait(HasSymbolTable))
        b = builders.get(home) or builders.setdefault(home, Builder(home))
        b.begin(op, rewriter)
        try:
            results: Any = lowering(op, b) or ()
        except Unlowerable as problem:
            raise op.error(str(problem)) from None
        rewriter.replace(op, [term.value for term in ([results] if isinstance(results, Term) else results)])
        return True

    patterns, entries = PatternSet(), module.context.plugins.entries("llvm_lowerings")
    for entry in entries:
        entry.load_function()(patterns, converter)
    patterns.add(Pattern(lower_op, root=Operation))
    target = ConversionTarget(legal=["llvm", ModuleOp], illegal=[*_DIALECTS, *(entry.name for entry in entries)])
    target.allow(
        UnrealizedConversionCastOp, when=lambda cast: not full and not functions.is_needless_cast(cast, converter)
    )
    convert(module, target, patterns, converter, full=full)
