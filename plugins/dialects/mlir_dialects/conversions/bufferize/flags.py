"""Conditions under which a buffer is owned: known now, or computed when the program runs."""

from typing import Any, TypeAlias

from mlir_builtin import MemRefType, i1
from mlir_core import Block, Value
from mlir_dialects import arith, memref, scf
from mlir_dialects.building import if_then
from mlir_dialects.conversions.bufferize.buffers import copy_as

Flag: TypeAlias = bool | Value


def placeholder() -> Value:
    """An `i1` that stands in for one that does not exist yet."""
    return Block([i1]).arguments[0]


def flag_value(flag: Flag) -> Value:
    return arith.ConstantOp(flag).result if isinstance(flag, bool) else flag


class Flags:
    """Logic on flags, to be used inside `insert_at`. Unless it `builds`, it only tells which results are known."""

    def __init__(self, builds: bool) -> None:
        self._unknown = None if builds else placeholder()

    def both(self, a: Flag, b: Flag) -> Flag:
        if isinstance(a, bool) or isinstance(b, bool):
            return b if a is True else a if b is True else False
        return self._unknown or arith.AndIOp(a, b).result

    def either(self, a: Flag, b: Flag) -> Flag:
        if isinstance(a, bool) or isinstance(b, bool):
            return b if a is False else a if b is False else True
        return self._unknown or arith.OrIOp(a, b).result

    def negated(self, a: Flag) -> Flag:
        return not a if isinstance(a, bool) else self._unknown or arith.XOrIOp(a, flag_value(True)).result

    def same_buffer(self, a: Value, b: Value) -> Flag:
        return self._unknown or arith.CmpIOp("eq", *map(memref.ExtractAlignedPointerAsIndexOp, (a, b))).result


def free(buffer: Value[Any], flag: Flag) -> None:
    """Free the allocation that `buffer` sees, if `flag` holds."""
    if flag is False:
        return
    type = buffer.type
    if isinstance(type, MemRefType) and type.layout is not None and type.strides_and_offset() is not None:
        buffer = memref.ExtractStridedMetadataOp(buffer).base_buffer
    if flag is True:
        memref.DeallocOp(buffer)
    else:
        with if_then(flag):
            memref.DeallocOp(buffer)


def owned(buffer: Value, flag: Flag) -> Value:
    """`buffer` if `flag` holds, and else a copy."""
    if isinstance(flag, bool):
        return buffer if flag else copy_as(buffer, buffer.type)
    with if_then(flag) as branch:
        scf.YieldOp([buffer])
    with branch.otherwise():
        scf.YieldOp([copy_as(buffer, buffer.type)])
    return branch.results[0]
