"""Moving ops into a function of their own."""

from collections.abc import Iterable, Sequence

from mlir_builtin import (
    AffineScope,
    AutomaticAllocationScope,
    ComplexType,
    FloatType,
    FunctionType,
    IndexType,
    IntegerType,
    TensorType,
    VectorType,
    index,
)
from mlir_builtin.locations import fuse_locations
from mlir_core import (
    Block,
    EditError,
    GraphRegions,
    HasParent,
    HasSymbolTable,
    InlinerInterface,
    InsertionPoint,
    Operation,
    Region,
    Rewriter,
    Symbol,
    SymbolTable,
    Terminator,
    Value,
)
from mlir_dialects import func
from mlir_dialects.common.interfaces import HasAffineOperands
from mlir_dialects.common.stack import ops_in_scope
from mlir_dialects.scf.dialect import types_of
from mlir_transforms import SideEffectAnalysis, captured_values

_HOLD_NO_ADDRESS = (IntegerType, IndexType, FloatType, ComplexType, VectorType, TensorType)


def outline(ops: Iterable[Operation], name: str, rewriter: Rewriter | None = None) -> tuple[func.FuncOp, func.CallOp]:
    """Move ops of one block into a new private function, and call it where the last of them stood.

    The function takes the values that they use, and returns those that others use; constants are copied. It goes in the
    nearest symbol table, with a suffix if `name` is taken. Raises `EditError` and changes nothing if the program would
    become invalid or do something else. Linear in the block and the table.
    """
    chosen = set(ops)
    span = _span(chosen)
    moved = [op for op in span if op in chosen and not op.definition.is_constant]
    if not moved:
        raise EditError("cannot outline only constants")
    inside = {inner for op in moved for inner in op.walk()}
    outputs = [value for op in moved for value in op.results if not inside.issuperset(value.users)]
    last = moved[-1]
    _check_order(span[: span.index(last)], set(moved))
    _check_outputs(moved, inside, outputs)
    anchor = next((op for op in (last, *last.ancestors()) if _is_in_table(op)), None)
    if anchor is None or anchor.parent_op is None:
        raise EditError("cannot outline ops that are in no symbol table")

    used = captured_values(moved)
    constants = {value: op for value in used if (op := value.defining_op) is not None and op.definition.is_constant}
    inputs = [value for value in used if value not in constants]
    location = fuse_locations(op.location for op in moved)
    body = Block(types_of(inputs), [value.location for value in inputs])
    signature = FunctionType(types_of(inputs), types_of(outputs))
    properties = {"sym_name": name, "function_type": signature, "sym_visibility": "private"}
    function = func.FuncOp.create(properties=properties, regions=[Region([body])], location=location)
    callee = SymbolTable(anchor.parent_op).insert(function, before=anchor)
    call = func.CallOp.create(inputs, signature.results, properties={"callee": callee}, location=location)

    rewriter = rewriter or Rewriter(body)
    rewriter.move(function, InsertionPoint.before(anchor))
    rewriter.move(call, InsertionPoint.after(last))
    for old, new in zip(outputs, call.results, strict=True):
        rewriter.replace_uses(old, new, lambda use: use.op not in inside)
    copies = [body.append(op.clone()).result for op in constants.values()]
    for value, copy in zip([*inputs, *constants], [*body.arguments, *copies], strict=True):
        rewriter.replace_uses(value, copy, lambda use: use.op in inside)
    for op in [*moved, func.ReturnOp.create(outputs, location=location)]:
        rewriter.move(op, InsertionPoint.at_end(body))
    rewriter.erase(*[op for op in span if op in chosen and op.definition.is_constant and not op.is_used])
    return function, call


def _is_in_table(op: Operation) -> bool:
    return op.parent_op is not None and op.parent_op.has_trait(HasSymbolTable)


def _span(chosen: set[Operation]) -> list[Operation]:
    """The ops from the first to the last of `chosen`, each of which must be free to leave its block."""
    blocks = {op.block for op in chosen}
    if len(blocks) != 1 or (block := blocks.pop()) is None:
        raise EditError("to outline ops, give at least one, and all from one block")
    if block.parent_op is not None and block.parent_op.has_trait(GraphRegions):
        raise EditError("cannot outline the ops of a graph region, which have no order")
    ops = list(block)
    places = [place for place, op in enumerate(ops) if op in chosen]
    for op in chosen:
        if op.has_trait(Terminator) or op.successors or op.has_trait(HasParent) or Symbol.of(op) is not None:
            raise EditError(f"cannot outline {op!r}, which belongs to the op around it")
    return ops[places[0] : places[-1] + 1]


def _check_order(ops: Sequence[Operation], moved: set[Operation]) -> None:
    """Raise an error unless the `moved` ones can run after all the other `ops`."""
    effects = SideEffectAnalysis(frozen=True)
    results: set[Value] = set()
    reader = writer = None
    for op in ops:
        is_writer = effects.does_more_than_read(op)
        if op in moved:
            results.update(op.results)
            writer = op if is_writer else writer
            reader = op if effects.has_effects(op) else reader
        elif not results.isdisjoint(captured_values([op])):
            raise EditError(f"cannot outline these ops without {op!r}, which stands between them and uses one")
        elif effects.has_effects(op) and (conflict := reader if is_writer else writer):
            raise EditError(f"cannot outline {conflict!r} without {op!r}, as their effects would change order")


def _check_outputs(moved: Sequence[Operation], inside: set[Operation], outputs: Sequence[Value]) -> None:
    """Raise an error unless a call can give the `outputs`."""
    if not all(isinstance(value.type, _HOLD_NO_ADDRESS) for value in outputs):
        for op in moved:
            for inner in (op, *(() if op.has_trait(AutomaticAllocationScope) else ops_in_scope(op))):
                if (stated := InlinerInterface.of(inner)) and stated.allocates_on_stack:
                    raise EditError(f"cannot outline {inner!r}, whose buffer may outlive the function")
    if (parent := moved[0].parent_op) is not None and not parent.has_trait(AffineScope):
        pending, seen = [value for value in outputs if value.type is index], set(inside)
        while pending:
            for user in set(pending.pop().users) - seen:
                if HasAffineOperands.of(user) is not None:
                    raise EditError(f"cannot outline an index of {user!r}, for which a call's result is not valid")
                seen.add(user)
                pending += [value for value in user.results if value.type is index]
