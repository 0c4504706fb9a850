"""What a binary says about the module as a whole: its needs, entry points, names, lines and decorations."""

from __future__ import annotations

from functools import partial

from mlir_builtin import (
    ArrayAttr,
    DictionaryAttr,
    FileLineColLoc,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    i32,
    unknown_location,
)
from mlir_core import Attribute
from mlir_spirv import attributes, enums
from mlir_spirv.binary.decorations import decode_decoration, encode_decoration, kinds_of
from mlir_spirv.binary.reader.carriers import declare_directive
from mlir_spirv.binary.reader.state import Decorations, Reader, exactly, handles
from mlir_spirv.binary.reader.stream import Words
from mlir_spirv.binary.words import decode_string, encode_string
from mlir_spirv.carried import layout_of
from mlir_spirv.enums import Opcode
from mlir_spirv.types import ArrayType, InstructionType, PointerType, RuntimeArrayType, StructType


def _last_string(words: Words, start: int) -> str:
    text, end = decode_string(words, start)
    exactly(end, words)
    return text


@handles(Opcode.OpCapability)
def _capability(reader: Reader, words: Words) -> None:
    reader.capabilities[enums.Capability(exactly(1, words)[0])] = None


@handles(Opcode.OpExtension)
def _extension(reader: Reader, words: Words) -> None:
    name = _last_string(words, 0)
    if name in enums.Extension.__members__:
        reader.extensions[enums.Extension[name]] = None
    else:
        reader.postpone(lambda: declare_directive("OpExtension", reader, words))


@handles(Opcode.OpExtInstImport)
def _extended_set(reader: Reader, words: Words) -> None:
    reader.extended_sets[reader.define(words[0])] = _last_string(words, 1)


@handles(Opcode.OpMemoryModel)
def _memory_model(reader: Reader, words: Words) -> None:
    addressing, memory = exactly(2, words)
    reader.module.properties["addressing_model"] = attributes.AddressingModelAttr(enums.AddressingModel(addressing))
    reader.module.properties["memory_model"] = attributes.MemoryModelAttr(enums.MemoryModel(memory))


def interface_of(reader: Reader, ids: Words) -> ArrayAttr:
    return ArrayAttr([SymbolRefAttr(reader.variables[id]) for id in ids])


def _function(reader: Reader, id: int) -> Attribute:
    if id not in reader.functions:
        raise ValueError(f"%{id} is not a function")
    return SymbolRefAttr(reader.symbol(id, "fn"))


@handles(Opcode.OpEntryPoint)
def _entry_point(reader: Reader, words: Words) -> None:
    model = attributes.ExecutionModelAttr(enums.ExecutionModel(words[0]))
    name, end = decode_string(words, 2)
    # The IR knows an entry point by the name of its function, so that name overrides a debug name.
    own_name = {} if reader.symbol(words[1], "fn", name) == name else {"name": StringAttr(name)}

    def declare() -> None:
        function = _function(reader, words[1])
        if not all(id in reader.variables for id in words[end:]):
            declare_directive("OpEntryPoint", reader, words)
            return
        properties = {"execution_model": model, "fn": function, "interface": interface_of(reader, words[end:])}
        reader.declare("spirv.EntryPoint", {**properties, **own_name})

    reader.postpone(declare)


@handles(Opcode.OpExecutionMode)
def _execution_mode(reader: Reader, words: Words) -> None:
    mode = {
        "execution_mode": attributes.ExecutionModeAttr(enums.ExecutionMode(words[1])),
        "values": ArrayAttr([IntegerAttr(word, i32) for word in words[2:]]),
    }
    reader.postpone(lambda: reader.declare("spirv.ExecutionMode", {"fn": _function(reader, words[0]), **mode}))


def _describe_source(name: str, reader: Reader, words: Words) -> None:
    """An attribute of the module holds these, so that LLVM's tools can read it."""
    ids, literals = layout_of(name).split(words)
    files = [StringAttr(reader.strings[id]) for id in ids]
    reader.source.append(ArrayAttr([StringAttr(name), ArrayAttr(files), ArrayAttr(literals)]))


for _opcode in (Opcode.OpSource, Opcode.OpSourceContinued, Opcode.OpSourceExtension, Opcode.OpModuleProcessed):
    handles(_opcode)(partial(_describe_source, _opcode.name))


@handles(Opcode.OpNop)
def _nothing(reader: Reader, words: Words) -> None:
    exactly(0, words)


@handles(Opcode.OpName)
def _name(reader: Reader, words: Words) -> None:
    reader.names[words[0]] = _last_string(words, 1)


@handles(Opcode.OpMemberName)
def _member_name(reader: Reader, words: Words) -> None:
    name = _last_string(words, 2)
    if reader.member_names.setdefault(words[0], {}).setdefault(words[1], name) != name:
        reader.postpone(lambda: declare_directive("OpMemberName", reader, words))


@handles(Opcode.OpString)
def _string(reader: Reader, words: Words) -> None:
    reader.strings[reader.define(words[0])] = _last_string(words, 1)


@handles(Opcode.OpLine)
def _line(reader: Reader, words: Words) -> None:
    file, line, column = exactly(3, words)
    reader.location = FileLineColLoc(reader.strings[file], line, column)
    reader.files[reader.strings[file]] = None


