"""The dialect object and its types."""

from mlir_builtin import ElementsAttr, RankedTensorType, StoredAs, i8
from mlir_core import Attribute, Dialect, Operation, Parameter, Type


class _TosaDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        if not isinstance(constant, ElementsAttr):
            return None
        if isinstance(type, ShapeType):
            return self.ops["const_shape"].create((), [type], properties={"values": constant})
        if not isinstance(type, RankedTensorType) or type.shape != constant.shape or 0 in type.shape:
            return None
        return self.ops["const"].create((), [type], properties={"values": constant})


tosa = _TosaDialect("tosa", pure=True)


@tosa.type("shape")
class ShapeType(Type):
    """`!tosa.shape<2>`: a list of so many sizes or offsets, which the ops on shapes work out before the model runs."""

    rank = Parameter(int)

    def verify(self) -> None:
        if not 0 <= self.rank < 1 << 31:
            raise ValueError(f"a shape cannot have the rank {self.rank}")


@tosa.type("mxint8")
class MXInt8Type(Type, StoredAs):
    """`!tosa.mxint8`: a block-scaled element, which is a signed byte that counts in 64ths."""

    @property
    def stored_as(self) -> Type:
        return i8
