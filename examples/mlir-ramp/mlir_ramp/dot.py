"""A printer: the data flow as a Graphviz graph."""

from mlir_core import AsmState, BlockArgument, Operation


def print_dot(op: Operation, state: AsmState) -> str:
    """A node for each op, and an edge for each use of a value. A block's arguments come from the op around it."""
    nodes = {nested: f"n{index}" for index, nested in enumerate(op.walk())}
    lines = [f"{node} [label={_quote(nested.name)}]" for nested, node in nodes.items()]
    for user, node in nodes.items():
        for value in user.operands:
            source = value.block.parent_op if isinstance(value, BlockArgument) else value.defining_op
            if source in nodes:
                lines.append(f"{nodes[source]} -> {node} [label={_quote(state.name_of(value))}]")
    return "digraph {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def _quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
