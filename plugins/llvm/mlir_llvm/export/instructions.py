"""The text of each instruction, without the name of its result and without its metadata."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from mlir_builtin import FloatAttr, IntegerAttr, VectorType, i1
from mlir_core import Operand, Operation, Value
from mlir_llvm import llvm
from mlir_llvm.export import attributes
from mlir_llvm.export.metadata import string
from mlir_llvm.export.spelling import Reading, Unwritable, commas, fields_of, name, quoted, words
from mlir_llvm.llvm import intr

if TYPE_CHECKING:
    from mlir_llvm.export.functions import BodyWriter

Instruction = Callable[[Any, "BodyWriter"], str]
_INSTRUCTIONS: dict[type, Instruction] = {}


def _writes(*kinds: type) -> Callable[[Instruction], Instruction]:
    def register(instruction: Instruction) -> Instruction:
        _INSTRUCTIONS.update(dict.fromkeys(kinds, instruction))
        return instruction

    return register


def instruction_for(op: Operation) -> Instruction:
    for kind in type(op).__mro__:
        if kind in _INSTRUCTIONS:
            return _INSTRUCTIONS[kind]
    raise Unwritable(
        "cannot be written as LLVM IR" + "; lower it with 'convert-to-llvm'" * (op.dialect is not llvm.llvm)
    )


def opcode(op: Any) -> str:
    """The instruction that has the op's own name, with its flags."""
    overflow = llvm.OverflowFlags(op.overflow.value if op.overflow is not None else 0)
    flags = {"exact": op.exact, "disjoint": op.disjoint, "nneg": op.non_negative}
    return words(
        op.name[5:], *(flag.name for flag in overflow), *(word for word in flags if flags[word]), _fast_math(op)
    )


def _fast_math(op: Any) -> str:
    return "" if op.fastmath is None else words(*(flag.name for flag in op.fastmath.value))


def _aligned(op: Any, text: str) -> str:
    return commas([text, op.alignment is not None and op.alignment.value and f"align {op.alignment.value}"])


def _ordered(op: Any, *orderings: Any) -> str:
    scope = op.syncscope is not None and f"syncscope({quoted(op.syncscope.value)})"
    return words(scope, *(llvm.AtomicOrdering(it.value).keyword for it in orderings if it.value))


@_writes(llvm.arithmetic.IntegerBinaryOp, llvm.arithmetic.FloatBinaryOp)
def _binary(op: Any, w: BodyWriter) -> str:
    return f"{opcode(op)} {w.typed(op.lhs)}, {w.value(op.rhs)}"


@_writes(llvm.FNegOp, llvm.FreezeOp, llvm.ExtractElementOp, llvm.InsertElementOp, llvm.ResumeOp, llvm.UnreachableOp)
def _plain(op: Any, w: BodyWriter) -> str:
    return words(opcode(op), w.all_typed(op.operands))


@_writes(llvm.SelectOp)
def _select(op: Any, w: BodyWriter) -> str:
    flags = _fast_math(op)  # They say nothing about a value that is no float, and LLVM IR refuses them there.
    return words("select", _holds_floats(op.result.type) and flags, w.all_typed(op.operands))


def _holds_floats(type: Any) -> bool:
    if isinstance(type, llvm.StructType):
        return type.identifier is None and len(set(type.fields)) == 1 and _holds_floats(type.fields[0])
    return (
        _holds_floats(type.element_type) if isinstance(type, VectorType | llvm.ArrayType) else llvm.types.is_float(type)
    )


@_writes(llvm.ICmpOp, llvm.FCmpOp)
def _compare(op: Any, w: BodyWriter) -> str:
    predicate = (llvm.ICmpPredicate if op.name == llvm.ICmpOp.name else llvm.FCmpPredicate)(op.predicate.value)
    return f"{opcode(op)} {predicate.name} {w.typed(op.lhs)}, {w.value(op.rhs)}"


@_writes(llvm.casts.CastOp)
def _cast(op: Any, w: BodyWriter) -> str:
    return f"{opcode(op)} {w.typed(op.input)} to {w.type(op.result.type)}"


@_writes(llvm.ExtractValueOp, llvm.InsertValueOp)
def _member(op: Any, w: BodyWriter) -> str:
    return f"{opcode(op)} {w.all_typed(op.operands)}, {commas(map(str, op.position.elements))}"


@_writes(llvm.ShuffleVectorOp)
def _shuffle(op: Any, w: BodyWriter) -> str:
    lanes = op.mask.elements
    if op.result.type.is_scalable:
        mask = f"<vscale x {len(lanes)} x i32> zeroinitializer"
    else:
        mask = f"<{len(lanes)} x i32> <{commas('i32 poison' if lane < 0 else f'i32 {lane}' for lane in lanes)}>"
    return f"shufflevector {w.all_typed(op.operands)}, {mask}"


