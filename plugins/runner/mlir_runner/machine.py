"""What evaluators share while a program runs: memory, functions, output and the limits."""

from __future__ import annotations

import math
import sys
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlir_builtin import VectorType
from mlir_builtin.shapes import row_major_strides
from mlir_core import LimitError, Operation, SymbolReference, SymbolTables, Type, with_stack_room
from mlir_core.interfaces import Target, Trap
from mlir_runner.elements import element_of, stored_element
from mlir_runner.errors import Unsupported
from mlir_runner.memory import Allocation, MemRef, layout_for
from mlir_runner.options import Options
from mlir_runner.values import INDEX_WIDTH, Array, data_of, fixed_length, rearranged, with_poison

_CALLS_BETWEEN_STACK_CHECKS = 4
_PAGE = 4096
_MOST_DIMENSIONS = 63
"""One fewer than NumPy has, as the poison flags of a buffer take one."""


def require_addressable(shape: Sequence[int], type: Type) -> None:
    """Raise `LimitError` unless NumPy has arrays of this shape. A dynamic size counts as 1."""
    if len(shape) > _MOST_DIMENSIONS:
        raise LimitError(f"needs {len(shape)} dimensions, past the limit of {_MOST_DIMENSIONS}")
    if math.prod(size for size in shape if size > 0) * element_of(type).dtype.itemsize > sys.maxsize:
        raise LimitError(f"needs more memory than can be addressed, for the shape {list(shape)}")


