"""Reading the elements of constants."""

from growth_cases import Step, case, running
from mlir_core import Context


def _sparse(count: int) -> str:
    indices = ", ".join(f"[{row}, {row % 2}]" for row in range(count))
    return f"sparse<[{indices}], {list(range(count))}> : tensor<{count}x2xi32>"


@case("index each of the {:,} rows of a sparse constant", 20_000)
def index_sparse(count: int) -> Step:
    attribute = Context().parse_attribute(_sparse(count))
    return lambda: [attribute[row, 1] for row in range(count)]


@case("`canonicalize` {:,} reads of a sparse constant", 5_000)
def fold_sparse_reads(count: int) -> Step:
    reads = "".join(
        f"%i{row} = arith.constant {row} : index\n"
        f"%x{row} = tensor.extract %sparse[%i{row}, %i0] : tensor<{count}x2xi32>\n"
        f'"demo.use"(%x{row}) : (i32) -> ()\n'
        for row in range(count)
    )
    return running("canonicalize", f"func.func @f() {{\n%sparse = arith.constant {_sparse(count)}\n{reads}return\n}}")


@case("`canonicalize` a load from each of {:,} constant globals", 2_000)
def fold_global_loads(count: int) -> Step:
    variables = "".join(f"memref.global constant @g{n} : memref<i32> = dense<{n}>\n" for n in range(count))
    loads = "".join(
        f"%m{n} = memref.get_global @g{n} : memref<i32>\n"
        f"%x{n} = affine.load %m{n}[] : memref<i32>\n"
        f'"demo.use"(%x{n}) : (i32) -> ()\n'
        for n in range(count)
    )
    return running("canonicalize", f"{variables}func.func @f() {{\n{loads}return\n}}")
