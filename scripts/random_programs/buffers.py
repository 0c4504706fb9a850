"""Statements of memref and bufferization."""

from collections.abc import Sequence
from functools import partial
from math import prod

from random_programs.control_flow import nested
from random_programs.tensors import dim, dynamic_sizes, factors, position, regroup, some_slice, stated
from random_programs.writer import Shaped, Statement, Value, Writer, listed, static, typed

Known = int | None


def _times(a: Known, b: Known) -> Known:
    return 0 if 0 in (a, b) else None if a is None or b is None else a * b


def _layout(type: Shaped) -> tuple[Known, ...]:
    if type.layout is not None:
        return type.layout
    inner = [type.stated[dim + 1 :] for dim in range(type.rank)]
    return (*(None if None in sizes else prod(filter(None, sizes)) for sizes in inner), 0)


def _filled(w: Writer, name: str, type: Shaped, source: Value) -> Value:
    buffer = w.emit(f"memref.{name}({dynamic_sizes(w, type)}) : {type}", type)
    w.lines.append(f"memref.copy {source}, {buffer} : {source.type} to {type}")
    return buffer


def allocate(w: Writer) -> list[Value]:
    source = w.shaped("memref")
    type = w.vaguer(source.type.sized(source.type.shape), 0.5)
    buffer = _filled(w, w.rng.choice(["alloc", "alloca"]), type, source)
    if w.chance(0.3):
        unread = w.emit(f"memref.alloc({dynamic_sizes(w, type)}) : {type}", type)
        w.lines.append(f"memref.store {w.pick(w.element)}, {unread}[{position(w, type.shape)}] : {type}")
        w.lines.append(f"memref.dealloc {unread} : {type}")
    return [buffer]


def copy(w: Writer) -> list[Value]:
    """Through a buffer of its own, since the two may overlap."""
    source = w.shaped("memref")
    between = _filled(w, "alloc", source.type.sized(source.type.shape), source)
    target = w.take(lambda t: isinstance(t, Shaped) and t[:3] == source.type[:3], lambda: between.type)
    w.lines.append(f"memref.copy {between}, {target} : {between.type} to {target.type}")
    return []


def load(w: Writer) -> list[Value]:
    buffer = w.shaped("memref", (0, 1, 2, 3))
    return [w.emit(f"memref.load {buffer}[{position(w, buffer.type.shape)}] : {buffer.type}", w.element)]


def store(w: Writer) -> list[Value]:
    buffer, value = w.shaped("memref", (0, 1, 2, 3)), w.pick(w.element)
    place = f"{buffer}[{position(w, buffer.type.shape)}]"
    if w.chance(0.2):
        kind = "addf" if w.element == "f32" else w.rng.choice(["addi", "maxs", "assign"])
        return [
            w.emit(
                f"memref.atomic_rmw {kind} {value}, {place} : ({w.element}, {buffer.type}) -> {w.element}", w.element
            )
        ]
    w.lines.append(f"memref.store {value}, {place} : {buffer.type}")
    return []


def cast(w: Writer) -> list[Value]:
    buffer = w.shaped("memref")
    type = w.vaguer(buffer.type, 0.6)
    if buffer.type.layout is not None or w.chance(0.3):
        type = type._replace(layout=tuple(None if w.chance(0.5) else entry for entry in _layout(buffer.type)))
    result = w.cast("memref.cast", buffer, type)
    return [result, w.emit(f"memref.dim {result}, {w.index(0)} : {type}", "index")]


def subview(w: Writer) -> list[Value]:
    source = w.shaped("memref")
    slice, (*strides, offset) = some_slice(w, source.type.shape), _layout(source.type)
    for at, stride in zip(slice.offsets, strides, strict=True):
        shift = _times(stated(at), stride)
        offset = None if offset is None or shift is None else offset + shift
    steps = [_times(stride, stated(step)) for stride, step in zip(strides, slice.strides, strict=True)]
    type = slice.type_in(source.type)._replace(layout=(*(steps[dim] for dim in slice.kept), offset))
    return [w.emit(f"memref.subview {source}{slice} : {source.type} to {type}", type)]


def transpose(w: Writer) -> list[Value]:
    value = w.shaped("memref")
    for _ in range(w.rng.randint(1, 2)):
        old, layout = value.type, _layout(value.type)
        order = w.rng.sample(range(old.rank), old.rank)
        type = old.sized([old.shape[dim] for dim in order], [old.stated[dim] for dim in order])
        type = type._replace(layout=(*(layout[dim] for dim in order), layout[-1]))
        map = f"({listed(f'd{dim}' for dim in range(old.rank))}) -> ({listed(f'd{dim}' for dim in order)})"
        value = w.emit(f"memref.transpose {value} {map} : {old} to {type}", type)
    return [value]


def _reinterpreted(w: Writer, source: Value, shape: Sequence[int], lists: Sequence[Sequence[int | Value]]) -> Value:
    offset, sizes, strides = lists
    type = source.type.sized(shape, [*map(stated, sizes)])._replace(layout=(*map(stated, [*strides, *offset]),))
    entries = f"offset: [{listed(offset)}], sizes: [{listed(sizes)}], strides: [{listed(strides)}]"
    return w.emit(f"memref.reinterpret_cast {source} to {entries} : {source.type} to {type}", type)


