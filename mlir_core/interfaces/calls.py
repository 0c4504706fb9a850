"""Calls, and what can be called."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_core.ir.interface import Interface

if TYPE_CHECKING:
    from mlir_core.ir.attributes import SymbolReference, Type
    from mlir_core.ir.region import Region
    from mlir_core.ir.value import Value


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
