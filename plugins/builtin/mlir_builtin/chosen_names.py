"""Gives values and blocks the names that a `NameProvider` chose, and settles their clashes.

A walk in the parser's order grants each name that the parser would accept: a value holds its name from its first
mention to the end of its region. The values left over then get names that avoid all the granted ones.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby

from mlir_core import NameProvider, Operation, PrintOptions, Region, Value, with_stack_room
from mlir_core.asm import SUFFIX_NAME, SSANameState, legal_name

_is_legal = re.compile(SUFFIX_NAME).fullmatch


def spell_name(sigil: str, name: str) -> str:
    """A chosen name made legal, behind its sigil."""
    name = name.removeprefix(sigil) or name
    return sigil + (name if _is_legal(name) else legal_name(name))


def choose_names(root: Operation, options: PrintOptions, provider: NameProvider) -> SSANameState:
    """The names of one print of `root`. Of two values that clash, the one defined first keeps the name."""
    return _Chooser(root, options, provider).state


class _Scope:
    """The names of one region's values, or of its blocks, with their sigil."""

    def __init__(self, parent: _Scope | None = None) -> None:
        self.parent = parent
        self.own: set[str] = set()
        self.nested: set[str] = set()
        """The names in the regions inside this one, at any depth."""

    def _outwards(self) -> Iterator[_Scope]:
        scope: _Scope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    @cached_property
    def _attempts(self) -> Counter[str]:
        return Counter()

    def claim(self, name: str) -> bool:
        """Take `name`, unless this region, one around it or one inside it has it."""
        if name in self.nested or any(name in scope.own for scope in self._outwards()):
            return False
        self.own.add(name)
        for scope in self._outwards():
            scope.nested.add(name)
        return True

    def claim_like(self, name: str) -> str:
        """Take the lowest free number in place of a number, and else `name` with a suffix."""
        stem, number = (name[0], 0) if name[1:].isdigit() else (name + "_", 1)
        while True:
            candidate = f"{stem}{number + self._attempts[stem]}"
            self._attempts[stem] += 1
            if self.claim(candidate):
                return candidate


class _Chooser:
    def __init__(self, root: Operation, options: PrintOptions, provider: NameProvider) -> None:
        self.state = SSANameState(options)
        self._root, self._options = root, options
        self._chosen = provider.name_of
        self._spell_value: Callable[[str], str] = cache(lambda name: spell_name("%", name))
        self._visible: set[str] = set()
        self._clock = 0
        """How many regions have ended so far."""
        self._released_at: dict[str, int] = {}
        self._first_mention: dict[Value, int] = {}
        """When each value was first used while it had no name yet."""
        self._unnamed: list[tuple[_Scope, Sequence[Value]]] = []
        self._displaced: list[tuple[_Scope, Sequence[Value], str]] = []
        self._with_several_results: list[Operation] = []
        self._visit_op(root, _Scope(), None)
        self._name_leftovers()
        for op in self._with_several_results:
            self._group_results(op)

    # The walk. While `since` is set, the order of the text is unknown from that time on.

    def _visit_region(self, region: Region, parent: _Scope, since: int | None) -> None:
        scope = _Scope(parent)
        values, visible, own, mentions = self.state.names, self._visible, scope.own, self._first_mention
        chosen, spell = self._chosen, self._spell_value
        self._name_blocks(region)
        for block in region:
            for argument in block.arguments:
                self._define((argument,), chosen(argument), scope)
            for op in block:
                if op.regions or len(op.results) != 1:
                    self._visit_op(op, scope, since)
                else:
                    # `_visit_op` for the commonest op, without its calls.
                    for operand in op.operands:
                        if operand not in values:
                            self._mention(op, since)
                    result = op.results[0]
                    name = chosen(result)
                    if name and (spelled := spell(name)) not in visible and result not in mentions:
                        values[result] = spelled
                        visible.add(spelled)
                        own.add(spelled)
                    else:
                        self._define(op.results, name, scope)
        visible -= own
        self._clock += 1
        self._released_at.update(dict.fromkeys(own, self._clock))
        parent.nested.update(own, scope.nested)

    def _visit_op(self, op: Operation, scope: _Scope, since: int | None) -> None:
        if op.regions and self._options.uses_custom_form(op):
            # A custom form may resolve its operands before its regions, and write those in any order.
            self._mention(op, since)
            if since is None and len(op.regions) > 1:
                since = self._clock
        for region in op.regions:
            with_stack_room(self._visit_region, region, scope, since)
        self._mention(op, since)
        for name, group in groupby(op.results, self._chosen):
            self._define(list(group), name, scope)
        if len(op.results) > 1:
            self._with_several_results.append(op)

    def _mention(self, op: Operation, since: int | None) -> None:
        for operand in op.operands:
            if operand not in self.state.names:
                self._first_mention.setdefault(operand, self._clock if since is None else since)

    def _define(self, group: Sequence[Value], name: str | None, scope: _Scope) -> None:
        if not name:
            self._unnamed.append((scope, group))
            return
        name = self._spell_value(name)
        start = min([self._first_mention.get(value, self._clock) for value in group])
        if name in self._visible or self._released_at.get(name, 0) > start:
            self._displaced.append((scope, group, name))
        else:
            self._visible.add(name)
            scope.own.add(name)
            self._assign(group, name)

    def _name_blocks(self, region: Region) -> None:
        state, labels = self.state, _Scope()
        wishes = []
        for index, block in enumerate(region):
            state.block_order[block] = index
            if name := self._chosen(block):
                state.labelled.add(block)
            wishes.append((block, spell_name("^", name) if name else f"^bb{index}"))
        wishes.sort(key=lambda wish: wish[0] not in state.labelled)
        state.names.update([(block, label) for block, label in wishes if labels.claim(label)])
        state.names.update([(block, labels.claim_like(label)) for block, label in wishes if block not in state.names])

    # After the walk

    def _name_leftovers(self) -> None:
        if self._unnamed:
            defaults = SSANameState(self._options).number(self._root).names
            for scope, values in self._unnamed:
                for name, group in groupby(values, lambda value: defaults[value].partition("#")[0]):
                    if scope.claim(name):
                        self._assign(list(group), name)
                    else:
                        self._displaced.append((scope, list(group), name))
        for scope, values, name in self._displaced:
            self._assign(values, scope.claim_like(name))

    def _assign(self, group: Sequence[Value], name: str) -> None:
        for value in group:
            self.state.names[value] = name

    def _group_results(self, op: Operation) -> None:
        spelled = [self.state.names[result] for result in op.results]
        self.state.name_results(op, [(name, len(list(group))) for name, group in groupby(spelled)])
