!scalar = f32
!quantized = !quant.uniform<i8:!scalar, 0.5:3>
module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<"dlti.endianness", "little">>} {
  "ml_program.global"() {is_mutable, sym_name = "state", type = tensor<4x!scalar>, value = dense_resource<start> : tensor<4x!scalar>} : () -> ()
  func.func @f(%data: tensor<4x!scalar>, %lanes: vector<4x!scalar>, %n: i32, %p: !llvm.ptr, %q: tensor<4x!quantized>) -> (tensor<4x!scalar>, !scalar) {
    %out = "bufferization.alloc_tensor"() {operandSegmentSizes = array<i32: 0, 0, 0>} : () -> tensor<4x!scalar>
    %negated = "linalg.generic"(%data, %out) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%x: !scalar, %unused: !scalar):
      %y = arith.negf %x : !scalar
      "linalg.yield"(%y) : (!scalar) -> ()
    }) : (tensor<4x!scalar>, tensor<4x!scalar>) -> tensor<4x!scalar>
    %larger = "tosa.maximum"(%negated, %data) {nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<4x!scalar>, tensor<4x!scalar>) -> tensor<4x!scalar>
    %sum = "vector.reduction"(%lanes) <{kind = #vector.kind<add>}> : (vector<4x!scalar>) -> !scalar
    %twice = "llvm.add"(%n, %n) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32
    %field = "llvm.getelementptr"(%p) <{elem_type = !llvm.struct<(i32, !scalar)>, noWrapFlags = 3 : i32, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
    "llvm.store"(%sum, %field) {volatile_} : (!scalar, !llvm.ptr) -> ()
    return %larger, %sum : tensor<4x!scalar>, !scalar
  }
}

{-#
  dialect_resources: {
    builtin: {
      start: "0x040000000000803F000000400000404000008040"
    }
  }
#-}

