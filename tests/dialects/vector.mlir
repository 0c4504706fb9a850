// RUN: mlir-core opt %s | filecheck %s
// RUN: mlir-core opt %s --mlir-print-op-generic | mlir-core opt | filecheck %s

// CHECK-LABEL: @elements
func.func @elements(%x: f32, %i: index, %m: vector<2x[4]xf32>, %z: vector<f32>, %p: vector<2xf32>) {
  // CHECK: vector.extract %arg2[%arg1] : vector<[4]xf32> from vector<2x[4]xf32>
  %row = vector.extract %m[%i] : vector<[4]xf32> from vector<2x[4]xf32>
  %only = vector.extract %z[] : f32 from vector<f32>
  // CHECK: vector.insert %arg0, %arg2 [-1, %arg1] {note} : f32 into vector<2x[4]xf32>
  %a = vector.insert %x, %m[-1, %i] {note} : f32 into vector<2x[4]xf32>
  %b = vector.from_elements %x, %only : vector<1x2xf32>
  // CHECK: %4:2 = vector.to_elements %3 : vector<1x2xf32>
  %c:2 = vector.to_elements %b : vector<1x2xf32>
  %d = vector.step : vector<[2]xindex>
  // CHECK: %c4_vscale = arith.muli %vscale, %c4
  %scale = vector.vscale
  %four = arith.constant 4 : index
  %lanes = arith.muli %scale, %four : index
  %e = vector.scalable.extract %row[2] : vector<2xf32> from vector<[4]xf32>
  %f = vector.scalable.insert %p, %row[0] : vector<2xf32> into vector<[4]xf32>
  %g = vector.extract_strided_slice %m {offsets = [1], sizes = [1], strides = [1]} : vector<2x[4]xf32> to vector<1x[4]xf32>
  %h = vector.insert_strided_slice %row, %m {offsets = [1, 0], strides = [1]} : vector<[4]xf32> into vector<2x[4]xf32>
  return
}

// CHECK-LABEL: @shapes
func.func @shapes(%x: f32, %m: vector<2x[4]xf32>, %z: vector<f32>, %p: vector<2xf32>) {
  %a = vector.broadcast %x : f32 to vector<3x[2]xf32>
  %b = vector.shape_cast %m : vector<2x[4]xf32> to vector<[8]xf32>
  %c = vector.bitcast %p : vector<2xf32> to vector<8xi8>
  %d = vector.transpose %m, [1, 0] : vector<2x[4]xf32> to vector<[4]x2xf32>
  %e = vector.shuffle %z, %z [1, -1, 0] : vector<f32>, vector<f32>
  %f = vector.interleave %z, %z : vector<f32> -> vector<2xf32>
  // CHECK: %res1, %res2 = vector.deinterleave %arg1 : vector<2x[4]xf32> -> vector<2x[2]xf32>
  %g, %h = vector.deinterleave %m : vector<2x[4]xf32> -> vector<2x[2]xf32>
  return
}

#product = {
  indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

