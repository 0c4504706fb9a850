"""The payloads of named ops: Python functions of `Scalar`s, which leave the ops for their arithmetic in a block."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any

from mlir_builtin import ComplexType, FloatAttr, FloatType, IntegerAttr, IntegerType, f64, i1, i32, i64, index
from mlir_core import Attribute, Block, Commutative, Location, Operation, Type, Value, constant_of
from mlir_dialects.common.numbers import FoldsElementwise, evaluate_constants
from mlir_dialects.linalg.dialect import TypeFn

Formula = Callable[..., "Scalar"]
"""Takes an element of each input and of the output, and gives the output's new element."""

# fmt: off
_FUNCTIONS: dict[str, tuple[str, ...]] = {
    #                 floats            integers       booleans       complex numbers
    "add":          ("arith.addf",     "arith.addi",  "arith.ori",   "complex.add"),
    "sub":          ("arith.subf",     "arith.subi",  "",            "complex.sub"),
    "mul":          ("arith.mulf",     "arith.muli",  "arith.andi",  "complex.mul"),
    "div":          ("arith.divf",     "arith.divsi", "",            "complex.div"),
    "div_unsigned": ("",               "arith.divui"),
    "max_signed":   ("arith.maximumf", "arith.maxsi", "arith.maxsi"),
    "min_signed":   ("arith.minimumf", "arith.minsi", "arith.minsi"),
    "max_unsigned": ("",               "arith.maxui"),
    "min_unsigned": ("",               "arith.minui"),
    "abs":          ("math.absf",),
    "negf":         ("arith.negf",),
} | {
    name:           (f"math.{name}",)
    for name in ("powf", "exp", "log", "ceil", "floor", "round", "sqrt", "rsqrt", "tanh", "erf")
}
# fmt: on


def _op_for(function: str, type: Type) -> str:
    """The op that computes `function` on elements of this type. Raises `ValueError` if there is none."""
    is_integer = isinstance(type, IntegerType) and type.is_signless
    columns = isinstance(type, FloatType), is_integer and type is not i1, type is i1, isinstance(type, ComplexType)
    for name, applies in zip(_FUNCTIONS[function], columns, strict=False):
        if name and applies:
            return name
    raise ValueError(f"'{function}' is not defined for {type}")


def _append(block: Block, name: str, operands: Sequence[Value], types: Sequence[Type], **properties: Any) -> Operation:
    """Only the dialects that a payload needs are imported."""
    prefix, mnemonic = name.split(".")
    cls = getattr(import_module(f"mlir_dialects.{prefix}"), prefix).ops[mnemonic]
    return block.append(cls.create(operands, types, properties=properties))  # type: ignore[no-any-return]


class Scalar:
    """A value in a payload. Computing with it appends ops to the block, or raises `ValueError` for unfit types."""

    def __init__(self, value: Value, block: Block, cast: TypeFn) -> None:
        self.value, self.type, self._block, self._cast = value, value.type, block, cast

    def emit(self, name: str, operands: Sequence[Scalar], type: Type, **properties: Any) -> Scalar:
        op = _append(self._block, name, [operand.value for operand in operands], [type], **properties)
        return Scalar(op.result, self._block, self._cast)

    def constant(self, number: float, type: Type) -> Scalar:
        value = FloatAttr(number, type) if isinstance(type, FloatType) else IntegerAttr(int(number), type)
        return self.emit("arith.constant", [], type, value=value)

    def apply(self, function: str, *others: Scalar) -> Scalar:
        """A function that `ElementwiseKind` names, of this element and any others."""
        if function == "select":
            if self.type is not i1 or others[0].type is not others[1].type:
                raise ValueError("'select' needs an i1, and two elements of one type")
            return self.emit("arith.select", [self, *others], others[0].type)
        if function in ("square", "reciprocal"):
            if not isinstance(self.type, FloatType):
                raise ValueError(f"'{function}' is not defined for {self.type}")
            return self * self if function == "square" else self.constant(1, self.type).apply("div", self)
        if others and others[0].type is not self.type:
            raise ValueError(f"'{function}' needs elements of one type, but has {self.type} and {others[0].type}")
        return self.emit(_op_for(function, self.type), [self, *others], self.type)

    def __add__(self, other: Scalar) -> Scalar:
        return self.apply("add", other)

    def __sub__(self, other: Scalar) -> Scalar:
        return self.apply("sub", other)

    def __mul__(self, other: Scalar) -> Scalar:
        return self.apply("mul", other)

    def to(self, type: Type, cast: TypeFn | None = None) -> Scalar:
        """This element converted. Integers have a sign unless `cast`, or else the op's own `cast`, says otherwise."""
        source = self.type
        sign = "ui" if (self._cast if cast is None else cast) is TypeFn.cast_unsigned else "si"
        match source, type:
            case _ if source is type:
                return self
            case _, ComplexType(element_type=FloatType() as part) if isinstance(source, ComplexType):
                parts = [self.emit(name, [self], source.element_type) for name in ("complex.re", "complex.im")]
                return self.emit("complex.create", [each.to(part) for each in parts], type)
            case _, ComplexType(element_type=FloatType() as part):
                return self.emit("complex.create", [self.to(part, cast), self.constant(0, part)], type)
            case FloatType(width=old), FloatType(width=new) if old != new:
                name = "extf" if old < new else "truncf"
            case IntegerType(width=old, is_signless=True), IntegerType(width=new, is_signless=True):
                name = f"ext{sign}" if old < new else "trunci"
            case IntegerType(is_signless=True), FloatType():
                name = f"{sign}tofp"
            case FloatType(), IntegerType(is_signless=True):
                name = f"fpto{sign}"
            case _, IntegerType(is_signless=True) if source is index:
                name = "index_cast"
            case _:
                raise ValueError(f"there is no conversion from {source} to {type}")
        return self.emit(f"arith.{name}", [self], type)


