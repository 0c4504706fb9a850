// RUN: mlir-core opt %s --allow-unregistered-dialect | filecheck %s

!shared = memref<8xf32, #gpu.address_space<workgroup>>
!a = !gpu.mma_matrix<8x4xf16, "AOp">
!b = !gpu.mma_matrix<4x2xf16, "BOp">
!c = !gpu.mma_matrix<8x2xf32, "COp">
!is = memref<?xindex>
!fs = memref<?xf32>

module attributes {gpu.container_module} {
  gpu.module @device <#gpu.select_object<1>> [#nvvm.target<chip = "sm_70">] attributes {note} {
    // CHECK: gpu.func @where(%arg0: f32 {chip.flag}) workgroup(%arg1 : memref<8xf32, #gpu.address_space<workgroup>> {chip.align = 4 : i64}) private(%arg2 : memref<1xf32>) kernel
    gpu.func @where(%x: f32 {chip.flag}) workgroup(%w: !shared {chip.align = 4}) private(%p: memref<1xf32>) kernel
        attributes {known_block_size = array<i32: 8, 1, 1>} {
      // CHECK: %thread_id_x = gpu.thread_id x upper_bound 8
      %0 = gpu.thread_id x upper_bound 8
      %1 = gpu.block_id y
      %2 = gpu.global_id z
      %3 = gpu.block_dim x
      %4 = gpu.grid_dim x
      %5 = gpu.cluster_id x
      %6 = gpu.cluster_block_id x
      %7 = gpu.cluster_dim x
      %8 = gpu.cluster_dim_blocks x
      %9 = gpu.lane_id upper_bound 32
      %10 = gpu.subgroup_id : index
      %11 = gpu.num_subgroups : index
      %12 = gpu.subgroup_size upper_bound 64 : index
      %13 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.printf "%d: %f\n", %0, %x : index, f32
      gpu.barrier
      gpu.return
    }
    gpu.func @together(%x: f32, %n: i32, %lane: index, %v: vector<2xf32>) -> f32 {
      %0 = gpu.all_reduce maxnumf %x uniform {} : (f32) -> f32
      %1 = gpu.all_reduce %x {
      ^bb0(%l: f32, %r: f32):
        gpu.yield %r : f32
      } : (f32) -> f32
      %2 = gpu.subgroup_reduce xor %n cluster(size = 4, stride = 2) : (i32) -> i32
      // CHECK: %shuffleResult, %valid = gpu.shuffle down
      %3:2 = gpu.shuffle down %x, %n, %n : f32
      %4:2 = gpu.rotate %x, 3, 8 : f32
      %5 = gpu.subgroup_broadcast %x, specific_lane %n : f32
      %6 = gpu.subgroup_broadcast %x, first_active_lane : f32
      %7 = gpu.warp_execute_on_lane_0(%lane)[4] args(%v : vector<2xf32>) -> (vector<2xf32>) {
      ^bb0(%whole: vector<8xf32>):
        gpu.yield %whole : vector<8xf32>
      }
      gpu.warp_execute_on_lane_0(%lane)[4] {}
      gpu.return %0 : f32
    }
    gpu.func @matrices(%h: memref<8x8xf16>, %f: memref<8x8xf32>, %i: index, %x: f32) {
      %a = gpu.subgroup_mma_load_matrix %h[%i, %i] {leadDimension = 8 : index} : memref<8x8xf16> -> !a
      %b = gpu.subgroup_mma_load_matrix %h[%i, %i] {leadDimension = 8 : index, transpose} : memref<8x8xf16> -> !b
      %c = gpu.subgroup_mma_constant_matrix %x : !c
      %d = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
      %e = gpu.subgroup_mma_elementwise mulf %d, %d : (!c, !c) -> !c
      %y = gpu.subgroup_mma_extract_thread_local %e[%i] : !c -> f32
      %g = gpu.subgroup_mma_insert_thread_local %y, %e[%i] : f32, !c -> !c
      gpu.subgroup_mma_store_matrix %g, %f[%i, %i] {leadDimension = 8 : index} : !c, memref<8x8xf32>
      gpu.return
    }
  }

  // CHECK: gpu.binary @built
  // CHECK-SAME: <[#gpu.kernel_metadata<"a", () -> ()>, #gpu.kernel_metadata<"b"
  gpu.binary @built [#gpu.object<#nvvm.target<chip = "sm_70">, "fat">, #gpu.object<#nvvm.target<chip = "sm_80">, properties = {level = 2},
    kernels = <[#gpu.kernel_metadata<"b", (i32) -> (), arg_attrs = [{}], metadata = {used = 3}>,
                #gpu.kernel_metadata<"a", () -> ()>]>, assembly = "text">]
  gpu.binary @picked <#gpu.select_object<#nvvm.target<chip = "sm_70">>> [#gpu.object<#nvvm.target<chip = "sm_70">, bin = "\00">]

  func.func @host(%n: index, %k: i32, %x: f32, %host: !fs, %any: memref<*xf32>) {
    gpu.set_default_device %k
    gpu.host_register %any : memref<*xf32>
    gpu.host_unregister %any : memref<*xf32>
    %t = gpu.wait async
    // CHECK: %memref, %asyncToken = gpu.alloc async [%0] (%arg0)
    %m, %t1 = gpu.alloc async [%t] (%n) : !fs
    %both = gpu.alloc host_shared () : memref<2xf32>
    %t2 = gpu.memcpy async [%t, %t1] %m, %host : !fs, !fs
    gpu.memset %m, %x : !fs, f32
    %t3 = gpu.launch_func async [%t2] @device::@where blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
    gpu.launch_func <%n : index> @built::@a clusters in (%k, %k, %k) blocks in (%k, %k, %k) threads in (%k, %k, %k) : i32
      dynamic_shared_memory_size %k
    %t4 = gpu.launch async [%t3] clusters(%cx, %cy, %cz) in (%c0 = %n, %c1 = %n, %c2 = %n)
        blocks(%bx, %by, %bz) in (%b0 = %n, %b1 = %n, %b2 = %n) threads(%tx, %ty, %tz) in (%s0 = %n, %s1 = %n, %s2 = %n)
        dynamic_shared_memory_size %k module(@m) function(@f) workgroup(%w: !shared) private(%p: memref<1xf32>) {
      gpu.printf "", %cx, %c1, %by, %b2, %tz, %s0 : index, index, index, index, index, index
      gpu.terminator
    } {note}
    gpu.dealloc %m : !fs
    gpu.wait [%t4]
    scf.forall (%i, %j) in (%n, %n) {} {mapping = [#gpu.block<y>, #gpu.thread<linear_dim_1>, #gpu.mask<-2>]}
    return {others = [#gpu.warp<x>, #gpu.warpgroup<y>, #gpu.lane<z>, #gpu.memory_space<private>, #gpu.kernel_table<>,
      #gpu.loop_dim_map<map = (d0) -> (d0 * 2), processor = block_x, bound = (d0)[s0] -> (s0)>]}
  }

  func.func @sparse(%n: index, %is: !is, %fs: !fs) {
    %t = gpu.wait async
    // CHECK: %dnTensor, %asyncToken = gpu.create_dn_tensor
    %d, %t1 = gpu.create_dn_tensor async [%t] %fs, %n, %n : index, index into !fs
    %s = gpu.create_coo %n, %n, %n, %is, %is, %fs : !is, !is, !fs
    %0 = gpu.create_coo_aos %n, %n, %n, %is, %fs : !is, !fs
    %1 = gpu.create_csr %n, %n, %n, %is, %is, %fs : !is, !is, !fs
    %2 = gpu.create_csc %n, %n, %n, %is, %is, %fs : !is, !is, !fs
    %3 = gpu.create_bsr %n, %n, %n, %n, %n, %is, %is, %fs : !is, !is, !fs
    %4 = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %fs : !fs
    %5:3 = gpu.spmat_get_size %s
    gpu.set_csr_pointers %1, %is, %is, %fs : !is, !is, !fs
    %6 = gpu.spmv_buffer_size %s{TRANSPOSE}, %d, %d into f32
    gpu.spmv %s, %d, %d, %fs : !fs into f32
    %7:3 = gpu.spmm_buffer_size async %s, %d{CONJUGATE_TRANSPOSE}, %d : index, index into f32
    gpu.spmm %s, %d, %d, %fs, %fs : !fs, !fs into f32
    %8 = gpu.sddmm_buffer_size %d, %d, %s into f32
    gpu.sddmm %d, %d, %s, %fs : !fs into f32
    %g = gpu.spgemm_create_descr
    %9 = gpu.spgemm_work_estimation_or_compute {COMPUTE} %s, %s, %s, %g, %n, %fs : f32 into !fs
    gpu.spgemm_copy %s, %s, %s, %g : f32
    gpu.spgemm_destroy_descr %g
    gpu.destroy_sp_mat %s
    gpu.destroy_dn_tensor %d
    return
  }
}