def reinterpret(w: Writer) -> list[Value]:
    value = w.source(w.vaguer(static("memref", [4, 4], w.element)))
    for _ in range(w.rng.randint(1, 2)):
        shape = [w.rng.randint(1, 3) for _ in range(2)]
        lists = [w.rng.randrange(4)], shape, w.rng.choice([[4, 1], [1, 3], [3, 2]])
        value = _reinterpreted(w, value, shape, [[*map(w.mixed, numbers)] for numbers in lists])
    return [value]


def metadata(w: Writer) -> list[Value]:
    source = w.shaped("memref")
    rank, types = source.type.rank, [static("memref", [], w.element), *["index"] * (1 + 2 * source.type.rank)]
    base, *numbers = w.emit_all(f"memref.extract_strided_metadata {source} : {source.type} -> {listed(types)}", types)
    lists = numbers[:1], numbers[1 : 1 + rank], numbers[1 + rank :]
    return [*numbers, _reinterpreted(w, base, source.type.shape, lists)]


def reshape(w: Writer) -> list[Value]:
    source = w.source(w.vaguer(static("memref", w.some_shape(), w.element)))
    shape = factors(w, prod(source.type.shape), w.rng.randint(1, 2))
    sizes_type, type = f"memref<{len(shape)}xindex>", w.vaguer(source.type.sized(shape), 0.8)
    sizes = w.emit(f"memref.alloca() : {sizes_type}", sizes_type)
    for at, size in enumerate(shape):
        w.lines.append(f"memref.store {w.index(size)}, {sizes}[{w.index(at)}] : {sizes_type}")
    first = w.constant("index", 0)
    result = w.emit(f"memref.reshape {source}({sizes}) : ({source.type}, {sizes_type}) -> {type}", type)
    w.lines.append(f"memref.store {first}, {sizes}[{first}] : {sizes_type}")
    return [result, w.emit(f"memref.dim {result}, {first} : {type}", "index")]


def view(w: Writer) -> list[Value]:
    source, type = w.source(w.vaguer(static("memref", [16], "i8"))), w.vaguer(static("memref", [2, 3], "i8"), 0.6)
    text = f"memref.view {source}[{w.index(w.rng.randrange(8))}][{dynamic_sizes(w, type)}] : {source.type} to {type}"
    return [w.emit(text, type)]


def alloca_scope(w: Writer) -> list[Value]:
    types = w.some_types()
    results = w.emit_all(f"memref.alloca_scope -> ({listed(types)}) {{", types)
    values = w.body(types)
    w.lines += [f"memref.alloca_scope.return {typed(values)}", "}"]
    return results


def to_tensor(w: Writer) -> list[Value]:
    """Of a copy that nothing writes to."""
    source = w.shaped("memref")
    type = source.type.sized(source.type.shape, source.type.stated)
    buffer, result = _filled(w, "alloc", type, source), type._replace(kind="tensor")
    return [w.emit(f"bufferization.to_tensor {buffer} restrict : {type} to {result}", result)]


def to_buffer(w: Writer) -> list[Value]:
    """Nothing may write to it, so it is read at once."""
    source = w.shaped("tensor")
    type = source.type._replace(kind="memref")
    type = type._replace(layout=(None,) * (type.rank + 1)) if w.chance(0.3) else type
    buffer = w.emit(f"bufferization.to_buffer {source} read_only : {source.type} to {type}", type)
    return [
        w.emit(f"bufferization.to_tensor {buffer} : {type} to {source.type}", source.type),
        w.emit(f"memref.load {buffer}[{position(w, type.shape)}] : {type}", w.element),
        w.emit(f"memref.dim {buffer}, {w.index(0)} : {type}", "index"),
    ]


def alloc_tensor(w: Writer) -> list[Value]:
    source = w.shaped("tensor")
    if w.chance(0.4):
        return [w.emit(f"bufferization.alloc_tensor() copy({source}) : {source.type}", source.type)]
    type = source.type
    dest = w.emit(f"bufferization.alloc_tensor({dynamic_sizes(w, type)}) : {type}", type)
    return [w.emit(f"bufferization.materialize_in_destination {source} in {dest} : ({type}, {type}) -> {type}", type)]


def clone(w: Writer) -> list[Value]:
    source = w.shaped("memref")
    type = source.type.sized(source.type.shape, source.type.stated)
    first = _filled(w, "alloc", type, source)
    second = w.cast("bufferization.clone", first, type)
    if w.chance(0.5):
        w.lines.append(f"memref.dealloc {first} : {type}")
        return [second]
    freed = [w.rng.choice([first, second]) for _ in range(w.rng.randint(1, 3))]
    retained = [second] * w.rng.randint(1, 2)
    text = (
        f"bufferization.dealloc ({typed(freed)}) if ({listed(w.picks(['i1'] * len(freed)))}) retain ({typed(retained)})"
    )
    return [second, *w.emit_all(text, ["i1"] * len(retained))]


STATEMENTS: list[Statement] = [
    *[load, store, cast, subview, partial(regroup, kind="memref")] * 2,
    *[
        allocate,
        copy,
        transpose,
        reinterpret,
        metadata,
        reshape,
        view,
        nested(alloca_scope),
        partial(dim, kind="memref"),
    ],
]
BUFFERIZATION: list[Statement] = [to_tensor, to_buffer, alloc_tensor, clone]
