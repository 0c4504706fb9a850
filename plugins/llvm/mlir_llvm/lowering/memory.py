"""The ops of `memref` that allocate, read and write."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any

from mlir_builtin import (
    DYNAMIC,
    BaseMemRefType,
    DenseElementsAttr,
    ElementsAttr,
    FloatType,
    IntegerType,
    MemRefType,
    RankedTensorType,
    element_type_of,
    i1,
    i64,
)
from mlir_builtin.mixed_indices import join_mixed_indices
from mlir_builtin.shapes import row_major_strides
from mlir_core import Attribute, Block, InsertionPoint, Operation, Type, Value
from mlir_dialects import arith, memref
from mlir_dialects.common.atomic_kinds import AtomicRMWKind
from mlir_llvm import llvm
from mlir_llvm.llvm import ptr
from mlir_llvm.lowering.builder import Builder, lowers
from mlir_llvm.lowering.descriptors import (
    Descriptor,
    braces,
    from_stored,
    require_sizes,
    static_layout,
    to_stored,
)
from mlir_llvm.lowering.elementwise import FORMULAS, computed
from mlir_llvm.lowering.rows import row_type
from mlir_llvm.lowering.terms import Condition, Index, Term
from mlir_llvm.lowering.types import Unlowerable, is_row_major, nested_arrays, size_of, stored_type

_GREATEST_SIZE = (1 << 63) - 1


def _layout(b: Builder, type: MemRefType, sizes: Sequence[Index]) -> tuple[int, Sequence[Index], Index]:
    """The offset, the strides and the bytes of a new buffer."""
    offset, *dims = static_layout(type)
    step = size_of(stored_type(b.type(type.element_type)))
    if b.checks:
        require_sizes(b, sizes)
    if is_row_major(type):
        return 0, row_major_strides(sizes), _product(b, [step, *sizes])
    strides = dims[type.rank :]
    if DYNAMIC in (offset, *strides) or min([offset, *strides]) < 0:
        raise Unlowerable(f"allocates {type}, but only a layout of known, positive strides has a size")
    size: Index = (offset + 1) * step
    for count, stride in zip(sizes, strides, strict=True):
        last = max(count - 1, 0) if isinstance(count, int) else (count - 1).apply(llvm.intr.SmaxOp, 0)
        size = b.index(size).apply(llvm.intr.SaddSatOp, _product(b, [step, stride, last]))
    return offset, [*strides], size


def _product(b: Builder, factors: Sequence[Index]) -> Index:
    """In checked code it saturates, so that too great a buffer is refused rather than made small."""
    total: Index = min(prod(factor for factor in factors if isinstance(factor, int)), _GREATEST_SIZE)
    for factor in factors:
        if isinstance(factor, Term) and b.checks:
            wide = factor.resized(IntegerType(128)) * b.index(total).resized(IntegerType(128))
            total = wide.apply(llvm.intr.UminOp, _GREATEST_SIZE).resized(i64)
        elif isinstance(factor, Term):
            total = factor * total
    return total


def _allocate(op: Any, b: Builder, dynamic_sizes: Sequence[Value]) -> Descriptor:
    type = op.result.type
    sizes = join_mixed_indices(b.terms(dynamic_sizes), type.shape)
    offset, strides, size = _layout(b, type, sizes)
    natural = size_of(row_type(stored_type(b.type(type.element_type))))
    alignment = max(op.alignment.value if op.alignment else 1, natural & -natural, 1)
    if isinstance(op, memref.AllocaOp):
        aligned = b.on_stack(size, alignment)
        allocated = b.owner(aligned, size)
    else:
        allocated, aligned = b.allocate(size, alignment)
    return Descriptor(type.element_type, allocated, aligned, offset, sizes, strides)


@lowers(memref.AllocOp, memref.AllocaOp)
def _alloc(op: memref.AllocOp, b: Builder) -> Term:
    return _allocate(op, b, op.dynamic_sizes).packed(op.result.type)


@lowers(memref.DeallocOp)
def _dealloc(op: memref.DeallocOp, b: Builder) -> None:
    b.free(Descriptor.base_of(b, op.memref).allocated.cast(llvm.AddrSpaceCastOp, ptr))


@lowers(memref.ReallocOp)
def _realloc(op: memref.ReallocOp, b: Builder) -> Term:
    old = Descriptor.of(b, op.source)
    b.require_usable(old.allocated, writes=False)
    new = _allocate(op, b, op.operands[1:])
    b.copy(new.aligned, old.aligned, b.index(old.byte_count).apply(llvm.intr.SminOp, new.byte_count))
    b.free(old.allocated.cast(llvm.AddrSpaceCastOp, ptr))
    return new.packed(op.result.type)


def _inline(block: Block, b: Builder, arguments: Sequence[Value] = ()) -> list[Term]:
    """Move the ops of a region's only block to the insertion point, and give what it yields."""
    last = block[-1]
    b.rewriter.inline_block(block, b.rewriter.point, arguments)
    values = b.terms(last.operands)
    b.rewriter.erase(last)
    return values


