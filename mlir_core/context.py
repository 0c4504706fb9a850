"""The entry to everything: a set of plugins, and the IR read with them."""

from __future__ import annotations

import copy
import os
import weakref
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from functools import partial
from typing import TYPE_CHECKING, Any, BinaryIO, Self, TypeVar, cast

from mlir_core.asm.parser.attribute_parser import AttributeParser
from mlir_core.asm.parser.file_parser import FileParser
from mlir_core.dialect.dialect import Dialect
from mlir_core.dialect.operation import Operation
from mlir_core.dialect.unregistered import UnregisteredOp
from mlir_core.ir.document import Document
from mlir_core.ir.interface import AttachedModels
from mlir_core.plugin.entries import Entry
from mlir_core.plugin.registry import Registry
from mlir_core.rewrite.pipelines import PipelineLike, steps_of
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import Diagnostic, DiagnosticEngine, MLIRError, PluginError, Severity
from mlir_core.support.files import decode_text, read_file
from mlir_core.support.limits import TOO_DEEP, limits_reported_at
from mlir_core.support.resources import ResourceTable
from mlir_core.support.source import Source
from mlir_core.verify.nesting import check_nesting

if TYPE_CHECKING:
    from mlir_core.asm.core_syntax import CoreSyntax
    from mlir_core.ir.attributes import Attribute, Type
    from mlir_core.plugin.services import CoreServices
    from mlir_core.rewrite.passes import PassListener

T = TypeVar("T")
S = TypeVar("S", bound="Type | Attribute")

_LONG_FILE = 1 << 18

_entered: ContextVar[tuple[Context, ...]] = ContextVar("entered", default=())
_latest: tuple[weakref.ref[Context], Context] | None = None
"""The context that was made last, and a sibling to stand in once it is dropped."""


