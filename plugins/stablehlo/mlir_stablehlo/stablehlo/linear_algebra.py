"""Products, factorizations and transforms."""

from __future__ import annotations

from typing import cast

from mlir_builtin import DYNAMIC, ArrayAttr, BoolAttr, ComplexType, DenseI64Array, StrAttr
from mlir_core import (
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Result,
    Type,
    Value,
)
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.attributes import (
    DotAlgorithmAttr,
    DotDimensionNumbersAttr,
    FftTypeAttr,
    PrecisionAttr,
    TransposeAttr,
)
from mlir_stablehlo.stablehlo.constraints import (
    BareKeyword,
    Complex,
    Float32Or64,
    FpComplexOrQuantizedIntTensor,
    FpOrComplexTensor,
    PrecisionConfigAttr,
    Tensor,
    TensorOrPerAxis,
)
from mlir_stablehlo.stablehlo.dialect import SIGNATURE, real_like, stablehlo
from mlir_stablehlo.stablehlo.enums import FftType, Precision, Transpose
from mlir_stablehlo.stablehlo.quantization import check_quantized_product
from mlir_stablehlo.stablehlo.shapes import (
    check_dimensions,
    check_shape,
    compatible_sizes,
    most_specific_size,
    shape_of,
    without,
)
from mlir_stablehlo.stablehlo.traits import (
    CompatibleOperandsAndResultElementType,
    InfersResultShape,
    InfersResultType,
    PureIfStaticOp,
)


def _parse_dimension_pair(parser: Parser) -> tuple[list[int], list[int]]:
    parser.expect("=")
    lhs = parser.parse_list(parser.parse_integer, "[")
    parser.expect("x")
    return lhs, parser.parse_list(parser.parse_integer, "[")


def _parse_dot_dimensions(parser: Parser) -> DotDimensionNumbersAttr:
    batching: tuple[list[int], list[int]] = [], []
    if parser.accept("batching_dims"):
        batching = _parse_dimension_pair(parser)
        parser.expect(",")
    parser.expect("contracting_dims")
    return DotDimensionNumbersAttr(*batching, *_parse_dimension_pair(parser))


def _print_dot_dimensions(printer: Printer, numbers: DotDimensionNumbersAttr) -> None:
    lhs, rhs = numbers.lhs_batching_dimensions, numbers.rhs_batching_dimensions
    if lhs or rhs:
        printer.write("batching_dims = [", lhs, "] x [", rhs, "], ")
    lhs, rhs = numbers.lhs_contracting_dimensions, numbers.rhs_contracting_dimensions
    printer.write("contracting_dims = [", lhs, "] x [", rhs, "]")


def _parse_precisions(parser: Parser) -> ArrayAttr:
    parser.expect("precision", "=")
    return ArrayAttr(parser.parse_list(lambda: PrecisionAttr(parser.parse_enum(Precision)), "["))


def _print_precisions(printer: Printer, precisions: ArrayAttr | None) -> None:
    if precisions is not None:
        printer.write(", precision = [")
        printer.print_list(precisions.elements, lambda each: printer.write(cast("PrecisionAttr", each).value))
        printer.write("]")


def _parse_dot_options(parser: Parser) -> tuple[ArrayAttr | None, DotAlgorithmAttr | None]:
    precisions = None
    if not parser.accept(","):
        return None, None
    if not parser.peek("algorithm"):
        precisions = _parse_precisions(parser)
        if not parser.accept(","):
            return precisions, None
    parser.expect("algorithm", "=")
    return precisions, parser.parse_stripped(DotAlgorithmAttr)


def _print_dot_options(printer: Printer, precisions: ArrayAttr | None, algorithm: DotAlgorithmAttr | None) -> None:
    _print_precisions(printer, precisions)
    if algorithm is not None:
        printer.write(", algorithm = ")
        printer.print_stripped(algorithm)


stablehlo.directive("DotDimensions", _parse_dot_dimensions, _print_dot_dimensions)
stablehlo.directive("DotOptions", _parse_dot_options, _print_dot_options)
stablehlo.directive(
    "Precisions", lambda parser: _parse_precisions(parser) if parser.accept(",") else None, _print_precisions
)


