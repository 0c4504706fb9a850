"""The dialect object, its attributes and its constraints."""

from mlir_builtin import TensorOf, i1
from mlir_core import Attribute, Dialect, Parameter
from mlir_stablehlo.stablehlo.constraints import Complex, Float, Int
from mlir_stablehlo.stablehlo.dialect import list_booleans, parse_elements, print_elements
from mlir_stablehlo.stablehlo.dimensions import Dims, SparseStruct
from mlir_stablehlo.stablehlo.enums import ComparisonDirection, ComparisonType, Precision

chlo = Dialect("chlo", pure=True)
chlo.respell = list_booleans
chlo.directive("Elements", parse_elements, print_elements)

AnyFpTensor = TensorOf(Float)
AnyFpOrComplexTensor = TensorOf(Float, Complex)
AnyComplexTensor = TensorOf(Complex)
AnyPredTensor = TensorOf(i1)
AnyPredOrIntTensor = TensorOf(i1, Int)


@chlo.attribute("comparison_direction")
class ComparisonDirectionAttr(Attribute):
    """The relation that a comparison tests."""

    value = Parameter(ComparisonDirection)
    syntax = "$value"


@chlo.attribute("comparison_type")
class ComparisonTypeAttr(Attribute):
    """The order that a comparison uses."""

    value = Parameter(ComparisonType)
    syntax = "$value"


@chlo.attribute("precision")
class PrecisionAttr(Attribute):
    """How much speed a product may trade for accuracy."""

    value = Parameter(Precision)
    syntax = "$value"


@chlo.attribute("ragged_dot")
class RaggedDotDimensionNumbersAttr(SparseStruct):
    """The part that each dimension plays in a `ragged_dot`."""

    lhs_batching_dimensions = Parameter(Dims, default=())
    rhs_batching_dimensions = Parameter(Dims, default=())
    lhs_contracting_dimensions = Parameter(Dims, default=())
    rhs_contracting_dimensions = Parameter(Dims, default=())
    lhs_ragged_dimensions = Parameter(Dims, default=())
    rhs_group_dimensions = Parameter(Dims, default=())
