"""Pickles and deep copies of ops. Unlike a clone, each has resources and a document of its own.

A pickle leaves the context behind: the op gets the plugins of the context that is current when it is loaded.
"""

from __future__ import annotations

import copyreg
import io
import pickle
from collections.abc import Sequence
from copy import deepcopy
from types import FunctionType
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from mlir_core import Block, Document, Operation, Region, Resource, UnregisteredOp, Value
from mlir_core.ir import build_op, describe_op
from mlir_core.support import InnermostFirst, ResourceSections, Uniqued, with_copied_resources

_IR = (Operation, Value, Block, Region)


class _SavedDocument(NamedTuple):
    resources: tuple[ResourceSections, ResourceSections]
    shared: tuple[object, ...]
    tables: bytes


def reduce_op(root: Operation) -> tuple[Any, ...]:
    """What `Operation.__reduce__` returns. The op must use no value or block from outside."""
    outside, own, records = describe_op(root, resolve_locations=True)
    if outside:
        raise pickle.PicklingError(f"{root!r} refers to {outside[0]!r}, outside the op being pickled")
    document = None if root.document is None else _save_document(root.document, own)
    return _unpickle_op, (InnermostFirst([records, document and document.shared]), records, document)


def _unpickle_op(interned: list[Uniqued], records: Sequence[Any], saved: _SavedDocument | None) -> Any:
    items = build_op(records)
    if saved is not None:
        context = items[0].context.sibling()
        context.allow_unregistered = True
        _restore_document(saved, items, Document(context))
    return items[0]


def _reduce_op_class(cls: type[Operation]) -> Any:
    is_generated = cls is not UnregisteredOp and issubclass(cls, UnregisteredOp)
    return (UnregisteredOp.named, (cls.name,)) if is_generated else cls.__qualname__


copyreg.pickle(type(Operation), _reduce_op_class)


def deep_copy_op(root: Operation, memo: dict[int, Any]) -> Any:
    """What `Operation.__deepcopy__` returns. It uses the same values and blocks from outside."""
    outside, own, records = describe_op(root)
    items = build_op(with_copied_resources(records, memo), outside)
    if (document := root.document) is not None:
        resources, shared, tables = _save_document(document, own)
        saved = _SavedDocument(deepcopy(resources, memo), with_copied_resources(shared, memo), tables)
        _restore_document(saved, items, Document(document.context, document.source))
    # An op or value inside that is copied later in the same call gives its place in this copy.
    memo.update({id(old): new for old, new in zip(_with_regions(own), _with_regions(items), strict=True)})
    return items[0]


def _with_regions(items: list[Any]) -> list[Any]:
    return [*items, *[region for item in items if isinstance(item, Operation) for region in item.regions]]


# Side tables refer to the IR, so they are pickled apart, with numbers in its place, and loaded once it exists.


class _TablePickler(pickle.Pickler):
    """A table's references to IR outside the pickled op become `None`, or leave a weak dictionary."""

    def __init__(self, file: io.BytesIO, document: Document, numbers: dict[Any, int]) -> None:
        super().__init__(file)
        self._document, self._numbers = document, numbers
        self.shared: list[object] = []
        """What the ops may hold too, and so must go through the same pickler as they do."""

    def persistent_id(self, item: object) -> tuple[str, int | None] | None:
        if isinstance(item, _IR):
            return "ir", self._numbers.get(item)
        if isinstance(item, Uniqued | Resource | type | FunctionType):
            self.shared.append(item)
            return "shared", len(self.shared) - 1
        if item is self._document or item is self._document.context:
            return "owners", int(item is not self._document)
        return None

    def reducer_override(self, item: Any) -> Any:
        if type(item) is not WeakKeyDictionary:
            return NotImplemented
        kept = [entry for entry in item.items() if entry[0] in self._numbers or not isinstance(entry[0], _IR)]
        return WeakKeyDictionary, (), None, None, iter(kept)


class _TableUnpickler(pickle.Unpickler):
    def __init__(self, data: bytes, lists: dict[str, Sequence[Any]]) -> None:
        super().__init__(io.BytesIO(data))
        self._lists = lists

    def persistent_load(self, identifier: tuple[str, int | None]) -> Any:
        name, index = identifier
        return None if index is None else self._lists[name][index]


def _save_document(document: Document, items: list[Any]) -> _SavedDocument:
    tables = document.tables
    listeners = [listener for listener in document.listeners if any(listener is table for table in tables.values())]
    numbers = {item: number for number, item in enumerate(_with_regions(items))}
    pickler = _TablePickler(file := io.BytesIO(), document, numbers)
    pickler.dump((tables, listeners))
    resources = document.external_resources, document.unclaimed_dialect_resources
    return _SavedDocument(resources, tuple(pickler.shared), file.getvalue())


def _restore_document(saved: _SavedDocument, items: list[Any], document: Document) -> None:
    """Fill a new `document`, whose tables refer to `items` by their numbers, and give it to the first of them."""
    document.external_resources, document.unclaimed_dialect_resources = saved.resources
    lists: dict[str, Sequence[Any]] = {
        "ir": _with_regions(items),
        "shared": saved.shared,
        "owners": [document, document.context],
    }
    document.tables, document.listeners = _TableUnpickler(saved.tables, lists).load()
    items[0].document = document
