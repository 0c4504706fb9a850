// A Vulkan compute shader. It replaces each number with the count of Collatz steps that take it to 1,
// and adds that count to a total.
!numbers = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0]), Block>, StorageBuffer>
!total = !spirv.ptr<!spirv.struct<(i32 [0]), Block>, StorageBuffer>
!slot = !spirv.ptr<i32, StorageBuffer>

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @numbers bind(0, 0) : !numbers
  spirv.GlobalVariable @total bind(0, 1) : !total

  spirv.func @next(%n: i32) -> i32 "Pure" {
    %one = spirv.Constant 1 : i32
    %three = spirv.Constant 3 : i32
    %low_bit = spirv.BitwiseAnd %n, %one : i32
    %odd = spirv.IEqual %low_bit, %one : i32
    spirv.mlir.selection {
      spirv.BranchConditional %odd, ^grow, ^merge
    ^grow:
      %tripled = spirv.IMul %n, %three : i32
      %grown = spirv.IAdd %tripled, %one : i32
      spirv.ReturnValue %grown : i32
    ^merge:
      spirv.mlir.merge
    }
    %half = spirv.ShiftRightLogical %n, %one : i32, i32
    spirv.ReturnValue %half : i32
  }

  spirv.func @main() "None" {
    %steps = spirv.Variable : !spirv.ptr<i32, Function>
    %zero = spirv.Constant 0 : i32
    %one = spirv.Constant 1 : i32
    %id = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %xyz = spirv.Load "Input" %id : vector<3xi32>
    %x = spirv.CompositeExtract %xyz[0 : i32] : vector<3xi32>
    %numbers = spirv.mlir.addressof @numbers : !numbers
    %slot = spirv.AccessChain %numbers[%zero, %x] : !numbers, i32, i32 -> !slot
    %start = spirv.Load "StorageBuffer" %slot : i32
    spirv.mlir.loop {
      spirv.Branch ^header(%start, %zero : i32, i32)
    ^header(%n: i32, %taken: i32):
      spirv.Store "Function" %steps, %taken : i32
      %more = spirv.UGreaterThan %n, %one : i32
      spirv.BranchConditional %more, ^body, ^merge
    ^body:
      %following = spirv.FunctionCall @next(%n) : (i32) -> i32
      spirv.Branch ^continue
    ^continue:
      %counted = spirv.IAdd %taken, %one : i32
      spirv.Branch ^header(%following, %counted : i32, i32)
    ^merge:
      spirv.mlir.merge
    }
    %count = spirv.Load "Function" %steps : i32
    spirv.Store "StorageBuffer" %slot, %count : i32
    %total = spirv.mlir.addressof @total : !total
    %sum = spirv.AccessChain %total[%zero] : !total, i32 -> !slot
    %before = spirv.AtomicIAdd <Device> <None> %sum, %count : !slot
    spirv.Return
  }

  spirv.EntryPoint "GLCompute" @main, @id
  spirv.ExecutionMode @main "LocalSize", 64, 1, 1
}
