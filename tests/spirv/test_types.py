"""The types and attributes of the dialect, and its checks of `spirv.` attributes."""

import gc
import pickle
import weakref

import pytest

from mlir_builtin import f32, i32
from mlir_core import Context, MLIRError
from mlir_spirv.enums import Decoration, StorageClass
from mlir_spirv.types import PointerType, StructType

IMAGE = "!spirv.image<i32, Cube, IsDepth, Arrayed, MultiSampled, NeedSampler, R32i>"
LIST = "!spirv.struct<List, (i32 [0], !spirv.ptr<!spirv.struct<List>, PhysicalStorageBuffer> [8]), Block>"
VCE = "#spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>"


@pytest.mark.parametrize(
    "text",
    [
        "!spirv.ptr<!spirv.array<7 x vector<3xf16>, stride=8>, Workgroup>",
        "!spirv.rtarray<!spirv.matrix<2 x vector<4xf64>>, stride=64>",
        "!spirv.struct<(f32 [0, NonWritable], i32 [4, Location=2]), Block>",
        "!spirv.struct<(f32 [Flat], i32)>",
        "!spirv.arm.tensor<*xi8>",
        "!spirv.arm.tensor<?x?xi8>",
        f"!spirv.sampled_image<{IMAGE}>",
        LIST,
        "dense<3> : !spirv.coopmatrix<4x8xi32, Subgroup, MatrixAcc>",
        "dense<[1, 2]> : !spirv.arm.tensor<2xi8>",
        "#spirv.memory_access<Volatile|Aligned>",
        "#spirv.interface_var_abi<(2, 5), Uniform>",
        "#spirv.entry_point_abi<workgroup_size = [8, 2, 1], subgroup_size = 16>",
        '#spirv.linkage_attributes<linkage_name = "f", linkage_type = <Export>>',
        f"#spirv.target_env<{VCE}, api=Vulkan, Intel:CPU:7, #spirv.resource_limits<subgroup_size = 8>>",
    ],
)
def test_text_comes_back_unchanged(text):
    assert str(Context().parse_attribute(text)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("!spirv.array<0 x f32>", "at least one element"),
        ("!spirv.array<2x2xf32>", "one length"),
        ("!spirv.rtarray<f32, stride=0>", "above 0"),
        ("!spirv.ptr<i7, Private>", "1, 8, 16, 32 or 64 bits"),
        ("!spirv.ptr<index, Private>", "cannot be part of"),
        ("!spirv.matrix<2 x vector<2xi8>>", "2 to 4 floats"),
        ("!spirv.arm.tensor<2x?xi8>", "all static or all dynamic"),
        ("!spirv.struct<(f32 [0], f32)>", "offset, or none"),
        ("!spirv.struct<Lost>", "only inside that body"),
        ("!spirv.struct<A, (!spirv.struct<A, (f32)>)>", "again inside itself"),
        ("[!spirv.struct<A, (f32)>, !spirv.struct<A, (i32)>]", "another body"),
        ("#spirv.interface_var_abi<(4294967296, 0)>", "32 bits"),
        ("#spirv.vce<v1.0, [Shady], []>", "not a case of Capability"),
    ],
)
def test_bad_text_is_refused(text, message):
    with pytest.raises(MLIRError, match=message):
        Context().parse_attribute(text)


def test_literal_structs_ignore_the_order_of_decorations():
    parsed = Context().parse_type("!spirv.struct<(f32 [NonWritable, Location=1, Flat])>")
    assert parsed is StructType([f32], (), [[Decoration.Flat, (Decoration.Location, 1), Decoration.NonWritable]])


def test_an_identified_struct_belongs_to_its_context():
    context = Context()
    struct = StructType.identified(context, "Pair")
    assert not struct.has_body
    struct.set_body([i32, i32])
    assert context.parse_type("!spirv.struct<Pair, (i32, i32)>") is struct
    assert Context().parse_type("!spirv.struct<Pair, (f32)>").members == (f32,)
    with pytest.raises(ValueError, match="another body"):
        struct.set_body([f32])
    assert struct.members == (i32, i32)


def test_files_may_give_one_name_different_bodies():
    context = Context()
    floats, integers = (context.parse_type(f"!spirv.struct<Data, ({member})>") for member in ("f32", "i32"))
    assert floats is StructType.named("Data", [f32])
    assert integers is StructType.named("Data", [i32])


