"""Statements of tosa, stablehlo and chlo, on tensors of static shape."""

from collections.abc import Sequence
from math import prod

from random_programs.tensors import factors
from random_programs.writer import Shaped, Statement, Value, Writer, declared, listed, static, typed, types_of

_HLO_BINARY = ["add", "subtract", "multiply", "maximum", "minimum", "divide", "remainder"]
_HLO_ON_FLOATS = ["sqrt", "floor", "ceil", "exponential", "tanh", "log", "round_nearest_even", "round_nearest_afz"]
_HLO_ON_INTEGERS = ["and", "or", "xor", "shift_left", "shift_right_logical", "shift_right_arithmetic"]


def _input(w: Writer) -> Value:
    return w.shaped("tensor", is_static=True)


def _array(type: str, numbers: Sequence[int]) -> str:
    return f"array<{type}{': ' * bool(numbers)}{listed(numbers)}>"


def _box(w: Writer, shape: Sequence[int]) -> tuple[list[int], list[int]]:
    sizes = [w.rng.choice([size, w.rng.randint(1, size)]) for size in shape]
    return [w.rng.randint(0, whole - size) for whole, size in zip(shape, sizes, strict=True)], sizes


def _shape(w: Writer, numbers: Sequence[int]) -> Value:
    values = f"values = dense<{list(numbers)}> : tensor<{len(numbers)}xindex>"
    return w.op("tosa.const_shape", [], f"!tosa.shape<{len(numbers)}>", values)


def _tosa_constant(w: Writer, type: Shaped) -> Value:
    return w.op("tosa.const", [], type, f"values = {w.dense(type)}")


def _tosa_layout(w: Writer, name: str, x: Value) -> Value:
    shape, sized, axis = x.type.shape, x.type.sized, w.rng.randrange(x.type.rank)
    match name:
        case "reshape":
            new = factors(w, prod(shape), w.rng.randint(1, 3))
            return w.op("tosa.reshape", [x, _shape(w, new)], sized(new))
        case "transpose":
            order = w.rng.sample(range(len(shape)), len(shape))
            return w.op("tosa.transpose", [x], sized([shape[dim] for dim in order]), f"perms = {_array('i32', order)}")
        case "slice":
            start, sizes = _box(w, shape)
            return w.op("tosa.slice", [x, _shape(w, start), _shape(w, sizes)], sized(sizes))
        case "tile":
            counts = [w.rng.choice([1, 1, 2]) for _ in shape]
            return w.op("tosa.tile", [x, _shape(w, counts)], sized([*map(int.__mul__, shape, counts)]))
        case "pad":
            amounts = [w.rng.choice([0, 0, 0, 1]) for _ in shape * 2]
            new = [size + sum(amounts[2 * dim : 2 * dim + 2]) for dim, size in enumerate(shape)]
            return w.op("tosa.pad", [x, _shape(w, amounts), _tosa_constant(w, sized([1]))], sized(new))
        case "concat":
            inputs = [x, *w.picks([x.type] * w.rng.randint(0, 1))]
            new = [size * len(inputs) if dim == axis else size for dim, size in enumerate(shape)]
            return w.op("tosa.concat", inputs, sized(new), f"axis = {axis} : i32")
        case "reverse":
            return w.op("tosa.reverse", [x], x.type, f"axis = {axis} : i32")
        case "reduce_max":
            return w.op("tosa.reduce_max", [x], sized([*shape[:axis], 1, *shape[axis + 1 :]]), f"axis = {axis} : i32")
    return w.op("tosa.identity", [x], x.type)


def tosa_layout(w: Writer) -> list[Value]:
    names = [*["reshape", "transpose", "slice"] * 2, "tile", "pad", "concat", "reverse", "reduce_max", "identity"]
    name, value = w.rng.choice(names), _input(w)
    for _ in range(w.rng.randint(1, 2)):
        value = _tosa_layout(w, name, value)
    return [value]


def tosa_elementwise(w: Writer) -> list[Value]:
    x = _input(w)
    y = w.pick(x.type) if w.chance(0.5) else _tosa_constant(w, x.type)
    if w.chance(0.3):
        wide = w.op(
            "tosa.cast", [x], x.type.of(w.rng.choice(["i16", "i32", w.element]) if w.element != "f32" else "f16")
        )
        return [w.op("tosa.cast", [wide], x.type)]
    if w.chance(0.4):
        return [w.op("tosa.select", [w.pick(x.type.of("i1")), x, y], x.type)]
    return [
        w.op(f"tosa.{w.rng.choice(['maximum', 'minimum', *['add', 'sub'] * (w.element == 'f32')])}", [x, y], x.type)
    ]


def _hlo_operand(w: Writer, type: Shaped) -> Value:
    return w.pick(type) if w.chance(0.4) else w.emit(f"stablehlo.constant {w.dense(type)}", type)


def _hlo_input(w: Writer) -> Value:
    value = _input(w)
    return value if w.chance(0.6) else _hlo_operand(w, value.type)


def hlo_elementwise(w: Writer) -> list[Value]:
    x, is_float = _hlo_input(w), w.element == "f32"
    if w.chance(0.35):
        name = w.rng.choice(["negate", "abs", "sign", *(_HLO_ON_FLOATS if is_float else ["not", "popcnt"])])
        return [w.op(f"stablehlo.{name}", [x], x.type)]
    name = w.rng.choice(_HLO_BINARY + _HLO_ON_INTEGERS * (not is_float))
    return [w.op(f"stablehlo.{name}", w.rng.sample([x, _hlo_operand(w, x.type)], 2), x.type)]


