"""A module and its symbols."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from mlir_builtin import ArrayAttr, IntegerAttr, ModuleOp, StringAttr
from mlir_core import Operation, Region, Serializer, SymbolTable
from mlir_llvm import llvm
from mlir_llvm.export import attributes
from mlir_llvm.export.functions import BodyWriter, reading, subprogram_of
from mlir_llvm.export.layout import data_layout
from mlir_llvm.export.metadata import Metadata, string
from mlir_llvm.export.spelling import Reading, Speller, Unwritable, commas, name, quoted, words

_WANTS_CODEVIEW = re.compile(r"-(windows|win32)(-msvc[0-9.]*)?$")


def llvm_ir(module: Operation) -> str:
    """The text of LLVM IR for a verified module of the `llvm` dialect."""
    if not isinstance(module, ModuleOp):
        raise module.error("is no module, so it cannot be written as LLVM IR")
    return _ModuleWriter(module).text(module)


class _Serializer(Serializer):
    def write(self, op: Operation) -> bytes:
        return llvm_ir(op).encode()


serializer = _Serializer()


class _ModuleWriter:
    def __init__(self, module: ModuleOp) -> None:
        self.symbols = SymbolTable(module)
        self.speller, self.metadata = Speller(), Metadata()
        self.named: dict[str, list[str]] = {}
        """The lists of metadata that have a name."""
        self.structors: dict[str, list[str]] = {}
        self.variables: list[Any] = []
        self.flag_keys: set[str] = set()
        self.triple = ""
        self.target: llvm.TargetAttr | None = None

    def text(self, module: ModuleOp) -> str:
        with reading(module) as op:
            header = [*self._header(op)]
        symbols: list[str] = []
        for source in module.body.entry:
            with reading(source) as op:
                symbols += self._symbol(source, op)
                self.metadata.flush()
        for kind, entries in self.structors.items():
            symbols.append(
                f"@llvm.{kind} = appending global [{len(entries)} x {{ i32, ptr, ptr }}] [{commas(entries)}]"
            )
        self.metadata.list_globals(self.variables)
        if self.metadata.compile_units:
            self.named["llvm.dbg.cu"] = self.metadata.compile_units
        if self.metadata.has_debug_info:
            self._add_flag_unless_given("Debug Info Version", 3)
            if _WANTS_CODEVIEW.search(self.triple):
                self._add_flag_unless_given("CodeView", 1)
        structs = [f"{struct} = type {body}" for struct, body in self.speller.structs.items()]
        named = [f"!{key} = !{{{commas(nodes)}}}" for key, nodes in self.named.items()]
        parts = (header, structs, symbols, named, self.metadata.lines())
        return "\n".join("".join(f"{line}\n" for line in part) for part in parts if part)

    def _add(self, key: str, *members: str) -> None:
        self.named.setdefault(key, []).append(self.metadata.tuple(*members))

    def _add_flag_unless_given(self, key: str, value: int) -> None:
        if key not in self.flag_keys:
            self._add("llvm.module.flags", "i32 2", string(key), f"i32 {value}")

    def _header(self, op: Reading) -> Iterator[str]:
        if op.sym_name is not None:
            yield f"source_filename = {quoted(op.sym_name.value)}"
        op.sym_visibility  # noqa: B018  It is about the module around this one.
        if (spec := op.attribute("dlti.dl_spec")) is not None and "llvm.data_layout" not in op.attributes:
            yield f"target datalayout = {quoted(data_layout(spec))}"
        if not isinstance(target := op.attribute("llvm.target"), llvm.TargetAttr | None):
            raise Unwritable(f"needs a '#llvm.target' as 'llvm.target', but has {target}")
        triples = _texts(op, "llvm.target_triple") or ([target.triple] if target else [])
        self.target, self.triple = target, "".join(triples)
        for lead, texts in (
            ("target datalayout =", _texts(op, "llvm.data_layout")),
            ("target triple =", triples),
            ("module asm", _texts(op, "llvm.module_asm")),
        ):
            yield from (f"{lead} {quoted(text)}" for text in texts if text)
        for key in ("llvm.ident", "llvm.commandline", "llvm.dependent_libraries"):
            for text in _texts(op, key):
                self._add(key.replace("_", "-"), string(text))

    def _symbol(self, source: Operation, op: Any) -> Iterator[str]:
        match source:
            case llvm.FuncOp():
                yield from self._function(op)
            case llvm.GlobalOp():
                yield self._global(op)
            case llvm.AliasOp():
                writer = self._writer(op.initializer)
                aliasee = writer.constant()
                is_expression = not isinstance(aliasee.defining_op, llvm.AddressOfOp)
                target = writer.value(aliasee) if is_expression else writer.typed(aliasee)
                yield words(_definition(op), "alias", f"{self.speller.type(op.alias_type.value)}, {target}")
            case llvm.IFuncOp():
                resolver = f"{self.speller.type(op.resolver_type.value)} {name('@', op.resolver.leaf)}"
                op.address_space  # noqa: B018  LLVM takes it from the resolver.
                yield words(_definition(op), "ifunc", f"{self.speller.type(op.function_type.value)}, {resolver}")
            case llvm.ComdatOp() if op.sym_name is not None:
                for selector in source.body.ops():
                    yield f"{name('$', selector.sym_name.value)} = comdat {llvm.Comdat(selector.kind.value).keyword}"  # type: ignore[attr-defined]
            case llvm.GlobalCtorsOp() | llvm.GlobalDtorsOp():
                for function, priority, data in zip(op.functions, op.priorities, op.data, strict=True):
                    pointers = (f"ptr {self.speller.constant(it, llvm.ptr)}" for it in (function, data))
                    entry = f"{{ i32, ptr, ptr }} {{ i32 {priority.value}, {commas(pointers)} }}"
                    self.structors.setdefault(source.name.rpartition(".")[2], []).append(entry)
            case llvm.LinkerOptionsOp():
                self._add("llvm.linker.options", *(string(option.value) for option in op.options))
            case llvm.ModuleFlagsOp():
                for flag in op.flags:
                    self.flag_keys.add(flag.key)
                    self._add(
                        "llvm.module.flags", f"i32 {int(flag.behavior)}", string(flag.key), self._flag(flag.value)
                    )
            case _:
                hint = "; lower it with 'convert-to-llvm'" * (source.dialect is not llvm.llvm)
                raise Unwritable(f"cannot be written as a part of a module of LLVM IR{hint}")

    def _flag(self, value: Any) -> str:
        nodes = self.metadata
        match value:
            case IntegerAttr():
                return f"i32 {value.value}"
            case StringAttr():
                return string(value.value)
            case llvm.CGProfileEntryAttr():
                if missing := [
                    it for it in (value.caller, value.callee) if it and self.symbols.lookup(it.leaf) is None
                ]:
                    raise Unwritable(f"has a profile for {missing[0]}, which is not in the module")
                ends = (f"ptr {name('@', it.leaf)}" if it else "null" for it in (value.caller, value.callee))
                return nodes.tuple(*ends, f"i64 {value.count}")
            case ArrayAttr():
                return nodes.tuple(*map(self._flag, value))
            case llvm.ProfileSummaryAttr():
                return nodes.tuple(*(nodes.tuple(string(key), it) for key, it in self._profile_summary(value)))
        raise Unwritable(f"has the flag {value}, which cannot be written as LLVM IR")

    def _profile_summary(self, summary: Any) -> Iterator[tuple[str, str]]:
        yield "ProfileFormat", string(summary.format.keyword)
        for field in (it.name for it in summary.declared_parameters[1:-1]):
            if (value := getattr(summary, field)) is not None:
                spelled = (
                    f"i64 {value}" if isinstance(value, int) else f"double {self.speller.constant(value, value.type)}"
                )
                yield field.title().replace("_", ""), spelled
        rows = (f"i64 {it.cut_off}, i64 {it.min_count}, i64 {it.num_counts}" for it in summary.detailed_summary)
        yield "DetailedSummary", self.metadata.tuple(*map(self.metadata.tuple, rows))

    def _writer(self, region: Region) -> BodyWriter:
        return BodyWriter(region, self.speller, self.metadata)

    def _global(self, op: Any) -> str:
        type = op.global_type.value
        if op.initializer:
            value = (writer := self._writer(op.initializer)).value(writer.constant())
        elif op.value is not None:
            value = self.speller.constant(op.value, type)
        else:
            value = "" if op.linkage.value in (llvm.Linkage.external, llvm.Linkage.extern_weak) else "undef"
        head = words(
            _definition(op, is_declaration=not value),
            op.address_space.value and f"addrspace({op.address_space.value})",
            op.externally_initialized and "externally_initialized",
            "constant" if op.constant else "global",
            self.speller.type(type),
            value,
        )
        self.variables += op.dbg_exprs or ()
        debug_info = [f"!dbg {self.metadata.of(expression)}" for expression in op.dbg_exprs or ()]
        return words(commas([head, *_placement(op), *debug_info]), *attributes.of_function(op))

    def _function(self, op: Any) -> Iterator[str]:
        if op.body and op.sym_name.value.startswith("llvm."):
            raise Unwritable("has a body, but LLVM IR keeps the names that begin with 'llvm.' for intrinsics")
        type, writer = op.function_type.value, self._writer(op.body)
        names = [*map(writer.value, op.body.entry.arguments)] if op.body else [""] * len(type.inputs)
        parameters = [
            words(writer.type(input), attributes.of_parameter(self.speller, op.arg_attrs, place), names[place])
            for place, input in enumerate(type.inputs)
        ]
        op.arg_attrs, op.sym_visibility, op.attribute("llvm.emit_c_interface")
        signature = words(
            _linkage(op),
            attributes.calling_convention(op),
            attributes.of_parameter(self.speller, op.res_attrs, 0),
            writer.type(type.result),
            f"{name('@', op.sym_name.value)}({commas([*parameters, type.is_variadic * '...'])})",
            _unnamed_address(op),
            *attributes.of_function(op),
            *(attributes.of_target(op, self.target) if op.body and self.target else ()),
            *_placement(op),
            op.garbage_collector is not None and f"gc {quoted(op.garbage_collector.value)}",
            op.personality is not None and f"personality ptr {name('@', op.personality.leaf)}",
        )
        attached = words(*self._function_metadata(op))
        if not op.body:
            yield words("declare", attached, signature)
            return
        yield words("define", signature, attached, "{")
        yield from writer.lines()
        yield "}"

    def _function_metadata(self, op: Any) -> Iterator[str]:
        nodes = self.metadata
        if (subprogram := subprogram_of(op.location)) is not None:
            yield f"!dbg {nodes.of(subprogram)}"
        if op.function_entry_count is not None:
            yield f"!prof {nodes.tuple(string('function_entry_count'), f'i64 {op.function_entry_count.value}')}"
        if (hint := op.vec_type_hint) is not None:
            yield f"!vec_type_hint {nodes.tuple(f'{self.speller.type(hint.hint)} poison', f'i32 {hint.is_signed:d}')}"
        for field in ("work_group_size_hint", "reqd_work_group_size", "intel_reqd_sub_group_size"):
            if (sizes := getattr(op, field)) is not None:
                numbers = [sizes.value] if isinstance(sizes, IntegerAttr) else sizes.elements
                yield f"!{field} {nodes.tuple(*(f'i32 {size}' for size in numbers))}"


def _texts(op: Reading, key: str) -> list[str]:
    if (value := op.attribute(key)) is None:
        return []
    parts: Any = value if isinstance(value, ArrayAttr) else [value]
    if not all(isinstance(part, StringAttr) for part in parts):
        raise Unwritable(f"needs text as '{key}', but has {value}")
    return [part.value for part in parts]


def _linkage(op: Any, is_declaration: bool = False) -> str:
    linkage, visibility = op.linkage.value, llvm.Visibility(op.visibility.value)
    is_local = linkage in (llvm.Linkage.private, llvm.Linkage.internal)  # No other module sees it, in any case.
    return words(
        (is_declaration or linkage is not llvm.Linkage.external) and linkage.keyword,
        op.dso_local and "dso_local",
        not is_local and visibility.keyword,
    )


def _unnamed_address(op: Any) -> str:
    return "" if op.unnamed_addr is None else llvm.UnnamedAddr(op.unnamed_addr.value).keyword


def _definition(op: Any, is_declaration: bool = False) -> str:
    lead = f"{name('@', op.sym_name.value)} ="
    return words(lead, _linkage(op, is_declaration), op.thread_local and "thread_local", _unnamed_address(op))


def _placement(op: Any) -> list[str]:
    parts = [
        op.section is not None and f"section {quoted(op.section.value)}",
        op.comdat is not None and f"comdat({name('$', op.comdat.leaf)})",
        op.alignment is not None and op.alignment.value and f"align {op.alignment.value}",
    ]
    return [str(part) for part in parts if part]
