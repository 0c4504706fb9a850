"""Seeded programs of arith, scf and cf that always end and whose output is fully defined.

They are rich in constants, identities and repeated expressions, so that passes have work to do. What they compute
goes to the functions `@show_TYPE`, which the caller supplies.
"""

import random
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import inf, nan
from typing import NamedTuple

INTEGERS = {"i1": 1, "i7": 7, "i8": 8, "i16": 16, "i32": 32, "i33": 33, "i64": 64, "index": 64}
FLOATS = {"f16": 16, "f32": 32, "f64": 64}
WIDTHS = INTEGERS | FLOATS

_TOTAL = ["addi", "subi", "muli"] * 2 + ["andi", "ori", "xori", "maxsi", "maxui", "minsi", "minui"]
_DIVISIONS = ["divui", "remui", "ceildivui", "divsi", "remsi", "ceildivsi", "floordivsi"]
_FLOAT_OPS = ["addf", "subf", "mulf", "divf", "remf", "maximumf", "minimumf", "maxnumf", "minnumf"]
_ORDERS = ["lt", "le", "gt", "ge"]
_INTEGER_TESTS = ["eq", "ne", *(sign + order for sign in "su" for order in _ORDERS)]
_FLOAT_TESTS = ["false", "true", "ord", "uno", *(kind + order for kind in "ou" for order in ["eq", "ne", *_ORDERS])]
_SPECIAL_FLOATS = [0.0, -0.0, 1.0, -1.0] * 2 + [2.0, 0.5, -2.5, 0.1, 127.0, 65504.0, 6e-8, inf, -inf, nan]


class Value(NamedTuple):
    name: str
    type: str

    def __str__(self) -> str:
        return self.name


class Program(NamedTuple):
    """Functions, of which `name` is the public one, and statements that call it with several sets of arguments."""

    name: str
    text: str
    calls: str


def generate(seed: int) -> Program:
    rng, name = random.Random(seed), f"program{seed}"
    helpers: list[_Function] = []
    for number in range(rng.choice([0, 0, 1, 1, 2])):
        helpers.append(_Function(rng, f"{name}_{number}", helpers[:]))
        helpers[-1].define("private ", statements=2)
    entry, caller = _Function(rng, name, helpers), _Function(rng, "", [])
    entry.define("", statements=8)
    for _ in range(3):
        for result in caller.call(entry, [caller.constant(type) for type in entry.inputs]):
            caller.show(result)
    return Program(name, "\n".join(line for f in (*helpers, entry) for line in f.lines), "\n".join(caller.lines))


def _names(values: Sequence[Value]) -> str:
    return ", ".join(value.name for value in values)


def _types(values: Sequence[Value]) -> str:
    return ", ".join(value.type for value in values)


def _typed(values: Sequence[Value]) -> str:
    return f"{_names(values)} : {_types(values)}" if values else ""


def _declared(values: Sequence[Value]) -> str:
    return ", ".join(f"{value}: {value.type}" for value in values)


def _assigned(arguments: Sequence[Value], values: Sequence[Value]) -> str:
    return ", ".join(f"{argument} = {value}" for argument, value in zip(arguments, values, strict=True))


