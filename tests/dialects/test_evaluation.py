"""Evaluators give what compiled code gives, are total, and say where a result is poison or running is undefined."""

import itertools
import math
import random
import subprocess
import sys
from functools import cache

import numpy as np
import pytest

from mlir_builtin import ComplexType, FloatType, f16, f32
from mlir_core import Context, Dialect, Model, Operand, Operation, Pure, Result, hookimpl
from mlir_core.interfaces import POISON, Evaluable, Poison, Target, Trap
from mlir_dialects import arith, ub
from mlir_dialects.common.numbers import Computes, measure
from mlir_runner import PoisonedArray, Program, UndefinedBehavior, element_of

WIDE, NARROW = Target(index_width=64), Target(index_width=32)
FLOATS = [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 3.5, 0.1, 1e-42, 5e-324, 255.5, 65519.0, -3e9, 3e38, 1.7e308]
FLOATS += [math.inf, -math.inf, math.nan]
PARTS = [(1, 0), (0, -1), (-2, 0), (0.5, 0.25), (-1.5, 2), (3, -4), (-0.75, -0.125), (1e-3, 2e-3)]
INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge"
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true"


def cases(names, form, types=""):
    """For each name and type, the text of an op `NAME OPERANDS : TYPES` followed by ` | ` and its operands' types."""
    return [form.replace("N", name).replace("T", type) for name in names.split() for type in types.split() or [""]]


def casts(names, *pairs):
    return [f"{name} %a : {pair} | {pair.split()[0]}" for name in names.split() for pair in pairs]


def arith_cases(integers, floats):
    return [
        *cases("addi subi muli divui divsi ceildivui ceildivsi floordivsi remui", "arith.N %a, %b : T | T T", integers),
        *cases("andi ori xori shli shrui shrsi maxsi maxui minsi minui remsi", "arith.N %a, %b : T | T T", integers),
        *cases("mulsi_extended mului_extended", "arith.N %a, %b : T | T T", integers),
        *cases("addui_extended", "arith.N %a, %b : T, i1 | T T", integers.replace("index", "")),
        *cases(INTEGER_PREDICATES, "arith.cmpi N, %a, %b : T | T T", "i8"),
        *cases("addf subf mulf divf remf maximumf minimumf maxnumf minnumf", "arith.N %a, %b : T | T T", floats),
        *cases("negf", "arith.N %a : T | T", floats),
        *cases(FLOAT_PREDICATES, "arith.cmpf N, %a, %b : T | T T", "f32"),
        *cases("sitofp uitofp", "arith.N %a : i64 to T | i64", floats),
        *cases("fptosi fptoui", "arith.N %a : T to i8 | T", floats),
        *casts("arith.extsi arith.extui", "i1 to i8", "i8 to i64"),
        *casts("arith.trunci", "i64 to i7", "i8 to i1"),
        *casts("arith.index_cast arith.index_castui", "i8 to index", "index to i8"),
        *casts("arith.extf", "f16 to f32", "f32 to f64"),
        *casts("arith.truncf", "f32 to f16", "f64 to f32"),
        *casts("arith.bitcast", "f32 to i32", "i64 to f64"),
        "arith.select %a, %b, %c : i8 | i1 i8 i8",
        "arith.scaling_extf %a, %b : f16, f8E8M0FNU to f32 | f16 f8E8M0FNU",
        "arith.scaling_truncf %a, %b : f32, f8E8M0FNU to f16 | f32 f8E8M0FNU",
        "arith.constant -3 : i8 | ",
        "arith.constant 0.1 : f32 | ",
    ]


def math_cases(integers, floats):
    unary = """absf ceil floor trunc round roundeven isfinite isinf isnan isnormal sqrt rsqrt cbrt exp exp2 expm1
        log log2 log10 log1p erf erfc sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh sincos"""
    return [
        *cases(unary, "math.N %a : T | T", floats),
        *cases("copysign powf atan2", "math.N %a, %b : T | T T", floats),
        *cases("fma", "math.N %a, %b, %c : T | T T T", floats),
        *cases("clampf", "math.N %a to [%b, %c] : T | T T T", floats),
        *cases("fpowi", "math.N %a, %b : T, i2 | T i2", floats),
        *cases("absi ctlz cttz ctpop", "math.N %a : T | T", integers),
        *cases("ipowi", "math.N %a, %b : T | T T", integers.replace("index", "")),
    ]