def copy(x: Scalar, out: Scalar) -> Scalar:
    return x.to(out.type)


def same(x: Scalar, out: Scalar) -> Scalar:
    return x


def multiply_add(a: Scalar, b: Scalar, out: Scalar) -> Scalar:
    return out + a.to(out.type) * b.to(out.type)


def quantized_multiply_add(a: Scalar, b: Scalar, a_zero: Scalar, b_zero: Scalar, out: Scalar) -> Scalar:
    return out + (a.to(out.type) - a_zero.to(out.type)) * (b.to(out.type) - b_zero.to(out.type))


@lru_cache
def mapping(function: str) -> Formula:
    """The formula that applies `function` to the inputs."""
    return lambda first, *others: first.apply(function, *others[:-1])


def pooling(function: str) -> Formula:
    """The formula that combines the elements of a window by `function`. The second input only gives its shape."""
    cast = TypeFn.cast_unsigned if function.endswith("_unsigned") else TypeFn.cast_signed
    return lambda x, window, out: out.apply(function, x.to(out.type, cast))


def is_sum_of_products(block: Block) -> bool:
    """Whether a payload adds the product of its inputs to its output, whatever conversions lie between."""

    def origin(value: Value) -> Value:
        while (op := value.defining_op) is not None and op.block is block and len(op.operands) == 1:
            value = op.operands[0]
        return value

    def terms(value: Value, function: str) -> set[Value]:
        op = value.defining_op
        return set(map(origin, op.operands)) if op is not None and op.name in _FUNCTIONS[function] else set()

    a, b, out = block.arguments
    summed = terms(origin(block[-1].operands[0]), "add")
    return out in summed and any(terms(term, "mul") == {a, b} for term in summed)


def random_number(low: Scalar, high: Scalar, seed: Scalar, out: Scalar) -> Scalar:
    """Two rounds of a linear congruential generator, on the row and the column, scaled to lie between the bounds."""

    def integer(number: int, type: Type) -> Scalar:
        return seed.constant(number, i64).to(type)

    offset = integer(2**31 - 1, f64)
    column, row = (seed.emit("linalg.index", [], index, dim=loop).to(i32) for loop in (1, 0))
    state = (row + seed) * integer(1103515245, i32) + integer(12345, i32)
    state = (column + state) * integer(1103515245, i32) + integer(12345, i32)
    return ((offset + state.to(f64)) * ((high - low) * seed.constant(2.3283064e-10, f64)) + low).to(out.type)


@lru_cache(maxsize=1024)
def model_payload(formula: Formula, types: tuple[Type, ...], cast: TypeFn) -> Block:
    """The block that computes `formula` on elements of these types. It is shared, so copy it and never change it."""
    block = Block(types)
    result = formula(*(Scalar(argument, block, cast) for argument in block.arguments))
    if result.type is not types[-1]:
        raise ValueError(f"it computes elements of type {result.type}, but its output holds {types[-1]}")
    _append(block, "linalg.yield", [result.value], [])
    return block


def copy_payload(model: Block, location: Location | None = None, arguments_at: Sequence[Location] = ()) -> Block:
    block = Block(model.argument_types, arguments_at)
    copies: dict[Value, Value] = dict(zip(model.arguments, block.arguments, strict=True))
    for op in model:
        new = block.append(op.create_like([copies[operand] for operand in op.operands], location))
        copies.update(zip(op.results, new.results, strict=True))
    return block


def payload_steps(block: Block) -> list[object]:
    """What a payload does, in a form to compare. It makes no difference if a pass has folded or moved its constants."""
    known: dict[Value, Any] = {argument: argument.index for argument in block.arguments}
    steps: list[object] = list(block.argument_types)
    for op in block:
        operands: list[Any] = [known[value] if value in known else constant_of(value) for value in op.operands]
        if len(op.results) == 1 and not op.attributes and all(isinstance(each, Attribute) for each in operands):
            folded = evaluate_constants(op, operands) if operands and isinstance(op, FoldsElementwise) else None
            if (constant := folded[0] if folded else constant_of(op.result)) is not None:
                known[op.result] = constant
                continue
        if op.has_trait(Commutative):
            operands.sort(key=lambda each: isinstance(each, Attribute))
        steps.append((op.fingerprint, operands))
        known.update(dict.fromkeys(op.results, len(steps)))
    return steps
