// RUN: mlir-core opt %s --allow-unregistered-dialect --canonicalize | filecheck %s

// CHECK-LABEL: @known
func.func private @known(i32) -> i32

// CHECK-LABEL: @indirect_call
// CHECK-NEXT:   %0 = call @known(%arg0) : (i32) -> i32
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @indirect_call(%x: i32) -> i32 {
  %f = func.constant @known : (i32) -> i32
  %r = func.call_indirect %f(%x) : (i32) -> i32
  return %r : i32
}
