"""`buffer-deallocation-pipeline` and `ownership-based-buffer-deallocation`."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

from mlir_builtin import StringAttr, i1
from mlir_builtin.functions import FunctionLike
from mlir_core import HasSymbolTable, InsertionPoint, Operation, Region, Rewriter, SymbolTables, Value
from mlir_dialects import arith, bufferization, func, memref, scf
from mlir_dialects.building import if_then
from mlir_dialects.conversions.bufferize.flags import Flag, flag_value, owned
from mlir_dialects.conversions.bufferize.origins import Origins, buffers_among, viewed
from mlir_dialects.conversions.bufferize.ownership import Ownership
from mlir_dialects.conversions.bufferize.rewriting import before, replace
from mlir_dialects.conversions.bufferize.to_memref import expand_allocations
from mlir_transforms import (
    erase_unreachable_blocks,
    resize_operands,
    resize_results,
    resize_signature,
    strongly_connected_components,
)

_MOST_CHOICES = 8
"""Each buffer that a value may be costs time, and stays allocated for as long as the value is needed."""


def buffer_deallocation_pipeline() -> str:
    """Free each buffer once, and leave `memref.dealloc` as the only op that frees."""
    return "ownership-based-buffer-deallocation,bufferization-lower-deallocations"


def ownership_based_buffer_deallocation(op: Operation) -> None:
    """Free each buffer that a function allocates and does not return, after its last use."""
    for region in filter(None, op.regions):
        erase_unreachable_blocks(region, Rewriter(region.entry))
    expand_allocations(op, bufferization.CloneOp, memref.ReallocOp)
    _branch_on_chained_selects(op)
    tables = SymbolTables()
    callers: dict[Operation, list[func.CallOp]] = {
        each: [] for each in op.walk() if FunctionLike.of(each) is not None and each.regions[0]
    }
    callees: dict[Operation, Operation] = {}
    for call in op.walk(func.CallOp) if op.has_trait(HasSymbolTable) else ():
        if (callee := tables.lookup(call, call.callee)) in callers and callee is not None:
            callees[call] = callee
            callers[callee].append(call)
    origins = Origins(op, callees)
    origins.refuse_stored_allocations()
    known: dict[Operation, Ownership] = {}
    functions = {function: Ownership(function, origins, known) for function in callers}
    known.update({call: functions[callee] for call, callee in callees.items()})
    graph = {function: [callees[x] for x in function.walk(func.CallOp) if x in callees] for function in functions}
    for component in strongly_connected_components(graph):
        is_recursive = len(component) > 1 or component[0] in graph[component[0]]
        while sum(functions[function].learn() for function in component) and is_recursive:
            pass
    lending = [x for x in functions if any(False in result.owns for result in functions[x].results.values())]
    referenced = _referenced(op, tables, callees) if any(callers[function] for function in lending) else set()
    for ownership in functions.values():
        ownership.edit()
    internal = {
        function: _twin(function, callers[function], tables)
        if function in referenced or function.find_attribute("sym_visibility") is not StringAttr("private")
        else function
        for function in lending
        if callers[function]
    }
    placed: dict[Flag, Flag] = {}
    for ownership in functions.values():
        _add_result_flags(ownership.result_flags, placed)
    for function in lending:
        _finish_returns(functions[function], internal.get(function), placed)


def _branch_on_chained_selects(root: Operation) -> None:
    """Turn the selects that choose among many buffers into `scf.if`, which frees at once the one that loses."""
    choices: dict[Value, int] = {}
    for op in list(root.walk()):
        if not (results := buffers_among(op.results)) or not (sources := viewed(op)):
            continue
        count = sum(choices.get(source, 1) for source in sources)
        if isinstance(op, arith.SelectOp) and count > _MOST_CHOICES and not any(_is_used_after(op, x) for x in sources):
            condition, first, second = op.operands
            with before(op):
                with if_then(condition) as branch:
                    scf.YieldOp([first])
                with branch.otherwise():
                    scf.YieldOp([second])
            replace(op, results := list(branch.results))
        choices.update(dict.fromkeys(results, min(count, _MOST_CHOICES)))


def _is_used_after(op: Operation, buffer: Value) -> bool:
    return any(user.block is op.block and op.is_before(user) for user in buffer.users)


def _referenced(root: Operation, tables: SymbolTables, calls: Container[Operation]) -> set[Operation | None]:
    """The symbols that other ops than those `calls` name."""
    holders = [op for op in root.walk() if op.has_trait(HasSymbolTable)]
    uses = [use for holder in holders for use in tables.table(holder).uses() if use.op not in calls]
    return {tables.lookup(use.op, use.reference) for use in uses}


def _twin(function: Operation, calls: Sequence[func.CallOp], tables: SymbolTables) -> Operation:
    """Point `calls` at a new private function like this one, still without a body."""
    assert function.parent_op is not None
    twin = type(function).create(
        properties=function.properties, attributes=function.attributes, regions=[Region()], location=function.location
    )
    twin.properties["sym_visibility"] = StringAttr("private")
    name = tables.table(function.parent_op).insert(twin, function)
    for call in calls:
        call.callee = name
    return twin


def _add_result_flags(flags: Mapping[Value, Value], placed: dict[Flag, Flag]) -> None:
    """Give each of these results an `i1` beside it. `placed` gets the one for each placeholder."""
    for op in dict.fromkeys(result.defining_op for result in flags):
        assert op is not None
        new = resize_results(op, [[x.type, i1] if x in flags else [x.type] for x in op.results])
        Rewriter(InsertionPoint.before(op)).insert(new)
        results, buffers = iter(new.results), []
        for result in op.results:
            buffers.append(next(results))
            if result in flags:
                placed[flags[result]] = flag = next(results)
                flags[result].replace_uses(flag)
        replace(op, buffers)


def _finish_returns(ownership: Ownership, internal: Operation | None, placed: Mapping[Flag, Flag]) -> None:
    """Deal with a function that may return buffers which it does not own.

    The calls that we see run `internal`, which returns just those, with flags. Any other caller gets copies.
    """
    function: Any = ownership.function
    copies: dict[Any, Any] = {}
    if internal is not None and internal is not function:
        internal.regions[0].take_blocks(function.clone(copies).regions[0])
    dynamic = {index for index, result in ownership.results.items() if result.is_dynamic}
    for op, given in ownership.returns.items():
        flags = {index: placed.get(flag, flag) for index, flag in given.items()}
        if internal is not None:
            end = op if internal is function else copies[op.block][-1]
            with before(end):
                beside = {i: [flag_value(copies.get(flags[i], flags[i]))] for i in sorted(dynamic)}
            resize_operands(end, [[value, *beside.get(i, ())] for i, value in enumerate(end.operands)])
        if internal is not function:
            with before(op):
                op.set_operands([owned(value, flags.get(i, True)) for i, value in enumerate(op.operands)])
    if internal is not None:
        results = [[type, i1] if i in dynamic else [type] for i, type in enumerate(function.return_types)]
        resize_signature(internal, [[type] for type in function.argument_types], results)