def index_cases(integers, floats):
    binary = "add sub mul maxs maxu mins minu and or xor shl shrs shru divs divu ceildivs ceildivu floordivs rems remu"
    return [
        *cases(binary, "index.N %a, %b | index index"),
        *cases(INTEGER_PREDICATES, "index.cmp N(%a, %b) | index index"),
        *casts("index.casts index.castu", "i8 to index", "index to i8"),
        *["index.sizeof | ", "index.constant -1 | ", "index.bool.constant true | "],
    ]


def complex_cases(integers, floats):
    unary = "re im abs angle neg conj sign sqrt rsqrt exp expm1 log log1p sin cos tan tanh"
    return [
        *cases(unary, "complex.N %a : complex<T> | complex<T>", floats),
        *cases("add sub mul div pow atan2 eq neq", "complex.N %a, %b : complex<T> | complex<T> complex<T>", floats),
        *cases("powi", "complex.N %a, %b : complex<T>, i3 | complex<T> i3", floats),
        *cases("create", "complex.N %a, %b : complex<T> | T T", floats),
        *casts("complex.bitcast", "complex<f32> to i64", "i64 to complex<f32>"),
        "complex.constant [0.1, -2.0] : complex<f64> | ",
    ]


CASES = {"arith": arith_cases, "math": math_cases, "index": index_cases, "complex": complex_cases}
CONTEXT = Context()


def parse(case):
    text, types = case.split("|")
    arguments = ", ".join(f"%{name}: {type}" for name, type in zip("abc", types.split(), strict=False))
    module = CONTEXT.parse(f"func.func @f({arguments}) {{\n {text}\n return\n}}")
    return next(op for op in module.walk() if op.name == text.split()[0])


def evaluate(case, *operands, target=WIDE):
    return Evaluable.of(parse(case)).evaluator(target)(*operands)


@cache
def edges(type, parts=tuple(PARTS)):
    size = measure(type)
    if isinstance(type, ComplexType):
        return [tuple(map(size.from_float, pair)) for pair in parts]
    if isinstance(type, FloatType):
        return list(dict.fromkeys(map(size.from_float, FLOATS)))
    least = 1 << size >> 1
    numbers = [0, 1, 2, 3, 7, -1, -2, -7, size - 1, size, least, least + 1, least - 1]
    return list(dict.fromkeys(number % (1 << size) for number in numbers))


def rows(op, values=edges):
    """All combinations of edge values; a part of them for three operands."""
    return list(itertools.product(*map(values, op.operand_types)))[:: 11 if len(op.operands) > 2 else 1]


def flat(values):
    return [part for value in values for part in (value if isinstance(value, tuple) else (value,))]


def scalar_types(types):
    return [part for type in types for part in ([type.element_type] * 2 if isinstance(type, ComplexType) else [type])]


def width_of(type):
    return measure(type).width if isinstance(type, FloatType) else measure(type)


def reinterpret(result, value, source, target):
    """Lines that give the bits of `value` another type, where one of the two types is `i64`."""
    other = target if source == "i64" else source
    if str(other) == "index":
        return [f"{result} = arith.index_cast {value} : {source} to {target}"]
    bits = f"i{width_of(other)}"
    resize = "bitcast" if bits == "i64" else "trunci" if source == "i64" else "extui"
    first, second = (resize, "bitcast") if source == "i64" else ("bitcast", resize)
    return [
        f"{result}_ = arith.{first} {value} : {source} to {bits}",
        f"{result} = arith.{second} {result}_ : {bits} to {target}",
    ]


def loop_over(name, case, op, table):
    """A function that prints the bits of the op's results for each row of the table."""
    memref = f"memref<{len(table)}x{len(table[0]) + 1}xi64>"
    lines, column = [], itertools.count()
    for operand, type in zip("abc", op.operand_types, strict=False):
        is_complex = isinstance(type, ComplexType)
        for value in (f"%{operand}0", f"%{operand}1") if is_complex else (f"%{operand}",):
            lines.append(f"{value}_in = affine.load %table[%row, {next(column)}] : {memref}")
            lines += reinterpret(value, f"{value}_in", "i64", type.element_type if is_complex else type)
        if is_complex:
            lines.append(f"%{operand} = complex.create %{operand}0, %{operand}1 : {type}")
    results = [f"%r{n}" for n in range(len(op.results))]
    lines.append(f"{', '.join(results)} = {case.split('|')[0]}")
    if isinstance(type := op.result_types[0], ComplexType):
        results = ["%re", "%im"]
        lines += [f"%{part} = complex.{part} %r0 : {type}" for part in ("re", "im")]
    for value, type in zip(results, scalar_types(op.result_types), strict=True):
        lines += [*reinterpret(f"{value}_out", value, type, "i64"), f"vector.print {value}_out : i64"]
    body = "\n".join(lines)
    return f"""
        memref.global constant @{name}_table : {memref} = dense<{[[*row, 0] for row in table]}>
        func.func @{name}() {{
          %table = memref.get_global @{name}_table : {memref}
          affine.for %row = 0 to {len(table)} {{ {body} }}
          return
        }}"""


