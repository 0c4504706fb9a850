"""Statements of affine."""

from math import prod

from random_programs.control_flow import assigned, nested
from random_programs.scalars import binary, combined
from random_programs.writer import Statement, Value, Writer, listed, typed, types_of


def _small(w: Writer) -> Value:
    """An index whose sums and products do not overflow."""
    recent = [value for value in w.visible if value.type == "index" and value in w.small]
    if recent and w.chance(0.7):
        return w.rng.choice(recent[-2:])
    if w.chance(0.4):
        return w.constant("index", w.rng.randint(-9, 9))
    return binary(w, "remsi", w.pick("index"), w.constant("index", 50))


def _expression(w: Writer, variables: list[str], depth: int = 2) -> str:
    if not depth or w.chance(0.15):
        return w.rng.choice(variables) if w.chance(0.85) else str(w.rng.randint(-4, 8))
    lhs, name = _expression(w, variables, depth - 1), w.rng.choice(["+", "+", "-", "*", "mod", "floordiv", "ceildiv"])
    if name in "+-":
        return f"({lhs} {name} {_expression(w, variables, depth - 1)})"
    return f"({lhs} {name} {w.rng.choice([1, 2, 2, 3, 4, 4, 8, *[-1, -2] * (name == '*')])})"


def _applied(w: Writer, name: str, count: int) -> Value:
    results = listed(_expression(w, ["d0", "d1"], w.rng.randint(1, 3)) for _ in range(count))
    value = w.emit(f"affine.{name} affine_map<(d0, d1) -> ({results})>({_small(w)}, {_small(w)})", "index")
    w.small.add(value)
    return value


def apply(w: Writer) -> list[Value]:
    return [_applied(w, "apply", 1)]


def extremum(w: Writer) -> list[Value]:
    name = w.again("extremum", lambda: w.rng.choice(["min", "max"]))
    return [_applied(w, name, w.rng.randint(1, 3))]


def digits(w: Writer) -> list[Value]:
    """Split an index and join it again, in a basis that is the same, or coarser or finer."""
    sizes = w.some_shape([1, 2, 3])
    basis, is_bounded = [w.mixed(size) for size in sizes], w.chance(0.5)
    value = w.pick("index") if not is_bounded else binary(w, "remui", w.pick("index"), w.constant("index", prod(sizes)))
    value = value if is_bounded else binary(w, "remsi", value, w.constant("index", 500))
    results: list[Value] = []
    for _ in range(w.rng.randint(1, 2)):
        types = ["index"] * (len(basis) + (not is_bounded))
        results += (
            parts := w.emit_all(f"affine.delinearize_index {value} into ({listed(basis)}) : {listed(types)}", types)
        )
        if w.chance(0.3):
            parts[w.rng.randrange(len(parts))] = w.constant("index", 0)
        disjoint = "disjoint" * (is_bounded and w.chance(0.8))
        value = w.emit(f"affine.linearize_index {disjoint} [{listed(parts)}] by ({listed(basis)}) : index", "index")
        if w.chance(0.5):
            sizes = w.rng.choice([w.rng.sample(sizes, len(sizes)), [prod(sizes[:2]), *sizes[2:]], [prod(sizes)]])
            basis = [w.mixed(size) for size in sizes]
    return [*results, value]


def _yield(w: Writer, types: list[str], then: str, arguments: list[Value]) -> None:
    values = w.body(types, arguments)
    w.lines += [f"affine.yield {typed(values)}", then]


def loop(w: Writer) -> list[Value]:
    lower = w.rng.choice([0, 0, 1, -2, f"max affine_map<()[s0] -> (s0 - 1, 0)>()[{w.index(2)}]"])
    upper = w.rng.choice([0, 1, 2, 5, w.index(3), f"min affine_map<()[s0] -> (s0 * 2, 5)>()[{w.index(2)}]"])
    types = w.some_types()
    counter, *carried = map(w.fresh, ["index", *types])
    carries = f"iter_args({assigned(carried, w.picks(types))}) -> ({types_of(carried)})" if types else ""
    results = w.emit_all(f"affine.for {counter} = {lower} to {upper} step {w.rng.randint(1, 3)} {carries} {{", types)
    w.small.add(counter)
    if types and w.chance(0.3):
        w.lines += [f"affine.yield {typed([w.rng.choice([v for v in carried if v.type == t]) for t in types])}", "}"]
    else:
        _yield(w, types, "}", [counter, *carried])
    return results


def condition(w: Writer) -> list[Value]:
    types = w.some_types()
    tests = listed(f"{_expression(w, ['s0', 's1'])} {w.rng.choice(['>=', '>=', '=='])} 0" for _ in w.some_shape([1, 2]))
    symbols = listed(w.index(w.rng.randrange(5)) for _ in range(2))
    results = w.emit_all(f"affine.if affine_set<()[s0, s1] : ({tests})>()[{symbols}] -> ({listed(types)}) {{", types)
    _yield(w, types, "} else {", [])
    _yield(w, types, "}", [])
    return results


def parallel(w: Writer) -> list[Value]:
    counter, kind = w.fresh("index"), w.rng.choice(["addi", "muli", "andi", "ori"])
    bounds = f"({w.rng.randint(-1, 1)}) to (min(symbol({w.index(w.rng.randrange(5))}), 3)) step ({w.rng.randint(1, 2)})"
    results = w.emit_all(f'affine.parallel ({counter}) = {bounds} reduce ("{kind}") -> i32 {{', ["i32"])
    term = combined(w, w.cast("arith.index_cast", counter, "i32"), w.pick("i32"))
    w.lines += [f"affine.yield {term} : i32", "}"]
    return results


def lookup(w: Writer) -> list[Value]:
    type = "memref<4xi32>"
    table, at = w.emit(f"memref.get_global @table : {type}", type), w.index(w.rng.randrange(4))
    return [w.emit(f"{w.rng.choice(['affine', 'memref'])}.load {table}[{at}] : {type}", "i32")]


def sweep(w: Writer) -> list[Value]:
    """A loop whose accesses have maps that its bounds may simplify."""
    buffer, counter = w.shaped("memref"), w.fresh("index")
    lower, step = w.rng.randint(-2, 2), w.rng.choice([1, 2, 4])
    w.lines.append(f"affine.for {counter} = {lower} to {lower + w.rng.randint(0, 6)} step {step} {{")
    shifted = w.emit(f"affine.apply affine_map<(d0) -> ({_expression(w, ['d0'], 1)})>({counter})", "index")

    def place() -> str:
        indices = listed(f"{_expression(w, [str(counter), str(shifted)])} mod {size}" for size in buffer.type.shape)
        return f"{buffer}[{indices}] : {buffer.type}"

    value = combined(w, w.emit(f"affine.load {place()}", w.element), w.pick(w.element))
    w.lines += [f"affine.store {value}, {place()}", "}"]
    return []


STATEMENTS: list[Statement] = [
    apply,
    apply,
    extremum,
    extremum,
    digits,
    nested(loop, loop, condition),
    parallel,
    lookup,
    sweep,
]
