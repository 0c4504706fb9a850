"""Writes a module: its header, symbols, entry points and functions."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from mlir_builtin import DictionaryAttr, FunctionType, StringAttr, SymbolRefAttr, TypeAttr, TypedAttr
from mlir_core import Attribute, MLIRError, Operation, Severity, with_stack_room
from mlir_spirv.attributes import DecorationAttr, LinkageAttr, VceAttr
from mlir_spirv.binary.decorations import ARGUMENT_ATTRIBUTES, ARGUMENT_DECORATION
from mlir_spirv.binary.writer.control_flow import BodyWriter
from mlir_spirv.binary.writer.debug import MODULE_ATTRIBUTES, source_files, struct_names, write_debug_information
from mlir_spirv.binary.writer.output import (
    UnwritableError,
    decoration_operands,
    emit,
    refuse_attributes,
    string,
)
from mlir_spirv.binary.writer.values import ValueWriter, located, numbers, plain
from mlir_spirv.carried import layout_of, parameters_of
from mlir_spirv.enums import Capability, LinkageType, Opcode
from mlir_spirv.ops.carriers import DirectiveOp
from mlir_spirv.ops.module import ModuleOp
from mlir_spirv.requirements import check_declared, is_library

# The attributes of symbols that are no decorations.
_NOT_DECORATIONS = frozenset(
    """
    sym_name sym_visibility type initializer default_value constituent constituents instruction inputs literals
    function_type function_control arg_attrs res_attrs entry_point
    """.split()  # noqa: SIM905
)
_MADE_UP_NAME = re.compile(r"spirv_(const|info)_\d+")


def write_module(op: Operation) -> bytes:
    """The binary for a verified `spirv.module`, or for the only one inside `op`."""
    module = _find_module(op)
    try:
        return _ModuleWriter(module).write()
    except UnwritableError as problem:
        raise located(module, problem) from None
    except RecursionError:
        raise located(module, UnwritableError("its definitions refer to one another too deeply")) from None


def _find_module(op: Operation) -> ModuleOp:
    modules, pending = [], [op]
    while pending:
        if isinstance(each := pending.pop(), ModuleOp):
            modules.append(each)
        else:
            pending += reversed([inner for region in each.regions for inner in region.ops()])
    if len(modules) == 1:
        return modules[0]
    found = f"there are {len(modules)}" if modules else "there is none"
    error = MLIRError(op.diagnostic(f"a SPIR-V binary holds exactly one 'spirv.module', but {found}"))
    for module in modules:
        error.note("one is here", module.location)
    raise error


def _check_requirements(module: ModuleOp, declared: VceAttr) -> None:
    try:
        check_declared(module, declared)
    except MLIRError as problem:
        if Capability.Linkage in declared.capabilities or not is_library(module):
            raise
        # Neither a driver nor a linker takes such a fragment, so what it declares is a placeholder.
        culprit = problem.op or module
        module.context.diagnostics.emit(culprit.diagnostic(problem.diagnostics[0].message, Severity.WARNING))


class _ModuleWriter:
    def __init__(self, module: ModuleOp) -> None:
        self._module = module
        names = module.document.name_provider() if module.document else None
        with_lines = bool(module.context.options.get("spirv-debug-lines"))
        self._values = ValueWriter(names, struct_names(module), with_lines, source_files(module))
        self._output, self._types = self._values.output, self._values.types
        self._bodies = BodyWriter(self._values)
        self._symbols = {plain(op, "sym_name"): op for op in module.regions[0].ops() if "sym_name" in op.properties}
        # A symbol whose declaration has begun has the id 0.
        self._symbol_ids: dict[str, int] = {}
        self._output.id_of = self._id_of
        self._has_definitions = False
        self._directives: set[object] = set()
        # Extended instructions may refer to later ones, so each has its id before it is written in its place.
        self._extended = {
            name: self._output.new_id()
            for name, op in self._symbols.items()
            if op.name == "spirv.mlir.declaration" and layout_of(plain(op, "instruction")).extended_set
        }
        self._declarers: dict[str, Callable[[Operation], int]] = {
            "spirv.GlobalVariable": self._global_variable,
            "spirv.SpecConstant": lambda op: self._values.constants.specializable(op.properties["default_value"]),
            "spirv.SpecConstantComposite": self._spec_composite,
            "spirv.EXT.SpecConstantCompositeReplicate": self._spec_replicate,
            "spirv.mlir.declaration": self._carried_declaration,
        }
        self._values.special |= dict.fromkeys(self._declarers, self._declaration) | {
            "spirv.mlir.directive": self._directive,
            "spirv.func": self._function,
            "spirv.FunctionCall": self._call,
            "spirv.mlir.addressof": lambda op: self._reference(op, "variable"),
            "spirv.mlir.referenceof": lambda op: self._reference(op, "spec_const"),
            "spirv.EntryPoint": self._entry_point,
            "spirv.ExecutionMode": self._execution_mode,
            "spirv.ARM.Graph": self._graph,
            "spirv.ARM.GraphEntryPoint": self._graph_entry_point,
            "spirv.ARM.GraphOutputs": self._graph_outputs,
        }

    def write(self) -> bytes:
        module, output = self._module, self._output
        vce = module.find_attribute("vce_triple")
        if not isinstance(vce, VceAttr):
            raise UnwritableError("it names no version; add `requires #spirv.vce<v1.0, [Shader], []>` or the like")
        refuse_attributes(module, MODULE_ATTRIBUTES)
        for capability in vce.capabilities:
            emit(output.capabilities, Opcode.OpCapability, capability)
        for extension in vce.extensions:
            emit(output.extensions, Opcode.OpExtension, *string(extension.keyword))
        models = plain(module, "addressing_model"), plain(module, "memory_model")
        emit(output.memory_model, Opcode.OpMemoryModel, *models)
        self._declare_decoration_operands()
        # SPIR-V wants the functions that are only declared before those that are defined.
        for op in sorted(module.regions[0].ops(), key=lambda op: op.name != "spirv.func" or bool(len(op.regions[0]))):
            stray = self._values.code = self._values.variables = []
            self._values.write_ops([op])
            if stray:
                raise located(op, UnwritableError("it must be inside a function"))
        write_debug_information(module, output)
        variables = [op for op in self._symbols.values() if op.name == "spirv.GlobalVariable"]
        self._types.mark_blocks({plain(op, "type").pointee for op in variables})
        _check_requirements(module, vce)
        return output.to_bytes(vce.version)

    def _declare_decoration_operands(self) -> None:
        """The ids that a decoration takes must come before its target."""
        for op in self._module.body.entry:
            if isinstance(op, DirectiveOp) and "DecorateId" in op.instruction.value:
                for operand in op.inputs.elements[1:]:
                    self._id_of(operand)

    # Symbols

    def _id_of(self, attribute: Attribute) -> int:
        if isinstance(attribute, SymbolRefAttr):
            return self._symbol_id(attribute.leaf)
        if isinstance(attribute, TypeAttr):
            return self._types[attribute.value]
        if isinstance(attribute, StringAttr):
            return self._output.string_id(attribute.value)
        if (typed := TypedAttr.of(attribute)) is None:
            raise UnwritableError(f"{attribute} is no constant, symbol, type or string")
        return self._values.constants.constant(typed.type, attribute)

    def _symbol_id(self, name: str) -> int:
        """The id of a symbol. A variable or constant is declared on first use, and a function stays in its place."""
        if name not in self._symbol_ids:
            if (op := self._symbols.get(name)) is None:
                raise UnwritableError(f"the 'spirv.module' has no symbol @{name}")
            self._symbol_ids[name] = 0
            try:
                self._symbol_ids[name] = with_stack_room(self._declare, op, name)
            except UnwritableError as problem:
                raise located(op, problem) from None
        if not self._symbol_ids[name]:
            raise UnwritableError(f"@{name} is defined in terms of itself")
        return self._symbol_ids[name]

    def _declare(self, op: Operation, name: str) -> int:
        id = self._declarers[op.name](op) if op.name in self._declarers else self._output.new_id()
        self._output.annotate(id, self._output.annotations_of(op.all_attributes, _NOT_DECORATIONS))
        # A graph is named by its entry point.
        if op.name != "spirv.ARM.Graph" and not _MADE_UP_NAME.fullmatch(name):
            self._output.name(id, name)
        return id

    def _referenced(self, op: Operation, name: str) -> list[int]:
        """The ids for a property that is a symbol, an array of symbols, or absent."""
        value: Any = op.find_attribute(name)
        references = () if value is None else getattr(value, "elements", (value,))
        return [self._symbol_id(reference.leaf) for reference in references]

    def _declaration(self, op: Operation) -> None:
        id = self._symbol_id(name := plain(op, "sym_name"))
        if name in self._extended:
            inputs: Any = op.properties["inputs"]
            words = self._values.carried_operands(op, [*map(self._id_of, inputs)])
            opcode, type_id, output = (
                layout_of(plain(op, "instruction")).opcode,
                self._types[plain(op, "type")],
                self._output,
            )
            emit(output.trailer if self._has_definitions else output.declarations, opcode, type_id, id, *words)

    def _directive(self, op: Operation) -> None:
        refuse_attributes(op)
        if op.fingerprint in self._directives:  # A binary may say the same of two types that the IR has as one.
            return
        self._directives.add(op.fingerprint)
        inputs: Any = op.properties["inputs"]
        opcode = layout_of(plain(op, "instruction")).opcode
        emit(self._output.section_of(opcode), opcode, *self._values.carried_operands(op, [*map(self._id_of, inputs)]))

    def _reference(self, op: Operation, name: str) -> None:
        refuse_attributes(op)
        [self._values.ids[op.result]] = self._referenced(op, name)

    def _declare_typed(self, op: Operation, opcode: Opcode, *operands: int) -> int:
        type_id = self._types[plain(op, "type")]
        self._values.mark_line(self._output.declarations, op)
        return self._output.declare(opcode, type_id, *operands)

    def _global_variable(self, op: Operation) -> int:
        storage_class = plain(op, "type").storage_class
        return self._declare_typed(op, Opcode.OpVariable, storage_class, *self._referenced(op, "initializer"))

    def _spec_composite(self, op: Operation) -> int:
        return self._declare_typed(op, Opcode.OpSpecConstantComposite, *self._referenced(op, "constituents"))

    def _spec_replicate(self, op: Operation) -> int:
        return self._declare_typed(op, Opcode.OpSpecConstantCompositeReplicateEXT, *self._referenced(op, "constituent"))

    def _carried_declaration(self, op: Operation) -> int:
        if (id := self._extended.get(plain(op, "sym_name"))) is not None:
            return id
        inputs: Any = op.properties["inputs"]
        opcode, type = layout_of(plain(op, "instruction")).opcode, plain(op, "type")
        words = self._values.carried_operands(op, [*map(self._id_of, inputs)])
        if opcode == Opcode.OpConstant and 32 * len(words) != max(32, getattr(type, "width", 32 * len(words))):
            raise UnwritableError(f"a number of type {type} does not take {len(words)} word(s)")
        if opcode.name.startswith(("OpConstant", "OpUndef")):
            return self._output.claim_value(opcode, self._types[type], *words)
        return self._declare_typed(op, opcode, *words)

    # Entry points

    def _entry_operands(self, op: Operation) -> list[int]:
        own_name = op.find_attribute("name")
        refuse_attributes(op, ["name"] if isinstance(own_name, StringAttr) else ())
        function: Any = op.properties["fn"]
        name = own_name.value if isinstance(own_name, StringAttr) else function.leaf
        return [self._symbol_id(function.leaf), *string(name), *self._referenced(op, "interface")]

    def _entry_point(self, op: Operation) -> None:
        emit(self._output.entry_points, Opcode.OpEntryPoint, plain(op, "execution_model"), *self._entry_operands(op))

    def _execution_mode(self, op: Operation) -> None:
        refuse_attributes(op)
        mode, values = plain(op, "execution_mode"), numbers(op, "values")
        kinds = parameters_of("ExecutionMode", mode)
        if "id" in kinds:
            raise UnwritableError(f"the mode {mode.keyword} takes constants, and the op holds only numbers")
        if len(values) != len(kinds):
            raise UnwritableError(f"the mode {mode.keyword} takes {len(kinds)} number(s)")
        emit(self._output.execution_modes, Opcode.OpExecutionMode, *self._referenced(op, "fn"), mode, *values)

    # Functions

    def _function(self, op: Operation) -> None:
        values, types, section, body = self._values, self._types, self._output.functions, op.regions[0]
        type: FunctionType = plain(op, "function_type")
        linkage = op.find_attribute("linkage_attributes")
        if not len(body) and not (
            isinstance(linkage, LinkageAttr) and linkage.linkage_type.value is LinkageType.Import
        ):
            raise UnwritableError("a function without a body needs the linkage type Import")
        id, type_id = self._symbol_id(plain(op, "sym_name")), types[type]
        values.mark_line(section, op)
        emit(section, Opcode.OpFunction, types.of_result(type.results), id, plain(op, "function_control"), type_id)
        argument_attributes: Any = op.find_attribute("arg_attrs")
        for index, input in enumerate(type.inputs):
            parameter = self._output.new_id()
            emit(section, Opcode.OpFunctionParameter, types[input], parameter)
            more = argument_attributes[index].get(ARGUMENT_ATTRIBUTES) if argument_attributes else None
            if isinstance(more, DictionaryAttr):
                self._output.annotate(parameter, self._output.annotations_of(dict(more.items())))
            if len(body):
                values.define(body.arguments[index], parameter)
            decoration = argument_attributes[index].get(ARGUMENT_DECORATION) if argument_attributes else None
            if isinstance(decoration, DecorationAttr):
                self._output.decorate(parameter, decoration_operands(decoration.value, None))
        if len(body):
            self._has_definitions = True
            self._bodies.write(body, section)
        emit(section, Opcode.OpFunctionEnd)

    def _call(self, op: Operation) -> None:
        values, id = self._values, self._output.new_id()
        operands = *self._referenced(op, "callee"), *[values.ids[value] for value in op.operands]
        values.mark_line(values.code, op)
        emit(values.code, Opcode.OpFunctionCall, self._types.of_result(op.result_types), id, *operands)
        self._output.annotate(id, self._output.annotations_of(op.attributes))
        for result in op.results:
            values.define(result, id)

    # Graphs

    def _graph(self, op: Operation) -> None:
        values, types, body = self._values, self._types, op.regions[0]
        if len(body) != 1:
            raise UnwritableError("a graph must have exactly one block")
        section = values.code = self._output.graphs
        id = self._symbol_id(plain(op, "sym_name"))
        emit(section, Opcode.OpGraphARM, types.of_graph(plain(op, "function_type")), id)
        for index, argument in enumerate(body.arguments):
            input = values.define(argument, self._output.new_id())
            emit(section, Opcode.OpGraphInputARM, types[argument.type], input, types.word_constant(index))
        values.write_ops(body.entry)
        emit(section, Opcode.OpGraphEndARM)

    def _graph_entry_point(self, op: Operation) -> None:
        emit(self._output.graphs, Opcode.OpGraphEntryPointARM, *self._entry_operands(op))

    def _graph_outputs(self, op: Operation) -> None:
        refuse_attributes(op)
        for index, value in enumerate(op.operands):
            operands = self._values.ids[value], self._types.word_constant(index)
            emit(self._values.code, Opcode.OpGraphSetOutputARM, *operands)
