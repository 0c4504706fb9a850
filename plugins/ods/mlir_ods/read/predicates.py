"""Reads constraints and enumerations."""

from __future__ import annotations

import re

from mlir_ods.model import Enum, EnumCase, Every, Fact, Instance, Named, Not, Part, Predicate, Some, Unknown
from mlir_ods.read import cpp
from mlir_ods.read.records import Record, Records

_SHARED_FILES = re.compile(r"(.*/)?(Common\w+Constraints|Builtin\w+|OpBase|EnumAttr|Properties)\.td")
_SPELLED_ATTRIBUTES = ("SymbolNameAttr", "UnitAttr", "StrAttr")


def read_enum(record: Record) -> Enum:
    cases = tuple((case["symbol"], int(case["value"]), case["str"]) for case in record["enumerants"])
    return Enum(record["className"], cpp.plain(record["cppNamespace"]), cases, record["bitwidth"], record["separator"])


class Predicates:
    """Turns a constraint's record into a tree, with the names that its parts have in the source."""

    def __init__(self, records: Records) -> None:
        self._owners: dict[object, Record] = {}
        constraints = [record for record in records.of("AttrTypeConstraint") if record["predicate"]]
        constraints.sort(key=lambda record: not (record.is_a("EnumInfo", "AttrOrTypeDef") or _is_shared(record)))
        for record in constraints:
            if not record.is_a("EnumCase") and (not record.is_anonymous or record.is_a("EnumInfo")):
                self._owners.setdefault(record["predicate"].key, record)
        self._trees: dict[object, Predicate] = {}

    def of(self, constraint: Record) -> Predicate:
        if constraint.name in _SPELLED_ATTRIBUTES:
            return Fact(constraint.name)
        if base := constraint["baseAttr"]:
            limits = [self._tree(limit["predicate"]) for limit in constraint["attrConstraints"] or ()]
            return Every((self.of(base), *limits)) if limits else self.of(base)
        if constraint.is_a("EnumInfo"):
            return EnumCase(read_enum(constraint))
        return self._tree(constraint["predicate"]) if constraint["predicate"] else Every()

    def _tree(self, predicate: Record) -> Predicate:
        if predicate.key not in self._trees:
            tree, owner = self._structure(predicate), self._owners.get(predicate.key)
            if owner and owner.is_a("EnumInfo"):
                tree = EnumCase(read_enum(owner))
            elif owner and not _is_shared(owner) and not isinstance(tree, Instance):
                tree = Named(owner.name, tree)
            self._trees[predicate.key] = tree
        return self._trees[predicate.key]

    def _structure(self, predicate: Record) -> Predicate:
        if predicate.is_a("CPred"):
            return _leaf(cpp.plain(predicate["predExpr"]))
        kind = predicate["kind"].name.removeprefix("PredCombiner")
        terms = tuple(map(self._tree, predicate["children"]))
        if kind in ("And", "True"):
            return Every(terms)
        if kind in ("Or", "False"):
            return Some(terms)
        if kind == "Not":
            return Not(terms[0])
        if kind == "SubstLeaves" and predicate["pattern"] == "$_self":
            replacement = cpp.plain(predicate["replacement"])
            if replacement == "getElementTypeOrSelf($_self)":
                return Part("ElementTypeOrSelf", "", terms[0])
            getter = cpp.GETTER.fullmatch(replacement)
            return Part(getter[2], getter[1], terms[0]) if getter else Unknown("condition")
        (child, *_) = predicate["children"]
        if kind == "Concat" and child["pattern"] == "$_self":
            inner, around = self._tree(child["children"][0]), cpp.plain(predicate["prefix"] + predicate["suffix"])
            if around.startswith("all_of(cast<ArrayAttr>($_self)"):
                return Part("Item", "ArrayAttr", inner)
            if around.startswith("[](Type") and (getter := cpp.GETTER.search(around)):
                return Part(getter[2], getter[1], inner)
        return Unknown("condition")


def _is_shared(record: Record) -> bool:
    """Whether MLIR defines it for all dialects."""
    return bool(_SHARED_FILES.fullmatch(record.place[0]))


def _leaf(code: str) -> Predicate:
    if code == "true":
        return Every()
    found = cpp.leaf(code)
    if isinstance(found, Unknown) and (getter := cpp.GETTER.search(code)):
        # Such as `cast<IntegerAttr>($_self).getType().isIndex()`, which is a fact about a part.
        rest = code.replace(getter[0], "$_self").replace("$_self.get", "cast<ShapedType>($_self).get")
        if code.count("$_self") == 1 and not isinstance(inner := _leaf(rest), Unknown):
            return Part(getter[2], getter[1], inner)
    return found
