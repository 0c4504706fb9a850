"""`copy.deepcopy` of IR. Unlike a clone, the copy has resources and a document of its own."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from typing import TYPE_CHECKING, Any, TypeVar

from mlir_core.dialect.pickling import restore_document, save_document
from mlir_core.ir.document import Document
from mlir_core.support.resources import Resource
from mlir_core.support.uniquer import Uniqued, parts_innermost_first

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

Op = TypeVar("Op", bound="Operation")


def with_copied_resources(items: Iterable[Any], memo: dict[int, Any]) -> list[Any]:
    """`items`, in which each type or attribute that holds a resource, at any depth, holds its copy instead."""
    changed: dict[Uniqued, Uniqued] = {}

    def copied(value: Any) -> Any:
        if type(value) is tuple:
            parts = tuple(map(copied, value))
            return value if all(new is old for new, old in zip(parts, value, strict=True)) else parts
        if isinstance(value, Uniqued):
            return changed.get(value, value)
        return deepcopy(value, memo) if isinstance(value, Resource) else value

    items = list(items)
    for part in parts_innermost_first(items):
        parameters = part.parameters
        if (new := copied(parameters)) is not parameters:
            changed[part] = part.intern(*new)
    return list(map(copied, items))


def deep_copy_op(root: Op, memo: dict[int, Any]) -> Op:
    """What `Operation.__deepcopy__` returns."""
    copies: dict[Any, Any] = {}
    clone = root.clone(copies)
    fields = [
        (holder, name)
        for holder in copies.values()
        for name in ("_properties", "_attributes", "_location", "_type")
        if hasattr(holder, name)
    ]
    for (holder, name), value in zip(fields, with_copied_resources([getattr(*it) for it in fields], memo), strict=True):
        setattr(holder, name, value)
    for op in clone.walk():
        op._signature = None
    if (document := root.document) is not None:
        saved = save_document(document, {original: number for number, original in enumerate(copies)})
        saved = saved._replace(
            resources=deepcopy(saved.resources, memo), shared=with_copied_resources(saved.shared, memo)
        )
        clone.document = restore_document(saved, list(copies.values()), Document(document.context, document.source))
    return clone
