"""Turns any graph of `cf` branches into `scf.if` and `scf.while`.

A variable holds the number of the block to run next. The blocks follow one another in topological order, each under
a test of that variable, and each cycle is a loop around its own blocks. So no code is copied, and threads that part
meet again at the first block that they share, as a barrier needs. Values pass between blocks in variables.
"""

from __future__ import annotations

from collections.abc import Sequence
from graphlib import TopologicalSorter

from mlir_builtin import BaseMemRefType, IntegerAttr, MemRefType, i32
from mlir_core import Block, InsertionPoint, Operation, Region, Rewriter, Type, Value, with_stack_room
from mlir_dialects import arith, cf, memref, scf, ub
from mlir_transforms import erase_unreachable_blocks, strongly_connected_components

_DONE = -1


def structure_branches(op: scf.ExecuteRegionOp, function_entry: Block, rewriter: Rewriter) -> None:
    """Leave `op` with one block. The variables that this takes go to the start of `function_entry`."""
    erase_unreachable_blocks(op.body, rewriter)
    _Structuring(op, function_entry, rewriter).run()


def _components(blocks: Sequence[Block], ignored: Block | None) -> list[list[Block]]:
    """The strongly connected components in topological order, without the branches to `ignored`."""
    members = set(blocks) - {ignored}
    graph = {block: [successor for successor in block.successors if successor in members] for block in blocks}
    numbers = {block: number for number, group in enumerate(strongly_connected_components(graph)) for block in group}
    groups: dict[int, list[Block]] = {}
    for block in blocks:
        groups.setdefault(numbers[block], []).append(block)
    # Sorting again keeps components that do not depend on each other in the order of the text.
    order: TopologicalSorter[int] = TopologicalSorter(dict.fromkeys(groups, ()))
    for block, successors in graph.items():
        for successor in successors:
            if numbers[successor] != numbers[block]:
                order.add(numbers[successor], numbers[block])
    return [groups[number] for number in order.static_order()]


