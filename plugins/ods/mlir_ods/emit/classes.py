"""A class that is being written, and what an overlay adds to it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from mlir_ods.emit.layout import INDENT, Call, Code, call, lines_of, prefixed
from mlir_ods.emit.overlay import Extension
from mlir_ods.emit.scope import Scope
from mlir_ods.emit.statements import Lines

_FIELDS = ("Operand", "OperandGroups", "Result", "Property", "Body", "Successor")
_ROOTS = ("Operation", "Type", "Attribute", "Dialect")
_FILLED_BY = {
    "verifier": ("check", "check_signature", "verify"),
    "region verifier": ("check_regions",),
    "folder": ("fold",),
    "interface InferTypeOpInterface": ("infer_result_types",),
    "interface SymbolUserOpInterface": ("check_symbol_uses",),
    "interface OpAsmOpInterface": ("result_names", "argument_names", "default_dialect"),
    "interface BranchOpInterface": ("BranchLike",),
    "interface CallOpInterface": ("CallLike",),
    "interface CallableOpInterface": ("CallableLike", "FunctionLike"),
    "interface ConditionallySpeculatable": ("ConditionallySpeculatable",),
    "interface DestinationStyleOpInterface": ("DestinationStyleLike",),
    "interface FunctionOpInterface": ("FunctionLike",),
    "interface MemoryEffectOpInterface": ("HasEffects",),
    "interface RegionBranchOpInterface": ("RegionBranchLike",),
    "interface RegionBranchTerminatorOpInterface": ("RegionExitLike",),
    "legality of inlining": ("is_legal_to_inline",),
}


def supplied_by(extensions: Sequence[Extension]) -> set[str]:
    """The names of all members and bases of these classes."""
    return {name for extension in extensions for name in extension.supplies}


@dataclass
class ClassCode:
    name: str
    bases: list[str]
    owners: list[str]
    """The names in the IR under which its gaps are reported."""
    decorator: str = ""
    comments: Lines = field(default_factory=list)
    docstring: Lines = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    fields: dict[str, Lines] = field(default_factory=dict)
    traits: list[Code] = field(default_factory=list)
    settings: dict[str, Lines] = field(default_factory=dict)
    """What follows the traits: `syntax` and the like."""
    methods: dict[str, Lines] = field(default_factory=dict)

    def extend(self, extensions: Sequence[Extension], scope: Scope) -> None:
        """Let what the overlay says take the place of what was generated."""
        supplied = supplied_by(extensions)
        self.gaps = [gap for gap in self.gaps if supplied.isdisjoint(_FILLED_BY.get(gap, ()))]
        for members in (self.settings, self.methods):
            for name in supplied & members.keys():
                del members[name]
        families = [extension for extension in extensions if not extension.is_merged]
        inherited = supplied_by(families)
        self.fields = {name: lines for name, lines in self.fields.items() if name not in inherited}
        nearest = [each.name for each in reversed(families) if each.name not in inherited]
        self.bases = [*nearest, *(base for base in self.bases if base not in inherited or base in _ROOTS)]
        for extension in extensions:
            if extension.is_merged:
                self._merge(extension, scope)

    def _merge(self, extension: Extension, scope: Scope) -> None:
        self.comments, self.docstring = extension.comments, extension.docstring
        roots = [base for base in extension.bases if base in _ROOTS]
        split = extension.bases.index(roots[0]) if roots else len(extension.bases)
        before, after = extension.bases[:split], extension.bases[split + 1 :]
        self.bases = [*before, *(base for base in self.bases if base not in (*before, *after)), *after]
        for member in extension.members:
            if member.called.endswith(_FIELDS):
                scope.overlay.check_exists(member.name or "", member.line, f"field of {self.owners[0]}", self.fields)
            if member.name == "traits":
                if not member.items:
                    raise scope.overlay.error(member.line, "`traits` must be a tuple of the traits to add")
                self.traits += [trait for trait in member.items if trait not in self.traits]
                continue
            is_field = member.name in self.fields or member.called.endswith(("Parameter", "SelfType"))
            is_method = any(line.startswith(f"{INDENT}def ") for line in member.lines)
            members = self.fields if is_field else self.methods if is_method else self.settings
            is_new = member.name is not None and (is_field or member.name not in members)
            members[member.name if member.name and is_new else f"line {member.line}"] = member.lines

    def lines(self, scope: Scope, is_base: bool = False) -> Lines:
        head = scope.mark(self.owners, self.gaps, INDENT) + [line for lines in self.fields.values() for line in lines]
        if self.traits:
            annotation = f": {scope.use('ClassVar', 'typing')}[{scope.use('Traits')}]" if is_base else ""
            head += lines_of(prefixed(f"traits{annotation} = ", call("", *self.traits)), INDENT)
        head += [line for lines in self.settings.values() for line in lines]
        body: Lines = []
        for paragraph in filter(None, (self.docstring, head, *self.methods.values())):
            body += [""] * bool(body) + paragraph
        if all(line.lstrip().startswith("#") for line in body):
            body.append(f"{INDENT}pass")
        header = lines_of(Call(self.name, tuple(self.bases), "class "), end=":")
        return [*self.comments, *filter(None, [self.decorator]), *header, *body]
