import random
import struct

import pytest

from mlir_core import Context, MLIRError
from mlir_spirv.binary.words import MAGIC, encode_string
from mlir_spirv.enums import Opcode

HEAD = [("Capability", 1), ("MemoryModel", 0, 1)]
TYPES = [("TypeInt", 1, 32, 0), ("TypeBool", 2), ("TypeFunction", 3, 1, 1), ("Constant", 1, 4, 7)]
START = [("Function", 1, 10, 0, 3), ("FunctionParameter", 1, 11), ("Label", 12)]
END = [("ReturnValue", 13), ("FunctionEnd",)]
ADD = [*TYPES, *START, ("IAdd", 1, 13, 11, 4), *END]
SELECT = [
    *TYPES,
    *START,
    ("IEqual", 2, 14, 11, 4),
    ("SelectionMerge", 16, 0),
    ("BranchConditional", 14, 15, 16),
    ("Label", 15),
    ("Branch", 16),
    ("Label", 16),
    ("Phi", 1, 13, 4, 15, 11, 12),
    *END,
]


def assemble(instructions, order="<", bound=100):
    words = [MAGIC, 0x10000, 0, bound, 0]
    for name, *operands in [*HEAD, *instructions]:
        flat = [word for item in operands for word in (encode_string(item) if isinstance(item, str) else [item])]
        words += [len(flat) + 1 << 16 | Opcode[f"Op{name}"], *flat]
    return struct.pack(f"{order}{len(words)}I", *words)


def read(instructions, **options):
    return Context(options=options).read(assemble(instructions), "a.spv")


@pytest.mark.parametrize("order", "<>")
def test_either_byte_order_and_any_id_bound(order):
    assert str(Context().read(assemble(ADD, order, bound=0xFFFF_FFFF))).splitlines() == [
        "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {",
        '  spirv.func @spirv_fn_10(%arg0: i32) -> i32 "None" {',
        "    %cst7_i32 = spirv.Constant 7 : i32",
        "    %0 = spirv.IAdd %arg0, %cst7_i32 : i32",
        "    spirv.ReturnValue %0 : i32",
        "  }",
        "}",
    ]


def test_a_phi_becomes_the_result_of_a_selection_and_constants_are_built_at_each_use():
    text = str(read(SELECT))
    assert "spirv.mlir.selection -> i32" in text
    assert text.count("spirv.Constant 7") == 2


def test_names_are_attributes_unless_they_are_retained():
    named = [("Name", 10, "add"), ("Name", 11, "x"), ("Name", 13, "sum"), *ADD]
    assert "%sum = spirv.IAdd %x," in str(read(named, **{"retain-names": True}))
    assert '@add(%arg0: i32 {spirv.attributes = {debug_name = "x"}})' in str(read(named))
    assert '{debug_name = "sum"}' in str(read(named))


def test_lines_become_locations():
    module = read([("String", 20, "a.comp"), *TYPES, *START, ("Line", 20, 3, 9), ("IAdd", 1, 13, 11, 11), *END])
    assert [op.location.position for op in module.walk() if op.name == "spirv.IAdd"] == [("a.comp", 3, 9)]


def test_argument_decoration():
    assert "i32 {spirv.decoration = #spirv.decoration<RelaxedPrecision>}" in str(read([("Decorate", 11, 0), *ADD]))


def test_recursive_struct():
    types = [("TypeForwardPointer", 2, 12), ("TypeStruct", 1, 2), ("TypePointer", 2, 12, 1), ("Variable", 2, 3, 12)]
    assert "struct<Node, (!spirv.ptr<!spirv.struct<Node>, StorageBuffer>)>" in str(read([("Name", 1, "Node"), *types]))


def test_a_struct_keeps_a_name_that_is_no_keyword():
    types = [("TypeBool", 4), ("TypeStruct", 1, 4), ("TypePointer", 2, 12, 1), ("Variable", 2, 3, 12)]
    text = str(read([("Name", 1, "Pair<bool>"), *types]))
    assert 'struct<"Pair<bool>", (i1)>' in text
    assert text == str(Context().parse(text, implicit_module=False))


def test_specialization_operation():
    module = read([*TYPES, ("SpecConstantOp", 1, 13, Opcode.OpIMul, 4, 4), *START, *END])
    assert 'spirv.SpecConstantOperation wraps "spirv.IMul"' in str(module)


