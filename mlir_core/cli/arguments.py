"""Command lines as LLVM's tools spell them: one dash or two, and values that only `=` may attach."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from mlir_core.cli.files import STANDARD_STREAM, write_output
from mlir_core.plugin.registry import clash
from mlir_core.support.diagnostics import PluginError, suggestion

if TYPE_CHECKING:
    from pathlib import Path

    from mlir_core.context import Context
    from mlir_core.plugin.entries import Entry

PROGRAM = "mlir-core"
_DISABLE, _LOAD = "disable-plugin", "load-plugin"
_RESERVED = ("--help", f"--{_DISABLE}", f"--{_LOAD}", "--output-dir")
"""The flags that no plugin may take: those that get a user past a plugin, and the one that `run_batch` passes."""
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
    if not taken[_LOAD]:
        return taken[_DISABLE], [], rest
    from pathlib import Path

    return taken[_DISABLE], [Path(file) for file in taken[_LOAD]], rest


def escape_help(text: str) -> str:
    """Keeps argparse from reading a plugin's text as a format."""
    return text.replace("%", "%%")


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


class _Offer(NamedTuple):
    """A flag that an entry of a plugin asks for, and the call that adds it."""

    entry: Entry
    add: Callable[[str], object]
    has_default: bool


class CommandLine(argparse.ArgumentParser):
    """The arguments of the subcommand `mlir-core COMMAND`. A flag takes one dash or two, and at most one value."""

    def __init__(self, command: str, description: str, usage: str = "") -> None:
        # Adding a flag makes a formatter, which asks the terminal for its width unless it is given one.
        super().__init__(
            f"{PROGRAM} {command}",
            f"%(prog)s {usage}" if usage else None,
            description,
            formatter_class=partial(argparse.HelpFormatter, width=80),
            allow_abbrev=False,
        )
        self.register("action", None, _StoreOnce)
        self._stored: set[argparse.Action] = set()
        self._implied: dict[str, str] = {}
        self._prefixes: set[str] = set()
        self._offers: dict[str, list[_Offer]] = {}
        self._waiting: dict[str, Callable[[str], object]] = {}
        """The offered flags that are added only once they are named, or help is asked for."""
        self._context: Context | None = None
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

    def add_prefix_flag(self, flag: str, **keywords: Any) -> None:
        """A flag of one letter whose value may also follow without a space, as in `-Iinclude`."""
        self._prefixes.add(flag)
        self.add_argument(flag, **keywords)

    def add_plugin_flags(self, context: Context) -> None:
        """The flags that plugins register. `parse` puts their values in `context.options`."""
        self._context = context
        for entry in context.plugins.entries("flags"):
            default = context.options[entry.name]
            keywords = {"dest": f"--{entry.name}", "default": default, "help": escape_help(str(entry.reference))}
            if isinstance(default, bool):
                self.offer(f"--{entry.name}", entry, partial(self.add_switch, **keywords))
            else:
                convert = type(default) if isinstance(default, int | float) else str
                self.offer(
                    f"--{entry.name}", entry, partial(self.add_argument, type=convert, metavar="VALUE", **keywords)
                )

    def offer(self, flag: str, entry: Entry, add: Callable[[str], object], *, has_default: bool = True) -> None:
        """Have `add(flag)` called before parsing, unless `entry` is bundled and a user's plugin wants the flag too.

        A flag that supplies no default is added only if it is needed, which saves a short run a few percent.
        """
        self._offers.setdefault(flag, []).append(_Offer(entry, add, has_default))

    def settle_offers(self) -> list[tuple[str, Entry | None, Entry]]:
        """Add the offered flags. Gives each that changed hands, with who lost it (`None`: the command) and who won."""
        taken: list[tuple[str, Entry | None, Entry]] = []
        for flag, offers in self._offers.items():
            winner, *rivals = [offer for offer in offers if offers[1:] and not offer.entry.plugin.is_bundled] or offers
            plugin = winner.entry.plugin
            if rivals:
                raise clash(plugin, rivals[0].entry.plugin, f"the flag {flag}")
            if flag in self._option_string_actions:
                if flag in _RESERVED or plugin.is_bundled:
                    raise PluginError(f"{plugin} registers the flag {flag}, which '{self.prog}' has already")
                self._withdraw(flag)
                taken.append((flag, None, winner.entry))
            taken += [(flag, offer.entry, winner.entry) for offer in offers if offer is not winner]
            if winner.has_default:
                winner.add(flag)
            else:
                self._waiting[flag] = winner.add
        self._offers.clear()
        return taken

    def _withdraw(self, flag: str) -> None:
        """Free the name of one of the command's own flags. Its action stays, to supply the default."""
        action = self._option_string_actions.pop(flag)
        self._implied.pop(flag, None)
        if others := [name for name in action.option_strings if name != flag]:
            action.option_strings = others
        else:
            action.help = argparse.SUPPRESS

    def parse(self, arguments: Sequence[str]) -> argparse.Namespace:
        """The values of the flags. A mistake or `--help` raises an exception that ends the command as it should."""
        self.settle_offers()
        self._words = list(self._normalized(arguments))
        parsed = self.parse_args(self._words)
        if self._context:
            options = self._context.options
            options.update({name: getattr(parsed, f"--{name}", value) for name, value in options.items()})
        return parsed

    @property
    def flag_words(self) -> tuple[str, ...]:
        """The flags that were parsed, each as one word."""
        return tuple(takewhile(lambda word: word.startswith("-") and word not in ("-", "--"), self._words))

    def check_stands_alone(self, flag: str) -> None:
        """Refuse whatever was parsed besides `flag`, which makes the command do nothing else."""
        for word in self._words:
            if (other := word.partition("=")[0]) not in (flag, "--"):
                self.error(f"{flag} does nothing else, so '{other}' would have no effect")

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
            if add := self._waiting.pop(f"--{name}", None):
                add(f"--{name}")
            flag = f"-{name}" if len(name) == 1 and f"--{name}" not in known else f"--{name}"
            if flag not in known and word[:2] in self._prefixes:
                flag, equals, value = word[:2], "=", word[2:]
            if flag not in known:
                self.error(f"there is no flag '{written}'{suggestion(flag, [*known, *self._waiting])}")
            if equals or flag in self._implied:
                yield f"{flag}={value if equals else self._implied[flag]}"
            elif known[flag].nargs != 0 and (following := next(words, None)) is not None:
                yield f"{flag}={following}"
            elif known[flag].nargs != 0:
                self.error(f"argument {flag}: expected one argument")
            else:
                yield flag
        yield from files

    def format_help(self) -> str:
        for flag in list(self._waiting):
            self._waiting.pop(flag)(flag)
        self.formatter_class = argparse.HelpFormatter
        return super().format_help()

    def print_help(self, file: object = None) -> NoReturn:
        show(self.format_help())
        raise Finished

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.prog}: error: {message}\n'{self.prog} --help' lists the flags.")


def _truth(text: str) -> bool:
    if text.lower() not in _TRUTH:
        raise argparse.ArgumentTypeError(f"expected true or false, but got '{text}'")
    return _TRUTH[text.lower()]
