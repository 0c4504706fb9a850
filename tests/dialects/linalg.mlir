// RUN: mlir-core opt %s --split-input-file --verify-roundtrip

!t0 = tensor<i32>
!t1 = tensor<?xi32>
!t2 = tensor<?x?xi32>
!t3 = tensor<?x?x?xi32>
!t4 = tensor<?x?x?x?xi32>
!t5 = tensor<?x?x?x?x?xi32>
!t6 = tensor<?x?x?x?x?x?xi32>
!t7 = tensor<?x?x?x?x?x?x?xi32>

func.func @rows(%s: i32, %t0: !t0, %t1: !t1, %t2: !t2, %t3: !t3, %t4: !t4, %t5: !t5, %t6: !t6, %t7: !t7) {
  linalg.dot ins(%t1, %t1 : !t1, !t1) outs(%t0 : !t0) -> !t0
  linalg.matvec ins(%t2, %t1 : !t2, !t1) outs(%t1 : !t1) -> !t1
  linalg.vecmat ins(%t1, %t2 : !t1, !t2) outs(%t1 : !t1) -> !t1
  linalg.batch_matvec ins(%t3, %t2 : !t3, !t2) outs(%t2 : !t2) -> !t2
  linalg.batch_vecmat ins(%t2, %t3 : !t2, !t3) outs(%t2 : !t2) -> !t2
  linalg.mmt4d ins(%t4, %t4 : !t4, !t4) outs(%t4 : !t4) -> !t4
  linalg.batch_mmt4d ins(%t5, %t5 : !t5, !t5) outs(%t5 : !t5) -> !t5
  linalg.conv_1d ins(%t1, %t1 : !t1, !t1) outs(%t1 : !t1) -> !t1
  linalg.conv_2d ins(%t2, %t2 : !t2, !t2) outs(%t2 : !t2) -> !t2
  linalg.conv_3d ins(%t3, %t3 : !t3, !t3) outs(%t3 : !t3) -> !t3
  linalg.conv_1d_nwc_wcf {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t3 : !t3, !t3) outs(%t3 : !t3) -> !t3
  linalg.conv_1d_ncw_fcw {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t3 : !t3, !t3) outs(%t3 : !t3) -> !t3
  linalg.conv_2d_nhwc_hwcf {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t4 : !t4, !t4) outs(%t4 : !t4) -> !t4
  linalg.conv_2d_nhwc_fhwc {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t4 : !t4, !t4) outs(%t4 : !t4) -> !t4
  linalg.conv_2d_nchw_fchw {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t4 : !t4, !t4) outs(%t4 : !t4) -> !t4
  linalg.conv_2d_ngchw_fgchw {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t5, %t5 : !t5, !t5) outs(%t5 : !t5) -> !t5
  linalg.conv_2d_ngchw_gfchw {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t5, %t5 : !t5, !t5) outs(%t5 : !t5) -> !t5
  linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t5, %t5 : !t5, !t5) outs(%t5 : !t5) -> !t5
  linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[2, 3, 4]> : tensor<3xi64>, strides = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%t5, %t5 : !t5, !t5) outs(%t5 : !t5) -> !t5
  linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[2, 3, 4]> : tensor<3xi64>, strides = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%t5, %t5 : !t5, !t5) outs(%t5 : !t5) -> !t5
  linalg.depthwise_conv_1d_nwc_wc {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t2 : !t3, !t2) outs(%t3 : !t3) -> !t3
  linalg.depthwise_conv_1d_ncw_cw {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t2 : !t3, !t2) outs(%t3 : !t3) -> !t3
  linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t3 : !t3, !t3) outs(%t4 : !t4) -> !t4
  linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t3 : !t4, !t3) outs(%t4 : !t4) -> !t4
  linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t4 : !t4, !t4) outs(%t5 : !t5) -> !t5
  linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t3 : !t4, !t3) outs(%t4 : !t4) -> !t4
  linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[2, 3, 4]> : tensor<3xi64>, strides = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%t5, %t4 : !t5, !t4) outs(%t5 : !t5) -> !t5
  linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[2, 3, 4]> : tensor<3xi64>, strides = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%t5, %t4 : !t5, !t4) outs(%t5 : !t5) -> !t5
  linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[2, 3, 4]> : tensor<3xi64>, strides = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%t5, %t5 : !t5, !t5) outs(%t6 : !t6) -> !t6
  linalg.quantized_matmul ins(%t2, %t2, %s, %s : !t2, !t2, i32, i32) outs(%t2 : !t2) -> !t2
  linalg.quantized_batch_matmul ins(%t3, %t3, %s, %s : !t3, !t3, i32, i32) outs(%t3 : !t3) -> !t3
  linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t4, %s, %s : !t4, !t4, i32, i32) outs(%t4 : !t4) -> !t4
  linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t4, %s, %s : !t4, !t4, i32, i32) outs(%t4 : !t4) -> !t4
  linalg.conv_2d_nchw_fchw_q {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t4, %s, %s : !t4, !t4, i32, i32) outs(%t4 : !t4) -> !t4
  linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t5, %t5, %s, %s : !t5, !t5, i32, i32) outs(%t5 : !t5) -> !t5
  linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t5, %t5, %s, %s : !t5, !t5, i32, i32) outs(%t5 : !t5) -> !t5
  linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[2, 3, 4]> : tensor<3xi64>, strides = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%t5, %t5, %s, %s : !t5, !t5, i32, i32) outs(%t5 : !t5) -> !t5
  linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t3, %s, %s : !t4, !t3, i32, i32) outs(%t4 : !t4) -> !t4
  linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t4, %s, %s : !t4, !t4, i32, i32) outs(%t5 : !t5) -> !t5
  linalg.pooling_nwc_sum {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t1 : !t3, !t1) outs(%t3 : !t3) -> !t3
  linalg.pooling_nwc_max {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t1 : !t3, !t1) outs(%t3 : !t3) -> !t3
  linalg.pooling_nwc_min {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t1 : !t3, !t1) outs(%t3 : !t3) -> !t3
  linalg.pooling_nwc_max_unsigned {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t1 : !t3, !t1) outs(%t3 : !t3) -> !t3
  linalg.pooling_nwc_min_unsigned {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t1 : !t3, !t1) outs(%t3 : !t3) -> !t3
  linalg.pooling_ncw_sum {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t1 : !t3, !t1) outs(%t3 : !t3) -> !t3
  linalg.pooling_ncw_max {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[5]> : tensor<1xi64>}
    ins(%t3, %t1 : !t3, !t1) outs(%t3 : !t3) -> !t3
  linalg.pooling_nhwc_sum {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t2 : !t4, !t2) outs(%t4 : !t4) -> !t4
  linalg.pooling_nhwc_max {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t2 : !t4, !t2) outs(%t4 : !t4) -> !t4
  linalg.pooling_nhwc_min {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t2 : !t4, !t2) outs(%t4 : !t4) -> !t4
  linalg.pooling_nhwc_max_unsigned {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t2 : !t4, !t2) outs(%t4 : !t4) -> !t4
  linalg.pooling_nhwc_min_unsigned {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t2 : !t4, !t2) outs(%t4 : !t4) -> !t4
  linalg.pooling_nchw_sum {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t2 : !t4, !t2) outs(%t4 : !t4) -> !t4
  linalg.pooling_nchw_max {dilations = dense<[2, 3]> : tensor<2xi64>, strides = dense<[5, 6]> : tensor<2xi64>}
    ins(%t4, %t2 : !t4, !t2) outs(%t4 : !t4) -> !t4
  linalg.pooling_ndhwc_sum {dilations = dense<[2, 3, 4]> : tensor<3xi64>, strides = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%t5, %t3 : !t5, !t3) outs(%t5 : !t5) -> !t5
  linalg.pooling_ndhwc_max {dilations = dense<[2, 3, 4]> : tensor<3xi64>, strides = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%t5, %t3 : !t5, !t3) outs(%t5 : !t5) -> !t5
  linalg.pooling_ndhwc_min {dilations = dense<[2, 3, 4]> : tensor<3xi64>, strides = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%t5, %t3 : !t5, !t3) outs(%t5 : !t5) -> !t5
  return
}

