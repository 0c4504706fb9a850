"""All that touches llvmlite: from the text of LLVM IR to the address of a function."""

from __future__ import annotations

import ctypes
import itertools
import re
import threading
from collections.abc import Mapping
from functools import cache
from typing import Any

import llvmlite.binding as binding  # type: ignore[import-untyped]

_LOCK = threading.Lock()
_NUMBERS = itertools.count()
_SHUFFLED_LANES = re.compile(r"= shufflevector <(\d+) x")
_ROUTINE = re.compile(rb"__[a-z]+[a-z0-9]*(?=\0)")


@cache
def _host() -> tuple[Any, Any]:
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    target = binding.Target.from_triple(binding.get_process_triple())
    processor = {"cpu": binding.get_host_cpu_name(), "features": binding.get_host_cpu_features().flatten()}
    return target.create_target_machine(
        **processor, opt=3, reloc="pic", codemodel="small"
    ), binding.create_lljit_compiler(suppress_errors=True)


def optimized(text: str) -> Any:
    machine, _ = _host()
    header = f'target datalayout = "{machine.target_data}"\ntarget triple = "{machine.triple}"\n'
    module = binding.parse_assembly(header + text, binding.create_context())
    module.verify()
    tuning = binding.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_interleaving = True
    passes = binding.create_pass_builder(machine, tuning)
    manager = passes.getModulePassManager()
    manager.run(module, passes)
    binding.NewPassManager._dispose(manager)  # Its own `close` frees nothing, which would lose 80 KB a program.
    manager.detach()
    for function in module.functions:
        if any(int(lanes).bit_count() > 1 for lanes in _SHUFFLED_LANES.findall(str(function))):
            # LLVM 22 aborts the process if it merges the stores of such a shuffle. By now the hint stops little else.
            function.add_function_attribute("noimplicitfloat")
    return module


def _compiler_routines(code: bytes) -> dict[str, int]:
    """The routines such as `__divti3` that an object file names. On Linux they are in a library of their own."""
    try:
        library = ctypes.CDLL("libgcc_s.so.1")
    except OSError:
        return {}
    found = {name: getattr(library, name, None) for name in map(bytes.decode, set(_ROUTINE.findall(code)))}
    return {name: ctypes.cast(it, ctypes.c_void_p).value or 0 for name, it in found.items() if it is not None}


def load(text: str, exported: str, imported: Mapping[str, int]) -> Any:
    """Compile and link. The result gives the address of `exported` as an item, and keeps the code alive.

    Raises `RuntimeError` with LLVM's reason.
    """
    with _LOCK:
        machine, jit = _host()
        code = machine.emit_object(optimized(text))
        library = binding.JITLibraryBuilder().add_object_img(code).add_current_process()
        for name, address in {**_compiler_routines(code), **imported}.items():
            library.import_symbol(name, address)
        return library.export_symbol(exported).link(jit, f"program{next(_NUMBERS)}")
