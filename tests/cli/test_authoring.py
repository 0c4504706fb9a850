"""`--load-plugin`, and what an author is told about a mistake."""

import sys
from pathlib import Path

import pytest

from mlir_core import Context, load_plugin

HEAD = """from mlir_core import *
from mlir_builtin import *
toy = Dialect("toy")
@hookimpl
def register_dialects(register): register("toy", toy)
"""
OP = '@toy.op("a")\nclass A(Operation):\n r = Result()\n '
TYPE = '@toy.op("a")\nclass A(Operation): r = Result()\n@toy.type("t")\nclass T(Type):\n n = Parameter(int)\n '
PRINT = "\n def print(self, printer): printer.write('<', self.n, '>')"


def test_a_file_is_a_plugin_and_hides_no_module(cli):
    Path("json.py").write_text(HEAD)
    assert "json (json)\n  dialects: toy" in cli("--load-plugin=json.py", "plugins", "-load-plugin", "json.py").out
    assert load_plugin("json.py") is load_plugin(Path("json.py").resolve()) is not sys.modules.get("json")
    assert Context(plugins=[load_plugin("json.py")]).dialect("toy") is load_plugin("json.py").toy


@pytest.mark.parametrize(
    ("code", "message"), [(None, "p.py: No such file"), ("", "has no hook"), ("\n(", "p.py:2"), ("\n\n1/0", "p.py:3")]
)
def test_a_file_that_is_no_plugin(cli, code, message):
    if code is not None:
        Path("p.py").write_text(code)
    outcome = cli("opt", "--load-plugin", "p.py")
    assert outcome.status == 1 and message in outcome.err


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (OP + "traits = Pure", "in A: `traits` must be a tuple"),
        (OP + "traits = (HasParent,)", "needs the names of ops"),
        (OP + "x = Operand", "call it"),
        (OP + "x = Operand(),", "remove the comma"),
        (OP + "x = Operand(TensorOf)", "TensorOf(...)"),
        (OP + "x = Operand(int)", "constraint on types"),
        (OP + "x = Parameter(int)", "takes a Property"),
        (OP + "x = Property(i32)", "not a type"),
        (OP + "x = Property(int)", "use I64Attr"),
        (OP + "name = Property()", "would hide"),
        (OP + "assembly_format = ''", "called `syntax`"),
        (OP + "def verify(self): pass", "name the hook `check`"),
        (OP + "def check(self): return self.error('no')", "must `raise"),
        (OP + "def parse(self, parser): pass", "@classmethod"),
        (OP + "def print(self, printer): return 'text'", "printer.write"),
        (OP + "def result_names(self): return ['x']", "must return a dict"),
        (OP + "def result_names(self): 1/0", ":1:6: error: the plugin 'p' failed here with ZeroDivisionError"),
        ("@toy.op\nclass A(Operation): pass", "needs the name"),
        ("@toy.op('toy.a')\nclass A(Operation): pass", "repeats the dialect's prefix"),
        ("@toy.type('t')\nclass A(Attribute): pass", "inherits from Type"),
        ("toy = Dialect('other')", 'pass Dialect("toy")'),
        (TYPE + "m: int", "m = Parameter(...)"),
        (TYPE + "m = Property()", "takes a Parameter"),
        (TYPE + "def check(self): pass", "name it `verify`"),
        (TYPE + "def alias(self): pass", "@property"),
        (TYPE + "def print(self, printer): 1/0", ":1:6: error: the plugin 'p' failed here"),
        (TYPE + "grammar = 'start: n'", "only reads"),
        (TYPE + "grammar = 'begin: n'" + PRINT, "no rule 'start'"),
        (TYPE + "grammar = 'start: m'" + PRINT, "in the grammar of T: Rule 'm'"),
        (TYPE + "grammar = 'start: \"<\"'" + PRINT, "'n' is left out"),
    ],
)
def test_a_mistake_is_explained(cli, code, message):
    Path("p.py").write_text(HEAD + code)
    type = "!toy.t<1>" if code.startswith(TYPE) else "i32"
    outcome = cli("opt", "--load-plugin", "p.py", input=f'%0 = "toy.a"() : () -> {type}')
    assert outcome.status == 1 and message in outcome.err, outcome.err
