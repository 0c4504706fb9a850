"""`linalg-fuse-elementwise-ops`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeAlias

from mlir_builtin import AffineDimExpr, AffineMap, BaseMemRefType, ComplexType, DenseElementsAttr, TensorType
from mlir_core import Block, InsertionPoint, Operation, OpResult, Region, Value, constant_of
from mlir_dialects import arith, tensor
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.common.structured import StructuredLike
from mlir_dialects.linalg.generic import GenericOp
from mlir_dialects.linalg.structured import YieldOp
from mlir_dialects.linalg.transforms.emitter import Emitter, is_pure, own_index_ops, structure_of, structured_ops
from mlir_transforms import is_trivially_dead

_Read: TypeAlias = tuple[Value, AffineMap]
"""An operand, and the map from the consumer's loops to its elements."""
_MOST_INPUTS = 32
"""A loop over more tensors at once gains nothing, and this keeps the work for each producer bounded."""


def fuse_elementwise_ops(op: Operation) -> None:
    """Compute elementwise producers inside their consumers, so that the tensors between them are never stored."""
    ops = [each for each in structured_ops(op) if _is_on_values(each)]
    for each in ops:
        _detach_shapes(each)
    for consumer in reversed(ops):
        if not consumer.is_erased and (isinstance(consumer, GenericOp) or _is_elementwise(consumer)):
            _Fusion(consumer).run()


def _is_on_values(op: Operation) -> bool:
    return not any(isinstance(type, BaseMemRefType) for type in op.operand_types) and is_pure(op)


def _is_elementwise(op: Operation) -> bool:
    """Whether each iteration gives one element of each result, and each element has one."""
    structure = StructuredLike.of(op)
    if structure is None or IteratorType.reduction in structure.iterators:
        return False
    return all(map.is_permutation for map in structure.maps[len(structure.ins) :])


def _detach_shapes(op: Operation) -> None:
    """Where only the shape of another op's result is needed, take it from that op's destination."""
    structure, emit = structure_of(op), Emitter(op)
    for at, out in enumerate(structure.outs, len(structure.ins)):
        if _is_elementwise(op) and not _reads(structure, at) and (origin := _first_destination(out)) is not out:
            sizes = [emit.size(origin, axis) for axis in range(out.type.rank)]
            op.set_operand(at, emit.value(tensor.EmptyOp(sizes, out.type.element_type, out.type.encoding)))
    for result, out in zip(op.results, structure.outs, strict=True):
        result.replace_uses(out, lambda use: isinstance(use.op, tensor.DimOp))


def _first_destination(value: Value) -> Value:
    while isinstance(value, OpResult) and (structure := StructuredLike.of(value.defining_op)) is not None:
        value = structure.destinations[value.index]
    return value


def _reads(structure: StructuredLike, at: int) -> bool:
    return at < len(arguments := structure.payload.arguments) and arguments[at].is_used


def _splat(value: Value[Any]) -> Any:
    known = constant_of(value)
    if isinstance(known, DenseElementsAttr) and known.is_splat and known.type is value.type:
        element = known.type.element_type
        if not isinstance(element, ComplexType) and getattr(element, "is_signless", True):
            return known.splat_attribute
    return None


