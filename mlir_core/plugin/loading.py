"""Plugins that are one Python file, used without being installed."""

from __future__ import annotations

import os
import sys
import threading
from types import ModuleType

from mlir_core.plugin.hookspecs import PROJECT
from mlir_core.support.diagnostics import PluginError
from mlir_core.support.files import read_file

MODULE_PREFIX = "_mlir_core_file_"
"""Starts the module name of such a plugin, so that `math.py` does not hide Python's own module."""

_loaded: dict[tuple[str, bytes], ModuleType] = {}
_lock = threading.RLock()


def load_plugin(path: str | os.PathLike[str]) -> ModuleType:
    """Run a Python file that has hooks, and return its module for `Context(plugins=[...])`.

    The plugin is named after the file. Loading an unchanged file again gives the same module, and so the same
    classes. Raises `OSError` if the file cannot be read, and `PluginError` if it fails or has no hook.
    """
    path = os.fspath(path)
    code, _ = read_file(path)
    key = (os.path.realpath(path), code)
    with _lock:
        if key not in _loaded:
            _loaded[key] = _execute(path, code)
        sys.modules[_loaded[key].__name__] = _loaded[key]
        return _loaded[key]


def name_of_file(path: str | os.PathLike[str]) -> str:
    """What users call the plugin in a file."""
    return os.path.splitext(os.path.basename(path))[0].replace(".", "_")


def plugin_name(module_name: str) -> str:
    """What users call the plugin in a module."""
    return module_name.removeprefix(MODULE_PREFIX).partition("_")[2] if MODULE_PREFIX in module_name else module_name


def _execute(path: str, code: bytes) -> ModuleType:
    module = ModuleType(f"{MODULE_PREFIX}{len(_loaded)}_{name_of_file(path)}")
    module.__file__ = os.path.abspath(path)
    sys.modules[module.__name__] = module
    try:
        exec(compile(code, module.__file__, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as fault:
        del sys.modules[module.__name__]
        line, frame = getattr(fault, "lineno", None), fault.__traceback__
        while frame:
            if frame.tb_frame.f_code.co_filename == module.__file__:
                line = frame.tb_lineno
            frame = frame.tb_next
        place = f"{path}:{line}" if line else path
        raise PluginError(f"the plugin at {place} failed to load: {type(fault).__name__}: {fault}") from fault
    if not any(hasattr(value, f"{PROJECT}_impl") for value in vars(module).values()):
        del sys.modules[module.__name__]
        raise PluginError(
            f"{path} has no hook at its top level; to register a dialect, add"
            " 'def register_dialects(register): register(PREFIX, DIALECT)' under '@hookimpl'"
        )
    return module
