// RUN: mlir-core opt %s --split-input-file --inline=default-pipeline= --retain-names | filecheck %s
// RUN: mlir-core opt %s --split-input-file --inline --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | filecheck %s --check-prefix=FULL

// CHECK-NOT: @twice
// CHECK: func.func @main
// CHECK-NEXT: %doubled = arith.addi %y, %y
// CHECK-NEXT: return %doubled
// FULL: arith.addi {{.*}} loc(callsite(callsite("add" at "inner") at "outer"))
func.func private @twice(%x: i32) -> i32 {
  %doubled = arith.addi %x, %x : i32 loc("add")
  return %doubled : i32
}
func.func private @middle(%x: i32) -> i32 {
  %0 = call @twice(%x) : (i32) -> i32 loc("inner")
  return %0 : i32
}
func.func @main(%y: i32) -> i32 {
  %0 = call @middle(%y) : (i32) -> i32 loc("outer")
  return %0 : i32
}

// -----

// CHECK-LABEL: func.func @branches
// CHECK-NEXT: cf.cond_br %c, ^yes, ^no
// CHECK: cf.br ^[[REST:.*]](%p : i32)
// CHECK: cf.br ^[[REST]](%q : i32)
// CHECK-NEXT: ^[[REST]](%picked: i32)
// CHECK-NEXT: scf.if
// CHECK-NEXT: func.call @pick(%c, %picked, %q)
func.func private @pick(%which: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %which, ^yes, ^no
^yes:
  return %a : i32
^no:
  return %b : i32
}
func.func @branches(%c: i1, %p: i32, %q: i32) {
  %picked = call @pick(%c, %p, %q) : (i1, i32, i32) -> i32
  scf.if %c {
    %0 = func.call @pick(%c, %picked, %q) : (i1, i32, i32) -> i32
  }
  return
}

// -----

// CHECK-LABEL: func.func @kept
// CHECK-NEXT: call @ping
// CHECK-NEXT: call @shy
// CHECK-NEXT: call @plain() {no_inline}
// CHECK-NEXT: return
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
func.func private @shy() attributes {no_inline} {
  return
}
func.func private @plain() {
  return
}
func.func @kept() {
  call @ping() : () -> ()
  call @shy() : () -> ()
  call @plain() {no_inline} : () -> ()
  call @plain() : () -> ()
  return
}

// -----

// A loaded value is no affine index inside a loop, so only the first call can go.
// CHECK-LABEL: func.func @affine
// CHECK-NEXT: affine.store %n, %m[%n]
// CHECK: func.call @put(%m, %loaded)
func.func private @put(%m: memref<?xindex>, %i: index) {
  affine.store %i, %m[%i] : memref<?xindex>
  return
}
func.func @affine(%m: memref<?xindex>, %n: index) {
  call @put(%m, %n) : (memref<?xindex>, index) -> ()
  affine.for %i = 0 to 4 {
    %loaded = affine.load %m[%i] : memref<?xindex>
    func.call @put(%m, %loaded) : (memref<?xindex>, index) -> ()
  }
  return
}
