"""The importer on LLVM's dialects: those that we do not ship, and as a check on those that we do."""

import pytest

from mlir_core import AllTypesMatch, Context, Pure, SameOperandsAndResultType, Trait

UNSHIPPED = ["Tosa/IR/TosaOps.td", "EmitC/IR/EmitC.td"]
SHIPPED = {
    name.lower(): f"{name}/IR/{name}Ops.td" for name in ("Math", "Index", "UB", "Complex", "MemRef", "Tensor", "Affine")
}
SHIPPED |= {"bufferization": "Bufferization/IR/BufferizationOps.td", "gpu": "GPU/IR/GPUOps.td"}
SHIPPED["linalg"] = " ".join(f"Linalg/IR/Linalg{part}Ops.td" for part in ("", "Structured", "Relayout"))
SHIPPED["vector"] = "Vector/IR/VectorOps.td"
SHIPPED |= {"tosa": UNSHIPPED[0], "quant": "Quant/IR/QuantOps.td", "ml_program": "MLProgram/IR/MLProgramOps.td"}
PROGRAM = """
func.func @f(%a: tensor<2x3xf32>, %p: !emitc.ptr<i32>, %n: i32, %row: !emitc.array<3xi32>) {
  %shape = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.reshape %a, %shape : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  %c = tosa.transpose %b {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %less = emitc.cmp lt, %n, %n : (i32, i32) -> i1
  %cell = emitc.subscript %row[%n] : (!emitc.array<3xi32>, i32) -> !emitc.lvalue<i32>
  %value = emitc.load %cell : <i32>
  %file = emitc.call_opaque "open"(%p) {args = [0 : index]} : (!emitc.ptr<i32>) -> !emitc.opaque<"FILE">
  return
}
"""


def test_unshipped_dialects_print_as_llvm_does(imported, mlir_opt):
    context = Context(plugins=map(imported, UNSHIPPED))
    module = context.parse(PROGRAM)
    assert str(module).strip() == mlir_opt(PROGRAM).strip()
    assert module.to_text(generic=True).strip() == mlir_opt(PROGRAM, "--mlir-print-op-generic").strip()


def facts(cls):
    """What the IR shows of an op's declaration. Python names are the author's choice."""
    definition = cls.definition
    found = {("property", field.key, field.is_optional, str(field.default)) for field in definition.properties}
    for kind in ("operands", "results", "regions", "successors"):
        found.add((kind, *((field.is_optional, field.is_variadic) for field in getattr(definition, kind))))
    return found


def promises(cls):
    """The traits of an op, and which of its values have one type, however that is declared."""
    definition = cls.definition
    values = [field.name for field in (*definition.operands, *definition.results)]
    groups = [{name} for name in values]
    for rule in definition._type_rules:
        if rule.transform is None:
            pair = {rule.source.name, rule.target.name}
            groups = [g for g in groups if not g & pair] + [set().union(*(g for g in groups if g & pair))]
    ties = {(values.index(a), values.index(b)) for group in groups for a in group for b in group if a != b}
    shorthands = {Pure, AllTypesMatch, SameOperandsAndResultType}
    traits = definition._trait_index.keys() - shorthands - {Trait}
    return ties | {trait.__name__ for trait in traits if trait.__module__.startswith("mlir_")}  # Not the markers.


EXPLAINED = {
    "complex.powi": {"SameOperandsAndResultShape"},  # It takes only scalars.
    "memref.extract_aligned_pointer_as_index": {"SameVariadicResultSize"},  # It has no variadic result.
    "math.sincos": {"SameOperandsAndResultShape"},  # All its types are the same.
    "memref.memory_space_cast": {"SameOperandsAndResultElementType"},  # Its `check` sees to that.
    # The records give this default as C++.
    "ub.poison": {("property", "value", False, "#ub.poison"), ("property", "value", True, "None")},
}
# The records call these safe to run anywhere.
MAY_TRAP = {
    "math": "ipowi",
    "memref": "cast collapse_shape expand_shape reshape subview",
    "tensor": "bitcast cast concat empty expand_shape extract extract_slice gather insert insert_slice pad reshape"
    " scatter splat",
    "affine": "apply delinearize_index max min",
    "gpu": "subgroup_mma_extract_thread_local subgroup_mma_insert_thread_local",
}
for prefix, mnemonics in MAY_TRAP.items():
    EXPLAINED |= {f"{prefix}.{mnemonic}": {"AlwaysSpeculatable"} for mnemonic in mnemonics.split()}
for mnemonic in "rotate", "shuffle", "subgroup_broadcast", "subgroup_mma_compute", "subgroup_mma_elementwise":
    EXPLAINED[f"gpu.{mnemonic}"] = {"AlwaysSpeculatable", "NoMemoryEffect"}  # It matters which lanes reach it.
for mnemonic in "to_buffer", "to_tensor":  # `check_signature` sees to these, and lets a plugin's types decide.
    EXPLAINED[f"bufferization.{mnemonic}"] = {"SameOperandsAndResultShape", "SameOperandsAndResultElementType"}
EXPLAINED["gpu.alloc"] = {"Effects"}  # They depend on whether it waits.
EXPLAINED["tensor.pad"] |= {"Effects", "NoMemoryEffect"}  # It has the effects of its body.
EXPLAINED |= {"vector.gather": {"Effects"}, "vector.scatter": {"Effects"}}  # On a tensor they have none.
EXPLAINED["ml_program.global"] = {("property", "sym_visibility", True, default) for default in ("None", '"public"')}
# An op of tosa is speculatable only if its sizes are static. Its `check` sees to the ranks, and no operand of a
# convolution is variadic.
EXPLAINED_THROUGHOUT = {"tosa": {"AlwaysSpeculatable", "SameOperandsAndResultRank", "SameVariadicOperandSize"}}
EXPLAINED["tosa.const"] = {"AllShapesMatch", "_AllMatch"}  # Its inference sees to that.
# The records give the defaults of these as C++.
for op in Context().dialect("linalg").ops.values():
    fields = [field for field in op.definition.properties if field.key in ("strides", "dilations", "indexing_maps")]
    EXPLAINED[op.name] = {("property", f.key, True, str(default)) for f in fields for default in (None, f.default)}


@pytest.mark.parametrize("name", SHIPPED)
def test_shipped_dialects_agree_with_the_records(imported, name):
    ours, recorded = Context().dialect(name), getattr(imported(*SHIPPED[name].split()), name)
    assert recorded.ops.keys() <= ours.ops.keys()
    assert recorded.attributes.keys() <= ours.attributes.keys()
    differences = {}
    for mnemonic, cls in recorded.ops.items():
        op = ours.ops[mnemonic]
        explained = EXPLAINED.get(op.name, set()) | EXPLAINED_THROUGHOUT.get(name, set())
        if found := ((facts(cls) ^ facts(op)) | (promises(cls) - promises(op))) - explained:
            differences[op.name] = found
    assert not differences, str(differences)


def test_an_empty_list_of_types_prints_in_a_form_that_llvm_reads(imported, mlir_opt):
    text = """!space = !sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (d0) -> (d0 : compressed)}>, lvls = 0>
    func.func @f(%s: !space) {
      sparse_tensor.coiterate (%s, %s) : (!space, !space) case %i, _ { "sparse_tensor.yield"() : () -> () }
      return
    }"""
    context = Context(plugins=[imported("SparseTensor/IR/SparseTensorOps.td")])
    assert mlir_opt(str(context.parse(mlir_opt(text, "--mlir-print-op-generic")))) == mlir_opt(text)
