"""Ops that call a device's library for sparse linear algebra."""

from __future__ import annotations

from mlir_builtin import (
    MemRefType,
    TypeAttrOf,
    index,
)
from mlir_core import (
    Operand,
    OptionalResult,
    Property,
    Result,
    Type,
    VariadicOperand,
    VariadicResult,
)
from mlir_dialects.gpu.asynchronous import ASYNC, AsyncOp, AsyncTokenType
from mlir_dialects.gpu.attributes import (
    Prune2To4SpMatFlagAttr,
    SpGEMMWorkEstimationOrComputeKindAttr,
    TransposeModeAttr,
)
from mlir_dialects.gpu.dialect import gpu
from mlir_dialects.gpu.enums import (
    Prune2To4SpMatFlag,
    TransposeMode,
)

_MODE_A, _MODE_B = "(`{` $mode_a^ `}`)?", "(`{` $mode_b^ `}`)?"


@gpu.type("sparse.dntensor_handle")
class SparseDnTensorHandleType(Type):
    """The library's handle for a dense vector or matrix."""

    always_qualified = True


@gpu.type("sparse.spmat_handle")
class SparseSpMatHandleType(Type):
    """The library's handle for a sparse matrix."""

    always_qualified = True


@gpu.type("sparse.spgemmop_handle")
class SparseSpGEMMOpHandleType(Type):
    """The library's handle for a product of sparse matrices that is under way."""

    always_qualified = True


dense_handle, sparse_handle, spgemm_handle = (
    SparseDnTensorHandleType(),
    SparseSpMatHandleType(),
    SparseSpGEMMOpHandleType(),
)


@gpu.op("create_dn_tensor")
class CreateDnTensorOp(AsyncOp):
    """Wrap a buffer as a dense vector or matrix."""

    memref = Operand(MemRefType)
    dims = VariadicOperand(index)
    dn_tensor = Result(dense_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} $memref `,` $dims attr-dict `:` type($dims) `into` type($memref)"


@gpu.op("destroy_dn_tensor")
class DestroyDnTensorOp(AsyncOp):
    """Release the handle of a dense tensor."""

    dn_tensor = Operand(dense_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} $dn_tensor attr-dict"


class _CreateSparseOp(AsyncOp):
    """Wraps the buffers of a matrix with so many rows, columns and stored elements."""

    rows = Operand(index)
    cols = Operand(index)
    nnz = Operand(index)


@gpu.op("create_coo")
class CreateCooOp(_CreateSparseOp):
    """Wrap a sparse matrix with a buffer for each coordinate."""

    row_idxs = Operand(MemRefType)
    col_idxs = Operand(MemRefType)
    values = Operand(MemRefType)
    spmat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} $rows `,` $cols `,` $nnz `,` $row_idxs `,` $col_idxs `,` $values attr-dict `:` type($row_idxs) `,`
        type($col_idxs) `,` type($values)
    """


@gpu.op("create_coo_aos")
class CreateCooAoSOp(_CreateSparseOp):
    """Wrap a sparse matrix with one buffer of coordinate pairs."""

    idxs = Operand(MemRefType)
    values = Operand(MemRefType)
    spmat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} $rows `,` $cols `,` $nnz `,` $idxs `,` $values attr-dict `:` type($idxs) `,` type($values)"


@gpu.op("create_csr")
class CreateCsrOp(_CreateSparseOp):
    """Wrap a sparse matrix with compressed rows."""

    row_pos = Operand(MemRefType)
    col_idxs = Operand(MemRefType)
    values = Operand(MemRefType)
    spmat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} $rows `,` $cols `,` $nnz `,` $row_pos `,` $col_idxs `,` $values attr-dict `:` type($row_pos) `,`
        type($col_idxs) `,` type($values)
    """


