"""What LLVM has renamed, removed or respelled, for the errors on older files. It is imported only after an error."""

from __future__ import annotations

import re

Table = dict[str | re.Pattern[str], str]


def _renamed(prefix: str, new_names: dict[str, str]) -> Table:
    return {f"{prefix}.{old}": f"it is now '{new}'" for old, new in new_names.items()}


def _moved(prefix: str, home: str, mnemonics: str) -> Table:
    return _renamed(prefix, {mnemonic: f"{home}.{mnemonic}" for mnemonic in mnemonics.split()})


def _had(op: str, attributes: str) -> re.Pattern[str]:
    """Finds an op with one of its former attributes, in IR or in a message. Both arguments are patterns."""
    return re.compile(rf"\b{op}\b.*(\b({attributes}) =|no property '({attributes})')")


ARITH = _renamed("arith", {"maxf": "arith.maximumf", "minf": "arith.minimumf"})

BUFFERIZATION: Table = {
    **_renamed("bufferization", {"to_memref": "bufferization.to_buffer"}),
    re.compile(r"expected 'to'.*'bufferization\.to_(tensor|buffer)'"): "it now spells both types: ': FROM to TO'",
}

BUILTIN: Table = {
    **_moved("builtin", "func", "func"),
    re.compile(r"(_segment_s|SegmentS)izes = dense<"): "segment sizes are now an 'array<i32: ...>'",
    re.compile(r'= opaque<"'): "'opaque<...>' elements are now 'dense_resource<...>'",
}

GPU: Table = {"gpu.module_end": "a 'gpu.module' no longer has a terminator"}

LINALG: Table = {
    **_renamed(
        "linalg",
        {
            "indexed_generic": "linalg.generic",
            "init_tensor": "tensor.empty",
            "pad_tensor": "tensor.pad",
            "tensor_collapse_shape": "tensor.collapse_shape",
            "tensor_expand_shape": "tensor.expand_shape",
            "elemwise_unary": "linalg.elementwise",
            "elemwise_binary": "linalg.elementwise",
        },
    ),
    **_moved("linalg", "memref", "collapse_shape expand_shape"),
    **{
        f"linalg.{op}_transpose_{side}": f"write 'linalg.{op}' with 'indexing_maps'"
        for op in ("matmul", "batch_matmul")
        for side in "ab"
    },
    "linalg.matmul_unsigned": "write 'linalg.matmul' with 'cast = #linalg.type_fn<cast_unsigned>'",
    "linalg.tiled_loop": "write 'scf.for' or 'scf.forall'",
    re.compile(r"\blinalg\.(fill|copy)\("): "it is now written with 'ins(...) outs(...)'",
}

LLVM: Table = {
    **_renamed("llvm", {"mlir.null": "llvm.mlir.zero", "mlir.cast": "builtin.unrealized_conversion_cast"}),
    "llvm.intr.experimental.vector.interleave2": "it is now 'llvm.intr.vector.interleave2'",
    "llvm.intr.experimental.stepvector": "it is now 'llvm.intr.stepvector'",
    "llvm.metadata": "alias scopes, access groups and TBAA tags are now attributes",
    re.compile(r"(!llvm\.|[(<, ])ptr<[A-Za-z!]"): (
        "pointers no longer have an element type: write '!llvm.ptr' or '!llvm.ptr<ADDRESS_SPACE>', and give the type"
        " to the op that loads, allocates or indexes"
    ),
    re.compile(r"!llvm\.vec<"): "'!llvm.vec' is now the builtin 'vector'",
    re.compile(r"!llvm\.(i\d+|half|float|double)\b"): "integers and floats are now builtin types, such as 'i32'",
}

MEMREF: Table = {
    **_renamed(
        "memref",
        {
            "buffer_cast": "bufferization.to_buffer",
            "clone": "bufferization.clone",
            "tensor_load": "bufferization.to_tensor",
            "tensor_store": "bufferization.materialize_in_destination",
        },
    ),
    re.compile(r"offset ?: ?[?\d]+, strides ?:"): "this layout is now written 'strided<[STRIDES], offset: OFFSET>'",
    re.compile(r"expected 'output_shape'"): "'expand_shape' now lists the sizes of its result: 'output_shape [...]'",
}


SCF = _renamed("scf", {"foreach_thread": "scf.forall", "foreach_thread.perform_concurrently": "scf.forall.in_parallel"})

