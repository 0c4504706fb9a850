// RUN: mlir-core opt %s --canonicalize | filecheck %s

#same = affine_map<(i) -> (i)>
#diagonal = affine_map<(i) -> (i, i)>
!some = tensor<?xf32>
!four = tensor<4xf32>
!five = tensor<5xf32>
!square = tensor<4x4xf32>
!box = tensor<2x2x2xf32>

// CHECK-LABEL: @static_sizes_spread
// CHECK:      linalg.exp ins(%arg0 : tensor<4xf32>) outs(%cast : tensor<4xf32>)
// CHECK-NEXT: tensor.cast
// CHECK-NEXT: return %{{.*}}, %c4
func.func @static_sizes_spread(%a: !four, %out: !some) -> (!some, index) {
  %zero = arith.constant 0 : index
  %vague = tensor.cast %a : !four to !some
  %0 = linalg.exp ins(%vague : !some) outs(%out : !some) -> !some
  %size = tensor.dim %0, %zero : !some
  return %0, %size : !some, index
}

// CHECK-LABEL: @a_cast_of_the_result_moves_up
// CHECK:      %0 = linalg.fill ins(%arg0 : f32) outs(%cast : tensor<4xf32>)
// CHECK-NEXT: return %0
func.func @a_cast_of_the_result_moves_up(%x: f32, %out: !some) -> !four {
  %0 = linalg.fill ins(%x : f32) outs(%out : !some) -> !some
  %1 = tensor.cast %0 : !some to !four
  return %1 : !four
}

// CHECK-LABEL: @a_cast_that_hides_a_fault_stays
// CHECK-NEXT: tensor.cast %arg0 : tensor<4xf32> to tensor<?xf32>
func.func @a_cast_that_hides_a_fault_stays(%a: !four, %out: !five) -> !five {
  %vague = tensor.cast %a : !four to !some
  %0 = linalg.exp ins(%vague : !some) outs(%out : !five) -> !five
  return %0 : !five
}

// CHECK-LABEL: @buffers
// CHECK-NEXT: linalg.fill ins(%arg2 : f32) outs(%arg0 : memref<4xf32>)
// CHECK-NEXT: return
func.func @buffers(%a: memref<4xf32>, %empty: memref<0xf32>, %x: f32) {
  %vague = memref.cast %a : memref<4xf32> to memref<?xf32>
  linalg.fill ins(%x : f32) outs(%vague : memref<?xf32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%empty : memref<0xf32>)
  return
}

// CHECK-LABEL: @only_a_whole_copy_is_an_identity
// CHECK-NEXT: %0 = linalg.generic
// CHECK:      return %arg0, %0
func.func @only_a_whole_copy_is_an_identity(%v: !four, %w: !four, %a: !square, %b: !square) -> (!four, !square) {
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%v : !four) outs(%w : !four) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> !four
  %1 = linalg.generic {indexing_maps = [#diagonal, #diagonal], iterator_types = ["parallel"]}
      ins(%a : !square) outs(%b : !square) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> !square
  return %0, %1 : !four, !square
}

// CHECK-LABEL: @unused_operands_go
// CHECK-NEXT: ins(%arg1 : tensor<4xf32>) outs(%arg3 : tensor<4xf32>) attrs = {note}
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT:   math.log %in
func.func @unused_operands_go(%a: !four, %b: !four, %c: !four, %d: !four) -> !four {
  %0:2 = linalg.generic {indexing_maps = [#same, #same, #same, #same], iterator_types = ["parallel"]}
      ins(%a, %b : !four, !four) outs(%c, %d : !four, !four) attrs = {note} {
  ^bb0(%x: f32, %y: f32, %first: f32, %second: f32):
    %exp = math.exp %x : f32
    %log = math.log %y : f32
    linalg.yield %exp, %log : f32, f32
  } -> (!four, !four)
  return %0#1 : !four
}

// CHECK-LABEL: @a_window_gives_a_loop_its_range
// CHECK-NEXT: ins(%arg0, %arg1 : tensor<?xf32>, tensor<?xf32>)
func.func @a_window_gives_a_loop_its_range(%a: !some, %window: !some, %out: !some) -> !some {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, x) -> (i + x)>, affine_map<(i, x) -> (x)>, affine_map<(i, x) -> (i)>],
                       iterator_types = ["parallel", "reduction"]} ins(%a, %window : !some, !some) outs(%out : !some) {
  ^bb0(%x: f32, %unused: f32, %sum: f32):
    %more = arith.addf %sum, %x : f32
    linalg.yield %more : f32
  } -> !some
  return %0 : !some
}

