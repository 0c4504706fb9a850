"""The optional operands of image ops: a mask, and the arguments that its bits call for."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import FloatType, element_type_of
from mlir_core import Operation, Parser, Printer, Type
from mlir_spirv.attributes import ImageOperandsAttr
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import Dim, ImageArrayedInfo, ImageOperands, ImageSamplingInfo
from mlir_spirv.ops.phrases import parse_quoted_case
from mlir_spirv.ops.signatures import component_count
from mlir_spirv.types import ImageType

MIPMAPPED_DIMS = (Dim.Dim1D, Dim.Dim2D, Dim.Dim3D, Dim.Cube)

LEVEL_OPERANDS = ImageOperands.Bias | ImageOperands.Lod | ImageOperands.Grad
"""The ways to choose a level of detail. An op allows some of them, and uses at most one."""

# The arguments follow in the order of their bits.
_ARGUMENT_COUNTS = {
    ImageOperands.Bias: 1,
    ImageOperands.Lod: 1,
    ImageOperands.Grad: 2,
    ImageOperands.ConstOffset: 1,
    ImageOperands.Offset: 1,
    ImageOperands.ConstOffsets: 1,
    ImageOperands.Sample: 1,
    ImageOperands.MinLod: 1,
    ImageOperands.MakeTexelAvailable: 1,
    ImageOperands.MakeTexelVisible: 1,
    ImageOperands.Offsets: 1,
}


def _parse_mask(parser: Parser) -> ImageOperandsAttr | None:
    if not parser.accept("["):
        return None
    mask = parse_quoted_case(parser, ImageOperands)
    parser.expect("]")
    return ImageOperandsAttr(mask)


def _print_mask(printer: Printer, mask: ImageOperandsAttr | None) -> None:
    if mask is not None:
        printer.write(f'["{mask.value.keyword}"]')


spirv.directive("ImageOperands", parse=_parse_mask, print=_print_mask)


def check_image_operands(
    op: Operation,
    image: ImageType,
    coordinate: Type,
    mask: ImageOperands,
    arguments: Sequence[Type],
    *,
    allowed_levels: ImageOperands,
    level_type: type[Type],
) -> None:
    """Check a mask and its arguments. `level_type` is the class of scalars in which the op takes a `Bias` or `Lod`."""
    level = mask & LEVEL_OPERANDS
    if level.bit_count() > 1:
        raise op.error(f"may choose the level of detail in one way only, but has '{level.keyword}'")
    if level not in allowed_levels:
        raise op.error(f"cannot have the image operand '{level.keyword}'")
    count = sum(count for bit, count in _ARGUMENT_COUNTS.items() if bit in mask)
    if len(arguments) != count:
        raise op.error(f"needs {count} arguments for the image operands '{mask.keyword}', but has {len(arguments)}")
    if not level:
        return
    if image.sampling is not ImageSamplingInfo.SingleSampled:
        raise op.error(f"cannot apply '{level.keyword}' to a multisampled image")
    if level is ImageOperands.Grad:
        _check_gradients(op, arguments[:2], component_count(coordinate) - (image.arrayed is ImageArrayedInfo.Arrayed))
    elif not isinstance(arguments[0], level_type):
        raise op.error(f"cannot take '{arguments[0]}' as its '{level.keyword}'")
    elif image.dim not in MIPMAPPED_DIMS:
        raise op.error(f"cannot apply '{level.keyword}' to a {image.dim.keyword} image, which has no levels")


def _check_gradients(op: Operation, gradients: Sequence[Type], axes: int) -> None:
    for gradient in gradients:
        if not isinstance(element_type_of(gradient), FloatType) or component_count(gradient) != axes:
            raise op.error(f"needs gradients of {axes} floats, one for each axis, but got '{gradient}'")
