"""Whatever is read prints as text that reads back to the same IR."""

from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_core import AsmState, Context

context = Context(allow_unregistered=True)


def spelled(template, *parts):
    return st.builds(template.format, *parts)


def listed(items):
    return st.lists(items, max_size=3).map(", ".join)


strings = st.binary(max_size=5).map(lambda data: '"' + "".join(f"\\{byte:02x}" for byte in data) + '"')
scalars = st.sampled_from(["i1", "si7", "ui64", "index", "bf16", "f80", "complex<f32>"])
types = st.recursive(
    scalars | spelled("{}<{}{}>", st.sampled_from(["tensor", "memref"]), st.sampled_from(["", "*x", "0x?x"]), scalars),
    lambda inner: spelled("tuple<{}>", listed(inner)) | spelled("({}) -> ({})", listed(inner), listed(inner)),
    max_leaves=4,
)
locations = st.recursive(
    st.just("unknown") | spelled("{}:{}:2", strings, st.integers(0, 2**32 - 1)),
    lambda inner: (
        spelled("callsite({} at {})", inner, inner)
        | spelled("{}({})", strings, inner)
        | spelled("fused[{}]", listed(inner))
    ),
    max_leaves=3,
)
attributes = st.recursive(
    st.one_of(
        strings,
        types,
        spelled("{} : i100", st.integers(-(2**99), 2**100 - 1)),
        spelled("0x{:X} : f64", st.integers(0, 2**64 - 1)),
        spelled("dense<[0x{:X}, 0x{:X}]> : tensor<2xf16>", st.integers(0, 0xFFFF), st.integers(0, 0xFFFF)),
        spelled("affine_map<(i)[n] -> (i * {} - n mod {})>", st.integers(-3, 3), st.integers(1, 4)),
        spelled("#x.y<{}>", strings),
        spelled("loc({})", locations),
    ),
    lambda inner: spelled("[{}]", listed(inner)) | spelled('{{a = {}, "b c" = {}}}', inner, inner),
    max_leaves=4,
)
PROGRAM = """func.func @f(%a: {0} {{t.a = {1}}} loc({2})) -> ({0}) {{
  %r:2 = "t.op"(%a) <{{p = {3}}}> ({{ "t.end"(%a) : ({0}) -> () }}) {{a = {1}}} : ({0}) -> ({0}, i1) loc({2})
  cf.cond_br %r#1, ^exit(%a : {0}), ^exit(%r#0 : {0})
^exit(%b: {0}):
  return %b : {0}
}}"""


def in_full(op):
    return AsmState(op, generic=True, debug_info=True, local_scope=True).to_text()


@settings(max_examples=60)
@given(spelled(PROGRAM, types, attributes, locations, attributes), st.booleans(), st.booleans())
def test_printed_text_reads_back_to_the_same_ir(text, generic, local_scope):
    module = context.parse(text)
    printed = AsmState(module, generic=generic, local_scope=local_scope, debug_info=True).to_text()
    assert in_full(context.parse(printed)) == in_full(module)
