"""The instructions that the writer emits, which spirv-val must also accept."""

import re
import shutil
import struct
import subprocess

import pytest

from mlir_core import Context, MLIRError
from mlir_spirv.binary.words import decode_string
from mlir_spirv.enums import Decoration, Opcode


def shader(body, capabilities="", extensions="", addressing="Logical"):
    vce = f"#spirv.vce<v1.3, [Shader, Linkage{capabilities}], [{extensions}]>"
    return f"spirv.module {addressing} GLSL450 requires {vce} {{\n{body}\n}}"


class Binary:
    """A written module. An attribute such as `OpPhi` lists the operands of each such instruction."""

    def __init__(self, text, **options):
        context = Context(options=options)
        data = context.serialize(context.parse(text, "in.mlir"), "spirv")
        if shutil.which("spirv-val"):
            verdict = subprocess.run(["spirv-val", "-"], input=data, capture_output=True, check=False)
            assert verdict.returncode == 0, verdict.stderr.decode()
        words = struct.unpack(f"<{len(data) // 4}I", data)[5:]
        self.instructions = []
        while words:
            self.instructions.append((Opcode(words[0] & 0xFFFF).name, list(words[1 : words[0] >> 16])))
            words = words[words[0] >> 16 :]

    def __getattr__(self, name):
        return [operands for opcode, operands in self.instructions if opcode == Opcode[name].name]

    @property
    def names(self):
        return {decode_string(operands, 1)[0]: operands[0] for operands in self.OpName}


@pytest.mark.parametrize(
    ("value", "type", "words"),
    [
        ("-5", "i16", [0x0000FFFB]),
        ("-5", "si16", [0xFFFFFFFB]),
        ("-1", "i8", [0xFF]),
        ("200", "ui8", [200]),
        ("-2", "i64", [0xFFFFFFFE, 0xFFFFFFFF]),
        ("-2.0", "f16", [0xC000]),
        ("1.0", "f64", [0, 0x3FF00000]),
    ],
)
def test_only_a_signed_constant_extends_its_sign(value, type, words):
    body = f'spirv.func @f() -> {type} "None" {{ %c = spirv.Constant {value} : {type} spirv.ReturnValue %c : {type} }}'
    [constant] = Binary(shader(body, ", Int8, Int16, Int64, Float16, Float64")).OpConstant
    assert constant[2:] == words


def test_phi_pairs_each_value_with_the_block_that_passes_it():
    binary = Binary("""
        spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage], []> {
          spirv.func @f(%skip: i1, %x: i32) -> i32 "None" {
            spirv.BranchConditional %skip, ^end(%x : i32), ^square
          ^square:
            %y = spirv.IMul %x, %x : i32
            spirv.Branch ^end(%y : i32)
          ^end(%z: i32):
            spirv.ReturnValue %z : i32
          }
        }""")
    [[entry], _, [square]], [phi] = binary.OpLabel, binary.OpPhi
    assert phi[2:] == [binary.OpFunctionParameter[1][1], entry, binary.OpIMul[0][1], square]


def test_two_edges_to_one_block_keep_their_own_values():
    binary = Binary(
        shader("""
        spirv.func @f(%c: i1, %x: i32, %y: i32) -> i32 "None" {
          %r = spirv.mlir.selection -> i32 {
            spirv.BranchConditional %c, ^end(%x : i32), ^end(%y : i32)
          ^end(%z: i32):
            spirv.mlir.merge %z : i32
          }
          spirv.ReturnValue %r : i32
        }""")
    )
    [phi], [branch] = binary.OpPhi, binary.OpBranchConditional
    assert phi[2::2] == [parameter[1] for parameter in binary.OpFunctionParameter[1:]]
    assert phi[5] == branch[2]
    assert binary.OpReturnValue == [[phi[1]]]


LOOP = shader("""spirv.func @sum(%limit: i32) -> i32 "None" {
  %zero = spirv.Constant 0 : i32
  %total = spirv.mlir.loop -> i32 {
    spirv.Branch ^head(%zero : i32)
  ^head(%count: i32):
    %more = spirv.SLessThan %count, %limit : i32
    spirv.BranchConditional %more, ^body, ^end
  ^body:
    spirv.Branch ^next
  ^next:
    %cell = spirv.Variable : !spirv.ptr<i32, Function>
    spirv.mlir.selection {
      spirv.Switch %count : i32, [default: ^done, -1: ^rare]
    ^rare:
      spirv.Store "Function" %cell, %count : i32
      spirv.Branch ^done
    ^done:
      spirv.mlir.merge
    }
    %step = spirv.IAdd %count, %limit : i32
    spirv.Branch ^head(%step : i32)
  ^end:
    spirv.mlir.merge %count : i32
  }
  spirv.ReturnValue %total : i32
}""")


