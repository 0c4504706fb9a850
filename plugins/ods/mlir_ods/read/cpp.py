"""Recognizes the few shapes of C++ that state a plain fact."""

from __future__ import annotations

import ast
import re

from mlir_ods.model import Built, Compare, Default, Every, Fact, Instance, Predicate, Some, Symbol, Unknown

_CAST = r"cast<\w+>\(\$_self\)"
_SELF = rf"(?:\$_self|{_CAST})"
_NUMBER = r"(-?\d+)"
_EACH_SIZE = rf"all_of\({_CAST}\.getShape\(\),\[\]\(autov\)\{{returnv"

_FAMILIES = {
    "signless": rf"{_SELF}\.isSignlessInteger\((\d*)\)",
    "signed": rf"{_SELF}\.isSignedInteger\((\d*)\)",
    "unsigned": rf"{_SELF}\.isUnsignedInteger\((\d*)\)",
    "integer": rf"{_SELF}\.isInteger\((\d*)\)",
    "float": rf"{_SELF}\.is(B?F\d+|TF32)\(\)",
    "index": rf"{_SELF}\.isIndex\(\)",
    "signless_or_index": rf"{_SELF}\.isSignlessIntOrIndex\(\)",
    "signless_or_float": rf"{_SELF}\.isSignlessIntOrFloat\(\)",
    "signless_index_or_float": rf"{_SELF}\.isSignlessIntOrIndexOrFloat\(\)",
    "value_container": r"\$_self\.hasTrait<ValueSemantics>\(\)",
    "ranked": rf"{_CAST}\.hasRank\(\)",
    "static": rf"{_CAST}\.hasStaticShape\(\)",
    "strided": rf"{_CAST}\.isStrided\(\)",
    "scalable": rf"{_CAST}\.isScalable\(\)",
    "int_or_float": rf"{_SELF}\.isIntOrFloat\(\)",
    "int_or_index": rf"{_SELF}\.isIntOrIndex\(\)",
    "int_index_or_float": rf"{_SELF}\.isIntOrIndexOrFloat\(\)",
    "fixed_length": rf"!{_CAST}\.isScalable\(\)",
    "rank": rf"{_CAST}\.getRank\(\)=={_NUMBER}",
    "min_rank": rf"{_CAST}\.getRank\(\)>={_NUMBER}",
    "rank_above": rf"{_CAST}\.getRank\(\)>{_NUMBER}",
    "length": rf"{_CAST}\.getNumElements\(\)=={_NUMBER}",
    "sizes_are": rf"{_EACH_SIZE}=={_NUMBER};\}}\)",
    "sizes_are_not": rf"{_EACH_SIZE}!={_NUMBER};\}}\)",
    "min": rf"{_CAST}\.getInt\(\)>={_NUMBER}",
    "max": rf"{_CAST}\.getInt\(\)<={_NUMBER}",
    "equals": rf"{_CAST}\.getInt\(\)=={_NUMBER}",
    "positive": rf"{_CAST}\.getValue\(\)\.isStrictlyPositive\(\)",
    "non_negative": rf"!{_CAST}\.getValue\(\)\.isNegative\(\)",
    "power_of_two": rf"{_CAST}\.getValue\(\)\.isPowerOf2\(\)",
    "count": rf"{_CAST}\.size\(\)=={_NUMBER}",
    "min_count": rf"{_CAST}\.size\(\)>={_NUMBER}",
    "max_count": rf"{_CAST}\.size\(\)<={_NUMBER}",
    "blocks": rf"hasNItems\(\$_self,{_NUMBER}\)",
    "min_blocks": rf"hasNItemsOrMore\(\$_self,{_NUMBER}\)",
    "max_blocks": rf"hasNItemsOrLess\(\$_self,{_NUMBER}\)",
    "absent": r"!\$_self",
}

_VECTORS = {
    "FixedVectorType": Every((Instance("VectorType"), Fact("fixed_length"))),
    "ScalableVectorType": Every((Instance("VectorType"), Fact("scalable"))),
}

