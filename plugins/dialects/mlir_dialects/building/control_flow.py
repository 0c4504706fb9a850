"""Functions, loops and conditionals as `with` blocks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from numbers import Integral
from typing import Any, Literal, overload

from mlir_builtin import FunctionType, IntegerAttr, index
from mlir_core import Block, EditError, Location, Operation, Region, Terminator, Type, Value, ValueLike
from mlir_core.ir import as_value
from mlir_dialects import arith, func, scf
from mlir_dialects.building.insertion import RegionBuilder, check_is_open, insert_at
from mlir_dialects.scf.dialect import types_of
from mlir_transforms import captured_values

_Values = tuple[Value, ...]


def terminate(
    block: Block, terminator: type[Operation], types: Sequence[Type] | None, location: Location | None
) -> tuple[Type, ...]:
    """End `block` with a `terminator` if it has none, and give the types that it passes on: `types`, if given."""
    last = block.last_op
    has_one = last is not None and last.has_trait(Terminator)
    if has_one and not isinstance(last, terminator):
        raise EditError(f"this `with` block must end with a '{terminator.name}', and not with {last!r}")
    passed = last.operand_types if last is not None and has_one else ()
    if types is not None and passed != tuple(types):
        wanted, found = (", ".join(map(str, each)) for each in (types, passed))
        raise EditError(f"this `with` block must end with a '{terminator.name}' of ({wanted}), but gives ({found})")
    if not has_one:
        block.append(terminator.create(location=location))
    return passed


def define_function(
    name: str,
    inputs: Iterable[Type] = (),
    results: Iterable[Type] | None = None,
    *,
    visibility: Literal["public", "private", "nested"] | None = None,
    location: Location | None = None,
) -> RegionBuilder[func.FuncOp, _Values]:
    """A `func.func`; `as` gives its arguments. By default its results are those of its `func.ReturnOp`, or none."""
    declared = None if results is None else tuple(results)

    def finish(body: Region, location: Location | None) -> func.FuncOp:
        types = declared
        for block in body:
            last = block.last_op
            if last is None or isinstance(last, func.ReturnOp) or not last.has_trait(Terminator):
                types = terminate(block, func.ReturnOp, types, location)
        signature = FunctionType(body.entry.argument_types, types or ())
        properties = {"sym_name": name, "function_type": signature, "sym_visibility": visibility}
        return func.FuncOp.create(properties=properties, regions=[body])

    return RegionBuilder(inputs, tuple, finish, location)


@overload
def for_range(
    lower: ValueLike | int, upper: ValueLike | int, step: ValueLike | int = 1, *, location: Location | None = None
) -> RegionBuilder[scf.ForOp, Value]: ...


@overload
def for_range(
    lower: ValueLike | int,
    upper: ValueLike | int,
    step: ValueLike | int = 1,
    *,
    inits: Iterable[ValueLike],
    location: Location | None = None,
) -> RegionBuilder[scf.ForOp, _Values]: ...


def for_range(
    lower: ValueLike | int,
    upper: ValueLike | int,
    step: ValueLike | int = 1,
    *,
    inits: Iterable[ValueLike] | None = None,
    location: Location | None = None,
) -> RegionBuilder[scf.ForOp, Any]:
    """An `scf.for`; `as` gives its counter. A number takes the type of the other bounds, by default `index`.

    With `inits`, `as` gives the counter and the carried values, and the block ends with an `scf.YieldOp` of the next.
    """
    check_is_open("for_range")
    bounds = [int(bound) if isinstance(bound, int | Integral) else as_value(bound) for bound in (lower, upper, step)]
    if isinstance(bounds[2], int) and bounds[2] < 1:
        raise ValueError(f"a loop needs a positive step, but got {step}")
    type = next((bound.type for bound in bounds if isinstance(bound, Value)), index)
    numbers = {bound: IntegerAttr(bound, type) for bound in bounds if isinstance(bound, int)}
    for number, constant in numbers.items():
        if constant.value != number:
            raise ValueError(f"a loop compares as signed, so {number} is outside the range of {type}")
    carried = list(map(as_value, inits or ()))

    def finish(body: Region, location: Location | None) -> scf.ForOp:
        types = terminate(body.entry, scf.YieldOp, types_of(carried), location)
        constants = {number: arith.ConstantOp(value, location=location) for number, value in numbers.items()}
        operands = [constants[bound] if isinstance(bound, int) else bound for bound in bounds]
        return scf.ForOp.create([*operands, *carried], types, regions=[body])

    target = (lambda arguments: arguments[0]) if inits is None else tuple
    return RegionBuilder([type, *types_of(carried)], target, finish, location)


class _WhileBuilder(RegionBuilder[scf.WhileOp, _Values]):
    def __init__(self, inits: Sequence[Value], location: Location | None) -> None:
        super().__init__(types_of(inits), tuple, self._split, location)
        self._inits, self._result_count = inits, 0

    @property
    def results(self) -> Sequence[Value]:
        return self.op.results[: self._result_count]

    def _split(self, before: Region, location: Location | None) -> scf.WhileOp:
        """What follows the condition becomes `after`, which sees the values of `before` only as its arguments."""
        conditions = [op for op in before.entry if isinstance(op, scf.ConditionOp)]
        if len(conditions) != 1:
            raise EditError(f"a `while_loop` needs one `scf.ConditionOp`, but has {len(conditions)}")
        [condition] = conditions
        rest = Block() if condition.next_op is None else before.entry.split_before(condition.next_op)
        terminate(before.append(rest), scf.YieldOp, types_of(self._inits), location)
        after, results = Region([rest]), condition.values
        given, needed = set(results), [value for value in captured_values(after) if value.block is before.entry]
        passed = [*results, *[value for value in needed if value not in given]]
        condition.values, self._result_count = passed, len(results)
        for value, argument in zip(passed, rest.add_arguments(types_of(passed)), strict=True):
            argument.location = value.location
            value.replace_uses(argument, lambda use: after.contains(use.op.block))
        return scf.WhileOp.create(self._inits, types_of(passed), regions=[before, after])


def while_loop(
    inits: Iterable[ValueLike] = (), *, location: Location | None = None
) -> RegionBuilder[scf.WhileOp, _Values]:
    """An `scf.while`; `as` gives the carried values, and the block ends with an `scf.YieldOp` of the next.

    An `scf.ConditionOp` in the block leaves the loop if it is false, with its values as the `results`. What the rest of
    the block uses of the ops before it is passed along too.
    """
    check_is_open("while_loop")
    return _WhileBuilder(list(map(as_value, inits)), location)


class IfBuilder(RegionBuilder[scf.IfOp, "IfBuilder"]):
    """The builder of an `scf.if`, from `if_then`. Its `otherwise()` opens the else region."""

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        """A `with` block for the else region. An exception erases the whole conditional."""
        op = self.op
        if op.else_region:
            raise EditError("this conditional has an else region already")
        block = op.else_region.append(Block())
        rewriter = self._rewriter_at(block)
        try:
            with insert_at(rewriter):
                yield
            terminate(block, scf.YieldOp, op.result_types, self.location)
        except BaseException:
            with suppress(EditError):
                rewriter.erase(block if op.is_used else op)
            raise


def if_then(condition: ValueLike, *, location: Location | None = None) -> IfBuilder:
    """An `scf.if`; `as` gives its builder. If the block ends with an `scf.YieldOp` of values, so must `otherwise`."""
    check_is_open("if_then")
    value = as_value(condition)

    def finish(body: Region, location: Location | None) -> scf.IfOp:
        types = terminate(body.entry, scf.YieldOp, None, location)
        return scf.IfOp.create([value], types, regions=[body, Region()])

    builder: IfBuilder = IfBuilder((), lambda _: builder, finish, location)
    return builder
