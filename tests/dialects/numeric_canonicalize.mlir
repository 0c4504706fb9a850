// RUN: mlir-core opt %s --canonicalize | filecheck %s

// A promise not to wrap is dropped if the merged constant wraps.
// CHECK-LABEL: @offsets
// CHECK: arith.addi %arg0, %c-56_i8 overflow<nuw> : i8
func.func @offsets(%x: i8) -> i8 {
  %c = arith.constant 100 : i8
  %0 = arith.addi %c, %x overflow<nsw, nuw> : i8
  %1 = arith.addi %0, %c overflow<nsw, nuw> : i8
  return %1 : i8
}

// CHECK-LABEL: @round_trips
// CHECK: %[[NARROW:.*]] = arith.index_cast %arg1 : index to i8
// CHECK: %[[BACK:.*]] = arith.index_cast %[[NARROW]] : i8 to index
// CHECK: return %arg0, %[[BACK]]
func.func @round_trips(%small: i8, %large: index) -> (i8, index) {
  %0 = arith.index_cast %small : i8 to index
  %1 = arith.index_cast %0 : index to i8
  %2 = arith.index_cast %large : index to i8
  %3 = arith.index_cast %2 : i8 to index
  return %1, %3 : i8, index
}

// CHECK-LABEL: @comparison
// CHECK: %[[TEST:.*]] = arith.cmpi sgt, %arg0, %c4_i16
// CHECK: arith.extui %[[TEST]] : i1 to i32
func.func @comparison(%x: i16) -> i32 {
  %bound = arith.constant 4.5 : f32
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %0 = arith.sitofp %x : i16 to f32
  %1 = arith.cmpf olt, %0, %bound : f32
  %2 = arith.select %1, %zero, %one : i32
  return %2 : i32
}

// CHECK-LABEL: @unused_half
// CHECK-NEXT: arith.muli %arg0, %arg1
func.func @unused_half(%a: i32, %b: i32) -> i32 {
  %low, %high = arith.mului_extended %a, %b : i32
  return %low : i32
}

// CHECK-LABEL: @indices
// CHECK: %[[SUM:.*]] = index.add %arg0, %idx6
// CHECK: return %[[SUM]], %true
func.func @indices(%x: index) -> (index, i1) {
  %three = index.constant 3
  %four = index.constant 4
  %0 = index.add %x, %three
  %1 = index.add %0, %three
  %2 = index.mins %x, %three
  %3 = index.cmp slt(%2, %four)
  return %1, %3 : index, i1
}

// CHECK-LABEL: @complex_parts
// CHECK-NEXT: %[[PART:.*]] = arith.negf %arg1
// CHECK-NEXT: return %[[PART]]
func.func @complex_parts(%a: f32, %b: f32) -> f32 {
  %0 = complex.create %a, %b : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %2 = complex.im %1 : complex<f32>
  return %2 : f32
}

// CHECK-LABEL: @casts_cancel
// CHECK-NEXT: return %arg0
func.func @casts_cancel(%x: i64) -> i64 {
  %0:2 = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %1 = builtin.unrealized_conversion_cast %0#0, %0#1 : i32, i32 to i64
  return %1 : i64
}
