// RUN: mlir-core opt %s | filecheck %s

// CHECK-LABEL: func.func @indices
func.func @indices(%i: index, %n: index) {
  // CHECK: affine.apply #map(%arg0)[%arg1] {note}
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%i)[%n] {note}
  // CHECK: affine.min #map1(%arg0)[%arg1]
  %1 = affine.min affine_map<(d0)[s0] -> (d0, s0, 7)>(%i)[%n]
  // CHECK: affine.max #map2()[%arg1]
  %2 = affine.max affine_map<()[s0] -> (s0, 0)>()[%n]
  // CHECK: affine.delinearize_index %arg0 into (%arg1, 3) : index, index, index
  %3:3 = affine.delinearize_index %i into (%n, 3) : index, index, index
  // CHECK: affine.linearize_index disjoint [%3#1, %3#2] by (%arg1, 3) : index
  %4 = affine.linearize_index disjoint [%3#1, %3#2] by (%n, 3) : index
  // CHECK: affine.linearize_index [%arg0, %arg0] by (5) : index
  %5 = affine.linearize_index [%i, %i] by (5) : index
  return
}

// CHECK-LABEL: func.func @accesses
func.func @accesses(%m: memref<8x8xf32>, %i: index, %n: index) {
  // CHECK: affine.load %arg0[%arg1 + symbol(%arg2), %arg1 floordiv 2] : memref<8x8xf32>
  %0 = affine.load %m[symbol(%n) + %i, %i floordiv 2] : memref<8x8xf32>
  // CHECK: affine.store %0, %arg0[-%arg1 + 7, 0] {note} : memref<8x8xf32>
  affine.store %0, %m[7 - %i, 0] {note} : memref<8x8xf32>
  // CHECK: affine.vector_load %arg0[%arg1, %arg2] : memref<8x8xf32>, vector<4xf32>
  %1 = affine.vector_load %m[%i, %n] : memref<8x8xf32>, vector<4xf32>
  // CHECK: affine.vector_store %1, %arg0[%arg1, %arg1] : memref<8x8xf32>, vector<4xf32>
  affine.vector_store %1, %m[%i, symbol(%i)] : memref<8x8xf32>, vector<4xf32>
  // CHECK: affine.prefetch %arg0[%arg1, 1], write, locality<2>, instr : memref<8x8xf32>
  affine.prefetch %m[%i, 1], write, locality<2>, instr : memref<8x8xf32>
  // CHECK: affine.prefetch %arg0[0, 0], read, locality<0>, data : memref<8x8xf32>
  affine.prefetch %m[0, 0], read, locality<0>, data : memref<8x8xf32>
  return
}

// CHECK-LABEL: func.func @transfers
func.func @transfers(%a: memref<9xi8>, %b: memref<9xi8, 1>, %t: memref<i32>, %n: index) {
  // CHECK: affine.dma_start %arg0[%arg3 + 1], %arg1[0], %arg2[], %arg3 : memref<9xi8>, memref<9xi8, 1>, memref<i32>
  affine.dma_start %a[%n + 1], %b[0], %t[], %n : memref<9xi8>, memref<9xi8, 1>, memref<i32>
  // CHECK: affine.dma_start %arg0[0], %arg1[symbol(%arg3)], %arg2[], %arg3, %arg3, %arg3 :
  affine.dma_start %a[0], %b[symbol(%n)], %t[], %n, %n, %n : memref<9xi8>, memref<9xi8, 1>, memref<i32>
  // CHECK: affine.dma_wait %arg2[], %arg3 : memref<i32>
  affine.dma_wait %t[], %n : memref<i32>
  return
}

// CHECK-LABEL: func.func @control_flow
func.func @control_flow(%n: index, %x: f32) {
  // CHECK: affine.for %arg2 = -1 to %arg0 step 2 {
  affine.for %i = -1 to %n step 2 {
    // CHECK: affine.for %arg3 = max #map1(%arg2)[%arg0] to #map(%arg2)[%arg0] iter_args(%arg4 = %arg1) -> (f32) {
    %0 = affine.for %j = max affine_map<(d0)[s0] -> (d0, s0, 7)>(%i)[%n]
        to affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%i)[%n] iter_args(%sum = %x) -> f32 {
      // CHECK: affine.if #set(%arg3) -> f32 {
      %1 = affine.if affine_set<(d0) : (d0 >= 3)>(%j) -> f32 {
        affine.yield %sum : f32
      } else {
        affine.yield %x : f32
      }
      affine.yield %1 : f32
    }
    // CHECK: affine.if #set(%arg2) {
    // CHECK-NEXT: } {note}
    affine.if affine_set<(d0) : (d0 >= 3)>(%i) {} {note}
  }
  // CHECK: affine.parallel (%arg2, %arg3) = (0, max(%arg0, 1)) to (min(symbol(%arg0), 4), %arg0) step (1, 2) {
  affine.parallel (%i, %j) = (0, max(%n, 1)) to (min(symbol(%n), 4), %n) step (1, 2) {
    // CHECK: affine.parallel (%arg4) = (%arg2) to (%arg3 + 1) reduce ("addf") -> (f32) {
    %0 = affine.parallel (%k) = (%i) to (%j + 1) reduce ("addf") -> f32 {
      affine.yield %x : f32
    }
  }
  return
}

// CHECK-LABEL: func.func @symbols_made_inside_a_loop
func.func @symbols_made_inside_a_loop(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %twice = arith.addi %n, %n : index
    %size = memref.dim %m, %zero : memref<?xf32>
    %buffer = memref.alloc(%i, %twice) : memref<?x?xf32>
    %one = arith.constant 1 : index
    %cast = memref.cast %buffer : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1]>>
    %columns = memref.dim %cast, %one : memref<?x?xf32, strided<[?, 1]>>
    // CHECK: affine.load %arg0[symbol(%c0) + symbol(%0) + symbol(%dim) + symbol(%dim_0)]
    %0 = affine.load %m[symbol(%zero) + symbol(%twice) + symbol(%size) + symbol(%columns)] : memref<?xf32>
  }
  return
}
