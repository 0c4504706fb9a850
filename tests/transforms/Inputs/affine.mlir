func.func @expressions(%a: index, %b: index) -> (index, index, index, index, index, index, index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 3 + s0 - 1)>(%a)[%b]
  %1 = affine.apply affine_map<(d0) -> (d0 mod 5)>(%a)
  %2 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%a)[%b]
  %3 = affine.apply affine_map<(d0) -> (d0 floordiv 5)>(%a)
  %4 = affine.min affine_map<(d0)[s0] -> (d0, s0 + 2, 7)>(%a)[%b]
  %5 = affine.max affine_map<(d0)[s0] -> (d0, s0)>(%a)[%b]
  %6 = affine.apply affine_map<(d0) -> (d0 + 5)>(%b)
  return %0, %1, %2, %3, %4, %5, %6 : index, index, index, index, index, index, index
}
func.func @digits(%a: index, %b: index) -> (index, index, index, index) {
  %0:3 = affine.delinearize_index %a into (4, %b, 8) : index, index, index
  %1 = affine.linearize_index [%a, %b, %a] by (%b, 8) : index
  return %0#0, %0#1, %0#2, %1 : index, index, index, index
}
func.func @loops(%n: index, %m: memref<?xf32>, %x: f32, %t: memref<1xi32>) -> f32 {
  %0 = affine.for %i = max affine_map<()[s0] -> (0, s0 - 9)>()[%n] to %n step 2 iter_args(%s = %x) -> f32 {
    %v = affine.load %m[%i + 1] : memref<?xf32>
    affine.if affine_set<(d0)[s0] : (d0 - 2 >= 0, d0 - s0 == 0)>(%i)[%n] {
      affine.store %v, %m[%i] : memref<?xf32>
    } else {
      affine.prefetch %m[%i * 2], write, locality<1>, data : memref<?xf32>
    }
    affine.yield %v : f32
  }
  affine.dma_start %m[%n + 1], %m[0], %t[0], %n, %n, %n : memref<?xf32>, memref<?xf32>, memref<1xi32>
  affine.dma_wait %t[0], %n : memref<1xi32>
  affine.parallel (%i, %j) = (0, max(1, symbol(%n))) to (min(symbol(%n), 5), 9) step (2, 3) {
    affine.store %x, %m[%i + %j] : memref<?xf32>
  }
  return %0 : f32
}
func.func @reductions(%x: f32, %k: i8) {
  %0:4 = affine.parallel (%i) = (0) to (9) reduce ("addf", "mulf", "maximumf", "minimumf") -> (f32, f32, f32, f32) {
    affine.yield %x, %x, %x, %x : f32, f32, f32, f32
  }
  %1:4 = affine.parallel (%i) = (0) to (9) reduce ("addi", "muli", "ori", "andi") -> (i8, i8, i8, i8) {
    affine.yield %k, %k, %k, %k : i8, i8, i8, i8
  }
  return
}