class _Fusion:
    """Collects the producers that one consumer takes in, and then builds one op for all: linear in a chain's length."""

    def __init__(self, consumer: Operation) -> None:
        self.consumer, self.structure = consumer, structure_of(consumer)
        count, maps = len(self.structure.ins), self.structure.maps
        self.outs = list(zip(self.structure.outs, maps[count:], strict=True))
        self.identity = AffineMap.identity(len(self.structure.iterators))
        self.inputs: dict[_Read, None] = dict.fromkeys(zip(self.structure.ins, maps, strict=False))
        self.uses = Counter(self.structure.ins)
        """How many uses of each value are inputs of the ops that will be erased."""
        self.producers: dict[_Read, AffineMap] = {}
        """For each read that is computed in place, the map from the consumer's loops to its producer's."""
        self.splats: list[_Read] = []

    def run(self) -> None:
        while sum(self._absorb(read) for read in list(self.inputs)):
            pass
        if self.producers or self.splats:
            self._build()

    def _replace_input(self, read: _Read, new: Sequence[_Read]) -> bool:
        """Unless a loop would lose its range, or there would be too many inputs."""
        inputs = [each for each in (*self.inputs, *new) if each != read and each not in self.producers]
        indices = {expr for _, map in (*inputs, *self.outs) for expr in map.results if isinstance(expr, AffineDimExpr)}
        if len(indices) < self.identity.dim_count or len(inputs) > max(_MOST_INPUTS, len(self.inputs)):
            return False
        self.inputs = dict.fromkeys(inputs)
        return True

    def _absorb(self, read: _Read) -> bool:
        value, map = read
        if _splat(value) is not None and self._replace_input(read, []):
            self.splats.append(read)
            return True
        producer = value.defining_op
        if producer is None or not _is_elementwise(producer) or not _is_on_values(producer):
            return False
        structure = structure_of(producer)
        only_moves = structure.payload.first_op is structure.payload.last_op
        is_only_reader = self._is_only_reader(producer, read)
        if not (only_moves or (is_only_reader and map.is_permutation and producer.block is self.consumer.block)):
            return False
        inverse = structure.maps[len(structure.ins) + value.index].inverse_permutation()
        assert inverse is not None
        loops = inverse.compose(map)
        if not self._replace_input(read, [each for _, each in _reads_of(producer, loops)]):
            return False
        self.producers[read] = loops
        if is_only_reader:
            self.uses.update(structure.ins)
        return True

    def _is_only_reader(self, producer: Operation, read: _Read) -> bool:
        """Whether nothing needs the producer once `read` is computed in place."""
        value = read[0]
        if any(result.is_used for result in producer.results if result is not value):
            return False
        return len(value.uses) == self.uses[value] and all(each == read for each in self.inputs if each[0] is value)

    def _build(self) -> None:
        reads, emit = [*self.inputs, *self.outs], Emitter(self.consumer)
        types = [_element_type(value) for value, _ in reads]
        block = Block(types, [self.consumer.location] * len(types))
        elements: dict[_Read, Value] = dict(zip(self.inputs, block.arguments, strict=False))
        count = len(self.inputs)
        with emit.at(InsertionPoint.at_end(block), self.consumer.location):
            for read in self.splats:
                elements[read] = emit.value(arith.ConstantOp(_splat(read[0])))
            for read in self._producers_in_order():
                producer, loops = _producer(read), self.producers[read]
                arguments = {argument: elements[each] for argument, each in _reads_of(producer, loops)}
                elements[read] = _copy_payload(emit, producer, arguments, loops)[read[0].index]
            own = [*(elements[read] for read in zip(self.structure.ins, self.structure.maps, strict=False))]
            arguments = dict(zip(self.structure.payload.arguments, [*own, *block.arguments[count:]], strict=False))
            emit.insert(YieldOp(_copy_payload(emit, self.consumer, arguments, self.identity)))
        values, maps = [value for value, _ in reads], [map for _, map in reads]
        fused = emit.insert(
            GenericOp(values[:count], values[count:], maps, self.structure.iterators, body=Region([block]))
        )
        if isinstance(self.consumer, GenericOp):
            fused.attributes.update(self.consumer.attributes)
        operands = list(self.consumer.operands)
        emit.replace(self.consumer, fused)
        _erase_unused(operands)

    def _producers_in_order(self) -> list[_Read]:
        """Each after those that it reads."""
        ordered: dict[_Read, None] = {}
        pending = list(self.producers)
        while pending:
            read = pending[-1]
            needed = [each for _, each in _reads_of(_producer(read), self.producers[read])]
            if missing := [each for each in needed if each in self.producers and each not in ordered]:
                pending += missing
            else:
                ordered[pending.pop()] = None
        return list(ordered)


def _producer(read: _Read) -> Operation:
    op = read[0].defining_op
    assert op is not None
    return op


def _element_type(value: Value[Any]) -> Any:
    return value.type.element_type if isinstance(value.type, TensorType) else value.type


def _reads_of(op: Operation, loops: AffineMap) -> list[tuple[Value, _Read]]:
    """The arguments that the payload uses, and what they read when `loops` gives the op's counters."""
    structure = structure_of(op)
    triples = zip(structure.payload.arguments, op.operands, structure.maps, strict=False)
    return [(argument, (operand, map.compose(loops))) for argument, operand, map in triples if argument.is_used]


def _copy_payload(emit: Emitter, op: Operation, values: dict[Any, Any], loops: AffineMap) -> list[Value]:
    *steps, terminator = structure_of(op).payload
    for step in steps:
        emit.insert(step.clone(values))
    for counter in own_index_ops(op):
        loop: Any = loops.results[counter.dim.value]
        values[counter.result].defining_op.dim = loop.position
    return [values.get(value, value) for value in terminator.operands]


def _erase_unused(values: list[Value]) -> None:
    while values:
        if not (value := values.pop()).is_erased and (op := value.defining_op) is not None and is_trivially_dead(op):
            values += op.operands
            op.erase()
