"""linalg, vector, bufferization and tosa compute what LLVM's lowerings of them do. Each dialect is one program.

In a case, `$TYPE$` is a new constant of seeded numbers, `$TYPE=LITERAL$` a given one, and `show %x : TYPE` prints.
"""

import io
import re
import subprocess
from itertools import count, product

import numpy as np
import pytest

from mlir_core import Context
from mlir_dialects.linalg import linalg
from mlir_dialects.linalg.implicit import FixedRankOp, parse_indexing
from mlir_runner import run

TOSA_PASSES = """tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,
    tosa-to-arith{include-apply-rescale=true}"""
PASSES = """lower-vector-mask,lower-vector-multi-reduction),convert-elementwise-to-linalg,canonicalize,
    one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops},
    bufferization-lower-deallocations,convert-bufferization-to-memref,
    convert-linalg-to-loops,convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine,convert-scf-to-cf,
    convert-vector-to-llvm{vector-contract-lowering=outerproduct},convert-vector-to-scf,convert-scf-to-cf,convert-math-to-llvm,convert-math-to-libm,
    convert-complex-to-standard,convert-to-llvm,reconcile-unrealized-casts"""


def literal(type, random):
    *sizes, element = re.sub(r"^\w+<|>$", "", type).replace("index", "i8").split("x")
    shape = [*map(int, sizes)]
    if element == "i1":
        text = str((random.random(shape) < 0.6).tolist() if shape else True).lower()
    elif "f" in element:
        text = str((np.asarray(random.integers(-40, 40, shape)) / 8 + 0.0625).tolist())
    else:
        half = 1 << min(int(element.lstrip("sui")), 64) - 1
        numbers = np.asarray(random.integers(0 if element[0] == "u" else -half, half, shape))
        text = str(np.where(numbers, numbers, 1).tolist())
    return text


def function(number, case):
    random, names, constants = np.random.default_rng(number), count(), []

    def constant(match):
        type, _, value = match[1].partition("=")
        name, value = f"%k{next(names)}", value or literal(type, random)
        if type.startswith("!tosa"):
            shape = f"tensor<{value.count(',') + 1}xindex>"
            constants.append(f"{name} = tosa.const_shape {{values = dense<{value}> : {shape}}} : () -> {type}")
        elif type.startswith("memref"):
            tensor = type.replace("memref", "tensor")
            constants.append(f"""{name}t = arith.constant dense<{value}> : {tensor}  {name} = memref.alloc() : {type}
                bufferization.materialize_in_destination {name}t in writable {name} : ({tensor}, {type}) -> ()""")
        else:
            value = f"dense<{value}>" if "<" in type else value
            constants.append(f"{name} = arith.constant {value}" + ("" if type == "i1" else f" : {type}"))
        return name

    def show(match):
        name, type = match.groups()
        if not type.startswith(("tensor", "memref")):
            return f"vector.print {name} : {type}"
        *sizes, element = type[7:-1].split("x")
        element, counters = element or "index", [f"%i{dim}" for dim in range(len(sizes))]
        loops = "".join(f"affine.for {at} = 0 to {size} {{ " for at, size in zip(counters, sizes, strict=True))
        load = "tensor.extract" if type.startswith("tensor") else "memref.load"
        element_at = f"{load} {name}[{', '.join(counters)}] : {type}"
        result = f"%e{next(names)}"
        return f"{loops}{result} = {element_at}  vector.print {result} : {element} {'}' * len(sizes)}"

    body = re.sub(r"show (%[\w#]+) : (\S+)", show, re.sub(r"\$(.*?)\$", constant, case))
    return f'func.func @case{number}() {{ vector.print str "case\\n"\n{chr(10).join(constants)}\n{body}\nreturn }}'


