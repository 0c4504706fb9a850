"""Worker processes that die alone. In a `ProcessPoolExecutor`, one death fails every call that is left."""

from __future__ import annotations

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, BinaryIO, TypeVar

from mlir_core.cli.collector import collector

T = TypeVar("T")

_SERVE = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_SECONDS_TO_CLEAN_UP = 2


class Workers(ThreadPoolExecutor):
    """Each thread hands its calls to a process of its own, and starts another when that one dies."""

    def __init__(self, count: int | None = None) -> None:
        super().__init__(count or _core_count())
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.Lock()
        self._stopped = False

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return super().submit(self._call, partial(function, *args, **kwargs))

    def __exit__(self, kind: object, *details: object) -> None:
        """Stop all work at once. A worker that is idle ends by itself, when its pipe is closed."""
        self.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._stopped = True
            processes = list(self._processes.values())
        if kind is not None:
            for process in processes:
                process.terminate()
        for process in processes:
            _reap(process)
        self.shutdown()

    def _call(self, call: Callable[[], T]) -> T:
        process = self._own_process()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps(call))
            process.stdin.flush()
            result: T = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            status = _reap(process)
            cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            raise BrokenExecutor(f"the worker died ({cause})") from None
        return result

    def _own_process(self) -> subprocess.Popen[bytes]:
        thread = threading.get_ident()
        with self._lock:
            if self._stopped:
                raise BrokenExecutor("the batch was stopped")
            if thread not in self._processes or self._processes[thread].poll() is not None:
                # In a session of its own, a worker does not get the terminal's Ctrl-C, not even while it starts.
                self._processes[thread] = subprocess.Popen(
                    [sys.executable, "-c", _SERVE, *map(str, sys.path)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,
                )
            return self._processes[thread]


def _core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _reap(process: subprocess.Popen[bytes]) -> int:
    """End a process, leaving it a moment to clean up, and return its status."""
    assert process.stdin and process.stdout
    with suppress(OSError):
        process.stdin.close()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_SECONDS_TO_CLEAN_UP)
    process.kill()
    process.stdout.close()
    return process.wait()


def serve() -> None:
    """The life of a worker: answer pickled calls until there are no more."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a plugin reads or prints must stay clear of the calls and the answers.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_DFL)
    collector.take_over()
    calls: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
    busy = threading.Event()
    threading.Thread(target=_listen, args=(requests, calls, busy), daemon=True).start()
    with suppress(BrokenPipeError), answers:
        while call := calls.get():
            answer = pickle.dumps(call())
            sys.stdout.flush()
            busy.clear()
            answers.write(answer)
            answers.flush()
    gc.freeze()  # Collecting at exit would only cost time.


def _listen(requests: BinaryIO, calls: SimpleQueue[Callable[[], object] | None], busy: threading.Event) -> None:
    """Pass the calls on. The pipe closes however the batch ends, even by SIGKILL, and then the worker ends too."""
    try:
        with suppress(EOFError):
            while True:
                call = pickle.load(requests)
                busy.set()
                calls.put(call)
    finally:
        calls.put(None)
        if busy.is_set():
            os.kill(os.getpid(), signal.SIGTERM)
