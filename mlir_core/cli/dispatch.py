"""Chooses the subcommand, and turns every way it can end into an exit status."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import NoReturn

from mlir_core.cli.arguments import PROGRAM, Finished, UsageError, show, take_plugin_flags
from mlir_core.cli.collector import collector
from mlir_core.cli.reports import describe_os_error, report
from mlir_core.context import Context
from mlir_core.plugin.loading import MODULE_PREFIX
from mlir_core.support.diagnostics import MLIRError, PluginError, suggestion
from mlir_core.support.plugin_errors import describe_fault, raise_blamed

_OWN_COMMANDS = {
    "opt": "read, verify, transform and print MLIR",
    "plugins": "list the plugins and what each provides",
    "translate": "convert between MLIR and a plugin's format",
}
"""Each is the function `command` in the module of its name, which only a run of that command imports."""
_FAILURE, _MISUSE = 1, 2
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # What a shell reports for SIGINT and SIGPIPE.


def main(argv: Sequence[str] | None = None) -> int:
    """Run `mlir-core` with these arguments, by default the process's own, and return the exit status."""
    try:
        with _unlisting_loaded_plugins():
            return _dispatch(sys.argv[1:] if argv is None else argv)
    except Finished:
        return 0
    except UsageError as error:
        report(str(error))
        return _MISUSE
    except MLIRError as error:
        report(str(error))
    except BrokenPipeError:
        return _PIPE_CLOSED
    except OSError as error:
        report(f"{PROGRAM}: error: {describe_os_error(error)}")
    except MemoryError:
        report(f"{PROGRAM}: error: out of memory")
    except SystemExit as fault:
        report(f"{PROGRAM}: error: a plugin ended the run with {describe_fault(fault)}")
    except KeyboardInterrupt:
        return _INTERRUPTED
    return _FAILURE


def run() -> NoReturn:
    """The console script: `main`, in a process that ends with it."""
    if sys.argv[1:2] and sys.argv[1] in _OWN_COMMANDS:
        collector.take_over()
    status = main()
    gc.freeze()  # Collecting the IR at exit would only cost time.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            # Python would try once more at exit, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            status = status or _FAILURE
    sys.exit(status)


@contextmanager
def _unlisting_loaded_plugins() -> Iterator[None]:
    """Take the plugin files that the `with` block loads out of `sys.modules` again at its end."""
    listed = set(sys.modules)
    try:
        yield
    finally:
        for name in set(sys.modules) - listed:
            if name.startswith(MODULE_PREFIX):
                sys.modules.pop(name, None)


def _dispatch(argv: Sequence[str]) -> int:
    disabled, files, arguments = take_plugin_flags(argv)
    context = Context(plugins=files, disable=disabled)
    commands = _commands(context)
    if not arguments:
        raise UsageError(_overview(commands))
    name = arguments.pop(0)
    if name in ("-h", "-help", "--help"):
        show(_overview(commands) + "\n")
        return 0
    if name in ("-version", "--version"):
        from importlib_metadata import version

        if arguments:
            raise UsageError(f"{PROGRAM}: error: {name} does nothing else, so '{arguments[0]}' would have no effect")
        show(f"{PROGRAM} {version(PROGRAM)}\n")
        return 0
    if name not in commands:
        hint = suggestion(name, commands) or f"; choose from {', '.join(commands)}"
        raise UsageError(f"{PROGRAM}: error: there is no command '{name}'{hint}")
    if context.plugins.named("commands", name):
        with collector.as_usual():
            return _run_plugin_command(name, arguments, context)
    status: int = import_module(f"mlir_core.cli.{name}").command(arguments, context)
    return status


def _commands(context: Context) -> dict[str, str]:
    """Each command's line of help, by name."""
    commands = dict(_OWN_COMMANDS)
    for entry in context.plugins.entries("commands"):
        if entry.name == "plugins":  # Without it, nothing would show what else a plugin has replaced.
            raise PluginError(
                f"{entry.plugin} registers the command '{entry.name}', which is {PROGRAM}'s own;"
                " uninstall it, or switch it off with --disable-plugin"
            )
        commands[entry.name] = entry.details.get("help", "")
    return dict(sorted(commands.items()))


def _run_plugin_command(name: str, arguments: list[str], context: Context) -> int:
    command = context.plugins.require("commands", name).load_function()
    try:
        status = command(arguments, context)
    except SystemExit as ending:
        if isinstance(ending.code, str):
            raise MLIRError(ending.code) from None
        status = ending.code
    except (OSError, UsageError, Finished):
        raise
    except Exception as fault:
        raise_blamed(fault, context, command, PluginError)
    if not isinstance(status, int | None):
        raise PluginError(f"the command '{name}' must return an exit status, but gave a {type(status).__name__}")
    return status or 0


def _overview(commands: dict[str, str]) -> str:
    width = max(map(len, commands))
    lines = [
        f"usage: {PROGRAM} [--version] [--disable-plugin NAME] [--load-plugin FILE.py] COMMAND ...",
        "",
        "commands:",
        *(f"  {name:{width}}  {summary}".rstrip() for name, summary in commands.items()),
        "",
        f"'{PROGRAM} COMMAND --help' lists a command's flags.",
    ]
    return "\n".join(lines)
