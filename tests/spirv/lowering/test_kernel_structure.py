"""Control flow, calls and memory, by what the kernels compute."""

import random

import numpy as np
import pytest

OUT = "%out: memref<?xindex>"
SHARED = "#gpu.address_space<workgroup>"


@pytest.fixture
def each_thread(run_kernel):
    """The value of `%r` in each of 8 threads."""

    def run(body, dtype="i4", **options):
        body += "\nmemref.store %r, %out[%i] : memref<?xindex>"
        return run_kernel(OUT, body, [np.zeros(8, dtype)], threads=4, groups=2, **options)[0].tolist()

    return run


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("%r = gpu.thread_id x", lambda i: i % 4),
        ("%r = gpu.block_id x", lambda i: i // 4),
        ("%r = gpu.block_dim x", lambda i: 4),
        ("%r = gpu.grid_dim x", lambda i: 2),
        ("%r = gpu.grid_dim z", lambda i: 1),
        ("%r = gpu.lane_id", lambda i: i % 4),
        ("%r = affine.apply affine_map<(d) -> (d * 3 mod 5)>(%i)", lambda i: i * 3 % 5),
        (
            """%r = scf.index_switch %i -> index
               case 2 { scf.yield %c4 : index } case 5 { scf.yield %c1 : index } default { scf.yield %i : index }""",
            lambda i: {2: 4, 5: 1}.get(i, i),
        ),
        (
            """%r, %s = scf.for %k = %c0 to %i step %c1 iter_args(%a = %c0, %b = %c1) -> (index, index) {
                 %sum = arith.addi %a, %b : index
                 scf.yield %b, %sum : index, index }""",
            [0, 1, 1, 2, 3, 5, 8, 13].__getitem__,
        ),
        (
            """%r = scf.parallel (%x, %y) = (%c0, %c1) to (%i, %c4) step (%c1, %c2) init (%c3) -> index {
                 %p = arith.muli %x, %y : index
                 scf.reduce(%p : index) { ^bb0(%a: index, %b: index):
                   %s = arith.addi %a, %b : index
                   scf.reduce.return %s : index } }""",
            lambda i: 3 + 4 * sum(range(i)),
        ),
        (
            """%r = memref.alloca_scope -> index {
                 %own = memref.alloca() : memref<8xindex>
                 %copy = memref.alloc() : memref<8xindex>
                 scf.forall (%k) in (8) { %p = arith.muli %k, %i : index
                   memref.store %p, %own[%k] : memref<8xindex> }
                 memref.copy %own, %copy : memref<8xindex> to memref<8xindex>
                 %v = memref.load %copy[%i] : memref<8xindex>
                 memref.dealloc %copy : memref<8xindex>
                 memref.alloca_scope.return %v : index }""",
            lambda i: i * i,
        ),
    ],
)
def test_ids_and_structured_ops(body, rule, each_thread):
    assert each_thread(body) == [rule(i) for i in range(8)]


def test_wide_indices(each_thread):
    body = "%big = arith.constant 0x100000000 : index\n%r = arith.muli %i, %big : index"
    assert each_thread(body, "i8", options="index-bits=64") == [i << 32 for i in range(8)]


def test_calls_with_memrefs_several_results_and_constant_tables(each_thread):
    beside = """
      memref.global "private" constant @table : memref<2x4xindex> = dense<[[9, 8, 7, 6], [5, 4, 3, -2]]>
      func.func @find(%in: memref<8xindex>, %at: index) -> (index, index) {
        %v = memref.load %in[%at] : memref<8xindex>
        return %at, %v : index, index }
      func.func @look_up(%at: index) -> index {
        %table = memref.get_global @table : memref<2x4xindex>
        %flat = memref.collapse_shape %table [[0, 1]] : memref<2x4xindex> into memref<8xindex>
        %a, %v = func.call @find(%flat, %at) : (memref<8xindex>, index) -> (index, index)
        return %v : index }"""
    body = "%f = func.constant @look_up : (index) -> index\n%r = func.call_indirect %f(%i) : (index) -> index"
    assert each_thread(body, beside=beside) == [9, 8, 7, 6, 5, 4, 3, -2]


