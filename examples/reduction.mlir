// Sums each row of 64 numbers. A workgroup takes a row, and halves it in its shared memory until one number is left.
!shared = memref<64xf32, #gpu.address_space<workgroup>>

gpu.module @kernels {
  gpu.func @sum_rows(%rows: memref<?x64xf32>, %sums: memref<?xf32>) workgroup(%partial: !shared) kernel
      attributes {known_block_size = array<i32: 64, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c32 = arith.constant 32 : index
    %row = gpu.block_id x
    %thread = gpu.thread_id x
    %own = memref.load %rows[%row, %thread] : memref<?x64xf32>
    memref.store %own, %partial[%thread] : !shared
    gpu.barrier

    scf.while (%half = %c32) : (index) -> index {
      %more = arith.cmpi ugt, %half, %c0 : index
      scf.condition(%more) %half : index
    } do {
    ^bb0(%half: index):
      %active = arith.cmpi ult, %thread, %half : index
      scf.if %active {
        %partner = arith.addi %thread, %half : index
        %left = memref.load %partial[%thread] : !shared
        %right = memref.load %partial[%partner] : !shared
        %sum = arith.addf %left, %right : f32
        memref.store %sum, %partial[%thread] : !shared
      }
      gpu.barrier
      %next = arith.shrui %half, %c1 : index
      scf.yield %next : index
    }

    %is_first = arith.cmpi eq, %thread, %c0 : index
    scf.if %is_first {
      %total = memref.load %partial[%c0] : !shared
      memref.store %total, %sums[%row] : memref<?xf32>
    }
    gpu.return
  }
}