def test_a_cycle_of_structs_is_the_same_from_either_end():
    def spell(first, second):
        back = f"!spirv.ptr<!spirv.struct<{first}>, Uniform>"
        return f"!spirv.struct<{first}, (!spirv.ptr<!spirv.struct<{second}, ({back})>, Uniform>)>"

    context = Context()
    a, b = context.parse_type(spell("A", "B")), context.parse_type(spell("B", "A"))
    assert (a.members[0].pointee, b.members[0].pointee) == (b, a)


def test_what_a_binary_reads_as_does_not_depend_on_earlier_ones():
    def binary(member):
        return Context().serialize(
            Context().parse(f"""
            spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage], []> {{
              spirv.GlobalVariable @a : !spirv.ptr<!spirv.struct<Data, ({member})>, Private>
              spirv.GlobalVariable @b :
                !spirv.ptr<!spirv.struct<Node, ({member}, !spirv.ptr<!spirv.struct<Node>, Private>)>, Private>
            }}"""),
            "spirv",
        )

    shared = Context()
    for data in binary("f32"), binary("i32"), binary("f32"):
        assert str(shared.read(data)) == str(Context().read(data))


def cycle(member):
    back = "!spirv.ptr<!spirv.struct<A>, Private>"
    return f"!spirv.struct<A, ({member}, !spirv.ptr<!spirv.struct<B, ({back}, {back})>, Private>)>"


def test_files_may_give_a_recursive_struct_different_bodies():
    context = Context()
    floats, integers = (context.parse_type(cycle(member)) for member in ("f32", "i32"))
    assert (str(floats), str(integers)) == (cycle("f32"), cycle("i32"))
    assert integers.members[1].pointee.members[0].pointee is integers
    with pytest.raises(MLIRError, match="another body"):
        context.parse_attribute(f"[{cycle('f32')}, {cycle('i32')}]")


@pytest.mark.parametrize("format", [None, "spirv", "bytecode"])
def test_a_recursive_struct_is_freed_while_its_context_lives(format):
    text = f"""spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {{
      spirv.GlobalVariable @g : !spirv.ptr<{cycle("f32")}, Private> }}"""
    context = Context()
    module = context.read(Context().serialize(Context().parse(text), format)) if format else context.parse(text)
    [struct] = [weakref.ref(op.type.value.pointee) for op in module.walk() if op.name == "spirv.GlobalVariable"]
    assert struct().members[0] is f32
    del module
    gc.collect()  # The module goes first, and then the cycle that it held.
    gc.collect()
    assert struct() is None


def test_a_struct_that_a_program_declared_is_freed_with_its_context():
    struct = StructType.identified(Context(), "Node")
    struct.set_body([PointerType(struct, StorageClass.Private)])
    assert struct.members[0] is PointerType(struct, StorageClass.Private)
    struct = weakref.ref(struct)
    gc.collect()
    gc.collect()
    assert struct() is None


def test_a_recursive_struct_pickles():
    pointer = PointerType(Context().parse_type(LIST), StorageClass.PhysicalStorageBuffer)
    saved = pickle.dumps(pointer)
    assert pickle.loads(saved) is pointer
    del pointer
    gc.collect()
    loaded = pickle.loads(saved)
    assert loaded.pointee.members[1] is loaded
    assert str(loaded.pointee) == LIST


def test_a_module_with_a_recursive_struct_pickles():
    module = Context().parse(f"func.func private @f({LIST})")
    assert str(pickle.loads(pickle.dumps(module))) == str(module)


@pytest.mark.parametrize(
    ("signature", "message"),
    [
        ("() attributes {spirv.colour}", "an op takes only"),
        ("() attributes {spirv.target_env = 3}", "must be a #spirv.target_env"),
        ("(i32 {spirv.decoration = 3})", "must be a #spirv.decoration"),
        ("(vector<2xi32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), Input>})", "only to a scalar"),
        ("() -> (i32 {spirv.decoration = #spirv.decoration<Flat>})", "results of a graph"),
    ],
)
def test_misplaced_attributes_are_refused(signature, message):
    with pytest.raises(MLIRError, match=message):
        Context().parse(f"func.func private @f{signature}")


@pytest.mark.parametrize("device", ["Unknown:DiscreteGPU", "AMD:Unknown:7", "Unknown:Unknown:7"])
def test_a_target_keeps_what_is_known_of_its_device(device):
    target = f"#spirv.target_env<{VCE}, {device}, #spirv.resource_limits<>>"
    assert target in str(Context().parse(f"module attributes {{spirv.target_env = {target}}} {{}}"))


def test_a_struct_that_holds_itself_cannot_be_filled():
    with pytest.raises(MLIRError, match="cannot fill"):
        Context().parse("%0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : !spirv.struct<A, (!spirv.struct<A>)>")