@pytest.mark.parametrize("seed", range(8))
def test_any_graph_of_branches(seed, each_thread):
    """Each block mixes its number into a hash, which chooses the next block, until the fuel is spent."""
    chance = random.Random(seed)
    graph = [[chance.randrange(6) for _ in range(3)] for _ in range(6)]
    lines = ["%r = scf.execute_region -> index {", "%fuel = index.constant 12", "cf.br ^b0(%i, %fuel : index, index)"]
    for n, targets in enumerate(graph):
        first, second, other = (f"^b{target}(%h{n}, %left{n} : index, index)" for target in targets)
        lines.append(f"""^b{n}(%x{n}: index, %fuel{n}: index):
          %h{n} = affine.apply affine_map<(d) -> ((d * 31 + {n}) mod 1009)>(%x{n})
          %left{n} = index.sub %fuel{n}, %c1
          %spent{n} = index.cmp eq(%left{n}, %c0)
          cf.cond_br %spent{n}, ^end(%h{n} : index), ^go{n}
        ^go{n}:
          %way{n} = index.remu %h{n}, %c3
          %flag{n} = index.casts %way{n} : index to i8
          cf.switch %flag{n} : i8, [default: {other}, 0: {first}, 1: {second}]""")

    def walk(value, block=0):
        for _ in range(12):
            value = (value * 31 + block) % 1009
            block = graph[block][value % 3]
        return value

    assert each_thread("\n".join([*lines, "^end(%v: index): scf.yield %v : index }"])) == [walk(i) for i in range(8)]


def test_threads_meet_at_a_barrier_after_branches(each_thread):
    body = f"""cf.br ^start
    ^start:
      %shared = memref.alloc() : memref<4xindex, {SHARED}>
      %view = memref.cast %shared : memref<4xindex, {SHARED}> to memref<?xindex, {SHARED}>
      %t = gpu.thread_id x
      cf.br ^count(%c0 : index)
    ^count(%n: index):
      %next = index.add %n, %c2
      %more = index.cmp ult(%n, %i)
      cf.cond_br %more, ^count(%next : index), ^meet
    ^meet:
      memref.store %n, %view[%t] : memref<?xindex, {SHARED}>
      gpu.barrier
      %skip = index.cmp eq(%i, %c1)
      cf.cond_br %skip, ^early, ^read
    ^early:
      gpu.return
    ^read:
      %mirror = index.sub %c3, %t
      %r = memref.load %shared[%mirror] : memref<4xindex, {SHARED}>"""
    assert each_thread(body) == [4, 0, 2, 0, 8, 6, 6, 4]


GRID = np.arange(24, dtype="i4").reshape(4, 6)


@pytest.mark.parametrize(
    ("view", "type", "wanted"),
    [
        ("subview %in[%c1, 1] [2, %c3] [2, %c2] : IN to T", "2x?xi32, strided<[?, ?], offset: ?>", GRID[1::2, 1::2]),
        ("subview %in[1, 2] [3, 1] [1, 1] : IN to T", "3xi32, strided<[?], offset: ?>", GRID[1:, 2]),
        ("transpose %in (a, b) -> (b, a) : IN to T", "?x?xi32, strided<[1, ?]>", GRID.T),
        ("collapse_shape %in [[0, 1]] : IN into T", "?xi32", GRID.ravel()),
        ("expand_shape %in [[0], [1, 2]] output_shape [%c4, %c2, 3] : IN into T", "?x?x3xi32", GRID.reshape(4, 2, 3)),
        (
            "reinterpret_cast %in to offset: [3], sizes: [4], strides: [5] : IN to T",
            "4xi32, strided<[5], offset: 3>",
            GRID.ravel()[3:20:5],
        ),
        ("reshape %in(%shape) : (IN, memref<2xi32>) -> T", "?x?xi32", GRID.reshape(3, 8)),
        ("assume_alignment %in, 4 : T", "?x?xi32", GRID),
    ],
)
def test_views(view, type, wanted, run_kernel):
    source, type, out = "memref<?x?xi32>", f"memref<{type}>", f"memref<{'x'.join(map(str, wanted.shape))}xi32>"
    body = f"%v = memref.{view.replace('IN', source).replace('T', type)}\nmemref.copy %v, %out : {type} to {out}"
    buffers = [GRID, np.int32([3, 8]), np.zeros_like(wanted), np.int32(GRID.shape)]
    found = run_kernel(f"%in: {source}, %shape: memref<2xi32>, %out: {out}", body, buffers)[2]
    np.testing.assert_array_equal(found, wanted)


def test_scalar_arguments_and_dynamic_layouts(run_kernel):
    type = "memref<?x3xi32, strided<[?, 1], offset: ?>>"
    body = f"""%base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %in
        : {type} -> memref<i32>, index, index, index, index, index
      %rank = memref.rank %in : {type}
      %size = memref.dim %in, %axis : {type}
      %last = memref.load %in[%c1, %c2] : {type}
      %element = index.casts %last : i32 to index
      %chosen = arith.select %flag, %axis, %c4 : index"""
    for n, name in enumerate(["offset", "sizes#0", "strides#0", "rank", "size", "element", "chosen"]):
        body += f"\n%at{n} = index.constant {n}\nmemref.store %{name}, %out[%at{n}] : memref<?xindex>"
    buffers = [GRID, np.int32([1]), np.array([True]), np.zeros(7, "i4"), np.int32([2, 6, 7])]
    found = run_kernel(f"%in: {type}, %axis: index, %flag: i1, {OUT}", body, buffers)[3]
    assert found.tolist() == [7, 2, 6, 2, 3, 15, 1]