@handles(Opcode.OpNoLine)
def _no_line(reader: Reader, words: Words) -> None:
    reader.location = unknown_location


def _add_decoration(decorations: Decorations, words: Words) -> None:
    decoration = enums.Decoration(words[0])
    value = decode_decoration(decoration, tuple(words[1:]), decorations.get(decoration))
    _set_decoration(decorations, decoration, value)


def _set_decoration(decorations: Decorations, decoration: enums.Decoration, value: Attribute) -> None:
    # The array of a cache control has gathered the earlier values.
    if decorations.get(decoration, value) is not value and not decoration.name.startswith("CacheControl"):
        raise ValueError(f"cannot represent two values for the decoration {decoration.keyword}")
    decorations[decoration] = value


@handles(Opcode.OpDecorate, Opcode.OpDecorateString)
def _decorate(reader: Reader, words: Words) -> None:
    _add_decoration(reader.decorations.setdefault(words[0], {}), words[1:])


@handles(Opcode.OpMemberDecorate, Opcode.OpMemberDecorateString)
def _decorate_member(reader: Reader, words: Words) -> None:
    """A struct type spells every value as a number, also that of `BuiltIn`."""
    decorations = reader.member_decorations.setdefault(words[0], {}).setdefault(words[1], {})
    decoration = enums.Decoration(words[2])
    if len(words) == 4 and kinds_of(decoration) == ["word"]:
        _set_decoration(decorations, decoration, IntegerAttr.from_bits(words[3], i32))
    else:
        _add_decoration(decorations, words[2:])


@handles(Opcode.OpDecorateId)
def _decorate_by_id(reader: Reader, words: Words) -> None:
    reader.decorations.setdefault(words[0], {})
    reader.id_decorations.setdefault(words[0], []).append((reader.offset, words))


@handles(Opcode.OpDecorationGroup)
def _group(reader: Reader, words: Words) -> None:
    reader.decorations_of(reader.define(*exactly(1, words)))


@handles(Opcode.OpGroupDecorate)
def _decorate_with_group(reader: Reader, words: Words) -> None:
    group = reader.decorations_of(words[0])
    reader.spend(len(group) * len(words))
    for target in words[1:]:
        reader.decorations.setdefault(target, {}).update(group)


@handles(Opcode.OpGroupMemberDecorate)
def _decorate_members_with_group(reader: Reader, words: Words) -> None:
    group = reader.decorations_of(words[0])
    reader.spend(len(group) * len(words))
    for target, member in zip(words[1::2], words[2::2], strict=True):
        reader.member_decorations.setdefault(target, {}).setdefault(member, {}).update(group)


def _keep_annotations(reader: Reader) -> None:
    """Make directives of the names and decorations that no op or type has taken."""
    stream = reader.stream

    def locate(id: int, opcodes: str) -> None:
        kinds = {Opcode[name] for name in opcodes.split()}
        reader.offset = next((at for at, op, words in stream if op in kinds and words[0] == id), reader.offset)

    for id in reader.member_decorations:
        locate(id, "OpMemberDecorate OpMemberDecorateString")
        raise ValueError(f"%{id} has a member decorated, but is no struct")
    for id, decoration, value in list(reader.unplaced_decorations()):
        try:
            for operands in encode_decoration(decoration, value):
                declare_directive("OpDecorate", reader, [id, decoration, *operands])
        except ValueError:
            locate(id, "OpDecorate OpDecorateString")
            raise
    for listed in reader.id_decorations.values():
        for reader.offset, words in listed:
            declare_directive("OpDecorateId", reader, words)
    for id, name in reader.names.items():
        if id in reader.types:
            declare_directive("OpName", reader, [id, *encode_string(name)])


def _keep_debug_information(reader: Reader) -> None:
    """Give the module the attributes for what nothing in it refers to."""
    holders = ArrayType | RuntimeArrayType | StructType | PointerType | InstructionType
    found: dict[str, list[Attribute]] = {
        "source": reader.source,
        "source_files": [StringAttr(name) for name in dict.fromkeys([*reader.files, *reader.strings.unused()])],
        "unused_types": [TypeAttr(type) for type in reader.types.unused() if isinstance(type, holders)],
        "unused_imports": [StringAttr(name) for name in reader.extended_sets.unused()],
    }
    reader.module.attributes.update({key: ArrayAttr(listed) for key, listed in found.items() if listed})
    if reader.struct_debug_names:
        reader.module.attributes["struct_names"] = DictionaryAttr(reader.struct_debug_names)


def finish_module(reader: Reader) -> None:
    reader.offset, reader.location = len(reader.stream.words), unknown_location
    if reader.open_body is not None:
        raise ValueError("the file ends inside a function")
    if "memory_model" not in reader.module.properties:
        raise ValueError("the module has no OpMemoryModel")
    for offset, action in reader.postponed:
        reader.offset = offset
        action()
    _keep_annotations(reader)
    _keep_debug_information(reader)
    needs = attributes.VceAttr(reader.stream.version, tuple(reader.capabilities), tuple(reader.extensions))
    reader.module.properties["vce_triple"] = needs