@pytest.fixture
def run_compiled(tool, mlir_opt):
    runner = tool("mlir-runner-22")
    libraries = subprocess.check_output([tool("llvm-config-22"), "--libdir"], encoding="utf-8").strip()
    passes = """lower-affine convert-complex-to-standard convert-math-to-funcs
        convert-math-to-llvm convert-math-to-libm convert-scf-to-cf convert-arith-to-llvm arith-expand=include-f8e8m0
        convert-vector-to-llvm convert-to-llvm reconcile-unrealized-casts"""

    def run(program):
        lowered = mlir_opt(program, *(f"--{name}" for name in passes.split()))
        command = [runner, "--entry-point-result=void", f"--shared-libs={libraries}/libmlir_c_runner_utils.so"]
        return map(int, subprocess.check_output(command, input=lowered, encoding="utf-8", timeout=120).split())

    return run


NOT_LOWERED = ("math.isinf", "math.isnormal", "math.clampf", "complex.bitcast")
"""LLVM 22 has no lowering for these, except one of `clampf` that swaps its bounds."""


def is_lowered_wrongly(op, row):
    if op.name.startswith("arith.scaling"):  # LLVM takes the least scale, 2 ** -127, for zero.
        return row[1] == 0
    if op.name == "index.ceildivs" and row[0] == 1 << 63:  # LLVM negates it, which overflows.
        return True
    if op.name in ("arith.remsi", "index.rems", "index.ceildivs", "index.floordivs"):
        # The result is defined, but the code divides the least integer by -1 on the way.
        return row[1] + 1 == 1 << measure(op.result.type) and row[0] and abs(2 * row[0] - row[1]) <= 3
    return False


def agrees(op, type, ours, theirs):
    """Integers and exact floats are equal in all bits. Any NaN will do, and library functions may be a little off."""
    if ours == theirs or not isinstance(type, FloatType):
        return ours == theirs
    a, b = type.format.to_float(ours), type.format.to_float(theirs)
    if math.isnan(a) or math.isnan(b):
        return math.isnan(a) and math.isnan(b)
    if op.name in ("arith.maxnumf", "arith.minnumf"):  # They may give either zero.
        return a == b
    tolerance = 4 * 2.0**-type.format.precision
    if op.name.startswith("complex."):
        return math.isclose(a, b, rel_tol=1e-11, abs_tol=1e-11)
    if op.name in ("math.expm1", "math.log1p"):  # LLVM adds or subtracts the one apart, which loses small numbers.
        return math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance)
    is_rounded = op.name.startswith("math.") and op.name not in ("math.fma", "math.sqrt")
    return is_rounded and a != b and math.isclose(a, b, rel_tol=tolerance)


@pytest.mark.parametrize("dialect", CASES)
def test_evaluators_give_what_compiled_code_gives(dialect, run_compiled):
    functions, expected = [], []
    for case in CASES[dialect]("i1 i8 i64 index", "f64" if dialect == "complex" else "f32 f64"):
        op, table = parse(case), []
        if op.name in NOT_LOWERED:
            continue
        evaluator = op.evaluator(WIDE)
        for row in rows(op):
            try:
                results = flat([evaluator(*row)])
            except Trap:
                continue
            if not is_lowered_wrongly(op, row) and Poison not in map(type, results):
                table.append(flat(row))
                expected += [
                    (case, op, row, *each) for each in zip(scalar_types(op.result_types), results, strict=True)
                ]
        functions.append(loop_over(f"f{len(functions)}", case, op, table))
    calls = "\n".join(f"call @f{n}() : () -> ()" for n in range(len(functions)))
    printed = run_compiled("".join(functions) + f"\nfunc.func @main() {{ {calls}\n return }}")
    wrong = [
        f"{case} of {[*map(hex, flat(row))]}: {ours:#x}, not {theirs % 2**64:#x}"
        for (case, op, row, type, ours), theirs in zip(expected, printed, strict=True)
        if not agrees(op, type, ours, theirs % 2**64)
    ]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("dialect", CASES)
