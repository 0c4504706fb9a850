"""Types of many like elements: arrays, matrices and tensors."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Self

from mlir_builtin import DYNAMIC, FloatType, ShapedType, SymbolRefAttr, VectorType
from mlir_builtin.dimensions import parse_dimension_list, print_dimension_list
from mlir_core import AttributeParser, AttributePrinter, Parameter, TupleOf, Type
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import CooperativeMatrixUseKHR, Scope
from mlir_spirv.syntax import Word, parse_case, parse_component

_UNRANKED = re.compile(r"\*\s*x")


def _parse_sizes(parser: AttributeParser, count: int, example: str) -> tuple[int, ...]:
    start = parser.position
    sizes = parse_dimension_list(parser, allow_dynamic=False)
    if len(sizes) != count:
        raise parser.error(f"expected {example} before the element type", start)
    return sizes


def _parse_stride_and_close(parser: AttributeParser) -> int:
    stride = 0
    if parser.accept(","):
        parser.expect("stride", "=")
        start, stride = parser.position, parser.parse_integer()
        if stride <= 0:
            raise parser.error("the stride of an array must be above 0", start)
    parser.expect(">")
    return stride


@spirv.type("array")
class ArrayType(Type):
    """`!spirv.array<4 x f32, stride=4>`. The stride is in bytes, and 0 if there is none."""

    always_qualified = True
    opening = "<"
    element_type = Parameter(Type)
    count = Parameter(Word)
    stride = Parameter(Word, default=0)

    def verify(self) -> None:
        if not self.count:
            raise ValueError("an array needs at least one element")

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        (count,) = _parse_sizes(parser, 1, "one length such as '4 x'")
        return cls(parse_component(parser), count, _parse_stride_and_close(parser))

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"<{self.count} x ", self.element_type, f", stride={self.stride}>" if self.stride else ">")


@spirv.type("rtarray")
class RuntimeArrayType(Type):
    """An array whose length is known only at run time: `!spirv.rtarray<f32, stride=4>`."""

    always_qualified = True
    opening = "<"
    element_type = Parameter(Type)
    stride = Parameter(Word, default=0)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        return cls(parse_component(parser), _parse_stride_and_close(parser))

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", self.element_type, f", stride={self.stride}>" if self.stride else ">")


@spirv.type("spec_array")
class SpecArrayType(RuntimeArrayType):
    """An array as long as a specialization constant says: `!spirv.spec_array<@n, f32, stride=4>`. LLVM lacks it."""

    length = Parameter(SymbolRefAttr)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        length = parser.parse_attribute_of(SymbolRefAttr)
        parser.expect(",")
        return cls(parse_component(parser), _parse_stride_and_close(parser), length)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", self.length, ", ", self.element_type, f", stride={self.stride}>" if self.stride else ">")


@spirv.type("matrix")
class MatrixType(Type):
    """Columns that are vectors of floats: `!spirv.matrix<3 x vector<4xf32>>`."""

    always_qualified = True
    opening = "<"
    column_type = Parameter(VectorType)
    column_count = Parameter(int)

    def verify(self) -> None:
        if not 2 <= self.column_count <= 4:
            raise ValueError(f"a matrix has 2 to 4 columns, but got {self.column_count}")
        column = self.column_type
        if column.rank != 1 or not 2 <= column.shape[0] <= 4 or not isinstance(column.element_type, FloatType):
            raise ValueError(f"the column of a matrix is a vector of 2 to 4 floats, but got {column}")

    @property
    def element_type(self) -> Type:
        """The type of the scalars."""
        return self.column_type.element_type

    @property
    def row_count(self) -> int:
        return self.column_type.shape[0]

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        (count,) = _parse_sizes(parser, 1, "one count of columns such as '4 x'")
        column_type = parser.parse_type_of(VectorType)
        parser.expect(">")
        return cls(column_type, count)

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"<{self.column_count} x ", self.column_type, ">")


@spirv.type("coopmatrix")
class CooperativeMatrixType(ShapedType):
    """A matrix spread over the invocations of a scope: `!spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>`."""

    always_qualified = True
    opening = "<"
    element_type = Parameter(Type)
    rows = Parameter(Word)
    columns = Parameter(Word)
    scope = Parameter(Scope)
    use = Parameter(CooperativeMatrixUseKHR)

    @property
    def shape(self) -> tuple[int, ...]:  # type: ignore[override]
        return self.rows, self.columns

    def is_compatible_with(self, other: Type) -> bool:
        return other is self

    def clone(self, shape: Iterable[int] | None = None, element_type: Type | None = None) -> CooperativeMatrixType:
        rows, columns = self.shape if shape is None else shape
        return CooperativeMatrixType(element_type or self.element_type, rows, columns, self.scope, self.use)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        rows, columns = _parse_sizes(parser, 2, "rows and columns such as '8x16x'")
        element_type = parse_component(parser)
        parser.expect(",")
        scope = parse_case(parser, Scope)
        parser.expect(",")
        use = parse_case(parser, CooperativeMatrixUseKHR)
        parser.expect(">")
        return cls(element_type, rows, columns, scope, use)

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"<{self.rows}x{self.columns}x", (self.element_type, self.scope, self.use), ">")


@spirv.type("arm.tensor")
class TensorArmType(ShapedType):
    """`!spirv.arm.tensor<2x3xi8>`, `<?x?xi8>` or `<*xi8>`. The last has no rank, and an empty `shape`."""

    always_qualified = True
    opening = "<"
    shape = Parameter(TupleOf(int))
    element_type = Parameter(Type)

    @property
    def has_rank(self) -> bool:  # type: ignore[override]
        return bool(self.shape)

    def verify(self) -> None:
        super().verify()
        if 0 in self.shape:
            raise ValueError("a dimension of an ARM tensor cannot be 0")
        if 0 < self.shape.count(DYNAMIC) < len(self.shape):
            raise ValueError("the dimensions of an ARM tensor must be all static or all dynamic")

    def clone(self, shape: Iterable[int] | None = None, element_type: Type | None = None) -> TensorArmType:
        return TensorArmType(self.shape if shape is None else shape, element_type or self.element_type)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        shape: tuple[int, ...] = ()
        if not parser.match(_UNRANKED) and not (shape := parse_dimension_list(parser)):
            raise parser.error("an ARM tensor needs at least one dimension, or '*x' for an unknown rank")
        element_type = parse_component(parser)
        parser.expect(">")
        return cls(shape, element_type)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<" if self.shape else "<*x")
        print_dimension_list(printer, self.shape)
        printer.write(self.element_type, ">")
