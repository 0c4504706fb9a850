"""`--check-values` catches wrong passes, lets right ones be, and says what it could not check."""

import inspect
import re

import pytest

from mlir_core import Context, Pass, hookimpl
from mlir_core.cli import main
from mlir_runner import ValueChecker, ValuesChanged


def check(text, *changes, **options):
    """The checker and its warnings, after a pass that replaces each odd one of `changes` by the next."""

    def edit(module):
        edited = text
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in edited
            edited = edited.replace(old, new)
        body = module.regions[0].entry
        for op in list(body):
            op.erase()
        for op in module.context.parse(edited).regions[0].ops():
            body.append(op.clone())

    context, checker, warnings = Context(allow_unregistered=True), ValueChecker(**options), []
    with context.diagnostics.handler(lambda diagnostic: warnings.append(diagnostic.message)):
        context.run(edit, context.parse(text), listeners=[checker])
    return checker, warnings


def binary(op, type="f32", rhs="%y", lead=""):
    return (
        f"func.func @f(%x: {type}, %y: {type}) -> {type} {{ {lead} %r = {op} %x, {rhs} : {type} return %r : {type} }}"
    )


ADD_ZERO = binary("arith.addf", rhs="%c", lead="%c = arith.constant 0.0 : f32")
THIRD = binary("arith.divf", rhs="%c", lead="%c = arith.constant 3.0 : f32")
TO_PRODUCT = ("divf", "mulf", "3.0", "0.333333343")
STORES = """func.func @f(%a: memref<?xi32>, %b: memref<?xi32>, %i: index, %x: i32) -> i32 {
  %old = memref.load %b[%i] : memref<?xi32>
  memref.store %x, %a[%i] : memref<?xi32>
  %new = memref.load %b[%i] : memref<?xi32>
  return %new : i32
}"""
GLOBAL = """memref.global "private" @g : memref<i32> = dense<1>
func.func @f(%x: i32) { %g = memref.get_global @g : memref<i32> memref.store %x, %g[] : memref<i32> return }"""
EVENTS = """func.func private @a(i64) func.func private @b(memref<i64>) func.func private @printI64(i64)
func.func @f(%x: i64, %y: i64) -> i64 {
  %m = memref.alloca() : memref<i64>
  memref.store %y, %m[] : memref<i64>
  call @a(%x) : (i64) -> ()
  call @printI64(%x) : (i64) -> ()
  call @b(%m) : (memref<i64>) -> ()
  %r = memref.load %m[] : memref<i64>
  return %r : i64
}"""
TENSORS = """func.func @f(%t: tensor<?xi8>, %i: index, %x: i8) -> tensor<?xi8> {
  %r = tensor.insert %x into %t[%i] : tensor<?xi8>
  return %r : tensor<?xi8>
}"""
BUFFERIZE = ("%r = tensor.insert %x into", "memref.store %x,", "return %r", "return %t", "tensor<", "memref<")
DIM = """func.func @f(%t: tensor<?x?xf32>) -> index {
  %c = arith.constant 0 : index %d = tensor.dim %t, %c : tensor<?x?xf32> return %d : index }"""


