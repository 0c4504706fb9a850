import pytest

from mlir_builtin import DYNAMIC, DenseI64Array, index
from mlir_builtin.mixed_indices import (
    check_mixed_indices,
    join_mixed_indices,
    parse_mixed_indices,
    print_mixed_indices,
    split_mixed_indices,
)
from mlir_core import Block, Context, Dialect, MLIRError, Operation, Property, VariadicOperand, hookimpl

grid = Dialect("grid")
grid.directive("Mixed", parse_mixed_indices, print_mixed_indices)


@grid.op("pick")
class PickOp(Operation):
    offsets = VariadicOperand(index)
    static_offsets = Property(DenseI64Array)
    syntax = "custom<Mixed>($offsets, $static_offsets) attr-dict"

    def check(self):
        check_mixed_indices(self, "offset", self.offsets, self.static_offsets, 2)


class Plugin:
    @hookimpl
    def register_dialects(self, register):
        register("grid", grid)


def parse(line):
    module = Context(plugins=[Plugin()]).parse(f"%0 = arith.constant 1 : index\n{line}")
    module.verify()
    return module


def test_split_and_join_are_inverses():
    [value] = Block([index]).arguments
    values, constants = split_mixed_indices([4, value, -1])
    assert (values, constants.elements) == ([value], (4, DYNAMIC, -1))
    assert join_mixed_indices(values, constants) == [4, value, -1]


def test_serves_as_a_directive():
    assert "grid.pick [%c1, -4]\n" in str(parse("grid.pick[%0,-4]"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("grid.pick []", "needs 2 offsets, but has 0"),
        ("grid.pick [1.5, 2]", "or an integer"),
        ('"grid.pick"(%0) <{static_offsets = array<i64: 1, 2>}> : (index) -> ()', "marks 0 offsets as dynamic"),
    ],
)
def test_rejects(line, message):
    with pytest.raises(MLIRError, match=message):
        parse(line)
