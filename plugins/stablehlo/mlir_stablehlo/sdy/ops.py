"""The ops that declare meshes, constrain shardings and move data between devices."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import (
    AnyElements,
    I64Attr,
    IntegerEnumAttr,
    RankedTensorOf,
    RankedTensorType,
    StrAttr,
    SymbolName,
    SymbolRefAttr,
    i32,
)
from mlir_core import (
    Body,
    HasParent,
    IsolatedFromAbove,
    KeywordEnum,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    RecursiveEffects,
    Region,
    Result,
    Symbol,
    SymbolTables,
    Terminator,
    Type,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_stablehlo.sdy.attributes import (
    AxesAttr,
    AxesPerDimensionAttr,
    AxisMovesAttr,
    ManualAxesAttr,
    MeshAttr,
    ShardingAttr,
    ShardingPerValueAttr,
    parse_shardings,
    print_shardings,
    sdy,
)
from mlir_stablehlo.stablehlo.dialect import list_booleans, parse_elements, print_elements


def _parse_body(parser: Parser) -> Region:
    return parser.parse_region(parser.parse_list(lambda: parser.parse_argument(typed=True), "("), shadow=True)


def _print_body(printer: Printer, body: Region) -> None:
    printer.write("(")
    printer.print_list(body.arguments, printer.print_argument)
    printer.write(") ")
    printer.print_region(body, entry_arguments=False)


sdy.respell = list_booleans
sdy.directive("Elements", parse_elements, print_elements)
sdy.directive("Body", _parse_body, _print_body)
sdy.directive(
    "PerValue",
    parse=lambda parser: ShardingPerValueAttr(parse_shardings(parser)),
    print=lambda printer, attribute: print_shardings(printer, attribute.shardings),
)


def _check_sharding(op: Operation, sharding: ShardingAttr, type: Type, tables: SymbolTables) -> None:
    mesh = sharding.mesh
    if isinstance(mesh, SymbolRefAttr):
        if not isinstance(declaration := tables.lookup(op, mesh), MeshOp):
            raise op.error(f"refers to {mesh}, which is not a mesh")
        mesh = declaration.mesh
    assert isinstance(mesh, MeshAttr)
    names = {axis.name for axis in mesh.axes}
    for axis in sharding.axes:
        if axis.name not in names:
            raise op.error(f'refers to the axis "{axis.name}", which {sharding.mesh} does not have')
    # A mesh of one chosen device holds any tensor whole, and its shardings list no dimensions.
    is_one_device = not mesh.axes and mesh.device_ids
    if isinstance(type, RankedTensorType) and not is_one_device and len(sharding.dimensions) != type.rank:
        raise op.error(f"has a sharding of {counted(len(sharding.dimensions), 'dimension')} for {type}")


@sdy.op("mesh")
class MeshOp(Operation, Symbol):
    """Give a mesh a name."""

    sym_name = Property(SymbolName)
    mesh = Property(MeshAttr)
    traits = (HasParent("builtin.module"),)
    syntax = "$sym_name `=` $mesh attr-dict"


class _ShardsItsInput(Operation):
    input = Operand()
    sharding = Property(ShardingAttr)
    result = Result(same_as=input)
    syntax = "$input $sharding attr-dict `:` type($result)"

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        _check_sharding(self, self.sharding, self.result.type, tables)


@sdy.op("sharding_constraint")
class ShardingConstraintOp(_ShardsItsInput):
    """Demand a sharding of a tensor. It is not pure: without users, it still constrains its input."""


@sdy.op("reshard")
class ReshardOp(_ShardsItsInput):
    """Give a tensor another sharding."""

    traits = (Pure,)


@sdy.op("sharding_group")
class ShardingGroupOp(Operation):
    """Have a tensor sharded like the others of its group."""

    input = Operand(RankedTensorOf())
    group_id = Property(I64Attr)
    syntax = "$input `group_id` `` `=` `` $group_id attr-dict `:` type($input)"


class PropagationDirection(KeywordEnum):
    """Which way shardings may spread."""

    NONE = 0
    FORWARD = 1
    BACKWARD = 2
    BOTH = 3


@sdy.op("propagation_barrier")
class PropagationBarrierOp(Operation):
    """Let shardings spread through a tensor in one direction at most."""

    input = Operand(RankedTensorOf())
    allowed_direction = Property(IntegerEnumAttr(PropagationDirection, i32))
    result = Result(same_as=input)
    traits = (Pure,)
    syntax = "$input `allowed_direction` `` `=` `` $allowed_direction attr-dict `:` type($input)"

    def check(self) -> None:
        if self.allowed_direction.value == PropagationDirection.BOTH:
            raise self.error("must block at least one direction")


@sdy.op("constant")
class ConstantOp(Operation):
    """A constant that is never folded, so that each copy can have its own sharding."""

    value = Property(AnyElements)
    output = Result(RankedTensorOf(), derived=(value, lambda value: value.type))
    traits = (Pure,)
    syntax = "attr-dict custom<Elements>($value)"


@sdy.op("data_flow_edge")
class DataFlowEdgeOp(Operation):
    """Hold the sharding of a value that flows into or out of a region."""

    input = Operand()
    sharding = OptionalProperty(ShardingAttr)
    result = Result(same_as=input)
    syntax = "$input (`sharding` `` `=` `` $sharding^)? attr-dict `:` type($result)"

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        if self.sharding is not None:
            _check_sharding(self, self.sharding, self.result.type, tables)


@sdy.op("func_data_flow_edge")
class FuncDataFlowEdgeOp(Operation):
    """Mark a value that flows into or out of a function."""

    input = Operand()
    result = Result(same_as=input)
    syntax = "$input attr-dict `:` type($result)"


@sdy.op("return")
class ReturnOp(Operation):
    """End a computation's body."""

    values = VariadicOperand()
    traits = (Pure, Terminator)
    syntax = "attr-dict ($values^ `:` type($values))?"


