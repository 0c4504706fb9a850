"""Puts the file together."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mlir_core import Context
from mlir_ods.emit.classes import ClassCode
from mlir_ods.emit.definitions import Definitions, directives_in
from mlir_ods.emit.layout import INDENT, Code, assignment, call, lines_of, pascal_case, quoted
from mlir_ods.emit.ops import OpTranslator, unconstrained
from mlir_ods.emit.overlay import Overlay
from mlir_ods.emit.scope import Scope
from mlir_ods.emit.statements import Lines, in_dependency_order, joined
from mlir_ods.model import Dialect, Op

_HEADER = '''"""The `{}` dialect, written from its TableGen records{} by `mlir-core import-ods`.

A comment that starts with GAP names what the records leave to C++. An op whose syntax has a gap uses the generic form.
"""'''


@dataclass
class Refusals:
    """What earlier drafts showed not to work: the gap for each name in the IR, or for an enumeration's in C++."""

    declarations: dict[str, str] = field(default_factory=dict)
    """Such an op loses its constraints, and a type or attribute is kept as text. "class, ..." means no class at all."""
    formats: dict[str, str] = field(default_factory=dict)


class Output(NamedTuple):
    code: str
    gaps: list[tuple[str, str]]
    """Each definition that is incomplete, with what it lacks."""
    summary: str
    scope: Scope
    names: Mapping[str, str]
    """The key in `Refusals` for each class."""


def write_draft(dialect: Dialect, context: Context, path: Path, overlay: Overlay, refusals: Refusals) -> Output:
    """The dialect as a plugin's source. Types and attributes of other dialects come from those in `context`."""
    scope, refused = Scope(dialect, overlay, path), refusals.declarations
    definitions = Definitions(dialect, context, scope, refused)
    titles = {f"{dialect.name}.{op.mnemonic}": op for op in dialect.ops}
    omitted = {title: f"class, as its record is odd: {why}" for title, why in dialect.unread.items()}
    omitted |= {title: refused[title] for title in titles if refused.get(title, "").startswith("class")}
    omitted |= {enum.name: refused[enum.name] for enum in dialect.enums if enum.name in refused}
    ops = {
        scope.merged_name(title) or scope.claim(op.class_name, may_hide=True): title
        for title, op in titles.items()
        if title not in omitted
    }
    for enum in dialect.enums:
        if enum.name not in refused:
            definitions.enum(enum)
    own = [cpp_class for cpp_class, each in dialect.definitions.items() if each.dialect == dialect.name]
    classless = [cpp_class for cpp_class in own if definitions.class_of(cpp_class) is None]
    translators = []
    for name, title in ops.items():
        gaps, syntax_gaps = ([table[title]] if title in table else [] for table in (refused, refusals.formats))
        try:
            translator = OpTranslator(unconstrained(titles[title]) if gaps else titles[title], name, definitions)
            translator.translate(gaps, syntax_gaps)
        except ValueError as problem:
            translator = OpTranslator(unconstrained(titles[title]), name, definitions)
            translator.translate([f"constraints and syntax, as {problem}"], [])
        translators.append(translator)

    # What C++ alone defines must still be readable.
    has_unknown_types = dialect.has_unknown_types or bool(classless) or any(title[0] in "!#" for title in omitted)
    has_unknown_types |= any(gap.startswith(f"C++ class {dialect.namespace}::") for _, gap in scope.gaps)
    has_unknown_ops = any(title.startswith(f"{dialect.name}.") for title in omitted)
    scope.statements[:0] = _creation(dialect, scope, has_unknown_ops, has_unknown_types)
    for title, gap in omitted.items():
        scope.statements.append([f"# {quoted(title)} is left out.", *scope.mark([title], [gap])])
    _add_mixed_lists(dialect, scope)
    scope.statements += overlay.statements
    _write_ops(translators, scope)
    scope.statements.append(
        [
            f"@{scope.use('hookimpl')}",
            f"def register_dialects(register: {scope.use('Register')}) -> None:",
            f"{INDENT}register({quoted(dialect.name)}, {scope.variable})",
        ]
    )
    body = joined(in_dependency_order(scope.statements) if overlay.path else scope.statements)
    header = [_HEADER.format(scope.variable, " and an overlay" * bool(overlay.path)), ""]
    header += ["from __future__ import annotations", ""] * bool(overlay.path)
    blank = [""] * (2 if body.startswith(("class ", "def ", "@")) else 1)
    summary = (
        f"{dialect.name}: {len(ops)} ops, {sum(each.has_syntax for each in translators)} with their syntax;"
        f" {len(own)} types and attributes, {len(definitions.parameters)} with their syntax; {len(dialect.enums)} enums"
    )
    code = "\n".join([*header, *scope.import_block(body), *blank, body])
    return Output(code, scope.gaps, summary, scope, definitions.names | ops)


