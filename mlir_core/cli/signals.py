"""Lets clean-up code run when a signal ends the process."""

from __future__ import annotations

import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_SECONDS_TO_CLEAN_UP = 5


class _Stopped(BaseException):
    """A signal is ending the process."""


class _Writers:
    """The threads that are writing a file. A signal reaches only the main thread, which has to stop the others."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._threads: set[threading.Thread] = set()
        self._is_stopping = False

    @contextmanager
    def writing(self, pieces: Iterable[bytes]) -> Iterator[Iterator[bytes]]:
        """Gives the same pieces, which raise once the process is ending. It waits for the `with` block to unwind."""
        with self._changed:
            self._check()
            self._threads.add(threading.current_thread())
        try:
            yield self._checked(pieces)
        finally:
            with self._changed:
                self._threads.discard(threading.current_thread())
                self._changed.notify_all()

    def stop(self) -> None:
        """Let no write begin, and give those under way a moment to clean up."""
        with self._changed:
            self._is_stopping = True
            self._changed.wait_for(lambda: self._threads <= {threading.current_thread()}, _SECONDS_TO_CLEAN_UP)

    def _checked(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        for piece in pieces:
            self._check()
            yield piece

    def _check(self) -> None:
        if self._is_stopping:
            raise _Stopped


writers = _Writers()


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """A signal that would kill the process at once leaves the `with` block by an exception first, and then kills it.

    Signals that the program handles or ignores stay as they are. Only the main thread can be interrupted.
    """
    received: list[int] = []

    def stop(number: int, frame: object) -> None:
        received.append(number)
        if len(received) == 1:  # A second signal must not cut the clean-up short.
            raise _Stopped

    on_main_thread = threading.current_thread() is threading.main_thread()
    fatal = [number for number in _STOPS if on_main_thread and signal.getsignal(number) is signal.SIG_DFL]
    try:
        for number in fatal:
            signal.signal(number, stop)
        yield
    finally:
        try:
            if received:
                writers.stop()
            for number in fatal:
                signal.signal(number, signal.SIG_DFL)
        finally:
            if received:
                signal.signal(received[0], signal.SIG_DFL)
                signal.raise_signal(received[0])
