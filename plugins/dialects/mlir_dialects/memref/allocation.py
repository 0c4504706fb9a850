"""Ops that allocate and free buffers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from mlir_builtin import AutomaticAllocationScope, MemRefOf, MemRefType, index
from mlir_core import (
    Attribute,
    Block,
    Body,
    Effects,
    HasParent,
    ImplicitTerminator,
    InlinerInterface,
    NoRegionArguments,
    Operand,
    Operation,
    OptionalOperand,
    OptionalProperty,
    Parser,
    Printer,
    Pure,
    RecursiveEffects,
    Region,
    RegionBranchLike,
    Result,
    ReturnLike,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_dialects.common.accesses import Alignment
from mlir_dialects.common.interfaces import HasDynamicSizes
from mlir_dialects.common.mixed_sizes import check_dynamic_sizes
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.memref.dialect import (
    AnyMemRef,
    RankedMemRef,
    check_identity_layout,
    check_same_elements,
    check_same_space,
    memref,
)


class AllocationOp(NamedResultOp, HasDynamicSizes):
    """What `alloc` and `alloca` share. They take a size for each `?` in the shape, and the symbols of the layout."""

    dynamic_sizes = VariadicOperand(index)
    symbols = VariadicOperand(index)
    alignment = OptionalProperty(Alignment)
    result = Result(RankedMemRef)
    traits = (Effects(allocates=[result]),)
    syntax = "`(` $dynamic_sizes `)` (`` `[` $symbols^ `]`)? attr-dict `:` type($result)"

    def __init__(
        self, type: MemRefType, dynamic_sizes: Iterable[Value] = (), symbols: Iterable[Value] = (), **options: Any
    ) -> None:
        super().__init__(dynamic_sizes, symbols, result=type, **options)

    def check(self) -> None:
        type = self.result.type
        check_dynamic_sizes(self, type, len(self.dynamic_sizes))
        needed = type.layout_symbol_count
        if needed not in (None, len(self.symbols)):
            raise self.error(f"has {counted(len(self.symbols), 'symbol')}, but the layout of {type} takes {needed}")

    @property
    def dynamic_result_sizes(self) -> Sequence[Value]:
        return self.dynamic_sizes


@memref.op("alloc")
class AllocOp(AllocationOp, InlinerInterface):
    """Allocate a buffer on the heap."""

    allocates_on_stack = False
    passes_on_affine_symbols = True


@memref.op("alloca")
class AllocaOp(AllocationOp, InlinerInterface):
    """Allocate a buffer that lives until control leaves the nearest allocation scope, such as a function."""

    allocates_on_stack = True

    def build_allocation_scope(self, body: Block, results: list[Value]) -> Operation:
        body.append(AllocaScopeReturnOp(results))
        return AllocaScopeOp.create((), [value.type for value in results], regions=[Region([body])])

    def check(self) -> None:
        scope = self.parent_op
        # An unregistered op may be a scope, for all we know.
        while scope is not None and scope.dialect is not None and not scope.has_trait(AutomaticAllocationScope):
            scope = scope.parent_op
        if scope is None:
            raise self.error("must stand inside an automatic allocation scope, such as a function")
        super().check()


@memref.op("realloc")
class ReallocOp(Operation, InlinerInterface):
    """Give a buffer of one dimension another size, keeping the elements that fit. The old memref becomes invalid."""

    source = Operand(MemRefOf(rank=1))
    dynamic_size = OptionalOperand(index)
    alignment = OptionalProperty(Alignment)
    result = Result(MemRefOf(rank=1))
    traits = (Effects(reads=[source], frees=[source], allocates=[result]),)
    syntax = "$source (`(` $dynamic_size^ `)`)? attr-dict `:` type($source) `to` type($result)"
    allocates_on_stack = False

    def check(self) -> None:
        source, result = self.source.type, self.result.type
        check_identity_layout(self, source, result)
        check_same_space(self, source, result)
        check_same_elements(self, source, result)
        check_dynamic_sizes(self, result, int(self.dynamic_size is not None))


@memref.op("dealloc")
class DeallocOp(Operation):
    """Free a buffer that was allocated on the heap."""

    memref = Operand(AnyMemRef)
    traits = (Effects(frees=[memref]),)
    syntax = "$memref attr-dict `:` type($memref)"


@memref.op("alloca_scope.return")
class AllocaScopeReturnOp(Operation):
    """Leave an `alloca_scope` with these values as its results."""

    values = VariadicOperand()
    traits = (Pure, ReturnLike, HasParent("memref.alloca_scope"))
    syntax = "attr-dict ($values^ `:` type($values))?"


@memref.op("alloca_scope")
class AllocaScopeOp(Operation, RegionBranchLike, InlinerInterface):
    """Run a region once, and then free what `alloca` allocated in it."""

    body = Body(blocks=1)
    outputs = VariadicResult()
    traits = (
        AutomaticAllocationScope,
        ImplicitTerminator("memref.alloca_scope.return"),
        NoRegionArguments,
        RecursiveEffects,
    )

    def __init__(self, result_types: Sequence[Type] = (), **options: Any) -> None:
        block = Block()
        if not result_types:
            block.append(AllocaScopeReturnOp())
        super().__init__(block, outputs=result_types, **options)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        types = parser.parse_optional_arrow_types()
        body = parser.ensure_terminator(parser.parse_region())
        return cls.create((), types, regions=[body], attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        printer.write("  ")  # LLVM prints two spaces here.
        if self.results:
            printer.write("-> (", self.result_types, ") ")
        printer.print_region(self.body, terminators=bool(self.results))
        printer.print_optional_attr_dict(self.attributes)

    def flow_targets(self, source: Region | None, known: Mapping[Value, Attribute]) -> Sequence[Region | None]:
        return [self.body if source is None else None]

    def is_legal_to_inline_into(self, region: Region, body: Region) -> bool:
        """The scope has one block, so control flow in it could not be lowered to branches."""
        return not any(op.regions for op in body.ops())
