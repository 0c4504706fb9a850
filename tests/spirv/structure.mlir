// RUN: mlir-core opt %s | filecheck %s
// RUN: mlir-core opt %s --mlir-print-op-generic | mlir-core opt | filecheck %s

// CHECK: spirv.module @shader Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> attributes {note = 1 : i64} {
spirv.module @shader Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> attributes {note = 1} {
  // CHECK: spirv.SpecConstant @width spec_id(3) = 4 : i32
  spirv.SpecConstant @width spec_id(3) = 4 : i32
  // CHECK: spirv.SpecConstantComposite @square (@width, @width) : vector<2xi32>
  spirv.SpecConstantComposite @square (@width, @width) : vector<2xi32>
  // CHECK: spirv.EXT.SpecConstantCompositeReplicate @cube (@width) : vector<3xi32>
  spirv.EXT.SpecConstantCompositeReplicate @cube (@width) : vector<3xi32>
  // CHECK: spirv.GlobalVariable @gain bind(1, 2) : !spirv.ptr<f32, Uniform>
  spirv.GlobalVariable @gain {binding = 2 : i32, descriptor_set = 1 : i32} : !spirv.ptr<f32, Uniform>
  // CHECK: spirv.GlobalVariable @lane initializer(@width) built_in("SubgroupId") : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @lane initializer(@width) built_in("SubgroupId") : !spirv.ptr<i32, Input>

  // CHECK: spirv.func @main() "Inline|Pure" {
  spirv.func @main() "Pure|Inline" {
    // CHECK: %gain_addr = spirv.mlir.addressof @gain : !spirv.ptr<f32, Uniform>
    %0 = spirv.mlir.addressof @gain : !spirv.ptr<f32, Uniform>
    // CHECK: %cst-1_i32 = spirv.Constant -1 : i32
    %1 = spirv.Constant -1 : i32
    // CHECK: %true = spirv.Constant true
    %2 = spirv.Constant true
    // CHECK: %cst_vec_2xf16 = spirv.Constant dense<1.000000e+00> : vector<2xf16>
    %3 = spirv.Constant dense<1.0> : vector<2xf16>
    // CHECK: %cst = spirv.Constant dense<7> : tensor<6xi8> : !spirv.array<2 x !spirv.array<3 x i8>>
    %4 = spirv.Constant dense<7> : tensor<6xi8> : !spirv.array<2 x !spirv.array<3 x i8>>
    // CHECK: spirv.EXT.ConstantCompositeReplicate [7 : i8] : !spirv.array<2 x vector<3xi8>>
    %5 = spirv.EXT.ConstantCompositeReplicate [7 : i8] : !spirv.array<2 x vector<3xi8>>
    // CHECK: %[[WIDTH:.*]] = spirv.mlir.referenceof @width : i32
    %6 = spirv.mlir.referenceof @width : i32
    // CHECK: spirv.SpecConstantOperation wraps "spirv.IAdd"(%[[WIDTH]], %cst-1_i32) : (i32, i32) -> i32
    %7 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%6, %1) : (i32, i32) -> i32
    // CHECK: spirv.FunctionCall @choose(%cst-1_i32, %true) : (i32, i1) -> i32
    %8 = spirv.FunctionCall @choose(%1, %2) : (i32, i1) -> i32
    spirv.Return
  }

  spirv.func @choose(%n: i32, %again: i1) -> i32 "None" {
    // CHECK: spirv.mlir.loop control(Unroll) {
    spirv.mlir.loop control(Unroll) {
      spirv.Branch ^header
    ^header:
      // CHECK: spirv.BranchConditional %arg1 [9, 1], ^bb2, ^bb3
      spirv.BranchConditional %again [9, 1], ^continue, ^merge
    ^continue:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    // CHECK:      spirv.mlir.selection -> i32 {
    // CHECK-NEXT:   spirv.Switch %arg0 : i32, [
    // CHECK-NEXT:     default: ^bb1,
    // CHECK-NEXT:     3: ^bb2(%arg0 : i32)
    // CHECK-NEXT:   ]
    %chosen = spirv.mlir.selection -> i32 {
      spirv.Switch %n : i32, [default: ^never, 3: ^merge(%n : i32)]
    ^never:
      spirv.Unreachable
    ^merge(%value: i32):
      spirv.mlir.merge %value : i32
    }
    spirv.ReturnValue %chosen : i32
  }

  // CHECK: spirv.func @fill(%arg0: !spirv.ptr<f32, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>})
  spirv.func @fill(%out: !spirv.ptr<f32, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>}) "None" {
    spirv.Kill
  }

  // CHECK: spirv.EntryPoint "GLCompute" @main, @lane, @gain
  spirv.EntryPoint "GLCompute" @main, @lane, @gain
  // CHECK: spirv.ExecutionMode @main "LocalSize", 8, 4, 1
  spirv.ExecutionMode @main "LocalSize", 8, 4, 1

  // CHECK: spirv.ARM.Graph @weights() -> !spirv.arm.tensor<4xi8> attributes {entry_point = true} {
  spirv.ARM.Graph @weights() -> !spirv.arm.tensor<4xi8> attributes {entry_point = true} {
    // CHECK: spirv.ARM.GraphConstant {graph_constant_id = 5 : i32} : !spirv.arm.tensor<4xi8>
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 5 : i32} : !spirv.arm.tensor<4xi8>
    spirv.ARM.GraphOutputs %0 : !spirv.arm.tensor<4xi8>
  }
  // CHECK: spirv.ARM.GraphEntryPoint @weights, @gain
  spirv.ARM.GraphEntryPoint @weights, @gain
}

// CHECK: spirv.func @declared(i32) "None"
spirv.func @declared(i32) "None"
