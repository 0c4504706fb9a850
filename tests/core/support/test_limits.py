"""Below each limit everything works, and past it the refusal is clear."""

import pickle
import subprocess
import sys

import pytest

from mlir_core import AsmState, Context, LimitError, MLIRError
from mlir_core.support.limits import MAX_NESTING, parse_decimal, spell_decimal

context = Context(allow_unregistered=True)
NINES = "9" * 5000
WIDEST = "i16777215"
HUGE = "tensor<100000x100000xi32>"


def aliases(first, step, count=60, sigil="#"):
    """An op that uses the last of some aliases, each of which is `step` with the one before in place of `@`."""
    lines = [f"{sigil}a0 = {first}"]
    lines += [f"{sigil}a{i + 1} = {step.replace('@', f'{sigil}a{i}')}" for i in range(count)]
    return "\n".join([*lines, f'"t.op"() {{a = {sigil}a{count}}} : () -> ()'])


def function(body, type, arguments=""):
    return context.parse(f"func.func @f({arguments}) -> {type} {{\n{body}\nreturn %r : {type}\n}}")


@pytest.mark.parametrize(
    "text",
    [
        aliases("1", "[@, @]"),
        aliases("i1", "(@, @) -> ()", sigil="!"),
        aliases(f'dense<"0x{"AB01" * 50_000}"> : tensor<100000xi8>', "[@, @]", 14),
    ],
    ids=["arrays", "types", "hex"],
)
def test_aliases_that_double_are_refused_at_print(text):
    with pytest.raises(MLIRError, match=r"<string>:\d+:\d+: error: spelling out .* limit of 128 MiB"):
        str(context.parse(text))


def test_opaque_bodies_double_only_where_there_are_no_aliases():
    module = context.parse(aliases("1", "#x.y<@, @>"))
    assert len(str(module)) < 3000
    with pytest.raises(MLIRError, match="limit of 128 MiB"):
        AsmState(module, local_scope=True).to_text()
    with pytest.raises(MLIRError, match="limit of 128 MiB"):
        context.serialize(module, "bytecode")


@pytest.mark.parametrize("value", [f'dense<"0x{"AB01" * 2500}"> : tensor<5000xi8>', f'"{"AB01" * 2500}"'], ids=len)
@pytest.mark.parametrize(
    "use", ['"t.op"() {a = #c} : () -> ()\n' * 99, f'"t.op"() {{a = [{"[#c], " * 98}#c]}} : () -> ()'], ids=len
)
def test_the_same_constant_may_be_used_again_and_again(monkeypatch, value, use):
    monkeypatch.setattr("mlir_core.support.limits.MAX_EXPANSION", 1000)
    module = context.parse(f"#c = {value}\n{use}")
    for read in (module, context.read(context.serialize(module, "bytecode"))):
        assert str(read).count("AB01" * 2500) == 99


@pytest.mark.parametrize(
    ("value", "limit"), [(f'"{"x" * 1_000_000}"', 8192), (f"@{'x' * 1_000_000}", 512)], ids=["string", "name"]
)
def test_plain_repetition_has_a_limit_too(value, limit):
    with pytest.raises(MLIRError, match=f"repeating the same .* limit of {limit} MiB"):
        str(context.parse(f'#c = {value}\n"t.op"() {{a = [{"#c, " * 10_000}#c]}} : () -> ()'))


def test_a_long_text_is_no_expansion(monkeypatch):
    monkeypatch.setattr("mlir_core.support.limits.MAX_EXPANSION", 1000)
    long = "x" * 5000
    assert long in str(context.parse(f'"t.op"() {{a = [{{b = "{long}"}}]}} : () -> ()'))