def check_precisions(op: Operation, precisions: ArrayAttr | None) -> None:
    if precisions is not None and len(precisions) > 2:
        raise op.error("takes at most one precision for each of 'lhs' and 'rhs'")


@stablehlo.op("dot")
class DotOp(InfersResultShape, PureIfStaticOp):
    """Multiply vectors or matrices."""

    lhs = Operand(Tensor)
    rhs = Operand(TensorOrPerAxis)
    precision_config = OptionalProperty(PrecisionConfigAttr)
    result = Result(TensorOrPerAxis)
    syntax = f"$lhs `,` $rhs `` custom<Precisions>($precision_config) {SIGNATURE}"

    def result_type(self) -> Type:
        lhs, rhs = shape_of(self.lhs), shape_of(self.rhs)
        if not {len(lhs), len(rhs)} <= {1, 2} or not compatible_sizes(lhs[-1], rhs[0]):
            raise self.error(f"cannot multiply {self.lhs.type} by {self.rhs.type}")
        check_precisions(self, self.precision_config)
        return self._tensor([*lhs[:-1], *rhs[1:]])


@stablehlo.op("dot_general")
class DotGeneralOp(InfersResultShape, PureIfStaticOp):
    """Sum products along the contracting dimensions, for each position in the batching ones."""

    lhs = Operand(Tensor)
    rhs = Operand(TensorOrPerAxis)
    dot_dimension_numbers = Property(DotDimensionNumbersAttr)
    precision_config = OptionalProperty(PrecisionConfigAttr)
    algorithm = OptionalProperty(DotAlgorithmAttr)
    result = Result(TensorOrPerAxis)
    syntax = (
        "$lhs `,` $rhs `,` custom<DotDimensions>($dot_dimension_numbers)"
        f" `` custom<DotOptions>($precision_config, $algorithm) {SIGNATURE}"
    )

    def check_signature(self) -> None:
        check_precisions(self, self.precision_config)
        if self.algorithm is not None and {*(self.precision_config or ())} - {PrecisionAttr(Precision.DEFAULT)}:
            raise self.error("has an algorithm, so its precisions must be DEFAULT")
        kept = set(range(self.rhs.type.rank)) - set(self.dot_dimension_numbers.rhs_contracting_dimensions)
        check_quantized_product(self, rhs_axes=kept, is_symmetric=True)

    def result_type(self) -> Type:
        numbers, lhs, rhs = self.dot_dimension_numbers, shape_of(self.lhs), shape_of(self.rhs)
        left = (*numbers.lhs_batching_dimensions, *numbers.lhs_contracting_dimensions)
        right = (*numbers.rhs_batching_dimensions, *numbers.rhs_contracting_dimensions)
        check_dimensions(self, "the batching and contracting dimensions of 'lhs'", left, len(lhs))
        check_dimensions(self, "the batching and contracting dimensions of 'rhs'", right, len(rhs))
        if len(left) != len(right) or len(numbers.lhs_batching_dimensions) != len(numbers.rhs_batching_dimensions):
            raise self.error("needs as many batching and contracting dimensions on the left as on the right")
        for first, second in zip(left, right, strict=True):
            if not compatible_sizes(lhs[first], rhs[second]):
                raise self.error(f"pairs a dimension of size {lhs[first]} with one of size {rhs[second]}")
        pairs = zip(numbers.lhs_batching_dimensions, numbers.rhs_batching_dimensions, strict=True)
        batch = [most_specific_size(lhs[first], rhs[second]) for first, second in pairs]
        return self._tensor([*batch, *without(lhs, left), *without(rhs, right)])


@stablehlo.op("einsum")
class EinsumOp(PureIfStaticOp):
    """Contract two tensors, as a formula in Einstein's notation says."""

    lhs = Operand(Tensor)
    rhs = Operand(Tensor)
    einsum_config = Property(StrAttr)
    result = Result(Tensor)
    syntax = f"$lhs `,` $rhs `,` `config` `=` $einsum_config {SIGNATURE}"


