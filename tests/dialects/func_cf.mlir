// RUN: mlir-core opt %s | filecheck %s
// RUN: mlir-core opt %s --mlir-print-op-generic | mlir-core opt | filecheck %s

// CHECK-LABEL: func.func @count_down(%arg0: i32) -> i32
func.func @count_down(%n: i32) -> i32 {
  // CHECK: cf.br ^[[LOOP:.*]](%arg0 : i32)
  cf.br ^loop(%n : i32)
^loop(%i: i32):
  // CHECK: %[[STEP:.*]]:2 = call @step(%{{.*}}) : (i32) -> (i32, i1)
  %next, %more = func.call @step(%i) : (i32) -> (i32, i1)
  // CHECK-NEXT: cf.cond_br %[[STEP]]#1, ^[[LOOP]](%[[STEP]]#0 : i32), ^bb2
  cf.cond_br %more, ^loop(%next : i32), ^done
^done:
  // CHECK: return %[[STEP]]#0 : i32
  func.return %next : i32
}

// CHECK: func.func private @step(i32) -> (i32, i1)
func.func private @step(i32) -> (i32, i1)
