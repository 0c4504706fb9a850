"""The pass that lowers kernels, and the pipeline around it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from mlir_builtin import FunctionType, IntegerAttr, IntegerType, MemRefType, SymbolRefAttr, i32
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Block, Operation, Pattern, PatternSet, Region, SymbolTable, SymbolTables, Value
from mlir_dialects import cf, gpu, memref
from mlir_spirv.attributes import EntryPointABIAttr, VceAttr
from mlir_spirv.enums import (
    AddressingModel,
    ExecutionMode,
    ExecutionModel,
    FunctionControl,
    MemoryModel,
    MemorySemantics,
    Scope,
    StorageClass,
)
from mlir_spirv.lowering.control_flow import CONTROL_FLOW_PATTERNS
from mlir_spirv.lowering.flattening import flatten
from mlir_spirv.lowering.interface import Interface
from mlir_spirv.lowering.memory import Memory
from mlir_spirv.lowering.scalars import SCALAR_PATTERNS
from mlir_spirv.lowering.terms import constant, emit
from mlir_spirv.lowering.types import check_type, type_converter
from mlir_spirv.ops import spirv
from mlir_spirv.ops.constants import ConstantOp
from mlir_spirv.ops.functions import FuncOp, ReturnOp
from mlir_spirv.ops.global_variables import GlobalVariableOp
from mlir_spirv.ops.module import EntryPointOp, ExecutionModeOp, ModuleOp
from mlir_spirv.requirements import Needed, least_requirements, needs_of_ops, set_requirements, target_of
from mlir_spirv.types import PointerType
from mlir_transforms import ConversionRewriter, ConversionTarget, TypeConverter, convert, is_trivially_dead

_BUILT_INS = {
    "gpu.thread_id": "LocalInvocationId",
    "gpu.block_id": "WorkgroupId",
    "gpu.global_id": "GlobalInvocationId",
    "gpu.grid_dim": "NumWorkgroups",
    "gpu.lane_id": "SubgroupLocalInvocationId",
    "gpu.subgroup_id": "SubgroupId",
    "gpu.subgroup_size": "SubgroupSize",
    "gpu.num_subgroups": "NumSubgroups",
}
_DEFAULT_THREADS = 64


def gpu_to_spirv(*, kernel: str = "", workgroup_size: Sequence[int] = (), index_bits: Literal[32, 64] = 32) -> str:
    """The pipeline `gpu-to-spirv`, with the options of `convert_gpu_to_spirv`."""
    options = {"kernel": kernel and f'"{kernel}"', "workgroup-size": ",".join(map(str, workgroup_size))}
    given = "".join(f" {name}={value}" for name, value in options.items() if value)
    return f"gpu.module(lower-affine),convert-gpu-to-spirv{{index-bits={index_bits}{given}}},spirv.module(cse)"


def convert_gpu_to_spirv(
    op: Operation, *, kernel: str = "", workgroup_size: Sequence[int] = (), index_bits: Literal[32, 64] = 32
) -> None:
    """Append to `op` a `spirv.module` with an entry point for each kernel in it, or just for that named `kernel`.

    `workgroup_size` is for the kernels whose size neither an attribute nor a launch gives.
    """
    if len(workgroup_size) > 3 or not all(0 < size < 1 << 31 for size in workgroup_size):
        raise op.error("needs up to three positive numbers for the option workgroup-size")
    if isinstance(op, gpu.ModuleOp | gpu.FuncOp):
        raise op.error("cannot hold a 'spirv.module'; run the pass on the module around it")
    kernels = _chosen_kernels(op, kernel)
    module = ModuleOp(AddressingModel.Logical, MemoryModel.GLSL450, body=Block(), location=next(iter(kernels)).location)
    op.regions[0].entry.append(module)
    try:
        sizes = {each: _workgroup_size(each, op, workgroup_size) for each in kernels}
        _fill(module, kernels, sizes, IntegerType(index_bits))
    except BaseException as problem:
        module.erase()
        if isinstance(problem, RecursionError):
            raise op.error("has a kernel whose calls or loops nest too deeply to lower") from None
        raise


def _chosen_kernels(op: Operation, name: str) -> dict[gpu.FuncOp, str]:
    """Each with the name of its entry point."""
    kernels = [function for function in op.walk(gpu.FuncOp) if function.is_kernel]
    if not kernels:
        raise next(op.walk(gpu.LaunchOp), op).error(
            "has no kernel to lower: write a 'gpu.func ... kernel' in a 'gpu.module'"
        )
    names = _entry_point_names(kernels)
    chosen = {kernel: own for kernel, own in names.items() if name in ("", own)}
    chosen = chosen or {kernel: own for kernel, own in names.items() if name == kernel.symbol_name}
    if not chosen:
        raise op.error(f"has no kernel '{name}'; it has {', '.join(names.values())}")
    first: dict[str, Operation] = {}
    for kernel, own in chosen.items():
        if (other := first.setdefault(own, kernel)) is not kernel:
            raise kernel.error("has the name of another entry point").note("the other is here", other.location)
    return chosen


def _entry_point_names(kernels: Sequence[gpu.FuncOp]) -> dict[gpu.FuncOp, str]:
    """Kernels that share a name, as outlining leaves them, are told apart by their modules."""
    namesakes, neighbours = Counter(each.symbol_name for each in kernels), Counter(each.parent_op for each in kernels)
    names = {}
    for kernel in kernels:
        name, module = str(kernel.symbol_name), kernel.parent_op
        if namesakes[name] > 1 and isinstance(module, gpu.ModuleOp):
            name = str(module.symbol_name) if neighbours[module] == 1 else f"{module.symbol_name}_{name}"
        names[kernel] = name
    return names


def _workgroup_size(kernel: gpu.FuncOp, root: Operation, given: Sequence[int]) -> tuple[int, ...]:
    """Vulkan fixes it in the binary, so all that states it must agree."""
    stated: list[tuple[Sequence[int], Operation]] = []
    if isinstance(abi := kernel.find_attribute("spirv.entry_point_abi"), EntryPointABIAttr) and abi.workgroup_size:
        stated.append((list(abi.workgroup_size), kernel))
    if kernel.known_block_size is not None:
        stated.append((list(kernel.known_block_size), kernel))
    tables, open_launch, is_promised = SymbolTables(), None, bool(stated)
    for launch in root.walk(gpu.LaunchFuncOp):
        if tables.lookup(launch, launch.kernel) is kernel:
            sizes = [constant_integer(size) for size in (launch.block_size_x, launch.block_size_y, launch.block_size_z)]
            if None in sizes:
                open_launch = launch
            else:
                stated.append(([size or 0 for size in sizes], launch))
    if open_launch is not None and not is_promised:
        if not given:
            raise open_launch.error("has a block size known only at run time; give the option workgroup-size")
        stated.append((given, open_launch))
    elif given:
        stated = stated or [(given, kernel)]
    if not stated:
        asks = any(op.name in ("gpu.thread_id", "gpu.global_id") for op in (kernel.parent_op or kernel).walk())
        return (_DEFAULT_THREADS if asks else 1), 1, 1
    size = (*stated[0][0], 1, 1)[:3]
    for other, source in stated:
        if len(other) > 3 or not all(0 < each < 1 << 31 for each in other):
            raise source.error(f"needs up to three positive numbers for a block size, but has {list(other)}")
        if (*other, 1, 1)[:3] != size:
            error = source.error(f"has the block size {list(other)}, but a Vulkan kernel has only one")
            raise error.note(f"it is {list(size)} here", stated[0][1].location)
    return size


def _fill(
    module: ModuleOp, names: dict[gpu.FuncOp, str], sizes: dict[gpu.FuncOp, tuple[int, ...]], index: IntegerType
) -> None:
    body, functions = module.body.entry, {}
    for kernel in sizes:
        properties = {
            "sym_name": names[kernel],
            "function_type": FunctionType(),
            "function_control": FunctionControl(0),
        }
        functions[kernel] = body.append(
            FuncOp.create(properties=properties, regions=[Region()], location=kernel.location)
        )
    symbols, converter = SymbolTable(module), type_converter(index)
    used = {kernel: _lower(kernel, functions[kernel], size, symbols, converter) for kernel, size in sizes.items()}
    for function in functions.values():
        body.append(function)

    for kernel, size in sizes.items():
        name, location = SymbolRefAttr(names[kernel]), kernel.location
        listed = [SymbolRefAttr(variable.sym_name.value) for variable in used[kernel] if _is_input(variable)]
        body.append(EntryPointOp(ExecutionModel.GLCompute, name, listed, location=location))
        body.append(
            ExecutionModeOp(name, ExecutionMode.LocalSize, [IntegerAttr(n, i32) for n in size], location=location)
        )
    needs = {kernel: needs_of_ops([module, *used[kernel], *functions[kernel].walk()]) for kernel in sizes}
    set_requirements(module, _requirements(needs))


def _requirements(needs: dict[gpu.FuncOp, Needed]) -> VceAttr:
    """Each kernel is held to its own target, and the module requires what they do together."""
    own = [least_requirements(needed, target_of(kernel)) for kernel, needed in needs.items()]
    together = VceAttr(
        max(each.version for each in own),
        [capability for each in own for capability in each.capabilities],
        [extension for each in own for extension in each.extensions],
    )
    return least_requirements({each: op for needed in needs.values() for each, op in needed.items()}, together)


def _is_input(variable: GlobalVariableOp) -> bool:
    return isinstance(type := variable.type.value, PointerType) and type.storage_class is StorageClass.Input


def _lower(
    original: gpu.FuncOp, function: FuncOp, size: Sequence[int], symbols: SymbolTable, converter: TypeConverter
) -> list[GlobalVariableOp]:
    """Give `function` the body of a kernel, and tell which global variables it uses."""
    kernel = original.clone()
    flatten(kernel, original)
    _check_types(kernel)
    interface = Interface(kernel, symbols, converter)
    patterns = PatternSet([*SCALAR_PATTERNS, *CONTROL_FLOW_PATTERNS, *Memory(interface, original).patterns()])
    patterns.add(Pattern(lambda op, rewriter: _gpu_op(op, rewriter, interface, size), Operation, benefit=0))
    convert(kernel, ConversionTarget(legal=[spirv]), patterns, converter, full=True)

    entry = kernel.body.entry
    entry.erase_arguments(range(len(entry.arguments)))
    entry.append(ReturnOp(location=kernel.location))
    function.body.take_blocks(kernel.body)
    for op in reversed(list(function.walk())[1:]):
        if not op.regions and is_trivially_dead(op):
            op.erase()
        elif isinstance(op, ConstantOp) and op is not entry.first_op:
            op.move_before(entry[0])
    return interface.globals


def _check_types(kernel: gpu.FuncOp) -> None:
    for op in kernel.walk():
        arguments = [type for region in op.regions for block in region for type in block.argument_types]
        types = (*op.result_types, *arguments)
        if op.name.partition(".")[0] in ("arith", "math", "index", "scf", "memref", "ub") or op is kernel:
            for type in types:
                check_type(type, op)
            makes_views = op is kernel or (op.dialect is memref.memref and not op.regions)
            if not makes_views and any(isinstance(type, MemRefType) for type in types):
                raise op.error("chooses a memref at run time, which Vulkan cannot do")


def _gpu_op(op: Operation, rewriter: ConversionRewriter, interface: Interface, size: Sequence[int]) -> list[Value]:
    """The last pattern to be tried, which refuses what it does not know either."""
    axis = getattr(op, "dimension", None)
    if isinstance(op, gpu.BlockDimOp):
        return [constant(rewriter, size[op.dimension.value.value], interface.index).value]
    if op.name in _BUILT_INS:
        term = interface.built_in(rewriter, _BUILT_INS[op.name], is_vector=axis is not None)
        return [(term if axis is None else term.lane(axis.value.value)).resized(interface.index).value]
    if isinstance(op, gpu.BarrierOp):
        semantics = MemorySemantics.AcquireRelease | MemorySemantics.WorkgroupMemory | MemorySemantics.UniformMemory
        scopes = {"execution_scope": Scope.Workgroup, "memory_scope": Scope.Workgroup}
        emit(rewriter, "ControlBarrier", (), memory_semantics=semantics, **scopes)
        return []
    if isinstance(op, cf.AssertOp):
        raise op.error("cannot be lowered to SPIR-V, as a Vulkan kernel has no way to abort")
    raise op.error("has no lowering to SPIR-V for Vulkan")
