"""The pass, which joins the lowerings here with those of other plugins."""

from __future__ import annotations

import re
from typing import Any

from mlir_builtin import ModuleOp, UnrealizedConversionCastOp, index
from mlir_core import HasSymbolTable, Operation, Pattern, PatternSet, Rewritten
from mlir_llvm.dlti import DataLayout
from mlir_llvm.llvm import ptr
from mlir_llvm.lowering import complexes, contractions, functions, memory, printing, shuffles, transfers, views  # noqa: F401
from mlir_llvm.lowering.builder import LOWERINGS, Builder
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.types import Unlowerable, llvm_type_converter
from mlir_transforms import ConversionRewriter, ConversionTarget, TypeConverter, convert

_POINTER_WIDTH = re.compile(r"(?:^|-)p0?:(\d{1,9})")
_DIALECTS = ("arith", "cf", "complex", "func", "index", "math", "memref", "ub", "vector")


def convert_to_llvm(op: Operation) -> None:
    """Lower func, cf, arith, index, math, complex, ub, memref, vector and dialects that bring patterns."""
    if not isinstance(op, ModuleOp):
        raise op.error("is no module, which 'convert-to-llvm' needs for the functions that it declares")
    for module in op.walk(ModuleOp):
        _require_64_bits(module)
    lower(op, Builder(op), llvm_type_converter())


def _require_64_bits(module: Operation) -> None:
    layout, text = DataLayout.at(module), getattr(module.attributes.get("llvm.data_layout"), "value", "")
    widths = {layout.size_in_bits(index), layout.size_in_bits(ptr), *map(int, _POINTER_WIDTH.findall(text))}
    if others := widths - {64}:
        raise module.error(f"has pointers or indices of {min(others)} bits, but 'convert-to-llvm' needs 64")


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
    # The casts that the conversion leaves beside other dialects' ops stay, for a later run to remove.
    needless = {cast for cast in module.walk(UnrealizedConversionCastOp) if functions.is_needless_cast(cast, converter)}
    target.allow(UnrealizedConversionCastOp, when=lambda cast: not full and cast not in needless)
    convert(module, target, patterns, converter, full=full)