def hlo_select(w: Writer) -> list[Value]:
    x = _hlo_input(w)
    y, z, direction = (
        _hlo_operand(w, x.type),
        _hlo_operand(w, x.type),
        w.rng.choice(["EQ", "NE", "LT", "LE", "GT", "GE"]),
    )
    if w.chance(0.3):
        return [w.op("stablehlo.clamp", [y, x, z], x.type)]
    attributes = f"comparison_direction = #stablehlo<comparison_direction {direction}>"
    return [w.op("stablehlo.select", [w.op("stablehlo.compare", [x, y], x.type.of("i1"), attributes), x, z], x.type)]


def hlo_convert(w: Writer) -> list[Value]:
    x = _hlo_input(w)
    other = w.op("stablehlo.convert", [x], x.type.of(w.rng.choice(["i1", "i8", "i32", "i64", "f16", "f32", "f64"])))
    return [other, w.op("stablehlo.convert", [other], x.type)]


def hlo_layout(w: Writer) -> list[Value]:
    x = _hlo_input(w)
    shape, sized, order = x.type.shape, x.type.sized, w.rng.sample(range(x.type.rank), x.type.rank)
    start, sizes = _box(w, shape)
    limits = (
        f"start_indices = {_array('i64', start)}, limit_indices = {_array('i64', [*map(int.__add__, start, sizes)])}"
    )
    spread = [shape[order.index(dim)] for dim in sorted(order)]
    name, new, attributes = w.rng.choice([
        ("reshape", factors(w, prod(shape), w.rng.randint(1, 3)), ""),
        ("transpose", [shape[dim] for dim in order], f"permutation = {_array('i64', order)}"),
        ("reverse", shape, f"dimensions = {_array('i64', order[:1])}"),
        ("slice", sizes, f"{limits}, strides = {_array('i64', [1] * len(shape))}"),
        ("broadcast_in_dim", spread, f"broadcast_dimensions = {_array('i64', order)}"),
    ])  # fmt: skip
    return [w.op(f"stablehlo.{name}", [x], sized(new), attributes)]


def hlo_reduce(w: Writer) -> list[Value]:
    x = _input(w)
    axis, init = w.rng.randrange(x.type.rank), _hlo_operand(w, x.type.sized([]))
    type = x.type.sized([size for dim, size in enumerate(x.type.shape) if dim != axis])
    text = (
        f"({x} init: {init}) applies stablehlo.maximum across dimensions = [{axis}] : ({x.type}, {init.type}) -> {type}"
    )
    return [w.emit(f"stablehlo.reduce{text}", type)]


def _hlo_region(w: Writer, type: Shaped, arguments: Sequence[Value] = ()) -> Value:
    with w.scope(arguments, shows=False):
        for _ in range(w.rng.randint(0, 2)):
            w.run(hlo_elementwise)
        return w.pick(type)


def hlo_if(w: Writer) -> list[Value]:
    type, condition = _input(w).type, _hlo_operand(w, static("tensor", [], "i1"))
    result = w.emit(f'"stablehlo.if"({condition}) ({{', type)
    for then in ("}, {", f"}}) : ({condition.type}) -> {type}"):
        value = _hlo_region(w, type)
        w.lines += [f"stablehlo.return {typed([value])}", then]
    return [result]


def hlo_while(w: Writer) -> list[Value]:
    x, count = _hlo_input(w), static("tensor", [], "i64")
    zero, one, limit = (w.emit(f"stablehlo.constant {w.dense(count, n)}", count) for n in (0, 1, w.rng.randint(0, 3)))
    results = w.emit_all(f'"stablehlo.while"({zero}, {x}) ({{', [count, x.type])
    carried = [w.fresh(count), w.fresh(x.type)]
    w.lines.append(f"^bb0({declared(carried)}):")
    goes_on = w.emit(f"stablehlo.compare LT, {carried[0]}, {limit} : ({count}, {count}) -> tensor<i1>", "tensor<i1>")
    w.lines += [f"stablehlo.return {typed([goes_on])}", "}, {", f"^bb0({declared(carried)}):"]
    values = [w.op("stablehlo.add", [carried[0], one], count), _hlo_region(w, x.type, carried[1:])]
    w.lines += [f"stablehlo.return {typed(values)}", f"}}) : ({types_of(values)}) -> ({types_of(values)})"]
    return results


def chlo(w: Writer) -> list[Value]:
    x = _hlo_input(w)
    if w.element == "f32" and w.chance(0.5):
        return [w.op(f"chlo.{w.rng.choice(['square', 'erf', 'sinh', 'atan'])}", [x], x.type)]
    name = w.rng.choice(_HLO_BINARY[:5])
    return [w.op(f"chlo.broadcast_{name}", [x, _hlo_operand(w, x.type.sized(x.type.shape[-1:]))], x.type)]


TOSA: list[Statement] = [tosa_layout, tosa_layout, tosa_elementwise]
STABLEHLO: list[Statement] = [
    *[hlo_elementwise] * 4,
    hlo_select,
    hlo_convert,
    hlo_layout,
    hlo_reduce,
    hlo_if,
    hlo_while,
    chlo,
]
