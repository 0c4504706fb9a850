# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import TypeAttr
from mlir_core import Attribute, Location, ValueLike
from mlir_dialects.gpu.enums import SpGEMMWorkEstimationOrComputeKind
from typing import overload
from mlir_builtin import MemRefType, TypeAttrOf, index
from mlir_core import Operand, OptionalResult, Property, Result, Type, VariadicOperand, VariadicResult
from mlir_dialects.gpu.asynchronous import AsyncOp, AsyncTokenType
from mlir_dialects.gpu.attributes import Prune2To4SpMatFlagAttr, SpGEMMWorkEstimationOrComputeKindAttr, TransposeModeAttr
from mlir_dialects.gpu.dialect import gpu
from mlir_dialects.gpu.enums import Prune2To4SpMatFlag, TransposeMode
@gpu.type('sparse.dntensor_handle')
class SparseDnTensorHandleType(Type):
    always_qualified = True
@gpu.type('sparse.spmat_handle')
class SparseSpMatHandleType(Type):
    always_qualified = True
@gpu.type('sparse.spgemmop_handle')
class SparseSpGEMMOpHandleType(Type):
    always_qualified = True
dense_handle, sparse_handle, spgemm_handle = (SparseDnTensorHandleType(), SparseSpMatHandleType(), SparseSpGEMMOpHandleType())
class CreateDnTensorOp(AsyncOp):
    memref = Operand(MemRefType)
    dims = VariadicOperand(index)
    dn_tensor = Result(dense_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'memref', 'dims')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, memref: ValueLike, dims: Iterable[ValueLike]=..., dn_tensor: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], memref: ValueLike, dims: Iterable[ValueLike]=..., *, dn_tensor: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DestroyDnTensorOp(AsyncOp):
    dn_tensor = Operand(dense_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'dn_tensor')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, dn_tensor: ValueLike, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], dn_tensor: ValueLike, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _CreateSparseOp(AsyncOp):
    rows = Operand(index)
    cols = Operand(index)
    nnz = Operand(index)
class CreateCooOp(_CreateSparseOp):
    row_idxs = Operand(MemRefType)
    col_idxs = Operand(MemRefType)
    values = Operand(MemRefType)
    spmat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'rows', 'cols', 'nnz', 'row_idxs', 'col_idxs', 'values')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, rows: ValueLike, cols: ValueLike, nnz: ValueLike, row_idxs: ValueLike, col_idxs: ValueLike, values: ValueLike, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], rows: ValueLike, cols: ValueLike, nnz: ValueLike, row_idxs: ValueLike, col_idxs: ValueLike, values: ValueLike, *, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CreateCooAoSOp(_CreateSparseOp):
    idxs = Operand(MemRefType)
    values = Operand(MemRefType)
    spmat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'rows', 'cols', 'nnz', 'idxs', 'values')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, rows: ValueLike, cols: ValueLike, nnz: ValueLike, idxs: ValueLike, values: ValueLike, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], rows: ValueLike, cols: ValueLike, nnz: ValueLike, idxs: ValueLike, values: ValueLike, *, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CreateCsrOp(_CreateSparseOp):
    row_pos = Operand(MemRefType)
    col_idxs = Operand(MemRefType)
    values = Operand(MemRefType)
    spmat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'rows', 'cols', 'nnz', 'row_pos', 'col_idxs', 'values')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, rows: ValueLike, cols: ValueLike, nnz: ValueLike, row_pos: ValueLike, col_idxs: ValueLike, values: ValueLike, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], rows: ValueLike, cols: ValueLike, nnz: ValueLike, row_pos: ValueLike, col_idxs: ValueLike, values: ValueLike, *, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CreateCscOp(_CreateSparseOp):
    col_pos = Operand(MemRefType)
    row_idxs = Operand(MemRefType)
    values = Operand(MemRefType)
    spmat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'rows', 'cols', 'nnz', 'col_pos', 'row_idxs', 'values')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, rows: ValueLike, cols: ValueLike, nnz: ValueLike, col_pos: ValueLike, row_idxs: ValueLike, values: ValueLike, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], rows: ValueLike, cols: ValueLike, nnz: ValueLike, col_pos: ValueLike, row_idxs: ValueLike, values: ValueLike, *, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CreateBsrOp(AsyncOp):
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
    __match_args__ = ('async_dependencies', 'brows', 'bcols', 'bnnz', 'r_block_size', 'c_block_size', 'b_row_pos', 'b_col_idxs', 'values')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, brows: ValueLike, bcols: ValueLike, bnnz: ValueLike, r_block_size: ValueLike, c_block_size: ValueLike, b_row_pos: ValueLike, b_col_idxs: ValueLike, values: ValueLike, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], brows: ValueLike, bcols: ValueLike, bnnz: ValueLike, r_block_size: ValueLike, c_block_size: ValueLike, b_row_pos: ValueLike, b_col_idxs: ValueLike, values: ValueLike, *, spmat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class Create2To4SpMatOp(AsyncOp):
    rows = Operand(index)
    cols = Operand(index)
    prune_flag = Property(Prune2To4SpMatFlagAttr)
    memref = Operand(MemRefType)
    sp_mat = Result(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'rows', 'cols', 'prune_flag', 'memref')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, rows: ValueLike, cols: ValueLike, prune_flag: Prune2To4SpMatFlagAttr | Prune2To4SpMatFlag | int | str=..., memref: ValueLike, sp_mat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], rows: ValueLike, cols: ValueLike, prune_flag: Prune2To4SpMatFlagAttr | Prune2To4SpMatFlag | int | str=..., *, memref: ValueLike, sp_mat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], rows: ValueLike, cols: ValueLike, prune_flag: Prune2To4SpMatFlagAttr | Prune2To4SpMatFlag | int | str, memref: ValueLike, *, sp_mat: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DestroySpMatOp(AsyncOp):
    spmat = Operand(sparse_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'spmat')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, spmat: ValueLike, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], spmat: ValueLike, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SpMatGetSizeOp(AsyncOp):
    spmat = Operand(sparse_handle)
    rows = Result(index)
    cols = Result(index)
    nnz = Result(index)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'spmat')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, spmat: ValueLike, rows: Type=..., cols: Type=..., nnz: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], spmat: ValueLike, *, rows: Type=..., cols: Type=..., nnz: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SetCsrPointersOp(AsyncOp):
    spmat = Operand(sparse_handle)
    positions = Operand(MemRefType)
    coordinates = Operand(MemRefType)
    values = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'spmat', 'positions', 'coordinates', 'values')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, spmat: ValueLike, positions: ValueLike, coordinates: ValueLike, values: ValueLike, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], spmat: ValueLike, positions: ValueLike, coordinates: ValueLike, values: ValueLike, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _SpMVOp(AsyncOp):
    mode_a = Property(TransposeModeAttr)
    spmat_a = Operand(sparse_handle)
    dn_x = Operand(dense_handle)
    dn_y = Operand(dense_handle)
    compute_type = Property(TypeAttrOf())
