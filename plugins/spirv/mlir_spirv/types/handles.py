"""Types that refer to data held elsewhere: pointers, images, and the types that only the grammar knows."""

from __future__ import annotations

from typing import Self

from mlir_builtin import ArrayAttr, StringAttr
from mlir_core import AttributeParser, AttributePrinter, Parameter, Type
from mlir_spirv.carried import check_operands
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
from mlir_spirv.syntax import Word, parse_case, parse_component, parse_word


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


@spirv.type("strided_ptr")
class StridedPointerType(PointerType):
    """A pointer that steps by so many bytes: `!spirv.strided_ptr<f32, StorageBuffer, 16>`. LLVM lacks it."""

    stride = Parameter(Word)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        pointee = parse_component(parser)
        parser.expect(",")
        storage_class = parse_case(parser, StorageClass)
        parser.expect(",")
        stride = parse_word(parser)
        parser.expect(">")
        return cls(pointee, storage_class, stride)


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


@spirv.type("instruction")
class InstructionType(Type):
    """A type that has no class of its own: `!spirv.instruction<"OpTypeRayQueryKHR">`. LLVM lacks it.

    Its ids and literals follow as in a `spirv.mlir.declaration`.
    """

    always_qualified = True
    opening = "<"
    instruction = Parameter(str)
    inputs = Parameter(ArrayAttr, default=ArrayAttr(()))
    literals = Parameter(ArrayAttr, default=ArrayAttr(()))

    def verify(self) -> None:
        layout = check_operands(self.instruction, len(self.inputs), self.literals.elements)
        if layout.has_type or not layout.has_result:
            raise ValueError(f"'{self.instruction}' declares no type")

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        name = parser.parse_string()
        inputs = parser.parse_attribute_of(ArrayAttr) if parser.peek("[") else ArrayAttr(())
        literals = parser.parse_attribute_of(ArrayAttr) if parser.accept("literals") else ArrayAttr(())
        parser.expect(">")
        return cls(name, inputs, literals)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", StringAttr(self.instruction))
        if len(self.inputs):
            printer.write(" ", self.inputs)
        if len(self.literals):
            printer.write(" literals ", self.literals)
        printer.write(">")
