"""What a binary says about the module as a whole: its needs, entry points, names, lines and decorations."""

from __future__ import annotations

from mlir_builtin import ArrayAttr, FileLineColLoc, IntegerAttr, SymbolRefAttr, i32, unknown_location
from mlir_core import Attribute, Diagnostic, Severity
from mlir_spirv import attributes, enums
from mlir_spirv.binary.decorations import decode_decoration
from mlir_spirv.binary.parameters import takes_one_word
from mlir_spirv.binary.reader.state import Decorations, Reader, exactly, handles
from mlir_spirv.binary.reader.stream import Words
from mlir_spirv.binary.words import decode_string
from mlir_spirv.enums import Opcode

# A driver may ignore these, so the module means the same without them.
_HINTS = frozenset(
    enums.Decoration[name]
    for name in ("RelaxedPrecision", "Restrict", "RestrictPointer", "Uniform", "Alignment", "MaxByteOffset")
)
_POINTER_ARITHMETIC = (Opcode.OpPtrAccessChain, Opcode.OpInBoundsPtrAccessChain, Opcode.OpPtrDiff)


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
    if name not in enums.Extension.__members__:
        raise ValueError(f"the extension '{name}' is not known")
    reader.extensions[enums.Extension[name]] = None


@handles(Opcode.OpExtInstImport)
def _extended_set(reader: Reader, words: Words) -> None:
    reader.extended_sets[reader.define(words[0])] = _last_string(words, 1)


@handles(Opcode.OpMemoryModel)
def _memory_model(reader: Reader, words: Words) -> None:
    addressing, memory = exactly(2, words)
    reader.module.properties["addressing_model"] = attributes.AddressingModelAttr(enums.AddressingModel(addressing))
    reader.module.properties["memory_model"] = attributes.MemoryModelAttr(enums.MemoryModel(memory))


def name_entry_point(reader: Reader, id: int, name: str) -> None:
    """The IR knows an entry point by the name of its function, so that name overrides a debug name."""
    if reader.symbol(id, "fn", name) != name:
        raise ValueError(f"cannot represent the entry point '{name}': names and entry functions must match one to one")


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
    name_entry_point(reader, words[1], name)
    reader.local_sizes[words[1]] = []

    def declare() -> None:
        function, interface = _function(reader, words[1]), interface_of(reader, words[end:])
        reader.declare("spirv.EntryPoint", {"execution_model": model, "fn": function, "interface": interface})

    reader.postpone(declare)


@handles(Opcode.OpExecutionMode)
def _execution_mode(reader: Reader, words: Words) -> None:
    mode = {
        "execution_mode": attributes.ExecutionModeAttr(enums.ExecutionMode(words[1])),
        "values": ArrayAttr([IntegerAttr(word, i32) for word in words[2:]]),
    }
    if words[1] == enums.ExecutionMode.LocalSize:
        reader.local_sizes[words[0]] = words[2:]
    reader.postpone(lambda: reader.declare("spirv.ExecutionMode", {"fn": _function(reader, words[0]), **mode}))


@handles(Opcode.OpExecutionModeId)
def _execution_mode_by_id(reader: Reader, words: Words) -> None:
    """With plain constants, `LocalSizeId` says the same as `LocalSize`."""
    if words[1] != enums.ExecutionMode.LocalSizeId:
        raise ValueError(f"cannot represent the mode {enums.ExecutionMode(words[1]).keyword}")
    reader.postpone(
        lambda: _execution_mode(reader, [words[0], enums.ExecutionMode.LocalSize, *map(reader.integer, words[2:])])
    )


@handles(
    Opcode.OpNop,
    Opcode.OpSource,
    Opcode.OpSourceContinued,
    Opcode.OpSourceExtension,
    Opcode.OpModuleProcessed,
    Opcode.OpMemberName,
)
def _without_meaning(reader: Reader, words: Words) -> None:
    """The specification lets any tool remove these, and the IR has no place for them."""


@handles(Opcode.OpName)
def _name(reader: Reader, words: Words) -> None:
    if name := _last_string(words, 1):
        reader.names[words[0]] = name


@handles(Opcode.OpString)
def _string(reader: Reader, words: Words) -> None:
    reader.strings[reader.define(words[0])] = _last_string(words, 1)


@handles(Opcode.OpLine)
def _line(reader: Reader, words: Words) -> None:
    file, line, column = exactly(3, words)
    reader.location = FileLineColLoc(reader.strings[file], line, column)


@handles(Opcode.OpNoLine)
def _no_line(reader: Reader, words: Words) -> None:
    reader.location = unknown_location


def _add_decoration(decorations: Decorations, words: Words) -> None:
    decoration = enums.Decoration(words[0])
    _set_decoration(decorations, decoration, decode_decoration(decoration, words[1:], decorations.get(decoration)))


def _set_decoration(decorations: Decorations, decoration: enums.Decoration, value: Attribute) -> None:
    # An array has gathered the earlier values.
    if decorations.get(decoration, value) is not value and not isinstance(value, ArrayAttr):
        raise ValueError(f"cannot represent two values for the decoration {decoration.keyword}")
    decorations[decoration] = value


@handles(Opcode.OpDecorate)
def _decorate(reader: Reader, words: Words) -> None:
    _add_decoration(reader.decorations.setdefault(words[0], {}), words[1:])


@handles(Opcode.OpMemberDecorate)
def _decorate_member(reader: Reader, words: Words) -> None:
    """A struct type spells every value as a number, also that of `BuiltIn`."""
    decorations = reader.member_decorations.setdefault(words[0], {}).setdefault(words[1], {})
    decoration = enums.Decoration(words[2])
    if len(words) == 4 and takes_one_word(decoration):
        _set_decoration(decorations, decoration, IntegerAttr(words[3], i32))
    else:
        _add_decoration(decorations, words[2:])


def check_decorations(reader: Reader) -> None:
    """Refuse those that found no place in the IR, unless they make no difference."""
    stream, lost = reader.stream, list(reader.unplaced_decorations())
    lost += [
        (id, kind) for id, members in reader.member_decorations.items() for own in members.values() for kind in own
    ]
    strides_matter = bool(lost) and any(opcode in _POINTER_ARITHMETIC for _, opcode, _ in stream)
    for id, decoration in lost:
        message = f"the dialect has no place for the decorations of %{id}: {decoration.keyword}"
        if decoration not in _HINTS and (strides_matter or decoration is not enums.Decoration.ArrayStride):
            annotations = (Opcode.OpDecorate, Opcode.OpMemberDecorate)
            raise stream.error(next(at for at, op, words in stream if op in annotations and words[0] == id), message)
        message = f"{stream.name}: {message}, which does not affect results"
        reader.context.diagnostics.emit(Diagnostic(message, severity=Severity.WARNING))


def finish_module(reader: Reader) -> None:
    reader.offset, reader.location = len(reader.stream.words), unknown_location
    if reader.open_body is not None:
        raise ValueError("the file ends inside a function")
    if "memory_model" not in reader.module.properties:
        raise ValueError("the module has no OpMemoryModel")
    for offset, action in reader.postponed:
        reader.offset = offset
        action()
    needs = attributes.VceAttr(reader.stream.version, tuple(reader.capabilities), tuple(reader.extensions))
    reader.module.properties["vce_triple"] = needs
