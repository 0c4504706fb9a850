"""What keeps a call, and what inlining must preserve."""

import pytest

from mlir_builtin import CallSiteLoc, MemRefType, NameLoc
from mlir_core import Context, Dialect, Effects, InlinerInterface, Model, Operation, Result, hookimpl
from mlir_dialects import arith, func, memref

toy = Dialect("toy")


@toy.op("declared")
class DeclaredOp(Operation):
    result = Result(MemRefType)
    traits = (Effects(allocates=[result]),)


@toy.op("silent")
class SilentOp(Operation):
    result = Result(MemRefType)


class Toy:
    @hookimpl
    def register_dialects(self, register):
        register("toy", toy)


CALL = "func.call @callee(%x) : (i32) -> ()"
PLACES = {
    "scf": f"scf.for %i = %n to %m step %m {{ {CALL} }} return",
    "cf": f"cf.br ^again ^again: {CALL} cf.cond_br %c, ^again, ^done ^done: return",
    "sequence": f"{CALL} {CALL} call @other() : () -> () return",
    "tail": f"{CALL} return",
}
OTHER = "call @other() : () -> ()"
USE = "call @use(%s) : (memref<i32>) -> ()"
ALLOCA = f"%s = memref.alloca() : memref<i32> func.{USE}"


def inlined(text, plugins=()):
    context = Context(plugins=[Toy(), *plugins], allow_unregistered=True)
    module = context.parse(text)
    context.run("inline", module)
    return module


def program(body, place, argument=""):
    return f"""
        func.func private @use(memref<i32>)
        func.func private @other()
        func.func private @inner() {{ {ALLOCA} return }}
        func.func private @callee(%x: i32 {argument}) {{ {body} return }}
        func.func @main(%x: i32, %c: i1, %n: index, %m: index) {{ {PLACES[place]} }}"""


def stays(module):
    return any(call.callee.root == "callee" for call in module.walk(func.CallOp))


@pytest.mark.parametrize("place", ["scf", "cf", "sequence"])
@pytest.mark.parametrize("body", [ALLOCA, "call @inner() : () -> ()"])
def test_a_stack_allocation_gets_a_scope(body, place):
    module = inlined(program(body, place))
    assert not stays(module)
    assert {type(op.parent_op) for op in module.walk(memref.AllocaOp)} == {memref.AllocaScopeOp}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    "body",
    [
        f'%s = "toy.declared"() : () -> memref<i32> {USE}',
        f'%s = "toy.silent"() : () -> memref<i32> {USE}',
        f"affine.for %i = 0 to 4 {{ {ALLOCA} }}",
        f"%t = arith.trunci %x : i32 to i1 cf.cond_br %t, ^yes, ^no ^yes: {ALLOCA} return ^no:",
    ],
)
def test_a_stack_allocation_that_no_scope_fits_is_inlined_only_before_a_return(body, place):
    assert stays(inlined(program(body, place))) == (place != "tail")


def test_a_heap_allocation_needs_no_scope():
    module = inlined(program(ALLOCA.replace("alloca", "alloc"), "scf"))
    assert not stays(module) and not list(module.walk(memref.AllocaScopeOp))


def test_an_unregistered_op_or_a_copied_argument_keeps_the_call():
    assert stays(inlined(program('"demo.op"() : () -> ()', "tail")))
    assert stays(inlined(program("", "tail", "{llvm.byval = f32}").replace("i32", "index")))
    assert not stays(inlined(program("", "tail", "{demo.note}")))


@pytest.mark.parametrize("name", ["func.call", "toy.declared", "scf.for"])
def test_an_attached_model_can_refuse(name):
    class Refusal(Model, InlinerInterface):
        __slots__ = ()

        def is_legal_to_inline(self, call):
            return False

        def is_legal_to_inline_into(self, region, body):
            return False

    class Plugin:
        @hookimpl
        def register_interfaces(self, register):
            register(name, Refusal)

    body = f'memref.alloca_scope {{ %s = "toy.declared"() : () -> memref<i32> func.{USE} }} {OTHER}'
    assert not stays(inlined(program(body, "scf")))
    assert stays(inlined(program(body, "scf"), [Plugin()]))


def test_a_call_that_becomes_direct_keeps_its_attributes():
    indirect = "%f = constant @callee : (i32) -> () call_indirect %f(%x) {no_inline} : (i32) -> ()"
    assert stays(inlined(program("", "tail").replace(CALL, indirect)))


def chain(size, body):
    link = "func.func private @f{0}(%x: i32, %c: i1) -> i32 {{ {body} return %r : i32 }}\n"
    call = '%r = func.call @f{0}(%x, %c) : (i32, i1) -> i32 loc("{0}")'
    links = [link.format(i, body=body.replace("CALL", call.format(i + 1))) for i in range(size)]
    foot = link.format(size, body='%r = arith.muli %x, %x : i32 loc("foot")')
    return "".join([*links, foot]).replace("private", "", 1)


@pytest.mark.parametrize(("size", "visibility"), [(1100, "private"), (150, "")])
def test_a_long_chain_keeps_every_frame_and_can_be_read_again(size, visibility):
    module = inlined(chain(size, "CALL").replace("private", visibility))
    op = next(Context().parse(module.to_text(debug_info=True)).walk(arith.MulIOp))
    frames, pending = [], [op.location]
    while pending:
        if isinstance(location := pending.pop(), CallSiteLoc):
            pending += location.caller, location.callee
        else:
            frames.append(location)
    assert frames == [NameLoc(str(name)) for name in ["foot", *range(size, 0, -1)]]


def test_a_link_that_stays_is_still_inlined_into():
    module = inlined(chain(80, "CALL").replace("@f10(%x, %c)", "@f10(%x, %c) {no_inline}"))
    assert [function.symbol_name for function in module.walk(func.FuncOp)] == ["f0", "f10"]


def test_regions_are_not_nested_past_the_limit():
    scopes = 100 * "%r = scf.execute_region -> i32 no_inline { " + "CALL" + 100 * " scf.yield %r : i32 }"
    module = Context().parse(str(inlined(chain(11, scopes))))
    assert len(list(module.walk(func.CallOp))) == 1
