// The sum of the numbers below %n, or 0 if %n is negative.
func.func @triangle(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %negative = arith.cmpi slt, %n, %zero : i32
  cf.cond_br %negative, ^done(%zero : i32), ^count
^count:
  %one = arith.constant 1 : i32
  %total = scf.for %i = %zero to %n step %one iter_args(%sum = %zero) -> i32 : i32 {
    %next = arith.addi %sum, %i : i32
    scf.yield %next : i32
  }
  cf.br ^done(%total : i32)
^done(%answer: i32):
  return %answer : i32
}