// -----

!f = memref<4xf32>
!i = memref<4xi8>

func.func @any_rank(%f: !f, %i: !i, %b: memref<4xi1>, %x: f32, %d: f64, %seed: i32, %plane: memref<2x?xf16>) {
  linalg.abs ins(%f : !f) outs(%f : !f)
  linalg.ceil ins(%f : !f) outs(%f : !f)
  linalg.erf ins(%f : !f) outs(%f : !f)
  linalg.exp ins(%f : !f) outs(%f : !f)
  linalg.floor ins(%f : !f) outs(%f : !f)
  linalg.log ins(%f : !f) outs(%f : !f)
  linalg.negf ins(%f : !f) outs(%f : !f)
  linalg.reciprocal ins(%f : !f) outs(%f : !f)
  linalg.round ins(%f : !f) outs(%f : !f)
  linalg.rsqrt ins(%f : !f) outs(%f : !f)
  linalg.sqrt ins(%f : !f) outs(%f : !f)
  linalg.square ins(%f : !f) outs(%f : !f)
  linalg.tanh ins(%f : !f) outs(%f : !f)
  linalg.add ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.sub ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.mul ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.div ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.div_unsigned ins(%i, %i : !i, !i) outs(%i : !i)
  linalg.max ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.min ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.powf ins(%f, %f : !f, !f) outs(%f : !f)
  linalg.select ins(%b, %f, %f : memref<4xi1>, !f, !f) outs(%f : !f)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i : !i) outs(%f : !f)
  linalg.fill ins(%x : f32) outs(%f : !f) {note}
  linalg.fill_rng_2d ins(%d, %d, %seed : f64, f64, i32) outs(%plane : memref<2x?xf16>)
  linalg.softmax dimension(0) ins(%f : !f) outs(%f : !f)
  return
}

