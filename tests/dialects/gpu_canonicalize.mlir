// RUN: mlir-core opt %s --canonicalize | filecheck %s

// CHECK-LABEL: @launch
// CHECK: gpu.launch blocks(%[[BX:[a-z0-9]+]],
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: %[[SUM:.+]] = gpu.all_reduce add %arg1 uniform
// CHECK: gpu.printf "", %[[BX]], %c0, %[[SUM]]
func.func @launch(%n: index, %x: f32) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %one, %c = %n) threads(%tx, %ty, %tz) in (%d = %n, %e = %n, %f = %n) {
    gpu.barrier
    gpu.barrier
    %own = gpu.subgroup_reduce add %x cluster(size = 1) : (f32) -> f32
    %sum = gpu.all_reduce add %own {} : (f32) -> f32
    gpu.printf "", %bx, %by, %sum : index, index, f32
    gpu.terminator
  }
  return
}

// CHECK-LABEL: @waits
// CHECK-NEXT: gpu.wait [%arg0]
// CHECK-NEXT: return
func.func @waits(%given: !gpu.async.token) {
  %ready = gpu.wait async
  %joined = gpu.wait async [%ready, %given]
  gpu.wait [%joined]
  gpu.wait
  return
}

// CHECK-LABEL: @buffers
// CHECK-NOT: gpu.memcpy
// CHECK: gpu.memset %arg1, %arg2 : memref<4xf32>
// CHECK-NEXT: return %arg0
func.func @buffers(%n: index, %host: memref<4xf32>, %x: f32) -> index {
  %zero = arith.constant 0 : index
  %unread = gpu.alloc (%n) : memref<?xf32>
  %size = memref.dim %unread, %zero : memref<?xf32>
  %cast = memref.cast %host : memref<4xf32> to memref<?xf32>
  gpu.memcpy %unread, %cast : memref<?xf32>, memref<?xf32>
  gpu.dealloc %unread : memref<?xf32>
  gpu.memset %cast, %x : memref<?xf32>, f32
  return %size : index
}
