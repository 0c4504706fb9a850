"""The general passes, and symbol tables."""

from growth_cases import Step, case, running
from mlir_builtin import i16, i32
from mlir_core import Context, Operation, Pattern, PatternSet, Rewriter, SymbolTable
from mlir_dialects import scf
from mlir_transforms import ConversionTarget, TypeConverter, convert, convert_types


def _each(form: str, size: int, separator: str = ", ") -> str:
    return separator.join(form.format(index, index + 1) for index in range(size))


def _jumps(indices: range) -> str:
    block = "^b{0}(%a{0}: i32): %v{0} = arith.muli %a{0}, %x : i32 cf.br ^b{1}(%v{0} : i32)\n"
    blocks = "".join(block.format(index, index + 1) for index in indices)
    last = f"^b{len(indices)}(%r: i32): return %r : i32"
    return f"func.func @f(%x: i32) -> i32 {{ cf.br ^b0(%x : i32)\n{blocks}{last} }}"


@case("`canonicalize` on {:,} blocks listed last first", 5000)
def blocks_last_first(size: int) -> Step:
    return running("canonicalize", _jumps(range(size)[::-1]))


@case("`canonicalize`, bottom up, on {:,} blocks", 5000)
def blocks_bottom_up(size: int) -> Step:
    return running("canonicalize{top-down=false}", _jumps(range(size)))


def _switch(size: int) -> str:
    """Each case passes one value that is used and one that is not."""
    cases = _each("{0}: ^b{0}(%x, %x : i32, i32)", size)
    blocks = _each('^b{0}(%a{0}: i32, %u{0}: i32): "demo.use"(%a{0}) {{n = {0}}} : (i32) -> () return', size, "\n")
    return f"func.func @f(%x: i32, %i: i64) {{ cf.switch %i : i64, [default: ^end, {cases}]\n{blocks}\n^end: return }}"


@case("`canonicalize` on a `cf.switch` of {:,} cases with dead arguments", 5000)
def switch_dead_arguments(size: int) -> Step:
    return running("canonicalize", _switch(size))


@case("aggressive `canonicalize` on the same {:,} cases", 5000)
def switch_redundant_arguments(size: int) -> Step:
    return running("canonicalize{region-simplify=aggressive}", _switch(size))


@case("`sccp` on a `cf.switch` of {:,} cases", 5000)
def sccp_branches(size: int) -> Step:
    return running("sccp", _switch(size))


@case("`sccp` on an `scf.index_switch` of {:,} cases", 5000)
def sccp_cases(size: int) -> Step:
    cases = _each("case {0} {{ %c = arith.constant {0} : i32 scf.yield %c : i32 }}", size, "\n")
    switch = f"%r = scf.index_switch %i -> i32 {cases} default {{ scf.yield %x : i32 }}"
    return running("sccp", f"func.func @f(%i: index, %x: i32) -> i32 {{ {switch} return %r : i32 }}")


def _shifting_loop(size: int) -> str:
    """Each iteration moves every value one place on, and an op in the loop uses them all."""
    types, initial = _each("i32", size + 1), _each("%a{} = %zero", size + 1)
    loop = f"scf.for %i = %n to %n step %n iter_args({initial}) -> ({types})"
    wide = f"%w = builtin.unrealized_conversion_cast {_each('%a{}', size + 1)} : {types} to i1"
    body = f"{wide} scf.yield %x, {_each('%a{}', size)} : {types}"
    start = "func.func @f(%x: i32, %n: index) -> i32 { %zero = arith.constant 0 : i32"
    return f"{start} %r:{size + 1} = {loop} {{ {body} }} return %r#{size // 2} : i32 }}"


@case("`sccp` on a loop that shifts {:,} values along", 5000)
def sccp_carried_values(size: int) -> Step:
    return running("sccp", _shifting_loop(size))


@case("`remove-dead-values` on the same {:,} values", 5000)
def dead_carried_values(size: int) -> Step:
    return running("remove-dead-values", _shifting_loop(size))


@case("`remove-dead-values` on a `cf.switch` of {:,} cases", 5000)
def dead_branch_operands(size: int) -> Step:
    return running("remove-dead-values", _switch(size))


@case("converting the types of a `cf.switch` of {:,} cases to two each", 5000)
def one_to_many(size: int) -> Step:
    module = Context(allow_unregistered=True).parse(_switch(size))
    converter, target = TypeConverter([lambda type: [i16, i16] if type is i32 else None]), ConversionTarget()
    target.allow("func", "cf", when=converter.is_legal)
    return lambda: convert(module, target, PatternSet([Pattern(convert_types, root=Operation)]), converter)


def _nested_loops(size: int) -> str:
    level = (
        "%c{0} = arith.constant 3 : index %v{0} = arith.muli %n, %c{0} : index scf.for %i{0} = %n to %v{0} step %n {{"
    )
    store = "memref.store %n, %m[] : memref<index>"
    return f"func.func @f(%n: index, %m: memref<index>) {{ {_each(level, size, ' ')} {store} {'}' * size} return }}"


@case("`canonicalize` on {:,} nested loops", 950)
def nested_canonicalize(size: int) -> Step:
    return running("canonicalize", _nested_loops(size))


@case("`cse` on {:,} nested loops", 950)
def nested_cse(size: int) -> Step:
    return running("cse", _nested_loops(size))


@case("`sccp` on {:,} nested loops", 950)
def nested_sccp(size: int) -> Step:
    return running("sccp", _nested_loops(size))


@case("`remove-dead-values` on {:,} nested loops", 950)
def nested_dead_values(size: int) -> Step:
    return running("remove-dead-values", _nested_loops(size))


@case("`loop-invariant-code-motion` on {:,} nested loops", 950)
def nested_licm(size: int) -> Step:
    return running("loop-invariant-code-motion", _nested_loops(size))


@case("`symbol-dce` and `inline` on {:,} nested loops", 950)
def nested_symbols(size: int) -> Step:
    return running("symbol-dce,inline{default-pipeline=}", _nested_loops(size))


@case("converting each of {:,} nested loops in place", 950)
def nested_conversion(size: int) -> Step:
    def mark(op: scf.ForOp, rewriter: Rewriter) -> bool:
        done.add(op)
        return True

    done: set[Operation] = set()
    module, target = Context().parse(_nested_loops(size)), ConversionTarget()
    target.allow(scf.ForOp, when=done.__contains__)
    return lambda: convert(module, target, PatternSet([mark]))


def _call_chain(size: int) -> str:
    link = """func.func private @f{0}(%x: i32) -> i32 {{
      %0 = call @f{1}(%x) : (i32) -> i32 %1 = arith.muli %0, %x : i32 return %1 : i32 }}"""
    last = f"func.func private @f{size}(%x: i32) -> i32 {{ return %x : i32 }}"
    return _each(link, size, "\n").replace("private", "", 1) + last


@case("`inline` on a chain of {:,} private functions", 4000)
def inline_chain(size: int) -> Step:
    return running("inline", _call_chain(size))


@case("`sccp` and `remove-dead-values` on a chain of {:,} private functions", 4000)
def dataflow_chain(size: int) -> Step:
    return running("sccp,remove-dead-values", _call_chain(size))


@case("finding the uses of {:,} symbols, and renaming each", 5000)
def rename_symbols(size: int) -> Step:
    module = Context().parse(_call_chain(size))

    def step() -> None:
        table = SymbolTable(module)
        for number, function in enumerate(module.regions[0].ops()):
            table.uses(function)
            table.rename(function, f"g{number}")

    return step