class Machine(Target):
    """The state of one compiled program. Every evaluator is made for one."""

    def __init__(self, options: Options) -> None:
        super().__init__(INDEX_WIDTH)
        self.options = options
        self.globals: dict[Operation, Any] = {}
        """What a symbol op holds. It lasts from one call of the program to the next."""
        self.tables = SymbolTables()
        """For an op that finds its symbol by a rule of its own, and then adds it to `symbols_used`."""
        self.symbols_used: list[Operation] = []
        """The functions and other symbols that evaluators asked for."""
        self.steps_left = 0
        self.uncompiled: list[tuple[Operation, bool, list[Callable[..., Any]]]] = []
        """The functions that were asked for, each with the list that is to hold its code."""
        self._functions: dict[tuple[Operation, bool], Callable[..., Any]] = {}
        self._stack: list[Allocation] = []
        self._depth = 0
        self._sizes: dict[int, int] = {}
        self._memory_used = 0
        self._next_address = _PAGE

    def start(self) -> None:
        """Reset the state of one call, before the program is called from Python."""
        self.steps_left = self.options.max_steps or 0
        self._depth = 0
        self._stack.clear()

    def write(self, text: str) -> None:
        """Print to the program's output."""
        (self.options.output or sys.stdout).write(text)

    def symbol(self, op: Operation, reference: SymbolReference | str) -> Any:
        """The op that `reference` names, seen from `op`."""
        if (found := self.tables.lookup(op, reference)) is None:
            raise Unsupported(f"refers to {reference}, which is not there")
        self.symbols_used.append(found)
        return found

    def function(self, callee: Operation, at_once: bool = False) -> Callable[..., tuple[Any, ...]]:
        """A `CallableLike` op as a function from its arguments to a tuple. Ask for it while making an evaluator.

        With `at_once` it takes and gives whole arrays in place of scalars, as such a region does.
        """
        if (callee, at_once) not in self._functions:
            code: list[Callable[..., Any]] = []
            self.symbols_used.append(callee)
            self.uncompiled.append((callee, at_once, code))

            def call(*arguments: Any) -> Any:
                self._depth += 1
                if self._depth % _CALLS_BETWEEN_STACK_CHECKS:
                    results = code[0](*arguments)
                else:
                    results = with_stack_room(code[0], *arguments)
                self._depth -= 1
                return results

            self._functions[callee, at_once] = call
        return self._functions[callee, at_once]

    def spend(self, steps: int) -> None:
        """Count work against the limit on steps. The engine counts one step for each op."""
        if (limit := self.options.max_steps) is not None:
            self.steps_left -= steps
            if self.steps_left < 0:
                raise LimitError(f"goes past the limit of {limit} steps")

    def shape_of(self, type: Type) -> tuple[int, ...]:
        """The shape of the array for a vector of this type, which may be scalable. A scalar has none."""
        fixed = fixed_length(type, self.options.vscale)
        return fixed.shape if isinstance(fixed, VectorType) else ()

    def check_size(self, shape: Sequence[int], type: Type) -> None:
        """Call this before making an array whose shape depends on values. It traps on a negative size."""
        if min(shape, default=0) < 0:
            raise Trap(f"has a negative size: {list(shape)}")
        require_addressable(shape, type)
        itemsize, limit = element_of(type).dtype.itemsize, self.options.max_memory
        if limit is not None and self._memory_used + (size := math.prod(shape) * itemsize) > limit:
            raise LimitError(f"needs {size} bytes beside {self._memory_used}, past the limit of {limit} bytes")

    def track(self, array: Array) -> None:
        """Count the memory behind `array` against the limit, for as long as it lives."""
        owner = data_of(array)
        while isinstance(owner.base, np.ndarray):
            owner = owner.base
        if (limit := self.options.max_memory) is None or id(owner) in self._sizes or not owner.flags.owndata:
            return
        self.ignore(owner, owner.nbytes)
        if self._memory_used > limit:
            raise LimitError(f"brings the memory in use to {self._memory_used} bytes, past the limit of {limit}")

    def ignore(self, array: Array, size: int = 0) -> None:
        """Let the memory behind `array` count as `size` bytes: by default as none, since it is the caller's."""
        owner = data_of(array)
        while isinstance(owner.base, np.ndarray):
            owner = owner.base
        if self.options.max_memory is not None and id(owner) not in self._sizes:
            self._sizes[id(owner)] = size
            self._memory_used += size
            weakref.finalize(owner, self._forget, id(owner))

    def _forget(self, key: int) -> None:
        self._memory_used -= self._sizes.pop(key)

    def allocate(
        self, element_type: Type, shape: Sequence[int], kind: str = "heap", contents: Array | None = None
    ) -> MemRef:
        """A new row-major buffer. It holds a copy of `contents`, or else poison."""
        whole = (*shape, *element_type.shape) if isinstance(element_type, VectorType) else tuple(shape)
        if self.shape_of(element_type) != whole[len(shape) :]:
            raise Unsupported(f"needs a buffer of {element_type}, which takes a vscale of 1")
        self.check_size(whole, element_type)
        if contents is None:
            contents = with_poison(stored_element(element_type).zeros(whole), True)
        else:
            contents = rearranged(lambda array: np.broadcast_to(array, whole).copy(), contents)
        self.track(contents)
        allocation = Allocation(contents, kind)
        if kind == "stack":
            self._stack.append(allocation)
        return MemRef(allocation, element_type, shape)

    def allocate_like(self, type: Any, shape: Sequence[int], kind: str) -> MemRef:
        """A new buffer of poison with the layout of a memref type."""
        strides, offset = layout_for(type, shape)
        if offset == 0 and strides == row_major_strides(shape):
            return self.allocate(type.element_type, shape, kind)
        self.check_size(shape, type)
        reaches = [max(size - 1, 0) * stride for size, stride in zip(shape, strides, strict=True)]
        if offset + sum(min(reach, 0) for reach in reaches) < 0:
            raise Unsupported(f"needs a buffer of {type}, whose elements lie before its start")
        length = offset + sum(max(reach, 0) for reach in reaches) + 1
        return self.allocate(type.element_type, [length], kind).view(offset, shape, strides)

    def free(self, memref: MemRef) -> None:
        """Free a buffer on the heap."""
        allocation = memref.allocation
        if allocation.kind not in ("heap", "argument"):
            raise Trap(f"frees a {allocation.kind} buffer, which is not on the heap")
        if allocation.is_freed:
            raise Trap("frees a buffer twice")
        allocation.free()

    def address_of(self, allocation: Allocation) -> int:
        """A made-up address: aligned to a page, different for each allocation, and the same in every run."""
        if allocation.address is None:
            allocation.address = self._next_address
            self._next_address += (allocation.data.nbytes // _PAGE + 1) * _PAGE
        return allocation.address

    def scoped(self, region: Callable[..., Any]) -> Callable[..., Any]:
        """`region`, after which the stack buffers that it allocated are gone."""

        def run(*arguments: Any) -> Any:
            height = len(self._stack)
            results = region(*arguments)
            while len(self._stack) > height:
                self._stack.pop().free()
            return results

        return run
