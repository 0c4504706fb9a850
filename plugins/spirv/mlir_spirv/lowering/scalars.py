"""The patterns for ops on scalars and vectors."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from mlir_builtin import (
    DenseElementsAttr,
    IntegerAttr,
    ShapedType,
    element_type_of,
    f32,
    i32,
    index,
)
from mlir_core import Attribute, Operation, Pattern, PatternSet, Rewritten, Type, Value, constant_of
from mlir_dialects import arith, math, ub
from mlir_dialects import index as index_ops
from mlir_spirv.lowering.floats import FLOAT_COMPARISONS, FLOAT_FORMULAS
from mlir_spirv.lowering.integers import INTEGER_COMPARISONS, INTEGER_FORMULAS
from mlir_spirv.lowering.rounding import narrowed
from mlir_spirv.lowering.terms import Term, constant, emit, operand, width_of
from mlir_spirv.lowering.transcendental import TRANSCENDENTAL_FORMULAS
from mlir_transforms import ConversionRewriter

_Fusable = arith.AddFOp | arith.SubFOp | arith.MulFOp | arith.DivFOp
_Approximable = math.FmaOp | math.SinOp | math.CosOp | math.TanOp
"""These have long formulas, and instructions of the same names that `fastmath<afn>` allows."""

FORMULAS = {
    name: formula
    for names, formula in (INTEGER_FORMULAS | FLOAT_FORMULAS | TRANSCENDENTAL_FORMULAS).items()
    for name in names.split()
}


def _instruction(name: str, x: Term, *others: Term) -> Term:
    return x.emit(name, *others)


def _from_integer(x: Term, element: Type, *, signed: bool) -> Term:
    source = x.resized(i32, signed=signed) if x.width == 1 else x
    return source.emit("ConvertSToF" if signed else "ConvertUToF", element=element)


def _to_integer(x: Term, element: Type, *, signed: bool) -> Term:
    name = "ConvertFToS" if signed else "ConvertFToU"
    return x.emit(name, element=i32 if width_of(element) == 1 else element).resized(element)


_CASTS_BY_NAMES: dict[str, Callable[[Term, Type], Term]] = {
    "arith.extsi arith.index_cast index.casts": lambda x, to: x.resized(to, signed=True),
    "arith.extui arith.trunci arith.index_castui index.castu": Term.resized,
    "arith.extf": Term.rounded_to,
    "arith.truncf": narrowed,
    "arith.bitcast": Term.reinterpreted,
    "arith.sitofp": lambda x, to: _from_integer(x, to, signed=True),
    "arith.uitofp": lambda x, to: _from_integer(x, to, signed=False),
    "arith.fptosi": lambda x, to: _to_integer(x, to, signed=True),
    "arith.fptoui": lambda x, to: _to_integer(x, to, signed=False),
}
_CASTS = {name: cast for names, cast in _CASTS_BY_NAMES.items() for name in names.split()}


def _formula(op: Operation, rewriter: ConversionRewriter) -> Rewritten:
    if (formula := FORMULAS.get(op.name)) is None:
        return None
    terms = [operand(rewriter, value) for value in op.operands]
    if isinstance(op, _Approximable) and arith.FastMathFlags.afn in op.fastmath.value:
        formula = partial(_instruction, f"GL.{op.name.removeprefix('math.').title()}")
    is_single = op.name in TRANSCENDENTAL_FORMULAS
    if is_single and terms[0].width > 32:
        raise op.error("has no counterpart for f64 in Vulkan; compute it in f32")
    found = formula(*([term.rounded_to(f32) for term in terms] if is_single else terms))
    results = found if isinstance(found, tuple) else (found,)
    if is_single:
        results = tuple(term.rounded_to(element_type_of(terms[0].type)) for term in results)
    if isinstance(op, _Fusable) and arith.FastMathFlags.contract in op.fastmath.value:
        for term in results:
            assert term.value.defining_op is not None
            del term.value.defining_op.attributes["no_contraction"]
    return [term.value for term in results]


def _cast(op: Operation, rewriter: ConversionRewriter) -> Rewritten:
    if (cast := _CASTS.get(op.name)) is None:
        return None
    if isinstance(op, arith.TruncFOp) and op.rounding is not None:
        raise op.error("asks for a rounding mode, but a kernel has only the default one")
    target = element_type_of(rewriter.converter.convert(op.result.type))
    if element_type_of(op.result.type) is index:
        _check_known_indices(op, rewriter.converted(op.operands[0]), target)
    return cast(operand(rewriter, op.operands[0]), target).value


def _check_known_indices(cast: Operation, source: Value, type: Type) -> None:
    value = constant_of(source)
    for number in value.element_attributes if isinstance(value, DenseElementsAttr) else [value]:
        if isinstance(number, IntegerAttr):
            is_unsigned = cast.name in ("arith.index_castui", "index.castu") and width_of(type) < 64
            fitting_index(number.unsigned_value if is_unsigned else number.value, type, cast)


def _comparison(op: arith.CmpIOp | arith.CmpFOp | index_ops.CmpOp, rewriter: ConversionRewriter) -> Value:
    if isinstance(op, arith.CmpFOp):
        compare = FLOAT_COMPARISONS[arith.CmpFPredicate(op.predicate.value).keyword]
    else:  # The two dialects number their predicates alike.
        compare = INTEGER_COMPARISONS[arith.CmpIPredicate(op.predicate.value).keyword]
    return compare(operand(rewriter, op.lhs), operand(rewriter, op.rhs)).value


def fitting_index(number: int, type: Type, op: Operation) -> int:
    """`number`, which `op` needs as an index of this converted type."""
    width = width_of(type)
    if not -(1 << width - 1) <= number < 1 << width - 1:
        raise op.error(f"needs the index {number}, which does not fit in {width} bits; use the option index-bits=64")
    return number


def converted_constant(value: Attribute | None, type: Type, op: Operation) -> Attribute:
    """The number or the elements in `value`, as a constant of `type`."""
    if isinstance(value, DenseElementsAttr):
        assert isinstance(type, ShapedType)
        bits = value.element_bits
        if value.shaped_type.element_type is index:
            mask = (1 << width_of(type)) - 1
            bits = tuple(fitting_index(number, type, op) & mask for number in value.elements)
        return DenseElementsAttr.from_bits(bits, type)
    if value is None or isinstance(type, ShapedType):
        raise op.error("needs its elements written out as 'dense<...>' in a kernel")
    if isinstance(value, IntegerAttr) and value.type is index:
        return IntegerAttr.from_bits(fitting_index(value.value, type, op), type)  # type: ignore[arg-type]
    return value


def _constant(
    op: arith.ConstantOp | index_ops.ConstantOp | index_ops.BoolConstantOp, rewriter: ConversionRewriter
) -> Operation:
    type = rewriter.converter.convert(op.result.type)
    return emit(rewriter, "Constant", (), type, value=converted_constant(constant_of(op.result), type, op))


def _size_of_index(op: index_ops.SizeOfOp, rewriter: ConversionRewriter) -> Value:
    type = rewriter.converter.convert(index)
    return constant(rewriter, width_of(type), type).value


def _poison(op: ub.PoisonOp, rewriter: ConversionRewriter) -> Operation:
    return emit(rewriter, "Undef", (), rewriter.converter.convert(op.result.type))


SCALAR_PATTERNS = PatternSet(
    Pattern(function) for function in (_formula, _cast, _comparison, _constant, _size_of_index, _poison)
)
