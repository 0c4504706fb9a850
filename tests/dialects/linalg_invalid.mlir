// RUN: mlir-core opt %s --split-input-file --verify-diagnostics

func.func @f(%v: tensor<4xf32>, %w: tensor<5xf32>) {
  // expected-error @+1 {{runs over 4 elements}}
  linalg.add ins(%v, %w : tensor<4xf32>, tensor<5xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{either tensors or memrefs}}
  linalg.copy ins(%v : tensor<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{a result for each output tensor}}
  linalg.copy ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %i: tensor<4xi32>) {
  // expected-error @+1 {{needs elements of one type}}
  linalg.add ins(%v, %i : tensor<4xf32>, tensor<4xi32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{fills with a scalar}}
  linalg.fill ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{reaches the index 6}}
  linalg.conv_1d ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %m: tensor<4x4xf32>) {
  // expected-error @+1 {{operand #0 of rank 1}}
  linalg.matmul ins(%v, %m : tensor<4xf32>, tensor<4x4xf32>) outs(%m : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %m: tensor<4x4xf32>) {
  // expected-error @+1 {{must keep d2}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%v, %m : tensor<4xf32>, tensor<4x4xf32>) outs(%m : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%c: tensor<4x4x4xf32>) {
  // expected-error @+1 {{batch dimension first}}
  linalg.batch_matmul
    indexing_maps = [affine_map<(b, m, n, k) -> (m, b, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
    ins(%c, %c : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%c : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %m: tensor<4x4xf32>) {
  // expected-error @+1 {{must index the output or both inputs}}
  linalg.contract indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (m)>, affine_map<(m, k) -> (m)>]
    ins(%m, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{no range for the loop d0}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i * 2)>], iterator_types = ["parallel"]}
      ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{an indexing map for each}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{an argument for an element of each operand}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must stand directly in a structured op}}
  linalg.index 0 : index
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %w: tensor<5xf32>) {
  // expected-error @+1 {{needs inputs in the shape}}
  linalg.map { math.exp } ins(%w : tensor<5xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{there is no op 'math.guess'}}
  linalg.map { math.guess } ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %r: tensor<2x4xf32>) {
  // expected-error @+1 {{cannot reduce}}
  linalg.reduce { arith.addf } ins(%r : tensor<2x4xf32>) outs(%v : tensor<4xf32>) dimensions = [1]
  return
}

// -----

func.func @f(%m: tensor<4x4xf32>) {
  // expected-error @+1 {{needs a permutation}}
  linalg.transpose ins(%m : tensor<4x4xf32>) outs(%m : tensor<4x4xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %r: tensor<2x4xf32>) {
  // expected-error @+1 {{cannot turn}}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%r : tensor<2x4xf32>) dimensions = [1]
  return
}

// -----

func.func @f(%m: tensor<4x4xf32>, %t: tensor<2x4x2xf32>) {
  // expected-error @+1 {{needs the shape 4x2x2}}
  linalg.pack %m inner_dims_pos = [1] inner_tiles = [2] into %t : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%w: tensor<5xf32>, %r: tensor<2x4xf32>) {
  // expected-error @+1 {{needs a 'padding_value'}}
  linalg.pack %w inner_dims_pos = [0] inner_tiles = [4] into %r : tensor<5xf32> -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{has no dimension 1}}
  linalg.softmax dimension(1) ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @+1 {{does not know}}
  linalg.copy {linalg.fast} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}
