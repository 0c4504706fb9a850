"""Runs the user's command on a candidate, and says whether it still fails in the same way."""

from __future__ import annotations

import os
import re
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

PLACEHOLDER = "{}"
_TRACEBACK = re.compile(r"^Traceback \(most recent call last\):\n(?:[ \t].*\n)*(.+)", re.MULTILINE)
_COMPLAINT = re.compile(r"(?:\berror\b|\bassert|\bfatal\b|\bpanic|\bunreachable\b).*", re.IGNORECASE)
_VARYING = re.compile(r"[%^][\w$.#-]+|\b0x[0-9a-fA-F]+|\b\d+")
"""Names of values and blocks, addresses and numbers, which change as the file shrinks."""


class Outcome(NamedTuple):
    """How a run ended. The status is negative for a signal, and `None` if time ran out."""

    status: int | None
    output: str
    errors: str

    @property
    def message(self) -> str:
        """What marks the failure: a traceback's exception, else the first complaint, else the last line."""
        if self.status is None:
            return ""
        if not (found := _TRACEBACK.findall(self.errors)[-1:]):
            found = _COMPLAINT.findall(self.errors)[:1] or self.errors.strip().splitlines()[-1:]
        return _VARYING.sub("_", "".join(found)).strip()

    def describe_status(self) -> str:
        if self.status is None:
            return "a timeout"
        return f"signal {-self.status}" if self.status < 0 else f"exit status {self.status}"


class Criterion(NamedTuple):
    """What counts as the failure. Of a `text` and a `message`, only those that are given are looked for."""

    status: int | None
    text: str | None
    message: str | None

    def holds(self, outcome: Outcome) -> bool:
        has_text = self.text is None or self.text in outcome.output or self.text in outcome.errors
        return outcome.status == self.status and has_text and self.message in (None, outcome.message)


class Command:
    """The user's command. No shell reads it; `{}` in a word stands for `path`, which otherwise is the last word."""

    def __init__(self, words: Sequence[str], path: Path, timeout: float) -> None:
        self._path, self._timeout = path, timeout
        self._words = [word.replace(PLACEHOLDER, str(path)) for word in words]
        if self._words == list(words):
            self._words.append(str(path))
        self._tried: set[bytes] = set()
        self.runs = 0

    def still_fails(self, data: bytes, criterion: Criterion) -> bool:
        """Whether the command fails on `data` as `criterion` says. A file is offered only once."""
        digest = sha256(data).digest()
        if digest in self._tried:
            return False
        self._tried.add(digest)
        return criterion.holds(self.run(data))

    def run(self, data: bytes) -> Outcome:
        """Run it on a file with `data`. Nothing that it has started outlives the call."""
        self.runs += 1
        self._path.write_bytes(data)
        # Pipes would stay open for as long as any child of the command lives.
        with TemporaryFile() as output, TemporaryFile() as errors:
            process = subprocess.Popen(
                self._words, stdin=subprocess.DEVNULL, stdout=output, stderr=errors, start_new_session=True
            )
            status = None
            try:
                with suppress(subprocess.TimeoutExpired):
                    status = process.wait(self._timeout)
            finally:
                _end(process)
            output.seek(0)
            errors.seek(0)
            return Outcome(status, *[stream.read().decode(errors="surrogateescape") for stream in (output, errors)])


def _end(process: subprocess.Popen[bytes]) -> None:
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
