"""The dialect object, and what its ops share."""

from mlir_builtin import ComplexType, RankedTensorType
from mlir_builtin.mixed_indices import parse_mixed_indices, print_mixed_indices
from mlir_core import Attribute, Operation, Type
from mlir_dialects.arith_constants import FoldsToArith
from mlir_dialects.common.mixed_sizes import knows_as_much


class _TensorDialect(FoldsToArith):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        if isinstance(type, ComplexType):
            from mlir_dialects.complex import complex

            return complex.materialize_constant(constant, type)
        return super().materialize_constant(constant, type)


tensor = _TensorDialect("tensor", pure=True)
tensor.directive("Mixed", parse_mixed_indices, print_mixed_indices)


def asserts_nothing(known: Type, claimed: Type) -> bool:
    """Whether each tensor of the type `known` is one of the compatible type `claimed`. An encoding may bound sizes."""
    if not isinstance(claimed, RankedTensorType):
        return True
    if not isinstance(known, RankedTensorType) or claimed.encoding not in (None, known.encoding):
        return False
    return knows_as_much(known.shape, claimed.shape)
