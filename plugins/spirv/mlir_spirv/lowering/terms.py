"""SPIR-V values with Python's operators, so that a lowering reads as the formula that it is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from mlir_builtin import (
    DenseElementsAttr,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    VectorType,
    element_type_of,
    i1,
    i32,
    unit,
)
from mlir_builtin.shapes import with_element_type
from mlir_core import Attribute, Block, Builder, InsertionPoint, Operation, Region, Type, Value
from mlir_spirv.enums import LoopControl
from mlir_spirv.ops import spirv
from mlir_spirv.ops.control_flow import BranchConditionalOp, BranchOp, LoopOp, MergeOp
from mlir_transforms import ConversionRewriter

Operand: TypeAlias = "Term | float"
"""A number stands for a constant of the type of the term beside it."""

_CONTRACTIBLE = ("FAdd", "FSub", "FMul", "FDiv", "GL.Fma")


def width_of(type: Type) -> int:
    element = element_type_of(type)
    assert isinstance(element, IntegerType | FloatType)
    return element.width


def emit(builder: Builder, name: str, operands: Sequence[Value], *types: Type, **properties: Any) -> Operation:
    """Insert the op `spirv.NAME`."""
    return builder.insert(spirv.ops[name].create(operands, types, properties=properties))


def operand(rewriter: ConversionRewriter, value: Value) -> Term:
    """What a value of the kernel has become."""
    return Term(rewriter, rewriter.converted(value))


def constant(builder: Builder, number: float, type: Type) -> Term:
    """The number as a scalar, or in each lane of a vector."""
    element = element_type_of(type)
    value: Attribute
    if isinstance(element, FloatType):
        value = FloatAttr(number, element)
    else:
        assert isinstance(element, IntegerType)
        value = IntegerAttr.from_bits(int(number), element)
    if isinstance(type, VectorType):
        value = DenseElementsAttr.splat(value, type)
    return Term(builder, emit(builder, "Constant", (), type, value=value).result)


class Term:
    """A scalar or a vector. Each operation on it inserts ops. `<` and `>` are signed for integers, ordered for floats.

    SPIR-V has no arithmetic on booleans, so that is done on 32 bits.
    """

    def __init__(self, builder: Builder, value: Value) -> None:
        self.builder, self.value, self.type = builder, value, value.type

    @property
    def width(self) -> int:
        return width_of(self.type)

    @property
    def is_float(self) -> bool:
        return isinstance(element_type_of(self.type), FloatType)

    def like(self, other: Operand) -> Term:
        return other if isinstance(other, Term) else constant(self.builder, other, self.type)

    def emit(self, name: str, *others: Operand, element: Type | None = None) -> Term:
        """The result of `spirv.NAME` on this term and others. It has this term's shape, and by default its type."""
        operands = [self.value, *(self.like(other).value for other in others)]
        type = self.type if element is None else with_element_type(self.type, element)
        op = emit(self.builder, name, operands, type)
        if name in _CONTRACTIBLE:
            op.attributes["no_contraction"] = unit
        return Term(self.builder, op.result)

    def compute(self, name: str, *others: Operand, signed: bool = False, element: Type | None = None) -> Term:
        """Like `emit`, for an instruction on integers that may be booleans."""
        if self.width > 1:
            return self.emit(name, *others, element=element)
        wide = [self.like(term).resized(i32, signed=signed) for term in (self, *others)]
        return wide[0].emit(name, *wide[1:], element=element).resized(i1)

    def resized(self, element: Type, *, signed: bool = False) -> Term:
        """An integer, extended or truncated."""
        if width_of(element) == self.width:
            return self
        if self.width == 1:
            return self.choose(constant(self.builder, -1 if signed else 1, with_element_type(self.type, element)), 0)
        if element is i1:
            return (self & 1).equals(1)
        return self.emit("SConvert" if signed else "UConvert", element=element)

    def rounded_to(self, element: Type) -> Term:
        """A float, in another format."""
        return self if element is element_type_of(self.type) else self.emit("FConvert", element=element)

    def reinterpreted(self, element: Type) -> Term:
        return self if element is element_type_of(self.type) else self.emit("Bitcast", element=element)

    def bits(self) -> Term:
        return self.reinterpreted(IntegerType(self.width))

    def choose(self, if_true: Operand, if_false: Operand) -> Term:
        """One of two values, of which at least one is a term, by this condition."""
        model = if_true if isinstance(if_true, Term) else if_false
        assert isinstance(model, Term)
        condition = self.value
        if isinstance(model.type, VectorType) and self.type is i1:  # Only SPIR-V 1.4 would spread it by itself.
            lanes = [condition] * model.type.element_count
            condition = emit(self.builder, "CompositeConstruct", lanes, with_element_type(model.type, i1)).result
        operands = [condition, model.like(if_true).value, model.like(if_false).value]
        return Term(self.builder, emit(self.builder, "Select", operands, model.type).result)

    def lane(self, position: int) -> Term:
        indices = [IntegerAttr(position, i32)]
        op = emit(self.builder, "CompositeExtract", [self.value], element_type_of(self.type), indices=indices)
        return Term(self.builder, op.result)

    def equals(self, other: Operand) -> Term:
        return self.compute("FOrdEqual" if self.is_float else "IEqual", other, element=i1)

    def is_below(self, other: Operand) -> Term:
        """Less than, for unsigned integers."""
        return self.compute("ULessThan", other, element=i1)

    def is_nan(self) -> Term:
        return self.emit("IsNan", element=i1)

    def is_infinite(self) -> Term:
        return self.emit("IsInf", element=i1)

    def is_finite(self) -> Term:
        return ~(self.is_nan() | self.is_infinite())

    def sqrt(self) -> Term:
        return self.emit("GL.Sqrt")

    def _compare(self, relation: str, other: Operand) -> Term:
        return self.compute(("FOrd" if self.is_float else "S") + relation, other, signed=True, element=i1)

    def __lt__(self, other: Operand) -> Term:
        return self._compare("LessThan", other)

    def __le__(self, other: Operand) -> Term:
        return self._compare("LessThanEqual", other)

    def __gt__(self, other: Operand) -> Term:
        return self._compare("GreaterThan", other)

    def __ge__(self, other: Operand) -> Term:
        return self._compare("GreaterThanEqual", other)

    def __add__(self, other: Operand) -> Term:
        if self.is_float:
            return self.emit("FAdd", other)
        return self if other == 0 else self.compute("IAdd", other)

    def __mul__(self, other: Operand) -> Term:
        return self if other == 1 else self.compute("FMul" if self.is_float else "IMul", other)

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: Operand) -> Term:
        return self.compute("FSub" if self.is_float else "ISub", other)

    def __rsub__(self, other: float) -> Term:
        return self.like(other) - self

    def __truediv__(self, other: Operand) -> Term:
        """For integers, signed and rounded towards zero."""
        return self.compute("FDiv" if self.is_float else "SDiv", other, signed=True)

    def __rtruediv__(self, other: float) -> Term:
        return self.like(other) / self

    def __neg__(self) -> Term:
        return self.compute("FNegate" if self.is_float else "SNegate")

    def __abs__(self) -> Term:
        return self.compute("GL.FAbs" if self.is_float else "GL.SAbs", signed=True)

    def __and__(self, other: Operand) -> Term:
        return self.emit("LogicalAnd" if self.width == 1 else "BitwiseAnd", other)

    def __or__(self, other: Operand) -> Term:
        return self.emit("LogicalOr" if self.width == 1 else "BitwiseOr", other)

    def __xor__(self, other: Operand) -> Term:
        return self.emit("LogicalNotEqual" if self.width == 1 else "BitwiseXor", other)

    def __invert__(self) -> Term:
        return self.emit("LogicalNot" if self.width == 1 else "Not")

    def __lshift__(self, other: Operand) -> Term:
        return self.compute("ShiftLeftLogical", other)

    def __rshift__(self, other: Operand) -> Term:
        """Shifts zeros in."""
        return self.compute("ShiftRightLogical", other)


