"""Ops that a group of processes runs together, and the ops that start one and wait for it."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from mlir_builtin import DYNAMIC, DenseElementsAttr, Flag, RankedTensorType, SymbolRefAttr, element_type_of, i32
from mlir_builtin.shapes import with_element_type
from mlir_core import (
    Body,
    IsolatedFromAbove,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Result,
    SymbolTables,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_stablehlo.stablehlo.attributes import ChannelHandleAttr, ReplicaGroupMeshAxesAttr
from mlir_stablehlo.stablehlo.communication import CommunicatingOp
from mlir_stablehlo.stablehlo.constraints import Count, Dimension, I64Elements, ReplicaGroups, Tensor
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.regions import accumulator_types, check_reducer, returned_types
from mlir_stablehlo.stablehlo.shapes import (
    check_dimensions,
    check_divisible,
    check_shape,
    check_types,
    computed_size,
    listed,
    scalar_like,
    shape_of,
)
from mlir_stablehlo.stablehlo.slicing import DynamicSliceOp, DynamicUpdateSliceOp, SliceOp
from mlir_stablehlo.stablehlo.traits import InfersResultType
from mlir_stablehlo.stablehlo.types import FutureType


def _ids_in(table: DenseElementsAttr) -> Sequence[int]:
    """The process ids in a table. Of a splat, which may be huge, just enough to show that its id repeats."""
    return [table.splat_value] * min(prod(table.type.shape), 4) if table.is_splat else table.elements


def _check_source_target_pairs(op: Operation, pairs: DenseElementsAttr) -> None:
    if pairs.type.shape[1:] != (2,):
        raise op.error(f"needs the shape [?, 2] for 'source_target_pairs', but has {pairs.type}")
    ids = _ids_in(pairs)
    if min(ids, default=0) < 0:
        raise op.error("cannot have negative ids in 'source_target_pairs'")
    for role, column in ("source", ids[::2]), ("target", ids[1::2]):
        if len(set(column)) != len(column):
            raise op.error(f"names a {role} twice in 'source_target_pairs'")


class _CollectiveOp(CommunicatingOp):
    """An op that all processes in each of its `replica_groups` run together."""

    def _check_groups(self, *, may_differ: bool = False, may_skip: bool = False) -> None:
        """If groups `may_differ` in size, -1 pads the short ones. Unless they `may_skip` some, ids count from 0."""
        groups = self.properties["replica_groups"]
        if not isinstance(groups, DenseElementsAttr):
            return
        if len(groups.type.shape) != 2:
            raise self.error(f"needs 'replica_groups' of rank 2, but has {groups.type}")
        ids = sorted(id for id in _ids_in(groups) if not (may_differ and id == -1))
        if not ids and "use_global_device_ids" in self.properties:
            raise self.error("uses global device ids, so 'replica_groups' cannot be empty")
        if ids and ids[0] < 0:
            raise self.error(f"cannot have the id {ids[0]} in 'replica_groups'")
        for position, id in enumerate(ids):
            if position and id == ids[position - 1]:
                raise self.error(f"has the id {id} twice in 'replica_groups'")
            if id != position and not may_skip:
                raise self.error(f"lacks the id {position} in 'replica_groups'")

    def _check_channel(self, least: int = 1) -> None:
        channel = self.find_attribute("channel_handle")
        handle = channel.handle if isinstance(channel, ChannelHandleAttr) else 0
        if "use_global_device_ids" in self.properties and handle < least:
            raise self.error(f"uses global device ids, so it needs a channel handle of at least {least}")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        groups = self.properties["replica_groups"]
        mesh = groups.mesh if isinstance(groups, ReplicaGroupMeshAxesAttr) else None
        if isinstance(mesh, SymbolRefAttr) and tables.lookup(self, mesh) is None:
            raise self.error(f"refers to the mesh {mesh}, which is not defined")


class _VariadicCollectiveOp(_CollectiveOp):
    inputs = VariadicOperand(Tensor)
    outputs = VariadicResult(Tensor)

    def _data(self) -> Sequence[Value]:
        """The inputs, without a last one that holds a root process for each of the others."""
        data = self.inputs[:-1] if "has_dynamic_root" in self.properties else self.inputs
        if not data:
            raise self.error("needs at least one input with data")
        if len(data) < len(self.inputs):
            check_types(self, "its roots", [self.inputs[-1].type], [RankedTensorType([len(data)], i32)])
        return data


class _GroupedOp(_VariadicCollectiveOp, InfersResultType):
    """A collective that keeps the shapes of its inputs."""

    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)


class _ReducingOp(_GroupedOp):
    use_global_device_ids = OptionalProperty(Flag)

    def check_signature(self) -> None:
        self._check_groups(may_differ=True)
        self._check_channel()

    def check_regions(self) -> None:
        for value in self._data():
            _check_computation(self, value)

    def infer_result_types(self) -> Sequence[Type]:
        return [self._tensor(shape_of(value), *accumulator_types(self.regions[0], [value])) for value in self._data()]


def _check_computation(op: Operation, input: Value) -> None:
    check_reducer(op, op.regions[0], [input.type], [scalar_like(input.type)])


def _check_multiple(op: Operation, whole: Value, part: Value, name: str, dimension: int) -> None:
    """Require `whole` to have the shape of some of `part`, joined along a dimension."""
    shape = list(shape_of(part))
    check_dimensions(op, f"'{name}'", [dimension], len(shape))
    size, shape[dimension] = shape[dimension], DYNAMIC
    check_shape(op, "its operand" if whole in op.operands else "its result", whole, shape)
    if 0 in (size, shape_of(whole)[dimension]):
        raise op.error(f"cannot have a size of 0 in '{name}'")
    check_divisible(op, f"the whole size in '{name}'", shape_of(whole)[dimension], "that of a part", size)


@stablehlo.op("all_gather")
class AllGatherOp(_VariadicCollectiveOp):
    """Give each process the concatenation of everyone's inputs."""

    all_gather_dim = Property(Dimension)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)

    def check_signature(self) -> None:
        self._check_groups()
        self._check_channel(least=0)
        if len(self._data()) != len(self.outputs):
            raise self.error("needs one result for each input")
        for input, output in zip(self.inputs, self.outputs, strict=True):
            _check_multiple(self, output, input, "all_gather_dim", self.all_gather_dim.value)
            check_types(self, "its result", [output.type], [with_element_type(output.type, input.type.element_type)])


