// RUN: mlir-core opt %s | mlir-core opt | filecheck %s

// CHECK: #extern = #ml_program.extern : tensor<4xf32>
// CHECK: ml_program.global private mutable @weights(#extern) : tensor<4xf32>
ml_program.global private mutable @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
ml_program.global nested mutable @step : i32
ml_program.global public @rate(0.5 : f32) : f32

// CHECK-LABEL: ml_program.func @train
// CHECK-NEXT: %step = ml_program.global_load @step : i32
ml_program.func @train() -> f32 {
  %0 = ml_program.global_load @step : i32
  %1 = ml_program.global_load_const @rate : f32
  ml_program.global_store @step = %0 : i32
  ml_program.return %1 : f32
}

// CHECK-LABEL: ml_program.subgraph @graph
// CHECK: ordering(%produceToken, %0 -> !ml_program.token)
ml_program.subgraph @graph(%x: i32) -> i32 {
  %old, %read = ml_program.global_load_graph @step ordering(() -> !ml_program.token) : i32
  %start = ml_program.token
  %done = ml_program.global_store_graph @step = %x ordering(%read, %start -> !ml_program.token) : i32
  ml_program.output %old : i32
}
