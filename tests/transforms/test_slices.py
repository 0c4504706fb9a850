from mlir_core import Context
from mlir_transforms import CallGraph, backward_slice, captured_values, forward_slice

SOURCE = """
func.func @f(%a: index, %b: index) -> index {
  %sum = arith.addi %a, %b : index
  %product = arith.muli %sum, %sum : index
  %other = arith.subi %b, %b : index
  %r = scf.for %i = %a to %b step %b iter_args(%acc = %sum) -> index {
    %next = arith.xori %acc, %product : index
    scf.yield %next : index
  }
  return %r : index
}"""


def names(ops):
    return [op.name.partition(".")[2] for op in ops]


def test_slices_follow_captures_and_end_at_arguments():
    (function,) = Context().parse(SOURCE).body.entry
    total, product, _, loop, _ = function.body.entry
    inner = loop.body.entry[0]
    assert backward_slice(loop.result) == [total, product, loop]
    assert backward_slice(inner.result) == [total, product, inner]
    assert backward_slice(inner.result, where=lambda op: op is not product) == [inner]
    assert backward_slice(function.body.arguments[0]) == []
    assert names(forward_slice(total.result)) == ["muli", "xori", "yield", "for", "return"]
    assert names(forward_slice(total.result, where=lambda op: op is not product)) == ["for", "return"]
    assert names(forward_slice(loop.body.arguments[1])) == ["xori", "yield"]


def test_captures_of_a_region_and_of_ops():
    (function,) = Context().parse(SOURCE).body.entry
    total, product, _, loop, _ = function.body.entry
    assert captured_values(function.body) == []
    assert captured_values(loop.body) == [product.result]
    assert captured_values([product, loop]) == [total.result, *function.body.arguments]


def test_slices_of_a_cycle_end():
    first, second = Context().parse("%a = arith.addi %b, %b : i32\n%b = arith.muli %a, %a : i32").body.entry
    assert backward_slice(first.result) == [second, first]
    assert forward_slice(first.result) == [second, first]


def test_the_call_graph_has_declarations_recursion_and_indirect_calls():
    module = Context().parse("""
        func.func private @declared()
        func.func @f(%g: () -> ()) {
          call @declared() : () -> ()
          call_indirect %g() : () -> ()
          call @f(%g) : (() -> ()) -> ()
          return
        }
        func.call @declared() : () -> ()""")
    declared, f, _ = module.body.entry
    graph = CallGraph(module)
    assert dict(graph) == {declared: [], f: [declared, f], module: [declared]}
    assert graph.callers(declared) == [f, module]
    assert [callee for _, callee in graph.calls_in(f)] == [declared, None, f]
