"""Turns a function into Python source, with one Python function for each region and one call for each op.

The source holds only names that are made up here. Whatever comes from the IR is an object in its namespace.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any, cast

from mlir_builtin import AutomaticAllocationScope, Elementwise, ShapedType, TensorType, VectorType
from mlir_core import (
    Block,
    BranchLike,
    ConstantLike,
    Operation,
    Region,
    Terminator,
    Value,
    constant_of,
    with_stack_room,
)
from mlir_core.interfaces import Evaluable, Poison
from mlir_runner import checks, elementwise
from mlir_runner.elements import element_of, is_number_type
from mlir_runner.errors import Unsupported
from mlir_runner.evaluators import Form, find_form
from mlir_runner.liveness import Liveness
from mlir_runner.machine import Machine, require_addressable
from mlir_runner.tracebacks import SourceMap, raise_located
from mlir_runner.values import PoisonedArray, freeze, is_array_type

_LEVELS_BETWEEN_STACK_CHECKS = 16
_SHARES_ARGUMENTS = Form(lambda op, machine: None)
_OWNS_ARGUMENTS = _SHARES_ARGUMENTS._replace(fresh=True)


def compile_function(region: Region, machine: Machine, at_once: bool) -> Callable[..., tuple[Any, ...]]:
    """The body of a function, as a Python function from its arguments to a tuple."""
    unit = _Unit(machine)
    name = _RegionWriter(unit, region, _OWNS_ARGUMENTS._replace(at_once=at_once), None).write()
    exec(compile("\n".join(unit.lines), "<generated>", "exec"), unit.namespace)
    for wrapped, wrap in unit.wrappers:
        unit.namespace[wrapped] = wrap(unit.namespace[wrapped])
    function: Callable[..., tuple[Any, ...]] = unit.namespace[name]
    return function


class _Unit:
    """The source and the namespace for one function."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.liveness, self.map = machine, Liveness(), SourceMap()
        self.lines: list[str] = []
        self.wrappers: list[tuple[str, Callable[[Any], Any]]] = []
        self.constants: set[Value] = set()
        self.namespace: dict[str, Any] = {
            SourceMap.KEY: self.map,
            "machine": machine,
            "partial": partial,
            "freeze": freeze,
            "Poison": Poison,
            "PoisonedArray": PoisonedArray,
            "without_poison": checks.without_poison,
            "require_equal_shapes": checks.require_equal_shapes,
        }

    def name(self, value: Value) -> str:
        return self.map.names.setdefault(value, f"v{len(self.map.names)}")

    def names(self, values: Iterable[Value]) -> str:
        """The inside of a tuple or of a call."""
        return "".join(f"{self.name(value)}, " for value in values)

    def bind(self, thing: object) -> str:
        name = f"g{len(self.namespace)}"
        self.namespace[name] = thing
        return name


