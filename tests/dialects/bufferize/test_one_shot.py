"""What `one-shot-bufferize` computes, and what it copies."""

import numpy as np
import pytest

from mlir_builtin import RankedTensorType
from mlir_core import Context, Dialect, MLIRError, Model, Operand, Operation, Result, hookimpl
from mlir_dialects import arith, linalg
from mlir_dialects.conversions.bufferize import Bufferizable, Update

BUFFERIZE = "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}"
WRITABLE = "{bufferization.writable = true}"
T, TILE = "tensor<4x6xf32>", "tensor<2x3xf32>"
MATRIX = np.arange(24, dtype=np.float32).reshape(4, 6)


def main(body, result=T, mark="", argument=T):
    constants = " ".join(f"%c{number} = arith.constant {number} : index" for number in range(7))
    return f"""func.func @main(%a: {argument} {mark}, %n: index) -> {result} {{
      {constants} %f = arith.constant 7.0 : f32  %yes = arith.cmpi ne, %n, %c0 : index
      {body}
      return %r : {result}
    }}"""


@pytest.fixture
def bufferized(outcome):
    """Gives the module on buffers, once that and its loops are known to give the same results."""

    def check(text, argument=MATRIX):
        module = (context := Context()).parse(text)
        expected = [outcome(module, argument, n) for n in (0, 1)]
        context.run(BUFFERIZE, module)
        assert "tensor" not in str(module)
        lowered = module.clone()
        context.run("buffer-deallocation-pipeline,convert-linalg-to-loops", lowered)
        for n, wanted in enumerate(expected):
            found = outcome(lowered, argument, n)
            np.testing.assert_allclose(found.results, wanted.results, rtol=1e-6)
            assert found.leaks == 0
            assert WRITABLE in text or found.arguments == wanted.arguments
        return module

    return check


def counts(module):
    return tuple(len(list(module.walk(name))) for name in ("memref.alloc", "memref.copy"))


NEGATE = f"linalg.negf ins(%tile : {TILE}) outs(%tile : {TILE}) -> {TILE}"
IN_PLACE = {
    "insert": f"%r = tensor.insert %f into %a[%n, %c1] : {T}",
    "elementwise": f"%r = linalg.add ins(%a, %a : {T}, {T}) outs(%a : {T}) -> {T}",
    "size after write": f"""%b = tensor.insert %f into %a[%c0, %c0] : {T}
      %size = tensor.dim %a, %c0 : {T}  %r = tensor.insert %f into %b[%c0, %size] : {T}""",
    "tiled loops": f"""%r = scf.for %i = %c0 to %c4 step %c2 iter_args(%x = %a) -> {T} {{
      %rows = tensor.extract_slice %x[%i, 0] [2, 6] [1, 1] : {T} to tensor<2x6xf32>
      %done = scf.for %j = %c0 to %c2 step %c1 iter_args(%y = %rows) -> tensor<2x6xf32> {{
        %at = affine.apply affine_map<(j) -> (j * 3)>(%j)
        %tile = tensor.extract_slice %y[0, %at] [2, 3] [1, 1] : tensor<2x6xf32> to {TILE}
        %new = {NEGATE}
        %again = affine.apply affine_map<(j) -> (j * 3)>(%j)
        %z = tensor.insert_slice %new into %y[0, %again] [2, 3] [1, 1] : {TILE} into tensor<2x6xf32>
        scf.yield %z : tensor<2x6xf32> }}
      %w = tensor.insert_slice %done into %x[%i, 0] [2, 6] [1, 1] : tensor<2x6xf32> into {T}
      scf.yield %w : {T} }}""",
    "forall": f"""%r = scf.forall (%i, %j) = (0, 0) to (4, 6) step (2, 3) shared_outs(%x = %a) -> {T} {{
      %tile = tensor.extract_slice %x[%i, %j] [2, 3] [1, 1] : {T} to {TILE}
      %new = {NEGATE}
      scf.forall.in_parallel {{
        tensor.parallel_insert_slice %new into %x[%i, %j] [2, 3] [1, 1] : {TILE} into {T} }} }}""",
    "empty tile": f"""%e = tensor.empty() : {TILE}  %new = linalg.fill ins(%f : f32) outs(%e : {TILE}) -> {TILE}
      %r = tensor.insert_slice %new into %a[%n, 1] [2, 3] [1, 1] : {TILE} into {T}""",
    "either branch": f"""%r = scf.if %yes -> {T} {{
      %b = tensor.insert %f into %a[%c0, %c0] : {T} scf.yield %b : {T} }} else {{ scf.yield %a : {T} }}""",
    "while": f"""%k, %r = scf.while (%i = %c0, %x = %a) : (index, {T}) -> (index, {T}) {{
      %more = arith.cmpi ult, %i, %c3 : index  scf.condition(%more) %i, %x : index, {T}
      }} do {{ ^bb0(%j: index, %y: {T}):
      %z = tensor.insert %f into %y[%j, %j] : {T}  %next = arith.addi %j, %c1 : index
      scf.yield %next, %z : index, {T} }}""",
    "affine loop": f"""%r = affine.for %i = 0 to 3 iter_args(%x = %a) -> {T} {{
      %y = tensor.insert %f into %x[%i, %i] : {T}  affine.yield %y : {T} }}""",
    "loop of blocks": f"""cf.br ^head(%c0, %a : index, {T})
      ^head(%i: index, %r: {T}): %more = arith.cmpi ult, %i, %c3 : index  cf.cond_br %more, ^body, ^end
      ^body: %y = tensor.insert %f into %r[%i, %i] : {T}  %next = arith.addi %i, %c1 : index
      cf.br ^head(%next, %y : index, {T})
      ^end:""",
    "choice that is over": f"""%k = arith.constant dense<1.0> : {T}  %x = arith.select %yes, %a, %k : {T}
      %v = tensor.extract %x[%c0, %c1] : {T}  %r = tensor.insert %v into %a[%c0, %c0] : {T}""",
    "masked vectors": f"""%m = vector.create_mask %c2 : vector<4xi1>
      %v = vector.mask %m {{ vector.transfer_read %a[%n, %c0], %f : {T}, vector<4xf32> }}
        : vector<4xi1> -> vector<4xf32>
      %r = vector.mask %m {{ vector.transfer_write %v, %a[%c3, %c1] : vector<4xf32>, {T} }} : vector<4xi1> -> {T}""",
    "vector gather and scatter": f"""%m = vector.create_mask %c2 : vector<3xi1>
      %at = arith.constant dense<[4, 0, 2]> : vector<3xi32>  %else = vector.broadcast %f : f32 to vector<3xf32>
      %v = vector.gather %a[%n, %c0] [%at], %m, %else
        : {T}, vector<3xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
      %r = vector.scatter %a[%c2, %c1] [%at], %m, %v : {T}, vector<3xi32>, vector<3xi1>, vector<3xf32> -> {T}""",
}


