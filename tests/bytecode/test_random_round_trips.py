"""Whatever attributes, types and locations are written, the same are read."""

from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_core import Context

strings = st.binary(max_size=6).map(lambda data: '"' + "".join(f"\\{byte:02X}" for byte in data) + '"')
FLOAT_WIDTHS = {"f8E5M2": 8, "bf16": 16, "f16": 16, "f32": 32, "f64": 64, "f80": 80, "f128": 128}
scalars = st.integers(1, 200).map(lambda width: (f"i{width}", width)) | st.sampled_from(list(FLOAT_WIDTHS.items()))


def spelled(template, *parts):
    return st.builds(template.format, *parts)


def listed(items):
    return st.lists(items, max_size=3).map(", ".join)


@st.composite
def numbers(draw):
    type, width = draw(scalars)
    values = draw(st.lists(st.integers(0, 2**width - 1).map(hex), min_size=1, max_size=9))
    tensor = f"tensor<{len(values)}x{type}>"
    forms = [f"{values[0]} : {type}", f"dense<{values[0]}> : {tensor}", f"dense<[{', '.join(values)}]> : {tensor}"]
    return draw(st.sampled_from(forms))


elements = scalars.map(lambda scalar: scalar[0])
types = st.recursive(
    elements | spelled("{}x{}>", st.sampled_from(["tensor<*", "tensor<?x0", "memref<2x?", "vector<[4]"]), elements),
    lambda inner: spelled("tuple<{}>", listed(inner)) | spelled("({}) -> ({})", listed(inner), listed(inner)),
    max_leaves=4,
)
attributes = st.recursive(
    numbers() | strings | types | spelled("#demo.a<{}>", strings),
    lambda inner: spelled("[{}]", listed(inner)) | spelled("{{a = {}, b = {}}}", inner, inner),
    max_leaves=6,
)
locations = st.recursive(
    st.just("unknown") | spelled("{}:{}:{}", strings, st.integers(0, 2**32 - 1), st.integers(0, 200)),
    lambda inner: spelled("{}({})", strings, inner) | spelled("callsite({} at {})", inner, inner),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(spelled('"demo.op"() <[{}]> {{a = {}}} : () -> ({}) loc({})', attributes, attributes, listed(types), locations))
def test_write_then_read(text):
    context = Context(allow_unregistered=True)
    module = context.parse(text)
    assert context.read(context.serialize(module, "bytecode")).is_equivalent(module, compare_locations=True)
