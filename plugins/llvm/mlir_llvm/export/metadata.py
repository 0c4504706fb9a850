"""The numbered nodes at the end of a module: debug info, facts about aliasing, and hints for loops."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from mlir_builtin import CallSiteLoc, FileLineColLoc, FusedLoc, IntegerAttr, NameLoc, StringAttr
from mlir_core import Attribute, Location
from mlir_llvm import llvm
from mlir_llvm.export.spelling import Unwritable, commas, quoted

# fmt: off
_DEBUG_FIELDS = {
    "size_in_bits": "size", "align_in_bits": "align", "offset_in_bits": "offset", "source_language": "language",
    "compile_unit": "unit", "subprogram_flags": "spFlags", "calling_convention": "cc", "is_local_to_unit": "isLocal",
    "is_defined": "isDefinition", "decl": "declaration", "string_length_exp": "stringLengthExpression",
    "string_location_exp": "stringLocationExpression", "apinotes": "apinotes",
}
"""LLVM IR's name for a parameter, where that is not its name in camelCase."""

_NEEDED_EVEN_IF_EMPTY = {
    "DIDerivedType": {"baseType": "null"}, "DISubroutineType": {"types": "!{}"}, "DINamespace": {"scope": "null"},
    "DIModule": {"scope": "null", "name": '""'}, "DILabel": {"name": '""', "file": "null", "line": "0"},
    "DIGlobalVariableExpression": {"expr": "!DIExpression()"}, "DILexicalBlockFile": {"discriminator": "0"},
    "DIFile": {"filename": '""', "directory": '""'},
}
_KEYWORDS = {"tag", "encoding", "source_language", "calling_convention"}

_LOOP_HINTS = {
    "loop_annotation": {
        "disable_nonforced": "?disable_nonforced", "must_progress": "?mustprogress", "is_vectorized": "#isvectorized",
    },
    "loop_vectorize": {
        "disable": "!vectorize.enable", "predicate_enable": "vectorize.predicate.enable",
        "scalable_enable": "vectorize.scalable.enable", "width": "vectorize.width",
        "followup_vectorized": "vectorize.followup_vectorized", "followup_epilogue": "vectorize.followup_epilogue",
        "followup_all": "vectorize.followup_all",
    },
    "loop_interleave": {"count": "interleave.count"},
    "loop_unroll": {
        "disable": "unroll.", "count": "unroll.count", "runtime_disable": "?unroll.runtime.disable",
        "full": "?unroll.full", "followup_unrolled": "unroll.followup_unrolled",
        "followup_remainder": "unroll.followup_remainder", "followup_all": "unroll.followup_all",
    },
    "loop_unroll_and_jam": {
        "disable": "unroll_and_jam.",
        **{field: f"unroll_and_jam.{field}" for field in (
            "count", "followup_outer", "followup_inner", "followup_remainder_outer", "followup_remainder_inner",
            "followup_all",
        )},
    },
    "loop_licm": {"disable": "?=llvm.licm.disable", "versioning_disable": "?licm_versioning.disable"},
    "loop_distribute": {
        "disable": "!distribute.enable",
        **{f"followup_{it}": f"distribute.followup_{it}" for it in ("coincident", "sequential", "fallback", "all")},
    },
    "loop_pipeline": {"disable": "pipeline.disable", "initiation_interval": "pipeline.initiationinterval"},
    "loop_peeled": {"count": "peeled.count"},
    "loop_unswitch": {"partial_disable": "?unswitch.partial.disable"},
}
"""The name after `llvm.loop.`, or the whole one after `=`. A boolean is passed as an `i1`, unless a mark says else:
`?` for a node that is there or not, `!` for the opposite, `#` for an `i32`, and a last `.` for `enable` or `disable`.
"""
# fmt: on


def string(text: str) -> str:
    return "!" + quoted(text)


def _parameters(node: Any) -> Iterator[tuple[str, Any]]:
    for parameter in node.declared_parameters:
        if (value := getattr(node, parameter.name)) is not None:
            yield parameter.name, value


