"""`gpu-kernel-outlining`: the body of each `gpu.launch` as a kernel in a `gpu.module` of its own."""

from mlir_builtin import FunctionType, MemRefType, ModuleOp, SymbolRefAttr, unit
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Block, InsertionPoint, Operation, SymbolTable, Value
from mlir_core.interfaces import symbol_name_of
from mlir_dialects import gpu, memref
from mlir_dialects.building import insert_at
from mlir_dialects.gpu.dialect import CONTAINER_MODULE
from mlir_transforms import captured_values

_POSITIONS = (gpu.BlockIdOp, gpu.ThreadIdOp, gpu.GridDimOp, gpu.BlockDimOp, gpu.ClusterIdOp, gpu.ClusterDimOp)
"""What each three arguments of a launch's body stand for."""


def gpu_kernel_outlining(op: Operation) -> None:
    """Replace each `gpu.launch` by a `gpu.launch_func`. A kernel gets its own copies of constants and symbols."""
    tables: dict[Operation, SymbolTable] = {}
    for launch in list(op.walk(gpu.LaunchOp, post_order=True)):
        function = next(each for each in (launch, *launch.ancestors()) if _is_top_level(each))
        if (module := function.parent_op) is None:
            raise launch.error("needs a 'builtin.module' around it to hold its kernel")
        if module not in tables:
            tables[module] = SymbolTable(module)
        module.attributes[CONTAINER_MODULE] = unit
        _outline(launch, function, tables[module])


def _is_top_level(op: Operation) -> bool:
    return op.parent_op is None or isinstance(op.parent_op, ModuleOp)


def _outline(launch: gpu.LaunchOp, function: Operation, table: SymbolTable) -> None:
    name = launch.function.path[0] if launch.function else f"{symbol_name_of(function) or 'main'}_kernel"
    while name in table and not isinstance(table.lookup(name), gpu.ModuleOp):  # The kernel may refer to that symbol.
        name += "_"
    for lookup in list(launch.walk(memref.GetGlobalOp)):
        if _is_host_variable(table.lookup(lookup.symbol)):
            lookup.move_before(launch)  # So it becomes an argument.
    outer = captured_values(launch.body)
    constants = {value: op for value in outer if (op := value.defining_op) is not None and op.definition.is_constant}
    inputs = [value for value in outer if value not in constants]
    kernel = _kernel(launch, name, inputs, constants)
    module = gpu.ModuleOp(launch.module.path[0] if launch.module else name, body=Block(), location=launch.location)
    module.body.entry.append(kernel)
    _copy_symbols(module, table, launch)
    table.insert(module, before=function.next_op)
    fields = [f"{level}_size_{axis}" for level in ("grid", "block", "cluster") for axis in "xyz"]
    with insert_at(InsertionPoint.before(launch), launch.location):
        call = gpu.LaunchFuncOp(
            launch.async_dependencies,
            kernel=SymbolRefAttr(module.sym_name.value, name),
            kernel_operands=inputs,
            dynamic_shared_memory_size=launch.dynamic_shared_memory_size,
            async_token=launch.async_token and launch.async_token.type,
            **{field: getattr(launch, field) for field in fields},
        )
    launch.replace_uses(call.results)
    launch.erase()


def _kernel(launch: gpu.LaunchOp, name: str, inputs: list[Value], constants: dict[Value, Operation]) -> gpu.FuncOp:
    kernel = gpu.FuncOp(
        name,
        FunctionType([value.type for value in inputs], []),
        kernel=True,
        workgroup=[value.type for value in launch.workgroup_attributions],
        private=[value.type for value in launch.private_attributions],
        location=launch.location,
    )
    for level, field in (("threads", "known_block_size"), ("blocks", "known_grid_size")):
        sizes = [constant_integer(size) for size in launch.sizes[level]]
        if all(size is not None and 0 < size < 1 << 31 for size in sizes):
            setattr(kernel, field, sizes)
    entry, body = kernel.body.entry, launch.body.entry
    copies = [entry.append(op.clone()).result for op in constants.values()]
    for old, new in zip([*inputs, *constants], [*entry.arguments[: len(inputs)], *copies], strict=True):
        old.replace_uses(new, lambda use: launch.body.contains(use.op.block))
    with insert_at(entry, launch.location):
        for place, argument in enumerate(body.arguments[: launch.first_attribution]):
            if argument.is_used:
                argument.replace_uses(_POSITIONS[place // 3]("xyz"[place % 3]).result)
    for old, new in zip(body.arguments[launch.first_attribution :], entry.arguments[len(inputs) :], strict=True):
        old.replace_uses(new)
    for op in list(body):
        entry.append(op)
    for block in list(launch.body)[1:]:
        kernel.body.append(block)
    for block in kernel.body:
        if isinstance(end := block.last_op, gpu.TerminatorOp):
            block.append(gpu.ReturnOp(location=end.location))
            end.erase()
    return kernel


def _is_host_variable(symbol: Operation | None) -> bool:
    """Whether a copy of the symbol would part from the original once either is written."""
    if not isinstance(symbol, memref.GlobalOp) or symbol.constant:
        return False
    return isinstance(type := symbol.memref_type.value, MemRefType) and type.memory_space is None


def _copy_symbols(module: gpu.ModuleOp, outer: SymbolTable, launch: gpu.LaunchOp) -> None:
    inner = SymbolTable(module)
    while True:
        names = dict.fromkeys(use.reference.path[0] for use in inner.uses())
        missing = [symbol for name in names if name not in inner and (symbol := outer.lookup(name)) is not None]
        if not missing:
            return
        for symbol in missing:
            if _is_host_variable(symbol):
                error = launch.error(f"calls a function that uses the variable @{symbol_name_of(symbol)}; inline it")
                raise error.note("the variable is here", symbol.location)
            inner.insert(symbol.clone())