class Context:
    """Plugins, the dialects loaded from them, and the diagnostic engine. Threads may share one.

    `plugins` adds modules or objects with hooks to the installed plugins, and `disable` switches plugins off by
    name. `options` sets the flags that plugins register, such as `{"retain-names": True}`.

    IR that was built from nothing has no context of its own. It takes that of the `with context:` block or the call
    of a context's method that it is in, and otherwise the one that the program made last.
    """

    def __init__(
        self,
        *,
        plugins: Iterable[object] = (),
        disable: Iterable[str] = (),
        allow_unregistered: bool = False,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self.allow_unregistered = allow_unregistered
        self.diagnostics = DiagnosticEngine()
        self.plugins = Registry(plugins, disable, partial(_warn, self.diagnostics))
        self.options = {flag.name: flag.details.get("default", False) for flag in self.plugins.entries("flags")}
        for name, value in (options or {}).items():
            self.options[self.plugins.require("flags", name).name] = value
        self._core_syntax: CoreSyntax | None = None
        self._dialects: dict[str, Dialect | None] = {}
        self._models = AttachedModels(self.plugins)
        self._state: dict[object, Any] = {}
        global _latest
        _latest = weakref.ref(self), self.sibling()

    def __enter__(self) -> Self:
        """Inside the `with` block, this thread's IR that belongs to no document has this context."""
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *exception: object) -> None:
        _entered.set(_entered.get()[:-1])

    def sibling(self, *, without: Iterable[str] = ()) -> Context:
        """A context with the same plugins, options and diagnostic engine, but none of the state that IR left here.

        The dialects that it is `without` are unregistered there.
        """
        sibling = copy.copy(self)
        sibling.options, sibling._state = dict(self.options), {}
        if without:
            sibling._dialects = self._dialects | dict.fromkeys(without)
        return sibling

    def state(self, factory: Callable[[], T]) -> T:
        """A plugin's own object in this context, such as its table of identified types, made on first use."""
        # Racing threads may each call the factory, but `setdefault` hands all of them the same winner.
        found: T = self._state[factory] if factory in self._state else self._state.setdefault(factory, factory())
        return found

    @property
    def resources(self) -> ResourceTable:
        """The blobs that scripts added, and those of the IR that was read here and is still alive."""
        if ResourceTable not in self._state:
            self._state.setdefault(ResourceTable, ResourceTable(self.core_syntax.resource_dialect))
        return cast("ResourceTable", self._state[ResourceTable])

    # What the plugins provide

    @property
    def core_syntax(self) -> CoreSyntax:
        if self._core_syntax is None:
            if not (entries := self.plugins.entries("core_syntax")):
                raise PluginError("no plugin supplies the core syntax; the plugin 'builtin' must be enabled")
            self._core_syntax = entries[0].load()
        return self._core_syntax

    @property
    def services(self) -> CoreServices:
        return self.core_syntax.services

    @property
    def dialect_names(self) -> list[str]:
        """The prefixes of all available dialects, loaded or not."""
        return [entry.name for entry in self.plugins.entries("dialects") if self._dialects.get(entry.name, True)]

    def dialect(self, name: str) -> Dialect | None:
        """The dialect with this prefix, loaded on first use; `None` if no plugin has it."""
        if name not in self._dialects:
            # Python's import lock makes racing threads wait for the same finished module.
            for entry in self.plugins.named("dialects", name):
                found = entry.load()
                if not isinstance(found, Dialect) or found.name != name:
                    raise PluginError(f"{entry.plugin} registers {found!r} as '{name}'; pass Dialect(\"{name}\")")
                self._dialects[name] = found
        return self._dialects.get(name)

    def op_class(self, name: str) -> type[Operation] | None:
        """The registered op with this full name."""
        prefix, _, mnemonic = name.partition(".")
        dialect = self.dialect(prefix)
        return None if dialect is None else dialect.ops.get(mnemonic)

    def generic_op_class(self, name: str) -> type[Operation]:
        """For readers: the class of an op in generic form, registered or not. Raises `ValueError` if it is refused."""
        if not name or "\0" in name:
            raise ValueError("the name of an op cannot be empty or hold a NUL character")
        if (cls := self.op_class(name)) is not None:
            return cls
        prefix = name.partition(".")[0] if "." in name else ""
        if not (self.keeps_unknown(prefix) or ((dialect := self.dialect(prefix)) and dialect.allows_unknown_ops)):
            raise ValueError(self.services.advice.unknown_op_message(self, name))
        return UnregisteredOp.named(name)

    def keeps_unknown(self, prefix: str) -> bool:
        """Whether `allow_unregistered` is set, and covers what no plugin declares under this prefix."""
        return self.allow_unregistered and (
            not self.dialect(prefix) or self.services.late_dialects.is_late(self, prefix)
        )

    def _switched_on(self, kind: str) -> list[Entry]:
        """The registered entries of a kind, without those that wait for a flag that is not set."""
        return [
            entry
            for entry in self.plugins.entries(kind)
            if not (flag := entry.details.get("flag")) or self.options[self.plugins.require("flags", flag).name]
        ]

    def unknown_dialect_message(self, name: str, user: str) -> str:
        """The error message for when `user` needs a dialect that is missing, with advice on what to do."""
        return self.services.advice.unknown_dialect_message(self, name, user)

    # Reading and writing

    def parse(
        self,
        text: str,
        name: str = "<string>",
        *,
        first_line: int = 1,
        first_column: int = 1,
        implicit_module: bool = True,
        verify: bool = True,
    ) -> Operation:
        """The top-level op of `text`, which is wrapped in a module unless it is one. Raises `MLIRError`."""

        def parse(context: Context) -> Operation:
            def start(text: str, left_out: Mapping[int, int] | None = None) -> FileParser:
                source = context._source(text, name, first_line, first_column, left_out)
                return FileParser(Document(context, source, implicit_module=implicit_module))

            op: Operation = text.parse_abridged(start) if hasattr(text, "parse_abridged") else start(text).parse_file()
            if verify:
                op.verify()
            return op

        return self._open(parse, text if implicit_module else None)

    def _open(self, read: Callable[[Context], Operation], text: str | None) -> Operation:
        """What `read` gives in this context, or else in one that lacks the dialects which the file predates."""
        with self, self.diagnostics.reporting():
            try:
                with self.diagnostics.withholding():
                    return read(self)
            except MLIRError as error:
                self.services.advice.explain_former_spellings(self, error)
                if (op := self.services.late_dialects.read_as_stored(self, error, read, text)) is None:
                    raise
                return op

    def parse_type(self, text: str) -> Type:
        """The type that `text` spells."""
        return self._parse_all(text, AttributeParser.parse_type)

    def parse_attribute(self, text: str) -> Attribute:
        """The attribute that `text` spells."""
        return self._parse_all(text, AttributeParser.parse_attribute)

    def _parse_all(self, text: str, parse: Callable[[AttributeParser], S]) -> S:
        with self, self.diagnostics.reporting():
            parser = AttributeParser(self, self._source(text, "<string>", 1))
            parsed = parse(parser)
            if not parser.at_end():
                raise parser.error("unexpected text at the end")
            if parsed._nests_too_deep:
                raise parser.error(f"the input {TOO_DEEP}", 0)
            return parsed

    def _source(
        self, text: str, name: str, line: int, column: int = 1, gaps: Mapping[int, int] | None = None
    ) -> Source:
        return Source(text.removeprefix("\ufeff"), name, line, self.core_syntax.file_location, column, gaps)

    def load(self, path: str | os.PathLike[str], *, implicit_module: bool = True, verify: bool = True) -> Operation:
        """The top-level op of a file, in text or any registered format."""
        data, name = read_file(path, self._contents_of)
        read = self.parse if isinstance(data, str) else self.read
        return read(data, name, implicit_module=implicit_module, verify=verify)

    def _contents_of(self, stream: BinaryIO) -> bytes | str:
        if len(head := stream.read(_LONG_FILE)) < _LONG_FILE:
            return head
        return self.services.long_files.read_rest(head, stream, is_text=self.plugins.format_of(head) is None)

    def read(
        self,
        data: bytes | memoryview,
        name: str = "<bytes>",
        *,
        format: str | None = None,
        implicit_module: bool = True,
        verify: bool = True,
    ) -> Operation:
        """Like `load`, from memory. `format` names a serializer; by default the magic bytes decide."""
        with self, self.diagnostics.reporting():
            format = format or self.plugins.format_of(data)
            if format is None:
                return self.parse(decode_text(data, name), name, implicit_module=implicit_module, verify=verify)
            return self._open(lambda context: context._deserialize(data, name, format, implicit_module, verify), None)

    def _deserialize(
        self, data: bytes | memoryview, name: str, format: str, implicit_module: bool, verify: bool
    ) -> Operation:
        document = Document(self, implicit_module=implicit_module)
        serializer = self.plugins.require("serializers", format).load()
        op: Operation = serializer.read(memoryview(data), document, name)
        if op.document is None or op.document.context is not self:
            op.document = document
        else:  # A reader that hands text to `parse` gets a document with names and sections to keep.
            op.document.external_resources.update(document.external_resources)
        check_nesting(op)
        self.services.sections.read_sections(op, document.external_resources)
        try:
            if verify:
                op.verify()
        except MLIRError as error:
            if error.op is not None and (origin := serializer.origin_of(error.op, memoryview(data), name)):
                error.diagnostics[0].message = f"{origin}: {error.diagnostics[0].message}"
            raise
        return op

    def serialize(self, op: Operation, format: str, *, verify: bool = True) -> bytes:
        """`op` in the format of a registered serializer. Pass `verify=False` only for IR that is known to be valid."""
        return b"".join(self._serialized(op, format, verify))

    def _serialized(self, op: Operation, format: str, verify: bool = False) -> list[bytes | bytearray | memoryview]:
        with self, self.diagnostics.reporting(), limits_reported_at(op):
            serializer = self.plugins.require("serializers", format).load()
            check_nesting(op)
            if verify:
                op.verify()
            return list(serializer.write_pieces(op))

    def save(
        self,
        op: Operation,
        path: str | os.PathLike[str],
        format: str | None = None,
        *,
        verify: bool = True,
        **options: Any,
    ) -> None:
        """Write `op` to a file, which stays as it was if that fails. `options` are the `PrintOptions` for text.

        `format` is `"text"` or names a serializer. By default it is the serializer of the path's suffix, or else text.
        """
        if not isinstance(op, Operation):
            raise TypeError(f"save takes an op and then a path, but got {type(op).__name__} for the op")
        format = format or self._format_for_suffix(os.path.splitext(path)[1].lower())
        with self, self.diagnostics.reporting():
            if options and format != "text":
                raise TypeError(f"'{next(iter(options))}' is an option for text, not for the format '{format}'")
            if verify:
                op.verify()
            if format == "text":
                *pieces, last = upcalls.AsmState(op, **options)._to_pieces()
                upcalls.write_output(path, [*pieces, cast("str", last).removesuffix("\n") + "\n"])
            else:
                upcalls.write_output(path, self._serialized(op, format))

    def _format_for_suffix(self, suffix: str) -> str:
        names = [entry.name for entry in self.plugins.entries("serializers") if entry.details.get("suffix") == suffix]
        if len(names) > 1:
            raise PluginError(f"'{names[0]}' and '{names[1]}' both use the suffix '{suffix}'; choose with `format`")
        return names[0] if names else "text"

    # Transforming

    def run(
        self, pipeline: PipelineLike, op: Operation, *, verify: bool = True, listeners: Iterable[PassListener] = ()
    ) -> None:
        """Transform `op` in place by a pipeline in LLVM's syntax, a function of an op, a `Pass`, or a list of these.

        The IR is verified first, and after each pass. A mistake in the pipeline raises `MLIRError` before anything
        is changed; a pass that fails raises it too, and the edits made until then stay.
        """
        if not isinstance(op, Operation):
            raise TypeError(f"run takes a pipeline and then an op, but got {type(op).__name__} for the op")
        with self, self.diagnostics.reporting():
            steps = steps_of(pipeline, partial(self.services.pipelines.parse_pipeline, self))
            if verify:
                op.verify()
            self.services.running.run_pipeline(steps, op, list(listeners), verify=verify, verify_each=True)


def _warn(diagnostics: DiagnosticEngine, message: str) -> None:
    diagnostics.emit(Diagnostic(message, severity=Severity.WARNING))


def current_context() -> Context:
    """The context of IR that belongs to no document, and of types and attributes.

    It is that of the innermost `with context:` block, which each call of a context's own methods opens. Outside one,
    it is the context that the program made last, or one with the same plugins. So no plugin is loaded behind the back
    of a program that makes a context.
    """
    if entered := _entered.get():
        return entered[-1]
    if _latest is None:
        Context()
        assert _latest is not None
    reference, stand_in = _latest
    return reference() or stand_in
