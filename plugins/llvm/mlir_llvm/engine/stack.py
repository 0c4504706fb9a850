"""How far down the stack of the present thread may grow."""

from __future__ import annotations

import ctypes
import sys
import threading

_RESERVE = 256 << 10
"""What stays free for one more frame, and for a call back into Python."""

_threads = threading.local()


def stack_limit() -> int:
    if not hasattr(_threads, "limit"):
        bottom, size = _bounds()
        _threads.limit = bottom + max(min(_RESERVE, size // 2), size - (1 << 30))
    return int(_threads.limit)


def _bounds() -> tuple[int, int]:
    library = ctypes.CDLL(None)
    library.pthread_self.restype = ctypes.c_void_p
    thread = ctypes.c_void_p(library.pthread_self())
    if sys.platform == "darwin":
        library.pthread_get_stackaddr_np.restype = library.pthread_get_stacksize_np.restype = ctypes.c_size_t
        length = library.pthread_get_stacksize_np(thread)
        return library.pthread_get_stackaddr_np(thread) - length, length
    attributes, bottom, size = (ctypes.c_uint64 * 32)(), ctypes.c_size_t(), ctypes.c_size_t()
    if failure := library.pthread_getattr_np(thread, attributes):
        raise OSError(failure, "cannot find the stack of this thread")
    library.pthread_attr_getstack(attributes, ctypes.byref(bottom), ctypes.byref(size))
    library.pthread_attr_destroy(attributes)
    return bottom.value, size.value