def lane_by_lane(formula: Callable[..., Term], *terms: Term) -> Term:
    """Apply to vectors a formula that works only on scalars."""
    builder, type = terms[0].builder, terms[0].type
    if not isinstance(type, VectorType):
        return formula(*terms)
    lanes = [formula(*(term.lane(i) for term in terms)).value for i in range(type.element_count)]
    return Term(builder, emit(builder, "CompositeConstruct", lanes, type).result)


def build_loop(
    builder: Builder,
    initial: Sequence[Value],
    test: Callable[[Sequence[Value]], tuple[Value, Sequence[Value]]],
    advance: Callable[[Sequence[Value]], Sequence[Value]],
) -> Sequence[Value]:
    """Insert a loop like `scf.while`. The functions build its halves; `test` gives a condition and values to pass."""
    entry, header, body, latch, merge = Block(), Block(value.type for value in initial), Block(), Block(), Block()
    blocks = Region([entry, header, body, latch, merge])
    with builder.at(entry):
        builder.insert(BranchOp(header, initial))
    with builder.at(InsertionPoint(header)):
        condition, passed = test(header.arguments)
        builder.insert(BranchConditionalOp(condition, body, (), merge, ()))
    with builder.at(InsertionPoint(body)):
        following = advance(passed)
        builder.insert(BranchOp(latch, ()))
    with builder.at(latch):
        builder.insert(BranchOp(header, following))
    with builder.at(merge):
        builder.insert(MergeOp(passed))
    return builder.insert(LoopOp(blocks, LoopControl(0), outputs=[value.type for value in passed])).results


def repeat(initial: Sequence[Term], holds: Callable[..., Term], advance: Callable[..., Sequence[Term]]) -> list[Term]:
    """The terms after `while holds(*terms): terms = advance(*terms)`."""
    builder = initial[0].builder

    def terms(values: Sequence[Value]) -> list[Term]:
        return [Term(builder, value) for value in values]

    return terms(
        build_loop(
            builder,
            [term.value for term in initial],
            lambda values: (holds(*terms(values)).value, values),
            lambda values: [term.value for term in advance(*terms(values))],
        )
    )
