"""Puts the file together, and checks it by building its classes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import mlir_core
from mlir_core import Context, DeclarationError, MLIRError
from mlir_ods.emit.definitions import Definitions
from mlir_ods.emit.layout import INDENT, Call, assignment, call, comment, lines_of, prefixed, quoted, string_assignment
from mlir_ods.emit.ops import OpClass, OpTranslator
from mlir_ods.emit.rehearsal import rehearse
from mlir_ods.emit.scope import Scope
from mlir_ods.model import Dialect

_HEADER = '''"""The `{}` dialect, written from its TableGen records by `mlir-core import-ods`.

A comment that starts with GAP names what the records leave to C++. An op whose syntax has a gap uses the generic form.
"""'''


class Output(NamedTuple):
    code: str
    gaps: list[tuple[str, str]]
    """Each definition that is incomplete, with what it lacks."""
    summary: str
    scope: Scope


def write_module(dialect: Dialect, context: Context) -> Output:
    """The dialect as a plugin's source. Types and attributes of other dialects come from those in `context`."""
    # The kernel is the judge of which formats work, so a first draft is built to find out.
    draft = _write(dialect, context, {})
    refused = dict(_refused_formats(draft))
    return _write(dialect, context, refused) if refused else draft


def _refused_formats(draft: Output) -> Iterator[tuple[str, str]]:
    try:
        names = rehearse(draft.code, draft.scope.imported())
        dialect = next(value for value in names.values() if isinstance(value, mlir_core.Dialect))
        definitions = {mnemonic: cls.definition for mnemonic, cls in dialect.ops.items()}
    except (DeclarationError, SyntaxError, TypeError, ValueError) as problem:
        raise MLIRError(f"the records make no valid dialect: {problem}") from None
    for mnemonic, definition in definitions.items():
        try:
            _ = definition.has_custom_form and definition.has_declarative_form
        except DeclarationError as problem:
            reason = re.split(r"[;\n]", str(problem).partition(": ")[2])[0]
            yield mnemonic, f"syntax, as {reason}"


def _write(dialect: Dialect, context: Context, refused: dict[str, str]) -> Output:
    definitions = Definitions(dialect, context)
    scope = definitions.scope
    for enum in dialect.enums:
        definitions.enum(enum)
    own = [cpp_class for cpp_class, each in dialect.definitions.items() if each.dialect == dialect.name]
    for cpp_class in own:
        definitions.class_of(cpp_class)
    classes = [OpTranslator(op, definitions).translate() for op in dialect.ops]
    for cls in classes:
        cls.syntax_gaps += [refused[cls.op.mnemonic]] if cls.op.mnemonic in refused else []

    # Types that C++ alone defines, and those kept as text, must still be readable.
    is_open = len(own) > len(definitions.written) or any(
        gap.startswith(f"C++ class {dialect.namespace}::") for _, gap in scope.gaps
    )
    creation = call(scope.use("Dialect"), quoted(dialect.name), allows_unknown_types="True" if is_open else None)
    scope.blocks.insert(0, assignment(scope.variable, creation))
    _write_ops(classes, scope)
    scope.blocks.append(
        [
            f"@{scope.use('hookimpl')}",
            f"def register_dialects(register: {scope.use('Register')}) -> None:",
            f"{INDENT}register({quoted(dialect.name)}, {scope.variable})",
        ]
    )
    body = _joined(scope.blocks)
    code = "\n".join([_HEADER.format(scope.variable), "", *scope.import_block(body), "", body])
    with_syntax = sum(cls.syntax is not None and not cls.syntax_gaps for cls in classes)
    summary = (
        f"{dialect.name}: {len(classes)} ops, {with_syntax} with their syntax;"
        f" {len(definitions.written)} of {len(own)} types and attributes; {len(dialect.enums)} enums"
    )
    return Output(code, scope.gaps, summary, scope)


