"""The table of handlers, and what they know about the binary so far."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from mlir_builtin import ArrayAttr, IntegerAttr, StringAttr, none, unknown_location
from mlir_core import Attribute, Block, Document, Location, Operation, Region, Type, Value
from mlir_spirv.binary.decorations import ATTRIBUTE_NAMES, DEBUG_NAME
from mlir_spirv.binary.reader.stream import Stream, Words
from mlir_spirv.enums import Capability, Decoration, Extension, Opcode

if TYPE_CHECKING:
    from mlir_spirv.binary.reader.body import Body

T = TypeVar("T")
Decorations = dict[Decoration, Attribute]
Handler = Callable[["Reader", Words], object]
"""Takes the operand words of an instruction, at which its `ValueError` or `IndexError` is reported."""

HANDLERS: dict[int, Handler] = {}
VOID = none

# A few words can describe a huge constant. This many elements may be spelled out, in all, for each word of the file.
_EXPANSION_PER_WORD = 256


def handles(*opcodes: Opcode) -> Callable[[Handler], Handler]:
    """Enter a function in the table."""

    def enter(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(map(int, opcodes), handler))
        return handler

    return enter


def exactly(count: int, words: Words) -> Words:
    if len(words) != count:
        raise ValueError(f"expected {count} operand word(s), but got {len(words)}")
    return words


class Table(dict[int, T]):
    """Definitions of one kind, by id."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __missing__(self, id: int) -> T:
        raise ValueError(f"%{id} is not {self.kind} defined earlier")


