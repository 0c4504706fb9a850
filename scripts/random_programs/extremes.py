"""Seeded programs whose loops, switches and affine maps work at the ends of their types.

LLVM lowers some of these wrongly, so each comes with what it must show, worked out here from the ops' definitions.
"""

import random
from collections.abc import Callable
from math import prod

from random_programs.writer import INTEGERS

_INDICES = range(-(1 << 63), 1 << 63)
_DIVISIONS: dict[str, Callable[[int, int], int]] = {
    "mod": lambda a, b: a % b,
    "floordiv": lambda a, b: a // b,
    "ceildiv": lambda a, b: -(-a // b),
}


def generate_extreme(seed: int) -> tuple[str, list[int]]:
    """A module with the function `@main`, and the numbers that it passes to its external functions."""
    writer, name = _Writer(random.Random(seed)), f"extreme{seed}"
    for write in (writer.scf_for, writer.scf_for, writer.grid, writer.switch, writer.affine_maps, writer.digits):
        write()
    types = ", ".join(type for type, _ in writer.arguments)
    declared = ", ".join(f"%a{i}: {type}" for i, (type, _) in enumerate(writer.arguments))
    calls = [f"%a{i} = arith.constant {number} : {type}" for i, (type, number) in enumerate(writer.arguments)]
    calls.append(f"func.call @{name}({', '.join(f'%a{i}' for i in range(len(calls)))}) : ({types}) -> ()")
    text = "\n".join([f"func.func @{name}({declared}) {{", *writer.lines, "return", "}"])
    shows = [f"func.func private @show_{type}({type})" for type in INTEGERS]
    return "\n".join([*shows, text, "func.func @main() {", *calls, "return", "}"]), writer.shown


def _signed(number: int, type: str) -> int:
    half = 1 << INTEGERS[type] - 1
    return (number + half) % (2 * half) - half


def _show(value: str, type: str = "index") -> str:
    return f"func.call @show_{type}({value}) : ({type}) -> ()"


class _Writer:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.lines: list[str] = []
        self.arguments: list[tuple[str, int]] = []
        self.shown: list[int] = []

    def define(self, text: str, results: int = 1) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name}:{results} = {text}")
        return name

    def value(self, number: int, type: str = "index") -> str:
        """A constant that passes can see, or an argument that they cannot."""
        if self.rng.random() < 0.5:
            return self.define(f"arith.constant {_signed(number, type)} : {type}")
        self.arguments.append((type, _signed(number, type)))
        return f"%a{len(self.arguments) - 1}"

    def show(self, value: str, number: int) -> None:
        self.lines.append(_show(value))
        self.shown.append(number)

    def extreme(self, numbers: range = _INDICES) -> int:
        anchor = self.rng.choice([numbers[0], numbers[-1], numbers[-1], 0, 1 << 31, 1 << 32, -(1 << 62), 1 << 62])
        return min(max(anchor + self.rng.choice([0, 0, 1, -1, self.rng.randint(-9, 9)]), numbers[0]), numbers[-1])

    def short_range(self, numbers: range = _INDICES) -> range:
        lower, upper = sorted([self.extreme(numbers), self.extreme(numbers)], reverse=self.rng.random() < 0.1)
        step = self.rng.choice([(upper - lower) // self.rng.randint(1, 4), self.extreme(numbers)])
        return range(lower, upper, min(max(step, (upper - lower) // 5, 1), numbers[-1]))

    def scf_for(self) -> None:
        type, unsigned = self.rng.choice(["i7", "i8", "i32", "i64", "index"]), self.rng.random() < 0.4
        half = 1 << INTEGERS[type] - 1
        counts = self.short_range(range(2 * half) if unsigned else range(-half, half))
        lower, upper, step = (self.value(number, type) for number in (counts.start, counts.stop, counts.step))
        header = f"scf.for {'unsigned' * unsigned} %i = {lower} to {upper} step {step} : {type}"
        self.lines.append(f"{header} {{ {_show('%i', type)} }}")
        self.shown += [_signed(number, type) for number in counts]

    def grid(self) -> None:
        """The lowerings take the iterations of a parallel loop in order."""
        counts = self.short_range()
        lower, upper, step = map(self.value, (counts.start, counts.stop, counts.step))
        headers = [
            f"scf.parallel (%i) = ({lower}) to ({upper}) step ({step})",
            f"scf.forall (%i) = ({lower}) to ({upper}) step ({step})",
            f"affine.for %i = {lower} to {upper} step {counts.step}",
            f"affine.parallel (%i) = ({lower}) to ({upper}) step ({counts.step})",
        ]
        header, name, divisor = self.rng.choice(headers), self.rng.choice(list(_DIVISIONS)), self.divisor()
        quotient = f"%q = affine.apply affine_map<(d0) -> (d0 {name} {divisor})>(%i)"
        self.lines.append(f"{header} {{ {_show('%i')} {quotient} {_show('%q')} }}")
        self.shown += [shown for number in counts for shown in (number, _DIVISIONS[name](number, divisor))]

    def switch(self) -> None:
        cases = sorted({self.rng.choice([0, 1, -1, self.extreme()]) for _ in range(3)})
        selector = _signed(self.rng.choice(cases) + self.rng.choice([0, 1 << 32, 1 << 63]), "index")
        region = "{{ %r = arith.constant {} : index scf.yield %r : index }}"
        regions = "".join(f"case {case} {region.format(position)} " for position, case in enumerate(cases))
        result = self.define(f"scf.index_switch {self.value(selector)} -> index {regions} default {region.format(-1)}")
        self.show(result, cases.index(selector) if selector in cases else -1)

    def divisor(self) -> int:
        return self.rng.choice([1, 2, 3, 4, 7, 1 << 32, 1 << 62, _INDICES[-1]])

    def affine_maps(self) -> None:
        """A chain of maps, none of which overflows, though their composition might."""
        number = self.extreme()
        value = self.value(number)
        for _ in range(6):
            name = self.rng.choice([*_DIVISIONS, "+", "+", "-", "*"])
            operand = self.divisor() if name in _DIVISIONS else self.rng.choice([-1, 2, self.extreme()])
            sums = {"+": number + operand, "-": number - operand, "*": number * operand}
            result = _DIVISIONS[name](number, operand) if name in _DIVISIONS else sums[name]
            if result in _INDICES:
                map = f"affine_map<(d0)[s0] -> (d0 {name} s0)>"
                value, number = self.define(f"affine.apply {map}({value})[{self.value(operand)}]"), result
                self.show(value, number)

    def digits(self) -> None:
        number, sizes = self.extreme(), [self.rng.choice([1, 2, 4, 5, 1 << 31]) for _ in range(2)]
        basis = ", ".join(self.rng.choice([str(size), self.value(size)]) for size in sizes)
        split = self.define(f"affine.delinearize_index {self.value(number)} into ({basis}) : index, index, index", 3)
        digits = [number // prod(sizes), number // sizes[1] % sizes[0], number % sizes[1]]
        for position, digit in enumerate(digits):
            self.show(f"{split}#{position}", digit)
        if digits[0] * prod(sizes) in _INDICES:
            join = f"affine.linearize_index disjoint [{split}#0, {split}#1, {split}#2] by ({basis}) : index"
            self.show(self.define(join), number)
