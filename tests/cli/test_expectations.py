"""`--verify-diagnostics`."""

import pytest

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
