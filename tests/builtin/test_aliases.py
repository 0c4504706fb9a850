"""Aliases in the text of unregistered dialects."""

import pytest

from mlir_core import (
    Context,
)

context = Context(allow_unregistered=True)


@pytest.mark.parametrize("uses_after", [0, 2])
def test_an_unregistered_type_keeps_an_alias_that_is_defined_late(uses_after):
    use = '"t.op"() : () -> !foo.t<#m>\n'
    module = context.parse(use + "#inner = 7 : i8\n#m = [#inner]\n" + use * uses_after)
    assert len({op.result_types for op in module.regions[0].entry}) == 1
    assert str(module).startswith("#m = [7 : i8]\n")


def test_what_is_no_alias_in_an_unregistered_type_does_not_become_one():
    module = context.parse('"t.op"() {m = affine_map<(d0) -> (d0)>} : () -> !foo.t<#map>')
    assert context.parse(str(module)).is_equivalent(module)


def test_a_flag_stays_bare_when_unregistered_text_has_an_alias_for_its_value():
    module = context.parse('#u = unit\n"t.op"() {a = #foo.a<#u>, flag} : () -> ()')
    assert "{a = #foo.a<#u>, flag}" in str(module)