@pytest.mark.parametrize(
    ("text", "changes", "message"),
    [
        (binary("arith.subi", "i32"), ("%x, %y :", "%y, %x :"), "result #0 was"),
        (binary("arith.addi", "i200"), ("%x, %y :", "%x, %y overflow<nsw> :"), "is now poison"),
        (binary("arith.maxsi", "vector<2xi8>"), ("maxsi", "maxui"), r"result #0 at \[\d\] was"),
        (binary("arith.maximumf", "bf16"), ("maximumf", "maxnumf"), "was nan"),
        (binary("arith.subf", "f128"), ("subf", "addf"), "result #0"),
        (binary("complex.sub", "complex<f16>"), ("sub", "add"), "result #0"),
        (binary("arith.addi", "i8"), ("addi", "divui"), "result #0|undefined"),
        (ADD_ZERO, ("return %r", "return %x"), "was 0.0, and is now -0.0"),
        (THIRD, TO_PRODUCT, "result #0"),
        (THIRD.replace("%c :", "%c fastmath<fast> :"), ("3.0", "3.1"), "result #0"),
        (DIM, ("constant 0", "constant 1"), "result #0"),
        (STORES, ("store %x", "store %old"), "final content of argument #0"),
        (STORES, ("return %new", "return %old"), "argument #1 is the same as #0"),
        (STORES, ("return", "memref.dealloc %b : memref<?xi32> memref.dealloc %b : memref<?xi32> return"), "twice"),
        (GLOBAL, ("memref.store %x, %g[] : memref<i32>", ""), "final content of @g"),
        (GLOBAL, (GLOBAL[GLOBAL.index("%g =") : -8], ""), "final content of @g"),
        (EVENTS, ("@a(%x)", "@a(%y)"), "argument #0 in a call of @a"),
        (EVENTS, ("call @a(%x) : (i64) -> ()", ""), "where there was a call of @a, there is now the output"),
        (EVENTS, ("@printI64(%x)", "@printI64(%y)"), "it printed"),
        (EVENTS, ("return %r", "return %y"), "result #0"),
        (TENSORS, (*BUFFERIZE, "memref.store %x, %t[%i] : memref<?xi8>", ""), "result #0 at"),
    ],
)
def test_a_wrong_pass_is_caught(text, changes, message):
    with pytest.raises(ValuesChanged, match=message) as caught:
        check(text, *changes)
    assert re.search("the pass 'edit' changes what @f does: .*argument #0 is", str(caught.value), re.DOTALL)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (binary("arith.addf"), ("%x, %y :", "%y, %x :")),
        (binary("arith.addi", "i8", "%y overflow<nsw>"), ("overflow<nsw>", "")),
        (binary("arith.divui", "i8", "%x"), ("%r = arith.divui %x, %x", "%r = arith.constant 1")),
        (binary("arith.addi", "index"), ("index", "i64")),
        (THIRD.replace("%c :", "%c fastmath<arcp> :"), TO_PRODUCT),
        (EVENTS, ("alloca", "alloc")),
        (GLOBAL, ("@g", "@renamed")),
        (TENSORS, BUFFERIZE),
        (
            """func.func @f(%u: tensor<i8>, %t: tensor<i8>, %x: i8) -> (tensor<i8>, tensor<i8>) {
              %r = tensor.insert %x into %t[] : tensor<i8> return %r, %u : tensor<i8>, tensor<i8> }""",
            BUFFERIZE,
        ),
        (
            TENSORS,
            (*BUFFERIZE, "i8) -> memref<?xi8>", "i8, %o: memref<?xi8>)", "return %t : memref<?xi8>",
             "memref.copy %t, %o : memref<?xi8> to memref<?xi8> return"),
        ),
    ],
)  # fmt: skip
def test_a_right_pass_is_let_be(text, changes):
    checker, warnings = check(text, *changes)
    assert checker.compared >= 5
    assert not warnings


def test_only_what_depends_on_fast_math_gets_a_tolerance():
    text = """func.func @f(%x: f32) -> (f32, f32) {
      %c = arith.constant 3.0 : f32
      %a = arith.mulf %x, %x fastmath<fast> : f32
      %b = arith.divf %x, %c : f32
      return %a, %b : f32, f32
    }"""
    with pytest.raises(ValuesChanged, match="result #1"):
        check(text, *TO_PRODUCT)