class SpMVBufferSizeOp(_SpMVOp):
    buffer_sz = Result(index)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'mode_a', 'spmat_a', 'dn_x', 'dn_y', 'compute_type')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., mode_a: TransposeModeAttr | TransposeMode | int | str=..., *, spmat_a: ValueLike, dn_x: ValueLike, dn_y: ValueLike, compute_type: TypeAttr | Type, buffer_sz: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], mode_a: TransposeModeAttr | TransposeMode | int | str, spmat_a: ValueLike, dn_x: ValueLike, dn_y: ValueLike, compute_type: TypeAttr | Type, *, buffer_sz: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SpMVOp(_SpMVOp):
    buffer = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'mode_a', 'spmat_a', 'dn_x', 'dn_y', 'compute_type', 'buffer')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., mode_a: TransposeModeAttr | TransposeMode | int | str=..., *, spmat_a: ValueLike, dn_x: ValueLike, dn_y: ValueLike, compute_type: TypeAttr | Type, buffer: ValueLike, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], mode_a: TransposeModeAttr | TransposeMode | int | str, spmat_a: ValueLike, dn_x: ValueLike, dn_y: ValueLike, compute_type: TypeAttr | Type, buffer: ValueLike, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _SpMMOp(AsyncOp):
    mode_a = Property(TransposeModeAttr)
    mode_b = Property(TransposeModeAttr)
    spmat_a = Operand(sparse_handle)
    dnmat_b = Operand(dense_handle)
    dnmat_c = Operand(dense_handle)
    compute_type = Property(TypeAttrOf())
class SpMMBufferSizeOp(_SpMMOp):
    buffer_szs = VariadicResult(index)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'mode_a', 'mode_b', 'spmat_a', 'dnmat_b', 'dnmat_c', 'compute_type')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., mode_a: TransposeModeAttr | TransposeMode | int | str=..., mode_b: TransposeModeAttr | TransposeMode | int | str=..., *, spmat_a: ValueLike, dnmat_b: ValueLike, dnmat_c: ValueLike, compute_type: TypeAttr | Type, buffer_szs: Iterable[Type]=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], mode_a: TransposeModeAttr | TransposeMode | int | str, mode_b: TransposeModeAttr | TransposeMode | int | str, spmat_a: ValueLike, dnmat_b: ValueLike, dnmat_c: ValueLike, compute_type: TypeAttr | Type, *, buffer_szs: Iterable[Type]=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SpMMOp(_SpMMOp):
    buffers = VariadicOperand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'mode_a', 'mode_b', 'spmat_a', 'dnmat_b', 'dnmat_c', 'compute_type', 'buffers')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., mode_a: TransposeModeAttr | TransposeMode | int | str=..., mode_b: TransposeModeAttr | TransposeMode | int | str=..., *, spmat_a: ValueLike, dnmat_b: ValueLike, dnmat_c: ValueLike, compute_type: TypeAttr | Type, buffers: Iterable[ValueLike]=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], mode_a: TransposeModeAttr | TransposeMode | int | str, mode_b: TransposeModeAttr | TransposeMode | int | str, spmat_a: ValueLike, dnmat_b: ValueLike, dnmat_c: ValueLike, compute_type: TypeAttr | Type, buffers: Iterable[ValueLike]=..., *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _SDDMMOp(AsyncOp):
    mode_a = Property(TransposeModeAttr)
    mode_b = Property(TransposeModeAttr)
    dnmat_a = Operand(dense_handle)
    dnmat_b = Operand(dense_handle)
    spmat_c = Operand(sparse_handle)
    compute_type = Property(TypeAttrOf())
