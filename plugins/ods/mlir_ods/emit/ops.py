"""Translates one op into the statements of its class body."""

from __future__ import annotations

from dataclasses import dataclass, field

from mlir_core import Operation
from mlir_ods.emit.definitions import Definitions, directive_gaps, renamed
from mlir_ods.emit.layout import Code, call, quoted, snake_case
from mlir_ods.model import Every, Fact, Field, Op, Trait

_TRAITS = {
    **{
        name: name
        for name in (
            "AffineScope",
            "AutomaticAllocationScope",
            "ConstantLike",
            "Elementwise",
            "NoRegionArguments",
            "NoTerminator",
            "ReturnLike",
            "SameOperandsAndResultElementType",
            "SameOperandsAndResultRank",
            "SameOperandsAndResultShape",
            "SameOperandsAndResultType",
            "SameOperandsElementType",
            "SameOperandsShape",
            "SameTypeOperands",
            "SameVariadicOperandSize",
            "SameVariadicResultSize",
            "SingleBlock",
        )
    },
    "AlwaysSpeculatableImplTrait": "AlwaysSpeculatable",
    "HasOnlyGraphRegion": "GraphRegions",
    "HasRecursiveMemoryEffects": "RecursiveEffects",
    "IsCommutative": "Commutative",
    "IsIdempotent": "Idempotent",
    "IsInvolution": "Involution",
    "IsIsolatedFromAbove": "IsolatedFromAbove",
    "IsTerminator": "Terminator",
    "RecursivelySpeculatableImplTrait": "RecursivelySpeculatable",
    "SymbolTable": "HasSymbolTable",
}
_ON_FIELDS = ("AllTypesMatch", "AllElementTypesMatch", "AllShapesMatch", "AllRanksMatch")
_ON_OPS = {"HasParent": "HasParent", "SingleBlockImplicitTerminator": "ImplicitTerminator"}
_IMPLIED_BY = {
    "ConditionallySpeculatable": {"AlwaysSpeculatableImplTrait", "RecursivelySpeculatableImplTrait"},
    "RegionKindInterface": {"HasOnlyGraphRegion"},
    "SingleBlock": {"SingleBlockImplicitTerminator"},
    "IsTerminator": {"ReturnLike"},
    **{name: {"Elementwise"} for name in ("Scalarizable", "Vectorizable", "Tensorizable")},
}
_SEGMENTS = {"AttrSizedOperandSegments": "Operand", "AttrSizedResultSegments": "Result"}
_EFFECTS = {"Read": "reads", "Write": "writes", "Allocate": "allocates", "Free": "frees"}
_FUNCTIONS = {"getElementTypeOrSelf": "element_type_of", "getI1SameShape": "bool_like"}
_WITH_ELEMENTS = ("ComplexType", "MemRefType", "RankedTensorType", "ShapedType", "TensorType", "VectorType")
_SYNONYMS = {"operands": "inputs", "results": "outputs", "regions": "bodies"}


@dataclass
class OpClass:
    op: Op
    bases: tuple[str, ...] = ()
    fields: dict[str, Code] = field(default_factory=dict)
    traits: list[Code] = field(default_factory=list)
    syntax: str | None = None
    gaps: list[str] = field(default_factory=list)
    syntax_gaps: list[str] = field(default_factory=list)
    """What keeps the format from being used."""


def _python_name(name: str) -> str:
    name = snake_case(name)
    is_taken = name != "result" and name in dir(Operation)
    return _SYNONYMS.get(name, f"{name}_") if is_taken else name


