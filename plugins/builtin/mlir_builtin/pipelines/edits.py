"""What a pass has edited, so that the rest need not be verified again."""

from __future__ import annotations

from mlir_core import Block, HasSymbolTable, IsolatedFromAbove, Operation, Region
from mlir_core.ir import Journal
from mlir_core.verify import verify


def _is_closed(op: Operation) -> bool:
    """Whether neither a value nor a symbol reference can lead out of `op`, as with a module."""
    return op.has_trait(HasSymbolTable) and op.has_trait(IsolatedFromAbove)


class PassEdits(Journal):
    """The edits made from now on to a valid op. Each counts against all of the nearest closed op around it.

    A closed op stays valid unless an edit counts against it, against an op in it, or against an op around it.
    """

    def __init__(self, root: Operation) -> None:
        super().__init__()
        self._root = root
        self._around_all = {root, *root.ancestors()}
        self._passed: set[Operation] = set()
        """The ops from which an earlier edit has already climbed."""
        self._edited: set[Operation] = set()

    def note(self, item: Operation | Block | Region, is_new: bool) -> None:
        op = self._root if item in self._around_all else item.parent_op
        while op is not None and op not in self._passed:
            self._passed.add(op)
            if op in self._around_all:
                self._edited.add(self._root)
                self.close()  # All must be verified, so later edits need not pay for a call.
                return
            if _is_closed(op):
                self._edited.add(op)
                return
            op = op.parent_op

    def verify(self) -> None:
        """Verify all that the edits may have made invalid. Raises `MLIRError`."""
        self.close()
        edited = {op for op in self._edited if not op.is_erased}
        touched = edited.union(*[op.ancestors() for op in edited])
        if edited:
            verify(self._root, lambda op: op not in touched and _is_closed(op) and edited.isdisjoint(op.ancestors()))
