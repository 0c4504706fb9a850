"""The names of values, blocks and aliases, carried in an external resource.

The section has one entry, `names`, a JSON object:

- `definitions`: a name, or "", for each result, block and block argument, in the order of `_definitions`.
- `aliases`: the names of types and attributes, under a hash of their text.
- `shape`: a hash of the ops and their wiring. `mlir-opt` copies the section unread, whatever it does to the ops.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import groupby

from mlir_core import Attribute, Block, NameProvider, Operation, ParserListener, Severity, Type, Value


def encode_names(root: Operation, provider: NameProvider) -> str:
    """The entry for the names that `provider` has for what is in `root`."""
    aliases: dict[str, list[str]] = {}
    for item in _aliasable(root):
        if alias := provider.alias_of(item):
            aliases.setdefault(_hash([str(item)]), []).append(alias)
    definitions = [provider.name_of(item) or "" for item in _definitions(root)]
    return json.dumps({"shape": _shape(root), "definitions": definitions, "aliases": aliases}, separators=(",", ":"))


def replay_names(root: Operation, entry: object, listeners: Sequence[ParserListener]) -> None:
    """Tell `listeners` the names in an entry. Raises `ValueError` if it is malformed."""
    shape, names, aliases = _decode(entry)
    items = list(_definitions(root))
    if shape != _shape(root) or len(names) != len(items):
        message = "the names stored in this file are left out, because another tool has changed its ops"
        root.context.diagnostics.emit(root.diagnostic(message, Severity.WARNING))
        return
    name_of = dict(zip(items, names, strict=True))
    for (name, _), group in groupby(items, lambda item: (name_of[item], _group_of(item))):
        members = list(group)
        for listener in listeners if name else ():
            if isinstance(members[0], Block):
                listener.block_defined(name, members[0])
            else:
                listener.values_defined(name, [member for member in members if isinstance(member, Value)])
    for target in _aliasable(root) if aliases else ():
        if (waiting := aliases.get(_hash([str(target)]))) and (alias := waiting.pop(0)):
            for listener in listeners:
                listener.alias_defined(alias, target)


def _group_of(item: Value | Block) -> object:
    """Only the results of one op can share a name."""
    return item if isinstance(item, Block) or item.defining_op is None else item.defining_op


def _decode(entry: object) -> tuple[str, list[str], dict[str, list[str]]]:
    match json.loads(entry) if isinstance(entry, str) else None:
        case {"shape": str(shape), "definitions": names, "aliases": dict(aliases)} if all(
            map(_is_list_of_names, [names, *aliases.values()])
        ):
            return shape, names, aliases
    raise ValueError("expected an entry 'names' with a shape, definitions and aliases")


def _is_list_of_names(names: object) -> bool:
    return isinstance(names, list) and all(isinstance(name, str) for name in names)


def _definitions(root: Operation) -> Iterator[Value | Block]:
    for op in root.walk():
        yield from op.results
        for region in op.regions:
            for block in region:
                yield block
                yield from block.arguments


def _aliasable(root: Operation) -> list[Type | Attribute]:
    """Every type and attribute that `root` mentions, however deep."""
    mentioned: dict[Type | Attribute, None] = {}
    for op in root.walk():
        direct = [op.location, *op.result_types, *op.all_attributes.values()]
        for region in op.regions:
            for block in region:
                direct += [*block.argument_types, *(argument.location for argument in block.arguments)]
        for item in direct:
            if item not in mentioned:
                mentioned |= {part: None for part in item.walk() if isinstance(part, Type | Attribute)}
    return list(mentioned)


def _shape(root: Operation) -> str:
    numbers: dict[object, int] = {item: number for number, item in enumerate(_definitions(root))}
    return _hash(
        " ".join([op.name, *[str(numbers[item]) for item in (*op.results, *op.operands, *op.successors)]])
        for op in root.walk()
    )


def _hash(lines: Iterable[str]) -> str:
    return sha256("\n".join(lines).encode("utf-8", "surrogatepass")).hexdigest()[:16]
