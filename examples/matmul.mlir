// c = a @ b, for matrices of any size. Each thread sums one element of c.
gpu.module @kernels {
  gpu.func @matmul(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) kernel
      attributes {known_block_size = array<i32: 8, 8, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %rows = memref.dim %c, %c0 : memref<?x?xf32>
    %columns = memref.dim %c, %c1 : memref<?x?xf32>
    %depth = memref.dim %a, %c1 : memref<?x?xf32>
    %i = gpu.global_id y
    %j = gpu.global_id x
    %has_row = arith.cmpi ult, %i, %rows : index
    %has_column = arith.cmpi ult, %j, %columns : index
    %inside = arith.andi %has_row, %has_column : i1
    scf.if %inside {
      %zero = arith.constant 0.0 : f32
      %total = scf.for %k = %c0 to %depth step %c1 iter_args(%sum = %zero) -> f32 {
        %aik = memref.load %a[%i, %k] : memref<?x?xf32>
        %bkj = memref.load %b[%k, %j] : memref<?x?xf32>
        %product = arith.mulf %aik, %bkj : f32
        %next = arith.addf %sum, %product : f32
        scf.yield %next : f32
      }
      memref.store %total, %c[%i, %j] : memref<?x?xf32>
    }
    gpu.return
  }
}
