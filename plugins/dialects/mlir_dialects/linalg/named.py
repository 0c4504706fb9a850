"""The named ops that are one row each: their indices, in the notation of `Indexing`, and their formula.

In a convolution, `n` counts images, `d h w` the places in the output, `z y x` those in the window, `c` channels,
`f` filters, `g` groups, and `m` the filters for one channel.
"""

from types import new_class
from typing import Any

from mlir_dialects.linalg.dialect import linalg
from mlir_dialects.linalg.implicit import AnyRankOp, FixedRankOp, NamedOp, StepsProperty, cast_property
from mlir_dialects.linalg.scalars import (
    Formula,
    copy,
    mapping,
    multiply_add,
    pooling,
    quantized_multiply_add,
    random_number,
    same,
)
from mlir_dialects.linalg.structured import shape_of


def _declare(mnemonic: str, base: type[NamedOp], doc: str, formula: Formula, name: str = "", **members: Any) -> Any:
    members |= {"__doc__": doc, "__module__": __name__, "formula": staticmethod(formula)}
    name = name or mnemonic.title().replace("_", "") + "Op"
    return linalg.op(mnemonic)(new_class(name, (base,), exec_body=lambda namespace: namespace.update(members)))


def _elementwise(mnemonic: str, arity: int, function: str = "", name: str = "") -> type[AnyRankOp]:
    doc = f"Apply `{function or mnemonic}` to the elements at each place."
    cls: type[AnyRankOp] = _declare(mnemonic, AnyRankOp, doc, mapping(function or mnemonic), name, arity=arity)
    return cls


def _row(mnemonic: str, doc: str, formula: Formula, indices: str, loops: str, steps: int) -> type[FixedRankOp]:
    members: dict[str, Any] = {"indices": indices, "loops": loops, "has_steps": steps > 0}
    members |= {name: StepsProperty(steps) for name in ("strides", "dilations") if steps}
    cls: type[FixedRankOp] = _declare(mnemonic, FixedRankOp, f"{doc}: `{indices}`.", formula, **members)
    return cls


def _product(mnemonic: str, indices: str, loops: str = "") -> type[FixedRankOp]:
    cls = _row(mnemonic, "Add products to the output", multiply_add, indices, loops, 0)
    cls.is_contraction = "+" not in indices
    return cls


def _convolution(mnemonic: str, indices: str, loops: str = "") -> type[FixedRankOp]:
    return _row(mnemonic, "Add a convolution to the output", multiply_add, indices, loops, indices.count("+"))


def _quantized(mnemonic: str, indices: str) -> type[FixedRankOp]:
    """Two scalar inputs follow the others: the zero point of each."""
    doc, indices = "Subtract the zero points, and add products to the output", indices.replace(" ->", ", (), () ->")
    return _row(mnemonic, doc, quantized_multiply_add, indices, "", indices.count("+"))


def _pooling(mnemonic: str, function: str, indices: str) -> type[FixedRankOp]:
    doc = f"Combine each window with the output by `{function}`"
    return _row(mnemonic, doc, pooling(function), indices, "", indices.count("+"))


@linalg.op("copy")
class CopyOp(AnyRankOp):
    """Convert each element to the output's type."""

    cast = cast_property()
    formula = staticmethod(copy)


@linalg.op("fill")
class FillOp(AnyRankOp):
    """Set each element to one scalar."""

    formula = staticmethod(same)

    def check(self) -> None:
        super().check()
        if (value := self.inputs[0]).type is not (wanted := self.outputs[0].type.element_type) or shape_of(value):
            raise self.error(f"fills with a scalar of type {wanted}, but has {value.type}")


# fmt: off
FillRng2DOp = _row("fill_rng_2d", "Random numbers, from bounds and a seed", random_number, "(), (), () -> m n", "", 0)

