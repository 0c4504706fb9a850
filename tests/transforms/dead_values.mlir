// RUN: mlir-core opt %s --remove-dead-values --retain-names --allow-unregistered-dialect | filecheck %s

// CHECK-LABEL: func.func private @hidden(%b: i32 {demo.kept}) -> i32
// CHECK-NEXT: return %b
func.func private @hidden(%a: i32 {demo.gone}, %b: i32 {demo.kept}) -> (i32, i32) {
  %square = arith.muli %a, %a : i32
  return %square, %b : i32, i32
}

// CHECK-LABEL: func.func @calls(%x: i32, %y: i32) -> i32
// CHECK-NEXT: call @hidden(%y) : (i32) -> i32
// CHECK-NEXT: %sum = arith.addi
// CHECK-NEXT: call @calls(%sum, %y)
// CHECK-NEXT: call @escapes(%y) : (i32) -> i32
func.func @calls(%x: i32, %y: i32) -> i32 {
  %dead = arith.subi %y, %y : i32
  %r:2 = call @hidden(%dead, %y) : (i32, i32) -> (i32, i32)
  %sum = arith.addi %y, %y : i32
  %again = call @calls(%sum, %y) : (i32, i32) -> i32
  %unused = call @escapes(%y) : (i32) -> i32
  "demo.use"() {function = @escapes} : () -> ()
  return %r#1 : i32
}

// CHECK-LABEL: func.func private @escapes(%a: i32) -> i32
func.func private @escapes(%a: i32) -> i32 {
  return %a : i32
}

// A value that only feeds itself is dead. One whose result alone is unused is not.
// CHECK-LABEL: @loop
// CHECK-NEXT: scf.for %i = %n to %n step %n iter_args(%seen = %n) -> (index)
// CHECK-NEXT: "demo.use"(%seen)
// CHECK-NEXT: scf.yield %i : index
func.func @loop(%n: index) {
  %r:2 = scf.for %i = %n to %n step %n iter_args(%count = %n, %seen = %n) -> (index, index) {
    %next = arith.addi %count, %i : index
    "demo.use"(%seen) : (index) -> ()
    scf.yield %next, %i : index, index
  }
  return
}

// CHECK-LABEL: @branches
// CHECK-NEXT: cf.switch %x : i32, [
// CHECK-NEXT: default: ^loop(%c : i1),
// CHECK-NEXT: 1: ^exit
// CHECK: ^loop(%again: i1):
// CHECK-NEXT: cf.cond_br %again, ^loop(%c : i1), ^exit
func.func @branches(%x: i32, %c: i1) {
  cf.switch %x : i32, [default: ^loop(%x, %c : i32, i1), 1: ^exit(%c : i1)]
^loop(%count: i32, %again: i1):
  %next = arith.addi %count, %x : i32
  cf.cond_br %again, ^loop(%next, %c : i32, i1), ^exit(%again : i1)
^exit(%unused: i1):
  return
}

// An unregistered branch does not say what it passes.
// CHECK-LABEL: @unknown_branch
// CHECK: cf.br ^exit(%sum : i32)
func.func @unknown_branch(%x: i32) {
  "demo.branch"(%x)[^other, ^exit] : (i32) -> ()
^other:
  %sum = arith.addi %x, %x : i32
  cf.br ^exit(%sum : i32)
^exit(%unused: i32):
  return
}

// This return needs its operand, so the result stays.
// CHECK-LABEL: spirv.func @needs_result(%a: i32) -> i32
spirv.module Logical GLSL450 {
  spirv.func @needs_result(%a: i32) -> i32 "None" attributes {sym_visibility = "private"} {
    spirv.ReturnValue %a : i32
  }
}
