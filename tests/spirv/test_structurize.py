"""Rebuilding selections and loops from flat control flow."""

import pytest

from mlir_core import Context
from mlir_spirv.binary.structurize import Merge, structurize
from mlir_spirv.enums import LoopControl, SelectionControl
from mlir_spirv.ops.control_flow import LoopOp, SelectionOp
from mlir_spirv.ops.functions import FuncOp


def rebuild(body, *constructs):
    """Each construct is the positions of its header, its merge block and perhaps its continue target."""
    module = Context().parse(f'spirv.func @f(%c: i1, %x: i32) -> i32 "None" {{ {body} }}')
    [function] = module.walk(FuncOp)
    blocks = list(function.regions[0])
    merges = [
        Merge(blocks[header], blocks[merge], blocks[rest[0]], LoopControl.None_, None)
        if rest
        else Merge(blocks[header], blocks[merge], None, SelectionControl.None_, None)
        for header, merge, *rest in constructs
    ]
    structurize(function.regions[0], merges)
    module.verify()
    return function


def test_a_loop_of_one_block_yields_the_value_that_escapes():
    function = rebuild(
        """spirv.Branch ^loop(%x : i32)
        ^loop(%i: i32): %n = spirv.IAdd %i, %x : i32  spirv.BranchConditional %c, ^loop(%n : i32), ^end
        ^end: spirv.ReturnValue %n : i32""",
        (1, 2, 1),
    )
    [loop] = function.walk(LoopOp)
    assert loop.next_op.operands == loop.results
    assert loop.body[-1][0].operands[0].defining_op.name == "spirv.IAdd"


def test_a_nested_break_becomes_a_flag_beside_its_value():
    function = rebuild(
        """spirv.Branch ^loop
        ^loop: spirv.Branch ^if
        ^if: spirv.BranchConditional %c, ^break, ^fi
        ^break: %n = spirv.IAdd %x, %x : i32  spirv.Branch ^end
        ^fi: spirv.Branch ^continue
        ^continue: spirv.Branch ^loop
        ^end: spirv.ReturnValue %n : i32""",
        (1, 6, 5),
        (2, 4),
    )
    [loop], [selection] = function.walk(LoopOp), function.walk(SelectionOp)
    flag, value = selection.results
    assert selection.next_op.operands == (flag,)
    assert selection.next_op.successors[0] is loop.body[-1]
    assert loop.body[-1][0].operands[-1] is value


@pytest.mark.parametrize(
    ("constructs", "message"),
    [
        ([(1, 4)], "other than through its header"),
        ([(0, 4, 3)], "first block"),
        ([(3, 4, 3)], "exactly one branch back"),
        ([(0, 4), (0, 3)], "two merge instructions"),
        ([(1, 1)], "its own header"),
    ],
)
def test_unstructured_control_flow_is_refused(constructs, message):
    with pytest.raises(ValueError, match=message):
        rebuild(
            """spirv.BranchConditional %c, ^a, ^b
            ^a: spirv.BranchConditional %c, ^b, ^d
            ^b: spirv.Branch ^d
            ^d: spirv.Branch ^end
            ^end: spirv.ReturnValue %x : i32""",
            *constructs,
        )
