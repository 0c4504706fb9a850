"""Attributes that assign the dimensions of parallel loops to the hardware."""

from __future__ import annotations

from typing import Any, Self

from mlir_builtin import AffineMap
from mlir_builtin.affine import parse_affine_map
from mlir_core import (
    Attribute,
    AttributeParser,
    AttributePrinter,
    Parameter,
)
from mlir_dialects.gpu.dialect import gpu
from mlir_dialects.gpu.enums import (
    AddressSpace,
    MappingId,
    Processor,
)
from mlir_dialects.scf import DeviceMapping, DeviceMask


@gpu.attribute("block")
class BlockMappingAttr(Attribute, DeviceMapping):
    """Spread a dimension of `scf.forall` over blocks."""

    block = Parameter(MappingId)


@gpu.attribute("warpgroup")
class WarpgroupMappingAttr(Attribute, DeviceMapping):
    """Spread a dimension of `scf.forall` over warpgroups."""

    warpgroup = Parameter(MappingId)


@gpu.attribute("warp")
class WarpMappingAttr(Attribute, DeviceMapping):
    """Spread a dimension of `scf.forall` over warps."""

    warp = Parameter(MappingId)


@gpu.attribute("thread")
class ThreadMappingAttr(Attribute, DeviceMapping):
    """Spread a dimension of `scf.forall` over threads."""

    thread = Parameter(MappingId)


@gpu.attribute("lane")
class LaneMappingAttr(Attribute, DeviceMapping):
    """Spread a dimension of `scf.forall` over lanes."""

    lane = Parameter(MappingId)


@gpu.attribute("memory_space")
class MemorySpaceMappingAttr(Attribute, DeviceMapping):
    """Place data in a level of the memory hierarchy."""

    address_space = Parameter(AddressSpace)


@gpu.attribute("mask")
class MappingMaskAttr(Attribute, DeviceMask):
    """A bit for each of up to 64 processing units, set if it takes part."""

    mask = Parameter(int)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        mask = parser.parse_integer()
        parser.expect(">")
        return cls(mask + (1 << 64) if -(1 << 63) <= mask < 0 else mask)

    def verify(self) -> None:
        if self.mask >> 64:
            raise ValueError(f"a mask has 64 bits, which {self.mask} does not fit in")


@gpu.attribute("loop_dim_map")
class ParallelLoopDimMappingAttr(Attribute):
    """The processor for a dimension of `scf.parallel`, with maps from its id and from the loop's trip count."""

    processor = Parameter(Processor)
    map = Parameter(AffineMap)
    bound = Parameter(AffineMap)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        found: dict[str, Any] = {}
        for opening in "<,,":
            parser.expect(opening)
            key = parser.parse_keyword(*[key for key in ("processor", "map", "bound") if key not in found])
            parser.expect("=")
            found[key] = parser.parse_enum(Processor) if key == "processor" else parse_affine_map(parser)
        parser.expect(">")
        return cls(**found)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<processor = ", self.processor, f", map = {self.map}, bound = {self.bound}>")
