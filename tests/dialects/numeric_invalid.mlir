// RUN: mlir-core opt %s --split-input-file --verify-diagnostics

func.func @f(%i: i32) {
  // expected-error @+1 {{a float}}
  %0 = math.sin %i : i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{signless integer}}
  %0 = math.ctpop %f : f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %i: i32) {
  // expected-error @+1 {{one shape}}
  %0 = math.fpowi %v, %i : vector<4xf32>, i32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{vector<4xi1>}}
  %0 = "math.isnan"(%v) : (vector<4xf32>) -> i1
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{between index and an integer}}
  %0 = index.casts %i : i32 to i64
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{between index and an integer}}
  %0 = index.castu %x : index to index
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{not a case of CmpPredicate}}
  %0 = index.cmp oeq(%x, %x)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a real and an imaginary part}}
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{numbers of type f32}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{between a complex and a plain number}}
  %0 = complex.bitcast %f : f32 to i32
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{keeps the number of bits}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{f32}}
  %0 = "complex.re"(%z) : (complex<f32>) -> f64
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{f64}}
  %0 = "complex.create"(%f, %f) : (f32, f32) -> complex<f64>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be floats}}
  %0 = ub.poison {demo.n = #complex.number<:i32 1.0, 2.0>} : i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{with a decimal point}}
  %0 = ub.poison {demo.n = #complex.number<:f32 1, 2>} : i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a poison attribute}}
  %0 = ub.poison <3> : i32
  return
}
