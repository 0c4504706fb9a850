import ml_dtypes
import numpy as np
import pytest

from mlir_builtin import dtype_of


@pytest.fixture
def run_in_jaxlib():
    """A function that runs `@main` of a module with XLA, on the arrays that our engine takes and gives."""
    jax = pytest.importorskip("jax")
    from jax.extend import backend

    def run(module, *arguments):
        signature = next(module.walk("func.func"))
        options = backend.get_compile_options(num_replicas=1, num_partitions=1)
        options.executable_build_options.debug_options.xla_backend_optimization_level = 0
        packed = {"i4": ml_dtypes.int4, "ui4": ml_dtypes.uint4}
        dtypes = [packed.get(str(type.element_type), dtype_of(type.element_type)) for type in signature.argument_types]
        with jax.enable_x64(True):
            executable = backend.get_backend().compile_and_load(str(module), jax.devices()[:1], options)
            results = executable.execute([*map(jax.numpy.asarray, arguments, dtypes)])
            pairs = zip(results, signature.return_types, strict=True)
            return [np.asarray(result).astype(dtype_of(type.element_type)) for result, type in pairs]

    return run
