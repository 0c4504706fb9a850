"""The types of views: what slicing, permuting and regrouping dimensions do to strides and offsets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from mlir_builtin import DYNAMIC, BaseMemRefType, MemRefType, StridedLayoutAttr
from mlir_builtin.reassociation import collapse_sizes
from mlir_dialects.common.mixed_sizes import knows_as_much

Groups = Sequence[Sequence[int]]

_UNIT_STRIDE = StridedLayoutAttr([1])


@lru_cache(maxsize=256)
def strides_of(type: MemRefType) -> tuple[tuple[int, ...], int]:
    """The strides and the offset. Raises `ValueError` if the layout has none."""
    if (found := type.strides_and_offset()) is None:
        raise ValueError(f"the layout of {type} is not strided")
    return found


def has_identity_layout(type: MemRefType) -> bool:
    """As in LLVM, `strided<[1]>` counts too: it is the only strided layout whose affine map is the identity."""
    return type.layout is None or type.layout is _UNIT_STRIDE


def may_equal(a: int, b: int) -> bool:
    return a == b or DYNAMIC in (a, b)


def _wrap(number: int) -> int:
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)


def _times(a: int, b: int) -> int:
    return DYNAMIC if a and b and DYNAMIC in (a, b) else _wrap(a * b)


def _view(source: MemRefType, shape: Iterable[int], strides: Iterable[int], offset: int) -> MemRefType:
    return MemRefType(shape, source.element_type, StridedLayoutAttr(strides, offset), source.memory_space)


def sliced_type(source: MemRefType, offsets: Sequence[int], sizes: Sequence[int], steps: Sequence[int]) -> MemRefType:
    """The type of a slice that keeps all dimensions."""
    strides, offset = strides_of(source)
    if not len(offsets) == len(sizes) == len(steps) == source.rank:
        raise ValueError(f"a slice of {source} needs an offset, a size and a stride for each dimension")
    terms = [offset, *map(_times, offsets, strides)]
    return _view(source, sizes, map(_times, strides, steps), DYNAMIC if DYNAMIC in terms else _wrap(sum(terms)))


def dropped_dimensions(full: MemRefType, reduced: MemRefType) -> list[int] | None:
    """Which dimensions of size 1 a slice left out; `None` if no choice explains both the sizes and the strides.

    Where there is a choice, the later dimensions are kept.
    """
    whole, part = ([*zip(type.shape, strides_of(type)[0], strict=True)] for type in (full, reduced))
    dropped = []
    for dim in reversed(range(full.rank)):
        if part and part[-1] == whole[dim]:
            part.pop()
        elif full.shape[dim] == 1:
            dropped.append(dim)
        else:
            return None
    return None if part else dropped[::-1]


def keeps_strides(full: MemRefType, reduced: MemRefType) -> bool:
    """Whether `reduced` has the strides of `full`, less some of size 1. As in LLVM, its own sizes play no part."""
    strides, kept_strides = strides_of(full)[0], strides_of(reduced)[0]
    if strides == kept_strides:
        return True
    surplus = Counter(strides) - Counter(kept_strides)
    dropped = []
    for dim, (size, stride) in enumerate(zip(full.shape, strides, strict=True)):
        if size == 1 and surplus[stride]:
            surplus[stride] -= 1
            dropped.append(dim)
    kept = tuple([stride for dim, stride in enumerate(strides) if dim not in dropped])
    return kept == kept_strides


def without_dimensions(type: MemRefType, dropped: Sequence[int]) -> MemRefType:
    return permuted_type(type, [dim for dim in range(type.rank) if dim not in dropped])


def permuted_type(source: MemRefType, order: Sequence[int]) -> MemRefType:
    """The type whose dimension `i` is the source's `order[i]`."""
    strides, offset = strides_of(source)
    return _view(source, [source.shape[dim] for dim in order], [strides[dim] for dim in order], offset)


def expanded_type(source: MemRefType, groups: Groups, shape: Sequence[int]) -> MemRefType:
    """The type after each dimension is split into its group of dimensions of `shape`."""
    if has_identity_layout(source):
        return MemRefType(shape, source.element_type, None, source.memory_space)
    outer_strides, offset = strides_of(source)
    strides = [1] * len(shape)
    for group, stride in zip(groups, outer_strides, strict=True):
        for dim in reversed(group):
            strides[dim], stride = stride, _times(stride, shape[dim])
    return _view(source, shape, strides, offset)


def collapsed_type(source: MemRefType, groups: Groups) -> MemRefType:
    """The type after each group of dimensions is merged. Raises `ValueError` if one is known to have gaps."""
    shape = collapse_sizes(source.shape, groups)
    if has_identity_layout(source):
        return MemRefType(shape, source.element_type, None, source.memory_space)
    strides, offset = strides_of(source)
    return _view(source, shape, [_merged_stride(source.shape, strides, group) for group in groups], offset)


def is_surely_contiguous(type: MemRefType, group: Sequence[int]) -> bool:
    """Whether the type proves that these neighbouring dimensions leave no gaps."""
    if has_identity_layout(type):
        return True
    strides = strides_of(type)[0]
    pairs = pairwise(dim for dim in group if type.shape[dim] != 1)
    return all(DYNAMIC != strides[outer] == _times(strides[inner], type.shape[inner]) for outer, inner in pairs)


def says_as_much(a: BaseMemRefType, b: BaseMemRefType) -> bool:
    """Whether `a` is static in each size, stride and offset in which `b` is. Both must be strided to tell."""
    facts = []
    for type in (a, b):
        if not isinstance(type, MemRefType) or (layout := type.strides_and_offset()) is None:
            return False
        facts.append([*type.shape, *layout[0], layout[1]])
    return knows_as_much(*facts)


def _merged_stride(shape: Sequence[int], strides: Sequence[int], group: Sequence[int]) -> int:
    if not group:
        raise ValueError("a group of dimensions cannot be empty")
    # The stride of a dimension of size 1 means nothing, and one of dynamic size may turn out to be such.
    innermost = next((dim for dim in reversed(group) if shape[dim] != 1), group[0])
    merged = DYNAMIC if shape[innermost] == DYNAMIC and innermost != group[0] else strides[innermost]
    span = merged
    for dim in reversed(group[1:]):
        span = _times(span, shape[dim])
        if shape[dim - 1] != 1 and not may_equal(span, strides[dim - 1]):
            raise ValueError(f"the dimensions {dim - 1} and {dim} are not contiguous")
    return merged
