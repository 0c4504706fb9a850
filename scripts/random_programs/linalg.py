"""Statements of linalg."""

from collections.abc import Sequence

from random_programs import tensors
from random_programs.scalars import binary, combined
from random_programs.writer import Shaped, Statement, Value, Writer, declared, listed, static, typed


def _operand(w: Writer, shape: Sequence[int]) -> Value:
    type = static("tensor", shape, w.element)
    return w.take(lambda other: isinstance(other, Shaped) and other[:3] == type[:3], lambda: w.vaguer(type), 0.7)


def _destination(w: Writer, shape: Sequence[int]) -> Value:
    """One whose elements are all overwritten."""
    return _operand(w, shape) if w.chance(0.5) else tensors.empty(w, w.vaguer(static("tensor", shape, w.element)))


def _named(w: Writer, name: str, inputs: Sequence[Value], output: Value, tail: str = "") -> list[Value]:
    text = f"linalg.{name} ins({typed(inputs)}) outs({typed([output])}) {tail or f'-> {output.type}'}"
    return [w.emit(text, output.type)]


def fill(w: Writer) -> list[Value]:
    filled = _named(w, "fill", [tensors.padding(w)], _destination(w, w.some_shape()))
    w.visible += filled
    return [*filled, *w.rng.choice([tensors.pad, tensors.regroup, tensors.extract, copy, transpose, pack])(w)]


def copy(w: Writer) -> list[Value]:
    source = w.shaped("tensor")
    return _named(w, "copy", [source], _destination(w, source.type.shape))


def transpose(w: Writer) -> list[Value]:
    source = w.shaped("tensor")
    order = w.rng.sample(range(source.type.rank), source.type.rank)
    type = source.type.sized(*([sizes[dim] for dim in order] for sizes in (source.type.shape, source.type.stated)))
    return _named(w, "transpose", [source], tensors.empty(w, type), f"permutation = {order}")


def broadcast(w: Writer) -> list[Value]:
    source = w.shaped("tensor", (1, 2, 3))
    shape, stated, added = list(source.type.shape), list(source.type.stated), []
    for at in sorted(w.rng.sample(range(len(shape) + 1), w.rng.choice([0, 1, 1, 2]))):
        shape.insert(at, w.rng.randint(1, 3))
        stated.insert(at, shape[at])
        added.append(at)
    return _named(w, "broadcast", [source], tensors.empty(w, source.type.sized(shape, stated)), f"dimensions = {added}")


def pointwise(w: Writer) -> list[Value]:
    source = w.shaped("tensor")
    name = w.rng.choice(["add", "sub", "mul", "max", "min"])
    return _named(w, name, [source, _operand(w, source.type.shape)], _destination(w, source.type.shape))


def contraction(w: Writer) -> list[Value]:
    lhs, columns = w.shaped("tensor", [2]), w.rng.randint(1, 3)
    rows, depth = lhs.type.shape
    window = [w.rng.randint(1, rows), w.rng.randint(1, depth)]
    name, rhs, output = w.rng.choice([
        ("matmul", [depth, columns], [rows, columns]),
        ("matvec", [depth], [rows]),
        ("conv_2d", window, [rows - window[0] + 1, depth - window[1] + 1]),
    ])  # fmt: skip
    return _named(w, name, [lhs, _operand(w, rhs)], _operand(w, output))


