"""The dialect's own types."""

from mlir_builtin import RankedTensorType
from mlir_core import Parameter, TupleOf, Type
from mlir_stablehlo.stablehlo.dialect import stablehlo


@stablehlo.type("token")
class TokenType(Type):
    """Holds no data, and orders the ops that pass it on."""


@stablehlo.type("future")
class FutureType(Type):
    """The tensors that an asynchronous op will give."""

    types = Parameter(TupleOf(RankedTensorType))
    syntax = "`<` $types `>`"
