"""The memory, composite, cast, matrix and image ops: their syntax, and what their verifiers refuse."""

import re

import pytest

from mlir_core import Context, MLIRError

POINTER = "!spirv.ptr<f32, Function>"
GENERIC = "!spirv.ptr<f32, Generic>"
PAIR = "!spirv.struct<(i32, !spirv.array<2 x f32>)>"
TO_PAIR = f"!spirv.ptr<{PAIR}, Function>"
V2, V3, V4 = (f"vector<{length}xf32>" for length in (2, 3, 4))
WIDE, TALL = f"!spirv.matrix<3 x {V2}>", f"!spirv.matrix<2 x {V3}>"
A, B, C = (
    f"!spirv.coopmatrix<{shape}xf32, Subgroup, Matrix{use}>"
    for shape, use in [("2x4", "A"), ("4x8", "B"), ("2x8", "Acc")]
)
STORAGE, TEXTURE = (
    f"!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, {use}, Rgba8>"
    for use in ("NoSampler", "NeedSampler")
)
SAMPLED = f"!spirv.sampled_image<{TEXTURE}>"
VALUES = {
    "f": "f32", "i": "i32", "p": POINTER, "pair": PAIR, "to_pair": TO_PAIR, "v2": V2, "v3": V3, "xy": "vector<2xi32>",
    "wide": WIDE, "a": A, "b": B, "c": C, "storage": STORAGE, "texture": TEXTURE, "sampled": SAMPLED,
}  # fmt: skip

VALID = [
    'Load "Function" %p ["Volatile|Aligned", 4] {my.tag} : f32',
    'Store "Function" %p, %f ["Nontemporal"] : f32 {my.tag}',
    'CopyMemory  "Function" %p,  "Function" %p ["Volatile"],  ["Aligned", 8] {my.tag} : f32',
    f"Variable {{my.tag}} : {POINTER}",
    f"AccessChain %to_pair[%one, %i] : {TO_PAIR}, i32, i32 -> {POINTER}",
    f"PtrAccessChain %p[%i] : {POINTER}, i32 -> {POINTER}",
    f"CompositeConstruct %v2, %f : ({V2}, f32) -> {V3}",
    f"CompositeExtract %pair[1 : i32, 0 : i32] : {PAIR} {{my.tag}}",
    f"CompositeInsert %i, %pair[0 : i32] : i32 into {PAIR}",
    f"VectorInsertDynamic %f, %v2[%i] : {V2}, i32",
    f"VectorShuffle [4 : i32, -1 : i32] %v2, %v3 : {V2}, {V3} -> {V2}",
    f"Bitcast %v2 : {V2} to i64",
    "FConvert %f : f32 to bf16",
    f"PtrCastToGeneric %p : {POINTER} to {GENERIC}",
    f"Transpose %wide : {WIDE} -> {TALL}",
    f"MatrixTimesVector %wide, %v3 : {WIDE}, {V3} -> {V2}",
    f"VectorTimesMatrix %v2, %wide : {V2}, {WIDE} -> {V3}",
    f"KHR.CooperativeMatrixLoad %p, %i, <RowMajor>, <Aligned>, 16 : {POINTER}, i32 -> {A}",
    f"KHR.CooperativeMatrixMulAdd %a, %b, %c : {A}, {B} -> {C}",
    f"Image %sampled : {SAMPLED}",
    f"ImageWrite %storage, %xy, %f  : {STORAGE}, vector<2xi32>, f32",
    f'ImageFetch %texture, %xy ["Lod"], %i : {TEXTURE}, vector<2xi32>, i32 -> {V4}',
    f'ImageSampleExplicitLod %sampled, %v2 ["Grad"], %v2, %v2 : {SAMPLED}, {V2}, {V2}, {V2} -> {V4}',
]

INVALID = {
    'Load "Function" %p ["Aligned", 6] : f32': "power of two",
    'Load "Function" %p {alignment = 4 : i32} : f32': "access is not 'Aligned'",
    f"Variable init(%f) : {POINTER}": "initialized with a constant",
    f"Variable bind(0, 1) : {POINTER}": "only a 'spirv.GlobalVariable'",
    "Variable : !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>": "'aliased_pointer' or",
    f"AccessChain %to_pair[%i] : {TO_PAIR}, i32 -> {POINTER}": "integer 'spirv.Constant'",
    f"AccessChain %to_pair[%one] : {TO_PAIR}, i32 -> {POINTER}": "leads to",
    f"CompositeConstruct %v2, %f : ({V2}, f32) -> {V4}": "needs 4 parts",
    f"CompositeExtract %pair[2 : i32] : {PAIR}": "out of range",
    f"CompositeInsert %f, %pair[0 : i32] : f32 into {PAIR}": "part of type 'i32'",
    f"VectorShuffle [5 : i32, 0 : i32] %v2, %v3 : {V2}, {V3} -> {V2}": "operands have 5",
    f"Bitcast %v3 : {V3} to i64": "96 bits to 64",
    "SConvert %i : i32 to si32": "keeps 32 bits",
    f"PtrCastToGeneric %p : {POINTER} to {POINTER}": "into Generic",
    f"Transpose %wide : {WIDE} -> {WIDE}": "3 rows by 2 columns",
    f"MatrixTimesVector %wide, %v2 : {WIDE}, {V2} -> {V2}": "3 columns by 2 rows",
    f"KHR.CooperativeMatrixMulAdd %a, %a, %c : {A}, {A} -> {C}": "MatrixB",
    f"ImageQuerySize %storage : {STORAGE} -> i32": "2 components",
    f"ImageRead %texture, %xy : {TEXTURE}, vector<2xi32> -> f32": "marked NeedSampler",
    f'ImageSampleImplicitLod %sampled, %v2 ["Lod"], %f : {SAMPLED}, {V2}, f32 -> {V4}': "operand 'Lod'",
    f'ImageSampleExplicitLod %sampled, %v2 ["Grad"], %v2 : {SAMPLED}, {V2}, {V2} -> {V4}': "needs 2 arguments",
}


def parse(line):
    arguments = ", ".join(f"%{name}: {type}" for name, type in VALUES.items())
    return Context().parse(f"func.func @f({arguments}) {{\n%one = spirv.Constant 1 : i32\nspirv.{line}\nreturn }}")


def without_names(text):
    return re.sub(r"%\w+", "%", text)


def op_name(line):
    return line.split()[0]


@pytest.mark.parametrize("line", VALID, ids=op_name)
def test_prints_as_written(line):
    module = parse(line)
    assert f"spirv.{without_names(line)}\n" in without_names(str(module))


@pytest.mark.parametrize("line", INVALID, ids=op_name)
def test_is_refused(line):
    with pytest.raises(MLIRError, match=f":3:.*{INVALID[line]}"):
        parse(line)


def test_a_variable_whose_initializer_has_another_type_prints_so_that_it_reads_back():
    context = Context()
    module = context.parse("""
    spirv.func @f() "None" {
      %one = spirv.Constant 1.0 : f32
      %0 = "spirv.Variable"(%one) <{storage_class = #spirv.storage_class<Function>}>
        : (f32) -> !spirv.ptr<i32, Function>
      spirv.Return
    }""")
    assert context.parse(str(module)).is_equivalent(module)
