"""Portable artifacts, the files of jax.export and jaxlib's bytecode, compared with jaxlib."""

import pytest

pytest.importorskip("jax")

import copy
import dataclasses
import io
import pickle
import struct

import jax
import jax.numpy as jnp
import numpy as np
from jax._src import core, effects
from jax._src.export import serialization
from jax._src.export import serialization_generated as schema
from jax._src.interpreters.mlir import make_ir_context, register_lowering
from jax.sharding import AxisType, NamedSharding
from jax.sharding import PartitionSpec as P
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

from mlir_builtin import DenseElementsAttr, StringAttr
from mlir_core import Context, MLIRError
from mlir_core.cli import main

X = np.arange(4, dtype=np.float32)
VERSIONS = [*(f"0.{minor}.0" for minor in range(9, 21)), *(f"1.{minor}.0" for minor in range(18))]

EVERY_VERSION = """
func.func @main(%x: tensor<4x4xf32> {a.b = 1 : i32}, %i: tensor<2x1xi32>, %t: !stablehlo.token,
                %image: tensor<1x8x8x2xf32>, %kernel: tensor<3x3x2x2xf32>, %padding: tensor<2x2xi64>,
                %q: tensor<?x!quant.uniform<i8:f32, 0.5:3>, #stablehlo.bounds<8>>) -> tensor<4x4xf32> {
  %0 = stablehlo.exponential %x : tensor<4x4xf32> loc("a.py":1:2 to 3:4)
  %1 = stablehlo.dot_general %0, %0, contracting_dims = [1] x [0], precision = [HIGH, DEFAULT]
    : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  %2 = "stablehlo.gather"(%1, %i) <{slice_sizes = array<i64: 1, 4>, dimension_numbers = #stablehlo.gather<
    offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}>
    : (tensor<4x4xf32>, tensor<2x1xi32>) -> tensor<2x4xf32>
  %3 = "stablehlo.send"(%2, %t) <{channel_handle = #stablehlo.channel_handle<handle = 3, type = 2>,
    is_host_transfer = true}> : (tensor<2x4xf32>, !stablehlo.token) -> !stablehlo.token
  %4 = "stablehlo.dynamic_conv"(%image, %kernel, %padding) <{batch_group_count = 1, feature_group_count = 1,
    dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>}>
    : (tensor<1x8x8x2xf32>, tensor<3x3x2x2xf32>, tensor<2x2xi64>) -> tensor<1x?x?x2xf32>
  %5 = stablehlo.custom_call @f(%1) {called_computations = [@main]} : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %5 : tensor<4x4xf32>
}
"""


def artifact(text, version):
    context = Context(options={"stablehlo-target-version": version}, allow_unregistered=True)
    return context.serialize(context.parse(text), "stablehlo-artifact")


def read_by_jaxlib(data):
    with make_ir_context() as context:
        return stablehlo.deserialize_portable_artifact(context, data).operation.get_asm().strip()


