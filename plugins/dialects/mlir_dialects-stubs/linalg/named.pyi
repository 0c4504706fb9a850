# Written by `mlir-core stubs`. Do not edit.
from mlir_dialects.linalg.implicit import AnyRankOp, FixedRankOp, StepsProperty, cast_property
from mlir_dialects.linalg.scalars import copy, same
class CopyOp(AnyRankOp):
    cast = cast_property()
    formula = staticmethod(copy)
    __match_args__ = ('inputs', 'outputs', 'body', 'cast')
class FillOp(AnyRankOp):
    formula = staticmethod(same)
class FillRng2DOp(FixedRankOp): ...
class AbsOp(AnyRankOp): ...
class CeilOp(AnyRankOp): ...
class ErfOp(AnyRankOp): ...
class ExpOp(AnyRankOp): ...
class FloorOp(AnyRankOp): ...
class LogOp(AnyRankOp): ...
class NegFOp(AnyRankOp): ...
class ReciprocalOp(AnyRankOp): ...
class RoundOp(AnyRankOp): ...
class RsqrtOp(AnyRankOp): ...
class SqrtOp(AnyRankOp): ...
class SquareOp(AnyRankOp): ...
class TanhOp(AnyRankOp): ...
class AddOp(AnyRankOp): ...
class SubOp(AnyRankOp): ...
class MulOp(AnyRankOp): ...
class DivOp(AnyRankOp): ...
class DivUnsignedOp(AnyRankOp): ...
class MaxOp(AnyRankOp): ...
class MinOp(AnyRankOp): ...
class PowFOp(AnyRankOp): ...
class SelectOp(AnyRankOp): ...
class DotOp(FixedRankOp): ...
class MatvecOp(FixedRankOp): ...
class VecmatOp(FixedRankOp): ...
class BatchMatvecOp(FixedRankOp): ...
class BatchVecmatOp(FixedRankOp): ...
class Mmt4DOp(FixedRankOp): ...
class BatchMmt4DOp(FixedRankOp): ...
class Conv1DOp(FixedRankOp): ...
class Conv2DOp(FixedRankOp): ...
class Conv3DOp(FixedRankOp): ...
class Conv1DNwcWcfOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv1DNcwFcwOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNhwcHwcfOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNhwcFhwcOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNchwFchwOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNgchwFgchwOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNgchwGfchwOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNhwgcGfhwcOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv3DNdhwcDhwcfOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv3DNcdhwFcdhwOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv1DNwcWcOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv1DNcwCwOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv1DNwcWcmOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv2DNhwcHwcOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv2DNhwcHwcmOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv2DNchwChwOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv3DNdhwcDhwcOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv3DNcdhwCdhwOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv3DNdhwcDhwcmOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class QuantizedMatmulOp(FixedRankOp): ...
class QuantizedBatchMatmulOp(FixedRankOp): ...
class Conv2DNhwcHwcfQOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNhwcFhwcQOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNchwFchwQOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNgchwGfchwQOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv2DNhwgcGfhwcQOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class Conv3DNdhwcDhwcfQOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv2DNhwcHwcQOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class DepthwiseConv2DNhwcHwcmQOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNwcSumOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNwcMaxOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNwcMinOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNwcMaxUnsignedOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNwcMinUnsignedOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNcwSumOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNcwMaxOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNhwcSumOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNhwcMaxOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNhwcMinOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNhwcMaxUnsignedOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNhwcMinUnsignedOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNchwSumOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNchwMaxOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNdhwcSumOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNdhwcMaxOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
class PoolingNdhwcMinOp(FixedRankOp):
    strides: StepsProperty
    dilations: StepsProperty
    __match_args__ = ('inputs', 'outputs', 'body', 'strides', 'dilations')