GETTER = re.compile(r"cast<([\w:]+)>\(\$_self\)\.get(\w+)\(\)")


def plain(code: str | None) -> str:
    """C++ without spaces, enclosing parentheses and the namespaces of LLVM and MLIR."""
    code = re.sub(r"(?<!\w)(::)?((mlir|llvm)::)+|(?<![\w>])::", "", re.sub(r"\s+", "", code or ""))
    while code.startswith("(") and code.endswith(")") and _is_balanced(code[1:-1]):
        code = code[1:-1]
    return code


def _is_balanced(code: str) -> bool:
    depth = 0
    return all((depth := depth + (char == "(") - (char == ")")) >= 0 for char in code)


def leaf(code: str) -> Predicate:
    """What a `plain` expression says of `$_self`."""
    if match := re.fullmatch(r"isa<([\w:,]+)>\(\$_self\)", code):
        classes = tuple(_VECTORS.get(cls) or Instance(cls) for cls in match[1].split(","))
        return Some(classes) if classes[1:] else classes[0]
    for family, pattern in _FAMILIES.items():
        if match := re.fullmatch(pattern, code):
            return Fact(family, "".join(match.groups()))
    if match := re.fullmatch(rf"{GETTER.pattern}([=!<>]=|[<>]){_NUMBER}", code):
        return Compare(match[2], match[1], match[3], match[4])
    names = re.findall(r"(?:hasTrait|Interface)<(?:\w+::)*(\w+)>|(\w+)\(", code)
    return Unknown(next(("".join(name) for name in reversed(names)), "condition"))


def default(code: str) -> Default:
    """The value of a literal."""
    text = code.strip()
    if text in ("true", "false"):
        return text == "true"
    if text.startswith("{") and text.endswith("}"):
        items = tuple(default(item) for item in text[1:-1].split(",") if item.strip())
        return Unknown("default") if Unknown("default") in items else items
    if match := re.fullmatch(r"[\w:]+::(\w+)", text):
        return Symbol(match[1])
    try:
        value = ast.literal_eval(re.sub(r"^(-?[\d.]+(?:e-?\d+)?)[fuUlL]+$", r"\1", text))
    except (ValueError, SyntaxError):
        return Unknown("default")
    return value if isinstance(value, int | float | str) else Unknown("default")


def built_type(code: str) -> Predicate | None:
    """The type that a `plain` call of the builder gives."""
    if match := re.fullmatch(r"\$_builder\.get(?:I(\d+)Type\(\)|IntegerType\((\d+)\))", code):
        return Fact("signless", match[1] or match[2])
    if code == "$_builder.getIndexType()":
        return Fact("index")
    match = re.fullmatch(r"\$_builder\.getType<([\w:]+)>\(([\d,]*)\)", code)
    match = match or re.fullmatch(r"([\w:]+)::get\(\$_builder\.getContext\(\)([\d,]*)\)", code)
    return match and Built(match[1], tuple(str(int(number)) for number in re.findall(r"\d+", match[2])))


def steps(code: str) -> tuple[tuple[str, str], ...] | None:
    """The class and function of each call in a `plain` chain that starts from `$_self`, innermost first."""
    if re.fullmatch(_SELF, code):
        return ()
    if re.fullmatch(rf"{_CAST}\.clone\(IntegerType::get\(\$_self\.getContext\(\),1\)\)", code):
        return (("", "getI1SameShape"),)
    if match := re.fullmatch(r"cast<([\w:]+)>\((.*)\)\.(get\w+)\(\)", code):
        cls, inner, function = match.groups()
    elif match := re.fullmatch(r"(?:([\w:]+)::)?(\w+)\((.*)\)", code):
        cls, function, inner = match.groups("")
    else:
        return None
    earlier = steps(inner)
    return None if earlier is None else (*earlier, (cls, function))
