// RUN: mlir-core opt %s --canonicalize | filecheck %s

// CHECK-LABEL: @subscripts_absorb_applies
// CHECK-NEXT:   affine.for %arg3 = 0 to 6 {
// CHECK-NEXT:     affine.store %arg2, %arg0[%arg3 * 2 + symbol(%arg1) + 6] : memref<64xf32>
func.func @subscripts_absorb_applies(%m: memref<64xf32>, %n: index, %x: f32) {
  %six = arith.constant 6 : index
  %vague = memref.cast %m : memref<64xf32> to memref<?xf32>
  affine.for %i = 0 to %six {
    %twice = affine.apply affine_map<(d0) -> (d0 * 2)>(%i)
    affine.store %x, %vague[%twice + %n + %six + %i floordiv 8] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: @digits_round_down
// CHECK-DAG:    %[[HIGH:.*]] = arith.constant -2 : index
// CHECK-DAG:    %[[LOW:.*]] = arith.constant 3 : index
// CHECK:        return %[[HIGH]], %[[LOW]], %arg0
func.func @digits_round_down(%n: index) -> (index, index, index) {
  %number = arith.constant -7 : index
  %a:2 = affine.delinearize_index %number into (5) : index, index
  %b:2 = affine.delinearize_index %n into (3, 9) : index, index
  %c = affine.linearize_index [%b#0, %b#1] by (3, 9) : index
  return %a#0, %a#1, %c : index, index, index
}

// CHECK-LABEL: @swapping_loop_stays
// CHECK-NEXT:   affine.for
func.func @swapping_loop_stays(%x: i8, %y: i8) -> (i8, i8) {
  %r:2 = affine.for %i = 0 to 2 iter_args(%a = %x, %b = %y) -> (i8, i8) {
    affine.yield %b, %a : i8, i8
  }
  return %r#0, %r#1 : i8, i8
}

// CHECK-LABEL: @unread_allocation
// CHECK-NEXT:   return %arg0
func.func @unread_allocation(%n: index, %x: f32) -> index {
  %zero = arith.constant 0 : index
  %m = memref.alloc(%n) : memref<?xf32>
  memref.store %x, %m[%zero] : memref<?xf32>
  %size = memref.dim %m, %zero : memref<?xf32>
  memref.dealloc %m : memref<?xf32>
  return %size : index
}

// CHECK-LABEL: @constant_slice
// CHECK-NEXT:   tensor.extract_slice %arg0[3] [3] [1] : tensor<9xi8> to tensor<3xi8>
// CHECK-NEXT:   tensor.cast {{.*}} to tensor<?xi8>
func.func @constant_slice(%t: tensor<9xi8>) -> tensor<?xi8> {
  %three = arith.constant 3 : index
  %part = tensor.extract_slice %t[%three] [%three] [1] : tensor<9xi8> to tensor<?xi8>
  return %part : tensor<?xi8>
}

// CHECK-LABEL: @slice_out_of_bounds_stays_dynamic
// CHECK:        tensor.extract_slice %arg0[%c7] [%c7] [1]
func.func @slice_out_of_bounds_stays_dynamic(%t: tensor<9xi8>) -> tensor<?xi8> {
  %seven = arith.constant 7 : index
  %part = tensor.extract_slice %t[%seven] [%seven] [1] : tensor<9xi8> to tensor<?xi8>
  return %part : tensor<?xi8>
}

// CHECK-LABEL: @element_through_reshape
// CHECK-NEXT:   return %arg1
func.func @element_through_reshape(%a: i8, %b: i8) -> i8 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %row = tensor.from_elements %a, %b : tensor<2xi8>
  %column = tensor.expand_shape %row [[0, 1]] output_shape [2, 1] : tensor<2xi8> into tensor<2x1xi8>
  %x = tensor.extract %column[%one, %zero] : tensor<2x1xi8>
  return %x : i8
}

// CHECK-LABEL: @weighted_digits
// CHECK-NEXT:   %0:2 = affine.delinearize_index
// CHECK-NEXT:   %1 = affine.apply
// CHECK-NEXT:   return %arg0, %1
func.func @weighted_digits(%n: index) -> (index, index) {
  %d:2 = affine.delinearize_index %n into (7) : index, index
  %right = affine.apply affine_map<()[a, b] -> (a * 7 + b)>()[%d#0, %d#1]
  %wrong = affine.apply affine_map<()[a, b] -> (a * 6 + b)>()[%d#0, %d#1]
  return %right, %wrong : index, index
}
