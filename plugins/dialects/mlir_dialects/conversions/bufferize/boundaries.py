"""Where bufferization meets symbols and the ops that it leaves alone: constants, functions, calls and unknown ops."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from mlir_builtin import FunctionType, StringAttr, true
from mlir_builtin.functions import FunctionLike
from mlir_core import (
    Attribute,
    CallLike,
    HasSymbolTable,
    InsertionPoint,
    Model,
    Operation,
    Region,
    SymbolTables,
    Type,
    Value,
)
from mlir_dialects import bufferization, memref
from mlir_dialects.building import insert_at
from mlir_dialects.conversions.bufferize.buffers import buffer_type, converted, is_buffer, is_tensor, strided_type
from mlir_dialects.conversions.bufferize.interface import Access, Bufferizable, Contents, GiveAway, Share, Update

Layouts: TypeAlias = Literal["infer-layout-map", "identity-layout-map", "fully-dynamic-layout-map"]


class Globals:
    """A `memref.global` for each constant, made on first use."""

    def __init__(self, tables: SymbolTables) -> None:
        self._tables = tables
        self._names: dict[tuple[Operation, Attribute], str] = {}
        self._counts: dict[str, int] = {}

    def name_of(self, op: Operation, elements: Attribute, type: Any) -> str:
        holder = next(outer for outer in op.ancestors() if outer.has_trait(HasSymbolTable))
        if (holder, elements) not in self._names:
            name = "__constant_" + "x".join([*map(str, type.shape), str(type.element_type).partition("<")[0]])
            self._counts[name] = count = self._counts.get(name, -1) + 1
            properties = {
                "sym_name": f"{name}_{count}" if count else name,
                "type": type,
                "initial_value": elements,
                "sym_visibility": "private",
                "constant": True,
                "alignment": 64,
            }
            symbol = memref.GlobalOp.create(properties=properties, location=op.location)
            self._names[holder, elements] = self._tables.table(holder).insert(symbol, holder.regions[0].entry.first_op)
        return self._names[holder, elements]


class Constant(Model[Any], Bufferizable):
    def __init__(self, subject: Operation, globals: Globals) -> None:
        super().__init__(subject)
        self._globals = globals

    def contents(self, value: Value) -> Contents:
        return Contents.READ_ONLY

    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        type = buffer_type(op.result.type)
        return memref.GetGlobalOp(self._globals.name_of(op, op.value, type), result=type).results


class Signatures:
    """The types that functions take and give once they are bufferized."""

    def __init__(self, layouts: Layouts, tables: SymbolTables) -> None:
        self._layouts, self.tables = layouts, tables

    def argument(self, type: Type, layout: Attribute | None = None) -> Type:
        if not is_tensor(type):
            return self.other(type)
        return buffer_type(type, layout) if layout or self._layouts == "identity-layout-map" else strided_type(type)

    def result(self, type: Type) -> Type:
        if not is_tensor(type):
            return self.other(type)
        return strided_type(type) if self._layouts == "fully-dynamic-layout-map" else buffer_type(type)

    def other(self, type: Type) -> Type:
        if not isinstance(type, FunctionType):
            return type
        return FunctionType(map(self.argument, type.inputs), map(self.result, type.results))

    def arguments(self, function: FunctionLike) -> list[Type]:
        pairs = zip(function.argument_types, function.argument_attributes, strict=True)
        return [self.argument(type, attributes.get("bufferization.buffer_layout")) for type, attributes in pairs]


def _may_write(function: FunctionLike) -> list[bool]:
    """For each argument, whether it is marked as one that the function may write to."""
    if function.is_declaration:
        writing = (StringAttr("write"), StringAttr("read-write"))
        return [attributes.get("bufferization.access") in writing for attributes in function.argument_attributes]
    return [attributes.get("bufferization.writable") is true for attributes in function.argument_attributes]


class _AtBoundary(Model[Any], Bufferizable):
    def __init__(self, subject: Operation, signatures: Signatures) -> None:
        super().__init__(subject)
        self._signatures = signatures

    def _convert_operands(self, first: int, types: Sequence[Type]) -> None:
        op = self.subject
        for index, type in enumerate(types, first):
            if is_buffer(type):
                op.set_operand(index, converted(op.operands[index], type))


class Function(_AtBoundary):
    def __init__(self, subject: Operation, signatures: Signatures) -> None:
        super().__init__(subject, signatures)
        self._writable = _may_write(self.subject)

    def contents(self, value: Any) -> Contents:
        return Contents.WRITABLE if self._writable[value.index] else Contents.READ_ONLY

    def bufferize_arguments(self) -> None:
        function, signatures = self.subject, self._signatures
        inputs = signatures.arguments(function)
        function.set_signature(inputs, list(map(signatures.result, function.return_types)))
        body: Region = function.regions[0]
        for argument, type in zip(body.arguments if body else (), inputs, strict=False):
            argument.set_type(type)


class Return(_AtBoundary):
    """The caller may write to each result, so none is a read-only argument, a constant or another result."""

    def accesses(self) -> Mapping[int, Access]:
        return dict.fromkeys(range(len(self.subject.operands)), Update())

    def bufferize(self) -> None:
        self._convert_operands(0, self.subject.parent_op.return_types)


class Call(_AtBoundary):
    def __init__(self, subject: Operation, signatures: Signatures) -> None:
        super().__init__(subject, signatures)
        call = CallLike.of(subject)
        assert call is not None
        target, arguments = call.call_target, call.call_arguments
        self._first = len(subject.operands) - len(arguments)
        callee = None if isinstance(target, Value) else FunctionLike.of(signatures.tables.lookup(subject, target))
        self._types = signatures.arguments(callee) if callee else [signatures.argument(x.type) for x in arguments]
        self._writes = _may_write(callee) if callee else [True] * len(arguments)

    def accesses(self) -> Mapping[int, Access]:
        return {index: GiveAway() for index, writes in enumerate(self._writes, self._first) if writes}

    def bufferize(self) -> None:
        self._convert_operands(self._first, self._types)
        for result in self.subject.results:
            result.set_type(self._signatures.result(result.type))


class Unknown(Model[Operation], Bufferizable):
    """An op that stays on tensors, between `to_tensor` and `to_buffer`."""

    def __init__(self, subject: Operation) -> None:
        super().__init__(subject)
        self._operand_types = subject.operand_types

    def accesses(self) -> Mapping[int, Access]:
        return dict.fromkeys(range(len(self.subject.operands)), Share())

    def contents(self, value: Value) -> Contents:
        return Contents.READ_ONLY

    def bufferize_arguments(self) -> None:
        for region in filter(None, self.subject.regions):
            self._give_buffers(region.arguments, InsertionPoint.at_start(region.entry))

    def bufferize(self) -> None:
        op = self.subject
        for index, (buffer, type) in enumerate(zip(op.operands, self._operand_types, strict=True)):
            if is_tensor(type):
                maker = buffer.defining_op
                original = maker.tensor if isinstance(maker, bufferization.ToBufferOp) else None
                op.set_operand(index, original or bufferization.ToTensorOp(buffer, result=type))
        if op.results:
            self._give_buffers(op.results, InsertionPoint.after(op))

    def _give_buffers(self, values: Sequence[Value], point: InsertionPoint) -> None:
        with insert_at(point, self.subject.location):
            for value in values:
                if is_tensor(value.type):
                    uses = value.uses
                    buffer = bufferization.ToBufferOp(value, read_only=True, buffer=strided_type(value.type)).buffer
                    for use in uses:
                        use.set(buffer)
