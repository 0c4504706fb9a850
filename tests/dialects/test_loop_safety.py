"""Rewriting and lowering a loop keeps whether it ends, and how much stack it takes."""

import pytest

from mlir_core import Context, MLIRError
from mlir_dialects import memref, scf


def run(pipeline, body):
    context = Context()
    module = context.parse(f"""
    func.func private @use(memref<?xf32>)
    func.func private @use4(memref<4xf32>)
    func.func @f(%n: index, %c: i1, %m: memref<?xindex>) {{
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      %two = arith.constant 2 : index
      {body}
      return
    }}""")
    context.run(pipeline, module)
    module.verify()
    return module


def counting(predicate="slt", bound="%n", step="%one"):
    return f"""%r = scf.while (%i = %zero) : (index) -> index {{
      %twice = arith.muli %i, %two : index
      %go = arith.cmpi {predicate}, %i, {bound} : index
      scf.condition(%go) %i : index
    }} do {{
    ^bb0(%j: index):
      %next = arith.addi %j, {step} : index
      scf.yield %next : index
    }}"""


@pytest.mark.parametrize("pipeline", ["canonicalize", "cse"])
@pytest.mark.parametrize(
    "loop",
    [
        "scf.while : () -> () { scf.condition(%c) } do { scf.yield }",
        "scf.if %c { scf.while : () -> () { scf.condition(%c) } do { scf.yield } }",
        "scf.for %i = %zero to %n step %one { scf.execute_region { cf.br ^a \n ^a: cf.cond_br %c, ^a, ^b \n"
        " ^b: scf.yield } }",
        counting("sle"),
        counting("ne", step="%two"),
        counting(bound="%twice"),
    ],
)
def test_an_unused_loop_that_may_never_end_stays(pipeline, loop):
    text = str(run(pipeline, loop))
    assert "scf.while" in text or "cf.cond_br" in text


@pytest.mark.parametrize("loop", [counting(), counting("ne"), "scf.for %i = %zero to %n step %two {}"])
def test_an_unused_loop_that_ends_goes(loop):
    assert "scf." not in str(run("canonicalize", loop))


@pytest.mark.parametrize("step", ["arith.subi %n, %n", "arith.subi %one, %two"])
def test_a_step_that_folds_below_one_leaves_valid_ir(step):
    body = f"""%s = {step} : index
    scf.if %c {{ scf.parallel (%i) = (%zero) to (%n) step (%s) {{ memref.store %i, %m[%i] : memref<?xindex> }} }}"""
    assert "scf.parallel" not in str(run("canonicalize", body))
    folded = run("sccp", body)
    assert Context().parse(str(folded)).is_equivalent(folded)


@pytest.mark.parametrize(
    "link",
    [
        "memref.load %m[{}] : memref<?xindex>",
        "scf.if %c -> index {{ %t = memref.load %m[{}] : memref<?xindex> scf.yield %t : index }}"
        " else {{ scf.yield %n : index }}",
    ],
)
def test_a_chain_of_dead_results_goes_in_one_iteration(link):
    count = 30
    sources = [*(f"%a{i}" for i in range(1, count)), "%i"]
    types = ", ".join(["index"] * count)
    module = run(
        "canonicalize{max-iterations=2}",
        f"""%r:{count} = scf.for %i = %zero to %n step %one
            iter_args({", ".join(f"%a{i} = %n" for i in range(count))}) -> ({types}) {{
          {" ".join(f"%y{i} = {link.format(source)}" for i, source in enumerate(sources))}
          memref.store %i, %m[%i] : memref<?xindex>
          scf.yield {", ".join(f"%y{i}" for i in range(count))} : {types}
        }}""",
    )
    [loop] = module.walk(scf.ForOp)
    assert [op.name for op in loop.body.entry] == ["memref.store", "scf.yield"]
    assert not loop.results


SMALL = "%a = memref.alloca() : memref<4xf32> func.call @use4(%a) : (memref<4xf32>) -> ()"
DYNAMIC = "%a = memref.alloca(%n) : memref<?xf32> func.call @use(%a) : (memref<?xf32>) -> ()"
SCOPES = [
    "scf.for %i = %zero to %n step %one {{ {} }}",
    "scf.parallel (%i, %j) = (%zero, %zero) to (%n, %n) step (%one, %one) {{ {} }}",
    "scf.forall (%i) in (%n) {{ {} }}",
    "scf.while : () -> () {{ scf.condition(%c) }} do {{ memref.alloca_scope {{ {} scf.if %c {{}} }} scf.yield }}",
]


@pytest.mark.parametrize("scope", SCOPES)
def test_a_small_buffer_is_allocated_once(scope):
    [alloca] = run("convert-scf-to-cf", scope.format(SMALL)).walk(memref.AllocaOp)
    assert alloca.block.is_entry and alloca.parent_op.name == "func.func"


@pytest.mark.parametrize("scope", SCOPES)
def test_a_dynamic_buffer_is_freed_when_its_scope_ends(scope):
    module = run("convert-scf-to-cf", scope.format(DYNAMIC))
    names = [op.name for op in module.walk() if op.name.startswith(("memref.", "func.call"))]
    assert names == ["memref.alloc", "func.call", "memref.dealloc"]


def test_a_conditional_dynamic_buffer_needs_a_scope():
    with pytest.raises(MLIRError, match="would never be freed"):
        run("convert-scf-to-cf", SCOPES[0].format(f"scf.if %c {{ {DYNAMIC} }}"))


def test_a_loop_of_one_iteration_stays_as_a_scope():
    once = f"scf.for %i = %zero to %one step %one {{ {SMALL} }}"
    assert "scf.for" not in str(run("canonicalize", once))
    assert "scf.for" in str(
        run("canonicalize", f"scf.while : () -> () {{ scf.condition(%c) }} do {{ {once} scf.yield }}")
    )
