// RUN: mlir-core opt %s | filecheck %s

func.func @grid() -> tensor<2x2xi64> {
  // CHECK: arith.constant #ramp.steps<10 by 5> : tensor<2x2xi64>
  %offsets = arith.constant #ramp.steps<10 by 5> : tensor<2x2xi64>
  // CHECK: %[[ODD:.*]] = ramp.start at 1 : !ramp.counter<2>
  %odd = ramp.start at 1 : !ramp.counter<2>
  // CHECK: ramp.take %[[ODD]] : !ramp.counter<2> -> tensor<2x2xi64>
  %taken = ramp.take %odd : !ramp.counter<2> -> tensor<2x2xi64>
  %sum = arith.addi %offsets, %taken : tensor<2x2xi64>
  return %sum : tensor<2x2xi64>
}