@pytest.mark.parametrize(
    ("instructions", "message"),
    [
        ([("TypeEvent", 1, 2)], "word 10 (OpTypeEvent): the instruction has 1 operand word(s) too many"),
        ([("TypeVector", 1, 9, 2)], "word 10 (OpTypeVector): %9 is not a value or type defined earlier"),
        ([*TYPES, ("DPdx", 1, 5, 4)], "(OpDPdx): the instruction must be inside a function"),
        ([*TYPES, *START, ("TypeEvent", 5), *END], "(OpTypeEvent): the instruction must be outside functions"),
        ([("TypeBool", 1), ("TypeBool", 1)], "word 12 (OpTypeBool): %1 is defined twice"),
        ([*TYPES, *START, ("IAdd", 1, 13, 11), *END], "word 34 (OpIAdd): the instruction has too few operands"),
        ([*TYPES, *START, ("FAdd", 1, 13, 11, 11), *END], "word 34 (OpFAdd): 'spirv.FAdd' op "),
        ([*TYPES, *START], "word 34 (end of file): the file ends inside a function"),
        ([*TYPES, ("Constant", 1, 5, 1 << 31), ("TypeArray", 6, 1, 5), ("ConstantNull", 6, 7)], "expand to far more"),
        ([*TYPES, ("SpecConstantOp", 1, 13, Opcode.OpIMul, 13, 13), *START, *END], "circular"),
    ],
)
def test_errors_name_the_instruction(instructions, message):
    with pytest.raises(MLIRError) as raised:
        read(instructions)
    assert message in str(raised.value)


def test_truncation_is_located():
    data, context = assemble(SELECT), Context()
    for size in (*range(4, 40), *range(len(data) - 100, len(data))):
        with pytest.raises(MLIRError, match=r"a\.spv: word \d+ \("):
            context.read(data[:size], "a.spv")


def test_corruption_is_located():
    generator, context, refused = random.Random(0), Context(), []
    for _ in range(500):
        data = bytearray(assemble(SELECT))
        data[generator.randrange(4, len(data)) & ~1] = generator.randrange(20)
        try:
            context.read(bytes(data), "a.spv")
        except MLIRError as error:
            refused.append(str(error))
    assert refused
    assert all("a.spv: word " in message for message in refused)


POINTER = [*TYPES, ("TypePointer", 5, 6, 1), ("Variable", 5, 6, 6)]


@pytest.mark.parametrize(
    ("instructions", "message"),
    [
        ([("MemberDecorate", 1, 0, 14), *TYPES], "word 10 .*%1 has a member decorated, but is no struct"),
        ([("Decorate", 99, 0), *TYPES], "word 10 .*%99 is not a value or type"),
        ([("Decorate", 6, 30, 0), ("Decorate", 6, 30, 1), *POINTER], "two values for the decoration Location"),
    ],
)
def test_what_would_be_lost_is_refused(instructions, message):
    with pytest.raises(MLIRError, match=message):
        read(instructions)


def test_debug_positions_may_stand_outside_blocks():
    imported = [("ExtInstImport", 20, "OpenCL.DebugInfo.100"), ("String", 21, "a.comp"), ("TypeVoid", 22)]
    between, last = ([("ExtInst", 22, id, 20, 24), ("Line", 21, 1, 1), ("NoLine",)] for id in (23, 24))
    blocks = [("Branch", 15), *between, ("Label", 15), ("ReturnValue", 11), *last, ("FunctionEnd",)]
    [scope] = read([*imported, *TYPES, *START, *blocks]).walk("spirv.mlir.instruction")
    assert scope.instruction.value == "OpenCL.DebugInfo.100 DebugNoScope"
    assert scope.next_op.name == "spirv.ReturnValue"


def test_a_long_vector_times_a_scalar_is_carried():
    types = [("TypeFloat", 20, 32), ("TypeVector", 21, 20, 8), ("Undef", 20, 22), ("Undef", 21, 23)]
    body = [("VectorTimesScalar", 21, 24, 23, 22), ("ReturnValue", 11), ("FunctionEnd",)]
    assert 'instruction "OpVectorTimesScalar"' in str(read([*TYPES, *types, *START, *body]))


@pytest.mark.parametrize("width", [1, 4, 128])
def test_an_integer_type_that_the_dialect_lacks_is_carried(width):
    types = [("TypeInt", 20, width, 0), ("Undef", 20, 21)]
    body = [("IAdd", 20, 22, 21, 21), ("ReturnValue", 11), ("FunctionEnd",)]
    assert f'<"OpTypeInt" literals [{width} : i32, 0 : i32]>' in str(read([*TYPES, *types, *START, *body]))