@lowers(memref.AllocaScopeOp)
def _alloca_scope(op: memref.AllocaScopeOp, b: Builder) -> Sequence[Term]:
    top = b.op(llvm.intr.StacksaveOp, result=ptr)
    results = _inline(op.body.entry, b)
    # Checked code cannot tell whether a memref that leaves the scope was made in it, and so keeps the memory.
    if not (b.checks and any(isinstance(type, BaseMemRefType) for type in op.result_types)):
        b.op(llvm.intr.StackrestoreOp, top)
    return results


@lowers(memref.GlobalOp)
def _global(op: Any, b: Builder) -> None:
    type, name = op.memref_type.value, op.sym_name.value
    if static_layout(type) != [0, *type.shape, *row_major_strides(type.shape)] and type.element_count > 1:
        raise Unlowerable(f"is a {type}, but a global must be contiguous")
    stored = stored_type(b.type(type.element_type))
    value = op.initial_value and _initial_value(op.initial_value, type, stored)
    is_private = value is not None and op.sym_visibility is not None and op.sym_visibility.value == "private"
    fields = {"constant": bool(op.constant), "address_space": b.pointer_into(type).address_space}
    whole = nested_arrays(type.shape or [1], stored)
    made = llvm.GlobalOp(name, whole, "private" if is_private else "external", value, alignment=op.alignment, **fields)
    b.rewriter.insert(made)


def _initial_value(value: Attribute, type: MemRefType, stored: Type) -> Attribute:
    elements = ElementsAttr.of(value)
    if elements is None or not type.element_count:
        return llvm.ZeroAttr()
    if (array := elements.try_values()) is None:
        raise Unlowerable("has a value whose elements are not at hand")
    element = type.element_type
    if isinstance(element, FloatType) and element.width < 8:
        return DenseElementsAttr.from_bits(array.view("u1").ravel().tolist(), RankedTensorType(type.shape, stored))
    if isinstance(element, IntegerType) and element.width != stored.width:  # type: ignore[attr-defined]
        bits = [int(number) % (1 << stored.width) for number in array.flat]  # type: ignore[attr-defined]
        return DenseElementsAttr.from_bits(bits, RankedTensorType(type.shape, stored))
    if isinstance(value, DenseElementsAttr):
        return value
    return DenseElementsAttr.from_numpy(array, RankedTensorType(type.shape, element))


@lowers(memref.GetGlobalOp)
def _get_global(op: memref.GetGlobalOp, b: Builder) -> Term:
    type = op.result.type
    address = b.op(llvm.AddressOfOp, op.symbol, result=b.pointer_into(type))
    size = type.element_count * size_of(stored_type(b.type(type.element_type)))
    owner = b.owner(address, size, is_global=True, is_constant=op.symbol.root in b.constant_globals)
    return Descriptor(type.element_type, owner, address, 0, type.shape, row_major_strides(type.shape)).packed(type)


def _address(op: Any, b: Builder, *, writes: bool) -> Term:
    return Descriptor.of(b, op.memref).checked_address(b.terms(op.indices), writes=writes)


def _hints(op: Any) -> dict[str, Any]:
    return {"nontemporal": True} if op.nontemporal is not None and op.nontemporal.value else {}


@lowers(memref.LoadOp)
def _load(op: memref.LoadOp, b: Builder) -> Term:
    lowered = b.type(op.result.type)
    return from_stored(b.load(_address(op, b, writes=False), stored_type(lowered), **_hints(op)), lowered)


@lowers(memref.StoreOp)
def _store(op: memref.StoreOp, b: Builder) -> None:
    b.store(to_stored(b.term(op.value), op.value.type), _address(op, b, writes=True), **_hints(op))


@lowers(memref.PrefetchOp)
def _prefetch(op: memref.PrefetchOp, b: Builder) -> None:
    address = Descriptor.of(b, op.memref).address(b.terms(op.indices))
    b.op(llvm.intr.PrefetchOp, address, int(op.is_write.value), op.locality.value, int(op.is_data_cache.value))


