// RUN: mlir-core opt %s | filecheck %s

// CHECK-LABEL: @math
func.func @math(%f: f32, %v: vector<4xf32>, %i: i32, %x: index, %z: complex<f32>) {
  // CHECK-NEXT: math.absf %arg0 : f32
  %0 = math.absf %f : f32
  // CHECK-NEXT: math.sqrt %arg1 fastmath<nnan,ninf> : vector<4xf32>
  %1 = math.sqrt %v fastmath<nnan,ninf> : vector<4xf32>
  // CHECK-NEXT: %sin, %cos = math.sincos %arg0 : f32
  %2:2 = math.sincos %f : f32
  // CHECK-NEXT: math.isnan %arg1 : vector<4xf32>
  %3 = math.isnan %v : vector<4xf32>
  // CHECK-NEXT: math.isinf %arg0 {fastmath = #arith.fastmath<fast>} : f32
  %4 = math.isinf %f {fastmath = #arith.fastmath<fast>} : f32
  // CHECK-NEXT: math.powf %arg0, %arg0 fastmath<fast> : f32
  %5 = math.powf %f, %f fastmath<fast> : f32
  // CHECK-NEXT: math.fpowi %arg0, %arg3 : f32, index
  %6 = math.fpowi %f, %x : f32, index
  // CHECK-NEXT: math.fma %arg0, %arg0, %arg0 : f32
  %7 = math.fma %f, %f, %f : f32
  // CHECK-NEXT: math.clampf %arg0 to [%arg0, %arg0] fastmath<nsz> : f32
  %8 = math.clampf %f to [%f, %f] fastmath<nsz> : f32
  // CHECK-NEXT: math.ctlz %arg2 : i32
  %9 = math.ctlz %i : i32
  // CHECK-NEXT: math.ipowi %arg3, %arg3 : index
  %10 = math.ipowi %x, %x : index
  return
}

// CHECK-LABEL: @index
func.func @index(%f: f32, %v: vector<4xf32>, %i: i32, %x: index, %z: complex<f32>) {
  // CHECK-NEXT: %idx-3 = index.constant -3
  %0 = index.constant -3
  // CHECK-NEXT: %false = index.bool.constant false
  %1 = index.bool.constant false
  // CHECK-NEXT: index.sizeof
  %2 = index.sizeof
  // CHECK-NEXT: index.add %arg3, %arg3
  %3 = index.add %x, %x
  // CHECK-NEXT: index.ceildivu %arg3, %arg3 {demo.note}
  %4 = index.ceildivu %x, %x {demo.note}
  // CHECK-NEXT: index.cmp ule(%arg3, %arg3)
  %5 = index.cmp ule(%x, %x)
  // CHECK-NEXT: index.casts %arg2 : i32 to index
  %6 = index.casts %i : i32 to index
  // CHECK-NEXT: index.castu %arg3 : index to ui8
  %7 = index.castu %x : index to ui8
  return
}

// CHECK-LABEL: @complex
func.func @complex(%f: f32, %v: vector<4xf32>, %i: i32, %x: index, %z: complex<f32>) {
  // CHECK-NEXT: %cst = complex.constant [1.500000e+00 : f32, 2.000000e+00 : f32] : complex<f32>
  %0 = complex.constant [1.500000e+00 : f32, 2.000000e+00 : f32] : complex<f32>
  // CHECK-NEXT: complex.constant [1, 2] : complex<i64>
  %1 = complex.constant [1, 2] : complex<i64>
  // CHECK-NEXT: complex.create %arg0, %arg0 : complex<f32>
  %2 = complex.create %f, %f : complex<f32>
  // CHECK-NEXT: complex.re %arg4 : complex<f32>
  %3 = complex.re %z : complex<f32>
  // CHECK-NEXT: complex.conj %arg4 fastmath<afn> : complex<f32>
  %4 = complex.conj %z fastmath<afn> : complex<f32>
  // CHECK-NEXT: complex.div %arg4, %arg4 : complex<f32>
  %5 = complex.div %z, %z : complex<f32>
  // CHECK-NEXT: complex.powi %arg4, %arg2 : complex<f32>, i32
  %6 = complex.powi %z, %i : complex<f32>, i32
  // CHECK-NEXT: complex.powi %arg4, %arg2 fastmath<none> : complex<f32>, i32
  %7 = complex.powi %z, %i fastmath<none> : complex<f32>, i32
  // CHECK-NEXT: complex.neq %arg4, %arg4 : complex<f32>
  %8 = complex.neq %z, %z : complex<f32>
  // CHECK-NEXT: complex.bitcast %arg4 : complex<f32> to i64
  %9 = complex.bitcast %z : complex<f32> to i64
  // CHECK-NEXT: complex.bitcast %arg0 : f32 to complex<f16>
  %10 = complex.bitcast %f : f32 to complex<f16>
  // CHECK-NEXT: complex.neg %arg4 {demo.number = #complex.number<:f32 1.000000e+00, -2.500000e+00> : complex<f32>} : complex<f32>
  %11 = complex.neg %z {demo.number = #complex.number<:f32 1.000000e+00, -2.500000e+00> : complex<f32>} : complex<f32>
  return
}

// CHECK-LABEL: @ub
func.func @ub() {
  // CHECK-NEXT: ub.poison : i32
  %0 = ub.poison : i32
  // CHECK-NEXT: ub.poison {demo.note} : vector<4xf32>
  %1 = ub.poison {demo.note} : vector<4xf32>
  // CHECK-NEXT: ub.unreachable
  ub.unreachable
}
