"""Ops that pass on or end the ownership of buffers."""

from collections.abc import Sequence

from mlir_builtin import BaseMemRefOf, i1
from mlir_core import Effects, InlinerInterface, Operand, Operation, Result, Type, VariadicOperand, VariadicResult
from mlir_core.support import counted
from mlir_dialects.bufferization.dialect import bufferization


@bufferization.op("clone")
class CloneOp(Operation, InlinerInterface):
    """A buffer with the elements of `input`, to be freed on its own. Neither may be written to afterwards."""

    input = Operand(BaseMemRefOf())
    output = Result(BaseMemRefOf())
    traits = (Effects(reads=[input], writes=[output], allocates=[output]),)
    syntax = "$input attr-dict `:` type($input) `to` type($output)"
    allocates_on_stack = False


@bufferization.op("dealloc")
class DeallocOp(Operation, InlinerInterface):
    """Free each of `memrefs` whose condition holds, once, unless it is the buffer of a `retained` memref.

    For each of those, a result says whether it would have been freed.
    """

    memrefs = VariadicOperand(BaseMemRefOf())
    conditions = VariadicOperand(i1)
    retained = VariadicOperand(BaseMemRefOf())
    updated_conditions = VariadicResult(i1)
    syntax = """
        (` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?
        (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict
    """
    allocates_on_stack = False

    def infer_result_types(self) -> Sequence[Type]:
        return [i1] * len(self.retained)

    def check(self) -> None:
        if (count := len(self.memrefs)) != len(self.conditions):
            raise self.error(
                f"needs {counted(count, 'condition')}, one for each memref, but has {len(self.conditions)}"
            )