// -----

#km = affine_map<(m, n, k) -> (k, m)>
#k = affine_map<(m, n, k) -> (k)>
#mn = affine_map<(m, n, k) -> (m, n)>
#kn = affine_map<(m, n, k) -> (k, n)>
#same = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
!v = tensor<4xf32>
!m = tensor<4x4xf32>
!b = tensor<2x4x4xi8>

func.func @given_maps(%v: !v, %m: !m, %b: !b, %c: tensor<2x4x4xf32>) {
  %0 = linalg.matmul ins(%m, %m : !m, !m) outs(%m : !m) -> !m
  %1 = linalg.matmul indexing_maps = [#km, #k, #mn] ins(%m, %v : !m, !v) outs(%m : !m) -> !m
  %2 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>}
    ins(%b, %b : !b, !b) outs(%c : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  %3 = linalg.batch_reduce_matmul ins(%b, %b : !b, !b) outs(%m : !m) -> !m
  %4 = linalg.contract indexing_maps = [#km, #kn, #mn] {note} ins(%m, %m : !m, !m) outs(%m : !m) -> !m
  %5 = linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%m : !m) outs(%m : !m) -> !m
  %6 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [#same, #row, #same]
    ins(%m, %v : !m, !v) outs(%m : !m) -> !m
  return
}

func.func @payloads(%v: !v, %m: !m, %n: tensor<4xindex>) attributes {
    unary = #linalg.unary_fn<erf>, binary = #linalg.binary_fn<powf>, ternary = #linalg.ternary_fn<select>} {
  %0:2 = linalg.generic {doc = "the last of each row", indexing_maps = [#same, #row, #row],
                         iterator_types = ["parallel", "reduction"], library_call = "last"}
      ins(%m : !m) outs(%v, %n : !v, tensor<4xindex>) attrs = {note} {
  ^bb0(%x: f32, %last: f32, %at: index):
    %j = linalg.index 1 : index
    linalg.yield %x, %j : f32, index
  } -> (!v, tensor<4xindex>)
  %1 = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%m, %m : !m, !m) outs(%m : !m)
  %2 = linalg.map ins(%m : !m) outs(%m : !m) {note} (%x: f32, %old: f32) {
    %y = arith.mulf %x, %x : f32
    linalg.yield %y : f32
  }
  %3 = linalg.reduce { arith.subf } ins(%m : !m) outs(%v : !v) dimensions = [1]
  %4:2 = linalg.reduce ins(%m, %m : !m, !m) outs(%v, %v : !v, !v) dimensions = [0] (%a: f32, %b: f32, %c: f32, %d: f32) {
    linalg.yield %b, %c : f32, f32
  }
  return
}

func.func @movement(%v: !v, %box: tensor<2x3x4xf32>, %turned: tensor<3x4x2xf32>, %long: tensor<?x6xf32>, %n: index,
                    %tiles: tensor<2x?x?x4xf32>, %x: f32) {
  %0 = linalg.transpose ins(%box : tensor<2x3x4xf32>) outs(%turned : tensor<3x4x2xf32>) permutation = [1, 2, 0] {note}
  %1 = linalg.broadcast ins(%v : !v) outs(%turned : tensor<3x4x2xf32>) dimensions = [0, 2]
  %2 = linalg.pack %long padding_value(%x : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1]
    inner_tiles = [%n, 4] into %tiles : tensor<?x6xf32> -> tensor<2x?x?x4xf32>
  %3 = linalg.unpack %2 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1]
    inner_tiles = [%n, 4] into %long : tensor<2x?x?x4xf32> -> tensor<?x6xf32>
  %4 = linalg.softmax dimension(0) ins(%v : !v) outs(%v : !v) -> !v
  return
}

!filter = tensor<6x6x3x3xf32>
!tiles = tensor<6x6x1x1x2x3xf32>

func.func @winograd(%filter: tensor<3x3x3x3xf32>, %f: !filter, %image: tensor<2x6x6x3xf32>, %tiles: !tiles,
                    %out: tensor<2x4x4x3xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<3x3x3x3xf32>) outs(%f : !filter) -> !filter
  %1 = linalg.winograd_input_transform fmr(F_4_3) ins(%image : tensor<2x6x6x3xf32>) outs(%tiles : !tiles) -> !tiles
  %2 = linalg.winograd_output_transform fmr(F_4_3) ins(%1 : !tiles) outs(%out : tensor<2x4x4x3xf32>)
    -> tensor<2x4x4x3xf32>
  return
}
