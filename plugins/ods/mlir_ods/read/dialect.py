"""Reads the ops, types and attributes of one dialect."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from mlir_core import MLIRError
from mlir_ods.model import (
    Definition,
    Dialect,
    Enum,
    EnumCase,
    Every,
    Fact,
    Field,
    Instance,
    Op,
    Parameter,
    Part,
    Sort,
    Trait,
    Unknown,
)
from mlir_ods.read import cpp
from mlir_ods.read.predicates import Predicates, read_enum
from mlir_ods.read.records import Record, Records

_HOOKS = {
    "hasVerifier": "verifier",
    "hasRegionVerifier": "region verifier",
    "genVerifyDecl": "verifier",
    "hasFolder": "folder",
    "hasCanonicalizer": "canonicalizer",
    "hasCanonicalizeMethod": "canonicalizer",
}
_PLAIN_TYPES = {
    r"(std::)?(u?int(\d+_t)?|unsigned(int|long)?|long|size_t)|APInt": int,
    "bool": bool,
    "float|double": float,
    "StringRef|std::string": str,
}
_NATIVE_PROPERTIES = {"bool": "1", "int32_t": "32", "int64_t": "64"}
_DEFAULT_DIALECT = re.compile(r'getDefaultDialect\(\)\s*\{\s*return\s*"(\w+)"')
_DESTINATIONS = re.compile(r"getDpsInitsMutable\(\)\s*\{\s*return\s*get(\w+)Mutable\(\);")
_ODD_RECORD = (AttributeError, LookupError, TypeError, ValueError)


def read_dialect(records: Records, name: str | None = None) -> Dialect:
    """The dialect called `name`, which may be left out if the records leave no doubt."""
    try:
        return _Reader(records, _choose(records, name)).read()
    except _ODD_RECORD as problem:
        raise MLIRError(f"the records do not have the shape that MLIR's OpBase.td gives them: {problem!r}") from None


def _choose(records: Records, name: str | None) -> Record:
    dialects = {record["name"]: record for record in records.of("Dialect")}
    if name is None:
        with_ops = {op["opDialect"]["name"] for op in records.of("Op")}
        with_ops = with_ops - {"builtin"} or with_ops
        candidates = with_ops or dialects.keys() - {"builtin"}
        if len(candidates) == 1:
            return dialects[candidates.pop()]
    if name in dialects:
        return dialects[name]
    if not dialects:
        raise MLIRError("this defines no dialect")
    problem = "this defines several dialects" if name is None else f"this defines no dialect '{name}'"
    raise MLIRError(f"{problem}; give --dialect one of {', '.join(sorted(dialects))}")


def _without_prefix(name: str) -> str:
    return name.partition("_")[2] or name


def _hooks(record: Record) -> tuple[str, ...]:
    return tuple(dict.fromkeys(hook for flag, hook in _HOOKS.items() if record[flag]))


def _syntax(record: Record) -> str | None:
    """The format on one line."""
    text = record["assemblyFormat"]
    return None if text is None else re.sub(r'(`[^`]*`|"[^"]*")|\s+', lambda found: found[1] or " ", text).strip()


def _effects(decorators: list[Record] | None) -> tuple[str, ...]:
    return tuple(each["effect"].rpartition(":")[2] for each in decorators or () if each.is_a("MemoryEffect"))


def _families(record: Record) -> tuple[str, ...]:
    return tuple(reversed(record.classes))


def _code_of(predicate: Record) -> str:
    """All the C++ in a predicate."""
    own = (predicate[key] or "" for key in ("predExpr", "replacement", "prefix", "suffix"))
    return " ".join([*own, *map(_code_of, predicate["children"] or ())])


def _enums(records: Iterable[Record]) -> Iterator[Enum]:
    for record in records:
        with suppress(*_ODD_RECORD):  # What uses an odd one is reported.
            yield read_enum(record)


class _Reader:
    def __init__(self, records: Records, dialect: Record) -> None:
        self.records, self.predicates = records, Predicates(records)
        self.dialect = Dialect(dialect["name"], cpp.plain(dialect["cppNamespace"]))
        self.enums = {(enum.namespace, enum.name): enum for enum in _enums(records.of("EnumInfo"))}
        self.interfaces: dict[str, Sort] = {each["cppInterfaceName"]: "type" for each in records.of("TypeInterface")}
        self.interfaces |= {each["cppInterfaceName"]: "attribute" for each in records.of("AttrInterface")}
        self.op_names = {"ModuleOp": "builtin.module"}
        for op in records.of("Op"):
            cpp_class = f"{cpp.plain(op['cppNamespace'])}::{_without_prefix(op.name)}"
            self.op_names[cpp_class] = f"{op['opDialect']['name']}.{op['opName']}"
        declared = dialect["extraClassDeclaration"] or ""
        for noun, cls in (("Type", "TypeDef"), ("Attribute", "AttrDef")):
            # Its own parser may know more than the records, and the default one needs records that were not given.
            has_records = any(each["dialect"]["name"] == dialect["name"] for each in records.of(cls))
            is_default = dialect[f"useDefault{noun}PrinterParser"]
            self.dialect.has_unknown_types |= (
                not has_records if is_default else has_records or f"parse{noun}" in declared
            )

    def read(self) -> Dialect:
        dialect = self.dialect
        dialect.enums = [enum for enum in self.enums.values() if f"{enum.namespace}::".startswith(self._scoped(""))]
        for record in self.records.of("AttrOrTypeDef"):
            owner, sigil = record["dialect"]["name"], "!" if record.is_a("TypeDef") else "#"
            try:
                if owner != "builtin" or dialect.name == "builtin":
                    dialect.definitions.setdefault(cpp.plain(record["cppType"]), self._definition(record))
            except _ODD_RECORD as problem:
                if owner == dialect.name:
                    dialect.unread[f"{sigil}{owner}.{record['mnemonic']}"] = repr(problem)
        for record in [*self.records.of("DialectType"), *self.records.of("DialectAttr")]:
            is_recorded = cpp.plain(record["cppType"]) in dialect.definitions
            dialect.has_unknown_types |= record["dialect"]["name"] == dialect.name and not is_recorded
        own = {op["opName"]: op for op in self.records.of("Op") if op["opDialect"]["name"] == dialect.name}
        for mnemonic, record in own.items():
            try:
                dialect.ops.append(self._op(record))
            except _ODD_RECORD as problem:
                dialect.unread[f"{dialect.name}.{mnemonic}"] = repr(problem)
        return dialect

    def _scoped(self, name: str) -> str:
        return f"{self.dialect.namespace}::{name}"

    # Types and attributes

    def _definition(self, record: Record) -> Definition:
        return Definition(
            "type" if record.is_a("TypeDef") else "attribute",
            record["dialect"]["name"],
            record["mnemonic"] or "",
            record["cppClassName"],
            _families(record),
            tuple(self._parameter(*pair) for pair in record["parameters"]),
            self._all_traits(record),
            _syntax(record),
            bool(record["hasCustomAssemblyFormat"]) and record["assemblyFormat"] is None,
            _hooks(record),
        )

    def _enum(self, cpp_type: str) -> Enum | None:
        names = (name.rpartition("::") for name in (self._scoped(cpp_type), cpp_type))
        return next(filter(None, (self.enums.get((namespace, name)) for namespace, _, name in names)), None)

    def _parameter(self, source: Record | str, name: str) -> Parameter:
        cpp_type = cpp.plain(source if isinstance(source, str) else source["cppType"])
        wrapper = re.fullmatch(r"(ArrayRef|SmallVector|std::optional)<(.*)>", cpp_type)
        cpp_type = wrapper[2] if wrapper else cpp_type
        sort = self.interfaces.get(cpp_type.rpartition(":")[2])
        cpp_type = sort.title() if sort else cpp_type
        basic = next((cls for pattern, cls in _PLAIN_TYPES.items() if re.fullmatch(pattern, cpp_type)), None)
        is_class = re.fullmatch(r"[\w:]*(Type|Attr|Attribute)", cpp_type)
        holds = basic or self._enum(cpp_type) or (Instance if is_class else Unknown)(cpp_type)
        is_list = wrapper is not None and wrapper[1] != "std::optional"
        parameter = Parameter(name, holds, "type" if cpp_type.endswith("Type") else "attribute", is_list)
        if isinstance(source, str):
            return parameter
        if source.is_a("AttrTypeConstraint"):
            sort = "type" if source.is_a("TypeConstraint") else "attribute"
            return replace(parameter, holds=self.predicates.of(source), sort=sort)
        if source.is_a("AttributeSelfTypeParameter"):
            return replace(parameter, is_self_type=True)
        if source["parser"] and not source.is_a("EnumParameter"):
            return replace(parameter, holds=Unknown(cpp_type))
        written = source["defaultValue"]
        if source.is_a("OptionalParameter", "OptionalArrayRefParameter") or written in ("nullptr", "std::nullopt"):
            return replace(parameter, default=()) if parameter.is_list else replace(parameter, is_optional=True)
        if written == "{}" and isinstance(holds, Instance) and not is_list:
            return replace(parameter, is_optional=True)
        return replace(parameter, default=cpp.default(written) if written else None)

    # Ops

    def _op(self, record: Record) -> Op:
        results = record["results"]
        fields = [self._argument(source, name or f"operand{i}") for i, (source, name) in enumerate(record["arguments"])]
        for i, (source, name) in enumerate(results):
            fields.append(self._value("Result", source, name or (f"result{i}" if results[1:] else "result")))
        for i, (source, name) in enumerate(record["regions"]):
            arity: Literal["", "Variadic"] = "Variadic" if source.is_a("VariadicRegion") else ""
            fields.append(Field("Body", name or f"region{i}", self.predicates.of(source), arity))
        for i, (source, name) in enumerate(record["successors"]):
            arity = "Variadic" if source.is_a("VariadicSuccessor") else ""
            fields.append(Field("Successor", name or f"successor{i}", arity=arity))
        sizes = {field.group_sizes for field in fields}
        declared = (record["extraClassDeclaration"] or "") + (record["extraClassDefinition"] or "")
        default_dialect, destinations = _DEFAULT_DIALECT.search(declared), _DESTINATIONS.search(declared)
        return Op(
            record["opName"],
            _without_prefix(record.name),
            _families(record),
            tuple(field for field in fields if field.name not in sizes),
            self._all_traits(record),
            _syntax(record),
            bool(record["hasCustomAssemblyFormat"]) and record["assemblyFormat"] is None,
            _hooks(record),
            default_dialect[1] if default_dialect else None,
            frozenset(re.findall(r"(\w+)\(", declared)),
            destinations[1] if destinations else None,
        )

    def _argument(self, source: Record, name: str) -> Field:
        constraint = source["constraint"] or source
        if constraint.is_a("TypeConstraint"):
            return self._value("Operand", source, name)
        if constraint.is_a("Property"):
            return self._native_property(constraint, name)
        allowed, written = self.predicates.of(constraint), constraint["defaultValue"]
        is_flag = allowed == Fact("UnitAttr")
        return Field(
            "Property",
            name,
            allowed,
            "Optional" if constraint["isOptional"] or is_flag else "",
            cpp.default(written) if written and not is_flag else None,
            cpp_class=cpp.plain(constraint["storageType"]),
        )

    def _native_property(self, source: Record, name: str) -> Field:
        """A property that C++ stores without an attribute, as the attribute that the generic form shows."""
        if source.name == "UnitProp":
            return Field("Property", name, Fact("UnitProp"), default=False, has_written_syntax=True)
        stored, written = cpp.plain(source["storageType"]), source["defaultValue"]
        default = cpp.default(written) if written else None
        if source.is_a("EnumProp"):
            stores_attribute = source["storeInCustomAttribute"]
            allowed = (
                self.predicates.of(source["attrForm"]) if stores_attribute else EnumCase(read_enum(source["enum"]))
            )
            is_named = bool(stores_attribute or source["mnemonic"])
            return Field("Property", name, allowed, default=default, has_written_syntax=is_named)
        if stored == "std::string":
            return Field("Property", name, Fact("StrAttr"), default=default)
        if stored in _NATIVE_PROPERTIES:
            integer = Part("Type", "IntegerAttr", Fact("signless", _NATIVE_PROPERTIES[stored]))
            return Field("Property", name, Every((integer, self.predicates.of(source))), default=default)
        return Field("Property", name, Unknown("NativeProperty"), "Optional", has_written_syntax=True)

    def _value(self, kind: Literal["Operand", "Result"], source: Record, name: str) -> Field:
        constraint = source["constraint"] or source
        return Field(
            kind,
            name,
            self.predicates.of(constraint),
            "Variadic" if constraint.is_a("Variadic") else "Optional" if constraint.is_a("Optional") else "",
            group_sizes=constraint["segmentAttrName"],
            effects=_effects(source["decorators"]),
            cpp_class=cpp.plain(constraint["cppType"]),
            built=cpp.built_type(cpp.plain((constraint["baseType"] or constraint)["builderCall"])),
        )

    def _all_traits(self, record: Record) -> tuple[Trait, ...]:
        return tuple(dict.fromkeys(trait for each in record["traits"] for trait in self._traits(each)))

    def _traits(self, record: Record) -> Iterator[Trait]:
        if record.is_a("TraitList"):
            for member in record["traits"]:
                yield from self._traits(member)
        elif record.is_a("MemoryEffects"):
            yield Trait("MemoryEffects", _effects(record["effects"]))
        elif record.is_a("TypesMatchWith"):
            is_equality = "equal" in _code_of(record["predicate"])
            steps = cpp.steps(cpp.plain(record["transformer"])) if is_equality else None
            yield Trait("TypesMatchWith", (record["lhs"], record["rhs"]), "constraint", steps=steps)
        elif record["cppInterfaceName"]:
            for base in record["baseInterfaces"] or ():
                yield from self._traits(base)
            yield Trait(record["cppInterfaceName"], (), "interface", cpp.plain(record["cppNamespace"] + "::")[:-2])
        elif record["trait"]:
            name, _, arguments = cpp.plain(record["trait"]).removesuffix("::Impl").removesuffix(">").partition("<")
            classes = filter(None, arguments.split(","))
            yield Trait(name.rpartition(":")[2], tuple(map(self._op_name, classes)))
        else:
            name = record.classes[-1] if record.is_anonymous else record.name
            name = next((cls for cls in record.classes if re.fullmatch(r"All\w+sMatch", cls)), name)
            mentioned = re.findall(r"\$(?!_)(\w+)", _code_of(record["predicate"])) if record["predicate"] else []
            fields = record["values"] if record.is_a("AllMatchSameOperatorTrait") else dict.fromkeys(mentioned)
            yield Trait(name, tuple(fields), "constraint")

    def _op_name(self, cpp_class: str) -> str:
        """The op's name in the IR; the class itself if the records do not have it."""
        return self.op_names.get(self._scoped(cpp_class)) or self.op_names.get(cpp_class, cpp_class)
