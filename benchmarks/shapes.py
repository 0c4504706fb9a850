"""Programs that are large in one direction only. Each generator takes that size and gives lines."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from programs import kernels


def huge_block(size: int) -> Iterator[str]:
    """Every constant asks for the name `%cst`, so the names clash too."""
    yield "func.func @f(%v0: f32) -> f32 {"
    for i in range(size // 2):
        yield f"%c{i} = arith.constant {i}.5 : f32"
        yield f"%v{i + 1} = arith.addf %v{i}, %c{i} : f32"
    yield f"return %v{size // 2} : f32 }}"


def block_chain(size: int) -> Iterator[str]:
    yield "func.func @f(%v0: i32) -> i32 {"
    for i in range(size):
        yield f"%w{i} = arith.muli %v{i}, %v0 : i32\ncf.br ^b{i}(%w{i} : i32)\n^b{i}(%v{i + 1}: i32):"
    yield f"return %v{size} : i32 }}"


def many_predecessors(size: int) -> Iterator[str]:
    yield "func.func @f(%v0: i32) -> i32 {"
    for i in range(size):
        yield f"%v{i + 1} = arith.muli %v{i}, %v0 : i32\n%done{i} = arith.cmpi eq, %v{i + 1}, %v0 : i32"
        yield f"cf.cond_br %done{i}, ^leave{i}, ^b{i}\n^leave{i}:\n%w{i} = arith.addi %v{i}, %v0 : i32"
        yield f"cf.br ^exit(%w{i} : i32)\n^b{i}:"
    yield "return %v0 : i32\n^exit(%result: i32):\nreturn %result : i32 }"


def wide_switch(size: int) -> Iterator[str]:
    yield "func.func @f(%x: i32) -> i32 { cf.switch %x : i32, [default: ^exit"
    yield from (f", {i}: ^b{i}(%x : i32)" for i in range(size))
    yield "]\n^exit:\nreturn %x : i32"
    for i in range(size):
        yield f"^b{i}(%a{i}: i32):\n%c{i} = arith.constant {i} : i32\n%v{i} = arith.muli %a{i}, %c{i} : i32"
        yield f"return %v{i} : i32"
    yield "}"


def many_uses(size: int) -> Iterator[str]:
    """The used value folds away, so that canonicalize moves all the uses."""
    yield "func.func @f(%x: i32) -> i32 {\n%used = arith.andi %x, %x : i32\n%v0 = arith.addi %x, %x : i32"
    for i in range(size // 4):
        yield f"%p{i} = arith.muli %used, %used : i32\n%q{i} = arith.addi %v{i}, %used : i32"
        yield f"%r{i} = arith.muli %q{i}, %used : i32\n%v{i + 1} = arith.xori %r{i}, %p{i} : i32"
    yield f"return %v{size // 4} : i32 }}"


def many_symbols(size: int) -> Iterator[str]:
    for i in range(size):
        yield f"func.func @f{i}() {{ call @f{(i + 1) % size}() : () -> () return }}"


def long_line(size: int) -> Iterator[str]:
    """It is not ASCII, so a column, which counts bytes, differs from an offset."""
    yield 'module attributes {test.title = "größe"} { ' + " ".join(huge_block(size)) + " }"


def many_arguments(size: int) -> Iterator[str]:
    types = ", ".join(["i32"] * size)
    yield f"func.func @f({', '.join(f'%a{i}: i32' for i in range(size))}) -> ({types}) {{"
    yield f"cf.br ^next({', '.join(f'%a{i}' for i in range(size))} : {types})"
    yield f"^next({', '.join(f'%b{i}: i32' for i in range(size))}):"
    yield f"return {', '.join(f'%b{i}' for i in range(size))} : {types} }}"


def many_loops(size: int) -> Iterator[str]:
    yield "func.func @f(%v0: f32, %start: index, %stop: index, %step: index) -> f32 {"
    for i in range(size):
        yield f"%v{i + 1} = scf.for %i = %start to %stop step %step iter_args(%x = %v{i}) -> f32 {{"
        yield "%y = arith.mulf %x, %x : f32\nscf.yield %y : f32 }"
    yield f"return %v{size} : f32 }}"


def affine_chain(size: int) -> Iterator[str]:
    """Whether an index is valid depends on all those before it."""
    yield "func.func @f(%buffer: memref<?xf32>, %x: f32) { affine.for %v0 = 0 to 8 {"
    for i in range(size):
        yield f"%v{i + 1} = affine.apply affine_map<(d0) -> (d0 + 1)>(%v{i})"
        yield f"affine.store %x, %buffer[%v{i + 1}] : memref<?xf32>"
    yield "} return }"


class Shape(NamedTuple):
    title: str
    lines: Callable[[int], Iterator[str]]
    size: int
    lowering: str = ""


SHAPES = {
    shape.lines.__name__: shape
    for shape in [
        Shape("{:,} ops in small functions", kernels, 1_000_000),
        Shape("one block of {:,} ops", huge_block, 200_000),
        Shape("{:,} blocks in a chain", block_chain, 50_000),
        Shape("{:,} blocks that branch to one", many_predecessors, 25_000),
        Shape("one switch to {:,} blocks", wide_switch, 10_000),
        Shape("one value with {:,} uses", many_uses, 1_000_000),
        Shape("{:,} symbols", many_symbols, 100_000),
        Shape("one line of {:,} ops", long_line, 100_000),
        Shape("{:,} block arguments", many_arguments, 50_000),
        Shape("{:,} loops in one block", many_loops, 10_000, "convert-scf-to-cf"),
        Shape("{:,} affine indices in a chain", affine_chain, 10_000),
    ]
}
