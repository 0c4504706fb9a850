"""`ElementsAttr`: one way to read the elements of an attribute, however they are stored."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, TypeAlias, final

from mlir_builtin.attributes import ArrayAttr, StringAttr
from mlir_builtin.elements.layout import is_numeric, layout_of
from mlir_builtin.types import FloatType
from mlir_core import Attribute, Interface, Model, Type

if TYPE_CHECKING:
    import numpy
    from numpy.typing import DTypeLike, NDArray

    from mlir_builtin.shaped_types import ShapedType

_Reader: TypeAlias = "Callable[[NDArray[Any], Type], Sequence[Any]]"
_CHUNK = 4096
"""How many elements become Python objects at a time."""


class ElementsAttr(Interface):
    """An attribute that has an element for each position of a shaped type.

    An implementer writes `try_load`, and has a `type` or overrides `shaped_type`. Iteration, `len` and a single index
    are flat and row-major, and a tuple index is a coordinate.
    """

    __slots__ = ()

    def try_load(self) -> NDArray[Any] | None:
        """Hook: all elements, or just one for a splat, in the natural dtype; `None` if they are not available."""
        raise NotImplementedError(f"{type(self).__name__} must implement try_load")

    @property
    def shaped_type(self) -> ShapedType:
        """Hook: the shape and the element type. By default the attribute's `type`."""
        attribute: Any = self.subject if isinstance(self, Model) else self
        shaped: ShapedType = attribute.type
        return shaped

    @property
    def is_splat(self) -> bool:
        """Whether one stored element stands for all."""
        stored = self._stored()
        return stored is not None and stored.size == 1

    @property
    def shape(self) -> tuple[int, ...]:
        return self.shaped_type.shape

    @property
    def element_count(self) -> int:
        return self.shaped_type.element_count

    @final
    def try_values(self, dtype: DTypeLike | None = None) -> NDArray[Any] | None:
        """A read-only array of this shape, or `None` if the elements are not of `dtype` or are not available."""
        import numpy as np

        from mlir_builtin.elements import dtypes, ndarrays

        shaped = self.shaped_type
        wanted = dtypes.natural_dtype(shaped.element_type) if dtype is None else np.dtype(dtype)
        stored = self._stored() if dtypes.holds(shaped.element_type, wanted) else None
        return None if stored is None else ndarrays.present(stored, shaped, wanted)

    @final
    def values(self, dtype: DTypeLike | None = None) -> NDArray[Any]:
        """Like `try_values`, but raises `TypeError` for another dtype and `ValueError` for missing data."""
        import numpy as np

        from mlir_builtin.elements.dtypes import holds, natural_dtype

        held = self.shaped_type.element_type
        if dtype is not None and not holds(held, np.dtype(dtype)):
            raise TypeError(f"the elements are {held}, which reads as {natural_dtype(held)}, not as {np.dtype(dtype)}")
        values = self.try_values(dtype)
        if values is None:
            raise self._unavailable()
        return values

    @final
    def iter_attributes(self) -> Iterator[Attribute]:
        """Every element as an attribute, which is exact for all types. A complex one is an array of two."""
        return self._iterate(_attributes)

    @final
    def attribute_at(self, index: int | tuple[int, ...]) -> Attribute:
        """One element as an attribute."""
        return _attributes(self._load_one(self._offset(index)), self.shaped_type.element_type)[0]

    def __iter__(self) -> Iterator[Any]:
        return self._iterate(_scalars)

    def __getitem__(self, index: int | tuple[int, ...]) -> Any:
        return _scalars(self._load_one(self._offset(index)), self.shaped_type.element_type)[0]

    def __len__(self) -> int:
        return self.element_count

    def __bool__(self) -> bool:
        """Always true, so that an empty attribute is not mistaken for an absent one."""
        return True

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        # NumPy itself converts the result to `dtype`.
        return self.values().copy() if copy else self.values()

    def _stored(self) -> NDArray[Any] | None:
        """What `try_load` gives, flat and checked against the type."""
        from mlir_builtin.elements.dtypes import natural_dtype

        shaped = self.shaped_type
        stored = self.try_load() if shaped.has_static_shape else None
        if stored is None:
            return None
        dtype = natural_dtype(shaped.element_type)
        if stored.dtype != dtype or (stored.size != 1 and stored.shape not in (shaped.shape, (shaped.element_count,))):
            raise TypeError(
                f"{type(self).__name__}.try_load must give {dtype} elements for {shaped},"
                f" but gave {stored.dtype} of shape {list(stored.shape)}"
            )
        return stored.ravel()

    def _required(self) -> NDArray[Any]:
        stored = self._stored()
        if stored is None:
            raise self._unavailable()
        return stored

    def _unavailable(self) -> ValueError:
        return ValueError(f"the elements of this {self.shaped_type} are not available")

    def _load_one(self, offset: int) -> NDArray[Any]:
        """An array of the element at a valid offset. The bundled attributes find it without loading the others."""
        stored = self._required()
        return stored if stored.size == 1 else stored[offset : offset + 1]

    def _offset(self, index: int | tuple[int, ...]) -> int:
        coordinate, shape = (index, self.shape) if isinstance(index, tuple) else ((index,), (self.element_count,))
        if len(coordinate) != len(shape):
            raise IndexError(f"{self.shaped_type} has {len(shape)} dimensions, but the index has {len(coordinate)}")
        offset = 0
        for position, size in zip(map(operator.index, coordinate), shape, strict=True):
            if not -size <= position < size:
                raise IndexError(f"the index {index} lies outside {self.shaped_type}")
            offset = offset * size + position % size
        return offset

    def _iterate(self, read: _Reader) -> Iterator[Any]:
        stored, held = self._required(), self.shaped_type.element_type
        if stored.size == 1:
            return repeat(read(stored, held)[0], self.element_count)
        return chain.from_iterable(read(stored[i : i + _CHUNK], held) for i in range(0, stored.size, _CHUNK))


class StoredAs(Interface):
    """An element type whose values an array holds as those of another, as a quantized type's are integers."""

    __slots__ = ()

    @property
    def stored_as(self) -> Type:
        """Hook: that other type."""
        raise NotImplementedError


def dtype_of(type: Type) -> numpy.dtype[Any]:
    """The NumPy dtype in which `ElementsAttr.values` gives elements of this type."""
    from mlir_builtin.elements.dtypes import natural_dtype

    return natural_dtype(type)


def _bits(flat: NDArray[Any], type: Type) -> tuple[int, ...]:
    from mlir_builtin.elements.ndarrays import encode

    layout = layout_of(type)
    return layout.codec.unpack(encode(flat, type), flat.size * layout.scalars_per_element)


def _attributes(flat: NDArray[Any], type: Type) -> Sequence[Attribute]:
    if not is_numeric(type):
        return [StringAttr(string, type) for string in flat]
    layout = layout_of(type)
    scalars = [*map(layout.codec.attribute_of, _bits(flat, type))]
    return [*map(ArrayAttr, zip(scalars[::2], scalars[1::2], strict=True))] if layout.is_complex else scalars


def _scalars(flat: NDArray[Any], type: Type) -> Sequence[Any]:
    if not is_numeric(type) or flat.dtype.kind in "biuc":
        return [*flat.tolist()]
    layout = layout_of(type)
    scalars = [*map(layout.codec.exact_value_of, _bits(flat, type))]
    if not layout.is_complex:
        return scalars
    pairs = zip(scalars[::2], scalars[1::2], strict=True)
    fits_complex = isinstance(layout.codec.type, FloatType) and layout.codec.width <= 64
    return [complex(*pair) if fits_complex else pair for pair in pairs]
