// RUN: mlir-core opt %s | filecheck %s
// RUN: mlir-core opt %s --mlir-print-op-generic | mlir-core opt | filecheck %s

// CHECK-LABEL: func.func @create
func.func @create(%i: index, %x: f32, %v: tensor<6xf32>) {
  // CHECK: %0 = tensor.empty(%arg0) : tensor<?x2xf32>
  %a = tensor.empty(%i) : tensor<?x2xf32>
  // CHECK: %splat = tensor.splat %arg1[%arg0] : tensor<?xf32>
  %b = tensor.splat %x[%i] : tensor<?xf32>
  // CHECK: %splat_0 = tensor.splat %arg1 {note} : tensor<2xf32>
  %c = tensor.splat %x {note} : tensor<2xf32>
  // CHECK: %from_elements = tensor.from_elements %arg1, %arg1 : tensor<1x2xf32>
  %d = tensor.from_elements %x, %x : tensor<1x2xf32>
  // CHECK: tensor.from_elements : tensor<0xi8>
  %e = tensor.from_elements : tensor<0xi8>
  // CHECK: %concat = tensor.concat dim(0) %arg2, %arg2 :
  %f = tensor.concat dim(0) %v, %v : (tensor<6xf32>, tensor<6xf32>) -> tensor<?xf32>
  return
}

// CHECK-LABEL: func.func @compute
func.func @compute(%i: index, %x: f32, %v: tensor<6xf32>) {
  // CHECK: %generated = tensor.generate %arg0 {
  %a = tensor.generate %i {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  // CHECK: %padded = tensor.pad %arg2 nofold low[%arg0] high[1] {
  %b = tensor.pad %v nofold low [%i] high [1] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<6xf32> to tensor<9xf32>
  return
}

// CHECK-LABEL: func.func @elements
func.func @elements(%i: index, %x: f32, %v: tensor<6xf32>, %at: tensor<3x1xindex>) {
  // CHECK: %extracted = tensor.extract %arg2[%arg0] : tensor<6xf32>
  %a = tensor.extract %v[%i] : tensor<6xf32>
  // CHECK: %inserted = tensor.insert %arg1 into %arg2[%arg0] : tensor<6xf32>
  %b = tensor.insert %x into %v[%i] : tensor<6xf32>
  // CHECK: %gather = tensor.gather %arg2[%arg3] gather_dims([0]) :
  %c = tensor.gather %v[%at] gather_dims([0]) : (tensor<6xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  // CHECK: %scatter = tensor.scatter %gather into %arg2[%arg3] scatter_dims([0]) unique :
  %d = tensor.scatter %c into %v[%at] scatter_dims([0]) unique
    : (tensor<3xf32>, tensor<6xf32>, tensor<3x1xindex>) -> tensor<6xf32>
  return
}

// CHECK-LABEL: func.func @shapes
func.func @shapes(%i: index, %m: tensor<?x6xf32>, %u: tensor<*xf32>) {
  // CHECK: %rank = tensor.rank %arg2 : tensor<*xf32>
  %a = tensor.rank %u : tensor<*xf32>
  // CHECK: %dim = tensor.dim {note} %arg2, %arg0 : tensor<*xf32>
  %b = tensor.dim {note} %u, %i : tensor<*xf32>
  // CHECK: %cast = tensor.cast %arg2 : tensor<*xf32> to tensor<2xf32>
  %c = tensor.cast %u : tensor<*xf32> to tensor<2xf32>
  // CHECK: %0 = tensor.bitcast %cast : tensor<2xf32> to tensor<2xi32>
  %d = tensor.bitcast %c : tensor<2xf32> to tensor<2xi32>
  // CHECK: %reshape = tensor.reshape %arg2(%0) :
  %e = tensor.reshape %u(%d) : (tensor<*xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  // CHECK: %collapsed = tensor.collapse_shape %arg1 {{.*}} into tensor<?xf32>
  %f = tensor.collapse_shape %m [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
  // CHECK: %expanded = tensor.expand_shape %collapsed {{.*}} output_shape [%arg0, 3] :
  %g = tensor.expand_shape %f [[0, 1]] output_shape [%i, 3] : tensor<?xf32> into tensor<?x3xf32>
  return
}

// CHECK-LABEL: func.func @slices
func.func @slices(%i: index, %m: tensor<?x6xf32>) {
  // CHECK: %extracted_slice = tensor.extract_slice %arg1[%arg0, 0] [1, 3] [1, 2] :
  %a = tensor.extract_slice %m[%i, 0][1, 3][1, 2] : tensor<?x6xf32> to tensor<3xf32>
  // CHECK: %inserted_slice = tensor.insert_slice %extracted_slice into %arg1[0, 3] [1, 3] [1, %arg0] :
  %b = tensor.insert_slice %a into %m[0, 3][1, 3][1, %i] : tensor<3xf32> into tensor<?x6xf32>
  // CHECK: tensor.parallel_insert_slice %extracted_slice into %arg3[%arg2, 0] [1, 3] [1, 1] :
  %c = scf.forall (%j) in (%i) shared_outs(%o = %m) -> tensor<?x6xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %o[%j, 0][1, 3][1, 1] : tensor<3xf32> into tensor<?x6xf32>
    }
  }
  return
}
