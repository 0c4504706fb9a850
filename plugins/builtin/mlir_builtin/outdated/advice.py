"""What an error says about an op or dialect that is not here, and about an older spelling.

A plugin gives a table for each prefix through `register_former_spellings`. Its keys are the names of ops that are
gone, or compiled patterns for text that has changed. Its values are the advice, as a clause.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from mlir_core import Context, MLIRError
from mlir_core.support import suggestion

_FLAG = "--allow-unregistered-dialect (in Python, Context(allow_unregistered=True))"
_REACH = 1000
"""How much of the text on each side of an error is searched for an older spelling."""


def followed_by(message: str, clause: str) -> str:
    """`message` and then `clause`, which starts a sentence of its own after a question."""
    return f"{message} {clause[0].upper()}{clause[1:]}" if message.endswith("?") else f"{message}; {clause}"


def unknown_dialect_message(context: Context, name: str, user: str) -> str:
    flag = "" if context.allow_unregistered else f" with {_FLAG}"
    return (
        f"{user} belongs to the unknown dialect '{name}'{suggestion(name, context.dialect_names) or '.'}"
        " Install a plugin that provides it, or make one from its TableGen files with `mlir-core import-ods`."
        f" Or keep it uninterpreted{flag}; its ops must then be in generic form, as only the dialect can read their"
        " custom form (its own tool writes that with --mlir-print-op-generic)"
    )


def unknown_op_message(context: Context, name: str, default_dialect: str = "") -> str:
    if "." not in name:
        return _unprefixed_op_message(context, name, default_dialect)
    prefix = name.partition(".")[0]
    dialect, advice = context.dialect(prefix), _advice_for_op(context, name)
    if dialect is None:
        return (
            f"there is no op '{name}'{advice}"
            if advice
            else unknown_dialect_message(context, prefix, f"the op '{name}'")
        )
    message = f"the dialect '{prefix}' has no op '{name}'"
    message += advice or suggestion(name, [cls.name for cls in dialect.ops.values()])
    if context.services.late_dialects.is_late(context, prefix):
        flag = "" if context.allow_unregistered else f" with {_FLAG}"
        message = followed_by(message, f"in generic form it is kept uninterpreted{flag}")
    return message


def _unprefixed_op_message(context: Context, word: str, default_dialect: str) -> str:
    if not default_dialect and not context.allow_unregistered and not _homes(context, word):
        return unknown_dialect_message(context, word, f"the op '{word}'")
    dialect = context.dialect(default_dialect)
    # The ops of `std` were written without a prefix.
    hint = _advice_for_op(context, f"std.{word}")
    if not hint and (homes := _homes(context, word)):
        hint = f"; did you mean '{homes[0]}'?"
    return f"there is no op '{word}' here{hint or suggestion(word, dialect.ops if dialect else ())}"


def _homes(context: Context, mnemonic: str) -> list[str]:
    """The ops with this mnemonic. It loads every dialect."""
    dialects = filter(None, map(context.dialect, context.dialect_names))
    return [f"{dialect.name}.{mnemonic}" for dialect in dialects if mnemonic in dialect.ops]


def _advice_for_op(context: Context, name: str) -> str:
    tables = [entry.load() for entry in context.plugins.named("former_spellings", name.partition(".")[0])]
    return "".join(f"; {table[name]}" for table in tables if name in table)


def explain_former_spellings(context: Context, error: MLIRError) -> None:
    """Add to `error` the advice for each older spelling that is found where it arose."""
    text = "\n".join(_text_at(error))
    for entry in context.plugins.entries("former_spellings"):
        for spelling, advice in entry.load().items():
            if isinstance(spelling, re.Pattern) and spelling.search(text):
                error.diagnostics[0].message = followed_by(error.diagnostics[0].message, advice)


def _text_at(error: MLIRError) -> Iterator[str]:
    """The message, the line that it points at, and the name and attribute names of the op that it is about."""
    first = error.diagnostics[0]
    yield first.message
    if first.source is not None and (position := first.position) is not None and position[0] == first.source.name:
        yield "".join(first.source.around(position[1], position[2], _REACH))
    if error.op is not None and not error.op.is_erased:
        yield f"{error.op.name} {' '.join(f'{key} =' for key in error.op.all_attributes)}"
