"""Random programs that move elements about give the same values, by a NumPy model, after they are simplified."""

import random

import numpy as np
import pytest

from mlir_builtin import DenseElementsAttr, IntegerAttr, ModuleOp, VectorType, i1, i32, index
from mlir_core import Context
from mlir_dialects import arith, func, vector
from mlir_dialects.building import define_function
from mlir_dialects.vector.dialect import integers_in


def shape_of(value):
    return value.type.shape if isinstance(value.type, VectorType) else ()


def box(offsets, sizes):
    return tuple(slice(offset, offset + size) for offset, size in zip(offsets, sizes, strict=True))


def evaluate(op, values):
    operands = [values[operand] for operand in op.operands]
    shape = shape_of(op.results[0])
    match op:
        case arith.ConstantOp(IntegerAttr() as number):
            return number.unsigned_value
        case arith.ConstantOp(elements):
            return elements.values()
        case vector.ExtractOp():
            return operands[0][tuple(at if isinstance(at, int) else int(values[at]) for at in op.position)]
        case vector.InsertOp():
            copy = operands[1].copy()
            copy[tuple(at if isinstance(at, int) else int(values[at]) for at in op.position)] = operands[0]
            return copy
        case vector.ExtractStridedSliceOp():
            return operands[0][box(integers_in(op.offsets), integers_in(op.sizes))]
        case vector.InsertStridedSliceOp():
            copy, part = operands[1].copy(), operands[0].shape
            copy[box(integers_in(op.offsets), (1,) * (len(shape) - len(part)) + part)] = operands[0]
            return copy
        case vector.BroadcastOp():
            return np.broadcast_to(operands[0], shape)
        case vector.ShapeCastOp() | vector.FromElementsOp():
            return np.reshape(operands, shape)
        case vector.TransposeOp():
            return operands[0].transpose(op.permutation.elements)
        case vector.ShuffleOp():
            return np.concatenate(operands)[list(op.mask.elements)]
        case vector.ConstantMaskOp() | vector.CreateMaskOp():
            mask = np.zeros(shape, int)
            mask[box([0] * len(shape), operands or op.mask_dim_sizes.elements)] = 1
            return mask
    raise AssertionError(op.name)


def run(function, arguments):
    values = dict(zip(function.body.entry.arguments, arguments, strict=True))
    *ops, end = function.body.entry
    for op in ops:
        values[op.result] = np.asarray(evaluate(op, values), int)
    return [values[value].tolist() for value in end.operands]


def random_op(rng, pool, flag):
    """An op on one of the latest values. `flag` is an index that is 0 or 1."""
    source = rng.choice([value for value in pool if shape_of(value)][-3:])
    shape, element = shape_of(source), source.type.element_type

    def position(rank):
        numbers = [rng.randrange(size) for size in shape[:rank]]
        choices = [[at, at, arith.ConstantOp(at, result=index).result] for at in numbers]
        return [rng.choice(each + [flag] * (size > 1)) for each, size in zip(choices, shape, strict=False)]

    def of_shape(sizes):
        type = VectorType(sizes, element) if sizes else element
        if found := [value for value in pool if value.type is type]:
            return rng.choice(found)
        numbers = [rng.randrange(2 if element is i1 else 99) for _ in range(int(np.prod(sizes)))]
        return arith.ConstantOp(DenseElementsAttr(numbers, type) if sizes else IntegerAttr(numbers[0], type)).result

    rank = rng.randint(1, len(shape))
    sizes = [rng.randint(1, size) for size in shape]
    offsets = [rng.randint(0, whole - size) for whole, size in zip(shape, sizes, strict=True)]
    mixed = rng.sample(range(len(shape)), len(shape))
    stretched = [rng.randint(1, 2)] * (len(shape) < 3) + [2 if size == 1 else size for size in shape]
    regrouped = rng.choice([[shape[dim] for dim in mixed], [source.type.element_count]])
    return rng.choice(
        [
            lambda: vector.ExtractOp(source, position(rank)),
            lambda: vector.ExtractOp(source, position(len(shape))),
            lambda: vector.InsertOp(of_shape(shape[rank:]), source, position(rank)),
            lambda: vector.ExtractStridedSliceOp(source, offsets[:rank], sizes[:rank], [1] * rank),
            lambda: vector.InsertStridedSliceOp(of_shape(sizes[-rank:]), source, offsets, [1] * rank),
            lambda: vector.BroadcastOp(source, result=VectorType(stretched, element)),
            lambda: vector.BroadcastOp(of_shape(()), result=source.type),
            lambda: vector.ShapeCastOp(source, result=VectorType(regrouped, element)),
            lambda: vector.TransposeOp(source, mixed),
            lambda: vector.ShuffleOp(source, of_shape(shape), rng.choices(range(2 * shape[0]), k=sizes[0])),
            lambda: vector.FromElementsOp([of_shape(()) for _ in range(4)], result=VectorType([2, 2], element)),
        ]
    )().result


def random_function(rng, shape):
    with (function := define_function("f", [VectorType(shape, i32), i32, index])) as (data, scalar, flag):
        start = rng.choice(
            [
                lambda: data,
                lambda: arith.ConstantOp(DenseElementsAttr(range(data.type.element_count), data.type)).result,
                lambda: (
                    vector.CreateMaskOp(
                        [rng.choice([flag, *[arith.ConstantOp(rng.randint(0, 4), result=index)] * 4]) for _ in shape],
                        result=VectorType(shape, i1),
                    ).result
                ),
            ]
        )
        pool = [scalar, start()]
        for _ in range(8):
            pool.append(random_op(rng, pool, flag))
        func.ReturnOp(pool[2:])
    return function.op


@pytest.mark.parametrize("pipeline", ["canonicalize", "sccp"])
def test_simplifying_changes_no_value(pipeline):
    context, rng, changed = Context(), random.Random(0), 0
    for _ in range(80):
        shape = [rng.randint(1, 3) for _ in range(rng.randint(1, 3))]
        function = random_function(rng, shape)
        module = ModuleOp([function])
        inputs = [(100 + np.arange(np.prod(shape)).reshape(shape), np.array(-7), flag) for flag in (0, 1)]
        before, expected = str(module), [run(function, each) for each in inputs]
        context.run(pipeline, module)
        assert [run(function, each) for each in inputs] == expected, before
        changed += str(module).count("vector.") < before.count("vector.")
    assert changed > 40
