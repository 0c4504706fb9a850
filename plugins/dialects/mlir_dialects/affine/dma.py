"""Copies between memrefs that run in the background.

As in LLVM, these ops keep their maps among their discardable attributes, and the maps say how the operands divide.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self, cast

from mlir_builtin import AffineMap, AffineMapAttr, MemRefType, index
from mlir_core import Attribute, Effect, EffectKind, HasEffects, Operation, Parser, Printer, Value, VariadicOperand
from mlir_core.support import counted
from mlir_dialects.affine.dialect import affine
from mlir_dialects.affine.syntax import parse_subscripts, print_subscripts, shows_all_inputs
from mlir_dialects.affine.validity import check_dimensions
from mlir_dialects.common.interfaces import HasAffineOperands


class Element(NamedTuple):
    """The element of `memref` at `map(indices)`. Without a map, the indices are its position."""

    memref: Value
    indices: Sequence[Value] = ()
    map: AffineMap | None = None


class _DmaOp(Operation, HasEffects, HasAffineOperands):
    """An op whose operands are some elements, each a memref and its indices, and then some counts."""

    inputs = VariadicOperand()

    _roles: ClassVar[Mapping[str, EffectKind]]
    """For each element, the name of its map and what is done to its memref."""
    _count_lengths: ClassVar[tuple[int, ...]]

    def __init__(
        self,
        elements: Sequence[Element],
        counts: Sequence[Value],
        *,
        attributes: Mapping[str, Attribute] | None = None,
        **options: Any,
    ) -> None:
        operands = [value for element in elements for value in (element.memref, *element.indices)]
        maps = [AffineMapAttr(element.map or AffineMap.identity(len(element.indices))) for element in elements]
        attributes = {**(attributes or {}), **dict(zip(self._roles, maps, strict=True))}
        super().__init__([*operands, *counts], attributes=attributes, **options)

    def _maps(self) -> list[AffineMapAttr]:
        return [cast("AffineMapAttr", self.attributes[name]) for name in self._roles]

    def _split(self) -> tuple[list[Element], Sequence[Value]]:
        elements, rest = [], self.operands
        for map in self._maps():
            end = 1 + map.value.input_count
            elements.append(Element(rest[0], rest[1:end], map.value))
            rest = rest[end:]
        return elements, rest

    @property
    def tag(self) -> Element:
        """The element through which the end of the copy is signalled."""
        return self._split()[0][-1]

    @property
    def element_count(self) -> Value:
        return self._split()[1][0]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        elements, maps = [], {}
        for name in cls._roles:
            memref = parser.parse_operand()
            indices, maps[name] = parse_subscripts(parser)
            elements.append((memref, indices))
            parser.expect(",")
        counts = [parser.parse_operand()]
        if parser.accept(","):  # LLVM allows a comma with no stride after it.
            counts += parser.parse_operands()
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        memrefs = parser.resolve_all([memref for memref, _ in elements], parser.parse_types())
        operands = []
        for value, (_, indices) in zip(memrefs, elements, strict=True):
            operands += [value, *parser.resolve_all(indices, index)]
        return cls.create(operands + parser.resolve_all(counts, index), (), attributes=attributes | maps)

    def fits_custom_form(self) -> bool:
        counts_are_indices = all(count.type is index for count in self._split()[1])
        return counts_are_indices and all(shows_all_inputs(map.value) for map in self._maps())

    def print(self, printer: Printer) -> None:
        elements, counts = self._split()
        for element, map in zip(elements, self._maps(), strict=True):
            printer.write(" ", element.memref)
            print_subscripts(printer, element.indices, map)
            printer.write(",")
        printer.write(" ", counts)
        printer.print_optional_attr_dict(self.attributes, elide=self._roles)
        printer.write(" : ", [element.memref.type for element in elements])

    def check(self) -> None:
        for name in self._roles:
            if not isinstance(self.attributes.get(name), AffineMapAttr):
                raise self.error(f"needs an affine map as its attribute '{name}'")
        taken = sum(1 + map.value.input_count for map in self._maps())
        if len(self.operands) - taken not in self._count_lengths:
            wanted = " or ".join(str(taken + length) for length in self._count_lengths)
            raise self.error(f"has {counted(len(self.operands), 'operand')}, but its maps call for {wanted}")
        for element in self._split()[0]:
            if not isinstance(element.memref.type, MemRefType):
                raise self.error(f"can only subscript a ranked memref, not {element.memref.type}")
            check_dimensions(self, element.indices)

    def effects(self) -> Iterable[Effect]:
        return map(Effect, self._roles.values(), [element.memref for element in self._split()[0]])


@affine.op("dma_start")
class DmaStartOp(_DmaOp):
    """Start to copy elements from `source` on to `target` on. `stride` is a distance and the elements taken at each."""

    _roles: ClassVar = {"src_map": EffectKind.READ, "dst_map": EffectKind.WRITE, "tag_map": EffectKind.READ}
    _count_lengths = (1, 3)

    def __init__(
        self,
        source: Element,
        target: Element,
        tag: Element,
        element_count: Value,
        stride: tuple[Value, Value] | None = None,
        **options: Any,
    ) -> None:
        super().__init__([source, target, tag], [element_count, *(stride or ())], **options)

    @property
    def source(self) -> Element:
        return self._split()[0][0]

    @property
    def target(self) -> Element:
        return self._split()[0][1]

    @property
    def stride(self) -> tuple[Value, Value] | None:
        counts = self._split()[1]
        return (counts[1], counts[2]) if len(counts) > 1 else None


@affine.op("dma_wait")
class DmaWaitOp(_DmaOp):
    """Wait for the end of the copy that was started with `tag`."""

    # Waiting uses the tag up. As a mere read, the op would count as dead.
    _roles: ClassVar = {"tag_map": EffectKind.WRITE}
    _count_lengths = (1,)

    def __init__(self, tag: Element, element_count: Value, **options: Any) -> None:
        super().__init__([tag], [element_count], **options)
