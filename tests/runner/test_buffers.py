"""Ops that move or reinterpret memory, arguments that overlap, and payloads that load or branch."""

import ml_dtypes
import numpy as np
import pytest

from mlir_core import Context
from mlir_core.cli import main
from mlir_runner import CannotRun, Program, UndefinedBehavior, run


def program(signature, body, before="", **options):
    constants = "".join(f"%c{n} = arith.constant {n} : index\n" for n in range(4))
    return Program(Context().parse(f"{before}\nfunc.func @main{signature} {{\n{constants}{body}\n}}"), **options)


def test_a_tensor_keeps_its_value_when_the_same_array_is_written_as_a_memref():
    body = "memref.store %c3, %m[%c0] : memref<2xindex>\nreturn %t : tensor<2xindex>"
    x = np.int64([7, 8])
    (result,) = program("(%t: tensor<2xindex>, %m: memref<2xindex>) -> tensor<2xindex>", body)(x, x)
    assert (result.tolist(), x.tolist()) == ([7, 8], [3, 8])


def test_a_global_does_not_follow_the_array_that_it_was_given():
    swap = program(
        "(%t: tensor<2xi32>) -> tensor<2xi32>",
        """%old = ml_program.global_load @g : tensor<2xi32>
        ml_program.global_store @g = %t : tensor<2xi32>
        return %old : tensor<2xi32>""",
        "ml_program.global private mutable @g(dense<0> : tensor<2xi32>) : tensor<2xi32>",
    )
    swap(x := np.int32([1, 2]))
    x += 10
    assert swap(x)[0].tolist() == [1, 2]


def test_a_structured_op_on_overlapping_arguments_runs_in_order():
    body = "linalg.add ins(%a, %a : memref<3xi32>, memref<3xi32>) outs(%b : memref<3xi32>)\nreturn"
    x = np.int32([1, 0, 0, 0])
    program("(%a: memref<3xi32>, %b: memref<3xi32>)", body)(x[:-1], x[1:])
    assert x.tolist() == [1, 2, 4, 8]


def test_the_command_takes_a_saved_array_of_bfloat16(tmp_path, capsys):
    (path := tmp_path / "f.mlir").write_text(
        "func.func @main(%x: tensor<2xbf16>) -> tensor<2xbf16> { return %x : tensor<2xbf16> }"
    )
    np.save(tmp_path / "x.npy", np.array([1.5, -2], ml_dtypes.bfloat16))
    assert main(["run", str(path), "--input", str(tmp_path / "x.npy")]) == 0
    assert capsys.readouterr().out == "[1.5 -2]\n"


@pytest.mark.parametrize("dialect", ["memref", "affine"])
def test_dma_copies_neighbouring_elements(dialect):
    transfer = program(
        "(%a: memref<2x3xi32>, %b: memref<4xi32, 1>, %n: index)",
        f"""%tag = memref.alloc() : memref<1xi32>
        {dialect}.dma_start %a[%c0, %c2], %b[%c1], {"%n, %tag[%c0]" if dialect == "memref" else "%tag[%c0], %n"}
          : memref<2x3xi32>, memref<4xi32, 1>, memref<1xi32>
        {dialect}.dma_wait %tag[%c0], %n : memref<1xi32>
        return""",
    )
    source, target = np.int32([[1, 2, 3], [4, 5, 6]]), np.zeros(4, np.int32)
    transfer(source, target, 0)
    assert not target.any()
    transfer(source, target, 3)
    assert target.tolist() == [0, 3, 4, 5]
    for count in 4, -1:
        with pytest.raises(UndefinedBehavior, match="out of bounds"):
            transfer(source, target, count)


def test_affine_vectors_move_a_window():
    shift = program(
        "(%m: memref<2x4xi32>, %i: index)",
        """%v = affine.vector_load %m[0, %i] : memref<2x4xi32>, vector<2x2xi32>
        affine.vector_store %v, %m[0, %i + 1] : memref<2x4xi32>, vector<2x2xi32>
        return""",
    )
    shift(x := np.arange(8, dtype=np.int32).reshape(2, 4), 1)
    assert x.tolist() == [[0, 1, 1, 2], [4, 5, 5, 6]]
    for start in 2, 3, -1:
        with pytest.raises(UndefinedBehavior, match="out of bounds"):
            shift(x, start)


def test_memref_reshape_is_a_view():
    reshape = program(
        "(%m: memref<6xindex>, %s: memref<2xindex>)",
        """%r = memref.reshape %m(%s) : (memref<6xindex>, memref<2xindex>) -> memref<?x?xindex>
        memref.store %c3, %r[%c1, %c0] : memref<?x?xindex>
        return""",
    )
    reshape(x := np.zeros(6, np.int64), np.int64([3, 2]))
    assert x.tolist() == [0, 0, 3, 0, 0, 0]
    for shape in [2, 2], [-2, -3]:
        with pytest.raises(UndefinedBehavior, match=r"cannot reshape|negative size"):
            reshape(x, np.int64(shape))


