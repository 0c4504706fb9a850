// RUN: mlir-core opt %s --split-input-file --verify-diagnostics

gpu.module @m {
  // expected-error @+1 {{cannot return values}}
  gpu.func @k() -> f32 kernel { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @+1 {{must return (f32)}}
  gpu.func @k() -> f32 { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @+1 {{needs names}}
  gpu.func @k(f32) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @+1 {{needs a memref}}
  gpu.func @k() workgroup(%w: f32) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @+1 {{another address space}}
  gpu.func @k() private(%p: memref<1xf32, #gpu.address_space<global>>) { gpu.return }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel { gpu.return }
    gpu.func @helper() { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{passes (), but}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel { gpu.return }
    gpu.func @helper() { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{no such kernel}}
    gpu.launch_func @m::@gone blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel { gpu.return }
    gpu.func @helper() { gpu.return }  // expected-note {{it is here}}
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{not a function marked}}
    gpu.launch_func @m::@helper blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel { gpu.return }
    gpu.func @helper() { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{not a 'gpu.module'}}
    gpu.launch_func @f::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{gpu.container_module}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs a name}}
  gpu.wait async
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{1 dynamic size}}
  %m = gpu.alloc () : memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  // expected-error @+1 {{cannot copy}}
  gpu.memcpy %a, %b : memref<2xf32>, memref<3xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{workgroup}}
  %m = gpu.dynamic_shared_memory : memref<?xi8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{either an operator or a body}}
  %y = gpu.all_reduce %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{cannot reduce f32}}
  %y = gpu.subgroup_reduce xor %x : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{offset below}}
  %y:2 = gpu.rotate %x, 8, 8 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{takes a lane}}
  %y = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}

// -----

func.func @f(%i: index, %v: vector<2xf32>) {
  // expected-error @+1 {{over 8 lanes}}
  gpu.warp_execute_on_lane_0(%i)[8] args(%v : vector<2xf32>) { ^bb0(%w: vector<8xf32>): }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{two static dimensions}}
  gpu.barrier {type = !gpu.mma_matrix<4xf16, "AOp">}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{three i32}}
  gpu.barrier {gpu.known_grid_size = array<i32: 1>}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{belongs on}}
  gpu.barrier {gpu.container_module}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{negative}}
  gpu.barrier {handler = #gpu.select_object<-1>}
  return
}