def test_back_edge_leaves_from_the_merge_block_of_a_nested_selection():
    binary = Binary(LOOP)
    assert binary.OpPhi[0][4:] == [binary.OpIAdd[0][1], binary.OpSelectionMerge[0][0]]
    assert binary.OpSwitch[0][2] == 0xFFFFFFFF


def test_names_and_lines_are_written_on_request():
    plain = Binary(LOOP)
    assert (list(plain.names), plain.OpLine) == (["sum"], [])
    binary = Binary(LOOP, **{"retain-names": True, "spirv-debug-lines": True})
    assert binary.names["step"] == binary.OpIAdd[0][1]
    assert binary.names["count"] == binary.OpPhi[0][1]
    assert binary.names["limit"] == binary.OpFunctionParameter[0][1]
    [file] = binary.OpString
    assert decode_string(file, 1)[0] == "in.mlir"
    before = binary.instructions[binary.instructions.index(("OpIAdd", binary.OpIAdd[0])) - 1]
    assert before == ("OpLine", [file[0], 21, 13])


@pytest.mark.parametrize(("given", "written"), [("", "Block"), (", Block", "Block"), (", BufferBlock", "BufferBlock")])
def test_a_buffer_has_exactly_one_block_decoration(given, written):
    binary = Binary(
        shader(f"spirv.GlobalVariable @b bind(1, 3) : !spirv.ptr<!spirv.struct<(f32 [0]){given}>, Uniform>")
    )
    [[struct_id, _]] = binary.OpTypeStruct
    assert [rest for target, *rest in binary.OpDecorate if target == struct_id] == [[Decoration[written]]]


def test_a_struct_inside_a_buffer_is_no_block():
    inner = "!spirv.struct<(f32 [0])>"
    outer = f"!spirv.ptr<!spirv.struct<({inner} [0])>, Uniform>"
    binary = Binary(
        shader(f"""
        spirv.GlobalVariable @b bind(0, 0) : {outer}
        spirv.func @f() "None" {{
          %b = spirv.mlir.addressof @b : {outer}
          %0 = spirv.Constant 0 : i32
          %1 = spirv.AccessChain %b[%0] : {outer}, i32 -> !spirv.ptr<{inner}, Uniform>
          spirv.Return
        }}""")
    )
    assert [id for id, kind, *_ in binary.OpDecorate if kind == Decoration.Block] == [binary.OpTypeStruct[1][0]]


def physical(body):
    return shader(
        body, ", PhysicalStorageBufferAddresses", "SPV_KHR_physical_storage_buffer", "PhysicalStorageBuffer64"
    )


def test_only_the_spirv_decoration_of_an_argument_is_written():
    binary = Binary(
        physical("""
        spirv.func @f(%n: i32 {other.hint = #spirv.decoration<RelaxedPrecision>},
                      %p: !spirv.ptr<i32, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>}
        ) "None" { spirv.Return }""")
    )
    assert binary.OpDecorate == [[binary.OpFunctionParameter[1][1], Decoration.Restrict]]


def test_a_recursive_struct_declares_its_pointer_ahead():
    pointer = "!spirv.ptr<!spirv.struct<node{}>, PhysicalStorageBuffer>".format
    node = pointer(f", ({pointer('')} [0])")
    binary = Binary(physical(f"spirv.GlobalVariable @b bind(0, 0) : !spirv.ptr<!spirv.struct<({node} [0])>, Uniform>"))
    [[ahead, _]] = binary.OpTypeForwardPointer
    assert [binary.names["node"], ahead] in binary.OpTypeStruct


def test_types_that_differ_only_in_the_ir_are_declared_once():
    binary = Binary(shader('spirv.func @f(%a: vector<2xi32>, %b: vector<2xui32>) "None" { spirv.Return }'))
    assert (len(binary.OpTypeInt), len(binary.OpTypeVector)) == (1, 1)


def test_a_symbol_may_be_used_before_its_definition():
    binary = Binary(
        shader("""
        spirv.func @f() -> i32 "None" {
          %0 = spirv.mlir.referenceof @size : i32
          spirv.ReturnValue %0 : i32
        }
        spirv.SpecConstant @size spec_id(7) = 64 : i32""")
    )
    assert binary.OpReturnValue == [[binary.names["size"]]]
    assert binary.OpDecorate == [[binary.names["size"], Decoration.SpecId, 7]]


