// RUN: mlir-core opt %s | mlir-core opt

func.func @tensors(%t: tensor<?x4xf32> {bufferization.writable = true, bufferization.access = "read-write"},
                   %u: tensor<*xf32>, %n: index,
                   %v: tensor<4xf32> {bufferization.buffer_layout = affine_map<(d0) -> (d0 + 1)>}) {
  %fresh = bufferization.alloc_tensor(%n) : tensor<?x4xf32>
  %hinted = bufferization.alloc_tensor() size_hint = %n {memory_space = 1, note} : tensor<8xf32>
  %copy = bufferization.alloc_tensor() copy(%t) size_hint = %n : tensor<?x4xf32>
  %any = bufferization.alloc_tensor() copy(%u) : tensor<*xf32>
  %filled = bufferization.materialize_in_destination %t in %fresh : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xf32>
  bufferization.dealloc_tensor %copy : tensor<?x4xf32>
  return
}

func.func @crossing(%t: tensor<4xf32>, %u: tensor<*xf32>, %m: memref<?xf32, 2>) {
  %a = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32, strided<[?], offset: ?>>
  %b = bufferization.to_buffer %u read_only : tensor<*xf32> to memref<*xf32>
  %c = bufferization.to_tensor %m : memref<?xf32, 2> to tensor<?xf32>
  %d = bufferization.to_tensor %m restrict writable {note} : memref<?xf32, 2> to tensor<?xf32, "encoded">
  bufferization.materialize_in_destination %t in restrict writable %m : (tensor<4xf32>, memref<?xf32, 2>) -> ()
  return
}

func.func @ownership(%m: memref<4xf32>, %u: memref<*xi8>, %p: i1) {
  %own = bufferization.clone %m {bufferization.manual_deallocation} : memref<4xf32> to memref<?xf32>
  %kept:2 = bufferization.dealloc (%m, %u : memref<4xf32>, memref<*xi8>) if (%p, %p)
      retain (%own, %u : memref<?xf32>, memref<*xi8>)
  bufferization.dealloc (%own : memref<?xf32>) if (%kept#0) {note}
  %never = bufferization.dealloc retain (%m : memref<4xf32>)
  bufferization.dealloc
  memref.dealloc %m {bufferization.manual_deallocation} : memref<4xf32>
  return
}
