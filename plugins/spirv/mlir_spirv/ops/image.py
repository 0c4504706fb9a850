"""Ops that read, write, sample and measure images."""

from __future__ import annotations

from typing import Any, ClassVar

from mlir_builtin import FloatType, IntegerType, VectorOf, element_type_of, f32, none
from mlir_core import (
    AnyOf,
    Effects,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Pure,
    Result,
    Type,
    VariadicOperand,
)
from mlir_spirv.attributes import ImageOperandsAttr
from mlir_spirv.constraints import Float, Integer, SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import Dim, ImageArrayedInfo, ImageOperands, ImageSamplerUseInfo, ImageSamplingInfo
from mlir_spirv.ops.image_operands import MIPMAPPED_DIMS, check_image_operands
from mlir_spirv.ops.signatures import Floats, Integers, component_count
from mlir_spirv.types import ImageType, SampledImageType

_Numbers = AnyOf(Floats, Integers)
_FourNumbers = VectorOf(Integer, Float, length=4)

_AXES = {Dim.Dim1D: 1, Dim.Buffer: 1, Dim.Dim2D: 2, Dim.Cube: 2, Dim.Rect: 2, Dim.Dim3D: 3}
_WITHOUT_SAMPLER = (ImageSamplerUseInfo.SamplerUnknown, ImageSamplerUseInfo.NoSampler)


def _image_of(sampled: Type) -> Type | None:
    return sampled.image_type if isinstance(sampled, SampledImageType) else None


def _component_of(sampled: Type) -> Type | None:
    return sampled.image_type.element_type if isinstance(sampled, SampledImageType) else None


@spirv.op("Image")
class ImageOp(Operation):
    """The image of a sampled image."""

    sampled_image = Operand(SampledImageType)
    result = Result(ImageType, derived=(sampled_image, _image_of))
    traits = (Pure,)
    syntax = "$sampled_image attr-dict `:` type($sampled_image)"


@spirv.op("ImageQuerySize")
class ImageQuerySizeOp(Operation):
    """An image's extent along each axis, and then its number of layers if it is arrayed."""

    image = Operand(ImageType)
    result = Result(Integers)
    traits = (NoMemoryEffect,)
    syntax = "$image attr-dict `:` type($image) `->` type($result)"

    def check(self) -> None:
        image = self.image.type
        if image.dim not in _AXES:
            raise self.error(f"cannot measure a {image.dim.keyword} image")
        is_single_sampled = image.sampling is ImageSamplingInfo.SingleSampled
        if image.dim in MIPMAPPED_DIMS and is_single_sampled and image.sampler_use not in _WITHOUT_SAMPLER:
            raise self.error("cannot measure an image whose size depends on the level of detail")
        count = _AXES[image.dim] + (image.arrayed is ImageArrayedInfo.Arrayed)
        if component_count(self.result.type) != count:
            raise self.error(f"gives {count} components for this image, not '{self.result.type}'")


def _syntax(*operands: str, has_result: bool = True) -> str:
    """The format of a texel access: its fixed operands, the image operands, and the types of both."""
    values = " `,` ".join(f"${name}" for name in operands)
    types = " `,` ".join(f"type(${name})" for name in operands)
    return (
        f"{values} custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict"
        f" `:` {types} (`,` type($operand_arguments)^)?" + " `->` type($result)" * has_result
    )


class _TexelAccess(Operation):
    """An op whose operands start with an image and a coordinate. The class variables say which images it accepts."""

    forbidden_dims: ClassVar[tuple[Dim, ...]] = ()
    sampler_uses: ClassVar[tuple[ImageSamplerUseInfo, ...]] = tuple(ImageSamplerUseInfo)
    allowed_levels: ClassVar[ImageOperands] = ImageOperands.None_
    level_type: ClassVar[type[Type]] = FloatType

    def check(self: Any) -> None:
        source, coordinate = self.operand_types[:2]
        image = source.image_type if isinstance(source, SampledImageType) else source
        if image.dim in self.forbidden_dims:
            raise self.error(f"cannot access a {image.dim.keyword} image")
        if image.sampler_use not in self.sampler_uses:
            raise self.error(f"cannot access an image marked {image.sampler_use.keyword}")
        if image is not source and image.sampling is not ImageSamplingInfo.SingleSampled:
            raise self.error("cannot sample a multisampled image")
        component = element_type_of((self.result if self.results else self.texel).type)
        if image.element_type not in (none, component):
            raise self.error(f"has texels of '{component}', but the image holds '{image.element_type}'")
        check_image_operands(
            self,
            image,
            coordinate,
            ImageOperands.None_ if self.image_operands is None else self.image_operands.value,
            [argument.type for argument in self.operand_arguments],
            allowed_levels=self.allowed_levels,
            level_type=self.level_type,
        )


