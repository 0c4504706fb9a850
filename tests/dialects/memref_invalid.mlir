// RUN: mlir-core opt %s --split-input-file --verify-diagnostics

func.func @f(%i: index) {
  // expected-error @+1 {{needs 0 dynamic sizes}}
  %a = memref.alloc(%i) : memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{takes 1}}
  %a = memref.alloc() : memref<4xf32, strided<[?]>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a power of two}}
  %a = memref.alloca() {alignment = 6} : memref<f32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{needs 1 dynamic size}}
  %a = memref.realloc %m : memref<4xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{needs 1 subscript}}
  %a = memref.load %m[] : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %x: f32) {
  // expected-error @+1 {{needs an integer}}
  %a = memref.atomic_rmw addi %x, %m[] : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @f(%m: memref<f32>, %x: f32) {
  // expected-error @+1 {{may have side effects}}
  %a = memref.generic_atomic_rmw %m[] : memref<f32> { ^bb0(%old: f32): memref.store %x, %m[] : memref<f32> memref.atomic_yield %x : f32 }
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index) {
  // expected-error @+1 {{both a stride}}
  memref.dma_start %m[], %m[], %i, %m[], %i : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{a ranked memref as its target}}
  "memref.dma_start"(%m) : (memref<f32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{no such global}}
  %a = memref.get_global @missing : memref<f32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{whose layout differs}}
  %a = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{only the memory space}}
  %a = memref.memory_space_cast %m : memref<4xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{its result type says 0}}
  %a = memref.reinterpret_cast %m to offset: [1], sizes: [2], strides: [1] : memref<4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %s: memref<2xi32>) {
  // expected-error @+1 {{static length 1}}
  %a = memref.reshape %m(%s) : (memref<4xf32>, memref<2xi32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<8xi8, 1>, %i: index) {
  // expected-error @+1 {{cannot change the memory space}}
  %a = memref.view %m[%i][] : memref<8xi8, 1> to memref<f32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{differs in offset}}
  %a = memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{reaches index 4}}
  %a = memref.subview %m[0] [3] [2] : memref<4xf32> to memref<3xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{or an equivalent}}
  %a = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  // expected-error @+1 {{to have size 8}}
  %a = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<6xf32> into memref<2x4xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[4, 1]>>) {
  // expected-error @+1 {{not contiguous}}
  %a = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32>
  return
}

// -----

// expected-error @+1 {{automatic allocation scope}}
%a = memref.alloca() : memref<f32>

// -----

// expected-error @+1 {{static shape}}
memref.global @g : memref<?xf32>

// -----

// expected-error @+1 {{needs elements}}
memref.global @g : memref<f32> = "text"
