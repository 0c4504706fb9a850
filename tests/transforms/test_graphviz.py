"""The printers for Graphviz, checked by what `dot` makes of their text."""

import json
import subprocess
from pathlib import Path

import pytest

from mlir_core import AsmState, Context

TRIANGLE = (Path(__file__).parents[2] / "examples/triangle.mlir").read_text()


@pytest.fixture
def draw(tool):
    """`draw(printer, text)` gives the lines drawn in each node, and the edges between nodes by their first lines."""

    def lines(item):
        return [step["text"].strip() for step in item.get("_ldraw_", ()) if step["op"] == "T"]

    def run(printer, text):
        context = Context(allow_unregistered=True, options={"retain-names": True})
        module = context.parse(text)
        source = context.plugins.require("printers", printer).load()(module, AsmState(module))
        done = subprocess.run([tool("dot"), "-Tjson"], input=source, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
        graph = json.loads(done.stdout)
        nodes = {item["_gvid"]: lines(item) for item in graph["objects"]}
        edges = {(nodes[e["tail"]][0], *lines(e), nodes[e["head"]][0]) for e in graph.get("edges", ())}
        return list(nodes.values()), edges

    return run


def test_data_flow(draw):
    assert draw("graphviz", TRIANGLE)[1] >= {
        ("%n: i32", "arith.cmpi"),
        ("arith.cmpi", "%negative", "cf.cond_br"),
        ("scf.for", "%total", "cf.br"),
        ("cf.br", "^done", "func.return"),
    }


def test_control_flow(draw):
    entry, body, after, done = (
        "^bb0(%n: i32):",
        "^bb0(%i: i32, %sum: i32):",
        "cf.br %total, ^done",
        "^done(%answer: i32):",
    )
    assert draw("graphviz-cfg", TRIANGLE)[1] == {
        (entry, "0", done),
        (entry, "1", "^count:"),
        ("^count:", body),
        ("^count:", after),
        (body, body),
        (body, after),
        (after, done),
    }


@pytest.mark.parametrize("printer", ["graphviz", "graphviz-cfg"])
def test_text_is_drawn_as_it_is(draw, printer):
    nodes, _ = draw(printer, r'"a.\"b\\N&lt;\n"() : () -> ()')
    assert r'a."b\N&lt;\0A' in [line for node in nodes for line in node]


def test_a_region_of_unknown_meaning_is_tied_to_its_op(draw):
    _, edges = draw("graphviz-cfg", '"a.b"() ({ ^in(%x: i1): "a.c"() : () -> () }) : () -> ()')
    assert edges == {("^bb0:", "^in(%x: i1):")}
