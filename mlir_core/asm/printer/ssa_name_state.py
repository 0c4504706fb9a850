"""Gives values and blocks the names that LLVM would."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Self

from mlir_core.support.diagnostics import DeclarationError
from mlir_core.support.plugin_errors import error_at, raise_blamed
from mlir_core.support.regexes import lazy_regex
from mlir_core.support.source import encode_text

if TYPE_CHECKING:
    from mlir_core.asm.printer.attribute_printer import PrintOptions
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import Value

_ILLEGAL = lazy_regex(r"[^A-Za-z0-9$._-]")


def legal_name(name: str) -> str:
    """`name` with what an identifier cannot have replaced, and no digit or escape in front."""
    if name.isidentifier() and name.isascii():
        return name
    legal = _ILLEGAL.sub(lambda bad: "_" if bad[0] == " " else "".join(f"{b:X}" for b in encode_text(bad[0])), name)
    return "_" + legal if legal[0].isdigit() or (name[0] != " " and _ILLEGAL.match(name)) else legal


class _NameTable(dict[Any, str]):
    def __missing__(self, key: object) -> str:
        return "<<defined elsewhere>>"


class SSANameState:
    """How each value and block of one print is spelled. It has no names until `number` or a plugin gives them."""

    def __init__(self, options: PrintOptions) -> None:
        self.names: dict[Value | Block, str] = _NameTable()
        """With their sigil, and with the number in a group: `%pair#1`."""
        self.result_lists: dict[Operation, str] = {}
        """What stands before the `=` of each op that has several results."""
        self.block_order: dict[Block, int] = {}
        self.labelled: set[Block] = set()
        """The blocks with a chosen name, which is written even where it could be left out."""
        self.is_renamed = False
        """A `print` hook that changes a name sets this, so that no later print starts from these names."""
        self._generic, self._use_labels = options.generic, options.use_nameloc_as_prefix
        self._next_value = self._next_argument = self._next_conflict = 0
        self._taken: dict[str, None] = {}

    def name_results(self, op: Operation, groups: Sequence[tuple[str, int]]) -> None:
        """Divide the results of `op` into groups, each given as its name with the `%`, and its size."""
        spellings = [name if size == 1 else f"{name}#{number}" for name, size in groups for number in range(size)]
        self.names.update(zip(op.results, spellings, strict=True))
        self.result_lists[op] = ", ".join([name if size == 1 else f"{name}:{size}" for name, size in groups])

    def number(self, root: Operation) -> Self:
        """Name all in `root` in one pass: a region's own values, and then those of the regions in it, last to first.

        Each inner region counts on from where its parent ended. In generic form, it counts on from its sibling instead.
        """
        if root.results:
            self._number_results(root)
        # Each region waits with the counters and the number of names taken at the end of its parent.
        taken = self._taken
        pending = [([*root.regions], self._next_value, self._next_argument, self._next_conflict, len(taken))]
        while pending:
            regions, *counters, known = pending[-1]
            if not regions:
                pending.pop()
                continue
            if not self._generic:
                self._next_value, self._next_argument, self._next_conflict = counters
            while len(taken) > known:
                taken.popitem()
            if nested := self._number_region(regions.pop()):
                pending.append((nested, self._next_value, self._next_argument, self._next_conflict, len(taken)))
        return self

    def _number_region(self, region: Region) -> list[Region]:
        """Name what `region` itself defines, and give the regions in it."""
        names, owner, use_hints, use_labels = self.names, region._parent, not self._generic, self._use_labels
        nested: list[Region] = []
        if use_hints and owner is not None and owner.definition._names_arguments:
            for argument, hint in _hints(owner, owner.argument_names, region).items():
                names[argument] = self._claim(argument, hint)
        index, block = 0, region._first
        while block is not None:
            names[block], self.block_order[block] = f"^bb{index}", index
            for argument in block.arguments:
                if argument not in names:
                    names[argument] = self._claim(argument, "" if index else f"arg{self._next_argument}")
                    self._next_argument += not index
            op = block._first
            while op is not None:
                if results := op.results:
                    if len(results) == 1 and not (use_labels or (use_hints and op.definition._names_results)):
                        names[results[0]] = f"%{self._next_value}"
                        self._next_value += 1
                    else:
                        self._number_results(op)
                if op.regions:
                    nested += op.regions
                op = op._next
            index, block = index + 1, block._next
        return nested

    def _number_results(self, op: Operation) -> None:
        results = op.results
        hints: Mapping[Value, str] = {} if self._generic else _hints(op, op.result_names)
        if len(results) == 1:
            self.names[results[0]] = self._claim(results[0], hints.get(results[0], ""))
            return
        starts = {result.index: self._claim(result, hint) for result, hint in hints.items()}
        if 0 not in starts:
            starts[0] = self._claim(results[0], "")
        bounds = pairwise([*sorted(starts), len(results)])
        self.name_results(op, [(starts[start], stop - start) for start, stop in bounds])

    def _claim(self, value: Value, hint: str) -> str:
        """A free name like `hint`, or the next number if there is none."""
        if self._use_labels and (label := value.location.label) is not None:
            hint = label
        if not hint:
            self._next_value += 1
            return f"%{self._next_value - 1}"
        name = stem = legal_name(hint)
        while name in self._taken:
            name = f"{stem}_{self._next_conflict}"
            self._next_conflict += 1
        self._taken[name] = None
        return "%" + name


def _hints(op: Operation, hook: Callable[..., Mapping[Value, str]], *arguments: object) -> Mapping[Value, str]:
    """What one of an op's naming hooks answers. Its failure becomes an error at the op."""
    try:
        hints = hook(*arguments)
        if not hasattr(hints, "items"):
            raise DeclarationError(f"in {type(op).__name__}: `{hook.__name__}` must return a dict of names by value")
    except Exception as fault:
        raise_blamed(fault, op.context, type(op), error_at(op))
    return hints