@pytest.fixture
def check(tool, mlir_opt):
    def check(cases, passes=""):
        calls = " ".join(f"call @case{number}() : () -> ()" for number in range(len(cases)))
        text = "\n".join(map(function, count(), cases)) + f"\nfunc.func @main() {{ {calls} return }}"
        lowered = mlir_opt(
            text, "--pass-pipeline=" + re.sub(r"\n *", "", f"builtin.module(func.func({passes}{PASSES})")
        )
        folder = subprocess.check_output([tool("llvm-config-22"), "--libdir"], encoding="utf-8").strip()
        library = f"--shared-libs={folder}/libmlir_c_runner_utils.so"
        command = [tool("mlir-runner-22"), "--entry-point-result=void", "-O0", library]
        expected = subprocess.check_output(command, input=lowered, encoding="utf-8", timeout=120)
        run(Context().parse(text), "main", output=(output := io.StringIO()))
        pairs = zip(cases, output.getvalue().split("case\n")[1:], expected.split("case\n")[1:], strict=True)
        differing = [f"{case}\n{ours!r}\n{theirs!r}" for case, ours, theirs in pairs if not same(ours, theirs)]
        assert not differing, "\n".join(differing)

    return check


def same(ours, theirs):
    """Integers must be equal, and floats nearly."""
    a, b = (re.findall(r"-?\d[\d.e+-]*|\w+|.|\n", text.replace("-nan", "nan")) for text in (ours, theirs))
    return len(a) == len(b) > 0 and all(
        x == y or ("." in x + y and float(x) == pytest.approx(float(y), rel=1e-4, abs=1e-5))
        for x, y in zip(a, b, strict=True)
    )


def structured(name, ins, out, before="", after=""):
    """An op with one output. Each operand is a type, or what stands between two `$`."""
    types = ", ".join(each.partition("=")[0] for each in ins)
    clauses = f"{name} {before} ins({', '.join(f'${each}$' for each in ins)} : {types})" if ins else f"{name} {before}"
    if out.startswith("memref"):
        return f"%o = memref.cast ${out}$ : {out} to {out}  {clauses} outs(%o : {out}) {after}  show %o : {out}"
    arrow = "" if name.split(".")[1] in ("reduce", "map", "transpose", "broadcast") else f"-> {out}"
    return f"%r = {clauses} outs(${out}$ : {out}) {after} {arrow}  show %r : {out}"


def named_rows():
    for number, cls in enumerate(linalg.ops.values()):
        if not issubclass(cls, FixedRankOp) or "rng" in cls.name:
            continue
        indexing, steps = parse_indexing(cls.indices, cls.loops), cls.indices.count("+") * cls.has_steps
        strides, dilations = [2, 1, 1][:steps], [1, 2, 1][:steps]
        maps = indexing.maps(strides, dilations)
        last = [int(loop % 3 != number % 3 or maps[0].dim_count < 7) for loop in range(maps[0].dim_count)]
        is_integer = "()" in cls.indices or "unsigned" in cls.name or number % 3 == 0
        narrow, wide = ("i8", "i32") if is_integer else ("f16", "f32")
        kind = "memref" if number % 2 else "tensor"
        *ins, out = (f"{kind}<{''.join(f'{at + 1}x' for at in map.evaluate(last))}" for map in maps)
        ins = ["i8" if shape.endswith("<") else f"{shape}{narrow}>" for shape in ins]
        type = f"tensor<{steps}xi64>"
        attributes = f"{{strides = dense<{strides}> : {type}, dilations = dense<{dilations}> : {type}}}"
        yield structured(cls.name, ins, f"{out}{wide}>", attributes if steps else "")


def traits(maps, iterators):
    loops = ", ".join("ijk"[: len(iterators)])
    listed = ", ".join(f"affine_map<({loops}) -> ({results})>" for results in maps.split(";"))
    kinds = ", ".join('"parallel"' if kind == "p" else '"reduction"' for kind in iterators)
    return f"indexing_maps = [{listed}], iterator_types = [{kinds}]"