@pytest.mark.parametrize("body", IN_PLACE.values(), ids=IN_PLACE)
def test_a_writable_argument_is_updated_in_place(bufferized, body):
    assert counts(bufferized(main(body, mark=WRITABLE))) == (0, 0)


@pytest.mark.parametrize("name", ["insert", "tiled loops", "forall", "while", "loop of blocks", "masked vectors"])
def test_any_other_argument_is_copied_once(bufferized, name):
    assert counts(bufferized(main(IN_PLACE[name]))) == (1, 1)


def test_a_tiled_loop_carries_no_buffer(bufferized):
    assert "iter_args" not in str(bufferized(main(IN_PLACE["tiled loops"])))


def test_an_empty_tensor_is_never_copied(bufferized):
    body = f"""%e = tensor.empty() : {T}
      %x = linalg.fill ins(%f : f32) outs(%e : {T}) -> {T}
      %y = linalg.negf ins(%a : {T}) outs(%e : {T}) -> {T}
      %r = linalg.sub ins(%x, %y : {T}, {T}) outs(%e : {T}) -> {T}"""
    assert counts(bufferized(main(body))) == (2, 0)


@pytest.mark.parametrize(("carried", "owner"), [("%sum", "func.func"), ("%negated", "scf.for")])
def test_a_loop_works_in_an_outer_empty_tensor_that_it_does_not_carry(bufferized, carried, owner):
    body = f"""%e = tensor.empty() : {T}
      %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%x = %a) -> {T} {{
        %negated = linalg.negf ins(%x : {T}) outs(%e : {T}) -> {T}
        %sum = linalg.mul ins(%negated, %x : {T}, {T}) outs(%x : {T}) -> {T}
        scf.yield {carried} : {T} }}"""
    module = bufferized(main(body, mark=WRITABLE))
    assert [op.parent_op.name for op in module.walk("memref.alloc")] == [owner]


