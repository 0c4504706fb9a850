// RUN: mlir-core opt %s --symbol-dce --allow-unregistered-dialect | filecheck %s
// RUN: not mlir-core opt %s --pass-pipeline='builtin.module(func.func(symbol-dce))' --allow-unregistered-dialect 2>&1 \
// RUN:   | filecheck %s --check-prefix=ERROR

// ERROR: is not a symbol table
// CHECK-NOT: @ping
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}

// CHECK: module @inner
// CHECK-NEXT: func.func nested @wanted
// CHECK-NEXT: }
module @inner attributes {sym_visibility = "private"} {
  func.func nested @wanted()
  func.func nested @unwanted()
}

// CHECK-NEXT: func.func @main
func.func @main() {
  "demo.use"() {targets = [@inner::@wanted]} : () -> ()
  return
}
