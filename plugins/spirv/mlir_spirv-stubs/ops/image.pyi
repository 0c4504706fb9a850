# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Attribute, Location, ValueLike
from typing import ClassVar
from mlir_builtin import IntegerType, VectorOf, f32
from mlir_core import AnyOf, Operand, Operation, OptionalProperty, Property, Result, Type, VariadicOperand
from mlir_spirv.attributes import ImageOperandsAttr
from mlir_spirv.constraints import Float, Integer, SPIRVType
from mlir_spirv.enums import Dim, ImageOperands, ImageSamplerUseInfo
from mlir_spirv.ops.signatures import Floats, Integers
from mlir_spirv.types import ImageType, SampledImageType
_Numbers = AnyOf(Floats, Integers)
_FourNumbers = VectorOf(Integer, Float, length=4)
_WITHOUT_SAMPLER = (ImageSamplerUseInfo.SamplerUnknown, ImageSamplerUseInfo.NoSampler)
class ImageOp(Operation):
    sampled_image = Operand(SampledImageType)
    result = Result(ImageType)
    __match_args__ = ('sampled_image',)
    def __init__(self, sampled_image: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ImageQuerySizeOp(Operation):
    image = Operand(ImageType)
    result = Result(Integers)
    __match_args__ = ('image',)
    def __init__(self, image: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _TexelAccess(Operation):
    forbidden_dims: ClassVar[tuple[Dim, ...]] = ...
    sampler_uses: ClassVar[tuple[ImageSamplerUseInfo, ...]] = ...
    allowed_levels: ClassVar[ImageOperands] = ...
    level_type: ClassVar[type[Type]] = ...
class ImageReadOp(_TexelAccess):
    image = Operand(ImageType)
    coordinate = Operand(_Numbers)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_Numbers)
    sampler_uses = _WITHOUT_SAMPLER
    __match_args__ = ('image', 'coordinate', 'image_operands', 'operand_arguments')
    def __init__(self, image: ValueLike, coordinate: ValueLike, image_operands: ImageOperandsAttr | ImageOperands | int | str | None=..., operand_arguments: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ImageWriteOp(_TexelAccess):
    image = Operand(ImageType)
    coordinate = Operand(_Numbers)
    texel = Operand(_Numbers)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    forbidden_dims = (Dim.SubpassData,)
    sampler_uses = _WITHOUT_SAMPLER
    __match_args__ = ('image', 'coordinate', 'texel', 'image_operands', 'operand_arguments')
    def __init__(self, image: ValueLike, coordinate: ValueLike, texel: ValueLike, image_operands: ImageOperandsAttr | ImageOperands | int | str | None=..., operand_arguments: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ImageFetchOp(_TexelAccess):
    image = Operand(ImageType)
    coordinate = Operand(Integers)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_FourNumbers)
    forbidden_dims = (Dim.Cube,)
    sampler_uses = (ImageSamplerUseInfo.NeedSampler,)
    allowed_levels = ImageOperands.Lod
    level_type = IntegerType
    __match_args__ = ('image', 'coordinate', 'image_operands', 'operand_arguments')
    def __init__(self, image: ValueLike, coordinate: ValueLike, image_operands: ImageOperandsAttr | ImageOperands | int | str | None=..., operand_arguments: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ImageDrefGatherOp(_TexelAccess):
    sampled_image = Operand(SampledImageType)
    coordinate = Operand(Floats)
    dref = Operand(f32)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_FourNumbers)
    forbidden_dims = (Dim.Dim1D, Dim.Dim3D, Dim.Buffer, Dim.SubpassData)
    __match_args__ = ('sampled_image', 'coordinate', 'dref', 'image_operands', 'operand_arguments')
    def __init__(self, sampled_image: ValueLike, coordinate: ValueLike, dref: ValueLike, image_operands: ImageOperandsAttr | ImageOperands | int | str | None=..., operand_arguments: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ImageSampleExplicitLodOp(_TexelAccess):
    sampled_image = Operand(SampledImageType)
    coordinate = Operand(_Numbers)
    image_operands = Property(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_FourNumbers)
    forbidden_dims = (Dim.Buffer,)
    allowed_levels = ImageOperands.Lod | ImageOperands.Grad
    __match_args__ = ('sampled_image', 'coordinate', 'image_operands', 'operand_arguments')
    def __init__(self, sampled_image: ValueLike, coordinate: ValueLike, image_operands: ImageOperandsAttr | ImageOperands | int | str, operand_arguments: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ImageSampleImplicitLodOp(_TexelAccess):
    sampled_image = Operand(SampledImageType)
    coordinate = Operand(Floats)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(_FourNumbers)
    forbidden_dims = (Dim.Buffer,)
    allowed_levels = ImageOperands.Bias
    __match_args__ = ('sampled_image', 'coordinate', 'image_operands', 'operand_arguments')
    def __init__(self, sampled_image: ValueLike, coordinate: ValueLike, image_operands: ImageOperandsAttr | ImageOperands | int | str | None=..., operand_arguments: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ImageSampleProjDrefImplicitLodOp(_TexelAccess):
    sampled_image = Operand(SampledImageType)
    coordinate = Operand(_Numbers)
    dref = Operand(f32)
    image_operands = OptionalProperty(ImageOperandsAttr)
    operand_arguments = VariadicOperand(SPIRVType)
    result = Result(AnyOf(Integer, Float))
    forbidden_dims = (Dim.Buffer,)
    allowed_levels = ImageOperands.Bias
    __match_args__ = ('sampled_image', 'coordinate', 'dref', 'image_operands', 'operand_arguments')
    def __init__(self, sampled_image: ValueLike, coordinate: ValueLike, dref: ValueLike, image_operands: ImageOperandsAttr | ImageOperands | int | str | None=..., operand_arguments: Iterable[ValueLike]=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
