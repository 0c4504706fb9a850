from pathlib import Path

import pytest

from mlir_builtin import DYNAMIC, MemRefType, RankedTensorType, f32, i1
from mlir_core import Block, Context, Dialect, EffectKind, MLIRError, Type, UnregisteredOp, effects_of, hookimpl
from mlir_dialects import bufferization

ARGUMENTS = """%n: index, %x: f32, %p: i1, %q: i1, %t: tensor<4xf32>, %d: tensor<?xf32>, %u: tensor<*xf32>,
    %m: memref<4xf32>, %md: memref<?xf32>, %ms: memref<4xf32, strided<[?]>>"""
TO_BUFFER = "%b = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>\n"
STORE = "memref.store %x, %b[%n] : memref<4xf32>\n"
LOAD = "%r = memref.load %b[%n] : memref<4xf32>\n"
TO_TENSOR = "%r = bufferization.to_tensor %b : memref<4xf32> to tensor<4xf32>\n"
ZERO = "%zero = arith.constant 0 : index\n"
MATERIALIZE = "bufferization.materialize_in_destination"


def parsed(body):
    return Context(allow_unregistered=True).parse(f"func.func @f({ARGUMENTS}) {{\n{body}\nreturn }}")


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(Path(__file__).with_name("bufferization.mlir").read_text())


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("%0 = bufferization.alloc_tensor() : tensor<?xf32>", "needs 1 dynamic size"),
        ("%0 = bufferization.alloc_tensor() : tensor<*xf32>", "has no rank"),
        ("%0 = bufferization.alloc_tensor(%n) copy(%d) : tensor<?xf32>", "no dynamic sizes"),
        ("%0 = bufferization.alloc_tensor() copy(%d) : tensor<4xf32>", "tensor<4xf32>"),
        ("%0 = bufferization.to_buffer %d : tensor<?xf32> to memref<4xf32>", "same shape"),
        ("%0 = bufferization.to_tensor %m : memref<4xf32> to tensor<4xi32>", "element type"),
        (f"{MATERIALIZE} %t in %m : (tensor<4xf32>, memref<4xf32>) -> ()", "must be marked 'writable'"),
        (f"{MATERIALIZE} %t in %d : (tensor<4xf32>, tensor<?xf32>) -> ()", "result"),
        (
            f"%0 = {MATERIALIZE} %t in restrict %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>",
            "only for a memref",
        ),
        (f"%0 = {MATERIALIZE} %u in %t : (tensor<*xf32>, tensor<4xf32>) -> tensor<4xf32>", "shape differs"),
        ("bufferization.dealloc (%m : memref<4xf32>) if (%p, %q)", "needs 1 condition"),
        ("%0 = arith.addf %x, %x {bufferization.manual_deallocation} : f32", "allocate or free"),
        ("%0 = memref.alloc() {bufferization.escape} : memref<f32>", "cannot have 'bufferization.escape'"),
    ],
)
def test_invalid_ops_are_refused(body, message):
    with pytest.raises(MLIRError, match=f":3:.*{message}"):
        parsed(body)


@pytest.mark.parametrize(
    ("attribute", "message"),
    [
        ("writable = 1", "whose type is i1"),
        ("writable = true", "has no body"),
        ('access = "all"', "needs one of"),
        ("buffer_layout = 1", "as 'bufferization.buffer_layout' of argument #0"),
        ("inplace", "the dialect has"),
    ],
)
def test_invalid_argument_attributes_are_refused(attribute, message):
    with pytest.raises(MLIRError, match=message):
        Context().parse(f"func.func private @f(tensor<f32> {{bufferization.{attribute}}})")


def test_the_destination_decides_the_result_and_the_effects():
    types = [RankedTensorType([4], f32), RankedTensorType([DYNAMIC], f32), MemRefType([4], f32), i1]
    source, tensor, buffer, flag = Block(types).arguments
    into_tensor = bufferization.MaterializeInDestinationOp(source, tensor)
    assert (into_tensor.result.type, effects_of(into_tensor)) == (tensor.type, [])
    into_buffer = bufferization.MaterializeInDestinationOp(source, buffer, writable=True)
    assert not into_buffer.results
    assert effects_of(into_buffer) == [(EffectKind.WRITE, buffer)]
    assert bufferization.DeallocOp([buffer], [flag], [buffer, buffer]).result_types == (i1, i1)


