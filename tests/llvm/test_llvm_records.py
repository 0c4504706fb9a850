"""The declarations, and the intrinsics' names and overloads, beside LLVM's TableGen records."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from mlir_core import Context, Operand
from mlir_llvm.llvm import intr, llvm


@pytest.fixture(scope="module")
def records(tool):
    include = Path(tool("llvm-tblgen-22")).resolve().parents[1] / "include"
    if not (include / "mlir").is_dir():
        pytest.skip("needs libmlir-22-dev")
    text = "".join(f'include "mlir/Dialect/LLVMIR/{name}.td"\n' for name in ("LLVMOps", "LLVMIntrinsicOps"))
    return json.loads(
        subprocess.check_output([tool("llvm-tblgen-22"), "--dump-json", f"-I{include}"], input=text.encode())
    )


def instances(records, kind):
    return [records[name] for name in records["!instanceof"][kind]]


def test_every_op_and_attribute_is_there_with_its_fields(records):
    assert {it["mnemonic"] for it in instances(records, "AttrDef") if it["dialect"]["def"] == "LLVM_Dialect"} == set(
        llvm.attributes
    )
    assert {op["opName"] for op in instances(records, "Op")} == set(llvm.ops)
    for op in instances(records, "Op"):
        definition, operands, properties = llvm.ops[op["opName"]].definition, 0, set()
        for kind, name in op["arguments"]["args"]:
            record = records[kind["def"]]
            record = records[record["constraint"]["def"]] if "OpVariable" in record["!superclasses"] else record
            if "TypeConstraint" in record["!superclasses"]:
                operands += 1
            else:
                properties.add(name)
        assert properties == definition.property_index.keys() - {"operandSegmentSizes"}, op["opName"]
        assert (operands, len(op["results"]["args"])) == (
            len(definition.operands.fields),
            len(definition.results.fields),
        )
        assert definition.has_custom_form == bool(op["assemblyFormat"] or op["hasCustomAssemblyFormat"]), op["opName"]


def test_overloads_and_immediates_are_those_of_the_records(records):
    checked = 0
    for op in instances(records, "LLVM_IntrOpBase"):
        if "createIntrinsicCall" not in op["llvmBuilder"] or "detail::" not in op["llvmBuilder"]:
            continue
        cls = llvm.ops[op["opName"]]
        fields = [it for it in cls.definition.ordered_fields if isinstance(it, Operand | intr.Immediate)]
        results, operands, immediates = (
            list(map(int, re.findall(r"\d+", op[f"{key}Cpp"])))
            for key in ("overloadedResults", "overloadedOperands", "immArgPositions")
        )
        expected = ["result"] * len(results) + [fields[index].name for index in operands]
        assert [word.partition(".")[0] for word in cls.overloads.split()] == expected, cls.name
        assert [index for index, it in enumerate(fields) if isinstance(it, intr.Immediate)] == immediates, cls.name
        checked += 1
    assert checked > 150


def test_an_intrinsic_knows_its_name_in_llvm_ir():
    text = "llvm.func @f(%x: f64) { llvm.intr.frexp(%x) : (f64) -> !llvm.struct<(f64, i32)> llvm.return }"
    [op] = Context().parse(text).walk(intr.FrexpOp)
    assert (op.llvm_name, *map(str, op.overloaded_types)) == ("llvm.frexp", "f64", "i32")
