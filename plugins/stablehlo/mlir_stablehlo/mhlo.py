"""XLA's own dialect, of which JAX prints only attributes. Whatever has its prefix is kept as written."""

import re

from mlir_builtin import StringAttr
from mlir_core import Attribute, Dialect, Operation, RegionBranchLike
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
        # This keeps passes from dropping a result of a loop or a branch while its sharding stays.
        if name == "mhlo.sharding" and isinstance(value, StringAttr) and RegionBranchLike.of(op) is not None:
            found = _count_shardings(value.value)
            if value.value.startswith("{{") and found != max(len(op.results), 1):
                raise op.error(f"needs {counted(len(op.results), 'sharding')} in '{name}', but has {found}")


mhlo = _MhloDialect("mhlo", allows_unknown_ops=True, allows_unknown_types=True, pure=True)
