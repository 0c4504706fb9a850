"""The ways to make IR smaller. An edit may leave the IR invalid or raise `MLIRError`; the search then discards it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from mlir_builtin import (
    DenseElementsAttr,
    DenseResourceAttr,
    SparseElementsAttr,
    UnrealizedConversionCastOp,
)
from mlir_builtin.functions import FunctionLike
from mlir_builtin.symbol_uses import SymbolUses
from mlir_core import (
    Block,
    BranchLike,
    BuildsJumps,
    Document,
    InsertionPoint,
    IsolatedFromAbove,
    LoopLike,
    NoTerminator,
    Operation,
    Rewriter,
    SymbolTables,
    Terminator,
    Type,
    Value,
)
from mlir_core.support import Uniqued
from mlir_tools.parts import blocks_of
from mlir_transforms import erase_unreachable_blocks, resize_operands, resize_results, resize_signature

T = TypeVar("T")

_SMALL_CONSTANT_BYTES = 32


class Step(NamedTuple):
    """`find` lists the places for one kind of edit, alike for every clone. `apply` edits any number of them at once."""

    name: str
    find: Callable[[Operation], Sequence[Any]]
    apply: Callable[[Editor, Sequence[Any]], None]


class Editor:
    """Edits one candidate. It knows who names each symbol, as of its first edit."""

    def __init__(self, root: Operation) -> None:
        self.root = root
        self.users: dict[Operation, list[Operation]] = defaultdict(list)
        uses = SymbolUses(SymbolTables())
        for op in root.walk():
            for symbol in uses.symbols_named_by(op):
                self.users[symbol].append(op)
        self._stand_ins: dict[tuple[Block, Type], Value] = {}

    def stand_in(self, type: Type, block: Block) -> Value:
        """A value for use in `block`: an argument of the function around, which is added if no call minds that."""
        owner = block.parent_op
        while owner is not None and owner.block is not None and not owner.has_trait(IsolatedFromAbove):
            block, owner = owner.block, owner.parent_op
        entry = block if block.region is None else block.region.entry
        if (found := self._stand_ins.get((entry, type))) is None:
            found = next((value for value in entry.arguments if value.type is type), None)
        function = None if owner is None or self.users.get(owner) else FunctionLike.of(owner)
        if found is None and owner is not None and function is not None and owner.find_attribute("arg_attrs") is None:
            resize_signature(owner, _each([*function.argument_types, type]), _each(function.return_types))
            found = entry.add_argument(type)
        if found is None or found.is_erased:
            found = entry.insert(UnrealizedConversionCastOp.create((), [type]), entry.first_op).result
        self._stand_ins[entry, type] = found
        return found

    def release(self, values: Iterable[Value], block: Block, others: Sequence[Value] = ()) -> None:
        """Make the users of `values` use one of the `others` that has the same type, or else a stand-in."""
        by_type = {value.type: value for value in reversed(others)}
        for value in values:
            if value.is_used:
                value.replace_uses(by_type.get(value.type) or self.stand_in(value.type, block))

    def erase(self, op: Operation) -> None:
        self.release(op.results, _block_of(op), [value for value in op.operands if value.defining_op is not op])
        op.erase()

    def drop_results(self, op: Operation, indices: set[int]) -> None:
        self.release([op.results[index] for index in indices], _block_of(op))
        new = resize_results(op, _each(op.result_types, indices))
        new.move_before(op)
        for old, value in zip([each for each in op.results if each.index not in indices], new.results, strict=True):
            old.replace_uses(value)
        op.erase()


def _each(items: Sequence[T], without: Iterable[int] = ()) -> list[list[T]]:
    """Each item in a group of its own, but an empty group at some indices. A negative one counts from the end."""
    groups = [[item] for item in items]
    for index in without:
        if -len(groups) <= index < len(groups):
            groups[index] = []
    return groups


def _block_of(op: Operation) -> Block:
    assert op.block is not None
    return op.block


def _grouped(places: Iterable[tuple[Operation, int]]) -> Iterator[tuple[Operation, set[int]]]:
    groups: dict[Operation, set[int]] = defaultdict(set)
    for op, index in places:
        groups[op].add(index)
    return ((op, indices) for op, indices in groups.items() if not op.is_erased)


def _exits(op: Operation) -> list[Operation]:
    """The ops that end a region of `op`."""
    return [block[-1] for block in blocks_of(op) if len(block) and not block[-1].successors]


def _is_needed_last(op: Operation) -> bool:
    if op.next_op is not None or op.parent_op is None or op.parent_op.has_trait(NoTerminator):
        return False
    return op.has_trait(Terminator) or bool(op.successors) or (op.dialect is None and op.parent_op.dialect is not None)


def _inner_ops(root: Operation) -> list[Operation]:
    """Last first, so that an op goes before what it uses."""
    return list(root.walk())[:0:-1]


# Ops


def _ops_at(depth: int, root: Operation) -> list[Operation]:
    ops = [root]
    for _ in range(depth):
        ops = [inner for op in ops for block in blocks_of(op) for inner in block]
    return ops


def _droppable_at(depth: int, root: Operation) -> list[Operation]:
    return [op for op in reversed(_ops_at(depth, root)) if not _is_needed_last(op)]


def _drop_ops(editor: Editor, ops: Sequence[Operation]) -> None:
    """A symbol takes the ops that name it along."""
    doomed = list(ops)
    for op in doomed:
        doomed += editor.users.pop(op, ())
    for op in doomed:
        if not op.is_erased and op is not editor.root:
            editor.erase(op)


# Regions and branches


def _regions(root: Operation) -> list[tuple[Operation, int]]:
    return [(op, index) for op in _inner_ops(root) for index, region in enumerate(op.regions) if region]


def _empty_regions(editor: Editor, places: Sequence[tuple[Operation, int]]) -> None:
    for op, indices in _grouped(places):
        for index in indices:
            op.regions[index].clear()


def _open_regions(root: Operation) -> list[tuple[Operation, int]]:
    return [(op, i) for op, i in _regions(root) if len(op.regions[i]) == 1 and not op.has_trait(IsolatedFromAbove)]


def _unwrap(editor: Editor, places: Sequence[tuple[Operation, int]]) -> None:
    """Put the ops of a region in place of the op around it."""
    for op, indices in _grouped(places):
        body, block = op.regions[min(indices)].entry, _block_of(op)
        editor.release(body.arguments, block, op.operands)
        yielded: Sequence[Value] = ()
        for inner in body:
            if _is_needed_last(inner):
                yielded = inner.operands
            else:
                inner.move_before(op)
        for result, value in zip(reversed(op.results), reversed(yielded), strict=False):
            if result.type is value.type:
                result.replace_uses(value)
        editor.erase(op)


def _branches(root: Operation) -> list[tuple[Operation, int]]:
    return [(op, i) for op in _inner_ops(root) if BranchLike.of(op) is not None for i in range(len(op.successors))]


def _take_branches(editor: Editor, places: Sequence[tuple[Operation, int]]) -> None:
    """Let a branch always go one way, join the blocks if it is the only way there, and drop what is left behind."""
    rewriter = Rewriter(Block())
    for op, indices in _grouped(places):
        block, branch, target = _block_of(op), BranchLike.of(op), op.successors[min(indices)]
        assert branch is not None
        passed = list(branch.successor_operands(min(indices)))
        if target.unique_predecessor is block and target is not block:
            op.erase()
            rewriter.inline_block(target, InsertionPoint(block, None), passed)
        elif op.parent_op is not None and (jumps := BuildsJumps.of(op.parent_op)) is not None:
            op.erase()
            block.append(jumps.build_jump(target, passed))
    for region in editor.root.regions:
        erase_unreachable_blocks(region, rewriter)


# Results, arguments and operands


def _results(root: Operation) -> list[tuple[Operation, int]]:
    """Of functions, and of ops with regions."""
    places = []
    for op in _inner_ops(root):
        if (function := FunctionLike.of(op)) is not None:
            places += [(op, index) for index in range(len(function.return_types))]
        elif op.regions and op.dialect is not None:
            places += [(op, index) for index in range(len(op.results))]
    return places


def _drop_results(editor: Editor, places: Sequence[tuple[Operation, int]]) -> None:
    calls: list[tuple[Operation, int]] = []
    for op, indices in _grouped(places):
        function = FunctionLike.of(op)
        count = len(op.results if function is None else function.return_types)
        # The values that an op passes on are taken to be its last operands and arguments.
        from_end = [index - count for index in indices]
        for each in _exits(op):
            resize_operands(each, _each(each.operands, from_end))
        if function is not None:
            resize_signature(op, _each(function.argument_types), _each(function.return_types, indices))
            calls += [(call, i) for call in editor.users[op] for i in indices]
            continue
        if LoopLike.of(op) is not None:
            resize_operands(op, _each(op.operands, from_end))
            for body in [region.entry for region in op.regions if len(region.arguments) >= count]:
                editor.release([body.arguments[index] for index in from_end], _block_of(op))
                body.erase_arguments(from_end)
        editor.drop_results(op, indices)
    for call, indices in _grouped(calls):
        if max(indices) < len(call.results):
            editor.drop_results(call, indices)


def _unused_arguments(root: Operation) -> list[tuple[Operation, int]]:
    places = []
    for op in _inner_ops(root):
        if (function := FunctionLike.of(op)) is not None:
            used = {value.index for value in op.regions[0].arguments if value.is_used}
            places += [(op, index) for index in range(len(function.argument_types)) if index not in used]
    return places


def _drop_arguments(editor: Editor, places: Sequence[tuple[Operation, int]]) -> None:
    for op, indices in _grouped(places):
        function = FunctionLike.of(op)
        assert function is not None
        for call in editor.users[op]:
            resize_operands(call, _each(call.operands, [index - len(function.argument_types) for index in indices]))
        resize_signature(op, _each(function.argument_types, indices), _each(function.return_types))
        if op.regions[0]:
            op.regions[0].entry.erase_arguments(indices)


def _operands(root: Operation) -> list[tuple[Operation, int]]:
    """Of the ops that may be able to do with fewer."""
    return [
        (op, index)
        for op in _inner_ops(root)
        if op.dialect is None or any(field.is_variadic or field.is_optional for field in op.definition.operands)
        for index in range(len(op.operands))
    ]


def _drop_operands(editor: Editor, places: Sequence[tuple[Operation, int]]) -> None:
    for op, indices in _grouped(places):
        if op.dialect is None:
            op.set_operands([value for index, value in enumerate(op.operands) if index not in indices])
        else:
            resize_operands(op, _each(op.operands, indices))


# Attributes and data


def _attributes(root: Operation) -> list[tuple[Operation, str]]:
    """The discardable attributes, and the properties that an op can do without."""
    places = []
    for op in root.walk():
        fields = [field for field in op.definition.properties if field.is_optional]
        optional = [field.key for field in fields if op.properties.get(field.key) not in (None, field.default)]
        places += [(op, name) for name in (*op.attributes, *(op.properties if op.dialect is None else optional))]
    return places


def _drop_attributes(editor: Editor, places: Sequence[tuple[Operation, str]]) -> None:
    for op, name in places:
        del (op.attributes if name in op.attributes else op.properties)[name]


def _zeros_like(item: Uniqued) -> Uniqued | None:
    if not isinstance(item, DenseElementsAttr | DenseResourceAttr | SparseElementsAttr):
        return None
    if isinstance(item, DenseElementsAttr) and len(item.data) <= _SMALL_CONSTANT_BYTES:
        return None
    try:
        return DenseElementsAttr.splat(0, item.type)
    except (TypeError, ValueError):  # Its elements are no numbers.
        return None


def _large_constants(root: Operation) -> list[tuple[Operation, str]]:
    entries = [(op, *entry) for op in root.walk() for entry in op.all_attributes.items()]
    return [(op, name) for op, name, value in entries if any(map(_zeros_like, value.walk()))]


def _zero_constants(editor: Editor, places: Sequence[tuple[Operation, str]]) -> None:
    for op, name in places:
        holder = op.attributes if name in op.attributes else op.properties
        holder[name] = holder[name].substitute(_zeros_like)


def _drop_sections(editor: Editor, places: object) -> None:
    editor.root.document = Document(editor.root.context)


def steps_for(current: Callable[[], Operation]) -> Iterator[Step]:
    """One round. Data goes first, as that makes each later candidate quicker, and then ops from the outside in."""
    yield Step("constants", _large_constants, _zero_constants)
    yield Step("resources", lambda root: [root], _drop_sections)
    depth = 1
    while _ops_at(depth, current()):
        yield Step("ops", partial(_droppable_at, depth), _drop_ops)
        depth += 1
    yield Step("branches", _branches, _take_branches)
    yield Step("regions", _open_regions, _unwrap)
    yield Step("regions", _regions, _empty_regions)
    yield Step("results", _results, _drop_results)
    yield Step("arguments", _unused_arguments, _drop_arguments)
    yield Step("operands", _operands, _drop_operands)
    yield Step("attributes", _attributes, _drop_attributes)
