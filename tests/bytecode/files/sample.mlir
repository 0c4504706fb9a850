module @sample attributes {
  demo.data = [dense<[1.5, -0.0]> : tensor<2xf32>, dense<[true, false, true]> : tensor<3xi1>, array<i16: -1, 2>],
  demo.names = {path = @a::@b, text = "caf\C3\A9", flag},
  demo.text = [affine_map<(d0)[s0] -> (d0 + s0)>, #demo.own<"x">, tuple<f8E5M2, !demo.thing>],
  demo.weights = dense_resource<weights> : tensor<3xi8>,
  demo.wide = -170141183460469231731687303715884105727 : i128
} {
  func.func @sum(%n: index loc("n"), %buffer: memref<?xf32> loc(unknown)) -> f32 {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %start = arith.constant 0.0 : f32 loc("model.py":3:4 to 5:6)
    %sum = scf.for %i = %zero to %n step %one iter_args(%partial = %start) -> f32 {
      %item = memref.load %buffer[%i] : memref<?xf32> loc(callsite("load"("model.py":70000:2) at "main"))
      %next = arith.addf %partial, %item fastmath<nnan> : f32 loc(fused<"why">["a", "b"])
      scf.yield %next : f32
    }
    %scratch = memref.alloc(%n) {alignment = 64} : memref<?xf32>
    return %sum : f32
  }
  func.func @branch(%flag: i1, %x: i32) -> i32 {
    cf.br ^define
  ^use:
    %twice = arith.addi %late, %late : i32
    %thrice = arith.addi %twice, %late : i32
    cf.cond_br %flag, ^exit(%thrice : i32), ^exit(%x : i32)
  ^define:
    %late = arith.addi %x, %x : i32
    cf.br ^use
  ^exit(%result: i32):
    return %result : i32
  }
}
{-#
  dialect_resources: {builtin: {weights: "0x08000000010203"}},
  external_resources: {notes: {checked: true, author: "nobody", raw: "0x010000002A"}}
#-}
