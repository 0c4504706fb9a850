// RUN: mlir-core opt %s --canonicalize | filecheck %s
// RUN: mlir-core opt %s --sccp | filecheck %s --check-prefix=SCCP

// SCCP-LABEL: @through_a_branch
// SCCP: %[[ZERO:.+]] = arith.constant -0.000000e+00 : f32
// SCCP: return %[[ZERO]]
func.func @through_a_branch() -> f32 {
  %table = arith.constant dense<[[1.0, -0.0], [3.0, 4.0]]> : vector<2x2xf32>
  %one = arith.constant 1 : index
  cf.br ^next(%table, %one : vector<2x2xf32>, index)
^next(%v: vector<2x2xf32>, %i: index):
  %turned = vector.transpose %v, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  %x = vector.extract %turned[%i, 0] : f32 from vector<2x2xf32>
  return %x : f32
}

// CHECK-LABEL: @positions
// CHECK-DAG: %[[POISON:.+]] = ub.poison : f32
// CHECK-DAG: %[[FAR:.+]] = vector.extract %arg0[%c9]
// CHECK-DAG: %[[UNSURE:.+]] = vector.extract %{{.+}}[0]
// CHECK: return %[[POISON]], %[[FAR]], %arg1, %[[UNSURE]]
func.func @positions(%v: vector<4xf32>, %x: f32, %i: index) -> (f32, f32, f32, f32) {
  %none = arith.constant -1 : index
  %nine = arith.constant 9 : index
  %a = vector.extract %v[%none] : f32 from vector<4xf32>
  %b = vector.extract %v[%nine] : f32 from vector<4xf32>
  %w = vector.insert %x, %v[%i] : f32 into vector<4xf32>
  %c = vector.extract %w[%i] : f32 from vector<4xf32>
  %d = vector.extract %w[0] : f32 from vector<4xf32>
  return %a, %b, %c, %d : f32, f32, f32, f32
}

// CHECK-LABEL: @there_and_back
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0
func.func @there_and_back(%v: vector<2xi32>) -> (vector<2xi32>, vector<2xi32>, vector<2xi32>, vector<2xi32>) {
  %bytes = vector.bitcast %v : vector<2xi32> to vector<8xi8>
  %a = vector.bitcast %bytes : vector<8xi8> to vector<2xi32>
  %parts:2 = vector.to_elements %v : vector<2xi32>
  %b = vector.from_elements %parts#0, %parts#1 : vector<2xi32>
  %both = vector.interleave %a, %b : vector<2xi32> -> vector<4xi32>
  %c, %d = vector.deinterleave %both : vector<4xi32> -> vector<2xi32>
  return %a, %b, %c, %d : vector<2xi32>, vector<2xi32>, vector<2xi32>, vector<2xi32>
}

// CHECK-LABEL: @splats
// CHECK-DAG: arith.constant dense<257> : vector<[2]xi16>
// CHECK-DAG: arith.constant dense<1> : vector<1000000x1000000xi8>
// CHECK-DAG: vector.insert
// CHECK-DAG: vector.reduction <add>, %arg0
func.func @splats(%s: vector<[1]xi8>) -> (vector<[2]xi16>, vector<1000000x1000000xi8>, i8) {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %ones = vector.broadcast %one : i8 to vector<[4]xi8>
  %joined = vector.bitcast %ones : vector<[4]xi8> to vector<[2]xi16>
  %huge = vector.broadcast %one : i8 to vector<1000000x1000000xi8>
  %turned = vector.transpose %huge, [1, 0] : vector<1000000x1000000xi8> to vector<1000000x1000000xi8>
  %changed = vector.insert %two, %turned[5, 5] : i8 into vector<1000000x1000000xi8>
  %sum = vector.reduction <add>, %s : vector<[1]xi8> into i8
  return %joined, %changed, %sum : vector<[2]xi16>, vector<1000000x1000000xi8>, i8
}

// CHECK-LABEL: @masks
// CHECK-DAG: %[[PART:.+]] = vector.constant_mask [2, 4] : vector<3x4xi1>
// CHECK-DAG: %[[NONE:.+]] = arith.constant dense<false> : vector<3x4xi1>
// CHECK-DAG: %[[ALL:.+]] = arith.constant dense<true> : vector<[9]xi1>
// CHECK-DAG: %[[SOME:.+]] = vector.create_mask %c9 : vector<[9]xi1>
// CHECK: return %[[PART]], %[[NONE]], %[[ALL]], %[[SOME]]
func.func @masks(%i: index) -> (vector<3x4xi1>, vector<3x4xi1>, vector<[9]xi1>, vector<[9]xi1>) {
  %below = arith.constant -3 : index
  %two = arith.constant 2 : index
  %nine = arith.constant 9 : index
  %scale = vector.vscale
  %lanes = arith.muli %nine, %scale : index
  %a = vector.create_mask %two, %nine : vector<3x4xi1>
  %b = vector.create_mask %i, %below : vector<3x4xi1>
  %c = vector.create_mask %lanes : vector<[9]xi1>
  %d = vector.create_mask %nine : vector<[9]xi1>
  return %a, %b, %c, %d : vector<3x4xi1>, vector<3x4xi1>, vector<[9]xi1>, vector<[9]xi1>
}

