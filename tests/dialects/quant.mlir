// RUN: mlir-core opt %s | mlir-core opt | filecheck %s

!tensor = !quant.uniform<i8<-127:127>:f32, 0.998:-3>
!axis = !quant.uniform<u8:f16:1, {0.5:200, 0.25}>
!blocks = !quant.uniform<u8:f32:{0:1, 1:2}, {{0.1:200, 2.0}, {3.0:1, 4.0:2}}>

// CHECK-LABEL: @types
// CHECK-SAME: !quant.any<u4>, !quant.any<i8<-8:7>:bf16>, !quant.calibrated<f32<-0.998:1.500000e+00>>
// CHECK-SAME: !quant.uniform<u16:f64, 0.123456789:300>, !quant.uniform<i2:f32:{}, {1.000000e+00}>
func.func private @types(
  !quant.any<u4>, !quant.any<si8<-8:7>:bf16>, !quant.calibrated<f32<-0.998:1.5>>,
  !quant.uniform<ui16:f64, 0.123456789:300>, !quant.uniform<i2:f32:{}, {1.0}>)

// CHECK-LABEL: @casts
// CHECK-NEXT: f32 to !quant.uniform<i8<-127:127>:f32, 0.998:-3>
// CHECK-NEXT: tensor<?x2x!quant.uniform<u8:f16:1, {5.000000e-01:200,2.500000e-01}>> to
// CHECK-NEXT: !quant.uniform<u8:f32:{0:1, 1:2}, {{[{][{]}}1.000000e-01:-56, 2.000000e+00}, {3.000000e+00:1,
func.func @casts(%x: f32, %a: tensor<?x2x!axis>, %b: tensor<2x4xi8>) {
  %0 = quant.qcast %x : f32 to !tensor
  %1 = quant.dcast %a : tensor<?x2x!axis> to tensor<?x2xf16>
  %2 = quant.scast %b : tensor<2x4xi8> to tensor<2x4x!blocks>
  return
}
