"""The patterns and lowerings of `affine`, `scf` and `cf` on wide and on deep input."""

from growth_cases import Step, case, running

_STORE = "memref.store %x, %m[] : memref<index>\n"


def _each(form: str, count: int, separator: str = "\n") -> str:
    """`form` for each number below `count`, which is `{0}` in it; `{1}` is the next."""
    return separator.join(form.format(i, i + 1) for i in range(count))


def _function(body: str, arguments: str = "") -> str:
    return (
        f"func.func @f(%x: index, %y: index, %c: i1, %flag: i32, %m: memref<index>{arguments}) {{\n{body}\nreturn\n}}"
    )


def _store(value: str) -> str:
    return _STORE.replace("%x", value)


@case("`canonicalize`, {:,} `scf.if` with one condition", 10_000)
def ifs_sharing_a_condition(size: int) -> Step:
    return running("canonicalize", _function(f'scf.if %c {{ "a.use"(%c) : (i1) -> () }} {_STORE}' * size))


@case("`canonicalize`, {:,} `scf.if` in a row that become one", 5_000)
def adjacent_ifs(size: int) -> Step:
    side = '{{ %a = "a.get"() : () -> index scf.yield %a : index }}'
    ifs = _each(f"%r{{0}} = scf.if %c -> index {side} else {side}", size)
    return running("canonicalize", _function(ifs + "\n" + _each(_store("%r{0}"), size)))


@case("`canonicalize`, {:,} `cf.cond_br` with one condition", 10_000)
def branches_sharing_a_condition(size: int) -> Step:
    diamond = 'cf.cond_br %c, ^t{0}, ^j{0}\n^t{0}: "a.use"(%c) : (i1) -> () cf.br ^j{0}\n^j{0}: ' + _STORE
    return running("canonicalize", _function(_each(diamond, size)))


@case("`canonicalize`, a `cf.switch` whose {:,} edges all get shorter", 10_000)
def wide_switch_with_shortcuts(size: int) -> Step:
    switch = f"cf.switch %flag : i32, [default: ^end(%x : index), {_each('{0}: ^b{0}', size, ', ')}]\n"
    blocks = _each("^b{0}: cf.br ^end(%y : index)", size)
    return running("canonicalize", _function(f"{switch}{blocks}\n^end(%r: index): {_store('%r')}"))


@case("`canonicalize`, a `cf.switch` whose {:,} cases fall through", 10_000)
def wide_switch_falling_through(size: int) -> Step:
    switch = f"cf.switch %flag : i32, [default: ^end, {_each('{0}: ^b{0}', size, ', ')}]\n"
    blocks = _each("^b{0}: cf.br ^b{1}", size)
    return running("canonicalize", _function(f"{switch}{blocks}\n^b{size}: {_STORE} cf.br ^end\n^end:"))


@case("`canonicalize`, a `cf.switch` with the same test in each of {:,} cases", 5_000)
def wide_switch_repeated(size: int) -> Step:
    switch = f"cf.switch %flag : i32, [default: ^end, {_each('{0}: ^b{0}', size, ', ')}]\n"
    blocks = _each(f"^b{{0}}: {_STORE} cf.switch %flag : i32, [default: ^end, 0: ^other]", size)
    return running("canonicalize", _function(f"{switch}{blocks}\n^other: {_STORE} cf.br ^end\n^end:"))


def _index_switch(size: int) -> str:
    region = "{{ %a = arith.constant {0} : index %b = arith.addi %a, %a : index scf.yield %b : index }}"
    cases = _each("case {0} " + region, size)
    return _function(f"%r = scf.index_switch %x -> index {cases} default {region.format(0)} {_store('%r')}")


@case("`canonicalize`, an `scf.index_switch` with a fold in each of {:,} cases", 5_000)
def wide_index_switch(size: int) -> Step:
    return running("canonicalize", _index_switch(size))


def _carrying_loop(size: int, statement: str, used: int) -> str:
    types, yielded = _each("index", size, ", "), _each("%b{0}", size, ", ")
    return _function(
        f"""%r:{size + 1} = scf.for %i = %x to %y step %y iter_args({_each("%a{0} = %x", size + 1, ", ")})
        -> ({types}, index) {{ {_each(statement, size)} scf.yield {yielded}, %i : {types}, index }}
        {_each(_store("%r#{0}"), used)}"""
    )