// CHECK-LABEL: @masked_ops
// CHECK-NEXT: %[[A:.+]] = vector.extract %arg0[0]
// CHECK-NEXT: %[[B:.+]] = vector.mask %arg2 { vector.reduction
// CHECK-NEXT: %[[C:.+]] = arith.select %arg2, %arg0, %arg1
// CHECK-NEXT: return %[[A]], %[[B]], %[[C]]
func.func @masked_ops(%v: vector<1xf32>, %w: vector<1xf32>, %m: vector<1xi1>) -> (f32, f32, vector<1xf32>) {
  %all = vector.constant_mask [1] : vector<1xi1>
  %a = vector.mask %all { vector.reduction <add>, %v : vector<1xf32> into f32 } : vector<1xi1> -> f32
  %b = vector.mask %m { vector.reduction <add>, %v : vector<1xf32> into f32 } : vector<1xi1> -> f32
  %c = vector.mask %m, %w { vector.yield %v : vector<1xf32> } : vector<1xi1> -> vector<1xf32>
  return %a, %b, %c : f32, f32, vector<1xf32>
}

// CHECK-LABEL: @masked_accesses
// CHECK-NEXT: %[[V:.+]] = vector.load %arg0[%arg2] {alignment = 8 : i64} : memref<8xf32>, vector<4xf32>
// CHECK-NEXT: vector.store %[[V]], %arg0[%arg2]
// CHECK-NEXT: %[[ROWS:.+]] = memref.cast %arg1
// CHECK-NEXT: vector.store %[[V]], %[[ROWS]]
// CHECK-NEXT: return
func.func @masked_accesses(%b: memref<8xf32>, %any: memref<8xf32, strided<[?]>>, %i: index, %v: vector<4xf32>) {
  %all = arith.constant dense<true> : vector<4xi1>
  %none = arith.constant dense<false> : vector<4xi1>
  %c = memref.cast %b : memref<8xf32> to memref<?xf32>
  %0 = vector.maskedload %c[%i], %all, %v {alignment = 8} : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %1 = vector.expandload %c[%i], %none, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %c[%i], %all, %1 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.maskedstore %c[%i], %none, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %rows = memref.cast %any : memref<8xf32, strided<[?]>> to memref<8xf32>
  vector.store %1, %rows[%i] : memref<8xf32>, vector<4xf32>
  return
}

// A read that reaches past the end gives padding there, and not what was written.
// CHECK-LABEL: @transfers
// CHECK: %[[OVER:.+]] = vector.transfer_write %arg1, %arg0[%c5] : vector<4xf32>
// CHECK: %[[PADDED:.+]] = vector.transfer_read %[[OVER]][%c5], %arg2 : tensor<8xf32>
// CHECK: %[[INSIDE:.+]] = vector.transfer_write %arg1, %arg0[%c4] {in_bounds = [true]}
// CHECK: %[[MASKED:.+]] = vector.mask %arg3 { vector.transfer_read %[[INSIDE]]
// CHECK: return %[[PADDED]], %arg1, %[[MASKED]], %[[OVER]]
func.func @transfers(%t: tensor<8xf32>, %v: vector<4xf32>, %x: f32, %m: vector<4xi1>)
    -> (vector<4xf32>, vector<4xf32>, vector<4xf32>, tensor<8xf32>) {
  %four = arith.constant 4 : index
  %five = arith.constant 5 : index
  %all = arith.constant dense<true> : vector<4xi1>
  %over = vector.transfer_write %v, %t[%five] : vector<4xf32>, tensor<8xf32>
  %a = vector.transfer_read %over[%five], %x : tensor<8xf32>, vector<4xf32>
  %inside = vector.transfer_write %v, %t[%four], %all : vector<4xf32>, tensor<8xf32>
  %b = vector.transfer_read %inside[%four], %x : tensor<8xf32>, vector<4xf32>
  %c = vector.mask %m { vector.transfer_read %inside[%four], %x : tensor<8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %same = vector.transfer_write %a, %over[%five] : vector<4xf32>, tensor<8xf32>
  return %a, %b, %c, %same : vector<4xf32>, vector<4xf32>, vector<4xf32>, tensor<8xf32>
}
