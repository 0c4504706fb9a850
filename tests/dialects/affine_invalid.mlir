// RUN: mlir-core opt %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{one result}}
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%n)
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{takes 1 dimension, but got 0}}
  %0 = affine.apply affine_map<(d0) -> (d0)>()[%n]
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{as it is a dimension}}
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{needs 2 operands}}
  %0 = affine.min affine_map<(d0, d1) -> (d0)>(%n)
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{needs a map with a result}}
  %0 = affine.max affine_map<() -> ()>()
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{calls for 1 or 2}}
  %0:3 = affine.delinearize_index %n into (2) : index, index, index
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{positive sizes}}
  %0 = affine.delinearize_index %n into (0) : index
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{calls for 2 or 3}}
  %0 = affine.linearize_index [%n] by (2, 3) : index
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{needs 1 subscript}}
  %0 = affine.load %m[0, 0] : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{for s0 as a symbol}}
    %0 = affine.load %m[symbol(%i)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 4 {
    %0 = arith.muli %i, %i : index
    // expected-error @+1 {{for d1 as a dimension}}
    affine.store %x, %m[%i + %0] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  %0 = affine.for %i = 0 to 4 iter_args(%at = %n) -> index {
    // expected-error @+1 {{for d0 as a dimension}}
    affine.store %x, %m[%at] : memref<?xf32>
    affine.yield %at : index
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 4 {
    %0 = arith.divui %n, %i : index
    // expected-error @+1 {{for s0 as a symbol}}
    affine.for %j = 0 to %0 {}
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %0 = memref.alloc(%i) : memref<?xf32>
    %1 = memref.dim %0, %zero : memref<?xf32>
    // expected-error @+1 {{for s0 as a symbol}}
    affine.for %j = 0 to %1 {}
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{one element type}}
  %0 = affine.vector_load %m[0] : memref<?xf32>, vector<2xi32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{at most 3}}
  affine.prefetch %m[0], read, locality<4>, data : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{'write' or 'read'}}
  affine.prefetch %m[0], peek, locality<1>, data : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{has 8 operands, but its maps call for}}
  affine.dma_start %m[%n], %m[%n], %m[%n], %n, %n : memref<?xf32>, memref<?xf32>, memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{ranked memref}}
  affine.dma_wait %x[], %n : f32
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{attribute 'tag_map'}}
  "affine.dma_wait"(%m, %n) : (memref<?xf32>, index) -> ()
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{needs 'min' before it}}
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {}
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{cannot count down}}
  affine.for %i = 4 to 0 step -1 {}
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{result in the map of its upper bound}}
  affine.for %i = 0 to affine_map<() -> ()>() {}
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{needs an index as the first argument}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (1)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({ affine.yield }) : () -> ()
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{yields (f32), but the results of 'affine.for' are ()}}
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{passes 0 values}}
  %0 = affine.if affine_set<() : (0 == 0)>() -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{but 2 lower bounds}}
  affine.parallel (%i) = (0, 0) to (4) {}
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{an expression in each upper bound}}
  affine.parallel (%i) = (0) to (min()) {}
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{must be constants}}
  affine.parallel (%i) = (0) to (4) step (%n) {}
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{needs an integer for the reduction 'addi'}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f(%k: i32) {
  // expected-error @+1 {{cannot reduce with 'xori'}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("xori") -> i32 { affine.yield %k : i32 }
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  %0 = affine.load %m[%i] : memref<?xf32>
  // expected-error @+1 {{already in use before this region}}
  affine.for %i = 0 to 4 {}
  return
}
