"""The dialect object, and what its ops share."""

from collections.abc import Iterable, Sequence

from mlir_core import (
    Block,
    Dialect,
    GraphRegions,
    HasParent,
    ImplicitTerminator,
    Operation,
    Pure,
    Region,
    ReturnLike,
    SingleBlock,
    Terminator,
    Type,
    Value,
    VariadicOperand,
)

scf = Dialect("scf", pure=True)

EndsInYield = ImplicitTerminator("scf.yield")


@scf.op("yield")
class YieldOp(Operation):
    """End a region, and pass values to wherever the parent goes next."""

    values = VariadicOperand()
    traits = (
        Pure,
        ReturnLike,
        Terminator,
        HasParent("scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"),
    )
    syntax = "attr-dict ($values^ `:` type($values))?"


def yielding_block(yielded: Sequence[object], argument_types: Iterable[Type] = ()) -> Block:
    """A new block, which already ends in `scf.yield` if nothing is to be `yielded`."""
    block = Block(argument_types)
    if not yielded:
        block.append(YieldOp())
    return block


def may_add_blocks(block: Block) -> bool:
    """Whether the region of `block` may hold others besides."""
    if (parent := block.parent_op) is None:
        return block.region is not None
    if parent.has_trait(SingleBlock) or parent.has_trait(GraphRegions):
        return False
    layout = parent.definition.regions
    return not any(
        f.max_blocks == 1 and block.region in parent.regions[layout.span(parent, f.name)] for f in layout.fields
    )


def add_results(block: Block, op: Operation) -> Sequence[Value]:
    """Give `block` an argument for each result of `op`."""
    arguments = block.add_arguments(op.result_types)
    for argument in arguments:
        argument.location = op.location
    return arguments


def types_of(values: Iterable[Value]) -> list[Type]:
    return [value.type for value in values]


def check_arguments(op: Operation, region: Region, types: Sequence[Type]) -> None:
    """Raise an error at `op` unless `region` takes arguments of exactly these types."""
    if (found := region.entry.argument_types) != tuple(types):
        wanted, got = (", ".join(map(str, listed)) for listed in (types, found))
        raise op.error(f"needs the arguments ({wanted}) in region #{op.regions.index(region)}, but has ({got})")


def check_terminator(op: Operation, region: Region, terminator: type[Operation]) -> None:
    """Raise an error at `op` unless `region` ends in a `terminator`."""
    if not isinstance(region.entry.last_op, terminator):
        raise op.error(f"must end region #{op.regions.index(region)} with '{terminator.name}'")
