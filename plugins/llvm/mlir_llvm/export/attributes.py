"""The attributes of functions, calls and parameters."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from mlir_builtin import IntegerAttr, StringAttr, TypeAttr, UnitAttr
from mlir_llvm import llvm
from mlir_llvm.export.spelling import Reading, Speller, Unwritable, commas, number, quoted, words

# fmt: off
_FLAGS = {
    "convergent": "convergent", "no_inline": "noinline", "always_inline": "alwaysinline", "inline_hint": "inlinehint",
    "no_unwind": "nounwind", "will_return": "willreturn", "optimize_none": "optnone",
    "arm_streaming": '"aarch64_pstate_sm_enabled"', "arm_locally_streaming": '"aarch64_pstate_sm_body"',
    "arm_streaming_compatible": '"aarch64_pstate_sm_compatible"',
    **{f"arm_{use}_za": f'"aarch64_{use}_za"' for use in ("new", "in", "out", "inout", "preserves")},
}
_STRINGS = (
    "instrument_function_entry", "instrument_function_exit", "target_cpu", "tune_cpu", "prefer_vector_width",
    "no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math", "denormal_fp_math", "denormal_fp_math_f32",
    "fp_contract", "reciprocal_estimates",
)
_BUILT_IN = frozenset((
    "allockind", "allocsize", "alignstack", "alwaysinline", "builtin", "cold", "convergent", "coro_elide_safe",
    "coro_only_destroy_when_complete", "disable_sanitizer_instrumentation", "fn_ret_thunk_extern", "hot",
    "hybrid_patchable", "inlinehint", "jumptable", "memory", "minsize", "mustprogress", "naked", "nobuiltin",
    "nocallback", "nocf_check", "nocreateundeforpoison", "nodivergencesource", "noduplicate", "nofree",
    "noimplicitfloat", "noinline", "nomerge", "nonlazybind", "noprofile", "norecurse", "noredzone", "noreturn",
    "nosanitize_bounds", "nosanitize_coverage", "nosync", "nounwind", "null_pointer_is_valid", "optdebug",
    "optforfuzzing", "optnone", "optsize", "presplitcoroutine", "returns_twice", "safestack", "sanitize_address",
    "sanitize_alloc_token", "sanitize_hwaddress", "sanitize_memory", "sanitize_memtag", "sanitize_numerical_stability",
    "sanitize_realtime", "sanitize_realtime_blocking", "sanitize_thread", "sanitize_type", "shadowcallstack",
    "skipprofile", "speculatable", "speculative_load_hardening", "ssp", "sspreq", "sspstrong", "strictfp", "uwtable",
    "vscale_range", "willreturn",
))
"""The attributes of functions that LLVM IR spells without quotes."""
_ALLOCATION_KINDS = ("alloc", "realloc", "free", "uninitialized", "zeroed", "aligned")
_OF_PARAMETERS = frozenset((
    "align", "alignstack", "allocalign", "allocptr", "byref", "byval", "dereferenceable", "dereferenceable_or_null",
    "elementtype", "inalloca", "inreg", "nest", "noalias", "nocapture", "nofree", "nonnull", "noundef", "preallocated",
    "range", "readnone", "readonly", "returned", "signext", "sret", "writeonly", "zeroext",
))
# fmt: on


def of_function(op: Reading) -> Iterator[str]:
    """Those of a function, a call, or a global variable."""
    yield from (word for field, word in _FLAGS.items() if getattr(op, field))
    for field in _STRINGS:
        if (it := getattr(op, field)) is not None:
            yield _pair(field.replace("_", "-"), it.value if isinstance(it, StringAttr) else str(it))
    if op.target_features is not None:
        yield _pair("target-features", ",".join(op.target_features.features))
    if op.frame_pointer is not None:
        yield _pair("frame-pointer", op.frame_pointer.value.keyword)
    if op.uwtable_kind is not None and op.uwtable_kind.value:
        yield f"uwtable({op.uwtable_kind.value.keyword})"
    if op.vscale_range is not None:
        yield f"vscale_range({op.vscale_range.min_range.value}, {op.vscale_range.max_range.value})"
    if (effects := op.memory_effects) is not None:
        yield _memory(effects)
    for entry in (*(op.passthrough or ()), *(op.target_specific_attrs or ())):
        parts = [entry] if isinstance(entry, StringAttr) else entry
        if not 1 <= len(parts) <= 2 or not all(isinstance(part, StringAttr) for part in parts):
            raise Unwritable(f"passes {entry} through, which is neither a string nor a pair of them")
        yield _passed_through(*(part.value for part in parts))


def of_target(op: Reading, target: llvm.TargetAttr) -> Iterator[str]:
    """LLVM IR has the processor on each function. That of the module serves where a function names none."""
    if op.target_cpu is None and target.chip:
        yield _pair("target-cpu", target.chip)
    if op.target_features is None and target.features is not None:
        yield _pair("target-features", ",".join(target.features.features))


def _memory(effects: Any) -> str:
    kinds = [it.name for it in effects.declared_parameters if it.name != "other"]
    accesses = [f"{kind.replace('_mem', 'mem') if kind.endswith('mem') else kind}: " for kind in kinds]
    parts = [lead + getattr(effects, kind).keyword for lead, kind in zip(accesses, kinds, strict=True)]
    return f"memory({commas([effects.other.keyword, *parts])})"


def _pair(key: str, value: str) -> str:
    return f"{quoted(key)}={quoted(value)}"


def _passed_through(key: str, value: str = "") -> str:
    if key not in _BUILT_IN:
        return _pair(key, value) if value else quoted(key)
    takes_value = key in ("allockind", "allocsize", "alignstack", "uwtable", "vscale_range", "memory")
    if not value and (not takes_value or key == "uwtable"):
        return key
    if not takes_value or key == "memory" or not re.fullmatch(r"[0-9]{1,20}", value):
        raise Unwritable(f"passes '{key}' through with the value {quoted(value)}, which cannot be written")
    packed = int(value)
    high, low = divmod(packed, 1 << 32)
    if key == "allockind":
        return f"allockind({quoted(','.join(kind for bit, kind in enumerate(_ALLOCATION_KINDS) if packed >> bit & 1))})"
    if key == "uwtable":
        return "uwtable(sync)" if packed == 1 else "uwtable"
    return f"{key}({packed})" if key == "alignstack" else f"{key}({high}{f', {low}' * (low != 0xFFFFFFFF)})"


def of_parameter(speller: Speller, dictionaries: Any, place: int) -> str:
    """Those of an argument or a result, from a list with a dictionary for each."""
    if dictionaries is None or place >= len(dictionaries):
        return ""
    return words(
        *(_parameter(speller, key[5:], it) for key, it in dictionaries[place].items() if key.startswith("llvm."))
    )


def _parameter(speller: Speller, key: str, value: Any) -> str:
    if key in _OF_PARAMETERS:
        match value:
            case UnitAttr():
                return "captures(none)" if key == "nocapture" else key
            case TypeAttr():
                return f"{key}({speller.type(value.value)})"
            case IntegerAttr():
                return f"align {value.value}" if key == "align" else f"{key}({value.value})"
            case llvm.ConstantRangeAttr():
                return f"range({value.type} {number(value.lower, value.type)}, {number(value.upper, value.type)})"
    raise Unwritable(f"has 'llvm.{key}' on an argument or a result, which cannot be written as LLVM IR")


def calling_convention(op: Reading) -> str:
    convention = op.calling_convention
    return f"cc {int(convention.value)}" if convention is not None and convention.value else ""
