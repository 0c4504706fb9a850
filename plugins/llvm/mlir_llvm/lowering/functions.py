"""`func` and `cf`, with LLVM's convention: a memref is passed as its scalars, and several results as one struct."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from mlir_builtin import BaseMemRefType, DictionaryAttr, MemRefType, UnrealizedConversionCastOp, i32
from mlir_core import Block, InsertionPoint, Operation, Type, Value
from mlir_dialects import cf, func
from mlir_llvm import llvm
from mlir_llvm.llvm import ptr
from mlir_llvm.llvm.aggregates import type_at
from mlir_llvm.lowering.builder import Builder, lowers
from mlir_llvm.lowering.descriptors import positions_in, ranked_size
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.types import Unlowerable

_C_INTERFACE = "llvm.emit_c_interface"


def signature(b: Builder, inputs: Sequence[Type], outputs: Sequence[Type]) -> llvm.FunctionType:
    return llvm.FunctionType(_result_type(b, outputs), [part for type in inputs for part in _part_types(b, type)])


def _result_type(b: Builder, outputs: Sequence[Type]) -> Any:
    types = [*map(b.type, outputs)]
    return llvm.StructType(types) if len(types) > 1 else types[0] if types else llvm.void


def _part_types(b: Builder, type: Type) -> list[Type]:
    lowered = b.type(type)
    return [type_at(lowered, place) for place in positions_in(type)] if isinstance(type, BaseMemRefType) else [lowered]


def spread(b: Builder, values: Sequence[Term], types: Sequence[Type]) -> list[Term]:
    """The arguments of a call."""
    return [
        part
        for value, type in zip(values, types, strict=True)
        for part in (b.members(value, positions_in(type)) if isinstance(type, BaseMemRefType) else [value])
    ]


def gathered(b: Builder, parts: Sequence[Term], types: Sequence[Type]) -> list[Term]:
    """The values that a function's arguments make up."""
    rest: Iterator[Term] = iter(parts)
    return [
        b.aggregate(b.type(type), zip(positions_in(type), rest, strict=False))
        if isinstance(type, BaseMemRefType)
        else next(rest)
        for type in types
    ]


def _is_unranked(type: Type) -> bool:
    return isinstance(type, BaseMemRefType) and not isinstance(type, MemRefType)


def return_values(b: Builder, values: Sequence[Term], types: Sequence[Type]) -> None:
    """The descriptor behind an unranked memref goes to the heap, and the caller frees it."""

    def lasting(value: Term) -> Term:
        rank, address = b.fields(value)
        b.copy(copy := b.call("malloc", [b.index(ranked_size(rank))], ptr), address, ranked_size(rank))
        return b.struct([rank, copy])

    values = [lasting(value) if _is_unranked(type) else value for value, type in zip(values, types, strict=True)]
    b.op(llvm.ReturnOp, b.struct(values) if len(values) > 1 else values[0] if values else None)


def call(b: Builder, callee: Any, arguments: Sequence[Term], outputs: Sequence[Type], **fields: Any) -> list[Term]:
    """Call a lowered function, by name or through a pointer that is the first argument."""

    def local(value: Term) -> Term:
        rank, address = b.fields(value)
        b.copy(copy := b.on_stack(ranked_size(rank)), address, ranked_size(rank))
        b.call("free", [address])
        return b.struct([rank, copy])

    result = b.op(llvm.CallOp, callee, arguments, result=_result_type(b, outputs) if outputs else None, **fields)
    values = b.fields(result) if len(outputs) > 1 else [result][: len(outputs)]
    return [local(value) if _is_unranked(type) else value for value, type in zip(values, outputs, strict=True)]


