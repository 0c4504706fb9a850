"""What we write comes back unchanged, through our reader and through LLVM's."""

import subprocess
import sys
from pathlib import Path

import pytest

from mlir_bytecode.use_order import unusual_use_orders
from mlir_core import Context, MLIRError

FIXTURES = Path(__file__).parent / "Inputs"
NAMED = (FIXTURES / "named_weights.mlir").read_text()
RETAIN = {"retain-names": True}

PROGRAMS = {
    "empty": "module {}",
    "branches": NAMED,
    "nested": """
        func.func @f(%n: index, %x: f32 loc(unknown)) -> f32 {
          %sum = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
            %b = arith.addf %a, %x fastmath<fast> : f32 loc(fused<"why">["a.py":1:2, callsite("f" at "g")])
            scf.yield %b : f32
          }
          return %sum : f32
        }""",
    "unregistered": """
        %a:2 = "demo.graph"(%b) <{p = 1}> ({}, {^bb0: "demo.use"(%a#1) : (f32) -> ()}) : (i1) -> (!demo.t<3>, f32)
        %b = "dotless"() <[1]> {x = #demo.a<"é">, s = "\\00\\FF"} : () -> i1""",
    "distinct": '"demo.op"() {a = distinct[0]<1>, b = distinct[1]<1>, c = [distinct[0]<1>]} : () -> ()',
    "many": "".join(f'%v{n} = "demo.op"(%v{n // 2}) : (i1) -> i1\n' for n in range(300)),
    "resources": """
        "demo.op"() {a = dense_resource<absent> : tensor<1xi8>, b = dense_resource<b> : tensor<1xi8>} : () -> ()
        {-# dialect_resources: {builtin: {b: "0x0400000001"}},
            external_resources: {tool: {on: true, text: "x", data: "0x080000000102"}} #-}""",
}


def context(**options):
    return Context(allow_unregistered=True, **options)


def write(text, **options):
    ctx = context(**options)
    return ctx.serialize(ctx.parse(text, "<stdin>"), "bytecode")


@pytest.fixture
def llvm(tool):
    def run(data, *flags):
        command = [tool("mlir-opt-22"), "--allow-unregistered-dialect", *flags]
        return subprocess.run(command, input=data, capture_output=True, check=True).stdout

    return run


@pytest.mark.parametrize("text", PROGRAMS.values(), ids=PROGRAMS)
def test_we_read_back_the_same(text):
    expected = context().parse(text, "<stdin>").to_text(debug_info=True)
    assert context().read(write(text)).to_text(debug_info=True) == expected


@pytest.mark.parametrize("text", PROGRAMS.values(), ids=PROGRAMS)
def test_llvm_reads_back_the_same(text, llvm):
    assert llvm(write(text), "--mlir-print-debuginfo") == llvm(text.encode(), "--mlir-print-debuginfo")


@pytest.mark.parametrize("alignment", [1, 16, 256, 4096])
def test_a_blob_keeps_its_alignment(alignment):
    digits = alignment.to_bytes(4, "little").hex().upper() + "070809"
    data = write(NAMED.replace("08000000070809", digits))
    assert data.rindex(b"\7\x08\t") % alignment == 0
    assert f'page: "0x{digits}"' in str(context().read(data))


def test_resources_with_one_key_stay_apart():
    ctx = context()
    first, second = ctx.parse(NAMED), ctx.parse(NAMED.replace("070809", "010203"))
    next(iter(first.regions[0])).append(second)
    text = str(context().read(ctx.serialize(first, "bytecode")))
    assert text == str(first)
    assert "070809" in text
    assert "010203" in text


def test_an_opaque_body_keeps_what_it_refers_to():
    text = """
        #map = affine_map<(d0) -> (d0 + 1)>
        "demo.op"() {a = distinct[0]<1>, b = distinct[1]<1>, c = #demo.a<#map, distinct[1]<1>>,
                     d = !demo.t<dense_resource<w> : tensor<1xi8>>} : () -> ()
        {-# dialect_resources: {builtin: {w: "0x010000002A"}} #-}"""
    expected = context().parse(text).to_text(local_scope=True)
    module = context().read(write(text))
    assert module.to_text(local_scope=True) == expected
    assert 'w: "0x010000002A"' in str(module)


