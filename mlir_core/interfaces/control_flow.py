"""Branches, returns, calls and what can be called."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from mlir_core.dialect.structure_traits import Terminator
from mlir_core.dialect.traits import Trait
from mlir_core.ir.interface import Interface, subject_of
from mlir_core.support.diagnostics import counted

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Attribute, SymbolReference, Type
    from mlir_core.ir.block import Block
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import Value


class ReturnLike(Trait):
    """The op leaves its region, and hands all its operands to the op around it."""

    implies = (Terminator,)


class BranchLike(Interface):
    """An op that passes operands to the arguments of its successors."""

    __slots__ = ()

    def successor_operands(self, index: int) -> Sequence[Value]:
        """Hook: the values passed to the successor at `index`."""
        raise NotImplementedError

    def set_successor_operands(self, index: int, values: Sequence[Value]) -> None:
        """Hook: pass other values to the successor at `index`."""
        raise NotImplementedError

    def update_successor_operands(self, passed: Mapping[int, Sequence[Value]]) -> None:
        """Hook: `set_successor_operands` for several successors. An op with many does that in one edit."""
        for index, values in passed.items():
            self.set_successor_operands(index, values)

    def taken_successor(self, known: Mapping[Value, Attribute]) -> int | None:
        """Hook: the index of the successor that the `known` constants select, if they do."""
        return None

    def verify_interface(self) -> None:
        op: Operation = subject_of(self)
        for index, block in enumerate(op.successors):
            passed, arguments = self.successor_operands(index), block.arguments
            if len(passed) != len(arguments):
                raise op.error(
                    f"passes {counted(len(passed), 'value')} to successor #{index}, which takes {len(arguments)}"
                )
            for value, argument in zip(passed, arguments, strict=True):
                if value._type is not argument._type:
                    raise op.error(
                        f"passes {value.type} to argument #{argument.index} of successor #{index},"
                        f" which takes {argument.type}"
                    )


class CallLike(Interface):
    """An op that calls something."""

    __slots__ = ()

    @property
    def call_target(self) -> SymbolReference | Value:
        """Hook: what is called: a symbol, or a value for an indirect call."""
        raise NotImplementedError

    @property
    def call_arguments(self) -> Sequence[Value]:
        """Hook: the values passed to it."""
        raise NotImplementedError


class CallableLike(Interface):
    """An op that can be called."""

    __slots__ = ()

    @property
    def callable_region(self) -> Region | None:
        """Hook: the region that a call runs; `None` if it is defined elsewhere."""
        raise NotImplementedError

    @property
    def argument_types(self) -> Sequence[Type]:
        """Hook: the types that a call passes."""
        raise NotImplementedError

    @property
    def return_types(self) -> Sequence[Type]:
        """Hook: the types that a call gets back."""
        raise NotImplementedError


class BuildsJumps(Interface):
    """A callable that knows how to branch between its blocks, so that a body of several can be inlined."""

    __slots__ = ()

    def build_jump(self, target: Block, values: Sequence[Value]) -> Operation:
        """Hook: a new terminator that goes on in `target`, and passes it `values`."""
        raise NotImplementedError
