"""Inputs that nobody would write on purpose end in a result or a located error."""

import pytest

from mlir_core import Context, MLIRError

context = Context(allow_unregistered=True)


def test_an_operand_that_the_ops_own_region_defines_is_refused():
    text = """func.func @f(%n: index) {
      scf.parallel (%i) = (%n) to (%inner) step (%n) {
        %inner = arith.addi %i, %i : index
      }
      return
    }"""
    with pytest.raises(MLIRError, match=r"<string>:2:7: error: .*operand #1"):
        context.parse(text)


def test_casts_in_a_cycle_do_not_fold_to_themselves():
    module = context.parse("""
      %first = builtin.unrealized_conversion_cast %second : i8 to i16
      %second = builtin.unrealized_conversion_cast %first : i16 to i8
      "t.use"(%first) : (i16) -> ()""")
    before = str(module)
    context.run("canonicalize", module)
    assert str(module) == before
