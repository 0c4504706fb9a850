"""Spells predicates as constraints. What is not understood gets a name and a mark, and errs towards accepting."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ods.emit.layout import Call, Code, call, pascal_case, prefixed, quoted, snake_case
from mlir_ods.model import (
    Built,
    Compare,
    EnumCase,
    Every,
    Fact,
    Instance,
    Named,
    Not,
    Part,
    Predicate,
    Some,
    Sort,
    Unknown,
)

if TYPE_CHECKING:
    from mlir_ods.emit.definitions import Definitions

_CLASSES = {
    "IntegerType": "AnyInteger",
    "FloatType": "AnyFloat",
    "IndexType": "index",
    "NoneType": "none",
    "BoolAttr": "BoolAttr",
    "FlatSymbolRefAttr": "FlatSymbolRef",
    "TypedAttr": "AnyTypedAttr",
    "ElementsAttr": "AnyElements",
    "DenseIntOrFPElementsAttr": "DenseElementsAttr",
    "DenseResourceElementsAttr": "DenseResourceAttr",
    "LocationAttr": "Location",
    "MemRefLayoutAttrInterface": "MemRefLayout",
}
_CONTAINERS = {  # The more specific come first.
    "VectorType": "VectorOf",
    "RankedTensorType": "RankedTensorOf",
    "UnrankedTensorType": "UnrankedTensorOf",
    "MemRefType": "MemRefOf",
    "UnrankedMemRefType": "UnrankedMemRefOf",
    "TensorType": "TensorOf",
    "BaseMemRefType": "BaseMemRefOf",
    "ShapedType": "ShapedOf",
}
_HOLDERS = {
    ("ComplexType", "ElementType"): "ComplexOf",
    ("IntegerAttr", "Type"): "IntegerAttrOf",
    ("FloatAttr", "Type"): "FloatAttrOf",
    ("TypeAttr", "Value"): "TypeAttrOf",
    ("ArrayAttr", "Item"): "ArrayAttrOf",
    ("DenseIntElementsAttr", "Type"): "DenseElementsOf",
    ("DenseFPElementsAttr", "Type"): "DenseElementsOf",
    ("DenseElementsAttr", "Type"): "DenseElementsOf",
}
_FACTS = {
    "signless": ["SignlessInteger"],
    "signed": ["SignedInteger"],
    "unsigned": ["UnsignedInteger"],
    "integer": ["AnyInteger"],
    "index": ["index"],
    "signless_or_index": ["SignlessIntegerOrIndex"],
    "signless_or_float": ["SignlessInteger", "AnyFloat"],
    "signless_index_or_float": ["SignlessIntegerOrIndex", "AnyFloat"],
    "int_or_float": ["AnyInteger", "AnyFloat"],
    "int_or_index": ["AnyInteger", "index"],
    "int_index_or_float": ["AnyInteger", "index", "AnyFloat"],
    "value_container": ["VectorType", "TensorType"],
    "SymbolNameAttr": ["SymbolName"],
    "UnitAttr": ["Flag"],
    "StrAttr": ["StrAttr"],
}
_TESTS = {  # The name, the class, the test and the wording. `{}` is the fact's argument.
    "sizes_are": ("AllSizes{}", "RankedTensorType", "set(it.shape) <= {{{}}}", "a tensor whose sizes are all {}"),
    "sizes_are_not": ("NoSize{}", "RankedTensorType", "{} not in it.shape", "a tensor with no size of {}"),
    "min": ("AtLeast{}", "IntegerAttr", "it.value >= {}", "at least {}"),
    "max": ("AtMost{}", "IntegerAttr", "it.value <= {}", "at most {}"),
    "equals": ("Exactly{}", "IntegerAttr", "it.value == {}", "equal to {}"),
    "positive": ("Positive", "IntegerAttr", "it.value > 0", "positive"),
    "non_negative": ("NonNegative", "IntegerAttr", "it.value >= 0", "not negative"),
    "power_of_two": ("PowerOfTwo", "IntegerAttr", "it.unsigned_value.bit_count() == 1", "a power of two"),
    "count": ("Length{}", "", "len(it) == {}", "of length {}"),
    "min_count": ("MinLength{}", "", "len(it) >= {}", "of length {} or more"),
    "max_count": ("MaxLength{}", "", "len(it) <= {}", "of length {} or less"),
}
_SWITCHES = {
    "ranked": ("min_rank", "0"),
    "static": ("static", "True"),
    "strided": ("strided", "True"),
    "scalable": ("scalable", "True"),
    "fixed_length": ("scalable", "False"),
}
_SHORTHANDS = {
    "IntegerAttrOf(i1)": "BoolAttr",
    "IntegerAttrOf(index)": "IndexAttr",
    **{f"IntegerAttrOf(i{width})": f"I{width}Attr" for width in (8, 16, 32, 64)},
    **{f"FloatAttrOf(f{width})": f"F{width}Attr" for width in (32, 64)},
    "DenseArrayOf(i1)": "DenseBoolArray",
    "DenseArrayOf(i32)": "DenseI32Array",
    "DenseArrayOf(i64)": "DenseI64Array",
    "ArrayAttrOf(DictionaryAttr)": "DictionaryArray",
    "AnyOf(SignlessInteger, index)": "SignlessIntegerOrIndex",
    "ScalarOrContainerOf(i1)": "BoolLike",
    "ScalarOrContainerOf(AnyFloat)": "FloatLike",
    "ScalarOrContainerOf(SignlessInteger)": "SignlessIntegerLike",
    "ScalarOrContainerOf(SignlessIntegerOrIndex)": "SignlessIntegerOrIndexLike",
}
_LONG = 40
_VALUE_CONTAINER = Fact("value_container")


def _flattened(terms: Sequence[Predicate], kind: type[Every | Some]) -> Iterator[Predicate]:
    for term in terms:
        if isinstance(term, Every | Some) and (isinstance(term, kind) or len(term.terms) == 1):
            yield from _flattened(term.terms, kind)
        elif isinstance(term, Named) and kind is Every and _shape_option(term):
            yield term.term
        else:
            yield term


def _shape_option(term: Predicate) -> tuple[str, Code] | None:
    """The keyword of `ShapedOf` that says the same."""
    match term:
        case Fact("rank" | "length" | "min_rank" as option, number):
            return option, number
        case Fact("rank_above", number):
            return "min_rank", str(int(number) + 1)
        case Fact(family):
            return _SWITCHES.get(family)
        case Named(_, inner) | Some((inner,)) | Every((inner,)):
            return _shape_option(inner)
        case Every((Fact("ranked"), Some() as inner)):
            return _shape_option(inner)
        case Some(terms) if terms:
            options = [_shape_option(each) or ("", "") for each in terms]
            if {name for name, _ in options} in ({"rank"}, {"length"}) and all(isinstance(n, str) for _, n in options):
                return options[0][0], call("", *(number for _, number in options))
    return None


def _summary(code: Code) -> str:
    """A name for a constraint: `FloatOrVectorOfFloat`."""
    if isinstance(code, str):
        return (
            pascal_case(code.rpartition(".")[2].split("Type")[0] or "Type")
            if re.fullmatch(r"[A-Za-z][\w.]*", code)
            else ""
        )
    words = [word for word in map(_summary, code.arguments) if word] if code.head.isidentifier() else []
    if code.head == "AllOf":
        return "".join(reversed(words))
    head = "" if code.head == "AnyOf" else code.head if code.head.isidentifier() else "Constrained" * bool(code.head)
    name = head + "Or".join(words[:3]) + "OrMore" * bool(words[3:])
    return name if words else name.removesuffix("Of")


class Constraints:
    def __init__(self, definitions: Definitions) -> None:
        self.definitions, self.scope = definitions, definitions.scope
        self._uses = Counter(field.allowed for op in definitions.dialect.ops for field in op.fields)
        self.loose: set[str] = set()
        """The shared constraints that accept more than they should."""

    def is_exact(self, code: Code) -> bool:
        return self.loose.isdisjoint(re.findall(r"\w+", str(code)))

    def for_field(self, term: Predicate, sort: Sort) -> Code:
        """Like `spell`, but a long constraint that several fields have gets a name."""
        code = self.spell(term, sort)
        if (
            self._uses[term] > 1
            and len(str(code)) > _LONG
            and isinstance(code, Call)
            and not isinstance(term, EnumCase)
        ):
            return self._share(code, _summary(code))
        return code

    def spell(self, term: Predicate, sort: Sort) -> Code:
        match term:
            case Every(terms):
                return self._every(list(dict.fromkeys(_flattened(terms, Every))), sort)
            case Some(terms):
                return self._some(list(dict.fromkeys(_flattened(terms, Some))), sort)
            case Named(name, Unknown(function)):
                return self._unchecked(name, f"C++ predicate {function}", sort)
            case Named(name, inner):
                code = self.spell(inner, sort)
                return code if isinstance(code, str) else self._share(code, name)
            case Not(inner):
                code = self.spell(inner, sort)
                if self.is_exact(code):
                    return prefixed("~", self._call("AnyOf", code))
                return self._unchecked("Negation", "negation of a C++ predicate", sort)
            case Instance(cpp_class):
                return self._instance(cpp_class, sort)
            case Built(cpp_class, numbers):
                return call(str(self._instance(cpp_class, sort)), *numbers)
            case EnumCase(enum):
                storage = [] if enum.width == 64 else [self._integer("signless", str(enum.width))]
                return self._call("IntegerEnumAttr", self.definitions.enum(enum), *storage)
            case Part():
                return self._part(term, sort)
            case Compare(getter, holder, operator, number):
                cls = self.spell(Instance(holder), sort)
                if (held := self.definitions.accessor(holder, f"get{getter}")) is None:
                    return self._without_part(cls, holder, getter)
                test = f"{held} {operator} {number}"
                return self._where(cls, f"it.{test}", quoted(f"{cls} with {test}"))
            case Fact():
                return self._fact(term, sort)
            case Unknown(function):
                return self._unchecked(pascal_case(function), f"C++ predicate {function}", sort)

    def _call(self, head: str, *arguments: Code, **keywords: Code) -> Code:
        """A call of a public function, or the constant that is the same. Imports that end up unused are dropped."""
        shorthand = _SHORTHANDS.get(str(call(head, *arguments, **keywords)))
        return self.scope.use(shorthand) if shorthand else call(self.scope.use(head), *arguments, **keywords)

    def _anything(self, sort: Sort) -> str:
        return self.scope.use("AnyType" if sort == "type" else "AnyAttr")

    def _share(self, code: Code, record_name: str, gap: str | None = None) -> str:
        short = record_name.partition("_")[2] or record_name
        wishes = [pascal_case(short)] if short[:1].isalpha() else []
        name = self.scope.share(code, *wishes, pascal_case(record_name or "Constraint"), gap=gap)
        if name in self.scope.overlay.replacements:
            return name
        if gap or not self.is_exact(code):
            self.loose.add(name)
        return name

    def _unchecked(self, name: str, gap: str, sort: Sort) -> str:
        return self._share(self._anything(sort), name, f"{gap}, so any {sort} passes")

    def _where(self, cls: Code, test: str, wording: Code) -> Call:
        return call(f"{self._call('Is', cls)}.where", f"lambda it: {test}", wording)

    # Combinations

    def _every(self, terms: list[Predicate], sort: Sort) -> Code:
        shaped = [term for term in terms if isinstance(term, Instance) and self.definitions.is_shaped(term.cpp_class)]
        if shaped and terms[1:]:
            return self._without_part(self.spell(shaped[0], sort), shaped[0].cpp_class, "Shape")
        container = next((cls for cls in _CONTAINERS if Instance(cls) in terms), None)
        elements = [term for term in terms if self._is_on_elements(term)]
        options: dict[str, Code] = {}
        rest = []
        for term in terms:
            option = _shape_option(term)
            if option and option[0] not in options and term != Fact("ranked"):
                options[option[0]] = option[1]
            elif term not in (*elements[:1], Instance(container or ""), Instance("ShapedType"), Fact("ranked")):
                rest.append(term)
        if Fact("ranked") in terms and not options.keys() & {"rank", "min_rank", "length", "static"}:
            options["min_rank"] = "0"

        if str(options.get("rank")).isdigit() and int(str(options["rank"])) >= int(str(options.get("min_rank", 0))):
            options.pop("min_rank", None)

        parts: list[Code] = []
        if container or elements or options:
            allowed = self._alternatives(elements[0].term) if elements and isinstance(elements[0], Part) else []
            if allowed or options:
                parts.append(self._call(_CONTAINERS[container or "ShapedType"], *allowed, **options))
            else:
                parts.append(self.scope.use(container or "ShapedType"))
        # A constraint on a part says what holds it, too.
        implied = {Instance(term.holder) for term in rest if isinstance(term, Part)}
        parts += [self.spell(term, sort) for term in rest if term not in implied]
        parts = [part for part in dict.fromkeys(parts) if part != self._anything(sort)]
        return self._call("AllOf", *parts) if parts[1:] else parts[0] if parts else self._anything(sort)

    def _is_on_elements(self, term: Predicate) -> bool:
        return isinstance(term, Part) and term.holder in _CONTAINERS and term.getter == "ElementType"

    def _some(self, terms: list[Predicate], sort: Sort) -> Code:
        terms = [term for term in terms if term != Fact("absent")]
        if not terms:
            return prefixed("~", self._anything(sort))
        if _shape_option(Some(tuple(terms))):
            return self._every([Some(tuple(terms))] if terms[1:] else terms, sort)
        last = list(_flattened(terms[-1:], Every))
        if _VALUE_CONTAINER in last and isinstance(part := last[-1], Part) and len(last) == 2:
            scalars = self._alternatives(part.term)
            if scalars == self._alternatives(Some(tuple(terms[:-1]))):
                return self._call("ScalarOrContainerOf", *scalars)
        if terms[1:] and all(isinstance(term, Fact) and term.family == "integer" and term.argument for term in terms):
            return self._call("IntegerOfWidth", *(term.argument for term in terms if isinstance(term, Fact)))
        parts = list(dict.fromkeys(self.spell(term, sort) for term in terms))
        return self._call("AnyOf", *parts) if parts[1:] else parts[0]

    def _alternatives(self, term: Predicate) -> list[Code]:
        """The arguments for a container of such types."""
        code = self.spell(term, "type")
        if isinstance(code, Call) and code.head == "AnyOf" and not code.prefix:
            return list(code.arguments)
        return [] if code == "AnyType" else [code]

    def _part(self, part: Part, sort: Sort) -> Code:
        if self._is_on_elements(part):
            return self._every([part], sort)
        if part.getter == "ElementTypeOrSelf":
            allowed = self._alternatives(part.term)
            return self._call("AnyOf", *allowed, self._call("ShapedOf", *allowed))
        if head := _HOLDERS.get((part.holder, part.getter)):
            if part.getter == "Item":
                return self._call(head, self.spell(part.term, "attribute"))
            return self._call(head, *self._alternatives(part.term))
        holder = self.spell(Instance(part.holder), sort)
        if part.term == Every():
            return holder
        if name := self.definitions.accessor(part.holder, f"get{part.getter}"):
            if not (allowed := self._alternatives(part.term)):
                return holder
            inner = self._call("AnyOf", *allowed)
            held = self._share(inner, f"{holder}{part.getter}")
            wording = f'f"{holder} whose {name.replace("_", " ")} is {{{held}.description}}"'
            return self._where(holder, f"{held}.matches(it.{name})", wording)
        return self._without_part(holder, part.holder, part.getter)

    def _without_part(self, code: Code, cpp_class: str, getter: str) -> str:
        name, part = pascal_case(cpp_class.rpartition(":")[2]), snake_case(getter).replace("_", " ")
        return self._share(code, f"{name}By{getter}", f"constraint on the {part} of {name}")

    # Leaves

    def _instance(self, cpp_class: str, sort: Sort) -> Code:
        if cpp_class in ("Type", "Attribute"):
            return self._anything(sort)
        if known := self.definitions.class_of(cpp_class):
            return known
        if match := re.fullmatch(r"(B?)Float(TF)?(\d+\w*)Type", cpp_class):
            return self._float(f"{(match[2] or match[1] + 'f').lower()}{match[3]}")
        if match := re.fullmatch(r"Dense(Bool|[IF]\d+)ArrayAttr", cpp_class):
            return self._call("DenseArrayOf", self.scope.use("i1" if match[1] == "Bool" else match[1].lower()))
        if match := re.fullmatch(r"Dense(Int|FP)ElementsAttr", cpp_class):
            scalars = ["AnyFloat"] if match[1] == "FP" else ["AnyInteger", "index"]
            return self._call("DenseElementsOf", self._call("ShapedOf", *map(self.scope.use, scalars)))
        if cpp_class in _CLASSES or self.scope.is_builtin_class(cpp_class):
            return self.scope.use(_CLASSES.get(cpp_class, cpp_class))
        name = pascal_case(cpp_class.rpartition(":")[2])
        if definition := self.definitions.find(cpp_class):
            return self._unchecked(name, f"{definition.name}, which has no class here", sort)
        return self._unchecked(name, f"C++ class {cpp_class}", sort)

    def _float(self, name: str) -> str:
        if self.scope.is_public(name):
            return self.scope.use(name)
        return self.scope.share(self._call("FloatType", quoted(name)), name)

    def _integer(self, family: str, width: str) -> Code:
        if family == "integer":
            return self._call("IntegerOfWidth", width)
        name = {"signless": "i", "signed": "si", "unsigned": "ui"}[family] + width
        if self.scope.is_public(name):
            return self.scope.use(name)
        signedness = [] if family == "signless" else [f"{self.scope.use('Signedness')}.{family.upper()}"]
        return self.scope.share(self._call("IntegerType", width, *signedness), name)

    def _fact(self, fact: Fact, sort: Sort) -> Code:
        family, argument = fact.family, fact.argument
        if _shape_option(fact):
            return self._every([fact], sort)
        if family == "float":
            return self._float(argument.lower())
        if family in _FACTS and argument:
            return self._integer(family, argument)
        if family in _FACTS:
            names = list(map(self.scope.use, _FACTS[family]))
            return self._call("AnyOf", *names) if names[1:] else names[0]
        if family not in _TESTS:
            return self.spell(Unknown(family), sort)
        name, cls, test, wording = (text.format(argument) for text in _TESTS[family])
        if cls:
            code = self._where(self.scope.use(cls), test, quoted(wording))
        else:
            arrays = self._call("AnyOf", self.scope.use("ArrayAttr"), self.scope.use("DenseArrayAttr"))
            code = call(f"{arrays}.where", f"lambda it: {test}", quoted(wording))
        return self.scope.share(code, name.replace("-", "Minus"))
