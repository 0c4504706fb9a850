// RUN: mlir-core opt %s --sccp --retain-names --allow-unregistered-dialect | filecheck %s

// Only an optimistic analysis sees that %x stays 1.
// CHECK-LABEL: @loop
// CHECK: %[[ONE:.*]] = arith.constant 1 : i32
// CHECK: return %[[ONE]], %count
func.func @loop(%again: i1) -> (i32, i32) {
  %one = arith.constant 1 : i32
  cf.br ^head(%one, %one : i32, i32)
^head(%x: i32, %count: i32):
  %next = arith.addi %count, %x : i32
  %same = arith.cmpi eq, %x, %one : i32
  cf.cond_br %same, ^latch, ^head(%next, %next : i32, i32)
^latch:
  cf.cond_br %again, ^head(%x, %next : i32, i32), ^exit
^exit:
  return %x, %count : i32, i32
}

// CHECK-LABEL: @switch
// CHECK: return %flag
func.func @switch(%other: i8) -> i8 {
  %flag = arith.constant -1 : i8
  cf.switch %flag : i8, [default: ^exit(%other : i8), 1: ^exit(%other : i8), -1: ^exit(%flag : i8)]
^exit(%x: i8):
  return %x : i8
}

// CHECK-LABEL: @regions
// CHECK: return %zero, %grows, %zero
func.func @regions(%n: index) -> (index, index, index) {
  %zero = arith.constant 0 : index
  %true = arith.constant true
  %stays, %grows = scf.for %i = %zero to %n step %n iter_args(%a = %zero, %b = %zero) -> (index, index) {
    %0 = arith.addi %a, %a : index
    %1 = arith.addi %b, %i : index
    scf.yield %0, %1 : index, index
  }
  %chosen = scf.if %true -> index {
    scf.yield %stays : index
  } else {
    scf.yield %n : index
  }
  return %stays, %grows, %chosen : index, index, index
}

func.func private @closed(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func private @escapes(%x: i32) -> i32 {
  return %x : i32
}
func.func @open(%x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: @calls
// CHECK: %[[SIX:.*]] = arith.constant 6 : i32
// CHECK: return %[[SIX]], %b, %c
func.func @calls() -> (i32, i32, i32) {
  %three = arith.constant 3 : i32
  %a = call @closed(%three) : (i32) -> i32
  %b = call @escapes(%three) : (i32) -> i32
  %c = call @open(%three) : (i32) -> i32
  "demo.keep"() {function = @escapes} : () -> ()
  return %a, %b, %c : i32, i32, i32
}

// A function that a foreign attribute names may have other callers.
// CHECK-LABEL: func.func private @hook
// CHECK-NEXT: arith.addi
func.func private @hook(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func @registers() -> i32 attributes {demo.hook = #demo.hook<@hook>} {
  %one = arith.constant 1 : i32
  %0 = call @hook(%one) : (i32) -> i32
  return %0 : i32
}
