"""Constants, specialization constants and global variables: the values that live outside functions."""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import Any

from mlir_builtin import (
    ArrayAttr,
    DenseElementsAttr,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    ShapedType,
    SymbolRefAttr,
    TypeAttr,
    i1,
)
from mlir_core import Attribute, Block, Operation, Region, Type, with_stack_room
from mlir_spirv.binary.reader.carriers import carry, constant_symbol, materialize_as
from mlir_spirv.binary.reader.regular import op_name_for, rule_for
from mlir_spirv.binary.reader.state import Constant, Reader, exactly, handles
from mlir_spirv.binary.reader.stream import Words
from mlir_spirv.binary.words import decode_number
from mlir_spirv.enums import Opcode, StorageClass
from mlir_spirv.ops.composite import part_count
from mlir_spirv.traits import UsableInSpecConstant
from mlir_spirv.types import ArrayType, CooperativeMatrixType, InstructionType, PointerType


def _declare_carrier(reader: Reader, opcode: Opcode, words: Words) -> None:
    """Give a symbol to a constant that no op of LLVM's can hold."""
    type, id = reader.data_type(words[0]), words[1]
    reader.undeclared[id] = opcode, words
    materialize_as(reader, id, "spirv.mlir.referenceof", type, spec_const=SymbolRefAttr(constant_symbol(reader, id)))


def _define_unnamed(reader: Reader, opcode: Opcode, words: Words) -> None:
    """Note a constant that is built at each use. A declaration holds its name and decorations, if it has any."""
    id = words[1]
    reader.undeclared[id] = opcode, words
    if id in reader.decorations or (id in reader.names and not reader.listeners):
        constant_symbol(reader, id)


def _has_attribute_form(type: Type) -> bool:
    while isinstance(type, ArrayType):
        type = type.element_type
    return isinstance(type.element_type if isinstance(type, ShapedType) else type, IntegerType | FloatType)


# Each of these gives the attribute for a type and the words that follow the result id.


def _number(reader: Reader, type: Type, words: Words) -> Attribute:
    if not isinstance(type, IntegerType | FloatType) or type is i1:
        raise ValueError(f"expected the type of a number, but got {type}")
    if len(words) != (type.width + 31) // 32:
        raise ValueError(f"a number of type {type} does not take {len(words)} word(s)")
    return _from_bits(decode_number(words, type.width), type)


def _from_bits(bits: int, type: IntegerType | FloatType) -> Attribute:
    return IntegerAttr.from_bits(bits, type) if isinstance(type, IntegerType) else FloatAttr.from_bits(bits, type)


def _truth(value: bool) -> Callable[[Reader, Type, Words], Attribute]:
    def decode(reader: Reader, type: Type, words: Words) -> Attribute:
        if type is not i1 or words:
            raise ValueError("expected the boolean type and no operands")
        return IntegerAttr(value, i1)

    return decode


def _null(reader: Reader, type: Type, words: Words) -> Attribute:
    exactly(0, words)
    if isinstance(type, IntegerType | FloatType):
        return _from_bits(0, type)
    if isinstance(type, ShapedType):
        return DenseElementsAttr.splat(_null(reader, type.element_type, words), type)
    if isinstance(type, ArrayType):
        counts = []
        while isinstance(type, ArrayType):
            counts.append(type.count)
            type = type.element_type
        reader.spend(prod(counts))
        value = _null(reader, type, words)
        for count in reversed(counts):
            value = ArrayAttr([value] * count)
        return value
    raise ValueError(f"cannot represent a null constant of type {type}")


