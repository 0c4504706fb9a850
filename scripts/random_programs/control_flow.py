"""Statements of scf and cf, and calls. Every loop ends soon."""

from collections.abc import Callable, Sequence

from random_programs.scalars import TOTAL, below, binary, compare
from random_programs.writer import Statement, Type, Value, Writer, declared, listed, typed, types_of

_DEEPEST = 3


def assigned(arguments: Sequence[Value], values: Sequence[Value]) -> str:
    return listed(f"{argument} = {value}" for argument, value in zip(arguments, values, strict=True))


def call(w: Writer) -> list[Value]:
    if not w.callees:
        return []
    callee = w.rng.choice(w.callees)
    arguments = w.picks([argument.type for argument in callee.arguments])
    signature = f"({types_of(arguments)}) -> ({listed(callee.outputs)})"
    return w.emit_all(f"func.call @{callee.name}({listed(arguments)}) : {signature}", callee.outputs)


def yielding(w: Writer, types: Sequence[Type], then: str, arguments: Sequence[Value] = ()) -> None:
    values = w.body(types, arguments)
    w.lines += [f"scf.yield {typed(values)}", then]


def scf_if(w: Writer) -> list[Value]:
    types = w.some_types()
    results = w.emit_all(f"scf.if {w.pick('i1')} -> ({listed(types)}) {{", types)
    if types or w.rng.random() < 0.5:
        yielding(w, types, "} else {")
    yielding(w, types, "}")
    return results


def scf_for(w: Writer) -> list[Value]:
    type, unsigned = w.rng.choice(["index", "i8", "i32"]), w.rng.random() < 0.25
    lower = w.constant(type, w.rng.randint(0 if unsigned else -2, 2))
    upper, step = below(w, 6, type), w.constant(type, w.rng.choice([1, 1, 2, 3]))
    types = w.some_types()
    counter, *carried = map(w.fresh, [type, *types])
    carries = f"iter_args({assigned(carried, w.picks(types))}) -> ({types_of(carried)})" if types else ""
    header = f"scf.for {'unsigned' * unsigned} {counter} = {lower} to {upper} step {step} {carries} : {type} {{"
    results = w.emit_all(header, types)
    yielding(w, types, "}", [counter, *carried])
    return results


def scf_while(w: Writer) -> list[Value]:
    carried, passed = ["i32", *w.some_types()], ["i32", *w.some_types()]
    inits, limit = [w.constant("i32", 0), *w.picks(carried[1:])], below(w, 4, "i32")
    before, after = [*map(w.fresh, carried)], [*map(w.fresh, passed)]
    results = w.emit_all(
        f"scf.while ({assigned(before, inits)}) : ({types_of(before)}) -> ({types_of(after)}) {{", passed
    )
    values = [before[0], *w.body(passed[1:], before)]
    goes_on = compare(w, "slt", before[0], limit)
    w.lines += [f"scf.condition({goes_on}) {typed(values)}", "} do {", f"^bb0({declared(after)}):"]
    values = [binary(w, "addi", after[0], w.constant("i32", 1)), *w.body(carried[1:], after)]
    w.lines += [f"scf.yield {typed(values)}", "}"]
    return results


def scf_switch(w: Writer) -> list[Value]:
    types = w.some_types(least=1)
    results = w.emit_all(f"scf.index_switch {below(w, 4, 'index')} -> {listed(types)}", types)
    for label in [*(f"case {case}" for case in w.rng.sample(range(4), w.rng.randint(0, 2))), "default"]:
        w.lines.append(f"{label} {{")
        yielding(w, types, "}")
    return results


def scf_region(w: Writer) -> list[Value]:
    types = w.some_types()
    results = w.emit_all(f"scf.execute_region -> ({listed(types)}) {{", types)
    values = w.body(types, may_branch=True)
    w.lines += [f"scf.yield {typed(values)}", "}"]
    return results


def scf_parallel(w: Writer) -> list[Value]:
    """Its iterations may run in any order, so they show nothing and only add up."""
    counters = [w.fresh("index") for _ in range(w.rng.randint(1, 2))]
    lower, upper = (listed([below(w, limit, "index") for _ in counters]) for limit in (2, 5))
    steps = listed([w.constant("index", w.rng.randint(1, 2)) for _ in counters])
    header = f"({listed(counters)}) = ({lower}) to ({upper}) step ({steps}) init ({w.pick('index')})"
    results = w.emit_all(f"scf.parallel {header} -> index {{", ["index"])
    term = binary(w, w.rng.choice(TOTAL), w.rng.choice(counters), w.pick("index"))
    pair = [w.fresh("index"), w.fresh("index")]
    w.lines += [f"scf.reduce({term} : index) {{", f"^bb0({declared(pair)}):"]
    total = binary(w, "addi", *pair)
    w.lines += [f"scf.reduce.return {total} : index", "}", "}"]
    return results


def start_block(w: Writer, label: str, types: Sequence[Type]) -> list[Value]:
    arguments = [w.fresh(type) for type in types]
    w.lines.append(f"{label}({declared(arguments)}):")
    return arguments


def fork(w: Writer, count: int, branch: Callable[[list[str]], str]) -> list[Value]:
    """A branch with `count` edges, each to a block of its own or straight to where they all meet."""
    types, join = w.some_types(least=1), w.label()
    labels = [w.rng.choice([w.label(), w.label(), join]) for _ in range(count)]
    w.lines.append(branch([f"{label}({typed(w.picks(types))})" for label in labels]))
    for label in labels:
        if label != join:
            values = w.body(types, start_block(w, label, types))
            w.lines.append(f"cf.br {join}({typed(values)})")
    return start_block(w, join, types)


def cf_diamond(w: Writer) -> list[Value]:
    condition = w.pick("i1")
    return fork(w, 2, lambda edges: f"cf.cond_br {condition}, {', '.join(edges)}")


def cf_switch(w: Writer) -> list[Value]:
    flag, cases = below(w, 4, "i32"), ["default", *w.rng.sample(range(4), w.rng.randint(1, 3))]

    def switch(edges: list[str]) -> str:
        return f"cf.switch {flag} : i32, [{', '.join(map('{}: {}'.format, cases, edges))}]"

    return fork(w, len(cases), switch)


def cf_loop(w: Writer) -> list[Value]:
    types, loop, done, limit = w.some_types(), w.label(), w.label(), below(w, 4, "i32")
    w.lines.append(f"cf.br {loop}({typed([w.constant('i32', 0), *w.picks(types)])})")
    arguments = start_block(w, loop, ["i32", *types])
    values = [binary(w, "addi", arguments[0], w.constant("i32", 1)), *w.body(types, arguments)]
    goes_on = compare(w, "slt", values[0], limit)
    w.lines.append(f"cf.cond_br {goes_on}, {loop}({typed(values)}), {done}({typed(values)})")
    return start_block(w, done, ["i32", *types])


def nested(*statements: Statement) -> Statement:
    """One of `statements`, which have regions, unless that would nest too deep."""
    return lambda w: w.rng.choice(statements)(w) if w.depth < _DEEPEST else []


def branching(w: Writer) -> Sequence[Value]:
    return nested(cf_diamond, cf_diamond, cf_switch, cf_loop)(w) if w.may_branch else []


structured = nested(scf_if, scf_if, scf_for, scf_for, scf_while, scf_switch, scf_region, scf_parallel)
STATEMENTS: list[Statement] = [structured, structured, branching, call]
