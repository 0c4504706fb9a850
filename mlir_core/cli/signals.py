"""Lets clean-up code run when a signal ends the process."""

from __future__ import annotations

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class _Stopped(BaseException):
    """A signal is ending the process."""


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
            for number in fatal:
                signal.signal(number, signal.SIG_DFL)
        finally:
            if received:
                signal.signal(received[0], signal.SIG_DFL)
                signal.raise_signal(received[0])
