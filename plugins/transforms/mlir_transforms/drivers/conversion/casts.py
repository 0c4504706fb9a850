"""Removing unrealized casts that cancel out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mlir_builtin import UnrealizedConversionCastOp
from mlir_core import Operation, Value


def reconcile(candidates: Iterable[Operation]) -> list[Operation]:
    """Remove those of these casts that cancel out or are dead, and give the others."""
    casts = dict.fromkeys(candidates)
    for cast in casts:
        if (sources := _uncast(cast)) is not None:
            cast.replace_uses(sources)
    # Marking from the outside in also finds the dead cycles that a graph region can hold.
    pending = [cast for cast in casts if any(user not in casts for result in cast.results for user in result.users)]
    live = set(pending)
    while pending:
        for operand in pending.pop().operands:
            if (source := operand.defining_op) is not None and source in casts and source not in live:
                live.add(source)
                pending.append(source)
    dead = [cast for cast in casts if cast not in live]
    for cast in dead:
        cast.set_operands(())
    for cast in dead:
        cast.erase()
    return [cast for cast in casts if cast in live]


def merge_twins(casts: Iterable[Operation]) -> list[Operation]:
    """Of the casts in one block that do the same, keep the earliest. Gives those that are kept."""
    earliest: dict[object, Operation] = {}
    for cast in casts:
        key = cast.block, cast.operands, cast.result_types
        if (twin := earliest.setdefault(key, cast)) is not cast:
            earliest[key], later = (cast, twin) if cast.is_before(twin) else (twin, cast)
            later.replace_uses(earliest[key].results)
            later.erase()
    return list(earliest.values())


def _uncast(cast: Operation) -> Sequence[Value] | None:
    """The nearest values up the chain of casts that already have the types which `cast` gives."""
    link, seen = cast, {cast}
    while link.operands:
        if link.operand_types == cast.result_types:
            return None if set(link.operands) & set(cast.results) else link.operands
        source = link.operands[0].defining_op
        if not isinstance(source, UnrealizedConversionCastOp) or source.results != link.operands or source in seen:
            break
        link = source
        seen.add(link)
    return None
