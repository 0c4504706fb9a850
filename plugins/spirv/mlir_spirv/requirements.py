"""The version, capabilities and extensions of a module: what it needs, and whether what is offered will do."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import TypeAlias

from mlir_builtin import ArrayAttr, FloatType, IntegerType, SymbolRefAttr, TypeAttr, element_type_of
from mlir_core import Attribute, Operation, SymbolTable, Type
from mlir_spirv.attributes import TargetEnvAttr, VceAttr
from mlir_spirv.availability import needs_of_case, needs_of_op, needs_of_type, needs_of_unseen_parts, with_implied
from mlir_spirv.enums import Capability, Extension, MemoryModel, StorageClass, Version
from mlir_spirv.needs import CASE_NEEDS, OP_NEEDS, Needs
from mlir_spirv.ops.carriers import DirectiveOp
from mlir_spirv.ops.constants import ConstantOp
from mlir_spirv.ops.functions import FunctionCallOp
from mlir_spirv.ops.global_variables import AddressOfOp, GlobalVariableOp
from mlir_spirv.ops.module import EntryPointOp, ModuleOp
from mlir_spirv.types import PointerType

Needed: TypeAlias = dict[Needs, Operation]
"""Each need, with the first op that has it."""

_STORAGE_8 = (
    Capability.StorageBuffer8BitAccess,
    Capability.UniformAndStorageBuffer8BitAccess,
    Capability.StoragePushConstant8,
)
_STORAGE_16 = (
    Capability.StorageBuffer16BitAccess,
    Capability.StorageUniform16,
    Capability.StoragePushConstant16,
    Capability.StorageInputOutput16,
)
_STORAGE = {
    Capability.Int8: _STORAGE_8,
    Capability.Int16: _STORAGE_16,
    Capability.Float16: (*_STORAGE_16, Capability.Float16Buffer),
}
"""For arithmetic on a narrow type, the capabilities that are enough to keep it in memory and to convert it."""
_MOVES = frozenset(f"spirv.{name}" for name in ("Load", "Store", "FConvert", "SConvert", "UConvert"))

_CONTEXTUAL = frozenset(
    f"spirv.{name}" for name in ("UConvert", "mlir.declaration", "GroupNonUniformBroadcast", "mlir.instruction")
)
_OLDEST_VERSIONS = {
    Extension.SPV_KHR_vulkan_memory_model: Version.V_1_3,
    Extension.SPV_KHR_physical_storage_buffer: Version.V_1_3,
    Extension.SPV_KHR_cooperative_matrix: Version.V_1_3,
    Extension.SPV_KHR_workgroup_memory_explicit_layout: Version.V_1_4,
    Extension.SPV_KHR_ray_tracing: Version.V_1_4,
    Extension.SPV_EXT_mesh_shader: Version.V_1_4,
}
"""The extensions that build on more than the first version."""

_TABULATED = [*OP_NEEDS.values(), *(needs for table in CASE_NEEDS.values() for needs in table.values())]
_TRACKED_EXTENSIONS = {extension for needs in _TABULATED for extension in needs.extensions}
_TRACKED_CAPABILITIES = {
    *(capability for needs in _TABULATED for capability in needs.capabilities),
    *(Capability.Int8, Capability.Int16, Capability.Int64, Capability.Int64Atomics, *_STORAGE_8, *_STORAGE_16),
    *(Capability.Float16, Capability.Float64, Capability.Vector16),
} - {
    # These are needed by rules that no table holds, too.
    Capability.ClipDistance,
    Capability.CullDistance,
    Capability.FPFastMathModeINTEL,
    Capability.ImageCubeArray,
    Capability.ImageMSArray,
    Capability.Int64ImageEXT,
    Capability.VariablePointers,
    Capability.VariablePointersStorageBuffer,
}
"""Those of which we can tell that a module does not need them."""


def update_vce(op: Operation) -> None:
    """Make each `spirv.module` require just what it needs, within the `spirv.target_env` around it if there is one."""
    found = {
        module: least_requirements(needs_of_module(module), target_of(module), module.vce_triple)
        for module in op.walk(ModuleOp)
    }
    for module, requirements in found.items():
        set_requirements(module, requirements)


def set_requirements(module: ModuleOp, requirements: VceAttr) -> None:
    """Also complete the entry points' interfaces, as the version asks."""
    for entry_point, missing in list(unlisted_variables(module, requirements.version)):
        entry_point.interface = [*entry_point.interface, *missing]
    module.vce_triple = requirements


def unlisted_variables(module: ModuleOp, version: Version) -> Iterator[tuple[EntryPointOp, list[SymbolRefAttr]]]:
    """From SPIR-V 1.4 on, an entry point lists all global variables that it uses, not just inputs and outputs."""
    if version < Version.V_1_4:
        return
    table = SymbolTable(module)
    for entry_point in [op for op in module.body.entry if isinstance(op, EntryPointOp)]:
        names, seen, missing = [entry_point.fn], {entry_point.fn, *entry_point.interface}, []
        for name in names:
            function = table.lookup(name)
            for op in () if function is None else function.walk():
                if isinstance(op, FunctionCallOp) and op.callee not in seen:
                    seen.add(op.callee)
                    names.append(op.callee)
                elif isinstance(op, AddressOfOp) and op.variable not in seen:
                    seen.add(op.variable)
                    missing.append(op.variable)
        if missing:
            yield entry_point, missing


