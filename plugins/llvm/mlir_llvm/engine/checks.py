"""The builder for code that runs in the caller's process: it checks, and leaves memory and output to Python.

The code calls Python through one function, `host(site, block)`. If that fails, or a check does, it jumps out to the
entry with `longjmp`. That never crosses a frame of Python, and nothing is lost, as Python owns all buffers.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mlir_builtin import ArrayAttr, BaseMemRefType, MemRefType, StringAttr, i8, i32, i64
from mlir_core import Location, Operation, Type
from mlir_llvm import llvm
from mlir_llvm.engine import slots
from mlir_llvm.engine.bounds import Proved, UsableOp
from mlir_llvm.engine.heap import ADDRESS_BITS, DANGLES, NO_BUFFER, Header
from mlir_llvm.llvm import ptr
from mlir_llvm.lowering import functions
from mlir_llvm.lowering.builder import Builder, lowers
from mlir_llvm.lowering.descriptors import Descriptor, exact
from mlir_llvm.lowering.terms import Condition, Index, Term
from mlir_llvm.lowering.types import WORD
from mlir_runner import LimitExceeded, RunError, UndefinedBehavior

ENTRY, HOST, STATE = "engine.entry", "engine.host", "engine.state"
STATE_WORDS = 3
STACK_LIMIT, _WAY_OUT, _NEW_OWNER = range(STATE_WORDS)
_JUMP_BUFFER_SIZE = 1024
_FRAME_BUDGET = 32 << 10
"""The bytes of buffers that a function may put on the stack without asking whether they fit."""


@dataclass(frozen=True)
class Site:
    """A place at which the machine code calls Python."""

    name: str
    location: Location
    action: Action


@dataclass(frozen=True)
class Failure:
    kind: type[RunError]
    message: str
    count: int


@dataclass(frozen=True)
class Call:
    """`function(heap, *values)` gives the results. They are those of `slots.read_all` and `Loan.write_all`."""

    function: Callable[..., Sequence[Any]]
    inputs: tuple[Type, ...]
    outputs: tuple[Type, ...]


class Allocate:
    pass


class Free:
    pass


Action = Failure | Call | Allocate | Free


class CheckingBuilder(Builder):
    checks = True

    def __init__(self, module: Operation, services: Any, proved: Proved, *, may_dangle: bool) -> None:
        super().__init__(module)
        self.sites: list[Site] = []
        self._services, self._proved, self._may_dangle = services, proved, may_dangle
        self._frames: dict[Any, int] = {}

    def _site(self, action: Action) -> Term:
        self.sites.append(Site(self.source.name, self.source.location, action))
        return self.index(len(self.sites) - 1)

    def _state(self, place: int) -> Term:
        """The address of a word in the block that Python shares with the code."""
        self.once(STATE, lambda: self.add_symbol(llvm.GlobalOp(STATE, llvm.ArrayType(STATE_WORDS, i64), "external")))
        return self.offset(self.op(llvm.AddressOfOp, STATE, result=ptr), place * WORD)

    def _jump_out(self) -> None:
        self.call("_longjmp", [self.load(self._state(_WAY_OUT), ptr), self.constant(1, i32)])
        self.op(llvm.UnreachableOp)

    def _host(self, site: Term, block: Term) -> None:
        def call(site: Term, block: Term) -> None:
            with self.when(self.call(HOST, [site, block], i32).compare("ne", 1)):
                self._jump_out()

        self.helper("engine.call", [site, block], llvm.void, call, no_inline=True)

    def _with_words(self, site: Term, *values: Term) -> Term:
        block = self.scratch(WORD * len(values) + WORD)
        for place, value in enumerate(values):
            self.store(value, self.offset(block, place * WORD))
        self._host(site, block)
        return block

    # Checks

    def require(
        self, condition: Condition, message: str, *values: Index, kind: type[RunError] = UndefinedBehavior
    ) -> None:
        def fail(site: Term, *values: Term) -> None:
            self._with_words(site, *values)

        def check(holds: Term, *arguments: Term) -> None:
            with self.when(~holds):
                hints = {"no_inline": True, "no_unwind": True, "passthrough": ["cold", "noreturn"]}
                self.helper("engine.fail", arguments, llvm.void, fail, **hints)
                self.op(llvm.UnreachableOp)

        if condition is not True:
            site = self._site(Failure(kind, message, len(values)))
            arguments = [self.condition(condition), site, *map(self.index, values)]
            self.helper("engine.check", arguments, llvm.void, check, always_inline=True)

    def is_proved_inside(self) -> bool:
        return self.source in self._proved.inside

    def require_usable(self, owner: Term, *, writes: bool) -> None:
        if self.source in self._proved.usable:
            return
        if self._may_dangle:
            self.require(_is_alive(owner), DANGLES)
        if writes:
            self.require(_is_writable(owner), "writes to a constant")

    def require_inside(self, owner: Term, first: Term, end: Term, is_empty: Condition) -> None:
        if self._may_dangle:
            self.require(_is_alive(owner), DANGLES)
        start, size = exact(_field(owner, Header.start)), exact(byte_count := _field(owner, Header.size))
        inside = first.compare("sge", start) & end.compare("sle", start + size)
        self.require(inside | is_empty, "is out of bounds: the view reaches outside its buffer of {} bytes", byte_count)

    def _require_stack(self, size: Index) -> None:
        top = self.op(llvm.intr.StacksaveOp, result=ptr).cast(llvm.PtrToIntOp, i64)
        room = top - self.load(self._state(STACK_LIMIT), i64)
        message = "needs more stack than there is: calls nest too deeply, or its buffers are too large"
        self.require(room.compare("sgt", size), message, kind=LimitExceeded)

    def enter(self, function: Operation) -> None:
        self._require_stack(0)

    # Memory

    def on_stack(self, size: Index, alignment: int = 16) -> Term:
        """It is cleared, because LLVM may drop the check on an index that was never written."""
        block = self.rewriter.point.block
        frame = self._frames.get(block, 0)
        if isinstance(size, int) and block.is_entry and frame + size + alignment <= _FRAME_BUDGET:
            self._frames[block] = frame + size + alignment
            address = self.scratch(size, alignment)
        else:
            self._require_stack(self.index(size).apply(llvm.intr.SaddSatOp, alignment))
            address = super().on_stack(size, alignment)
        self.op(llvm.intr.MemsetOp, address, self.constant(0, i8), self.index(size), False)
        return address

    def owner(self, address: Term, size: Index, *, is_global: bool = False, is_constant: bool = False) -> Term:
        if is_global:
            type = llvm.ArrayType(ctypes.sizeof(Header), i8)
            made = llvm.GlobalOp("engine.header", type, "internal", llvm.ZeroAttr(), alignment=WORD)
            header: Term = self.op(llvm.AddressOfOp, self.add_symbol(made).sym_name.value, result=ptr)
        else:
            header = self.on_stack(ctypes.sizeof(Header))
            self.store(self._frame(), self.offset(header, Header.frame.offset))
        for field, value in ((Header.start, address), (Header.size, size), (Header.is_writable, int(not is_constant))):
            self.store(self.index(value), self.offset(header, field.offset))
        return header

    def no_owner(self) -> Term:
        return self.index(ctypes.addressof(NO_BUFFER)).cast(llvm.IntToPtrOp, ptr)

    def _frame(self) -> Term:
        """An address that the present call of this function has, and no other call in progress."""
        frame: Term = self.once(("frame", self.rewriter.point.block.region), lambda: self.scratch(1))
        return frame

    def returned(self, value: Term, type: Type) -> Term:
        if not (self._may_dangle and isinstance(type, BaseMemRefType)):
            return value

        def afterwards(owner: Term) -> Term:
            is_ours = _field(owner, Header.frame, ptr).compare("eq", self._frame())
            return is_ours.select(self.no_owner(), owner)

        if isinstance(type, MemRefType):
            return self.result(llvm.InsertValueOp, value, afterwards(*self.members(value, [(0,)])), (0,))
        _, descriptor = self.fields(value)
        self.store(afterwards(self.load(descriptor, ptr)), descriptor)
        return value

    def allocate(self, size: Index, alignment: int) -> tuple[Term, Term]:
        def allocate(*arguments: Term) -> Term:
            owner = self.load(self._with_words(*arguments), ptr)
            self.store(owner, self._state(_NEW_OWNER))
            return _field(owner, Header.start, ptr)

        arguments = [self._site(Allocate()), self.index(size), self.index(max(alignment, 64))]
        # The address is not `noalias`: LLVM would move loads past the call that frees the buffer by its header.
        address = self.helper("engine.allocate", arguments, ptr, allocate, no_inline=True)
        return self.load(self._state(_NEW_OWNER), ptr), address

    def free(self, allocated: Term) -> None:
        self._with_words(self._site(Free()), allocated)

    # Calls of Python

    def _call_python(self, call: Call, values: Sequence[Term]) -> list[Term]:
        block = self.scratch(max(slots.offsets_of(call.inputs)[-1], slots.offsets_of(call.outputs)[-1], 1))
        slots.store_all(self, block, values, call.inputs)
        self._host(self._site(call), block)
        return slots.load_all(self, block, call.outputs)

    def print(self, op: Any) -> bool:
        self._call_python(Call(self._services.printer(op), op.operand_types, ()), self.terms(op.operands))
        return True

    def finish_function(self, source: Any, function: llvm.FuncOp) -> None:
        inputs, outputs = tuple(source.argument_types), tuple(source.return_types)
        if not function.body:
            if (external := self._services.external(source)) is None:
                return
            with self.defining(function) as parts:
                results = self._call_python(Call(external, inputs, outputs), functions.gathered(self, parts, inputs))
                functions.return_values(self, results, outputs)
        function.linkage = llvm.LinkageAttr(llvm.Linkage.internal)
        # A runaway recursion is to reach the end of the stack, and not become an endless loop.
        function.passthrough = ArrayAttr([ArrayAttr([StringAttr("disable-tail-calls"), StringAttr("true")])])
        if source.sym_name.value == self._services.entry_name:
            self._define_entry(function, inputs, outputs)

    def _define_entry(self, function: llvm.FuncOp, inputs: tuple[Type, ...], outputs: tuple[Type, ...]) -> None:
        """`entry(block)` reads the arguments from the block, and hands the results to Python."""

        def run(block: Term) -> None:
            arguments = functions.spread(self, slots.load_all(self, block, inputs), inputs)
            results = functions.call(self, function.sym_name.value, arguments, outputs)
            self._call_python(Call(self._services.finish, outputs, ()), results)

        self.add_symbol(llvm.FuncOp("_setjmp", llvm.FunctionType(i32, [ptr]), passthrough=["returns_twice"]))
        with self.defining(self.add_symbol(llvm.FuncOp(ENTRY, llvm.FunctionType(llvm.void, [ptr])))) as (block,):
            self.store(way_out := self.scratch(_JUMP_BUFFER_SIZE), self._state(_WAY_OUT))
            with self.when(self.call("_setjmp", [way_out], i32).compare("eq", 0)):
                self.helper("engine.run", [block], llvm.void, run, no_inline=True)
            self.op(llvm.ReturnOp)


def _field(owner: Term, field: Any, type: Type = i64) -> Term:
    """A field of the `Header` that an owner leads to."""
    b = owner.builder
    header = b.result(llvm.intr.PtrmaskOp, owner, b.index((1 << ADDRESS_BITS) - 1), result=ptr)
    return b.load(b.offset(header, field.offset), type)


def _is_alive(owner: Term) -> Term:
    return _field(owner, Header.generation).compare("eq", owner.cast(llvm.PtrToIntOp, i64) >> ADDRESS_BITS)


def _is_writable(owner: Term) -> Term:
    return _field(owner, Header.is_writable).compare("ne", 0)


@lowers(UsableOp)
def _usable(op: UsableOp, b: Builder) -> Term:
    owner = Descriptor.of(b, op.buffer).allocated
    return _is_alive(owner) & (op.writes is None or _is_writable(owner))