class SDDMMBufferSizeOp(_SDDMMOp):
    buffer_sz = Result(index)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'mode_a', 'mode_b', 'dnmat_a', 'dnmat_b', 'spmat_c', 'compute_type')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., mode_a: TransposeModeAttr | TransposeMode | int | str=..., mode_b: TransposeModeAttr | TransposeMode | int | str=..., *, dnmat_a: ValueLike, dnmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, buffer_sz: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], mode_a: TransposeModeAttr | TransposeMode | int | str, mode_b: TransposeModeAttr | TransposeMode | int | str, dnmat_a: ValueLike, dnmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, *, buffer_sz: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SDDMMOp(_SDDMMOp):
    buffer = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'mode_a', 'mode_b', 'dnmat_a', 'dnmat_b', 'spmat_c', 'compute_type', 'buffer')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., mode_a: TransposeModeAttr | TransposeMode | int | str=..., mode_b: TransposeModeAttr | TransposeMode | int | str=..., *, dnmat_a: ValueLike, dnmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, buffer: ValueLike, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], mode_a: TransposeModeAttr | TransposeMode | int | str, mode_b: TransposeModeAttr | TransposeMode | int | str, dnmat_a: ValueLike, dnmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, buffer: ValueLike, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SpGEMMCreateDescrOp(AsyncOp):
    desc = Result(spgemm_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies',)
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, desc: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SpGEMMDestroyDescrOp(AsyncOp):
    desc = Operand(spgemm_handle)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'desc')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, desc: ValueLike, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], desc: ValueLike, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _SpGEMMOp(AsyncOp):
    desc = Operand(spgemm_handle)
    mode_a = Property(TransposeModeAttr)
    mode_b = Property(TransposeModeAttr)
    spmat_a = Operand(sparse_handle)
    spmat_b = Operand(sparse_handle)
    spmat_c = Operand(sparse_handle)
    compute_type = Property(TypeAttrOf())
class SpGEMMWorkEstimationOrComputeOp(_SpGEMMOp):
    buffer_sz = Operand(index)
    buffer = Operand(MemRefType)
    kind = Property(SpGEMMWorkEstimationOrComputeKindAttr)
    buffer_sz_new = Result(index)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'desc', 'mode_a', 'mode_b', 'spmat_a', 'spmat_b', 'spmat_c', 'compute_type', 'buffer_sz', 'buffer', 'kind')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, desc: ValueLike, mode_a: TransposeModeAttr | TransposeMode | int | str=..., mode_b: TransposeModeAttr | TransposeMode | int | str=..., spmat_a: ValueLike, spmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, buffer_sz: ValueLike, buffer: ValueLike, kind: SpGEMMWorkEstimationOrComputeKindAttr | SpGEMMWorkEstimationOrComputeKind | int | str, buffer_sz_new: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], desc: ValueLike, mode_a: TransposeModeAttr | TransposeMode | int | str=..., mode_b: TransposeModeAttr | TransposeMode | int | str=..., *, spmat_a: ValueLike, spmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, buffer_sz: ValueLike, buffer: ValueLike, kind: SpGEMMWorkEstimationOrComputeKindAttr | SpGEMMWorkEstimationOrComputeKind | int | str, buffer_sz_new: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], desc: ValueLike, mode_a: TransposeModeAttr | TransposeMode | int | str, mode_b: TransposeModeAttr | TransposeMode | int | str, spmat_a: ValueLike, spmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, buffer_sz: ValueLike, buffer: ValueLike, kind: SpGEMMWorkEstimationOrComputeKindAttr | SpGEMMWorkEstimationOrComputeKind | int | str, *, buffer_sz_new: Type=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SpGEMMCopyOp(_SpGEMMOp):
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'desc', 'mode_a', 'mode_b', 'spmat_a', 'spmat_b', 'spmat_c', 'compute_type')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, desc: ValueLike, mode_a: TransposeModeAttr | TransposeMode | int | str=..., mode_b: TransposeModeAttr | TransposeMode | int | str=..., spmat_a: ValueLike, spmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], desc: ValueLike, mode_a: TransposeModeAttr | TransposeMode | int | str=..., mode_b: TransposeModeAttr | TransposeMode | int | str=..., *, spmat_a: ValueLike, spmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], desc: ValueLike, mode_a: TransposeModeAttr | TransposeMode | int | str, mode_b: TransposeModeAttr | TransposeMode | int | str, spmat_a: ValueLike, spmat_b: ValueLike, spmat_c: ValueLike, compute_type: TypeAttr | Type, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