AbsOp         = _elementwise("abs", 1)
CeilOp        = _elementwise("ceil", 1)
ErfOp         = _elementwise("erf", 1)
ExpOp         = _elementwise("exp", 1)
FloorOp       = _elementwise("floor", 1)
LogOp         = _elementwise("log", 1)
NegFOp        = _elementwise("negf", 1, name="NegFOp")
ReciprocalOp  = _elementwise("reciprocal", 1)
RoundOp       = _elementwise("round", 1)
RsqrtOp       = _elementwise("rsqrt", 1)
SqrtOp        = _elementwise("sqrt", 1)
SquareOp      = _elementwise("square", 1)
TanhOp        = _elementwise("tanh", 1)
AddOp         = _elementwise("add", 2)
SubOp         = _elementwise("sub", 2)
MulOp         = _elementwise("mul", 2)
DivOp         = _elementwise("div", 2)
DivUnsignedOp = _elementwise("div_unsigned", 2)
MaxOp         = _elementwise("max", 2, "max_signed")
MinOp         = _elementwise("min", 2, "min_signed")
PowFOp        = _elementwise("powf", 2, name="PowFOp")
SelectOp      = _elementwise("select", 3)

DotOp         = _product("dot",          "k, k -> ()")
MatvecOp      = _product("matvec",       "m k, k -> m")
VecmatOp      = _product("vecmat",       "k, k n -> n")
BatchMatvecOp = _product("batch_matvec", "b m k, b k -> b m")
BatchVecmatOp = _product("batch_vecmat", "b k, b k n -> b n")
Mmt4DOp       = _product("mmt4d",        "M K m k, N K n k -> M N m n", loops="M N K m n k")
BatchMmt4DOp  = _product("batch_mmt4d",  "b M K m k, b N K n k -> b M N m n", loops="b M N K m n k")
Conv1DOp      = _product("conv_1d",      "w+x, x -> w")
Conv2DOp      = _product("conv_2d",      "h+y w+x, y x -> h w")
Conv3DOp      = _product("conv_3d",      "d+z h+y w+x, z y x -> d h w")

Conv1DNwcWcfOp     = _convolution("conv_1d_nwc_wcf",     "n w+x c, x c f -> n w f")
Conv1DNcwFcwOp     = _convolution("conv_1d_ncw_fcw",     "n c w+x, f c x -> n f w")
Conv2DNhwcHwcfOp   = _convolution("conv_2d_nhwc_hwcf",   "n h+y w+x c, y x c f -> n h w f")
Conv2DNhwcFhwcOp   = _convolution("conv_2d_nhwc_fhwc",   "n h+y w+x c, f y x c -> n h w f")
Conv2DNchwFchwOp   = _convolution("conv_2d_nchw_fchw",   "n c h+y w+x, f c y x -> n f h w")
Conv2DNgchwFgchwOp = _convolution("conv_2d_ngchw_fgchw", "n g c h+y w+x, f g c y x -> n g f h w")
Conv2DNgchwGfchwOp = _convolution("conv_2d_ngchw_gfchw", "n g c h+y w+x, g f c y x -> n g f h w")
Conv2DNhwgcGfhwcOp = _convolution("conv_2d_nhwgc_gfhwc", "n h+y w+x g c, g f y x c -> n h w g f")
Conv3DNdhwcDhwcfOp = _convolution("conv_3d_ndhwc_dhwcf", "n d+z h+y w+x c, z y x c f -> n d h w f")
Conv3DNcdhwFcdhwOp = _convolution("conv_3d_ncdhw_fcdhw", "n c d+z h+y w+x, f c z y x -> n f d h w")

DepthwiseConv1DNwcWcOp    = _convolution("depthwise_conv_1d_nwc_wc",    "n w+x c, x c -> n w c")
DepthwiseConv1DNcwCwOp    = _convolution("depthwise_conv_1d_ncw_cw",    "n c w+x, c x -> n c w", loops="n w c x")
DepthwiseConv1DNwcWcmOp   = _convolution("depthwise_conv_1d_nwc_wcm",   "n w+x c, x c m -> n w c m")
DepthwiseConv2DNhwcHwcOp  = _convolution("depthwise_conv_2d_nhwc_hwc",  "n h+y w+x c, y x c -> n h w c")
DepthwiseConv2DNhwcHwcmOp = _convolution("depthwise_conv_2d_nhwc_hwcm", "n h+y w+x c, y x c m -> n h w c m")
DepthwiseConv2DNchwChwOp = _convolution(
    "depthwise_conv_2d_nchw_chw",    "n c h+y w+x, c y x -> n c h w",               loops="n h w c y x")
DepthwiseConv3DNdhwcDhwcOp = _convolution(
    "depthwise_conv_3d_ndhwc_dhwc",  "n d+z h+y w+x c, z y x c -> n d h w c",       loops="n d h w z y x c")
