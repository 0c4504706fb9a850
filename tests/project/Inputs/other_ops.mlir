// Ops that no other test has a valid sample of, and for which none can be generated.
!storage = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>
!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>
!square = !spirv.matrix<2 x vector<2xf32>>
!pointer = !spirv.ptr<!spirv.array<2 x f32>, CrossWorkgroup>
!quantized = tensor<4x!quant.uniform<i8:f32, 1.0>>

spirv.module Logical GLSL450 {
  spirv.mlir.declaration @null = "OpConstantNull" [] : i32
}

func.func @spirv(%storage: !storage, %sampled: !sampled, %m: !square, %p: !pointer, %f: f32, %i: i32,
                 %xy: vector<2xi32>, %v2: vector<2xf32>, %v3: vector<3xf32>) {
  %0 = spirv.ImageDrefGather %sampled, %v2, %f : !sampled, vector<2xf32>, f32 -> vector<4xf32>
  %1 = spirv.ImageRead %storage, %xy : !storage, vector<2xi32> -> vector<4xf32>
  %2 = spirv.ImageSampleImplicitLod %sampled, %v2 : !sampled, vector<2xf32> -> vector<4xf32>
  %3 = spirv.ImageSampleProjDrefImplicitLod %sampled, %v3, %f : !sampled, vector<3xf32>, f32 -> f32
  %4 = spirv.InBoundsPtrAccessChain %p[%i] : !pointer, i32 -> !pointer
  %5 = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<2x4xf32, Subgroup, MatrixA>
  %6 = spirv.MatrixTimesMatrix %m, %m : !square, !square -> !square
  %7 = spirv.mlir.instruction "OpDPdx"(%f) : (f32) -> f32
  return
}

func.func @stablehlo(%x: tensor<4xf32>) {
  %0 = stablehlo.uniform_quantize %x : (tensor<4xf32>) -> !quantized
  %1 = stablehlo.uniform_dequantize %0 : (!quantized) -> tensor<4xf32>
  %2 = "stablehlo.async_start"(%x) ({
  ^bb0(%y: tensor<4xf32>):
    %sum = "stablehlo.collective_reduce"(%y) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> ({
    ^bb0(%a: tensor<f32>, %b: tensor<f32>):
      stablehlo.return %a : tensor<f32>
    }) : (tensor<4xf32>) -> tensor<4xf32>
    stablehlo.return %sum : tensor<4xf32>
  }) : (tensor<4xf32>) -> !stablehlo.future<tensor<4xf32>>
  %3 = "stablehlo.async_done"(%2) : (!stablehlo.future<tensor<4xf32>>) -> tensor<4xf32>
  return
}

spirv.module Logical GLSL450 {
  spirv.func @discard() "None" {
    spirv.mlir.terminator "OpTerminateInvocation"
  }
  spirv.mlir.directive "OpExecutionModeId" [@discard, 1 : i32, 1 : i32, 1 : i32] literals [38 : i32]
}