def _creation(dialect: Dialect, scope: Scope, unknown_ops: bool, unknown_types: bool) -> list[Lines]:
    """The `Dialect` object, after the overlay's class for it."""
    name, statements = scope.use("Dialect"), []
    if merged := scope.merged_name(dialect.name):
        extension = next(each for each in scope.selected if each.name == merged)
        scope.selected[extension].append(dialect.name)
        cls = ClassCode(merged, [name], [dialect.name])
        cls.extend([extension], scope)
        name, statements = merged, [cls.lines(scope)]
    switches = {
        "allows_unknown_ops": unknown_ops,
        "allows_unknown_types": unknown_types,
        "pure": not scope.overlay.path,
    }
    creation = call(name, quoted(dialect.name), **{key: "True" for key, is_on in switches.items() if is_on})
    return [*statements, assignment(scope.variable, creation)]


def _add_mixed_lists(dialect: Dialect, scope: Scope) -> None:
    """`[%a, 4]` is the one directive that MLIR has for all dialects."""
    name = "DynamicIndexList"
    if name not in scope.overlay.directives and any(name in directives_in(op.syntax) for op in dialect.ops):
        functions = (scope.use(f"{verb}_mixed_indices", "mlir_builtin.mixed_indices") for verb in ("parse", "print"))
        scope.statements.insert(1, lines_of(call(f"{scope.variable}.directive", quoted(name), *functions)))


def _write_ops(translators: Sequence[OpTranslator], scope: Scope) -> None:
    """Ops that have the same fields and syntax get a base class."""
    classes = [each.result for each in translators]
    if classes[1:]:
        everywhere = [gap for gap in classes[0].gaps if all(gap in cls.gaps for cls in classes)]
        if everywhere:
            scope.statements.append(["# Every op below lacks this:", *scope.mark(["every op"], everywhere)])
        for cls in classes:
            cls.gaps = [gap for gap in cls.gaps if gap not in everywhere]
    if classes[2:]:
        _share_markers(translators, scope)
    groups: dict[object, list[OpTranslator]] = {}
    for each in translators:
        cls = each.result
        is_alone = each.is_merged or len(cls.fields) < 2
        shape = cls.name if is_alone else repr((cls.bases, cls.fields, cls.settings, cls.methods))
        groups.setdefault(shape, []).append(each)

    for group in groups.values():
        first, *others = members = [each.result for each in group]
        if not others:
            scope.statements.append(first.lines(scope))
            continue
        shared = replace(
            first,
            name=scope.claim(*_base_names([each.op for each in group])),
            owners=[each.title for each in group],
            decorator="",
            traits=[trait for trait in first.traits if all(trait in cls.traits for cls in others)],
            gaps=[gap for gap in first.gaps if all(gap in cls.gaps for cls in others)],
        )
        scope.statements.append(shared.lines(scope, is_base=True))
        for cls in members:
            rest = ClassCode(cls.name, [shared.name], cls.owners, cls.decorator)
            rest.gaps = [gap for gap in cls.gaps if gap not in shared.gaps]
            rest.traits = [trait for trait in cls.traits if trait not in shared.traits]
            scope.statements.append(rest.lines(scope))


def _share_markers(translators: Sequence[OpTranslator], scope: Scope) -> None:
    """Move the dialect's own traits that all ops have to a base class."""
    classes, root = [each.result for each in translators], scope.use("Operation")
    markers: list[Code] = [trait for trait in classes[0].traits if trait in scope.own_names]
    if markers := [trait for trait in markers if all(trait in cls.traits for cls in classes)]:
        base = ClassCode(scope.claim(f"{pascal_case(scope.variable)}Op"), [root], [], traits=markers)
        scope.statements.append(base.lines(scope, is_base=True))
        for cls in classes:
            cls.bases = [base.name if name == root else name for name in cls.bases]
            cls.traits = [trait for trait in cls.traits if trait not in markers]


def _base_names(ops: Sequence[Op]) -> list[str]:
    """After the nearest TableGen class that the ops share; failing that, after the first of them."""
    family = next(name for name in ops[0].families if all(name in op.families for op in ops))
    short = pascal_case(family.partition("_")[2] or family)
    fallback = f"{ops[0].class_name.removesuffix('Op')}LikeOp"
    return [fallback] if short == "Op" else [short, fallback]
