"""Reads and runs `// RUN:` lines. There is no shell, so they mean the same on every system."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from mlir_core.support.files import decode_text, read_file
from mlir_core.support.source import LINE_END
from mlir_core.testing.programs import run_program

_RUN_LINE = re.compile(r"\s*//+\s*RUN:(.*)")
_TOKEN = re.compile(r"""(?P<operator>2>&1|\d?[|&;<>]+)|(?P<word>(?:[^\s|&;<>'"]|'[^']*'|"[^"]*")+)|(?P<stray>\S)""")
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")


class RunFailure(Exception):
    """A RUN line is malformed or has failed. The text is ready to show."""


class _Command:
    """One stage of a pipeline."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.redirections: dict[str, str] = {}
        self.merges_errors = False


def run_file(path: Path, scratch: Path) -> None:
    """Run a file's RUN lines in order, and raise `RunFailure` at the first that fails."""
    substitutions = {"%s": str(path), "%S": str(path.parent), "%t": str(scratch / "t"), "%%": "%"}
    lines = list(_run_lines(path))
    if not lines:
        raise RunFailure(f"{path}: no '// RUN:' line; add one, or move the file to a folder named Inputs")
    for number, line in lines:
        try:
            _run_pipeline(_pipeline(line, substitutions))
        except (RunFailure, OSError) as failure:
            raise RunFailure(f"{path}:{number}: RUN: {line}\n{failure}") from None


def _run_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each command line and its line number. A backslash continues one on the next RUN line."""
    start, pending = 0, ""
    for number, line in enumerate(LINE_END.split(decode_text(*read_file(path)).removeprefix("\ufeff")), 1):
        if found := _RUN_LINE.match(line):
            start, pending = start or number, pending + found[1].strip()
            if pending.endswith("\\"):
                pending = pending[:-1] + " "
            else:
                yield start, pending
                start, pending = 0, ""
    if start:
        raise RunFailure(f"{path}:{start}: the RUN line ends in a backslash, but no other follows")


def _pipeline(line: str, substitutions: dict[str, str]) -> list[_Command]:
    def expand(word: str) -> str:
        unquoted = _QUOTED.sub(lambda quoted: quoted[0][1:-1], word)
        return re.sub("%[sSt%]", lambda name: substitutions[name[0]], unquoted)

    commands = [_Command()]
    tokens = _TOKEN.finditer(line)
    for token in tokens:
        if token["word"]:
            commands[-1].words.append(expand(token[0]))
        elif token["stray"]:
            raise RunFailure(f"the quote {token[0]} is never closed")
        elif token[0] == "|":
            commands.append(_Command())
        elif token[0] == "2>&1":
            commands[-1].merges_errors = True
        elif token[0] in ("<", ">"):
            target = next(tokens, None)
            if target is None or not target["word"]:
                raise RunFailure(f"'{token[0]}' needs a file after it")
            commands[-1].redirections[token[0]] = expand(target[0])
        else:
            raise RunFailure(f"'{token[0]}' is not supported; a RUN line may use |, <, > and 2>&1")
    return commands


def _run_pipeline(commands: list[_Command]) -> None:
    piped = b""
    for command in commands:
        must_fail = command.words[:1] == ["not"]
        words = command.words[must_fail:]
        if not words:
            raise RunFailure("a command is missing")
        if "<" in command.redirections:
            piped = Path(command.redirections["<"]).read_bytes()
        status, output, errors = run_program(words, piped, command.merges_errors)
        if status < 0 or bool(status) != must_fail:
            verdict = f"exited with status {status}" if status else "succeeded, but 'not' expects it to fail"
            shown = (output if command.merges_errors else errors or output).decode("utf-8", "replace")
            raise RunFailure(f"{words[0]} {verdict}\n{shown}".rstrip())
        piped = output
        if ">" in command.redirections:
            Path(command.redirections[">"]).write_bytes(output)
            piped = b""
