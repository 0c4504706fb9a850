// RUN: mlir-core opt %s --allow-unregistered-dialect --canonicalize | filecheck %s

// CHECK-LABEL: @forwarding_blocks
// CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @forwarding_blocks(%c: i1, %x: i32, %y: i32) -> i32 {
  %true = arith.constant true
  cf.assert %true, "holds"
  cf.cond_br %c, ^forward(%x : i32), ^end(%y : i32)
^forward(%v: i32):
  cf.br ^end(%v : i32)
^end(%r: i32):
  return %r : i32
}

// CHECK-LABEL: @empty_cycle
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: }
func.func @empty_cycle(%c: i1) {
  cf.cond_br %c, ^ping, ^pong
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
}

// CHECK-LABEL: @repeated_condition
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   "t.use"(%true) : (i1) -> ()
// CHECK-NEXT:   cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @repeated_condition(%c: i1) {
  cf.cond_br %c, ^again, ^end
^again:
  "t.use"(%c) : (i1) -> ()
  cf.cond_br %c, ^end, ^never
^never:
  "t.never"() : () -> ()
  return
^end:
  return
}

// CHECK-LABEL: @unreachable_target
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @unreachable_target(%c: i1) {
  cf.cond_br %c, ^never, ^end
^never:
  ub.unreachable
^end:
  return
}

// CHECK-LABEL: @constant_flag
// CHECK-NEXT:   "t.b"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @constant_flag() {
  %flag = arith.constant -1 : i8
  cf.switch %flag : i8, [default: ^a, -1: ^b]
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
}

// CHECK-LABEL: @repeated_switch
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     1: ^bb2
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   "t.again"() : () -> ()
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb2,
// CHECK-NEXT:     2: ^bb3
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   "t.a"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   "t.b"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @repeated_switch(%flag: i32) {
  cf.switch %flag : i32, [default: ^again, 1: ^a, 7: ^again]
^again:
  "t.again"() : () -> ()
  cf.switch %flag : i32, [default: ^a, 1: ^b, 2: ^b]
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
}