def generic(maps, iterators, ins, out, payload):
    elements = [type.partition("=")[0].rstrip(">").split("<")[-1].split("x")[-1] for type in (*ins, out)]
    arguments = ", ".join(f"%{name}: {type}" for name, type in zip([*"abc"[: len(ins)], "z"], elements, strict=True))
    body = f"{{ ^bb0({arguments}): {payload.replace('T', elements[-1])}  linalg.yield %y : {elements[-1]} }}"
    return structured("linalg.generic", ins, out, f"{{{traits(maps, iterators)}}}", body)


def linalg_cases():
    yield from named_rows()
    yield structured("linalg.fill_rng_2d", ["f64=-1.0", "f64=3.0", "i32"], "tensor<2x3xf32>")
    for element in "i1", "i7", "i64", "i100", "f64":
        matrix = f"tensor<3x3x{element}>"
        yield structured("linalg.matmul", [matrix, matrix], matrix).replace(
            f"show %r : {matrix}",
            "%low = arith.trunci %r : tensor<3x3xi100> to tensor<3x3xi64>  show %low : tensor<3x3xi64>"
            if element == "i100"
            else f"show %r : {matrix}",
        )
    yield structured(
        "linalg.matmul",
        ["memref<2x3xi8>", "memref<3x2xi8>"],
        "memref<2x2xi32>",
        "{cast = #linalg.type_fn<cast_unsigned>}",
    )
    yield structured("linalg.batch_reduce_matmul", ["tensor<2x1x3xf32>", "tensor<2x3x2xf32>"], "tensor<1x2xf32>")
    yield structured("linalg.fill", ["f32"], "memref<f32>")
    yield structured("linalg.div", ["tensor<5xi16>"] * 2, "tensor<5xi16>")
    yield structured("linalg.transpose", ["tensor<2x3x4xi8>"], "tensor<3x4x2xi8>", after="permutation = [1, 2, 0]")
    yield structured("linalg.broadcast", ["memref<3xi8>"], "memref<2x3x2xi8>", after="dimensions = [0, 2]")
    yield structured("linalg.map", ["tensor<3xf32>"] * 2, "tensor<3xf32>", "{ arith.subf }")
    for name, element in ("addf", "f32"), ("mulf", "f64"), ("subi", "i8"), ("minui", "i16"), ("maxnumf", "f32"):
        source, out = f"tensor<3x2x5x{element}>", f"tensor<2x{element}>"
        yield structured("linalg.reduce", [source], out, f"{{ arith.{name} }}", "dimensions = [0, 2]")
    add, product = "%y = arith.addi %z, %a : T", "%p = arith.muli %a, %b : T  %y = arith.addi %p, %z : T"
    yield generic(
        "i,j;j", "rp", ["tensor<3x2xi32>"], "tensor<2xi32>", "%p = arith.muli %z, %z : T  %y = arith.subi %p, %a : T"
    )
    yield generic("i;j;i+j", "pp", ["memref<3xi32>", "memref<2xi32>"], "memref<4xi32>", product)
    yield generic("i;i floordiv 2", "p", ["tensor<5xi32>"], "tensor<3xi32>", add)
    yield generic("i;i,i", "p", ["tensor<3xi32>"], "tensor<3x3xi32>", add)
    yield generic("i;2*i+1,1", "p", ["tensor<2xi32>"], "tensor<4x2xi32>", add)
    yield generic("3-i,i mod 2;i", "p", ["tensor<4x2xi32>"], "tensor<4xi32>", add)
    yield generic("2-i,j+1;i,j", "pp", ["tensor<3x3xbf16>"], "tensor<3x2xf32>", "%y = arith.extf %a : bf16 to T")
    yield generic("i;j;j,k;k", "rrp", ["tensor<2xi32>", "tensor<3xi32>", "tensor<3x2xi32>"], "tensor<2xi32>", product)
    yield generic(
        "i,j;i",
        "pr",
        ["tensor<2x3xi8>"],
        "tensor<2xi64>",
        "%j = linalg.index 1 : index  %n = arith.index_cast %j : index to T  %y = arith.addi %n, %z : T",
    )
    yield generic("i,j;j", "rp", ["memref<2x2xi8>"], "memref<2xi8>", f"vector.print %a : T  {add}")
    square, shifted = "memref<3x3xi32>", "memref<4xi32, strided<[1], offset: 1>>"
    yield f"""%m = memref.cast ${square}$ : {square} to {square}
        linalg.matmul ins(%m, %m : {square}, {square}) outs(%m : {square})
        linalg.transpose ins(%m : {square}) outs(%m : {square}) permutation = [1, 0]
        linalg.add ins(%m, %m : {square}, {square}) outs(%m : {square})  show %m : {square}"""
    yield f"""%m = memref.cast $memref<5xi32>$ : memref<5xi32> to memref<5xi32>
        %a = memref.subview %m[0][4][1] : memref<5xi32> to memref<4xi32>
        %b = memref.subview %m[1][4][1] : memref<5xi32> to {shifted}
        linalg.add ins(%a, %b : memref<4xi32>, {shifted}) outs(%b : {shifted})  show %m : memref<5xi32>"""
    yield """%m = bufferization.clone $memref<2xi8>$ : memref<2xi8> to memref<2xi8>
        %t = bufferization.to_tensor %m restrict : memref<2xi8> to tensor<2xi8>
        %u = bufferization.alloc_tensor() copy(%t) : tensor<2xi8>
        %b = bufferization.to_buffer %u : tensor<2xi8> to memref<2xi8>  show %b : memref<2xi8>
        %kept:2 = bufferization.dealloc (%m, %m : memref<2xi8>, memref<2xi8>) if ($i1=false$, $i1=true$)
            retain (%m, %b : memref<2xi8>, memref<2xi8>)
        show %kept#0 : i1  show %kept#1 : i1  show %m : memref<2xi8>"""