class WatchedTable(Table[T]):
    """One that remembers which definitions were asked for."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self.used: set[int] = set()

    def __getitem__(self, id: int) -> T:
        self.used.add(id)
        return super().__getitem__(id)

    def unused(self) -> list[T]:
        return [definition for id, definition in self.items() if id not in self.used]


class Constant(NamedTuple):
    value: Attribute
    type: Type


class Reader:
    """The state of reading one binary."""

    def __init__(self, stream: Stream, document: Document, keeps_origins: bool) -> None:
        self.stream = stream
        self.context = document.context
        self.listeners = document.parser_listeners()
        self.offset = 0
        """Where the current instruction starts."""
        self.location: Location = unknown_location
        self.origins: dict[Operation, int] = {}
        """The offset of the instruction behind each op."""
        self.keeps_origins = keeps_origins
        """Without it, `origins` may lack ops."""
        self.defined: set[int] = set()

        self.top = Block()
        self.module = self.op_class("spirv.module").create(regions=[Region([self.top])], location=self.location)
        self.module.document = document
        self.capabilities: dict[Capability, None] = {}
        self.extensions: dict[Extension, None] = {}
        self.postponed: list[tuple[int, Callable[[], object]]] = []

        self.names: dict[int, str] = {}
        self.decorations: dict[int, Decorations] = {}
        self.member_decorations: dict[int, dict[int, Decorations]] = {}
        self.member_names: dict[int, dict[int, str]] = {}
        self.id_decorations: dict[int, list[tuple[int, Words]]] = {}
        """The offset and the operands of each `OpDecorateId`, by its target."""
        self.source: list[Attribute] = []
        self.struct_debug_names: dict[str, Attribute] = {}
        """The module's attributes `source` and `struct_names` in the making."""
        self.files: dict[str, None] = {}
        """Those that `OpLine` names."""
        self.structs: set[Type] = set()
        self.strings: WatchedTable[str] = WatchedTable("a string")
        self.extended_sets: WatchedTable[str] = WatchedTable("an extended instruction set")
        self.types: WatchedTable[Type] = WatchedTable("a type")
        self.has_rare_types = False
        """Whether any type is one that the common ops may refuse, such as a carried one."""
        self.pointees: dict[int, int] = {}
        """The id that each pointer type of the file points to. Filled when a forward pointer needs it."""
        self.struct_names: dict[str, Type] = {}
        self.constants: Table[Constant] = Table("a plain constant")
        self.replicated: dict[int, Attribute] = {}
        """The one element of each replicated constant."""
        self.spec_constants: Table[str] = Table("a specialization constant")
        self.undeclared: Table[tuple[int, Words]] = Table("a constant")
        """The instruction behind each constant that has no symbol of its own, in case it comes to need one."""
        self.debug_information: set[int] = set()
        """The extended instructions outside functions. They are named, and never used as values."""
        self.variables: Table[str] = Table("a global variable")
        self.functions: dict[int, Operation] = {}
        self.materializers: Table[Callable[[], Operation]] = Table("a value")
        """The IR has no values outside functions, so each use of one builds an op that yields it."""

        self.open_body: Body | None = None
        self.block: Block | None = None
        """Where ops go; `None` outside functions and after a terminator."""
        self.values: dict[int, Value] = {}
        """Those of the current function."""
        self.models: dict[object, Operation] = {}
        """An op of each shape that tends to repeat, for `create_like`."""
        self.verdicts: dict[object, bool] = {}
        """Whether the dialect accepts an op of each signature."""

        self._placed_decorations: set[int] = set()
        self._symbols: dict[int, str] = {}
        self._taken_symbols: set[str] = set()
        self._allowance = _EXPANSION_PER_WORD * len(stream.words) + (1 << 16)

    # Definitions

    def define(self, id: int) -> int:
        if id in self.defined:
            raise ValueError(f"%{id} is defined twice")
        self.defined.add(id)
        return id

    def symbol(self, id: int, kind: str, preferred: str = "") -> str:
        """The name of a function, variable or the like. Names in a binary may be missing or repeat."""
        if id not in self._symbols:
            name = preferred or self.names.get(id) or f"spirv_{kind}_{id}"
            while name in self._taken_symbols:
                name += f"_{id}"
            self._taken_symbols.add(name)
            self._symbols[id] = name
        return self._symbols[id]

    def decorations_of(self, id: int) -> Decorations:
        """The decorations of `id`, for a caller that finds them a place in the IR."""
        self._placed_decorations.add(id)
        return self.decorations.get(id, {})

    def take_decoration(self, id: int, decoration: Decoration) -> Attribute | None:
        """One decoration of `id`, for a caller that has no place for the others."""
        return self.decorations.get(id, {}).pop(decoration, None)

    def unplaced_decorations(self) -> Iterator[tuple[int, Decoration, Attribute]]:
        for id, decorations in self.decorations.items():
            if id not in self._placed_decorations:
                yield from ((id, *pair) for pair in decorations.items())

    def attributes_of(self, id: int) -> dict[str, Attribute]:
        """The decorations of `id` as an op holds them, and its name unless the IR has that in another way."""
        found = {ATTRIBUTE_NAMES[decoration]: value for decoration, value in self.decorations_of(id).items()}
        if self.open_body is not None:
            for _, (_, decoration, *ids) in self.id_decorations.pop(id, ()):
                found[ATTRIBUTE_NAMES[Decoration(decoration)]] = ArrayAttr(self.constants[each].value for each in ids)
        if (name := self.names.get(id)) is not None and name != self._symbols.get(id) and not self._is_retained(id):
            found[DEBUG_NAME] = StringAttr(name)
        return found

    def _is_retained(self, id: int) -> bool:
        """Whether `--retain-names` keeps the name of a value or block just as it is."""
        name = self.names[id]
        if not self.listeners or self.open_body is None or id in self._symbols:
            return False
        return name.isascii() and name.isidentifier() and self.open_body.named.setdefault(name, id) == id

    def integer(self, id: int) -> int:
        """The value of an integer constant, unsigned."""
        value = self.constants[id].value
        if not isinstance(value, IntegerAttr):
            raise ValueError(f"%{id} is not an integer constant")
        return value.unsigned_value

    def data_type(self, id: int) -> Type:
        """A type that a value can have."""
        if (type := self.types[id]) is VOID:
            raise ValueError(f"%{id} is void, where the type of a value is needed")
        return type

    def value(self, id: int) -> Value:
        """The value for one use of `id`."""
        if (value := self.values.get(id)) is not None:
            return value
        value = self.materializers[id]().results[0]
        if self.listeners and self.names.get(id) and id not in self._symbols:
            for listener in self.listeners:
                listener.values_defined(self.names[id], [value])
        return value

    def spend(self, elements: int) -> None:
        """Account for what is about to be built from a count in the file."""
        self._allowance -= elements
        if self._allowance < 0:
            raise ValueError("the constants expand to far more than the size of the file")

    def postpone(self, action: Callable[[], object]) -> None:
        """Finish the current instruction once the whole binary has been read."""
        self.postponed.append((self.offset, action))

    # Building

    @property
    def body(self) -> Body:
        if self.open_body is None:
            raise ValueError("the instruction must be inside a function")
        return self.open_body

    @property
    def open_block(self) -> Block:
        if self.block is None:
            raise ValueError("the instruction must be inside a block of a function")
        return self.block

    def op_class(self, name: str) -> type[Operation]:
        found = self.context.op_class(name)
        if found is None:
            raise ValueError(f"'{name}' is not registered")
        return found

    def emit(self, name: str, operands: Iterable[Value] = (), types: Iterable[Type] = (), **parts: Any) -> Operation:
        """Add an op to the current block. `parts` are those of `Operation.create`."""
        block = self.open_block
        op = self.op_class(name).create(operands, types, location=self.location, **parts)
        self.origins[op] = self.offset
        return block.append(op)

    def declare(self, name: str, attributes: Mapping[str, Any], regions: Iterable[Region] = ()) -> Operation:
        """Add an op to the module."""
        if self.open_body is not None:
            raise ValueError("the instruction must be outside functions")
        op = self.op_class(name).create((), (), attributes=attributes, regions=regions, location=self.location)
        self.origins[op] = self.offset
        return self.top.append(op)