@stablehlo.op("unary_einsum")
class UnaryEinsumOp(PureIfStaticOp):
    """Like `einsum`, for one tensor."""

    operand = Operand(Tensor)
    einsum_config = Property(StrAttr)
    result = Result(Tensor)
    syntax = f"$operand `,` `config` `=` $einsum_config {SIGNATURE}"


@stablehlo.op("cholesky")
class CholeskyOp(InfersResultType):
    """Factor positive definite matrices into a triangular one and its adjoint."""

    a = Operand(FpComplexOrQuantizedIntTensor)
    lower = OptionalProperty(BoolAttr, default=False)
    result = Result(FpComplexOrQuantizedIntTensor)
    traits = (NoMemoryEffect,)
    syntax = "$a (`,` `lower` `=` $lower^)? attr-dict `:` custom<SameOperandsAndResultType>(type($a), type($result))"

    def check_signature(self) -> None:
        _check_square(self, self.a)


@stablehlo.op("triangular_solve")
class TriangularSolveOp(InfersResultType, PureIfStaticOp):
    """Solve linear systems whose matrices are triangular."""

    a = Operand(FpOrComplexTensor)
    b = Operand(FpOrComplexTensor)
    left_side = Property(BoolAttr)
    lower = Property(BoolAttr)
    unit_diagonal = Property(BoolAttr)
    transpose_a = Property(TransposeAttr)
    result = Result(FpOrComplexTensor)
    traits = (CompatibleOperandsAndResultElementType,)

    def result_type(self) -> Type:
        _check_square(self, self.a)
        *batch, _, size = shape_of(self.a)
        check_shape(self, "'b'", self.b, [*batch, size, DYNAMIC] if self.left_side.value else [*batch, DYNAMIC, size])
        if self.transpose_a.value is Transpose.TRANSPOSE_INVALID:
            raise self.error("cannot have TRANSPOSE_INVALID as 'transpose_a'")
        return self.b.type


def _check_square(op: Operation, matrices: Value) -> None:
    shape = shape_of(matrices)
    if len(shape) < 2 or not compatible_sizes(shape[-2], shape[-1]):
        raise op.error(f"needs square matrices, but has {matrices.type}")


@stablehlo.op("fft")
class FftOp(InfersResultType):
    """Take a Fourier transform, or its inverse, of the last dimensions."""

    operand = Operand(FpOrComplexTensor)
    fft_type = Property(BareKeyword(FftTypeAttr))
    fft_length = Property(DenseI64Array)
    result = Result(FpOrComplexTensor)
    traits = (NoMemoryEffect,)
    syntax = f"$operand `,` `type` `=` $fft_type `,` `length` `=` $fft_length {SIGNATURE}"

    def result_type(self) -> Type:
        shape, lengths, kind = shape_of(self.operand), self.fft_length.elements, self.fft_type.value
        if not 1 <= len(lengths) <= min(3, len(shape)):
            raise self.error(f"cannot transform {counted(len(lengths), 'dimension')} of {self.operand.type}")
        element, takes = self.operand.type.element_type, Float32Or64 if kind is FftType.RFFT else Complex
        if not takes.matches(element):
            raise self.error(f"needs {takes.description} as the elements for {kind.keyword}, but has {element}")
        if kind in (FftType.FFT, FftType.IFFT):
            return self.operand.type
        # The spectrum of a real signal is symmetric, so only half of it is kept.
        batch, half = shape[: -len(lengths)], lengths[-1] // 2 + 1 if lengths[-1] else 0
        signal, spectrum = [*batch, *lengths], [*batch, *lengths[:-1], half]
        check_shape(self, "its operand", self.operand, signal if kind is FftType.RFFT else spectrum)
        if kind is FftType.RFFT:
            return self._tensor([*shape[:-1], half], ComplexType(element))
        return self._tensor([*shape[:-1], lengths[-1]], real_like(element))