def _composite(reader: Reader, type: Type, words: Words) -> Attribute:
    parts = [reader.constants[id].value for id in words]
    if isinstance(type, ArrayType):
        return ArrayAttr(parts)
    if not isinstance(type, ShapedType):
        raise ValueError(f"cannot represent a constant of type {type}")
    scalars: list[Attribute] = []
    for part in parts:
        if isinstance(part, DenseElementsAttr) and part.type.element_type is type.element_type:
            reader.spend(part.element_count)
            scalars += part.element_attributes
        elif isinstance(part, IntegerAttr | FloatAttr) and part.type is type.element_type:
            scalars.append(part)
        else:
            raise ValueError(f"a constituent does not hold elements of type {type.element_type}")
    if isinstance(type, CooperativeMatrixType) and len(scalars) == 1:
        return DenseElementsAttr.splat(scalars[0], type)
    return DenseElementsAttr(scalars, type)


def _plain(opcode: Opcode, decode: Callable[[Reader, Type, Words], Attribute]) -> None:
    @handles(opcode)
    def read(reader: Reader, words: Words) -> None:
        type, id = reader.data_type(words[0]), words[1]
        is_composite = opcode is Opcode.OpConstantComposite
        is_plain = _has_attribute_form(type) and (
            not is_composite or all(part in reader.constants for part in words[2:])
        )
        if not is_plain and (is_composite or opcode is Opcode.OpConstantNull or isinstance(type, InstructionType)):
            _declare_carrier(reader, opcode, words)
            return
        value = decode(reader, type, words[2:])
        materialize_as(reader, id, "spirv.Constant", type, value=value)
        _define_unnamed(reader, opcode, words)
        reader.constants[id] = Constant(value, type)


def _specialized(opcode: Opcode, decode: Callable[[Reader, Type, Words], Attribute]) -> None:
    @handles(opcode)
    def read(reader: Reader, words: Words) -> None:
        if isinstance(type := reader.data_type(words[0]), InstructionType):
            _declare_carrier(reader, opcode, words)
            return
        value = decode(reader, type, words[2:])
        _declare_spec_constant(reader, words, "spirv.SpecConstant", default_value=value)


_plain(Opcode.OpConstant, _number)
_plain(Opcode.OpConstantTrue, _truth(True))
_plain(Opcode.OpConstantFalse, _truth(False))
_plain(Opcode.OpConstantNull, _null)
_plain(Opcode.OpConstantComposite, _composite)
_specialized(Opcode.OpSpecConstant, _number)
_specialized(Opcode.OpSpecConstantTrue, _truth(True))
_specialized(Opcode.OpSpecConstantFalse, _truth(False))


@handles(Opcode.OpConstantCompositeReplicateEXT)
def _replicated(reader: Reader, words: Words) -> None:
    type, id, part = exactly(3, words)
    is_plain = part in reader.replicated or part in reader.constants
    if not is_plain or isinstance(reader.types[type], InstructionType):
        _declare_carrier(reader, Opcode.OpConstantCompositeReplicateEXT, words)
        return
    value = reader.replicated[part] if part in reader.replicated else reader.constants[part].value
    materialize_as(reader, id, "spirv.EXT.ConstantCompositeReplicate", reader.data_type(type), value=value)
    reader.replicated[id] = value
    _define_unnamed(reader, Opcode.OpConstantCompositeReplicateEXT, words)


@handles(Opcode.OpUndef)
def _undefined(reader: Reader, words: Words) -> None:
    type, id = exactly(2, words)
    materialize_as(reader, id, "spirv.Undef", reader.data_type(type))
    _define_unnamed(reader, Opcode.OpUndef, words)


def _declare_spec_constant(reader: Reader, words: Words, op_name: str, **properties: Attribute) -> None:
    type, id = reader.data_type(words[0]), words[1]
    name = reader.symbol(id, "spec_const")
    materialize_as(reader, id, "spirv.mlir.referenceof", type, spec_const=SymbolRefAttr(name))
    reader.declare(op_name, {**reader.attributes_of(id), "sym_name": name, **properties})
    reader.spec_constants[id] = name


