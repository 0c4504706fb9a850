"""What all lowerings build with, and the table of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from mlir_builtin import (
    DenseElementsAttr,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    MemRefType,
    RankedTensorType,
    VectorType,
    element_type_of,
    i1,
    i8,
    i64,
)
from mlir_core import Block, InsertionPoint, Operation, Region, SymbolTable, Type, Value
from mlir_core.support import encode_text
from mlir_dialects import memref
from mlir_llvm import llvm
from mlir_llvm.llvm import ptr
from mlir_llvm.lowering.terms import Condition, Index, Term
from mlir_llvm.lowering.types import Unlowerable, alignment_of, width_of
from mlir_transforms import ConversionRewriter

Lowering = TypeVar("Lowering", bound=Callable[..., "Term | Sequence[Term] | None"])
Position = tuple[int, ...]

LOWERINGS: dict[type[Operation], Callable[..., Term | Sequence[Term] | None]] = {}
"""For each class, a function of the op and the builder that gives the op's lowered results."""


def lowers(*kinds: type[Operation]) -> Callable[[Lowering], Lowering]:
    def register(lowering: Lowering) -> Lowering:
        LOWERINGS.update(dict.fromkeys(kinds, lowering))
        return lowering

    return register


class Builder:
    """Inserts `llvm` ops for the ops of one module. The code that it builds calls the C library, and checks nothing."""

    checks = False
    """Whether `require` does anything, so that its condition is worth building."""

    rewriter: ConversionRewriter
    source: Any
    """The op that is being lowered."""

    def __init__(self, module: Operation) -> None:
        self.module = module
        self.symbols = SymbolTable(module)
        self.constant_globals = {op.sym_name.value for op in module.walk(memref.GlobalOp) if op.constant}
        self._made: dict[object, Any] = {}
        self._constants: dict[tuple[Block, Type, object], Term] = {}

    def begin(self, op: Operation, rewriter: ConversionRewriter) -> None:
        self.source, self.rewriter = op, rewriter
        self._constants.clear()

    # Values

    def op(self, kind: type[Operation], *arguments: Any, **fields: Any) -> Any:
        """Insert an op, whose constructor may be given terms. Gives the term for its result, or else the op."""
        made = self.rewriter.insert(kind(*map(_unwrapped, arguments), **{k: _unwrapped(v) for k, v in fields.items()}))
        return Term(self, made.results[0]) if made.results else made

    def result(self, kind: Any, *arguments: Any, **fields: Any) -> Term:
        """`op`, for one that has a result."""
        term: Term = self.op(kind, *arguments, **fields)
        return term

    def type(self, type: Type) -> Any:
        lowered = self.rewriter.converter.convert(type)
        if not llvm.types.is_compatible(lowered):
            raise Unlowerable(f"uses the type {type}, which LLVM IR lacks")
        return lowered

    def pointer_into(self, type: Any) -> Any:
        """The type of the address of a memref's elements."""
        return self.type(MemRefType([], i8, None, type.memory_space)).fields[0]

    def term(self, value: Value) -> Term:
        """An operand in its lowered type."""
        return Term(self, self.rewriter.converted(value, self.type(value.type)))

    def terms(self, values: Iterable[Value]) -> list[Term]:
        return [*map(self.term, values)]

    def mixed(self, entries: Iterable[Value | int]) -> list[Index]:
        return [entry if isinstance(entry, int) else self.term(entry) for entry in entries]

    def constant(self, number: float, type: Type) -> Term:
        """A number, or a vector that has it in each lane."""
        element: Any = element_type_of(type)
        if isinstance(element, FloatType):
            value: Any = FloatAttr(float(number), element)
        else:
            value = IntegerAttr.from_bits(int(number) % (1 << width_of(element)), element)
        if (key := (self.rewriter.point.block, type, value)) not in self._constants:
            value = DenseElementsAttr.splat(value, type) if isinstance(type, VectorType) else value
            self._constants[key] = self.op(llvm.ConstantOp, value, result=type)
        return self._constants[key]

    def index(self, index: Index) -> Term:
        return self.constant(index, i64) if isinstance(index, int) else index

    def condition(self, condition: Condition) -> Term:
        return self.constant(condition, i1) if isinstance(condition, bool) else condition

    def poison(self, type: Type) -> Term:
        return self.result(llvm.PoisonOp, result=type)

    def settled(self, term: Term) -> Term:
        """A result that may be poison. Checked code fixes it to some value, or LLVM might drop the checks on it."""
        return term.apply(llvm.FreezeOp) if self.checks else term

    def aggregate(self, type: Type, members: Iterable[tuple[Position, Index]]) -> Term:
        whole = self.poison(type)
        for position, member in members:
            whole = self.op(llvm.InsertValueOp, whole, self.index(member), position)
        return whole

    def struct(self, members: Sequence[Term]) -> Term:
        return self.aggregate(
            llvm.StructType([it.type for it in members]), [((n,), it) for n, it in enumerate(members)]
        )

    def members(self, whole: Term, positions: Iterable[Position]) -> list[Term]:
        """The members of a struct or an array. Those that `aggregate` has just put there cost no op."""
        known: dict[Position, Term] = {}
        source = whole.value.defining_op
        while isinstance(source, llvm.InsertValueOp) and not isinstance(source.value.type, llvm.ArrayType):
            known.setdefault(tuple(source.position.elements), Term(self, source.value))
            source = source.container.defining_op
        return [known.get(position) or self.op(llvm.ExtractValueOp, whole, position) for position in positions]

    def fields(self, struct: Term) -> list[Term]:
        return self.members(struct, [(n,) for n in range(len(struct.type.fields))])

    def equal(self, a: Index, b: Index) -> Condition:
        return a == b if isinstance(a, int) and isinstance(b, int) else self.index(a).compare("eq", b)

    # Memory

    def offset(self, address: Term, count: Index, element: Type = i8, **fields: Any) -> Term:
        """The address `count` elements further on, or a vector of addresses for a vector of counts."""
        if count == 0:
            return address
        steps = self.index(count)
        type = VectorType(steps.type.shape, address.type) if isinstance(steps.type, VectorType) else address.type
        made = llvm.GEPOp.at(address.value, [steps.value], element, result=type, **fields)
        return Term(self, self.rewriter.insert(made).result)

    def load(self, address: Term, type: Type, **fields: Any) -> Term:
        return self.result(llvm.LoadOp, address, alignment=alignment_of(type), result=type, **fields)

    def store(self, value: Term, address: Term, **fields: Any) -> None:
        self.op(llvm.StoreOp, value, address, alignment=alignment_of(value.type), **fields)

    def copy(self, target: Term, source: Term, size: Index) -> None:
        self.op(llvm.intr.MemmoveOp, target, source, self.index(size), False)

    def on_stack(self, size: Index, alignment: int = 16) -> Term:
        """New bytes, which last until the function returns."""
        return self.result(llvm.AllocaOp, self.index(size), i8, alignment, result=ptr)

    def scratch(self, size: int, alignment: int = 16) -> Term:
        """Bytes on the stack that each run of the present op uses again."""
        block = self.rewriter.point.block
        assert block.region is not None
        with self.rewriter.at(InsertionPoint.at_start(block.region.entry)):
            count = self.op(llvm.ConstantOp, IntegerAttr(size, i64), result=i64)
            return self.result(llvm.AllocaOp, count, i8, alignment, result=ptr)

    def allocate(self, size: Index, alignment: int) -> tuple[Term, Term]:
        """Bytes on the heap: what `free` takes, and their address."""
        padding = alignment if alignment > 16 else 0
        allocated = self.call("malloc", [self.index(size + padding)], ptr)
        if not padding:
            return allocated, allocated
        return allocated, self.offset(allocated, -allocated.cast(llvm.PtrToIntOp, i64) & alignment - 1)

    def free(self, allocated: Term) -> None:
        self.call("free", [allocated])

    def owner(self, address: Term, size: Index, *, is_global: bool = False, is_constant: bool = False) -> Term:
        """The first field of the descriptor for bytes that are not on the heap."""
        return address

    def no_owner(self) -> Term:
        """The first field of the descriptor for a memref that is poison."""
        return self.poison(ptr)

    def returned(self, value: Term, type: Type) -> Term:
        """A value that leaves its function. Checked code marks a buffer on that function's stack as gone."""
        return value

    # Checks

    def require(self, condition: Condition, message: str, *values: Index) -> None:
        """Stop unless `condition` holds, if this builder checks. The `values` fill the braces in the message."""

    def require_usable(self, owner: Term, *, writes: bool) -> None:
        """Stop if the buffer has been freed, or if it is constant and the op `writes`."""

    def require_inside(self, owner: Term, first: Term, end: Term, is_empty: Condition) -> None:
        """Stop unless the bytes between two addresses belong to the buffer."""

    def is_proved_inside(self) -> bool:
        """Whether the present access to memory needs no check of its indices."""
        return True

    def enter(self, function: Operation) -> None:
        """Called at the start of each function's body."""

    def finish_function(self, source: Any, function: llvm.FuncOp) -> None:
        """Called with what a function or a declaration has become."""

    def print(self, op: Any) -> bool:
        """Whether this builder has a way of its own to lower a `vector.print`, and has done so."""
        return False

    # Symbols

    def once(self, key: object, make: Callable[[], Any]) -> Any:
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]

    def add_symbol(self, op: Any) -> Any:
        """Put a symbol into the module, under another name if its own is taken."""
        self.symbols.insert(op)
        op.location = self.source.location
        return op

    def call(self, callee: str | llvm.FuncOp, arguments: Sequence[Term], result: Type = llvm.void) -> Any:
        """Call a function. One that is given by name belongs to a library, and is declared if need be."""
        if isinstance(callee, str):
            self.declare(callee, llvm.FunctionType(result, [argument.type for argument in arguments]))
        else:
            callee, result = callee.sym_name.value, callee.function_type.value.result  # type: ignore[attr-defined]
        return self.op(llvm.CallOp, callee, arguments, result=None if result is llvm.void else result)

    def declare(self, name: str, type: llvm.FunctionType) -> None:
        present: Any = self.symbols.lookup(name)
        if present is None:
            self.add_symbol(llvm.FuncOp(name, type))
            return
        signature = getattr(getattr(present, "function_type", None), "value", None)
        if (
            signature is None
            or present.body
            or (tuple(signature.inputs), signature.results) != (type.inputs, type.results)
        ):
            raise Unlowerable(f"needs the library's @{name}, but the module gives that name to something else")

    def text(self, text: str) -> Term:
        """The address of a C string."""

        def define() -> Any:
            type = llvm.ArrayType(len(encode_text(text)) + 1, i8)
            return self.add_symbol(llvm.GlobalOp("text", type, "private", text + "\0", constant=True))

        return self.result(llvm.AddressOfOp, self.once(("text", text), define).sym_name.value, result=ptr)

    def table(self, name: str, type: IntegerType, entries: Callable[[], Sequence[int]]) -> Term:
        """The address of a constant array, which is made once for each name."""

        def define() -> Any:
            value = DenseElementsAttr.from_bits(bits := entries(), RankedTensorType([len(bits)], type))
            return self.add_symbol(
                llvm.GlobalOp(name, llvm.ArrayType(len(bits), type), "private", value, constant=True)
            )

        return self.result(llvm.AddressOfOp, self.once(("table", name), define).sym_name.value, result=ptr)

    def helper(
        self, name: str, arguments: Sequence[Term], result: Type, body: Callable[..., Any], **fields: Any
    ) -> Any:
        """Call a private function, which `body` builds once for each name and signature.

        Loops and branches go into such functions, so that no lowering has to split the block that it stands in.
        """
        type = llvm.FunctionType(result, [argument.type for argument in arguments])
        if (name, type) not in self._made:
            function = self._made[name, type] = self.add_symbol(llvm.FuncOp(name, type, linkage="private", **fields))
            with self.defining(function) as parameters:
                self.op(llvm.ReturnOp, body(*parameters))
        return self.call(self._made[name, type], arguments)

    # Control flow, at the end of a block that has no terminator yet

    @contextmanager
    def defining(self, function: llvm.FuncOp) -> Iterator[list[Term]]:
        entry = Block(function.argument_types)
        function.body.append(entry)
        with self.rewriter.at(entry):
            yield [Term(self, argument) for argument in entry.arguments]

    def new_block(self, types: Sequence[Type] = ()) -> Block:
        region: Region | None = self.rewriter.point.block.region
        assert region is not None
        region.append(block := Block(types))
        return block

    @contextmanager
    def when(self, condition: Term) -> Iterator[None]:
        """What is built in the `with` block runs only if `condition` holds."""
        then, rest = self.new_block(), self.new_block()
        self.op(llvm.CondBrOp, condition, then, (), rest, ())
        self.rewriter.point = InsertionPoint(then)
        yield
        if not isinstance(self.rewriter.point.block.last_op, llvm.UnreachableOp | llvm.ReturnOp):
            self.op(llvm.BrOp, rest)
        self.rewriter.point = InsertionPoint(rest)

    def loop(
        self, start: Sequence[Term], goes_on: Callable[..., Term], step: Callable[..., Sequence[Term]]
    ) -> list[Term]:
        """Replace the values by their `step` for as long as `goes_on` holds of them. Gives the last ones."""
        header = self.new_block([value.type for value in start])
        self.op(llvm.BrOp, header, start)
        self.rewriter.point = InsertionPoint(header)
        values, body, rest = [Term(self, argument) for argument in header.arguments], self.new_block(), self.new_block()
        self.op(llvm.CondBrOp, goes_on(*values), body, (), rest, ())
        self.rewriter.point = InsertionPoint(body)
        self.op(llvm.BrOp, header, step(*values))
        self.rewriter.point = InsertionPoint(rest)
        return values

    def repeat(self, count: Term, body: Callable[[Term], object]) -> None:
        def step(counter: Term) -> list[Term]:
            body(counter)
            return [counter + 1]

        self.loop([self.index(0)], lambda counter: counter.compare("slt", count), step)


def _unwrapped(argument: Any) -> Any:
    if isinstance(argument, list | tuple):
        return [*map(_unwrapped, argument)]
    return argument.value if isinstance(argument, Term) else argument