def target_of(op: Operation) -> VceAttr | None:
    """What the nearest `spirv.target_env`, or one among an op's `targets`, as a `gpu.module` has them, offers."""
    for holder in (op, *op.ancestors()):
        targets = holder.find_attribute("targets")
        listed = targets.elements if isinstance(targets, ArrayAttr) else ()
        for attribute in (holder.find_attribute("spirv.target_env"), *listed):
            if isinstance(attribute, TargetEnvAttr):
                return attribute.vce
    return None


def is_library(module: ModuleOp) -> bool:
    """Whether the module has no entry point, and so can only be linked into another."""
    return not any(op.name in ("spirv.EntryPoint", "spirv.ARM.GraphEntryPoint") for op in module.body.entry)


# What is needed


def needs_of_module(module: ModuleOp) -> Needed:
    """All that the ops and types in `module` need."""
    needed = needs_of_ops(module.walk())
    table = SymbolTable(module)
    for op in module.body.entry:
        if isinstance(op, EntryPointOp) and not all(_is_input_or_output(name, table) for name in op.interface):
            needed.setdefault(Needs(min_version=Version.V_1_4), op)
    return needed


def needs_of_ops(ops: Iterable[Operation]) -> Needed:
    """All that these ops and their types need."""
    needed: Needed = {}
    alike: set[Hashable] = set()
    parts: set[tuple[Type, StorageClass | None]] = set()
    for op in ops:
        if op.name in _CONTEXTUAL:
            needed |= {needs: op for needs in _needs_in_context(op) if needs not in needed}
        # The arguments of a block need no look of their own: a function's type or a branch's operands show them.
        # The value of a constant needs nothing, and constants are most of the ops that differ.
        key = op.results[0].type if type(op) is ConstantOp and not op.attributes else op.fingerprint
        if key in alike:
            continue
        alike.add(key)
        found = needs_of_op(op)
        stated = [value.value for value in op.properties.values() if isinstance(value, TypeAttr)]
        for used in (*op.operand_types, *op.result_types, *stated):
            if op.name in _MOVES and isinstance(element_type_of(used), IntegerType | FloatType):
                found += map(_only_to_move, needs_of_type(used))
            else:
                found += needs_of_unseen_parts(used, parts)
        for needs in found:
            needed.setdefault(needs, op)
    return needed


def _needs_in_context(op: Operation) -> Iterator[Needs]:
    """The needs that differ between ops which look alike."""
    name = getattr(op.find_attribute("instruction"), "value", op.name)
    if name.endswith("UConvert"):
        module = op.enclosing(ModuleOp)
        is_specialized = name != op.name or getattr(op.parent_op, "name", "") == "spirv.SpecConstantOperation"
        if is_specialized and module is not None and module.memory_model.value is not MemoryModel.OpenCL:
            # An extension that the tables lack, such as AMD's for 16-bit integers, may allow it earlier.
            is_extended = any(
                isinstance(it, DirectiveOp) and it.instruction.value == "OpExtension" for it in module.body.entry
            )
            yield Needs() if is_extended else Needs(min_version=Version.V_1_4)
    elif name.endswith(("GroupNonUniformBroadcast", "GroupNonUniformQuadBroadcast")):
        source = getattr(op.operands[-1].defining_op, "name", "")
        if source not in ("spirv.Constant", "spirv.mlir.referenceof", "spirv.SpecConstantOperation"):
            yield Needs(min_version=Version.V_1_5)


def _only_to_move(needs: Needs) -> Needs:
    weaker = [each for capability in needs.capabilities for each in _STORAGE.get(capability, ())]
    return needs._replace(capabilities=(*needs.capabilities, *weaker))


def _is_input_or_output(name: Attribute, table: SymbolTable) -> bool:
    variable = table.lookup(name) if isinstance(name, SymbolRefAttr) else None
    pointer = variable.type.value if isinstance(variable, GlobalVariableOp) else None
    return isinstance(pointer, PointerType) and pointer.storage_class in (StorageClass.Input, StorageClass.Output)


# Whether an offer will do


def check_declared(module: ModuleOp, declared: VceAttr) -> None:
    """Raise at the first op that needs more than the module declares."""
    needed, offered = needs_of_module(module), _tolerated(declared)
    for capability in declared.capabilities:
        needed |= {needs: module for needs in needs_of_case(capability) if needs not in needed}
    for needs, op in needed.items():
        if lacking := _lacking(needs, declared, offered):
            raise op.error(f"needs {lacking}, which the module does not declare; add it, or run spirv-update-vce")
    for entry_point, missing in unlisted_variables(module, declared.version):
        raise entry_point.error(f"must list {missing[0]}, as it uses it, from SPIR-V v1.4 on; run spirv-update-vce")