def generic(w: Writer) -> list[Value]:
    first = w.shaped("tensor")
    sizes, loops = first.type.shape, list(range(first.type.rank))

    def some_dims(count: int) -> list[int]:
        return loops if count == len(loops) and w.chance(0.6) else w.rng.sample(loops, count)

    kept = len(loops) if w.chance(0.7) or w.element == "f32" else w.rng.randrange(len(loops))
    output_dims, outputs = some_dims(kept), w.rng.choice([1, 1, 2])
    maps = [loops, *(some_dims(w.rng.randint(0, len(loops))) for _ in range(w.rng.randint(0, 2)))]
    inputs, maps = len(maps), maps + [output_dims] * outputs
    operands = [first, *(_operand(w, [sizes[dim] for dim in dims]) for dims in maps[1:])]
    names = listed(f"d{dim}" for dim in loops)
    spelled = listed(f"affine_map<({names}) -> ({listed(f'd{dim}' for dim in dims)})>" for dims in maps)
    iterators = listed('"parallel"' if dim in output_dims else '"reduction"' for dim in loops)
    header = f"{{indexing_maps = [{spelled}], iterator_types = [{iterators}]}}"
    types = [operand.type for operand in operands[inputs:]]
    results = w.emit_all(
        f"linalg.generic {header} ins({typed(operands[:inputs])}) outs({typed(operands[inputs:])}) {{", types
    )
    arguments = [w.fresh(w.element) for _ in operands]
    w.lines.append(f"^bb0({declared(arguments)}):")
    yielded = []
    for old in arguments[inputs:]:
        value = w.rng.choice(arguments[:inputs])
        for _ in range(w.rng.randint(0, 2)):
            other = w.rng.choice([*arguments[:inputs], w.pick(w.element), None])
            other = other or tensors.from_index(w, w.emit(f"linalg.index {w.rng.choice(loops)} : index", "index"))
            value = combined(w, value, other)
        if kept < len(loops):
            value = binary(w, w.rng.choice(["addi", "maxsi", "xori"]), old, value)
        yielded.append(combined(w, old, value) if kept == len(loops) and w.chance(0.2) else value)
    w.lines += [f"linalg.yield {typed(yielded)}", f"}} -> ({listed(types)})"]
    return results


def pack(w: Writer) -> list[Value]:
    """Pack, unpack and perhaps pack again, mostly in the same way."""
    value = w.shaped("tensor", [1, 2])
    type, results = value.type, []
    dims = w.rng.sample(range(type.rank), w.rng.randint(1, type.rank))
    tiles = {dim: w.rng.randint(1, 3) for dim in dims}
    order = w.rng.sample(range(type.rank), type.rank)
    shape = [*(-(-type.shape[dim] // tiles.get(dim, 1)) for dim in order), *tiles.values()]
    packed = type.sized(shape, [*(type.stated[dim] and shape[at] for at, dim in enumerate(order)), *tiles.values()])
    tiling = f"outer_dims_perm = {order} inner_dims_pos = {dims} inner_tiles = {[*tiles.values()]}"
    is_padded = any(type.shape[dim] % tile for dim, tile in tiles.items())
    if w.chance(0.3):
        value = w.source(packed)
    for _ in range(w.rng.randint(1, 3)):
        if value.type == packed:
            dest = tensors.empty(w, type) if w.chance(0.6) else w.pick(type)
            value = w.emit(f"linalg.unpack {value} {tiling} into {dest} : {packed} -> {type}", type)
        else:
            padding = f"padding_value({typed([tensors.padding(w)])})" if is_padded or w.chance(0.3) else ""
            dest = tensors.empty(w, packed)
            value = w.emit(f"linalg.pack {value} {padding} {tiling} into {dest} : {type} -> {packed}", packed)
        results.append(value)
    return results


def on_buffers(w: Writer) -> list[Value]:
    buffer = w.shaped("memref") if w.chance(0.8) else w.source(static("memref", [2, 0], w.element))
    name, source = w.rng.choice([("fill", w.pick(w.element)), ("copy", buffer)])
    w.lines.append(f"linalg.{name} ins({typed([source])}) outs({typed([buffer])})")
    return [buffer]


STATEMENTS: list[Statement] = [
    *[fill, transpose, generic, tensors.cast] * 2,
    *[copy, broadcast, broadcast, pointwise, contraction, pack, on_buffers],
    *[tensors.regroup, tensors.extract, tensors.pad, tensors.dim],
]