@spirv.op("ImageRead")
class ImageReadOp(_TexelAccess):
    """Read a texel of a storage image."""

    image = Operand(ImageType)
    coordinate = Operand(_Numbers)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_Numbers)
    syntax = _syntax("image", "coordinate")
    sampler_uses = _WITHOUT_SAMPLER


@spirv.op("ImageWrite")
class ImageWriteOp(_TexelAccess):
    """Write a texel of a storage image."""

    image = Operand(ImageType)
    coordinate = Operand(_Numbers)
    texel = Operand(_Numbers)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    syntax = _syntax("image", "coordinate", "texel", has_result=False)
    forbidden_dims = (Dim.SubpassData,)
    sampler_uses = _WITHOUT_SAMPLER


@spirv.op("ImageFetch")
class ImageFetchOp(_TexelAccess):
    """Read one texel of a texture, without filtering."""

    image = Operand(ImageType)
    coordinate = Operand(Integers)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_FourNumbers)
    syntax = _syntax("image", "coordinate")
    forbidden_dims = (Dim.Cube,)
    sampler_uses = (ImageSamplerUseInfo.NeedSampler,)
    allowed_levels = ImageOperands.Lod
    level_type = IntegerType


@spirv.op("ImageDrefGather")
class ImageDrefGatherOp(_TexelAccess):
    """Compare the depths of four neighbouring texels with a reference."""

    sampled_image = Operand(SampledImageType)
    coordinate = Operand(Floats)
    dref = Operand(f32)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_FourNumbers)
    traits = (Effects(reads=True),)
    syntax = _syntax("sampled_image", "coordinate", "dref")
    forbidden_dims = (Dim.Dim1D, Dim.Dim3D, Dim.Buffer, Dim.SubpassData)


@spirv.op("ImageSampleExplicitLod")
class ImageSampleExplicitLodOp(_TexelAccess):
    """Sample an image at a given level of detail."""

    sampled_image = Operand(SampledImageType)
    coordinate = Operand(_Numbers)
    image_operands = Property(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_FourNumbers)
    syntax = _syntax("sampled_image", "coordinate")
    forbidden_dims = (Dim.Buffer,)
    allowed_levels = ImageOperands.Lod | ImageOperands.Grad

    def check(self) -> None:
        if not self.image_operands.value & self.allowed_levels:
            raise self.error("needs the image operand 'Lod' or 'Grad'")
        super().check()


@spirv.op("ImageSampleImplicitLod")
class ImageSampleImplicitLodOp(_TexelAccess):
    """Sample an image at the level of detail that neighbouring invocations imply."""

    sampled_image = Operand(SampledImageType)
    coordinate = Operand(Floats)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_FourNumbers)
    syntax = _syntax("sampled_image", "coordinate")
    forbidden_dims = (Dim.Buffer,)
    allowed_levels = ImageOperands.Bias


@spirv.op("ImageSampleProjDrefImplicitLod")
class ImageSampleProjDrefImplicitLodOp(_TexelAccess):
    """Sample at a projective coordinate, and compare the depth with a reference."""

    sampled_image = Operand(SampledImageType)
    coordinate = Operand(_Numbers)
    dref = Operand(f32)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(AnyOf(Integer, Float), derived=(sampled_image, _component_of))
    syntax = _syntax("sampled_image", "coordinate", "dref")
    forbidden_dims = (Dim.Buffer,)
    allowed_levels = ImageOperands.Bias
