// RUN: mlir-core opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{needs 1 dynamic size}}
  tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @+1 {{needs 0 dynamic sizes}}
  tensor.splat %x[%i] : tensor<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{needs 3 elements}}
  tensor.from_elements %x : tensor<3xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs at least one input}}
  tensor.concat dim(0) : () -> tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{cannot join along dimension -1}}
  tensor.concat dim(-1) %v : (tensor<6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>, %m: tensor<?x6xf32>) {
  // expected-error @+1 {{one rank and element type}}
  tensor.concat dim(0) %v, %m : (tensor<6xf32>, tensor<?x6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{result types (tensor<12xf32>)}}
  tensor.concat dim(0) %v, %v : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{takes 2 arguments of type index}}
  tensor.generate { ^bb0(%j: index): tensor.yield %x : f32 } : tensor<2x2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{must yield its element type i8}}
  tensor.generate { ^bb0(%j: index): tensor.yield %x : f32 } : tensor<2xi8>
  return
}

// -----

func.func @f(%x: f32, %v: tensor<6xf32>) {
  // expected-error @+1 {{result types (tensor<8xf32>)}}
  tensor.pad %v low[1] high[1] { ^bb0(%j: index): tensor.yield %x : f32 } : tensor<6xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32, %v: tensor<6xf32>) {
  // expected-error @+1 {{needs 1 low padding}}
  tensor.pad %v low[] high[1] { ^bb0(%j: index): tensor.yield %x : f32 } : tensor<6xf32> to tensor<6xf32>
  return
}

// -----

func.func @f(%x: f32, %v: tensor<6xf32>) {
  // expected-error @+1 {{cannot pad}}
  tensor.pad %v low[-9] high[1] { ^bb0(%j: index): tensor.yield %x : f32 } : tensor<6xf32> to tensor<6xf32>
  return
}

// -----

func.func @f(%i: index, %m: tensor<?x6xf32>) {
  // expected-error @+1 {{needs 2 subscripts}}
  tensor.extract %m[%i] : tensor<?x6xf32>
  return
}

// -----

func.func @f(%x: f32, %v: tensor<6xf32>) {
  // expected-error @+1 {{needs 1 subscript}}
  tensor.insert %x into %v[] : tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>, %at: tensor<3x1xindex>) {
  // expected-error @+1 {{in increasing order}}
  tensor.gather %v[%at] gather_dims([1]) : (tensor<6xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%m: tensor<?x6xf32>, %at: tensor<3x1xindex>) {
  // expected-error @+1 {{last dimension has size 2}}
  tensor.gather %m[%at] gather_dims([0, 1]) : (tensor<?x6xf32>, tensor<3x1xindex>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>, %at: tensor<3x1xindex>) {
  // expected-error @+1 {{result types (tensor<3x1xf32>)}}
  tensor.gather %v[%at] gather_dims([0]) : (tensor<6xf32>, tensor<3x1xindex>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>, %at: tensor<3x1xindex>) {
  // expected-error @+1 {{must be marked 'unique'}}
  tensor.scatter %v into %v[%at] scatter_dims([0]) : (tensor<6xf32>, tensor<6xf32>, tensor<3x1xindex>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>, %at: tensor<3x1xindex>) {
  // expected-error @+1 {{needs a source of type}}
  tensor.scatter %v into %v[%at] scatter_dims([0]) unique : (tensor<6xf32>, tensor<6xf32>, tensor<3x1xindex>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{of one shape}}
  tensor.cast %v : tensor<6xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{of one element type}}
  tensor.cast %v : tensor<6xf32> to tensor<6xi32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{keeps the width}}
  tensor.bitcast %v : tensor<6xf32> to tensor<6xi16>
  return
}

// -----

func.func @f(%m: tensor<?x6xf32>) {
  // expected-error @+1 {{needs collapsed dimension 0 to be dynamic}}
  tensor.collapse_shape %m [[0, 1]] : tensor<?x6xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{keeps the element type}}
  tensor.collapse_shape %v [[0]] : tensor<6xf32> into tensor<6xi32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{needs 2 output sizes}}
  tensor.expand_shape %v [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{needs a slice of type tensor<2xf32>}}
  tensor.extract_slice %v[0][2][1] : tensor<6xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{reaches index 6}}
  tensor.insert_slice %v into %v[1][6][1] : tensor<6xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>) {
  // expected-error @+1 {{must be directly in the terminator of a parallel loop}}
  tensor.parallel_insert_slice %v into %v[0][6][1] : tensor<6xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%v: tensor<6xf32>, %shape: tensor<1xi32>) {
  // expected-error @+1 {{keeps the number of elements}}
  tensor.reshape %v(%shape) : (tensor<6xf32>, tensor<1xi32>) -> tensor<7xf32>
  return
}