def inside(line, beside=""):
    text = shader(f'spirv.func @f(%x: i32, %p: P) "None" {{\n{line}\nspirv.Return }}\n{beside}')
    return re.sub(r"\bP\b", "!spirv.ptr<i32, Private>", text)


def test_a_fragment_that_declares_too_little_draws_a_warning(capsys):
    context = Context()
    binary = context.serialize(context.parse(inside("%0 = spirv.Undef : f64").replace(", Linkage", "")), "spirv")
    assert "warning: 'spirv.Undef' op needs the capability Float64" in capsys.readouterr().err
    assert "spirv.func @f" in str(context.read(binary))


def test_keeping_a_narrow_type_in_memory_needs_no_arithmetic_on_it():
    text = inside("%0 = spirv.UConvert %x : i32 to i16\n%1 = spirv.UConvert %0 : i16 to i32")
    assert len(Binary(text.replace("Linkage", "Linkage, StorageBuffer16BitAccess")).OpUConvert) == 2


def adding(attributes):
    return shader(f'spirv.func @f(%x: i32) "None" {{\n%0 = spirv.IAdd %x, %x {{{attributes}}} : i32\nspirv.Return }}')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("module {}", "but there is none"),
        (shader("") + shader(""), "but there are 2"),
        ("spirv.module Logical GLSL450 {}", "names no version"),
        (shader('spirv.func @f() "None"'), "in.mlir:2:.*Import"),
        (adding("colour = 1"), "in.mlir:3:.*'colour' names no decoration"),
        (inside("%0 = spirv.Undef {relaxed_precision} : f32"), "in.mlir:3:.*'relaxed_precision' has no place"),
        (inside('spirv.Store "Private" %p, %x : i32 {non_uniform}'), "in.mlir:3:.*'non_uniform' has no place"),
        (inside('%0 = spirv.Load "Private" %p ["MakePointerVisible"] : i32'), "in.mlir:3:.*operands of the memory"),
        (inside('%0 = spirv.mlir.instruction "OpArrayLength"(%p) : (P) -> i32'), "in.mlir:3:.*too few literals"),
        (
            inside(
                '%0 = spirv.mlir.instruction "OpImageGather"(%x, %x, %x) literals [8 : i32] : (i32, i32, i32) -> i32'
            ),
            "in.mlir:3:.*too few inputs",
        ),
        (LOOP.replace("loop ->", "loop control(MaxIterations) ->"), "in.mlir:4:.*MaxIterations takes 1 number"),
        (adding("uniform_id"), "in.mlir:3:.*UniformId takes the operands 'id'"),
        (inside("%0 = spirv.Undef : !spirv.struct<(f32 [Flat=1])>"), "in.mlir:3:.*Flat takes no value"),
        (inside("", 'spirv.ExecutionMode @f "LocalSize", 1, 1'), "in.mlir:5:.*takes 3 number"),
        (inside("", 'spirv.ExecutionMode @f "LocalSizeId", 1, 1, 1'), "in.mlir:5:.*takes constants"),
        (
            shader(
                'spirv.func @f() "None" attributes {linkage_attributes = '
                '#spirv.linkage_attributes<linkage_name = "a\\00b", linkage_type = <Import>>}'
            ),
            "in.mlir:2:.*zero byte",
        ),
        (inside("%0 = spirv.Undef : f64"), "in.mlir:3:.*capability Float64"),
        (adding("no_signed_wrap"), "in.mlir:3:.*extension SPV_KHR_no_integer_wrap_decoration"),
        (inside('%0 = spirv.mlir.instruction "OpDPdxFine"(%x) : (i32) -> i32'), "in.mlir:3:.*DerivativeControl"),
        (inside('%0 = spirv.mlir.instruction "OpPtrEqual"(%p, %p) : (P, P) -> i1'), "in.mlir:3:.*SPIR-V v1.4"),
        (shader("", ", StorageBuffer8BitAccess"), "in.mlir:1:.*extension SPV_KHR_8bit_storage"),
        (
            inside(
                "%g = spirv.mlir.addressof @g : P", 'spirv.GlobalVariable @g : P spirv.EntryPoint "GLCompute" @f'
            ).replace("v1.3", "v1.4"),
            "in.mlir:5:.*must list @g",
        ),
        (adding('location = "here"'), "in.mlir:3:.*Location takes a 32-bit integer"),
        (
            shader("""spirv.func @f() "None" {
                %0 = spirv.Constant dense<1> : tensor<70000xi32> : !spirv.array<70000 x i32>
                spirv.Return }"""),
            "in.mlir:3:.*the limit is 65535",
        ),
    ],
)
def test_what_has_no_binary_form_is_refused(text, message):
    with pytest.raises(MLIRError, match=message):
        Binary(text)