@gpu.op("create_csc")
class CreateCscOp(_CreateSparseOp):
    """Wrap a sparse matrix with compressed columns."""

    col_pos = Operand(MemRefType)
    row_idxs = Operand(MemRefType)
    values = Operand(MemRefType)
    spmat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} $rows `,` $cols `,` $nnz `,` $col_pos `,` $row_idxs `,` $values attr-dict `:` type($col_pos) `,`
        type($row_idxs) `,` type($values)
    """


@gpu.op("create_bsr")
class CreateBsrOp(AsyncOp):
    """Wrap a sparse matrix with compressed rows of dense blocks."""

    brows = Operand(index)
    bcols = Operand(index)
    bnnz = Operand(index)
    r_block_size = Operand(index)
    c_block_size = Operand(index)
    b_row_pos = Operand(MemRefType)
    b_col_idxs = Operand(MemRefType)
    values = Operand(MemRefType)
    spmat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} $brows `,` $bcols `,` $bnnz `,` $r_block_size `,` $c_block_size `,` $b_row_pos `,` $b_col_idxs `,`
        $values attr-dict `:` type($b_row_pos) `,` type($b_col_idxs) `,` type($values)
    """


@gpu.op("create_2to4_spmat")
class Create2To4SpMatOp(AsyncOp):
    """Wrap a matrix in which two of every four elements are zero."""

    rows = Operand(index)
    cols = Operand(index)
    prune_flag = Property(Prune2To4SpMatFlagAttr, default=Prune2To4SpMatFlag.PRUNE_AND_CHECK, name="pruneFlag")
    memref = Operand(MemRefType)
    sp_mat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} `{{` $prune_flag `}}` $rows `,` $cols `,` $memref attr-dict `:` type($memref)"


@gpu.op("destroy_sp_mat")
class DestroySpMatOp(AsyncOp):
    """Release the handle of a sparse matrix."""

    spmat = Operand(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} $spmat attr-dict"


@gpu.op("spmat_get_size")
class SpMatGetSizeOp(AsyncOp):
    """The numbers of rows, columns and stored elements."""

    spmat = Operand(sparse_handle)
    rows = Result(index)
    cols = Result(index)
    nnz = Result(index)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} $spmat attr-dict"


@gpu.op("set_csr_pointers")
class SetCsrPointersOp(AsyncOp):
    """Give a matrix with compressed rows its buffers."""

    spmat = Operand(sparse_handle)
    positions = Operand(MemRefType)
    coordinates = Operand(MemRefType)
    values = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} $spmat `,` $positions `,` $coordinates `,` $values attr-dict `:` type($positions) `,`
        type($coordinates) `,` type($values)
    """


class _SpMVOp(AsyncOp):
    """Takes the operands of a sparse matrix times a dense vector."""

    mode_a = Property(TransposeModeAttr, default=TransposeMode.NON_TRANSPOSE, name="modeA")
    spmat_a = Operand(sparse_handle)
    dn_x = Operand(dense_handle)
    dn_y = Operand(dense_handle)
    compute_type = Property(TypeAttrOf(), name="computeType")


@gpu.op("spmv_buffer_size")
class SpMVBufferSizeOp(_SpMVOp):
    """The scratch space that `gpu.spmv` needs."""

    buffer_sz = Result(index)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} $spmat_a {_MODE_A} `,` $dn_x `,` $dn_y attr-dict `into` $compute_type"


@gpu.op("spmv")
class SpMVOp(_SpMVOp):
    """Multiply a sparse matrix by a dense vector."""

    buffer = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} $spmat_a {_MODE_A} `,` $dn_x `,` $dn_y `,` $buffer attr-dict `:` type($buffer) `into` $compute_type
    """


class _SpMMOp(AsyncOp):
    """Takes the operands of a sparse matrix times a dense one."""

    mode_a = Property(TransposeModeAttr, default=TransposeMode.NON_TRANSPOSE, name="modeA")
    mode_b = Property(TransposeModeAttr, default=TransposeMode.NON_TRANSPOSE, name="modeB")
    spmat_a = Operand(sparse_handle)
    dnmat_b = Operand(dense_handle)
    dnmat_c = Operand(dense_handle)
    compute_type = Property(TypeAttrOf(), name="computeType")


