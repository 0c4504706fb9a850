"""What nests as deep as the limit allows can be pickled and deep-copied, alone or in an op, and so can errors."""

import copy
import pickle

import pytest

from mlir_core import Context, MLIRError, PluginError
from mlir_core.support import MAX_NESTING

DEPTH = MAX_NESTING - 5
DEEP_LOCATION = "loc(" + '"n"(' * DEPTH + '"f.py":3:4' + ")" * DEPTH + ")"
ATTRIBUTES = {
    "type": "tuple<" * DEPTH + "i1" + ">" * DEPTH,
    "function": "(" * DEPTH + "i1" + ") -> i1" * DEPTH,
    "array": "[" * DEPTH + "1" + "]" * DEPTH,
    "dictionary": "{a = " * DEPTH + "1" + "}" * DEPTH,
    "location": DEEP_LOCATION,
    "affine": "affine_map<(d0, d1) -> (" + " + ".join(f"d0 floordiv {n}" for n in range(2, DEPTH)) + ")>",
}


@pytest.fixture(params=[copy.deepcopy, lambda item: pickle.loads(pickle.dumps(item))], ids=["deepcopy", "pickle"])
def duplicate(request):
    return request.param


@pytest.mark.parametrize("text", ATTRIBUTES.values(), ids=ATTRIBUTES)
def test_attributes(text, duplicate):
    module = Context(allow_unregistered=True).parse(f'"a.b"() {{x = {text}}} : () -> ()')
    attribute = list(module.walk())[1].attributes["x"]
    assert duplicate(attribute) is attribute
    assert duplicate(module).is_equivalent(module, compare_locations=True)
    assert duplicate(attribute) is attribute


def test_regions(duplicate):
    module = Context().parse("module {" * DEPTH + "}" * DEPTH)
    assert str(duplicate(module)) == str(module)


@pytest.mark.parametrize(
    "text",
    ["\n  ?", "func.func private @f()\nfunc.func private @f()", f'"func.return"() : () -> () {DEEP_LOCATION}'],
    ids=["syntax", "notes", "deep"],
)
def test_errors(text, duplicate):
    with pytest.raises(MLIRError) as caught:
        Context().parse(text, "in.mlir")
    twin = duplicate(caught.value)
    assert str(twin) == str(caught.value)
    assert twin.diagnostics[0].location is caught.value.diagnostics[0].location


def test_an_error_keeps_its_class(duplicate):
    twin = duplicate(PluginError("broken"))
    assert (type(twin), str(twin)) == (PluginError, "error: broken")
