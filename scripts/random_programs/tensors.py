"""Statements of tensor, and the slices and regroupings that it shares with memref."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from random_programs.scalars import combined, elementwise
from random_programs.writer import Shaped, Statement, Value, Writer, declared, listed, static, types_of

Mixed = int | Value


def stated(entry: Mixed) -> int | None:
    return entry if isinstance(entry, int) else None


def position(w: Writer, shape: Sequence[int]) -> str:
    return w.again(("position", *shape), lambda: listed(w.index(w.rng.randrange(size)) for size in shape))


def dynamic_sizes(w: Writer, type: Shaped) -> str:
    return listed(w.index(size) for size, known in zip(type.shape, type.stated, strict=True) if known is None)


class Slice(NamedTuple):
    offsets: list[Mixed]
    sizes: list[Mixed]
    strides: list[Mixed]
    shape: list[int]
    kept: list[int]
    """The dimensions that its type does not drop."""

    def __str__(self) -> str:
        return f"[{listed(self.offsets)}] [{listed(self.sizes)}] [{listed(self.strides)}]"

    def type_in(self, whole: Shaped) -> Shaped:
        return whole.sized([self.shape[dim] for dim in self.kept], [stated(self.sizes[dim]) for dim in self.kept])


def some_slice(w: Writer, shape: Sequence[int]) -> Slice:
    def choose() -> Slice:
        is_whole = w.chance(0.2)
        strides = [1 if is_whole else w.rng.choice([1, 1, 2]) for _ in shape]
        offsets = [0 if is_whole else w.rng.choice([0, w.rng.randrange(size)]) for size in shape]
        most = [(size - 1 - at) // stride + 1 for size, at, stride in zip(shape, offsets, strides, strict=True)]
        sizes = [size if is_whole else w.rng.choice([size, w.rng.randint(not w.chance(0.1), size)]) for size in most]
        lists = [[w.mixed(number) for number in numbers] for numbers in (offsets, sizes, strides)]
        kept = [dim for dim, size in enumerate(lists[1]) if size != 1 or w.chance(0.6)]
        return Slice(lists[0], lists[1], lists[2], sizes, kept)

    return w.again(("slice", *shape), choose)


def collapsed(w: Writer, source: Value) -> Value:
    type, groups = source.type, [[0]]
    for dim in range(1, type.rank):
        groups += [[dim]] if w.chance(0.4) else [[*groups.pop(), dim]]
    shape = [prod(type.shape[dim] for dim in group) for group in groups]
    known = [None if any(type.stated[dim] is None for dim in g) else n for g, n in zip(groups, shape, strict=True)]
    result = type.sized(shape, known)
    return w.emit(f"{type.kind}.collapse_shape {source} {groups} : {type} into {result}", result)


def factors(w: Writer, size: int, count: int) -> list[int]:
    found = []
    for _ in range(count - 1):
        found.append(w.rng.choice([factor for factor in range(1, size + 1) if size % factor == 0]))
        size //= found[-1]
    return w.rng.sample([*found, size], count)


def expanded(w: Writer, source: Value) -> Value:
    type, groups, shape, sizes = source.type, [], [], []
    for size, known in zip(type.shape, type.stated, strict=True):
        parts = factors(w, size, w.rng.choice([1, 2, 2, 3]) if len(shape) < 3 else 1)
        dynamic = w.rng.randrange(len(parts))
        groups.append([*range(len(shape), len(shape) + len(parts))])
        shape += parts
        sizes += [w.index(n) if known is None and (at == dynamic or w.chance(0.2)) else n for at, n in enumerate(parts)]
    result = type.sized(shape, [*map(stated, sizes)])
    text = f"{type.kind}.expand_shape {source} {groups} output_shape [{listed(sizes)}] : {type} into {result}"
    return w.emit(text, result)


def regroup(w: Writer, kind: str = "tensor") -> list[Value]:
    value = w.shaped(kind, (1, 2, 3, 4))
    for _ in range(w.rng.randint(1, 2) if value.type.layout is None else 0):
        value = w.rng.choice([collapsed, expanded])(w, value)
    return [value]


def empty(w: Writer, type: Shaped) -> Value:
    return w.emit(f"tensor.empty({dynamic_sizes(w, type)}) : {type}", type)


def _yield_from_indices(w: Writer, type: Shaped, uniform: Value | None) -> None:
    indices = [w.fresh("index") for _ in type.shape]
    w.lines.append(f"^bb0({declared(indices)}):")
    value = uniform or combined(w, from_index(w, w.rng.choice(indices)), w.pick(type.element))
    w.lines.append(f"tensor.yield {value} : {type.element}")


def from_index(w: Writer, index: Value) -> Value:
    if w.element == "f32":
        return w.cast("arith.sitofp", w.cast("arith.index_cast", index, "i32"), "f32")
    return w.cast("arith.index_cast", index, w.element)


def create(w: Writer) -> list[Value]:
    type = w.vaguer(static("tensor", w.some_shape(), w.element))
    if w.chance(0.3):
        return [w.emit(f"tensor.splat {w.pick(w.element)}[{dynamic_sizes(w, type)}] : {type}", type)]
    if w.chance(0.4) and prod(type.shape) <= 8:
        type = type.sized(type.shape)
        return [w.emit(f"tensor.from_elements {listed(w.picks([w.element] * prod(type.shape)))} : {type}", type)]
    result = w.emit(f"tensor.generate {dynamic_sizes(w, type)} {{", type)
    _yield_from_indices(w, type, None)
    w.lines.append(f"}} : {type}")
    return [result]


def cast(w: Writer) -> list[Value]:
    value = w.shaped("tensor")
    if w.chance(0.15):
        unranked = w.cast("tensor.cast", value, f"tensor<*x{w.element}>")
        return [
            w.cast("tensor.cast", unranked, w.vaguer(value.type)),
            w.emit(f"tensor.rank {unranked} : {unranked.type}", "index"),
        ]
    return [w.cast("tensor.cast", value, w.vaguer(value.type, 0.6))]


def dim(w: Writer, kind: str = "tensor") -> list[Value]:
    value = w.shaped(kind, (1, 2, 3, 4))
    return [w.emit(f"{kind}.dim {value}, {w.index(at)} : {value.type}", "index") for at in range(value.type.rank)]


def extract(w: Writer) -> list[Value]:
    value = w.shaped("tensor")
    return [w.emit(f"tensor.extract {value}[{position(w, value.type.shape)}] : {value.type}", w.element)]


def insert(w: Writer) -> list[Value]:
    dest, scalar = w.shaped("tensor"), w.pick(w.element)
    return [w.emit(f"tensor.insert {scalar} into {dest}[{position(w, dest.type.shape)}] : {dest.type}", dest.type)]


def extract_slice(w: Writer) -> list[Value]:
    source = w.shaped("tensor")
    type = (slice := some_slice(w, source.type.shape)).type_in(source.type)
    return [w.emit(f"tensor.extract_slice {source}{slice} : {source.type} to {type}", type)]


def insert_slice(w: Writer) -> list[Value]:
    dest = w.shaped("tensor")
    type = (slice := some_slice(w, dest.type.shape)).type_in(dest.type)
    for part in w.picks([type] * w.rng.choice([1, 1, 2])):
        dest = w.emit(f"tensor.insert_slice {part} into {dest}{slice} : {type} into {dest.type}", dest.type)
    return [dest]


def pad(w: Writer) -> list[Value]:
    source, most = w.shaped("tensor"), w.rng.choice([0, 1, 2])
    amounts = [[w.rng.randint(0, most) for _ in source.type.shape] for _ in "lh"]
    low, high = ([w.mixed(amount) for amount in side] for side in amounts)
    shape = [*map(sum, zip(source.type.shape, *amounts, strict=True))]
    parts = zip(source.type.stated, map(stated, low), map(stated, high), shape, strict=True)
    type = source.type.sized(shape, [None if None in part else part[-1] for part in parts])
    value = padding(w) if w.chance(0.8) else None
    result = w.emit(f"tensor.pad {source} low[{listed(low)}] high[{listed(high)}] {{", type)
    _yield_from_indices(w, type, value)
    w.lines.append(f"}} : {source.type} to {type}")
    return [result]


def padding(w: Writer) -> Value:
    return w.again("padding", lambda: w.pick(w.element))


def concat(w: Writer) -> list[Value]:
    first = w.shaped("tensor")
    axis, shape = w.rng.randrange(first.type.rank), list(first.type.shape)
    inputs = [first, *(w.pick(w.vaguer(first.type)) for _ in range(w.rng.randint(0, 2)))]
    shape[axis] *= len(inputs)
    type = w.vaguer(first.type.sized(shape))
    return [w.emit(f"tensor.concat dim({axis}) {listed(inputs)} : ({types_of(inputs)}) -> {type}", type)]


def reshape(w: Writer) -> list[Value]:
    source = w.shaped("tensor")
    shape = source.type.shape if w.chance(0.3) else factors(w, prod(source.type.shape), w.rng.randint(1, 3))
    sizes_type, type = static("tensor", [len(shape)], "index"), w.vaguer(source.type.sized(shape))
    sizes = w.emit(f"tensor.from_elements {listed(map(w.index, shape))} : {sizes_type}", sizes_type)
    return [w.emit(f"tensor.reshape {source}({sizes}) : ({source.type}, {sizes_type}) -> {type}", type)]


def forall(w: Writer) -> list[Value]:
    """Each iteration computes one row."""
    dest = w.shaped("tensor", [2])
    (rows, columns), type = dest.type.shape, dest.type
    row, shared, bound, size = (
        w.fresh("index"),
        w.fresh(type),
        w.mixed(w.rng.choice([0, 1, rows, rows])),
        w.mixed(columns),
    )
    part_type, slice = type.sized([columns], [stated(size)]), f"[{row}, 0] [1, {size}] [1, 1]"
    other = w.pick(part_type)
    result = w.emit(f"scf.forall ({row}) in ({bound}) shared_outs({shared} = {dest}) -> ({type}) {{", type)
    part = combined(w, w.emit(f"tensor.extract_slice {shared}{slice} : {type} to {part_type}", part_type), other)
    insertion = f"tensor.parallel_insert_slice {part} into {shared}{slice} : {part_type} into {type}"
    w.lines += [f"scf.forall.in_parallel {{ {insertion * w.chance(0.9)} }}", "}"]
    return [result]


STATEMENTS: list[Statement] = [
    *[cast, regroup, extract_slice, insert_slice] * 2,
    *[create, dim, extract, insert, pad, pad, concat, reshape, forall, elementwise],
]
