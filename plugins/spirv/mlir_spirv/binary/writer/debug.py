"""Writes the attributes in which a module keeps a binary's debug information, and what nothing in it uses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from mlir_builtin import ArrayAttr, DictionaryAttr, StringAttr, TypeAttr
from mlir_core import Attribute, Operation
from mlir_spirv.binary.writer.output import Output, UnwritableError, emit
from mlir_spirv.carried import layout_of

A = TypeVar("A", bound=Attribute)

MODULE_ATTRIBUTES = ("source", "source_files", "struct_names", "unused_imports", "unused_types")
_SOURCE = ("OpSource", "OpSourceContinued", "OpSourceExtension", "OpModuleProcessed")


def _elements(array: Attribute | None, cls: type[A], name: str) -> list[A]:
    found = [each for each in array if isinstance(each, cls)] if isinstance(array, ArrayAttr) else []
    if array is not None and not (isinstance(array, ArrayAttr) and len(array) == len(found)):
        raise UnwritableError(f"its attribute '{name}' cannot hold {array}")
    return found


def _listed(module: Operation, name: str, cls: type[A]) -> list[A]:
    return _elements(module.find_attribute(name), cls, name)


def source_files(module: Operation) -> list[str]:
    return [name.value for name in _listed(module, "source_files", StringAttr)]


def struct_names(module: Operation) -> dict[str, Sequence[Attribute]]:
    names = module.attributes.get("struct_names", DictionaryAttr({}))
    if not isinstance(names, DictionaryAttr):
        raise UnwritableError("its attribute 'struct_names' must be a dictionary")
    return {key: _elements(value, Attribute, "struct_names") for key, value in names.items()}


def write_debug_information(module: Operation, output: Output) -> None:
    for each in (*_listed(module, "source_files", StringAttr), *_listed(module, "unused_types", TypeAttr)):
        output.id_of(each)
    for name in _listed(module, "unused_imports", StringAttr):
        output.extended_set(name.value)
    for entry in _listed(module, "source", ArrayAttr):
        match entry.elements:
            case (StringAttr() as name, ArrayAttr() as files, ArrayAttr() as literals) if name.value in _SOURCE:
                layout, ids = layout_of(name.value), [output.id_of(file) for file in files]
                try:
                    words = layout.join(ids, literals.elements)
                except ValueError as problem:
                    raise UnwritableError(f"its attribute 'source' does not fit {name}: {problem}") from None
                emit(output.section_of(layout.opcode), layout.opcode, *words)
            case _:
                raise UnwritableError(f"its attribute 'source' cannot hold {entry}")
