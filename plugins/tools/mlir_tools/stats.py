"""`mlir-core stats`."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mlir_builtin import DenseElementsAttr, DenseStringElementsAttr
from mlir_core import Blob, Context, Operation, Resource, Type
from mlir_core.cli import CommandLine, add_input_flags, read_op, write_output
from mlir_core.support import Uniqued, encode_text, shortened
from mlir_tools.parts import attributes_of, blocks_of, parts_of


def command(arguments: list[str], context: Context) -> int:
    line = CommandLine("stats", "Count the ops, the types of values, and the bytes of weights.", "[FILE] [--json]")
    line.add_argument("file", metavar="FILE", nargs="?", default="-", help="the input; standard input by default")
    line.add_switch("--json", "write JSON")
    add_input_flags(line, context)
    flags = line.parse(arguments)
    counts = _count(read_op(flags.file, flags, context))
    lines = [json.dumps(counts, indent=2)] if flags.json else _tables(counts)
    write_output("-", "\n".join(lines) + "\n")
    return 0


def _count(root: Operation) -> dict[str, Any]:
    ops: Counter[str] = Counter()
    types: Counter[Type] = Counter()
    held: set[Uniqued] = set()
    for op in root.walk():
        ops[op.name] += 1
        types.update(op.result_types)
        for block in blocks_of(op):
            types.update(block.argument_types)
        held.update(attributes_of(op).values())
    spelled: Counter[str] = Counter()
    for type, uses in types.items():
        spelled[str(type)] += uses
    weights = _weights(root, [*held, *types])
    return {"ops": _by_frequency(ops), "types": _by_frequency(spelled), "weight_bytes": weights}


def _by_frequency(counts: Mapping[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda entry: (-entry[1], entry[0])))


def _weights(root: Operation, held: Iterable[Uniqued]) -> dict[str, int]:
    """The bytes that are stored: of a splat one element, and of anything that is shared one copy."""
    inline, blobs = 0, set()
    for part in parts_of(held):
        if isinstance(part, DenseElementsAttr):
            inline += len(part.raw)
        elif isinstance(part, DenseStringElementsAttr):
            inline += sum(len(encode_text(each)) for each in ([part.splat_value] if part.is_splat else part.elements))
        elif isinstance(part, Resource) and part.blob is not None:
            blobs.add(part.blob)
    if (document := root.document) is not None:
        for section in (*document.unclaimed_dialect_resources.values(), *document.external_resources.values()):
            blobs.update([value for value in section.values() if isinstance(value, Blob)])
    return {"inline": inline, "resources": sum(len(blob.data) for blob in blobs)}


def _tables(counts: dict[str, Any]) -> Iterator[str]:
    titles = {"ops": "ops", "types": "values", "weight_bytes": "bytes of weights"}
    totals = {key: f"{sum(counts[key].values()):,}" for key in titles}
    width = max(map(len, totals.values()))
    for key, title in titles.items():
        yield f"{totals[key]:>{width}} {title}"
        yield from (f"{number:>{width},}   {shortened(name, 100)}" for name, number in counts[key].items())
