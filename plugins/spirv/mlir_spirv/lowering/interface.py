"""How a kernel meets the application: its buffers, built-in inputs and other variables."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

from mlir_builtin import DYNAMIC, IntegerAttr, MemRefType, RankedTensorType, VectorType, i32, index, unit
from mlir_builtin.shapes import row_major_strides
from mlir_core import Attribute, Builder, InsertionPoint, Operation, SymbolTable, Type, Value
from mlir_dialects import arith, gpu, memref
from mlir_spirv.attributes import InterfaceVarABIAttr
from mlir_spirv.enums import Decoration, StorageClass
from mlir_spirv.lowering.scalars import converted_constant, fitting_index
from mlir_spirv.lowering.terms import Term, emit
from mlir_spirv.lowering.variables import (
    Extent,
    Variable,
    View,
    address_of,
    byte_stride,
    static_span,
    storage_class_of,
    stored_type,
)
from mlir_spirv.ops.global_variables import GlobalVariableOp
from mlir_spirv.types import ArrayType, PointerType, RuntimeArrayType, StructType
from mlir_transforms import TypeConverter


def _origin(value: Value) -> object:
    """The argument, allocation or name of a global that a memref is a view of."""
    while (op := value.defining_op) is not None:
        if isinstance(op, memref.GetGlobalOp):
            return op.symbol
        if not op.operands or not isinstance(op.operands[0].type, MemRefType):
            break
        value = op.operands[op.results.index(value) if isinstance(op, memref.DistinctObjectsOp) else 0]
    return value


class Interface:
    """Declares the variables of one kernel in the module of `symbols`."""

    def __init__(self, kernel: gpu.FuncOp, symbols: SymbolTable, converter: TypeConverter) -> None:
        self.kernel, self._symbols, self._converter = kernel, symbols, converter
        self.index = converter.convert(index)
        self.globals: list[GlobalVariableOp] = []
        self._built_ins: dict[str, GlobalVariableOp] = {}
        self._slots: set[tuple[int, int]] = set()
        self._layouts: Variable | None = None
        self._layouts_read = 0
        updates = (memref.AtomicRMWOp, memref.GenericAtomicRMWOp)
        self._atomic = {_origin(op.memref) for op in kernel.walk() if isinstance(op, updates)}

    def _declare(self, name: str, pointee: Type, storage: StorageClass, **properties: object) -> GlobalVariableOp:
        properties |= {"type": PointerType(pointee, storage), "sym_name": f"{self.kernel.symbol_name}_{name}"}
        variable = GlobalVariableOp.create(properties=properties, location=self.kernel.location)
        self._symbols.insert(variable)
        self.globals.append(variable)
        return variable

    def built_in(self, builder: Builder, name: str, *, is_vector: bool) -> Term:
        type = VectorType([3], i32) if is_vector else i32
        if name not in self._built_ins:
            self._built_ins[name] = self._declare(name, type, StorageClass.Input, built_in=name)
        return Term(builder, emit(builder, "Load", [address_of(builder, self._built_ins[name])], type).result)

    def allocate(
        self, value: Value, op: Operation, initial: Attribute | None = None, storage: StorageClass | None = None
    ) -> View:
        """Workgroup or private memory for a memref that `op` defines: by default, as its memory space says."""
        type = value.type
        assert isinstance(type, MemRefType)
        storage, span, layout = storage or storage_class_of(type), static_span(type), type.strides_and_offset()
        if storage is None:
            raise op.error(f"uses the memory space {type.memory_space}, which is not global, workgroup or private")
        if span is None or layout is None:
            raise op.error(f"needs a static shape and layout in a kernel, but has {type}")
        element = self._converter.convert(type.element_type)
        is_shared = storage is StorageClass.Workgroup and initial is None
        stored = stored_type(element, StorageClass.Workgroup, is_atomic=is_shared and _origin(value) in self._atomic)
        array = ArrayType(stored, fitting_index(span, i32, op))
        if is_shared:
            variable = Variable(self._declare("shared", array, storage), storage, element, stored)
        else:
            storage, builder = (
                StorageClass.Function,
                Builder(InsertionPoint.at_start(self.kernel.body.entry), op.location),
            )
            operands = []
            if initial is not None:
                elements = converted_constant(initial, RankedTensorType([span], element), op)
                operands.append(emit(builder, "Constant", (), array, value=elements).result)
            home = emit(builder, "Variable", operands, PointerType(array, storage), storage_class=storage).result
            variable = Variable(home, storage, element, stored)
        return View(variable, layout[1], type.shape, layout[0])

    def bind_arguments(self) -> dict[Value, View]:
        """Load the scalar arguments at the start of the kernel, and give the views of the others."""
        kernel = self.kernel
        views: dict[Value, View] = {}
        builder = Builder(InsertionPoint.at_start(kernel.body.entry), kernel.location)
        count = len(kernel.argument_types)
        # A driver assumes that two buffers do not overlap, unless it is told.
        may_alias = sum(isinstance(type, MemRefType) for type in kernel.argument_types) > 1
        slots = [self._slot(position, attributes.get("spirv.interface_var_abi"))
                 for position, attributes in enumerate(kernel.argument_attributes)]  # fmt: skip
        for position, (argument, slot) in enumerate(zip(kernel.body.arguments[:count], slots, strict=True)):
            type = argument.type
            if not isinstance(type, MemRefType):
                value = self._buffer(f"arg{position}", slot, type, 1).load(builder, 0).value
                if value.type is not type:
                    value = builder.insert(arith.IndexCastOp.create([value], [type])).result
                argument.replace_uses(value)
                continue
            if storage_class_of(type) is not StorageClass.StorageBuffer:
                raise kernel.error(f"takes {type}, but the arguments of a kernel must be in global memory")
            span = static_span(type)
            variable = self._buffer(f"arg{position}", slot, type.element_type, span, argument in self._atomic)
            if may_alias and isinstance(variable.home, GlobalVariableOp):
                variable.home.attributes["aliased"] = unit
            views[argument] = self._view(builder, variable, type).checked(self.index, kernel)
        for buffer in kernel.body.arguments[count:]:
            storage = StorageClass.Workgroup if buffer in kernel.workgroup_attributions else StorageClass.Function
            views[buffer] = self.allocate(buffer, kernel, storage=storage)
        return views

    def _slot(self, position: int, abi: Attribute | None) -> tuple[int, int]:
        slot = (0, position)
        if isinstance(abi, InterfaceVarABIAttr):
            if abi.storage_class not in (None, StorageClass.StorageBuffer):
                raise self.kernel.error(f"asks for {abi}, but arguments are passed in storage buffers only")
            slot = abi.descriptor_set, abi.binding
        if slot in self._slots:
            raise self.kernel.error(f"has two arguments at set {slot[0]}, binding {slot[1]}")
        self._slots.add(slot)
        return slot

    def _buffer(
        self, name: str, slot: tuple[int, int], type: Type, span: int | None, is_atomic: bool = False
    ) -> Variable:
        element, storage = self._converter.convert(type), StorageClass.StorageBuffer
        stored = stored_type(element, storage, is_atomic=is_atomic)
        array: Type = RuntimeArrayType(stored, byte_stride(stored))
        if span is not None and fitting_index(span, self.index, self.kernel) * byte_stride(stored) < 1 << 32:
            array = ArrayType(stored, span, byte_stride(stored))
        block = StructType([array], [0], decorations=[Decoration.Block])
        home = self._declare(name, block, storage, descriptor_set=slot[0], binding=slot[1])
        return Variable(home, storage, element, stored)

    def _view(self, builder: Builder, variable: Variable, type: MemRefType) -> View:
        """One dynamic size follows from the buffer's length. Anything more is read from the buffer of layouts."""

        def known(numbers: Iterable[int]) -> list[Extent]:
            return [self._next_layout_entry(builder) if number == DYNAMIC else number for number in numbers]

        if type.layout is None and type.shape.count(DYNAMIC) == 1:
            assert isinstance(variable.home, GlobalVariableOp)
            buffer, member = address_of(builder, variable.home), [IntegerAttr(0, i32)]
            op = emit(builder, "mlir.instruction", [buffer], i32, instruction="OpArrayLength", literals=member)
            length, rest = Term(builder, op.result).resized(self.index), prod(s for s in type.shape if s != DYNAMIC)
            if not rest:
                raise self.kernel.error(f"takes {type}, whose size does not follow from the length of its buffer")
            missing = length.emit("UDiv", fitting_index(rest, self.index, self.kernel)) if rest > 1 else length
            sizes: list[Extent] = [missing if size == DYNAMIC else size for size in type.shape]
        else:
            sizes = known(type.shape)
        if type.layout is None:
            return View(variable, 0, sizes, row_major_strides(sizes))
        strides, offset = type.strides_and_offset() or ((), 0)
        *steps, start = known([*strides, offset])
        return View(variable, start, sizes, steps)

    def _next_layout_entry(self, builder: Builder) -> Term:
        if self._layouts is None:
            binding = 1 + max((binding for group, binding in self._slots if group == 0), default=-1)
            self._layouts = self._buffer("layouts", (0, binding), index, None)
        self._layouts_read += 1
        return self._layouts.load(builder, self._layouts_read - 1)