// CHECK-LABEL: @fills
// CHECK-NEXT: tensor.collapse_shape %arg2
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%collapsed
// CHECK-NEXT: return %arg0, %0
func.func @fills(%x: f32, %a: !square, %b: !square, %i: index) -> (f32, tensor<16xf32>) {
  %0 = linalg.fill ins(%x : f32) outs(%a : !square) -> !square
  %1 = linalg.transpose ins(%0 : !square) outs(%b : !square) permutation = [1, 0]
  %2 = tensor.extract %1[%i, %i] : !square
  %3 = tensor.collapse_shape %1 [[0, 1]] : !square into tensor<16xf32>
  return %2, %3 : f32, tensor<16xf32>
}

// CHECK-LABEL: @moves_merge
// CHECK-NEXT: linalg.transpose ins(%arg0 {{.*}} permutation = [0, 2, 1]
// CHECK-NEXT: linalg.broadcast ins(%arg1 {{.*}} dimensions = [0, 2]
func.func @moves_merge(%a: !box, %v: tensor<2xf32>, %m: tensor<2x2xf32>) -> (!box, !box) {
  %0 = linalg.transpose ins(%a : !box) outs(%a : !box) permutation = [1, 2, 0]
  %1 = linalg.transpose ins(%0 : !box) outs(%a : !box) permutation = [2, 1, 0]
  %2 = linalg.broadcast ins(%v : tensor<2xf32>) outs(%m : tensor<2x2xf32>) dimensions = [1]
  %3 = linalg.broadcast ins(%2 : tensor<2x2xf32>) outs(%a : !box) dimensions = [0]
  return %1, %3 : !box, !box
}

// CHECK-LABEL: @packing_cancels_if_the_size_is_known
// CHECK-NEXT: linalg.pack %arg1
// CHECK-NEXT: linalg.unpack
// CHECK-NEXT: return %arg0, %unpack
func.func @packing_cancels_if_the_size_is_known(%a: !four, %b: !some, %c: !some, %tiles: tensor<2x2xf32>) -> (!four, !some) {
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %tiles : !four -> tensor<2x2xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<2x2xf32> -> !four
  %2 = linalg.pack %b inner_dims_pos = [0] inner_tiles = [2] into %tiles : !some -> tensor<2x2xf32>
  %3 = linalg.unpack %2 inner_dims_pos = [0] inner_tiles = [2] into %c : tensor<2x2xf32> -> !some
  return %1, %3 : !four, !some
}

// CHECK-LABEL: @a_splat_packs_with_its_own_padding
// CHECK:      %[[ALL:.*]] = arith.constant dense<0.000000e+00> : tensor<2x4xf32>
// CHECK:      return %[[ALL]], %pack
func.func @a_splat_packs_with_its_own_padding(%tiles: tensor<2x4xf32>) -> (tensor<2x4xf32>, tensor<2x4xf32>) {
  %zeros = arith.constant dense<0.0> : !five
  %zero = arith.constant 0.0 : f32
  %negative = arith.constant -0.0 : f32
  %0 = linalg.pack %zeros padding_value(%zero : f32) inner_dims_pos = [0] inner_tiles = [4] into %tiles : !five -> tensor<2x4xf32>
  %1 = linalg.pack %zeros padding_value(%negative : f32) inner_dims_pos = [0] inner_tiles = [4] into %tiles : !five -> tensor<2x4xf32>
  return %0, %1 : tensor<2x4xf32>, tensor<2x4xf32>
}
