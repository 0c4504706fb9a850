"""Values and their types, and the writer of one function's text."""

from __future__ import annotations

import random
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import inf, nan, prod
from typing import Any, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")
INTEGERS = {"i1": 1, "i7": 7, "i8": 8, "i16": 16, "i32": 32, "i33": 33, "i64": 64, "index": 64}
FLOATS = {"f16": 16, "f32": 32, "f64": 64}
WIDTHS = INTEGERS | FLOATS
OPAQUE_NUMBERS = 9
"""Each function has the numbers below this as values that no pass can see through."""

_SPECIAL_FLOATS = [0.0, -0.0, 1.0, -1.0] * 2 + [2.0, 0.5, -2.5, 0.1, 127.0, 65504.0, 6e-8, inf, -inf, nan]


class Shaped(NamedTuple):
    """A tensor, vector or memref type, and the shape that its value will have. `None` stands for a `?`."""

    kind: str
    shape: tuple[int, ...]
    element: str
    stated: tuple[int | None, ...]
    layout: tuple[int | None, ...] | None = None
    """The strides, and then the offset."""

    def __str__(self) -> str:
        text = "".join(f"{_entry(size)}x" for size in self.stated) + self.element
        if self.layout is not None:
            text += f", strided<[{listed(map(_entry, self.layout[:-1]))}], offset: {_entry(self.layout[-1])}>"
        return f"{self.kind}<{text}>"

    @property
    def rank(self) -> int:
        return len(self.shape)

    def sized(self, shape: Sequence[int], stated: Sequence[int | None] | None = None) -> Shaped:
        return Shaped(self.kind, tuple(shape), self.element, tuple(shape if stated is None else stated))

    def of(self, element: str) -> Shaped:
        return self._replace(element=element)


Type: TypeAlias = Any
"""A `Shaped`, or the name of a scalar type."""


class Value(NamedTuple):
    name: str
    type: Type

    def __str__(self) -> str:
        return self.name


Statement: TypeAlias = "Callable[[Writer], Sequence[Value]]"
"""Writes a few ops, and gives the values that later ones may use."""


def _entry(number: int | None) -> str:
    return "?" if number is None else str(number)


def listed(items: Any) -> str:
    return ", ".join(map(str, items))


def types_of(values: Sequence[Value]) -> str:
    return listed(value.type for value in values)


def typed(values: Sequence[Value]) -> str:
    return f"{listed(values)} : {types_of(values)}" if values else ""


def declared(values: Sequence[Value]) -> str:
    return listed(f"{value}: {value.type}" for value in values)


def static(kind: str, shape: Sequence[int], element: str) -> Shaped:
    return Shaped(kind, tuple(shape), element, tuple(shape))


def element_of(type: Type) -> str:
    return type.element if isinstance(type, Shaped) else type


def like(type: Type, element: str) -> Type:
    return type.of(element) if isinstance(type, Shaped) else element