@gpu.op("spmm_buffer_size")
class SpMMBufferSizeOp(_SpMMOp):
    """The scratch space that `gpu.spmm` needs."""

    buffer_szs = VariadicResult(index)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} $spmat_a {_MODE_A} `,` $dnmat_b {_MODE_B} `,` $dnmat_c attr-dict `:` type($buffer_szs) `into`
        $compute_type
    """


@gpu.op("spmm")
class SpMMOp(_SpMMOp):
    """Multiply a sparse matrix by a dense one."""

    buffers = VariadicOperand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} $spmat_a {_MODE_A} `,` $dnmat_b {_MODE_B} `,` $dnmat_c `,` $buffers attr-dict `:` type($buffers)
        `into` $compute_type
    """


class _SDDMMOp(AsyncOp):
    """Takes the operands of a dense product that a sparse matrix samples."""

    mode_a = Property(TransposeModeAttr, default=TransposeMode.NON_TRANSPOSE, name="modeA")
    mode_b = Property(TransposeModeAttr, default=TransposeMode.NON_TRANSPOSE, name="modeB")
    dnmat_a = Operand(dense_handle)
    dnmat_b = Operand(dense_handle)
    spmat_c = Operand(sparse_handle)
    compute_type = Property(TypeAttrOf(), name="computeType")


@gpu.op("sddmm_buffer_size")
class SDDMMBufferSizeOp(_SDDMMOp):
    """The scratch space that `gpu.sddmm` needs."""

    buffer_sz = Result(index)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} $dnmat_a {_MODE_A} `,` $dnmat_b {_MODE_B} `,` $spmat_c attr-dict `into` $compute_type"


@gpu.op("sddmm")
class SDDMMOp(_SDDMMOp):
    """Multiply dense matrices, only where a sparse one has elements."""

    buffer = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} $dnmat_a {_MODE_A} `,` $dnmat_b {_MODE_B} `,` $spmat_c `,` $buffer attr-dict `:` type($buffer)
        `into` $compute_type
    """


@gpu.op("spgemm_create_descr")
class SpGEMMCreateDescrOp(AsyncOp):
    """Begin a product of sparse matrices."""

    desc = Result(spgemm_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} attr-dict"


@gpu.op("spgemm_destroy_descr")
class SpGEMMDestroyDescrOp(AsyncOp):
    """Release the handle of a product."""

    desc = Operand(spgemm_handle)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} $desc attr-dict"


class _SpGEMMOp(AsyncOp):
    """Takes the operands of a product of sparse matrices."""

    desc = Operand(spgemm_handle)
    mode_a = Property(TransposeModeAttr, default=TransposeMode.NON_TRANSPOSE, name="modeA")
    mode_b = Property(TransposeModeAttr, default=TransposeMode.NON_TRANSPOSE, name="modeB")
    spmat_a = Operand(sparse_handle)
    spmat_b = Operand(sparse_handle)
    spmat_c = Operand(sparse_handle)
    compute_type = Property(TypeAttrOf(), name="computeType")


@gpu.op("spgemm_work_estimation_or_compute")
class SpGEMMWorkEstimationOrComputeOp(_SpGEMMOp):
    """Run one phase of a product, and give the scratch space that it needs."""

    buffer_sz = Operand(index)
    buffer = Operand(MemRefType)
    kind = Property(SpGEMMWorkEstimationOrComputeKindAttr)
    buffer_sz_new = Result(index)
    async_token = OptionalResult(AsyncTokenType)
    syntax = f"""
        {ASYNC} `{{` $kind `}}` $spmat_a {_MODE_A} `,` $spmat_b {_MODE_B} `,` $spmat_c `,` $desc `,` $buffer_sz `,`
        $buffer attr-dict `:` $compute_type `into` type($buffer)
    """


@gpu.op("spgemm_copy")
class SpGEMMCopyOp(_SpGEMMOp):
    """Copy a finished product to its sparse matrix."""

    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} $spmat_a {_MODE_A} `,` $spmat_b {_MODE_B} `,` $spmat_c `,` $desc attr-dict `:` $compute_type"
