"""Runs of ops that patterns look for but that chance would rarely bring together, each with its near misses.

In a template, `{i32}` is some value of that type, `{=i32}` a constant, and `{a|b}` one of the two. `$x` is a new name.
The last line gives the value, whose type stands before the template.
"""

import re
from functools import partial

from random_programs.writer import WIDTHS, Statement, Value, Writer

_EXTENDED = "$a = arith.ext{s|u}i {i8} : i8 to i32; $b = arith.ext{s|u}i {i8} : i8 to i32;"
_ON_NUMBERS = [
    ("i32", "$f = arith.bitcast {i32} : i32 to f32; arith.bitcast $f : f32 to i32"),
    ("f32", "$a = arith.negf {f32} : f32; $b = arith.negf {f32} : f32; arith.{mulf|divf|addf} $a, $b : f32"),
    ("f32", "$a = arith.extf {f16} : f16 to f64; arith.truncf $a : f64 to f32"),
    ("f16", "$a = arith.truncf {=f64} : f64 to f32; arith.truncf $a : f32 to f16"),
    ("f32", "arith.remf {=f32}, {=f32} : f32"),
    ("index", "$a = arith.ext{s|u}i {i8} : i8 to i32; arith.index_cast{|ui} $a : i32 to index"),
    ("i64", "$a = arith.index_cast{|ui} {i64} : i64 to index; arith.index_cast{|ui} $a : index to i64"),
    ("i1", _EXTENDED + "arith.cmpi {eq|ne|slt|ugt}, $a, $b : i32"),
    ("i32", _EXTENDED + "arith.{and|or|xor}i $a, $b : i32"),
    ("i16", "$a = arith.ext{s|u}i {i8} : i8 to i32; arith.trunci $a : i32 to i16"),
    ("i32", "$a = arith.muli {i32}, {=i32} : i32; arith.muli $a, {=i32} : i32"),
    ("i1", "$a = arith.cmpi {eq|ne|slt|sge|ult|ugt}, {i8}, {i8} : i8; arith.xori $a, {=i1} : i1"),
    ("i1", "$a = arith.cmpf {olt|uge|oeq|ord}, {f32}, {f32} : f32; arith.xori $a, {=i1} : i1"),
    ("i8", "$n = arith.constant {23|24|24|25} : i32; $a = arith.shrsi {i32}, $n : i32; arith.trunci $a : i32 to i8"),
    ("index", "$a = index.{add|mul} {index}, {=index}; index.{add|mul} $a, {=index}"),
    ("index", "index.cast{s|u} {=i32} : i32 to index"),
    ("index", "$t = arith.constant {2|6|6} : index; $a = arith.remui {index}, $t : index;"
     "$j = affine.linearize_index disjoint [{=index}, $a] by (6) : index;"
     "$d:3 = affine.delinearize_index $j into ({2|3}, {3|2}) : index, index, index; arith.subi $d#1, $d#2 : index"),
    ("index", "$d:2 = affine.delinearize_index {index} into ({4|4|3}) : index, index;"
     "affine.apply affine_map<(d0, d1) -> (d0 * 4 + d1)>($d#0, $d#1)"),
]  # fmt: skip
_ON_REGIONS = [
    ("i32", "$c = arith.andi {i1}, {i1} : i1; $x = arith.addi {i32}, {i32} : i32;"
     "scf.if $c { scf.if {i1} { @$x } }; arith.addi $x, $x : i32"),
    ("i1", "$c = arith.andi {i1}, {i1} : i1;"
     "scf.if $c -> i1 { @{i32} scf.yield {=i1} : i1 } else { scf.yield {=i1} : i1 }"),
    ("i32", "$l = arith.constant 3 : i32; $s = arith.remsi {i32}, $l : i32; $one = arith.constant 1 : i32;"
     "$r:3 = scf.while ($i = $s, $k = {i32}) : (i32, i32) -> (i32, i32, i1) {"
     " $c = arith.cmpi slt, $i, $l : i32 scf.condition($c) $i, $k, $c : i32, i32, i1"
     "} do { ^bb0($j: i32, $m: i32, $d: i1):"
     " $e = arith.cmpi {slt|sge|ult}, $j, $l : i32 $f = arith.xori $d, $e : i1 $g = arith.extui $f : i1 to i32 @$g"
     " $n = arith.addi $j, $one : i32 scf.yield $n, {$m|$j} : i32, i32 }; arith.addi $r#0, $r#1 : i32"),
    ("i32", "$l = arith.constant 3 : i32; $s = arith.remsi {i32}, $l : i32; $one = arith.constant 1 : i32;"
     "$r:2 = scf.while ($i = $s, $k = {i32}) : (i32, i32) -> (i32, i32) {"
     " $c = arith.cmpi slt, $i, $l : i32 scf.condition($c) $k, $i : i32, i32"
     "} do { ^bb0($m: i32, $j: i32): $n = arith.addi $j, $one : i32 scf.yield $n, $j : i32, i32 };"
     "arith.subi $r#0, $r#1 : i32"),
    ("i32", "$l = arith.constant 3 : i32; $s = arith.remsi {i32}, $l : i32; $one = arith.constant 1 : i32;"
     "scf.while ($i = $s) : (i32) -> i32 { $c = arith.cmpi slt, $i, $l : i32"
     " $w = scf.if $c -> i32 { $n = arith.addi $i, $one : i32 scf.yield $n : i32 } else { scf.yield {i32} : i32 }"
     " scf.condition($c) $w : i32 } do { ^bb0($j: i32): @$j scf.yield $j : i32 }"),
    ("i32", "$z = arith.constant 0 : index; $one = arith.constant 1 : index; $u = arith.constant {1|2|3} : index;"
     "scf.parallel ($i) = ($z) to ($u) step ($one) { scf.parallel ($j) = ($z) to ({$u|$one|$i}) step ({$u|$one}) {"
     " $a = arith.subi $i, $j : index $b = arith.index_cast $a : index to i32 @$b } };"
     "scf.forall ($p, $q) in ($u, {1|2}) { $c = arith.subi $p, $q : index"
     " $d = arith.index_cast $c : index to i32 @$d };"
     "arith.constant 0 : i32"),
    ("i32", "$c = arith.andi {i1}, {i1} : i1; scf.execute_region -> i32 { cf.cond_br $c, ^a, ^b"
     " ^a: @{i32} cf.cond_br $c, ^b, ^c ^b: cf.cond_br {$c|{i1}}, ^c, ^d"
     " ^c: scf.yield {i32} : i32 ^d: scf.yield {i32} : i32 }"),
    ("i32", "$m = arith.constant 3 : i32; $f = arith.andi {i32}, $m : i32; scf.execute_region -> i32 {"
     " cf.switch $f : i32, [default: ^a, 1: {^b|^c}, 2: ^d] ^a: @$f cf.switch $f : i32, [default: ^c, {0|1}: ^d]"
     " ^b: @$m cf.switch $f : i32, [default: ^c, {1|2}: ^d] ^c: scf.yield {i32} : i32 ^d: scf.yield {i32} : i32 }"),
]  # fmt: skip
"""Here `@x` shows an `i32`."""


def _write(type: str, template: str, w: Writer) -> list[Value]:
    def fill(hole: re.Match[str]) -> str:
        if hole[1].removeprefix("=") in WIDTHS:
            return str(w.constant(hole[1][1:]) if hole[1][0] == "=" else w.pick(hole[1]))
        return w.rng.choice(hole[1].split("|"))

    template, count = template.replace("$", f"{w.fresh(type)}_"), 1
    while count:
        template, count = re.subn(r"\{([^{} ]*)\}", fill, template)
    *lines, last = re.sub(r"@(%\w+)", lambda shown: w.call_that_shows(Value(shown[1], "i32")), template).split(";")
    w.lines += lines
    return [w.emit(last, type)]


ON_NUMBERS: list[Statement] = [partial(_write, *idiom) for idiom in _ON_NUMBERS]
ON_REGIONS: list[Statement] = [partial(_write, *idiom) for idiom in _ON_REGIONS]
