"""Command lines as LLVM's tools spell them: one dash or two, and values that only `=` may attach."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from mlir_core.support.diagnostics import PluginError, suggestion
from mlir_core.support.files import STANDARD_STREAM, write_output

if TYPE_CHECKING:
    from mlir_core.context import Context

PROGRAM = "mlir-core"
_DISABLE, _LOAD = "disable-plugin", "load-plugin"
_TRUTH = {"true": True, "1": True, "false": False, "0": False}


class UsageError(Exception):
    """A command line that makes no sense. Its text is ready to show."""


class Finished(Exception):
    """The command line asked only for help, which has been shown."""


def show(text: str) -> None:
    """Write to standard output."""
    write_output(STANDARD_STREAM, text)


def take_plugin_flags(argv: Sequence[str]) -> tuple[list[str], list[Path], list[str]]:
    """The plugins to switch off, the files to load, and the other arguments.

    These flags are read first because plugins add commands and flags.
    """
    taken: dict[str, list[str]] = {_DISABLE: [], _LOAD: []}
    rest: list[str] = []
    words = iter(argv)
    for word in words:
        flag, equals, value = word.partition("=")
        name = flag.removeprefix("-").removeprefix("-")
        if name != flag and name in taken:
            value = value if equals else next(words, "")
            if not value:
                needed = "a Python file" if name == _LOAD else "a plugin's name"
                raise UsageError(f"{PROGRAM}: error: --{name} needs {needed}")
            taken[name] += [value] if name == _LOAD else value.split(",")
        else:
            rest.append(word)
            if word == "--":
                rest += words
    return taken[_DISABLE], [Path(file) for file in taken[_LOAD]], rest


def count(text: str) -> int:
    """The type of a flag that takes a whole number."""
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(f"expected a whole number, but got '{text}'")
    return int(text)


class _StoreOnce(argparse.Action):
    """Stores a flag's value, and refuses a second, different one, as only one of them could count."""

    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, flag: str | None = None) -> None:
        if self in parser._stored and getattr(namespace, self.dest) != values:
            parser.error(f"{flag} is given twice, with different values")
        parser._stored.add(self)
        setattr(namespace, self.dest, values)


class CommandLine(argparse.ArgumentParser):
    """The arguments of one subcommand."""

    def __init__(self, command: str, description: str, usage: str = "") -> None:
        super().__init__(f"{PROGRAM} {command}", f"%(prog)s {usage}".rstrip(), description, allow_abbrev=False)
        self.register("action", None, _StoreOnce)
        self._stored: set[argparse.Action] = set()
        self._implied: dict[str, str] = {}
        self._words: list[str] = []
        self.add_argument(f"--{_DISABLE}", metavar="NAME", help="switch a plugin off; may be repeated")
        self.add_argument(f"--{_LOAD}", metavar="FILE.py", help="use a plugin that is not installed; may be repeated")

    def add_switch(self, flag: str, help: str, *, dest: str | None = None, default: bool = False) -> None:
        """A flag that is on or off. It may be given as `--flag=false`."""
        self.add_optional_value(flag, "true", type=_truth, dest=dest, default=default, metavar="", help=help)

    def add_optional_value(self, flag: str, implied: str, *, group: Any = None, **keywords: Any) -> None:
        """A flag that means `--flag=IMPLIED` when it stands alone, so that it never swallows the file after it."""
        self._implied[flag] = implied
        (group or self).add_argument(flag, **keywords)

    def check_flag_is_free(self, flag: str, plugin: object) -> None:
        if flag in self._option_string_actions:
            raise PluginError(f"{plugin} registers the flag {flag}, which '{self.prog}' has already")

    def parse(self, arguments: Sequence[str]) -> argparse.Namespace:
        self._words = list(self._normalized(arguments))
        return self.parse_args(self._words)

    @property
    def flag_words(self) -> tuple[str, ...]:
        """The flags that were parsed, each as one word."""
        return tuple(takewhile(lambda word: word.startswith("-") and word not in ("-", "--"), self._words))

    def check_stands_alone(self, flag: str) -> None:
        """Refuse whatever was parsed besides `flag`, which makes the command do nothing else."""
        for word in self._words:
            if (other := word.partition("=")[0]) not in (flag, "--"):
                self.error(f"{flag} does nothing else, so '{other}' would have no effect")

    def parse_with_plugin_flags(self, arguments: Sequence[str], context: Context) -> argparse.Namespace:
        """Like `parse`, also accepting the flags that plugins register, whose values go to `context.options`."""
        flags = context.plugins.entries("flags")
        for entry in flags:
            flag, default = f"--{entry.name}", context.options[entry.name]
            self.check_flag_is_free(flag, entry.plugin)
            summary = str(entry.reference).replace("%", "%%")
            if isinstance(default, bool):
                self.add_switch(flag, summary, dest=flag, default=default)
            else:
                convert = type(default) if isinstance(default, int | float) else str
                self.add_argument(flag, dest=flag, default=default, type=convert, metavar="VALUE", help=summary)
        parsed = self.parse(arguments)
        context.options.update({entry.name: getattr(parsed, f"--{entry.name}") for entry in flags})
        return parsed

    def _normalized(self, arguments: Sequence[str]) -> Iterator[str]:
        """The same arguments as argparse spells them, with the files last, as it wants them side by side."""
        files: list[str] = []
        known = self._option_string_actions
        words = iter(arguments)
        for word in words:
            if word == "-" or not word.startswith("-"):
                files.append(word)
                continue
            if word == "--":
                yield from (word, *files, *words)
                return
            written, equals, value = word.partition("=")
            name = written.removeprefix("-").removeprefix("-")
            flag = f"-{name}" if len(name) == 1 and f"--{name}" not in known else f"--{name}"
            if flag not in known:
                self.error(f"there is no flag '{written}'{suggestion(flag, known)}")
            if equals or flag in self._implied:
                yield f"{flag}={value if equals else self._implied[flag]}"
            elif known[flag].nargs != 0 and (following := next(words, None)) is not None:
                yield f"{flag}={following}"
            elif known[flag].nargs != 0:
                self.error(f"argument {flag}: expected one argument")
            else:
                yield flag
        yield from files

    def print_help(self, file: object = None) -> NoReturn:
        show(self.format_help())
        raise Finished

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.prog}: error: {message}\n'{self.prog} --help' lists the flags.")


def _truth(text: str) -> bool:
    if text.lower() not in _TRUTH:
        raise argparse.ArgumentTypeError(f"expected true or false, but got '{text}'")
    return _TRUTH[text.lower()]
