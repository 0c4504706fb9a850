"""`with` blocks that insert the ops which are constructed in them."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import get_ident
from types import FrameType, TracebackType
from typing import Generic, TypeVar

from mlir_core import Block, Builder, EditError, InsertionPoint, Location, Operation, Region, Rewriter, Type, Value

Op = TypeVar("Op", bound=Operation)
Target = TypeVar("Target")

_CALLS_HOOKS = ("mlir_core.", "mlir_transforms.")
_CONSTRUCTS_OPS = "mlir_core.dialect."


def _activation() -> object:
    """The innermost call by which a parser, a driver or the like runs this code. Without one, the thread.

    Reading that off the stack costs those hot loops nothing, and leaves none that could forget to suspend a block.
    """
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        module = frame.f_globals.get("__name__") or ""
        if module.startswith(_CALLS_HOOKS) and not module.startswith(_CONSTRUCTS_OPS):
            return frame
        frame = frame.f_back
    return get_ident()


class _Capture:
    """Inserts the ops that are constructed in the activation in which it was made."""

    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter
        self.activation = _activation()
        self.ops: list[Operation] = []
        self._outer = Builder.on_construct.get()

    @property
    def is_in_force(self) -> bool:
        """Whether this is the current capture, or one around that."""
        capture = Builder.on_construct.get()
        while isinstance(capture, _Capture) and capture is not self:
            capture = capture._outer
        return capture is self

    def __call__(self, op: Operation) -> None:
        if self.activation == _activation():
            self.ops.append(self.rewriter.insert(op))


def _open_capture() -> _Capture | None:
    capture = Builder.on_construct.get()
    return capture if isinstance(capture, _Capture) and capture.activation == _activation() else None


@contextmanager
def insert_at(place: Block | InsertionPoint | Rewriter, location: Location | None = None) -> Iterator[None]:
    """Insert each op that is constructed in the `with` block, and give `location` to those that have none.

    A block stands for its end, or for the place before its terminator. A rewriter is told of each op. An exception
    erases the ops again, unless others have come to use them.
    """
    rewriter = place if isinstance(place, Rewriter) else Rewriter(place)
    capture, previous = _Capture(rewriter), rewriter.location
    rewriter.location = location or previous
    token = Builder.on_construct.set(capture)
    try:
        yield
        if Builder.on_construct.get() is not capture:
            raise EditError("`with` blocks must end innermost first; a generator has left one open, or outlived one")
    except BaseException:
        with suppress(EditError):
            rewriter.erase(*[op for op in capture.ops if not op.is_erased])
        raise
    finally:
        if capture.is_in_force:  # A forgotten generator may be closed at any time, in the midst of another block.
            Builder.on_construct.reset(token)
        # A task that was started in the block has a copy of the context variable.
        capture.activation, rewriter.location = None, previous


class RegionBuilder(Generic[Op, Target]):
    """A `with` block that fills a new region. At its end, an op is made for the region and put in the block around.

    `target` turns the entry block's arguments into what `as` gives. `finish` gets the region and the location, and
    makes the op with `create`; what it constructs goes before that. Until then the region belongs to no op, so an
    exception leaves nothing behind.
    """

    def __init__(
        self,
        argument_types: Iterable[Type],
        target: Callable[[tuple[Value, ...]], Target],
        finish: Callable[[Region, Location | None], Op],
        location: Location | None = None,
    ) -> None:
        self._argument_types, self._target, self._finish = list(argument_types), target, finish
        self.location = location
        self._op: Op | None = None
        self._outer: _Capture | None = None

    @property
    def op(self) -> Op:
        """The op, once the `with` block has ended."""
        if self._op is None:
            raise EditError("the op is there only once its `with` block has ended")
        return self._op

    @property
    def results(self) -> Sequence[Value]:
        """The results of `op`."""
        return self.op.results

    def __enter__(self) -> Target:
        self._block = self._build()
        return self._block.__enter__()

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._block.__exit__(kind, error, traceback)

    @contextmanager
    def _build(self) -> Iterator[Target]:
        self._outer = outer = _open_capture()
        self.location = location = self.location or (outer.rewriter.location if outer else None)
        types = self._argument_types
        region = Region([Block(types, [location] * len(types) if location else ())])
        try:
            with insert_at(region.entry, location):
                yield self._target(region.arguments)
            op = self._finish(region, location)
        except BaseException:
            with suppress(EditError):
                region.clear()
            raise
        if location is not None:
            op.location = location
        if outer is not None:
            outer(op)
        self._op = op

    def _rewriter_at(self, place: Block) -> Rewriter:
        """For later edits of the op, which those who saw it inserted must see too."""
        return Rewriter(place, self.location, self._outer.rewriter.listeners if self._outer else ())


def check_is_open(name: str) -> None:
    """Raise an error unless constructed ops are being inserted somewhere."""
    if _open_capture() is None:
        raise EditError(f"`{name}` needs a place for its ops; use it inside `define_function` or `insert_at`")
