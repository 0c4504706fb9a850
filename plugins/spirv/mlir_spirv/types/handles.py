"""Types that refer to data held elsewhere: pointers and images."""

from __future__ import annotations

from typing import Self

from mlir_core import AttributeParser, AttributePrinter, Parameter, Type
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import (
    Dim,
    ImageArrayedInfo,
    ImageDepthInfo,
    ImageFormat,
    ImageSamplerUseInfo,
    ImageSamplingInfo,
    StorageClass,
)
from mlir_spirv.syntax import parse_case, parse_component


@spirv.type("ptr")
class PointerType(Type):
    """`!spirv.ptr<f32, Uniform>`."""

    always_qualified = True
    opening = "<"
    pointee = Parameter(Type)
    storage_class = Parameter(StorageClass)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        pointee = parse_component(parser)
        parser.expect(",")
        storage_class = parse_case(parser, StorageClass)
        parser.expect(">")
        return cls.intern(pointee, storage_class)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", self.parameters, ">")


@spirv.type("image")
class ImageType(Type):
    """`!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>`."""

    always_qualified = True
    opening = "<"
    element_type = Parameter(Type)
    dim = Parameter(Dim)
    depth = Parameter(ImageDepthInfo, default=ImageDepthInfo.DepthUnknown)
    arrayed = Parameter(ImageArrayedInfo, default=ImageArrayedInfo.NonArrayed)
    sampling = Parameter(ImageSamplingInfo, default=ImageSamplingInfo.SingleSampled)
    sampler_use = Parameter(ImageSamplerUseInfo, default=ImageSamplerUseInfo.SamplerUnknown)
    format = Parameter(ImageFormat, default=ImageFormat.Unknown)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        parameters: list[object] = [parse_component(parser)]
        for enumeration in Dim, ImageDepthInfo, ImageArrayedInfo, ImageSamplingInfo, ImageSamplerUseInfo, ImageFormat:
            parser.expect(",")
            parameters.append(parse_case(parser, enumeration))
        parser.expect(">")
        return cls(*parameters)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", self.parameters, ">")


@spirv.type("sampler")
class SamplerType(Type):
    """How to sample, apart from any image: `!spirv.sampler`. LLVM lacks it."""


@spirv.type("sampled_image")
class SampledImageType(Type):
    """An image together with a sampler: `!spirv.sampled_image<!spirv.image<...>>`."""

    always_qualified = True
    opening = "<"
    image_type = Parameter(ImageType)

    def verify(self) -> None:
        if self.image_type.dim in (Dim.SubpassData, Dim.Buffer):
            raise ValueError(f"an image of dimension {self.image_type.dim.keyword} cannot be sampled")

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        image_type = parser.parse_type_of(ImageType)
        parser.expect(">")
        return cls(image_type)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", self.image_type, ">")