class Writer:
    """One function. Statements mostly use the latest values, so that ops meet the ops that they fold with."""

    def __init__(self, rng: random.Random, name: str, statements: Sequence[Statement], shown: dict[str, str]) -> None:
        self.rng, self.name, self.repertoire, self._shown = rng, name, statements, shown
        self.callees: list[Writer] = []
        self.lines: list[str] = []
        self.arguments: list[Value] = []
        self.outputs: list[Type] = []
        self.visible: list[Value] = []
        self.small: set[Value] = set()
        """Indices that are far from overflowing."""
        self.may_branch = False
        self.depth = 0
        self._unused: set[Value] = set()
        self._choices: dict[Any, Any] = {}
        self._count = 0
        # Values of a few types meet each other more often.
        self.integers = [*rng.sample(list(INTEGERS), 2), "i1"]
        self.floats = [rng.choice(list(FLOATS))]
        self.element = rng.choice(["i32", "i32", "i8", "f32", "f32"])
        """That of most tensors, vectors and memrefs."""

    def text(self, visibility: str, statements: int) -> str:
        self.visible = [*map(self.argument, self.integers + self.floats)]
        self.outputs = self.some_types()
        self.lines.append(f"%numbers = memref.get_global @numbers : memref<{OPAQUE_NUMBERS}xindex>")
        for n in range(OPAQUE_NUMBERS):
            self.lines.append(f"%c{n} = arith.constant {n} : index")
            self.lines.append(f"%n{n} = memref.load %numbers[%c{n}] : memref<{OPAQUE_NUMBERS}xindex>")
        prologue = len(self.lines)
        results = self.body(self.outputs, may_branch=True, count=statements)
        rest = "\n".join([*self.lines[prologue:], f"func.return {typed(results)}", "}"])
        needed = [n for n in range(OPAQUE_NUMBERS) if f"%n{n}" in rest]
        lines = [self.lines[0], *(line for n in needed for line in self.lines[1 + 2 * n : 3 + 2 * n])]
        header = f"func.func {visibility}@{self.name}({declared(self.arguments)}) -> ({listed(self.outputs)}) {{"
        return "\n".join([header, *(lines if needed else ()), rest])

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def again(self, key: Any, choose: Callable[[], T]) -> T:
        """Often what was chosen last under `key`, so that an op may undo or repeat an earlier one."""
        if key not in self._choices or self.chance(0.35):
            self._choices[key] = choose()
        return self._choices[key]

    def fresh(self, type: Type) -> Value:
        self._count += 1
        return Value(f"%v{self._count}", type)

    def label(self) -> str:
        self._count += 1
        return f"^b{self._count}"

    def argument(self, type: Type) -> Value:
        self.arguments.append(self.fresh(type))
        return self.arguments[-1]

    def emit_all(self, text: str, types: Sequence[Type]) -> list[Value]:
        results = [self.fresh(type) for type in types]
        self.lines.append(f"{listed(results)} = {text}" if results else text)
        return results

    def emit(self, text: str, type: Type) -> Value:
        return self.emit_all(text, [type])[0]

    def op(self, name: str, operands: Sequence[Value], type: Type, attributes: str = "") -> Value:
        """An op in the generic form."""
        return self.emit(f'"{name}"({listed(operands)}) {{{attributes}}} : ({types_of(operands)}) -> {type}', type)

    def cast(self, name: str, value: Value, type: Type) -> Value:
        return self.emit(f"{name} {value} : {value.type} to {type}", type)

    def literal(self, type: str, number: float | None = None) -> str:
        rng, width = self.rng, WIDTHS[type]
        if type in FLOATS:
            number = rng.choice([*_SPECIAL_FLOATS, rng.uniform(-300, 300)]) if number is None else number
            return "0x" + struct.pack({16: ">e", 32: ">f", 64: ">d"}[width], number).hex()
        half = 1 << width - 1
        if number is None:
            number = rng.choice([0, 0, 1, 1, -1, -1, 2, half, half - 1, rng.randint(-9, 9), rng.getrandbits(width)])
        return str((int(number) + half) % (2 * half) - half) if width > 1 else str(int(number) & 1)

    def dense(self, type: Shaped, number: float | None = None) -> str:
        def nested(shape: Sequence[int]) -> str:
            return f"[{listed(nested(shape[1:]) for _ in range(shape[0]))}]" if shape else self.literal(type.element)

        is_splat = number is not None or self.chance(0.5) or not 0 < prod(type.shape) <= 64
        return f"dense<{self.literal(type.element, number) if is_splat else nested(type.shape)}> : {type}"

    def constant(self, type: Type, number: float | None = None) -> Value:
        if not isinstance(type, Shaped):
            return self.emit(f"arith.constant {self.literal(type, number)} : {type}", type)
        plain = type.sized(type.shape)
        return self.retyped(self.emit(f"arith.constant {self.dense(plain, number)}", plain), type)

    def retyped(self, value: Value, type: Shaped) -> Value:
        return value if value.type == type else self.cast(f"{type.kind}.cast", value, type)

    def index(self, number: int) -> Value:
        """`number` as a value, which may or may not be a constant."""
        is_opaque = 0 <= number < OPAQUE_NUMBERS and self.chance(0.5)
        if is_opaque:
            return Value(f"%n{number}", "index")
        return self.constant("index", number)

    def mixed(self, number: int) -> int | Value:
        return number if self.chance(0.6) else self.index(number)

    def source(self, type: Type) -> Value:
        """A value that depends on no other: a constant, or for a shaped type also a new argument."""
        if not isinstance(type, Shaped) or (type.kind != "memref" and self.chance(0.3)):
            return self.constant(type)
        plain = type.sized(type.shape)
        value = self.retyped(self.argument(plain), type)
        if type == plain or self.chance(0.5):
            return value
        other = self.retyped(self.argument(plain), type)
        return self.emit(f"arith.select {self.pick('i1')}, {value}, {other} : {type}", type)

    def take(self, wanted: Callable[[Type], bool], otherwise: Callable[[], Type], reuse: float = 0.85) -> Value:
        candidates = [value for value in self.visible if wanted(value.type)]
        if not candidates or not self.chance(reuse):
            value = self.source(otherwise())
            if isinstance(value.type, Shaped):
                self.visible.append(value)
            return value
        value = self.rng.choice(candidates[-1:] if self.chance(0.55) else candidates[-3:] * 2 + candidates)
        # A buffer is also shown for what is written to it later.
        if getattr(value.type, "kind", None) != "memref" and self.chance(0.8):
            self._unused.discard(value)
        return value

    def pick(self, type: Type) -> Value:
        return self.take(lambda other: other == type, lambda: type, 0.7)

    def picks(self, types: Sequence[Type]) -> list[Value]:
        return [self.pick(type) for type in types]

    def some_shape(self, ranks: Sequence[int] = (1, 2, 2, 3)) -> list[int]:
        return [self.rng.choice([1, 1, 2, 2, 3, 4, 4]) for _ in range(self.rng.choice(ranks))]

    def vaguer(self, type: Shaped, probability: float = 0.3) -> Shaped:
        """`type` with a new choice of which sizes are dynamic."""
        is_fixed = type.kind == "vector" or self.chance(0.3)
        stated = [size if is_fixed or not self.chance(probability) else None for size in type.shape]
        return type._replace(stated=tuple(stated))

    def shaped(self, kind: str, ranks: Sequence[int] = (1, 2, 2, 3), is_static: bool = False) -> Value:
        """A recent value of this kind and of the usual element type."""

        def wanted(type: Type) -> bool:
            fits = isinstance(type, Shaped) and (type.kind, type.element) == (kind, self.element)
            return (
                fits and type.rank in ranks and 0 < prod(type.shape) <= 200 and not (is_static and None in type.stated)
            )

        def new() -> Shaped:
            return self.vaguer(static(kind, self.some_shape(ranks), self.element), 0 if is_static else 0.4)

        return self.take(wanted, new)

    def some_type(self) -> Type:
        """A scalar type, or that of a visible tensor or vector."""
        arrays = [v.type for v in self.visible if getattr(v.type, "kind", None) in ("tensor", "vector")]
        return self.rng.choice(arrays[-3:] if arrays and self.chance(0.6) else self.integers + self.floats)

    def some_types(self, least: int = 0) -> list[Type]:
        return [self.some_type() for _ in range(self.rng.randint(least, 2))]

    def show(self, value: Value) -> None:
        self.lines.append(self.call_that_shows(value))

    def call_that_shows(self, value: Value) -> str:
        name = self._shown.setdefault(str(value.type), f"show{len(self._shown)}")
        return f"func.call @{name}({value}) : ({value.type}) -> ()"

    @contextmanager
    def scope(self, arguments: Sequence[Value] = (), shows: bool = True) -> Iterator[None]:
        """Values made inside are visible only there. Most that end up unused are shown, and the rest are dead."""
        outer, choices = len(self.visible), self._choices
        self._choices = dict(choices)
        self.visible += arguments
        self.depth += 1
        yield
        for value in self.visible[outer:]:
            if shows and value in self._unused and self.chance(0.9):
                self.show(value)
        self.depth -= 1
        self._choices = choices
        del self.visible[outer:]

    def run(self, statement: Statement) -> None:
        values = statement(self)
        self.visible += values
        self._unused.update(values)

    def body(
        self, types: Sequence[Type], arguments: Sequence[Value] = (), may_branch: bool = False, count: int | None = None
    ) -> list[Value]:
        """Some statements in a scope of their own, and values of these types for the terminator."""
        with self.scope(arguments):
            for _ in range(self.rng.randint(0, 2) if count is None else count):
                self.may_branch = may_branch
                self.run(self.rng.choice(self.repertoire))
            return self.picks(types)
