"""The least version, capabilities and extensions that a module needs."""

from __future__ import annotations

from collections.abc import Iterator

from mlir_builtin import TypeAttr
from mlir_core import Operation
from mlir_spirv.attributes import TargetEnvAttr, VceAttr
from mlir_spirv.availability import needs_of_case, needs_of_op, needs_of_type, with_implied
from mlir_spirv.enums import BuiltIn, Capability, Extension, Version
from mlir_spirv.needs import Needs
from mlir_spirv.ops.global_variables import GlobalVariableOp
from mlir_spirv.ops.module import ModuleOp

_IN_CORE_SINCE = {
    Extension.SPV_KHR_storage_buffer_storage_class: Version.V_1_3,
    Extension.SPV_KHR_16bit_storage: Version.V_1_3,
    Extension.SPV_KHR_8bit_storage: Version.V_1_5,
}


def update_vce(op: Operation) -> None:
    """Make each `spirv.module` require just what it needs, within the `spirv.target_env` around it if there is one."""
    found = {module: minimal_requirements(module, target_of(module)) for module in op.walk(ModuleOp)}
    for module, needs in found.items():
        module.vce_triple = needs


def target_of(op: Operation) -> VceAttr | None:
    """What the nearest `spirv.target_env`, or the SPIR-V target of a `gpu.module`, offers."""
    for holder in (op, *op.ancestors()):
        targets = getattr(holder, "targets", None) if holder.name == "gpu.module" else None
        for attribute in (holder.find_attribute("spirv.target_env"), *(targets or ())):
            if isinstance(attribute, TargetEnvAttr):
                return attribute.vce
    return None


def _needs(op: Operation) -> Iterator[Needs]:
    yield from needs_of_op(op)
    types = [*op.result_types, *(type for region in op.regions for block in region for type in block.argument_types)]
    for type in types + [value.value for value in op.properties.values() if isinstance(value, TypeAttr)]:
        yield from needs_of_type(type)
    if isinstance(op, GlobalVariableOp) and op.built_in is not None and op.built_in.value in BuiltIn.__members__:
        yield from needs_of_case(BuiltIn[op.built_in.value])


def minimal_requirements(module: Operation, target: VceAttr | None) -> VceAttr:
    """Raises at the first op that needs more than `target` offers."""
    needed: dict[Needs, Operation] = {}
    for op in module.walk():
        for needs in _needs(op):
            needed.setdefault(needs, op)
    offered = set(Capability) if target is None else with_implied(target.capabilities)
    capabilities: list[Capability] = []
    pending = sorted(needed, key=lambda needs: len(needs.capabilities))
    for needs in pending:
        if needs.capabilities and with_implied(capabilities).isdisjoint(needs.capabilities):
            if not (possible := [capability for capability in needs.capabilities if capability in offered]):
                raise needed[needs].error(f"needs the capability {needs.capabilities[0].name}, which the target lacks")
            capabilities.append(possible[0])
            for implied in needs_of_case(possible[0]):
                needed.setdefault(implied, needed[needs])
                pending.append(implied)

    version = max((needs.min_version for needs in needed), default=Version.V_1_0)
    extensions: list[Extension] = []
    for needs, op in needed.items():
        if target is not None and needs.min_version > target.version:
            raise op.error(f"needs SPIR-V {needs.min_version.keyword}, but the target has {target.version.keyword}")
        if not needs.extensions or not set(extensions).isdisjoint(needs.extensions):
            continue
        possible_extensions = [each for each in needs.extensions if target is None or each in target.extensions]
        since = _IN_CORE_SINCE.get(needs.extensions[0])
        if possible_extensions:
            extensions.append(possible_extensions[0])
        elif target is not None and since is not None and since <= target.version:
            version = max(version, since)
        else:
            raise op.error(f"needs the extension {needs.extensions[0].name}, which the target lacks")
    for needs, op in needed.items():
        if needs.max_version is not None and needs.max_version < version:
            raise op.error(f"is gone after SPIR-V {needs.max_version.keyword}, but the module needs {version.keyword}")
    return VceAttr(
        version,
        sorted(c for c in capabilities if c not in with_implied(set(capabilities) - {c})),
        sorted(each for each in extensions if each not in _IN_CORE_SINCE or _IN_CORE_SINCE[each] > version),
    )