@case("`canonicalize`, a loop with a fold for each of {:,} carried values", 5_000)
def carried_values_that_fold(size: int) -> Step:
    statement = "%z{0} = arith.subi %x, %x : index %b{0} = arith.addi %a{1}, %z{0} : index"
    return running("canonicalize", _carrying_loop(size, statement, used=size))


@case("`canonicalize`, a loop whose {:,} carried values die one after another", 5_000)
def carried_values_that_die(size: int) -> Step:
    loop = _carrying_loop(size, "%b{0} = arith.muli %a{1}, %x : index", used=0)
    return running("canonicalize", loop.replace("scf.yield", _STORE + "scf.yield"))


@case("`canonicalize`, a loop whose {:,} results have only dead users", 5_000)
def results_that_die(size: int) -> Step:
    loop = _carrying_loop(size, "%b{0} = arith.muli %a{0}, %i : index", used=0)
    users = _each("%u{0} = arith.muli %r#{0}, %x : index", size)
    return running(
        "canonicalize", loop.replace("scf.yield", _STORE + "scf.yield").replace("\nreturn", users + "\nreturn")
    )


@case("`canonicalize`, {:,} `scf.execute_region` with branches", 5_000)
def branching_regions(size: int) -> Step:
    region = f"scf.execute_region {{ cf.cond_br %c, ^a, ^b ^a: {_STORE} scf.yield ^b: scf.yield }}\n"
    return running("canonicalize", _function(region * size))


def _long_map(size: int, name: str, separator: str, operand: str = "%a{0}", before: str = "") -> str:
    map = f"affine_map<({_each('d{0}', size, ', ')}) -> ({_each('d{0} * {1}', size, separator)})>"
    body = f"{before}\n%r = affine.{name} {map}({_each(operand, size, ', ')})\n{_store('%r')}"
    return _function(body, _each(", %a{0}: index", size, ""))


@case("`canonicalize`, an `affine.apply` of {:,} terms", 10_000)
def long_affine_sum(size: int) -> Step:
    return running("canonicalize", _long_map(size, "apply", " + "))


@case("`canonicalize`, an `affine.apply` of {:,} others", 5_000)
def long_affine_composition(size: int) -> Step:
    inner = _each("%b{0} = affine.apply affine_map<(d0) -> (d0 floordiv 3)>(%a{0})", size)
    return running("canonicalize", _long_map(size, "apply", " + ", "%b{0}", inner))


@case("`canonicalize`, an `affine.min` of {:,} results", 10_000)
def wide_affine_min(size: int) -> Step:
    return running("canonicalize", _long_map(size, "min", ", "))


@case("`lower-affine`, an `affine.apply` of {:,} terms", 10_000)
def lowering_a_long_sum(size: int) -> Step:
    return running("lower-affine", _long_map(size, "apply", " + "))


@case("`lower-affine`, {:,} loops in a row", 5_000)
def lowering_many_affine_loops(size: int) -> Step:
    return running("lower-affine", _function(f"affine.for %i = 0 to %x {{ {_STORE} }}\n" * size))


@case("`lower-affine`, loops nested {:,} deep", 990)
def lowering_deep_affine_loops(size: int) -> Step:
    return running("lower-affine", _function(_each("affine.for %i{0} = 0 to %x {{", size) + _STORE + "}" * size))


@case("`convert-scf-to-cf`, {:,} loops in a row", 5_000)
def lowering_many_loops(size: int) -> Step:
    return running("convert-scf-to-cf", _function(f"scf.for %i = %x to %y step %y {{ {_STORE} }}\n" * size))


@case("`convert-scf-to-cf`, a switch of {:,} cases", 10_000)
def lowering_a_wide_switch(size: int) -> Step:
    return running("convert-scf-to-cf", _index_switch(size))


@case("`convert-scf-to-cf`, loops and conditionals nested {:,} deep", 990)
def lowering_deep_loops(size: int) -> Step:
    levels = "scf.for %i{0} = %x to %y step %y {{ scf.if %c {{ scf.parallel (%j{0}) = (%x) to (%y) step (%y) {{"
    return running("convert-scf-to-cf", _function(_each(levels, size // 3) + _STORE + "}}}" * (size // 3)))