def address_parts(op: Any, w: BodyWriter) -> tuple[str, str]:
    """The opcode and the operands of a `getelementptr`."""
    flags, kind = op.no_wrap.value if op.no_wrap is not None else 0, llvm.GEPNoWrapFlags
    signed = "inbounds" if flags & kind.inbounds_flag else flags & kind.nusw and "nusw"
    indices = [
        f"i32 {index}" if isinstance(index, int) else w.typed(index) for index in op.constant_indices and op.indices
    ]
    operands = commas([w.type(op.element_type.value), w.typed(op.base), *indices])
    return words("getelementptr", signed, flags & kind.nuw and "nuw"), operands


@_writes(llvm.GEPOp)
def _address(op: Any, w: BodyWriter) -> str:
    return words(*address_parts(op, w))


@_writes(llvm.AllocaOp)
def _alloca(op: Any, w: BodyWriter) -> str:
    text = words("alloca", op.inalloca and "inalloca", f"{w.type(op.element_type.value)}, {w.typed(op.count)}")
    return commas([_aligned(op, text), (space := op.result.type.address_space) and f"addrspace({space})"])


@_writes(llvm.LoadOp, llvm.StoreOp)
def _access(op: Any, w: BodyWriter) -> str:
    operands = commas([op.results and w.type(op.result_types[0]), w.all_typed(op.operands)])
    kind = words(opcode(op), op.ordering.value and "atomic", op.volatile and "volatile")
    return _aligned(op, words(kind, operands, _ordered(op, op.ordering)))


@_writes(llvm.AtomicRMWOp)
def _atomic(op: Any, w: BodyWriter) -> str:
    kind = llvm.AtomicBinOp(op.kind.value).keyword.lstrip("_")
    return _aligned(
        op, words("atomicrmw", op.volatile and "volatile", kind, w.all_typed(op.operands), _ordered(op, op.ordering))
    )


@_writes(llvm.AtomicCmpXchgOp)
def _exchange(op: Any, w: BodyWriter) -> str:
    kind = words("cmpxchg", op.weak and "weak", op.volatile and "volatile")
    return _aligned(op, words(kind, w.all_typed(op.operands), _ordered(op, op.success_ordering, op.failure_ordering)))


@_writes(llvm.FenceOp)
def _fence(op: Any, w: BodyWriter) -> str:
    return words("fence", _ordered(op, op.ordering))


@_writes(llvm.VaArgOp)
def _next_argument(op: Any, w: BodyWriter) -> str:
    return f"va_arg {w.typed(op.list)}, {w.type(op.result.type)}"


# Terminators


@_writes(llvm.ReturnOp)
def _return(op: Any, w: BodyWriter) -> str:
    return f"ret {w.all_typed(op.operands) or 'void'}"


@_writes(llvm.BrOp, llvm.CondBrOp)
def _branch(op: Any, w: BodyWriter) -> str:
    return f"br {commas([op.condition and w.typed(op.condition), *w.edges(op.op)])}"


@_writes(llvm.SwitchOp)
def _switch(op: Any, w: BodyWriter) -> str:
    (default, *targets), type = w.edges(op.op), op.flag.type
    values = op.case_values.iter_attributes() if op.case_values is not None else ()
    cases = [
        f"{w.type(type)} {w.speller.constant(value, type)}, {to}" for value, to in zip(values, targets, strict=True)
    ]
    return f"switch {w.typed(op.flag)}, {default} [{words(*cases)}]"


@_writes(llvm.IndirectBrOp)
def _indirect_branch(op: Any, w: BodyWriter) -> str:
    return f"indirectbr {w.typed(op.address)}, [{commas(w.edges(op.op))}]"


# Calls


def _call(op: Any, w: BodyWriter, callee: str, arguments: Iterable[str | Value], dictionaries: Any = None) -> str:
    """All that follows `call` or `invoke`. An argument that is a string is spelled already."""
    dictionaries, places = dictionaries or op.arg_attrs, iter(range(len(op.operands)))
    passed = [
        it
        if isinstance(it, str)
        else words(w.type(it.type), attributes.of_parameter(w.speller, dictionaries, next(places)), w.value(it))
        for it in arguments
    ]
    result = op.result_types[0] if op.results else llvm.void
    flags = _fast_math(op)
    bundles = [
        f"{quoted(tag.value)}({w.all_typed(group)})"
        for tag, group in zip(op.bundle_tags or (), op.bundles or (), strict=True)
    ]
    return words(
        _holds_floats(result) and flags,
        attributes.calling_convention(op),
        attributes.of_parameter(w.speller, op.res_attrs, 0),
        w.type(result if op.variadic_type is None else op.variadic_type.value),
        f"{callee}({commas(passed)})",
        *attributes.of_function(op),
        bundles and f"[{commas(bundles)}]",
    )


def _function_call(op: Any, w: BodyWriter) -> str:
    if op.callee is not None:
        return _call(op, w, name("@", op.callee.leaf), op.arguments)
    pointer, *arguments = op.arguments
    if pointer.type.address_space:
        raise Unwritable("calls through a pointer into another address space")
    return _call(op, w, w.value(pointer), arguments)


