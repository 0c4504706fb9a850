"""Passes see through `while`, `if` and `case`, and XLA computes the same afterwards."""

import pytest

pytest.importorskip("jax")

import jax
import jax.extend.backend
import jax.numpy as jnp
import numpy as np
from jax import lax

from mlir_core import Context, LoopLike, MLIRError
from mlir_stablehlo import stablehlo

PASSES = "inline,sccp,loop-invariant-code-motion,remove-dead-values,cse,canonicalize"


def parse(body):
    text = f"func.func @main(%n: I, %x: I) -> I {{ %zero = C<0> : I %one = C<1> : I {body} }}"
    text = text.replace("C<", "stablehlo.constant dense<").replace(" I", " tensor<i32>").replace("(I", "(tensor<i32>")
    return Context().parse(text.replace(" B", " tensor<i1>").replace("(B", "(tensor<i1>"))


def loop(step="%j = stablehlo.add %i, %one : I", test="LT", attributes="", returned="%r#1"):
    """It carries a counter, a sum, a value that is always 1, and one that nothing needs."""
    return parse(f"""
        %r:4 = stablehlo.while(%i = %zero, %sum = %zero, %same = %one, %unused = %x) : I, I, I, I {attributes}
        cond {{
          %go = stablehlo.compare {test}, %i, %n : (I, I) -> B
          stablehlo.return %go : B
        }} do {{
          {step}
          %square = stablehlo.multiply %x, %x : I
          %quotient = stablehlo.divide %square, %n : I
          %term = stablehlo.maximum %quotient, %same : I
          %total = stablehlo.add %sum, %term : I
          %waste = stablehlo.negate %unused : I
          stablehlo.return %j, %total, %same, %waste : I, I, I, I
        }}
        return {returned} : I""")


def after(pipeline, module):
    module.context.run(pipeline, module)
    module.verify()
    return module


def loops(module):
    return list(module.walk(stablehlo.WhileOp))


def run(module, *arguments):
    executable = jax.extend.backend.get_backend().compile_and_load(str(module), jax.devices()[:1])
    return [np.asarray(result) for result in executable.execute([jnp.asarray(each) for each in arguments])]


def test_licm_hoists_what_cannot_trap():
    (op,) = loops(after("loop-invariant-code-motion", loop()))
    assert not list(op.walk(stablehlo.MulOp))
    assert list(op.walk(stablehlo.DivOp))


def test_sccp_finds_the_carried_value_that_stays_the_same():
    module = after("sccp", loop())
    (op,) = loops(module)
    assert [bool(list(argument.uses)) for argument in op.body.arguments] == [True, True, False, True]


def test_dead_carried_values_go_but_the_counter_stays():
    module = after(PASSES, loop())
    assert len(loops(module)[0].carried_values) == 2
    assert [run(module, n, 6) for n in (0, 3)] == [[0], [36]]


@pytest.mark.parametrize(
    ("options", "ends"),
    [({}, True), ({"test": "LE"}, False), ({"step": "%j = stablehlo.add %i, %x : I"}, False)],
    ids=["counted", "bound may be the greatest integer", "step may be 0"],
)
def test_an_unused_loop_goes_only_if_it_surely_ends(options, ends):
    assert bool(loops(after(PASSES, loop(returned="%x", **options)))) != ends


@pytest.mark.parametrize(
    "sharding",
    [
        f"sdy.sharding = #sdy.sharding_per_value<[{', '.join(['<mesh<[]>, []>'] * 4)}]>",
        'mhlo.sharding = "{{replicated}, {replicated metadata={op_name=\\22{\\22}}, {replicated}, {replicated}}"',
    ],
    ids=["sdy", "mhlo"],
)
def test_a_loop_keeps_the_results_that_its_shardings_count(sharding):
    module = after("remove-dead-values", loop(attributes=f"attributes {{{sharding}}}"))
    assert len(loops(module)[0].results) == 4


@pytest.mark.parametrize(
    ("op", "selector", "expected"),
    [("if", "true", 0), ("if", "false", 1), ("case", 0, 0), ("case", 1, 1), ("case", -2, 1), ("case", 7, 1)],
)
def test_sccp_takes_the_branch_that_a_constant_selects(op, selector, expected):
    type = "B" if op == "if" else "I"
    module = parse(f"""
        %s = C<{selector}> : {type}
        %r = "stablehlo.{op}"(%s) ({{ stablehlo.return %zero : I }}, {{ stablehlo.return %one : I }}) : ({type}) -> I
        return %r : I""")
    assert run(module, 0, 0) == [expected]
    assert f"stablehlo.{op}" not in str(after("sccp", module))
    assert run(module, 0, 0) == [expected]


def test_sccp_keeps_a_type_that_is_less_specific_than_its_constant():
    module = Context().parse("""
        func.func @main(%i: tensor<i32>) -> tensor<?xf32> {
          %c = stablehlo.constant dense<1.0> : tensor<2xf32>
          %r = "stablehlo.case"(%i) ({ stablehlo.return %c : tensor<2xf32> }) : (tensor<i32>) -> tensor<?xf32>
          return %r : tensor<?xf32>
        }""")
    assert "stablehlo.case" in str(after("sccp", module))


def test_a_body_must_return_what_the_loop_carries():
    with pytest.raises(MLIRError, match="passes 0 values from"):
        parse("""%p = C<true> : B
            %r = stablehlo.while(%a = %x) : I cond { stablehlo.return %p : B } do { stablehlo.return }
            return %r : I""")


def nested(x):
    def step(state, row):
        scale = lax.fori_loop(0, 3, lambda i, pair: (pair[0] + jnp.max(x * 2), pair[1] * 2), (0.0, 1.0))[0]
        picked = lax.switch(state[1] % 3, [lambda: (row, row), lambda: (-row, x[0]), lambda: (x[1], row)])[0]
        return (state[0] + scale * jnp.sort(picked), state[1] + 1, 2.0), jnp.argmax(picked)

    (total, _, two), places = lax.scan(step, (x[0], 0, 2.0), x)
    return lax.while_loop(lambda v: v.sum() < 1e4, lambda v: jnp.abs(v) * two + 1, total), places


def test_a_jax_program_computes_the_same():
    x = np.random.default_rng(0).normal(size=(4, 4)).astype(np.float32)
    module = Context().parse(jax.jit(nested).lower(x).as_text())
    carried = sum(len(op.results) for op in loops(module))
    assert sorted(LoopLike.of(op).always_ends for op in loops(module)) == [False, True, True]
    after(PASSES, module)
    assert sum(len(op.results) for op in loops(module)) < carried
    for result, expected in zip(run(module, x), nested(jnp.asarray(x)), strict=True):
        np.testing.assert_allclose(result, expected, rtol=1e-5)
