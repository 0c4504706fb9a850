"""Makes the copy of a module that is written as a portable artifact: VHLO's ops, with wrapped types and attributes."""

from __future__ import annotations

from functools import cache

from mlir_builtin import (
    DenseArrayAttr,
    FileLineColLoc,
    ModuleOp,
    OpaqueAttr,
    StringAttr,
    SymbolRefAttr,
    UnrealizedConversionCastOp,
)
from mlir_core import Attribute, BlockArgument, Document, Location, Operation, Region, Type, UnregisteredOp, Value
from mlir_core.support import Uniqued
from mlir_dialects import func
from mlir_stablehlo.files.vhlo import versions
from mlir_stablehlo.files.vhlo.encoding import OPS, replace
from mlir_stablehlo.files.vhlo.entries import VersionedType, code_of, versioned
from mlir_stablehlo.files.vhlo.properties import PADDING, Attributes, as_tensor, forms_of, write_properties
from mlir_stablehlo.files.vhlo.versions import OLDEST, OTHER_DIALECTS, Version

_MNEMONICS = {cls: mnemonic for mnemonic, cls in OPS.items()} | {func.ReturnOp: "return"}
_COMPANIONS = {"sdy": versions.SHARDY, "chlo": OTHER_DIALECTS, "mhlo": OTHER_DIALECTS}
"""The dialects whose ops JAX reads beside VHLO's, each with the first version that may hold it."""


def versioned_copy(module: Operation, target: Version) -> Operation:
    """Raises `MLIRError` at the first op that `target` has no room for."""
    if not isinstance(module, ModuleOp):
        raise module.error("cannot be the top of a portable artifact; put it in a module")
    writer = _Writer(target)
    # Errors are to point into the user's IR, so all is checked there.
    plans = [writer.plan(op) for op in module.walk()]
    copy = module.clone()
    copy.document = Document(module.context)
    copy.document.external_resources = Document.sections_to_write(module)
    for op, plan in zip(list(copy.walk()), plans, strict=True):
        if target < versions.LOCATION_RANGES:
            writer.drop_ranges(op)
        if plan is not None:
            name, attributes = plan
            types, regions = map(VersionedType, op.result_types), [Region() for _ in op.regions]
            for argument in _arguments(op):
                argument.set_type(VersionedType(argument.type))
            replace(op, UnregisteredOp.named(name).create(op.operands, types, attributes=attributes, regions=regions))
    for op in list(copy.walk()):
        _cast_operands(op)
    return copy


def _arguments(op: Operation) -> list[BlockArgument]:
    return [argument for region in op.regions for block in region for argument in block.arguments]


def _cast_operands(op: Operation) -> None:
    """The ops of VHLO take only its types, and other ops never do."""
    is_versioned = op.name.startswith("vhlo.")
    for index, operand in enumerate(op.operands):
        if isinstance(type := operand.type, VersionedType) != is_versioned:
            assert op.block is not None
            wanted = type.plain if isinstance(type, VersionedType) else VersionedType(type)
            cast = UnrealizedConversionCastOp.create([operand], [wanted], location=op.location)
            op.set_operand(index, op.block.insert(cast, op).results[0])


class _Writer:
    def __init__(self, target: Version) -> None:
        self._target = target
        self._checked: set[Attribute | Type] = set()
        self._as_points = cache(lambda location: location.substitute(_as_point))

    def plan(self, op: Operation) -> tuple[str, Attributes] | None:
        """The name and attributes of the op in VHLO; `None` if it stays as it is."""
        mnemonic = _MNEMONICS.get(type(op))
        if mnemonic is None:
            if (dialect := op.name.partition(".")[0]) in _COMPANIONS:
                self._require(op, _COMPANIONS[dialect], "an op of this dialect")
            elif not isinstance(op, ModuleOp):
                raise op.error("cannot be written in a portable artifact, which holds StableHLO and functions")
            return None
        self._require(op, versions.NEW_OPS.get(mnemonic, OLDEST), "this op")
        for feature in versions.FEATURES:
            if self._target < feature.since and mnemonic in feature.ops.split() and feature.is_used(op):
                self._require(op, feature.since, feature.description)
        stored = write_properties(op)
        number = self._revise(op, mnemonic, stored)
        others = {key: value for key, value in op.properties.items() if key not in forms_of(type(op))}
        for key, value in [*others.items(), *op.attributes.items()]:
            if key in stored:
                raise op.error(f"cannot be written in a portable artifact, which has another use for '{key}'")
            stored[key] = value
        if self._target < OTHER_DIALECTS:
            stored = {key: value.substitute(_nearest_in_vhlo) for key, value in stored.items()}
        values: list[Value] = [*op.operands, *op.results, *_arguments(op)]
        items: list[Attribute | Type] = [*stored.values(), *[value.type for value in values]]
        for item in items:
            self._check(op, item)
        return f"vhlo.{mnemonic}_v{number}", {key: versioned(value) for key, value in stored.items()}

    def _revise(self, op: Operation, mnemonic: str, stored: Attributes) -> int:
        """Take `stored` back to the target's version of the op, and give the number of that."""
        if (revision := versions.REVISIONS.get(mnemonic)) is None:
            return 1
        if self._target >= revision.since:
            return 2
        for key, implied in revision.added.items():
            if stored.pop(key) is not implied:
                self._require(op, revision.since, f"'{key}'")
        if revision.removed:
            stored[revision.removed] = PADDING.default(op)
        return 1

    def _check(self, op: Operation, root: Attribute | Type) -> None:
        if root in self._checked:
            return

        def visit(item: Uniqued) -> Uniqued | None:
            """Gives the item back to keep the search out of it."""
            if not isinstance(item, Attribute | Type):
                return None
            if is_in_vhlo := code_of(item) is not None:
                since = versions.NEW_ITEMS.get(item) or versions.NEW_ITEMS.get(type(item), OLDEST)
            elif isinstance(item, Type):
                raise op.error(f"cannot be written in a portable artifact, which has no type {item}")
            else:
                since = _COMPANIONS.get(_dialect_of(item), OTHER_DIALECTS)
            if self._target < since:
                self._require(op, since, str(item)[:80])
            return None if is_in_vhlo else item

        root.substitute(visit)
        self._checked.add(root)

    def _require(self, op: Operation, since: Version, what: str) -> None:
        if self._target < since:
            raise op.error(
                f"cannot be written for StableHLO {self._target}, as {what} came in {since};"
                " choose a version with --stablehlo-target-version"
            )

    def drop_ranges(self, op: Operation) -> None:
        op.location = self._as_points(op.location)
        for argument in _arguments(op):
            argument.location = self._as_points(argument.location)


def _dialect_of(attribute: Attribute) -> str:
    if isinstance(attribute, OpaqueAttr):
        return attribute.dialect_name
    return attribute.dialect.name if attribute.dialect else "builtin"


def _as_point(item: Uniqued) -> Location | None:
    return FileLineColLoc(item.file, item.line, item.column) if isinstance(item, FileLineColLoc) else None


def _nearest_in_vhlo(item: Uniqued) -> Attribute | None:
    """Where builtin attributes cannot be stored, StableHLO has arrays as tensors and symbols as strings."""
    if isinstance(item, Attribute) and _dialect_of(item) in _COMPANIONS:
        return item
    if isinstance(item, DenseArrayAttr):
        return as_tensor(item)
    return StringAttr(item.root) if isinstance(item, SymbolRefAttr) and item.is_flat else None