@pytest.mark.parametrize(
    ("text", "changes", "reason"),
    [
        ('func.func @f() { "toy.op"() : () -> () return }', (), "'toy.op' op has no evaluator"),
        ("func.func @f() { return }", ("return", '"toy.op"() : () -> () return'), "afterwards, 'toy.op' op has no"),
        ("func.func @f(%x: !toy.t) { return }", (), "no value of !toy.t can be made up"),
        ("func.func @f(%x: i32) { return }", ("i32", "f32"), "signature has changed"),
        ("func.func @f() { return }", ("@f", "@g"), "no such function"),
        ("func.func private @f() { return }", (), "it is private"),
        ("func.func @f() { cf.br ^a ^a: cf.br ^a }", (), "limit of 1000 steps"),
        ("func.func @f() { return }", ("return", "cf.br ^a ^a: cf.br ^a"), "afterwards, .* limit of 1000 steps"),
        ("func.func @f() -> i8 { %p = ub.poison : i8 return %p : i8 }", (), "poison for every input"),
        (binary("arith.divf", rhs="%c fastmath<arcp>", lead="%c = arith.constant 0.0 : f32"), (), "free to round"),
        ("func.func @f(%x: tensor<99999x99999xi8>) { return }", (), "elements"),
        (binary("arith.divui", "i8", "%c", "%c = arith.constant 0 : i8"), (), "no input ran to the end.*zero"),
    ],
)
def test_it_says_what_it_could_not_check(text, changes, reason):
    checker, warnings = check(text, *changes, max_steps=1000)
    assert re.search(reason, checker.unchecked["@f"])
    assert warnings[0] == f"the values of @f are not checked in the pass 'edit': {checker.unchecked['@f']}"


def test_it_says_when_nothing_was_checked():
    assert check("module {}")[1] == ["no values were checked: no pass ran on a function that can be run"]


def swap(op):
    for subtraction in op.walk("arith.subi"):
        subtraction.set_operands(subtraction.operands[::-1])


def test_the_first_wrong_pass_of_a_nested_pipeline_is_named():
    class Plugin:
        @hookimpl
        def register_passes(self, register):
            register("swap", swap)

    context = Context(plugins=[Plugin()])
    module = context.parse(f"module @m {{ module @n {{ {binary('arith.subi', 'i8').replace('@f', 'private @f')} }} }}")
    pipeline = "builtin.module(builtin.module(func.func(cse,swap,canonicalize,swap)))"
    with pytest.raises(ValuesChanged, match="'swap' changes what @n::@f does") as caught:
        context.run(pipeline, module, listeners=[ValueChecker()])
    assert caught.value.pass_name == "swap"
    assert len(set(map(int, caught.value.arguments))) == 2


def test_a_private_function_is_checked_through_its_callers():
    text = binary("arith.subi", "i8").replace("@f", "private @g")
    text += """func.func @f(%x: i8) -> i8 {
      %c = arith.constant 3 : i8 %r = call @g(%x, %c) : (i8, i8) -> i8 return %r : i8 }"""
    context, checker = Context(), ValueChecker()
    context.run("sccp,remove-dead-values", context.parse(text), listeners=[checker])
    assert checker.compared and not checker.unchecked
    with pytest.raises(ValuesChanged, match="@f does"):
        context.run(Pass(swap), context.parse(text), listeners=[checker])


@pytest.mark.parametrize(
    "text",
    [
        # The branches may give different shapes, so `arith.select` must take them.
        """func.func @f(%c: i1, %a: tensor<2xf32>, %b: tensor<3xf32>) -> tensor<?xf32> {
          %x = tensor.cast %a : tensor<2xf32> to tensor<?xf32>
          %y = tensor.cast %b : tensor<3xf32> to tensor<?xf32>
          %r = scf.if %c -> tensor<?xf32> { scf.yield %x : tensor<?xf32> } else { scf.yield %y : tensor<?xf32> }
          return %r : tensor<?xf32>
        }""",
        # The inner step does not matter while the outer loop is empty, also once the two are merged.
        """func.func private @g(index, index)
        func.func @f(%n: index, %step: index) {
          %0 = arith.constant 0 : index
          %1 = arith.constant 1 : index
          scf.parallel (%i) = (%1) to (%n) step (%1) {
            scf.parallel (%j) = (%0) to (%1) step (%step) { func.call @g(%i, %j) : (index, index) -> () }
          }
          return
        }""",
        # Simplifying a map assumes that no dividend overflows.
        """func.func @f(%x: index) -> (index, index) {
          %a = affine.apply affine_map<()[s0] -> (s0 * 8)>()[%x]
          %b = affine.apply affine_map<()[s0] -> (s0 floordiv 4)>()[%a]
          %c = affine.apply affine_map<()[s0] -> ((s0 * 6) ceildiv s0)>()[%x]
          return %b, %c : index, index
        }""",
        # An outer bound of 1 promises that the first digit is 0.
        """func.func @f(%x: index) -> (index, index) {
          %r:2 = affine.delinearize_index %x into (1, 4) : index, index
          return %r#0, %r#1 : index, index
        }""",
        """func.func @f(%x: complex<f128>, %i: index) -> (complex<f128>, index) {
          %a = complex.neg %x : complex<f128>
          %b = complex.neg %a : complex<f128>
          %c = builtin.unrealized_conversion_cast %i : index to i64
          %d = builtin.unrealized_conversion_cast %c : i64 to index
          return %b, %d : complex<f128>, index
        }""",
    ],
)
def test_evaluators_leave_undefined_just_what_canonical_forms_assume(text):
    context, checker = Context(), ValueChecker()
    context.run("canonicalize", context.parse(text), listeners=[checker])
    assert checker.compared and not checker.unchecked


