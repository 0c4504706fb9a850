"""The structural rules, on text that LLVM can judge too. A line that ends in `// !` has an error."""

import re
import subprocess

import pytest

from mlir_builtin import i32
from mlir_core import Block, Context, MLIRError, Region

CASES = {
    "a graph region at the top": (None, '"d.a"(%x) : (i32) -> ()\n%x = "d.b"(%x) : (i32) -> i32'),
    "an unregistered graph region": (
        None,
        'func.func @f() {\n"d.r"() ({\n%x = "d.b"(%x) : (i32) -> i32\n}) : () -> ()\n"d.end"() : () -> ()\n}',
    ),
    "anything goes in dead code": (
        None,
        'func.func @f() {\nreturn\n^dead:\n%x = "d.b"(%x) : (i32) -> i32\nreturn\n}',
    ),
    "compatible shapes": (
        None,
        "func.func @f(%a: tensor<?xi32>, %b: tensor<4xi32>) {\n"
        '"arith.addi"(%a, %b) : (tensor<?xi32>, tensor<4xi32>) -> tensor<?xi32>\nreturn\n}',
    ),
    "a result that is only compatible": (
        "to match 'lhs'",
        "func.func @f(%a: tensor<?xi32>, %b: tensor<4xi32>) {\n"
        '"arith.addi"(%a, %b) : (tensor<?xi32>, tensor<4xi32>) -> tensor<4xi32> // !\nreturn\n}',
    ),
    "incompatible shapes": (
        "tensor<4xi32>",
        "func.func @f(%a: tensor<3xi32>, %b: tensor<4xi32>) {\n"
        '"arith.addi"(%a, %b) : (tensor<3xi32>, tensor<4xi32>) -> tensor<3xi32> // !\nreturn\n}',
    ),
    "use before definition": (
        "does not dominate",
        'func.func @f() {\n"d.a"(%x) : (i32) -> () // !\n%x = "d.b"() : () -> i32\nreturn\n}',
    ),
    "a result inside its own op": (
        "does not dominate",
        'func.func @f() {\n%x = "d.r"() ({\n"d.a"(%x) : (i32) -> () // !\n}) : () -> i32\nreturn\n}',
    ),
    "one arm of a diamond": (
        "does not dominate",
        'func.func @f(%c: i1) {\ncf.cond_br %c, ^a, ^b\n^a:\n%x = "d.b"() : () -> i32\ncf.br ^b\n'
        '^b:\n"d.a"(%x) : (i32) -> () // !\n}',
    ),
    "structure before dominance": (
        "needs a terminator",
        'func.func @f() {\n"d.a"(%x) : (i32) -> ()\n%x = arith.constant 1 : i32 // !\n}',
    ),
    "isolation": (
        "isolated from above",
        '%x = "d.b"() : () -> i32\n"builtin.module"() ({\n"d.r"() ({\n"d.a"(%x) : (i32) -> () // !\n'
        "}) : () -> ()\n}) : () -> ()",
    ),
    "an empty block": ("empty block", "func.func @f() { // !\nreturn\n^empty:\n}"),
    "an early terminator": ("must come last", "func.func @f() {\nreturn // !\nreturn\n}"),
    "an early branch outranks other faults": (
        "has successors",
        'func.func @f() {\n"arith.addi"() : () -> ()\n"d.br"()[^b] : () -> () // !\nreturn\n^b:\nreturn\n}',
    ),
    "a branch to the entry": ("entry block", '"d.r"() ({ // !\n^a:\n"d.br"()[^a] : () -> ()\n}) : () -> ()'),
    "too few successor operands": ("passes 0 values", "func.func @f() {\ncf.br ^b // !\n^b(%x: i32):\nreturn\n}"),
    "a successor operand's type": (
        "passes i1 to argument #0",
        "func.func @f(%c: i1) {\ncf.br ^b(%c : i1) // !\n^b(%x: i32):\nreturn\n}",
    ),
    "each isolated op adds an error": (
        "needs a terminator",
        "func.func @f() {\narith.constant 1 : i32 // !\n}\n"
        "module {\nfunc.func @g() {\narith.constant 1 : i32 // !\n}\n}",
    ),
    "isolated ops wait for the others": (
        "needs 1 result",
        'func.func @f() {\narith.constant 1 : i32\n}\n"arith.addi"() : () -> () // !',
    ),
    "a symbol defined twice": ("again", 'func.func private @f()\n"d.s"() {sym_name = "f"} : () -> () // !'),
    "a public declaration": ("cannot be public", "func.func @f() // !"),
    "an unknown visibility": ("visibility", 'module @m attributes {sym_visibility = "secret"} { // !\n}'),
    "a symbol outside a table": ("symbol table", "func.func @f() {\nfunc.func private @g() // !\nreturn\n}"),
    "symbol uses go from the last function": (
        "missing",
        "func.func @f() {\ncall @missing() : () -> ()\nreturn\n}\n"
        "func.func @g() {\ncall @missing() : () -> () // !\nreturn\n}",
    ),
}


def marked_lines(text):
    return [number for number, line in enumerate(text.splitlines(), 1) if line.endswith("// !")]


@pytest.mark.parametrize(("message", "text"), CASES.values(), ids=CASES)
def test_verdict(context, message, text):
    module = context.parse(text, verify=False)
    if message is None:
        module.verify()
        return
    with pytest.raises(MLIRError) as caught:
        module.verify()
    assert [diagnostic.position[1] for diagnostic in caught.value.diagnostics] == marked_lines(text)
    assert all(message in diagnostic.message for diagnostic in caught.value.diagnostics)


@pytest.mark.parametrize("text", [text for _, text in CASES.values()], ids=CASES)
def test_llvm_gives_the_same_verdict(tool, text):
    command = [tool("mlir-opt-22"), "--allow-unregistered-dialect", "--mlir-disable-threading"]
    errors = subprocess.run(command, input=text, capture_output=True, text=True, timeout=60).stderr
    assert sorted({int(line) for line in re.findall(r"<stdin>:(\d+):\d+: error", errors)}) == marked_lines(text)


def test_an_error_shows_its_op_and_reaches_the_handlers_once(context):
    seen = []
    with context.diagnostics.handler(seen.append), pytest.raises(MLIRError) as caught:
        context.parse(CASES["use before definition"][1])
    assert seen == caught.value.diagnostics
    current, definition = seen[0].notes
    assert current.message == 'see current operation: "d.a"(%0) : (i32) -> ()'
    assert definition.position[1] == 3


def test_a_nested_op_may_use_values_from_around_it(looping):
    ops = {op.name: op for op in looping.walk()}
    ops["demo.test"].verify()
    ops["func.call"].set_operand(0, Block([i32]).arguments[0])
    with pytest.raises(MLIRError, match="does not dominate"):
        ops["demo.test"].verify()


def test_a_branch_cannot_leave_its_region(looping):
    branch = next(op for op in looping.walk() if op.name == "cf.br")
    Region([Block(), stranger := Block()])
    branch.set_successor(0, stranger)
    with pytest.raises(MLIRError, match="block of another region"):
        looping.verify()


def test_an_unregistered_op_needs_permission(make):
    module = Context().parse("module {}")
    module.regions[0].entry.append(make((), ()))
    with pytest.raises(MLIRError, match="unknown dialect 'demo'"):
        module.verify()


def test_endless_nesting_is_an_error_and_no_crash(make):
    op = make((), ())
    for _ in range(20_000):
        (block := Block()).append(op)
        op = make((), (), regions=[Region([block])])
    with pytest.raises(MLIRError, match="nested too deeply"):
        op.verify()