class _RegionWriter:
    """Writes the Python function for one region. It takes the values that the region captures, then its arguments."""

    def __init__(
        self, unit: _Unit, region: Region, form: Form, outer: _RegionWriter | None, owned: Collection[Value] = ()
    ) -> None:
        self._unit, self._machine, self._region, self._form = unit, unit.machine, region, form
        self._parent = cast("Operation", region.parent_op)
        is_scope = outer is None or self._parent.has_trait(AutomaticAllocationScope)
        self._scope: _RegionWriter = self if outer is None or is_scope else outer._scope
        self._level: int = 1 if outer is None else outer._level + 1
        self._uses_stack = False
        supplied = [] if form.supplies is None else form.supplies(self._parent)
        self.captures = [v for v in unit.liveness.captures(region) if v not in unit.constants and v not in supplied]
        self._borrowed = set(self.captures).difference(owned)
        self._inputs: list[Value] = [*region.arguments, *supplied]
        self._supplied_ops = {value.defining_op for value in supplied}
        self._is_at_once = form.at_once(self._parent) if callable(form.at_once) else form.at_once
        self._varying = elementwise.varying_values(region, self._inputs, unit.liveness) if self._is_at_once else None
        self._lines: list[tuple[str, Operation]] = []
        self._indent, self._op = "", self._parent
        self._blocks = {block: number for number, block in enumerate(region)}
        self._live_in = unit.liveness.live_in(region) if len(self._blocks) > 1 else {}
        self._collects = False

    def write(self) -> str:
        """Add the function to the unit, and give its name."""
        unit, name = self._unit, self._unit.bind(None)
        self._line(f"def {name}({unit.names([*self.captures, *self._inputs])}):")
        self._indent = " "
        if not self._form.fresh and self._varying is None:
            self._freeze(self._inputs)
        if self._live_in:
            self._line("block = 0")
            self._line("while True:")
            self._write_dispatch(list(self._blocks), "  ")
        else:
            self._write_block(self._region.entry)
        unit.lines += [line for line, _ in self._lines]
        unit.map.ops += [op for _, op in self._lines]
        unit.wrappers += [(name, wrap) for wrap in self._wrappers()]
        return name

    def _wrappers(self) -> Iterable[Callable[[Any], Any]]:
        if self._uses_stack:
            yield self._machine.scoped
        if self._level % _LEVELS_BETWEEN_STACK_CHECKS == 0:
            yield lambda function: partial(with_stack_room, function)
        if self._is_at_once:
            exits: Any = (block.last_op for block in self._blocks if not block.successors)
            outputs, inputs = next(exits).operand_types, [value.type for value in self._inputs]
            if self._varying is None:
                yield lambda function: elementwise.region_by_element(function, len(self.captures), inputs, outputs)
            else:
                yield lambda function: elementwise.region_at_once(function, len(self.captures), outputs)

    def _line(self, text: str) -> None:
        self._lines.append((self._indent + text, self._op))

    def _freeze(self, values: Iterable[Value]) -> None:
        for value in dict.fromkeys(values):
            if is_array_type(value.type) and value not in self._unit.constants:
                self._line(f"freeze({self._unit.name(value)})")

    def _write_dispatch(self, blocks: Sequence[Block], indent: str) -> None:
        """A binary search for the block to run."""
        self._indent = indent
        if len(blocks) == 1:
            self._write_block(blocks[0])
            return
        half = len(blocks) // 2
        self._line(f"if block < {self._blocks[blocks[half]]}:")
        self._write_dispatch(blocks[:half], indent + " ")
        self._write_dispatch(blocks[half:], indent)

    def _write_block(self, block: Block) -> None:
        unit, ops = self._unit, list(block)
        live_out = self._borrowed.union(*(self._live_in[successor] for successor in block.successors))
        last_uses = unit.liveness.last_uses(block, live_out)
        self._op = ops[0] if ops else self._parent
        if self._machine.options.max_steps is not None:
            self._line(f"machine.spend({len(ops) or 1})")
        self._collects = not ops or not ops[-1].has_trait(Terminator)
        if self._collects:
            self._line("collected = []")
        for op in ops:
            self._op = op
            dying = [value for value in last_uses[op] if value not in unit.constants]
            if op not in self._supplied_ops:
                try:
                    self._write_op(op, dying)
                except Exception as fault:
                    raise_located(fault, op)
            large = [value for value in dying if self._may_be_large(value) and value not in unit.constants]
            if large and not op.has_trait(Terminator):
                self._line(f"del {unit.names(large)}")
        if self._collects:
            self._line("return collected")

    def _may_be_large(self, value: Value) -> bool:
        return isinstance(value.type, ShapedType) or value in (self._varying or ())

    def _write_op(self, op: Operation, dying: Collection[Value]) -> None:
        for type in op.result_types:
            if isinstance(type, TensorType | VectorType) and type.has_rank:
                require_addressable(type.shape, type)
        form, evaluable = find_form(op, "op"), Evaluable.of(op)
        is_exit = op.has_trait(Terminator)
        if self._varying is not None and not is_exit and not self._varying.isdisjoint(self._unit.liveness.uses(op)):
            arguments = self._lifted(op) + "".join(f"{self._masked(r, self._varying)}, " for r in op.regions)
            self._assign(op, f"{self._unit.bind(elementwise.array_form(op, self._machine))}({arguments})")
        elif form is not None:
            self._write_form(op, form, dying)
        elif op.has_trait(ConstantLike):
            self._write_constant(op, evaluable)
        elif any(map(is_array_type, op.result_types)) and (op.has_trait(Elementwise) or find_form(op, "arrays")):
            self._write_elementwise(op)
        elif evaluable is not None:
            self._write_evaluable(op, evaluable)
        elif is_exit and not op.regions and not op.successors:
            self._freeze(self._shared(op.operands, op.operands, dying))
            self._line(f"return ({self._unit.names(op.operands) if self._varying is None else self._lifted(op)})")
        else:
            raise Unsupported("has no evaluator")

    def _shared(self, values: Iterable[Value], uses: Iterable[Value], dying: Collection[Value]) -> list[Value]:
        """Those of `values` that cannot be handed on to one owner."""
        counts, dead = Counter(uses), set(dying)
        return [value for value in values if counts[value] > 1 or value not in dead]

    def _lifted(self, op: Operation) -> str:
        """The operands, with an array of rank 0 for each scalar."""
        unit, arguments = self._unit, []
        for value in op.operands:
            name, lift = unit.name(value), element_of(value.type).lifted
            if is_number_type(value.type) and value not in (self._varying or ()):
                is_constant = value in unit.constants
                name = unit.bind(freeze(lift(unit.namespace[name]))) if is_constant else f"{unit.bind(lift)}({name})"
            arguments.append(f"{name}, ")
        return "".join(arguments)

    def _write_constant(self, op: Operation, evaluable: Evaluable | None) -> None:
        unit, result = self._unit, op.results[0]
        constant = constant_of(result) if evaluable is None else evaluable.evaluator(self._machine)()
        value = checks.constant_value(constant, result.type, self._machine)
        if op.block is self._region.entry:
            unit.namespace[unit.name(result)] = value
            unit.constants.add(result)
        else:  # A block that was written earlier may have taken it for a variable.
            self._line(f"{unit.name(result)} = {unit.bind(value)}")

    def _write_elementwise(self, op: Operation) -> None:
        arrays: list[Any] = [value for value in op.operands if is_array_type(value.type)]
        if op.has_trait(Elementwise) and not all(value.type.has_static_shape for value in arrays):
            self._line(f"require_equal_shapes({self._unit.names(arrays)})")
        self._reserve(op)
        self._assign(op, f"{self._unit.bind(elementwise.array_form(op, self._machine))}({self._lifted(op)})")
        self._check_results(op, is_fresh=True)

    def _write_evaluable(self, op: Operation, evaluable: Evaluable) -> None:
        unit = self._unit
        self._freeze(op.operands)
        regions = "".join(f"{self._bound(region, _SHARES_ARGUMENTS, ())}, " for region in op.regions)
        call = f"{unit.bind(evaluable.evaluator(self._machine))}({unit.names(op.operands)}{regions})"
        form = find_form(op, "inline")
        if form is not None and (expression := form.make(op, self._machine)) is not None:
            if isinstance(expression, str):
                expression = expression.format(*map(unit.name, op.operands))
            else:
                expression = f"{unit.bind(expression)}({unit.names(op.operands)})"
            self._line(f"try: {unit.name(op.result)} = {expression}")
            self._line(f"except (TypeError, ArithmeticError): {unit.name(op.result)} = {call}")
        else:
            self._assign(op, call)
        self._check_results(op, is_fresh=False)

    def _write_form(self, op: Operation, form: Form, dying: Collection[Value]) -> None:
        unit, definition = self._unit, op.definition
        self._scope._uses_stack |= form.uses_stack
        function, arguments = unit.bind(form.make(op, self._machine)), []
        regions = definition.regions.split(op)
        # Only one of the consumed regions runs, so together they use a value once.
        once = {
            v for name in regions if name in form.consumes for r in regions[name] for v in unit.liveness.captures(r)
        }
        others = [
            v for name in regions if name not in form.consumes for r in regions[name] for v in unit.liveness.captures(r)
        ]
        uses = [*op.operands, *once, *others]
        for field, values in zip(definition.operands, definition.operands.split(op).values(), strict=True):
            if form.takes_poison is not True and field.name not in (form.takes_poison or ()):
                self._refuse_poison(values)
            if field.name in form.consumes:
                self._freeze(self._shared(values, uses, dying))
            elif not form.fresh:
                self._freeze(values)
            arguments.append(_grouped(field, [*map(unit.name, values)]))
        for body in definition.regions:
            owned = once.difference(self._shared(once, uses, dying)) if body.name in form.consumes else set()
            arguments.append(_grouped(body, [self._bound(region, form, owned) for region in regions[body.name]]))
        if not form.consumes:
            self._reserve(op)
        is_single = len(definition.results.fields) == 1 and definition.results.fields[0].is_single
        self._assign(op, f"{function}({', '.join(arguments)})", is_single)
        self._check_results(op, form.fresh)

    def _refuse_poison(self, values: Iterable[Value]) -> None:
        for value in values:
            name, kind = self._unit.name(value), "PoisonedArray" if is_array_type(value.type) else "Poison"
            if value not in self._unit.constants:
                self._line(f"if type({name}) is {kind}: {name} = without_poison({name})")
            elif isinstance(self._unit.namespace[name], Poison):
                self._line(f"without_poison({name})")

    def _bound(self, region: Region, form: Form, owned: Collection[Value]) -> str:
        """An expression for a region as a function of its arguments."""
        if not len(region):
            return "None"
        writer = _RegionWriter(self._unit, region, form, self, owned)
        name = with_stack_room(writer.write)
        return f"partial({name}, {self._unit.names(writer.captures)})" if writer.captures else name

    def _masked(self, region: Region, varying: Collection[Value]) -> str:
        """An expression for a branch of a conditional on whole arrays, as a function of the elements that take it."""
        if not len(region):
            return "None"
        inputs = [value for value in self._unit.liveness.captures(region) if value in varying]
        body = self._bound(region, _SHARES_ARGUMENTS._replace(at_once=True, supplies=lambda op: inputs), ())
        where = self._unit.bind(partial(elementwise.region_where, self._op.result_types))
        return f"{where}({body}, {self._unit.names(inputs)})"

    def _assign(self, op: Operation, call: str, is_single: bool | None = None) -> None:
        """Write the call, and do with its value what the kind of op asks for."""
        if op.successors:
            self._write_branch(op, call)
        elif op.has_trait(Terminator):
            self._line(f"return {call}")
        elif not op.results:
            self._line(f"collected.append({call})" if self._collects else call)
        elif len(op.results) == 1 and is_single is not False:
            self._line(f"{self._unit.name(op.results[0])} = {call}")
        else:
            self._line(f"{self._unit.names(op.results)}= {call}")

    def _write_branch(self, op: Operation, call: str) -> None:
        if (branch := BranchLike.of(op)) is None:
            raise Unsupported("does not say what it passes to its successors")
        self._line(f"taken = {call}")
        indent = self._indent
        for number, successor in enumerate(op.successors):
            self._line(f"if taken == {number}:")
            self._indent += " "
            passed, live = branch.successor_operands(number), self._live_in[successor]
            dying = [value for value in passed if value not in live and value not in self._borrowed]
            self._freeze(self._shared(passed, passed, dying))
            if passed:
                self._line(f"{self._unit.names(successor.arguments)}= {self._unit.names(passed)}")
            self._line(f"block = {self._blocks[successor]}; continue")
            self._indent = indent
        self._line("raise ValueError('the evaluator chose no successor')")

    def _reserve(self, op: Operation) -> None:
        """Refuse a result that is known to be too large before it is made."""
        for type in op.result_types if self._machine.options.max_memory is not None and not op.regions else ():
            if is_array_type(type) and isinstance(type, ShapedType) and type.has_static_shape:
                self._line(f"{self._unit.bind(partial(self._machine.check_size, type.shape, type))}()")

    def _check_results(self, op: Operation, is_fresh: bool) -> None:
        for result in op.results:
            if is_array_type(result.type):
                name, check = self._unit.name(result), checks.result_check(result.type, self._machine, is_fresh)
                self._line(f"{name} = {self._unit.bind(check)}({name})")


def _grouped(field: Any, items: Sequence[str]) -> str:
    """The argument for a field: its one item, `None` for an absent one, or a tuple."""
    if field.is_variadic:
        return f"({''.join(f'{item}, ' for item in items)})"
    return items[0] if items else "None"
