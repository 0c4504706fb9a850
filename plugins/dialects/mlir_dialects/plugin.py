"""The hooks of the bundled dialects."""

from mlir_core import Register, hookimpl


@hookimpl
def register_dialects(register: Register) -> None:
    register("affine", "mlir_dialects.affine:affine")
    register("arith", "mlir_dialects.arith:arith")
    register("bufferization", "mlir_dialects.bufferization:bufferization")
    register("cf", "mlir_dialects.cf:cf")
    register("complex", "mlir_dialects.complex:complex")
    register("func", "mlir_dialects.func:func")
    register("gpu", "mlir_dialects.gpu:gpu")
    register("index", "mlir_dialects.index:index")
    register("linalg", "mlir_dialects.linalg:linalg")
    register("math", "mlir_dialects.math:math")
    register("memref", "mlir_dialects.memref:memref")
    register("ml_program", "mlir_dialects.ml_program:ml_program")
    register("quant", "mlir_dialects.quant:quant")
    register("scf", "mlir_dialects.scf:scf")
    register("tensor", "mlir_dialects.tensor:tensor")
    register("tosa", "mlir_dialects.tosa:tosa")
    register("ub", "mlir_dialects.ub:ub")
    register("vector", "mlir_dialects.vector:vector")


@hookimpl
def register_canonicalizations(register: Register) -> None:
    register("affine", "mlir_dialects.affine.patterns:PATTERNS")
    register("arith", "mlir_dialects.arith.patterns:PATTERNS")
    register("bufferization", "mlir_dialects.bufferization.patterns:PATTERNS")
    register("cf", "mlir_dialects.cf.patterns:PATTERNS")
    register("complex", "mlir_dialects.complex.patterns:PATTERNS")
    register("func", "mlir_dialects.func.patterns:PATTERNS")
    register("gpu", "mlir_dialects.gpu.patterns:PATTERNS")
    register("index", "mlir_dialects.index.patterns:PATTERNS")
    register("linalg", "mlir_dialects.linalg.patterns:PATTERNS")
    register("memref", "mlir_dialects.memref.patterns:PATTERNS")
    register("scf", "mlir_dialects.scf.patterns:PATTERNS")
    register("tensor", "mlir_dialects.tensor.patterns:PATTERNS")
    register("tosa", "mlir_dialects.tosa.patterns:PATTERNS")
    register("vector", "mlir_dialects.vector.patterns:PATTERNS")


@hookimpl(optionalhook=True)
def register_former_spellings(register: Register) -> None:
    prefixes = "arith bufferization builtin gpu linalg llvm memref scf std tensor tosa vector"
    for prefix in prefixes.split():
        register(prefix, f"mlir_dialects.former_spellings:{prefix.upper()}")


@hookimpl(optionalhook=True)
def register_dialect_encodings(register: Register) -> None:
    register("quant", "mlir_dialects.quant.bytecode:encoding")


@hookimpl
def register_passes(register: Register) -> None:
    home = "mlir_dialects.conversions"
    for name, module, help in (
        ("bufferization-lower-deallocations", "bufferize.to_memref", "Turn bufferization.dealloc into memref.dealloc"),
        ("convert-bufferization-to-memref", "bufferize.to_memref", "Turn dealloc and clone into ops of memref"),
        ("convert-elementwise-to-linalg", "elementwise_to_linalg", "Turn elementwise ops on tensors into linalg"),
        ("convert-linalg-to-loops", "linalg_to_loops", "Turn linalg on buffers into scf.for"),
        ("convert-linalg-to-parallel-loops", "linalg_to_loops", "Turn linalg on buffers into scf.parallel"),
        ("ownership-based-buffer-deallocation", "bufferize.deallocation", "Free each buffer after its last use"),
        ("convert-parallel-loops-to-gpu", "parallel_loops_to_gpu", "Turn mapped scf.parallel into gpu.launch"),
        ("convert-vector-to-scf", "vector_to_scf", "Split vector transfers into rows, and prints into scalars"),
        ("gpu-kernel-outlining", "kernel_outlining", "Move the body of each gpu.launch into a kernel"),
        ("gpu-map-parallel-loops", "parallel_loops_to_gpu", "Assign scf.parallel to blocks and threads"),
        ("one-shot-bufferize", "bufferize.one_shot", "Turn tensors into buffers, in place where it is safe"),
    ):
        register(name, f"{home}.{module}:{name.replace('-', '_')}", help=help)
    register("convert-scf-to-cf", f"{home}.scf_to_cf:convert_scf_to_cf", help="Turn scf into branches")
    generalize = "mlir_dialects.linalg.generalization:generalize_named_ops"
    register("linalg-generalize-named-ops", generalize, help="Turn linalg's named ops into linalg.generic")
    for name, function, help in (
        ("fuse-elementwise-ops", "fusion:fuse_elementwise_ops", "Compute elementwise ops inside their consumers"),
        ("tile", "tiling:tile_structured_ops", "Split structured ops into loops over tiles"),
        ("tile-for-registers", "vectorization:tile_for_registers", "Split reductions into tiles for linalg-vectorize"),
        ("vectorize", "vectorization:vectorize_structured_ops", "Compute small static structured ops on vectors"),
    ):
        register(f"linalg-{name}", f"mlir_dialects.linalg.transforms.{function}", help=help)
    register("lower-affine", f"{home}.lower_affine:lower_affine", help="Turn affine into arith, memref, scf")


@hookimpl
def register_pipelines(register: Register) -> None:
    freeing = "mlir_dialects.conversions.bufferize.deallocation:buffer_deallocation_pipeline"
    register("buffer-deallocation-pipeline", freeing, help="Free each buffer exactly once")


@hookimpl(optionalhook=True)
def register_evaluators(register: Register) -> None:
    for name in (
        "affine", "arith", "bufferization", "cf", "complex", "func", "gpu", "linalg", "math", "memref", "ml_program",
        "quant", "scf", "tensor", "tosa", "vector",
    ):  # fmt: skip
        register(name, f"mlir_dialects.{name}.evaluation:EVALUATORS")
    register("builtin", "mlir_dialects.builtin_evaluation:EVALUATORS")
    register("index", "mlir_dialects.arith.evaluation:EVALUATORS")
