"""Translates one op into its class."""

from __future__ import annotations

import re
from dataclasses import replace

from mlir_builtin.functions import FunctionLike
from mlir_core import CallLike, LoopLike, Operation, Symbol
from mlir_ods.emit.classes import ClassCode, supplied_by
from mlir_ods.emit.definitions import PYTHON_NAMES, Definitions, directives_in, renamed
from mlir_ods.emit.interfaces import Interfaces
from mlir_ods.emit.layout import INDENT, Code, assignment, call, comment, method, quoted, snake_case, string_assignment
from mlir_ods.model import Built, Every, Fact, Field, Instance, Op, Predicate, Trait, classes_in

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
_ON_SHAPES = re.compile("Element|Shape|Rank")
_ON_OPS = {"HasParent": "HasParent", "SingleBlockImplicitTerminator": "ImplicitTerminator"}
_IMPLIED_BY = {
    "ConditionallySpeculatable": {"AlwaysSpeculatableImplTrait", "RecursivelySpeculatableImplTrait"},
    "RegionKindInterface": {"HasOnlyGraphRegion"},
    "SingleBlock": {"SingleBlockImplicitTerminator"},
    "IsTerminator": {"ReturnLike"},
    "RegionBranchTerminatorOpInterface": {"ReturnLike"},
    "ArgAndResultAttrsOpInterface": {"CallOpInterface", "CallableOpInterface"},
    "InferTypeOpAdaptor": {"InferTypeOpInterface"},
    "InferShapedTypeOpAdaptor": {"InferShapedTypeOpInterface"},
    "InferTensorType": {"InferTypeOpInterface"},
    **{name: {"Elementwise"} for name in ("Scalarizable", "Vectorizable", "Tensorizable")},
}
_SEGMENTS = {"AttrSizedOperandSegments": "Operand", "AttrSizedResultSegments": "Result"}
_EFFECTS = {"Read": "reads", "Write": "writes", "Allocate": "allocates", "Free": "frees"}
_FUNCTIONS = {"getElementTypeOrSelf": "element_type_of", "getI1SameShape": "bool_like"}
_WITH_ELEMENTS = ("ComplexType", "MemRefType", "RankedTensorType", "ShapedType", "TensorType", "VectorType")
_SYNONYMS = {"operands": "inputs", "results": "outputs", "regions": "bodies"}
_STRUCTURAL = ("IsTerminator", "ReturnLike", "NoTerminator", "IsIsolatedFromAbove", "HasOnlyGraphRegion", "SymbolTable")
_INHERITED = {
    "CallOpInterface": CallLike,
    "FunctionOpInterface": FunctionLike,
    "LoopLikeOpInterface": LoopLike,
    "SymbolOpInterface": Symbol,
}
_RESERVED = {*dir(Operation), *PYTHON_NAMES} - {"result"}
_MIXED_LIST = re.compile(r"custom<DynamicIndexList>\(\s*\$\w+,\s*\$\w+\s*\)")


def unconstrained(op: Op) -> Op:
    """The op with only what its generic form needs."""
    fields = [replace(each, allowed=Every(), default=None, effects=(), built=None) for each in op.fields]
    return replace(
        op,
        fields=tuple(replace(each, arity="Optional") if each.kind == "Property" else each for each in fields),
        traits=tuple(each for each in op.traits if each.name in _STRUCTURAL or each.name.startswith("SameVariadic")),
        syntax=None,
        has_written_syntax=False,
    )