def test_every_op_has_an_evaluator_that_is_tested(dialect):
    ops = [*map(parse, CASES[dialect]("i8", "f32"))]
    assert {*map(type, ops)} == {*ops[0].dialect.ops.values()}


@pytest.mark.parametrize("dialect", CASES)
def test_evaluators_are_total_in_odd_types(dialect):
    special = tuple(itertools.product([0.0, math.inf, math.nan, -1e308], [-0.0, 1e308, -math.inf]))
    for case in CASES[dialect]("i0 i65", "f4E2M1FN f8E4M3FNUZ f8E8M0FNU f64 f80"):
        op = parse(case)
        evaluator, limits = op.evaluator(WIDE), [1 << width_of(type) for type in scalar_types(op.result_types)]
        for row in rows(op, lambda type: [*edges(type, special)[::-2], POISON]):
            try:
                results = flat([evaluator(*row)])
            except Trap:
                assert op.trap is not None
                continue
            assert all(type(r) is Poison or 0 <= r < limit for r, limit in zip(results, limits, strict=False)), case


NAN, INFINITY, ONE = map(f32.format.from_float, (math.nan, math.inf, 1.0))


@pytest.mark.parametrize(
    ("case", "poisoning", "harmless"),
    [
        ("arith.addi %a, %b overflow<nsw> : i8 | i8 i8", (127, 1), (255, 1)),
        ("arith.subi %a, %b overflow<nuw> : i8 | i8 i8", (0, 1), (128, 1)),
        ("arith.shli %a, %b overflow<nsw> : i8 | i8 i8", (64, 1), (255, 7)),
        ("arith.shli %a, %b overflow<nsw> : i2 | i2 i2", (1, 1), (3, 1)),
        ("arith.trunci %a overflow<nsw> : i16 to i8 | i16", (128,), (0xFF80,)),
        ("arith.shrui %a, %b : i8 | i8 i8", (1, 8), (1, 7)),
        ("arith.shrsi %a, %b exact : i8 | i8 i8", (255, 1), (254, 1)),
        ("arith.divsi %a, %b exact : i8 | i8 i8", (7, 2), (250, 2)),
        ("arith.divui %a, %b : i8 | i8 i8", (POISON, 2), (7, 2)),
        ("arith.muli %a, %b : i8 | i8 i8", (POISON, 0), (7, 0)),
        ("arith.fptoui %a : f32 to i8 | f32", (NAN,), (ONE,)),
        ("arith.addf %a, %b fastmath<nnan> : f32 | f32 f32", (NAN, ONE), (INFINITY, ONE)),
        ("math.log %a fastmath<ninf> : f32 | f32", (0,), (NAN,)),
        ("complex.neg %a fastmath<nnan> : complex<f32> | complex<f32>", ((0, NAN),), ((0, ONE),)),
        ("arith.select %a, %b, %c : i8 | i1 i8 i8", (POISON, 1, 1), (1, 1, POISON)),
    ],
)
def test_poison_is_explicit(case, poisoning, harmless):
    assert isinstance(evaluate(case, *poisoning), Poison)
    assert not isinstance(evaluate(case, *harmless), Poison)


@pytest.mark.parametrize(
    ("case", "operands", "reason"),
    [
        ("arith.divui %a, %b : i8 | i8 i8", (1, 0), "divides by zero"),
        ("arith.remsi %a, %b : i8 | i8 i8", (1, POISON), "divides by zero"),
        ("arith.floordivsi %a, %b : i8 | i8 i8", (128, 255), "the least integer by -1"),
        ("index.divs %a, %b | index index", (1 << 63, 2**64 - 1), "the least integer by -1"),
        ("math.ipowi %a, %b : i8 | i8 i8", (0, 255), "zero to a negative power"),
    ],
)
def test_undefined_behaviour_traps(case, operands, reason):
    with pytest.raises(Trap, match=reason):
        evaluate(case, *operands)


