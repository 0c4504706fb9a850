"""What a caller may set for a run."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TextIO


class Options(NamedTuple):
    """The keywords of `run` and `Program`, as an engine gets them."""

    max_steps: int | None = None
    """How many ops one call may run."""
    max_memory: int | None = None
    """How many bytes the buffers, tensors and vectors that are alive may take together."""
    externals: Mapping[str, Callable[..., Any]] | None = None
    """Python functions for declarations without a body, by name. They take and give what `run` gives and takes."""
    output: TextIO | None = None
    """Where the program prints; by default `sys.stdout`."""
    vscale: int = 1
    """How many times as long as its type says a scalable dimension of a vector is."""
    precise: bool = False
    """Whether StableHLO's functions such as `tanh` are computed in `f64` and then rounded, as those of `math` are."""
