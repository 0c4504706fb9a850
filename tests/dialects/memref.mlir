// RUN: mlir-core opt %s | filecheck %s

// CHECK: memref.global "private" constant @table : memref<2xi32> = dense<[3, 5]> {alignment = 16 : i64}
memref.global "private" constant @table : memref<2xi32> = dense<[3, 5]> {alignment = 16}
// CHECK: memref.global @scratch : memref<4xf32> = uninitialized
memref.global @scratch : memref<4xf32> = uninitialized
memref.global @elsewhere : memref<f32>

// CHECK-LABEL: func.func @allocation
func.func @allocation(%n: index, %flat: memref<4xf32>) {
  // CHECK: %alloc = memref.alloc(%arg0)[%arg0] {alignment = 64 : i64}
  %a = memref.alloc(%n)[%n] {alignment = 64} : memref<?x4xf32, strided<[4, 1], offset: ?>>
  %b = memref.alloca() : memref<2xi8, 3>
  %c = memref.realloc %flat(%n) : memref<4xf32> to memref<?xf32>
  %d = memref.realloc %c {alignment = 8} : memref<?xf32> to memref<9xf32>
  memref.dealloc %d : memref<9xf32>
  %e = memref.get_global @table : memref<2xi32>
  memref.alloca_scope {} {note}
  // CHECK: memref.alloca_scope.return %arg0 : index
  %f = memref.alloca_scope -> index { memref.alloca_scope.return %n : index }
  return
}

// CHECK-LABEL: func.func @access
func.func @access(%i: index, %m: memref<4x8xf32>, %tag: memref<1xi32>, %k: i32) {
  // CHECK: memref.load %arg1[%arg0, %arg0] : memref<4x8xf32>
  %x = memref.load %m[%i, %i] {nontemporal = false} : memref<4x8xf32>
  memref.store %x, %m[%i, %i] {nontemporal = true, alignment = 4} : memref<4x8xf32>
  memref.copy %m, %m : memref<4x8xf32> to memref<4x8xf32>
  memref.prefetch %m[%i, %i], write, locality<2>, data : memref<4x8xf32>
  memref.prefetch %tag[%i], read, locality<0>, instr : memref<1xi32>
  %y = memref.atomic_rmw maxnumf %x, %m[%i, %i] : (f32, memref<4x8xf32>) -> f32
  %z = memref.atomic_rmw xori %k, %tag[%i] : (i32, memref<1xi32>) -> i32
  %w = memref.generic_atomic_rmw %tag[%i] : memref<1xi32> {
  ^bb0(%old: i32):
    memref.atomic_yield %old : i32
  } {note}
  memref.dma_start %m[%i, %i], %m[%i, %i], %i, %tag[%i] : memref<4x8xf32>, memref<4x8xf32>, memref<1xi32>
  memref.dma_start %m[%i, %i], %m[%i, %i], %i, %tag[%i], %i, %i : memref<4x8xf32>, memref<4x8xf32>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

// CHECK-LABEL: func.func @metadata
func.func @metadata(%i: index, %m: memref<4x8xf32, 2>, %u: memref<*xf32>, %s: memref<f32>) {
  %a = memref.dim %u, %i : memref<*xf32>
  %b = memref.rank %u : memref<*xf32>
  %c = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  // CHECK: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata
  %d:6 = memref.extract_strided_metadata %m : memref<4x8xf32, 2> -> memref<f32, 2>, index, index, index, index, index
  %e:2 = memref.extract_strided_metadata %s : memref<f32> -> memref<f32>, index
  %f = memref.assume_alignment %s, 16 : memref<f32>
  %g:2 = memref.distinct_objects %m, %s : memref<4x8xf32, 2>, memref<f32>
  return
}

// CHECK-LABEL: func.func @views
func.func @views(%i: index, %m: memref<4x8xf32>, %bytes: memref<64xi8>, %shape: memref<1xi32>, %s: memref<2x1x4xf32, strided<[8, 3, 2], offset: 1>>) {
  %a = memref.cast %m : memref<4x8xf32> to memref<?x8xf32, strided<[?, 1], offset: ?>>
  %b = memref.cast %m : memref<4x8xf32> to memref<*xf32>
  %c = memref.memory_space_cast %m : memref<4x8xf32> to memref<4x8xf32, 1>
  %d = memref.reinterpret_cast %b to offset: [%i], sizes: [3, %i], strides: [8, 1] : memref<*xf32> to memref<3x?xf32, strided<[8, 1], offset: ?>>
  %e = memref.reshape %m(%shape) : (memref<4x8xf32>, memref<1xi32>) -> memref<32xf32>
  %f = memref.view %bytes[%i][%i] : memref<64xi8> to memref<?x2xf32>
  // CHECK: %subview = memref.subview %arg1[1, 2] [1, 3] [1, 2]
  %g = memref.subview %m[1, 2] [1, 3] [1, 2] : memref<4x8xf32> to memref<3xf32, strided<[2], offset: 10>>
  %h = memref.subview %m[%i, 0] [%i, 0] [1, %i] : memref<4x8xf32> to memref<?x0xf32, strided<[8, ?], offset: ?>>
  // CHECK: memref.transpose %arg1 (d0, d1) -> (d1, d0)
  %j = memref.transpose %m (i, j) -> (j, i) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
  %k = memref.expand_shape %a [[0, 1], [2]] output_shape [%i, 2, 8] : memref<?x8xf32, strided<[?, 1], offset: ?>> into memref<?x2x8xf32, strided<[?, ?, 1], offset: ?>>
  %l = memref.collapse_shape %s [[0, 1, 2]] : memref<2x1x4xf32, strided<[8, 3, 2], offset: 1>> into memref<8xf32, strided<[2], offset: 1>>
  %n = memref.collapse_shape %shape [] : memref<1xi32> into memref<i32>
  return
}
