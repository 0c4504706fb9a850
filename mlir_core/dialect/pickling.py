"""Pickles an op as flat lists, because `pickle` would recurse along every link of the IR.

Ops, values and blocks are numbered in the order of a walk. The context stays behind: an unpickled op has the plugins
of the current one, until its `document.context` is set.
"""

from __future__ import annotations

import io
import pickle
from types import FunctionType
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakKeyDictionary

from mlir_core.dialect.operation import Operation
from mlir_core.dialect.unregistered import UnregisteredOp
from mlir_core.ir import links
from mlir_core.ir.block import Block
from mlir_core.ir.document import Document
from mlir_core.ir.equivalence import definitions
from mlir_core.ir.region import Region
from mlir_core.ir.value import BlockArgument, Value
from mlir_core.support import upcalls
from mlir_core.support.pickling_order import InnermostFirst
from mlir_core.support.resources import Resource
from mlir_core.support.uniquer import Uniqued

if TYPE_CHECKING:
    from mlir_core.ir.attributes import Location
    from mlir_core.support.resources import ResourceSections

_Record = tuple[Any, ...]
_IR = (Operation, Value, Block)


class _SavedDocument(NamedTuple):
    resources: tuple[ResourceSections, ResourceSections]
    shared: list[object]
    tables: bytes


def reduce_op(root: Operation) -> tuple[Any, ...]:
    """What `Operation.__reduce__` returns. The op must use no value or block from outside."""
    ops = list(root.walk())
    numbers = {item: n for n, item in enumerate([item for op in ops for item in (op, *definitions(op))])}
    records = [_record(op, numbers) for op in ops]
    document = None if root.document is None else save_document(root.document, numbers)
    return _restore, (InnermostFirst([records, document and document.shared]), records, document)


def _own_location(located: Operation | BlockArgument) -> Location | None:
    return None if located._location is None else located.location


def _record(op: Operation, numbers: dict[Any, int]) -> _Record:
    try:
        operands, successors = [numbers[value] for value in op._operands], [numbers[b] for b in op._successors]
    except KeyError as outside:
        raise pickle.PicklingError(f"{op!r} refers to {outside.args[0]!r}, outside the op being pickled") from None
    regions = [
        [(block.argument_types, [_own_location(argument) for argument in block.arguments]) for block in region]
        for region in op.regions
    ]
    kind = op.name if isinstance(op, UnregisteredOp) else type(op)
    contents = (op.result_types, op._properties, op._attributes)
    return kind, contents, _own_location(op), regions, numbers.get(op._parent), operands, successors


def _restore(interned: list[Uniqued], records: list[_Record], saved: _SavedDocument | None) -> Operation:
    items: list[Any] = []
    ops: list[Operation] = []
    for kind, contents, location, regions, parent, _, _ in records:
        op = object.__new__(UnregisteredOp.named(kind) if isinstance(kind, str) else kind)
        op._initialize([], *contents)
        op._location = location
        op._adopt((), [Region([Block(*block) for block in region]) for region in regions])
        if parent is not None:
            links.link(items[parent], op, None)
        items += op, *definitions(op)
        ops.append(op)
    for op, (*_, operands, successors) in zip(ops, records, strict=True):
        op.set_operands([items[number] for number in operands])
        op._adopt([items[number] for number in successors], op.regions)
    if saved is not None:
        context = upcalls.current_context().sibling()
        context.allow_unregistered = True
        ops[0].document = restore_document(saved, items, Document(context))
    return ops[0]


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
    def __init__(self, data: bytes, lists: dict[str, list[Any]]) -> None:
        super().__init__(io.BytesIO(data))
        self._lists = lists

    def persistent_load(self, identifier: tuple[str, int | None]) -> Any:
        name, index = identifier
        return None if index is None else self._lists[name][index]


def save_document(document: Document, numbers: dict[Any, int]) -> _SavedDocument:
    tables = document.tables
    listeners = [listener for listener in document.listeners if any(listener is table for table in tables.values())]
    pickler = _TablePickler(file := io.BytesIO(), document, numbers)
    pickler.dump((tables, listeners))
    resources = document.external_resources, document.unclaimed_dialect_resources
    return _SavedDocument(resources, pickler.shared, file.getvalue())


def restore_document(saved: _SavedDocument, items: list[Any], document: Document) -> Document:
    """Fill a new `document`, whose tables refer to `items` by their numbers."""
    document.external_resources, document.unclaimed_dialect_resources = saved.resources
    lists: dict[str, list[Any]] = {"ir": items, "shared": saved.shared, "owners": [document, document.context]}
    document.tables, document.listeners = _TableUnpickler(saved.tables, lists).load()
    return document
