// RUN: mlir-core opt %s --allow-unregistered-dialect --canonicalize | filecheck %s

// CHECK-LABEL: @adjacent_ifs
// CHECK-NEXT:   %0:2 = scf.if %arg0 -> (i32, i32) {
// CHECK-NEXT:     %1 = "t.a"() : () -> i32
// CHECK-NEXT:     scf.yield %1, %1 : i32, i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     %1 = "t.b"() : () -> i32
// CHECK-NEXT:     %2 = "t.c"(%1) : (i32) -> i32
// CHECK-NEXT:     scf.yield %1, %2 : i32, i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#0, %0#1 : i32, i32
// CHECK-NEXT: }
func.func @adjacent_ifs(%c: i1) -> (i32, i32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %a = scf.if %c -> i32 { %x = "t.a"() : () -> i32  scf.yield %x : i32 } else { %x = "t.b"() : () -> i32  scf.yield %x : i32 }
  %b = scf.if %not -> i32 { %x = "t.c"(%a) : (i32) -> i32  scf.yield %x : i32 } else { scf.yield %a : i32 }
  return %a, %b : i32, i32
}

// CHECK-LABEL: @nested_ifs
// CHECK-NEXT:   %0 = arith.andi %arg0, %arg1 : i1
// CHECK-NEXT:   scf.if %0 {
// CHECK-NEXT:     "t.use"(%arg1) : (i1) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @nested_ifs(%c: i1, %d: i1) {
  scf.if %c {
    scf.if %d { "t.use"(%d) : (i1) -> () } else { }
  }
  return
}

// CHECK-LABEL: @constant_choices
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: }
func.func @constant_choices(%x: i32, %y: i32) -> i32 {
  %two = arith.constant 2 : index
  %false = arith.constant false
  scf.if %false { "t.never"() : () -> () }
  %r = scf.index_switch %two -> i32
  case 2 { scf.yield %x : i32 }
  default { scf.yield %y : i32 }
  return %r : i32
}

// CHECK-LABEL: @region_of_many_blocks
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   %0 = "t.a"() : () -> i32
// CHECK-NEXT:   cf.br ^bb2(%0 : i32)
// CHECK-NEXT: ^bb2(%1: i32):
// CHECK-NEXT:   return %1 : i32
// CHECK-NEXT: }
func.func @region_of_many_blocks(%c: i1, %x: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^left, ^right
  ^left:
    %y = "t.a"() : () -> i32
    scf.yield %y : i32
  ^right:
    scf.yield %x : i32
  }
  return %r : i32
}

