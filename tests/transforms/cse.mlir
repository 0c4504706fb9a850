// RUN: mlir-core opt %s --cse --retain-names --allow-unregistered-dialect | filecheck %s

// CHECK-LABEL: @signed_zeros
// CHECK: dense<[0.000000e+00, -0.000000e+00]>
// CHECK: return %plus, %minus, %plus, %both
func.func @signed_zeros() -> (f32, f32, f32, tensor<2xf32>) {
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %again = arith.constant 0.0 : f32
  %both = arith.constant dense<[0.0, -0.0]> : tensor<2xf32>
  return %plus, %minus, %again, %both : f32, f32, f32, tensor<2xf32>
}

// CHECK-LABEL: @dominance
// CHECK-NOT: %unused
// CHECK: "demo.use"(%sum, %left)
// CHECK: "demo.use"(%right, %reversed)
func.func @dominance(%a: i32, %b: i32, %c: i1) {
  %unused = arith.muli %a, %a : i32
  %sum = arith.addi %a, %b : i32
  "demo.keep"(%sum) : (i32) -> ()
  cf.cond_br %c, ^one, ^two
^one:
  %swapped = arith.addi %b, %a : i32
  %left = arith.subi %a, %b : i32
  "demo.use"(%swapped, %left) : (i32, i32) -> ()
  return
^two:
  %right = arith.subi %a, %b : i32
  %reversed = arith.subi %b, %a : i32
  "demo.use"(%right, %reversed) : (i32, i32) -> ()
  return
}

// CHECK-LABEL: @reads
// CHECK: return %first, %first, %stored, %unknown
func.func @reads(%m: memref<i32>, %x: i32) -> (i32, i32, i32, i32) {
  %first = memref.load %m[] : memref<i32>
  %second = memref.load %m[] : memref<i32>
  memref.store %x, %m[] : memref<i32>
  %stored = memref.load %m[] : memref<i32>
  "demo.anything"() : () -> ()
  %unknown = memref.load %m[] : memref<i32>
  return %first, %second, %stored, %unknown : i32, i32, i32, i32
}

// CHECK-LABEL: @regions
// CHECK: return %one, %one, %other
func.func @regions(%c: i1, %a: i32, %b: i32) -> (i32, i32, i32) {
  %one = scf.if %c -> i32 {
    %0 = arith.addi %a, %b : i32
    scf.yield %0 : i32
  } else {
    scf.yield %a : i32
  }
  %same = scf.if %c -> i32 {
    %0 = arith.addi %b, %a : i32
    scf.yield %0 : i32
  } else {
    scf.yield %a : i32
  }
  %other = scf.if %c -> i32 {
    %0 = arith.addi %a, %b : i32
    scf.yield %0 : i32
  } else {
    scf.yield %b : i32
  }
  return %one, %same, %other : i32, i32, i32
}
