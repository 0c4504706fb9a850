"""The ops of the `spirv` dialect. Importing this registers them all."""

from mlir_spirv import attributes, types  # noqa: F401
from mlir_spirv.dialect import spirv
from mlir_spirv.ops import (  # noqa: F401
    arithmetic,
    atomic,
    barrier,
    bit,
    carriers,
    cast,
    cl,
    composite,
    constants,
    control_flow,
    cooperative_matrix,
    dot_product,
    functions,
    gl,
    global_variables,
    graph,
    group,
    image,
    intel,
    logical,
    matrix,
    memory,
    misc,
    module,
    non_uniform,
    primitive,
    spec_constants,
)

__all__ = ["spirv"]
