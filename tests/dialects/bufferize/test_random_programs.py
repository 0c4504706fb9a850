"""Seeded programs full of aliasing: on tensors, and on buffers that nobody frees."""

import itertools
import random

import numpy as np
import pytest

from mlir_core import Context

SHAPES = {"8": (8,), "4": (4,), "2x4": (2, 4), "2x2": (2, 2)}
REGROUPED = {"2x4": "8", "2x2": "4"}


class _Writer:
    """Writes `@main(%a, %b, %n)`. A pool is the list of the (name, shape) pairs that are in scope."""

    statements = ()

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines, self.numbers, self.counters = [], itertools.count(), ["%n"]

    def name(self):
        return f"%v{next(self.numbers)}"

    def emit(self, text):
        self.lines.append(f"{(name := self.name())} = {text}")
        return name

    def pick(self, pool, shape=None):
        """Mostly a recent value, so that old ones die and writes can be in place."""
        fitting = [each for each in pool if shape in (None, each[1])]
        return self.random.choice(fitting[-2:] if self.random.random() < 0.7 else fitting)

    def picks(self, pool, shapes):
        return ", ".join(self.pick(pool, shape)[0] for shape in shapes)

    def types(self, shapes):
        return ", ".join(map(self.type, shapes))

    def index(self, bound):
        if self.random.random() < 0.5:
            return f"%c{self.random.randrange(bound)}"
        return self.emit(f"arith.remui {self.random.choice(self.counters)}, %c{bound} : index")

    def indices(self, shape):
        return ", ".join(map(self.index, SHAPES[shape]))

    def scalar(self):
        return self.emit(f"arith.constant {self.random.randrange(100)} : i32")

    def condition(self):
        return self.emit(f"arith.cmpi ne, {self.index(3)}, %c0 : index")

    def some_shapes(self):
        return [self.random.choice(["8", "4", "4"]) for _ in range(self.random.randint(1, 3))]

    def bind(self, shapes):
        return [(self.name(), shape) for shape in shapes]

    def block(self, pool, depth, count=None):
        pool = list(pool)
        for _ in range(self.random.randint(0, 3) if count is None else count):
            nested = [self.if_, self.for_, self.while_, self.switch, self.execute] if depth else []
            statement = self.random.choice([getattr(self, name) for name in self.statements] + nested)
            pool += statement(pool, depth - 1)
        return pool

    def region(self, pool, depth, shapes):
        self.lines.append(f"scf.yield {self.picks(self.block(pool, depth), shapes)} : {self.types(shapes)} }}")

    def begin(self, shapes, text):
        results = self.bind(shapes)
        self.lines.append(f"{', '.join(name for name, _ in results)} = {text}")
        return results

    def select(self, pool, depth):
        shape = self.pick(pool)[1]
        choices = self.picks(pool, [shape] * 2)
        return [(self.emit(f"arith.select {self.condition()}, {choices} : {self.type(shape)}"), shape)]

    def call(self, pool, depth):
        callee, type = self.random.choice(self.callees), self.type("4")
        arguments = f"{self.picks(pool, '44')}, {self.index(3)}"
        return self.begin("44", f"func.call @{callee}({arguments}) : ({type}, {type}, index) -> ({type}, {type})")

    def if_(self, pool, depth):
        shapes = self.some_shapes()
        results = self.begin(shapes, f"scf.if {self.condition()} -> ({self.types(shapes)}) {{")
        self.region(pool, depth, shapes)
        self.lines.append("else {")
        self.region(pool, depth, shapes)
        return results

    def switch(self, pool, depth):
        shapes = self.some_shapes()
        results = self.begin(shapes, f"scf.index_switch {self.index(3)} -> {self.types(shapes)}")
        for label in ("case 0", "case 1", "default"):
            self.lines.append(label + " {")
            self.region(pool, depth, shapes)
        return results

    def assignments(self, pool, carried):
        return ", ".join(f"{name} = {self.pick(pool, shape)[0]}" for name, shape in carried)

    def for_(self, pool, depth):
        carried, counter = self.bind(shapes := self.some_shapes()), self.name()
        header = f"{counter} = %c0 to {self.index(4)} step %c1 iter_args({self.assignments(pool, carried)})"
        results = self.begin(shapes, f"scf.for {header} -> ({self.types(shapes)}) {{")
        self.counters.append(counter)
        self.region(pool + carried, depth, shapes)
        self.counters.pop()
        return results

    def while_(self, pool, depth):
        first, second, bound = self.some_shapes(), self.some_shapes(), self.index(3)
        before, after, counter, again = self.bind(first), self.bind(second), self.name(), self.name()
        signature = f"(index, {self.types(first)}) -> (index, {self.types(second)})"
        results = self.begin(
            ["", *second], f"scf.while ({counter} = %c0, {self.assignments(pool, before)}) : {signature} {{"
        )
        passed = self.picks(self.block(pool + before, depth), second)
        goes_on = self.emit(f"arith.cmpi ult, {counter}, {bound} : index")
        self.lines.append(f"scf.condition({goes_on}) {counter}, {passed} : index, {self.types(second)} }} do {{")
        self.lines.append(f"^bb0({again}: index, {self.declare(after)}):")
        passed = self.picks(self.block(pool + after, depth), first)
        following = self.emit(f"arith.addi {again}, %c1 : index")
        self.lines.append(f"scf.yield {following}, {passed} : index, {self.types(first)} }}")
        return results[1:]

    def declare(self, values):
        return ", ".join(f"{name}: {self.type(shape)}" for name, shape in values)

    def execute(self, pool, depth):
        shapes = self.some_shapes()
        results = self.begin(shapes, f"scf.execute_region -> ({self.types(shapes)}) {{")
        self.region(self.branches(pool, depth), depth, shapes)
        return results

    def branches(self, pool, depth):
        """Nothing, a diamond or a loop of blocks. Gives the pool of the last block."""
        kind, (one, two, last) = self.random.randrange(3), (f"^b{next(self.numbers)}" for _ in range(3))
        joined, taken = self.bind(shapes := self.some_shapes()), self.bind(shapes)

        def jump(target, pool, counter=None):
            start, type = (f"{counter}, ", "index, ") if counter else ("", "")
            return f"{target}({start}{self.picks(pool, shapes)} : {type}{self.types(shapes)})"

        if kind == 0:
            return pool
        if kind == 1:
            other = jump(last, pool) if (is_short := self.random.random() < 0.4) else two
            self.lines.append(f"cf.cond_br {self.condition()}, {jump(one, pool)}, {other}")
            self.lines.append(f"{one}({self.declare(taken)}):")
            self.lines.append(f"cf.br {jump(last, self.block(pool + taken, depth))}")
            if not is_short:
                self.lines.append(f"{two}:")
                self.lines.append(f"cf.br {jump(last, self.block(pool, depth))}")
        else:
            counter, bound = self.name(), self.index(4)
            self.lines += [f"cf.br {jump(one, pool, '%c0')}", f"{one}({counter}: index, {self.declare(taken)}):"]
            pool = self.block(pool + taken, depth)
            goes_on = self.emit(f"arith.cmpi ult, {counter}, {bound} : index")
            self.lines += [f"cf.cond_br {goes_on}, {two}, {jump(last, pool)}", f"{two}:"]
            body = self.block(pool, depth)
            self.lines.append(f"cf.br {jump(one, body, self.emit(f'arith.addi {counter}, %c1 : index'))}")
        self.lines.append(f"{last}({self.declare(joined)}):")
        return pool + joined

    def function(self, header, shapes, count, depth):
        arguments = f"%a: {self.type('4')} {self.mark()}, %b: {self.type('4')} {self.mark()}, %n: index"
        self.lines.append(f"func.func {header}({arguments}) -> ({self.types(shapes)}) {{")
        self.lines += [f"%c{number} = arith.constant {number} : index" for number in range(9)]
        pool = [("%a", "4"), ("%b", "4"), *self.fresh([], 0, "8")]
        pool = self.block(self.branches(self.block(pool, depth, count // 2), depth), depth, count // 2)
        self.lines.append(f"return {self.picks(pool, shapes)} : {self.types(shapes)} }}")

    def mark(self):
        return ""

    def program(self):
        self.lines.append(f"func.func private @pass(%a: {(t := self.type('4'))}, %b: {t}, %n: index) -> ({t}, {t}) {{")
        self.lines.append(f"return %b, %a : {t}, {t} }}")
        self.callees = ["pass"]
        self.function(self.random.choice(["private @helper", "@helper"]), "44", 4, 1)
        self.callees.append("helper")
        self.function("@main", self.some_shapes(), self.random.choice([4, 8, 12]), 2)
        return "\n".join(self.lines)


class _TensorWriter(_Writer):
    statements = (
        *("fresh", "select", "call", "insert", "insert", "add", "fill", "slice", "paste", "regroup", "cast"),
        *("tile", "tile", "reverse", "forall", "transfer"),
    )

    def type(self, shape):
        return f"tensor<{shape}xi32>"

    def mark(self):
        return self.random.choice(["", "{bufferization.writable = true}"])

    def fresh(self, pool, depth, shape=None):
        shape = shape or self.random.choice("48")
        if self.random.random() < 0.3:
            numbers = [self.random.randrange(100) for _ in range(int(shape))]
            return [(self.emit(f"arith.constant dense<{numbers}> : {self.type(shape)}"), shape)]
        return self.fill([(self.emit(f"tensor.empty() : {self.type(shape)}"), shape)], depth)

    def fill(self, pool, depth):
        dest, shape = self.pick(pool)
        type = self.type(shape)
        return [(self.emit(f"linalg.fill ins({self.scalar()} : i32) outs({dest} : {type}) -> {type}"), shape)]

    def insert(self, pool, depth):
        (source, of), (dest, shape) = self.pick(pool), self.pick(pool)
        old = self.emit(f"tensor.extract {source}[{self.indices(of)}] : {self.type(of)}")
        self.lines.append(f"vector.print {old} : i32")
        new = self.emit(f"arith.addi {old}, {self.scalar()} : i32")
        return [(self.emit(f"tensor.insert {new} into {dest}[{self.indices(shape)}] : {self.type(shape)}"), shape)]

    def add(self, pool, depth):
        dest, shape = self.pick(pool)
        type, inputs = self.type(shape), self.picks(pool, [shape] * 2)
        return [(self.emit(f"linalg.add ins({inputs} : {type}, {type}) outs({dest} : {type}) -> {type}"), shape)]

    def reverse(self, pool, depth):
        type, (source, _), (dest, _), x = self.type("4"), self.pick(pool, "4"), self.pick(pool, "4"), self.name()
        maps = "indexing_maps = [affine_map<(i) -> (3 - i)>, affine_map<(i) -> (i)>]"
        read = f"{x}r = tensor.extract {self.pick(pool, '4')[0]}[%c1] : {type}"
        if self.random.random() < 0.6:
            read = f"{x}r = arith.constant 1 : i32"
        body = f"^bb0({x}: i32, {x}o: i32): {read} {x}s = arith.addi {x}, {x}r : i32 linalg.yield {x}s : i32"
        operands = f"ins({source} : {type}) outs({dest} : {type})"
        return [
            (
                self.emit(
                    f'linalg.generic {{{maps}, iterator_types = ["parallel"]}} {operands} {{ {body} }} -> {type}'
                ),
                "4",
            )
        ]

    def part(self):
        return self.random.choice(
            ["[0] [4] [1]", "[4] [4] [1]", "[2] [4] [1]", "[1] [4] [2]", f"[{self.index(5)}] [4] [1]"]
        )

    def cut(self, whole, part):
        return self.emit(f"tensor.extract_slice {whole}{part} : {self.type('8')} to {self.type('4')}"), "4"

    def slice(self, pool, depth):
        return [self.cut(self.pick(pool, "8")[0], self.part())]

    def paste(self, pool, depth, whole=None, part=None):
        operands = f"{self.pick(pool, '4')[0]} into {whole or self.pick(pool, '8')[0]}{part or self.part()}"
        return [(self.emit(f"tensor.insert_slice {operands} : {self.type('4')} into {self.type('8')}"), "8")]

    def updated(self, pool, tile, depth):
        """The pool after some updates of `tile`, and what they are surrounded by."""
        pool = self.block([*pool, tile], max(depth, 0), self.random.randrange(2))
        return pool + self.insert([tile], depth) * 2 if self.random.random() < 0.6 else pool

    def tile(self, pool, depth):
        whole, part = self.pick(pool, "8")[0], self.part()
        inner = self.updated(pool, self.cut(whole, part), depth)
        return inner[len(pool) :] * self.random.randrange(2) + self.paste(inner, depth, whole, part)

    def forall(self, pool, depth):
        counter, shared, type = self.name(), self.name(), self.type("8")
        header = f"({counter}) in (2) shared_outs({shared} = {self.pick(pool, '8')[0]})"
        results = self.begin("8", f"scf.forall {header} -> ({type}) {{")
        part = f"[{self.emit(f'arith.muli {counter}, %c4 : index')}] [4] [1]"
        inner = self.updated([*pool, (shared, "8")], self.cut(shared, part), depth)
        update = f"{self.pick(inner, '4')[0]} into {shared}{part} : {self.type('4')} into {type}"
        self.lines.append(f"scf.forall.in_parallel {{ tensor.parallel_insert_slice {update} }} }}")
        return results

    def regroup(self, pool, depth):
        source, shape = self.pick(pool)
        if shape in REGROUPED:
            new, verb = REGROUPED[shape], "collapse_shape {} [[0, 1]]"
        else:
            new = f"2x{int(shape) // 2}"
            verb = f"expand_shape {{}} [[0, 1]] output_shape {list(SHAPES[new])}"
        return [(self.emit(f"tensor.{verb.format(source)} : {self.type(shape)} into {self.type(new)}"), new)]

    def cast(self, pool, depth):
        source, shape = self.pick(pool)
        vague = self.type(self.random.choice(["*", "x".join("?" * len(SHAPES[shape]))]))
        middle = self.emit(f"tensor.cast {source} : {self.type(shape)} to {vague}")
        return [(self.emit(f"tensor.cast {middle} : {vague} to {self.type(shape)}"), shape)]

    def transfer(self, pool, depth):
        (source, of), (dest, shape) = (self.pick(pool, self.random.choice("48")) for _ in range(2))
        row = self.emit(
            f"vector.transfer_read {source}[{self.index(3)}], {self.scalar()} : {self.type(of)}, vector<4xi32>"
        )
        return [
            (
                self.emit(f"vector.transfer_write {row}, {dest}[{self.index(2)}] : vector<4xi32>, {self.type(shape)}"),
                shape,
            )
        ]


class _BufferWriter(_Writer):
    statements = ("fresh", "fresh", "select", "call", "store", "store", "slice")

    def type(self, shape):
        return f"memref<{shape}xi32, strided<[1], offset: ?>>"

    def fresh(self, pool, depth, shape=None):
        shape = shape or self.random.choice("48")
        type = f"memref<{shape}xi32>"
        buffer = self.emit(f"memref.alloc() : {type}")
        self.lines.append(f"linalg.fill ins({self.scalar()} : i32) outs({buffer} : {type})")
        return [(self.emit(f"memref.cast {buffer} : {type} to {self.type(shape)}"), shape)]

    def store(self, pool, depth):
        (source, of), (dest, shape) = self.pick(pool), self.pick(pool)
        old = self.emit(f"memref.load {source}[{self.indices(of)}] : {self.type(of)}")
        self.lines.append(f"vector.print {old} : i32")
        new = self.emit(f"arith.addi {old}, {self.scalar()} : i32")
        self.lines.append(f"memref.store {new}, {dest}[{self.indices(shape)}] : {self.type(shape)}")
        return []

    def slice(self, pool, depth):
        operands = f"{self.pick(pool, '8')[0]}[{self.index(5)}] [4] [1]"
        return [(self.emit(f"memref.subview {operands} : {self.type('8')} to {self.type('4')}"), "4")]


def tensor_program(seed):
    return _TensorWriter(seed).program()


def buffer_program(seed):
    return _BufferWriter(seed).program()


INPUTS = [(np.int32([1, 2, 3, 4]), np.int32([10, 20, 30, 40]), n) for n in range(3)]
OPTIONS = ["", "function-boundary-type-conversion=identity-layout-map"]


@pytest.mark.parametrize("seed", range(12))
def test_tensor_programs_keep_their_results(seed, outcome):
    module = (context := Context()).parse(tensor_program(seed))
    expected = [outcome(module, *inputs)[:2] for inputs in INPUTS]
    context.run(f"one-shot-bufferize{{bufferize-function-boundaries {OPTIONS[seed % 2]}}}", module)
    context.run("buffer-deallocation-pipeline,convert-linalg-to-loops", module)
    assert "tensor" not in str(module)
    for inputs, results in zip(INPUTS, expected, strict=True):
        found = outcome(module, *inputs)
        assert (found[:2], found.leaks) == (results, 0)


@pytest.mark.parametrize("seed", range(12, 15))
def test_functions_that_stay_on_tensors_keep_their_results(seed, outcome):
    module = (context := Context()).parse(tensor_program(seed))
    expected = [outcome(module, *inputs)[:2] for inputs in INPUTS]
    context.run("one-shot-bufferize", module)
    assert [outcome(module, *inputs)[:2] for inputs in INPUTS] == expected


@pytest.mark.parametrize("seed", range(20))
def test_buffer_programs_free_everything_once(seed, outcome):
    module = (context := Context()).parse(buffer_program(seed))
    expected = [outcome(module, *inputs)._replace(leaks=0) for inputs in INPUTS]
    context.run("buffer-deallocation-pipeline", module)
    assert [outcome(module, *inputs) for inputs in INPUTS] == expected


def test_llvm_accepts_the_output(mlir_opt):
    context = Context()
    for text in (tensor_program(100), tensor_program(101), buffer_program(100)):
        module = context.parse(text)
        context.run("one-shot-bufferize{bufferize-function-boundaries},buffer-deallocation-pipeline", module)
        assert "memref.dealloc" in mlir_opt(str(module))
