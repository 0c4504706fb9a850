// JAX's text for softmax(h / sqrt(h * h + 1) @ B), where h = x @ A.
module @jit_model attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x4xf32>) -> (tensor<1x3xf32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<[[7.500000e-01, 2.500000e-01, 0.000000e+00, -5.000000e-01, -3.750000e-01, -1.000000e+00], [-8.750000e-01, -1.000000e+00, -7.500000e-01, 6.250000e-01, 3.750000e-01, 8.750000e-01], [0.000000e+00, 2.500000e-01, 1.000000e+00, 5.000000e-01, 2.500000e-01, 1.250000e-01], [1.250000e-01, 8.750000e-01, -5.000000e-01, 6.250000e-01, 3.750000e-01, -1.000000e+00]]> : tensor<4x6xf32>
    %cst_0 = stablehlo.constant dense<[[-2.500000e-01, 7.500000e-01, 1.250000e-01], [-1.000000e+00, 6.250000e-01, 5.000000e-01], [7.500000e-01, -7.500000e-01, -8.750000e-01], [7.500000e-01, -1.000000e+00, 1.250000e-01], [-8.750000e-01, -3.750000e-01, 0.000000e+00], [-1.250000e-01, -2.500000e-01, -1.000000e+00]]> : tensor<6x3xf32>
    %0 = stablehlo.dot_general %arg0, %cst, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x4xf32>, tensor<4x6xf32>) -> tensor<1x6xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<1x6xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<1x6xf32>
    %3 = stablehlo.add %1, %2 : tensor<1x6xf32>
    %4 = stablehlo.sqrt %3 : tensor<1x6xf32>
    %5 = stablehlo.divide %0, %4 : tensor<1x6xf32>
    %6 = stablehlo.dot_general %5, %cst_0, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x6xf32>, tensor<6x3xf32>) -> tensor<1x3xf32>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_2) applies stablehlo.maximum across dimensions = [1] : (tensor<1x3xf32>, tensor<f32>) -> tensor<1xf32>
    %cst_3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %9 = stablehlo.maximum %8, %7 : tensor<1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0] : (tensor<1xf32>) -> tensor<1x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x3xf32>
    %12 = stablehlo.subtract %6, %11 : tensor<1x3xf32>
    %13 = stablehlo.exponential %12 : tensor<1x3xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%13 init: %cst_4) applies stablehlo.add across dimensions = [1] : (tensor<1x3xf32>, tensor<f32>) -> tensor<1xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0] : (tensor<1xf32>) -> tensor<1x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x3xf32>
    %17 = stablehlo.divide %13, %16 : tensor<1x3xf32>
    return %17 : tensor<1x3xf32>
  }
}