def test_ops_that_llvm_cannot_run():
    numbers = (NAN, INFINITY | 1 << 31, ONE, 1, 0)
    assert [evaluate("math.isinf %a : f32 | f32", bits) for bits in numbers] == [0, 1, 0, 0, 0]
    assert [evaluate("math.isnormal %a : f32 | f32", bits) for bits in numbers] == [0, 0, 1, 0, 0]
    clamp = "math.clampf %a to [%b, %c] : f32 | f32 f32 f32"
    assert [evaluate(clamp, bits, 0, ONE) for bits in (*numbers, INFINITY)] == [NAN, 0, ONE, 1, 0, ONE]
    assert evaluate("complex.bitcast %a : complex<f32> to i64 | complex<f32>", (1, 2)) == 2 << 32 | 1
    assert evaluate("complex.bitcast %a : i64 to complex<f32> | i64", 2 << 32 | 1) == (1, 2)


def test_ub_gives_poison_and_traps():
    assert evaluate("ub.poison : vector<2xi8> | ") is POISON
    with pytest.raises(Trap, match="is reached"):
        ub.UnreachableOp().evaluator(WIDE)()


def test_the_target_decides_the_width_of_index():
    assert evaluate("index.sizeof | ", target=NARROW) == 32
    assert evaluate("index.constant -1 | ", target=NARROW) == 2**32 - 1
    assert evaluate("arith.addi %a, %b : index | index index", 2**32 - 1, 2, target=NARROW) == 1


@pytest.mark.parametrize(
    ("mode", "results"),
    [
        ("to_nearest_even", [2048, -2052, math.inf]),
        ("to_nearest_away", [2050, -2052, math.inf]),
        ("downward", [2048, -2052, 65504]),
        ("upward", [2050, -2050, math.inf]),
        ("toward_zero", [2048, -2050, 65504]),
    ],
)
def test_truncf_rounds_as_it_is_told(mode, results):
    evaluator = parse(f"arith.truncf %a {mode} : f32 to f16 | f32").evaluator(WIDE)
    assert [f16.format.to_float(evaluator(f32.format.from_float(x))) for x in (2049, -2051, 1e9)] == results


class ToyDialect(Dialect):
    def materialize_constant(self, constant, type):
        return arith.arith.materialize_constant(constant, type)


toy = ToyDialect("toy")


@toy.op("double")
class DoubleOp(Operation):
    input = Operand()
    result = Result(same_as=input)
    traits = (Pure,)
    syntax = "$input attr-dict `:` type($input)"


class Doubling(Model, Computes):
    def compute(self, a, width):
        return 2 * a


class Toy:
    @hookimpl
    def register_dialects(self, register):
        register("toy", toy)

    @hookimpl
    def register_interfaces(self, register):
        register("toy.double", Doubling)


@pytest.mark.parametrize("pipeline", ["canonicalize", "sccp"])
def test_an_attached_evaluator_folds(pipeline):
    context = Context(plugins=[Toy()])
    module = context.parse(
        "func.func @f() -> i8 { %a = arith.constant 100 : i8 %b = toy.double %a : i8 return %b : i8 }"
    )
    context.run(pipeline, module)
    assert "return %c-56_i8" in str(module)


