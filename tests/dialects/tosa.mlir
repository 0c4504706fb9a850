// RUN: mlir-core opt %s | mlir-core opt | filecheck %s

// CHECK: tosa.variable @count = dense<0> : tensor<i32>
// CHECK-NEXT: tosa.variable @state : tensor<?x4xf32>
tosa.variable @count = dense<0> : tensor<i32>
tosa.variable @state : tensor<?x4xf32>

// CHECK-LABEL: @operators
// CHECK: tosa.maximum %arg0, %arg1 : (
// CHECK-NEXT: tosa.minimum %arg1, %arg0 {nan_mode = IGNORE} : (
// CHECK: %output_real, %output_imag = tosa.fft2d
func.func @operators(
    %f: tensor<2x4xf32>, %r: tensor<1x4xf32>, %n: tensor<2x4xi32>, %b: tensor<2x4xi1>,
    %c: tensor<i1>, %z: tensor<1xf32>, %z8: tensor<1xi8>, %z32: tensor<1xi32>,
    %q: tensor<2x4xi8>, %t: tensor<256xi8>, %img: tensor<1x8x8x2xf32>, %w: tensor<4x3x3x2xf32>,
    %dw: tensor<3x3x2x2xf32>, %bias: tensor<4xf32>, %vol: tensor<1x4x4x4x2xf32>, %w3: tensor<4x1x1x1x2xf32>,
    %m: tensor<2x4x4xf32>, %mx: tensor<1x2x32xf8E5M2>, %sc: tensor<1x2x1xf8E8M0FNU>, %wide: tensor<1x2x32xf32>) {
  %s2 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %zeros = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %flat = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.abs %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %1 = tosa.ceil %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %2 = tosa.cos %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %3 = tosa.erf %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %4 = tosa.exp %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %5 = tosa.floor %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %6 = tosa.log %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %7 = tosa.reciprocal %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %8 = tosa.rsqrt %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %9 = tosa.sigmoid %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %10 = tosa.sin %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %11 = tosa.tanh %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %12 = tosa.identity %f : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %13 = tosa.bitwise_not %n : (tensor<2x4xi32>) -> tensor<2x4xi32>
  %14 = tosa.clz %n : (tensor<2x4xi32>) -> tensor<2x4xi32>
  %15 = tosa.logical_not %b : (tensor<2x4xi1>) -> tensor<2x4xi1>
  %16 = tosa.add %f, %r : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x4xf32>
  %17 = tosa.sub %f, %r : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x4xf32>
  %18 = tosa.pow %f, %r : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x4xf32>
  %19 = tosa.maximum %f, %r : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x4xf32>
  %20 = tosa.minimum %r, %f {nan_mode = IGNORE} : (tensor<1x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  %21 = tosa.bitwise_and %n, %n : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
  %22 = tosa.bitwise_or %n, %n : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
  %23 = tosa.bitwise_xor %n, %n : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
  %24 = tosa.logical_left_shift %n, %n : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
  %25 = tosa.logical_right_shift %n, %n : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
  %26 = tosa.intdiv %n, %n : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
  %27 = tosa.arithmetic_right_shift %n, %n {round = true} : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
  %28 = tosa.logical_and %b, %b : (tensor<2x4xi1>, tensor<2x4xi1>) -> tensor<2x4xi1>
  %29 = tosa.logical_or %b, %b : (tensor<2x4xi1>, tensor<2x4xi1>) -> tensor<2x4xi1>
  %30 = tosa.logical_xor %b, %b : (tensor<2x4xi1>, tensor<2x4xi1>) -> tensor<2x4xi1>
  %31 = tosa.equal %f, %r : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x4xi1>
  %32 = tosa.greater %f, %r : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x4xi1>
  %33 = tosa.greater_equal %f, %r : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x4xi1>
  %34 = tosa.mul %q, %q, %z8 : (tensor<2x4xi8>, tensor<2x4xi8>, tensor<1xi8>) -> tensor<2x4xi32>
  %35 = tosa.select %b, %r, %f : (tensor<2x4xi1>, tensor<1x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  %36 = tosa.negate %f, %z, %z : (tensor<2x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4xf32>
  %37 = tosa.clamp %f {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %38 = tosa.table %q, %t : (tensor<2x4xi8>, tensor<256xi8>) -> tensor<2x4xi8>
  %39 = tosa.reduce_all %b {axis = 0 : i32} : (tensor<2x4xi1>) -> tensor<1x4xi1>
  %40 = tosa.reduce_any %b {axis = 0 : i32} : (tensor<2x4xi1>) -> tensor<1x4xi1>
  %41 = tosa.reduce_sum %f {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2x1xf32>
  %42 = tosa.reduce_product %f {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2x1xf32>
  %43 = tosa.reduce_max %f {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2x1xf32>
  %44 = tosa.reduce_min %f {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2x1xf32>
  %45 = tosa.argmax %f {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2xi32>
  %46 = tosa.avg_pool2d %img, %z, %z {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x8x8x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %47 = tosa.max_pool2d %img {kernel = array<i64: 3, 2>, stride = array<i64: 1, 3>, pad = array<i64: 1, 1, 0, 0>} : (tensor<1x8x8x2xf32>) -> tensor<1x8x3x2xf32>
  %48 = tosa.conv2d %img, %w, %bias, %z, %z {pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 2>, acc_type = f32, local_bound = true} : (tensor<1x8x8x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x4xf32>
  %49 = tosa.conv3d %vol, %w3, %bias, %z, %z {pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>, dilation = array<i64: 1, 1, 1>, acc_type = f32} : (tensor<1x4x4x4x2xf32>, tensor<4x1x1x1x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x4x4xf32>
  %50 = tosa.depthwise_conv2d %img, %dw, %bias, %z, %z {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x8x8x2xf32>, tensor<3x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x6x4xf32>
  %51 = tosa.transpose_conv2d %img, %w, %bias, %z, %z {out_pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 2, 1>, acc_type = f32} : (tensor<1x8x8x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x16x10x4xf32>
  %52 = tosa.resize %img, %s4, %zeros, %s2 {mode = BILINEAR} : (tensor<1x8x8x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x16x17x2xf32>
  %53 = tosa.matmul %m, %m, %z, %z : (tensor<2x4x4xf32>, tensor<2x4x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4x4xf32>
  %54 = tosa.matmul_t_block_scaled %mx, %sc, %mx, %sc {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E5M2>, tensor<1x2x1xf8E8M0FNU>, tensor<1x2x32xf8E5M2>, tensor<1x2x1xf8E8M0FNU>) -> tensor<1x2x2xf32>
  %55:2 = tosa.fft2d %m, %m {inverse = false} : (tensor<2x4x4xf32>, tensor<2x4x4xf32>) -> (tensor<2x4x4xf32>, tensor<2x4x4xf32>)
  %56:2 = tosa.rfft2d %m : (tensor<2x4x4xf32>) -> (tensor<2x4x3xf32>, tensor<2x4x3xf32>)
  %57 = tosa.concat %f, %r {axis = 0 : i32} : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<3x4xf32>
  %58 = tosa.pad %f, %s4, %z : (tensor<2x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<5x7xf32>
  %59 = tosa.reshape %f, %flat : (tensor<2x4xf32>, !tosa.shape<1>) -> tensor<8xf32>
  %60 = tosa.reverse %f {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %61 = tosa.slice %f, %s2, %s2 : (tensor<2x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xf32>
  %62 = tosa.tile %f, %s2 : (tensor<2x4xf32>, !tosa.shape<2>) -> tensor<2x8xf32>
  %63 = tosa.transpose %f {perms = array<i32: 1, 0>} : (tensor<2x4xf32>) -> tensor<4x2xf32>
  %64 = tosa.gather %m, %n : (tensor<2x4x4xf32>, tensor<2x4xi32>) -> tensor<2x4x4xf32>
  %65 = tosa.scatter %m, %n, %m : (tensor<2x4x4xf32>, tensor<2x4xi32>, tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  %66 = tosa.cast %f : (tensor<2x4xf32>) -> tensor<2x4xi32>
  %67 = tosa.cast_from_block_scaled %mx, %sc {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E5M2>, tensor<1x2x1xf8E8M0FNU>) -> tensor<1x2x32xf32>
  %68:2 = tosa.cast_to_block_scaled %wide {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf32>) -> (tensor<1x2x32x!tosa.mxint8>, tensor<1x2x1xf8E8M0FNU>)
  %69 = tosa.rescale %n, %z32, %z8, %z32, %z8 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x4xi8>
  %70 = tosa.apply_scale %n, %n, %q {rounding_mode = DOUBLE_ROUND} : (tensor<2x4xi32>, tensor<2x4xi32>, tensor<2x4xi8>) -> tensor<2x4xi32>
  %71 = tosa.add_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %72 = tosa.sub_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %73 = tosa.mul_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %74 = tosa.max_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %75 = tosa.min_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %76 = tosa.div_ceil_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %77 = tosa.div_floor_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %78 = tosa.mod_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %79 = tosa.exp2_shape %s2 : (!tosa.shape<2>) -> !tosa.shape<2>
  %80 = tosa.log2_ceil_shape %s2 : (!tosa.shape<2>) -> !tosa.shape<2>
  %81 = tosa.log2_floor_shape %s2 : (!tosa.shape<2>) -> !tosa.shape<2>
  %82 = tosa.concat_shape %s2, %s4 : (!tosa.shape<2>, !tosa.shape<4>) -> !tosa.shape<6>
  %83 = tosa.slice_shape %s4, %one, %one : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  %84 = tosa.dim %f {axis = 0 : i32} : (tensor<2x4xf32>) -> !tosa.shape<1>
  %85 = tosa.custom %f {operator_name = "swish", domain_name = "mine", implementation_attrs = ""} : (tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}

// CHECK-LABEL: @control_flow
// CHECK-SAME: level = "8k", profiles = [pro_int, pro_fp]
func.func @control_flow(%c: tensor<i1>, %x: tensor<2x4xf32>) attributes {
  tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [fft]>,
  older = [#tosa.conv_quant<input_zp = 1, weight_zp = -2>, #tosa.pad_quant<input_zp = 3>, #tosa.prof<pro_fp>, #tosa.ext<int4>]
} {
  %old = tosa.variable_read @state : tensor<2x4xf32>
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2x4xf32> {
    tosa.yield %x : tensor<2x4xf32>
  } else {
    tosa.yield %old : tensor<2x4xf32>
  }
  %1 = tosa.cond_if %c (%a = %0) : tensor<i1> (tensor<2x4xf32>) -> tensor<2x4xf32> {
  ^bb0(%a: tensor<2x4xf32>):
    tosa.yield %a : tensor<2x4xf32>
  } else {
  ^bb0(%a: tensor<2x4xf32>):
    tosa.yield %x : tensor<2x4xf32>
  }
  %2 = tosa.while_loop (%a = %1) : (tensor<2x4xf32>) -> tensor<2x4xf32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<2x4xf32>):
    tosa.yield %a : tensor<2x4xf32>
  }
  tosa.variable_write @state, %2 : tensor<2x4xf32>
  return
}
