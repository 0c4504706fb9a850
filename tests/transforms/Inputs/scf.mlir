func.func private @use(index)
func.func @loops(%a: index, %n: i32, %c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %0 = scf.for unsigned %i = %n to %n step %one iter_args(%s = %n) -> i32 : i32 {
    %1 = scf.if %c -> i32 {
      scf.yield %i : i32
    } else {
      scf.yield %s : i32
    }
    scf.if %c {
      func.call @use(%a) : (index) -> ()
    }
    scf.yield %1 : i32
  } {llvm.tag, other}
  %2 = scf.while (%x = %0) : (i32) -> i32 {
    scf.condition(%c) %x : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %y : i32
  } attributes {llvm.tag}
  %3 = scf.while (%x = %2) : (i32) -> i32 {
    scf.condition(%c) %x : i32
  } do {
  ^bb0(%y: i32):
    %z = arith.addi %y, %y : i32
    scf.yield %z : i32
  } attributes {llvm.tag}
  return %3 : i32
}
func.func @branches(%narrow: i16, %c: i1) -> index {
  %a = arith.index_cast %narrow : i16 to index
  %0 = scf.index_switch %a -> index
  case 2 {
    scf.yield %a : index
  }
  case 5 {
    %1 = scf.execute_region -> index {
      cf.cond_br %c, ^yes, ^no
    ^yes:
      scf.yield %a : index
    ^no:
      scf.yield %a : index
    }
    scf.yield %1 : index
  }
  default {
    scf.yield %a : index
  }
  scf.index_switch %a
  default {
    scf.yield
  }
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    func.call @use(%a) : (index) -> ()
  } else {
    func.call @use(%0) : (index) -> ()
  }
  return %0 : index
}
func.func @parallel(%a: index, %b: index) -> index {
  %one = arith.constant 1 : index
  %ten = arith.constant 10 : index
  %0 = scf.parallel (%i, %j) = (%a, %a) to (%b, %ten) step (%one, %ten) init (%a) -> index {
    scf.reduce(%j : index) {
    ^bb0(%x: index, %y: index):
      %z = arith.subi %x, %y : index
      scf.reduce.return %z : index
    }
  }
  scf.forall (%i, %j) in (%a, 4) {
    func.call @use(%j) : (index) -> ()
  }
  return %0 : index
}