@stablehlo.op("all_reduce")
class AllReduceOp(_ReducingOp):
    """Give each process the reduction of everyone's inputs."""

    computation = Body(blocks=1)


@stablehlo.op("reduce_scatter")
class ReduceScatterOp(_CollectiveOp):
    """Reduce everyone's operands, and give each process one slice of that."""

    operand = Operand(Tensor)
    scatter_dimension = Property(Dimension)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    use_global_device_ids = OptionalProperty(Flag)
    result = Result(Tensor)
    computation = Body(blocks=1)

    def check_signature(self) -> None:
        self._check_groups()
        self._check_channel()
        _check_multiple(self, self.operand, self.result, "scatter_dimension", self.scatter_dimension.value)

    def check_regions(self) -> None:
        _check_computation(self, self.operand)
        (total,) = returned_types(self, self.computation)
        check_types(
            self, "its result", self.result_types, [with_element_type(self.result.type, element_type_of(total))]
        )


@stablehlo.op("all_to_all")
class AllToAllOp(_VariadicCollectiveOp, InfersResultType):
    """Split the inputs among the processes, each of which concatenates what it gets."""

    split_dimension = Property(Dimension)
    concat_dimension = Property(Dimension)
    split_count = Property(Count)
    replica_groups = Property(ReplicaGroups)
    channel_handle = OptionalProperty(ChannelHandleAttr)

    def check_signature(self) -> None:
        self._check_groups()
        groups, count = self.replica_groups, self.split_count.value
        if isinstance(groups, DenseElementsAttr) and groups.type.shape[1] != count:
            raise self.error(f"needs groups of {count} ids, one for each part that it splits into")

    def infer_result_types(self) -> Sequence[Type]:
        return list(map(self._exchanged, self._data()))

    def _exchanged(self, input: Value) -> Type:
        shape, count = list(shape_of(input)), self.split_count.value
        split, concat = self.split_dimension.value, self.concat_dimension.value
        check_dimensions(self, "'split_dimension'", [split], len(shape))
        check_dimensions(self, "'concat_dimension'", [concat], len(shape))
        check_divisible(self, "the size that it splits", shape[split], "'split_count'", count)
        if split != concat:
            shape[split] = computed_size(lambda size: size // count, shape[split])
            shape[concat] = computed_size(lambda size: size * count, shape[concat])
        return self._tensor(shape, input.type)


@stablehlo.op("collective_broadcast")
class CollectiveBroadcastOp(_GroupedOp):
    """Give each process the inputs of one."""

    has_dynamic_root = OptionalProperty(Flag)

    def check_signature(self) -> None:
        self._check_groups(may_skip=True)

    def infer_result_types(self) -> Sequence[Type]:
        return [value.type for value in self._data()]


@stablehlo.op("collective_reduce")
class CollectiveReduceOp(_ReducingOp):
    """Give one process the reduction of everyone's inputs."""

    has_dynamic_root = OptionalProperty(Flag)
    computation = Body(blocks=1)


@stablehlo.op("collective_permute")
class CollectivePermuteOp(CommunicatingOp, InfersResultType):
    """Send the operand from each source to its target."""

    operand = Operand(Tensor)
    source_target_pairs = Property(I64Elements)
    channel_handle = OptionalProperty(ChannelHandleAttr)
    result = Result(Tensor)

    def check_signature(self) -> None:
        _check_source_target_pairs(self, self.source_target_pairs)


@stablehlo.op("cross-replica-sum")
class CrossReplicaSumOp(CommunicatingOp, InfersResultType):
    """Add up the operands of all replicas in a group."""

    operand = Operand(Tensor)
    replica_groups = Property(I64Elements)
    result = Result(Tensor)


_ASYNC_OPS = (_CollectiveOp, CollectivePermuteOp, SliceOp, DynamicSliceOp, DynamicUpdateSliceOp)


@stablehlo.op("async_start")
class AsyncStartOp(CommunicatingOp):
    """Start the op in `body`, without waiting for it."""

    inputs = VariadicOperand(Tensor)
    result = Result(FutureType)
    body = Body(blocks=1)
    traits = (IsolatedFromAbove,)

    def check_regions(self) -> None:
        block = self.body.entry
        if block.argument_types != self.operand_types:
            raise self.error(f"needs a body that takes the types of its operands, ({listed(self.operand_types)})")
        if len(block) != 2:
            raise self.error("needs a body of just one op and a return")
        if not isinstance(block.first_op, _ASYNC_OPS):
            raise self.error(f"can start a collective or a slice, but not '{block[0].name}'")

    def infer_result_types(self) -> Sequence[Type]:
        types = returned_types(self, self.body)
        if not all(map(Tensor.matches, types)):
            raise self.error(f"needs its body to return tensors, not ({listed(types)})")
        return [FutureType(types)]


@stablehlo.op("async_done")
class AsyncDoneOp(CommunicatingOp, InfersResultType):
    """Wait for what `async_start` began."""

    operand = Operand(FutureType)
    result = Result(Tensor)

    def infer_result_types(self) -> Sequence[Type]:
        if not isinstance(self.operand.type, FutureType):
            raise self.error(f"needs a future, but has {self.operand.type}")
        return self.operand.type.types