@pytest.mark.parametrize("through_llvm", [False, True])
def test_the_order_of_uses_is_kept(through_llvm, request):
    def values(module):
        _, pair, single, holder, *_ = module.walk()
        return [pair.results[1], single.result, next(iter(holder.regions[0])).arguments[1]]

    def orders(module):
        ops = list(module.walk())
        return [[(ops.index(use.op), use.index) for use in value.uses] for value in values(module)]

    ctx = context()
    use = '"demo.use"(%a#1, %b, %d, %b) : (i1, i1, i1, i1) -> ()\n'
    module = ctx.parse(f"""
        %a:2 = "demo.pair"() : () -> (i1, i1)
        %b = "demo.single"() : () -> i1
        "demo.holder"() ({{ ^bb0(%c: i1, %d: i1): {use * 4} }}) : () -> ()""")
    assert not unusual_use_orders(list(module.walk()))
    for value in values(module):
        value.reorder_uses(value.uses[1:] + value.uses[:1])
    data = ctx.serialize(module, "bytecode")
    if through_llvm:
        data = request.getfixturevalue("llvm")(data, "--emit-bytecode")
    assert orders(ctx.read(data)) == orders(module)


def test_an_op_that_cannot_stand_alone_is_refused():
    ctx = context()
    _, producer, user = ctx.parse('%a = "demo.a"() : () -> i1\n"demo.b"(%a) : (i1) -> ()').walk()
    with pytest.raises(MLIRError, match="has results"):
        ctx.serialize(producer, "bytecode")
    with pytest.raises(MLIRError, match="from outside"):
        ctx.serialize(user, "bytecode")


def test_names_come_back_only_on_request():
    data = write(NAMED, options=RETAIN)
    assert str(context(options=RETAIN).read(data)) == str(context(options=RETAIN).parse(NAMED))
    plain = context().read(data)
    assert str(plain) == str(context().parse(NAMED))
    assert b"total" in data
    assert b"total" not in plain.context.serialize(plain, "bytecode")


def test_names_pass_through_llvm(llvm):
    data = write(NAMED, options=RETAIN)
    for copy in (llvm(data, "--emit-bytecode"), llvm(data)):
        text = str(context(options=RETAIN).read(copy))
        assert "%total = arith.addi %weights, %other" in text
        assert "external_resources" not in text


def test_names_are_left_out_once_llvm_has_changed_the_ops(llvm):
    text = "func.func @f(%first: i1) { %dead = arith.constant 1 : i8\n return }"
    ctx, diagnostics = context(options=RETAIN), []
    with ctx.diagnostics.handler(diagnostics.append):
        module = ctx.read(llvm(write(text, options=RETAIN), "--cse", "--emit-bytecode"))
    assert "%first" not in str(module)
    assert "another tool has changed its ops" in diagnostics[0].message


def test_malformed_names_are_refused():
    data = write(NAMED, options=RETAIN).replace(b'"shape"', b'"shope"')
    with pytest.raises(MLIRError, match="cannot read the resource section 'mlir_core_names'"):
        context(options=RETAIN).read(data)


def test_a_stored_file_still_opens():
    """Never write this fixture again: it stands for the files that users have."""
    ctx = context(options=RETAIN)
    expected = ctx.parse(NAMED, "named_weights.mlir").to_text(debug_info=True)
    assert ctx.load(FIXTURES / "named_weights.mlirbc").to_text(debug_info=True) == expected
    assert "^done(%answer: !row" in expected


def test_opt_emits_bytecode():
    command = [sys.executable, "-m", "mlir_core", "opt", "--emit-bytecode"]
    assert subprocess.run(command, input=NAMED.encode(), capture_output=True, check=True).stdout == write(NAMED)


def test_a_section_whose_name_is_no_keyword_prints_as_valid_text():
    text = str(context().read(write(PROGRAMS["resources"]).replace(b"tool\0", b"to l\0")))
    assert '"to l": {' in text
    assert str(context().parse(text)) == text


@pytest.mark.parametrize("start", [{}, {"first_line": 70_000, "first_column": 300}])
@pytest.mark.parametrize("name", ["a", "é"])
def test_places_in_the_text_are_stored_as_the_locations_that_they_stand_for(start, name):
    ctx, op = Context(allow_unregistered=True), f'"demo.op"() ({{^bb(%x: i1): "demo.{name}"() : () -> ()}}) : () -> () '
    module = ctx.parse(f"{op}{op}loc(unknown) {op}\n\n  {op}{op}", **start)
    assert ctx.read(ctx.serialize(module, "bytecode")).is_equivalent(module, compare_locations=True)