@handles(Opcode.OpSpecConstantComposite)
def _spec_composite(reader: Reader, words: Words) -> None:
    is_listed = part_count(reader.types[words[0]]) and all(id in reader.spec_constants for id in words[2:])
    if words[1] in reader.decorations or not is_listed:
        _declare_carrier(reader, Opcode.OpSpecConstantComposite, words)
        return
    type = TypeAttr(reader.data_type(words[0]))
    parts = ArrayAttr([SymbolRefAttr(reader.spec_constants[id]) for id in words[2:]])
    _declare_spec_constant(reader, words, "spirv.SpecConstantComposite", type=type, constituents=parts)


@handles(Opcode.OpSpecConstantCompositeReplicateEXT)
def _spec_replicated(reader: Reader, words: Words) -> None:
    type = TypeAttr(reader.data_type(words[0]))
    if words[2] not in reader.spec_constants or isinstance(type.value, InstructionType):
        _declare_carrier(reader, Opcode.OpSpecConstantCompositeReplicateEXT, words)
        return
    part = SymbolRefAttr(reader.spec_constants[exactly(3, words)[2]])
    _declare_spec_constant(reader, words, "spirv.EXT.SpecConstantCompositeReplicate", type=type, constituent=part)


@handles(Opcode.OpSpecConstantOp)
def _spec_operation(reader: Reader, words: Words) -> None:
    type, id, opcode, offset = reader.data_type(words[0]), words[1], words[2], reader.offset
    name = op_name_for(opcode)
    is_named = id in reader.decorations or id in reader.names
    if is_named or name is None or not reader.op_class(name).has_trait(UsableInSpecConstant):
        _declare_carrier(reader, Opcode.OpSpecConstantOp, words)
        return
    compute = rule_for(name)

    def materialize() -> Operation:
        """The operands are built in the current block, and the op itself is then moved into a wrapper."""
        reader.spend(len(words))
        use, reader.offset = reader.offset, offset
        if id not in reader.defined:
            raise ValueError(f"the definition of %{id} is circular")
        reader.defined.remove(id)  # The rule defines it anew for each use.
        with_stack_room(compute, reader, [words[0], id, *words[3:]])
        result, computed = reader.values.pop(id), reader.open_block[-1]
        casts = [op for value in computed.operands if (op := value.defining_op) and op.name == "spirv.Bitcast"]
        if computed.name != name or casts:  # The wrapper holds one op, and only one of LLVM's.
            for op in (computed, *casts):
                op.erase()
            reader.models.clear()
            symbol, reader.offset = SymbolRefAttr(constant_symbol(reader, id)), use
            return reader.emit("spirv.mlir.referenceof", (), (type,), properties={"spec_const": symbol})
        inner = Block()
        inner.append(computed)
        inner.append(reader.op_class("spirv.mlir.yield").create([result], (), location=reader.location))
        wrapper = reader.emit("spirv.SpecConstantOperation", (), (type,), regions=[Region([inner])])
        reader.offset = use
        return wrapper

    reader.materializers[reader.define(id)] = materialize
    reader.undeclared[id] = Opcode.OpSpecConstantOp, words


@handles(Opcode.OpVariable)
def _variable(reader: Reader, words: Words) -> None:
    type, id, storage = reader.types[words[0]], words[1], StorageClass(words[2])
    if isinstance(type, InstructionType):
        carry("OpVariable", reader, words)
        return
    if not isinstance(type, PointerType) or type.storage_class is not storage:
        raise ValueError(f"expected a pointer into {storage.keyword}, but got {type}")
    if reader.open_body is not None:
        rule_for("spirv.Variable")(reader, words)
        return
    name = reader.symbol(id, "var")
    properties: dict[str, Any] = {"type": TypeAttr(type), "sym_name": name}
    if len(words) > 3:
        source = exactly(4, words)[3]
        if source in reader.variables:  # The dialect initializes only with constants.
            carry("OpVariable", reader, words)
            return
        properties["initializer"] = SymbolRefAttr(constant_symbol(reader, source))
    materialize_as(reader, id, "spirv.mlir.addressof", type, variable=SymbolRefAttr(name))
    reader.declare("spirv.GlobalVariable", {**reader.attributes_of(id), **properties})
    reader.variables[id] = name
