"""`mlir-core diff`."""

import random

import pytest

from mlir_core import Context
from mlir_core.cli import main
from mlir_tools.diff.alignment import align

LOOP = """
func.func private @g(i32)
func.func @f(%x: i32, %n: index, %c: i1) -> i32 {
  %two = arith.constant 2 : i32
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 {
    %m = arith.muli %x, %two : i32
    %b = arith.addi %a, %m : i32
    scf.yield %b : i32
  }
  cf.cond_br %c, ^yes, ^no
^yes:
  return %r : i32
^no:
  return %x : i32
}
"""
IDENTITIES = """
!s = !spirv.struct<node, (!spirv.ptr<!spirv.struct<node>, StorageBuffer>, i32)>
#alias = dense_resource<w> : tensor<1xi8>
%x = "my.a"() <{p = 1}> {d = distinct[0]<>, w = dense_resource<w> : tensor<1xi8>, o = #my.o<#alias>} : () -> !s
"my.b"(%x) {d = distinct[0]<>, e = distinct[1]<>} : (!s) -> ()
{-# dialect_resources: {builtin: {w: "0x0100000007"}, my: {k: "0x0100000008"}}, external_resources: {x: {y: true}} #-}
"""


@pytest.fixture
def diff(tmp_path, monkeypatch, capsys):
    """Gives the lines for changes, and checks the exit status against them."""
    monkeypatch.chdir(tmp_path)

    def run(old, new, *conversion):
        (tmp_path / "old").write_text(old)
        (tmp_path / "new").write_text(new)
        if conversion:
            assert main(["opt", "new", "-o", "new", "--allow-unregistered-dialect", *conversion]) == 0
        status = main(["diff", "old", "new", "--allow-unregistered-dialect"])
        lines = [line for line in capsys.readouterr().out.splitlines()[2:] if not line.startswith("@@")]
        assert status == bool(lines)
        return lines

    return run


@pytest.mark.parametrize("text", [LOOP, IDENTITIES])
@pytest.mark.parametrize(
    "flags", ["--mlir-print-op-generic", "--mlir-print-debuginfo", "--emit-bytecode --retain-names"]
)
def test_names_locations_and_formats_do_not_count(diff, text, flags):
    assert diff(text, text.replace("%x", "%other"), *flags.split()) == []


def test_a_resource_counts_by_its_data(diff):
    text = """module attributes {my.a = dense_resource<w> : tensor<1xi8>} {}
    {-# dialect_resources: {builtin: {w: "0x0100000007"}} #-}"""
    assert diff(text, text.replace("w", "v")) == []
    assert diff(text, text.replace("07", "08"))[1].endswith("differs in: my.a")


@pytest.mark.parametrize(
    ("text", "old", "new", "reason"),
    [
        (LOOP, "constant 2", "constant 3", "value"),
        (LOOP, "addi %a, %m", "addi %m, %a", "operands"),
        (LOOP, "arith.muli", "arith.subi", "op"),
        (LOOP, "^yes, ^no", "^no, ^yes", "successors"),
        (LOOP, "@g(i32)", "@g(i64)", "function_type"),
        (IDENTITIES, "p = 1", "p = 2", "<properties>"),
        (IDENTITIES, "0007", "0009", "o, w"),
        (IDENTITIES, "d = distinct[0]<>, e", "d = distinct[1]<>, e", "distinct attributes"),
        (IDENTITIES, ", i32)>", ", i64)>", "result types"),
    ],
)
def test_one_change_is_one_pair_of_lines(diff, text, old, new, reason):
    removed, added = diff(text, text.replace(old, new))
    assert removed.startswith("- ") and added.endswith(f"// differs in: {reason}")


def test_resources_that_no_op_holds_count(diff):
    changed = IDENTITIES.replace("0008", "0009").replace("y: true", "z: true")
    assert diff(IDENTITIES, changed) == [
        "- dialect_resources 'my' 'k'",
        "+ dialect_resources 'my' 'k'",
        "- external_resources 'x' 'y'",
        "+ external_resources 'x' 'z'",
    ]


def test_the_users_of_a_moved_op_have_not_changed(diff):
    assert diff(LOOP, LOOP, "--loop-invariant-code-motion") == [
        "- %1 = arith.muli %arg0, %c2_i32 : i32",
        "+ %0 = arith.muli %arg0, %c2_i32 : i32  // differs in: place",
    ]


def test_a_new_block_or_function_is_one_line(diff):
    more = LOOP.replace("^no:", "^new(%z: i32):\n return %z : i32\n^no:") + "func.func @h() { return }"
    assert diff(LOOP, more) == ["+ ^bb2(%1: i32): ... 1 op", "+ func.func @h() { ... }"]


def chain(ops):
    return "func.func @f(%v0: i32) {\n" + "\n".join(ops) + "\nreturn }"


def test_inserted_ops_are_a_line_each_in_code_that_repeats(diff):
    ops = [f"%v{i + 1} = arith.addi %v{i}, %v0 : i32" for i in range(300)]
    more = ops.copy()
    for i in (250, 100, 7):
        more.insert(i, f"%twin{i} = arith.addi %v{i}, %v0 : i32")
    assert [line[0] for line in diff(chain(ops), chain(more))] == ["+"] * 3
    more = ops.copy()
    for i in (250, 100, 7):
        more[i] = f"%m{i} = arith.muli %v{i}, %v0 : i32\n%v{i + 1} = arith.addi %m{i}, %v0 : i32"
    assert [line[0] for line in diff(chain(ops), chain(more))] == [*"+-+" * 3]


def test_files_differ_just_when_they_are_not_equivalent(diff):
    def program(random):
        pick = lambda i: f"%v{random.randrange(i + 1)}"  # noqa: E731
        return chain([f"%v{i + 1} = arith.addi {pick(i)}, %v0 : i32" for i in range(random.randrange(2, 4))])

    context, seeded = Context(), random.Random(0)
    for _ in range(20):
        old, new = program(seeded), program(seeded)
        assert (diff(old, new) == []) == context.parse(old).is_equivalent(context.parse(new))


def test_alignment_pairs_equal_keys_in_order_and_misses_few():
    seeded = random.Random(0)
    for size in (0, 1, 5, 30, 2000):
        old = [seeded.randrange(4) for _ in range(size)]
        kept = [key for key in old if seeded.random() < 0.9]
        pairs = align(old, kept, [int])
        assert all(old[i] == kept[j] for i, j in pairs) and len(pairs) >= 0.98 * len(kept)
        assert all(list(side) == sorted(set(side)) for side in zip(*pairs, strict=True))


def test_trouble_is_status_2(tmp_path, capsys):
    (tmp_path / "bad").write_text("module {")
    assert main(["diff", str(tmp_path / "bad"), "-"]) == main(["diff", str(tmp_path / "none"), "-"]) == 2
    assert "bad:1:" in capsys.readouterr().err
