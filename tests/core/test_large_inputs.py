"""The bookkeeping that keeps large inputs linear gives the same answers as the plain way."""

import pytest

from mlir_core import Block, Context, MLIRError, verification_state
from mlir_dialects import cf
from mlir_dialects.affine import is_valid_dimension, validity


@pytest.mark.parametrize("padding", [0, 200, 228, 229, 230, 511, 5000])
def test_columns_count_bytes_on_a_long_line(padding):
    start = f'module attributes {{test.a = "{"é" * padding}€"}} {{ '
    with pytest.raises(MLIRError) as raised:
        Context().parse(f"// {'ü' * 300}\n{start}nope }}\r\n")
    assert raised.value.diagnostics[0].position[1:] == (2, len(start.encode()) + 1)
    _, excerpt, caret = str(raised.value).splitlines()
    assert excerpt == (start if len(start) <= 100 else "..." + start[-100:]) + "nope }"
    assert excerpt[caret.index("^") :] == "nope }"


def test_incoming_follows_changes_of_successors():
    module = Context().parse("""func.func @f(%x: i32, %y: i32) {
      cf.switch %x : i32, [default: ^a, 1: ^b(%x : i32), 2: ^a, 3: ^b(%y : i32)]
      ^a: return
      ^b(%z: i32): return
    }""")
    [switch] = module.walk(cf.SwitchOp)
    (a, b), (x, y), other = switch.successors[:2], switch.block.arguments, Block()
    assert [tuple(switch.successor_operands(index)) for index in range(4)] == [(), (x,), (), (y,)]
    assert (a.incoming, a.sole_incoming) == ([(switch, 0), (switch, 2)], None)
    switch.set_successor(0, b)
    switch.set_successor(-1, other)
    switch.set_successor(2, a)
    assert (a.sole_incoming, other.sole_incoming) == ((switch, 2), (switch, 3))
    assert b.incoming == [(switch, 0), (switch, 1)]
    switch.set_successor(2, b)
    assert (a.incoming, a.sole_incoming) == ([], None)


def affine_chain(length):
    steps = "".join(
        f"%v{i + 1} = affine.apply affine_map<(d0) -> (d0 + 1)>(%v{i})\n"
        f"affine.store %x, %m[%v{i + 1}] : memref<?xindex>\n"
        for i in range(length)
    )
    return f"""func.func @f(%m: memref<?xindex>, %x: index) {{ affine.for %v0 = 0 to 8 {{
      %loaded = memref.load %m[%x] : memref<?xindex>
      {steps} }} return }}"""


def test_one_verification_judges_each_affine_index_once(monkeypatch):
    judged, judge = [], validity.Scope._conditions
    monkeypatch.setattr(validity.Scope, "_conditions", lambda self, *goal: judged.append(goal) or judge(self, *goal))
    Context().parse(affine_chain(50))
    assert len(judged) == 51


def test_verdicts_do_not_outlive_a_verification():
    module = Context().parse(affine_chain(3))
    load, first, *_, store, _ = next(op for op in module.walk() if op.name == "affine.for").regions[0].entry
    first.set_operand(0, load.result)
    assert not is_valid_dimension(store.operands[-1], store)
    with pytest.raises(MLIRError, match="as a dimension"):
        module.verify()
    assert verification_state(list) is not verification_state(list)


def test_lowering_loops_in_one_block_moves_each_op_a_few_times(monkeypatch):
    loops = "scf.for %i = %n to %m step %m { func.call @f(%i, %m) : (index, index) -> () }\n" * 100
    context = Context()
    module = context.parse(f"func.func @f(%n: index, %m: index) {{ {loops} return }}")
    moved, split = [], Block.split_before
    monkeypatch.setattr(Block, "split_before", lambda *args: moved.append(len(tail := split(*args))) or tail)
    context.run("convert-scf-to-cf", module)
    assert len(list(module.walk(cf.CondBranchOp))) == 100
    assert sum(moved) <= 400