@lowers(func.FuncOp)
def _function(op: func.FuncOp, b: Builder) -> None:
    inputs, outputs = op.argument_types, op.return_types
    attributes = dict(op.attributes)
    has_c_interface = attributes.pop(_C_INTERFACE, None) is not None
    is_private = op.sym_visibility is not None and op.sym_visibility.value == "private"
    fields: dict[str, Any] = {"linkage": attributes.pop("llvm.linkage", "external"), "no_inline": bool(op.no_inline)}
    if op.arg_attrs is not None:
        fields["arg_attrs"] = [
            it for pair in zip(op.arg_attrs, inputs, strict=True) for it in _spread_attributes(*pair)
        ]
    if op.res_attrs is not None and len(outputs) == 1 and not isinstance(outputs[0], BaseMemRefType):
        fields["res_attrs"] = op.res_attrs
    visibility = "private" if is_private else None
    made = llvm.FuncOp(
        op.sym_name, signature(b, inputs, outputs), sym_visibility=visibility, attributes=attributes, **fields
    )
    b.rewriter.insert(made)
    if op.body:
        made.body.take_blocks(op.body)
        _convert_entry(b, made, inputs)
        for block in made.body:
            b.rewriter.convert_block(block)
    b.finish_function(op, made)
    if has_c_interface and not b.checks:
        (_wrap_for_c if made.body else _forward_to_c)(b, made, inputs, outputs)


def _spread_attributes(attributes: Any, type: Type) -> list[Any]:
    """Those of a memref go to its pointer to the elements."""
    if not isinstance(type, BaseMemRefType):
        return [attributes]
    is_ranked = isinstance(type, MemRefType)
    return [attributes if is_ranked and place == (1,) else DictionaryAttr({}) for place in positions_in(type)]


def _convert_entry(b: Builder, function: llvm.FuncOp, inputs: Sequence[Type]) -> None:
    entry = function.body.entry
    old, parts = entry.arguments, entry.add_arguments(function.argument_types)
    with b.rewriter.at(InsertionPoint.at_start(entry)):
        b.enter(function)
        values = gathered(b, [Term(b, part) for part in parts], inputs)
    for argument, value in zip(old, values, strict=True):
        b.rewriter.replace_uses(argument, value.value)
    entry.erase_arguments(range(len(old)))


def _c_function(b: Builder, function: llvm.FuncOp, inputs: Sequence[Type]) -> tuple[llvm.FuncOp, bool]:
    """`_mlir_ciface_NAME` takes pointers to descriptors, after one for the result if that is a struct."""
    result: Any = function.function_type.value.result  # type: ignore[attr-defined]
    is_struct = isinstance(result, llvm.StructType)
    parameters = [ptr] * is_struct + [ptr if isinstance(type, BaseMemRefType) else b.type(type) for type in inputs]
    name = f"_mlir_ciface_{function.sym_name.value}"
    if b.symbols.lookup(name) is not None:
        raise Unlowerable(f"needs the name @{name} for its C interface, but that is taken")
    return b.add_symbol(llvm.FuncOp(name, llvm.FunctionType(llvm.void if is_struct else result, parameters))), is_struct


def _wrap_for_c(b: Builder, function: llvm.FuncOp, inputs: Sequence[Type], outputs: Sequence[Type]) -> None:
    wrapper, is_struct = _c_function(b, function, inputs)
    with b.defining(wrapper) as parameters:
        values = [
            b.load(value, b.type(type)) if isinstance(type, BaseMemRefType) else value
            for value, type in zip(parameters[is_struct:], inputs, strict=True)
        ]
        result = b.call(function, spread(b, values, inputs))
        if is_struct:
            b.store(result, parameters[0])
        b.op(llvm.ReturnOp, result if outputs and not is_struct else None)


def _forward_to_c(b: Builder, function: llvm.FuncOp, inputs: Sequence[Type], outputs: Sequence[Type]) -> None:
    def slot(type: Type) -> Term:
        return b.result(llvm.AllocaOp, b.index(1), type, result=ptr)

    target, is_struct = _c_function(b, function, inputs)
    function.linkage = llvm.LinkageAttr(llvm.Linkage.private)
    with b.defining(function) as parts:
        arguments = [slot(function.return_types[0])] if is_struct else []
        for value, type in zip(gathered(b, parts, inputs), inputs, strict=True):
            arguments.append(slot(value.type) if isinstance(type, BaseMemRefType) else value)
            if arguments[-1] is not value:
                b.store(value, arguments[-1])
        result = b.call(target, arguments)
        b.op(
            llvm.ReturnOp, b.load(arguments[0], function.return_types[0]) if is_struct else result if outputs else None
        )