// CHECK-LABEL: @carried_values
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0 = scf.for %arg3 = %c0 to %arg0 step %arg1 iter_args(%arg4 = %arg2) -> (i32) {
// CHECK-NEXT:     %1:2 = "t.step"(%arg4, %arg4, %arg2) : (i32, i32, i32) -> (i32, i32)
// CHECK-NEXT:     scf.yield %1#0 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0, %0, %arg2 : i32, i32, i32
// CHECK-NEXT: }
func.func @carried_values(%n: index, %step: index, %x: i32) -> (i32, i32, i32) {
  %zero = arith.constant 0 : index
  %r:4 = scf.for %i = %zero to %n step %step iter_args(%a = %x, %twin = %x, %same = %x, %dead = %x) -> (i32, i32, i32, i32) {
    %next:2 = "t.step"(%a, %twin, %same) : (i32, i32, i32) -> (i32, i32)
    scf.yield %next#0, %next#0, %same, %next#1 : i32, i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}

// CHECK-LABEL: @bounds_by_signedness
// CHECK-NEXT:   %c100_i8 = arith.constant 100 : i8
// CHECK-NEXT:   "t.once"(%c100_i8) : (i8) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @bounds_by_signedness() {
  %low = arith.constant 100 : i8
  %high = arith.constant -106 : i8
  %step = arith.constant 60 : i8
  scf.for %i = %low to %high step %step : i8 { "t.never"(%i) : (i8) -> () }
  scf.for unsigned %i = %low to %high step %step : i8 { "t.once"(%i) : (i8) -> () }
  return
}

// CHECK-LABEL: @known_in_while_body
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   scf.while (%arg2 = %arg0) : (i32) -> () {
// CHECK-NEXT:     %0 = arith.cmpi slt, %arg2, %arg1 : i32
// CHECK-NEXT:     scf.condition(%0)
// CHECK-NEXT:   } do {
// CHECK-NEXT:     %0 = "t.step"(%true, %false) : (i1, i1) -> i32
// CHECK-NEXT:     scf.yield %0 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @known_in_while_body(%x: i32, %n: i32) {
  %r:2 = scf.while (%a = %x) : (i32) -> (i32, i1) {
    %go = arith.cmpi slt, %a, %n : i32
    scf.condition(%go) %a, %go : i32, i1
  } do {
  ^body(%b: i32, %went: i1):
    %done = arith.cmpi sge, %b, %n : i32
    %next = "t.step"(%went, %done) : (i1, i1) -> i32
    scf.yield %next : i32
  }
  return
}

// CHECK-LABEL: @swapped_while_arguments
// CHECK-NEXT:   %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, f32) -> (i32, f32) {
// CHECK-NEXT:     %1 = "t.test"() : () -> i1
// CHECK-NEXT:     scf.condition(%1) %arg2, %arg3 : i32, f32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg2: i32, %arg3: f32):
// CHECK-NEXT:     %1:2 = "t.step"(%arg3, %arg2) : (f32, i32) -> (i32, f32)
// CHECK-NEXT:     scf.yield %1#0, %1#1 : i32, f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#1, %0#0 : f32, i32
// CHECK-NEXT: }
func.func @swapped_while_arguments(%x: i32, %y: f32) -> (f32, i32) {
  %r:2 = scf.while (%a = %x, %b = %y) : (i32, f32) -> (f32, i32) {
    %go = "t.test"() : () -> i1
    scf.condition(%go) %b, %a : f32, i32
  } do {
  ^body(%p: f32, %q: i32):
    %next:2 = "t.step"(%p, %q) : (f32, i32) -> (i32, f32)
    scf.yield %next#0, %next#1 : i32, f32
  }
  return %r#0, %r#1 : f32, i32
}

// CHECK-LABEL: @guarded_work_in_while
// CHECK-NEXT:   %0 = scf.while : () -> i32 {
// CHECK-NEXT:     %1:2 = "t.test"() : () -> (i1, i32)
// CHECK-NEXT:     scf.condition(%1#0) %1#1 : i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg1: i32):
// CHECK-NEXT:     %1 = "t.a"(%arg1) : (i32) -> i32
// CHECK-NEXT:     "t.use"(%1) : (i32) -> ()
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: }
func.func @guarded_work_in_while(%x: i32) -> i32 {
  %r = scf.while : () -> i32 {
    %go, %v = "t.test"() : () -> (i1, i32)
    %w = scf.if %go -> i32 { %y = "t.a"(%v) : (i32) -> i32  scf.yield %y : i32 } else { scf.yield %x : i32 }
    scf.condition(%go) %w : i32
  } do {
  ^body(%p: i32):
    "t.use"(%p) : (i32) -> ()
    scf.yield
  }
  return %r : i32
}

// CHECK-LABEL: @parallel_grids
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   scf.parallel (%arg2, %arg3) = (%c0, %c1) to (%arg0, %arg0) step (%c1, %c1) {
// CHECK-NEXT:     "t.use"(%arg2, %c0, %arg3) : (index, index, index) -> ()
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = "t.a"(%c0) : (index) -> f32
// CHECK-NEXT:   %1 = arith.subf %arg1, %0 : f32
// CHECK-NEXT:   return %1 : f32
// CHECK-NEXT: }
func.func @parallel_grids(%n: index, %x: f32) -> f32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i, %j) = (%zero, %zero) to (%n, %one) step (%one, %one) {
    scf.parallel (%k) = (%one) to (%n) step (%one) { "t.use"(%i, %j, %k) : (index, index, index) -> () }
  }
  %r = scf.parallel (%i) = (%zero) to (%one) step (%one) init (%x) -> f32 {
    %v = "t.a"(%i) : (index) -> f32
    scf.reduce(%v : f32) {
    ^combine(%a: f32, %b: f32):
      %d = arith.subf %a, %b : f32
      scf.reduce.return %d : f32
    }
  }
  return %r : f32
}

// CHECK-LABEL: @shared_tensors
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0 = scf.forall (%arg2) in (8) shared_outs(%arg3 = %arg0) -> (tensor<8xf32>) {
// CHECK-NEXT:     "t.use"(%c0, %arg0) : (index, tensor<8xf32>) -> ()
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:       tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   %cast = tensor.cast %0 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:   return %cast, %arg0 : tensor<?xf32>, tensor<8xf32>
// CHECK-NEXT: }
func.func @shared_tensors(%t: tensor<8xf32>, %part: tensor<1xf32>) -> (tensor<?xf32>, tensor<8xf32>) {
  %eight = arith.constant 8 : index
  %wide = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r:2 = scf.forall (%i, %j) in (%eight, 1) shared_outs(%out = %wide, %idle = %t) -> (tensor<?xf32>, tensor<8xf32>) {
    "t.use"(%j, %idle) : (index, tensor<8xf32>) -> ()
    scf.forall.in_parallel { tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<1xf32> into tensor<?xf32> }
  }
  return %r#0, %r#1 : tensor<?xf32>, tensor<8xf32>
}

// CHECK-LABEL: @forall_of_one_iteration
// CHECK-NEXT:   %inserted_slice = tensor.insert_slice %arg1 into %arg0[%arg2] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:   return %inserted_slice : tensor<8xf32>
// CHECK-NEXT: }
func.func @forall_of_one_iteration(%t: tensor<8xf32>, %part: tensor<1xf32>, %at: index) -> tensor<8xf32> {
  %r = scf.forall (%i) in (1) shared_outs(%out = %t) -> tensor<8xf32> {
    scf.forall.in_parallel { tensor.parallel_insert_slice %part into %out[%at] [1] [1] : tensor<1xf32> into tensor<8xf32> }
  }
  return %r : tensor<8xf32>
}
