"""What the ops need to know about quantized types. The constraints on quantization belong here.

The `quant` dialect is not registered, so any unregistered type may be one of its types, and passes these checks.
"""

from mlir_builtin import element_type_of
from mlir_core import Type
from mlir_dialects.common.quantization import UniformQuantizedLike


def is_quantized(type: Type) -> bool:
    """Whether `type` is quantized, or has such elements."""
    return UniformQuantizedLike.of(element_type_of(type)) is not None


def compatible_elements(*types: Type) -> bool:
    """Whether the types have one element type. Quantized ones may differ in their parameters."""
    elements = set(map(element_type_of, types))
    return len(elements) <= 1 or all(map(is_quantized, elements))