@pytest.mark.parametrize(("count", "sign"), [(60, "<<TupleType too large to print>>"), (14, " ... ")])
def test_a_message_about_a_huge_type_stays_short(count, sign):
    text = aliases("i1", "tuple<@, @>", count, "!") + f"\n%0 = arith.addi %0, %0 : !a{count}"
    with pytest.raises(MLIRError, match=r"'arith\.addi' op") as refusal:
        context.parse(text)
    assert sign in str(refusal.value)
    assert len(str(refusal.value)) < 30_000


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_the_command_refuses_within_a_gigabyte():
    command = 'ulimit -v 1000000; exec "$0" -m mlir_core opt --allow-unregistered-dialect'
    text = aliases("1", "{a = @, b = @}")
    done = subprocess.run(["sh", "-c", command, sys.executable], input=text, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert ":62:1: error: spelling out" in done.stderr


@pytest.mark.parametrize("step", ["[@]", "#x.y<@>"])
def test_nesting_through_aliases_counts(step):
    module = context.parse(aliases("1", step, MAX_NESTING - 10))
    assert str(pickle.loads(pickle.dumps(module))) == str(module)
    with pytest.raises(MLIRError, match="this alias nests deeper than the limit"):
        context.parse(aliases("1", step, MAX_NESTING + 1))


def test_regions_near_the_limit_go_through_passes_and_bytecode():
    depth = MAX_NESTING - 10
    module = context.parse("module {" * depth + "}" * depth)
    context.run("canonicalize,cse,sccp,strip-debuginfo", module)
    assert str(context.read(context.serialize(module, "bytecode"))).count("module") == depth


@pytest.mark.parametrize("digits", [NINES, "-1" + "0" * 5000, "-" + "1234567" * 900], ids=len)
def test_integers_have_any_number_of_digits(digits):
    assert spell_decimal(parse_decimal(digits)) == digits
    assert f"{digits} : i30000" in str(function(f"%r = arith.constant {digits} : i30000", "i30000"))


@pytest.mark.parametrize(
    "text",
    [
        f'%0 = "t.op"() : () -> i1\n"t.op"(%0#{NINES}) : (i1) -> ()',
        f'"t.op"() {{a = dense<"0x0102"> : tensor<{"9223372036854775807x" * 300}i8>}} : () -> ()',
    ],
    ids=["result", "shape"],
)
def test_pythons_digit_limit_stays_out_of_messages(text):
    with pytest.raises(MLIRError, match="error: a number here is far too large"):
        context.parse(text)


def test_very_wide_integers_are_not_computed_with():
    module = function(f"%a = arith.constant 3 : {WIDEST}\n%r = arith.muli %a, %a : {WIDEST}", WIDEST)
    context.run("canonicalize", module)
    assert "arith.muli" in str(module)


def test_many_very_wide_elements_are_refused():
    with pytest.raises(MLIRError, match=f"1000 elements of {WIDEST} would take more than the limit"):
        context.parse_attribute(f"dense<{list(range(-1000, 0))}> : tensor<1000x{WIDEST}>")


def test_a_huge_splat_folds_but_is_not_listed():
    module = function(f"%a = arith.constant dense<2> : {HUGE}\n%r = arith.addi %a, %a : {HUGE}", HUGE)
    context.run("canonicalize", module)
    assert "dense<4>" in str(module)
    with pytest.raises(LimitError, match="listing the elements"):
        _ = context.parse_attribute(f"dense<2> : {HUGE}").elements


def test_huge_sparse_elements_are_indexed_but_not_made():
    sparse = context.parse_attribute(f"sparse<[[1, 1]], [2]> : {HUGE}")
    assert (sparse[1, 1], sparse[5, 5]) == (2, 0)
    with pytest.raises(LimitError, match="an array of the elements"):
        sparse.values()
    with pytest.raises(LimitError, match="listing the elements"):
        _ = sparse.elements


def test_a_huge_count_of_results_is_only_compared():
    with pytest.raises(MLIRError, match="has 1 result, but the text names 4000000000"):
        context.parse('%0:4000000000 = "t.op"() : () -> i1')


def test_affine_maps_that_would_double_are_not_composed():
    steps = [f"%a{i + 1} = affine.apply affine_map<(d0) -> (d0 floordiv 3 + d0 mod 7)>(%a{i})" for i in range(60)]
    module = function("\n".join([*steps, "%r = arith.addi %a60, %a0 : index"]), "index", "%a0: index")
    context.run("canonicalize", module)
    assert str(module).count("affine.apply") == 60


def test_calls_that_double_are_not_inlined():
    lines = ['func.func @f0() { "t.op"() : () -> ()\nreturn }']
    lines += [f"func.func @f{i + 1}() {{ {f'call @f{i}() : () -> () ' * 2} return }}" for i in range(40)]
    with pytest.raises(MLIRError, match="would grow by more than the limit"):
        context.run("inline", context.parse("\n".join(lines)))