def test_the_iterations_of_a_forall_do_not_share_an_outer_empty_tensor(bufferized):
    body = f"""%e = tensor.empty() : {TILE}
      %r = scf.forall (%i, %j) = (0, 0) to (4, 6) step (2, 3) shared_outs(%x = %a) -> {T} {{
        %tile = tensor.extract_slice %x[%i, %j] [2, 3] [1, 1] : {T} to {TILE}
        %negated = linalg.negf ins(%tile : {TILE}) outs(%e : {TILE}) -> {TILE}
        %new = linalg.mul ins(%negated, %tile : {TILE}, {TILE}) outs(%tile : {TILE}) -> {TILE}
        scf.forall.in_parallel {{
          tensor.parallel_insert_slice %new into %x[%i, %j] [2, 3] [1, 1] : {TILE} into {T} }} }}"""
    module = bufferized(main(body, mark=WRITABLE))
    assert [op.parent_op.name for op in module.walk("memref.alloc")] == ["scf.forall"]


CONFLICTS = {
    "old value read": f"""%b = tensor.insert %f into %a[%c0, %c0] : {T}
      %v = tensor.extract %a[%c0, %c0] : {T}  %r = tensor.insert %v into %b[%c1, %c1] : {T}""",
    "reshaped view read": f"""%flat = tensor.collapse_shape %a [[0, 1]] : {T} into tensor<24xf32>
      %b = tensor.insert %f into %a[%c0, %c0] : {T}
      %v = tensor.extract %flat[%c0] : tensor<24xf32>  %r = tensor.insert %v into %b[%c1, %c1] : {T}""",
    "overlapping move": f"""%tile = tensor.extract_slice %a[0, 0] [2, 3] [1, 1] : {T} to {TILE}
      %r = tensor.insert_slice %tile into %a[1, 1] [2, 3] [1, 1] : {TILE} into {T}""",
    "constant": f"%k = arith.constant dense<1.0> : {T}  %r = tensor.insert %f into %k[%n, %n] : {T}",
    "read in the loop": f"""%r = scf.for %i = %c1 to %c3 step %c1 iter_args(%x = %a) -> {T} {{
      %v = tensor.extract %a[%c0, %c1] : {T}  %y = tensor.insert %v into %x[%i, %i] : {T}
      %z = tensor.insert %f into %y[%c0, %c1] : {T}  scf.yield %z : {T} }}""",
    "buffer written later": f"""%m = memref.alloc() : memref<4x6xf32>
      bufferization.materialize_in_destination %a in writable %m : ({T}, memref<4x6xf32>) -> ()
      %r = bufferization.to_tensor %m restrict : memref<4x6xf32> to {T}
      memref.store %f, %m[%c0, %c0] : memref<4x6xf32>""",
    "buffer written through its base": f"""%m = memref.alloc() : memref<24xf32>
      linalg.fill ins(%f : f32) outs(%m : memref<24xf32>)
      %v = memref.expand_shape %m [[0, 1]] output_shape [4, 6] : memref<24xf32> into memref<4x6xf32>
      %r = bufferization.to_tensor %v restrict : memref<4x6xf32> to {T}
      %g = arith.negf %f : f32  memref.store %g, %m[%c0] : memref<24xf32>""",
    "parts swapped at once": f"""%r = scf.forall (%i) = (0) to (4) step (2) shared_outs(%x = %a) -> {T} {{
      %left = tensor.extract_slice %x[%i, 0] [2, 3] [1, 1] : {T} to {TILE}
      %right = tensor.extract_slice %x[%i, 3] [2, 3] [1, 1] : {T} to {TILE}
      scf.forall.in_parallel {{
        tensor.parallel_insert_slice %right into %x[%i, 0] [2, 3] [1, 1] : {TILE} into {T}
        tensor.parallel_insert_slice %left into %x[%i, 3] [2, 3] [1, 1] : {TILE} into {T} }} }}""",
    "buffer given away": f"""%m = bufferization.to_buffer %a : {T} to memref<4x6xf32>
      memref.store %f, %m[%c0, %c0] : memref<4x6xf32>
      %r = bufferization.alloc_tensor() copy(%a) : {T}""",
}


@pytest.mark.parametrize("body", CONFLICTS.values(), ids=CONFLICTS)
def test_a_write_that_would_be_seen_gets_a_copy(bufferized, body):
    assert counts(bufferized(main(body, mark=WRITABLE)))[1] >= 1


PLACES = "%at = arith.constant dense<[[3], [1]]> : tensor<2x1xi32>"
ELEMENT = """^bb0(%i: index, %j: index): %p = arith.muli %i, %j : index
  %q = arith.index_cast %p : index to i32  %v = arith.sitofp %q : i32 to f32  tensor.yield %v : f32"""
