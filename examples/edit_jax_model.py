"""Load a JAX model's text, count its ops, read a weight, rewrite it with a pattern, and run the result in JAX."""

from collections import Counter

import jax
import jax.extend.backend
import jax.numpy as jnp
import numpy as np

from mlir_builtin import ElementsAttr
from mlir_core import Context, Operation, OpResult, Rewriter
from mlir_stablehlo import stablehlo
from mlir_transforms import apply_patterns

WEIGHT = np.linspace(-1, 1, 12, dtype=np.float32).reshape(4, 3)


def model(x: jax.Array) -> jax.Array:
    hidden = jax.nn.relu(x @ WEIGHT)
    return hidden / jnp.sqrt(hidden * hidden + 1)


def use_rsqrt(divide: stablehlo.DivOp, rewriter: Rewriter) -> Operation | None:
    """`a / sqrt(b)` becomes `a * rsqrt(b)`."""
    match divide:
        case stablehlo.DivOp(a, OpResult(stablehlo.SqrtOp(b))):
            return stablehlo.MulOp(a, stablehlo.RsqrtOp(b))
    return None


def count_ops(module: Operation) -> str:
    return ", ".join(f"{count} {name}" for name, count in Counter(op.name for op in module.walk()).most_common())


x = jnp.arange(8.0).reshape(2, 4)
context = Context()
module = context.parse(jax.jit(model).lower(x).as_text())
print("before:", count_ops(module))

constants = [ElementsAttr.of(op.value) for op in module.walk(stablehlo.ConstantOp)]
weight = max((constant.values() for constant in constants if constant is not None), key=np.size)
print("weight:", weight.dtype, weight.shape, weight[0])

apply_patterns(module, [use_rsqrt])
context.run("inline,cse,canonicalize", module)
print("after:", count_ops(module))

executable = jax.extend.backend.get_backend().compile_and_load(str(module), jax.devices()[:1])
[result] = executable.execute([x])
print("same values:", np.allclose(result, model(x)))
