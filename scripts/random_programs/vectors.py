"""Statements of vector."""

from collections.abc import Sequence
from math import prod

from random_programs.scalars import elementwise
from random_programs.tensors import factors, padding, position
from random_programs.writer import Shaped, Statement, Type, Value, Writer, listed, static, types_of


def _vector(w: Writer, shape: Sequence[int]) -> Shaped:
    return static("vector", shape, w.element)


def _part(w: Writer, shape: Sequence[int]) -> Type:
    return _vector(w, shape) if shape else w.element


def _corner(w: Writer, shape: Sequence[int]) -> list[int | Value]:
    def choose() -> list[int | Value]:
        return [w.mixed(w.rng.randrange(size)) for size in shape]

    return w.again(("corner", *shape), choose)[: w.rng.choice([len(shape), w.rng.randint(0, len(shape))])]


def _extracted(w: Writer, source: Value) -> Value:
    corner = _corner(w, source.type.shape)
    type = source.type.sized(rest) if (rest := source.type.shape[len(corner) :]) else source.type.element
    return w.emit(f"vector.extract {source}[{listed(corner)}] : {type} from {source.type}", type)


def extract(w: Writer) -> list[Value]:
    return [_extracted(w, w.shaped("vector"))]


def insert(w: Writer) -> list[Value]:
    dest = w.shaped("vector")
    type, corners = dest.type, [_corner(w, dest.type.shape)]
    if type.rank == 1 and w.chance(0.5):
        corners = [[at] for at in w.rng.sample(range(type.shape[0]), type.shape[0])]
    for corner in corners:
        value = w.pick(_part(w, type.shape[len(corner) :]))
        dest = w.emit(f"vector.insert {value}, {dest}[{listed(corner)}] : {value.type} into {type}", type)
    return [dest]


def broadcast(w: Writer) -> list[Value]:
    if w.chance(0.4):
        return [w.cast("vector.broadcast", w.pick(w.element), _vector(w, w.some_shape()))]
    source = w.shaped("vector", (1, 2))
    shape = [*w.some_shape([0, 1]), *(w.rng.randint(1, 3) if size == 1 else size for size in source.type.shape)]
    return [w.cast("vector.broadcast", source, _vector(w, shape))]


def shape_cast(w: Writer) -> list[Value]:
    source = w.shaped("vector")
    return [w.cast("vector.shape_cast", source, _vector(w, factors(w, prod(source.type.shape), w.rng.randint(1, 3))))]


def bitcast(w: Writer) -> list[Value]:
    source = w.source(static("vector", [4], "i8"))
    wide = w.cast("vector.bitcast", source, static("vector", [2], "i16"))
    return [wide, w.cast("vector.bitcast", wide, w.rng.choice([source.type, static("vector", [1], "i32")]))]


def _transposed(w: Writer, source: Value) -> Value:
    order = w.rng.sample(range(source.type.rank), source.type.rank)
    type = source.type.sized([source.type.shape[dim] for dim in order])
    return w.emit(f"vector.transpose {source}, {order} : {source.type} to {type}", type)


def transpose(w: Writer) -> list[Value]:
    return [_transposed(w, w.shaped("vector"))]


def shuffle(w: Writer) -> list[Value]:
    first = w.shaped("vector")
    size, *rest = first.type.shape
    second = w.pick(_vector(w, [other := w.rng.randint(1, 3), *rest]))
    lanes = w.rng.choice([range(size), range(size, size + other), *[w.rng.choices(range(size + other), k=3)] * 3])
    text = f"vector.shuffle {first}, {second} {list(lanes)} : {first.type}, {second.type}"
    return [w.emit(text, _vector(w, [len(lanes), *rest]))]


def elements(w: Writer) -> list[Value]:
    type = _vector(w, w.some_shape([1, 2]))
    scalars = w.picks([w.element] * prod(type.shape)) if w.chance(0.8) else [w.pick(w.element)] * prod(type.shape)
    if w.chance(0.4):
        source = w.shaped("vector", [1])
        scalars = w.emit_all(f"vector.to_elements {source} : {source.type}", [w.element] * source.type.shape[0])
        type = source.type
    return [scalars[-1], w.emit(f"vector.from_elements {listed(scalars)} : {type}", type)]


def interleave(w: Writer) -> list[Value]:
    lhs = w.shaped("vector")
    type = _vector(w, [*lhs.type.shape[:-1], 2 * lhs.type.shape[-1]])
    both = w.emit(f"vector.interleave {lhs}, {w.pick(lhs.type)} : {lhs.type} -> {type}", type)
    return w.emit_all(f"vector.deinterleave {both} : {type} -> {lhs.type}", [lhs.type] * 2)


def _box(w: Writer, shape: Sequence[int]) -> tuple[list[int], list[int]]:
    def choose() -> tuple[list[int], list[int]]:
        sizes = [w.rng.choice([size, w.rng.randint(1, size)]) for size in shape]
        return [w.rng.randint(0, whole - size) for whole, size in zip(shape, sizes, strict=True)], sizes

    return w.again(("box", *shape), choose)


def _sliced(w: Writer, source: Value) -> Value:
    (offsets, sizes), count = _box(w, source.type.shape), w.rng.randint(1, source.type.rank)
    attributes = f"offsets = {offsets[:count]}, sizes = {sizes[:count]}, strides = {[1] * count}"
    type = source.type.sized([*sizes[:count], *source.type.shape[count:]])
    return w.op("vector.extract_strided_slice", [source], type, attributes)