def bytecode_of_jaxlib(text):
    with make_ir_context():
        ir.Module.parse(text).operation.write_bytecode(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize("version", VERSIONS)
def test_each_version_is_read_and_written_as_jaxlib_does(version):
    expected = str(Context().parse(EVERY_VERSION)).strip()
    theirs, ours = stablehlo.serialize_portable_artifact_str(EVERY_VERSION, version), artifact(EVERY_VERSION, version)
    assert str(Context().read(theirs)).strip() == str(Context().read(ours)).strip() == expected
    assert read_by_jaxlib(ours) == expected
    assert ours.partition(b"\0")[0] == theirs.partition(b"\0")[0]
    for name in b"exponential", b"dot_general", b"gather", b"send", b"dynamic_conv":
        assert (name + b"_v2" in ours) == (name + b"_v2" in theirs)


def test_an_artifact_keeps_its_version():
    context = Context()
    module = context.read(artifact(EVERY_VERSION, "1.3.0"))
    assert b"StableHLO_v1.3.0\0" in context.serialize(module, "stablehlo-artifact")


def function(body, type="tensor<f32>"):
    return f"func.func @main(%x: {type}) {{\n{body}\nreturn }}"


HIGHEST = "#stablehlo.result_accuracy<mode = #stablehlo.result_accuracy_mode<HIGHEST>>"


@pytest.mark.parametrize(
    "text, last, first, message",
    [
        (function("stablehlo.tan %x : tensor<f32>"), "1.3.0", "1.4.0", "'stablehlo.tan' op .* this op"),
        (function("", "tensor<f8E3M4>"), "1.6.0", "1.7.0", "f8E3M4"),
        (function(f"stablehlo.sine %x {{result_accuracy = {HIGHEST}}} : tensor<f32>"), "1.9.0", "1.10.0", "accuracy'"),
        (function("stablehlo.custom_call @f() {api_version = 4 : i32} : () -> ()"), "1.2.0", "1.3.0", "typed FFI"),
        (function("stablehlo.abs %x {a.b} : tensor<f32>"), "1.10.0", "1.11.0", "unit"),
        ('sdy.mesh @m = <["x"=2]>', "1.9.0", "1.10.0", "this dialect"),
    ],
)
def test_what_a_version_lacks_is_named(text, last, first, message):
    with pytest.raises(MLIRError, match=f"{message} came in {first}") as caught:
        artifact(text, last)
    assert caught.value.diagnostics[0].location is not None
    assert read_by_jaxlib(artifact(text, first)) == str(Context().parse(text)).strip()


@pytest.mark.parametrize(
    "text, version, message",
    [
        (function("arith.addf %x, %x : tensor<f32>"), "", "'arith.addf' op cannot be written"),
        (function("", "tensor<i3>"), "", "has no type i3"),
        (function("stablehlo.abs %x {a = 1 : si8} : tensor<f32>"), "", "has no type si8"),
        ("", "1.99.0", "must be from 0.9.0 to 1.20.0"),
        ("", "new", "must be from"),
    ],
)
def test_what_no_artifact_holds_is_refused(text, version, message):
    with pytest.raises(MLIRError, match=message):
        artifact(text, version)


def test_attributes_that_vhlo_lacks_are_kept():
    text = function("stablehlo.abs %x {a = array<i32: 1, 2>, b = {c = @main}} : tensor<f32>")
    assert read_by_jaxlib(artifact(text, "1.11.0")) == str(Context().parse(text)).strip()
    assert 'a = dense<[1, 2]> : tensor<2xi32>, b = {c = "main"}' in read_by_jaxlib(artifact(text, "1.0.0"))


def test_a_newer_op_is_refused_with_the_version():
    data = artifact(function("stablehlo.abs %x : tensor<f32>"), "1.16.0")
    with pytest.raises(MLIRError, match=r"at byte \d+: 'vhlo.abs_v2' is not an op .* for StableHLO 1.96.0"):
        Context().read(data.replace(b"abs_v1", b"abs_v2").replace(b"1.16.0", b"1.96.0"))


def test_our_own_bytecode_keeps_unregistered_vhlo():
    context = Context(allow_unregistered=True)
    module = context.parse('"vhlo.abs_v1"() {a = #vhlo.bool_v1<true>} : () -> ()')
    assert context.read(context.serialize(module, "bytecode")).is_equivalent(module)


@pytest.mark.parametrize(
    "attribute",
    [
        "[tf32, f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E3M4, f4E2M1FN, f6E2M3FN]",
        "[f6E3M2FN, f8E8M0FNU, !stablehlo.future<tensor<f32>>, #chlo<comparison_direction GE>]",
        '#sdy.sharding<mesh<["a"=2, "b"=4], device_ids=[7, 6, 5, 4, 3, 2, 1, 0]>, [{"a", ?}p1, {"b":(1)2}]>',
        '#sdy.sharding_per_value<[<@m, [{}], replicated={"c"}, unreduced={"d"}>]>',
        "#sdy.op_sharding_rule<([i, jk], [])->([i]) {i=2, j=4, k=3} reduction={j} permutation={i, k}, custom>",
        "#sdy.op_sharding_rule<([])->([])>",
        '[#sdy<list_of_axis_ref_lists[{"a"}, {}]>, #sdy<all_to_all_param_list[{"a"}: 0->1]>]',
        "#stablehlo.result_accuracy<atol = 1.0e-3, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>",
        '#stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[<name = "a", size = 4>]>,'
        ' axes = [#stablehlo.axis_ref<name = "a", sub_axis_info = (1)2>]>',
    ],
)
def test_jaxlibs_encodings(attribute):
    text = f"module attributes {{a.b = {attribute}}} {{}}"
    assert Context().read(bytecode_of_jaxlib(text)).is_equivalent(Context().parse(text))


@pytest.mark.parametrize("count", [1, 2, 8, 9, 101, 1000])
def test_booleans_go_both_ways_in_every_form(count):
    type = f"tensor<{count}xi1>"
    mask = f"dense<{str([index % 3 == 0 for index in range(count)]).lower()}> : {type}"
    text = f"""func.func @main() {{
      stablehlo.constant {mask}
      stablehlo.constant dense<true> : {type}
      sdy.constant {mask}
      stablehlo.custom_call @f() {{api_version = 4 : i32, backend_config = {{mask = {mask}}}}} : () -> ()
      return
    }}"""
    context = Context()
    module = context.parse(text)
    with make_ir_context():
        expected = ir.Module.parse(text).operation.get_asm()
        for written in str(module), module.to_text(generic=True), context.serialize(module, "bytecode"):
            assert ir.Module.parse(written).operation.get_asm() == expected
            assert context.read(written if isinstance(written, bytes) else written.encode()).is_equivalent(module)
    assert read_by_jaxlib(context.serialize(module, "stablehlo-artifact")) == expected.strip()
    assert context.read(bytecode_of_jaxlib(text)).is_equivalent(module)


def exported(function, *arguments, vjp_order=0):
    return bytes(jax.export.export(jax.jit(function))(*arguments).serialize(vjp_order))


def scale(x):
    return jnp.sin(x) * 2.0


def with_five_for_two(data, padding=0):
    """The file after an edit, and the warnings."""
    context, warnings = Context(), []
    module = context.read(data)
    for op in module.walk("stablehlo.constant"):
        if repr(op.value.splat_value) == "2.0":
            op.value = DenseElementsAttr.splat(5.0, op.value.type)
    if padding:
        module.attributes["a.padding"] = StringAttr("x" * padding)
    with context.diagnostics.handler(warnings.append):
        return context.serialize(module, "jax-export"), [warning.message for warning in warnings]


@pytest.mark.parametrize("padding", [0, 1001])
@pytest.mark.parametrize("vjp_order", [0, 2])
def test_an_edited_export_runs(vjp_order, padding):
    original = exported(scale, X, vjp_order=vjp_order)
    data, warnings = with_five_for_two(original, padding)
    edited = jax.export.deserialize(bytearray(data))
    np.testing.assert_allclose(edited.call(X), np.sin(X) * 5, rtol=1e-6)
    assert len(data) < 1.25 * len(original) + padding  # The old module leaves no gap.
    assert ["VJP" in message for message in warnings] == [True] * bool(vjp_order)
    if vjp_order:
        np.testing.assert_allclose(jax.grad(lambda x: edited.call(x).sum())(X), np.cos(X) * 2, rtol=1e-6)


def test_an_export_that_is_not_edited_gives_no_warning():
    assert with_five_for_two(exported(jnp.sin, X, vjp_order=1))[1] == []


def test_symbolic_shapes_and_trees_are_carried():
    argument = jax.ShapeDtypeStruct(jax.export.symbolic_shape("b"), jnp.float32)
    data, _ = with_five_for_two(exported(lambda tree: {"y": scale(tree["x"])}, {"x": argument, "unused": 1.0}))
    result = jax.export.deserialize(bytearray(data)).call({"x": X[:3], "unused": 1.0})
    np.testing.assert_allclose(result["y"], np.sin(X[:3]) * 5, rtol=1e-6)


@pytest.mark.parametrize("copy_of", [lambda op: op.clone(), copy.deepcopy, lambda op: pickle.loads(pickle.dumps(op))])
def test_a_copy_of_an_export_can_be_saved(copy_of):
    module = copy_of(Context().read(exported(scale, X)))
    (constant,) = module.walk("stablehlo.constant")
    constant.value = DenseElementsAttr.splat(5.0, constant.value.type)
    edited = jax.export.deserialize(bytearray(module.context.serialize(module, "jax-export")))
    np.testing.assert_allclose(edited.call(X), np.sin(X) * 5, rtol=1e-6)


@dataclasses.dataclass(frozen=True)
class Logging(effects.Effect):
    pass


def test_effects_are_carried():
    def lower(context, x):
        context.set_tokens_out(context.tokens_in)
        return [x]

    effects.ordered_effects.add_type(Logging)
    effects.lowerable_effects.add_type(Logging)
    log = core.Primitive("log_value")
    log.def_effectful_abstract_eval(lambda x: (x, {Logging()}))
    register_lowering(log, lower)
    data, _ = with_five_for_two(exported(lambda x: scale(log.bind(x)), X), padding=333)
    edited = jax.export.deserialize(bytearray(data))
    assert edited.ordered_effects == (Logging(),)
    np.testing.assert_allclose(edited.call(X), np.sin(X) * 5, rtol=1e-6)


def test_shardings_are_carried():
    sharding = NamedSharding(jax.make_mesh((2,), ("x",), (AxisType.Auto,)), P("x"))
    x = jax.device_put(X, sharding)
    original = exported(jax.shard_map(scale, mesh=sharding.mesh, in_specs=P("x"), out_specs=P("x")), x)
    edited = jax.export.deserialize(bytearray(with_five_for_two(original, 77)[0]))
    assert edited.nr_devices == 2
    assert edited.in_shardings_hlo == jax.export.deserialize(bytearray(original)).in_shardings_hlo
    np.testing.assert_allclose(edited.call(x), np.sin(X) * 5, rtol=1e-6)


@pytest.mark.parametrize("padding", [0, 5000])
def test_unknown_fields_are_carried(monkeypatch, padding):
    """A later JAX adds a string that lies beyond the module."""
    notes = []

    def serialize_exported(builder, *rest, original=serialization._serialize_exported):
        notes.append(builder.CreateString("from the future"))
        return original(builder, *rest)

    def start(builder):
        builder.StartObject(33)
        builder.PrependUOffsetTRelativeSlot(32, notes[0], 0)

    monkeypatch.setattr(serialization, "_serialize_exported", serialize_exported)
    monkeypatch.setattr(schema, "ExportedStart", start)
    original = exported(scale, X)
    data, _ = with_five_for_two(original, padding)
    table = schema.Exported.GetRootAs(data)._tab
    assert table.String(table.Pos + table.Offset(4 + 2 * 32)) == b"from the future"
    assert data.count(b"StableHLO_v") == 1
    np.testing.assert_allclose(jax.export.deserialize(bytearray(data)).call(X), np.sin(X) * 5, rtol=1e-6)


def test_a_signature_that_no_longer_fits_is_refused():
    context = Context()
    module = context.read(exported(scale, X))
    (old,) = module.walk("func.func")
    (new,) = context.parse(function("", "tensor<4xf32>")).walk("func.func")
    block = old.block
    old.erase()
    with pytest.raises(MLIRError, match="needs the function @main"):
        context.serialize(module, "jax-export")
    block.append(new.detach())
    with pytest.raises(MLIRError, match=r"but the exported file describes \(tensor<4xf32>\) -> tensor<4xf32>"):
        context.serialize(module, "jax-export")
    with pytest.raises(MLIRError, match=r"was not read from a file of jax\.export"):
        context.serialize(context.parse(str(module)), "jax-export")


def test_the_command_rewrites_an_export(tmp_path):
    (path := tmp_path / "model.bin").write_bytes(exported(scale, X))
    assert main(["opt", str(path), "--cse", "--emit-jax-export", "-o", str(path)]) == 0
    np.testing.assert_allclose(jax.export.deserialize(bytearray(path.read_bytes())).call(X), np.sin(X) * 2, rtol=1e-6)


def test_damage_gives_a_located_error():
    context = Context()
    for data in exported(scale, X), artifact(EVERY_VERSION, "1.16.0"):
        for size in range(8, len(data) - 8, 37):
            with pytest.raises(MLIRError, match=r"in\.bin.*: at byte \d+"):
                context.read(data[:size], "in.bin")
    data = exported(scale, X)
    with pytest.raises(MLIRError, match=r"in\.bin: at byte \d+: this is not a whole file"):
        at = data.index(b"ML\xefR") - 4
        context.read(data[:at] + struct.pack("<I", 2**32 - 1) + data[at + 4 :], "in.bin")


def test_a_field_that_strays_into_another_part_is_refused():
    data = exported(scale, X)
    [root] = struct.unpack_from("<I", data)
    vtable = root - struct.unpack_from("<i", data, root)[0]
    [vtable_size] = struct.unpack_from("<H", data, vtable)
    module = data.index(b"ML\xefR")
    for entry in range(vtable + 4, vtable + vtable_size, 2):
        damaged = bytearray(data)
        struct.pack_into("<H", damaged, entry, module + 8 - root)
        with pytest.raises(MLIRError, match=r"in\.bin: at byte \d+: this is not a whole file"):
            Context().read(bytes(damaged), "in.bin")
