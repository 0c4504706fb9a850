#layout = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%x: f32, %tile: !vector.tile<4, #layout>) -> f32 {
    %lanes = "vector.splat"(%x) {table = #vector.table<weights>} : (f32) -> vector<4xf32>
    %lane = "vector.extract"(%lanes) <{static_position = array<i64: 1>}> : (vector<4xf32>) -> f32
    "linalg.prefetch"(%tile) <3 : i8> : (!vector.tile<4, #layout>) -> ()
    return %lane : f32
  }
}

{-#
  dialect_resources: {
    vector: {
      weights: "0x010000000102",
      origin: "a fork"
    }
  }
#-}