def test_linalg_and_bufferization(check):
    check(list(linalg_cases()))


def vector_cases():
    def case(op, result):
        return f"%r = vector.{op}  show %r : {result}"

    def masked(mask, op, result, passthru=""):
        return case(f"mask ${mask}${passthru} {{ vector.{op} }} : {mask} -> {result}", result)

    for type in "i1", "i5", "ui8", "si8", "index", "f16", "bf16", "f64":
        yield f"show %v : vector<2x3x{type}>".replace("show %v", f"vector.print $vector<2x3x{type}>$")
    yield "vector.print $vector<f32>$ : vector<f32>  vector.print $index=-1$ : index punctuation <comma>"
    yield 'vector.print punctuation <open>  vector.print str "a"  vector.print punctuation <close>'
    kinds = [(kind, "i16") for kind in ("add", "mul", "minui", "minsi", "maxui", "maxsi", "and", "or", "xor")]
    for kind, t in kinds + [(kind, "f32") for kind in ("add", "mul", "minnumf", "maxnumf", "minimumf", "maximumf")]:
        row, pair, matrix = f"vector<5x{t}>", f"vector<2x{t}>", f"vector<2x5x{t}>"
        yield case(f"reduction <{kind}>, ${row}$ : {row} into {t}", t)
        yield masked("vector<5xi1>", f"reduction <{kind}>, ${row}$, ${t}$ : {row} into {t}", t)
        yield masked("vector<2x5xi1>", f"multi_reduction <{kind}>, ${matrix}$, ${row}$ [0] : {matrix} to {row}", row)
        yield case(
            f"outerproduct ${pair}$, ${row}$, ${matrix}$ {{kind = #vector.kind<{kind}>}} : {pair}, {row}", matrix
        )
    yield masked(
        "vector<3xi1>", "outerproduct $vector<3xf32>$, $f32$, $vector<3xf32>$ : vector<3xf32>, f32", "vector<3xf32>"
    )
    yield case("fma $vector<3xf64>$, $vector<3xf64>$, $vector<3xf64>$ : vector<3xf64>", "vector<3xf64>")
    for maps, iterators, lhs, rhs, acc in (
        ("i,k;k,j;j,i", "ppr", "vector<2x3xf32>", "vector<3x4xf32>", "vector<4x2xf32>"),
        ("i,k;j,k;i,j", "ppr", "vector<2x3xi8>", "vector<4x3xi8>", "vector<2x4xi32>"),
        ("i,j;j,i;", "rr", "vector<2x3xi64>", "vector<3x2xi64>", "i64"),
    ):
        yield case(f"contract {{{traits(maps, iterators)}}} ${lhs}$, ${rhs}$, ${acc}$ : {lhs}, {rhs} into {acc}", acc)
    a, b = "vector<2x4xi8>", "vector<4xi8>"
    yield masked(
        "vector<2x4xi1>",
        f"contract {{{traits('i,j;j;i', 'pr')}}} ${a}$, ${b}$, $vector<2xi8>$ : {a}, {b} into vector<2xi8>",
        "vector<2xi8>",
    )
    for name, source, result in (
        ("broadcast", "vector<2x1xi8>", "vector<2x2x3xi8>"),
        ("shape_cast", a, "vector<4x2xi8>"),
        ("bitcast", a, "vector<2x1xi32>"),
        ("bitcast", "vector<2xi8>", "vector<16xi1>"),
        ("bitcast", "vector<1xf32>", "vector<2xi16>"),
    ):
        yield case(f"{name} ${source}$ : {source} to {result}", result)
    yield case(f"transpose ${a}$, [1, 0] : {a} to vector<4x2xi8>", "vector<4x2xi8>")
    yield case(f"shuffle ${a}$, ${a}$ [3, 0, 2] : {a}, {a}", "vector<3x4xi8>")
    yield case(f"interleave ${a}$, ${a}$ : {a} -> vector<2x8xi8>", "vector<2x8xi8>")
    yield f"%r:2 = vector.deinterleave ${b}$ : {b} -> vector<2xi8>  show %r#0 : vector<2xi8>  show %r#1 : vector<2xi8>"
    yield f"%e:4 = vector.to_elements ${b}$ : {b}  " + case("from_elements %e#3, %e#1 : vector<2xi8>", "vector<2xi8>")
    yield case(f"extract ${a}$[1, $index=2$] : i8 from {a}", "i8")
    yield case(f"insert ${b}$, ${a}$[1] : {b} into {a}", a)
    yield case(
        f"extract_strided_slice ${a}$ {{offsets = [1, 1], sizes = [1, 2], strides = [1, 1]}} : {a} to vector<1x2xi8>",
        "vector<1x2xi8>",
    )
    yield case(
        f"insert_strided_slice $vector<2xi8>$, ${a}$ {{offsets = [1, 2], strides = [1]}} : vector<2xi8> into {a}", a
    )
    yield case("step : vector<3xindex>", "vector<3xindex>")
    yield case("create_mask $index=7$, $index=2$ : vector<2x3xi1>", "vector<2x3xi1>")
    yield case("create_mask $index=-1$ : vector<3xi1>", "vector<3xi1>")
    yield case("constant_mask [1, 2] : vector<2x3xi1>", "vector<2x3xi1>")
    m, mask, at, indices = "memref<3x6xi8>", "vector<4xi1>", "[$index=1$, $index=2$]", "$vector<4xi32>=[3, -2, 0, 3]$"
    buffer = f"%m = memref.cast ${m}$ : {m} to {m}  "
    yield buffer + case(f"load %m{at} : {m}, {b}", b)
    yield buffer + f"vector.store ${b}$, %m{at} : {m}, {b}  show %m : {m}"
    for read, write in ("maskedload", "maskedstore"), ("expandload", "compressstore"):
        operands = f"%m{at}, ${mask}=[true, false, true, true]$, ${b}$ : {m}, {mask}, {b}"
        yield buffer + case(f"{read} {operands} into {b}", b) + f"  vector.{write} {operands}  show %m : {m}"
    operands = f"%m{at}[{indices}], ${mask}$, ${b}$ : {m}, vector<4xi32>, {mask}, {b}"
    yield buffer + case(f"gather {operands} into {b}", b) + f"  vector.scatter {operands}  show %m : {m}"
    yield f"""%m = vector.type_cast $memref<4xi8>$ : memref<4xi8> to memref<{b}>
        %v = memref.load %m[] : memref<{b}>  show %v : {b}"""
    for results, lanes in ("i, j", "4x5"), ("j, i", "5x4"), ("0, i", "5"), ("j, 0", "4"):
        v, map = "vector<4x5xi8>", f"{{permutation_map = affine_map<(i, j) -> ({results})>}}"
        yield buffer + case(f"transfer_read %m{at}, $i8$ {map} : {m}, {v}", v)
        yield buffer + case(f"transfer_read %m{at}, $i8$, $vector<{lanes}xi1>$ {map} : {m}, {v}", v)
        if "0" not in results:
            yield buffer + f"vector.transfer_write ${v}$, %m{at}, $vector<{lanes}xi1>$ {map} : {v}, {m}  show %m : {m}"
    yield buffer + f"vector.transfer_write ${a}$, %m{at} : {a}, {m}  show %m : {m}"
    rows = f"memref<3x{b}>"
    yield f"%m = vector.type_cast $memref<3x4xi8>$ : memref<3x4xi8> to {rows}  " + case(
        f"load %m[$index=2$] : {rows}, {b}", b
    )
    yield buffer + masked(mask, f"transfer_read %m{at}, $i8$ : {m}, {b}", b)
    yield buffer + case(f"transfer_read %m{at}, $i8$ : {m}, vector<i8>", "vector<i8>")
    yield case(f"transfer_write ${b}$, $tensor<5xi8>$[$index=3$] : {b}, tensor<5xi8>", "tensor<5xi8>")


