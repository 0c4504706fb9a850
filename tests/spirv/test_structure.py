"""What the verifiers of modules, functions, constants and control flow refuse."""

import pytest

from mlir_core import Context, MLIRError

PHYSICAL = "!spirv.ptr<f32, PhysicalStorageBuffer>"
TENSOR = "!spirv.arm.tensor<4xi8>"
WIDTH = "spirv.SpecConstant @width = 4 : i32\n"
MAIN = 'spirv.func @main() "None" { spirv.Return }\n'
MERGE = "^merge: spirv.mlir.merge"


def function(body="spirv.Return", arguments="%n: i32, %flag: i1"):
    return f'spirv.func @f({arguments}) "None" {{ {body} }}'


def returning(body):
    return function(f"{body} spirv.Return")


def module(body):
    return f"spirv.module Logical GLSL450 {{ {body} }}"


def decorated(type, decoration, name="spirv.decoration"):
    return function(arguments=f"%p: {type} {{{name} = #spirv.decoration<{decoration}>}}")


REFUSED = [
    (module('%0 = "arith.constant"() <{value = 1}> : () -> i64'), "holds only SPIR-V ops"),
    (module(returning("%0 = arith.constant 1 : i32")), "holds only SPIR-V ops"),
    (module('spirv.func @f() "None"'), "of the type Import"),
    (module('spirv.EntryPoint "Vertex" @main'), "no such function"),
    (module(MAIN + 'spirv.EntryPoint "Vertex" @main, @main'), "no such global variable"),
    (module(MAIN + 'spirv.EntryPoint "Vertex" @main\n' * 2), "repeats an entry point"),
    (returning('spirv.ExecutionMode @f "LocalSize"'), "directly inside a module"),
    ("spirv.func @f() None", "in quotes"),
    ('spirv.func @f() -> (i1, i1) "None"', "at most one result"),
    (function("spirv.ReturnValue %n : i32"), "must return ()"),
    (module("spirv.Return"), "inside a function"),
    (returning("spirv.FunctionCall @g() : () -> ()"), "no such 'spirv.func'"),
    (returning("spirv.FunctionCall @f() : () -> ()"), "its type is (i32, i1) -> ()"),
    (function(arguments=f"%p: {PHYSICAL}"), "Aliased or Restrict"),
    (decorated(PHYSICAL, "Aliased", name="other.decoration"), "Aliased or Restrict"),
    (decorated(f"!spirv.ptr<!spirv.array<2 x {PHYSICAL}>, Function>", "AliasedPointer"), "Aliased or Restrict"),
    (decorated(f"!spirv.ptr<{PHYSICAL}, Function>", "Aliased"), "AliasedPointer or RestrictPointer"),
    ("spirv.GlobalVariable @v : !spirv.ptr<f32, Function>", "storage class Function"),
    ("spirv.GlobalVariable @v initializer(@v) : !spirv.ptr<f32, Private>", "no such 'spirv.SpecConstant'"),
    ("spirv.GlobalVariable @v bind(0, 1) {binding = 2 : i32} : !spirv.ptr<f32, Uniform>", "given twice"),
    (returning(f"%0 = spirv.mlir.addressof @f : {PHYSICAL}"), "no such 'spirv.GlobalVariable'"),
    ("%0 = spirv.Constant [1, 2] : vector<2xi64>", "only a !spirv.array"),
    ("%0 = spirv.Constant dense<1> : tensor<3xi8> : !spirv.array<2 x i8>", "cannot make"),
    ("%0 = spirv.EXT.ConstantCompositeReplicate [1 : i8] : vector<2xi32>", "cannot fill"),
    ("spirv.SpecConstant @s spec_id(-1) = true", "negative"),
    ("spirv.SpecConstant @s = 1 : i4", "must default to"),
    (WIDTH + "spirv.SpecConstantComposite @c (@width) : vector<2xi32>", "needs 2 constituents"),
    (WIDTH + "spirv.EXT.SpecConstantCompositeReplicate @c (@width) : vector<2xf32>", "needs f32"),
    (WIDTH + "%0 = spirv.mlir.referenceof @width : f32", "has type i32"),
    (returning('%0 = spirv.SpecConstantOperation wraps "spirv.Not"(%n) : (i32) -> i32'), "only with constants"),
    (returning('%0 = spirv.SpecConstantOperation wraps "spirv.BitCount"(%n) : (i32) -> i32'), "cannot compute"),
    (returning('%0 = spirv.SpecConstantOperation wraps "spirv.Kill"() : () -> ()'), "needs a result"),
    (function("spirv.Unreachable"), "entry block"),
    (function("spirv.BranchConditional %flag [0, 0], ^a, ^a ^a: spirv.Return"), "not both zero"),
    (returning("spirv.mlir.selection { spirv.Return }"), "just a 'spirv.mlir.merge'"),
    (returning("spirv.mlir.selection { spirv.mlir.merge }"), "needs a header"),
    (returning(f"spirv.mlir.selection {{ spirv.mlir.merge {MERGE} }}"), "only in its last block"),
    (returning(f"spirv.mlir.loop {{ spirv.Branch ^merge {MERGE} }}"), "a continue block"),
    (returning(f"spirv.mlir.loop {{ spirv.Return ^h: spirv.Return ^c: spirv.Branch ^h {MERGE} }}"), "must start"),
    (returning(f"spirv.mlir.loop {{ spirv.Branch ^h ^h: spirv.Return ^c: spirv.Return {MERGE} }}"), "branch back"),
    ("spirv.ARM.Graph @g()", "at least one result"),
    (f"spirv.ARM.Graph @g(i8) -> {TENSOR}", "argument #0 must be"),
    (function(f"spirv.ARM.GraphOutputs %t : {TENSOR}", f"%t: {TENSOR}"), "inside a 'spirv.ARM.Graph'"),
]


@pytest.mark.parametrize(("text", "reason"), REFUSED)
def test_refuses(text, reason):
    with pytest.raises(MLIRError) as refusal:
        Context().parse(text)
    assert reason in refusal.value.diagnostics[0].message


def test_an_argument_attribute_needs_a_dialect_prefix():
    with pytest.raises(MLIRError) as refusal:
        Context().parse(decorated("i32", "Aliased", name="random_attr"))
    [error] = refusal.value.diagnostics
    assert error.message == "'spirv.func' op arguments may only have dialect attributes"
    assert error.notes[0].message.startswith("see current operation:")
    assert '"spirv.func"() <{arg_attrs = [{random_attr' in error.notes[0].message