OPS = {
    "pad": (
        "%r = tensor.pad %a low[%n, 1] high[2, %c0] { ^bb0(%i: index, %j: index): tensor.yield %f : f32 } : T to R",
        "?x?",
    ),
    "computed pad": (f"%r = tensor.pad %a low[%n, 1] high[2, %c0] {{ {ELEMENT} }} : T to R", "?x?"),
    "generate": (f"%r = tensor.generate %c3 {{ {ELEMENT} }} : R", "?x4"),
    "splat": ("%r = tensor.splat %f[%c3] : R", "2x?"),
    "concat": ("%b = arith.negf %a : T  %r = tensor.concat dim(1) %a, %b, %a : (T, T, T) -> R", "?x?"),
    "concat of nothing": (
        "%e = tensor.empty() : tensor<4x0xf32> %r = tensor.concat dim(1) %a, %e : (T, tensor<4x0xf32>) -> R",
        "4x6",
    ),
    "from_elements": (
        "%v = tensor.extract %a[%n, %c2] : T  %r = tensor.from_elements %f, %v, %v, %f, %f, %f : R",
        "2x3",
    ),
    "reshape": (
        """%s = tensor.from_elements %c3, %c2 : tensor<2xindex>
        %t = tensor.extract_slice %a[1, 1] [2, 3] [1, 1] : T to tensor<2x3xf32>
        %r = tensor.reshape %t(%s) : (tensor<2x3xf32>, tensor<2xindex>) -> R""",
        "?x?",
    ),
    "unranked reshape": (
        """%s = tensor.from_elements %c3, %c2 : tensor<2xindex>
        %t = tensor.extract_slice %a[1, 1] [2, 3] [1, 1] : T to tensor<2x3xf32>
        %u = tensor.cast %t : tensor<2x3xf32> to tensor<*xf32>
        %r = tensor.reshape %u(%s) : (tensor<*xf32>, tensor<2xindex>) -> R""",
        "3x2",
    ),
    "collapse with gaps": (
        """%t = tensor.extract_slice %a[1, 1] [2, 3] [1, 1] : T to tensor<2x3xf32>
        %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into R""",
        "6",
    ),
    "rank-reducing slice": ("%r = tensor.extract_slice %a[0, %n] [4, 1] [1, 1] : T to R", "4"),
    "bitcast": (
        """%t = tensor.cast %a : T to tensor<4x6xf32>  %b = tensor.bitcast %t : tensor<4x6xf32> to tensor<4x6xi32>
        %r = arith.sitofp %b : tensor<4x6xi32> to R""",
        "4x6",
    ),
    "gather": (
        f"""{PLACES} %t = tensor.cast %a : T to tensor<4x6xf32>
        %r = tensor.gather %t[%at] gather_dims([1]) : (tensor<4x6xf32>, tensor<2x1xi32>) -> R""",
        "2x4",
    ),
    "scatter": (
        f"""{PLACES} %t = tensor.cast %a : T to R  %s = tensor.splat %f : tensor<2x1x6xf32>
        %r = tensor.scatter %s into %t[%at] scatter_dims([0]) unique : (tensor<2x1x6xf32>, R, tensor<2x1xi32>) -> R""",
        "4x6",
    ),
    "pack": (
        """%e = tensor.empty() : R  %r = linalg.pack %a padding_value(%f : f32) outer_dims_perm = [1, 0]
        inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %e : T -> R""",
        "2x2x4x2",
    ),
    "unpack": (
        """%t = tensor.cast %a : T to tensor<4x6xf32>  %e = tensor.empty() : R
        %r = linalg.unpack %t inner_dims_pos = [0] inner_tiles = [6] into %e : tensor<4x6xf32> -> R""",
        "22",
    ),
    "softmax": ("%r = linalg.softmax dimension(0) ins(%a : T) outs(%a : T) -> T", None),
}


@pytest.mark.parametrize("shape", ["4x6", "?x?"])
@pytest.mark.parametrize(("body", "result"), OPS.values(), ids=OPS)
def test_each_op_keeps_its_result(bufferized, body, result, shape):
    argument, result = f"tensor<{shape}xf32>", f"tensor<{result or shape}xf32>"
    bufferized(main(body.replace("T", argument).replace("R", result), result, argument=argument))


def test_a_call_copies_only_what_the_callee_may_write(bufferized):
    callee = f"""func.func private @set(%x: {T} MARK, %f: f32) -> {T} {{
      %c = arith.constant 0 : index  %y = tensor.insert %f into %x[%c, %c] : {T}  return %y : {T} }}"""
    body = f"""%b = func.call @set(%a, %f) : ({T}, f32) -> {T}
      %g = func.constant @set : ({T}, f32) -> {T}  %d = func.call_indirect %g(%b, %f) : ({T}, f32) -> {T}
      %r = linalg.sub ins(%a, %d : {T}, {T}) outs(%d : {T}) -> {T}"""
    for mark in ("", WRITABLE):
        assert counts(bufferized(callee.replace("MARK", mark) + main(body))) == (1, 1)


