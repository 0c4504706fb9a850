"""Traits that only SPIR-V ops have."""

from __future__ import annotations

from mlir_core import Trait


class UsableInSpecConstant(Trait):
    """The op may be the one that a `spirv.SpecConstantOperation` computes."""
