"""XLA's own dialect, of which JAX prints only attributes. Whatever has its prefix is kept as written."""

import re

from mlir_builtin import StringAttr, TupleType
from mlir_core import Attribute, CallLike, Dialect, Operation, RegionBranchLike
from mlir_core.support import counted

__all__ = ["mhlo"]


def _count_shardings(text: str) -> int:
    """The entries of a tuple such as `{{replicated}, {manual}}`."""
    depth = count = 0
    for token in re.findall(r'"(?:[^"\\]|\\.)*"?|[{}]', text):
        depth += (token == "{") - (token == "}")
        count += token == "{" and depth == 2
    return count


class _MhloDialect(Dialect):
    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        if name != "mhlo.sharding" or not isinstance(value, StringAttr) or not value.value.startswith("{{"):
            return
        # Passes may drop results of these ops. This keeps them from doing so while the shardings stay.
        may_shrink = RegionBranchLike.of(op) is not None or CallLike.of(op) is not None
        is_packed = any(isinstance(type, TupleType) for type in op.result_types)
        found = _count_shardings(value.value)
        if may_shrink and not is_packed and found != max(len(op.results), 1):
            raise op.error(f"needs {counted(len(op.results), 'sharding')} in '{name}', but has {found}")


mhlo = _MhloDialect("mhlo", allows_unknown_ops=True, allows_unknown_types=True, pure=True)
