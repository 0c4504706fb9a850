// RUN: mlir-core opt %s --split-input-file --verify-diagnostics

func.func @nothing(%counter: !ramp.counter<1>) {
  // expected-error @+1 {{must take at least one integer}}
  %0 = ramp.take %counter : !ramp.counter<1> -> tensor<0xi64>
  return
}

// -----

// expected-error @+1 {{must fit in an i64}}
%0 = arith.constant #ramp.steps<9223372036854775807 by 1> : tensor<2xi64>

// -----

// expected-error @+1 {{'type' of StepsAttr must be}}
%0 = arith.constant #ramp.steps<0 by 1> : tensor<2xf32>