class OpTranslator:
    def __init__(self, op: Op, definitions: Definitions) -> None:
        self.op, self.definitions, self.use = op, definitions, definitions.scope.use
        self.result = OpClass(op, gaps=list(op.hooks))
        self.fields = {each.name: each for each in op.fields}
        self.names: dict[str, str] = {}
        for name in self.fields:
            wish = _python_name(name)
            self.names[name] = f"{wish}{len(self.names)}" if wish in self.names.values() else wish
        self.rules: dict[str, dict[str, Code]] = {}

    def translate(self) -> OpClass:
        op, result = self.op, self.result
        present = {trait.name for trait in op.traits}
        for trait in op.traits:
            if present.isdisjoint(_IMPLIED_BY.get(trait.name, ())) and not self._trait(trait):
                about = f" ({', '.join(trait.arguments)})" if trait.arguments else ""
                result.gaps.append(f"trait {trait.name}{about}")
        self._effects()
        result.fields = {self.names[each.name]: self._field(each) for each in op.fields}
        result.syntax = None if op.syntax is None else renamed(op.syntax, self.names)
        result.syntax_gaps += ["hand-written syntax"] if op.has_written_syntax else directive_gaps(op.syntax)
        return result

    # Traits

    def _trait(self, trait: Trait) -> bool:
        """Whether the trait could be translated."""
        name, arguments, traits = trait.name, trait.arguments, self.result.traits
        if name in _TRAITS:
            traits.append(self.use(_TRAITS[name]))
        elif name in _ON_FIELDS and self.names.keys() >= set(arguments):
            traits.append(call(self.use(name), *(quoted(self.names[each]) for each in arguments)))
        elif name in _ON_OPS and all("." in each for each in arguments):
            traits.append(call(self.use(_ON_OPS[name]), *map(quoted, arguments)))
        elif name == "SymbolOpInterface":
            self.result.bases += (self.use("Symbol"),)
        elif name == "TypesMatchWith":
            return self._type_rule(trait)
        elif name in _SEGMENTS:  # The kernel stores segment sizes exactly where there is a doubt.
            return sum(each.kind == _SEGMENTS[name] and bool(each.arity) for each in self.op.fields) > 1
        else:
            return name == "MemoryEffects"
        return True

    def _effects(self) -> None:
        stated = [trait.arguments for trait in self.op.traits if trait.name == "MemoryEffects"]
        touched: dict[str, Code] = {}
        for effect, keyword in _EFFECTS.items():
            if any(effect in effects for effects in stated):
                touched[keyword] = "True"
            elif names := [quoted(self.names[each.name]) for each in self.op.fields if effect in each.effects]:
                touched[keyword] = call("", *names)
        traits = self.result.traits
        if touched:
            traits.append(call(self.use("Effects"), **touched))
        elif stated and "AlwaysSpeculatable" in traits:
            traits.remove("AlwaysSpeculatable")
            traits.insert(0, self.use("Pure"))
        elif stated:
            traits.insert(0, self.use("NoMemoryEffect"))

    def _type_rule(self, trait: Trait) -> bool:
        source, target = map(self.fields.get, trait.arguments)
        if trait.steps is None or source is None or target is None or target.kind == "Property":
            return False
        if not trait.steps:
            self.result.traits.append(
                call(self.use("AllTypesMatch"), quoted(self.names[source.name]), quoted(self.names[target.name]))
            )
            return True
        if source.arity == "Variadic" or target.name in self.rules:
            return False
        function = self._function(trait.steps, "it.type" if source.kind == "Property" else "it")
        if function is None:
            return False
        name = self.names[source.name]
        is_above = self.op.fields.index(source) < self.op.fields.index(target)
        self.rules[target.name] = {"derived": call("", name if is_above else quoted(name), function)}
        return True

    def _function(self, steps: tuple[tuple[str, str], ...], code: str) -> str | None:
        for cls, function in steps:
            if function == "getElementType" and cls in _WITH_ELEMENTS:
                code = f"{code}.element_type" if cls == "ComplexType" else f"{self.use('element_type_of')}({code})"
            elif function in _FUNCTIONS:
                code = f"{self.use(_FUNCTIONS[function])}({code})"
            elif function == "get" and (built := self.definitions.class_of(cls)):
                code = f"{built}({code})"
            elif accessor := self.definitions.accessor(cls, function):
                code = f"{code}.{accessor}"
            else:
                return None
        return code.removesuffix("(it)") if code.endswith("(it)") else f"lambda it: {code}"

    # Fields

    def _field(self, each: Field) -> Code:
        if each.kind == "Property":
            return self._property(each)
        head = self.use("OperandGroups" if each.group_sizes else each.arity + each.kind)
        if each.kind == "Successor":
            return call(head)
        if each.kind == "Body":
            if isinstance(each.allowed, Fact) and each.allowed.family.endswith("blocks"):
                return call(head, **{each.allowed.family: each.allowed.argument})
            if each.allowed != Every():
                self.result.gaps.append(f"constraint on the region {each.name}")
            return call(head)
        allowed = self.definitions.constraints.for_field(each.allowed, "type")
        self._note_stripped(each, f"type(${each.name})")
        arguments = [] if allowed == "AnyType" else [allowed]
        if each.group_sizes:
            return call(head, *arguments, sizes=quoted(each.group_sizes))
        return call(head, *arguments, **self.rules.get(each.name, {}))

    def _property(self, each: Field) -> Code:
        name = None if self.names[each.name] == each.name else quoted(each.name)
        if each.allowed == Fact("UnitProp"):
            if f"${each.name}" in (self.op.syntax or ""):
                self.result.syntax_gaps.append(f"syntax of the native flag {each.name}")
            return call(self.use("NativeFlag"), name=name)
        constraints = self.definitions.constraints
        allowed, arity = constraints.for_field(each.allowed, "attribute"), each.arity
        self._note_stripped(each, f"${each.name}")
        default = None
        if each.default is not None:
            default = self.definitions.default(each.default, each.allowed) if constraints.is_exact(allowed) else None
            if default is None:
                self.result.gaps.append(f"default of {each.name}")
                arity = "Optional"
        return call(
            self.use(f"{arity}Property"),
            *([] if allowed == "AnyAttr" else [allowed]),
            default=default,
            name=name,
        )

    def _note_stripped(self, each: Field, spelling: str) -> None:
        """A format leaves out the name of a dialect's type or attribute, so it cannot spell one kept as text."""
        syntax = (self.op.syntax or "").replace(f"qualified({spelling})", "").replace("functional-type(", "")
        is_spelled = spelling in syntax and (each.kind == "Property" or not each.arity)
        definition = self.definitions.find(each.cpp_class)
        if is_spelled and definition and not self.definitions.class_of(each.cpp_class):
            self.result.syntax_gaps.append(f"syntax of {definition.class_name}")