@lowers(memref.CopyOp)
def _copy(op: memref.CopyOp, b: Builder) -> None:
    source, target = Descriptor.base_of(b, op.source), Descriptor.base_of(b, op.target)
    b.require_usable(source.allocated, writes=False)
    b.require_usable(target.allocated, writes=True)
    if not all(isinstance(type, MemRefType) for type in op.operand_types):
        _copy_unranked(op, source, target)
        return
    rank = len(source.sizes)
    if b.checks:
        same: Condition = True
        for ours, theirs in zip(source.sizes, target.sizes, strict=True):
            same = same & b.equal(ours, theirs)
        b.require(same, f"copies from the shape {braces(rank)} to {braces(rank)}", *source.sizes, *target.sizes)
    if all(map(_is_contiguous, op.operand_types)):
        b.copy(target.address(), source.address(), source.byte_count)
        return
    stored = source.stored

    def nest(to: Term, origin: Term, *dims: Term) -> None:
        if not dims:
            b.store(b.load(origin, stored), to)
            return
        count, to_stride, stride, *inner = dims
        b.repeat(
            count, lambda i: nest(b.offset(to, i * to_stride, stored), b.offset(origin, i * stride, stored), *inner)
        )

    dims = [b.index(it) for dim in zip(source.sizes, target.strides, source.strides, strict=True) for it in dim]
    arguments = [target.address(), source.address(), *dims]
    b.helper(f"copy_{size_of(stored)}_bytes_each", arguments, llvm.void, nest, always_inline=True)


def _is_contiguous(type: Any) -> bool:
    if is_row_major(type):
        return True
    return DYNAMIC not in type.shape[1:] and static_layout(type)[1 + type.rank :] == [*row_major_strides(type.shape)]


def in_memory(b: Builder, value: Value, *, is_kept: bool = False) -> tuple[Term, Term]:
    """The rank of a memref, and the address of its ranked descriptor.

    Unless that `is_kept`, the next run of the present op overwrites it, so that a loop does not fill the stack.
    """
    whole = b.term(value)
    if not isinstance(value.type, MemRefType):
        rank, address = b.fields(whole)
        return rank, address
    b.store(whole, address := (b.on_stack if is_kept else b.scratch)(size_of(whole.type)))
    return b.index(value.type.rank), address


def word(address: Term, place: Index) -> Term:
    return address.builder.load(address.builder.offset(address, place, i64), i64)


def _copy_unranked(op: memref.CopyOp, source: Descriptor, target: Descriptor) -> None:
    b, stored = source.builder, source.stored
    (rank, ours), (their_rank, theirs) = in_memory(b, op.source), in_memory(b, op.target)
    name = f"copy_unranked_{size_of(stored)}_bytes_each"

    def same_shape(rank: Term, ours: Term, theirs: Term) -> Term:
        def step(dim: Term, same: Term) -> list[Term]:
            return [dim + 1, same & word(ours, dim + 3).compare("eq", word(theirs, dim + 3))]

        return b.loop([b.index(0), b.condition(True)], lambda dim, _: dim.compare("slt", rank), step)[1]

    def nest(to: Term, origin: Term, dim: Term, rank: Term, theirs: Term, ours: Term) -> None:
        def inner(i: Term) -> None:
            starts = [
                b.offset(start, i * word(of, dim + rank + 3), stored) for start, of in ((to, theirs), (origin, ours))
            ]
            b.helper(name, [*starts, dim + 1, rank, theirs, ours], llvm.void, nest)

        with b.when(dim.compare("eq", rank)):
            b.store(b.load(origin, stored), to)
            b.op(llvm.ReturnOp)
        b.repeat(word(ours, dim + 3), inner)

    if b.checks:
        b.require(rank.compare("eq", their_rank), "copies from the rank {} to {}", rank, their_rank)
        b.require(b.helper("same_shape", [rank, ours, theirs], i1, same_shape), "copies between different shapes")
    b.helper(name, [target.address(), source.address(), b.index(0), rank, theirs, ours], llvm.void, nest)