class _Computation(Operation):
    inputs = VariadicOperand()
    outputs = VariadicResult()
    body = Body(blocks=1)
    traits = (IsolatedFromAbove, RecursiveEffects)

    def check_regions(self) -> None:
        if len(self.body.arguments) != len(self.inputs):
            raise self.error(f"needs a body with {counted(len(self.inputs), 'argument')}, one for each operand")
        last = self.body.entry.last_op
        if last is None or len(last.operands) != len(self.outputs):
            raise self.error(f"needs a body that returns {counted(len(self.outputs), 'value')}, one for each result")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        self._check_shardings("in_shardings", self.operand_types, tables)
        self._check_shardings("out_shardings", self.result_types, tables)

    def _check_shardings(self, name: str, types: Sequence[Type], tables: SymbolTables) -> None:
        if isinstance(given := self.find_attribute(name), ShardingPerValueAttr):
            if len(given.shardings) != len(types):
                raise self.error(f"needs {counted(len(types), 'sharding')} in '{name}', but has {len(given.shardings)}")
            for sharding, type in zip(given.shardings, types, strict=True):
                _check_sharding(self, sharding, type, tables)


@sdy.op("manual_computation")
class ManualComputationOp(_Computation):
    """Run a body on each device's own part of the operands, as `jax.shard_map` does."""

    in_shardings = Property(ShardingPerValueAttr)
    out_shardings = Property(ShardingPerValueAttr)
    manual_axes = Property(ManualAxesAttr)
    syntax = """
        `(` $inputs `)` `in_shardings` `` `=` `` custom<PerValue>($in_shardings)
        `out_shardings` `` `=` `` custom<PerValue>($out_shardings) `manual_axes` `` `=` `` $manual_axes
        custom<Body>($body) attr-dict `:` functional-type($inputs, $outputs)
    """


@sdy.op("named_computation")
class NamedComputationOp(_Computation):
    """Group ops under a name."""

    label = Property(StrAttr, name="name")
    in_shardings = OptionalProperty(ShardingPerValueAttr)
    out_shardings = OptionalProperty(ShardingPerValueAttr)
    syntax = """
        `<` $label `>` `` `(` $inputs `)` (`in_shardings` `` `=` `` custom<PerValue>($in_shardings)^)?
        (`out_shardings` `` `=` `` custom<PerValue>($out_shardings)^)?
        custom<Body>($body) attr-dict `:` functional-type($inputs, $outputs)
    """


_COLLECTIVE = "$tensor `out_sharding` `` `=` `` $out_sharding attr-dict `:` type($result)"


class _Collective(Operation):
    tensor = Operand(RankedTensorOf())
    out_sharding = Property(ShardingAttr)
    result = Result(same_as=tensor)

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        _check_sharding(self, self.out_sharding, self.result.type, tables)


@sdy.op("all_gather")
class AllGatherOp(_Collective):
    """Stop splitting a tensor along some axes."""

    gathering_axes = Property(AxesPerDimensionAttr)
    syntax = f"$gathering_axes {_COLLECTIVE}"


@sdy.op("all_slice")
class AllSliceOp(_Collective):
    """Split a tensor along more axes."""

    slicing_axes = Property(AxesPerDimensionAttr)
    syntax = f"$slicing_axes {_COLLECTIVE}"


@sdy.op("all_reduce")
class AllReduceOp(_Collective):
    """Combine the partial values that the devices along some axes hold."""

    reduction_axes = Property(AxesAttr)
    syntax = f"$reduction_axes {_COLLECTIVE}"


@sdy.op("all_to_all")
class AllToAllOp(_Collective):
    """Have some axes split other dimensions."""

    moves = Property(AxisMovesAttr, name="params")
    syntax = f"$moves {_COLLECTIVE}"


@sdy.op("collective_permute")
class CollectivePermuteOp(_Collective):
    """Exchange parts of equal size between devices."""

    syntax = _COLLECTIVE


@sdy.op("reduce_scatter")
class ReduceScatterOp(_Collective):
    """Combine partial values along some axes, and split the result along them."""

    reduce_scatter_axes = Property(AxesPerDimensionAttr)
    syntax = f"$reduce_scatter_axes {_COLLECTIVE}"


@sdy.op("sharded_to_unreduced")
class ShardedToUnreducedOp(_Collective):
    """Turn the parts along some axes into partial values of the whole."""

    axes = Property(AxesPerDimensionAttr)
    syntax = f"$axes {_COLLECTIVE}"


@sdy.op("replicated_to_unreduced")
class ReplicatedToUnreducedOp(_Collective):
    """Turn the copies along some axes into partial values."""

    axes = Property(AxesAttr)
    syntax = f"$axes {_COLLECTIVE}"
