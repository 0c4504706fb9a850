"""What a pass has edited, so that the rest need not be verified again."""

from __future__ import annotations

from mlir_core import Block, HasSymbolTable, IsolatedFromAbove, Operation, Region
from mlir_core.interfaces import symbol_name_of
from mlir_core.ir import Journal
from mlir_core.verify import verify


def _is_closed(op: Operation) -> bool:
    """Whether `op` has values and symbols of its own, as a module does."""
    return op.has_trait(HasSymbolTable) and op.has_trait(IsolatedFromAbove)


class PassEdits(Journal):
    """The edits made from now on to a valid op. Each counts against all of the nearest closed op around it.

    A closed op stays valid unless an edit counts against it, against an op in it, or against an op around it.
    The symbols of a named one can be referred to from beside it, so an edit to them counts as an edit to that op.
    """

    def __init__(self, root: Operation) -> None:
        self._root = root
        self._around_all = {root, *root.ancestors()}
        self._passed: set[Operation] = set()
        """The ops from which an earlier edit has already climbed."""
        self._edited: set[Operation] = set()
        super().__init__()

    def note(self, item: Operation | Block | Region, is_new: bool) -> None:
        op = self._root if item in self._around_all else item.parent_op
        may_be_symbol = True
        while op is not None and op not in self._passed:
            if op in self._around_all:
                self._edited.add(self._root)
                self.close()  # All must be verified, so later edits need not pay for a call.
                return
            if not _is_closed(op):
                self._passed.add(op)
                may_be_symbol = False
            elif not may_be_symbol or symbol_name_of(op) is None:
                if op not in self._edited and self._root.contains(op):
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