def test_folding_scalars_imports_no_numpy():
    program = """if True:
        import sys
        from mlir_core import Context, fold
        module = Context().parse("%a = arith.constant 4.0 : f32\\n %b = math.sqrt %a : f32")
        print(*fold(next(op for op in module.walk() if op.name == "math.sqrt")), "numpy" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", program], encoding="utf-8") == "2.000000e+00 : f32 False\n"


def in_runner(case, op, on_arrays):
    """The op in a function of scalars, or in a region that runs on all elements of tensors at once."""
    names, types = "abc"[: len(op.operands)], op.operand_types
    text = f"%r:{len(op.results)} = {case.split('|')[0]}"
    results = [f"tensor<?x{type}>" if on_arrays else str(type) for type in op.result_types]
    if on_arrays:
        arguments = [f"%{name}s: tensor<?x{type}>" for name, type in zip(names, types, strict=True)]
        reads = [f"%{n} = tensor.extract %{n}s[%i] : tensor<?x{t}>" for n, t in zip(names, types, strict=True)]
        body = [f"%zero = index.constant 0\n%n = tensor.dim %as, %zero : tensor<?x{types[0]}>"] + [
            f"%out{k} = tensor.generate %n {{ ^bb0(%i: index): {' '.join(reads)} {text}\n"
            f"tensor.yield %r#{k} : {type} }} : tensor<?x{type}>"
            for k, type in enumerate(op.result_types)
        ]
    else:
        arguments, body = [f"%{name}: {type}" for name, type in zip(names, types, strict=True)], [text]
    returned = ", ".join(f"%out{k}" if on_arrays else f"%r#{k}" for k in range(len(results)))
    signature, body = f"({', '.join(arguments)}) -> ({', '.join(results)})", "\n".join(body)
    return Program(CONTEXT.parse(f"func.func @main{signature} {{ {body}\n return {returned} : {', '.join(results)} }}"))


def call(program, op, table, shape):
    """The rows of results for rows of operands."""
    columns = zip(op.operand_types, zip(*table, strict=True), strict=True)
    arrays = [element_of(type).array(column, shape) for type, column in columns]
    results = program(*(np.ma.array(a.data, mask=a.mask) if isinstance(a, Poison) else a for a in arrays))
    results = [np.array(r, element_of(t).dtype, subok=True) for r, t in zip(results, op.result_types, strict=True)]
    arrays = [
        PoisonedArray(np.asarray(result), np.ma.getmask(result)) if np.ma.is_masked(result) else np.asarray(result)
        for result in results
    ]
    return zip(*(element_of(type).scalars(a) for type, a in zip(op.result_types, arrays, strict=True)), strict=True)


def is_same(op, type, a, b):
    """NaNs are all alike, and NumPy's own transcendental functions may differ in the last places."""
    if isinstance(a, Poison) or isinstance(b, Poison) or not isinstance(type, FloatType | ComplexType):
        return a == b or (isinstance(a, Poison) and isinstance(b, Poison))
    size = measure(type)
    if isinstance(type, ComplexType):
        return all(is_same(op, type.element_type, *pair) for pair in zip(a, b, strict=True))
    slack = 4 if size.width == 64 and not op.name.startswith("arith") else 0
    return abs(a - b) <= slack or (size.is_nan(a) and size.is_nan(b))


FLAGGED = [
    *cases("addi subi muli shli", "arith.N %a, %b overflow<nsw> : T | T T", "i1 i7 i64"),
    *cases("addi subi muli shli", "arith.N %a, %b overflow<nuw> : T | T T", "i7 i64"),
    *cases("divui divsi shrui shrsi", "arith.N %a, %b exact : T | T T", "i8"),
    *cases("nsw nuw", "arith.trunci %a overflow<N> : i64 to i7 | i64"),
    *cases("nnan ninf fast", "arith.divf %a, %b fastmath<N> : f32 | f32 f32"),
    *casts("arith.truncf", "f64 to bf16", "f64 to f16", "f32 to f8E4M3FN"),
]


@pytest.mark.parametrize("dialect", [*CASES, "flagged"])
def test_the_runners_forms_give_what_the_evaluators_give(dialect):
    generator = random.Random(1)
    floats = "f32 f64" if dialect == "complex" else "f8E4M3FN bf16 f32 f64"

    def drawn(type):
        bits = [generator.getrandbits(width_of(part)) for part in scalar_types([type])]
        return generator.choice(edges(type)) if isinstance(type, ComplexType) else bits[0]

    for case in FLAGGED if dialect == "flagged" else CASES[dialect]("i1 i7 i64", floats):
        if not (op := parse(case)).operands:
            continue
        evaluator, expected, trapping = op.evaluator(WIDE), {}, []
        for row in [*rows(op), *(tuple(map(drawn, op.operand_types)) for _ in range(30))]:
            try:
                expected[row] = evaluator(*row) if len(op.results) > 1 else [evaluator(*row)]
            except Trap:
                trapping.append(row)
        whole, scalar, table = in_runner(case, op, True), in_runner(case, op, False), list(expected)
        if getattr(op, "trap", None) is None:
            table.append(row := (POISON, *table[-1][1:]))
            expected[row] = [POISON] * len(op.results)
        found = [*zip(table, call(whole, op, table, [-1]), strict=True)]
        found += [(row, *call(scalar, op, [row], [])) for row in table[::-17]]
        for row, results in found:
            triples = zip(op.result_types, results, expected[row], strict=True)
            assert all(is_same(op, *triple) for triple in triples), (case, row, results, expected[row])
        for row in trapping[::5]:
            with pytest.raises(UndefinedBehavior):
                call(whole, op, [*table[:2], row], [-1])
            with pytest.raises(UndefinedBehavior):
                call(scalar, op, [row], [])
