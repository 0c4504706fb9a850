// RUN: mlir-core opt %s --loop-invariant-code-motion --retain-names | filecheck %s

// CHECK: %sum =
// CHECK-NEXT: %square =
// CHECK-NEXT: scf.for %i
// CHECK-NEXT: %row =
// CHECK-NEXT: scf.for %j
// CHECK-NEXT: %may_trap =
// CHECK-NEXT: %read =
func.func @nest(%n: index, %step: index, %m: memref<?xindex>) {
  scf.for %i = %n to %n step %step {
    scf.for %j = %n to %n step %step {
      %sum = arith.addi %n, %step : index
      %square = arith.muli %sum, %sum : index
      %row = arith.muli %i, %square : index
      %may_trap = arith.divsi %n, %n : index
      %read = memref.load %m[%n] : memref<?xindex>
      memref.store %row, %m[%j] : memref<?xindex>
    }
  }
  return
}