_K = AtomicRMWKind
# fmt: off
_INSTRUCTIONS = {
    _K.addf: "fadd", _K.addi: "add", _K.andi: "_and", _K.assign: "xchg", _K.maximumf: "fmaximum", _K.maxnumf: "fmax",
    _K.maxs: "max", _K.maxu: "umax", _K.minimumf: "fminimum", _K.minnumf: "fmin", _K.mins: "min", _K.minu: "umin",
    _K.ori: "_or", _K.xori: "_xor",
}
_FORMULAS: dict[AtomicRMWKind, type[Operation]] = {
    _K.addf: arith.AddFOp, _K.addi: arith.AddIOp, _K.andi: arith.AndIOp, _K.maximumf: arith.MaximumFOp,
    _K.maxnumf: arith.MaxNumFOp, _K.maxs: arith.MaxSIOp, _K.maxu: arith.MaxUIOp, _K.minimumf: arith.MinimumFOp,
    _K.minnumf: arith.MinNumFOp, _K.mins: arith.MinSIOp, _K.minu: arith.MinUIOp, _K.mulf: arith.MulFOp,
    _K.muli: arith.MulIOp, _K.ori: arith.OrIOp, _K.xori: arith.XOrIOp,
}
# fmt: on


@lowers(memref.AtomicRMWOp)
def _atomic(op: memref.AtomicRMWOp, b: Builder) -> Term:
    kind, type, value = _K(op.kind.value), op.value.type, b.term(op.value)
    address = _address(op, b, writes=True)
    if kind in _INSTRUCTIONS and value.width in (32, 64):
        return b.result(llvm.AtomicRMWOp, _INSTRUCTIONS[kind], address, value, "acq_rel")

    def update(address: Term, value: Term) -> Term:
        def combined(old: Term) -> Term:
            return (
                value if kind is _K.assign else computed(FORMULAS[_FORMULAS[kind]], [old, value], [type] * 2, [type])[0]
            )

        return _exchange(address, type, combined, b.new_block())

    return b.helper(f"atomic_{kind.keyword}_{type}", [address, value], value.type, update)  # type: ignore[no-any-return]


@lowers(memref.GenericAtomicRMWOp)
def _generic_atomic(op: memref.GenericAtomicRMWOp, b: Builder) -> Term:
    address, block, type = _address(op, b, writes=True), op.block, op.result.type
    assert block is not None
    if not isinstance(op.parent_op, llvm.FuncOp):
        raise Unlowerable("becomes a loop of blocks, which needs a function right around it")
    rest = block.split_before(op)
    b.rewriter.point = InsertionPoint(block)

    def combined(old: Term) -> Term:
        b.rewriter.replace_uses(op.body.entry.arguments[0], old.value)
        return _inline(op.body.entry, b, op.body.entry.arguments)[0]

    return _exchange(address, type, combined, rest)


def _exchange(address: Term, type: Type, update: Any, rest: Block) -> Term:
    """Swap in the `update` of an element until no other thread came between; go on in `rest`. Gives the old one."""
    b, lowered = address.builder, address.builder.type(type)
    stored = stored_type(lowered)
    if isinstance(stored, llvm.StructType) or element_type_of(stored) is not stored:
        raise Unlowerable(f"cannot update {type} atomically")
    bits = IntegerType(8 * size_of(stored))
    again = b.new_block([bits])
    b.op(llvm.BrOp, again, [b.load(address, bits)])
    b.rewriter.point = InsertionPoint(again)
    expected = Term(b, again.arguments[0])
    old = from_stored(expected.bitcast(stored), lowered)
    new = to_stored(update(old), type).bitcast(bits)
    found, succeeded = b.fields(b.op(llvm.AtomicCmpXchgOp, address, expected, new, "acq_rel", "monotonic"))
    b.op(llvm.CondBrOp, succeeded, rest, (), again, [found])
    b.rewriter.point = InsertionPoint(rest) if rest.first_op is None else InsertionPoint.at_start(rest)
    return old


@lowers(memref.DimOp)
def _dim(op: memref.DimOp, b: Builder) -> Term:
    wanted = b.term(op.dimension)
    if isinstance(op.source.type, MemRefType):
        sizes = Descriptor.of(b, op.source).sizes
        constant = wanted.value.defining_op
        if isinstance(constant, llvm.ConstantOp) and 0 <= (dim := constant.value.value) < len(sizes):  # type: ignore[attr-defined]
            return b.index(sizes[dim])
    rank, address = in_memory(b, op.source)
    if b.checks:
        b.require(wanted.compare("ult", rank), "asks for dimension {}, but the rank is {}", wanted, rank)
    return word(address, wanted + 3)


@lowers(memref.RankOp)
def _rank(op: memref.RankOp, b: Builder) -> Term:
    type = op.memref.type
    return b.index(type.rank) if isinstance(type, MemRefType) else b.fields(b.term(op.memref))[0]


@lowers(memref.AssumeAlignmentOp, memref.DistinctObjectsOp)
def _promise(op: Operation, b: Builder) -> Sequence[Term]:
    return b.terms(op.operands)