@pytest.mark.parametrize(
    ("options", "signature"),
    [
        ("", "(tensor<4x6xf32>, index) -> tensor<4x6xf32>"),
        ("bufferize-function-boundaries", "(memref<4x6xf32, strided<[?, ?], offset: ?>>, index) -> memref<4x6xf32>"),
        (
            "bufferize-function-boundaries function-boundary-type-conversion=fully-dynamic-layout-map",
            "(memref<4x6xf32, strided<[?, ?], offset: ?>>, index) -> memref<4x6xf32, strided<[?, ?], offset: ?>>",
        ),
    ],
)
def test_the_options_choose_the_signature(options, signature):
    module = (context := Context()).parse(main(IN_PLACE["insert"]))
    context.run(f"one-shot-bufferize{{{options}}}", module)
    assert str(module.body.entry[0].signature) == signature


def test_an_unknown_op_is_refused_or_left_on_tensors():
    text = main(f'%b = "my.op"(%a) : ({T}) -> {T}  %r = tensor.insert %f into %b[%n, %n] : {T}')
    context = Context(allow_unregistered=True)
    with pytest.raises(MLIRError, match=r"'my\.op' op cannot be bufferized"):
        context.run(BUFFERIZE, context.parse(text))
    context.run("one-shot-bufferize{bufferize-function-boundaries allow-unknown-ops}", module := context.parse(text))
    [unknown] = module.walk("my.op")
    assert unknown.operands[0].defining_op.name == "bufferization.to_tensor"
    assert counts(module) == (1, 1)


def test_an_encoding_is_refused():
    module = (context := Context()).parse('func.func private @f(tensor<4xf32, "sparse">)')
    with pytest.raises(MLIRError, match="no memref can hold"):
        context.run(BUFFERIZE, module)


toy = Dialect("toy")


@toy.op("clear")
class ClearOp(Operation, Bufferizable):
    dest = Operand(RankedTensorType)
    result = Result(same_as=dest)

    def accesses(self):
        return {0: Update(self.result, reads=False)}

    def bufferize(self):
        linalg.FillOp([arith.ConstantOp(0, result=self.dest.type.element_type)], [self.dest])
        return [self.dest]


@toy.op("twice")
class TwiceOp(Operation):
    input = Operand(RankedTensorType)
    result = Result(same_as=input)


class TwiceModel(Model, Bufferizable):
    def decompose(self):
        return arith.AddFOp(self.subject.input, self.subject.input).results


class Toy:
    @hookimpl
    def register_dialects(self, register):
        register("toy", toy)

    @hookimpl
    def register_interfaces(self, register):
        register("toy.twice", TwiceModel)


def test_the_ops_of_a_plugin_take_part(outcome):
    body = f"""%b = "toy.twice"(%a) : ({T}) -> {T}  %z = "toy.clear"(%b) : ({T}) -> {T}
      %r = linalg.sub ins(%z, %b : {T}, {T}) outs(%z : {T}) -> {T}"""
    module = (context := Context(plugins=[Toy()])).parse(main(body))
    context.run(BUFFERIZE, module)
    assert counts(module) == (2, 0)
    assert outcome(module, MATRIX, 0).results == [(-2 * MATRIX).tolist()]


def test_a_long_chain_stays_in_one_buffer():
    steps = [f"%x{n + 1} = tensor.insert %f into %x{n}[%c0, %c0] : {T}" for n in range(600)]
    body = " ".join([f"%x0 = tensor.cast %a : {T} to {T}", *steps, f"%r = tensor.cast %x600 : {T} to {T}"])
    module = (context := Context()).parse(main(body))
    context.run(BUFFERIZE, module)
    assert counts(module) == (1, 1)


@pytest.mark.parametrize("pipeline", ["one-shot-bufferize{allow-unknown-ops}", "convert-elementwise-to-linalg"])
def test_an_elementwise_op_that_takes_no_scalars_stays_on_tensors(pipeline):
    context = Context()
    module = context.parse("""
        func.func @main(%a: tensor<2xf32>) -> tensor<2xf32> {
          %0 = stablehlo.add %a, %a : tensor<2xf32>
          %1 = arith.mulf %0, %a : tensor<2xf32>
          return %1 : tensor<2xf32>
        }""")
    context.run(pipeline, module)
    assert [str(op.result.type) for op in module.walk("stablehlo.add")] == ["tensor<2xf32>"]
    assert [str(op.result.type) for op in module.walk("arith.mulf")] == ["f32"]