DepthwiseConv3DNcdhwCdhwOp = _convolution(
    "depthwise_conv_3d_ncdhw_cdhw",  "n c d+z h+y w+x, c z y x -> n c d h w",       loops="n d h w z y x c")
DepthwiseConv3DNdhwcDhwcmOp = _convolution(
    "depthwise_conv_3d_ndhwc_dhwcm", "n d+z h+y w+x c, z y x c m -> n d h w c m",   loops="n d h w m z y x c")

QuantizedMatmulOp          = _quantized("quantized_matmul",              "m k, k n -> m n")
QuantizedBatchMatmulOp     = _quantized("quantized_batch_matmul",        "b m k, b k n -> b m n")
Conv2DNhwcHwcfQOp          = _quantized("conv_2d_nhwc_hwcf_q",           Conv2DNhwcHwcfOp.indices)
Conv2DNhwcFhwcQOp          = _quantized("conv_2d_nhwc_fhwc_q",           Conv2DNhwcFhwcOp.indices)
Conv2DNchwFchwQOp          = _quantized("conv_2d_nchw_fchw_q",           Conv2DNchwFchwOp.indices)
Conv2DNgchwGfchwQOp        = _quantized("conv_2d_ngchw_gfchw_q",         Conv2DNgchwGfchwOp.indices)
Conv2DNhwgcGfhwcQOp        = _quantized("conv_2d_nhwgc_gfhwc_q",         Conv2DNhwgcGfhwcOp.indices)
Conv3DNdhwcDhwcfQOp        = _quantized("conv_3d_ndhwc_dhwcf_q",         Conv3DNdhwcDhwcfOp.indices)
DepthwiseConv2DNhwcHwcQOp  = _quantized("depthwise_conv_2d_nhwc_hwc_q",  DepthwiseConv2DNhwcHwcOp.indices)
DepthwiseConv2DNhwcHwcmQOp = _quantized("depthwise_conv_2d_nhwc_hwcm_q", DepthwiseConv2DNhwcHwcmOp.indices)

_NWC   = "n w+x c, x -> n w c"
_NCW   = "n c w+x, x -> n c w"
_NHWC  = "n h+y w+x c, y x -> n h w c"
_NCHW  = "n c h+y w+x, y x -> n c h w"
_NDHWC = "n d+z h+y w+x c, z y x -> n d h w c"

PoolingNwcSumOp          = _pooling("pooling_nwc_sum",           "add",          _NWC)
PoolingNwcMaxOp          = _pooling("pooling_nwc_max",           "max_signed",   _NWC)
PoolingNwcMinOp          = _pooling("pooling_nwc_min",           "min_signed",   _NWC)
PoolingNwcMaxUnsignedOp  = _pooling("pooling_nwc_max_unsigned",  "max_unsigned", _NWC)
PoolingNwcMinUnsignedOp  = _pooling("pooling_nwc_min_unsigned",  "min_unsigned", _NWC)
PoolingNcwSumOp          = _pooling("pooling_ncw_sum",           "add",          _NCW)
PoolingNcwMaxOp          = _pooling("pooling_ncw_max",           "max_signed",   _NCW)
PoolingNhwcSumOp         = _pooling("pooling_nhwc_sum",          "add",          _NHWC)
PoolingNhwcMaxOp         = _pooling("pooling_nhwc_max",          "max_signed",   _NHWC)
PoolingNhwcMinOp         = _pooling("pooling_nhwc_min",          "min_signed",   _NHWC)
PoolingNhwcMaxUnsignedOp = _pooling("pooling_nhwc_max_unsigned", "max_unsigned", _NHWC)
PoolingNhwcMinUnsignedOp = _pooling("pooling_nhwc_min_unsigned", "min_unsigned", _NHWC)
PoolingNchwSumOp         = _pooling("pooling_nchw_sum",          "add",          _NCHW)
PoolingNchwMaxOp         = _pooling("pooling_nchw_max",          "max_signed",   _NCHW)
PoolingNdhwcSumOp        = _pooling("pooling_ndhwc_sum",         "add",          _NDHWC)
PoolingNdhwcMaxOp        = _pooling("pooling_ndhwc_max",         "max_signed",   _NDHWC)
PoolingNdhwcMinOp        = _pooling("pooling_ndhwc_min",         "min_signed",   _NDHWC)
# fmt: on