class OpTranslator:
    def __init__(self, op: Op, name: str, definitions: Definitions) -> None:
        self.op, self.definitions, self.scope, self.use = op, definitions, definitions.scope, definitions.scope.use
        self.title = f"{definitions.dialect.name}.{op.mnemonic}"
        decorator = f"@{self.scope.variable}.op({quoted(op.mnemonic)})"
        self.result = ClassCode(name, [self.use("Operation")], [self.title], decorator, gaps=list(op.hooks))
        self.is_merged = self.scope.merged_name(self.title) is not None
        self.has_syntax = False
        self.syntax_gaps: list[str] = []
        """What keeps the format from being used."""
        self.fields = {each.name: each for each in op.fields}
        taken = _RESERVED.union(*(dir(_INHERITED[each.name]) for each in op.traits if each.name in _INHERITED))
        self.names: dict[str, str] = {}
        for key, field in self.fields.items():
            wish = snake_case(key.strip("_") or "field")
            if wish in taken or (wish == "result" and (field.kind, field.arity) != ("Result", "")):
                wish = "outputs" if field.kind == "Result" and field.arity else _SYNONYMS.get(wish, f"{wish}_")
            self.names[key] = f"{wish}{len(self.names)}" if wish in self.names.values() else wish
        self.rules: dict[str, dict[str, Code]] = {}
        self.interfaces = Interfaces(op, self.names, self.result, self.scope)

    def translate(self, gaps: list[str], syntax_gaps: list[str]) -> ClassCode:
        """The class, with the gaps that are known already."""
        op, result = self.op, self.result
        result.gaps += gaps
        present = {trait.name for trait in op.traits}
        for trait in op.traits:
            if present.isdisjoint(_IMPLIED_BY.get(trait.name, ())) and not self._trait(trait):
                result.gaps.append(self._gap(trait))
        result.bases = list(dict.fromkeys(result.bases))
        self._effects()
        self._result_names(present)
        for each in op.fields:
            result.fields[self.names[each.name]] = assignment(self.names[each.name], self._field(each), INDENT)
        syntax_gaps = syntax_gaps + self.syntax_gaps + self._written_syntax()
        extensions = self.scope.extensions(self.title, op, result.gaps + syntax_gaps)
        known = {f"directive custom<{name}>" for name in self.scope.overlay.directives}
        self._syntax([gap for gap in syntax_gaps if gap not in known], supplied_by(extensions))
        result.extend(extensions, self.scope)
        return result

    # Syntax

    def _result_names(self, traits: set[str]) -> None:
        """As in ODS, several results print under the names of their fields."""
        results = [each for each in self.op.fields if each.kind == "Result"]
        is_plain = all(not each.arity and each.name != f"result{index}" for index, each in enumerate(results))
        if results[1:] and is_plain and "OpAsmOpInterface" not in traits:
            names = call("", *(quoted(each.name) for each in results))
            signature = f"result_names(self) -> dict[{self.use('Value')}, str]"
            self.result.methods["result_names"] = method(
                signature, call("dict", call("zip", "self.results", names, strict="True"))
            )

    def _demand_listed_types(self, syntax: str) -> None:
        """LLVM cannot read an empty list of types, so without a group around it such an op prints in generic form."""
        bare = re.sub(r"qualified\(type\(\$(\w+)\)\)|\btype\(\$(\w+)\)", r"<\1\2>", re.sub("`.*?`", " ", syntax))
        while (shorter := re.sub(r"\([^()]*\)", "", bare)) != bare:
            bare = shorter
        lists = [self.names[each.name] for each in self.op.fields if each.arity == "Variadic" and not each.group_sizes]
        if needed := [f"self.{name}" for name in lists if f"<{name}>" in bare]:
            answer = f"None if {' and '.join(needed)} else False"
            self.result.methods["fits_custom_form"] = method("fits_custom_form(self) -> bool | None", answer)

    def _written_syntax(self) -> list[str]:
        syntax = self.op.syntax or ""
        spelled = re.findall(r"\$(\w+)", re.sub(r"custom<\w+>\(.*?\)", "", syntax))
        gaps = ["hand-written syntax"] if self.op.has_written_syntax else []
        gaps += [f"directive custom<{name}>" for name in directives_in(_MIXED_LIST.sub("", syntax))]
        written = [each.name for each in self.op.fields if each.has_written_syntax and each.name in spelled]
        return gaps + [f"syntax of the native property {name}" for name in written]

    def _syntax(self, gaps: list[str], supplied: set[str]) -> None:
        op, cls = self.op, self.result
        syntax = None if op.syntax is None else renamed(op.syntax, self.names)
        is_supplied = not supplied.isdisjoint(("syntax", "parse", "FunctionLike"))
        holds_more = any(each.kind in ("Operand", "Result", "Successor") for each in op.fields)
        is_function = self.interfaces.is_function and op.has_written_syntax and not holds_more
        if is_function and not is_supplied:
            # Listed first, `FunctionLike` gives its own syntax.
            cls.bases.sort(key=lambda base: not base.endswith("FunctionLike"))
            gaps = ["any difference from the syntax of func.func"]
        self.has_syntax = is_supplied or is_function or (syntax is not None and not gaps)
        if op.default_dialect and "OpAsmOpInterface" in self.interfaces.traits:
            # The generic form has no default dialect.
            setting = f"default_dialect = {quoted(op.default_dialect)}"
            cls.settings["default_dialect"] = [INDENT + setting] if self.has_syntax else comment(setting, INDENT)
        if is_supplied:
            return
        cls.gaps += gaps
        if syntax is not None and gaps:
            cls.settings["syntax"] = comment(f"syntax = {quoted(syntax)}", INDENT)
        elif syntax is not None:
            self._demand_listed_types(syntax)
            cls.settings["syntax"] = string_assignment("syntax", syntax)

    # Traits

    def _trait(self, trait: Trait) -> bool:
        """Whether the trait could be translated."""
        name, arguments, traits = trait.name, trait.arguments, self.result.traits
        if trait.kind == "interface":
            if trait.namespace:
                self.result.bases.append(self.scope.marker(trait, "Interface"))
            return bool(trait.namespace) or self.interfaces.implement(name)
        if _ON_SHAPES.search(name) and (name in _TRAITS or name in _ON_FIELDS) and self._has_own_shaped_type():
            return False
        if name in _TRAITS:
            traits.append(self.use(_TRAITS[name]))
        elif name in _ON_FIELDS and self.names.keys() >= set(arguments):
            traits.append(call(self.use(name), *(quoted(self.names[each]) for each in arguments)))
        elif name in _ON_OPS and arguments and all("." in each for each in arguments):
            traits.append(call(self.use(_ON_OPS[name]), *map(quoted, arguments)))
        elif name == "TypesMatchWith":
            return self._type_rule(trait)
        elif name in _SEGMENTS:  # The kernel stores segment sizes exactly where there is a doubt.
            return sum(each.kind == _SEGMENTS[name] and bool(each.arity) for each in self.op.fields) > 1
        elif name == "FirstAttrDerivedResultType":
            return self._type_from_attribute()
        elif name != "MemoryEffects":
            if arguments or trait.kind != "trait":
                return False
            traits.append(self.scope.marker(trait, "Trait"))
        return True

    def _has_own_shaped_type(self) -> bool:
        return any(self.definitions.is_shaped(cls) for each in self.op.fields for cls in classes_in(each.allowed))

    def _gap(self, trait: Trait) -> str:
        arguments = ", ".join(self.names.get(each, each) for each in trait.arguments)
        if functions := [name for cls, name in trait.steps or () if not cls and name not in _FUNCTIONS]:
            return f"type function {snake_case(functions[0])}"
        if trait.name in ("PredOpTrait", "TypesMatchWith"):
            return f"constraint on {arguments or 'the op'}"
        return f"{trait.kind} {trait.name}" + (f" ({arguments})" if arguments else "")

    def _type_from_attribute(self) -> bool:
        first = next((each for each in self.op.fields if each.kind == "Property"), None)
        results = [each for each in self.op.fields if each.kind == "Result"]
        if first is None or first.cpp_class not in ("IntegerAttr", "FloatAttr", "TypedAttr") or len(results) != 1:
            return False
        self.rules[results[0].name] = {"same_as": self.names[first.name]}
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
            if function == "getElementType" and cls in _WITH_ELEMENTS and not self._has_own_shaped_type():
                code = f"{code}.element_type" if cls == "ComplexType" else f"{self.use('element_type_of')}({code})"
            elif function != "get" and not cls and (own := self.scope.type_function(snake_case(function))):
                code = f"{own}({code})"
            elif function in _FUNCTIONS:
                code = f"{self.use(_FUNCTIONS[function])}({code})"
            elif function == "get" and self.definitions.takes(cls, 1):
                code = f"{self.definitions.class_of(cls)}({code})"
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
        allowed = self.definitions.constraints.for_field(self._allowed_types(each), "type")
        allowed = self.scope.unhidden(allowed, self.names.values())
        self._note_stripped(each, f"type(${each.name})")
        arguments = [] if allowed == "AnyType" else [allowed]
        if each.group_sizes:
            return call(head, *arguments, sizes=quoted(each.group_sizes))
        return call(head, *arguments, **self.rules.get(each.name, {}))

    def _allowed_types(self, each: Field) -> Predicate:
        """The one type that the field has, if its class has no other or the format gives no way to say another."""
        built = each.built
        if built is None or not self.definitions.can_build(built):
            return each.allowed
        definition = self.definitions.find(built.cpp_class) if isinstance(built, Built) else None
        is_only = definition is not None and self.definitions.parameters.get(definition) == {}
        is_only = is_only and isinstance(built, Built) and each.allowed == Instance(built.cpp_class)
        whole_list = "operands" if each.kind == "Operand" else "results"
        spelling = rf"type\([^)]*(\${each.name}|{whole_list})\b"
        return built if is_only or (self.op.syntax and not re.search(spelling, self.op.syntax)) else each.allowed

    def _property(self, each: Field) -> Code:
        name = None if self.names[each.name] == each.name else quoted(each.name)
        if each.allowed == Fact("UnitProp"):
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
            *([] if allowed == "AnyAttr" else [self.scope.unhidden(allowed, self.names.values())]),
            default=default,
            name=name,
        )

    def _note_stripped(self, each: Field, spelling: str) -> None:
        """A format leaves out the name of a dialect's type or attribute, which only its class can read."""
        syntax = (self.op.syntax or "").replace(f"qualified({spelling})", "").replace("functional-type(", "")
        is_spelled = spelling in syntax and (each.kind == "Property" or not each.arity)
        definition = self.definitions.find(each.cpp_class)
        if is_spelled and definition and not self.definitions.has_short_form(each.cpp_class):
            # A colon after an attribute's full form would start its type.
            is_ambiguous = re.search(rf"{re.escape(spelling)}[\^)? ]*(attr-dict *)?`:`", syntax)
            gaps = self.syntax_gaps if is_ambiguous and each.kind == "Property" else self.result.gaps
            gaps.append(f"short form of {definition.name}")
