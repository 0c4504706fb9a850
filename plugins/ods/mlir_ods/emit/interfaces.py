"""Implements an op's interfaces, where its fields leave no doubt about what the C++ methods do."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import ClassVar

from mlir_ods.emit.classes import ClassCode
from mlir_ods.emit.layout import INDENT, Code, call, method, pascal_case, snake_case
from mlir_ods.emit.scope import Scope
from mlir_ods.model import Field, Op, classes_in

_COMMON = "mlir_dialects.common.interfaces"
_SLICE_LISTS = ("offsets", "sizes", "strides")


class Interfaces:
    """Adds bases and methods to an op's class. Each method for an interface says whether it could."""

    def __init__(self, op: Op, names: Mapping[str, str], cls: ClassCode, scope: Scope) -> None:
        self.op, self.names, self.cls, self.use = op, names, cls, scope.use
        self.traits = {trait.name for trait in op.traits}
        self.fields = {each.name: each for each in op.fields}
        self.operands = self._of_kind("Operand")

    def implement(self, name: str) -> bool:
        return name in self._METHODS and self._METHODS[name](self)

    @property
    def is_function(self) -> bool:
        """Whether `FunctionLike` fits: the op has a body and a builtin function type."""
        signature = self.fields.get("function_type")
        has_type = signature is not None and "FunctionType" in classes_in(signature.allowed)
        return "FunctionOpInterface" in self.traits and has_type and bool(self._of_kind("Body"))

    def _of_kind(self, kind: str) -> list[Field]:
        return [each for each in self.op.fields if each.kind == kind]

    def _get(self, field: Field) -> str:
        return f"self.{self.names[field.name]}"

    def _inherit(self, name: str, module: str | None = None) -> bool:
        self.cls.bases.append(self.use(name, module))
        return True

    def _property(self, name: str, annotation: str, value: Code) -> None:
        self.cls.methods[name] = method(f"{name}(self) -> {annotation}", value, "property")

    def _sequence(self, item: str) -> str:
        return f"{self.use('Sequence', 'collections.abc')}[{item}]"

    # Symbols, functions and calls

    def _symbol(self) -> bool:
        name = self.fields.get("sym_name")
        if name is None or name.arity or "isOptionalSymbol" in self.op.methods:
            self._property("is_optional_symbol", "bool", "True")
        return self.is_function or self._inherit("Symbol")

    def _function(self) -> bool:
        if not self.is_function:
            return False
        self._inherit("FunctionLike", "mlir_builtin.functions")
        if "isDeclaration" not in self.op.methods:
            self._property("may_declare_publicly", "bool", "True")
        if "verifyBody" in self.op.methods:
            self.cls.gaps.append("check of the entry block")
            signature = f"check_entry_types(self, types: tuple[{self.use('Type')}, ...]) -> None"
            self.cls.methods["check_entry_types"] = [f"{INDENT}def {signature}:", f"{2 * INDENT}pass"]
        return self._forbid_inlining()

    def _call(self) -> bool:
        symbols = [each for each in self._of_kind("Property") if "SymbolRefAttr" in each.cpp_class]
        singles = [each for each in self.operands if not each.arity]
        lists = [each for each in self.operands if each.arity]
        targets = [each for each in (*symbols, *singles) if each.name == "callee"] or [*symbols, *singles]
        if len(targets) != 1 or targets[0].arity or lists[1:] or any(each not in targets for each in singles):
            return False
        if lists and (lists[0].arity != "Variadic" or lists[0].group_sizes):
            return False
        self._inherit("CallLike")
        is_direct = targets[0] in symbols
        self._property("call_target", self.use("SymbolRefAttr" if is_direct else "Value"), self._get(targets[0]))
        self._property("call_arguments", self._sequence(self.use("Value")), self._get(lists[0]) if lists else "()")
        return self._forbid_inlining()

    def _forbid_inlining(self) -> bool:
        """Only C++ knows whether a call means more than running the body, as an asynchronous one does."""
        self.cls.gaps.append("legality of inlining")
        signature = f"is_legal_to_inline(self, call: {self.use('Operation')}) -> bool"
        self.cls.methods["is_legal_to_inline"] = method(signature, "False")
        return self._inherit("InlinerInterface")

    # Control flow

    def _branch(self) -> bool:
        successors = self._of_kind("Successor")
        lists = [each for each in self.operands if each.arity == "Variadic"]
        if not successors or len(lists) != len(successors) or self._of_kind("Result"):
            return False
        if any(each.arity for each in successors) or any(each.group_sizes for each in lists):
            return False
        firsts = [[snake_case(each.name).partition("_")[0] for each in group] for group in (successors, lists)]
        if firsts[0] != firsts[1] and set(firsts[0]) == set(firsts[1]):
            lists.sort(key=lambda each: firsts[0].index(snake_case(each.name).partition("_")[0]))
        passed, values = list(map(self._get, lists)), self._sequence(self.use("Value"))
        chosen = f"({', '.join(passed)})[index]" if passed[1:] else passed[0]
        self.cls.methods["successor_operands"] = method(f"successor_operands(self, index: int) -> {values}", chosen)
        lines = [f"def set_successor_operands(self, index: int, values: {values}) -> None:"]
        for index, each in enumerate(passed):
            lines += [f"{INDENT}if index == {index}:"] * bool(passed[1:])
            lines.append(f"{INDENT * min(len(passed), 2)}{each} = values")
        self.cls.methods["set_successor_operands"] = [INDENT + line for line in lines]
        return self._inherit("BranchLike")

    def _region_branch(self) -> bool:
        """An op like `if`: its regions take no arguments, and what leaves them becomes its results."""
        if "NoRegionArguments" not in self.traits or "LoopLikeOpInterface" in self.traits:
            return False
        results = self._of_kind("Result")
        if any(not each.arity for each in results):
            return False
        if results and any(each.arity for each in self.operands):
            return False  # These operands may become the results, where no region runs.
        region = f"{self.use('Region')} | None"
        known = f"{self.use('Mapping', 'collections.abc')}[{self.use('Value')}, {self.use('Attribute')}]"
        self.cls.methods["flow_targets"] = [
            f"{INDENT}def flow_targets(self, source: {region}, known: {known}) -> {self._sequence(region)}:",
            f"{2 * INDENT}regions = [region for region in self.regions if region]",
            f"{2 * INDENT}if not self.results:  # Any region may run, in any order.",
            f"{3 * INDENT}return [*regions, None]",
            f"{2 * INDENT}return regions if source is None else [None]",
        ]
        return self._inherit("RegionBranchLike")

    def _loop(self) -> bool:
        return "IsIsolatedFromAbove" not in self.traits and self._inherit("LoopLike")

    # Shaped values

    def _destination_style(self) -> bool:
        found = [each for each in self.operands if pascal_case(each.name) == self.op.destinations]
        if not found or found[0].arity == "Optional":
            return False
        values = self._get(found[0]) if found[0].arity else f"[{self._get(found[0])}]"
        self._property("destinations", self._sequence(self.use("Value")), f"{values} if self.results else ()")
        return self._inherit("DestinationStyleLike", _COMMON)

    def _shaped_dim(self) -> bool:
        if [each.arity for each in self.operands] != ["", ""]:
            return False
        value = f"{self.use('Value')}[{self.use('Any', 'typing')}]"
        self._property("queried_dimension", f"tuple[{value}, {value}]", ", ".join(map(self._get, self.operands)))
        return self._inherit("ShapedDimLike", _COMMON)

    def _slice(self) -> bool:
        if not {*_SLICE_LISTS, *(f"static_{name}" for name in _SLICE_LISTS)} <= set(self.names.values()):
            return False
        self._property(
            "slice_ranks", "tuple[int, int, int]", call("", *(f"self.static_{n}.size" for n in _SLICE_LISTS))
        )
        return self._inherit("SliceLike", "mlir_builtin.slices")

    _METHODS: ClassVar[dict[str, Callable[[Interfaces], bool]]] = {
        "BranchOpInterface": _branch,
        "CallableOpInterface": lambda self: self.is_function,
        "CallOpInterface": _call,
        "DestinationStyleOpInterface": _destination_style,
        "FunctionOpInterface": _function,
        "LoopLikeOpInterface": _loop,
        "OffsetSizeAndStrideOpInterface": _slice,
        "RegionBranchOpInterface": _region_branch,
        "ShapedDimOpInterface": _shaped_dim,
        "SymbolOpInterface": _symbol,
    }
