"""Modules, functions and branches, held against mlir-opt."""

from mlir_builtin import FunctionType, ModuleOp, i32
from mlir_core import Block, Context
from mlir_core.testing import assert_round_trips
from mlir_dialects import cf, func

PROGRAM = """
module @outer attributes {demo.note} {
  func.func private @declared(i32 {demo.in}, f32) -> (i32 {demo.out}) attributes {no_inline}
  func.func nested @"higher order"() -> (() -> ())
  module {}
  func.func @calls(%x: i32 {demo.in = 1}, %y: f32) -> (i32, i32) {
    %f = constant @declared : (i32, f32) -> i32
    %a = call @declared(%x, %y) {no_inline} : (i32, f32) -> i32
    %b = call_indirect %f(%a, %y) : (i32, f32) -> i32
    %c:2 = builtin.unrealized_conversion_cast %b : i32 to i8, i8
    %d = builtin.unrealized_conversion_cast to i8
    return %a, %b : i32, i32
  }
  func.func @branches(%c: i1, %x: i8) {
    cf.assert %c, "must hold"
    cf.cond_br %c weights([3, 1]), ^one(%x : i8), ^none
  ^one(%y: i8):
    cf.switch %y : i8, [default: ^one(%x : i8), -1: ^none, 4: ^one(%y : i8)] {demo.note}
  ^none:
    cf.switch %x : i8, [default: ^last]
  ^last:
    cf.br ^one(%x : i8)
  }
}
"""


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(PROGRAM)


def test_the_program_round_trips():
    assert_round_trips(PROGRAM)


def test_a_module_is_built_from_python():
    entry = Block([i32])
    entry.append(func.ReturnOp(entry.arguments))
    module = ModuleOp([func.FuncOp("same", FunctionType([i32], [i32]), entry)], sym_name="m")
    module.verify()
    assert module.is_equivalent(Context().parse("module @m { func.func @same(%x: i32) -> i32 { return %x : i32 } }"))


def test_setting_the_operands_of_one_successor_leaves_the_others():
    switch = next(Context().parse(PROGRAM).walk(cf.SwitchOp))
    x, y = switch.default_arguments[0], switch.flag
    switch.set_successor_operands(1, [y, x])
    assert [switch.successor_operands(index) for index in range(3)] == [(x,), (y, x), (y,)]