def test_a_reduction_may_change_its_order_but_not_its_terms():
    text = """func.func @f(%x: vector<3xf32>) -> f32 {
      %c = arith.constant dense<[0.1, 1.0e3, 0.7]> : vector<3xf32>
      %y = arith.mulf %x, %c : vector<3xf32>
      %z = vector.shuffle %y, %y [0, 1, 2] : vector<3xf32>, vector<3xf32>
      %r = vector.reduction <add>, %z : vector<3xf32> into f32
      return %r : f32
    }"""
    assert check(text, "[0, 1, 2]", "[2, 0, 1]")[0].compared
    with pytest.raises(ValuesChanged):
        check(text, "[0, 1, 2]", "[0, 1, 1]")


@pytest.mark.parametrize(
    "type",
    [
        "tuple<i32, tensor<2xf32>>",
        "tensor<*xf8E4M3FN>",
        "memref<?x2xvector<2xf16>, strided<[?, 1], offset: ?>>",
        "memref<2xcomplex<i32>>",
        "tensor<100xcomplex<bf16>>",
        "vector<4xi1>",
        "tensor<2xui4>",
        "f80",
        "f8E8M0FNU",
    ],
)
def test_values_of_every_kind_of_type_are_compared(type):
    text = f"func.func @f(%a: {type}, %b: {type}) -> {type} {{ return %a : {type} }}"
    assert check(text, "return", "cf.br ^next ^next: return")[0].compared >= 20
    with pytest.raises(ValuesChanged, match="result #0"):
        check(text, "return %a", "return %b")


def test_the_flag_fails_the_command_and_keeps_its_output_file(tmp_path, capsys):
    source, output, plugin = tmp_path / "in.mlir", tmp_path / "out.mlir", tmp_path / "wrong.py"
    source.write_text(binary("arith.subi", "i8"))
    plugin.write_text(
        f"from mlir_core import hookimpl\n{inspect.getsource(swap)}"
        "@hookimpl\ndef register_passes(register): register('swap', swap)"
    )
    command = ["opt", str(source), "-o", str(output), "--load-plugin", str(plugin), "--check-values", "--cse"]
    assert main(command) == 0
    written = output.read_text()
    assert main([*command, "--swap"]) == 1
    assert "error: the pass 'swap' changes what @f does" in capsys.readouterr().err
    assert output.read_text() == written


@pytest.mark.parametrize("name", ["stablehlo.tanh", "stablehlo.logistic", "stablehlo.rsqrt", "chlo.erf"])
def test_stablehlo_functions_round_as_their_lowerings_do(name):
    type = "tensor<200xf32>"
    text = f'func.func @f(%x: {type}) -> {type} {{ %r = "{name}"(%x) : ({type}) -> {type} return %r : {type} }}'
    context, checker = Context(), ValueChecker(inputs=3)
    context.run("stablehlo-legalize-to-linalg", context.parse(text), listeners=[checker])
    assert checker.compared == 3
