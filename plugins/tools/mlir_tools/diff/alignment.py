"""Pairs the items of two sequences in order, in near-linear time."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Key: TypeAlias = Callable[[Any], Hashable]
_Pairs: TypeAlias = list[tuple[int, int]]
_Keys: TypeAlias = Sequence[Hashable]

_LOOKAHEAD = 32
"""How many edits the search for the shortest script looks ahead. Past that, it commits to its best path so far."""


def align(old: Sequence[T], new: Sequence[T], keys: Sequence[Key], hints: Sequence[Key] = ()) -> _Pairs:
    """Rising pairs of indices. The first key pairs what it can, and each further key what is left in the gaps.

    `hints` are keys that come first, but pair only where there is no choice: at the ends, and what is unique.
    """
    pairs: _Pairs = []
    for key in (*hints, *keys):
        for search in (_common_ends, _unique_in_order, _shortest_script)[: 2 if key in hints else 3]:
            found: _Pairs = []
            i = j = 0
            for next_i, next_j in [*pairs, (len(old), len(new))]:
                if i < next_i and j < next_j:
                    gap = search(list(map(key, old[i:next_i])), list(map(key, new[j:next_j])))
                    found += [(i + a, j + b) for a, b in gap]
                i, j = next_i + 1, next_j + 1
            pairs = sorted(pairs + found)
            if len(pairs) == min(len(old), len(new)):
                return pairs
    return pairs


def _common_ends(old: _Keys, new: _Keys) -> _Pairs:
    size = min(len(old), len(new))
    head = next((i for i in range(size) if old[i] != new[i]), size)
    tail = next((i for i in range(size - head) if old[-1 - i] != new[-1 - i]), size - head)
    return [(i, i) for i in range(head)] + [(len(old) - i, len(new) - i) for i in range(tail, 0, -1)]


def _unique_in_order(old: _Keys, new: _Keys) -> _Pairs:
    """The longest rising run of the keys that each side has once, as in patience diff."""
    in_old, in_new = Counter(old), Counter(new)
    places = {key: j for j, key in enumerate(new) if in_old[key] == in_new[key] == 1}
    ends: list[int] = []
    before: dict[int, int] = {}
    partners = {places[key]: i for i, key in enumerate(old) if key in places}
    for j in partners:
        length = bisect_left(ends, j)
        before[j] = ends[length - 1] if length else -1
        ends[length : length + 1] = [j]
    pairs, j = [], ends[-1] if ends else -1
    while j >= 0:
        pairs.append((partners[j], j))
        j = before[j]
    return pairs[::-1]


def _shortest_script(old: _Keys, new: _Keys) -> _Pairs:
    """Myers' search, a stretch at a time, over the items whose key both sides have."""
    shared = set(old) & set(new)
    left, right = ([i for i, key in enumerate(side) if key in shared] for side in (old, new))
    pairs: _Pairs = []
    x = y = 0
    while x < len(left) and y < len(right):
        # For each diagonal, the furthest point, and the runs of matches that lead there as (x, y, length).
        paths: list[tuple[int, int, tuple[tuple[int, int, int], ...]]] = [(x, y, ())]
        for _ in range(_LOOKAHEAD):
            reached = []
            for x, y, runs in paths:
                run, room = 0, min(len(left) - x, len(right) - y)
                while run < room and old[left[x + run]] == new[right[y + run]]:
                    run += 1
                reached.append((x + run, y + run, (*runs, (x, y, run)) if run else runs))
            x, y, best = max(reached, key=lambda path: path[0] + path[1])
            if x >= len(left) or y >= len(right):
                break
            down, across = [(a, b + 1, runs) for a, b, runs in reached], [(a + 1, b, runs) for a, b, runs in reached]
            paths = [down[0], *map(max, down[1:], across), across[-1]]
        pairs += [(left[a + i], right[b + i]) for a, b, run in best for i in range(run)]
    return pairs