def test_vector(check):
    check(list(vector_cases()))


def tosa(name, operands, result, attributes=""):
    """A type is that of a tensor, and a list is a shape."""
    spelled = []
    for operand in operands:
        type, equals, value = str(operand).partition("=")
        spelled.append(
            f"!tosa.shape<{len(operand)}>={operand}" if isinstance(operand, list) else f"tensor<{type}>{equals}{value}"
        )
    values, types = ", ".join(f"${each}$" for each in spelled), ", ".join(each.partition("=")[0] for each in spelled)
    return f"%r = tosa.{name} {values} {{{attributes}}} : ({types}) -> tensor<{result}>  show %r : tensor<{result}>"


def arrays(**lists):
    return ", ".join(f"{name} = array<i64: {str(numbers)[1:-1]}>" for name, numbers in lists.items())


def tosa_cases():
    nans, zero = "2x3xf32=[[1.5, 0x7FC00000, -2.0], [0x7FC00000, 7.0, 7.0]]", "1xf32=0.0"
    for name in "abs ceil floor cos sin erf exp log reciprocal rsqrt sigmoid tanh".split():  # noqa: SIM905
        yield tosa(name, ["6xf32"], "6xf32")
    for name, element in ("abs", "i32"), ("bitwise_not", "i16"), ("logical_not", "i1"):
        yield tosa(name, [f"6x{element}"], f"6x{element}")
    yield tosa("clz", ["4xi32=[0, 1, 4096, -1]"], "4xi32")
    for names, element in (
        ("add sub maximum minimum pow equal greater greater_equal", "f32"),
        ("add sub maximum minimum intdiv bitwise_and bitwise_or bitwise_xor equal greater greater_equal", "i32"),
        ("logical_and logical_or logical_xor", "i1"),
    ):
        for name in names.split():
            result = "i1" if name.startswith(("equal", "greater")) else element
            yield tosa(name, [f"3x1x{element}", f"1x4x{element}"], f"3x4x{result}")
    amounts = "8xi8=[0, 1, 2, 3, 4, 5, 6, 7]"
    for name, attributes in (
        ("logical_left_shift", ""),
        ("logical_right_shift", ""),
        ("arithmetic_right_shift", "round = true"),
        ("arithmetic_right_shift", "round = false"),
    ):
        yield tosa(name, ["8xi8", amounts], "8xi8", attributes)
    yield tosa("mul", ["6xi8", "6xi8", "1xi8=0"], "6xi32")
    yield tosa("mul", ["6xi32", "6xi32", "1xi8=33"], "6xi32")
    yield tosa("mul", ["6xf32", "1xf32", "1xi8=0"], "6xf32")
    yield tosa("negate", ["9xi8", "1xi8=-50", "1xi8=-30"], "9xi8")
    yield tosa("negate", ["3xf32", zero, zero], "3xf32")
    yield tosa("select", ["1x4xi1", "2x4xf32", "2x1xf32"], "2x4xf32")
    yield tosa("clamp", ["9xi8"], "9xi8", "min_val = -20 : i8, max_val = 50 : i8")
    yield tosa("table", ["9xi8", "256xi8"], "9xi8")
    yield tosa("table", ["9xi16", "513xi16"], "9xi32")
    for mode in "nan_mode = PROPAGATE", "nan_mode = IGNORE":
        yield tosa("maximum", [nans, "1x3xf32"], "2x3xf32", mode)
        yield tosa("clamp", [nans], "2x3xf32", f"min_val = -1.0 : f32, max_val = 2.0 : f32, {mode}")
        yield tosa("reduce_min", [nans], "2x1xf32", f"axis = 1 : i32, {mode}")
        yield tosa("argmax", [nans], "2xi32", f"axis = 1 : i32, {mode}")
    yield tosa("argmax", ["5x3xi8"], "3xi32", "axis = 0 : i32")
    for name, element in (
        ("sum", "i32"),
        ("sum", "f32"),
        ("product", "f32"),
        ("max", "i8"),
        ("all", "i1"),
        ("any", "i1"),
    ):
        yield tosa(f"reduce_{name}", [f"3x4x{element}"], f"1x4x{element}", "axis = 0 : i32")
    for source, target in product(("i1", "i8", "i32", "f16", "f32"), repeat=2):
        yield tosa("cast", [f"5x{source}"], f"5x{target}")
    for target in "i8", "i32":
        yield tosa("cast", ["6xf32=[0.5, 1.5, -2.5, 300.0, 3.0e10, -3.0e10]"], f"6x{target}")
    for source, target, scale, rounding, shifts in (
        ("i8", "i8", "i32", "SINGLE", [30, 31, 32]),
        ("i32", "i32", "i32", "DOUBLE", [32, 33, 40]),
        ("i32", "i8", "i32", "DOUBLE", [53, 54, 55]),
        ("i48", "i16", "i16", "SINGLE", [44, 46, 48]),
    ):
        multipliers = [1 << 30, 1234567891, 2000000001] if scale == "i32" else [16384, 23451, 32767]
        points = [f"1x{type}={-9 if type == 'i8' else 0}" for type in (source, target)]
        for unsigned in ("false", "true") if source == "i8" else ("false",):
            flags = f"scale32 = {str(scale == 'i32').lower()}, rounding_mode = {rounding}_ROUND, per_channel = true"
            flags += f", input_unsigned = {unsigned}, output_unsigned = {unsigned}"
            operands = [f"8x3x{source}", f"3x{scale}={multipliers}", f"3xi8={shifts}", *points]
            yield tosa("rescale", operands, f"8x3x{target}", flags)
    for rounding, shift in product(("SINGLE", "DOUBLE"), (31, 32, 35)):
        yield f"""%r = tosa.apply_scale $i32$, $i32=1518500250$, $i8={shift}$ {{rounding_mode = {rounding}_ROUND}}
            : (i32, i32, i8) -> i32  show %r : i32"""
    for t, acc, point in ("i8", "i32", "1xi8=-7"), ("f32", "f32", zero):
        image, steps = f"1x5x4x2x{t}", f"acc_type = {acc}, " + arrays(pad=[1, 0, 1, 1], stride=[2, 1], dilation=[1, 2])
        yield tosa("matmul", [f"2x2x3x{t}", f"2x3x2x{t}", point, point], f"2x2x2x{acc}")
        yield tosa("conv2d", [image, f"3x2x2x2x{t}", f"3x{acc}", point, point], f"1x3x4x3x{acc}", steps)
        yield tosa("depthwise_conv2d", [image, f"2x2x2x3x{t}", f"6x{acc}", point, point], f"1x3x4x6x{acc}", steps)
        steps = f"acc_type = {acc}, " + arrays(pad=[0, 1, 0, 0, 1, 0], stride=[1, 1, 1], dilation=[1, 1, 1])
        yield tosa("conv3d", [f"1x2x2x2x2x{t}", f"1x2x2x2x2x{t}", f"1x{acc}", point, point], f"1x2x1x2x1x{acc}", steps)
        window = arrays(kernel=[3, 3], stride=[2, 1], pad=[1, 1, 2, 0])
        yield tosa("max_pool2d", [image], f"1x3x4x2x{t}", window)
        yield tosa("avg_pool2d", [image, point, point], f"1x3x4x2x{t}", f"acc_type = {acc}, {window}")
        for mode, result in ("NEAREST_NEIGHBOR", t), ("BILINEAR", acc):
            yield tosa("resize", [f"1x3x3x1x{t}", [4, 2, 3, 2], [1, 0], [3, 0]], f"1x6x4x1x{result}", f"mode = {mode}")
    yield tosa("concat", ["2x1xi8", "2x2xi8"], "2x3xi8", "axis = 1 : i32")
    yield tosa("pad", ["2x2xi8", [1, 0, 0, 2], "1xi8"], "3x4xi8")
    yield tosa("reshape", ["2x3xi8", [3, -1]], "3x2xi8")
    yield tosa("reverse", ["2x3xi8"], "2x3xi8", "axis = 1 : i32")
    yield tosa("slice", ["3x3xi8", [1, 0], [2, 2]], "2x2xi8")
    yield tosa("tile", ["2x2xi8", [2, 3]], "4x6xi8")
    yield tosa("transpose", ["2x3x2xi8"], "3x2x2xi8", "perms = array<i32: 1, 2, 0>")
    yield tosa("gather", ["2x3x2xi8", "2x2xi32=[[2, 0], [1, 1]]"], "2x2x2xi8")
    yield tosa("scatter", ["2x3x2xi8", "2x2xi32=[[2, 0], [1, 2]]", "2x2x2xi8"], "2x3x2xi8")
    t, half = "tensor<1x2x4xf32>", "tensor<1x2x3xf32>"
    yield f"%r:2 = tosa.rfft2d ${t}$ : ({t}) -> ({half}, {half})  show %r#0 : {half}  show %r#1 : {half}"
    for inverse in "true", "false":
        yield f"""%r:2 = tosa.fft2d ${t}$, ${t}$ {{inverse = {inverse}}} : ({t}, {t}) -> ({t}, {t})
            show %r#0 : {t}  show %r#1 : {t}"""
    t = "tensor<i32>"
    yield f"""%r = tosa.while_loop (%x = ${t}=1$) : ({t}) -> {t} {{
          %more = tosa.greater ${t}=100$, %x : ({t}, {t}) -> tensor<i1>  tosa.yield %more : tensor<i1>
        }} do {{ ^bb0(%x: {t}):
          %small = tosa.greater ${t}=10$, %x : ({t}, {t}) -> tensor<i1>
          %y = tosa.cond_if %small : tensor<i1> -> {t} {{
            %a = tosa.add %x, %x : ({t}, {t}) -> {t}  tosa.yield %a : {t}
          }} else {{
            %a = tosa.add %x, ${t}=25$ : ({t}, {t}) -> {t}  tosa.yield %a : {t}
          }}
          tosa.yield %y : {t}
        }}  show %r : {t}"""


def test_tosa(check):
    check(list(tosa_cases()), TOSA_PASSES + ",")
