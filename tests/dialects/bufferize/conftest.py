import io
from typing import NamedTuple

import numpy as np
import pytest

from mlir_runner import Machine, run


class Outcome(NamedTuple):
    printed: str
    results: list
    arguments: list
    leaks: int
    """The buffers on the heap at the end, less one for each that is returned."""


@pytest.fixture
def outcome(monkeypatch):
    """`outcome(module, *arguments)` runs `@main` on copies. The engine itself refuses a use after free."""
    live, allocate, free = set(), Machine.allocate, Machine.free

    def counting_allocate(machine, *args, **options):
        buffer = allocate(machine, *args, **options)
        if buffer.allocation.kind == "heap":
            live.add(buffer.allocation)
        return buffer

    def counting_free(machine, buffer):
        free(machine, buffer)
        live.remove(buffer.allocation)

    monkeypatch.setattr(Machine, "allocate", counting_allocate)
    monkeypatch.setattr(Machine, "free", counting_free)

    def observe(module, *arguments):
        live.clear()
        copies = [argument.copy() if isinstance(argument, np.ndarray) else argument for argument in arguments]
        results = run(module, "main", *copies, output=(output := io.StringIO()))
        [main] = [function for function in module.walk("func.func") if function.symbol_name == "main"]
        returned = sum(str(type).startswith("memref") for type in main.return_types)
        lists = [[np.asanyarray(each).tolist() for each in group] for group in (results, copies)]
        return Outcome(output.getvalue(), *lists, len(live) - returned)

    return observe
