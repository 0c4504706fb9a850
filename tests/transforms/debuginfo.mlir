// RUN: mlir-core opt %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope | filecheck %s

// CHECK: func.func @f(%arg0: i32 loc(unknown))
// CHECK-NEXT: return loc(unknown)
// CHECK-NEXT: } loc(unknown)
// CHECK-NEXT: } loc(unknown)
func.func @f(%x: i32 loc("x")) {
  return loc("here")
}