class _Structuring:
    def __init__(self, op: scf.ExecuteRegionOp, function_entry: Block, rewriter: Rewriter) -> None:
        self.op, self.function_entry, self.rewriter = op, function_entry, rewriter
        self.blocks = list(op.body)
        self.numbers = {block: number for number, block in enumerate(self.blocks)}
        self.next = self.variable(i32, op)
        self.results = [self.variable(type, op) for type in op.result_types]
        self.arguments = {
            block: [self.variable(type, block.incoming[0][0]) for type in block.argument_types] for block in self.blocks
        }

    def run(self) -> None:
        entry, *others = self.blocks
        for block in self.blocks:
            self.record_branch(block[-1])
        for block in others:
            self.keep_shapes(block)
        for block in others:
            self.repeat_views(block)
        for block in others:
            self.pass_through_variables(block)
        # The old branches stay until the blocks are placed, as they are the graph.
        exits = [block[-1] for block in self.blocks]
        self.rewriter.focus(self.op)
        with self.rewriter.at(InsertionPoint(entry)):
            self.place(others, None)
            self.rewriter.insert(scf.YieldOp([self.load(variable) for variable in self.results]))
        self.rewriter.erase(exits[0], *others)

    def variable(self, type: Type, user: Operation) -> Value:
        if isinstance(type, BaseMemRefType):
            raise user.error("chooses a memref at run time, which Vulkan cannot do")
        if not MemRefType.allows_element(type):
            raise user.error(f"passes on {type}, which a kernel cannot hold")
        with self.rewriter.at(InsertionPoint.at_start(self.function_entry), user.location):
            return self.rewriter.insert(memref.AllocaOp(MemRefType([], type))).result

    def load(self, variable: Value) -> Value:
        return self.rewriter.insert(memref.LoadOp(variable, ())).result

    def store(self, value: Value, variable: Value) -> None:
        self.rewriter.insert(memref.StoreOp(value, variable, ()))

    def constant(self, number: int, type: Type = i32) -> Value:
        return self.rewriter.insert(arith.ConstantOp(IntegerAttr(number, type))).result

    def equals(self, value: Value, number: int) -> Value:
        return self.rewriter.insert(arith.CmpIOp("eq", value, self.constant(number, value.type))).result

    def branch(self, condition: Value, *, otherwise: bool = False) -> scf.IfOp:
        regions = [Region([Block()]), Region([Block()] if otherwise else [])]
        choice = self.rewriter.insert(scf.IfOp.create([condition], (), regions=regions))
        for block in (*regions[0], *regions[1]):
            with self.rewriter.at(block):
                self.rewriter.insert(scf.YieldOp(()))
        return choice

    def record_branch(self, ending: Operation) -> None:
        """Before the terminator, store where it goes and what it passes."""
        rewriter = self.rewriter
        rewriter.focus(ending)
        if isinstance(ending, scf.YieldOp | ub.UnreachableOp):
            for value, variable in zip(ending.operands, self.results, strict=False):
                self.store(value, variable)
            self.store(self.constant(_DONE), self.next)
        elif isinstance(ending, cf.BranchOp):
            self.take(ending, 0)
        elif isinstance(ending, cf.CondBranchOp):
            for edge, region in enumerate(self.branch(ending.condition, otherwise=True).regions):
                with rewriter.at(region.entry):
                    self.take(ending, edge)
        elif isinstance(ending, cf.SwitchOp):
            self.take(ending, 0)
            for edge, number in reversed(list(enumerate(ending.case_values or (), 1))):
                with rewriter.at(self.branch(self.equals(ending.flag, int(number))).then_region.entry):
                    self.take(ending, edge)
        else:
            raise ending.error("has no counterpart in Vulkan")

    def take(self, ending: cf.BranchOp | cf.CondBranchOp | cf.SwitchOp, edge: int) -> None:
        target = ending.successors[edge]
        for value, variable in zip(ending.successor_operands(edge), self.arguments[target], strict=True):
            self.store(value, variable)
        self.store(self.constant(self.numbers[target]), self.next)

    def home(self, op: Operation) -> Block | None:
        """The block of the graph that `op` is in."""
        return next((each.block for each in (op, *op.ancestors()) if each.block in self.numbers), None)

    def keep_shapes(self, block: Block) -> None:
        """A reshape that is made again must read the shape that it read at first."""
        for op in list(block):
            if isinstance(op, memref.ReshapeOp) and isinstance(type := op.shape.type, MemRefType):
                with self.rewriter.at(InsertionPoint.at_start(self.function_entry), op.location):
                    kept = self.rewriter.insert(memref.AllocaOp(MemRefType(type.shape, type.element_type))).result
                self.rewriter.focus(op)
                self.rewriter.insert(memref.CopyOp(op.shape, kept))
                op.shape = kept

    def repeat_views(self, block: Block) -> None:
        """No variable can hold a memref, so one from another block is made again where it is used."""
        pending = [inner for op in block for inner in op.walk()]
        while pending:
            user = pending.pop()
            for position, value in enumerate(user.operands):
                source = value.defining_op
                if not isinstance(value.type, BaseMemRefType) or source is None or source.regions:
                    continue
                if source.block is block or not self.numbers.get(source.block or block):
                    continue
                if isinstance(source, memref.AllocaOp | memref.AllocOp):
                    if source.operands:
                        raise source.error("needs a static shape in a kernel")
                    source.move_before(self.function_entry[0])
                else:
                    self.rewriter.focus(user)
                    pending.append(copy := self.rewriter.insert(source.clone()))
                    user.set_operand(position, copy.results[source.results.index(value)])

    def pass_through_variables(self, block: Block) -> None:
        rewriter = self.rewriter
        rewriter.focus(block[0])
        for argument, variable in zip(block.arguments, self.arguments[block], strict=True):
            argument.replace_uses(self.load(variable))
        for op in list(block):
            for value in op.results:
                if distant := [use for use in value.uses if self.home(use.op) is not block]:
                    variable = self.variable(value.type, op)
                    with rewriter.at(InsertionPoint.after(op), op.location):
                        self.store(value, variable)
                    for use in distant:
                        rewriter.focus(use.op)
                        use.set(self.load(variable))

    def is_next(self, block: Block) -> Value:
        return self.equals(self.load(self.next), self.numbers[block])

    def place(self, blocks: Sequence[Block], header: Block | None) -> None:
        rewriter = self.rewriter
        for component in _components(blocks, header):
            first = component[0]
            if len(component) == 1 and (first is header or first not in first.successors):
                with rewriter.at(self.branch(self.is_next(first)).then_region.entry):
                    for op in list(first)[:-1]:
                        rewriter.insert(op)
                continue
            members = set(component)
            start = next(block for block in component if not members.issuperset(block.predecessors))
            before, after = Block(), Block()
            rewriter.insert(scf.WhileOp.create((), (), regions=[Region([before]), Region([after])]))
            with rewriter.at(InsertionPoint(before)):
                with_stack_room(self.place, component, start)
                rewriter.insert(scf.ConditionOp(self.is_next(start), ()))
            with rewriter.at(after):
                rewriter.insert(scf.YieldOp(()))
