"""Ops that stand for a nest of loops, which reach the elements of each operand through an affine map."""

from collections.abc import Callable, Iterable, Sequence

from mlir_builtin import DYNAMIC, AffineDimExpr, AffineMap, ArrayAttr, ShapedType, StringAttr
from mlir_core import Attribute, Interface, KeywordEnum
from mlir_core.ir import subject_of

__all__ = ["HasIndexingMaps", "IteratorType", "iterators_as_strings", "iterators_from_strings"]


class IteratorType(KeywordEnum):
    """Whether the iterations of a loop give separate results, or are combined into one."""

    parallel = 0
    reduction = 1


class HasIndexingMaps(Interface):
    """An op with a map for each operand, from the counters of its loops to an element, as `vector.contract` has."""

    __slots__ = ()

    @property
    def maps(self) -> Sequence[AffineMap]:
        """Hook: the indexing map of each operand."""
        raise NotImplementedError

    @property
    def iterators(self) -> Sequence[IteratorType]:
        """Hook: the type of each loop."""
        raise NotImplementedError

    @property
    def loop_sizes(self) -> tuple[int, ...]:
        """How often each loop runs: the first static size that it indexes directly, or else `DYNAMIC`."""
        sizes = [DYNAMIC] * len(self.iterators)
        for map, type in zip(self.maps, subject_of(self).operand_types, strict=True):
            for result, size in zip(map.results, type.shape if isinstance(type, ShapedType) else (), strict=False):
                if isinstance(result, AffineDimExpr) and sizes[result.position] == DYNAMIC:
                    sizes[result.position] = size
        return tuple(sizes)


def iterators_as_strings(iterators: Iterable[IteratorType]) -> ArrayAttr:
    """`["parallel", "reduction"]`, as custom forms spell the property `iterator_types`."""
    return ArrayAttr([StringAttr(iterator.keyword) for iterator in iterators])


def iterators_from_strings(spelled: Attribute | None, wrap: Callable[[IteratorType], Attribute]) -> ArrayAttr:
    """The property for that spelling, in a dialect's own attribute. Raises `ValueError` if it is no such array."""
    if not isinstance(spelled, ArrayAttr):
        raise ValueError('expected an array of iterator types, such as iterator_types = ["parallel", "reduction"]')
    return ArrayAttr(
        [wrap(IteratorType.from_keyword(item.value)) if isinstance(item, StringAttr) else item for item in spelled]
    )