class Metadata:
    def __init__(self) -> None:
        self.compile_units: list[str] = []
        self.has_debug_info = False
        self._numbers: dict[object, str] = {}
        self._nodes: dict[str, str] = {}
        self._unwritten: list[tuple[str, Callable[[str], str]]] = []

    def _node(self, key: object, spell: Callable[[str], str]) -> str:
        """The number of a node. It is spelled later, so that a chain of nodes may be as long as it likes."""
        if key not in self._numbers:
            number = self._numbers[key] = f"!{len(self._nodes)}"
            self._nodes[number] = ""
            self._unwritten.append((number, spell))
        return self._numbers[key]

    def flush(self) -> None:
        while self._unwritten:
            number, spell = self._unwritten.pop()
            self._nodes[number] = spell(number)

    def lines(self) -> list[str]:
        self.flush()
        return [f"{number} = {text}" for number, text in self._nodes.items()]

    def tuple(self, *members: object) -> str:
        text = f"!{{{commas(members)}}}"
        return self._node(text, lambda _: text)

    def all(self, attributes: Iterable[Any]) -> str:
        return self.tuple(*map(self.of, attributes))

    def of(self, it: Any) -> str:
        """The node for an attribute."""
        match it:
            case llvm.DINullTypeAttr():
                return "null"
            case llvm.DIExpressionAttr():
                return f"!DIExpression({commas(part for step in it.operations for part in _step(step))})"
            case llvm.DIAnnotationAttr():
                return self.tuple(string(it.name), string(it.value))
            case llvm.TBAATypeDescriptorAttr():
                members = [f"{self.of(member.type)}, i64 {member.offset}" for member in it.members]
                return self.tuple(string(it.id), *members)
            case llvm.TBAATagAttr():
                return self.tuple(
                    self.of(it.base_type), self.of(it.access_type), f"i64 {it.offset}", it.constant * "i64 1"
                )
            case llvm.TBAARootAttr():
                return self.tuple(string(it.id)) if it.id else self._node(it, lambda own: f"distinct !{{{own}}}")
            case llvm.MMRATagAttr():
                return self.tuple(string(it.prefix), string(it.suffix))
            case llvm.AccessGroupAttr():
                return self._node(it, lambda _: "distinct !{}")
            case llvm.AliasScopeAttr() | llvm.AliasScopeDomainAttr():
                return self._node(it, lambda own: self._alias_scope(it, own))
            case llvm.LoopAnnotationAttr():
                return self._node(it, lambda own: f"distinct !{{{commas([own, *self._loop(it)])}}}")
            case llvm.DINodeAttr() | llvm.DIGlobalVariableExpressionAttr():
                return self._debug_number(it)
        raise Unwritable(f"has {it}, which cannot be written as metadata")

    def _debug_number(self, it: Any) -> str:
        """A node in a cycle is one node wherever it is unrolled, and so is a function with an `id`."""
        cycle = getattr(it, "rec_id", None)
        if cycle is not None and it.is_rec_self:
            return self._node(cycle, partial(self._debug_node, it))
        is_identified = isinstance(it, llvm.DISubprogramAttr) and it.id is not None
        keys = [key for key in (cycle, is_identified and (it.id, it.name, it.linkage_name)) if key] or [it]
        number = self._node(next((key for key in keys if key in self._numbers), keys[0]), partial(self._debug_node, it))
        for key in keys:
            self._numbers.setdefault(key, number)
        return number

    def _alias_scope(self, it: Any, own: str) -> str:
        is_named = isinstance(it.id, StringAttr)
        domain = isinstance(it, llvm.AliasScopeAttr) and self.of(it.domain)
        members = [string(it.id.value) if is_named else own, domain, it.description and string(it.description)]
        return f"{'distinct ' * (not is_named)}!{{{commas(members)}}}"

    def _loop(self, hints: Any) -> Iterator[str]:
        if isinstance(hints, llvm.LoopAnnotationAttr):
            yield from (self.location(place, None) or "" for place in (hints.start_loc, hints.end_loc) if place)
        for field, value in _parameters(hints):
            if field == "parallel_accesses" and value:
                yield self.tuple(string("llvm.loop.parallel_accesses"), *map(self.of, value))
            elif (hint := _LOOP_HINTS[hints.mnemonic].get(field)) is not None:
                yield self._hint(hint, value)
            elif getattr(value, "mnemonic", None) in _LOOP_HINTS:
                yield from self._loop(value)

    def _hint(self, hint: str, value: Any) -> str:
        mark, name = hint[0], hint.lstrip("?!#")
        name = name[1:] if name.startswith("=") else f"llvm.loop.{name}"
        if name.endswith("."):
            return self.tuple(string(name + ("disable" if value else "enable")))
        if mark == "?":
            return self.tuple(string(name)) if value else ""
        if isinstance(value, bool):
            return self.tuple(string(name), f"i32 {value:d}" if mark == "#" else f"i1 {value != (mark == '!'):d}")
        return self.tuple(string(name), f"i32 {value.value}" if isinstance(value, IntegerAttr) else self.of(value))

    def _debug_node(self, it: Any, own: str) -> str:
        kind = type(it).__name__.removesuffix("Attr")
        self.has_debug_info = True
        fields = dict(_NEEDED_EVEN_IF_EMPTY.get(kind, {}))
        for field, value in _parameters(it):
            is_default = not isinstance(value, Attribute) and not value and field != "dwarf_address_space"
            if field not in ("id", "rec_id", "is_rec_self") and (not is_default or field == "is_defined"):
                first, *rest = field.split("_")
                key = "filename" if (kind, field) == ("DIFile", "name") else first + "".join(map(str.capitalize, rest))
                fields[_DEBUG_FIELDS.get(field, key)] = self._debug_value(field, value)
        if kind == "DISubprogram":
            fields.setdefault("spFlags", "0")
            if it.line and it.compile_unit is not None:  # LLVM drops all debug info for a line without a file.
                fields.setdefault("file", self.of(it.compile_unit.file))
        if kind == "DICompileUnit":
            self.compile_units.append(own)
            fields["globals"] = self._node((it, "globals"), lambda _: "!{}")
        is_distinct = (
            kind in ("DICompileUnit", "DILexicalBlock", "DILexicalBlockFile", "DIGlobalVariable")
            or "DISPFlagDefinition" in fields.get("spFlags", "")
            or (
                kind == "DICompositeType"
                and it.tag in ("DW_TAG_class_type", "DW_TAG_structure_type", "DW_TAG_union_type")
            )
        )
        return f"{'distinct ' * is_distinct}!{kind}({commas(f'{key}: {value}' for key, value in fields.items())})"

    def list_globals(self, expressions: Iterable[Any]) -> None:
        """Let each compile unit list the variables whose scopes lead to it."""
        by_unit: dict[Attribute, list[str]] = {}
        for expression in expressions:
            scope = expression.var.scope
            while scope is not None and not isinstance(scope, llvm.DICompileUnitAttr):
                scope = getattr(scope, "compile_unit", None) or getattr(scope, "scope", None)
            if scope is not None:
                by_unit.setdefault(scope, []).append(self.of(expression))
        self.flush()
        for unit, members in by_unit.items():
            self._nodes[self._numbers[unit, "globals"]] = f"!{{{commas(members)}}}"

    def _debug_value(self, field: str, value: Any) -> str:
        match value:
            case str():
                return value if field in _KEYWORDS else quoted(value)
            case bool():
                return str(value).lower()
            case llvm.DISubprogramFlags():
                return " | ".join(f"DISPFlag{flag.name}" for flag in value)
            case llvm.DIEmissionKind():
                return "FullDebug" if value is llvm.DIEmissionKind.Full else value.keyword
            case int():
                return str(int(value))
            case IntegerAttr():
                return str(value.value)
            case tuple():
                return self.all(value)
        return self.of(value)

    def location(self, location: Location, scope: Attribute | None, inlined_at: str | None = None) -> str | None:
        """The node for a place in the source, if it has a scope and a line."""
        match location:
            case FileLineColLoc() if scope is not None:
                place = f"line: {location.line}, column: {location.column if location.column < 1 << 16 else 0}"
                fields = [place, f"scope: {self.of(scope)}", inlined_at and f"inlinedAt: {inlined_at}"]
                text = f"!DILocation({commas(fields)})"
                return self._node(text, lambda _: text)
            case NameLoc():
                return self.location(location.child, scope, inlined_at)
            case CallSiteLoc():
                caller = self.location(location.caller, scope, inlined_at) or inlined_at
                return caller and (self.location(location.callee, None, caller) or caller)
            case FusedLoc():
                own = location.metadata if isinstance(location.metadata, _LOCAL_SCOPES) else scope
                return next(filter(None, (self.location(part, own, inlined_at) for part in location.locations)), None)
        return None


_LOCAL_SCOPES = (llvm.DISubprogramAttr, llvm.DILexicalBlockAttr, llvm.DILexicalBlockFileAttr)


def _step(step: Any) -> list[str]:
    return [step.opcode, *map(str, step.arguments)]