def _tail(op: Any) -> str:
    return words(op.tail_call_kind.value and op.tail_call_kind.value.keyword, "call")


@_writes(llvm.CallOp)
def _direct_call(op: Any, w: BodyWriter) -> str:
    return words(_tail(op), _function_call(op, w))


@_writes(llvm.InvokeOp)
def _invoke(op: Any, w: BodyWriter) -> str:
    normal, unwinding = w.edges(op.op)
    return f"invoke {_function_call(op, w)} to {normal} unwind {unwinding}"


@_writes(llvm.LandingpadOp)
def _landing_pad(op: Any, w: BodyWriter) -> str:
    clauses = [f"{'filter' if isinstance(it.type, llvm.ArrayType) else 'catch'} {w.typed(it)}" for it in op.clauses]
    return words("landingpad", w.type(op.result.type), op.cleanup and "cleanup", *clauses)


@_writes(llvm.InlineAsmOp)
def _assembly(op: Any, w: BodyWriter) -> str:
    intel = op.asm_dialect is not None and op.asm_dialect.value and "inteldialect"
    callee = words(
        "asm", op.has_side_effects and "sideeffect", op.is_align_stack and "alignstack", intel, quoted(op.code.value)
    )
    dictionaries = [
        {f"llvm.{key}": value for key, value in entry.items()} if hasattr(entry, "items") else {}
        for entry in op.operand_attrs or ()
    ]
    return words(_tail(op), _call(op, w, f"{callee}, {quoted(op.constraints.value)}", op.arguments, dictionaries))


@_writes(llvm.CallIntrinsicOp)
def _named_intrinsic(op: Any, w: BodyWriter) -> str:
    return f"call {_call(op, w, name('@', op.intrinsic.value), op.arguments)}"


@_writes(intr.IntrinsicOp)
def _intrinsic(op: Any, w: BodyWriter) -> str:
    """LLVM's reader declares an intrinsic, and completes its name with the overloaded types."""
    is_lifetime = isinstance(op.op, intr.LifetimeStartOp | intr.LifetimeEndOp)
    if is_lifetime and not isinstance(op.address.defining_op, llvm.AllocaOp | llvm.PoisonOp):
        raise Unwritable("needs the very result of an 'llvm.alloca' in LLVM IR")
    arguments: list[str | Value] = []
    for field, declared in fields_of(op.op.__class__).items():
        if isinstance(declared, intr.Immediate):
            value: IntegerAttr | FloatAttr = getattr(op, field)
            arguments.append(f"{w.type(value.type)} {w.speller.constant(value, value.type)}")
        elif isinstance(declared, Operand):
            arguments.append(getattr(op, field))
    if op.rounding is not None:
        arguments.append(f"metadata {string('round.' + llvm.RoundingMode(op.rounding.value).keyword)}")
    if op.exceptions is not None:
        arguments.append(f"metadata {string('fpexcept.' + llvm.FPExceptionBehavior(op.exceptions.value).keyword)}")
    if op.scope is not None:
        arguments.append(f"metadata {w.metadata.all([op.scope])}")
    return f"call {_call(op, w, '@' + op.llvm_name, arguments)}"


@_writes(intr.MaskedLoadOp, intr.MaskedStoreOp, intr.MaskedGatherOp, intr.MaskedScatterOp)
def _masked_access(op: Any, w: BodyWriter) -> str:
    address = op.address or op.addresses
    alignment = op.alignment.value and f"align {op.alignment.value}"
    arguments = [*map(w.typed, op.operands)]
    arguments[0 if op.results else 1] = words(w.type(address.type), alignment, w.value(address))
    if op.results and len(arguments) == 2:
        arguments.append(f"{w.type(op.result.type)} poison")
    return f"call {_call(op, w, '@' + op.llvm_name, arguments)}"


@_writes(intr.AssumeOp)
def _assume(op: Any, w: BodyWriter) -> str:
    """LLVM IR assumes a condition or bundles, but not both in one call."""
    (condition, *_), true = op.operands, "i1 true"
    calls = [f"call {_call(op, w, '@' + op.llvm_name, [true if op.bundles else condition])}"]
    if op.bundles and w.typed(condition) != true:
        calls.insert(0, f"call void @{op.llvm_name}({w.typed(condition)})")
    return "\n  ".join(calls)


@_writes(intr.SsaCopyOp)
def _copy(op: Any, w: BodyWriter) -> str:
    """LLVM IR no longer has this intrinsic."""
    return f"select {w.type(i1)} true, {w.typed(op.a)}, {w.typed(op.a)}"


def debug_record(op: Reading, w: BodyWriter, place: str) -> str:
    if op.label is not None:
        return f"#dbg_label({w.metadata.of(op.label)}, {place})"
    parts = [w.typed(op.value), w.metadata.of(op.variable), w.metadata.of(op.expression), place]
    return f"#dbg_{op.name.rpartition('.')[2]}({commas(parts)})"