@pytest.mark.parametrize(
    ("op", "source", "target", "given", "expected"),
    [
        ("tensor.bitcast", "tensor<2xf32>", "tensor<2xui32>", np.float32([-0.0, 1])[::-1], [0x3F800000, 1 << 31]),
        ("tensor.bitcast", "tensor<i16>", "tensor<bf16>", 0x3FC0, 1.5),
        ("tensor.bitcast", "tensor<0xi8>", "tensor<0xui8>", [], []),
        ("tensor.bitcast", "tensor<2xi7>", "tensor<2xui7>", np.ma.array(np.int8([-1, 5]), mask=[0, 1]), [127, None]),
        ("builtin.unrealized_conversion_cast", "tensor<2xi8>", "tensor<?xui8>", [-1, 2], [255, 2]),
        ("builtin.unrealized_conversion_cast", "vector<1xindex>", "vector<1xi64>", [-4], [-4]),
        ("builtin.unrealized_conversion_cast", "memref<1xf32>", "memref<1xf32>", np.float32([2]), [2]),
    ],
)
def test_casts_keep_the_bits(op, source, target, given, expected):
    cast = program(f"(%x: {source}) -> {target}", f"%y = {op} %x : {source} to {target}\nreturn %y : {target}")
    assert cast(given)[0].tolist() == expected


def test_an_unrealized_cast_between_other_types_is_refused():
    with pytest.raises(CannotRun, match="except between integers"):
        program("(%x: f32)", "%y = builtin.unrealized_conversion_cast %x : f32 to i32\nreturn")


LOOKUP = """#each = affine_map<(i) -> (i)>
func.func @main(%keys: memref<?xindex>, %table: memref<?xindex>, %out: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %size = memref.dim %table, %c0 : memref<?xindex>
  linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]}
      ins(%keys : memref<?xindex>) outs(%out : memref<?xindex>) {
  ^bb0(%key: index, %old: index):
    %place = linalg.index 0 : index
    %is_small = arith.cmpi slt, %key, %size : index
    %r:2 = scf.if %is_small -> (index, index) {
      %found = memref.load %table[%key] : memref<?xindex>
      %is_zero = arith.cmpi eq, %found, %c0 : index
      %either = scf.if %is_zero -> index { scf.yield %place : index } else { scf.yield %found : index }
      scf.yield %either, %c0 : index, index
    } else {
      scf.yield %size, %size : index, index
    }
    %sum = arith.addi %r#0, %r#1 : index
    linalg.yield %sum : index
  }
  return
}"""


@pytest.mark.parametrize("keys", [[], [9, 9], [0, 2], [2, 9, 1, 0] * 500])
def test_a_payload_that_branches_and_loads_takes_few_steps(keys):
    table, out = np.int64([5, 0, 7]), np.zeros(len(keys), np.int64)
    run(Context().parse(LOOKUP), "main", np.int64(keys), table, out, max_steps=50)
    assert out.tolist() == [table[key] or place if key < 3 else 6 for place, key in enumerate(keys)]


def test_a_payload_sees_what_earlier_iterations_wrote():
    table = np.int64([5, 6, 7])
    run(Context().parse(LOOKUP), "main", np.int64([2, 0, 1]), table, table)
    assert table.tolist() == [7, 7, 7]


@pytest.mark.parametrize(
    ("keys", "message"), [(np.int64([0, -1]), "out of bounds"), (np.ma.array(np.int64([0, 1]), mask=[0, 1]), "poison")]
)
def test_a_payload_traps_in_the_branch_that_is_taken(keys, message):
    with pytest.raises(UndefinedBehavior, match=message):
        run(Context().parse(LOOKUP), "main", keys, np.int64([5, 6]), np.zeros(2, np.int64))


@pytest.mark.parametrize("type", ["i32", "i128"])
@pytest.mark.parametrize("flag", [False, True])
def test_branches_may_loop_give_poison_or_give_nothing(type, flag):
    generate = program(
        f"(%flag: i1, %n: index) -> tensor<?x2x{type}>",
        f"""%t = tensor.generate %n {{
        ^bb0(%i: index, %j: index):
          %is_diagonal = arith.cmpi eq, %i, %j : index
          scf.if %is_diagonal {{ %unused = arith.addi %i, %j : index }}
          %x = scf.if %is_diagonal -> index {{
            %poison = ub.poison : index
            scf.yield %poison : index
          }} else {{
            %sum = scf.for %k = %c0 to %i step %c1 iter_args(%s = %j) -> index {{
              %next = arith.addi %s, %c3 : index
              scf.yield %next : index
            }}
            scf.yield %sum : index
          }}
          %y = scf.if %flag -> index {{ scf.yield %x : index }} else {{ scf.yield %j : index }}
          %z = arith.index_cast %y : index to {type}
          tensor.yield %z : {type}
        }} : tensor<?x2x{type}>
        return %t : tensor<?x2x{type}>""",
    )
    assert generate(flag, 3)[0].tolist() == ([[None, 1], [3, None], [6, 7]] if flag else [[0, 1]] * 3)
    assert generate(flag, 0)[0].shape == (0, 2)


def test_the_command_takes_either_byte_order_and_prints_any_result(tmp_path, capsys):
    types = "memref<1xf64>, i20000, tensor<1xi20000>, tensor<2xi32>, i8"
    (path := tmp_path / "f.mlir").write_text(f"""func.func @main(%x: memref<1xf64>) -> ({types}) {{
      %wide = arith.constant 1{"0" * 5000} : i20000
      %wides = tensor.splat %wide : tensor<1xi20000>
      %empty = tensor.empty() : tensor<2xi32>
      %poison = ub.poison : i8
      return %x, %wide, %wides, %empty, %poison : {types}
    }}""")
    np.save(tmp_path / "x.npy", np.array([2.5], ">f8"))
    assert main(["run", str(path), "--input", str(tmp_path / "x.npy")]) == 0
    wide = "1" + "0" * 5000
    assert capsys.readouterr().out.splitlines() == ["[2.5]", wide, f"[{wide}]", "[poison poison]", "poison"]