@pytest.mark.parametrize(("type", "dtype"), [("i32", "i4"), ("i64", "i8"), ("f32", "f4"), ("f64", "f8")])
def test_atomics(type, dtype, run_kernel):
    values = np.array([3, -5, 7, 9, -1, 11, 1, 13], dtype)
    unsigned = values.view(dtype.replace("i", "u"))
    if type.startswith("i"):
        wanted = {"addi": 3 + values.sum(), "muli": 3 * values.prod(), "maxs": 13, "mins": -5, "maxu": -1}
        wanted |= {"minu": unsigned.min(), "andi": 1, "ori": -1, "xori": 3 ^ np.bitwise_xor.reduce(values)}
    else:
        wanted = {"addf": 3 + values.sum(), "mulf": 3 * values.prod()}
        wanted |= {"maximumf": 13, "maxnumf": 13, "minimumf": -5, "minnumf": -5}
    array = f"memref<?x{type}>"
    body = f"%v = memref.load %in[%i] : {array}"
    for n, kind in enumerate(wanted, 1):
        body += (
            f"\n%at{n} = index.constant {n}\nmemref.atomic_rmw {kind} %v, %out[%at{n}] : ({type}, {array}) -> {type}"
        )
    body += f"""
      memref.generic_atomic_rmw %out[%c0] : {array} {{ ^bb0(%old: {type}):
        %new = arith.sub{type[0]} %old, %v : {type}
        memref.atomic_yield %new : {type} }}
      %three = arith.constant {np.array(3, dtype)} : {type}
      %before = memref.atomic_rmw assign %three, %in[%i] : ({type}, {array}) -> {type}
      memref.store %before, %seen[%i] : {array}"""
    buffers = [values, np.full(len(wanted) + 1, 3, dtype), np.zeros_like(values)]
    assigned, out, seen = run_kernel(f"%in: {array}, %out: {array}, %seen: {array}", body, buffers, threads=4, groups=2)
    assert out.tolist() == [3 - values.sum(), *wanted.values()]
    assert (assigned.tolist(), seen.tolist()) == ([3] * 8, values.tolist())


def test_atomics_on_workgroup_and_private_memory(each_thread):
    body = f"""%count = memref.get_global @count : memref<i32, {SHARED}>
      %own = memref.alloca() : memref<i32>
      %zero = arith.constant 0 : i32
      %n = index.casts %i : index to i32
      memref.store %zero, %count[] : memref<i32, {SHARED}>
      memref.store %n, %own[] : memref<i32>
      gpu.barrier
      memref.atomic_rmw addi %n, %own[] : (i32, memref<i32>) -> i32
      %twice = memref.load %own[] : memref<i32>
      memref.atomic_rmw addi %twice, %count[] : (i32, memref<i32, {SHARED}>) -> i32
      gpu.barrier
      %total = memref.load %count[] : memref<i32, {SHARED}>
      %r = index.casts %total : i32 to index"""
    assert (
        each_thread(body, beside=f"memref.global @count : memref<i32, {SHARED}> = uninitialized") == [12] * 4 + [44] * 4
    )


@pytest.mark.parametrize(
    ("loop", "bounds", "trips"),
    [("scf.for", [100, 127, 10], 3), ("scf.for", [-128, 127, 127], 3), ("scf.for unsigned", [200, 255, 50], 2)],
)
def test_a_loop_ends_where_its_counter_would_wrap(loop, bounds, trips, run_kernel):
    body = f"""
      %one = arith.constant 1 : i32
      %zero = arith.constant 0 : i32
      %trips = {loop} %n = %lower to %upper step %step iter_args(%so_far = %zero) -> i32 : i8 {{
        %more = arith.addi %so_far, %one : i32
        scf.yield %more : i32
      }}
      memref.store %trips, %out[] : memref<i32>"""
    buffers = [*(np.array([bound]).astype("i1") for bound in bounds), np.int32([0])]
    assert run_kernel("%lower: i8, %upper: i8, %step: i8, %out: memref<i32>", body, buffers)[-1] == trips


def test_a_reshape_keeps_the_shape_that_it_read(run_kernel):
    body = """
      cf.br ^reshape
    ^reshape:
      %view = memref.reshape %data(%shape) : (memref<4xindex>, memref<2xindex>) -> memref<?x?xindex>
      memref.store %c4, %shape[%c1] : memref<2xindex>
      cf.br ^use
    ^use:
      %columns = memref.dim %view, %c1 : memref<?x?xindex>
      memref.store %columns, %data[%c0] : memref<4xindex>"""
    buffers = [np.int32([0, 0, 0, 0]), np.int32([2, 2])]
    assert run_kernel("%data: memref<4xindex>, %shape: memref<2xindex>", body, buffers)[0][0] == 2
