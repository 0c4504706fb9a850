"""The patterns for `memref`. An op that makes a view leaves only index arithmetic behind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import reduce

from mlir_builtin import MemRefType, i32, unit
from mlir_builtin.mixed_indices import constant_integer
from mlir_builtin.shapes import row_major_strides
from mlir_core import Operation, Pattern, PatternSet, Rewritten, SymbolTables, Value, with_stack_room
from mlir_dialects import memref
from mlir_spirv.enums import StorageClass
from mlir_spirv.lowering.atomics import update, update_by_kind
from mlir_spirv.lowering.control_flow import splice
from mlir_spirv.lowering.interface import Interface
from mlir_spirv.lowering.terms import Term, constant, emit, operand, repeat
from mlir_spirv.lowering.variables import Extent, View, storage_class_of, times
from mlir_transforms import ConversionRewriter

_Renaming = memref.CastOp | memref.MemorySpaceCastOp | memref.AssumeAlignmentOp | memref.DistinctObjectsOp


def _extents(rewriter: ConversionRewriter, entries: Iterable[Value | int]) -> list[Extent]:
    return [operand(rewriter, entry) if isinstance(entry, Value) else entry for entry in entries]


class Memory:
    """The memrefs of one kernel, a copy of `original`."""

    def __init__(self, interface: Interface, original: Operation) -> None:
        self._interface, self._original, self._tables = interface, original, SymbolTables()
        self._views = interface.bind_arguments()
        self._globals: dict[Operation | None, View] = {}

    def patterns(self) -> PatternSet:
        methods: list[tuple[Callable[..., Rewritten], object]] = [
            (self._allocate, memref.AllocaOp | memref.AllocOp),
            (self._get_global, memref.GetGlobalOp),
            (lambda op, rewriter: [], memref.DeallocOp | memref.PrefetchOp),
            (self._rename, _Renaming),
            (self._subview, memref.SubViewOp),
            (self._reinterpret, memref.ReinterpretCastOp),
            (self._transpose, memref.TransposeOp),
            (self._expand, memref.ExpandShapeOp),
            (self._collapse, memref.CollapseShapeOp),
            (self._reshape, memref.ReshapeOp),
            (self._metadata, memref.ExtractStridedMetadataOp),
            (self._dim, memref.DimOp),
            (self._rank, memref.RankOp),
            (self._load, memref.LoadOp),
            (self._store, memref.StoreOp),
            (self._copy, memref.CopyOp),
            (self._atomic, memref.AtomicRMWOp),
            (self._generic_atomic, memref.GenericAtomicRMWOp),
        ]
        return PatternSet(Pattern(method, root) for method, root in methods)

    def _view(self, value: Value, rewriter: ConversionRewriter) -> View:
        """The view, with the terms in it building where `rewriter` does."""
        variable, offset, sizes, strides = self._views[rewriter.replacement_of(value)]
        here = [Term(rewriter, each.value) if isinstance(each, Term) else each for each in (offset, *sizes, *strides)]
        return View(variable, here[0], here[1 : 1 + len(sizes)], here[1 + len(sizes) :])

    def _token(self, op: Operation, view: View, rewriter: ConversionRewriter) -> Value:
        """A value to stand for a memref until its users are converted, and then to be dead."""
        token = emit(rewriter, "Undef", (), i32).result
        self._views[token] = view.checked(self._interface.index, op)
        return token

    def _term(self, extent: Extent, rewriter: ConversionRewriter) -> Term:
        return extent if isinstance(extent, Term) else constant(rewriter, extent, self._interface.index)

    def _allocate(self, op: Operation, rewriter: ConversionRewriter) -> Value:
        return self._token(op, self._interface.allocate(op.result, op), rewriter)

    def _get_global(self, op: memref.GetGlobalOp, rewriter: ConversionRewriter) -> Value:
        symbol = self._tables.lookup(self._original, op.symbol)
        if symbol not in self._globals:
            type = op.result.type
            assert isinstance(symbol, memref.GlobalOp) and isinstance(type, MemRefType)
            initial = None if symbol.initial_value is unit else symbol.initial_value
            if not (storage_class_of(type) is StorageClass.Workgroup if initial is None else symbol.constant):
                raise op.error(
                    "needs a global that is constant, or uninitialized workgroup memory; pass others as arguments"
                )
            if initial is not None and type.layout is not None:
                raise op.error("needs a constant global without a layout")
            self._globals[symbol] = self._interface.allocate(op.result, op, initial)
        return self._token(op, self._globals[symbol], rewriter)

    def _rename(self, op: Operation, rewriter: ConversionRewriter) -> list[Value]:
        return [self._token(op, self._view(value, rewriter), rewriter) for value in op.operands]

    def _subview(self, op: memref.SubViewOp, rewriter: ConversionRewriter) -> Value:
        source, dropped = self._view(op.source, rewriter), op.dropped_dimensions
        sizes, steps = _extents(rewriter, op.mixed_sizes), _extents(rewriter, op.mixed_strides)
        kept = [dimension for dimension in range(len(sizes)) if dimension not in dropped]
        offset = source.position(_extents(rewriter, op.mixed_offsets))
        strides = [times(source.strides[dimension], steps[dimension]) for dimension in kept]
        return self._token(
            op, View(source.variable, offset, [sizes[dimension] for dimension in kept], strides), rewriter
        )

    def _reinterpret(self, op: memref.ReinterpretCastOp, rewriter: ConversionRewriter) -> Value:
        [offset], sizes, strides = (_extents(rewriter, e) for e in (op.mixed_offsets, op.mixed_sizes, op.mixed_strides))
        return self._token(op, View(self._view(op.source, rewriter).variable, offset, sizes, strides), rewriter)

    def _transpose(self, op: memref.TransposeOp, rewriter: ConversionRewriter) -> Value:
        source = self._view(op.source, rewriter)
        order = op.permutation.value.evaluate(range(len(source.sizes)))
        sizes, strides = [source.sizes[d] for d in order], [source.strides[d] for d in order]
        return self._token(op, source._replace(sizes=sizes, strides=strides), rewriter)

    def _expand(self, op: memref.ExpandShapeOp, rewriter: ConversionRewriter) -> Value:
        source, sizes = self._view(op.source, rewriter), _extents(rewriter, op.mixed_output_shape)
        strides = [
            times(inner, outer)
            for group, outer in zip(op.groups, source.strides, strict=True)
            for inner in row_major_strides([sizes[dimension] for dimension in group])
        ]
        return self._token(op, source._replace(sizes=sizes, strides=strides or [1] * len(sizes)), rewriter)

    def _collapse(self, op: memref.CollapseShapeOp, rewriter: ConversionRewriter) -> Value:
        source = self._view(op.source, rewriter)

        def stride_of(group: Sequence[int]) -> Extent:
            """That of the innermost dimension whose size is not 1, as the others' mean nothing."""
            stride = source.strides[group[0]]
            for size, inner in ((source.sizes[dimension], source.strides[dimension]) for dimension in group[1:]):
                if isinstance(size, Term):
                    stride = size.equals(1).choose(self._term(stride, rewriter), inner)
                elif size != 1:
                    stride = inner
            return stride

        sizes = [reduce(times, (source.sizes[dimension] for dimension in group)) for group in op.groups]
        return self._token(
            op, source._replace(sizes=sizes, strides=[stride_of(group) for group in op.groups]), rewriter
        )

    def _reshape(self, op: memref.ReshapeOp, rewriter: ConversionRewriter) -> Value:
        shape, type = self._view(op.shape, rewriter), op.result.type
        assert isinstance(type, MemRefType)
        sizes = [
            shape.variable.load(rewriter, shape.position([d])).resized(self._interface.index) for d in range(type.rank)
        ]
        return self._token(
            op, self._view(op.source, rewriter)._replace(sizes=sizes, strides=row_major_strides(sizes)), rewriter
        )

    def _metadata(self, op: memref.ExtractStridedMetadataOp, rewriter: ConversionRewriter) -> list[Value]:
        variable, offset, sizes, strides = self._view(op.source, rewriter)
        numbers = [self._term(extent, rewriter).value for extent in (offset, *sizes, *strides)]
        return [self._token(op, View(variable, 0, (), ()), rewriter), *numbers]

    def _dim(self, op: memref.DimOp, rewriter: ConversionRewriter) -> Value:
        sizes, dimension = self._view(op.source, rewriter).sizes, operand(rewriter, op.dimension)
        if (known := constant_integer(dimension.value)) is not None and 0 <= known < len(sizes):
            return self._term(sizes[known], rewriter).value
        found = dimension.like(0)
        for position, size in enumerate(sizes):
            found = dimension.equals(position).choose(size, found)
        return found.value

    def _rank(self, op: memref.RankOp, rewriter: ConversionRewriter) -> Value:
        return self._term(len(self._view(op.memref, rewriter).sizes), rewriter).value

    def _load(self, op: memref.LoadOp, rewriter: ConversionRewriter) -> Value:
        view = self._view(op.memref, rewriter)
        return view.variable.load(rewriter, view.position(_extents(rewriter, op.indices))).value

    def _store(self, op: memref.StoreOp, rewriter: ConversionRewriter) -> list[Value]:
        view = self._view(op.memref, rewriter)
        view.variable.store(view.position(_extents(rewriter, op.indices)), operand(rewriter, op.value))
        return []

    def _copy(self, op: memref.CopyOp, rewriter: ConversionRewriter) -> list[Value]:
        source, target = self._view(op.source, rewriter), self._view(op.target, rewriter)

        def copy(indices: list[Term]) -> None:
            if len(indices) == len(source.sizes):
                target.variable.store(
                    target.position(indices), source.variable.load(rewriter, source.position(indices))
                )
                return

            def advance(counter: Term) -> list[Term]:
                with_stack_room(copy, [*indices, counter])
                return [counter + 1]

            repeat([self._term(0, rewriter)], lambda counter: counter < source.sizes[len(indices)], advance)

        copy([])
        return []

    def _atomic(self, op: memref.AtomicRMWOp, rewriter: ConversionRewriter) -> Value:
        view = self._view(op.memref, rewriter)
        position = view.position(_extents(rewriter, op.indices))
        return update_by_kind(op, view.variable, position, operand(rewriter, op.value)).value

    def _generic_atomic(self, op: memref.GenericAtomicRMWOp, rewriter: ConversionRewriter) -> Value:
        def compute(old: Term) -> Term:
            return Term(rewriter, splice(op.body, [old.value], rewriter)[0])

        view = self._view(op.memref, rewriter)
        return update(op, rewriter, view.variable, view.position(_extents(rewriter, op.indices)), compute).value
