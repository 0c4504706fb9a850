"""How an op tells the inliner what may be inlined, and where."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_core.ir.interface import Interface

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import Value


class InlinerInterface(Interface):
    """Lets an op forbid inlining. The inliner asks the call, the callee, the ops in it and the op around the call."""

    __slots__ = ()

    def is_legal_to_inline(self, call: Operation) -> bool:
        """Hook: whether `call` may be inlined, where this op is that call, its callee or an op in the callee."""
        return True

    def is_legal_to_inline_into(self, region: Region, body: Region) -> bool:
        """Hook: whether a callee's `body` may take the place of a call directly in this op's `region`."""
        return True

    @property
    def allocates_on_stack(self) -> bool | None:
        """Hook: whether this op allocates memory that a return frees. With `None`, the inliner assumes that it may."""
        return None

    def build_allocation_scope(self, body: Block, results: list[Value]) -> Operation | None:
        """Hook: a new op that runs `body`, frees what ops like this one allocated in it, and gives `results`.

        It takes over `body`, which has no terminator yet and no op with regions. With `None`, the call stays.
        """
        return None


class BuildsJumps(Interface):
    """A callable that knows how to branch between its blocks, so that a body of several can be inlined."""

    __slots__ = ()

    def build_jump(self, target: Block, values: Sequence[Value]) -> Operation:
        """Hook: a new terminator that goes on in `target`, and passes it `values`."""
        raise NotImplementedError