def _joined(blocks: Sequence[Sequence[str]]) -> str:
    text, gap_below = "", 0
    for block in blocks:
        is_definition = block[0].startswith(("class ", "@"))
        gap = 2 if is_definition else int(block[0].startswith("#") or block is blocks[0])
        text += "\n" * (max(gap, gap_below) if text else 0) + "\n".join(block) + "\n"
        gap_below = gap
    return text


def _write_ops(classes: Sequence[OpClass], scope: Scope) -> None:
    """Ops that have the same fields and syntax get a base class."""
    if classes[1:]:
        everywhere = [gap for gap in classes[0].gaps if all(gap in cls.gaps for cls in classes)]
        if everywhere:
            scope.blocks.append(["# Every op below lacks this:", *scope.mark(["every op"], everywhere)])
        for cls in classes:
            cls.gaps = [gap for gap in cls.gaps if gap not in everywhere]
    groups: dict[object, list[OpClass]] = {}
    for cls in classes:
        shape = cls.bases, *cls.fields.items(), cls.syntax, *cls.syntax_gaps, cls.op.default_dialect
        groups.setdefault(shape if len(cls.fields) > 1 else cls.op.mnemonic, []).append(cls)

    for first, *others in groups.values():
        group = [first, *others]
        bases = (scope.use("Operation"), *first.bases)
        if not others:
            scope.blocks.append(_class(first, bases, _body(first, [first], scope), scope))
            continue
        shared = OpClass(first.op, (), first.fields, [], first.syntax, [], first.syntax_gaps)
        shared.traits = [trait for trait in first.traits if all(trait in cls.traits for cls in others)]
        shared.gaps = [gap for gap in first.gaps if all(gap in cls.gaps for cls in others)]
        name = scope.claim(*_base_names(group))
        scope.blocks.append([*lines_of(Call(name, bases, "class "), end=":"), *_body(shared, group, scope)])
        for cls in group:
            body = scope.mark([cls.op.mnemonic], [gap for gap in cls.gaps if gap not in shared.gaps], INDENT)
            traits = [trait for trait in cls.traits if trait not in shared.traits]
            body += assignment("traits", call("", *traits), INDENT) if traits else []
            scope.blocks.append(_class(cls, (name,), body, scope))


def _base_names(group: Sequence[OpClass]) -> list[str]:
    """After the nearest TableGen class that the ops share; failing that, after the first of them."""
    family = next(name for name in group[0].op.families if all(name in cls.op.families for cls in group))
    fallback = f"{group[0].op.class_name.removesuffix('Op')}LikeOp"
    return [fallback] if family == "Op" else [family, fallback]


def _class(cls: OpClass, bases: Sequence[str], body: list[str], scope: Scope) -> list[str]:
    is_empty = all(line.lstrip().startswith("#") for line in body)
    return [
        f"@{scope.variable}.op({quoted(cls.op.mnemonic)})",
        f"class {cls.op.class_name}({', '.join(bases)}):",
        *body,
        *([f"{INDENT}pass"] if is_empty else []),
    ]


def _body(cls: OpClass, users: Sequence[OpClass], scope: Scope) -> list[str]:
    owners = [user.op.mnemonic for user in users]
    lines = scope.mark(owners, cls.gaps, INDENT)
    for name, code in cls.fields.items():
        lines += assignment(name, code, INDENT)
    if cls.traits:
        annotation = f": {scope.use('ClassVar', 'typing')}[{scope.use('Traits')}]" if users[1:] else ""
        lines += lines_of(prefixed(f"traits{annotation} = ", call("", *cls.traits)), INDENT)
    lines += scope.mark(owners, cls.syntax_gaps, INDENT)
    if cls.op.default_dialect:  # The generic form has no default dialect.
        setting = f"default_dialect = {quoted(cls.op.default_dialect)}"
        lines += comment(setting, INDENT) if cls.syntax is None or cls.syntax_gaps else [INDENT + setting]
    if cls.syntax is not None and cls.syntax_gaps:
        lines += comment(f"syntax = {quoted(cls.syntax)}", INDENT)
    elif cls.syntax is not None:
        lines += string_assignment("syntax", cls.syntax)
    return lines
