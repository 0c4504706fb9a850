// RUN: mlir-core opt %s --canonicalize --ramp-expand="max-elements=4" | filecheck %s

// CHECK-LABEL: func.func @small
func.func @small() -> tensor<3xi64> {
  // CHECK-NEXT: arith.constant dense<[1, 3, 5]> : tensor<3xi64>
  // CHECK-NEXT: return
  %odd = ramp.start at 1 : !ramp.counter<2>
  %taken = ramp.take %odd : !ramp.counter<2> -> tensor<3xi64>
  return %taken : tensor<3xi64>
}

// CHECK-LABEL: func.func @large
func.func @large() -> tensor<5xi64> {
  // CHECK-NEXT: ramp.constant #ramp.steps<1 by 2> : tensor<5xi64>
  %odd = ramp.start at 1 : !ramp.counter<2>
  %taken = ramp.take %odd : !ramp.counter<2> -> tensor<5xi64>
  return %taken : tensor<5xi64>
}

// CHECK-LABEL: func.func @overflows
func.func @overflows() -> tensor<2xi64> {
  // CHECK: ramp.take
  %last = ramp.start at 9223372036854775807 : !ramp.counter<1>
  %taken = ramp.take %last : !ramp.counter<1> -> tensor<2xi64>
  return %taken : tensor<2xi64>
}
