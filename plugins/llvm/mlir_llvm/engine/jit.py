"""All that touches llvmlite: from the text of LLVM IR to the address of a function."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Mapping
from functools import cache
from typing import Any

import llvmlite.binding as binding  # type: ignore[import-untyped]

_LOCK = threading.Lock()
_NUMBERS = itertools.count()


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
    passes.getModulePassManager().run(module, passes)
    return module


def load(text: str, exported: str, imported: Mapping[str, int]) -> Any:
    """Compile and link. The result gives the address of `exported` as an item, and keeps the code alive.

    Raises `RuntimeError` with LLVM's reason.
    """
    with _LOCK:
        machine, jit = _host()
        library = binding.JITLibraryBuilder().add_object_img(machine.emit_object(optimized(text))).add_current_process()
        for name, address in imported.items():
            library.import_symbol(name, address)
        return library.export_symbol(exported).link(jit, f"program{next(_NUMBERS)}")
