"""Ops that start a grid of threads from the host."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from mlir_builtin import (
    AffineScope,
    AutomaticAllocationScope,
    FlatSymbolRef,
    IntegerAttr,
    ModuleOp,
    SymbolRefAttr,
    i32,
    i64,
    index,
    unit,
)
from mlir_builtin.functions import FunctionLike
from mlir_core import (
    AllTypesMatch,
    AnyOf,
    BlockArgument,
    Body,
    Effect,
    Effects,
    HasEffects,
    HasParent,
    Operand,
    Operation,
    OptionalOperand,
    OptionalProperty,
    OptionalResult,
    Parser,
    Printer,
    Property,
    Pure,
    RecursiveEffects,
    SymbolTables,
    Terminator,
    Type,
    Value,
    VariadicOperand,
)
from mlir_core.asm import Argument, OperandName
from mlir_dialects.common.loop_syntax import print_assignments
from mlir_dialects.gpu import modules
from mlir_dialects.gpu.asynchronous import ASYNC, AsyncOp, AsyncTokenType, parse_async, print_async
from mlir_dialects.gpu.attributions import WORKGROUP_COUNT, AttributingOp, parse_attributions, print_attributions
from mlir_dialects.gpu.dialect import CONTAINER_MODULE, KERNEL, gpu
from mlir_dialects.gpu.functions import FuncOp

_Size = AnyOf(index, i32, i64)

# Where the x of each level's ids and sizes is among the arguments of a launch's body, in the order of the syntax.
_LEVELS = {"clusters": (12, 15), "blocks": (0, 6), "threads": (3, 9)}


def _parse_size_type(parser: Parser, cluster: OperandName | None) -> tuple[Type | None, ...]:
    type = parser.parse_type() if parser.accept(":") else index
    return type, *[None if cluster is None else type] * 3


def _print_size_type(printer: Printer, type: Type, *cluster: object) -> None:
    if type is not index:
        printer.write(": ", type)


def _parse_kernel_operands(parser: Parser) -> tuple[list[OperandName], list[Type]]:
    pairs = []
    if parser.accept("args"):
        pairs = parser.parse_list(lambda: (parser.parse_operand(), parser.parse_colon_type()), "(")
    return [name for name, _ in pairs], [type for _, type in pairs]


def _print_kernel_operands(printer: Printer, values: Sequence[Value], types: Sequence[Type]) -> None:
    if values:
        printer.write("args(")
        printer.print_list(values, lambda value: printer.write(value, " : ", value.type))
        printer.write(")")


gpu.directive("LaunchDimType", _parse_size_type, _print_size_type)
gpu.directive("LaunchFuncOperands", _parse_kernel_operands, _print_kernel_operands)


@gpu.op("launch_func")
class LaunchFuncOp(AsyncOp):
    """Run a kernel of a `gpu.module` or a `gpu.binary` on a grid."""

    kernel = Property(SymbolRefAttr)
    grid_size_x = Operand(_Size)
    grid_size_y = Operand(_Size)
    grid_size_z = Operand(_Size)
    block_size_x = Operand(_Size)
    block_size_y = Operand(_Size)
    block_size_z = Operand(_Size)
    cluster_size_x = OptionalOperand(_Size)
    cluster_size_y = OptionalOperand(_Size)
    cluster_size_z = OptionalOperand(_Size)
    dynamic_shared_memory_size = OptionalOperand(i32)
    kernel_operands = VariadicOperand()
    async_object = OptionalOperand()
    async_token = OptionalResult(AsyncTokenType)
    traits = (
        AllTypesMatch("grid_size_x", "grid_size_y", "grid_size_z", "block_size_x", "block_size_y", "block_size_z"),
    )
    syntax = f"""
        {ASYNC} (`<` $async_object^ `:` type($async_object) `>`)? $kernel ( `clusters` `in` ` ` `(` $cluster_size_x^
        `,` $cluster_size_y `,` $cluster_size_z `)` )? `blocks` `in` ` ` `(` $grid_size_x `,` $grid_size_y `,`
        $grid_size_z `)` `threads` `in` ` ` `(` $block_size_x `,` $block_size_y `,` $block_size_z `)`
        custom<LaunchDimType>(type($grid_size_x), ref($cluster_size_x), type($cluster_size_x),
        type($cluster_size_y), type($cluster_size_z)) (`dynamic_shared_memory_size` $dynamic_shared_memory_size^)?
        custom<LaunchFuncOperands>($kernel_operands, type($kernel_operands)) attr-dict
    """

    def check(self) -> None:
        module = self.parent_op
        while module is not None and not isinstance(module, ModuleOp):
            module = module.parent_op
        if module is None or module.find_attribute(CONTAINER_MODULE) is not unit:
            raise self.error(f"needs '{CONTAINER_MODULE}' on the nearest 'builtin.module' around it")
        cluster = (self.cluster_size_x, self.cluster_size_y, self.cluster_size_z)
        if all(cluster) and len({size.type for size in cluster if size}) > 1:
            raise self.error("needs one type for all its cluster sizes")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        # As in LLVM, only a launch that stands directly in one of the module's functions is held to its kernel.
        module = self.parent_op and self.parent_op.parent_op
        if not isinstance(module, ModuleOp):
            return
        container = tables.lookup(module, name := self.kernel.path[0])
        if isinstance(container, modules.BinaryOp):
            return
        if not isinstance(container, modules.ModuleOp):
            raise self.error(f"refers to {self.kernel}, but @{name} is not a 'gpu.module' or a 'gpu.binary'")
        function = tables.lookup(module, self.kernel)
        if function is None:
            raise self.error(f"refers to {self.kernel}, but there is no such kernel")
        is_function = function.dialect is None or FunctionLike.of(function) is not None
        if not is_function or function.find_attribute(KERNEL) is not unit:
            error = self.error(f"refers to {self.kernel}, which is not a function marked as '{KERNEL}'")
            raise error.note("it is here", function.location)
        # A function of another dialect may have been lowered already, and have other types.
        types = tuple(value.type for value in self.kernel_operands)
        if isinstance(function, FuncOp) and types != function.argument_types:
            given, expected = (", ".join(map(str, each)) for each in (types, function.argument_types))
            raise self.error(f"passes ({given}), but {self.kernel} takes ({expected})")


@gpu.op("launch")
class LaunchOp(AsyncOp, AttributingOp, HasEffects):
    """Run the body on a grid. It gets the ids and sizes of blocks, threads and any clusters as its arguments."""

    grid_size_x = Operand(index)
    grid_size_y = Operand(index)
    grid_size_z = Operand(index)
    block_size_x = Operand(index)
    block_size_y = Operand(index)
    block_size_z = Operand(index)
    cluster_size_x = OptionalOperand(index)
    cluster_size_y = OptionalOperand(index)
    cluster_size_z = OptionalOperand(index)
    dynamic_shared_memory_size = OptionalOperand(i32)
    module = OptionalProperty(FlatSymbolRef)
    function = OptionalProperty(FlatSymbolRef)
    async_token = OptionalResult(AsyncTokenType)
    body = Body()
    traits = (AffineScope, AutomaticAllocationScope, RecursiveEffects)

    @property
    def sizes(self) -> dict[str, list[Value]]:
        """The x, y and z sizes of any `clusters`, of the `blocks` and of the `threads`."""
        levels = {
            "clusters": (self.cluster_size_x, self.cluster_size_y, self.cluster_size_z),
            "blocks": (self.grid_size_x, self.grid_size_y, self.grid_size_z),
            "threads": (self.block_size_x, self.block_size_y, self.block_size_z),
        }
        return {level: list(filter(None, sizes)) for level, sizes in levels.items() if any(sizes)}

    def ids(self, level: str) -> Sequence[BlockArgument]:
        """The body's arguments for the x, y and z positions at one of the levels in `sizes`."""
        return self.body.arguments[_LEVELS[level][0] :][:3]

    @property
    def first_attribution(self) -> int:
        return 6 * len(self.sizes)

    def effects(self) -> list[Effect]:
        return self._effects_of_waiting()

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        token, dependencies = parse_async(parser)
        named: dict[int, Argument] = {}
        sizes: dict[str, list[Value]] = {"clusters": []}
        for level, (first_id, first_size) in _LEVELS.items():
            if level != "clusters" or parser.peek(level):
                parser.expect(level)
                start, ids = parser.position, parser.parse_list(parser.parse_argument, "(")
                parser.expect("in")
                arguments, operands = parser.parse_assignments()
                if not len(ids) == len(arguments) == 3:
                    raise parser.error(f"'{level}' needs three ids and three sizes", start)
                named.update([*enumerate(ids, first_id), *enumerate(arguments, first_size)])
                sizes[level] = parser.resolve_all(operands, index)
        for argument in named.values():
            argument.type = index
        shared = [parser.resolve(parser.parse_operand(), i32)] if parser.accept("dynamic_shared_memory_size") else []
        properties: dict[str, Any] = {}
        for name in ("module", "function"):
            if parser.accept(name):
                parser.expect("(")
                properties[name] = SymbolRefAttr(parser.parse_symbol_name())
                parser.expect(")")
        workgroup, private = parse_attributions(parser, "workgroup"), parse_attributions(parser, "private")
        body = parser.parse_region([*[named[position] for position in sorted(named)], *workgroup, *private])
        has_clusters = int(bool(sizes["clusters"]))
        properties["operandSegmentSizes"] = (len(dependencies), *[1] * 6, *[has_clusters] * 3, len(shared))
        tokens = parser.resolve_all(dependencies, AsyncTokenType())
        return cls.create(
            [*tokens, *sizes["blocks"], *sizes["threads"], *sizes["clusters"], *shared],
            [token] if token else [],
            properties=properties,
            attributes=parser.parse_optional_attr_dict() | {WORKGROUP_COUNT: IntegerAttr(len(workgroup))},
            regions=[body],
        )

    def print(self, printer: Printer) -> None:
        if self.async_token or self.async_dependencies:
            printer.write(" ")
            print_async(printer, AsyncTokenType() if self.async_token else None, self.async_dependencies)
        for level, sizes in self.sizes.items():
            printer.write(" ", level, "(", self.ids(level), ")")
            print_assignments(printer, " in ", self.body.arguments[_LEVELS[level][1] :][:3], sizes)
        if self.dynamic_shared_memory_size:
            printer.write(" dynamic_shared_memory_size ", self.dynamic_shared_memory_size)
        for name, reference in (("module", self.module), ("function", self.function)):
            if reference is not None:
                printer.write(" ", name, "(", reference, ")")
        print_attributions(printer, "workgroup", self.workgroup_attributions)
        print_attributions(printer, "private", self.private_attributions)
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False)
        shown = ("operandSegmentSizes", WORKGROUP_COUNT, "module", "function")
        printer.print_optional_attr_dict(self.all_attributes, shown)

    def check(self) -> None:
        if any(len(sizes) != 3 for sizes in self.sizes.values()):
            raise self.error("needs all three cluster sizes, or none")

    def check_regions(self) -> None:
        self.check_attributions()
        for block in self.body:
            if (last := block.last_op) and not last.successors and not isinstance(last, TerminatorOp):
                error = last.error("cannot end a launch's block; use 'gpu.terminator' or a branch")
                raise error.note("the launch is here", self.location)


@gpu.op("terminator")
class TerminatorOp(Operation):
    """End a thread of `gpu.launch`."""

    traits = (Pure, HasParent("gpu.launch"), Terminator)
    syntax = "attr-dict"


@gpu.op("set_default_device")
class SetDefaultDeviceOp(Operation):
    """Choose the device that later ops of this host thread use."""

    dev_index = Operand(i32)
    traits = (Effects(writes=True),)
    syntax = "attr-dict $dev_index"
