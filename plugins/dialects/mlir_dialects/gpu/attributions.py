"""Workgroup and private buffers, which a function or a launch declares as extra arguments of its body."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import (
    ArrayAttr,
    DictionaryAttr,
    IntegerAttr,
    MemRefType,
)
from mlir_core import BlockArgument, Operation, Parser, Printer
from mlir_core.asm import Argument
from mlir_core.support import counted
from mlir_dialects.gpu.attributes import (
    AddressSpaceAttr,
)
from mlir_dialects.gpu.enums import (
    AddressSpace,
)

WORKGROUP_COUNT = "workgroup_attributions"


class AttributingOp(Operation):
    """An op whose body takes its usual arguments, then its workgroup buffers, then its private ones."""

    @property
    def first_attribution(self) -> int:
        """Hook: the number of usual arguments."""
        raise NotImplementedError

    @property
    def workgroup_attributions(self) -> Sequence[BlockArgument]:
        return self.regions[0].arguments[self.first_attribution : self._first_private]

    @property
    def private_attributions(self) -> Sequence[BlockArgument]:
        return self.regions[0].arguments[self._first_private :]

    @property
    def _first_private(self) -> int:
        count = self.find_attribute(WORKGROUP_COUNT)
        return self.first_attribution + (count.value if isinstance(count, IntegerAttr) else 0)

    def check_attributions(self) -> None:
        """Raise an error unless the body has all its arguments, and each buffer is in its address space."""
        if self._first_private < self.first_attribution:
            raise self.error(f"cannot have a negative '{WORKGROUP_COUNT}'")
        if (count := len(self.regions[0].arguments)) < self._first_private:
            raise self.error(f"needs at least {counted(self._first_private, 'argument')} in its body, but has {count}")
        groups = {AddressSpace.Workgroup: self.workgroup_attributions, AddressSpace.Private: self.private_attributions}
        for space, buffers in groups.items():
            for buffer in buffers:
                if not isinstance(type := buffer.type, MemRefType):
                    raise self.error(f"needs a memref as a {space.name.lower()} buffer, but has {type}")
                # A space of another kind is specific to a target, so there is no telling what it means.
                if isinstance(type.memory_space, AddressSpaceAttr) and type.memory_space.value is not space:
                    raise self.error(f"has a {space.name.lower()} buffer in another address space: {type}")


def parse_attributions(parser: Parser, keyword: str, *, attributes: bool = False) -> list[Argument]:
    """`keyword(%buffer : type, ...)`, or nothing."""
    if not parser.accept(keyword):
        return []
    return parser.parse_list(lambda: parser.parse_argument(typed=True, attributes=attributes), "(")


def print_attributions(
    printer: Printer, keyword: str, buffers: Sequence[BlockArgument], attributes: ArrayAttr | None = None
) -> None:
    dictionaries = iter(attributes or ())

    def print_one(buffer: BlockArgument) -> None:
        printer.write(buffer, " : ", buffer.type)
        if isinstance(dictionary := next(dictionaries, None), DictionaryAttr):
            printer.print_optional_attr_dict(dict(dictionary.entries))

    if buffers:
        printer.write(" ", keyword, "(")
        printer.print_list(buffers, print_one)
        printer.write(")")