STD: Table = {
    re.compile(r"= constant [^@]"): "a constant that is no function is now an 'arith.constant'",
    **_moved("std", "func", "func call call_indirect return"),
    **_moved("std", "cf", "assert br cond_br switch"),
    **_moved("std", "arith", "addf addi bitcast cmpf cmpi constant divf index_cast mulf muli negf remf select"),
    **_moved("std", "arith", "fptosi fptoui sitofp subf subi trunci uitofp"),
    **_moved("std", "math", "absf atan atan2 copysign cos exp exp2 log log2 log10 powf rsqrt sin sqrt tanh"),
    **_moved("std", "memref", "alloc alloca atomic_rmw dealloc dim load rank store subview view"),
    **_renamed(
        "std",
        {
            "and": "arith.andi",
            "ceilf": "math.ceil",
            "divi_signed": "arith.divsi",
            "divi_unsigned": "arith.divui",
            "extract_element": "tensor.extract",
            "floorf": "math.floor",
            "fpext": "arith.extf",
            "fptrunc": "arith.truncf",
            "get_global_memref": "memref.get_global",
            "global_memref": "memref.global",
            "memref_cast": "memref.cast",
            "or": "arith.ori",
            "remi_signed": "arith.remsi",
            "remi_unsigned": "arith.remui",
            "sexti": "arith.extsi",
            "shift_left": "arith.shli",
            "shift_right_signed": "arith.shrsi",
            "shift_right_unsigned": "arith.shrui",
            "splat": "vector.broadcast",
            "subtensor": "tensor.extract_slice",
            "subtensor_insert": "tensor.insert_slice",
            "tensor_cast": "tensor.cast",
            "xor": "arith.xori",
            "zexti": "arith.extui",
        },
    ),
}

TENSOR = _moved("tensor", "linalg", "pack unpack")

TOSA: Table = {
    **_renamed(
        "tosa",
        {
            "div": "tosa.intdiv",
            "int_div": "tosa.intdiv",
            "variable.read": "tosa.variable_read",
            "variable.write": "tosa.variable_write",
        },
    ),
    "tosa.fully_connected": "write 'tosa.conv2d' or 'tosa.matmul'",
    "tosa.reluN": "write 'tosa.clamp'",
    _had(r"tosa\.mul", "shift"): "it now takes 'shift' as an operand",
    _had(r"tosa\.reshape", "new_shape"): "it now takes its shape as an operand, from 'tosa.const_shape'",
    _had(r"tosa\.slice", "start|size"): "it now takes 'start' and 'size' as operands, from 'tosa.const_shape'",
    _had(r"tosa\.tile", "multiples"): "it now takes 'multiples' as an operand, from 'tosa.const_shape'",
    _had(r"tosa\.resize", "scale|offset|border"): "it now takes 'scale', 'offset' and 'border' as operands",
    _had(r"tosa\.rescale", "multiplier|input_zp"): "it now takes its multiplier, shift and zero points as operands",
    re.compile(r"'tosa\.(\w*conv\dd|avg_pool2d|matmul|negate)' op needs \d+ operands"): (
        "it now takes its zero points as operands, in place of 'quantization_info'"
    ),
    re.compile(r"'tosa\.transpose' op needs 1 operand"): "'perms' is now an attribute",
    _had(r"tosa\.const(_shape)?", "value"): "'value' is now 'values'",
    _had(r"tosa\.clamp", "min_fp|max_fp|min_int|max_int"): "its bounds are now 'min_val' and 'max_val'",
    re.compile(r'\b(nan_mode|rounding_mode) = "'): "this mode is now an enum, not a string",
}

VECTOR: Table = {
    **_renamed(
        "vector",
        {
            "extractelement": "vector.extract",
            "insertelement": "vector.insert",
            "splat": "vector.broadcast",
            "matrix_multiply": "llvm.intr.matrix.multiply",
            "flat_transpose": "llvm.intr.matrix.transpose",
            "warp_execute_on_lane_0": "gpu.warp_execute_on_lane_0",
        },
    ),
    "vector.reshape": "write 'vector.shape_cast'",
    re.compile(r"expected 'from'.*'vector\.extract'"): "it now spells both types: ': RESULT from SOURCE'",
    re.compile(r"'vector\.(extract|insert)' op needs the property 'static_position'"): "that was called 'position'",
    re.compile(r"\bvector\.\w+.*<m(in|ax)f>"): "the kinds 'minf' and 'maxf' are now 'minnumf' and 'maxnumf'",
}