class _Expressions:
    """Straight-line code. Each operand that could make a result undefined is first forced into the safe range."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.lines: list[str] = []
        self.visible: list[Value] = []
        self.unused: set[Value] = set()
        self.count = 0
        # Values of a few types meet each other more often.
        self.integers = [*rng.sample(list(INTEGERS), 2), "i1"]
        self.floats = [rng.choice(list(FLOATS))]

    def fresh(self, type: str) -> Value:
        self.count += 1
        return Value(f"%v{self.count}", type)

    def emit_all(self, text: str, types: Sequence[str]) -> list[Value]:
        results = [self.fresh(type) for type in types]
        self.lines.append(f"{_names(results)} = {text}" if results else text)
        return results

    def emit(self, text: str, type: str) -> Value:
        return self.emit_all(text, [type])[0]

    def constant(self, type: str, number: float | None = None) -> Value:
        rng, width = self.rng, WIDTHS[type]
        if type in FLOATS:
            number = rng.choice([*_SPECIAL_FLOATS, rng.uniform(-300, 300)]) if number is None else number
            bits = struct.pack({16: ">e", 32: ">f", 64: ">d"}[width], number).hex()
            return self.emit(f"arith.constant 0x{bits} : {type}", type)
        half = 1 << width - 1
        if number is None:
            number = rng.choice([0, 0, 1, 1, -1, -1, 2, half, half - 1, rng.randint(-9, 9), rng.getrandbits(width)])
        return self.emit(f"arith.constant {(int(number) + half) % (2 * half) - half} : {type}", type)

    def pick(self, type: str) -> Value:
        candidates = [value for value in self.visible if value.type == type]
        if not candidates or self.rng.random() < 0.3:
            return self.constant(type)
        value = self.rng.choice(candidates[-2:] if self.rng.random() < 0.7 else candidates)
        self.unused.discard(value)
        return value

    def some_type(self) -> str:
        return self.rng.choice(self.integers + self.floats)

    def binary(self, name: str, lhs: Value, rhs: Value, flags: str = "") -> Value:
        return self.emit(f"arith.{name} {lhs}, {rhs} {flags} : {lhs.type}", lhs.type)

    def cast(self, name: str, value: Value, type: str) -> Value:
        return self.emit(f"arith.{name} {value} : {value.type} to {type}", type)

    def compare(self, test: str, lhs: Value, rhs: Value) -> Value:
        return self.emit(f"arith.{'cmpf' if lhs.type in FLOATS else 'cmpi'} {test}, {lhs}, {rhs} : {lhs.type}", "i1")

    def select(self, condition: Value, yes: Value, no: Value) -> Value:
        return self.emit(f"arith.select {condition}, {yes}, {no} : {yes.type}", yes.type)

    def below(self, limit: int, type: str) -> Value:
        if limit == 1 or self.rng.random() < 0.6:
            return self.constant(type, self.rng.choice([0, self.rng.randrange(limit), self.rng.randrange(limit)]))
        return self.binary("remui", self.pick(type), self.constant(type, limit))

    def without_nan(self, value: Value) -> Value:
        return self.select(self.compare("ord", value, value), value, self.constant(value.type, 3))

    def arithmetic(self) -> list[Value]:
        type = self.rng.choice(self.integers)
        shared = self.pick(type)
        values = [self.binary(self.rng.choice(_TOTAL), shared, self.pick(type))]
        while self.rng.random() < 0.5:
            operands = self.rng.sample([values.pop(), self.rng.choice([shared, self.pick(type)])], 2)
            values.append(self.binary(self.rng.choice(_TOTAL), *operands))
        return values

    def flagged_arithmetic(self) -> list[Value]:
        extend, flag = self.rng.choice([("extsi", "overflow<nsw>"), ("extui", "overflow<nsw, nuw>")])
        lhs, rhs = (self.cast(extend, self.pick("i8"), "i32") for _ in range(2))
        return [self.binary(self.rng.choice(["addi", "muli"]), lhs, rhs, flag)]

    def division(self) -> list[Value]:
        type = self.rng.choice([type for type in self.integers if type != "i1"])
        if self.rng.random() < 0.7:
            divisor = self.constant(type, self.rng.choice([1, 1, 2, 3, -2, -7, 1 << WIDTHS[type] - 1]))
        else:
            divisor, one = self.pick(type), self.constant(type, 1)
            is_safe = self.compare("ugt", self.binary("addi", divisor, one), one)
            divisor = self.select(is_safe, divisor, one)
        return [self.binary(self.rng.choice(_DIVISIONS), self.pick(type), divisor)]

    def shift(self) -> list[Value]:
        type = self.rng.choice(self.integers)
        return [
            self.binary(self.rng.choice(["shli", "shrsi", "shrui"]), self.pick(type), self.below(WIDTHS[type], type))
        ]

    def extended(self) -> list[Value]:
        type = self.rng.choice([type for type in self.integers if type != "index"])
        name = self.rng.choice(["addui", "mulsi", "mului"])
        text = f"arith.{name}_extended {self.pick(type)}, {self.pick(type)} : {type}"
        return self.emit_all(f"{text}, i1", [type, "i1"]) if name == "addui" else self.emit_all(text, [type, type])

    def float_arithmetic(self) -> list[Value]:
        type, name = self.floats[0], self.rng.choice([*_FLOAT_OPS, "negf", "negf"])
        if name == "negf":
            return [self.emit(f"arith.negf {self.pick(type)} : {type}", type)]
        value = self.binary(name, self.pick(type), self.pick(type))
        # Of two zeros, maxnumf and minnumf may give either; adding 0.0 makes both positive.
        return [self.binary("addf", value, self.constant(type, 0)) if name.endswith("numf") else value]

    def comparison(self) -> list[Value]:
        type = self.some_type()
        tests = _FLOAT_TESTS if type in FLOATS else _INTEGER_TESTS
        return [self.compare(self.rng.choice(tests), self.pick(type), self.pick(type))]

    def selection(self) -> list[Value]:
        type = self.some_type()
        return [self.select(self.pick("i1"), self.pick(type), self.pick(type))]

    def conversions(self) -> list[Value]:
        value = self.pick(self.some_type())
        for _ in range(self.rng.randint(1, 2)):
            value = self.converted(value, self.rng.choice([self.some_type(), self.rng.choice(list(WIDTHS))]))
        return [value]

    def converted(self, value: Value, type: str) -> Value:
        rng, source = self.rng, value.type
        if source == type:
            return value
        if "index" in (source, type):
            if source in FLOATS or type in FLOATS:
                return self.converted(self.converted(value, "i64"), type)
            return self.cast(rng.choice(["index_cast", "index_castui"]), value, type)
        widens = WIDTHS[type] > WIDTHS[source]
        if source in FLOATS and type in FLOATS:
            return self.cast("extf" if widens else "truncf", value, type)
        if source in INTEGERS and type in INTEGERS:
            return self.cast(rng.choice(["extsi", "extui"]) if widens else "trunci", value, type)
        # The bits of a NaN are not defined, and neither is what some ops make of a signalling one.
        if WIDTHS[source] == WIDTHS[type] and rng.random() < 0.5:
            if source in FLOATS:
                return self.cast("bitcast", self.without_nan(value), type)
            return self.without_nan(self.cast("bitcast", value, type))
        if type in FLOATS:
            return self.cast(rng.choice(["sitofp", "uitofp"]), value, type)
        name, limit = rng.choice(["fptosi", "fptoui"]), 1 << min(WIDTHS[type] - 1, 15)
        low = self.compare("oge", value, self.constant(source, -limit if name == "fptosi" else 0))
        fits = self.binary("andi", low, self.compare("olt", value, self.constant(source, limit)))
        return self.cast(name, self.select(fits, value, self.constant(source, 0)), type)

    def cancelling_casts(self) -> list[Value]:
        value = self.pick(self.some_type())
        there = self.emit(f"builtin.unrealized_conversion_cast {value} : {value.type} to i99", "i99")
        return [self.emit(f"builtin.unrealized_conversion_cast {there} : i99 to {value.type}", value.type)]

    def repetition(self) -> list[Value]:
        if self.visible:
            value = self.rng.choice(self.visible)
            for line in self.lines:
                if line.startswith(f"{value} = arith."):
                    return [self.emit(line.partition(" = ")[2], value.type)]
        return []

    def show(self, value: Value) -> None:
        self.lines.append(f"func.call @show_{value.type}({value}) : ({value.type}) -> ()")


class _Function(_Expressions):
    """A function with control flow, which may call those in `callees`."""

    def __init__(self, rng: random.Random, name: str, callees: Sequence["_Function"]) -> None:
        super().__init__(rng)
        self.name, self.callees, self.depth = name, callees, 0
        self.inputs, self.outputs = self.integers + self.floats, self.some_types()

    def some_types(self, least: int = 0) -> list[str]:
        return [self.some_type() for _ in range(self.rng.randint(least, 2))]

    def picks(self, types: Sequence[str]) -> list[Value]:
        return [self.pick(type) for type in types]

    def define(self, visibility: str, statements: int) -> None:
        arguments = [self.fresh(type) for type in self.inputs]
        self.lines.append(
            f"func.func {visibility}@{self.name}({_declared(arguments)}) -> ({', '.join(self.outputs)}) {{"
        )
        with self.scope(arguments):
            self.statements(statements, may_branch=True)
            results = self.picks(self.outputs)
        self.lines += [f"func.return {_typed(results)}", "}"]

    @contextmanager
    def scope(self, arguments: Sequence[Value] = ()) -> Iterator[None]:
        """Values made inside are visible only there. Most that end up unused are shown, and the rest are dead."""
        outer = len(self.visible)
        self.visible += arguments
        self.depth += 1
        yield
        for value in self.visible[outer:]:
            if value in self.unused and self.rng.random() < 0.85:
                self.show(value)
        self.depth -= 1
        del self.visible[outer:]

    def statements(self, count: int, may_branch: bool = False) -> None:
        plain: list[Callable[[], list[Value]]] = [self.arithmetic, self.float_arithmetic, self.comparison] * 3
        plain += [self.division, self.conversions, self.selection, self.repetition] * 2
        plain += [self.shift, self.extended, self.flagged_arithmetic, self.cancelling_casts]
        plain += [self.some_call] * 3 * bool(self.callees) + [self.affine_map] * (self.depth == 1)
        nested = [
            self.scf_if,
            self.scf_if,
            self.scf_for,
            self.scf_for,
            self.scf_while,
            self.scf_switch,
            self.scf_region,
        ]
        nested += [self.scf_parallel, *[self.cf_diamond, self.cf_diamond, self.cf_switch, self.cf_loop] * may_branch]
        for _ in range(count):
            values = self.rng.choice(nested if self.depth < 3 and self.rng.random() < 0.2 else plain)()
            self.visible += values
            self.unused.update(values)

    def body(self, types: Sequence[str], arguments: Sequence[Value] = (), may_branch: bool = False) -> list[Value]:
        """Some statements in a scope of their own, and values of these types for the terminator."""
        with self.scope(arguments):
            self.statements(self.rng.randint(0, 2), may_branch)
            return self.picks(types)

    def yielding(self, types: Sequence[str], then: str, arguments: Sequence[Value] = ()) -> None:
        values = self.body(types, arguments)
        self.lines += [f"scf.yield {_typed(values)}", then]

    def call(self, callee: "_Function", arguments: Sequence[Value]) -> list[Value]:
        signature = f"({_types(arguments)}) -> ({', '.join(callee.outputs)})"
        return self.emit_all(f"func.call @{callee.name}({_names(arguments)}) : {signature}", callee.outputs)

    def some_call(self) -> list[Value]:
        callee = self.rng.choice(self.callees)
        return self.call(callee, self.picks(callee.inputs))

    def affine_map(self) -> list[Value]:
        small = self.binary("remsi", self.pick("index"), self.constant("index", 1000))
        scale, offset, divisor = (self.rng.randint(1, 7) for _ in range(3))
        expr = f"(s0 * {scale} - {offset}) {self.rng.choice(['mod', 'floordiv', 'ceildiv'])} {divisor}"
        name = self.rng.choice(["apply", "min", "max"])
        results = expr if name == "apply" else f"{expr}, -s0"
        return [self.emit(f"affine.{name} affine_map<()[s0] -> ({results})>()[{small}]", "index")]

    def scf_if(self) -> list[Value]:
        types = self.some_types()
        results = self.emit_all(f"scf.if {self.pick('i1')} -> ({', '.join(types)}) {{", types)
        if types or self.rng.random() < 0.5:
            self.yielding(types, "} else {")
        self.yielding(types, "}")
        return results

    def scf_for(self) -> list[Value]:
        type, unsigned = self.rng.choice(["index", "i8", "i32"]), self.rng.random() < 0.25
        lower = self.constant(type, self.rng.randint(0 if unsigned else -2, 2))
        upper, step = self.below(6, type), self.constant(type, self.rng.choice([1, 1, 2, 3]))
        types = self.some_types()
        counter, *carried = map(self.fresh, [type, *types])
        carries = f"iter_args({_assigned(carried, self.picks(types))}) -> ({_types(carried)})" if types else ""
        header = f"scf.for {'unsigned' * unsigned} {counter} = {lower} to {upper} step {step} {carries} : {type} {{"
        results = self.emit_all(header, types)
        self.yielding(types, "}", [counter, *carried])
        return results

    def scf_while(self) -> list[Value]:
        carried, passed = ["i32", *self.some_types()], ["i32", *self.some_types()]
        inits, limit = [self.constant("i32", 0), *self.picks(carried[1:])], self.below(4, "i32")
        before, after = [*map(self.fresh, carried)], [*map(self.fresh, passed)]
        results = self.emit_all(
            f"scf.while ({_assigned(before, inits)}) : ({_types(before)}) -> ({_types(after)}) {{", passed
        )
        values = [before[0], *self.body(passed[1:], before)]
        goes_on = self.compare("slt", before[0], limit)
        self.lines += [f"scf.condition({goes_on}) {_typed(values)}", "} do {", f"^bb0({_declared(after)}):"]
        values = [self.binary("addi", after[0], self.constant("i32", 1)), *self.body(carried[1:], after)]
        self.lines += [f"scf.yield {_typed(values)}", "}"]
        return results

    def scf_switch(self) -> list[Value]:
        types = self.some_types(least=1)
        results = self.emit_all(f"scf.index_switch {self.below(4, 'index')} -> {', '.join(types)}", types)
        for label in [*(f"case {case}" for case in self.rng.sample(range(4), self.rng.randint(0, 2))), "default"]:
            self.lines.append(f"{label} {{")
            self.yielding(types, "}")
        return results

    def scf_region(self) -> list[Value]:
        types = self.some_types()
        results = self.emit_all(f"scf.execute_region -> ({', '.join(types)}) {{", types)
        values = self.body(types, may_branch=True)
        self.lines += [f"scf.yield {_typed(values)}", "}"]
        return results

    def scf_parallel(self) -> list[Value]:
        """Its iterations may run in any order, so they show nothing and only add up."""
        counters = [self.fresh("index") for _ in range(self.rng.randint(1, 2))]
        lower, upper = (_names([self.below(limit, "index") for _ in counters]) for limit in (2, 5))
        steps = _names([self.constant("index", self.rng.randint(1, 2)) for _ in counters])
        header = f"({_names(counters)}) = ({lower}) to ({upper}) step ({steps}) init ({self.pick('index')})"
        results = self.emit_all(f"scf.parallel {header} -> index {{", ["index"])
        term = self.binary(self.rng.choice(_TOTAL), self.rng.choice(counters), self.pick("index"))
        pair = [self.fresh("index"), self.fresh("index")]
        self.lines += [f"scf.reduce({term} : index) {{", f"^bb0({_declared(pair)}):"]
        total = self.binary("addi", *pair)
        self.lines += [f"scf.reduce.return {total} : index", "}", "}"]
        return results

    def label(self) -> str:
        self.count += 1
        return f"^b{self.count}"

    def start_block(self, label: str, types: Sequence[str]) -> list[Value]:
        arguments = [self.fresh(type) for type in types]
        self.lines.append(f"{label}({_declared(arguments)}):")
        return arguments

    def fork(self, count: int, branch: Callable[[list[str]], str]) -> list[Value]:
        """A branch with `count` edges, each to a block of its own or straight to where they all meet."""
        types, join = self.some_types(least=1), self.label()
        labels = [self.rng.choice([self.label(), self.label(), join]) for _ in range(count)]
        self.lines.append(branch([f"{label}({_typed(self.picks(types))})" for label in labels]))
        for label in labels:
            if label != join:
                values = self.body(types, self.start_block(label, types))
                self.lines.append(f"cf.br {join}({_typed(values)})")
        return self.start_block(join, types)

    def cf_diamond(self) -> list[Value]:
        condition = self.pick("i1")
        return self.fork(2, lambda edges: f"cf.cond_br {condition}, {', '.join(edges)}")

    def cf_switch(self) -> list[Value]:
        flag, cases = self.below(4, "i32"), ["default", *self.rng.sample(range(4), self.rng.randint(1, 3))]

        def switch(edges: list[str]) -> str:
            return f"cf.switch {flag} : i32, [{', '.join(map('{}: {}'.format, cases, edges))}]"

        return self.fork(len(cases), switch)

    def cf_loop(self) -> list[Value]:
        types, loop, done, limit = self.some_types(), self.label(), self.label(), self.below(4, "i32")
        self.lines.append(f"cf.br {loop}({_typed([self.constant('i32', 0), *self.picks(types)])})")
        arguments = self.start_block(loop, ["i32", *types])
        values = [self.binary("addi", arguments[0], self.constant("i32", 1)), *self.body(types, arguments)]
        goes_on = self.compare("slt", values[0], limit)
        self.lines.append(f"cf.cond_br {goes_on}, {loop}({_typed(values)}), {done}({_typed(values)})")
        return self.start_block(done, ["i32", *types])
