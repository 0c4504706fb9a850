"""`one-shot-bufferize`."""

from typing import Any

from mlir_builtin import BaseMemRefType, RankedTensorType
from mlir_builtin.functions import FunctionLike
from mlir_core import CallLike, HasSymbolTable, Operation, ReturnLike, Rewriter, SymbolTables, Value
from mlir_dialects import arith
from mlir_dialects.common.structured import StructuredLike
from mlir_dialects.conversions.bufferize import boundaries
from mlir_dialects.conversions.bufferize.analysis import Analysis
from mlir_dialects.conversions.bufferize.boundaries import Layouts
from mlir_dialects.conversions.bufferize.buffers import is_tensor
from mlir_dialects.conversions.bufferize.decompositions import DECOMPOSITIONS
from mlir_dialects.conversions.bufferize.empty_tensors import eliminate_empty_tensors, reuse_outer_buffers
from mlir_dialects.conversions.bufferize.interface import Bufferizable
from mlir_dialects.conversions.bufferize.models import MODELS, Structured
from mlir_dialects.conversions.bufferize.rewriting import Rewriting, before, replace
from mlir_dialects.conversions.elementwise_to_linalg import as_generic, is_elementwise_on_tensors
from mlir_transforms import erase_unreachable_blocks, is_trivially_dead


def one_shot_bufferize(
    op: Operation,
    *,
    bufferize_function_boundaries: bool = False,
    function_boundary_type_conversion: Layouts = "infer-layout-map",
    allow_unknown_ops: bool = False,
) -> None:
    """Replace tensors by buffers, and write in place wherever nobody can tell. No buffer is freed."""
    if not op.has_trait(HasSymbolTable):
        raise op.error("cannot be bufferized by itself; run 'one-shot-bufferize' on the module around it")
    for region in filter(None, op.regions):
        erase_unreachable_blocks(region, Rewriter(region.entry))
    original = set(op.walk())
    _decompose(op)
    eliminate_empty_tensors(op)
    tables = SymbolTables()
    signatures = boundaries.Signatures(function_boundary_type_conversion, tables)
    models = _Models(
        boundaries.Globals(tables), signatures if bufferize_function_boundaries else None, allow_unknown_ops
    )
    reuse_outer_buffers(Rewriting(op, Analysis(op, models.of)).stand_ins)
    for inner in reversed(list(op.walk())):
        if inner not in original and not inner.regions and inner.results and is_trivially_dead(inner):
            inner.erase()
        elif bufferize_function_boundaries:
            for value in _defined_by(inner):
                value.set_type(signatures.other(value.type))


def _defined_by(op: Operation) -> list[Value]:
    return [*op.results, *(argument for region in op.regions for block in region for argument in block.arguments)]


def _decompose(root: Operation) -> None:
    pending = list(root.walk())[:0:-1]
    while pending:
        op = pending.pop()
        if op.is_erased or not any(map(is_tensor, (*op.operand_types, *op.result_types))):
            continue
        _check_types(op)
        model, previous = Bufferizable.of(op), op.previous_op
        decompose: Any = DECOMPOSITIONS.get(type(op)) or (_is_elementwise(op) and as_generic)
        if model is None and not decompose:
            continue
        with before(op):
            values = decompose(op) if model is None else model.decompose()
        if values is not None:
            new = op.previous_op
            while model is not None and new is not None and new is not previous:
                pending += reversed(list(new.walk()))
                new = new.previous_op
            replace(op, values)


def _is_elementwise(op: Operation) -> bool:
    chooses_buffer = isinstance(op, arith.SelectOp) and not is_tensor(op.operands[0].type)
    return is_elementwise_on_tensors(op) and not chooses_buffer and isinstance(op.results[0].type, RankedTensorType)


def _check_types(op: Operation) -> None:
    types: list[Any] = [*op.operand_types, *(value.type for value in _defined_by(op))]
    if (function := FunctionLike.of(op)) is not None:
        types += [*function.argument_types, *function.return_types]
    for type in filter(is_tensor, types):
        if getattr(type, "encoding", None) is not None or not BaseMemRefType.allows_element(type.element_type):
            raise op.error(f"cannot be bufferized, because no memref can hold a {type}")


class _Models:
    """Finds the model for an op."""

    def __init__(
        self, globals: boundaries.Globals, signatures: boundaries.Signatures | None, allow_unknown: bool
    ) -> None:
        self._globals, self._signatures, self._allow_unknown = globals, signatures, allow_unknown

    def of(self, op: Operation, has_tensors: bool) -> Bufferizable | None:
        """`has_tensors` says whether `op` has any that it does not just pass on as control flow."""
        is_function = bool(op.regions) and FunctionLike.of(op) is not None
        if not has_tensors and not (is_function and self._signatures):
            return None
        _check_types(op)
        if (model := Bufferizable.of(op)) is not None:
            return model
        if (bundled := MODELS.get(type(op))) is not None:
            return bundled(op)
        if isinstance(op, arith.ConstantOp):
            return boundaries.Constant(op, self._globals)
        if StructuredLike.of(op) is not None:
            return Structured(op)
        returns = op.has_trait(ReturnLike) and FunctionLike.of(op.parent_op) is not None
        if is_function or returns or CallLike.of(op) is not None:
            kind = boundaries.Function if is_function else boundaries.Return if returns else boundaries.Call
            return kind(op, self._signatures) if self._signatures else boundaries.Unknown(op)
        if self._allow_unknown:
            return boundaries.Unknown(op)
        raise op.error("cannot be bufferized, as it is not 'Bufferizable'; lower it first, or pass 'allow-unknown-ops'")
