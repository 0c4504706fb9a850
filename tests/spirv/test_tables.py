"""The generated tables, and the target needs that follow from them."""

import ast
import json
import os
import runpy
from pathlib import Path

import pytest

from mlir_core import Context
from mlir_spirv.availability import needs_of_case, needs_of_op, with_implied
from mlir_spirv.enums import Capability, Extension, MemoryAccess, Scope, StorageClass, Version
from mlir_spirv.grammar import OPERANDS
from mlir_spirv.needs import Needs

SCRIPT = Path(__file__).parents[2] / "scripts/generate_spirv_tables.py"
HEADERS = Path(os.environ.get("SPIRV_HEADERS", "/usr/include/spirv/unified1"))


def test_the_grammar_has_all_of_the_installed_one():
    path = HEADERS / "spirv.core.grammar.json"
    if not path.exists():
        pytest.skip("spirv-headers is not installed")
    for entry in json.loads(path.read_bytes())["instructions"]:
        kinds = [operand["kind"] for operand in entry.get("operands", ())]
        if entry["class"] not in ("@exclude", "Reserved"):
            ours = OPERANDS[entry["opcode"]].split()
            assert len(ours) >= len(kinds) and ("result" in ours) == ("IdResult" in kinds), entry["opname"]


def test_generated_files_are_current(tool):
    tool("llvm-tblgen-22")
    if "SPIRV_HEADERS" not in os.environ:
        pytest.skip("SPIRV_HEADERS does not name the headers that the tables were made from")
    generated = runpy.run_path(str(SCRIPT))["render"](HEADERS)
    stale = [p.name for p, text in generated.items() if ast.dump(ast.parse(text)) != ast.dump(ast.parse(p.read_text()))]
    assert generated
    assert not stale, "run: python scripts/generate_spirv_tables.py $SPIRV_HEADERS"


def test_cases_with_one_number_keep_their_own_needs():
    assert StorageClass.Uniform == Scope.Workgroup
    assert needs_of_case(StorageClass.Uniform) == [Needs(capabilities=(Capability.Shader,))]
    assert needs_of_case(Scope.Workgroup) == []


def test_a_combination_needs_what_its_bits_do():
    assert needs_of_case(MemoryAccess.None_) == []
    assert needs_of_case(MemoryAccess.Volatile | MemoryAccess.NonPrivatePointer) == [
        Needs(capabilities=(Capability.VulkanMemoryModel,))
    ]


def test_implication_is_transitive():
    assert with_implied([Capability.Geometry]) == {Capability.Geometry, Capability.Shader, Capability.Matrix}


def needs(type, op):
    module = Context().parse(f"func.func @f(%c: i1, %x: {type}) {{\n  {op}\n  return\n}}")
    return needs_of_op(next(op for op in module.walk() if op.name.startswith("spirv.")))


@pytest.mark.parametrize(
    ("type", "op", "wanted"),
    [
        ("i32", "spirv.IAdd %x, %x : i32", []),
        ("i32", "spirv.Select %c, %x, %x : i1, i32", []),
        ("vector<2xi32>", "spirv.Select %c, %x, %x : i1, vector<2xi32>", [Needs(min_version=Version.V_1_4)]),
        ("vector<2xf32>", "spirv.Dot %x, %x : vector<2xf32> -> f32", []),
        (
            "vector<2xbf16>",
            "spirv.Dot %x, %x : vector<2xbf16> -> bf16",
            [Needs(capabilities=(Capability.BFloat16DotProductKHR,), extensions=(Extension.SPV_KHR_bfloat16,))],
        ),
        ("f32", "spirv.Ordered %x, %x : f32", [Needs(capabilities=(Capability.Kernel,))]),
        (
            "i32",
            "spirv.ControlBarrier <Workgroup>, <Workgroup>, <Acquire|UniformMemory>",
            [Needs(capabilities=(Capability.Shader,))],
        ),
    ],
)
def test_needs_of_an_op(type, op, wanted):
    assert needs(type, op) == wanted


@pytest.mark.parametrize(
    ("type", "format", "capability"),
    [
        ("i32", ", <PackedVectorFormat4x8Bit>", Capability.DotProductInput4x8BitPacked),
        ("vector<4xi8>", "", Capability.DotProductInput4x8Bit),
        ("vector<4xi16>", "", Capability.DotProductInputAll),
    ],
)
def test_an_integer_dot_product_needs_a_capability_for_its_input(type, format, capability):
    found = needs(type, f"spirv.SDot %x, %x{format} : {type} -> i64")
    assert {choice for it in found for choice in it.capabilities} == {Capability.DotProduct, capability}