def extract_slice(w: Writer) -> list[Value]:
    return [_sliced(w, w.shaped("vector"))]


def insert_slice(w: Writer) -> list[Value]:
    dest = w.shaped("vector")
    offsets, sizes = _box(w, dest.type.shape)
    part = w.pick(_vector(w, sizes[w.rng.choice([0, 0, len(sizes) - 1]) :]))
    attributes = f"offsets = {offsets}, strides = {[1] * part.type.rank}"
    return [w.op("vector.insert_strided_slice", [part, dest], dest.type, attributes)]


def _mask(w: Writer, shape: Sequence[int], kind: int | None = None) -> Value:
    type, kind = static("vector", shape, "i1"), kind or w.rng.randrange(6)
    if kind < 2:
        return w.constant(type, kind)
    if kind == 2:
        return w.source(type)
    if kind == 3:
        return w.emit(f"vector.constant_mask {[w.rng.randint(1, size) for size in shape]} : {type}", type)
    return w.emit(f"vector.create_mask {listed(w.index(w.rng.randint(-1, size + 1)) for size in shape)} : {type}", type)


def masks(w: Writer) -> list[Value]:
    mask = _mask(w, w.some_shape([2, 3]), w.rng.choice([3, 4]))
    return [rearrange(w, mask) for rearrange in (_extracted, _transposed, _sliced)]


def _masked(w: Writer, shape: Sequence[int], text: str, type: Type) -> Value:
    if w.chance(0.6):
        return w.emit(text, type)
    mask = _mask(w, shape)
    return w.emit(f"vector.mask {mask} {{ {text} }} : {mask.type} -> {type}", type)


def reduce(w: Writer) -> list[Value]:
    source = w.shaped("vector")
    kinds = ["maximumf", "minimumf"] if w.element == "f32" else ["add", "mul", "minsi", "maxui", "and", "xor"]
    kind, shape = w.rng.choice(kinds), source.type.shape
    if len(shape) == 1:
        operands = listed([source, *w.picks([w.element] * w.rng.randint(0, 1))])
        return [_masked(w, shape, f"vector.reduction <{kind}>, {operands} : {source.type} into {w.element}", w.element)]
    dims = sorted(w.rng.sample(range(len(shape)), w.rng.randint(1, len(shape))))
    acc = w.pick(_part(w, [size for dim, size in enumerate(shape) if dim not in dims]))
    text = f"vector.multi_reduction <{kind}>, {source}, {acc} {dims} : {source.type} to {acc.type}"
    return [_masked(w, shape, text, acc.type)]


def transfer(w: Writer) -> list[Value]:
    """Reads and writes at one place, which may reach past the end."""
    base = w.shaped(w.rng.choice(["tensor", "tensor", "memref"]))
    rank, results = base.type.rank, []
    dims = w.rng.sample(range(rank), w.rng.randint(1, rank))
    type = _vector(w, [w.rng.randint(1, 3) for _ in dims])
    map = f"affine_map<({listed(f'd{dim}' for dim in range(rank))}) -> ({listed(f'd{dim}' for dim in dims)})>"
    for _ in range(w.rng.randint(1, 3)):
        mask = f", {_mask(w, [type.shape[dims.index(dim)] for dim in sorted(dims)])}" if w.chance(0.25) else ""
        place, attributes = f"{base}[{position(w, base.type.shape)}]", f"{{permutation_map = {map}}}"
        if w.chance(0.5):
            text = f"vector.transfer_read {place}, {padding(w)}{mask} {attributes} : {base.type}, {type}"
            results.append(w.emit(text, type))
            continue
        value = results[-1] if results else w.pick(type)
        text = f"vector.transfer_write {value}, {place}{mask} {attributes} : {type}, {base.type}"
        base = (*w.emit_all(text, [base.type] * (base.type.kind == "tensor")), base)[0]
    return [base, *results]


def access(w: Writer) -> list[Value]:
    base, type = w.pick(w.vaguer(static("memref", [8], w.element))), _vector(w, [4])
    place, mask, value = f"{base}[{w.index(w.rng.randint(0, 4))}]", _mask(w, [4]), w.pick(type)
    operands = [base, mask, value]
    if w.chance(0.3):
        lanes = w.emit(f"arith.constant dense<{w.rng.sample(range(4), 4)}> : vector<4xi32>", "vector<4xi32>")
        place, operands, names = f"{place}[{lanes}]", [base, lanes, mask, value], ["gather", "scatter"]
    else:
        names = w.rng.choice([["maskedload", "maskedstore"], ["expandload", "compressstore"]])
    if w.chance(0.5):
        return [w.emit(f"vector.{names[0]} {place}, {mask}, {value} : {types_of(operands)} into {type}", type)]
    w.lines.append(f"vector.{names[1]} {place}, {mask}, {value} : {types_of(operands)}")
    return []


def pair(w: Writer) -> list[Value]:
    """An op that makes a vector, and right behind it one that takes it apart."""
    w.run(w.rng.choice([broadcast, broadcast, elements, transpose, shape_cast, shuffle, insert_slice]))
    source = w.visible[-1]
    flat = w.cast("vector.shape_cast", source, _vector(w, [prod(source.type.shape)]))
    return [_extracted(w, source), _extracted(w, source), _sliced(w, source), flat]


STATEMENTS: list[Statement] = [
    *[extract, pair] * 3,
    *[insert, broadcast, transpose, transfer] * 2,
    *[shape_cast, bitcast, shuffle, elements, interleave, extract_slice, insert_slice, masks, reduce, access],
    elementwise,
]