def _tolerated(declared: VceAttr) -> set[Capability]:
    """The capabilities that are declared, and those that `spirv-val` does not ask for beside them."""
    offered = with_implied(declared.capabilities) | {Capability.ClipDistance, Capability.CullDistance}
    # A module that may compute with a narrow type may also keep it anywhere.
    offered |= {each for arithmetic in offered & _STORAGE.keys() for each in _STORAGE[arithmetic]}
    if Capability.BFloat16TypeKHR in offered:
        offered.update(_STORAGE_16)
    if Capability.Float16Buffer in offered:
        offered.add(Capability.Float16)
    # A pointer into a `BufferBlock` looks like one into a uniform buffer.
    if Capability.StorageBuffer16BitAccess in offered and declared.version < Version.V_1_4:
        offered.add(Capability.StorageUniform16)
    if Extension.SPV_AMD_shader_ballot in declared.extensions:  # It has reductions too.
        offered.add(Capability.GroupNonUniformBallot)
    return offered


def _lacking(needs: Needs, offer: VceAttr, capabilities: set[Capability]) -> str | None:
    if needs.capabilities and capabilities.isdisjoint(needs.capabilities):
        return f"the capability {needs.capabilities[0].name}"
    if needs.min_version > offer.version:
        return f"SPIR-V {needs.min_version.keyword}"
    if needs.max_version is not None and needs.max_version < offer.version:
        return f"SPIR-V {needs.max_version.keyword} or older"
    if needs.extensions and not _is_core(needs, offer.version) and set(offer.extensions).isdisjoint(needs.extensions):
        return f"the extension {needs.extensions[0].name}"
    return None


def _is_core(needs: Needs, version: Version) -> bool:
    return needs.core_since is not None and needs.core_since <= version


def least_requirements(needed: Needed, target: VceAttr | None, declared: VceAttr | None = None) -> VceAttr:
    """Raises at the first op that needs more than `target` offers. What is `declared` stays if it may matter."""
    needed, declared = dict(needed), declared or VceAttr(Version.V_1_0)
    module = next(iter(needed.values()))
    untracked = [each for each in declared.capabilities if each not in _TRACKED_CAPABILITIES]
    extensions = [each for each in declared.extensions if each not in _TRACKED_EXTENSIONS]
    if isinstance(module, ModuleOp) and is_library(module) and Capability.Linkage in declared.capabilities:
        needed.setdefault(Needs(capabilities=(Capability.Linkage,)), module)
    kept = [Needs(capabilities=(each,)) for each in untracked] + [Needs(extensions=(each,)) for each in extensions]
    if kept:
        kept.append(Needs(min_version=min(declared.version, (target or declared).version)))
    needed |= {needs: module for needs in kept if needs not in needed}
    capabilities = _choose_capabilities(needed, target, declared)

    version = max(needs.min_version for needs in needed)
    chosen: dict[Needs, Extension] = {}
    for needs, op in needed.items():
        if target is not None and needs.min_version > target.version:
            raise op.error(f"needs SPIR-V {needs.min_version.keyword}, but the target has {target.version.keyword}")
        if possible := [each for each in needs.extensions if target is None or each in target.extensions]:
            chosen[needs] = min(possible, key=lambda e: (e not in chosen.values(), e not in declared.extensions, e))
        elif target is not None and needs.core_since is not None and needs.core_since <= target.version:
            version = max(version, needs.core_since)
        elif needs.extensions:
            raise op.error(f"needs the extension {needs.extensions[0].name}, which the target lacks")
    for extension in chosen.values():
        oldest = _OLDEST_VERSIONS.get(extension, version)
        version = max(version, oldest if target is None else min(oldest, target.version))
    for needs, op in needed.items():
        if needs.max_version is not None and needs.max_version < version:
            raise op.error(f"is gone after SPIR-V {needs.max_version.keyword}, but the module needs {version.keyword}")
    return VceAttr(
        version,
        sorted(each for each in capabilities if each not in with_implied(capabilities - {each})),
        sorted({extension for needs, extension in chosen.items() if not _is_core(needs, version)}),
    )


def _choose_capabilities(needed: Needed, target: VceAttr | None, declared: VceAttr) -> set[Capability]:
    """Adds to `needed` what the chosen ones need in turn."""
    offered = set(Capability) if target is None else with_implied(target.capabilities)
    capabilities: set[Capability] = set()
    for needs in sorted(needed, key=lambda needs: len(needs.capabilities)):
        possible = [each for each in needs.capabilities if each in offered]
        if needs.capabilities and not possible:
            raise needed[needs].error(f"needs the capability {needs.capabilities[0].name}, which the target lacks")
        # Which of several will do may depend on more than the tables say, so those that were declared stay.
        chosen = [each for each in possible if each in declared.capabilities]
        if not chosen and with_implied(capabilities).isdisjoint(possible):
            chosen = sorted(possible, key=lambda each: each is Capability.Kernel)[:1]
        for capability in chosen:
            capabilities.add(capability)
            needed |= {own: needed[needs] for own in needs_of_case(capability) if own not in needed}
    return capabilities
