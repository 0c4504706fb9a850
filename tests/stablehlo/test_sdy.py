"""The sharding dialect reads and prints as jaxlib's does."""

import pytest

pytest.importorskip("jax")

from jax.interpreters.mlir import ir, make_ir_context

from mlir_core import Context, MLIRError

EVERY_OP = """
sdy.mesh @mesh = <["a"=2, "b"=4]> {note = 1}
sdy.mesh @ids = <["a"=2], device_ids=[1,0]>
sdy.mesh @maximal = <[], device_ids=[1]>
sdy.mesh @empty = <[]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"a"}, {"b"}]>},
  %y: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}], unreduced={"a"}>},
  %z: tensor<8x8xf32>) {
 %0 = sdy.sharding_constraint %x <@mesh, [{"a", ?}p1, {?}], replicated={"b":(1)2}> {note} : tensor<8x8xf32>
 %1 = sdy.reshard %x <mesh<["a"=2]>, [{"a"}, {}]> {note} : tensor<8x8xf32>
 %2 = sdy.all_gather [{"a"}, {}] %x out_sharding=<@mesh, [{}, {"b"}]> {note} : tensor<8x8xf32>
 %3 = sdy.all_slice [{"a"}, {}] %2 out_sharding=<@mesh, [{"a"}, {"b"}]> : tensor<8x8xf32>
 %4 = sdy.all_reduce {"a"} %y out_sharding=<@mesh, [{}, {}]> : tensor<8x8xf32>
 %5 = sdy.all_to_all [{"a"}: 0->1] %x out_sharding=<@mesh, [{}, {"b", "a"}]> : tensor<8x8xf32>
 %6 = sdy.collective_permute %x out_sharding=<@mesh, [{"b":(1)2}, {"a", "b":(2)2}]> : tensor<8x8xf32>
 %7 = sdy.reduce_scatter [{"a"}, {}] %y out_sharding=<@mesh, [{"a"}, {}]> : tensor<8x8xf32>
 %8 = sdy.sharded_to_unreduced [{"a"}, {}] %x out_sharding=<@mesh, [{}, {"b"}], unreduced={"a"}> : tensor<8x8xf32>
 %9 = sdy.replicated_to_unreduced {"b"} %y out_sharding=<@mesh, [{}, {}], unreduced={"a", "b"}> : tensor<8x8xf32>
 %10 = sdy.constant {note} dense<1.0> : tensor<8xf32>
 %11 = sdy.data_flow_edge %z sharding=<@mesh, [{}, {}]> {note} : tensor<8x8xf32>
 %13 = sdy.propagation_barrier %x allowed_direction=BACKWARD {note} : tensor<8x8xf32>
 sdy.sharding_group %x group_id=3 {note} : tensor<8x8xf32>
 %14 = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"a"}, {}]>] out_shardings=[<@mesh, [{"a"}, {}]>]
  manual_axes={"a"} (%a: tensor<4x8xf32>) {
   sdy.return %a : tensor<4x8xf32>
 } {note} : (tensor<8x8xf32>) -> tensor<8x8xf32>
 sdy.manual_computation() in_shardings=[] out_shardings=[] manual_axes={} () {
   sdy.return
 } : () -> ()
 %15 = sdy.named_computation<"note">(%x) in_shardings=[<@mesh, [{"a"}, {}]>] out_shardings=[<@mesh, [{"a"}, {}]>]
  (%a: tensor<8x8xf32>) {
   sdy.return %a : tensor<8x8xf32>
 } {note} : (tensor<8x8xf32>) -> tensor<8x8xf32>
 %16 = sdy.named_computation<"note">(%x) (%a: tensor<8x8xf32>) {
   sdy.return %a : tensor<8x8xf32>
 } : (tensor<8x8xf32>) -> tensor<8x8xf32>
 %17 = sdy.reshard %x <@mesh, [{}, {}]> {rule = #sdy.op_sharding_rule<([i])->([i]) {i=8}>} : tensor<8x8xf32>
 return
}
func.func private @g(%x: tensor<8xf32>) {
 %0 = "sdy.func_data_flow_edge"(%x) {note} : (tensor<8xf32>) -> tensor<8xf32>
 return
}
"""


@pytest.mark.parametrize("debug_info", [False, True])
@pytest.mark.parametrize("generic", [False, True])
def test_every_op_prints_as_in_jaxlib(generic, debug_info):
    with make_ir_context():
        module = ir.Module.parse(EVERY_OP).operation
        source = module.get_asm(print_generic_op_form=not generic, enable_debug_info=True)
        expected = module.get_asm(print_generic_op_form=generic, enable_debug_info=debug_info)
    assert Context().parse(source).to_text(generic=generic, debug_info=debug_info).strip() == expected.strip()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('["a"=2, "b"=4]', '["a"=2, "a"=4]', "different names"),
        ('["a"=2, "b"=4]', '["a"=2, "b"=0]', "at least 1"),
        ("device_ids=[1,0]", "device_ids=[1]", "each of its 2 devices"),
        ('{"a", ?}p1', '{?, "a"}p1', "must come after"),
        ('{"a", ?}p1', '{"c"}', 'the axis "c"'),
        ('{"a", ?}p1, ', "", "sharding of 1 dimension for"),
        ("constraint %x <@mesh", "constraint %x <@g", "not a mesh"),
        ("BACKWARD", "BOTH", "at least one direction"),
        ("in_shardings=[]", "in_shardings=[<@mesh, []>]", "needs 0 shardings"),
        ("manual_axes={} ()", "manual_axes={} (%a: tensor<f32>)", "with 0 arguments"),
        ("sdy.return %a : tensor<4x8xf32>", "sdy.return", "returns 1 value"),
    ],
)
def test_mistakes_are_refused(old, new, message):
    with pytest.raises(MLIRError, match=message):
        Context().parse(EVERY_OP.replace(old, new))


def test_a_constraint_without_users_stays():
    context = Context()
    module = context.parse(EVERY_OP)
    context.run("cse", module)
    names = {op.name for op in module.walk()}
    assert {"sdy.sharding_constraint", "sdy.sharding_group"} <= names
    assert not {"sdy.reshard", "sdy.manual_computation"} & names


def test_mhlo_is_kept_as_written():
    op = '"mhlo.topk"() {kind = #mhlo<comparison_direction LT>, mhlo.sharding = "{replicated}"} : () -> !mhlo.token'
    assert op in str(Context().parse(f"%0 = {op}"))