@lowers(func.ReturnOp)
def _return(op: func.ReturnOp, b: Builder) -> None:
    return_values(b, [*map(b.returned, b.terms(op.operands), op.operand_types)], op.operand_types)


@lowers(func.CallOp)
def _call(op: func.CallOp, b: Builder) -> Sequence[Term]:
    arguments = spread(b, b.terms(op.operands), op.operand_types)
    return call(b, op.callee, arguments, op.result_types, no_inline=bool(op.no_inline))


@lowers(func.CallIndirectOp)
def _call_indirect(op: func.CallIndirectOp, b: Builder) -> Sequence[Term]:
    arguments = spread(b, b.terms(op.operands), op.operand_types)
    if b.checks:
        b.require(arguments[0].compare("ne", b.op(llvm.ZeroOp, result=ptr)), "calls a function that is poison")
    return call(b, None, arguments, op.result_types)


@lowers(func.ConstantOp)
def _function_address(op: func.ConstantOp, b: Builder) -> Term:
    return b.result(llvm.AddressOfOp, op.value, result=ptr)


def _edge(b: Builder, target: Block, arguments: Sequence[Value]) -> tuple[Block, list[Term]]:
    b.rewriter.convert_block(target)
    return target, b.terms(arguments)


def _loop_hints(op: Operation) -> dict[str, Any]:
    hints = (it for it in op.attributes.values() if isinstance(it, llvm.LoopAnnotationAttr))
    return {"loop_annotation": next(hints, None)}


@lowers(cf.BranchOp)
def _branch(op: cf.BranchOp, b: Builder) -> None:
    b.op(llvm.BrOp, *_edge(b, op.target, op.arguments), **_loop_hints(op))


@lowers(cf.CondBranchOp)
def _conditional_branch(op: cf.CondBranchOp, b: Builder) -> None:
    edges = *_edge(b, op.true_target, op.true_arguments), *_edge(b, op.false_target, op.false_arguments)
    b.op(llvm.CondBrOp, b.term(op.condition), *edges, weights=op.weights, **_loop_hints(op))


@lowers(cf.SwitchOp)
def _switch(op: cf.SwitchOp, b: Builder) -> None:
    cases = [_edge(b, *case)[1] for case in zip(op.case_targets, op.case_arguments, strict=True)]
    default = _edge(b, op.default_target, op.default_arguments)
    b.op(llvm.SwitchOp, b.term(op.flag), *default, op.case_values, op.case_targets, cases)


@lowers(cf.AssertOp)
def _assert(op: cf.AssertOp, b: Builder) -> None:
    def stop_unless(condition: Term, message: Term) -> None:
        with b.when(~condition):
            b.call("puts", [message], i32)
            b.call("fflush", [b.op(llvm.ZeroOp, result=ptr)], i32)
            b.call("abort", [])
            b.op(llvm.UnreachableOp)

    if b.checks:
        b.require(b.term(op.condition), "fails: " + op.message.value.replace("{", "{{").replace("}", "}}"))
    else:
        b.helper("assert", [b.term(op.condition), b.text(op.message.value)], llvm.void, stop_unless, always_inline=True)


def is_needless_cast(op: UnrealizedConversionCastOp, converter: Any) -> bool:
    """Whether both sides become the same, as `ui8` and `i8` do."""
    return bool(converter.convert_all(op.operand_types) == converter.convert_all(op.result_types))


@lowers(UnrealizedConversionCastOp)
def _needless_cast(op: Operation, b: Builder) -> Sequence[Term]:
    return b.terms(op.operands)