def test_a_plugin_may_bring_its_own_tensors_and_buffers():
    toy = Dialect("toy")

    @toy.type("heap")
    class HeapType(Type, bufferization.BufferLike):
        pass

    @toy.type("list")
    class ListType(Type, bufferization.TensorLike):
        def fits_buffer(self, buffer):
            return buffer is HeapType()

    class Plugin:
        @hookimpl
        def register_dialects(self, register):
            register("toy", toy)

    text = "func.func @f(%l: !toy.list) {{ %0 = bufferization.to_buffer %l : !toy.list to {}\n return }}"
    context = Context(plugins=[Plugin()])
    assert "!toy.list to !toy.heap" in str(context.parse(text.format("!toy.heap")))
    with pytest.raises(MLIRError, match="needs a tensor and a buffer"):
        context.parse(text.format("memref<f32>"))


def canonical(body):
    """The canonical form of `body`. Each result counts as used."""
    module = parsed(body)
    for op in list(module.walk()):
        if op.results and not op.result.is_used:
            op.block.insert(UnregisteredOp.named("demo.use").create(op.results), before=op.block[-1])
    module.context.run("canonicalize", module)
    module.verify()
    return module


@pytest.mark.parametrize(
    ("body", "left"),
    [
        (TO_BUFFER + TO_TENSOR, ""),
        (TO_BUFFER + STORE + TO_TENSOR, "to_buffer store to_tensor"),
        (TO_BUFFER + LOAD, "extract"),
        (TO_BUFFER + STORE + LOAD, "to_buffer store load"),
        *[
            (
                f"%a = bufferization.to_tensor {name} : {source} to tensor<4xf32>\n"
                f"%r = bufferization.to_buffer %a : tensor<4xf32> to {result}",
                left,
            )
            for name, source, result, left in [
                ("%m", "memref<4xf32>", "memref<4xf32>", ""),
                ("%m", "memref<4xf32>", "memref<4xf32, strided<[?]>>", "cast"),
                ("%ms", "memref<4xf32, strided<[?]>>", "memref<4xf32>", "to_tensor to_buffer"),
                ("%m", "memref<4xf32>", "memref<4xf32, 1>", "to_tensor to_buffer"),
            ]
        ],
        (
            "%a = tensor.cast %t : tensor<4xf32> to tensor<?xf32>\n"
            "%r = bufferization.to_buffer %a : tensor<?xf32> to memref<?xf32, 1>",
            "to_buffer cast",
        ),
        (
            f"{ZERO}%a = bufferization.to_tensor %md : memref<?xf32> to tensor<?xf32>\n"
            "%r = tensor.dim %a, %zero : tensor<?xf32>",
            "constant dim",
        ),
        (
            f"{ZERO}%a = bufferization.alloc_tensor(%n) : tensor<?xf32>\n%r = tensor.dim %a, %zero : tensor<?xf32>",
            "alloc_tensor",
        ),
        (f"{ZERO}%r = bufferization.alloc_tensor(%zero) : tensor<?xf32>", "alloc_tensor cast"),
        ("%r = bufferization.clone %m : memref<4xf32> to memref<4xf32>\nmemref.dealloc %m : memref<4xf32>", ""),
        ("%c = bufferization.clone %m : memref<4xf32> to memref<4xf32>\nmemref.dealloc %c : memref<4xf32>", ""),
        ("%r = bufferization.clone %m : memref<4xf32> to memref<4xf32>", "clone"),
        ("%no = arith.constant false\nbufferization.dealloc (%m : memref<4xf32>) if (%no)", ""),
        ("bufferization.dealloc (%m, %m : memref<4xf32>, memref<4xf32>) if (%p, %q)", "ori dealloc"),
    ],
)
def test_canonical_forms(body, left):
    [function] = canonical(body).body.entry
    names = [op.name.partition(".")[2] for op in function.body.entry]
    assert [name for name in names if name not in ("use", "return")] == left.split()


def test_a_sharper_allocation_keeps_its_memory_space_and_hint():
    module = canonical(
        f"{ZERO}%r = bufferization.alloc_tensor(%zero) size_hint=%n {{memory_space = 1}} : tensor<?xf32>"
    )
    assert "alloc_tensor() size_hint=%arg0 {memory_space = 1 : i64} : tensor<0xf32>" in str(module)
