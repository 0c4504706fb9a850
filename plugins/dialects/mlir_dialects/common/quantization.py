"""What other dialects ask of a quantized type, without importing `quant`."""

from mlir_builtin import FloatType, IntegerType, Signedness, StoredAs
from mlir_core import Type

__all__ = ["QuantizedLike", "UniformQuantizedLike", "stored_type"]


class QuantizedLike(StoredAs):
    """A type whose integers, from `storage_min` to `storage_max`, stand for numbers of `expressed_type`."""

    __slots__ = ()

    storage_type: IntegerType
    storage_min: int
    storage_max: int
    is_signed: bool
    """Whether the stored bits are read as signed. The `storage_type` itself is usually signless."""

    @property
    def integer_type(self) -> IntegerType:
        """The type of a constant that holds the stored integers: `i8` if they are signed, else `ui8`."""
        return self.storage_type if self.is_signed else IntegerType(self.storage_type.width, Signedness.UNSIGNED)

    @property
    def stored_as(self) -> Type:
        return self.integer_type


class UniformQuantizedLike(QuantizedLike):
    """A quantized type in which `stored` stands for `(stored - zero_point) * scale`."""

    __slots__ = ()

    expressed_type: FloatType
    scales: tuple[float, ...]
    """One for the whole tensor, or one for each slice or block in row-major order."""
    zero_points: tuple[int, ...]
    quantized_dimensions: tuple[int, ...]
    """The dimensions along which the scales and zero points vary."""

    @property
    def is_per_tensor(self) -> bool:
        """Hook: whether one scale and zero point serve all elements."""
        return False

    @property
    def is_per_axis(self) -> bool:
        """Hook: whether each slice along one dimension has a scale and zero point of its own."""
        return False

    def along(self, dimension: int) -> Type:
        """Hook, for a type that `is_per_axis`: the same scales and zero points, along another dimension."""
        raise NotImplementedError


def stored_type(type: Type) -> Type:
    """The `integer_type` of a quantized type; any other type is its own."""
    quantized = QuantizedLike.of(type)
    return type if quantized is None else quantized.integer_type