// CHECK-LABEL: @arithmetic
func.func @arithmetic(%a: vector<2x3xf16>, %b: vector<3x[4]xf16>, %c: vector<2x[4]xf32>, %p: vector<2xf32>,
                      %q: vector<[4]xf32>, %x: f32, %lanes: vector<2x[4]x3xi1>, %two: vector<2xi1>) {
  // CHECK: vector.contract {indexing_maps = [{{.*}}], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 {note} :
  %0 = vector.contract #product %a, %b, %c {note} : vector<2x3xf16>, vector<3x[4]xf16> into vector<2x[4]xf32>
  %1 = vector.mask %lanes {
    vector.contract #product %a, %b, %c : vector<2x3xf16>, vector<3x[4]xf16> into vector<2x[4]xf32>
  } : vector<2x[4]x3xi1> -> vector<2x[4]xf32>
  %2 = vector.outerproduct %p, %q, %c {kind = #vector.kind<maxnumf>} : vector<2xf32>, vector<[4]xf32>
  %3 = vector.outerproduct %p, %x : vector<2xf32>, f32
  %4 = vector.fma %p, %p, %p : vector<2xf32>
  %5 = vector.reduction <mul>, %q, %x fastmath<reassoc> : vector<[4]xf32> into f32
  // CHECK: vector.mask %arg7 { vector.reduction <minimumf>, %arg3 : vector<2xf32> into f32 } {note} : vector<2xi1> -> f32
  %6 = vector.mask %two {
    %least = vector.reduction <minimumf>, %p : vector<2xf32> into f32
    vector.yield %least : f32
  } {note} : vector<2xi1> -> f32
  %7 = vector.multi_reduction <add>, %c, %q [0] : vector<2x[4]xf32> to vector<[4]xf32>
  // CHECK: %dest, %accumulated_value = vector.scan
  %8:2 = vector.scan <add>, %c, %p {inclusive = false, reduction_dim = 1} : vector<2x[4]xf32>, vector<2xf32>
  %9 = vector.reduction <or>, %two : vector<2xi1> into i1
  return
}

// CHECK-LABEL: @memory
func.func @memory(%b: memref<?x?xf32>, %t: tensor<?xf32>, %i: index, %at: vector<4xi32>, %s: memref<3x4xf32>) {
  %m = vector.create_mask %i : vector<4xi1>
  %n = vector.constant_mask [1, 4] : vector<2x[4]xi1>
  %v = vector.load %b[%i, %i] {alignment = 16} : memref<?x?xf32>, vector<4xf32>
  vector.store %v, %b[%i, %i] {nontemporal = true} : memref<?x?xf32>, vector<4xf32>
  %0 = vector.maskedload %b[%i, %i], %m, %v : memref<?x?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %b[%i, %i], %m, %v : memref<?x?xf32>, vector<4xi1>, vector<4xf32>
  %1 = vector.expandload %b[%i, %i], %m, %v : memref<?x?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %b[%i, %i], %m, %v : memref<?x?xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.gather %t[%i] [%at], %m, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %b[%i, %i] [%at], %m, %v : memref<?x?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %3 = vector.scatter %t[%i] [%at], %m, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
  %4 = vector.type_cast %s : memref<3x4xf32> to memref<3xvector<4xf32>>
  // CHECK: vector.print %{{.*}} : vector<4xf32> punctuation <comma>
  vector.print %v : vector<4xf32> punctuation <comma>
  vector.print str "done\n"
  return
}

// CHECK-LABEL: @transfers
func.func @transfers(%b: memref<?x?xf32>, %t: tensor<?xf32>, %rows: memref<?xvector<4xf32>>, %i: index, %x: f32,
                     %m: vector<4xi1>, %turned: vector<[2]x4xi1>) {
  // CHECK: vector.transfer_read %arg0[%arg3, %arg3], %arg4 : memref<?x?xf32>, vector<4xf32>
  %v = vector.transfer_read %b[%i, %i], %x {in_bounds = [false], permutation_map = affine_map<(i, j) -> (j)>}
    : memref<?x?xf32>, vector<4xf32>
  %0 = vector.transfer_read %b[%i, %i], %x, %turned {permutation_map = affine_map<(i, j) -> (j, 0, i)>}
    : memref<?x?xf32>, vector<4x7x[2]xf32>
  %1 = vector.transfer_read %rows[%i], %v {in_bounds = [true]} : memref<?xvector<4xf32>>, vector<2x4xf32>
  %2 = vector.transfer_read %t[%i], %x : tensor<?xf32>, vector<f32>
  %3 = vector.transfer_write %v, %t[%i], %m {in_bounds = [true]} : vector<4xf32>, tensor<?xf32>
  %4 = vector.mask %m, %v { vector.transfer_read %t[%i], %x : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %m { vector.transfer_write %v, %b[%i, %i] : vector<4xf32>, memref<?x?xf32> } : vector<4xi1>
  // CHECK: vector.mask %arg5 { vector.yield } : vector<4xi1>
  vector.mask %m {} : vector<4xi1>
  return
}
