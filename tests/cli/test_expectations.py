"""`--verify-diagnostics`."""

import random
import re
import warnings
from pathlib import Path

import pytest

from mlir_core.cli import expectations

BAD = '"demo.op"() : () -> ()'


@pytest.mark.parametrize(
    "text",
    [
        "module {}",
        BAD + " // expected-error {{unknown dialect}}",
        "// expected-error@+2 {{unknown dialect}}\n\n" + BAD,
        BAD + "\n// expected-error @-1 {{(in Python}}",
        "// expected-error @below {{dialect}}\n" + BAD,
        BAD + "\r\n// expected-error @above {{unknown}}\r\n",
        "module {}\r// -----\r// expected-error @+2 {{unknown}}\r\r" + BAD + "\r",
        BAD + " // expected-error-re {{dialect '{{[a-z]{4}}}'}}",
        "module {}\n// -----\n\n" + BAD + " // expected-error {{unknown}}",
        "// expected-note @below {{}}\nmodule @a {}\nmodule @a {} // expected-error {{}}",
    ],
)
def test_met(cli, text):
    status, _, err = cli("opt", "--verify-diagnostics", "--split-input-file", input=text)
    assert (status, err) == (0, "")


@pytest.mark.parametrize(
    ("text", "complaints"),
    [
        (BAD, ["unexpected error: "]),
        ("\nmodule {} // expected-error {{oops}}", ['<stdin>:2:14: error: no error on line 2 says "oops"']),
        (BAD + " // expected-warning {{unknown}}", ["unexpected error", "no warning on line 1"]),
        (BAD + " // expected-error {{unknown .*}}", ["unexpected error", "no error on line 1"]),
        (BAD + " // expected-error @+1 {{unknown}}", ["unexpected error", "no error on line 2"]),
        (BAD + " // expected-error @unknown {{unknown}}", ["no error without a location"]),
        ("// expected-error @below {{a}}\n// expected-error @below {{b}}\n", ['3 says "a"', '3 says "b"']),
        ("module @a {}\nmodule @a {} // expected-error {{}}", ["unexpected note"]),
        ("// expected-error-re {{a {{(}}}}", ["invalid regular expression"]),
    ],
)
def test_not_met(cli, text, complaints):
    status, _, err = cli("opt", "--verify-diagnostics", input=text)
    assert status == 1
    assert [complaint for complaint in complaints if complaint not in err] == []


def test_only_expected_tolerates_the_rest(cli):
    assert cli("opt", "--verify-diagnostics=only-expected", input=BAD) == (0, "", "")
    assert cli("opt", "--verify-diagnostics=only-expected", input="// expected-remark {{x}}").status == 1


REMARKS = """
from mlir_core import Severity, hookimpl
def remark(op, *, words: list[str]):
    for word in words:
        op.context.diagnostics.emit(op.diagnostic(f"found {word} here", Severity.REMARK))
@hookimpl
def register_passes(register): register("remark", remark)
"""


def expect_remarks(cli, texts, words):
    Path("remarks.py").write_text(REMARKS)
    text = "".join(f"// expected-remark-re @below {{{{{text}}}}}\n" for text in texts) + "module {}"
    return cli("opt", "--load-plugin=remarks.py", "--verify-diagnostics", f"--remark=words={words}", input=text)


def test_the_earliest_comment_is_met_first(cli):
    texts = ["found {{a|b}}", "found {{a}}", "found {{a|b}}"]
    assert expect_remarks(cli, texts, "a,a,b,a").status == 0
    assert 'says "found {{a}}"' in expect_remarks(cli, texts, "a,b").err


@pytest.mark.parametrize(
    ("text", "order"), [("found {{[a-z]}}%d here", -1), ("found {{v%d}} here", 1), ("found {{[a-z]+%d}} here", -1)]
)
def test_few_patterns_are_tried_for_each_diagnostic(cli, monkeypatch, text, order):
    tries, matches = [], expectations._Expectation.matches
    monkeypatch.setattr(expectations._Expectation, "matches", lambda *both: tries.append(1) or matches(*both))
    numbers = range(100, 400)
    words = ",".join(f"v{number}" for number in numbers[::order])
    assert expect_remarks(cli, [text % number for number in numbers], words).status == 0
    assert len(tries) == len(numbers)


def test_every_match_of_a_pattern_has_its_required_literals():
    pieces = [*"ab1.*+?^${}[],", "{2}", "{0,1}", "[ab]", "[]a]", "[^b]", r"[\]]", r"\d", r"\x61", r"\141", r"\.", "a|b"]
    rng, checked = random.Random(0), 0
    for _ in range(3000):
        regex = "".join(rng.choices(pieces, k=rng.randint(1, 5)))
        try:
            with warnings.catch_warnings(action="ignore"):
                pattern = re.compile(regex)
        except re.error:
            continue
        literals = [literal for literal in expectations._required_literals(regex) if literal]
        for message in ("".join(rng.choices("aab1.]{},", k=rng.randint(0, 6))) for _ in range(20)):
            if literals and pattern.search(message):
                checked += 1
                assert all(literal in message for literal in literals), (regex, message)
    assert checked > 500


def test_a_test_is_not_replaced_by_its_output(cli):
    Path("test.mlir").write_text(text := BAD + " // expected-error {{unknown}}")
    assert cli("opt", "test.mlir", "--verify-diagnostics", "-o", "./test.mlir").status == 1
    assert Path("test.mlir").read_text() == text
