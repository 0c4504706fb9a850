module {
  func.func @f(%lanes: vector<4xf32>, %p: !llvm.ptr<f32>) -> tensor<2xi8> {
    %lane = "vector.extract"(%lanes) {position = [2]} : (vector<4xf32>) -> f32
    %most = "vector.reduction"(%lanes) <{kind = #vector.kind<maxf>}> : (vector<4xf32>) -> f32
    "llvm.store"(%lane, %p) : (f32, !llvm.ptr<f32>) -> ()
    %bytes = "tosa.const"() <{value = dense_resource<bytes> : tensor<2xi8>}> : () -> tensor<2xi8>
    return %bytes : tensor<2xi8>
  }
}

{-#
  dialect_resources: {
    builtin: {
      bytes: "0x010000000102"
    }
  }
#-}

