"""Ops that touch a memref at a position that a map gives."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import (
    AffineMap,
    AffineMapAttr,
    AllElementTypesMatch,
    BoolAttr,
    I32Attr,
    IntegerAttr,
    MemRefType,
    VectorOf,
    element_type_of,
    false,
    index,
    true,
)
from mlir_core import Effects, Folded, Operand, Operation, Parser, Printer, Property, Result, Value, VariadicOperand
from mlir_dialects.affine.dialect import AppliedMap, affine, as_map_attribute, check_input_count, with_constants_inlined
from mlir_dialects.affine.syntax import shows_all_inputs
from mlir_dialects.affine.validity import check_dimensions, check_inputs
from mlir_dialects.common.accesses import check_indices
from mlir_dialects.common.interfaces import ConstantBufferLike, HasAffineOperands
from mlir_dialects.common.shaped_rewrites import element_at, producer

_ELEMENT = "$memref `` custom<Subscripts>($indices, $map)"


class MemoryAccess(Operation, HasAffineOperands):
    """An op on `memref` at `map(indices)`. A constructor's map is the identity by default."""

    memref: Operand[MemRefType]
    indices: VariadicOperand
    map = Property(AffineMapAttr)

    def fits_custom_form(self) -> bool:
        return shows_all_inputs(self.map.value)

    def __init__(
        self, memref: Value, indices: Sequence[Value] = (), map: AffineMap | AffineMapAttr | None = None, **fields: Any
    ) -> None:
        stored = as_map_attribute(AffineMap.identity(len(indices)) if map is None else map)
        super().__init__(memref=memref, indices=indices, map=stored, **fields)

    def check(self) -> None:
        map = self.map.value
        check_indices(self, self.memref.type, map.results)
        check_inputs(self, map, self.indices)


class _Store(MemoryAccess):
    def __init__(
        self,
        value: Value,
        memref: Value,
        indices: Sequence[Value] = (),
        map: AffineMap | AffineMapAttr | None = None,
        **options: Any,
    ) -> None:
        super().__init__(memref, indices, map, value=value, **options)


@affine.op("load")
class LoadOp(MemoryAccess):
    """Read one element."""

    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    result = Result(derived=(memref, element_type_of))
    traits = (Effects(reads=[memref]),)
    syntax = _ELEMENT + " attr-dict `:` type($memref)"

    def fold(self) -> Folded:
        if (buffer := producer(self.memref, ConstantBufferLike)) is None:
            return None
        position = with_constants_inlined(AppliedMap(self.map.value, self.indices)).map.constant_results
        return element_at(buffer.constant_contents(), position)


@affine.op("store")
class StoreOp(_Store):
    """Write one element."""

    value = Operand(derived=("memref", element_type_of))
    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    traits = (Effects(writes=[memref]),)
    syntax = f"$value `,` {_ELEMENT} attr-dict `:` type($memref)"


@affine.op("vector_load")
class VectorLoadOp(MemoryAccess):
    """Read as many neighbouring elements as fill a vector."""

    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    result = Result(VectorOf(min_rank=1))
    traits = (Effects(reads=[memref]), AllElementTypesMatch(memref, result))
    syntax = _ELEMENT + " attr-dict `:` type($memref) `,` type($result)"


@affine.op("vector_store")
class VectorStoreOp(_Store):
    """Write a vector to neighbouring elements."""

    value = Operand(VectorOf(min_rank=1))
    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    traits = (Effects(writes=[memref]), AllElementTypesMatch(memref, value))
    syntax = f"$value `,` {_ELEMENT} attr-dict `:` type($memref) `,` type($value)"


def _boolean_directive(name: str, if_true: str, if_false: str) -> None:
    def parse(parser: Parser) -> IntegerAttr:
        return true if parser.parse_keyword(if_true, if_false) == if_true else false

    def print(printer: Printer, flag: IntegerAttr) -> None:
        printer.write(if_true if flag.value else if_false)

    affine.directive(name, parse, print)


_boolean_directive("Direction", "write", "read")
_boolean_directive("Cache", "data", "instr")


@affine.op("prefetch")
class PrefetchOp(MemoryAccess):
    """Ask for an element to be brought into a cache. `locality` runs from 0, no reuse, to 3, much reuse."""

    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    is_write = Property(BoolAttr, name="isWrite")
    locality = Property(I32Attr.within(0, 3), name="localityHint")
    is_data = Property(BoolAttr, name="isDataCache")
    syntax = f"""
        {_ELEMENT} `,` custom<Direction>($is_write) `,` `locality` `<` $locality `>` `,` custom<Cache>($is_data)
        attr-dict `:` type($memref)
    """

    def check(self) -> None:
        check_indices(self, self.memref.type, self.map.value.results)
        check_input_count(self, self.map.value, self.indices)
        check_dimensions(self, self.indices)
