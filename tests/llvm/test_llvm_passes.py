"""The general passes on the `llvm` dialect: what they do, and what they must leave."""

import pytest

from mlir_core import Context
from mlir_llvm import llvm

context = Context()
PAIR = "!llvm.struct<(i32, struct<(i32, i32)>)>"


def after(pipeline, text):
    module = context.parse(text)
    context.run(pipeline, module)
    return module


def names(module, function="f"):
    [found] = [op for op in module.walk(llvm.FuncOp) if op.symbol_name == function]
    return [op.name.removeprefix("llvm.") for op in found.body.ops()]


def function(body, result="i32"):
    header = f"llvm.func @f(%i: i32, %j: i32, %p: !llvm.ptr, %s: {PAIR}) -> {result}"
    return f"{header} {{\n{body}\nllvm.return %r : {result}\n}}"


def returned(module):
    return next(module.walk(llvm.ReturnOp)).value


def test_extract_finds_what_was_inserted():
    inserts = f"%a = llvm.insertvalue %i, %s[1, 0] : {PAIR}\n%b = llvm.insertvalue %j, %a[1, 1] : {PAIR}\n"
    inner = f"%c = llvm.extractvalue %b[1] : {PAIR}\n%r = llvm.extractvalue %c[0] : !llvm.struct<(i32, i32)>"
    module = after("canonicalize", function(inserts + inner))
    assert names(module) == ["return"] and returned(module).index == 0
    changed_within = function(inserts + f"%r = llvm.extractvalue %b[1] : {PAIR}", "!llvm.struct<(i32, i32)>")
    assert names(after("canonicalize", changed_within)).count("insertvalue") == 2


def test_casts_and_offsets_of_zero_go():
    body = """%zero = llvm.mlir.constant(0 : index) : i64
      %a = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x i8>
      %b = llvm.addrspacecast %a : !llvm.ptr to !llvm.ptr<1>
      %r = llvm.addrspacecast %b : !llvm.ptr<1> to !llvm.ptr"""
    assert names(after("canonicalize", function(body, "!llvm.ptr"))) == ["return"]


def test_a_constant_has_the_width_of_its_result():
    body = "%a = llvm.mlir.constant(-1 : i8) : i16\n%r = llvm.zext %a : i16 to i32"
    assert returned(after("canonicalize", function(body))).defining_op.value.value == 0xFFFF
    body = "%a = llvm.mlir.constant(true) : i1\n%r = llvm.getelementptr %p[%a] : (!llvm.ptr, i1) -> !llvm.ptr, i8"
    assert returned(after("canonicalize", function(body, "!llvm.ptr"))).defining_op.indices == [-1]


def test_a_constant_of_another_shaped_type_stays():
    body = "%r = llvm.mlir.constant(dense<1> : tensor<2xi32>) : vector<2xi32>"
    for pipeline in "canonicalize", "sccp", "cse":
        assert names(after(pipeline, function(body, "vector<2xi32>"))) == ["mlir.constant", "return"]


@pytest.mark.parametrize(
    ("op", "left"),
    [
        ("llvm.load %p : !llvm.ptr -> i32", 1),
        ("llvm.load volatile %p : !llvm.ptr -> i32", 2),
        ("llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32", 2),
        ('llvm.inline_asm "nop", "=r" : () -> i32', 1),
        ('llvm.inline_asm "nop", "=r,~{memory}" : () -> i32', 2),
    ],
)
def test_cse_keeps_what_has_effects(op, left):
    assert len(names(after("cse", function(f"%a = {op}\n%b = {op}\n%r = llvm.add %a, %b : i32")))) == left + 2


def test_a_remainder_is_not_hoisted():
    body = "scf.for %n = %i to %j step %j : i32 { %a = llvm.srem %i, %j : i32\n%b = llvm.add %i, %j : i32 }"
    module = after("loop-invariant-code-motion", function(body + "\n%r = llvm.freeze %i : i32"))
    assert names(module) == ["add", "scf.for", "freeze", "return"]


def test_sccp_follows_the_branch_that_is_taken():
    body = """%one = llvm.mlir.constant(1 : i32) : i32
      llvm.switch %one : i32, ^end(%i : i32) [1: ^end(%one : i32)]
    ^end(%r: i32):"""
    assert returned(after("sccp", function(body))).defining_op.value.value == 1


def calling(body="", before="", argument="", attributes="", call="llvm.call @g(%p) : (!llvm.ptr) -> ()"):
    return f"""llvm.mlir.global @x(0 : i32) : i32
      llvm.func {before} @g(%q: !llvm.ptr {argument}) attributes {{sym_visibility = "private" {attributes}}} {{
        %one = llvm.mlir.constant(1 : i32) : i32
        {body}
        llvm.store %one, %q : i32, !llvm.ptr
        llvm.return
      }}
      llvm.func @external(!llvm.ptr)
      llvm.func @f() {{
        %p = llvm.mlir.addressof @x : !llvm.ptr
        {call}
        llvm.fence seq_cst
        llvm.return
      }}"""


SCOPE = '#llvm.alias_scope<id = "a", domain = <id = "d">>'
ALLOCA = "%a = llvm.alloca %one x i32 : (i32) -> !llvm.ptr\nllvm.call @external(%a) : (!llvm.ptr) -> ()"


@pytest.mark.parametrize("body", ["", ALLOCA, "llvm.br ^next\n^next:"])
def test_inlines_and_erases_the_callee(body):
    module = after("inline", calling(body))
    assert "store" in names(module) and "@g" not in str(module)


@pytest.mark.parametrize(
    "case",
    [
        {"before": "weak"},
        {"argument": "{llvm.byval = i32}"},
        {"attributes": ', target_cpu = "znver4"'},
        {"attributes": ', passthrough = ["returns_twice"]'},
        {"body": "llvm.call tail @external(%q) : (!llvm.ptr) -> ()"},
        {"body": f"llvm.store %one, %q {{alias_scopes = [{SCOPE}]}} : i32, !llvm.ptr"},
        {"body": ALLOCA, "call": "llvm.br ^loop\n^loop:\nllvm.call @g(%p) : (!llvm.ptr) -> ()\nllvm.br ^loop\n^end:"},
    ],
)
def test_keeps_a_call_whose_meaning_would_change(case):
    assert "llvm.call @g" in str(after("inline", calling(**case)))


def test_sccp_does_not_take_a_copy_for_the_original():
    assert "mlir.addressof" in names(after("sccp", calling()), "g")
    assert "mlir.addressof" not in names(after("sccp", calling(argument="{llvm.byval = i32}")), "g")


def test_symbol_dce_keeps_what_is_referred_to():
    assert "@g" not in str(after("symbol-dce", calling(call="")))
    assert "@g(" in str(after("symbol-dce", calling(call="llvm.mlir.addressof @g : !llvm.ptr")))


def test_a_block_with_an_address_stays():
    text = """llvm.func @f() -> !llvm.ptr {
      %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
      llvm.return %0 : !llvm.ptr
    ^tagged:
      llvm.blocktag <id = 1>
      llvm.return %1 : !llvm.ptr
    ^dead:
      %1 = llvm.load %0 : !llvm.ptr -> !llvm.ptr
      llvm.unreachable
    }"""
    assert names(after("canonicalize", text)) == ["blockaddress", "return", "blocktag", "return", "load", "unreachable"]
